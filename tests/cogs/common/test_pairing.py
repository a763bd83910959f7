"""Whole events of every size, with seeded results, withdrawals and late entries."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from cogs.common.events.pairing import Field, GameNight, Knockout, League, Pairing, Round, Swiss, TableSizes

SIZES = range(2, 65)
PLAYLIST = (TableSizes(2, 2, 2), TableSizes(3, 8, 5), TableSizes(2, 6, 4), TableSizes(2, 2, 2))


def won(table, *winners):
    return Pairing(table.seats, frozenset(winners))


def any_result(table, random):
    if random.random() < 0.1:
        return Pairing(table.seats, frozenset(), frozenset(random.sample(table.seats, random.choice((1, 2)))))
    return won(table, *random.sample(table.seats, random.random() < 0.8))


def better_seed_wins(table, random=None):
    return won(table, min(table.seats))


def play(event, size, *, leaving=0.0, joining=0.0, result=any_result, seed=0):
    """Return the last field, the rounds, and the field of each. Check what holds in every format."""
    random, field, past, fields = Random(size + 100 * seed), Field.of(range(size)), [], []
    while paired := event.next_round(field, past):
        seated = [entrant for table in paired.tables for entrant in table.seats]
        assert seated
        assert len({*seated, *paired.byes}) == len(seated) + len(paired.byes)
        assert paired.entrants <= field.available
        assert event.expected_rounds(field, past) > len(past)
        fields.append(field)
        past.append(replace(paired, tables=tuple(result(table, random) for table in paired.tables)))
        if random.random() < leaving:
            field = replace(field, available=field.available - {random.choice(field.entrants)})
        if len(past) < 4 and random.random() < joining:
            field = Field((*field.entrants, len(field.entrants)), field.available | {len(field.entrants)})
    assert sorted(row.entrant for row in event.standings(field, past)) == list(field.entrants)
    return field, past, fields


def meetings(past):
    return Counter(pair for played in past for table in played.tables for pair in combinations(sorted(table.seats), 2))


def starts_minus_seconds(past):
    tables = [table for played in past for table in played.tables]
    balance = Counter(table.seats[0] for table in tables)
    balance.subtract(table.seats[1] for table in tables)
    return max(map(abs, balance.values()))


def test_a_swiss_pairs_everybody_and_gives_nobody_a_second_bye():
    for size in SIZES:
        field, past, fields = play(Swiss(7), size, leaving=0.5, joining=0.5)
        assert [played.entrants for played in past] == [each.available for each in fields]
        assert all(len(played.byes) <= 1 for played in past)
        byes = [entrant for played in past for entrant in played.byes]
        assert len(byes) == len(set(byes))
        assert len(past) <= len(field.entrants)
        if size >= 20:
            assert (len(past), max(meetings(past).values())) == (7, 1)


def test_a_swiss_alternates_seats_and_finds_the_best_player():
    for size in SIZES:
        field, past, _ = play(Swiss(), size, result=better_seed_wins)
        assert len(past) <= size - 1 + size % 2
        assert starts_minus_seconds(past) <= 3
        assert [row.entrant for row in Swiss().standings(field, past) if row.place == 1] == [0]
    assert [table.seats for table in Swiss().next_round(Field.of(range(4)), []).tables] == [(0, 2), (3, 1)]


def every_pairing(people):
    if not people:
        yield []
    for other in people[1:]:
        for rest in every_pairing([each for each in people[1:] if each != other]):
            yield [(people[0], other), *rest]


def faults(pairs, past, points):
    """Second byes, then repeats, then the squared gaps in score. None is the bye, which has the lowest score."""
    met, points = meetings(past), points | {None: min(points.values())}
    return (
        sum(a in played.byes for a, b in pairs if b is None for played in past),
        sum(met[min(pair), max(pair)] for pair in pairs if None not in pair),
        sum((points[a] - points[b]) ** 2 for a, b in pairs),
    )


@pytest.mark.parametrize("size", range(3, 9))
def test_brute_force_finds_no_better_swiss_round(size):
    swiss = Swiss(8)
    for seed in range(8):
        _, past, fields = play(swiss, size, leaving=0.2, joining=0.2, seed=seed)
        for number, (played, field) in enumerate(zip(past, fields, strict=True)):
            before = past[:number]
            points = {each: sum(each in earlier.byes for earlier in before) for each in field.present}
            for table in (table for earlier in before for table in earlier.tables):
                points |= {each: points[each] + table.points(each) for each in table.seats if each in points}
            chosen = [*(table.seats for table in played.tables), *((each, None) for each in played.byes)]
            others = every_pairing(field.present + [None] * (len(field.present) % 2))
            assert faults(chosen, before, points) == min(faults(pairs, before, points) for pairs in others)


def test_tie_breaks_are_as_worked_by_hand_and_follow_a_correction():
    field = Field.of([1, 2, 3, 4, 5])
    first = Round((won(Pairing((1, 3)), 1), won(Pairing((4, 2)))), (5,))
    second = Round((won(Pairing((5, 1)), 1), Pairing((2, 3), frozenset(), no_shows=frozenset({3}))), (4,))

    def table(*past):
        return [(r.entrant, r.place, r.points, r.buchholz, r.sonneborn_berger) for r in Swiss().standings(field, past)]

    assert table(first, second) == [
        (1, 1, 2, 1, 1),
        (2, 2, 1.5, 1.5, 0.75),
        (4, 2, 1.5, 1.5, 0.75),
        (5, 4, 1, 2, 0),
        (3, 5, 0, 3.5, 0),
    ]
    nobody_came = Pairing((5, 1), frozenset(), no_shows=frozenset({1, 5}))
    assert table(first, replace(second, tables=(nobody_came, second.tables[1])))[2:4] == [
        (1, 3, 1, 1, 0),
        (5, 3, 1, 1, 0),
    ]


@pytest.mark.parametrize("size", SIZES)
def test_in_a_league_everybody_meets_everybody_once(size):
    for leaving, joining in (
        [(0, 0), (0.2, 0), (0.2, 0.5)] if size <= 16 else [[(0, 0), (0.2, 0), (0.2, 0.5)][size % 3]]
    ):
        field, past, _ = play(League(), size, leaving=leaving, joining=joining)
        met = meetings(past)
        assert set(met.values()) == {1}
        assert met.keys() >= set(combinations(field.present, 2))
        assert len(past) <= (len(field.entrants) + 3 if joining else size - 1 + size % 2)
        assert leaving or starts_minus_seconds(past) <= 1


def test_a_league_makes_up_the_games_of_somebody_who_was_away():
    past = []
    while paired := League().next_round(Field.of(range(6), away=[2] if len(past) == 1 else []), past):
        past.append(replace(paired, tables=tuple(map(better_seed_wins, paired.tables))))
    assert meetings(past) == Counter(combinations(range(6), 2))


def test_a_knockout_gives_byes_to_the_best_seeds_and_keeps_them_apart():
    for size in SIZES:
        field, past, _ = play(Knockout(), size, result=better_seed_wins)
        assert len(past) == Knockout().expected_rounds(field, []) == (size - 1).bit_length()
        assert sorted(past[0].byes) == list(range(2 ** len(past) - size))
        for number, played in enumerate(past[1:], 1):
            assert not played.byes
            assert {sum(table.seats) for table in played.tables} == {2 ** (len(past) - number) - 1}
        assert [row.place for row in Knockout().standings(field, past)][:4] == [1, 2, 3, 3][:size]


def test_a_knockout_has_no_hole_whoever_leaves_or_stays_away():
    for size in SIZES:
        field, past, fields = play(Knockout(), size, leaving=0.6, joining=0.3)
        alive, drawn = set(range(size)), set()
        for played, then in zip(past, fields, strict=True):
            if played.tables[0].seats[::-1] not in drawn:
                assert played.entrants == alive & then.available
            for table in played.tables:
                alive -= {each for each in table.seats if not table.points(each)}
                if table.points(table.seats[0]) == 0.5:
                    stays = fields[past.index(played) + 1] if played is not past[-1] else field
                    if table.seats[::-1] in drawn and min(table.seats) in stays.available:
                        alive.discard(max(table.seats))
                    drawn.add(table.seats)
        assert len(alive & field.available) <= 1
        assert alive & field.available <= {Knockout().standings(field, past)[0].entrant}


def test_a_drawn_knockout_game_is_replayed_with_seats_swapped_and_then_goes_to_the_better_seed():
    field, past, _ = play(Knockout(), 3, result=lambda table, _: won(table))
    assert [played.tables[0].seats for played in past] == [(1, 2), (2, 1), (1, 0), (0, 1)]
    assert [(row.entrant, row.place) for row in Knockout().standings(field, past)] == [(0, 1), (1, 2), (2, 3)]


def test_a_corrected_knockout_result_counts_until_the_next_stage_is_paired():
    field, (first, final), _ = play(Knockout(), 3, result=better_seed_wins)
    corrected = replace(first, tables=(won(first.tables[0], 2),))
    assert set(Knockout().next_round(field, [corrected]).tables[0].seats) == {0, 2}
    assert Knockout().next_round(field, [corrected, final]) is None
    assert [row.entrant for row in Knockout().standings(field, [corrected, final])] == [0, 1, 2]


def test_a_game_night_seats_all_who_fit_and_shares_out_the_waiting():
    for size in range(5, 65):
        _, past, fields = play(GameNight(PLAYLIST), size, leaving=0.5, joining=0.5)
        for played, field, game in zip(past, fields, PLAYLIST, strict=True):
            sizes = [len(table.seats) for table in played.tables]
            assert game.fewest <= min(sizes) <= max(sizes) <= min(game.most, min(sizes) + 1)
            assert played.entrants == field.available
            assert len(played.byes) == (len(field.available) % 2 if game.most == 2 else 0)
        assert not set(past[0].byes) & set(past[-1].byes)


def test_a_game_night_mixes_its_tables():
    assert TableSizes(2, 6, 4).split(14) == [4, 4, 3, 3]
    for size in range(16, 65, 4):
        _, past, _ = play(GameNight((TableSizes(2, 6, 4),) * 2), size)
        assert set(meetings(past).values()) == {1}
