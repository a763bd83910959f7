"""The table and its turns in words."""

from collections.abc import Sequence

from bot.ui.text import ShownNames, length, lines, small
from cogs.poker.picture import red_cards, state_of
from rules.core.duel import SEATS
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker import effects
from rules.poker.battlefield import Creature
from rules.poker.cards import spread
from rules.poker.combat import Struck
from rules.poker.view import Account, PokerView

MARKS = {1: "🟠", 2: "🟪"}
"""The picture has the same shapes."""
LONGEST_ACCOUNT = 1800
ICONS: dict[type[effects.Effect], str] = {
    effects.Jabbed: "👊",
    effects.SettledTie: "⚖️",
    effects.Outranked: "💨",
    effects.Burned: "🔥",
    effects.Summoned: "✨",
    effects.FireballedPlayer: "☄️",
    effects.FireballedCreature: "☄️",
    effects.Protected: "🛡️",
    effects.Destroyed: "💀",
    effects.Drained: "🩸",
    effects.Stole: "🧲",
    effects.Blasted: "💥",
    Struck: "⚔️",
}


def card_of(creature: Creature) -> str:
    """As in “3 (26/14 ♥ flying)”."""
    return f"{creature.number} ({' '.join([creature.figures, creature.suit.symbol, *creature.powers])})"


def by_number(numbers: Sequence[int]) -> str:
    return f"{'creature' if len(numbers) == 1 else 'creatures'} {listed(numbers)}"


def players(view: PokerView, names: ShownNames) -> str:
    return " · ".join(
        f"{MARKS[seat]} {'You' if seat == view.seat else names[seat]} **{life:,}**"
        for seat, life in view.field.life.items()
    )


def full_account(account: Account, names: ShownNames) -> str:
    life = " · ".join(f"{names[seat]} **{life:,}**" for seat, life in account.life.items())
    return lines(
        f"**Turn {account.turn}** · blue cards {spread(account.blue)}",
        *(
            lines(
                f"{MARKS[seat]} {names[seat]} had **{spell.hand}**",
                small(f"Held {spread(account.red[seat])} · bet {spread(spell.bets)}"),
            )
            for seat, spell in account.spells.items()
        ),
        _deeds(account, names, with_sums=True),
        f"Life: {life}",
    )


def _deeds(account: Account, names: ShownNames, *, with_sums: bool) -> str:
    """In a great battle between long names, the players go by their marks, so that it fits."""
    for known_as in names, Names(list(MARKS.values())):
        text = "\n".join(
            lines(f"{ICONS[type(effect)]} {effect.deed(known_as)}", small(effect.sums()) if with_sums else "")
            for effect in account.effects
        )
        if length(text) <= LONGEST_ACCOUNT:
            break
    return text


def turn_so_far(showdown: Account, names: ShownNames, reader: Seat | None = None) -> str:
    hands = (
        f"{'You have' if seat == reader else f'{names[seat]} has'} **{spell.hand}**."
        for seat, spell in showdown.spells.items()
    )
    return lines(*hands, _deeds(showdown, names, with_sums=False))


def text_table(view: PokerView) -> str:
    """Stands in for the picture."""
    return lines(f"Blue cards: **{spread(view.blue)}**" if view.blue else "", *(_side(view, seat) for seat in SEATS))


def _side(view: PokerView, seat: Seat) -> str:
    facts = {
        "mana": spread(view.mana[seat]),
        "bet": spread(view.bets[seat]),
        "red cards": spread(red_cards(view, seat)),
        "protected from": listed(view.field.protections[seat]),
    }
    return lines(
        f"{MARKS[seat]} " + " · ".join(f"{name} {value}" for name, value in facts.items() if value),
        *(f"- {card_of(creature)} {state_of(view, creature)}".rstrip() for creature in view.field.army(seat)),
    )
