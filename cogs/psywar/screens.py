"""The board, and each round's DM."""

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Divider, Parts
from bot.ui.screens import Screens
from bot.ui.text import ShownNames, lines, small
from cogs.psywar import planner
from cogs.psywar.guide import GUIDE
from cogs.psywar.lesson import LESSON
from cogs.psywar.reveal import headline, illustrated, revealed, revealed_in_brief
from rules.api import separated
from rules.core.i18n import N_, current_language, ngettext, pgettext, tr
from rules.psywar.game import Psywar
from rules.psywar.moves import Plan, read_plan
from rules.psywar.view import PsywarView, Revealed, sole_leader

MOST_PLAYER_LINES = 4
"""Above a player's controls, more players share lines, so that all fits a phone."""


class PsywarScreens(Screens[PsywarView]):
    """This draws the board, each round's reveal, and a player's own plan."""

    rules = Psywar
    emoji = "⚔️"
    colour = 0xD9534F
    blurb = N_("Split your points between defence and attacks, in secret. Be the last one alive.")
    guide = GUIDE
    lesson = LESSON
    minutes, difficulty, best_for = 10, 1, "3–6"
    typed_example = "40 defence, 60 #2"
    score_name = N_("Rounds survived")
    deals_hands = True
    private_label = N_("My plan")
    seats_against_computer = 3

    def board(self, scene: Scene[PsywarView]) -> Parts:
        return [_standing(scene)]

    def private(self, scene: Scene[PsywarView]) -> Parts:
        fatal = [reveal for reveal in scene.recent(Revealed) if scene.seat in reveal.fallen]
        if scene.seat in scene.out:
            return [revealed(fatal[0], scene.names)] if fatal else []
        if scene.is_over:
            return self.details(scene)[:1]
        return [_last_round(scene), _standing(scene), *planner.planner(scene)]

    def details(self, scene: Scene[PsywarView]) -> Parts:
        if not (reveals := scene.view.reveals):
            return []
        return [revealed(reveals[-1], scene.names), *illustrated(reveals[-1], scene.names), Divider()]

    def round_name(self, scene: Scene[PsywarView]) -> str:
        return tr("Round {round}", round=scene.view.round)

    def pressed(self, scene: Scene[PsywarView], press: Press) -> Response:
        return planner.pressed(scene, press)

    def describe(self, scene: Scene[PsywarView], move: str) -> str:
        view, plan = scene.view, read_plan(move, scene.names)
        budget, read = view.budget, _read_back(plan, scene.names)
        # The last plan of a round is read back when the view already has the next round's budget.
        if scene.seat and not view.plan and view.reveals and view.reveals[-1].plans.get(scene.seat) == plan:
            budget = view.reveals[-1].budgets[scene.seat]
        if not 0 < plan.spent < budget:
            return read
        unspent = budget - plan.spent
        if view.options.carryover:
            return ngettext("{plan}, with {n} point saved", "{plan}, with {n} points saved", unspent, plan=read)
        return ngettext(
            "{plan}, with {n} point unspent and lost", "{plan}, with {n} points unspent and lost", unspent, plan=read
        )

    def announcement(self, scene: Scene[PsywarView]) -> Parts:
        reveals = [event for event in scene.latest if isinstance(event, Revealed)]
        return [part for each in reveals for part in (revealed(each, scene.names), *illustrated(each, scene.names))]

    def news(self, scene: Scene[PsywarView]) -> str:
        return lines(*(headline(event, scene.names) for event in scene.latest))


def _read_back(plan: Plan, names: ShownNames) -> str:
    items = [tr("{points} defence", points=str(plan.defence))] if plan.defence else []
    for seat, points in plan.attacks:
        # Translators: an attack on this player, in the receipt for a plan.
        items.append(pgettext("an attack", "{points} {name}", points=str(points), name=names[seat]))
    items += [tr("give {points} {name}", points=str(points), name=names[seat]) for seat, points in plan.gifts]
    return separated(items) or tr("truce")


def _last_round(scene: Scene[PsywarView]) -> str:
    """It makes way for the controls once a plan is begun. All of it is under More."""
    if not (scene.view.reveals and scene.seat) or scene.draft:
        return ""
    return revealed_in_brief(scene.view.reveals[-1], scene.seat, scene.names)


def _standing(scene: Scene[PsywarView]) -> str:
    view = scene.view
    budgets = set(view.budgets.values())
    all_alike = len(budgets) == 1 and len(view.budgets) > 1
    heading = [f"**{tr('Round {round}', round=view.round)}**", ngettext("{n} alive", "{n} alive", len(view.budgets))]
    if all_alike:
        heading.append(ngettext("{n} point each", "{n} points each", max(budgets)))
    is_crowded = scene.seat and len(view.budgets) > MOST_PLAYER_LINES
    players = [
        f"`#{seat}` {scene.player(seat)}"
        + (f" {'❤️' * view.lives(seat)}" if view.options.lives > 1 else "")
        + ("" if all_alike else f" {budget}" if is_crowded else f" · {ngettext('{n} point', '{n} points', budget)}")
        for seat, budget in view.budgets.items()
    ]
    if is_crowded:
        players = [small(planner.run_together(players))]
    return lines(
        " · ".join(heading),
        *players,
        small(f"💀 {scene.names.join(sorted(scene.out))}") if scene.out else "",
        small(_stalemate(view, scene.names)) if view.quiet_rounds and not scene.is_over else "",
    )


def _stalemate(view: PsywarView, names: ShownNames) -> str:
    left = view.options.stalemate - view.quiet_rounds
    if view.options.tiebreak:
        warning = ngettext(
            "{n} more round with no life lost goes to the tiebreak.",
            "{n} more rounds with no life lost go to the tiebreak.",
            left,
        )
        return lines(warning, *_tiebreak(view, names))
    if view.options.lives > 1:
        return ngettext(
            "{n} more round with no life lost is a draw.", "{n} more rounds with no life lost is a draw.", left
        )
    return ngettext("{n} more round without a death is a draw.", "{n} more rounds without a death is a draw.", left)


def _tiebreak(view: PsywarView, names: ShownNames) -> list[str]:
    """Points spent on attacks are shown only for those whom their lives do not part."""
    scores = view.tiebreak_scores()
    most_lives = max(lives for lives, _ in scores.values())
    level = [
        f"`#{seat}` {current_language().number(spent)}"
        for seat, (lives, spent) in scores.items()
        if lives == most_lives
    ]
    if not (leader := sole_leader(scores)):
        lead = tr("Nobody leads it.")
    else:
        lead = tr("You lead it.") if names.is_you(leader) else tr("{name} leads it.", name=names[leader])
    return [lead, tr("Spent on attacks: {totals}", totals=" · ".join(level)) if len(level) > 1 else ""]
