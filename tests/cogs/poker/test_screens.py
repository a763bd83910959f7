"""Positions that a hosted game would seldom reach, laid out as Discord would get them."""

from dataclasses import replace
from random import Random

import pytest

from bot.discord_api.rendering import render
from bot.languages import find_language, language_codes
from bot.ui.scene import Press, Scene
from bot.ui.screen import MOST_IN_A_MENU, MOST_TEXT, Beside, Menu, Row, Screen
from bot.ui.text import ShownNames
from cogs.poker.screens import PokerScreens
from cogs.poker.wording import full_account, legend, text_table
from rules.core.computer import random_choice
from rules.core.i18n import using_language
from rules.core.names import Names
from rules.poker.cards import Suit
from tests.rules.playing import Played
from tests.rules.poker.staging import ANN, BETS, BOB, Turn, creature
from tests.rules.poker.tables import TABLES
from tests.wire.fake_discord.world import parts_of

LONG_NAMES = ShownNames(Names(["_" * 32, "*" * 32]))
FRAME_COMPONENTS, FRAME_TEXT = 8, 300


def scene_of(turn, seat, names=None):
    game = turn.game
    return Scene(
        table_id=1,
        decision=game.decision,
        view=game.view(seat),
        names=names or ShownNames(turn.names, seat),
        seat=seat,
        waiting=game.waiting(),
        out=frozenset(),
        is_over=bool(game.outcome),
        draft="",
        asked_at=0,
        deadline=0,
        happenings=[step.events for step in turn.match.steps if step.events],
    )


def private(turn, seat, names=None):
    return PokerScreens().private(scene_of(turn, seat, names))


def results(parts):
    offered = {part.button.label: part.text for part in parts if isinstance(part, Beside)}
    return offered | {each.label: each.description for part in parts if isinstance(part, Menu) for each in part.choices}


def test_a_fireball_shows_its_result_on_every_target():
    army = [creature(1, BOB, 9, 20), creature(2, BOB, 9, 21, flying=True), creature(3, ANN, 5, 5)]
    assert results(private(Turn("9h Th", army=army, shields=[(BOB, Suit.HEARTS)]), ANN)) == {
        "Fireball": "Deal nothing: Bob is protected from hearts",
        "Hit 1": "Kill creature 1 (9/20 ♣)",
        "Hit 2": "Deal 20 to creature 2 (9/21 ♣ flying), which survives",
        "Hit your 3": "Kill your own creature 3 (5/5 ♣)",
        "Hit yourself": "Deal 20 to yourself",
    }


def test_destroying_and_stealing_name_their_creatures():
    army = [creature(1, BOB, 9, 9), creature(2, BOB, 9, 9, Suit.HEARTS)]
    flush = results(private(Turn("3c 5c", blue="2c 6c 8c Jh Qs", army=army), ANN))
    assert flush["Destroy hearts"] == "Destroy creature 2"
    straight_flush = results(private(Turn("Js Qs", "3h 5h", "8s 9s Ts 2h 4h", army=army), ANN))
    assert straight_flush["Steal"] == "Take creatures 1 and 2 for yourself"


def test_a_block_shows_who_dies_and_what_gets_through():
    army = [creature(1, BOB, 30, 9, trample=True), creature(2, ANN, 9, 14, new=True), creature(3, ANN, 1, 31, new=True)]
    assert results(private(Turn("3s 5s", army=army).then("Bob: attack 1"), ANN)) == {
        "Let 1 (30/9) through": "You take 30.",
        "Block 1 (30/9) with 2 (9/14)": "Both die. You take 16.",
        "Block 1 (30/9) with 3 (1/31)": "Both survive. You take nothing.",
    }


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("attackers", [1, 10, 18])
async def test_any_split_of_twenty_creatures_fits_even_without_pictures(attackers, code):
    army = [
        creature(n, BOB if n <= attackers else ANN, 196, 100, new=n > attackers, flying=True, trample=True)
        for n in range(1, 21)
    ]
    turn = Turn("9h Th", army=army, life=1000)
    with using_language(find_language(code)):
        screens = [private(turn, ANN, LONG_NAMES)]
        screens.append(private(turn.then("Ann: fireball Bob"), BOB, LONG_NAMES))
        screens.append(private(turn.then("Bob: attack all"), ANN, LONG_NAMES))
        changing = scene_of(turn, ANN, LONG_NAMES)
        changing = replace(changing, view=replace(changing.view, sealed=changing.view.choices()[-1]), draft="{}")
        screens.append(PokerScreens().private(changing))
        account = turn.then(f"Ann: {turn.view('Ann').choices()[-1]}").view().account
        screens += [private(turn, ANN, LONG_NAMES), [full_account(account, LONG_NAMES)]]
    for parts in screens:
        view, _ = await render(Screen(parts), can_attach=False)
        components = list(parts_of(view.to_components()))
        assert len(components) <= 40 - FRAME_COMPONENTS
        assert sum(len(component.get("content", "")) for component in components) <= MOST_TEXT - FRAME_TEXT
        assert all(len(part.choices) <= MOST_IN_A_MENU for part in parts if isinstance(part, Menu))


@pytest.mark.parametrize("options", [options for _, options in TABLES])
def test_through_random_games_whoever_must_move_has_controls_and_the_board_has_news(options):
    for seed in map("{:02x}".format, range(8)):
        opening = () if options.get("shared_mana") else ("Ann: keep", "Bob: mulligan")
        table, rng = Played("poker", *opening, seed=seed, **options), Random(seed)
        while waiting := table.game.waiting():
            assert PokerScreens().news(scene_of(table, None))
            for seat in ANN, BOB:
                has_controls = any(isinstance(part, Beside | Row) for part in private(table, seat))
                assert has_controls == (seat in table.game.asked)
            seat = rng.choice(waiting)
            table.match.play(seat, str(random_choice(table.game.view(seat), rng)), table.names)
        assert "Life: You" in private(table, ANN)[0]


def test_the_text_table_shows_what_the_picture_does():
    army = [creature(1, BOB, 26, 14, Suit.HEARTS, trample=True, tapped=1)]
    assert text_table(Turn("8c 5s", bets=BETS[:3], army=army, shields=[(ANN, Suit.SPADES)]).view()).splitlines() == [
        "Blue cards: **2♠ 6♥ 8♦ J♣**",
        "🟠 mana K♥ 7♦ 2♣ · bet K♥ · protected from spades",
        "🟪 mana 9♠ 4♣ 3♦ · bet 4♣",
        "- 1 (26/14 ♥ trample) tapped",
    ]


def test_summons_that_make_the_same_creature_are_offered_once():
    bets = ("Ann: bet Kh", "Bob: bet 4c", "Ann: bet Kd", "Bob: bet 3d")
    turn = Turn("8c 5s", bets=bets, mana={ANN: "Kh Kd 2c", BOB: "9s 4c 3d"})
    labels = [part.button.label for part in private(turn, ANN) if isinstance(part, Beside)]
    assert sorted(labels) == ["26/26 ♥", "26/26 ♦"]
    assert len(PokerScreens().suggestions(scene_of(turn, ANN))) == 2


def test_the_lesson_has_the_royal_flush():
    assert "10 to A of a suit: deal 100" in PokerScreens.guide.lesson


def test_picks_that_differ_from_the_confirmed_move_are_shown_beside_it():
    def after_pressing(action, argument, *values):
        scene = replace(scene_of(turn, ANN), draft=draft)
        return PokerScreens().pressed(scene, Press(action, argument, values)).text

    def confirmed():
        parts = PokerScreens().private(replace(scene_of(turn, ANN), draft=draft))
        return results(parts).get("Back", "")

    army = [creature(number, ANN if number <= 3 else BOB, 9, 9) for number in range(1, 7)]
    turn, draft = Turn("3s 5s", army=army).then("Ann: attack 1"), ""
    assert not confirmed()
    draft = after_pressing("attackers", "")
    assert "You confirmed an attack with creature 1." in confirmed()
    draft = after_pressing("back", "")
    assert not confirmed()

    turn.then("Bob: attack 4", "Ann: block 4 with 2")
    draft = after_pressing("blocker", "4", "0")
    assert "You confirmed that 2 blocks 4." in confirmed()


def test_the_legend_names_only_the_symbols_in_the_picture():
    assert legend(Turn("8c 5s", bets=()).view()) == "💧 mana"
    army = [creature(1, BOB, 9, 9, flying=True, tapped=1), creature(2, ANN, 9, 9, trample=True)]
    view = Turn("3s 5s", army=army, shields=[(BOB, Suit.HEARTS)]).view()
    assert legend(view) == "💧 mana · 🟨 bet · 🛡️ protection · 🌙 tapped · ☁️ flying · 🐾 trample"


@pytest.mark.parametrize(
    ("seat", "told"),
    [
        (None, "Ann's creature 1 hit Bob for 9."),
        (ANN, "Your creature 1 hit Bob for 9."),
        (BOB, "creature 1 hit you for 9."),
    ],
)
def test_an_account_says_you_to_either_player(seat, told):
    turn = Turn("3s 5s", army=[creature(1, ANN, 9, 9)]).then("Ann: attack 1")
    assert told in full_account(turn.view().account, ShownNames(turn.names, seat))


@pytest.mark.parametrize(
    ("code", "move", "read"),
    [
        ("en", "fireball #1", "fireball yourself"),
        ("en", "fireball #2", "fireball Bob"),
        ("en", "fireball 3", "fireball creature 3"),
        ("en", "block none", "no blocks"),
        ("es", "attack 1 3", "atacar con 1 y 3"),
        ("es", "destroy clubs", "destruir tréboles"),
        ("es", "summon Kh 7d hearts", "invocar con K♥ como fuerza y 7♦ como defensa, de corazones"),
        ("ja", "block 1 with 2", "1番を2番でブロック"),
        ("ja", "keep", "キープ"),
    ],
)
def test_a_receipt_reads_a_move_back_in_the_players_language(code, move, read):
    scene = scene_of(Turn("8c 5s"), ANN)
    with using_language(find_language(code)):
        assert PokerScreens().describe(scene, move) == read
