import pytest

from rules.poker.cards import DECK
from rules.poker.view import Account
from tests.rules.playing import Played, refusal
from tests.rules.poker.staging import ANN, BETS, BOB, Turn, cards, creature

PAIR = "8c 5s"


def test_a_mulligan_replaces_all_three_mana_and_only_once():
    draws = {"red:1": ["Kh", "7d", "2c", "5c", "As", "10c"], "red:2": ["9s", "4c", "3d"]}
    moves = ("Ann: mulligan", "Bob: keep")
    table = Played("poker", *moves, draws=draws)
    assert table.events[0].tell(table.names) == "Ann took a mulligan for A♠ 10♣ 5♣ as mana.\nBob kept 9♠ 4♣ 3♦ as mana."
    assert refusal("poker", *moves, "Ann: mulligan", draws=draws).endswith("now. Bet 5♣, 10♣ or A♠.")


def test_both_players_draw_from_one_red_deck():
    assert "not there to be drawn" in refusal("poker", draws={"red:1": ["Kh"], "red:2": ["Kh"]})


def test_a_blue_card_follows_each_pair_of_bets():
    turn = Turn(PAIR, bets=())
    assert [len(turn.then(bet).view().blue) for bet in BETS] == [3, 4, 4, 5]


def test_a_bet_is_secret_and_can_be_replaced_until_both_are_in():
    turn = Turn(PAIR, bets=("Ann: bet 2c", "Ann: king of hearts"))
    assert (turn.view("Bob").bets[ANN], turn.view("Bob").sealed, str(turn.view("Ann").sealed)) == ((), None, "bet Kh")
    assert list(turn.then("Bob: bet 4c").view().bets[ANN]) == cards("Kh")


def test_a_bet_is_one_of_my_mana_not_yet_bet():
    turn = Turn(PAIR, bets=BETS[:2])
    assert turn.refuses("Ann: bet Kh") == "K♥ is already bet this turn. Bet 2♣ or 7♦."
    assert turn.refuses("Ann: bet 8c") == "8♣ is not one of your mana. Bet 2♣ or 7♦."
    assert turn.refuses("Ann: bet") == "“bet” is not a move. Bet 2♣ or 7♦."


def test_nothing_that_others_see_or_are_told_depends_on_my_cards():
    worlds = [Turn(PAIR, hidden, bets=BETS[:3]) for hidden in ("3h 4h", "As Ad")]
    seen = [
        (turn.view(), turn.view("Ann"), turn.events, [turn.refuses(f"Ann: bet {card}") for card in ("3h", "As")])
        for turn in worlds
    ]
    assert seen[0] == seen[1]
    assert str(worlds[1].view("Bob").hand) == "a pair of aces"


def test_a_turn_is_told_once_at_its_end_with_its_sums():
    turn = Turn(PAIR, army=[creature(1, BOB, 30, 9, trample=True)]).then("Ann: summon Kh 7d hearts", "Bob: attack 1")
    assert not any(isinstance(event, Account) for event in turn.events)
    assert turn.then("Ann: block 1 with 2").events[-1].tell(turn.names).splitlines() == [
        "The blue cards of turn 1 were 2♠ 6♥ 8♦ J♣ Q♠.",
        "Ann bet K♥ and 7♦, and showed 8♣ 5♠ for a pair of eights.",
        "Bob bet 4♣ and 3♦, and showed 3♥ 4♥ for nothing (queen high).",
        "Bob burned for 7. (4 + 3 = 7)",
        "Ann summoned creature 2, a 26/14 of hearts. (13 × 8 ÷ 4 = 26 and 7 × 8 ÷ 4 = 14)",
        "Bob attacked with creature 1 (30/9), and creature 2 (26/14) blocked it. Both died. "
        "It trampled Ann for 16. (30 − 14 = 16)",
        "That left Ann with 84 and Bob with 93 life.",
    ]


@pytest.mark.parametrize("ending", ["Bob: resign", "end"])
def test_a_turn_cut_short_is_told_as_far_as_it_went(ending):
    turn = Turn(PAIR).then(ending)
    assert [event.life for event in turn.events if isinstance(event, Account)] == [{ANN: 100, BOB: 93}]
    assert (turn.winners, turn.life) == (["Ann"], (100, 93))


def test_an_ending_before_the_showdown_shows_no_cards():
    turn = Turn(PAIR, bets=BETS[:3]).then("end")
    assert (turn.winners, turn.view().account, turn.view().red_seen & set(cards(PAIR))) == ([], None, set())


def test_a_resigners_creatures_leave():
    turn = Turn(PAIR, army=[creature(1, ANN, 5, 5), creature(2, BOB, 5, 5)]).then("Bob: resign")
    assert list(turn.creatures) == [1]


def test_death_is_checked_after_both_spells_and_before_combat():
    turn = Turn(PAIR, life=7, army=[creature(1, BOB, 50, 50)])
    assert (turn.life, turn.waiting) == ((7, 0), ["Ann"])
    assert turn.then("Ann: summon Kh 7d hearts").winners == ["Ann"]


def test_two_deaths_are_a_draw_however_deep():
    turn = Turn("Ks 5s", life=3)
    assert (turn.life, turn.winners) == ((-3, -4), [])


@pytest.mark.parametrize("seed", ["01", "02"])
def test_after_ten_turns_the_red_deck_is_spent_and_the_higher_life_wins(seed):
    table = Played("poker", "Ann: mulligan", "Bob: mulligan", seed=seed, life=1000)
    while not table.game.outcome:
        seat = table.game.waiting()[0]
        table.match.play(seat, str(table.game.default_move(seat)), table.names)
    view = table.view()
    assert (view.turn, view.red_seen, len(view.blue_seen)) == (10, set(DECK), 50)
    assert table.winners == [max(table.scores, key=table.scores.get)]


@pytest.mark.parametrize(
    ("ann", "bob", "blue", "bets", "default"),
    [
        (PAIR, "3h 4h", "2s 6h 8d Jc Qs", (), "bet 2c"),
        (PAIR, "3h 4h", "2s 6h 8d Jc Qs", BETS, "summon Kh 7d hearts"),
        ("8c 3s", "8h 3h", "2s 6h 8d Jc Qs", BETS, "spell"),
        ("9h Th", "3h 4h", "2s 6h 8d Jc Qs", BETS, "fireball #2"),
        ("3c 5c", "3h 4h", "2c 6c 8c Jh Qs", BETS, "protect"),
        ("Js Qs", "3h 5h", "8s 9s Ts 2h 4h", BETS, "blast"),
    ],
)
def test_the_default_moves(ann, bob, blue, bets, default):
    assert str(Turn(ann, bob, blue, bets=bets).game.default_move(ANN)) == default


def test_a_vote_can_tune_damage_but_not_life():
    turn = Turn(PAIR)
    assert "cannot change" in turn.refuses("set life 5")
    assert turn.then("set pair_divisor 1", "Ann: summon Kh 7d hearts").creatures[1].figures == "104/56"
