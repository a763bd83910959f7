import asyncio
import csv
import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.reports.computers import measured
from bot.reports.groups import groups_of
from bot.simulation.estimates import proportion
from data.played import Played
from rules.core.catalog import find_game
from tests.cogs.common.deeds import beat, every_row, propose_options, resign

pytestmark = pytest.mark.usefixtures("seated_as_they_join")

ASK = "How was it?"
NASTY = "=1+1 **@everyone** <@1>\n# [a](https://b.example) \x1b[2J"


async def say(member, screen, answer, comment=None):
    panel = await member.press(await member.press(screen, ASK), answer)
    return await member.submit(await member.press(panel, "Your comment"), comment=comment) if comment else panel


async def draw(club, *members):
    await club.play("psywar", *members)
    for _ in range(5):
        for member in members:
            await member.slash("psywar move", move="100 defence")


async def report(member):
    return await member.slash("playtest report", game="psywar")


async def operator(club, *arguments):
    ran = await asyncio.to_thread(
        CliRunner().invoke, app, ["playtest", *arguments], env={"HUZZAH_DATABASE": club.database}
    )
    return ran.exit_code, ran.output


async def save_variant(mod, name, **options):
    listing = await mod.slash("playtest variants", game="psywar")
    page = await mod.submit(await mod.press(listing, "New variant"), name=name)
    return await mod.submit(await mod.press(page, "Change options"), **options) if options else page


@pytest.mark.both_databases
async def test_two_taps_reach_the_report_and_the_operator(club, ann, bob, cy, mod):
    await beat(club, ann, bob)
    assert "moderators" in (await ann.press(club.result, ASK)).text
    assert "Only those who played" in (await cy.press(club.result, ASK)).text
    await say(ann, club.result, "Not fun or fair", NASTY)
    await club.restart()
    await say(ann, club.result, "Fun and fair")
    await say(bob, bob.hand, "Fun, not fair")
    assert "Found it fun · –" in (await report(bob)).text
    assert "Found it fair · **50%" in (await report(mod)).text
    await draw(club, ann, bob)
    await say(bob, club.result, "Not fun or fair")

    shown = await report(cy)
    computers = measured(find_game("psywar"), "original", 2).figures["seat 1"]
    for expected in (
        "2 games · 2 players",
        "Too few games to tell",
        "Found it fun · **67% (21–94)**",
        "Found it fair · **33% (6–79)**",
        "Drawn games · **50% (9–91)**",
        "Somebody quit · **50% (9–91)**",
        f"Seat 1's share · **75% (20–97)**\n-# 🔶 computers: {computers.value:.0%}",
        "Moves each · **5 (5–5)**",
    ):
        assert expected in shown.text
    assert (await shown.file()).startswith(b"\x89PNG")
    assert not shown.offers("Comments")

    comments = await mod.press(await report(mod), "Comments")
    assert comments.is_private
    assert "> =1+1 \\*\\*@\u200beveryone\\*\\* \\<@1> # \\[a\\](https:\u200b//b.example) \\[2J" in comments.text
    assert "Ann" not in comments.text
    opened = await report(mod)
    club.env.remove_roles(mod.actor)
    await club.env.settle()
    assert "Only this server's moderators" in (await mod.press(opened, "Comments")).text

    (group,) = json.loads((await operator(club, "--json"))[1])
    assert (group["games"], group["figures"]["seat 1"]["people"]["value"]) == (2, 0.75)
    rows = {row["figure"]: row for row in csv.DictReader((await operator(club, "psywar", "--csv"))[1].splitlines())}
    assert (rows["fun"]["sample"], rows["fun"]["value"], rows["fun"]["too_few"]) == ("3", "0.6667", "true")
    assert float(rows["seat 1"]["computers_value"]) == computers.value
    (row,) = csv.DictReader((await operator(club, "--csv", "--comments"))[1].splitlines())
    assert row["comment"] == "'=1+1 **@everyone** <@1> # [a](https://b.example) [2J"
    assert "66.7% (20.8–93.9)" in (await operator(club))[1]


async def test_feedback_can_be_exported_withdrawn_and_deleted(club, ann, bob):
    await beat(club, ann, bob)
    await say(ann, club.result, "Fun and fair", "ann's words")
    await bob.press(await say(bob, club.result, "Fun and fair", "bob's words"), "Withdraw")
    exported = json.loads(await (await ann.press(await ann.slash("privacy"), "Export mine")).file())
    assert [row["comment"] for row in exported["feedback"]] == ["ann's words"]
    await ann.press(await ann.press(await ann.slash("privacy"), "Delete mine"), "Delete my data")
    assert "s words" not in await every_row(club)


async def test_computers_dms_other_servers_and_changed_rules_are_kept_apart(club, ann, bob, mod):
    await ann.slash_in_dm("psywar start")
    await ann.press(await ann.slash_in_dm("table resign"), "Resign")
    panel = await say(ann, next(seen for seen in ann.dms if seen.offers(ASK)), "Fun and fair", "from a DM")
    assert "Only whoever runs this bot" in panel.text
    await ann.slash("psywar start", computer="easy")
    await resign(ann)
    assert "No such table" in (await report(mod)).text
    assert "1 game ·" in (await mod.press(await report(mod), "Games with computers")).text
    assert "Nobody has left" in (await mod.press(await report(mod), "Comments")).text
    assert "2 games\n- from a DM" in (await operator(club, "--with-computers", "--comments"))[1]

    await club.play("psywar", ann, bob, ruleset="balanced", points=50)
    await resign(bob)
    await club.play("psywar", ann, bob)
    await propose_options(ann, switches=["gifts"])
    await bob.press(club.board, "Agree")
    await resign(bob)
    shown = await report(mod)
    assert shown.options[:2] == ["Balanced rules, with points 50", "Original rules"]
    assert "Balanced rules · without these changes" in shown.text
    assert "### Original rules\n1 game · 2 players · changed during play" in (await mod.pick(shown, "Original")).text
    elsewhere = club.env.create_guild()
    channel, stranger = elsewhere.create_text_channel("games"), club.member("Di", guild=elsewhere)
    await club.env.settle()
    assert "No such table" in (await stranger.slash("playtest report", game="psywar", channel=channel)).text


def test_shares_split_joint_wins_and_leave_out_abandoned_games():
    finishes = [("won", "won", "lost")] * 19 + [("drew",) * 3, ("abandoned",) * 3]
    games = [Played(0, guild, 1, "{}", 3, dict(enumerate(each, 1)), 12) for guild, each in enumerate(finishes)]
    (group,) = groups_of("psywar", [*games, Played(0, 1, 1, "damaged", 3)], {}, pooled=True)
    figures = {figure.name: figure for figure in group.figures}
    assert figures["seat 1"].people == pytest.approx(proportion(9.5 + 1 / 3, 20))
    assert (figures["draws"].people, figures["quit"].people) == (proportion(1, 20), proportion(1, 21))
    assert [name for name, figure in figures.items() if figure.is_too_few] == ["fun", "fair"]


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["chess"], "no game"), (["--json", "--csv"], "not both"), ([], "no database")]
)
def test_the_operator_is_told_what_is_wrong(tmp_path, arguments, cause):
    ran = CliRunner().invoke(app, ["playtest", *arguments], env={"HUZZAH_DATABASE": str(tmp_path / "none.db")})
    assert (ran.exit_code, cause in ran.output, list(tmp_path.glob("none*"))) == (2, True, [])


@pytest.mark.both_databases
async def test_a_variant_is_offered_in_lobbies_and_named_on_results_and_reports(club, ann, bob, mod):
    assert "was left out" in (await save_variant(mod, "*Blitz*: 7", points="7", lives="many")).text
    assert "no games yet: \\*Blitz\\*: 7" in (await report(ann)).text
    await ann.slash("psywar start", ruleset="balanced")
    await club.restart()
    assert "creator" in (await bob.pick(club.board, "*Blitz*")).text
    await ann.pick(club.board, "*Blitz*")
    assert "**Variant** · \\*Blitz\\*: 7\n**Rules** · original\n**Options** · points 7" in club.board.text
    await bob.press(club.board, "Join")
    await ann.press(club.board, "Start")
    await resign(bob)
    assert "\\*Blitz\\*: 7 · Original rules, with points 7" in club.result.text
    assert "### \\*Blitz\\*: 7 · Original rules, with points 7\n1 game" in (await report(ann)).text
    assert json.loads((await operator(club, "--json"))[1])[0]["variants"] == ["*Blitz*: 7"]

    await ann.slash("psywar start")
    await mod.press(await mod.pick(await mod.slash("playtest variants", game="psywar"), "*Blitz*"), "Delete")
    assert "no longer has" in (await ann.pick(club.board, "*Blitz*")).text
    assert "### Original rules, with points 7" in (await report(ann)).text


async def test_only_a_manager_saves_a_variant_and_each_needs_its_own_name(club, ann, mod):
    await ann.slash("psywar start", points=9)
    assert not (await ann.press(club.board, "Options")).offers("Save as a variant…")
    assert (await ann.slash("playtest variants", game="psywar")).buttons == []
    panel = await mod.press(club.board, "Options")
    await mod.submit(await mod.press(panel, "Save as a variant"), name="Nine")
    assert "**Variant** · Nine" in club.board.text
    assert "these options already" in (await mod.submit(await mod.press(panel, "Save as a"), name="Other")).text
    for name, cause in ("nine", "taken"), ("Balanced", "taken"), ("  ", "needs a name"):
        assert cause in (await save_variant(mod, name)).text


async def test_an_event_plays_a_variant_even_after_it_is_deleted(club, ann, bob, mod):
    page = await save_variant(mod, "Blitz", points="7")
    draft = await mod.submit(await mod.slash("event create"), games=["psywar", "othello"])
    await mod.pick(draft, "Blitz")
    assert "**Psychological War** · Blitz · Original rules, with points 7" in draft.text
    assert "**Number-Othello** · Balanced rules" in draft.text
    assert "Blitz" not in (await mod.pick(draft, "Original rules")).text
    await mod.pick(draft, "Blitz")
    await mod.submit(await mod.press(draft, "Edit"), games=["psywar"])
    panel = await mod.press(draft, "Publish")
    standings = club.messages()[-1]
    await mod.press(page, "Delete")
    for member in ann, bob:
        await member.press(standings, "Sign up")
    await mod.press(panel, "Start now")
    (thread,) = club.channel.threads
    assert "Blitz · Original rules, with points 7" in club.messages(thread)[0].text
