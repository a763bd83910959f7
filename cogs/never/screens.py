"""The board, which holds the statement, the controls and the last reveal.

A game posts statements on no other message, so striking one need only redraw the board, and any cheer for its pledge.
"""

import re
from random import Random

from bot.ui.scene import Play, Press, Response, Scene
from bot.ui.screen import Beside, Button, Choice, ChoiceField, Divider, Form, Parts, Row, TextField, control_id
from bot.ui.screens import Screens
from bot.ui.text import clipped, length, lines, small
from cogs.never.guide import GUIDE
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.words import counted, squeezed
from rules.never.events import LABELS, Revealed, Stated
from rules.never.game import SECONDS_BEFORE_TIME, Never
from rules.never.hints import PROMPTS
from rules.never.moves import LONGEST_STATEMENT, OPENING, REMOVED, Answer, CallTime, Skip, Statement
from rules.never.view import NeverView

ANSWERS = {Answer.HAVE: "I have", Answer.HAVENT: "I haven’t", Answer.ABSTAIN: "Abstain"}
MARKS = {Answer.HAVE: "🙋", Answer.HAVENT: "🙅", Answer.ABSTAIN: "🤐"}
NEVER_MIND = re.compile(r"never mind\b", re.IGNORECASE)
HINTS_OFFERED = 6
ROOM_FOR_NAMES = 520
"""Characters, in each of the board's lists of players."""


class NeverScreens(Screens[NeverView]):
    rules = Never
    emoji = "🙋"
    colour = 0xE86AA6
    blurb = "Say what you have never done, and score for all who have. You may end up pledged to do it."
    guide = GUIDE
    typed_example = "never ridden a bike"
    private_label = None

    def board(self, scene: Scene[NeverView]) -> Parts:
        view = scene.view
        past: Parts = [_reveal(scene, view.last_reveal) if view.last_reveal else None, _scores(scene)]
        if not scene.is_over:
            return [*past, Divider() if any(past) else None, *_turn(scene)]
        # No command can name a closed table, so its board carries the way to strike what it still shows.
        strike = Beside(small("For moderators"), Button("Strike…", control_id("never-statements", scene.table_id)))
        return [*past, strike if view.last_reveal else None]

    def private(self, scene: Scene[NeverView]) -> Parts:
        answer = scene.view.answer
        return [] if scene.is_over else [*_turn(scene), f"Your answer: **{ANSWERS[answer]}**" if answer else None]

    def news(self, scene: Scene[NeverView]) -> str:
        return scene.tell(*(event for event in scene.latest if not isinstance(event, Stated | Revealed)))

    def describe(self, scene: Scene[NeverView], move: str) -> str:
        answers = {str(answer): f"**{label}**" for answer, label in ANSWERS.items()}
        return answers.get(move) or scene.names.quote(move)

    def round_name(self, scene: Scene[NeverView]) -> str:
        return f"Round {scene.view.round}"

    def is_secret(self, scene: Scene[NeverView], move: str | None) -> bool:
        is_answer = scene.seat in scene.view.answerers if move is None else move in map(str, Answer)
        return is_answer and scene.view.options.anonymous

    def needs_confirming(self, move: str, *, in_public: bool) -> bool:
        """Plenty of chat starts with “never”. To the bot, people say only “never mind”."""
        return move.startswith("never ") if in_public else bool(NEVER_MIND.match(move))

    def pressed(self, scene: Scene[NeverView], press: Press) -> Response:
        if scene.view.speaker and scene.seat != scene.view.speaker:
            raise Illegal(f"It is {scene.names.plain(scene.view.speaker)}’s turn to speak.")
        if press.action == "speak":
            return _form(scene)
        words = squeezed(press.typed("words")) or press.typed("hint")
        return Play(words if OPENING.match(words) else Statement(words))


def _turn(scene: Scene[NeverView]) -> Parts:
    """The public gets every control. A seat gets its own."""
    view, names = scene.view, scene.names
    if not view.speaker:
        return []
    following = f"{names[view.next_speaker]} is next" if view.next_speaker else "last turn"
    progress = small(f"Round {view.round} of {max(view.round, view.options.rounds)} · {following}")
    may_speak = scene.seat in (None, view.speaker)
    if not view.stated:
        speaking = [scene.button("Speak…", "speak", style="primary"), scene.move_button("Skip", Skip())]
        prompt = f"**{names[view.speaker]}**, name {PROMPTS[view.options.topic]}."
        return [lines(progress, prompt), Row(speaking if may_speak else [])]
    answering = [
        scene.move_button(label, answer, "secondary" if answer is Answer.ABSTAIN else "primary")
        for answer, label in ANSWERS.items()
    ]
    calling = small(f"After {SECONDS_BEFORE_TIME} seconds, {names[view.speaker]} need not wait for the rest.")
    secrecy = "Only counts are revealed." if view.options.anonymous else "Nobody sees your answer until the reveal."
    return [
        lines(progress, f"**{names[view.speaker]}** says:", f"### {_said(scene, view.stated)}", small(secrecy)),
        Row(answering if scene.seat in (None, *view.answerers) else []),
        Beside(calling, scene.move_button("Call time", CallTime())) if may_speak and not view.answers_short else None,
    ]


def _said(scene: Scene[NeverView], stated: Stated) -> str:
    return (
        "*A statement that was removed*"
        if stated.statement == REMOVED
        else f"“{scene.names.quote(stated.statement.sentence)}”"
    )


def _reveal(scene: Scene[NeverView], reveal: Revealed) -> str:
    speaker, names = scene.names[reveal.stated.speaker], _fitted(scene, list(reveal.answers))
    groups = [
        f"{MARKS[answer]} {LABELS[answer]}: **{count}**"
        + (f" · {', '.join(names[seat] for seat in seats)}" if seats else "")
        for answer, count, seats in reveal.groups()
    ]
    pledge = f"🤞 **{speaker} is pledged** to do it within {counted(reveal.pledge_days or 0, 'day')}!"
    return lines(
        f"**{speaker} scored {reveal.tally.have}** for {_said(scene, reveal.stated)}",
        *groups,
        lines(pledge, small("Your pledges are in `/never pledges`.")) if reveal.pledge_days else "",
    )


def _scores(scene: Scene[NeverView]) -> str:
    scores = scene.view.scores
    names = _fitted(scene, sorted(filter(scores.__getitem__, scores), key=lambda seat: -scores[seat]))
    return " · ".join(["🏅 Scores"] * bool(names) + [f"{name}\u00a0**{scores[seat]}**" for seat, name in names.items()])


def _fitted(scene: Scene[NeverView], seats: list[Seat]) -> dict[Seat, str]:
    """Their names, cut short only if together they would crowd the board."""
    names = {seat: scene.names[seat] for seat in seats}
    if sum(map(length, names.values())) <= ROOM_FOR_NAMES:
        return names
    return {seat: clipped(name, ROOM_FOR_NAMES // len(names)) for seat, name in names.items()}


def _form(scene: Scene[NeverView]) -> Form:
    view = scene.view
    hints = Random(scene.table_id + scene.decision).sample(view.hints, min(HINTS_OFFERED, len(view.hints)))
    words = TextField(
        "words",
        "I have never…",
        f"Name {PROMPTS[view.options.topic]}.",
        placeholder=hints[0].words if hints else None,
        longest=len("Never have I ever ") + LONGEST_STATEMENT,
        required=not hints,
    )
    ideas = ChoiceField(
        "hint",
        "Stuck? Pick one that is true of you",
        [Choice(hint.sentence, hint.words) for hint in hints],
        "It is used only if you type nothing.",
        fewest=0,
    )
    return scene.form("Your statement", "state", [words, ideas] if hints else [words])
