"""House rules: whatever every person still in agrees to applies at once, and enters the record."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import BaseModel, JsonValue

from bot.host.change import Change
from bot.host.table import Person, Table
from rules.core.i18n import N_, tr
from rules.core.match import CLOCKS, SLOW_CLOCKS
from rules.core.names import Seat
from rules.core.options import Options, typed_form
from rules.core.refusals import Illegal
from rules.core.undo import UNDO

END, PAUSE, RESUME = "end", "pause", "resume"
PLAIN_MOTIONS = (END, PAUSE, RESUME, *(f"clock {clock}" for clock in CLOCKS))
"""All but those that set options, which `option_motion` makes."""
# The kinds of timer that a vote has.
NEWS, LAPSE = "vote-news", "vote-lapse"
SHORTEST_VOTE, LONGEST_VOTE = 15 * 60, 86_400
"""Seconds. An offer to end the game must not wait until it suits the other side."""
SET_BY_THE_EVENT = N_("The event sets this table's rules and clock. You can only agree to end the game.")


class Closed(Illegal):
    """This refuses an answer to a vote that is no longer open."""

    def __init__(self) -> None:
        super().__init__(tr("That vote has closed."))


class Vote(BaseModel):
    """This is a table's latest vote. It names people by seat, so that it holds nothing of theirs."""

    id: int
    proposer: Seat
    motion: list[str]
    """The entries that it adds to the record if it passes."""
    lapses_at: float
    agreed: list[Seat]
    state: Literal["open", "passed", "refused", "lapsed"] = "open"
    closed_by: Seat | None = None
    ping_id: int | None = None
    """The message in the channel that asked for votes, whose buttons go when it closes."""


def latest(table: Table) -> Vote | None:
    return Vote.model_validate_json(table.row.vote) if table.row.vote else None


def pending(table: Table) -> Vote | None:
    return vote if (vote := latest(table)) and vote.state == "open" else None


def vote_seconds(table: Table) -> int:
    is_slow = table.clock in SLOW_CLOCKS or table.match.paused or table.rules.conversational
    return LONGEST_VOTE if is_slow else SHORTEST_VOTE


def holdouts(table: Table, vote: Vote) -> dict[Seat, int]:
    return {seat: user_id for seat, user_id in table.people_in().items() if seat not in vote.agreed}


def has_a_say(table: Table, person: Person) -> bool:
    """A game for the whole channel has nobody to ask, so whoever runs it decides."""
    if not table.is_running:
        return False
    return person.id in table.people_in().values() if table.row.named else table.is_run_by(person)


def check_may_propose(table: Table, person: Person) -> None:
    if not table.is_running:
        raise Illegal(
            tr("This game has not started. Its creator can change it under Options.")
            if table.is_open
            else tr("This game is over.")
        )
    if not has_a_say(table, person):
        raise Illegal(
            tr("Only a player who is still in can propose a change.")
            if table.row.named
            else tr("Only its creator or a moderator can change a game for the whole channel.")
        )


def option_motion(table: Table, values: Mapping[str, JsonValue]) -> list[str]:
    """Checked now, so that nobody is asked to agree to what cannot be done."""
    options: Options = table.game.options
    for key, value in values.items():
        options.check_not_fixed(key)
        options = options.changed(key, value)
        table.rules.check_table(options, table.row.named)
    return [f"set {key} {typed_form(value)}" for key, value in values.items()]


def options_in(motion: Sequence[str]) -> dict[str, str]:
    return {key: value for _, key, value in (entry.split(maxsplit=2) for entry in motion if entry.startswith("set "))}


def is_takeback(motion: Sequence[str]) -> bool:
    return any(entry.startswith(UNDO) for entry in motion)


def propose(change: Change, person: Person, motion: list[str], vote_id: int) -> None:
    table = change.table
    check_may_propose(table, person)
    if table.row.event_id and motion != [END]:
        raise Illegal(tr(SET_BY_THE_EVENT))
    if table.row.event_id and any(table.seats[seat - 1].level for seat in table.game.still_in()):
        raise Illegal(tr("In an event, a computer does not agree to end a game. Play on, or resign."))
    if pending(table):
        raise Illegal(tr("Another proposal is still open. Answer that one first."))
    if motion in ([], [PAUSE if table.match.paused else RESUME], [f"clock {table.clock}"]):
        raise Illegal(tr("The game is already like that, so there is nothing to propose."))
    if set(table.people_in().values()) <= {person.id}:
        _enact(table, motion)
        return
    seat = table.seat_of(person.id)
    lapses_at = change.now + vote_seconds(table)
    _store(change, Vote(id=vote_id, proposer=seat, motion=motion, lapses_at=lapses_at, agreed=[seat]))


def answer(change: Change, person: Person, vote_id: int, *, agrees: bool) -> None:
    """Until it passes, anyone who has agreed may still refuse."""
    table = change.table
    if not (vote := pending(table)) or vote.id != vote_id:
        raise Closed
    if not has_a_say(table, person):
        raise Illegal(tr("Only the players who are still in have a vote."))
    seat = table.seat_of(person.id)
    if not agrees:
        vote.state, vote.closed_by = "refused", seat
    elif seat in vote.agreed:
        raise Illegal(tr("You have already agreed."))
    else:
        vote.agreed.append(seat)
    if vote.state == "open" and holdouts(table, vote):
        table.row.vote = vote.model_dump_json()
        return
    if agrees:
        vote.state, vote.closed_by = "passed", seat
        _enact(table, vote.motion)
    _store(change, vote)


def settle(change: Change) -> None:
    """After any move, since the last holdout may have resigned or fallen. An offer goes with its maker."""
    table = change.table
    if table.game.outcome or not (vote := pending(table)):
        return
    # A takeback counts its moves from the position in which it was proposed.
    if vote.proposer not in table.people_in() or is_takeback(vote.motion):
        vote.state = "lapsed"
    elif holdouts(table, vote):
        return
    else:
        vote.state = "passed"
        _enact(table, vote.motion)
    _store(change, vote)


def lapse(change: Change) -> None:
    if (vote := pending(change.table)) and vote.lapses_at <= change.now:
        drop(change)


def drop(change: Change) -> None:
    if vote := pending(change.table):
        vote.state = "lapsed"
        _store(change, vote)


def note_ping(change: Change, vote_id: int, message_id: int) -> None:
    if (vote := latest(change.table)) and vote.id == vote_id:
        vote.ping_id = message_id
        change.table.row.vote = vote.model_dump_json()


def _enact(table: Table, motion: Sequence[str]) -> None:
    for entry in motion:
        if not table.game.outcome:  # A new option can end a game.
            table.match.agree(entry)


def _store(change: Change, vote: Vote) -> None:
    change.table.row.vote = vote.model_dump_json()
    change.set_timer(NEWS, change.now)
    change.set_timer(LAPSE, vote.lapses_at if vote.state == "open" else None)
