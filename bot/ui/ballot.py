"""A vote in words and buttons, and the panel from which one is proposed."""

from collections.abc import Sequence

from bot.host import takebacks, votes
from bot.host.table import Person, Table
from bot.host.votes import END, PAUSE, RESUME, Vote
from bot.ui.labels import CLOCK_WORDS, clock_label, clock_name
from bot.ui.options import Option, form_buttons, options_of, pages, shown
from bot.ui.screen import Button, Choice, Menu, Parts, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import ShownNames, countdown, lines, small
from rules.core.game import Entry
from rules.core.i18n import N_, ngettext, pgettext, tr
from rules.core.names import Seat
from rules.core.options import option_name
from rules.core.undo import moves_undone_by
from rules.core.words import listed

ON_A_SCREEN, ON_ITS_OWN = "screen", "own"
"""Where a ballot's buttons stand, which says what to redraw after a press."""

_MOTION_WORDS = {END: N_("end the game as it stands"), PAUSE: N_("pause the game"), RESUME: N_("resume the game")}


def motion_text(table: Table, motion: Sequence[str]) -> str:
    """What is proposed, as a phrase that stands alone. Show it after a colon, and never inside a sentence."""
    if typed := votes.options_in(motion):
        read = table.rules.options_model.read_typed
        return listed(
            tr("set {option} to {value}", option=option_name(key).replace("_", " "), value=shown(read(key, text)))
            for key, text in typed.items()
        )
    if moves := moves_undone_by(Entry(None, motion[0])):
        return ngettext("take back {n} move", "take back {n} moves", moves)
    if motion[0] in _MOTION_WORDS:
        return tr(_MOTION_WORDS[motion[0]])
    clock = motion[0].removeprefix("clock ")
    return tr("use the {clock} clock, {time}", clock=clock_name(clock), time=tr(CLOCK_WORDS[clock]))


def public_text(table: Table, vote: Vote) -> str:
    names, what = ShownNames(table.names), motion_text(table, vote.motion)
    if vote.state == "open":
        holdouts, lapses = names.join(votes.holdouts(table, vote)), countdown(vote.lapses_at)
        waiting = tr("Waiting for {names} · expires {when}", names=holdouts, when=lapses)
        return lines(proposal_text(table, vote), small(waiting))
    if vote.state == "passed":
        text = tr("The table agreed: **{proposal}**.", proposal=what)
    elif not vote.closed_by:
        text = tr("The proposal has lapsed: {proposal}.", proposal=what)
    elif vote.closed_by == vote.proposer:
        text = tr("{name} withdrew the proposal: {proposal}.", name=names[vote.closed_by], proposal=what)
    else:
        text = tr("{name} refused the proposal: {proposal}.", name=names[vote.closed_by], proposal=what)
    return f"🗳️ {text}"


def public_ballot(table: Table, place: str) -> tuple[str, Row]:
    """Both are empty unless a vote is open."""
    if not (vote := votes.pending(table)):
        return "", Row([])
    return public_text(table, vote), Row([_agree(table, vote, place), _refuse(table, vote, place, tr("Refuse"))])


def own_ballot(table: Table, user_id: int, place: str) -> tuple[str, Row]:
    """It does not follow the others' answers, each of which would cost an edit of every DM."""
    if not (vote := votes.pending(table)) or user_id not in table.people_in().values():
        return "", Row([])
    if (seat := table.seat_of(user_id)) not in vote.agreed:
        return proposal_text(table, vote), public_ballot(table, place)[1]
    note = small(
        tr("You have agreed. It passes once everybody has, or expires {when}.", when=countdown(vote.lapses_at))
    )
    label = pgettext("a proposal", "Withdraw") if seat == vote.proposer else tr("Refuse")
    return lines(proposal_text(table, vote, seat), note), Row([_refuse(table, vote, place, label)])


def changeable(table: Table) -> list[list[Option]]:
    """For each form."""
    return pages([option for option in options_of(table.rules.options_model) if not option.is_fixed])


def proposal_panel(screens: AnyScreens, table: Table, person: Person) -> Screen:
    votes.check_may_propose(table, person)
    title = "### " + tr("{game}: propose a change", game=screens.heading)
    if votes.pending(table):
        return Screen(
            [title, *own_ballot(table, person.id, ON_ITS_OWN), small(tr("One vote at a time."))], screens.colour
        )
    if table.row.event_id:
        return Screen([lines(title, tr(votes.SET_BY_THE_EVENT)), Row([_end_button(table)])], screens.colour)
    rule = tr("It applies as soon as every person still in agrees.") if table.row.named else tr("It applies at once.")
    rating = tr("Changing an option makes the game unrated.") if table.is_rated and changeable(table) else ""
    return Screen([lines(title, rule), *_motions(table, person), small(rating)], screens.colour)


def _motions(table: Table, person: Person) -> Parts:
    forms = form_buttons(changeable(table), tr("Change options"), "propose-form", table.id)
    pausing = RESUME if table.match.paused else PAUSE
    buttons = [
        Button(tr("Resume") if table.match.paused else tr("Pause"), control_id("propose", table.id, pausing)),
        _end_button(table),
    ]
    if takebacks.may_be_proposed(table, person.id):
        buttons.insert(0, Button(tr("Take back my move"), control_id("propose-takeback", table.id)))
    clocks = [
        Choice(clock_label(clock), f"clock {clock}", tr(words))
        for clock, words in CLOCK_WORDS.items()
        if clock != table.clock and not table.rules.conversational
    ]
    return [Row(forms), Row(buttons), Menu(tr("Change the clock"), control_id("propose", table.id, ""), clocks)]


def proposal_text(table: Table, vote: Vote, reader: Seat | None = None) -> str:
    what = motion_text(table, vote.motion)
    if reader == vote.proposer:
        text = tr("You propose: **{proposal}**.", proposal=what)
    else:
        text = tr("{name} proposes: **{proposal}**.", name=ShownNames(table.names)[vote.proposer], proposal=what)
    unrates = votes.options_in(vote.motion) or votes.is_takeback(vote.motion)
    cost = tr("The game would be unrated.") if table.is_rated and unrates else ""
    return f"🗳️ {text} {cost}".rstrip()


def _end_button(table: Table) -> Button:
    return Button(tr("End as it stands"), control_id("propose-end", table.id))


def _agree(table: Table, vote: Vote, place: str) -> Button:
    return Button(tr("Agree"), control_id("vote", table.id, vote.id, 1, place), "success")


def _refuse(table: Table, vote: Vote, place: str, label: str) -> Button:
    return Button(label, control_id("vote", table.id, vote.id, 0, place))
