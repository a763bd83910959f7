"""The decisions that take one press: mana, bets, ties and spells. Each choice stands beside its result."""

from bot.ui.scene import Scene
from bot.ui.screen import Beside, Choice, Parts
from bot.ui.text import lines, small
from cogs.poker.wording import by_number, card_of
from rules.core.duel import opponent
from rules.core.names import Names, Seat
from rules.poker import effects
from rules.poker.cards import Card, spread
from rules.poker.effects import TIE_LIFE, total
from rules.poker.hands import Hand, Rank
from rules.poker.moves import Bet, Destroy, Fireball, Move, Word
from rules.poker.spells import SUMMONING, Spell
from rules.poker.view import PokerView

MOST_BUTTONS = 4


def mana(scene: Scene[PokerView], seat: Seat) -> Parts:
    return [
        lines(
            "**Choose your mana** for the whole game.",
            small("You bet two of the three each turn. High cards make stronger spells, but burn more if you miss."),
        ),
        _offer(scene, f"Keep **{spread(scene.view.mana[seat])}**", "Keep", Word.KEEP),
        _offer(scene, "Draw three new ones, and keep those", "Mulligan", Word.MULLIGAN),
    ]


def bet(scene: Scene[PokerView], seat: Seat, hand: Hand) -> Parts:
    view = scene.view
    first = view.bets[seat]

    def result(card: Card) -> str:
        spell = Spell(seat, hand, (*first, card))
        return _usual_result(view, spell, scene.names) if first else _share(view, spell)

    bets = [move for move in reversed(view.choices()) if isinstance(move, Bet)]
    is_first_decision = view.options.shared_mana and view.turn == 1 and not first
    return [
        small("You both have the same mana all game. High cards make stronger spells, but burn more if you miss.")
        if is_first_decision
        else None,
        f"**Add a second bet** to your {first[0].label}. If your hand stays as it is:"
        if first
        else "**Make the first of two bets.** If your hand stays as it is:",
        *(_offer(scene, result(move.mana), f"Bet {move.mana.label}", move) for move in bets),
        small("A pair would turn your bets into a creature. If you both have nothing, nobody burns.")
        if hand.rank is Rank.NOTHING
        else None,
    ]


def tie(scene: Scene[PokerView], mine: Spell, theirs: Spell) -> Parts:
    view, other = scene.view, scene.names[theirs.seat]
    cast = lines(f"Cast your hand, and {other} gains {TIE_LIFE} life", small(_usual_result(view, mine, scene.names)))
    gain = lines(f"Gain {TIE_LIFE} life, and {other} casts theirs", small(_usual_result(view, theirs, scene.names)))
    return [
        "**The hands tie**, and the choice is yours.",
        _offer(scene, cast, "Spell", Word.SPELL),
        _offer(scene, gain, "Life", Word.LIFE),
    ]


def cast(scene: Scene[PokerView], spell: Spell) -> Parts:
    results = distinct_results(scene.view, spell)
    choices = list(results)
    buttons = choices if len(choices) <= MOST_BUTTONS else choices[:1]
    plain_names = Names(scene.names.names)
    others = [
        Choice(_label(move, results[move]), str(move), _result(results[move], plain_names))
        for move in choices[len(buttons) :]
    ]
    return [
        lines("**Cast your spell.**", small("The figures are strength/defence.") * (spell.hand.rank in SUMMONING)),
        *(_offer(scene, _result(results[move], scene.names), _label(move, results[move]), move) for move in buttons),
        scene.move_menu("Or destroy a suit" if spell.hand.rank is Rank.FLUSH else "Or pick another target", others),
    ]


def distinct_results(view: PokerView, spell: Spell) -> dict[Move, effects.Effect]:
    """Returns what each choice would do. Of several that summon the same creature, only the first is kept."""
    firsts: dict[object, tuple[Move, effects.Effect]] = {}
    for move in view.choices():
        effect = spell.effect(move, view.field, view.options)
        firsts.setdefault(effect.creature if isinstance(effect, effects.Summoned) else move, (move, effect))
    return dict(firsts.values())


def _offer(scene: Scene[PokerView], result: str, label: str, move: Move) -> Beside:
    if move == scene.view.sealed:
        return Beside(result, scene.move_button(label, move, "success", "✅"))
    is_usual = not scene.view.sealed and (isinstance(move, Bet) or move == scene.view.choices()[0])
    return Beside(result, scene.move_button(label, move, "primary" if is_usual else "secondary"))


def _label(move: Move, effect: effects.Effect) -> str:
    match move, effect:
        case _, effects.Summoned(creature=creature):
            return f"{creature.figures} {creature.suit.symbol}"
        case Fireball(player, 0), _:
            return "Hit yourself" if player == effect.seat else "Fireball"
        case _, effects.FireballedCreature(target=target):
            return f"Hit {'your ' * (target.owner == effect.seat)}{target.number}"
        case Destroy(suit), _:
            return f"Destroy {suit}"
    return str(move).capitalize()


def _share(view: PokerView, spell: Spell) -> str:
    """What a first bet would add to the spell."""
    [card] = spell.bets
    match spell.hand.rank:
        case Rank.NOTHING:
            return f"Burns you for {card.value}"
        case rank if rank in SUMMONING:
            return f"{spell.figure(card, view.options).result} strength or defence"
        case Rank.STRAIGHT:
            return f"Adds {card.value} to a fireball"
        case Rank.FULL_HOUSE:
            gain, damage = (effects.Sum(value, view.options.drain_divisor, card.value) for value in spell.hand.values)
            return f"Gains {gain.result} as your higher bet, or deals {damage.result} as your lower"
    return "Makes no difference to your spell"


def _usual_result(view: PokerView, spell: Spell, names: Names) -> str:
    return _result(spell.effect(next(iter(spell.choices(view.field)), None), view.field, view.options), names)


def _result(effect: effects.Effect, names: Names) -> str:
    enemy = names[opponent(effect.seat)]
    match effect:
        case effects.Burned(bets=bets):
            return f"Burn yourself for {total(bets)}"
        case effects.Summoned(creature=creature):
            return f"Summon {creature.description}"
        case effects.FireballedPlayer() | effects.FireballedCreature():
            return _fireball_result(effect, names)
        case effects.Protected(suit=suit):
            return f"Take no more damage from {suit}"
        case effects.Destroyed(victims=victims) if victims:
            return f"Destroy {by_number([each.number for each in victims])}"
        case effects.Stole(taken=taken) if taken:
            return f"Take {by_number([each.number for each in taken])} for yourself"
        case effects.Drained(damage=damage, gain=gain):
            return f"Deal {damage.result} to {enemy}, and gain {gain.result}"
        case effects.Blasted(damage=damage):
            return f"Deal {damage} to {enemy}"
    return f"No effect: {enemy} has no such creatures"


def _fireball_result(effect: effects.FireballedPlayer | effects.FireballedCreature, names: Names) -> str:
    if isinstance(effect, effects.FireballedCreature):
        target = f"{'your own ' * (effect.target.owner == effect.seat)}creature {card_of(effect.target)}"
        return f"Kill {target}" if effect.kills else f"Deal {total(effect.bets)} to {target}, which survives"
    if effect.shield:
        return f"Deal nothing: {names[effect.target]} is protected from {effect.shield}"
    return f"Deal {total(effect.bets)} to {'yourself' if effect.target == effect.seat else names[effect.target]}"
