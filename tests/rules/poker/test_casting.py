import pytest

from rules.poker.cards import Suit
from tests.rules.poker.staging import ANN, BOB, MANA, Turn, creature

PAIR = "8c 5s"
STRAIGHT = "9h Th"
FLUSH = {"ann": "3c 5c", "blue": "2c 6c 8c Jh Qs"}
STRAIGHT_FLUSH = {"ann": "Js Qs", "bob": "3h 5h", "blue": "8s 9s Ts 2h 4h"}
TIE = ("8c 3s", "8h 3h")


def test_two_nothings_each_deal_half_their_highest_card_and_nobody_burns():
    assert Turn("Ks 5s").life == (94, 93)
    assert Turn("3s 5s", casting="winner", ties="category").life == (94, 94)


@pytest.mark.parametrize(
    ("ann", "options", "description"),
    [
        (PAIR, {}, "a 26/14 of hearts"),
        ("6d 5s", {}, "a 20/11 of hearts"),
        ("Jd 5s", {}, "a 36/19 of hearts, with trample"),
        ("As Ad", {}, "a 46/25 of hearts"),
        ("8c 6c", {}, "a 52/28 of hearts"),
        ("8c Qc", {}, "a 78/42 of hearts, with trample"),
        ("8c 8s", {}, "a 52/28 of hearts, with flying"),
        ("Qc Qs", {"strong_divisor": 19}, "an 8/4 of hearts, with flying and trample"),
    ],
)
def test_pairs_and_threes_summon(ann, options, description):
    assert Turn(ann, **options).then("Ann: summon Kh 7d hearts").creatures[1].description == description


def test_a_figure_is_at_least_one():
    bets = ("Ann: bet Kh", "Bob: bet 4c", "Ann: bet 2c", "Bob: bet 3d")
    assert Turn("2h 5s", bets=bets, pair_divisor=20).then("Ann: summon 2c Kh clubs").creatures[1].figures == "1/1"


@pytest.mark.parametrize(
    "text", ["summon 7d Kh hearts", "SUMMON 7♦/K♥ ♥", "summon seven of diamonds, king of hearts as hearts"]
)
def test_either_bet_can_be_strength_with_either_suit(text):
    assert Turn(PAIR).then(f"Ann: {text}").creatures[1].description == "a 14/26 of hearts"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("Ann: summon Kh 2c hearts", "You bet K♥ and 7♦."),
        ("Ann: summon Kh Kh hearts", "You bet K♥ and 7♦."),
        ("Ann: summon Kh 7d clubs", "one of your bets: hearts or diamonds."),
        ("Ann: summon Kh 7d", "End with the creature's suit: hearts or diamonds."),
        ("Ann: summon", "Name your bet for strength"),
        ("Ann: fireball Bob", "Choose “summon Kh 7d hearts”,"),
        ("Bob: summon 4c 3d clubs", "waiting for Ann"),
    ],
)
def test_a_bad_summoning_is_refused(move, reason):
    assert reason in Turn(PAIR).refuses(move)


def test_the_weaker_hand_casts_first_and_creatures_are_numbered_over_both_players():
    turn = Turn(PAIR, "6d 3h").then("Bob: summon 4c 3d clubs", "Ann: summon Kh 7d hearts")
    assert {number: each.owner for number, each in turn.creatures.items()} == {1: BOB, 2: ANN}
    assert Turn("8c Ks", "8h As").waiting == ["Ann"]


def test_a_dead_creatures_number_is_not_used_again():
    turn = Turn(STRAIGHT, "6d 3h").then("Bob: summon 4c 3d clubs", "Ann: fireball 1")
    assert (turn.creatures, turn.view().field.summoned) == ({}, 1)


def test_with_winner_casting_the_weaker_hand_does_nothing_but_burn():
    assert Turn(PAIR, "6d 3h", casting="winner").waiting == ["Ann"]
    assert Turn(PAIR, casting="winner").life == (100, 93)


@pytest.mark.parametrize(("choice", "life", "caster"), [("spell", (100, 105), "Ann"), ("life", (105, 100), "Bob")])
def test_on_a_tie_the_higher_bettor_chooses_and_only_one_casts(choice, life, caster):
    turn = Turn(*TIE).then(f"Ann: {choice}")
    assert (turn.life, turn.waiting) == (life, [caster])
    assert len(turn.idle().creatures) == 1


@pytest.mark.parametrize(("number", "chooser"), [(1, "Ann"), (2, "Bob")])
def test_with_level_bets_the_choice_alternates(number, chooser):
    turn = Turn(*TIE, bets=(), mana={**MANA, BOB: "Ks 7c 3d"})
    turn.game.turn = number
    assert turn.then("Ann: bet Kh", "Bob: bet Ks", "Ann: bet 7d", "Bob: bet 7c").waiting == [chooser]


def test_category_ties_ignore_values_but_a_royal_flush_is_its_own_row():
    assert Turn("6d 3s", "Qh As", ties="category").then("Ann: spell").waiting == ["Ann"]
    assert Turn("As Ks", "8s 3h", "9s Ts Js Qs 2h", ties="category").then("Bob: blast").life == (50, 0)


@pytest.mark.parametrize(("target", "life"), [("Bob", (100, 73)), ("#2", (100, 73)), ("ann", (80, 93))])
def test_a_fireball_can_hit_either_player(target, life):
    assert Turn(STRAIGHT).then(f"Ann: fireball {target}").life == life


@pytest.mark.parametrize(("suit", "life"), [(Suit.HEARTS, 93), (Suit.DIAMONDS, 93), (Suit.CLUBS, 73)])
def test_protection_from_either_suit_stops_a_fireball_but_never_a_burn(suit, life):
    assert Turn(STRAIGHT, shields=[(BOB, suit)]).then("Ann: fireball Bob").life == (100, life)


@pytest.mark.parametrize("owner", [ANN, BOB])
def test_a_fireball_kills_any_creature_at_its_defence_whatever_protects_its_owner(owner):
    turn = Turn(STRAIGHT, army=[creature(1, owner, 5, 20)], shields=[(owner, Suit.HEARTS)])
    assert turn.refuses("Ann: fireball 2") == "There is no creature 2. Aim at a player, or at creature 1."
    assert turn.then("Ann: fireball creature 1").creatures == {}


def test_damage_heals_when_the_turn_ends():
    turn = Turn(STRAIGHT, army=[creature(1, BOB, 5, 21)]).then("Ann: fireball 1")
    assert turn.creatures[1].health == 1
    assert turn.idle().creatures[1].health == 21


def test_a_flush_protects_from_its_suit_for_good():
    assert Turn(**FLUSH).then("Ann: protect").idle().view().field.protections[ANN][:1] == (Suit.CLUBS,)


@pytest.mark.parametrize(("suit", "left"), [("hearts", [1, 3]), ("♠", [1, 2, 3, 4])])
def test_a_flush_destroys_enemies_of_any_one_suit(suit, left):
    sides = [(ANN, Suit.HEARTS), (BOB, Suit.HEARTS), (BOB, Suit.CLUBS), (BOB, Suit.HEARTS)]
    army = [creature(number, owner, 5, 5, suit) for number, (owner, suit) in enumerate(sides, 1)]
    assert list(Turn(**FLUSH, army=army).then(f"Ann: destroy {suit}").creatures) == left


def test_a_full_house_deals_by_the_pair_and_gains_by_the_three_through_any_protection():
    turn = Turn("Jh Js", blue="2s 6h 6d Jc Qs", shields=[(BOB, suit) for suit in Suit])
    assert turn.then("Bob: summon 4c 3d clubs").life == (129, 92)
    assert "Ann drained 8 life, and gained 29. (7 × 6 ÷ 5 ≈ 8 and 13 × 11 ÷ 5 ≈ 29)" in turn.told


def test_four_of_a_kind_buries_every_enemy_even_the_newest():
    turn = Turn("6s 6c", blue="2s 6h 6d Jc Qs", army=[creature(1, ANN, 5, 5), creature(2, BOB, 5, 99)])
    assert list(turn.then("Bob: summon 4c 3d clubs").creatures) == [1]


def test_a_straight_flush_blasts_for_50_or_steals_even_nothing():
    assert Turn(**STRAIGHT_FLUSH).then("Ann: blast").life == (100, 43)
    assert Turn(**STRAIGHT_FLUSH).then("Ann: steal").life == (100, 93)


def test_stolen_creatures_keep_their_numbers_damage_and_tapping_and_cannot_attack_at_once():
    army = [creature(1, BOB, 5, 9, damage=4), creature(2, BOB, 5, 5, tapped=1), creature(3, ANN, 5, 5)]
    turn = Turn(**STRAIGHT_FLUSH, army=army).then("Ann: steal")
    assert [(each.owner, each.health, each.tapped) for each in turn.creatures.values()][:2] == [
        (ANN, 5, 0),
        (ANN, 5, 1),
    ]
    assert turn.refuses("Ann: attack 1") == "Creature 1 is new this turn, so it can only block. You can attack with 3."


def test_a_royal_flush_deals_100():
    assert Turn("As Ks", "3h 5h", "Ts Js Qs 2h 8d", life=200).life == (200, 93)
