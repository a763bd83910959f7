from itertools import combinations, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from rules.core.refusals import Unreadable
from rules.poker.cards import DECK, Card, Suit, read_card
from rules.poker.hands import best_hand
from tests.rules.poker.staging import cards


def test_the_ranking_agrees_with_phevaluator_on_100_000_pairs_of_hands():
    """Each hand is compared with the next, so that every hand serves twice."""
    rng = Random("hands")
    hands = [rng.sample(range(52), 7) for _ in range(100_001)]
    ours = [best_hand([DECK[card] for card in hand]).strength for hand in hands]
    theirs = [-evaluate_cards(*hand) for hand in hands]  # It numbers cards in our deck's order, and 1 is its best.

    def verdicts(scores):
        return [(one > other) - (one < other) for one, other in pairwise(scores)]

    assert verdicts(ours) == verdicts(theirs)
    # Random pairs are seldom close, so also check that the two orders are the same throughout.
    both = sorted(set(zip(ours, theirs, strict=True)))
    assert set(verdicts([one for one, _ in both]) + verdicts([other for _, other in both])) == {-1}


def test_with_cards_from_both_decks_the_hand_is_the_best_of_every_five():
    rng = Random("twice")
    for _ in range(500):
        few = rng.sample(DECK[-24:], 9)
        seven = rng.sample(few, 2) + rng.sample(few, 5)
        assert best_hand(seven).strength == max(best_hand(five).strength for five in combinations(seven, 5))


@pytest.mark.parametrize(
    ("seven", "name", "values"),
    [
        ("Ks 5s 2s 6h 8d Jc Qs", "nothing (king high)", (13, 12, 11, 8, 6)),
        ("6h 3s 2s 6h 8d Jc Qs", "a pair of sixes", (6, 12, 11, 8)),
        ("8c 6c 2s 6h 8d 2c Qs", "two pair (eights and sixes)", (8, 6, 12)),
        ("8c 6c 4s 6h 8d 4c 2s", "two pair (eights and sixes)", (8, 6, 4)),
        ("8c 8d 2s 6h 8d Jc Qs", "three eights", (8, 12, 11)),
        ("As 5s 2s 3h 4d 9c Jd", "a straight to the five", (5,)),
        ("Qs Kd As 2h 3d 9c 7d", "nothing (ace high)", (14, 13, 12, 9, 7)),
        ("Ah Kh Ah Kh 3h 9c 7d", "a flush in hearts", (14, 14, 13, 13, 3)),
        ("5h 6h 6h 7h 8h 9c 2d", "a flush in hearts", (8, 7, 6, 6, 5)),
        ("Ah Kh Ah Kh 3h Kc 7d", "a full house (kings over aces)", (13, 14)),
        ("6s 6c 6h Jd Jc Js 2d", "a full house (jacks over sixes)", (11, 6)),
        ("6h 6s 6h 6d 6c 2s 3d", "four sixes", (6, 6)),
        ("6h 6s 6h 6d 6c 2s Qd", "four sixes", (6, 12)),
        ("6h 6s 6h 6d 6c 6s 2d", "four sixes", (6, 6)),
        ("As 2s 2s 3s 4s 5s 6d", "a straight flush to the five", (5,)),
        ("As Ks Qs Js Ts 9s As", "a royal flush", (14,)),
    ],
)
def test_a_hand_has_a_name_and_values_to_compare(seven, name, values):
    hand = best_hand(cards(seven))
    assert (str(hand), hand.values) == (name, values)


@pytest.mark.parametrize(
    "text", ["Kh", "KH", "k♥", "K♥\ufe0f", "k ♡", "king of hearts", " The King  of Hearts ", "K hearts"]
)
def test_a_card_has_many_spellings(text):
    assert read_card(text) == Card(13, Suit.HEARTS)


def test_every_card_reads_back_however_it_is_shown():
    assert all(read_card(text) == card for card in DECK for text in (str(card), card.label, card.name))
    assert read_card("10d") == read_card("Td")


@pytest.mark.parametrize("text", ["", "K", "1h", "11h", "Kx", "hearts", "Kh Kh"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(Unreadable, match="is not a card"):
        read_card(text)
