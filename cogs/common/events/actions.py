"""What entrants and organisers do to an event. It has no I/O, and each refusal names its cause."""

from bot.host.progress import DAY, MINUTE
from bot.host.table import Person
from cogs.common.events.progress import is_slow, open_sign_up
from cogs.common.events.standings import format_of
from data.events import Entrant, Event, Pairing, Plan, Result
from rules.core.i18n import N_, tr
from rules.core.refusals import Illegal

MOST_ENTRANTS = 256
DRAW, NOBODY = "draw", "nobody"
NOT_NOW = N_("The event has moved on, so that cannot be done now.")


def publish(event: Event, now: float) -> None:
    check_status(event, "draft")
    if event.plan.starts_at <= now:
        raise Illegal(tr("That time has passed. Press Edit, and choose another."))
    open_sign_up(event, now)


def may_enter(event: Event, entrant: Entrant | None) -> bool:
    """Where there are no late entries, only somebody who has a seed can come back."""
    is_late = event.round and not (entrant and entrant.seed)
    return not (event.is_closed or event.status == "draft" or (is_late and not format_of(event).takes_late_entries))


def join(event: Event, person: Person, rating: int) -> None:
    """Signs up, checks in or comes back, whichever is due. Doing it twice changes nothing."""
    _check_open(event)
    entrant = event.entrant_of(person.id)
    if entrant and entrant.state == "removed":
        raise Illegal(tr("An organiser has removed you from this event."))
    if not may_enter(event, entrant):
        raise Illegal(tr("This event has started, and takes no late entries."))
    if not (entrant and entrant.is_in) and sum(each.is_in for each in event.entrants.values()) >= MOST_ENTRANTS:
        raise Illegal(tr("This event is full."))
    if not entrant:
        number = len(event.entrants) + 1
        entrant = event.entrants[number] = Entrant(number, person.id, person.name, "absent", rating)
    entrant.name, entrant.state = person.name, "absent" if event.status == "sign-up" else "present"


def withdraw(event: Event, user_id: int) -> None:
    """A game that they are playing goes on."""
    _check_open(event)
    if not (entrant := event.entrant_of(user_id)) or not entrant.is_in:
        raise Illegal(tr("You are not in this event."))
    entrant.state = "withdrawn"


def start(event: Event, now: float) -> None:
    """Before check-in has opened nobody could check in, so all who have signed up count as present."""
    check_status(event, "sign-up", "check-in", "break")
    if event.status == "sign-up":
        event.status = "check-in"
        for entrant in event.entrants.values():
            entrant.state = "present" if entrant.is_in else entrant.state
    people = sum(bool(each.user_id) and each.state == "present" for each in event.entrants.values())
    if not event.round and people < (1 if event.plan.has_computers else 2):
        raise Illegal(tr("Too few people have checked in to start."))
    event.due, event.paused_at = now, None


def pause(event: Event, now: float) -> None:
    check_status(event, "playing", "break")
    event.paused_at = event.paused_at or now


def resume(event: Event, now: float) -> None:
    if event.paused_at and event.due:
        event.due, event.paused_at = event.due + now - event.paused_at, None


def extension_seconds(plan: Plan) -> int:
    return DAY if is_slow(plan) else 10 * MINUTE


def extend(event: Event, now: float) -> None:
    """Puts off whatever is due next."""
    _check_open(event)
    event.due = (event.due or now) + extension_seconds(event.plan)


def remove(event: Event, number: int) -> None:
    _check_open(event)
    event.entrants[number].state = "removed"


def correctable(event: Event) -> list[Pairing]:
    """The newest round comes first. In a knockout, the later rounds were paired from the earlier ones."""
    pairings = event.this_round if event.plan.format == "knockout" else event.pairings
    tables = [each for each in pairings if not each.is_bye and event.status != "cancelled"]
    return sorted(tables, key=lambda each: (-each.round, each.number))


def find_correctable(event: Event, table_id: int) -> Pairing:
    if not (pairing := next((each for each in correctable(event) if each.table_id == table_id), None)):
        raise Illegal(tr(NOT_NOW))
    return pairing


def correct(event: Event, table_id: int, winner: str) -> None:
    """`winner` is an entrant's number, `DRAW` or `NOBODY`."""
    pairing = find_correctable(event, table_id)
    for_all: dict[str, Result] = {DRAW: "drew", NOBODY: "forfeited"}
    pairing.results = [for_all.get(winner) or ("won" if str(each) == winner else "lost") for each in pairing.entrants]


def cancel(event: Event, *, keeps_repeating: bool) -> None:
    _check_open(event)
    event.status, event.due, event.paused_at = "cancelled", None, None
    event.plan.is_weekly &= keeps_repeating


def check_status(event: Event, *allowed: str) -> None:
    if event.status not in allowed:
        raise Illegal(tr(NOT_NOW))


def _check_open(event: Event) -> None:
    if event.is_closed or event.status == "draft":
        raise Illegal(tr("This event is over."))
