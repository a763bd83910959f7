"""Puts a stored event in the terms of `pairing`, which pairs it and ranks it."""

from cogs.common.events import pairing
from cogs.common.events.pairing import Field, GameNight, Knockout, League, Round, Standing, Swiss, TableSizes
from data.events import Event, Pairing

FEWEST_ROUNDS_IN_A_NIGHT = 3


def format_of(event: Event) -> pairing.Format:
    plan = event.plan
    if plan.format == "night":
        rounds = plan.rounds or max(FEWEST_ROUNDS_IN_A_NIGHT, len(plan.games))
        return GameNight(tuple(TableSizes(*event.game_of(number).sizes) for number in range(1, rounds + 1)))
    return {"swiss": Swiss(plan.rounds), "league": League(), "knockout": Knockout()}[plan.format]


def next_round(event: Event) -> Round | None:
    return format_of(event).next_round(_field(event), _past(event))


def standings(event: Event) -> list[Standing]:
    return format_of(event).standings(_field(event), _past(event))


def expected_rounds(event: Event) -> int:
    return format_of(event).expected_rounds(_field(event), _past(event))


def _field(event: Event) -> Field:
    seeded = sorted((each for each in event.entrants.values() if each.seed), key=lambda each: each.seed or 0)
    return Field.of((each.number for each in seeded), away=(each.number for each in seeded if each.state != "present"))


def _past(event: Event) -> list[Round]:
    rounds: list[list[Pairing]] = [[] for _ in range(event.round)]
    for each in event.pairings:
        rounds[each.round - 1].append(each)
    return [
        Round(tuple(_table(each) for each in played if not each.is_bye), tuple(byes_in(played))) for played in rounds
    ]


def byes_in(pairings: list[Pairing]) -> list[int]:
    return [each.entrants[0] for each in pairings if each.is_bye]


def _table(stored: Pairing) -> pairing.Pairing:
    if not stored.results:
        return pairing.Pairing(tuple(stored.entrants))
    winners, no_shows = frozenset(stored.those_who("won")), frozenset(stored.those_who("forfeited"))
    return pairing.Pairing(tuple(stored.entrants), winners, no_shows)
