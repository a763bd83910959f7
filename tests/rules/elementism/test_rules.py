from functools import partial
from itertools import combinations_with_replacement

import pytest

from rules.core.names import Names
from rules.elementism.cards import ELEMENTS, Cards, Element
from rules.elementism.moves import read_move
from tests.rules.playing import Played, refusal

THREE = ("Ann", "Bob", "Cy")
ANN = "fire fire air air water"
BOB = "earth earth fire water water"
CALM = ("Ann: weakness ether", "Bob: weakness ether")


def cards(words):
    return Cards.of(Element[word.upper()] for word in words.split())


def dealt(play, *moves, deal=f"{ANN} {BOB}", then="", **table):
    return play("elementism", *moves, draws={"deck": f"{deal} {then}".split()}, **table)


played = partial(dealt, Played)
refused = partial(dealt, refusal)


def test_which_spells_can_be_cast():
    for size in range(8):
        for spell in combinations_with_replacement(ELEMENTS, size):
            counts = [spell.count(element) for element in set(spell)]
            expected = len(counts) >= 4 or sum(count >= 2 for count in counts) >= 2 or any(n >= 4 for n in counts)
            assert Cards.of(spell).can_be_cast == expected


def test_completions_waste_no_card_and_the_smallest_is_first():
    ways = cards("fire air").completions(cards("fire fire fire air"))
    assert ways == [cards("fire air"), cards("fire fire fire")]
    assert cards("fire fire air air").completions(cards("fire")) == []
    assert cards("fire").completions(cards("air air")) == []


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("SPELL  +Air +FIRE -water", "spell +fire +air -water"),
        ("+2 fire, -aether", "spell +fire +fire -ether"),
        ("spell earth and air", "spell +earth +air"),
        ("spell -fire fire+earth", "spell +earth -fire -fire"),
        ("Earth", "weakness earth"),
        ("give to bob, jr.", "give #2"),
        ("give to air", "give #3"),
        ("disrupt Bob, Jr.’s earth", "disrupt #2 earth"),
        ("disrupt to air air", "disrupt #3 air"),
        ("Discard them all!", "discard all"),
    ],
)
def test_moves_have_friendly_spellings(text, stored):
    assert str(read_move(text, Names(["air", "Bob, Jr.", "to air"]))) == stored


def test_each_seat_is_dealt_five_and_declares_in_turn():
    game = played()
    assert (game.view("Ann").hand, game.view("Bob").hand, game.waiting) == (cards(ANN), cards(BOB), ["Ann"])
    assert "waiting for Ann" in refused("Bob: weakness air")
    assert "First choose your weakness" in refused("Ann: draw")


def test_players_shed_in_seat_order_once_all_have_declared():
    moves = ["Ann: weakness water", "Bob: weakness fire", "Ann: discard", "Bob: discard"]
    assert [played(*moves[:made]).waiting for made in (1, 2, 3, 4)] == [["Bob"], ["Ann"], ["Bob"], ["Ann"]]
    assert "First shed your Water" in refused(*moves[:2], "Ann: draw")
    assert played(*moves).view("Ann").hand == cards("fire fire air air")


def test_a_gift_draws_a_card_which_may_have_to_be_shed_too():
    moves = ["Ann: weakness water", "Bob: weakness ether", "Ann: give Bob", "Ann: give Bob"]
    assert played(*moves[:3], then="water").view("Ann").to_shed == 1
    game = played(*moves, then="water earth")
    assert game.view("Ann").hand == cards("fire fire air air earth")
    assert game.view("Bob").hand == cards(f"{BOB} water water")
    assert game.view().players[2].known == cards("water water")


def test_discarding_all_is_the_same_as_discarding_each():
    opening = ["Ann: weakness fire", "Bob: weakness ether"]
    each, at_once = played(*opening, "Ann: discard", "Ann: discard"), played(*opening, "Ann: discard all")
    for view in (each.view("Ann"), at_once.view("Ann")):
        assert (view.hand, view.discards, view.round) == (cards("air air water"), cards("fire fire"), 1)


@pytest.mark.parametrize(("receiver", "reason"), [("Bob", "Bob is weak to Fire too"), ("Ann", "yourself")])
def test_a_gift_needs_another_player_with_another_weakness(receiver, reason):
    opening = ["Ann: weakness fire", "Bob: weakness fire", "Cy: weakness air"]
    assert f"{reason}. Give it to Cy" in refused(*opening, f"Ann: give {receiver}", players=THREE)


def test_cards_that_nobody_may_receive_are_discarded_without_asking():
    game = played("Ann: weakness fire", "Bob: weakness fire", "Ann: draw", then="fire")
    assert (game.view().discards, game.waiting) == (cards("fire " * 4), ["Bob"])


def test_they_are_discarded_too_when_the_last_who_might_resigns():
    opening = ["Ann: weakness fire", "Bob: weakness fire", "Cy: weakness air"]
    view = played(*opening, "Cy: resign", players=THREE).view()
    assert (view.discards, view.round, view.mover) == (cards("fire " * 3), 1, 1)


def test_fill_draws_what_is_lacking_all_at_once_and_then_sheds():
    moves = ["Ann: weakness ether", "Bob: weakness air", "Ann: spell +fire +fire +air", "Bob: draw", "Ann: fill"]
    game = played(*moves, then="earth ether ether earth")
    assert (game.view("Ann").hand, game.waiting) == (cards("air water ether ether earth"), ["Ann"])


def test_cards_go_to_the_spell_and_back():
    game = played(*CALM, "Ann: spell +fire +air", "Bob: draw", "Ann: spell -air +water", then="earth")
    assert (game.view("Ann").spell, game.view("Ann").hand) == (cards("fire water"), cards("fire air air"))
    assert game.scores == {"Ann": 2, "Bob": 0}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("fill", "only with fewer than five"),
        ("spell", "at least one card"),
        ("spell +0 fire", "at least one card"),
        ("spell +wood", "“wood” is not an element"),
        ("spell +fire ?", "cannot read “?”"),
        ("spell +fire -fire", "both into your spell and out of it"),
        ("spell +3 fire", "3 Fire cards from your hand, which holds 2 Fire, 1 Water and 2 Air"),
        ("spell -air", "from your spell, which holds nothing"),
        ("disrupt Ann fire", "your own spell"),
        ("disrupt Bob fire", "Bob’s spell has no Fire"),
        ("disrupt Zed fire", "Nobody here is called"),
        ("cast", "four different elements, two each of two, or four of one"),
        ("discard", "nothing to shed"),
        ("weakness air", "already chosen"),
        ("dance", "cannot read"),
    ],
)
def test_a_bad_turn_is_refused_with_its_reason(move, reason):
    assert reason in refused(*CALM, f"Ann: {move}")


def test_opposites():
    pairs = {str(element): str(element.opposite) for element in ELEMENTS}
    assert pairs == {"earth": "air", "air": "earth", "water": "ether", "ether": "water", "fire": "fire"}


def test_disrupting_discards_a_card_of_the_spell_and_its_opposite():
    opening = [*CALM, "Ann: spell +fire +fire +air +air +water"]
    view = played(*opening, "Bob: disrupt Ann air").view("Bob")
    assert view.players[1].spell == cards("fire fire air water")
    assert (view.hand, view.discards) == (cards("earth fire water water"), cards("earth air"))
    assert "It takes Ether to disrupt Water" in refused(*opening, "Bob: disrupt Ann water")
    assert "To be cast" in refused(*opening, "Bob: disrupt Ann air", "Ann: cast")


def test_casting_wins_and_extra_cards_are_fine():
    assert played(*CALM, "Ann: spell +2 fire +2 air +water", "Bob: draw", "Ann: cast", then="air").winners == ["Ann"]


def test_the_last_round_is_a_draw_once_its_last_player_has_shed():
    moves = ["Ann: weakness ether", "Bob: weakness air", "Ann: spell +2 fire +2 air", "Bob: draw"]
    assert played(*moves, then="air", rounds=1).winners is None
    assert played(*moves, "Bob: discard", then="air", rounds=1).winners == []
    assert played(*moves[:3], "end").winners == []


@pytest.mark.parametrize(
    ("deck", "reason"), [(35, "from 40"), (42, "multiple of 5"), (505, "500"), (45, "too small for 5 players")]
)
def test_a_deck_must_suit_the_table(deck, reason):
    assert reason in refusal("elementism", players="ABCDE", deck=deck)


def test_the_deck_cannot_change_by_vote():
    assert "cannot change" in refused("set deck 40")


def test_a_finite_deck_holds_equal_shares_and_is_made_again_from_the_discards():
    draws = ["Ann: draw", "Bob: draw"] * 15
    left = "earth " * 6 + "fire " * 5 + "water " * 5 + "air " * 6 + "ether " * 8
    view = played(*CALM, *draws, then=left, deck=40).view()
    assert (view.deck_size, view.discards) == (0, cards("ether " * 8))
    view = played(*CALM, *draws, "Ann: draw", then=left, deck=40).view()
    assert (view.deck_size, view.discards) == (7, cards("ether"))
    assert "not there to be drawn" in refused(deal="fire " * 9, deck=40)


def test_nothing_is_drawn_when_there_are_no_cards_and_a_resigners_stay_out():
    game = played("Ann: weakness ether", "Bob: weakness air", "Cy: weakness air", players=THREE, deck=40)
    while (view := game.game.view(game.game.mover)).deck_size or view.to_shed:
        game.match.play(view.mover, str(view.gifts()[0]) if view.to_shed else "draw", game.names)
    game.match.play(3, "resign", game.names)
    [drew] = game.match.play(game.game.mover, "draw", game.names).events
    assert "found no card left" in drew.tell(game.names)


def test_a_resigner_loses_their_cards_and_their_turn():
    opening = [f"{name}: weakness ether" for name in THREE]
    moves = [*opening, "Ann: spell +fire", "Bob: spell +fire", "Ann: resign"]
    game = played(*moves, players=THREE, then=BOB)
    assert (game.scores, game.waiting) == ({"Ann": 0, "Bob": 1, "Cy": 0}, ["Cy"])
    assert "Ann is out" in refused(*moves, "Cy: disrupt Ann fire", players=THREE, then=BOB)
    assert played("Ann: resign", players=THREE).waiting == ["Bob"]
    assert played(*moves[:-1], "Cy: resign", players=THREE, then=BOB, rounds=1).winners == []


def test_another_players_resignation_leaves_a_decision_alone():
    opening = ["Ann: weakness fire", "Bob: weakness air", "Cy: weakness air"]
    before, after = played(*opening, players=THREE), played(*opening, "Cy: resign", players=THREE)
    assert before.game.decision == after.game.decision


@pytest.mark.parametrize(
    ("moves", "default"),
    [
        ((), "weakness earth"),
        (("Ann: weakness fire", "Bob: weakness air"), "discard"),
        (CALM, "draw"),
        ((*CALM, "Ann: spell +2 fire +2 air", "Bob: spell +fire"), "cast"),
    ],
)
def test_default_moves(moves, default):
    assert played(*moves).match.time_out(1).entry.text == f"timeout {default}"


def test_a_hidden_card_changes_nothing_that_others_see():
    moves = [*CALM, "Ann: draw", "Bob: spell +fire", "Ann: spell +fire"]
    one = played(*moves, then="earth", deck=40)
    other = played(*moves, deal=f"fire water water water earth {BOB}", then="air", deck=40)
    assert (one.events, one.view(), one.view("Bob")) == (other.events, other.view(), other.view("Bob"))
    assert one.view("Ann") != other.view("Ann")


def test_a_short_deal_gives_the_first_player_three_cards_and_the_others_four():
    view = Played("elementism", players=THREE, seed="01", short_deal=True).view()
    assert [player.hand_size for player in view.players.values()] == [3, 4, 4]


def test_a_short_hand_still_fills_to_five():
    game = played(*CALM, "Ann: fill", deal=f"{ANN} {BOB}", short_deal=True)
    assert game.view("Ann").hand.size == 5
