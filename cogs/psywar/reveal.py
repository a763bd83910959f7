"""What a round's plans were, and what came of them."""

from functools import partial

from bot.ui.screen import Parts, Picture
from bot.ui.text import ShownNames, lines, small
from cogs.psywar import picture
from rules.api import separated
from rules.core.events import Event
from rules.core.i18n import current_language, ngettext, tr
from rules.core.names import Seat
from rules.psywar.view import Revealed, tell_hit

LONGEST_REVEAL = 2400
MOST_TOLD_IN_BRIEF = 3
MOST_HITS_DRAWN = 24


def headline(event: Event, names: ShownNames) -> str:
    if not isinstance(event, Revealed):
        return event.tell(names)
    return lines(
        _who_fell(event, names) if event.fallen or not event.wounded else "",
        ngettext(
            "{names} lost a life in round {round}.",
            "{names} each lost a life in round {round}.",
            len(event.wounded),
            names=names.join(event.wounded),
            round=event.round,
        )
        if event.wounded
        else "",
    )


def _who_fell(reveal: Revealed, names: ShownNames) -> str:
    if not reveal.fallen:
        return tr("Nobody fell in round {round}.", round=reveal.round)
    values = {"names": names.join(reveal.fallen), "round": reveal.round}
    return ngettext("{names} fell in round {round}.", "{names} fell in round {round}.", len(reveal.fallen), **values)


def revealed(reveal: Revealed, names: ShownNames) -> str:
    """The worst hurt come first. Where everybody hit everybody, attackers go by seat number, so that it fits."""
    order = sorted(
        reveal.plans, key=lambda seat: (seat not in reveal.fallen, seat not in reveal.wounded, not reveal.hits_on(seat))
    )
    heading = f"**{tr('Round {round} revealed', round=reveal.round)}**"
    for by_seat in (False, True):
        text = lines(heading, *(_entry(reveal, seat, names, by_seat) for seat in order))
        if len(text) <= LONGEST_REVEAL:
            break
    return text


def revealed_in_brief(reveal: Revealed, seat: Seat, names: ShownNames) -> str:
    """At a large table, it tells only who was hurt and how this seat fared."""
    if len(reveal.plans) <= MOST_TOLD_IN_BRIEF or seat not in reveal.plans:
        return revealed(reveal, names)
    return lines(headline(reveal, names), _entry(reveal, seat, names, by_seat=False))


def illustrated(reveal: Revealed, names: ShownNames) -> Parts:
    """Returns the picture of who hit whom and its legend, unless there are no hits or too many to read."""
    hit = {seat: attackers for seat in reveal.plans if (attackers := reveal.hits_on(seat))}
    if not 0 < sum(map(len, hit.values())) <= MOST_HITS_DRAWN:
        return []
    alt = " ".join(
        tr("{name} hit {other} with {points}.", name=names.plain(attacker), other=names.plain(seat), points=points)
        for seat, attackers in hit.items()
        for attacker, points in attackers.items()
    )
    stand_in = " · ".join(f"{' '.join(f'`{each}`' for each in hit[seat])} ⚔️ `{seat}`" for seat in hit)
    legend = " · ".join(f"`{seat}`\u00a0{names[seat]}" for seat in reveal.plans)
    return [Picture(partial(picture.draw, reveal), alt, stand_in, "reveal.png"), small(legend)]


def _entry(reveal: Revealed, seat: Seat, names: ShownNames, by_seat: bool) -> str:
    def name(other: Seat) -> str:
        return f"#{other}" if by_seat else names[other]

    plan, hits = reveal.plans[seat], reveal.hits_on(seat)
    mark, fate = _fate(reveal, seat, names)
    stance = tr("defence {points}", points=plan.defence) if plan.spent else tr("truce")
    blows = separated(tell_hit(points, name(attacker)) for attacker, points in hits.items())
    total = f"{current_language().number(sum(hits.values()))}: " if len(hits) > 1 else ""
    details = [tr("Hit by {hits}", hits=total + blows)] if hits else []
    for to, points in reveal.delivered_gifts(seat).items():
        details.append(tr("Gave {points} to {name}", points=points, name=name(to)))
    for to, points in reveal.wasted(plan.attacks).items():
        details.append(tr("Aimed {points} at {name}, who had left", points=points, name=name(to)))
    for to, points in reveal.wasted(plan.gifts).items():
        details.append(tr("Offered {points} to {name}, who had left", points=points, name=name(to)))
    if seat in reveal.spared:
        details.append(tr("Last stand: every defence broke, and none was higher"))
    return lines(f"{mark} {f'`#{seat}` ' if by_seat else ''}{fate} · {stance}", small(" · ".join(details)))


def _fate(reveal: Revealed, seat: Seat, names: ShownNames) -> tuple[str, str]:
    """Returns an emoji, and the words that follow it."""
    you, name = names.is_you(seat), names[seat]
    if seat in reveal.fallen:
        return "💀", tr("**You** fell") if you else tr("**{name}** fell", name=name)
    if seat in reveal.wounded:
        return "💔", tr("**You** lost a life") if you else tr("**{name}** lost a life", name=name)
    if seat in reveal.spared:
        return "🏰", tr("**You** were spared") if you else tr("**{name}** was spared", name=name)
    if reveal.hits_on(seat):
        return "🛡️", tr("**You** held") if you else tr("**{name}** held", name=name)
    return "🛡️" if reveal.plans[seat].spent else "🕊️", tr("**You**") if you else f"**{name}**"
