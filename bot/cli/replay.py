"""`huzzah replay`: tell a record's game, or sum it up as JSON."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from pydantic import JsonValue

from bot.cli.files import UnreadableFile, read_text
from rules.core.events import Event
from rules.core.names import Names
from rules.core.record import BrokenRecord, Playback, Record


def replay(
    files: Annotated[list[Path], typer.Argument(help="Records, as /history downloads them.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Tell a record's game move by move."""
    failed = False
    for path in files:
        try:
            playback = _open(path)
            if as_json:
                print(json.dumps(_summary(playback)))
            else:
                _tell(playback)
        except BrokenRecord as broken:
            failed = True
            if as_json:
                print(json.dumps({"error": str(broken), "at": broken.at}))
            else:
                _say(f"{path}, move {broken.at}: {broken}" if broken.at else f"{path}: {broken}", error=True)
    raise typer.Exit(int(failed))


def _open(path: Path) -> Playback:
    try:
        return Playback(Record.read(read_text(path)))
    except UnreadableFile as unreadable:
        raise BrokenRecord(str(unreadable)) from None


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
    if waiting := game.waiting():
        _say(f"Waiting for {names.join(waiting)}.")
    _say("Scores: " + (", ".join(f"{names[seat]} {score}" for seat, score in game.scores().items()) or "none"))


def _tell_events(events: Iterable[Event], names: Names) -> None:
    for event in events:
        for line in event.tell(names).splitlines():
            _say(f"        {line}")


def _say(line: str, *, error: bool = False) -> None:
    # A record may come from a stranger, and must not send control codes to the terminal.
    typer.echo("".join("?" if ord(letter) < 32 or 127 <= ord(letter) < 160 else letter for letter in line), err=error)
