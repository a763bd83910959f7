"""The table and its turns in words."""

from bot.ui.text import ShownNames, length, lines, small
from cogs.poker.picture import holdings, state_label, state_of
from rules.core.duel import SEATS
from rules.core.i18n import N_, current_language, pgettext, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker import effects
from rules.poker.base_effect import Effect
from rules.poker.battlefield import Creature
from rules.poker.cards import spread
from rules.poker.combat import Struck
from rules.poker.moves import Attack, Bet, Block, Destroy, Fireball, Move, Summon, Word
from rules.poker.spells import Spell
from rules.poker.view import Account, PokerView

MARKS = {1: "🟠", 2: "🟪"}
"""The picture has the same shapes."""
LONGEST_ACCOUNT = 1800
ICONS: dict[type[Effect], str] = {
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
SYMBOLS = {"new": "✨", "tapped": "🌙", "attack": "⚔️", "flying": "☁️", "trample": "🐾"}
"""The picture draws the same on its creatures."""


def card_of(creature: Creature) -> str:
    """As in “3 (26/14 ♥ flying)”."""
    return f"{creature.number} ({' '.join([creature.figures, creature.suit.symbol, *map(tr, creature.powers)])})"


def legend(view: PokerView, *, with_cards: bool = True) -> str:
    """Names each symbol that the picture now shows."""
    entries = [f"💧 {tr('mana')}"] if with_cards else []
    if with_cards and any(view.bets.values()):
        entries.append(f"🟨 {pgettext('a mana that was bet', 'bet')}")
    if any(view.field.protections.values()):
        entries.append(f"🛡️ {tr('protection')}")
    creatures = view.field.creatures.values()
    labels = {state_of(view, each): state_label(view, each) for each in creatures}
    labels |= {power: tr(power) for each in creatures for power in each.powers}
    entries += [f"{symbol} {labels[key]}" for key, symbol in SYMBOLS.items() if key in labels]
    return " · ".join(entries)


def move_in_words(move: Move, names: Names) -> str:
    """For a receipt, such as “You played: bet K♥.”"""
    match move:
        case Bet(mana):
            return pgettext("a move", "bet {card}", card=mana.label)
        case Summon(strength, defence, suit):
            return pgettext(
                "a move",
                "summon with {strength} for strength and {defence} for defence, in {suit}",
                strength=strength.label,
                defence=defence.label,
                suit=suit.label,
            )
        case Fireball(0, number):
            return pgettext("a move", "fireball creature {number}", number=number)
        case Fireball(player) if names.is_you(player):
            return pgettext("a move", "fireball yourself")
        case Fireball(player):
            return pgettext("a move", "fireball {name}", name=names[player])
        case Destroy(suit):
            return pgettext("a move", "destroy {suit}", suit=suit.label)
        case Attack(attackers):
            return (
                pgettext("a move", "attack with {numbers}", numbers=listed(attackers))
                if attackers
                else pgettext("a move", "no attack")
            )
        case Block(pairs):
            blocks = (
                pgettext("a move", "block {attacker} with {blocker}", attacker=one, blocker=other)
                for one, other in pairs
            )
            return listed(blocks) or pgettext("a move", "no blocks")
    return {
        Word.KEEP: pgettext("a move", "keep"),
        Word.MULLIGAN: pgettext("a move", "mulligan"),
        Word.SPELL: pgettext("a move", "spell"),
        Word.LIFE: pgettext("a move", "life"),
        Word.PROTECT: pgettext("a move", "protect"),
        Word.STEAL: pgettext("a move", "steal"),
        Word.BLAST: pgettext("a move", "blast"),
    }[move]


def players(view: PokerView, names: ShownNames) -> str:
    return " · ".join(f"{MARKS[seat]} {_life(seat, life, names)}" for seat, life in view.field.life.items())


def _life(seat: Seat, life: int, names: Names) -> str:
    return (
        tr("You **{life}**", life=life)
        if names.is_you(seat)
        else f"{names[seat]} **{current_language().number(life)}**"
    )


def full_account(account: Account, names: ShownNames) -> str:
    def shown(seat: Seat, spell: Spell) -> str:
        had = N_("You had **{hand}**") if names.is_you(seat) else N_("{name} had **{hand}**")
        cards = tr("Held {cards} · bet {bets}", cards=spread(account.red[seat]), bets=spread(spell.bets))
        return lines(f"{MARKS[seat]} {tr(had, name=names[seat], hand=spell.hand)}", small(cards))

    return lines(
        tr("**Turn {turn}** · blue cards {cards}", turn=account.turn, cards=spread(account.blue)),
        *(shown(seat, spell) for seat, spell in account.spells.items()),
        _deeds(account, names, with_sums=True),
        tr("Life: {players}", players=" · ".join(_life(seat, life, names) for seat, life in account.life.items())),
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


def hands_shown(showdown: Account, names: ShownNames) -> list[str]:
    return [
        tr("You have **{hand}**.", hand=spell.hand)
        if names.is_you(seat)
        else tr("{name} has **{hand}**.", name=names[seat], hand=spell.hand)
        for seat, spell in showdown.spells.items()
    ]


def turn_so_far(showdown: Account, names: ShownNames) -> str:
    return lines(*hands_shown(showdown, names), _deeds(showdown, names, with_sums=False))


def text_table(view: PokerView) -> str:
    """Stands in for the picture."""
    blue = tr("Blue cards: **{cards}**", cards=spread(view.blue)) if view.blue else ""
    return lines(blue, *(_side(view, seat) for seat in SEATS))


def _side(view: PokerView, seat: Seat) -> str:
    return lines(
        f"{MARKS[seat]} {' · '.join(holdings(view, seat, spread))}",
        *(f"- {card_of(creature)} {state_label(view, creature)}".rstrip() for creature in view.field.army(seat)),
    )
