"""The list of lessons, a step's task, what came of it, and a lesson's end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.ui.results import emblem
from bot.ui.screen import BRAND_COLOUR, Button, Choice, Menu, Row, Screen, control_id, rows
from bot.ui.screens import AnyScreens
from bot.ui.text import lines, quoted, small
from cogs.common.game_choices import all_games_button, computer_menu
from cogs.common.learn.course import Course
from cogs.common.results.replay import without_controls
from rules.core.catalog import find_computer
from rules.core.i18n import pgettext, tr
from rules.core.match import Match

SAY = "lesson-message"
SHOW = "lesson-answer"
"""These two are the lesson's own actions. Any other is the game's."""


def list_screen(games: Sequence[AnyScreens], steps_done: Mapping[str, int]) -> Screen:
    choices = [
        Choice(tr(game.rules.title), key := game.rules.key, _progress(steps_done.get(key, 0), game), game.emoji)
        for game in games
        if game.lesson
    ]
    text = tr("Learn a game by playing it, in about two minutes. Only you see this, and I keep your place.")
    menu = Menu(tr("Pick a game"), control_id("learn", ""), choices)
    return Screen([lines(f"## 🎓 {tr('Lessons')}", text), menu, Row([all_games_button()])], BRAND_COLOUR)


def task_screen(course: Course, index: int, draft: str = "", correction: str = "") -> Screen:
    """The game's own screen is tall, so the lesson adds no more than it must."""
    step, scene = course.lesson.steps[index], course.scene(index, course.position(index), draft)
    messages = [scene.button(tr(text), SAY, place) for place, text in enumerate(step.messages)]
    parts = [
        lines(_heading(course, index), f"💡 {correction}" if correction else tr(step.task)),
        *course.screens.private(scene),
        *rows(messages, across=1),
        Row([scene.button(tr("Show me"), SHOW), _next(course, tr("Read the task again"))] if correction else []),
    ]
    return Screen(parts, course.screens.colour)


def solved_screen(course: Course, index: int, match: Match, praise: str) -> Screen:
    """Shows the learner's move and its replies as a channel would see them."""
    step, screens, start = course.lesson.steps[index], course.screens, course.position(index)
    played = match.steps[len(start.steps) :]
    scene = replace(course.scene(index, match), happenings=[each.events for each in played if each.events])
    following = course.lesson.steps[index + 1 : index + 2]
    told = [part for part in screens.announcement(scene) if part]
    outcome, aside = match.game.outcome, ""
    if following and not (following[0].restarts or step.messages) and played[0].entry.text != step.answers[0]:
        model = screens.describe(course.scene(index, start), step.answers[0])
        aside = small(tr("The lesson goes on from another good move: {move}", move=model))
    parts = [
        lines(_heading(course, index), f"✅ {praise}"),
        *without_controls(told or [*screens.board(scene), "" if outcome else quoted(screens.news(scene))]),
        f"{emblem(outcome)} **{outcome.verdict(scene.names)}**" if outcome else aside,
        Row([_next(course, pgettext("in a lesson", "Next"))]),
    ]
    return Screen(parts, screens.colour)


def end_screen(course: Course, ruleset: str | None, *, in_server: bool = False) -> Screen:
    """`ruleset` is the one that the server suggests, or None for its own options."""
    key, screens = course.key, course.screens
    table = control_id("new-with", key, ruleset) if ruleset else control_id("new", key)
    needs_people = screens.rules.conversational or not find_computer(key)
    has_queue = in_server and not screens.rules.conversational
    rules = Button(tr("Rules"), control_id("rules", key, "lesson"))
    return Screen(
        [
            lines(
                f"### 🎓 {tr('You have learnt {game}!', game=tr(screens.rules.title))}",
                tr("Now open a table, and bring some friends.")
                if needs_people
                else tr("Now try a real game. The easy computer is a gentle start."),
            ),
            computer_menu(screens, ruleset),
            Row(
                [
                    Button(tr("Open a table"), table, "success" if needs_people else "secondary"),
                    *([Button(tr("Find a game"), control_id("play"))] if has_queue else []),
                ]
            ),
            Row([rules, Button(tr("Start again"), control_id("learn-again", key)), all_games_button()]),
        ],
        screens.colour,
    )


def _heading(course: Course, index: int) -> str:
    is_new = course.lesson.steps[index].restarts
    facts = [course.screens.heading, f"{index + 1}/{len(course.lesson.steps)}", tr("a new position") if is_new else ""]
    return small(" · ".join(filter(None, facts)))


def _progress(done: int, game: AnyScreens) -> str:
    steps = len(game.lesson.steps) if game.lesson else 0
    if done >= steps:
        return f"🎓 {pgettext('a lesson', 'Finished')}"
    return tr("Go on from step {step} of {steps}", step=done + 1, steps=steps) if done else tr(game.blurb)


def _next(course: Course, label: str) -> Button:
    return Button(label, control_id("learn", course.key), "primary")
