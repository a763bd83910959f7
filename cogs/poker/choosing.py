"""The decisions that take one press: mana, bets, ties and spells. Each choice stands beside its result."""

from bot.ui.scene import Scene
from bot.ui.screen import Beside, Choice, Parts
from bot.ui.text import lines, small
from cogs.poker.wording import card_of
from rules.core.duel import opponent
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.poker import effects
from rules.poker.base_effect import Effect, Sum
from rules.poker.cards import Card, spread, total
from rules.poker.effects import TIE_LIFE
from rules.poker.hands import Hand, Rank
from rules.poker.moves import Bet, Destroy, Fireball, Move, Word
from rules.poker.spells import SUMMONING, Spell
from rules.poker.view import PokerView

MOST_BUTTONS = 4


def mana(scene: Scene[PokerView], seat: Seat) -> Parts:
    keep = tr("Keep **{cards}**", cards=spread(scene.view.mana[seat]))
    return [
        lines(
            tr("**Choose your mana** for the whole game."),
            small(
                tr("You bet two of the three each turn. High cards make stronger spells, but burn more if you miss.")
            ),
        ),
        _offer(scene, keep, _word(Word.KEEP), Word.KEEP),
        _offer(scene, tr("Draw three new ones, and keep those"), _word(Word.MULLIGAN), Word.MULLIGAN),
    ]


def bet(scene: Scene[PokerView], seat: Seat, hand: Hand) -> Parts:
    view = scene.view
    first = view.bets[seat]

    def result(card: Card) -> str:
        spell = Spell(seat, hand, (*first, card))
        return _usual_result(view, spell, scene.names) if first else _share(view, spell)

    bets = [move for move in reversed(view.choices()) if isinstance(move, Bet)]
    is_first_decision = view.options.shared_mana and view.turn == 1 and not first
    mana_note = N_("You both have the same mana all game. High cards make stronger spells, but burn more if you miss.")
    # Once there are creatures, the players have seen this happen, and the picture needs the room.
    explains_nothing = hand.rank is Rank.NOTHING and not view.field.creatures
    return [
        lines(
            small(tr(mana_note)) if is_first_decision else "",
            tr("**Add a second bet** to your {card}. If your hand stays as it is:", card=first[0].label)
            if first
            else tr("**Bet 1 of 2.** If your hand stays as it is:"),
        ),
        *(_offer(scene, result(move.mana), tr("Bet {card}", card=move.mana.label), move) for move in bets),
        small(tr("A pair would turn your bets into a creature. If you both have nothing, nobody burns."))
        if explains_nothing
        else None,
    ]


def tie(scene: Scene[PokerView], mine: Spell, theirs: Spell) -> Parts:
    def offer(result: str, spell: Spell, move: Word) -> Beside:
        text = tr(result, other=scene.names[theirs.seat], life=TIE_LIFE)
        return _offer(scene, lines(text, small(_usual_result(scene.view, spell, scene.names))), _word(move), move)

    return [
        tr("**The hands tie**, and the choice is yours."),
        offer(N_("Cast your hand, and {other} gains {life} life"), mine, Word.SPELL),
        offer(N_("Gain {life} life, and {other} casts theirs"), theirs, Word.LIFE),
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
    is_first_creature = spell.hand.rank in SUMMONING and not scene.view.field.army(spell.seat)
    hint = small(tr("The figures are strength/defence.")) if is_first_creature else ""
    prompt = tr("Or destroy a suit") if spell.hand.rank is Rank.FLUSH else tr("Or pick another target")
    return [
        lines(tr("**Cast your spell.**"), hint),
        *(_offer(scene, _result(results[move], scene.names), _label(move, results[move]), move) for move in buttons),
        scene.move_menu(prompt, others),
    ]


def distinct_results(view: PokerView, spell: Spell) -> dict[Move, Effect]:
    """Returns what each choice would do. Of several that summon the same creature, only the first is kept."""
    firsts: dict[object, tuple[Move, Effect]] = {}
    for move in view.choices():
        effect = spell.effect(move, view.field, view.options)
        firsts.setdefault(effect.creature if isinstance(effect, effects.Summoned) else move, (move, effect))
    return dict(firsts.values())


def _offer(scene: Scene[PokerView], result: str, label: str, move: Move) -> Beside:
    if move == scene.view.sealed:
        return Beside(result, scene.move_button(label, move, "success", "✅"))
    is_usual = not scene.view.sealed and (isinstance(move, Bet) or move == scene.view.choices()[0])
    return Beside(result, scene.move_button(label, move, "primary" if is_usual else "secondary"))


def _word(move: Word) -> str:
    return {
        Word.KEEP: pgettext("keep your mana", "Keep"),
        Word.MULLIGAN: pgettext("draw new mana", "Mulligan"),
        Word.SPELL: pgettext("settle a tie", "Spell"),
        Word.LIFE: pgettext("settle a tie", "Life"),
        Word.PROTECT: pgettext("cast a spell", "Protect"),
        Word.STEAL: pgettext("cast a spell", "Steal"),
        Word.BLAST: pgettext("cast a spell", "Blast"),
    }[move]


def _label(move: Move, effect: Effect) -> str:
    match move, effect:
        case _, effects.Summoned(creature=creature):
            return f"{creature.figures} {creature.suit.symbol}"
        case _, effects.FireballedCreature(target=target):
            # Translators: a button that aims a fireball at the creature with this number.
            label = N_("Hit your {number}") if target.owner == effect.seat else N_("Hit {number}")
            return tr(label, number=target.number)
        case Fireball(player), _:
            return tr("Hit yourself") if player == effect.seat else tr("Fireball")
        case Destroy(suit), _:
            return tr("Destroy {suit}", suit=suit.label)
    return _word(Word(str(move)))


def _share(view: PokerView, spell: Spell) -> str:
    """What a first bet would add to the spell."""
    [card] = spell.bets
    match spell.hand.rank:
        case Rank.NOTHING:
            return tr("Burns you for {damage}", damage=card.value)
        case rank if rank in SUMMONING:
            return tr("{figure} strength or defence", figure=spell.figure(card, view.options).result)
        case Rank.STRAIGHT:
            return tr("Adds {damage} to a fireball", damage=card.value)
        case Rank.FULL_HOUSE:
            gain, damage = (Sum(value, view.options.drain_divisor, card.value) for value in spell.hand.values)
            return tr(
                "Gains {gain} as your higher bet, or deals {damage} as your lower",
                gain=gain.result,
                damage=damage.result,
            )
    return tr("Makes no difference to your spell")


def _usual_result(view: PokerView, spell: Spell, names: Names) -> str:
    return _result(spell.effect(next(iter(spell.choices(view.field)), None), view.field, view.options), names)


def _result(effect: Effect, names: Names) -> str:
    enemy = opponent(effect.seat)
    match effect:
        case effects.Burned(bets=bets):
            return tr("Burn yourself for {damage}", damage=total(bets))
        case effects.Summoned(creature=creature):
            return tr("Summon {creature}", creature=creature.description)
        case effects.FireballedCreature():
            return _fireball_at_creature(effect)
        case effects.FireballedPlayer():
            return _fireball_at_player(effect, names)
        case effects.Protected(suit=suit):
            return tr("Take no more damage from {suit}", suit=suit.label)
        case effects.Destroyed(victims=victims) if victims:
            numbers = listed(each.number for each in victims)
            return ngettext("Destroy creature {numbers}", "Destroy creatures {numbers}", len(victims), numbers=numbers)
        case effects.Stole(taken=taken) if taken:
            numbers = listed(each.number for each in taken)
            return ngettext(
                "Take creature {numbers} for yourself",
                "Take creatures {numbers} for yourself",
                len(taken),
                numbers=numbers,
            )
        case effects.Drained(damage=damage, gain=gain):
            drain = (
                N_("Deal {damage} to you, and gain {gain}")
                if names.is_you(enemy)
                else N_("Deal {damage} to {name}, and gain {gain}")
            )
            return tr(drain, damage=damage.result, name=names[enemy], gain=gain.result)
        case effects.Blasted(damage=damage):
            return _damage_to(enemy, damage, names)
    result = (
        N_("No effect: you have no such creatures")
        if names.is_you(enemy)
        else N_("No effect: {name} has no such creatures")
    )
    return tr(result, name=names[enemy])


def _fireball_at_player(effect: effects.FireballedPlayer, names: Names) -> str:
    if effect.shield and names.is_you(effect.target):
        return tr("Deal nothing: you are protected from {suit}", suit=effect.shield.label)
    if effect.shield:
        return tr("Deal nothing: {name} is protected from {suit}", name=names[effect.target], suit=effect.shield.label)
    if effect.target == effect.seat:
        return tr("Deal {damage} to yourself", damage=total(effect.bets))
    return _damage_to(effect.target, total(effect.bets), names)


def _damage_to(seat: Seat, damage: int, names: Names) -> str:
    # Translators: what the opponent's spell would do, if you let them cast it.
    result = N_("Deal {damage} to you") if names.is_you(seat) else N_("Deal {damage} to {name}")
    return tr(result, damage=damage, name=names[seat])


def _fireball_at_creature(effect: effects.FireballedCreature) -> str:
    is_own = effect.target.owner == effect.seat
    if effect.kills:
        result = N_("Kill your own creature {creature}") if is_own else N_("Kill creature {creature}")
    elif is_own:
        result = N_("Deal {damage} to your own creature {creature}, which survives")
    else:
        result = N_("Deal {damage} to creature {creature}, which survives")
    return tr(result, damage=total(effect.bets), creature=card_of(effect.target))
