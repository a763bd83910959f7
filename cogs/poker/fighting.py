"""Picking attackers and blockers from menus, and seeing what would follow before confirming."""

from contextlib import suppress
from typing import Self

from pydantic import BaseModel, ValidationError

from bot.ui.scene import Draft, Play, Press, Response, Scene
from bot.ui.screen import Beside, Button, Choice, Menu, Parts, Row
from bot.ui.text import lines, small
from cogs.poker.wording import by_number, card_of
from rules.core.duel import opponent
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.words import counted, listed
from rules.poker.battlefield import Creature
from rules.poker.combat import Struck, fight, strike
from rules.poker.moves import Attack, Block
from rules.poker.view import Phase, PokerView

MENUS_ON_A_PAGE = 5
NOBODY = 0


class Picks(BaseModel):
    attackers: list[int] = []
    blockers: dict[int, int] = {}
    """By attacker."""
    page: int = 0

    @classmethod
    def of(cls, scene: Scene[PokerView]) -> Self:
        if scene.draft:
            with suppress(ValidationError):  # A damaged draft is begun again.
                return cls.model_validate_json(scene.draft)
        match scene.view.sealed:
            case Attack(attackers):
                return cls(attackers=list(attackers))
            case Block(pairs):
                return cls(blockers=dict(pairs))
        return cls()

    @property
    def attack(self) -> Attack:
        return Attack(tuple(sorted(self.attackers)))

    @property
    def block(self) -> Block:
        return Block(tuple(sorted(self.blockers.items())))


def attack(scene: Scene[PokerView], seat: Seat) -> Parts:
    view, picked = scene.view, Picks.of(scene).attack
    ready, everything = view.field.ready(seat), view.choices()[-1]
    hint = small("An attacker is tapped: it cannot block, and sits out the next turn.")
    hold = scene.move_button("No attack", Attack())
    if len(ready) == 1:
        return [
            lines(f"**Attack** with creature {card_of(ready[0])}?", _prospect(view, ready[0]), hint),
            _attack_summary(scene, seat, picked),
            Row([scene.move_button("Attack", everything, "primary"), hold]),
        ]
    choices = [
        Choice(card_of(each), str(each.number), _prospect(view, each), chosen=each.number in picked.attackers)
        for each in ready
    ]
    confirm = (
        [scene.button("Confirm", "confirm", style="success")] if picked.attackers and picked != view.sealed else []
    )
    return [
        _still_confirmed(scene, picked),
        lines("**Choose your attackers.**", hint),
        scene.menu("Pick attackers", "attackers", choices, fewest=0, most=len(choices)),
        _attack_summary(scene, seat, picked),
        Row([*confirm, scene.move_button("All attack", everything, "secondary" if confirm else "primary"), hold]),
    ]


def block(scene: Scene[PokerView], seat: Seat) -> Parts:
    view, picks = scene.view, Picks.of(scene)
    possible = view.possible_blocks(seat)
    blockable = [attacker for attacker, able in possible.items() if able]
    fliers = [card_of(view.field.creatures[attacker]) for attacker in possible if attacker not in blockable]
    pages = [blockable[first : first + MENUS_ON_A_PAGE] for first in range(0, len(blockable), MENUS_ON_A_PAGE)]
    damage = sum(hit.damage for hit in fight(view.field, possible, [picks.block]))
    left = view.field.life[seat] - damage
    buttons: list[Button] = []
    if picks.blockers and picks.block != view.sealed:
        buttons.append(scene.button("Confirm", "confirm", style="success"))
    if len(pages) > 1:
        buttons.append(scene.button("Next page", "page", (picks.page + 1) % len(pages)))
    return [
        _still_confirmed(scene, picks.block),
        lines(
            f"**Choose your blocks.** {scene.names[opponent(seat)]} attacks with {counted(len(possible), 'creature')}.",
            f"You cannot block creature {listed(fliers, 'or')}." if fliers else "",
            small(f"Page {picks.page + 1} of {len(pages)}") if len(pages) > 1 else "",
        ),
        *(_blocker_menu(scene, picks, attacker, possible[attacker]) for attacker in pages[picks.page]),
        lines(
            f"{_standing(scene, picks.block)} you take **{damage}**, and "
            + (f"have {left:,} life left." if left > 0 else "**that is the end of you.**"),
            small(" · ".join(_pairings(picks.block))) if len(pages) > 1 else "",
        ),
        Row([*buttons, scene.move_button("No blocks", Block())]),
    ]


def pressed(scene: Scene[PokerView], press: Press) -> Response:
    view, picks = scene.view, Picks.of(scene)
    if view.seat not in view.asked:
        raise Illegal("You have nothing to decide just now.")
    match press.action:
        case "confirm":
            return Play(picks.attack if view.phase is Phase.ATTACK else picks.block)
        case "back":
            return Draft("")
        case "attackers":
            picks.attackers = list(map(int, press.values))
        case "blocker":
            attacker, blocker = int(press.argument), int(press.value)
            kept = {one: other for one, other in picks.blockers.items() if one != attacker and other != blocker}
            picks.blockers = kept if blocker == NOBODY else kept | {attacker: blocker}
        case "page":
            picks.page = int(press.value)
    return Draft(picks.model_dump_json())


def _still_confirmed(scene: Scene[PokerView], picked: Attack | Block) -> Beside | None:
    """The move that would be played, if the menus show another."""
    match sealed := scene.view.sealed:
        case Attack(attackers) if sealed != picked:
            text = f"You confirmed an attack with {by_number(attackers)}." if attackers else "You confirmed no attack."
        case Block(pairs) as blocks if sealed != picked:
            text = f"You confirmed that {listed(_pairings(blocks))}." if pairs else "You confirmed no blocks."
        case _:
            return None
    return Beside(f"🔒 {text} That stands until you confirm something else.", scene.button("Back", "back"))


def _pairings(blocks: Block) -> list[str]:
    return [f"{blocker} blocks {attacker}" for attacker, blocker in blocks.pairs]


def _prospect(view: PokerView, attacker: Creature) -> str:
    hit = strike(view.field, attacker)
    blockers = [each.number for each in view.field.army(opponent(attacker.owner)) if each.can_block(attacker)]
    damage = f"Deals nothing, because of protection from {hit.shield}" if hit.shield else f"Deals {hit.damage}"
    risk = f"Creature {listed(blockers, 'or')} could block it" if blockers else "Nothing can block it"
    return f"{damage}. {risk}."


def _attack_summary(scene: Scene[PokerView], seat: Seat, picked: Attack) -> str:
    field, enemy = scene.view.field, opponent(seat)
    if not picked.attackers:
        return "✅ You are not attacking." if scene.view.sealed == picked else ""
    damage = sum(hit.damage for hit in fight(field, picked.attackers, []))
    return (
        f"{_standing(scene, picked)} you attack with {by_number(picked.attackers)}, for up to **{damage}** of "
        f"{scene.names[enemy]}'s {field.life[enemy]:,} life."
    )


def _standing(scene: Scene[PokerView], picked: Attack | Block) -> str:
    if picked == scene.view.sealed:
        return "✅ As confirmed,"
    return "With no blocks," if picked == Block() else "If you confirm,"


def _blocker_menu(scene: Scene[PokerView], picks: Picks, number: int, able: list[int]) -> Menu:
    """Each label names the attacker, because a closed menu shows only what is chosen."""
    field = scene.view.field
    attacker, chosen = field.creatures[number], picks.blockers.get(number, NOBODY)
    duties = {blocker: other for other, blocker in picks.blockers.items() if other != number}
    unblocked = _outcome(strike(field, attacker))
    choices = [Choice(f"Let {number} ({attacker.figures}) through", str(NOBODY), unblocked, chosen=chosen == NOBODY)]
    for each in (field.creatures[blocker] for blocker in able):
        outcome = _outcome(strike(field, attacker, each))
        if each.number in duties:
            outcome += f" It stops blocking {duties[each.number]}."
        label = f"Block {number} ({attacker.figures}) with {each.number} ({each.figures})"
        choices.append(Choice(label, str(each.number), outcome, chosen=chosen == each.number))
    return scene.menu(f"Block {card_of(attacker)}", "blocker", choices, number)


def _outcome(hit: Struck) -> str:
    taken = f"You take {hit.damage or 'nothing'}."
    if not hit.blocker:
        return taken
    fates = {
        (True, True): "Both die.",
        (True, False): "Theirs dies.",
        (False, True): "Yours dies.",
        (False, False): "Both survive.",
    }
    return f"{fates[hit.kills_attacker, hit.kills_blocker]} {taken}"
