"""The contract of a game's rules. Each check plays one sample, and raises `Breach` at the first fault."""

import pickle
import random
from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from io import BytesIO

from bot.contract.sample import Breach, Sample, require
from rules.core.catalog import find_computer
from rules.core.chance import Chance
from rules.core.computer import BASELINE, LEVELS
from rules.core.game import AnyGame, Entry, Game
from rules.core.names import Names, Seat
from rules.core.record import Playback, Record
from rules.core.refusals import Refusal

MOST_MOVES = 5000
OPENING = 40
"""The slower checks look only at this many moves of each game."""
MOVES_THAT_SHOW_NO_END = 20
MOVES_TRIED = 3
COMPUTER_MOVES = 8
LONGEST_QUOTE = 160
JUNK = ("nonsense", "0", "-1", "999999")
USE_CHANCE = "Draw cards and dice with self.chance, and never with `random`, the time or anything else."


def ends(sample: Sample) -> None:
    """Nobody resigns here, since that would end any game."""
    for _ in sample.positions(MOST_MOVES, mishaps=False):
        pass
    _require_ended(sample)


def _require_ended(sample: Sample) -> None:
    if not (game := sample.game).outcome:
        message = f"Random play has not ended it after {MOST_MOVES:,} moves. The record shows how it began."
        raise Breach(message, MOVES_THAT_SHOW_NO_END)
    require(not game.waiting(), "The game is over, but it still waits for a move.")
    require(not any(game.view(seat).choices() for seat in game.seats), "The game is over, but a view has choices.")


def can_be_ended(sample: Sample) -> None:
    for _ in sample.positions(sample.rng.randrange(12)):
        pass
    if not sample.game.outcome:
        scores = sample.game.scores()
        sample.entries.append(Entry(None, "end"))
        sample.match.agree("end")
        require(sample.game.outcome, "The table agreed to end the game, but it goes on.")
        require(sample.game.scores() == scores, "Ending the game as it stood changed the scores.")


def replays(sample: Sample) -> None:
    """A second game follows the first move by move, so that the record stops where they part."""
    state, again = random.getstate(), sample.new_match()
    while True:
        require(random.getstate() == state, f"The rules use the module `random`. {USE_CHANCE}")
        is_last = sample.game.outcome or len(sample.entries) >= MOST_MOVES
        if is_last or len(sample.entries) < OPENING:
            _require_same(_seen(sample.game), _seen(again.game), f"A replay went differently. {USE_CHANCE}")
        step = sample.match.steps[-1]
        _require_same({"the move": step}, {"the move": again.steps[-1]}, f"A replay went differently. {USE_CHANCE}")
        require(all(event.tell(sample.names) for event in step.events), "An event has nothing to tell.")
        if is_last:
            break
        again.apply(sample.step().entry, Names.numbered(sample.seats))
    _require_ended(sample)
    _replays_as_exported(sample)


def _replays_as_exported(sample: Sample) -> None:
    record = Record.of(sample.rules, sample.options, sample.seats, sample.names.names, sample.seed, sample.entries)
    list(playback := Playback(Record.read(record.write())))
    game, again = sample.game, playback.match.game
    require((again.outcome, again.scores()) == (game.outcome, game.scores()), "Its exported record ends differently.")


def offers_legal_moves(sample: Sample) -> None:
    for game in sample.positions(OPENING):
        seat = sample.rng.choice(game.still_in())
        moves = _some_choices(sample, seat)
        for move in [*moves, game.default_move(seat)] if seat in game.waiting() else moves:
            before = _seen(game)
            sample.entries.append(Entry(seat, str(move)))
            require(game.parse(seat, str(move), sample.names) == move, "The last move parses back as another.")
            sample.match.try_out(seat, str(move), sample.names)
            _require_same(before, _seen(game), "Trying the last move on a copy of the game changed the game itself.")
            sample.entries.pop()


def refuses_cleanly(sample: Sample) -> None:
    """Any seat tries junk, or a move that was played earlier."""
    for game in sample.positions(OPENING):
        before = deepcopy(_seen(game))
        for text in ("", sample.rng.choice(JUNK), *(entry.text for entry in _some_entries(sample))):
            try:
                sample.play(sample.rng.choice(game.seats), text)
            except Refusal as refusal:
                reason = str(refusal)
            else:
                require(text, "An empty move was accepted.")
                before = deepcopy(_seen(game))
                continue
            require(reason and "{#" not in reason, f"The last move is refused with no fit reason: {reason!r}.")
            _require_same(before, _seen(game), "The last move was refused, but it changed the game.")
            sample.entries.pop()


def _some_entries(sample: Sample) -> list[Entry]:
    return [sample.rng.choice(sample.entries)] if sample.entries else []


def keeps_secrets(sample: Sample) -> None:
    for game in sample.positions(OPENING):
        require(not game.view(None).choices(), "The public's view has choices, as if it were a player's.")
        for seat in (None, sample.rng.choice(game.seats)):
            _ViewPickler(BytesIO()).dump(game.view(seat))
        if len(game.waiting()) > 1:
            _hides_a_sealed_move(sample, sample.rng.choice(game.waiting()))


def _hides_a_sealed_move(sample: Sample, seat: Seat) -> None:
    worlds = {}
    for move in _some_choices(sample, seat):
        sample.entries.append(Entry(seat, str(move)))
        (world := deepcopy(sample.game)).play(seat, move)
        if seat in world.sealed:
            worlds[str(move)] = _seen(world, but=seat)
            other, seen = next(iter(worlds.items()))
            message = f"The last move is sealed, but others can tell it from {other!r}."
            _require_same(worlds[str(move)], seen, message)
        sample.entries.pop()


class _ViewPickler(pickle.Pickler):
    """A view must pickle to reach a computer player. Doing so also visits all that it holds."""

    def persistent_id(self, held: object) -> None:
        if isinstance(held, Game | Chance):
            raise Breach(f"A view holds the {type(held).__name__} itself, and so all of its secrets.")


def computer_plays(sample: Sample) -> None:
    if not (computer := find_computer(sample.rules.key)):
        return
    for level in (BASELINE, *LEVELS):
        sample.entries.clear()
        game, choose = sample.start().game, partial(computer.choose, level)
        while not game.outcome and len(sample.entries) < COMPUTER_MOVES:
            view = game.view(seat := game.movers()[0])
            move = choose(view, random.Random(sample.seed))
            require(
                choose(pickle.loads(pickle.dumps(view)), random.Random(sample.seed)) == move,
                f"The {level} computer chose two different moves from the same view and the same `rng`.",
            )
            sample.play(seat, move)


def _some_choices(sample: Sample, seat: Seat) -> list[object]:
    offered = sample.game.view(seat).choices()
    return sample.rng.sample(offered, min(MOVES_TRIED, len(offered)))


def _seen(game: AnyGame, but: Seat | None = None) -> dict[str, object]:
    """All that anybody but that seat can know."""
    views = {f"seat {seat}'s view": game.view(seat) for seat in game.seats if seat != but}
    return {
        "the public's view": game.view(None),
        **views,
        "the events": list(game.events),
        "the scores": game.scores(),
        "who must move": game.waiting(),
        "the decision's number": game.decision,
        "the outcome": game.outcome,
    }


def _require_same(one: Mapping[str, object], other: Mapping[str, object], otherwise: str) -> None:
    for name, value in one.items():
        if value != other[name]:
            if type(value).__eq__ is object.__eq__:
                raise Breach(f"{type(value).__name__} cannot be compared. Make it a frozen dataclass.")
            first, second = _where_they_differ(repr(value), repr(other[name]))
            raise Breach(f"{otherwise} Compare {name}:\n{first}\n{second}")


def _where_they_differ(first: str, second: str) -> list[str]:
    place = next((at for at, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), 0)
    start = max(0, place - LONGEST_QUOTE // 2)
    return [("…" if start else "") + text[start : start + LONGEST_QUOTE] for text in (first, second)]
