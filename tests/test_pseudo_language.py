"""Plays every game and command in a made-up language, and fails on any bare English or clipped text."""

import re
from functools import partial
from random import Random

import pytest
from discord import app_commands

from bot.discord_api import components
from bot.languages import find_language
from bot.ui import frames
from bot.ui.screen import Picture
from cogs.common.learn.course import Course
from cogs.common.learn.screens import end_screen, solved_screen, task_screen
from rules.core.catalog import find_game, game_keys
from rules.core.computer import random_choice
from rules.core.i18n import ngettext, tr, using_language
from rules.core.refusals import Refusal
from rules.core.rulesets import ruleset_names
from tests.pseudo.explorer import JUNK, Explorer
from tests.pseudo.language import PseudoLanguage, bare_english, faults_in, in_english
from tests.puzzles import KODO, LIFE, OTHELLO, attempt, set_puzzle

LOCALE = "es-ES"
"""The pseudo-language takes the place of Spanish."""
MOVES_TAPPED = 6
MOST_MOVES = 80
A_DAY = 24 * 60 * 60
LEAVES_THE_GAME = re.compile(
    r"(more|table|leave|unseat|start|new|rematch|computer|invite|ruleset|gif|review|games|language)\b"
)
IN_A_LESSON = "learn-press"
"""Exploring these would take long, so a test of their own reads every step."""
OPTIONS = {"kodo": {"keywords": "άλφα, βήτα, γάμμα", "players": "named"}}
"""Kodo would otherwise have Spanish keywords, and no lobby."""


@pytest.fixture(scope="module")
def pseudo():
    made_up = PseudoLanguage()
    find_language.cache_clear()
    language = find_language(LOCALE)
    language.translate, language.translate_plural = made_up.translate, made_up.translate_plural
    yield language
    find_language.cache_clear()


class Proofreader:
    """This collects the faults in all that the bot sends, each with the first place that it was seen."""

    def __init__(self, club):
        self.club, self.faults, self._requests_read = club, {}, len(club.env.http_requests)

    def read(self, payload, place):
        for fault, text in faults_in(payload):
            self.faults.setdefault(fault, f"{place}: {in_english(text)[:100]!r}")

    def read_screen(self, screen, place):
        parts = [part for part in screen.parts if part]
        self.read(components.of_message(screen.notice, parts, None), place)
        self.read([{"content": part.stand_in} for part in parts if isinstance(part, Picture)], f"{place}'s stand-in")

    def catch_up(self, place):
        requests = self.club.env.http_requests
        for request in requests[self._requests_read :]:
            if not request.path.endswith("/commands"):
                self.read(request.json, place)
        self._requests_read = len(requests)

    def check(self):
        if self.faults:
            pytest.fail("\n".join(f"{fault}, in {place}" for fault, place in self.faults.items()), pytrace=False)


@pytest.fixture
async def people(club, pseudo):
    await club.set_locale(LOCALE)
    club.random.seed(1)
    return [club.member(name, moderator=name == "Άννα", locale=LOCALE) for name in ("Άννα", "Βασίλης", "Γιώτα")]


def shown_with(club, control):
    """The newest public message that has this control."""
    return next(seen for seen in reversed(club.messages()) if f"'custom_id': '{control}:" in str(seen.components))


async def press(member, seen, control):
    (button, *_) = (part for part in seen.parts(2) if part.get("custom_id", "").split(":")[0] == control)
    return await member.press(seen, button["label"])


async def open_table(club, key, first, **options):
    await first.slash(f"{key} start", **OPTIONS.get(key, {}), **options)
    return max(club.bot.services.channels[club.channel.id].tables)


async def begin(club, first, *others):
    for member in others:
        await press(member, shown_with(club, "join"), "join")
    await press(first, shown_with(club, "start"), "start")


def any_move(table, seat, rng):
    """A statement is the player's own words, so it is made in Greek."""
    move = str(random_choice(table.game.view(seat), rng))
    return f"say: {JUNK} {len(table.match.steps)}" if move.startswith(("never ", "say:")) else move


async def take_turns(club, table_id, people, explorer):
    """Each is first typed wrongly, then explored by tapping, and then typed if that did not play it."""
    host, rng, by_id = club.bot.services.host, Random(1), {member.id: member for member in people}
    for _ in range(MOVES_TAPPED):
        async with host.reading(table_id) as table:
            if not table.is_open:
                return
            seat, played = table.game.movers()[0], len(table.match.steps)
            member, move, key = by_id[table.people_in()[seat]], any_move(table, seat, rng), table.row.game
        await member.suggestions(f"{key} move", "move")
        await explorer.wander(member, await member.slash("table show"), most_repeats=1)
        if len(table.match.steps) == played:
            await member.slash(f"{key} move", move=move)


def play_out(screens, proofreader, pseudo, change):
    """Straight on the host, which is far quicker. Earlier moves are tried again, for the sake of their refusals."""
    table, rng = change.table, Random(1)
    with using_language(pseudo):
        while not table.game.outcome and len(table.match.steps) < MOST_MOVES:
            seat = rng.choice(table.game.movers())
            proofreader.read_screen(frames.board(screens, table), "the board")
            for user_id in table.people_in().values():
                proofreader.read_screen(frames.private(screens, table, user_id, None), "a private screen")
            earlier = [entry.text for entry in table.match.entries if entry.seat and "resign" not in entry.text]
            tries = [text.removeprefix("timeout ") for text in rng.sample(earlier, min(2, len(earlier)))]
            for text in (*(f"{text} {JUNK}" for text in tries[:1]), *tries, any_move(table, seat, rng)):
                try:
                    table.match.play(seat, text, table.names)
                    break
                except Refusal as refusal:
                    proofreader.read({"content": str(refusal)}, f"the refusal of “{text}”")
            for screen in frames.announcements(screens, table, len(table.match.steps) - 1):
                proofreader.read_screen(screen, "an announcement")
        if not table.game.outcome:
            table.match.agree("end")


async def test_othello_with_sets_and_no_edge_is_all_translated(club, people, pseudo):
    (ann, bob, _), proofreader = people, Proofreader(club)
    table_id = await open_table(club, "othello", ann, theme="sheep", sets=True, counting=True, no_edge=True)
    await begin(club, ann, bob)
    services = club.bot.services
    await services.host.change(table_id, partial(play_out, services.screens["othello"], proofreader, pseudo))
    await club.restart()
    proofreader.check()


def commands_of(club):
    return [each for each in club.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]


async def run(member, command):
    return await member.slash(
        command.qualified_name, **{each.name: JUNK for each in command.parameters if each.required}
    )


@pytest.mark.parametrize(
    ("key", "ruleset"), [(key, name) for key in game_keys() for name in ruleset_names(find_game(key))]
)
async def test_a_game_is_all_translated(club, people, pseudo, key, ruleset):
    (ann, bob, cy), proofreader, is_first = people, Proofreader(club), ruleset == "original"
    explorer = Explorer(club, cy, lambda custom_id: not (LEAVES_THE_GAME.match(custom_id) or IN_A_LESSON in custom_id))
    own_commands = [each for each in commands_of(club) if each.qualified_name.split()[0] == key]
    players = people[: min(3, find_game(key).most_seats)]

    table_id = await open_table(club, key, ann, **{} if is_first else {"ruleset": ruleset})
    if is_first:
        await explorer.explore(ann, partial(ann.slash, f"{key} rules"))
        proofreader.catch_up("the guide")
        await explorer.explore(ann, partial(press, ann, shown_with(club, "options"), "options"))
        await explorer.wander(ann, shown_with(club, "options"))
        await ann.slash("table cancel")
        table_id = await open_table(club, key, ann)
    proofreader.catch_up("the lobby")

    await begin(club, *players)
    await take_turns(club, table_id, players, explorer)
    proofreader.catch_up("play")
    for text in (JUNK, "1", "help"):
        await club.env.send_dm(bob.actor, text)
    for command in own_commands:
        if command.name not in ("start", "rules", "end"):
            await explorer.wander(ann, await run(ann, command))
    proofreader.catch_up("a typed move or a command")
    await club.wait(A_DAY if find_game(key).conversational else 16 * 60)
    proofreader.catch_up("a timeout")

    services = club.bot.services
    await services.host.change(table_id, partial(play_out, services.screens[key], proofreader, pseudo))
    await club.restart()  # simcord waits only for deliveries that it saw begin.
    proofreader.catch_up("the result")
    await explorer.wander(ann, await ann.slash("history"))
    for command in own_commands:
        if command.name not in ("start", "rules"):
            await explorer.wander(ann, await run(ann, command))
    proofreader.catch_up("the history, or a command after the end")
    proofreader.check()


async def test_every_shared_command_is_all_translated(club, people):
    (ann, bob, cy), proofreader = people, Proofreader(club)
    shared = [each for each in commands_of(club) if each.qualified_name.split()[0] not in game_keys()]
    await set_puzzle(club, KODO)
    club.env.report_join(club.guild)
    for command in shared:
        await run(ann, command)
        proofreader.catch_up(f"/{command.qualified_name} with no table")
    cy.close_dms()
    await open_table(club, "psywar", ann)
    await begin(club, ann, cy)
    await press(cy, await cy.slash("table resign"), "resign")
    proofreader.catch_up("a game with closed DMs")

    # A change of language or of the server's settings would hide other screens. Each game's case reads its guide.
    explorer = Explorer(
        club,
        cy,
        lambda custom_id: (
            not re.match(rf"{IN_A_LESSON}|erase$|new|rules|page|settings-set(-calm)?:|.*-language", custom_id)
        ),
    )

    async def at_a_table(command):
        if not (channel := club.bot.services.channels.get(club.channel.id)) or not channel.tables:
            await open_table(club, "psywar", ann)
            await begin(club, ann, bob)
        return await run(ann, command)

    for command in shared:
        await explorer.explore(ann, partial(at_a_table, command))
        for option in (each.name for each in command.parameters if each.autocomplete):
            await ann.suggestions(command.qualified_name, option)
        proofreader.catch_up(f"/{command.qualified_name}")
    await ann.slash("psywar start", opponent=bob, thread=True)
    await ann.slash("othello start", computer="easy")
    await club.wait(A_DAY)
    proofreader.catch_up("an invitation, a computer's game or a lobby that expired")
    await press(bob, await press(bob, await bob.slash("privacy"), "erase-ask"), "erase")
    proofreader.catch_up("erasure")
    proofreader.check()


async def test_every_lesson_is_all_translated(club, pseudo):
    proofreader = Proofreader(club)
    with using_language(pseudo):
        for screens in club.bot.services.screens.values():
            course = Course(screens, "Άννα")
            for index, step in enumerate(course.lesson.steps):
                place = f"step {index + 1} of {course.key}"
                for correction in ("", step.hint, *step.mistakes.values()):
                    proofreader.read_screen(task_screen(course, index, "", correction and tr(correction)), place)
                for answer in step.answers[:2]:
                    praise, solved = course.attempt(index, answer)
                    proofreader.read_screen(solved_screen(course, index, solved, praise), place)
            proofreader.read_screen(end_screen(course, None), f"the end of {course.key}")
    proofreader.check()


async def test_playing_alone_and_taking_back_are_all_translated(club, people):
    (ann, bob, _), proofreader = people, Proofreader(club)
    await ann.slash_in_dm("never start")
    await ann.slash_in_dm("psywar start", opponent=bob.actor)
    await ann.slash_in_dm("psywar start")
    await ann.slash_in_dm("psywar move", move="100 defence")
    await press(ann, screen := ann.dms[-1], "undo")
    await ann.slash_in_dm("table list")
    await press(ann, await ann.slash_in_dm("table resign"), "resign")
    await press(ann, screen, "step")
    proofreader.catch_up("a game in a DM")
    await open_table(club, "othello", ann)
    await begin(club, ann, bob)
    for member in (ann, bob):
        await member.slash("othello move", move="a1")
    for member in (ann, bob):
        if "propose-takeback" in str((panel := await member.slash("table propose")).components):
            await press(member, panel, "propose-takeback")
    await press(ann, shown_with(club, "vote"), "vote")
    await press(bob, shown_with(club, "more"), "more")
    proofreader.catch_up("a takeback")
    proofreader.check()


async def test_hints_and_reviews_are_all_translated(club, people):
    (ann, bob, _), proofreader = people, Proofreader(club)
    await ann.slash("psywar start", computer="easy")
    await press(ann, await ann.slash("table show"), "hint")
    await ann.slash("psywar move", move="1 defence")
    if "'review:" not in str([seen.components for seen in club.messages()]):
        await press(ann, await ann.slash("table resign"), "resign")
    await press(bob, shown_with(club, "review"), "review")
    await press(ann, await press(ann, shown_with(club, "review"), "review"), "review-page")
    proofreader.catch_up("a hint or a review")
    proofreader.check()


async def test_feedback_reports_and_variants_are_all_translated(club, people):
    (ann, bob, _), proofreader = people, Proofreader(club)
    await open_table(club, "psywar", ann, points=7)
    panel = await press(ann, shown_with(club, "options"), "options")
    await ann.submit(await press(ann, panel, "variant-from-lobby"), name=JUNK)
    await begin(club, ann, bob)
    await press(bob, await bob.slash("table resign"), "resign")
    panel = await press(ann, await press(ann, shown_with(club, "feedback"), "feedback"), "feedback-answer")
    await ann.submit(await press(ann, panel, "feedback-form"), comment=JUNK)
    await press(ann, await ann.slash("playtest report", game="psywar"), "playtest-comments")
    await bob.slash("playtest report", game="psywar")
    proofreader.catch_up("feedback, a report or a variant")
    proofreader.check()


async def test_a_log_and_an_offer_of_help_are_all_translated(club, people):
    (ann, bob, _), proofreader = people, Proofreader(club)
    await open_table(club, "never", ann, anonymous=True)
    await begin(club, ann, bob)
    for move in (f"say: {JUNK}", "have"):
        for member in (ann, bob):  # It is refused from one of them.
            await member.slash("never move", move=move)
    for member in (ann, bob):
        log = await press(member, shown_with(club, "never-log"), "never-log")
        if "never-help" in str(log.components):
            thanks = await press(member, await press(member, log, "never-help"), "never-help")
            await press(member, thanks, "never-withdraw-help")
    await club.wait(1)
    ((owner, told),) = ((member, dm) for member in (ann, bob) for dm in member.dms)
    await press(owner, told, "never-own-pledges")
    proofreader.catch_up("a log or an offer of help")
    proofreader.check()


@pytest.mark.parametrize("level", [OTHELLO, LIFE, KODO])
async def test_a_puzzle_is_all_translated(club, people, level):
    (ann, bob, _), proofreader, puzzle = people, Proofreader(club), await set_puzzle(club, level, days=2)
    for member, moves in ((ann, [puzzle.answer]), (bob, list(puzzle.refutations)[:3])):
        screen = await member.slash("puzzle")
        for move in moves:
            await attempt(member, screen, puzzle, move)
    await press(bob, screen, "puzzle-share")
    page = await press(ann, await ann.slash("settings"), "settings-puzzle")
    await ann.actor.select(page.message, [club.channel], custom_id="settings-set-puzzle")
    await club.wait(A_DAY)
    await press(bob, screen, "puzzle-share")
    proofreader.catch_up("the puzzle")
    proofreader.check()


async def test_finding_a_game_and_a_calm_channel_are_all_translated(club, people):
    (ann, bob, cy), proofreader, news = people, Proofreader(club), club.guild.create_text_channel("νέα")
    page = await press(ann, await ann.slash("settings"), "settings-calm")
    for part in ("index", "results"):
        await ann.actor.select(page.message, [news], custom_id=f"settings-set-calm:{part}")
    page = await press(cy, await cy.slash("play"), "play-alerts")
    await cy.actor.select(page.message, ["othello"], custom_id="play-set-alerts")
    await open_table(club, "poker", cy)
    panel = await ann.slash("play", game="othello")
    await club.wait(60)
    await bob.slash("play", pace="quick")
    await press(ann, panel, "play-here")
    await press(bob, await bob.slash("table resign"), "resign")
    await press(cy, cy.dms[-1], "play-stop-alerts")
    await bob.slash("play", pace="slow")
    for period in ("week", "champions"):
        await ann.slash("leaderboard", period=period)
    await club.restart(down_for=32 * A_DAY)
    await ann.slash("leaderboard", period="champions")
    proofreader.catch_up("the queue, the index, a result or a season")
    proofreader.check()


def test_only_what_the_templates_hold_is_disguised(pseudo):
    with using_language(pseudo):
        known, unknown = tr(find_game("othello").title), ngettext("{n} new thing", "{n} new things", 2)
    assert len(known) > len(find_game("othello").title)
    assert (bare_english(known), bare_english(f"{known} `40 defence` {unknown}")) == ([], ["new things"])


def test_a_clipped_label_is_a_fault():
    assert [fault for fault, _ in faults_in({"type": 18, "label": "ω" * 44 + "…"})] != []
    assert [fault for fault, _ in faults_in({"type": 2, "label": "ω" * 44 + "…"})] == []


async def test_an_event_is_all_translated(club, people):
    (ann, *_), proofreader = people, Proofreader(club)
    problem = await ann.submit(await ann.slash("event create"), start=JUNK, extras=["weekly"], games=["othello"])
    panel = await press(ann, await ann.submit(await press(ann, problem, "event-edit"), start=""), "event-publish")
    standings = shown_with(club, "event-join")
    for until_next_stage in (20 * 60 + 1, 10 * 60 + 5):
        for member in people:
            await press(member, standings, "event-join")
        await club.wait(until_next_stage)
    await ann.slash("table propose")
    games = await press(ann, await press(ann, await press(ann, standings, "event"), "event-organise"), "event-results")
    await ann.pick(games, games.options[0])
    await press(ann, panel, "event-cancel-ask")
    await club.wait(10 * 60)
    await ann.slash("event list")
    proofreader.catch_up("an event")
    proofreader.check()
