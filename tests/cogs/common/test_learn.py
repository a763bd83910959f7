"""Every lesson, replayed on the rules and then tapped through on the bot."""

import json
from collections import deque

import pytest

from bot.ui.scene import PLAY, Draft, Play, Press
from bot.ui.screen import Beside, Button, Form, Menu, Row
from cogs.common.learn.course import Course
from cogs.common.learn.screens import SAY, task_screen
from rules.core.catalog import find_computer, game_keys
from rules.core.refusals import Refusal
from rules.core.rulesets import ruleset_names
from tests.club import OpenedForm
from tests.wire.players import screens_of

MOST_WORDS_IN_A_TEXT = 25
MOST_TAPS = 6


def controls(screen):
    """Yields each id, with the values that one tap would send."""
    for part in screen.parts:
        if isinstance(part, Menu):
            yield from ((part.id, [choice.value]) for choice in part.choices)
        buttons = part.buttons if isinstance(part, Row) else [part.button] if isinstance(part, Beside) else []
        yield from ((each.id, []) for each in buttons if isinstance(each, Button) and not each.disabled)


async def tap(member, screen, control, values):
    if values:
        return member.answer_to(await member.actor.select(screen.message, values, custom_id=control))
    return member.answer_to(await member.actor.click(screen.message, custom_id=control))


def taps_that_solve(course, index):
    """Searches the game's own controls, so that it knows no label. Any form gets the answer as its first field."""
    step, match = course.lesson.steps[index], course.position(index)
    queue, seen = deque([("", [])]), {""}
    while queue:
        draft, taps = queue.popleft()
        scene = course.scene(index, match, draft)
        for control, values in controls(task_screen(course, index, draft)):
            action, argument = control.split(":", 4)[3:]
            press, path = Press(action, argument, values), [*taps, (control, values)]
            try:
                if action in (PLAY, SAY):
                    response = Play(step.messages[int(argument)] if action == SAY else press.value)
                else:
                    response = course.screens.pressed(scene, press)
                if isinstance(response, Form) and step.goal:
                    typed = {getattr(response.fields[0], "key", ""): [step.answers[0].removeprefix("never ")]}
                    response = course.screens.pressed(scene, Press(*response.id.split(":", 4)[3:], fields=typed))
                if isinstance(response, Play) and course.attempt(index, str(response.move)).solved:
                    return path
            except Refusal:
                continue
            if isinstance(response, Draft) and response.text not in seen and len(path) < MOST_TAPS:
                seen.add(response.text)
                queue.append((response.text, path))
    pytest.fail(f"No taps solve step {index + 1}.")


@pytest.mark.parametrize("key", game_keys())
def test_a_lesson_is_short_and_true_to_the_rules(key):
    course = Course(screens_of(key), "Ann")
    lesson = course.lesson
    assert 5 <= len(lesson.steps) <= 8
    assert lesson.ruleset == ruleset_names(course.screens.rules)[-1]
    for index, step in enumerate(lesson.steps):
        for text in (step.task, step.praise, step.hint, *step.mistakes.values()):
            assert len(text.split()) <= MOST_WORDS_IN_A_TEXT
        for answer in step.answers:
            assert course.attempt(index, answer).comment == step.praise, answer
        for mistake, why in step.mistakes.items():
            assert course.attempt(index, mistake) == (why, None)
        others = step.messages or [str(move) for move in course.position(index).game.view(1).choices()]
        assert any(not course.attempt(index, move).solved for move in others), "There is nothing to find."
    assert 1 in course.attempt(index, step.answers[0]).solved.game.outcome.winners


@pytest.mark.parametrize("key", game_keys())
async def test_a_lesson_can_be_tapped_through_and_ends_with_a_game(club, ann, key):
    course = Course(club.bot.services.screens[key], ann.name)
    screen = await ann.slash("learn", game=key)
    for index, step in enumerate(course.lesson.steps):
        assert step.task in screen.text
        for control, values in taps_that_solve(course, index):
            if isinstance(form := await tap(ann, screen, control, values), OpenedForm):
                await ann.submit(form, **{next(iter(form.fields)): step.answers[0].removeprefix("never ")})
        assert step.praise in screen.text
        assert (screen.buttons, screen.options) == (["Next"], [])
        await ann.press(screen, "Next")
    assert screen.is_private
    assert not club.messages()
    if find_computer(key):
        await ann.pick(screen, "Easy")
        assert "Balanced rules" in club.board.text
    else:
        await ann.press(screen, "Open a table")
        assert club.board.offers("Join")


async def test_a_wrong_move_is_explained_and_the_answer_can_be_shown(ann):
    screen = await ann.slash_in_dm("learn", game="kodo")
    await ann.press(screen, "What a long day")
    assert "1/5\n💡 That is only chat" in screen.text
    await ann.press(screen, "Read the task again")
    assert "Which will you send?" in screen.text
    await ann.press(screen, "What a long day")
    await ann.press(screen, "Show me")
    assert "✅ A point!" in screen.text


@pytest.mark.both_databases
async def test_my_place_is_mine_and_lasts_until_i_delete_my_data(club, ann, bob):
    first, second = await ann.slash("learn", game="kodo"), await ann.slash("learn", game="kodo")
    await ann.press(first, "Shall we")
    await club.restart()
    await ann.press(second, "What a long day")
    assert "That was another step" in second.text
    assert "2/5" in second.text
    assert "1/5" in (await bob.slash("learn", game="kodo")).text
    lessons = await ann.slash("learn")
    assert "Go on from step 2 of 5" in json.dumps(lessons.components)
    assert "2/5" in (await ann.pick(lessons, "Kodo")).text
    await ann.press(await ann.press(await ann.slash("privacy"), "Delete"), "Delete")
    assert "1/5" in (await ann.slash("learn", game="kodo")).text


async def test_a_draft_outlasts_a_restart(club, ann):
    course = Course(club.bot.services.screens["life"], ann.name)
    screen = await ann.slash("learn", game="life")
    for control, values in taps_that_solve(course, 0):
        await club.restart()
        await tap(ann, screen, control, values)
    assert course.lesson.steps[0].praise in screen.text
