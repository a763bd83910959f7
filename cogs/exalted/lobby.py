"""Choosing sheets and a handicap before the game starts."""

from bot.api import Change, Person, lobby_run_by, member_key, set_own_option
from bot.ui.screen import Button, Choice, Menu, Parts, Row, control_id
from bot.ui.screens import Lobby
from bot.ui.text import lines, small
from cogs.exalted import terms
from cogs.exalted.wording import preset_choices, sheet_in_full, sheet_title
from rules.core.duel import SEATS, opponent
from rules.core.i18n import ngettext, tr
from rules.core.names import Seat
from rules.core.refusals import Illegal
from rules.exalted.presets import suggested_handicap
from rules.exalted.sheet import ExaltedOptions, Sheet

PICK_SHEET, GIVE_HANDICAP = "exalted-pick", "exalted-handicap"
SAVED = "saved"


def lobby_parts(lobby: Lobby) -> Parts:
    options, names = ExaltedOptions.read(lobby.options), lobby.names
    sheets = [
        lines(f"📜 **{names[seat]}** · {sheet_title(sheet)}", sheet_in_full(sheet, charms=options.charms))
        for seat in SEATS[: len(names)]
        for sheet in [options.sheet(seat)]
    ]
    choices = [
        Choice(tr("My saved sheet"), SAVED, tr("The character that you made with /exalted sheet")),
        *preset_choices(),
    ]
    for_computers = [
        Menu(
            tr("Choose a sheet for {name}", name=names.plain(seat)),
            control_id(PICK_SHEET, lobby.table_id, member),
            choices,
        )
        for seat, member in enumerate(lobby.members, 1)
        if not member.isdecimal()
    ]
    return [
        *sheets,
        small(tr(terms.SHEET)),
        *([*_handicap(lobby, options), _lone_exalt(lobby, options)] if len(names) == len(SEATS) else ()),
        Menu(tr("Choose your sheet"), control_id(PICK_SHEET, lobby.table_id, ""), choices),
        *for_computers,
    ]


def pick_sheet(change: Change, person: Person, computer: str, sheet: Sheet) -> None:
    """For the person, or else for a computer at their table."""
    if computer:
        lobby_run_by(change.table, person)
    set_own_option(change, computer or str(person.id), "sheets", sheet.model_dump(mode="json"))


def give_handicap(change: Change, person: Person) -> None:
    table = change.table
    if person.id not in (seat.user_id for seat in table.players):
        raise Illegal(tr("Only the two players can settle a handicap."))
    options = ExaltedOptions.read(table.option_values())
    handicap = suggested_handicap(options)
    if not handicap or len(table.players) < len(SEATS):
        raise Illegal(tr("These sheets need no more stones."))
    give_stones(change, handicap.seat, handicap.stones)


def give_stones(change: Change, seat: Seat, stones: int) -> None:
    table = change.table
    sheet = ExaltedOptions.read(table.option_values()).sheet(seat).model_copy(update={"handicap": stones})
    set_own_option(change, member_key(table.players[seat - 1]), "sheets", sheet.model_dump(mode="json"))


def _handicap(lobby: Lobby, options: ExaltedOptions) -> Parts:
    handicap = suggested_handicap(options)
    if not handicap:
        return []
    names, stronger = lobby.names, opponent(handicap.seat)
    keeps_an_edge = options.sheet(stronger).pool > options.sheet(handicap.seat).pool
    suggestion = ngettext(
        "Suggested handicap: **{n} stone** for {name}.",
        "Suggested handicap: **{n} stones** for {name}.",
        handicap.stones,
        name=names[handicap.seat],
    )
    caveat = tr("Stones are dice for the Opening only, so {name} will still fight better.", name=names[stronger])
    give = ngettext("Give {n} stone", "Give {n} stones", handicap.stones)
    return [
        lines(f"⚖️ {suggestion}", small(caveat) if keeps_an_edge else ""),
        Row([Button(give, control_id(GIVE_HANDICAP, lobby.table_id))]),
    ]


def _lone_exalt(lobby: Lobby, options: ExaltedOptions) -> str:
    exalted = [seat for seat in SEATS if options.charms_of(seat) and options.sheet(seat).starting_motes]
    if len(exalted) != 1:
        return ""
    return "💡 " + tr(
        "Only {name} has Charms. To even that, turn them off under Options.", name=lobby.names[exalted[0]]
    )
