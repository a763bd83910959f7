"""The board, which holds the statement, the controls and the last reveal.

A game posts statements on no other message, so striking one need only redraw the board, and any cheer for its pledge.
"""

import re
from random import Random

from bot.ui.scene import Play, Press, Response, Scene
from bot.ui.screen import Beside, Button, Choice, ChoiceField, Divider, Field, Form, Parts, Row, TextField, control_id
from bot.ui.screens import Screens
from bot.ui.text import ShownNames, clipped, length, lines, small
from cogs.never.guide import GUIDE
from cogs.never.lesson import LESSON
from rules.api import separated
from rules.core.i18n import ENGLISH, N_, current_language, ngettext, pgettext, tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.words import squeezed
from rules.never.events import LABELS, Revealed, Stated
from rules.never.game import SECONDS_BEFORE_TIME, Never
from rules.never.hints import PROMPTS, shown
from rules.never.moves import (
    LONGEST_STATEMENT,
    REMOVED,
    SAY,
    Answer,
    CallTime,
    Skip,
    Statement,
    is_whole_sentence,
    read_move,
)
from rules.never.view import NeverView

# Translators: a button, which says whether the player has done what the speaker never has.
ANSWERS = {Answer.HAVE: N_("I have"), Answer.HAVENT: N_("I haven’t"), Answer.ABSTAIN: N_("Abstain")}
INVITATIONS = {
    "anything": N_("**{name}**, name something that you have never done."),
    "books": N_("**{name}**, name a book, or a kind of book, that you have never read."),
    "thoughts": N_("**{name}**, name a thought that you have never had."),
}
MARKS = {Answer.HAVE: "🙋", Answer.HAVENT: "🙅", Answer.ABSTAIN: "🤐"}
NEVER_MIND = re.compile(r"never mind\b", re.IGNORECASE)
WHOLE = "whole"
"""Marks a form that asks for the whole sentence."""
HINTS_OFFERED = 6
ROOM_FOR_NAMES = 520
"""Characters, in each of the board's lists of players."""


class NeverScreens(Screens[NeverView]):
    """This draws the board and the form for a statement."""

    rules = Never
    emoji = "🙋"
    colour = 0xE86AA6
    blurb = N_("Say what you have never done, and score for all who have. You may end up pledged to do it.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 15, 1, "4–8"
    typed_example = "never ridden a bike"
    private_label = None

    def board(self, scene: Scene[NeverView]) -> Parts:
        view = scene.view
        past: Parts = [
            _reveal(scene, view.last_reveal) if view.last_reveal else None,
            _scores(scene),
            _help_and_log_buttons(scene),
        ]
        if not scene.is_over:
            return [*past, Divider() if any(past) else None, *_turn(scene)]
        # No command can name a closed table, so its board carries the way to strike what it still shows.
        strike = Beside(
            small(tr("For moderators")), Button(tr("Strike…"), control_id("never-statements", scene.table_id))
        )
        return [*past, strike if view.last_reveal else None]

    def private(self, scene: Scene[NeverView]) -> Parts:
        answer = scene.view.answer
        own = tr("Your answer: **{answer}**", answer=tr(ANSWERS[answer])) if answer else None
        return [] if scene.is_over else [*_turn(scene), own]

    def news(self, scene: Scene[NeverView]) -> str:
        return scene.tell(*(event for event in scene.latest if not isinstance(event, Stated | Revealed)))

    def describe(self, scene: Scene[NeverView], move: str) -> str:
        match read_move(move):
            case Answer() as answer:
                return f"**{tr(ANSWERS[answer])}**"
            case Statement() as statement:
                return _removed() if statement == REMOVED else scene.names.quote(shown(statement))
            case Skip():
                return pgettext("pass the turn", "Skip")
            case CallTime():
                return tr("Call time")

    def round_name(self, scene: Scene[NeverView]) -> str:
        return tr("Round {round}", round=scene.view.round)

    def is_secret(self, scene: Scene[NeverView], move: str | None) -> bool:
        is_answer = scene.seat in scene.view.answerers if move is None else move in map(str, Answer)
        return is_answer and scene.view.options.anonymous

    def needs_confirming(self, move: str, *, in_public: bool) -> bool:
        """Plenty of chat starts with “never”. To the bot, people say only “never mind”."""
        return move.startswith(("never ", SAY)) if in_public else bool(NEVER_MIND.match(move))

    def pressed(self, scene: Scene[NeverView], press: Press) -> Response:
        if scene.view.speaker and scene.seat != scene.view.speaker:
            raise Illegal(tr("It is {name}’s turn to speak.", name=scene.names.plain(scene.view.speaker)))
        if press.action == "speak":
            return _form(scene)
        words, sentence = squeezed(press.typed("words")), squeezed(press.typed("sentence"))
        if words and sentence:
            raise Illegal(tr("Fill in only one of the two boxes."))
        if sentence or (words and (press.argument == WHOLE or is_whole_sentence(words))):
            return Play(Statement(sentence or words, is_whole=True))
        return Play(Statement(words or press.typed("hint")))


def _turn(scene: Scene[NeverView]) -> Parts:
    """The public gets every control. A seat gets its own."""
    view, names = scene.view, scene.names
    if not view.speaker:
        return []
    rounds = tr("Round {round} of {rounds}", round=view.round, rounds=max(view.round, view.options.rounds))
    progress = small(f"{rounds} · {_following(scene)}")
    may_speak, you, name = scene.seat in (None, view.speaker), names.is_you(view.speaker), names[view.speaker]
    if not view.stated:
        skip = scene.move_button(pgettext("pass the turn", "Skip"), Skip())
        speaking = [scene.button(tr("Speak…"), "speak", style="primary"), skip]
        prompt = tr(INVITATIONS[view.options.topic], name=name)
        return [lines(progress, prompt), Row(speaking if may_speak else [])]
    answering = [
        scene.move_button(tr(label), answer, "secondary" if answer is Answer.ABSTAIN else "primary")
        for answer, label in ANSWERS.items()
    ]
    if you:
        says = tr("**You** say:")
        calling = tr("After {seconds} seconds, you need not wait for the rest.", seconds=SECONDS_BEFORE_TIME)
    else:
        says = tr("**{name}** says:", name=name)
        calling = tr(
            "After {seconds} seconds, {name} need not wait for the rest.", seconds=SECONDS_BEFORE_TIME, name=name
        )
    secrecy = (
        tr("Only counts are revealed.") if view.options.anonymous else tr("Nobody sees your answer until the reveal.")
    )
    call_time = Beside(small(calling), scene.move_button(tr("Call time"), CallTime()))
    return [
        lines(progress, says, f"### {said(scene.names, view.stated)}", small(secrecy)),
        Row(answering if scene.seat in (None, *view.answerers) else []),
        call_time if may_speak and not view.answers_short else None,
    ]


def _following(scene: Scene[NeverView]) -> str:
    if not (seat := scene.view.next_speaker):
        return tr("last turn")
    return tr("you are next") if scene.names.is_you(seat) else tr("{name} is next", name=scene.names[seat])


def said(names: ShownNames, stated: Stated) -> str:
    return _removed() if stated.statement == REMOVED else tr("“{text}”", text=names.quote(shown(stated.statement)))


def _removed() -> str:
    return f"*{tr('A statement that was removed')}*"


def help_button(table_id: int, stated: Stated) -> Button:
    return Button(tr("Offer help"), control_id("never-help", table_id, stated.number, 0))


def _help_and_log_buttons(scene: Scene[NeverView]) -> Row | None:
    if not (reveal := scene.view.last_reveal):
        return None
    # Translators: the button that lists the statements made so far.
    log = Button(pgettext("of statements", "Log"), control_id("never-log", scene.table_id, 0))
    return Row([help_button(scene.table_id, reveal.stated), log] if reveal.pledge_days else [log])


def _reveal(scene: Scene[NeverView], reveal: Revealed) -> str:
    speaker, names = scene.names[reveal.stated.speaker], _fitted(scene, list(reveal.answers))
    words = said(scene.names, reveal.stated)
    told = [tr("**{name} scored {points}** for {statement}", name=speaker, points=reveal.tally.have, statement=words)]
    for answer, count, seats in reveal.groups():
        who = f" · {separated(names[seat] for seat in seats)}" if seats else ""
        told.append(f"{MARKS[answer]} {tr(LABELS[answer])}: **{count}**{who}")
    if reveal.pledge_days:
        pledge = ngettext(
            "**{name} is pledged** to do it within {n} day!",
            "**{name} is pledged** to do it within {n} days!",
            reveal.pledge_days,
            name=speaker,
        )
        told += [f"🤞 {pledge}", small(tr("Your pledges are in `/never pledges`."))]
    return lines(*told)


def _scores(scene: Scene[NeverView]) -> str:
    scores = scene.view.scores
    names = _fitted(scene, sorted(filter(scores.__getitem__, scores), key=lambda seat: -scores[seat]))
    scorers = [f"{name}\u00a0**{scores[seat]}**" for seat, name in names.items()]
    return " · ".join([f"🏅 {tr('Scores')}", *scorers]) if scorers else ""


def _fitted(scene: Scene[NeverView], seats: list[Seat]) -> dict[Seat, str]:
    """Their names, cut short only if together they would crowd the board."""
    names = {seat: scene.names[seat] for seat in seats}
    if sum(map(length, names.values())) <= ROOM_FOR_NAMES:
        return names
    return {seat: clipped(name, ROOM_FOR_NAMES // len(names)) for seat, name in names.items()}


def _form(scene: Scene[NeverView]) -> Form:
    """Only English can leave its “never” to the form. Every other language asks for the whole sentence."""
    view, in_english = scene.view, current_language().code == ENGLISH.code
    hints = Random(scene.table_id + scene.decision).sample(view.hints, min(HINTS_OFFERED, len(view.hints)))
    words = TextField(
        "words",
        "I have never…" if in_english else tr("Your whole sentence"),
        tr(PROMPTS[view.options.topic]),
        placeholder=(hints[0].words if in_english else shown(hints[0])) if hints else None,
        longest=len("Never have I ever ") + LONGEST_STATEMENT,
        required=not (hints or in_english),
    )
    fields: list[Field] = [words]
    if in_english:
        fields.append(
            TextField("sentence", "Or a whole sentence, in any language", longest=LONGEST_STATEMENT, required=False)
        )
    if hints:
        ideas = [Choice(shown(hint), hint.words) for hint in hints]
        label, note = tr("Stuck? Pick one that is true of you"), tr("It is used only if you type nothing.")
        fields.append(ChoiceField("hint", label, ideas, note, fewest=0))
    return scene.form(tr("Your statement"), "state", fields, "" if in_english else WHOLE)
