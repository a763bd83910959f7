"""The controls for each kind of decision. Only legal moves are offered."""

from bot.ui.scene import Play, Press, Response, Scene
from bot.ui.screen import MOST_IN_A_MENU, Beside, Choice, ChoiceField, Form, Parts, Row, Style
from bot.ui.text import lines, small
from cogs.elementism.picture import MOST_RIVALS
from cogs.elementism.symbols import SYMBOLS, named, recipes, shown
from rules.core.i18n import pgettext, tr
from rules.core.refusals import Illegal
from rules.core.words import whole_number
from rules.elementism.cards import ELEMENTS, FULL_HAND, RECIPES, Cards, Element
from rules.elementism.moves import Cast, Change, Declare, Discard, Disrupt, Draw, Fill
from rules.elementism.view import ElementismView, Stage

MOST_BUTTONS = 3
"""More choices of one kind than this go in a menu."""


def controls(scene: Scene[ElementismView]) -> Parts:
    if (weakness := scene.view.weakness) is None:
        return _declaring(scene)
    return _shedding(scene, weakness) if scene.view.stage is Stage.SHEDDING else _turn(scene)


def pressed(scene: Scene[ElementismView], press: Press) -> Response:
    view = scene.view
    scene.check_my_move()
    if press.action == "lay-all":
        return Play(Change(view.hand))
    if press.action == "change":
        return _spell_form(scene)
    spell = Cards(whole_number(press.typed(str(element)) or "0") for element in ELEMENTS)
    if spell == view.spell:
        raise Illegal(tr("That is your spell already. Move at least one card; it is still your turn."))
    return Play(Change.between(view.spell, spell))


def _declaring(scene: Scene[ElementismView]) -> Parts:
    usual = min(reversed(ELEMENTS), key=scene.view.hand.__getitem__)  # Of equals, the lesson goes on from the last.
    buttons = [
        scene.move_button(
            element.title, Declare(element), "primary" if element is usual else "secondary", SYMBOLS[element]
        )
        for element in ELEMENTS
    ]
    return [
        lines(
            tr("**Choose your weakness**"), small(tr("You can never keep that element, so you cannot disrupt with it."))
        ),
        Row(buttons),
    ]


def _shedding(scene: Scene[ElementismView], weakness: Element) -> Parts:
    view = scene.view
    gifts = {tr("Give to {name}", name=scene.names.plain(gift.receiver)): gift for gift in view.gifts()}
    discards = [
        scene.move_button(
            tr("Discard one") if view.to_shed > 1 else pgettext("button that sheds a card", "Discard"), Discard()
        )
    ]
    if view.to_shed > 1:
        discards.insert(0, scene.move_button(tr("Discard them all"), Discard(every=True)))
    return [
        lines(
            tr("**Shed your {cards}**", cards=shown(Cards.only(weakness, view.to_shed))),
            small(tr("Give one away and you draw a new card. Discard, and you draw nothing.")),
        ),
        Row([scene.move_button(label, gift, "primary") for label, gift in gifts.items()])
        if len(gifts) <= MOST_BUTTONS
        else scene.move_menu(tr("Give one to…"), [Choice(label, str(gift)) for label, gift in gifts.items()]),
        Row(discards),
    ]


def _turn(scene: Scene[ElementismView]) -> Parts:
    view = scene.view
    lacking = FULL_HAND - view.hand.size
    taking = [scene.move_button(tr("Fill: draw {count}", count=lacking), Fill())] if lacking > 1 else []
    changing = [scene.button(tr("Lay all"), "lay-all")] if view.hand.size else []
    if view.hand.size or view.spell.size:
        changing.append(scene.button(tr("Change spell…"), "change"))
    always = [Row(changing), Row([*taking, scene.move_button(tr("Draw one"), Draw())])]
    if view.spell.can_be_cast:
        cast = Beside(
            tr("**Your spell has held.** Cast it to win!"),
            scene.move_button(pgettext("button that casts a spell", "Cast"), Cast(), "success"),
        )
        return [cast, *_disrupting(scene), *always]
    if any(_undoes(view, move) for move in view.disruptions()):
        return [*_disrupting(scene), _completing(scene, "secondary"), *always]
    return [_completing(scene, "primary") or small(recipes()), *_disrupting(scene), *always]


def _completing(scene: Scene[ElementismView], style: Style) -> Beside | None:
    if not (ways := scene.view.spell.completions(scene.view.hand)):
        return None
    button = scene.move_button(pgettext("button that completes a spell", "Complete"), Change(ways[0]), style)
    return Beside(tr("Your spell needs only {cards}.", cards=shown(ways[0])), button)


def _disrupting(scene: Scene[ElementismView]) -> Parts:
    """Those that undo a ready spell come first."""
    view = scene.view
    disruptions = sorted(view.disruptions(), key=lambda move: not _undoes(view, move))
    can_finish = view.spell.can_be_cast or bool(view.spell.completions(view.hand))  # That button takes one's place.
    # The picture grows with the rivals, and leaves less room.
    room = MOST_BUTTONS - can_finish - (len(view.rivals) > 2) if len(view.rivals) < MOST_RIVALS else 1
    if len(disruptions) <= room:
        return [
            Beside(
                tr(
                    "Spend {spent} to destroy {name}’s {element}.",
                    spent=named(move.element.opposite),
                    name=scene.names[move.target],
                    element=named(move.element),
                ),
                scene.move_button(
                    tr("Disrupt {element}", element=move.element.title),
                    move,
                    "danger" if _undoes(view, move) else "secondary",
                ),
            )
            for move in disruptions
        ]
    choices = [
        Choice(
            tr("Disrupt {name}’s {element}", name=scene.names.plain(move.target), element=move.element.title),
            str(move),
            tr("Stops the spell. Costs 1 {element}", element=move.element.opposite.title)
            if _undoes(view, move)
            else tr("Costs 1 {element}", element=move.element.opposite.title),
            SYMBOLS[move.element],
        )
        for move in disruptions
    ]
    return [
        scene.move_menu(tr("Disrupt a spell…"), choices[:MOST_IN_A_MENU]),
        scene.move_menu(tr("More to disrupt…"), choices[MOST_IN_A_MENU:]),
    ]


def _undoes(view: ElementismView, move: Disrupt) -> bool:
    spell = view.players[move.target].spell
    return spell.can_be_cast and move.element in spell.weak_points()


def _spell_form(scene: Scene[ElementismView]) -> Form:
    spell, held = scene.view.spell, scene.view.spell.plus(scene.view.hand)
    fields = [
        ChoiceField(str(element), named(element), _counts(spell[element], held[element])) for element in held.kinds
    ]
    return scene.form(
        tr("Change your spell"), "changed", [tr("To be cast, a spell needs {recipes}.", recipes=tr(RECIPES)), *fields]
    )


def _counts(laid: int, held: int) -> list[Choice]:
    """How many could be in the spell: the nearest that fit a menu."""
    nearest = sorted(range(held + 1), key=lambda count: abs(count - laid))[:MOST_IN_A_MENU]
    return [
        Choice(tr("{laid} in spell, {kept} in hand", laid=count, kept=held - count), str(count), chosen=count == laid)
        for count in sorted(nearest)
    ]
