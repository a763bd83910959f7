"""The board, and the private status."""

from collections.abc import Iterable, Sequence

from bot.ui.scene import Play, Press, Response, Scene
from bot.ui.screen import Button, Choice, Parts, Row, control_id, rows
from bot.ui.screens import WHOLE_CHANNEL, Lobby, Screens, Switch
from bot.ui.text import escaped, lines, small
from cogs.kodo.guide import GUIDE
from cogs.kodo.lesson import LESSON
from rules.core.events import Outcome
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.kodo.game import TIEBREAK, Kodo
from rules.kodo.lexicon import are_numbers
from rules.kodo.moves import TooShort, TooSoon
from rules.kodo.speech import CUSTOM_EMOJI
from rules.kodo.view import KodoView

MOST_BUTTONS = 10
SHORTEST_SEQUENCE = 12
MOST_SCORE_LINES = 5
"""More scores share lines, so that a phone shows the controls too."""


def shown(keyword: str) -> str:
    """As text, except that a custom emoji stays one."""
    return keyword if CUSTOM_EMOJI.fullmatch(keyword) else escaped(keyword)


def run_of(keywords: Iterable[str]) -> str:
    return " → ".join(map(shown, keywords))


class KodoScreens(Screens[KodoView]):
    """This draws the board, the private status and the lobby."""

    rules = Kodo
    emoji = "🗣️"
    colour = 0xF07F3C
    blurb = N_("Score by slipping keywords into ordinary chat, without repeating a run of them.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 60, 1, "3+"
    typed_example = "work"
    private_label = None
    switches = (
        Switch(
            WHOLE_CHANNEL,
            N_("Anyone may start it for a whole channel"),
            N_("Only moderators may start it for a whole channel"),
        ),
        Switch("hidden", N_("A game may be hidden"), N_("No game may be hidden")),
        Switch(
            "bystanders", N_("Bystanders may score in a named game"), N_("Only its players may score in a named game")
        ),
    )

    def board(self, scene: Scene[KodoView]) -> Parts:
        view = scene.view
        if scene.is_over:
            return [_keywords(scene, is_over=True), _scores(scene)]
        return [
            lines(_keywords(scene, is_over=False), _how_to_score(view), _added_rules(view)),
            _scores(scene),
            lines(_sequence(scene), _whose_move(scene)),
            *_number_controls(scene, view.open),
            Row(
                [
                    Button(
                        pgettext("Kodo button", "Status"),
                        control_id("kodo-status", scene.table_id),
                        "secondary" if _has_buttons(view) else "primary",
                    ),
                    Button(tr("Don't count me"), control_id("kodo-heard", 0)),
                ]
            ),
        ]

    def private(self, scene: Scene[KodoView]) -> Parts:
        view = scene.view
        may_speak = view.heard and view.seat != view.last_scorer
        return [
            _keywords(scene, is_over=scene.is_over),
            _scores(scene),
            _sequence(scene),
            None if scene.is_over else lines(_what_i_may_say(view), _added_rules(view)),
            *(_number_controls(scene, view.legal) if may_speak else ()),
        ]

    def pressed(self, scene: Scene[KodoView], press: Press) -> Response:
        return Play(press.value)

    def announcement(self, scene: Scene[KodoView]) -> Parts:
        if not any(isinstance(event, Outcome) for event in scene.latest):
            return ()
        unveiling = tr("A hidden game of Kodo has been going on here.") if scene.view.hidden else ""
        return [lines(unveiling, _keywords(scene, is_over=True), _sequence(scene))]

    def describe(self, scene: Scene[KodoView], move: str) -> str:
        return shown(move)

    def suggestions(self, scene: Scene[KodoView]) -> Sequence[str]:
        return () if scene.view.sentence else super().suggestions(scene)

    def lobby(self, lobby: Lobby) -> Parts:
        personal = lobby.options["personal"]
        if self.is_hidden(lobby.options):
            notes = [
                f"🤫 {tr('The channel sees nothing of this game.')}",
                tr(
                    "Only people who are invited under Options can join. If my DM does not reach them, they can use "
                    "`/kodo join` here."
                )
                if lobby.by_invitation
                else tr("Anyone who uses `/kodo join` here gets in, until you invite or remove someone under Options."),
            ]
        else:
            owns = personal.items() if isinstance(personal, dict) else ()
            notes = [
                tr("{name} also has {keywords}", name=lobby.names[int(seat)], keywords=_listed(map(str, own)))
                for seat, own in owns
                if own and isinstance(own, list)
            ]
        return [lines(*notes), Row([Button(tr("My own keywords"), control_id("kodo-own", lobby.table_id))])]


def _listed(keywords: Iterable[str]) -> str:
    return " · ".join(f"**{shown(keyword)}**" for keyword in keywords)


def _how_to_score(view: KodoView) -> str:
    if _has_buttons(view):
        how = tr("Press or say a number to score.")
    elif view.threads:
        how = tr("Say one in this channel or its threads to score.")
    else:
        how = tr("Say one in this channel to score.")
    if view.complexity == 1:
        return f"{how} {tr('Nobody scores twice in a row, and no keyword may come twice.')}"
    # Translators: a run is so many keywords in a row. The length is 2 or more.
    rule = tr("Nobody scores twice in a row, and no run of {length} may come twice.", length=view.complexity)
    return f"{how} {rule}"


def _added_rules(view: KodoView) -> str:
    return small(
        lines(
            str(TooShort(view.sentence)) if view.sentence else "",
            str(TooSoon(view.cooldown)) if view.cooldown else "",
            tr(TIEBREAK) if view.tiebreak and view.named != 2 else "",
        )
    )


def _keywords(scene: Scene[KodoView], *, is_over: bool) -> str:
    """Players who have the same keywords of their own share a line."""
    view = scene.view
    owners: dict[tuple[str, ...], list[int]] = {}
    for seat, hand in view.hands.items():
        if own := tuple(keyword for keyword in hand if keyword not in view.shared):
            owners.setdefault(own, []).append(seat)
    heading = N_("The keywords were: {keywords}") if is_over else N_("Listening for: {keywords}")
    return lines(
        tr(heading, keywords=_listed(view.shared)) if view.shared else "",
        *(_own_keywords(scene, seats, own) for own, seats in owners.items()),
    )


def _own_keywords(scene: Scene[KodoView], seats: list[int], own: Iterable[str]) -> str:
    if len(seats) == 1 and scene.names.is_you(seats[0]):
        return tr("For you: {keywords}", keywords=_listed(own))
    return tr("For {names}: {keywords}", names=scene.names.join(seats), keywords=_listed(own))


def _scores(scene: Scene[KodoView]) -> str:
    view = scene.view

    def standing(seat: int) -> str:
        player = scene.player(seat)
        if seat in view.resigned:
            return tr("{name} (resigned)", name=player)
        return tr("{name} (bystander)", name=player) if 0 < view.named < seat else player

    scores = [
        f"{standing(seat)} · {ngettext('{n} point', '{n} points', points)}" for seat, points in view.scores.items()
    ]
    if len(scores) > MOST_SCORE_LINES and _has_buttons(view) and not scene.is_over:
        scores = [" · ".join(f"{standing(seat)}\u00a0{points}" for seat, points in view.scores.items())]
    left_out = view.scorers_left_out
    more = small(ngettext("and {n} more scorer", "and {n} more scorers", left_out)) if left_out else ""
    return lines(*scores, more) or tr("Nobody has scored yet.")


def _sequence(scene: Scene[KodoView]) -> str:
    view = scene.view
    if not view.last_scorer:
        return ""
    recent = view.recent[-max(SHORTEST_SEQUENCE, 2 * view.complexity) :]
    return f"> {'… → ' if view.points > len(recent) else ''}{run_of(recent)}"


def _whose_move(scene: Scene[KodoView]) -> str:
    last = scene.view.last_scorer
    return f"⏳ {tr('**{name}** scored last, so anybody else is next.', name=scene.names[last])}" if last else ""


def _what_i_may_say(view: KodoView) -> str:
    if not view.heard:
        return tr("Your keywords do not count at this table.")
    if view.seat == view.last_scorer:
        return f"⏳ {tr('You scored last, so somebody else must score before you can again.')}"
    if view.legal:
        return f"💬 {tr('You may say: {keywords}', keywords=_listed(view.legal))}"
    return tr("Each of your keywords would be a foul just now.")


def _has_buttons(view: KodoView) -> bool:
    return are_numbers(view.shared)


def _number_controls(scene: Scene[KodoView], legal: tuple[str, ...]) -> Parts:
    """A foul's button stays, greyed, so that the others keep their places."""
    view = scene.view
    if not _has_buttons(view):
        return ()
    if len(view.shared) > MOST_BUTTONS:
        return [scene.menu(tr("Say a number"), "say", [Choice(keyword, keyword) for keyword in legal])]
    buttons = [scene.button(number, "say", number, "primary", disabled=number not in legal) for number in view.shared]
    return rows(buttons, across=4)
