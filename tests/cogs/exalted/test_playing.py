import json
import re
from random import Random

import pytest
from discord import ButtonStyle

from rules.core.chance import Chance
from rules.exalted.charms import Charm
from tests.message import BUTTON, MENU

FRAME = ("Board", "Undo", "Hint", "Rules", "More", "Change my move", "Back")


async def act(member, button, charm=None, amount=None):
    if charm:
        await member.pick(member.hand, charm.title)
    if amount:
        await member.pick(member.hand, f"X = {amount} ")
    return await member.press(member.hand, button)


async def more(member):
    return (await member.press(member.hand, "More")).text


async def into_the_midgame(club, ann, bob, **options):
    """With sevens, each then has 3 points, 3 fights and 5 bonus dice, and Ann is to move."""
    await club.play("exalted", ann, bob, **options)
    await act(ann, "3 ·")
    await act(bob, "3 ·")


async def tap_at_random(member, rng):
    hand = member.hand
    if hand.options and rng.random() < 0.4:
        await member.pick(hand, rng.choice([label for label in hand.options if "Another" not in label]))
    else:
        await member.press(hand, rng.choice([label for label in hand.buttons if label not in FRAME]))


@pytest.mark.parametrize("charms", [True, False])
async def test_two_finish_a_game_by_controls_alone(club, ann, bob, seated_as_they_join, charms):
    club.random.table_seed = "5eed"
    rng = Random(1)
    await club.play("exalted", ann, bob, charms=charms)
    while not club.result:
        await tap_at_random(club.awaited(ann, bob)[0], rng)
    for screen in (club.result, ann.hand):
        assert re.match(r"\W*(\w+ wins?!)(.|\n)*The highest score wins: \d+ against -?\d+\.", screen.text)
    assert "The Endgame was played." in ann.hand.text


async def test_a_newcomer_bids_in_one_press_and_finishes_against_the_computer(club, ann):
    await ann.slash("exalted start", computer="hard")
    await ann.press(ann.hand, "4 ·")
    assert "You bid 4." in await more(ann)
    while not club.result:
        await ann.press(ann.hand, next(label for label in ann.hand.buttons if label not in FRAME))
    assert "Hard bot" in club.result.text


async def test_single_uses_are_shown_and_leave_the_menu(club, ann, bob, sevens):
    await into_the_midgame(club, ann, bob, single_use=True, tiebreak=True)
    assert "each Charm only once" in await more(ann)
    await act(ann, "Attack")
    await act(ann, "Spend 0", Charm.HAND)
    await act(bob, "Spend 0")
    assert "Used up: Hand of God" in await more(bob)
    await act(bob, "Attack")
    assert [any("Hand of God" in label for label in each.hand.options) for each in (ann, bob)] == [False, True]
    for member, button in (ann, "Spend 0"), (bob, "Spend 0"), (ann, "Defend"), (bob, "Defend"):
        await act(member, button)
    assert "the winner of the Endgame wins" in ann.hand.text


async def test_every_charm_is_used_by_controls(club, ann, bob, sevens, start_rich):
    told = []

    async def step(*action):
        await act(*action)
        told.append(action[0].hand.text.split("🔒")[0] + club.text)

    await start_rich()
    await step(ann, "3 ·", Charm.EYE)
    await step(bob, "10 ·", Charm.EAGER)
    await step(bob, "+2 ·")
    await step(ann, "Attack")
    await step(ann, "Spend 0", Charm.JOSEKI, 3)
    await step(bob, "Fight", Charm.TWIN)
    await step(bob, "Attack")
    await step(bob, "Fight", Charm.TESUJI)
    await step(ann, "Spend 0", Charm.SIDE)
    await step(bob, "Use it", Charm.INCITE, 2)
    await step(bob, "Use it", Charm.SPEED)
    await step(ann, "Use it", Charm.SLAM)
    await step(bob, "Use it", Charm.WEIGHT)
    await step(bob, "Yield")
    await step(ann, "Attack")
    await step(ann, "Spend 0", Charm.HAND)
    await step(bob, "Fight")
    await step(bob, "Defend")
    assert "Attack" not in ann.hand.buttons
    await step(ann, "Defend")
    await step(ann, "Finish", Charm.NEEDLE, 8)
    await step(bob, "Finish", Charm.WAGER, 2)

    await club.play("exalted", ann, bob)
    await act(ann, "3 ·", Charm.FOUNDATION, 2)
    await act(bob, "3 ·")
    told.append(club.board.text)
    await act(ann, "Defend")
    await act(bob, "Defend")
    await act(ann, "Finish")
    await step(bob, "Finish", Charm.PATH)
    assert "Ann wins!" in club.result.text
    story = "\n".join(told)
    assert [charm for charm in Charm if f"used {charm.title}" not in story and f"with {charm.title}" not in story] == []


async def test_bids_show_their_exact_odds(club, ann, bob):
    await ann.slash("exalted start")
    await bob.press(club.board, "Join")
    await ann.pick(club.board, "Hikaru")
    await ann.press(club.board, "Start")
    assert {"1 · 97%", "4 · 47%", "10 · <1%"} < set(ann.hand.buttons)
    assert ann.hand.options == []


async def test_the_board_shows_the_state_and_each_roll(club, ann, bob, sevens):
    await into_the_midgame(club, ann, bob)
    await ann.pick(ann.hand, "Taunt")
    assert "Odds: works 41%, backfires 41%." in ann.hand.text
    await act(ann, "Taunt")
    await act(ann, "Attack")
    await ann.pick(ann.hand, Charm.JOSEKI.title)
    await ann.pick(ann.hand, "Spend 2")
    await act(bob, "Spend 0")
    board = club.board
    assert "Opening › **Midgame** › Endgame" in board.text
    assert "⚫ **Ann** · **3 points**\n2 fights · 6 bonus dice\n-# Pool 8 · 11 motes · 6 Willpower" in board.text
    assert "Ann gains 1 point and 3 bonus dice. Bob loses 1 point." in board.text
    assert "> *" in board.text
    assert board.alt_texts == [f"Black rolled {'7 ' * 11}(11 successes). White rolled {'7 ' * 8}(8 successes)."]
    assert (await board.file()).startswith(b"\x89PNG")
    assert bob.hand.alt_texts == board.alt_texts


async def test_a_roll_that_another_follows_at_once_is_shown_until_my_next_move(club, ann, bob, sevens):
    await club.play("exalted", ann, bob)
    await act(ann, "3 ·", Charm.EAGER)
    await act(bob, "3 ·")
    for screen in (club.board, await ann.press(ann.hand, "More"), await bob.press(bob.hand, "More")):
        assert "⚪ **7 7 7 7 7 7 7 7** → 8 successes" in screen.text
        assert (screen.text.count("> *"), len(screen.alt_texts)) == (2, 1)
    await act(ann, "Defend")
    assert "→" not in await more(ann)
    assert "→" in await more(bob)


async def test_only_usable_charms_are_offered_with_cost_and_effect(club, ann, bob, sevens):
    await into_the_midgame(club, ann, bob)
    await act(bob, "Use it", Charm.SPEED, 10)
    await act(ann, "Attack")
    offered = {
        option["label"]: option.get("description") for menu in bob.hand.parts(MENU) for option in menu["options"]
    }
    assert {label: text for label, text in offered.items() if "mote" in label} == {
        "Twin Eye Technique · from 1 mote": f"{Charm.TWIN.text} Your pool is your usual dice: 8.",
        "Fight Inciting Move · from 1 mote": Charm.INCITE.text,
    }


async def test_a_fight_shows_its_odds_and_says_when_the_opponent_may_change_them(club, ann, bob, sevens):
    await club.play("exalted", ann, bob, charms=False)
    await act(ann, "7 ·")
    await act(bob, "8 ·")
    assert "take a point (43%) or drop one (43%)" in ann.hand.text
    await act(ann, "Attack")
    assert ann.hand.buttons[:2] == ["Spend 0: 43%", "Spend 1: 50%"]
    assert "You roll 8 dice against 8. The odds are of winning." in ann.hand.text
    await act(ann, "Spend 0")
    await act(bob, "Defend")
    await act(ann, "Attack")
    assert ann.hand.buttons[0] == "Spend 0: 43%"
    assert "if Bob adds nothing" in ann.hand.text


async def test_each_term_is_explained_where_it_appears(club, ann, bob, sevens):
    await club.play("exalted", ann, bob)
    assert all(told in ann.hand.text for told in ("a 10 is two", "over your bid is a bonus die", "pay for Charms"))
    await act(ann, "3 ·")
    await act(bob, "3 ·")
    assert all(told in ann.hand.text for told in ("uses a fight", "adds to one roll", "initiative:** it is your turn"))
    assert "Your pool is how many dice you roll." in await more(ann)


async def test_a_sheets_terms_are_explained_with_the_choice_that_names_them(club, ann, bob, sevens):
    await club.play("exalted", ann, bob)
    descriptions = [option["description"] for option in ann.hand.parts(MENU)[0]["options"]]
    assert any("A bare pool is" in each for each in descriptions)
    await ann.pick(ann.hand, Charm.FOUNDATION.title)
    assert "Essence is your magic power: 2." in ann.hand.text
    await act(ann, "10 ·")
    await act(bob, "3 ·")
    assert "Go is your skill at the game: 4." in ann.hand.text
    await act(ann, "Buy none")
    await ann.pick(ann.hand, "Taunt")
    assert "social skills. They give you 5 dice against 5." in ann.hand.text
    assert all(told in club.board.text for told in ("Your pool is", "uses a fight", "pay for Charms"))


async def test_many_successes_to_buy_are_in_a_menu(club, ann, bob, monkeypatch):
    monkeypatch.setattr(Chance, "draw", lambda *_: 2)
    editor = await ann.slash("exalted sheet")
    await ann.submit(await ann.press(editor, "Skills"), go=["5"])
    await ann.submit(await ann.press(editor, "Power"), motes="100")
    await club.play("exalted", ann, bob)
    await act(ann, "10 ·")
    await act(bob, "3 ·")
    await ann.pick(ann.hand, "Buy 5: 15 motes")
    await act(bob, "Buy none")
    assert "85 motes" in club.board.text


async def test_free_moves_are_at_hand_until_my_dice_are_chosen(club, ann, bob, sevens):
    await into_the_midgame(club, ann, bob)
    assert "Morale Breaking Slam · 5 motes · works 5%" in bob.hand.options
    dms = len(ann.dms)
    await act(bob, "Use it", Charm.INCITE)
    assert (len(ann.dms), club.awaited(ann, bob)) == (dms, [ann])
    await act(ann, "Attack")
    await act(ann, "Spend 5")
    assert not ann.hand.options
    await ann.press(ann.hand, "Change my move")
    assert not any(label.startswith("Taunt") for label in ann.hand.options)
    assert any(label.startswith("Taunt") for label in bob.hand.options)


async def test_a_sealed_bid_reaches_nobody_else_and_survives_a_restart(club, ann, bob, sevens):
    await club.play("exalted", ann, bob)
    await ann.pick(ann.hand, Charm.FOUNDATION.title)
    before = json.dumps(bob.hand.components)
    await club.restart()
    await act(ann, "7 ·")
    assert "You chose **bid 7 with Solid Foundation 1**" in ann.hand.text
    assert json.dumps(bob.hand.components) == before
    assert "Foundation" not in club.text
    assert "bid 7" not in club.text


async def test_a_number_too_large_for_a_menu_is_typed_in_a_form(club, ann, bob, sevens, start_rich):
    await start_rich()
    await act(ann, "3 ·")
    await act(bob, "3 ·")
    await ann.pick(ann.hand, Charm.SPEED.title)
    refused = await ann.submit(await ann.pick(ann.hand, "Another number"), number="101")
    assert "X goes from 1 to 100" in refused.text
    await ann.submit(await ann.pick(ann.hand, "Another number"), number="60")
    await ann.press(ann.hand, "Use it: 60 motes")
    assert "takes 60 dice from each" in club.board.text


async def test_the_largest_sheets_fit_on_the_screens(club, sevens):
    first, second = club.member("_*" * 16), club.member("~|" * 16)
    await first.slash("exalted start")
    await second.press(club.board, "Join")
    editor = await first.slash("exalted sheet")
    await first.submit(await first.press(editor, "Skills"), go=["10"], intelligence=["10"])
    await first.submit(await first.press(editor, "Specialties"), opening=["3"], handicap=["9"])
    await first.pick(club.board, "My saved sheet")
    await first.press(club.board, "Start")
    await act(first, "1 ·", Charm.EAGER)
    await act(second, "1 ·", Charm.EAGER)
    await act(second, "Attack")
    await first.pick(first.hand, Charm.TWIN.title)
    form = await first.pick(first.hand, "Another number")
    assert "You have 55 bonus dice" in (await first.submit(form, number="56")).text
    await first.submit(await first.pick(first.hand, "Another number"), number="40")
    await act(second, "Spend 7")
    assert "answered with 40 bonus dice and Twin Eye Technique 1." in club.board.text


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("bid 4 with hand", "Hand of God is used in any fight."),
        ("bid 4 with foundation 3", "goes up to 2 for you: that is your Essence"),
    ],
)
async def test_a_typed_charm_that_does_not_fit_is_refused_with_its_limit(club, ann, bob, typed, reason):
    await club.play("exalted", ann, bob)
    assert reason in (await ann.dm(typed)).text
    assert "bid 4 with Eye of Heaven" in (await ann.dm("bid 4 with eye")).text


async def test_play_stays_within_three_requests_a_move(club, ann, bob, sevens):
    await into_the_midgame(club, ann, bob)
    before = len(club.rate_limited_requests())
    moves = [(ann, "Attack"), (ann, "Spend 0"), (bob, "Spend 0"), (bob, "Attack"), (ann, "Spend 5"), (bob, "Spend 5")]
    for member, label in moves:
        await act(member, label)
    assert len(club.rate_limited_requests()) - before <= 3 * len(moves)


async def test_the_rules_and_the_charms_are_shown_whole(club, ann):
    assert "Most points wins" in (await ann.slash("exalted rules")).text
    listing = (await ann.slash("exalted charms")).text
    assert all(charm.text in listing and f"`{charm.typed}`" in listing for charm in Charm)
    assert all(len(charm.text) <= 100 for charm in Charm)


async def test_changing_my_move_shows_the_one_that_stands_and_has_a_way_back(club, ann, bob):
    await club.play("exalted", ann, bob)
    await act(ann, "3 ·")
    await act(ann, "Change my move")
    await ann.pick(ann.hand, Charm.EYE.title)
    assert "You chose **bid 3**. It stands until you choose another move." in ann.hand.text
    await act(ann, "Back")
    assert ann.hand.offers("Change my move")


async def test_with_hand_of_god_the_highlighted_button_keeps_the_bonus_dice(club, ann, bob, sevens):
    def highlighted():
        return [part["label"] for part in ann.hand.parts(BUTTON) if part["style"] == ButtonStyle.primary.value]

    await into_the_midgame(club, ann, bob)
    await act(ann, "Attack")
    assert highlighted() == ["Spend 5: 74%"]
    await ann.pick(ann.hand, Charm.HAND.title)
    assert highlighted() == ["Spend 0: 100%"]
    assert "Any bonus dice that you spend are lost" in ann.hand.text
