"""`huzzah replay`: tell a record's game, or sum it up as JSON."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from pydantic import JsonValue

from bot.files import UnreadableFile, read_text
from rules.core.chance import seed_hash
from rules.core.events import Event
from rules.core.names import Names
from rules.core.record import BrokenRecord, Playback, Record

_CONTROL_CODE = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _read_hash(text: str) -> str:
    digits = "".join(text.split()).strip("`").lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise typer.BadParameter("Give all 64 hexadecimal digits of the hash.")
    return digits


def replay(
    files: Annotated[list[Path], typer.Argument(help="Records, as /history downloads them.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
    seen: Annotated[
        str | None,
        typer.Option("--hash", parser=_read_hash, metavar="HASH", help="The hash that you saw when the game began."),
    ] = None,
) -> None:
    """Tell a record's game move by move, and check that its dice were fair."""
    failed = False
    for path in files:
        try:
            playback = _open(path, seen)
            if as_json:
                print(json.dumps(_summary(playback)))
            else:
                _tell(playback)
                _tell_fairness(playback.record, seen)
        except BrokenRecord as broken:
            failed = True
            if as_json:
                print(json.dumps({"error": str(broken), "at": broken.at}))
            else:
                _say(f"{path}, move {broken.at}: {broken}" if broken.at else f"{path}: {broken}", error=True)
    raise typer.Exit(int(failed))


def _open(path: Path, seen: str | None) -> Playback:
    try:
        record = Record.read(read_text(path))
    except UnreadableFile as unreadable:
        raise BrokenRecord(str(unreadable)) from None
    if seen:
        record.check_seed(seen)
        if any(record.draws.values()):
            raise BrokenRecord("The record fixes draws of its own, so no hash can vouch for it.")
    return Playback(record)


def _summary(playback: Playback) -> dict[str, JsonValue]:
    for _ in playback:
        pass
    game, names = playback.match.game, playback.names
    return {
        "over": game.outcome is not None,
        "winners": [names[seat] for seat in game.outcome.winners] if game.outcome else [],
        "waiting": [names[seat] for seat in game.waiting()],
        "scores": {names[seat]: score for seat, score in game.scores().items()},
    }


def _tell(playback: Playback) -> None:
    game, names = playback.match.game, playback.names
    _say(f"{game.title}: {names.join(game.seats) or 'the whole channel'}")
    _tell_events(playback.match.steps[0].events, names)
    for number, ((seat, text), events) in playback:
        _say(f"{number:>4}. {names[seat] if seat else 'The table'}: {text}")
        _tell_events(events, names)
    game = playback.match.game  # An undo replaces it.
    if waiting := game.waiting():
        _say(f"Waiting for {names.join(waiting)}.")
    _say("Scores: " + (", ".join(f"{names[seat]} {score}" for seat, score in game.scores().items()) or "none"))


def _tell_fairness(record: Record, seen: str | None) -> None:
    if seen:
        _say("Fair dice: the seed matches the hash that you gave, and every draw came from that seed.")
    elif any(record.draws.values()):
        _say("Dice not checked: the record fixes draws of its own.")
    elif record.seed_hash:
        _say("Fair dice: the seed matches the record's hash, and every draw came from that seed.")
        _say(f"Check that this is the hash that you saw at the start: {record.seed_hash}")
    elif record.seed:
        _say("Dice not checked: the record holds no hash. Give the one that you saw at the start with --hash.")
        _say(f"The seed's hash is {seed_hash(record.seed)}")


def _tell_events(events: Iterable[Event], names: Names) -> None:
    for event in events:
        for line in event.tell(names).splitlines():
            _say(f"        {line}")


def _say(line: str, *, error: bool = False) -> None:
    # A record may come from a stranger, and must not send control codes to the terminal.
    line = _CONTROL_CODE.sub("?", line)
    # Nor may a name stop the telling where output is not UTF-8, as in a pipe on Windows.
    encoding = (sys.stderr if error else sys.stdout).encoding or "utf-8"
    typer.echo(line.encode(encoding, "replace").decode(encoding), err=error)
