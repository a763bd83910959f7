"""A game in a package of its own is hosted like ours, and one that is broken or gone harms nothing else."""

import json

import pytest

from bot.host.progress import DAY
from bot.ops.doctor import run_checks
from bot.settings import Settings
from rules.core.catalog import built_in_keys


async def test_it_is_hosted_with_its_computer_rule_sets_lesson_and_translations(site, club, ann, bob):
    site.install("lowest")
    await club.restart()
    assert "Lowest" in (await ann.slash("games")).text
    assert "our changes" not in (await ann.slash("lowest rules")).text
    lesson = await ann.slash("learn", game="lowest")
    await ann.press(lesson, "3")
    assert "Yours was the lowest" in lesson.text

    bob.set_locale("es-ES")
    await bob.slash("lowest start", computer="hard", ruleset="balanced")
    assert "Rondas restantes: 5" in bob.dms[-1].text
    assert "Elige un número del 1 al 5" in (await bob.dm("elijo seis")).text
    assert (await bob.press(bob.dms[0], "Pista")).offers("Jugarla")
    for _ in range(5):
        await bob.dm("elijo dos")
        await club.wait(10)
    assert "Bob picked 2" in club.result.text


@pytest.mark.both_databases
async def test_uninstalling_sets_its_tables_aside_and_reinstalling_brings_them_back(site, club, ann, bob, cy):
    site.install("lowest")
    await club.restart()
    for winner, loser in ((ann, bob), (cy, bob)):
        await club.play("lowest", winner, loser, rounds=1)
        await winner.dm("1")
        await loser.dm("2")
    await club.play("lowest", ann, bob, rounds=1)
    await ann.press(ann.hand, "3")

    site.uninstall_all()
    await club.restart()
    assert "set it aside" in (await bob.press(bob.hand, "1")).text
    assert "Lowest" not in (await ann.slash("games")).text
    assert "Ann beat Bob" in (await ann.slash("history")).text
    exported = json.loads(await (await ann.press(await ann.slash("privacy"), "Export")).file())
    assert [move["text"] for move in exported["moves"]] == ["1", "3"]
    deleted = await cy.press(await cy.press(await cy.slash("privacy"), "Delete mine"), "Delete my data")
    assert "is deleted" in deleted.text
    assert "Deleted player beat Bob" in (await ann.slash("history")).text
    await club.wait(3 * DAY)

    site.install("lowest")
    await club.restart()
    await bob.press(bob.hand, "4")
    assert "Ann picked 3" in club.result.text
    history = await bob.slash("history", game="lowest")
    assert history.text.count("Lowest") == 3
    assert "Ann wins" in (await bob.press(await bob.press(history, "Open"), "Last")).text


COG = "    screens = GameScreens()\n"
TAKING = f"{COG}\n    @{{}}\n    async def take(self, given): ...\n"
IMPORTS = ("cog.py", "import GameCog,", "import control, timer, GameCog,")
BROKEN = {
    "rules": ("No module named 'absent'", ("game.py", "from pydantic", "from absent")),
    "exits": ("SystemExit: 3", ("__init__.py", "GAME = Rules", "raise SystemExit(3)")),
    "empty": ("must export a subclass of Game", ("__init__.py", "GAME = Rules", "")),
    "computer": ("SyntaxError", ("computer.py", "COMPUTER =", "COMPUTER = =")),
    "cog": ("No module named 'absent'", ("cog.py", "from bot.api", "from absent")),
    "idle": ("must add a GameCog", ("cog.py", "await bot.add_cog(Commands(bot))", "pass")),
    "emoji": ("must be one emoji", ("cog.py", "🔢", ":dice:")),
    "plain": ("screens lack colour", ("cog.py", "emoji, colour,", "emoji, color,")),
    "large": ("over 25 options", ("game.py", "highest: int", "highest: __import__('typing').Literal[*range(26)]")),
    "history": ("already has a command /history",),
    "psywar": ("Huzzah already has a game of that name",),
    "control": ("Two controls are called join", IMPORTS, ("cog.py", COG, TAKING.format("control('join')"))),
    "timer": ("Two timers are called erase", IMPORTS, ("cog.py", COG, TAKING.format("timer('erase')"))),
}


async def test_each_broken_or_repeated_package_is_reported_and_skipped(site, club, ann, bob, caplog):
    for key, (_, *edits) in BROKEN.items():
        site.install(key, *edits)
    site.install("lowest")
    site.install("second", entry="lowest = huzzah_second")
    await club.restart()
    for key, (cause, *_) in (BROKEN | {"second": ["huzzah-lowest already has a game of that name"]}).items():
        (report,) = [line for line in caplog.messages if f"huzzah-{key} is skipped" in line]
        assert cause in report
    hosted = {*built_in_keys(), "lowest"}
    assert set(club.bot.services.screens) == hosted
    assert {choice.value for choice in club.bot.tree.get_command("history").get_parameter("game").choices} == hosted
    assert not club.bot.tree.get_command("control")
    await club.play("psywar", ann, bob)
    assert club.awaited(ann, bob) == [ann, bob]


async def test_the_doctor_names_a_package_that_is_skipped(site, location):
    site.install("idle", BROKEN["idle"][1])
    finding = await anext(run_checks(Settings(database=location)))
    assert (finding.is_ok, "huzzah-idle is skipped" in finding.text) == (False, True)
