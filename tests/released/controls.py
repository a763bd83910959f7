"""What a game's own controls do at a position of a record."""

from dataclasses import replace

from bot.host.table import Table
from bot.ui.scene import PLAY, Play, Press, Scene
from data.tables import SeatRow, TableRow
from rules.core.record import Playback, Record
from tests.wire.players import screens_of


def table_after(record, moves):
    playback = Playback(Record.model_validate(record | {"moves": record["moves"][:moves]}))
    list(playback)
    row = TableRow(1, record["game"], 1, 1, "", rules_version=playback.record.rules_version)
    table = Table(row, [SeatRow(1, name) for name in playback.names.names])
    table.played, table.row.status, table.row.named = playback.match, "running", len(record["players"])
    return table


def scene_at(table, seat, draft):
    return replace(Scene.of(table, seat), draft=draft)


def response_to(table, seat, draft, custom_id, values):
    *_, action, argument = custom_id.split(":", 4)
    press = Press(action, argument, values)
    if action == PLAY:
        return Play(press.value)
    return screens_of(table.row.game).pressed(scene_at(table, seat, draft), press)


def summary(table, seat, response):
    """The stored form of a move, or else the kind of the response."""
    if isinstance(response, Play):
        return str(table.game.parse(seat, str(response.move), table.names))
    return type(response).__name__
