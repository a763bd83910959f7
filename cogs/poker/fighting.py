"""Picking attackers and blockers from menus, and seeing what would follow before confirming."""

from contextlib import suppress
from typing import Self

from pydantic import BaseModel, ValidationError

from bot.ui.scene import Draft, Play, Press, Response, Scene
from bot.ui.screen import Beside, Button, Choice, Menu, Parts, Row
from bot.ui.text import lines, small
from cogs.poker.picture import army_rows
from cogs.poker.wording import card_of
from rules.core.duel import opponent
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.core.words import listed
from rules.poker.battlefield import Creature
from rules.poker.combat import Struck, fight, strike
from rules.poker.moves import Attack, Block
from rules.poker.view import Phase, PokerView

MENUS_ON_A_PAGE = 2
MOST_ROWS_WITH_A_FULL_PAGE = 3
"""Under a taller picture, a phone has room for only one menu."""
NOBODY = 0


class Picks(BaseModel):
    """This is a seat's draft: the attackers or blockers that it has picked but not yet confirmed."""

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
    hint = small(tr("An attacker is tapped: it cannot block, and sits out the next turn."))
    hold = scene.move_button(tr("No attack"), Attack())
    if len(ready) == 1:
        return [
            lines(
                tr("**Attack** with creature {creature}?", creature=card_of(ready[0])),
                _prospect(view, ready[0]),
                hint,
                _attack_summary(scene, seat, picked),
            ),
            Row([scene.move_button(pgettext("attack with a creature", "Attack"), everything, "primary"), hold]),
        ]
    choices = [
        Choice(card_of(each), str(each.number), _prospect(view, each), chosen=each.number in picked.attackers)
        for each in ready
    ]
    confirm = (
        [scene.button(tr("Confirm"), "confirm", style="success")] if picked.attackers and picked != view.sealed else []
    )
    confirmed = _still_confirmed(scene, picked)
    is_full = confirmed or (picked.attackers and army_rows(view) > MOST_ROWS_WITH_A_FULL_PAGE)
    return [
        confirmed,
        None if is_full else lines(tr("**Choose your attackers.**"), hint),
        scene.menu(tr("Pick attackers"), "attackers", choices, fewest=0, most=len(choices)),
        _attack_summary(scene, seat, picked),
        Row([*confirm, scene.move_button(tr("All attack"), everything, "secondary" if confirm else "primary"), hold]),
    ]


def block(scene: Scene[PokerView], seat: Seat) -> Parts:
    view, picks = scene.view, Picks.of(scene)
    possible = view.possible_blocks(seat)
    blockable = [attacker for attacker, able in possible.items() if able]
    fliers = [card_of(view.field.creatures[attacker]) for attacker in possible if attacker not in blockable]
    size = MENUS_ON_A_PAGE if army_rows(view) <= MOST_ROWS_WITH_A_FULL_PAGE else 1
    pages = [blockable[first : first + size] for first in range(0, len(blockable), size)]
    page = picks.page % len(pages)
    which_page = tr("Page {page} of {pages}", page=page + 1, pages=len(pages))
    buttons: list[Button] = []
    if picks.blockers and picks.block != view.sealed:
        buttons.append(scene.button(tr("Confirm"), "confirm", style="success"))
    if len(pages) > 1:
        # Three buttons with words would wrap.
        buttons.append(scene.button("▶" if buttons else tr("Next page"), "page", (page + 1) % len(pages)))
    question = ngettext(
        "**Choose your blocks.** {name} attacks with {n} creature.",
        "**Choose your blocks.** {name} attacks with {n} creatures.",
        len(possible),
        name=scene.names[opponent(seat)],
    )
    confirmed = _still_confirmed(scene, picks.block)
    return [
        confirmed,
        lines(
            "" if confirmed else question,  # It has been answered once, and a phone has no room for both.
            tr("You cannot block creature {creatures}.", creatures=listed(fliers, "or")) if fliers else "",
        ),
        *(_blocker_menu(scene, picks, attacker, possible[attacker]) for attacker in pages[page]),
        lines(
            _block_summary(scene, seat, picks.block),
            small(" · ".join([which_page, *_pairings(picks.block)])) if len(pages) > 1 else "",
        ),
        Row([*buttons, scene.move_button(tr("No blocks"), Block())]),
    ]


def pressed(scene: Scene[PokerView], press: Press) -> Response:
    view, picks = scene.view, Picks.of(scene)
    if view.seat not in view.asked:
        raise Illegal(tr("You have nothing to decide just now."))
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
        case Attack(()) if sealed != picked:
            text = tr("You confirmed no attack.")
        case Attack(attackers) if sealed != picked:
            text = ngettext(
                "You confirmed an attack with creature {numbers}.",
                "You confirmed an attack with creatures {numbers}.",
                len(attackers),
                numbers=listed(attackers),
            )
        case Block(()) if sealed != picked:
            text = tr("You confirmed no blocks.")
        case Block() as blocks if sealed != picked:
            text = tr("You confirmed that {blocks}.", blocks=listed(_pairings(blocks)))
        case _:
            return None
    if army_rows(scene.view) <= MOST_ROWS_WITH_A_FULL_PAGE:
        text += f" {tr('That counts until you confirm something else.')}"
    return Beside(f"🔒 {text}", scene.button(tr("Back"), "back"))


def _pairings(blocks: Block) -> list[str]:
    # Translators: both are creatures' numbers.
    return [tr("{blocker} blocks {attacker}", blocker=blocker, attacker=attacker) for attacker, blocker in blocks.pairs]


def _prospect(view: PokerView, attacker: Creature) -> str:
    hit = strike(view.field, attacker)
    able = listed((each.number for each in view.field.army(opponent(attacker.owner)) if each.can_block(attacker)), "or")
    if hit.shield:
        damage = tr("Deals nothing, because of protection from {suit}.", suit=hit.shield.label)
    else:
        damage = tr("Deals {damage}.", damage=hit.damage)
    risk = tr("Creature {numbers} could block it.", numbers=able) if able else tr("Nothing can block it.")
    return f"{damage} {risk}"


def _attack_summary(scene: Scene[PokerView], seat: Seat, picked: Attack) -> str:
    field, enemy, is_confirmed = scene.view.field, opponent(seat), picked == scene.view.sealed
    if not picked.attackers:
        return f"✅ {tr('You are not attacking.')}" if is_confirmed else ""
    facts = {
        "numbers": listed(picked.attackers),
        "damage": sum(hit.damage for hit in fight(field, picked.attackers, [])),
        "name": scene.names[enemy],
        "life": field.life[enemy],
    }
    if is_confirmed:
        return "✅ " + ngettext(
            "As confirmed, you attack with creature {numbers}, for up to **{damage}** of {name}'s {life} life.",
            "As confirmed, you attack with creatures {numbers}, for up to **{damage}** of {name}'s {life} life.",
            len(picked.attackers),
            **facts,
        )
    return ngettext(
        "If you confirm, you attack with creature {numbers}, for up to **{damage}** of {name}'s {life} life.",
        "If you confirm, you attack with creatures {numbers}, for up to **{damage}** of {name}'s {life} life.",
        len(picked.attackers),
        **facts,
    )


def _block_summary(scene: Scene[PokerView], seat: Seat, picked: Block) -> str:
    view = scene.view
    damage = sum(hit.damage for hit in fight(view.field, view.possible_blocks(seat), [picked]))
    if picked == view.sealed:
        taken = "✅ " + tr("As confirmed, you take **{damage}**.", damage=damage)
    elif picked.pairs:
        taken = tr("If you confirm, you take **{damage}**.", damage=damage)
    else:
        taken = tr("With no blocks, you take **{damage}**.", damage=damage)
    left = view.field.life[seat] - damage
    result = tr("That leaves you {life} life.", life=left) if left > 0 else tr("**That is the end of you.**")
    return f"{taken} {result}"


def _blocker_menu(scene: Scene[PokerView], picks: Picks, number: int, able: list[int]) -> Menu:
    """Each label names the attacker, because a closed menu shows only what is chosen."""
    field = scene.view.field
    attacker, chosen = field.creatures[number], picks.blockers.get(number, NOBODY)
    duties = {blocker: other for other, blocker in picks.blockers.items() if other != number}
    threat = f"{number} ({attacker.figures})"
    unblocked = _outcome(strike(field, attacker))
    choices = [Choice(tr("Let {attacker} through", attacker=threat), str(NOBODY), unblocked, chosen=chosen == NOBODY)]
    for each in (field.creatures[blocker] for blocker in able):
        outcome = _outcome(strike(field, attacker, each))
        if each.number in duties:
            outcome += " " + tr("It stops blocking {attacker}.", attacker=duties[each.number])
        label = tr("Block {attacker} with {blocker}", attacker=threat, blocker=f"{each.number} ({each.figures})")
        choices.append(Choice(label, str(each.number), outcome, chosen=chosen == each.number))
    return scene.menu(tr("Block {attacker}", attacker=card_of(attacker)), "blocker", choices, number)


def _outcome(hit: Struck) -> str:
    taken = tr("You take {damage}.", damage=hit.damage) if hit.damage else tr("You take nothing.")
    if not hit.blocker:
        return taken
    fates = {
        (True, True): N_("Both die."),
        (True, False): N_("Theirs dies."),
        (False, True): N_("Yours dies."),
        (False, False): N_("Both survive."),
    }
    return f"{tr(fates[hit.kills_attacker, hit.kills_blocker])} {taken}"
