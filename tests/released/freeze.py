"""Freezes a release: `python -m tests.released.freeze 0.2.0`. The files of an earlier release are never remade."""

import asyncio
import json
import re
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

from bot.ui.options import options_of
from bot.ui.scene import Draft
from bot.ui.screen import Beside, Button, Menu, Row
from rules.core.catalog import find_computer, find_game, game_keys
from rules.core.chance import Chance
from rules.core.computer import random_choice
from rules.core.match import Match
from rules.core.names import Names
from rules.core.options import typed_form
from rules.core.record import Record
from rules.core.refusals import Refusal
from tests.released.controls import response_to, scene_at, summary, table_after
from tests.released.interface import interface
from tests.released.records import how_it_plays
from tests.rules.playing import tables_of
from tests.wire.players import screens_of

GAMES_AT_A_TABLE = 3
LONGEST_GAME = 250
PRESSES_OF_A_KIND = 3


def records(key):
    """The options are only those that differ from the defaults, so that a changed default shows too."""
    rules = find_game(key)
    for number, (seats, values) in enumerate([(2, {}), *(table for table in tables_of(key) if table != (2, {}))]):
        options, names = rules.options_model.read(values), [f"P{seat}" for seat in range(1, seats + 1)]
        for game in range(GAMES_AT_A_TABLE):
            seed = f"{number:02x}{game:02x}"
            match = Match(rules, options, seats, Chance(seed))
            play_out(match, Random(seed), has_mishaps=game == 0)
            record = json.loads(Record.of(rules, options, seats, names, seed, match.entries).write())
            by_name = {name: record["options"][name] for name in values}
            yield record | {"options": by_name}


def play_out(match, rng, *, has_mishaps):
    game, names = match.game, Names.numbered(len(match.game.seats))
    computer = find_computer(game.key)
    while not game.outcome:
        seat, luck = rng.choice(game.movers()), rng.random() if has_mishaps else 1
        if len(match.steps) > LONGEST_GAME:
            match.agree("end")
        elif luck < 0.01:
            match.play(seat, "resign", names)
        elif luck < 0.04:
            option = rng.choice(options_of(game.options_model))
            value = not option.default if option.is_switch else rng.choice([*option.choices, option.default])
            with suppress(Refusal):
                match.agree(f"set {option.key} {typed_form(value)}")
        elif luck < 0.12 and not game.conversational:
            match.time_out(seat)
        else:
            view = game.view(seat)
            move = computer.easy(view, rng) if computer and rng.random() < 0.6 else random_choice(view, rng)
            match.play(seat, str(move), names)


def presses(numbered_records):
    """A few of each action's, found by tapping at random through each position's screens."""
    found, rng = {}, Random(1)
    for number, record in numbered_records:
        for moves in range(min(len(record["moves"]), 80)):
            table, draft = table_after(record, moves), ""
            seat, screens = table.game.movers()[0], screens_of(record["game"])
            for _ in range(6):
                parts = [*screens.private(scene_at(table, seat, draft)), *screens.board(scene_at(table, None, ""))]
                if not (offered := list(controls_in(parts, rng))):
                    break
                custom_id, values = rng.choice(offered)
                try:
                    response = response_to(table, seat, draft, custom_id, values)
                    press = {"seat": seat, "draft": draft, "custom_id": custom_id, "values": values}
                    does = summary(table, seat, response)
                except Refusal:
                    break
                kind = record["game"], custom_id.split(":")[3], type(response)
                found.setdefault(kind, []).append({"record": number, "moves": moves, "press": press, "does": does})
                if not isinstance(response, Draft):
                    break
                draft = response.text
    return [press for alike in found.values() for press in rng.sample(alike, min(len(alike), PRESSES_OF_A_KIND))]


def controls_in(parts, rng):
    for part in parts:
        if isinstance(part, Menu) and part.id.startswith("game:") and part.choices:
            yield part.id, [choice.value for choice in rng.sample(list(part.choices), max(1, part.fewest))]
        for button in part.buttons if isinstance(part, Row) else [part.button] if isinstance(part, Beside) else ():
            if isinstance(button, Button) and button.id.startswith("game:") and not button.disabled:
                yield button.id, []


def write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    if not re.fullmatch(r"\d+\.\d+\.\d+", " ".join(sys.argv[1:])):
        sys.exit(__doc__)
    (folder := Path(__file__).parent / sys.argv[1]).mkdir(exist_ok=True)
    # A new version of a game's rules brings its records before the release does.
    earlier = [json.loads(line)["record"] for path in folder.glob("records.jsonl") for line in path.open("rb")]
    every = earlier + [record for key in game_keys() for record in records(key) if record not in earlier]
    write_lines(folder / "interface.txt", sorted(asyncio.run(interface())))
    write_lines(folder / "records.jsonl", (json.dumps({"plays": how_it_plays(each), "record": each}) for each in every))
    write_lines(folder / "presses.jsonl", map(json.dumps, presses(enumerate(every))))
