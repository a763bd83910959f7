"""The board, the reveal, and each round's DM."""

from bot.ui.scene import Press, Response, Scene
from bot.ui.screen import Divider, Parts
from bot.ui.screens import Lobby, Screens
from bot.ui.text import ShownNames, lines, small
from cogs.psywar import planner
from cogs.psywar.guide import GUIDE
from rules.core.events import Event
from rules.core.names import Seat
from rules.core.words import counted, listed
from rules.psywar.game import Psywar
from rules.psywar.moves import read_plan
from rules.psywar.view import PsywarView, Revealed

LONGEST_REVEAL = 2400


class PsywarScreens(Screens[PsywarView]):
    rules = Psywar
    emoji = "⚔️"
    colour = 0xD9534F
    blurb = "Split your points between defence and attacks, in secret. Be the last one alive."
    guide = GUIDE
    typed_example = "40 defence, 60 #2"
    score_name = "Rounds survived"
    deals_hands = True
    private_label = "My plan"
    seats_against_computer = 3

    def board(self, scene: Scene[PsywarView]) -> Parts:
        return [_standing(scene)]

    def private(self, scene: Scene[PsywarView]) -> Parts:
        view = scene.view
        fatal = [reveal for reveal in scene.recent(Revealed) if scene.seat in reveal.fallen]
        if scene.seat in scene.out:
            return [_reveal(fatal[0], scene.names)] if fatal else []
        last: Parts = [_reveal(view.reveals[-1], scene.names), Divider()] if view.reveals else []
        if scene.is_over:
            return last[:1]
        return [*last, _standing(scene), Divider(), *planner.planner(scene)]

    def round_name(self, scene: Scene[PsywarView]) -> str:
        return f"Round {scene.view.round}"

    def pressed(self, scene: Scene[PsywarView], press: Press) -> Response:
        return planner.pressed(scene, press)

    def describe(self, scene: Scene[PsywarView], move: str) -> str:
        view, plan, read = scene.view, read_plan(move, scene.names), super().describe(scene, move)
        budget = view.budget
        # The last plan of a round is read back when the view already has the next round's budget.
        if scene.seat and not view.plan and view.reveals and view.reveals[-1].plans.get(scene.seat) == plan:
            budget = view.reveals[-1].budgets[scene.seat]
        if not 0 < plan.spent < budget:
            return read
        unspent = counted(budget - plan.spent, "point")
        return f"{read}, with {unspent} saved" if view.options.carryover else f"{read}, with {unspent} unspent and lost"

    def announcement(self, scene: Scene[PsywarView]) -> Parts:
        return [_reveal(event, scene.names) for event in scene.latest if isinstance(event, Revealed)]

    def news(self, scene: Scene[PsywarView]) -> str:
        return lines(*(_headline(event, scene.names) for event in scene.latest))

    def lobby(self, lobby: Lobby) -> Parts:
        if len(lobby.names) == 2 and not lobby.options["carryover"]:
            return [
                "💡 Two players can only draw, agree or betray. Turn on **carryover** under Options, or add a third."
            ]
        return []


def _standing(scene: Scene[PsywarView]) -> str:
    view, names = scene.view, scene.names
    to_stalemate = view.options.stalemate - view.quiet_rounds
    budgets = set(view.budgets.values())
    each = f" · {counted(max(budgets), 'point')} each" if len(budgets) == 1 and len(view.budgets) > 1 else ""
    return lines(
        f"**Round {view.round}** · {len(view.budgets)} alive{each}",
        *(
            f"`#{seat}` {scene.player(seat)}" + ("" if each else f" · {counted(budget, 'point')}")
            for seat, budget in view.budgets.items()
        ),
        small(f"💀 {names.join(sorted(scene.out))}") if scene.out else "",
        small(f"{counted(to_stalemate, 'more round')} without a death is a draw.")
        if view.quiet_rounds and not scene.is_over
        else "",
    )


def _headline(event: Event, names: ShownNames) -> str:
    if isinstance(event, Revealed):
        return f"{names.join(event.fallen) or 'Nobody'} fell in round {event.round}."
    return event.tell(names)


def _reveal(reveal: Revealed, names: ShownNames) -> str:
    """The fallen, then the attacked. Where everybody hit everybody, attackers go by seat number, so that it fits."""
    order = sorted(reveal.plans, key=lambda seat: (seat not in reveal.fallen, not reveal.hits_on(seat)))
    for by_seat in (False, True):
        text = lines(f"**Round {reveal.round} revealed**", *(_fate(reveal, seat, names, by_seat) for seat in order))
        if len(text) <= LONGEST_REVEAL:
            break
    return text


def _fate(reveal: Revealed, seat: Seat, names: ShownNames, by_seat: bool) -> str:
    def name(other: Seat) -> str:
        return f"#{other}" if by_seat else names[other]

    plan, hits = reveal.plans[seat], reveal.hits_on(seat)
    who = f"{f'`#{seat}` ' if by_seat else ''}**{names[seat]}**"
    stance = f"defence {plan.defence:,}" if plan.spent else "truce"
    if seat in reveal.fallen:
        headline = f"💀 {who} fell · {stance}"
    else:
        headline = f"{'🛡️' if plan.spent else '🕊️'} {who}{' held' if hits else ''} · {stance}"
    blows = [f"{points:,} from {name(attacker)}" for attacker, points in hits.items()]
    total = f"{sum(hits.values()):,}: " if len(hits) > 1 else ""
    details = [f"Hit by {total}{', '.join(blows)}"] if hits else []
    details += [f"Gave {points:,} to {name(receiver)}" for receiver, points in reveal.delivered_gifts(seat).items()]
    for verb, link, aims in (("Aimed", "at", plan.attacks), ("Offered", "to", plan.gifts)):
        if wasted := listed(f"{points:,} {link} {name(target)}" for target, points in reveal.wasted(aims).items()):
            details.append(f"{verb} {wasted}, who had left")
    return lines(headline, small(" · ".join(details)))
