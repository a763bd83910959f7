"""A vote in words and buttons, and the panel from which one is proposed."""

from collections.abc import Sequence

from bot.host import votes
from bot.host.table import Person, Table
from bot.host.votes import END, PAUSE, RESUME, Vote
from bot.ui.lobby_screen import CLOCK_WORDS
from bot.ui.options import Option, form_buttons, options_of, pages, shown
from bot.ui.screen import Button, Choice, Menu, Parts, Row, Screen, control_id
from bot.ui.screens import AnyScreens
from bot.ui.text import ShownNames, countdown, lines, small
from rules.core.words import listed

ON_A_SCREEN, ON_ITS_OWN = "screen", "own"
"""Where a ballot's buttons stand, which says what to redraw after a press."""

_DEEDS = {END: "end the game as it stands", PAUSE: "pause the game", RESUME: "resume the game"}


def deed(table: Table, motion: Sequence[str]) -> str:
    if typed := votes.options_in(motion):
        read = table.rules.options_model.read_typed
        return "set " + listed(f"{key.replace('_', ' ')} to {shown(read(key, text))}" for key, text in typed.items())
    clock = motion[0].removeprefix("clock ")
    return _DEEDS.get(motion[0]) or f"use the {clock} clock, {CLOCK_WORDS[clock]}"


def public_text(table: Table, vote: Vote) -> str:
    names, what = ShownNames(table.names), deed(table, vote.motion)
    if vote.state == "open":
        waiting = f"Yet to agree: {names.join(votes.holdouts(table, vote))} · lapses {countdown(vote.lapses_at)}"
        return lines(_proposal(table, vote), small(waiting))
    if vote.state == "passed":
        return f"🗳️ The table agreed to **{what}**."
    if not vote.closed_by:
        return f"🗳️ The proposal to {what} has lapsed."
    verb = "withdrew" if vote.closed_by == vote.proposer else "refused"
    return f"🗳️ {names[vote.closed_by]} {verb} the proposal to {what}."


def public_ballot(table: Table, place: str) -> tuple[str, Row]:
    """Both are empty unless a vote is open."""
    if not (vote := votes.pending(table)):
        return "", Row([])
    return public_text(table, vote), Row([_agree(table, vote, place), _refuse(table, vote, place, "Refuse")])


def own_ballot(table: Table, user_id: int, place: str) -> tuple[str, Row]:
    """It does not follow the others' answers, each of which would cost an edit of every DM."""
    if not (vote := votes.pending(table)) or user_id not in table.people_in().values():
        return "", Row([])
    if (seat := table.seat_of(user_id)) not in vote.agreed:
        return _proposal(table, vote), public_ballot(table, place)[1]
    note = small(f"You have agreed. It passes once everybody has, or lapses {countdown(vote.lapses_at)}.")
    label = "Withdraw" if seat == vote.proposer else "Refuse"
    return lines(_proposal(table, vote), note), Row([_refuse(table, vote, place, label)])


def changeable(table: Table) -> list[list[Option]]:
    """For each form."""
    return pages([option for option in options_of(table.rules.options_model) if not option.is_fixed])


def proposal_panel(screens: AnyScreens, table: Table, person: Person) -> Screen:
    votes.check_may_propose(table, person)
    title = f"### {screens.emoji} {table.rules.title}: propose a change"
    if votes.pending(table):
        return Screen([title, *own_ballot(table, person.id, ON_ITS_OWN), small("One vote at a time.")], screens.colour)
    rule = "It applies as soon as every person still in agrees." if table.row.named else "It applies at once."
    rating = "Changing an option makes the game unrated." if table.is_rated and changeable(table) else ""
    return Screen([lines(title, rule), *_motions(table), small(rating)], screens.colour)


def _motions(table: Table) -> Parts:
    forms = form_buttons(changeable(table), "Change options", "propose-form", table.id)
    pausing = RESUME if table.match.paused else PAUSE
    deeds = [
        Button(pausing.title(), control_id("propose", table.id, pausing)),
        Button("End as it stands", control_id("propose-end", table.id)),
    ]
    clocks = [
        Choice(f"Clock: {clock}", f"clock {clock}", words)
        for clock, words in CLOCK_WORDS.items()
        if clock != table.clock and not table.rules.conversational
    ]
    return [Row(forms), Row(deeds), Menu("Change the clock", control_id("propose", table.id, ""), clocks)]


def _proposal(table: Table, vote: Vote) -> str:
    cost = " The game would be unrated." if table.is_rated and votes.options_in(vote.motion) else ""
    return f"🗳️ {ShownNames(table.names)[vote.proposer]} proposes to **{deed(table, vote.motion)}**.{cost}"


def _agree(table: Table, vote: Vote, place: str) -> Button:
    return Button("Agree", control_id("vote", table.id, vote.id, 1, place), "success")


def _refuse(table: Table, vote: Vote, place: str, label: str) -> Button:
    return Button(label, control_id("vote", table.id, vote.id, 0, place))
