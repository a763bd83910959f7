"""The rule sets here are samples, so that tuning a game changes none of these tests."""

import pytest

from rules.core.catalog import find_game
from tests.cogs.common.deeds import newest_record, propose_options, query, resign

SAMPLES = {"psywar": {"points": 50, "carryover": True}, "othello": {"size": 8}, "kodo": {"complexity": 2}}
FLAW = "Two players can only draw."


@pytest.fixture(autouse=True)
def sample_rulesets(monkeypatch):
    for key, options in SAMPLES.items():
        monkeypatch.setattr(find_game(key), "rulesets", {"balanced": options})
    flaw = staticmethod(lambda options, seats: FLAW if seats == 2 and not options.carryover else None)
    monkeypatch.setattr(find_game("psywar"), "known_flaw", flaw)


async def game_page(mod, title):
    return await mod.pick(await mod.slash("settings"), title, menu="Pick a game")


async def guide(member, title):
    return await member.pick(await member.slash("games"), title)


def openings(screen):
    return [label.removeprefix("Open a table: ") for label in screen.buttons if label.startswith("Open a table")]


@pytest.mark.parametrize(
    ("game", "given", "label", "is_rated"),
    [
        ("psywar", {}, "Original rules", True),
        ("psywar", {"ruleset": "balanced"}, "Balanced rules", True),
        ("psywar", SAMPLES["psywar"], "Balanced rules", True),
        ("psywar", {"points": 7}, "Original rules, with points 7", False),
        ("psywar", {"ruleset": "balanced", "gifts": True}, "Balanced rules, with gifts on", False),
        ("othello", {"ruleset": "balanced", "theme": "sheep"}, "Balanced rules", True),
        ("kodo", {"keywords": "tea, rain", "players": "named"}, "Original rules", True),
    ],
)
async def test_board_result_and_history_name_the_rules_and_only_named_ones_are_rated(
    club, ann, bob, game, given, label, is_rated
):
    assert ("unrated" not in (await ann.slash(f"{game} start", **given)).text) == is_rated
    await bob.press(club.board, "Join")
    await ann.press(club.board, "Start")
    note = f"-# {label}{'' if is_rated else ' · Unrated'}"
    assert note in club.board.text.splitlines()
    await resign(bob)
    assert note in club.result.text.splitlines()
    assert ("rating 1053" in club.result.text) == is_rated
    history = await ann.slash("history")
    assert f"-# {label}" in history.text.splitlines()
    assert note in (await ann.press(history, "Open")).text.splitlines()


async def test_the_lobby_warns_says_what_differs_and_switches_in_one_tap(club, ann, bob, cy):
    lobby = await ann.slash("psywar start")
    await bob.press(lobby, "Join")
    assert FLAW in lobby.text
    assert "**Carryover on** · Unspent points are kept" in lobby.text
    assert "creator or a moderator" in (await bob.press(lobby, "Switch to balanced")).text
    await club.restart()
    await ann.press(lobby, "Switch to balanced")
    assert "**Rules** · balanced\n**Options** · standard" in lobby.text
    assert FLAW not in lobby.text
    await ann.press(lobby, "Switch to original")
    assert "**Rules** · original\n**Options** · standard" in lobby.text
    await cy.press(lobby, "Join")
    assert FLAW not in lobby.text


async def test_switching_undoes_changed_rules_but_keeps_looks_and_secrecy(club, ann):
    lobby = await ann.slash("othello start", theme="sheep", extras=True)
    assert lobby.offers("Reset to original")
    await ann.press(lobby, "Switch to balanced")
    assert "**Rules** · balanced\n**Options** · theme sheep\n" in lobby.text

    posted = len(club.messages())
    hidden = await ann.slash("kodo start", hidden=True, keywords="tea, rain")
    switched = await ann.press(hidden, "Switch to balanced")
    assert "**Rules** · balanced\n**Options** · keywords tea, rain; hidden on" in switched.text
    assert len(club.messages()) == posted


async def test_a_game_with_no_rule_sets_offers_none(club, ann):
    assert "**Rules**" not in (await ann.slash("never start")).text
    assert (await guide(ann, "I Never")).offers("Open a table")


async def test_games_leads_with_balanced_and_offers_both(club, ann):
    page = await guide(ann, "Psychological War")
    assert openings(page) == ["balanced", "original"]
    assert "**Points** · 50" in (await ann.press(page, "Balanced")).text
    for name in openings(page):
        await ann.press(page, f"Open a table: {name}")
        assert f"**Rules** · {name}" in club.board.text
    await ann.pick(page, "Easy", menu="Play the computer")
    assert "Balanced rules" in club.board.text


async def test_a_rematch_keeps_its_rule_set_whatever_the_server_prefers(club, ann, bob, mod):
    await club.play("psywar", ann, bob, ruleset="balanced")
    await resign(bob)
    await mod.pick(await mod.slash("settings"), "Rules: original")
    await ann.press(club.result, "Rematch")
    await bob.press(club.board, "Join")
    assert "-# Balanced rules" in club.board.text.splitlines()
    assert openings(await ann.slash("psywar rules")) == ["original", "balanced"]


@pytest.mark.both_databases
async def test_a_servers_saved_options_lie_on_its_rule_set_unless_one_is_asked_for(club, ann, mod):
    await mod.pick(await mod.slash("settings"), "Rules: balanced")
    await club.restart()
    assert "**Rules** · balanced\n**Options** · standard" in (await ann.slash("psywar start")).text

    page = await game_page(mod, "Psychological War")
    await mod.submit(await mod.press(page, "Change defaults"), stalemate="9")
    assert "Balanced rules, with stalemate 9\n⚠️" in page.text
    assert "**Rules** · balanced\n**Options** · stalemate 9" in (await ann.slash("psywar start")).text
    assert "**Options** · standard" in (await ann.slash("psywar start", ruleset="balanced")).text
    offered = await guide(ann, "Psychological War")
    assert openings(offered) == ["this server's rules", "balanced", "original"]
    await ann.press(offered, "Open a table: this")
    assert "stalemate 9" in club.board.text

    page = await game_page(mod, "Number-Othello")
    await mod.submit(await mod.press(page, "Change defaults"), size="10", theme=["sheep"])
    assert "**Rules** · original\n**Options** · theme sheep" in (await ann.slash("othello start")).text
    asked = await ann.slash("othello start", ruleset="balanced")
    assert "**Rules** · balanced\n**Options** · theme sheep" in asked.text


async def test_no_rule_set_turns_on_what_the_server_forbids(club, ann, mod):
    page = await game_page(mod, "Kodo")
    while page.offers("Forbid"):
        await mod.press(page, "Forbid")
    lobby = await ann.slash("kodo start", players="named", ruleset="original")
    await ann.press(lobby, "Switch to balanced")
    assert "**Rules** · balanced\n**Options** · bystanders off" in lobby.text


async def test_unequal_sheets_are_not_rated(club, ann, bob):
    lobby = await ann.slash("exalted start")
    await bob.press(lobby, "Join")
    preset = lobby.options[1]
    await ann.pick(lobby, preset)
    await bob.pick(lobby, preset)
    assert "unrated" not in lobby.text
    await bob.pick(lobby, lobby.options[2])
    assert "do not start equal" in lobby.text
    await ann.press(lobby, "Start")
    await resign(bob)
    assert await query(club, "SELECT SUM(won), SUM(rated) FROM standings") == [(1, 0)]


@pytest.mark.both_databases
async def test_history_names_an_option_that_was_changed_by_vote(club, ann, bob):
    await club.play("psywar", ann, bob, ruleset="balanced")
    await propose_options(ann, stalemate="9")
    await bob.press(club.board, "Agree")
    await resign(bob)
    assert "Balanced rules, with stalemate 9 · Unrated" in club.result.text
    assert "Balanced rules, with stalemate 9" in (await ann.slash("history")).text
    assert (await newest_record(ann)).options["points"] == 50


async def test_a_table_that_began_rated_stays_rated_when_its_rule_set_is_retuned(club, ann, bob, monkeypatch):
    await club.play("psywar", ann, bob, ruleset="balanced")
    monkeypatch.setattr(find_game("psywar"), "rulesets", {"balanced": {"points": 60, "carryover": True}})
    await club.restart()
    await resign(bob)
    assert "Balanced rules, with points 50\n" in club.result.text
    assert "rating 1053" in club.result.text
