import pytest

from rules.poker.cards import Suit
from tests.rules.poker.staging import ANN, BOB, Turn, creature


def combat(*army, **table):
    """Both have nothing, so combat begins with 94 life each."""
    return Turn("3s 5s", army=army, **table)


def test_only_those_with_a_creature_able_to_attack_are_asked():
    assert combat(creature(1, ANN, 5, 5), creature(2, BOB, 5, 5, new=True)).waiting == ["Ann"]
    assert combat(creature(1, ANN, 5, 5, tapped=1)).view().turn == 2


def test_the_defaults_neither_attack_nor_block():
    turn = combat(creature(1, ANN, 5, 5), creature(2, BOB, 5, 5))
    assert str(turn.game.default_move(BOB)) == "attack none"
    assert str(turn.then("Ann: attack 1", "Bob: attack none").game.default_move(BOB)) == "block none"


def test_both_attack_at_once_and_attackers_cannot_block():
    turn = combat(creature(1, ANN, 94, 5), creature(2, BOB, 100, 5)).then("Ann: attack 1")
    assert turn.view("Bob").field.creatures[1].tapped == 0
    assert (turn.then("Bob: attack 2").life, turn.winners) == ((-6, 0), [])


def test_an_attacker_is_tapped_for_all_of_the_next_turn():
    turn = combat(creature(1, ANN, 5, 999), life=1000).then("Ann: attack 1")
    assert (turn.view().turn, bool(turn.creatures[1].tapped)) == (2, True)
    assert turn.idle().creatures[1] in turn.view().field.ready(ANN)


@pytest.mark.parametrize(
    ("attacker", "blocker", "alive", "life"),
    [
        (creature(1, ANN, 30, 10), creature(2, BOB, 9, 31), [1, 2], 94),
        (creature(1, ANN, 30, 10), creature(2, BOB, 10, 30), [], 94),
        (creature(1, ANN, 30, 10), creature(2, BOB, 1, 1, new=True), [1], 94),
        (creature(1, ANN, 30, 10, damage=9), creature(2, BOB, 1, 99, flying=True), [2], 94),
        (creature(1, ANN, 30, 10, trample=True), creature(2, BOB, 10, 12), [], 76),
        (creature(1, ANN, 30, 10, trample=True), creature(2, BOB, 1, 12, damage=5), [1], 71),
        (creature(1, ANN, 30, 10, trample=True), creature(2, BOB, 1, 40), [1, 2], 94),
        (creature(1, ANN, 30, 10, flying=True), creature(2, BOB, 1, 1, flying=True), [1], 94),
    ],
)
def test_a_blocked_pair_deal_their_strength_to_each_other(attacker, blocker, alive, life):
    turn = combat(attacker, blocker).then("Ann: attack 1")
    if not blocker.new:
        turn.then("Bob: attack none")
    turn.then("Bob: block 1 with 2")
    assert (list(turn.creatures), turn.life) == (alive, (94, life))


def test_nobody_is_asked_to_block_what_they_cannot():
    turn = combat(creature(1, ANN, 30, 10, flying=True), creature(2, BOB, 5, 5, new=True)).then("Ann: attack 1")
    assert (turn.view().turn, turn.life) == (2, (94, 64))


def test_protection_covers_the_player_from_hits_and_trample_but_not_their_creatures():
    army = creature(1, ANN, 30, 9, trample=True), creature(2, ANN, 20, 9), creature(3, ANN, 4, 9, Suit.SPADES)
    turn = combat(*army, creature(4, BOB, 1, 1, new=True), shields=[(BOB, Suit.CLUBS)])
    turn.then("Ann: attack all", "Bob: block 1 with 4")
    assert (list(turn.creatures), turn.life) == ([1, 2, 3], (94, 90))
    assert turn.told.count("Protection from clubs stopped it") == 2


ARMY = (
    creature(1, ANN, 5, 5),
    creature(2, ANN, 5, 5, flying=True),
    creature(3, ANN, 5, 5),
    creature(4, ANN, 5, 5, tapped=1),
    creature(5, BOB, 5, 5),
    creature(6, BOB, 5, 5),
    creature(7, BOB, 5, 5),
)


@pytest.mark.parametrize("text", ["attack 1 3", "attack 3,1", "Attack with 1 and 3."])
def test_attackers_can_be_listed_freely(text):
    assert str(combat(*ARMY).then(f"Ann: {text}").view("Ann").sealed) == "attack 1 3"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("attack 4", "Creature 4 is tapped, because it attacked last turn. You can attack with 1, 2 and 3."),
        ("attack 1 5", "Creature 5 is not yours."),
        ("attack 9", "There is no creature 9."),
        ("attack 1 1", "Creature 1 can attack only once."),
        ("attack", "Name your attackers by number"),
        ("attack Bob", "Name your attackers by number"),
        ("block none", "Try “attack 1” or “attack none”."),
    ],
)
def test_a_bad_attack_is_refused(text, reason):
    assert reason in combat(*ARMY).refuses(f"Ann: {text}")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("block 2 with 5", "Creature 2 flies, and 5 does not. None of your creatures can block 2."),
        ("block 1 with 7", "Creature 7 is tapped, so it cannot block. You can block 1 with 5 or 6."),
        ("block 1 with 4", "Creature 4 is not yours."),
        ("block 5 with 1", "Creature 5 is not attacking you. Name the attacker first: 1, 2 or 3."),
        ("block 7 with 5", "Creature 7 is not attacking you."),
        ("block 1 with 5, 1 with 6", "Only one creature can block creature 1."),
        ("block 1 with 5, 3 with 5", "Creature 5 can block only one attacker."),
        ("block 1", "Name each attacker and then its blocker"),
    ],
)
def test_a_bad_block_is_refused(text, reason):
    assert reason in combat(*ARMY).then("Ann: attack 1 2 3", "Bob: attack 7").refuses(f"Bob: {text}")


def test_both_block_together():
    turn = combat(*ARMY).then("Ann: attack 1 3", "Bob: attack 7", "Bob: block 3 with 5 and 1 with 6")
    assert (turn.waiting, len(turn.creatures)) == (["Ann"], 7)
    assert (list(turn.then("Ann: block 7 with 2").creatures), turn.life) == ([4], (94, 94))
