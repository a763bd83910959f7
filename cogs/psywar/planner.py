"""Building a plan by tapping: pick where points go, add them, and submit."""

import re
from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel, ValidationError

from bot.ui.scene import Draft, Play, Press, Response, Scene
from bot.ui.screen import Beside, Button, Choice, Divider, Parts, Row, TextField, rows
from bot.ui.text import lines, small
from cogs.psywar.reveal import MOST_TOLD_IN_BRIEF
from rules.core.i18n import current_language, ngettext, pgettext, tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.words import whole_number
from rules.psywar.moves import Plan
from rules.psywar.view import PsywarView

ATTACK, GIVE, SAVE = "attack", "give", "save"
MOST_AIM_BUTTONS = 6
"""With more, the first target is picked by its number, and any other from a menu."""
MOST_AIM_BUTTONS_UNDER_TWO_PLANS = 2
MOST_PLAN_LINES = 3
_DIGIT_GROUPING = re.compile(r",|\.(?=\d{3}\b)")


class Sketch(BaseModel):
    """This is a plan that is still being built. Whatever is not placed goes on defence."""

    aim: str = ""
    """Where the buttons add points: `attack 2`, `give 2` or `save`."""
    points: dict[str, int] = {}

    @classmethod
    def of(cls, scene: Scene[PsywarView]) -> Self:
        """Without what is aimed at anybody who has since resigned."""
        aims = aims_of(scene)
        try:
            sketch = cls.model_validate_json(scene.draft or "{}")
        except ValidationError:  # A damaged draft is begun again.
            sketch = cls()
        sketch.points = {aim: points for aim, points in sketch.points.items() if aim in aims and points}
        if sketch.aim not in aims:
            sketch.aim = next(iter(aims)) if len(scene.view.targets) == 1 else ""
        return sketch

    @classmethod
    def from_plan(cls, plan: Plan, view: PsywarView) -> Self:
        points = {f"{ATTACK} {seat}": points for seat, points in plan.attacks}
        points |= {f"{GIVE} {seat}": points for seat, points in plan.gifts}
        return cls(points=points | {SAVE: view.budget - plan.spent})

    def left(self, view: PsywarView) -> int:
        return view.budget - sum(self.points.values())

    def plan(self, view: PsywarView) -> Plan:
        return Plan.of(self.left(view), self._by_seat(ATTACK), self._by_seat(GIVE))

    def _by_seat(self, kind: str) -> dict[Seat, int]:
        return {int(aim.split()[1]): points for aim, points in self.points.items() if aim.startswith(kind)}


def aims_of(scene: Scene[PsywarView]) -> dict[str, Choice]:
    view, name = scene.view, scene.names.plain
    aims = [
        Choice(
            tr("Attack {name}", name=name(seat)),
            f"{ATTACK} {seat}",
            tr("Has {points} to spend", points=view.budgets[seat]),
            "⚔️",
        )
        for seat in view.targets
    ]
    if view.options.gifts:
        aims += [
            Choice(
                pgettext("points", "Give to {name}", name=name(seat)),
                f"{GIVE} {seat}",
                tr("For their next round"),
                "🎁",
            )
            for seat in view.targets
        ]
    if view.options.carryover:
        aims.append(Choice(pgettext("keep points", "Save"), SAVE, tr("For your next round"), "💰"))
    return {aim.value: aim for aim in aims}


def plan_lines(scene: Scene[PsywarView], plan: Plan) -> str:
    def name(seat: Seat) -> str:
        return tr("{name}, who is out", name=scene.names[seat]) if seat in scene.out else scene.names[seat]

    view = scene.view
    unspent = view.budget - plan.spent
    if not plan.spent:
        if view.seat and view.lives(view.seat) > 1:
            return "🕊️ " + tr("**Truce.** You spend nothing, so a single point of attack would cost you a life.")
        return "🕊️ " + tr("**Truce.** You spend nothing, so a single point of attack would put you out.")
    items = [
        "🛡️ " + tr("**{points}** on defence", points=plan.defence),
        *("⚔️ " + tr("**{points}** against {name}", points=points, name=name(seat)) for seat, points in plan.attacks),
        *("🎁 " + tr("**{points}** to {name}", points=points, name=name(seat)) for seat, points in plan.gifts),
        "💰 " + tr("**{points}** saved", points=unspent) if unspent and view.options.carryover else "",
        "💨 " + tr("**{points}** unspent, and lost", points=unspent) if unspent and not view.options.carryover else "",
    ]
    items = [item for item in items if item]
    return lines(*items) if len(items) <= MOST_PLAN_LINES else small(run_together(items))


def run_together(items: Iterable[str]) -> str:
    """As one paragraph, whose lines break only between the items."""
    return " ".join(item.replace(" ", "\u00a0") for item in items)


def planner(scene: Scene[PsywarView]) -> Parts:
    view = scene.view
    if view.plan and not scene.draft:
        return [plan_lines(scene, view.plan), Row([scene.button(tr("Change my plan"), "change")])]
    sketch, aims = Sketch.of(scene), aims_of(scene)
    if len(aims) > MOST_AIM_BUTTONS and not scene.draft:
        return [*_aiming_by_number(scene, aims), *_finishing(scene, sketch)]
    if sketch.aim:
        aims[sketch.aim].chosen = True
    heading = f"**{tr('Your new plan') if view.plan else tr('Your plan')}**"
    return [
        *(_submitted(scene, view.plan) if view.plan else ()),
        lines(
            f"{heading} · {tr('not yet submitted')}" if sketch.points or view.plan else heading,
            plan_lines(scene, sketch.plan(view)),
        ),
        *_aiming(scene, list(aims.values())),
        *rows(_adding_buttons(scene, sketch) if sketch.aim else (), across=4),
        *_finishing(scene, sketch),
    ]


def pressed(scene: Scene[PsywarView], press: Press) -> Response:
    view, sketch = scene.view, Sketch.of(scene)
    if not view.seat:
        raise Illegal(tr("You are out of this game."))
    match press.action:
        case "back":
            return Draft("")
        case "submit":
            return _submit(scene, sketch.plan(view))
        case "amount":
            most = sketch.left(view) + sketch.points.get(sketch.aim, 0)
            field = TextField("points", tr("Points, up to {most}", most=most), longest=12)
            return scene.form(_aimed(scene, sketch).label, "set", [field])
        case "change" if view.plan:
            sketch = Sketch.from_plan(view.plan, view) if view.plan.spent else Sketch()
        case "clear":
            sketch = Sketch(aim=sketch.aim)
        case "aim":
            sketch.aim = press.value
        case "add":
            _put(scene, sketch, sketch.points.get(sketch.aim, 0) + min(int(press.value), sketch.left(view)))
        case "set":
            _put(scene, sketch, whole_number(_DIGIT_GROUPING.sub("", press.typed("points").strip())))
    return Draft(sketch.model_dump_json())


def _submitted(scene: Scene[PsywarView], plan: Plan) -> Parts:
    """At a large table a phone has no room for both plans. Back shows this one."""
    shown = plan_lines(scene, plan) if len(scene.view.budgets) <= MOST_TOLD_IN_BRIEF else ""
    text = lines(f"🔒 **{tr('Your submitted plan')}**", shown, small(tr("It stands until you submit another.")))
    return [Beside(text, scene.button(tr("Back"), "back")), Divider()]


def _submit(scene: Scene[PsywarView], plan: Plan) -> Response:
    if not scene.draft:
        raise Illegal(tr("That plan is already in."))
    return Draft("") if plan == scene.view.plan else Play(plan)


def _aimed(scene: Scene[PsywarView], sketch: Sketch) -> Choice:
    if not sketch.aim:
        raise Illegal(tr("Pick a target first."))
    return aims_of(scene)[sketch.aim]


def _put(scene: Scene[PsywarView], sketch: Sketch, points: int) -> None:
    aim = _aimed(scene, sketch).value
    if points > (most := sketch.left(scene.view) + sketch.points.get(aim, 0)):
        raise Illegal(
            ngettext(
                "That is {n} point, and you have {most} to put there.",
                "That is {n} points, and you have {most} to put there.",
                points,
                most=most,
            )
        )
    sketch.points[aim] = points


def _aiming(scene: Scene[PsywarView], aims: list[Choice]) -> Parts:
    if len(aims) == 1:
        return [tr("Attack {name} with:", name=scene.names[scene.view.targets[0]])]
    if len(aims) > (MOST_AIM_BUTTONS_UNDER_TWO_PLANS if scene.view.plan else MOST_AIM_BUTTONS):
        return [scene.menu(tr("Pick a target"), "aim", aims)]
    return rows((_aim_button(scene, aim) for aim in aims), across=4)


def _aiming_by_number(scene: Scene[PsywarView], aims: dict[str, Choice]) -> Parts:
    """There is room for these only until a plan is begun."""
    attacks = [scene.button(f"⚔️#{seat}", "aim", f"{ATTACK} {seat}") for seat in scene.view.targets]
    if scene.view.options.gifts:
        return [*rows(attacks, across=4), *_aiming(scene, list(aims.values()))]
    return rows([*attacks, *([_aim_button(scene, aims[SAVE])] if SAVE in aims else [])], across=4)


def _aim_button(scene: Scene[PsywarView], aim: Choice) -> Button:
    return scene.button(aim.label, "aim", aim.value, "primary" if aim.chosen else "secondary")


def _adding_buttons(scene: Scene[PsywarView], sketch: Sketch) -> list[Button]:
    budget, left = scene.view.budget, sketch.left(scene.view)
    number = current_language().number
    steps = sorted({max(1, budget // share) for share in (100, 10, 4, 2)})
    return [
        *(scene.button(f"+{number(step)}", "add", step, "primary", disabled=step > left) for step in steps),
        scene.button(pgettext("every point", "All in"), "add", budget, "primary", disabled=not left),
        scene.button(tr("Exact…"), "amount"),
    ]


def _finishing(scene: Scene[PsywarView], sketch: Sketch) -> Parts:
    """The ready-made plans go once points are placed, as a slip beside Submit would play one."""
    if sketch.points:
        return [
            Row(
                [
                    scene.button(pgettext("a plan", "Submit"), "submit", style="success"),
                    scene.button(tr("Start over"), "clear"),
                ]
            )
        ]
    all_defence = Plan(scene.view.budget)
    replaces_another = scene.view.plan not in (None, all_defence)  # Then this button stands in for Submit.
    defend = scene.move_button(tr("All defence"), all_defence, "success" if replaces_another else "secondary", "🛡️")
    if not scene.view.options.truce:
        return [Row([defend])]
    return [
        Row([defend, scene.move_button(tr("Truce"), Plan(), emoji="🕊️")]),
        small(tr("Truce spends nothing, so it leaves you open to any attack.")),
    ]
