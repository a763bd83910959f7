"""Decides what a typed text means: a move at one table, a question for its writer, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.host import play
from bot.host.change import Change
from bot.host.table import Person, Table
from bot.interactions.moving import Receipt, make_move, whereabouts
from bot.interactions.nicknames import learn_nicknames
from bot.interactions.services import Services
from bot.interactions.throttle import Throttle
from bot.interactions.which_table import Candidate, ask_to_play, ask_to_resign, ask_which_table
from bot.ui.scene import Scene
from bot.ui.screen import Screen
from bot.ui.screens import AnyScreens
from rules.core.i18n import N_, Language, current_language, tr
from rules.core.match import RESIGN
from rules.core.names import Seat
from rules.core.refusals import NearMiss, Refusal, Unreadable
from rules.core.translated_vocabulary import typing_in

LATE_SECONDS = 60
"""For so long after a missed clock, a move may have been meant for the decision that was missed."""
NICKNAME_SEARCHES_A_MINUTE = 3
TOO_LATE = N_("⏰ Your time ran out, so a move was made for you and the game has moved on.")
MAY_BE_CHAT = N_("That may have been only chat, so I have not played it yet.")


@dataclass(frozen=True, slots=True)
class TypedMove:
    """This is a text that may be a move, and how it came."""

    user_id: int
    text: str
    sent_at: float
    in_public: bool = False
    doubt: str = ""
    """Any reason to ask before playing it, as a sentence."""
    language: Language = field(default_factory=current_language)
    """Its writer's. It may also be in the table's, or in English."""


@dataclass(slots=True)
class Reading:
    """This is how one table reads a text."""

    table: Table
    screens: AnyScreens
    seat: Seat
    text: str
    decision: int
    move: str | None = None
    """The stored form, if it could be read."""
    refusal: Refusal | None = None
    is_secret: bool = False
    """It was typed in public, and should not have been."""
    is_late: bool = False

    @property
    def is_chat(self) -> bool:
        return isinstance(self.refusal, Unreadable) and not isinstance(self.refusal, NearMiss)

    async def play(self, person: Person, change: Change) -> Receipt:
        """Raises a `Refusal` if the move is illegal, or if the game has moved on since it was read."""
        return await make_move(change, self.screens, person, self.move or self.text, self.decision)


class NotPlayable(Refusal):
    """No table takes the text. This has the likeliest table's reading of it, and that table's reason."""

    def __init__(self, reading: Reading) -> None:
        super().__init__(str(reading.refusal))
        self.reading = reading


class Interpreter:
    """This reads a text at each table that it may be for. It plays nothing, and guesses at nothing."""

    def __init__(self, services: Services) -> None:
        self._services, self._host = services, services.host
        self._nickname_searches = Throttle(services.host.now)

    async def interpret(self, typed: TypedMove, tables: Sequence[Table]) -> Reading | Screen:
        """Returns the one reading to play, or a question to ask. Raises `NotPlayable`.

        The tables come likeliest first. Where only one can read the text, playing it shows whether it is legal.
        """
        readings = await self.read(typed, tables)
        readable = [reading for reading in readings if reading.move is not None]
        if secret := next((reading for reading in readable if reading.is_secret), None):
            raise NotPlayable(secret)
        if not readable:
            raise NotPlayable(min(readings, key=lambda reading: reading.is_chat))
        is_late = any(reading.is_late for reading in readable)
        doubt = tr(TOO_LATE) if is_late else typed.doubt
        if len(readable) == 1 and not (doubt or _needs_confirming(typed, readable[0]) or readable[0].move == RESIGN):
            return readable[0]
        if not (legal := [reading for reading in readable if await self._is_legal(reading, typed.user_id)]):
            raise NotPlayable(readable[0])
        if len(legal) > 1:
            candidates = [await self.candidate(reading) for reading in legal]
            return ask_which_table(candidates, typed.user_id, typed.text, tr(TOO_LATE) if is_late else "")
        if legal[0].move == RESIGN:
            return ask_to_resign(await self.candidate(legal[0]), typed.user_id, typed.text)
        if doubt := doubt or (tr(MAY_BE_CHAT) if _needs_confirming(typed, legal[0]) else ""):
            return ask_to_play(await self.candidate(legal[0]), typed.user_id, typed.text, doubt)
        return legal[0]

    async def read(self, typed: TypedMove, tables: Sequence[Table]) -> list[Reading]:
        """If no table can read the text, it may hold a new nickname, so those are fetched and it is read again."""
        readings = [await self._read_at(table.id, typed) for table in tables]
        if any(reading.move is not None for reading in readings):
            return readings
        naming = [
            each.table for each in readings if isinstance(each.refusal, Unreadable) and each.refusal.may_hold_a_name
        ]
        if not naming or self._nickname_searches.use(typed.user_id) > NICKNAME_SEARCHES_A_MINUTE:
            return readings
        await learn_nicknames(self._services, naming, typed.user_id)
        return [await self._read_at(table.id, typed) for table in tables]

    async def read_again(self, typed: TypedMove, refused: Reading) -> Reading:
        """Returns the same refusal in the current language, unless the table has changed so that there is none."""
        reading = await self._read_at(refused.table.id, typed)
        return refused if reading.move and await self._is_legal(reading, typed.user_id) else reading

    async def candidate(self, reading: Reading) -> Candidate:
        async with self._host.reading(reading.table.id) as table:
            screens, seat = reading.screens, reading.seat
            channel = self._services.client.get_channel(table.row.channel_id)
            notes = [
                f"#{name}" if (name := getattr(channel, "name", "")) else "",
                screens.round_name(Scene.of(table, seat)),
                tr("Changes your move") if seat in table.game.sealed and reading.move != RESIGN else "",
            ]
            return Candidate(
                table, reading.decision, whereabouts(screens, table, seat), " · ".join(filter(None, notes))
            )

    async def _read_at(self, table_id: int, typed: TypedMove) -> Reading:
        async with self._host.reading(table_id) as table:
            seat, text = play.seat_for(table, typed.user_id), typed.text
            reading = Reading(table, self._services.screens[table.row.game], seat, text, table.decision)
            try:
                play.check_running(table)
                table.game.check_still_in(seat)
                with typing_in(table.row.game, typed.language, table.language):
                    if table.match.resigns(seat, text):
                        reading.move = RESIGN
                        return reading
                    reading.move = str(table.game.parse(seat, text, table.names))
            except Refusal as refusal:
                reading.refusal = refusal
            reading.is_late = bool(table.match.missed[seat]) and typed.sent_at < table.row.asked_at + LATE_SECONDS
            if typed.in_public and not reading.is_chat:
                reading.is_secret = reading.screens.is_secret(Scene.of(table, seat), reading.move)
            return reading

    async def _is_legal(self, reading: Reading, user_id: int) -> bool:
        async with self._host.reading(reading.table.id) as table:
            try:
                play.check_running(table, reading.decision)
                play.check_move(table, user_id, reading.move or reading.text, self._host.now())
            except Refusal as refusal:
                reading.refusal = refusal
            return reading.refusal is None


def _needs_confirming(typed: TypedMove, reading: Reading) -> bool:
    return reading.screens.needs_confirming(reading.move or "", in_public=typed.in_public)
