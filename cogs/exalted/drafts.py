"""Picking a Charm or a free move, and its X, before it is played.

The draft is `taunt`, a Charm's typed form such as `twin 2`, or `NO_CHARM`.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from bot.ui.scene import Draft, Play, Press, Response, Scene
from bot.ui.screen import MOST_IN_A_MENU, Choice, Menu, TextField
from rules.core.i18n import tr
from rules.core.refusals import Illegal
from rules.core.words import whole_number
from rules.exalted.charms import AnyCharm, Charm, Use
from rules.exalted.moves import LONGEST_TAUNT, Free, Move, Spend, Taunt
from rules.exalted.position import Player
from rules.exalted.view import ExaltedView

ExaltedScene: TypeAlias = Scene[ExaltedView]

PICK, AMOUNT, SPEND, SAY, TAUNT = "pick", "amount", "spend", "say", "taunt"
NO_CHARM = "none"
ANOTHER_NUMBER = "another"


def uses_among(moves: Sequence[Move]) -> list[Use]:
    return list(dict.fromkeys(move.use for move in moves if move.use))


def drafted_use(scene: ExaltedScene) -> Use | None:
    """The Charm that will go with the decision in hand."""
    return next((use for use in uses_among(scene.view.decisions()) if str(use) == scene.draft), None)


def drafted_free_move(scene: ExaltedScene) -> Free | None:
    return next((move for move in scene.view.free_moves() if str(move) == scene.draft), None)


def amount_menu(scene: ExaltedScene, player: Player, picked: Use) -> Menu | None:
    """Nothing where X can only be 1."""
    choices = {
        use.amount: Choice(f"X = {use.amount} · {player.cost(use)}", str(use.amount), chosen=use == picked)
        for use in _amounts(scene, picked.charm)
    }
    return number_menu(scene, tr("Choose X"), AMOUNT, choices, picked.charm) if len(choices) > 1 else None


def number_menu(
    scene: ExaltedScene, placeholder: str, action: str, choices: Mapping[int, Choice], argument: object
) -> Menu:
    """Numbers that one menu cannot hold are typed in a form."""
    shown = list(choices.values())
    if len(shown) > MOST_IN_A_MENU:
        shown[MOST_IN_A_MENU - 1 :] = [Choice(tr("Another number, up to {most}…", most=max(choices)), ANOTHER_NUMBER)]
    return scene.menu(placeholder, action, shown, argument)


def pressed(scene: ExaltedScene, press: Press) -> Response:
    if press.action == PICK:
        return Draft(press.value)
    if press.action == SAY:
        words = TextField(
            "words", tr("What do you say?"), tr("Everybody who sees the game can read it."), longest=LONGEST_TAUNT
        )
        return scene.form(tr("Taunt: 1 point"), TAUNT, [words])
    if press.action == TAUNT:
        return Play(Taunt(press.typed("words")))
    if press.value == ANOTHER_NUMBER:
        label = "X" if press.action == AMOUNT else tr("Bonus dice to spend")
        return scene.form(tr("Another number"), press.action, [TextField("number", label, longest=4)], press.argument)
    number = whole_number((press.typed("number") if press.fields else press.value).strip())
    if press.action == SPEND:
        return Play(f"{Spend(number)} {press.argument}")
    charm = next(charm for charm in Charm if str(charm) == press.argument)
    most = len(_amounts(scene, charm))
    if not most:
        raise Illegal(tr("You cannot use {charm} now.", charm=tr(charm.title)))
    if not 1 <= number <= most:
        raise Illegal(tr("For {charm}, X goes from 1 to {most} now.", charm=tr(charm.title), most=most))
    return Draft(str(Use(charm, number)))


def _amounts(scene: ExaltedScene, charm: AnyCharm) -> list[Use]:
    return [use for use in uses_among(scene.view.choices()) if use.charm is charm]
