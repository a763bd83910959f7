"""The frame that every game's screens stand in, so that all of them read alike."""

from bot.host.play import seat_for
from bot.host.table import NOT_AT_TABLE, Table
from bot.ui import results
from bot.ui.ballot import ON_A_SCREEN, own_ballot, public_ballot
from bot.ui.lobby_screen import lobby_screen
from bot.ui.rulesets import rules_note
from bot.ui.scene import Scene
from bot.ui.screen import (
    MOST_COMPONENTS,
    MOST_TEXT,
    Button,
    Divider,
    Link,
    Part,
    Parts,
    Row,
    Screen,
    components_in,
    control_id,
)
from bot.ui.screens import AnyScreens
from bot.ui.table_names import table_code, table_place
from bot.ui.text import ShownNames, countdown, length, lines, link, quoted, small
from rules.core.catalog import find_computer
from rules.core.chance import seed_hash
from rules.core.game import View
from rules.core.i18n import ngettext, pgettext, tr, using_language
from rules.core.match import TIMEOUT
from rules.core.undo import moves_undone_by
from rules.core.words import listed

CLOSED_COLOUR = 0x80848E


def is_hidden(screens: AnyScreens, table: Table) -> bool:
    """Whether it has no board and no announcements, so that its players' own screens go by DM."""
    return table.is_in_dm or (table.row.status != "over" and screens.is_hidden(table.option_values()))


def board(screens: AnyScreens, table: Table) -> Screen:
    with using_language(table.language):
        return _board(screens, table)


def _board(screens: AnyScreens, table: Table) -> Screen:
    if not table.played:
        return lobby_screen(screens, table)
    scene: Scene[View] = Scene.of(table, None)
    proposal, answers = public_ballot(table, ON_A_SCREEN)
    status = _public_status(table, scene)
    parts = [
        lines("" if table.is_open else status, f"### {screens.heading}", rules_note(table)),
        *screens.board(scene),
        lines(quoted(screens.news(scene)), status, proposal) if table.is_open else None,
        answers,
        Row(_board_buttons(screens, table)),
    ]
    return Screen(_without_if_full(parts, answers), _colour(screens, table))


def private(screens: AnyScreens, table: Table, user_id: int, board_id: int | None) -> Screen:
    """A player's own screen, by DM or in answer to a press. Anyone else gets a copy of the board."""
    if table.is_hidden_from(user_id):
        return Screen([tr(NOT_AT_TABLE)])
    if not table.played or not (user_id in table.seats_by_user or table.game.conversational):
        return _copy_of_board(screens, table)
    scene: Scene[View] = Scene.of(table, seat_for(table, user_id))
    first_buttons = undo_button(table, user_id) or _way_to_the_table(screens, table, board_id)
    proposal, answers = own_ballot(table, user_id, ON_A_SCREEN)
    which = small(f"**{screens.heading}** · {table_code(table.id)} · {table_place(table)}")
    status = lines(_own_status(screens, table, scene), _missed_clock(screens, table, scene))
    # A phone has room for three buttons. Against computers, a screen goes out of date only while they think.
    can_move = scene.is_my_move or (table.game.conversational and scene.view.choices())
    feedback = _feedback_row(table)
    hint_or_refresh = (_hint_button(table) if can_move else []) or _refresh_button(table)
    if table.is_open and scene.seat in scene.out:
        hint_or_refresh = event_button(table) or hint_or_refresh
    parts = [
        lines(which, status, proposal) if table.is_open else lines(status, which),
        answers,
        *screens.private(scene),
        Row([*first_buttons, *_usual_buttons(table), *hint_or_refresh]),
        feedback,
    ]
    return Screen(_without_if_full(parts, answers, feedback), _colour(screens, table))


def retired(screens: AnyScreens) -> Screen:
    return Screen([small(tr("{game} has moved on. Your newest screen is below.", game=screens.heading))])


def announcements(screens: AnyScreens, table: Table, step: int) -> list[Screen]:
    """What the channel is told of one move. The result shares the last move's message, if there is room."""
    entry, events = table.match.steps[step]
    if not events or step in table.match.undone or is_hidden(screens, table):
        return []
    with using_language(table.language):
        if moves_undone_by(entry):  # The channel keeps what it was told of the hands that were played.
            note = small(f"{screens.heading}: {events[0].tell(table.names)}")
            return [Screen([note], screens.colour)] if screens.deals_hands else []
        told = [part for part in screens.announcement(Scene.of(table, None, step)) if part]
        is_last = table.row.status == "over" and step == len(table.match.steps) - 1
        result = [part for part in _result(screens, table) if part] if is_last else []
        if told and result and sum(length(part) for part in told + result if isinstance(part, str)) <= MOST_TEXT:
            return [Screen([result[0], *told, Divider(), *result[1:]], screens.colour)]
        return [Screen(parts, screens.colour) for parts in (told, result) if parts]


def dice_note(table: Table) -> str:
    """Commits to the seed while the game runs, and shows it afterwards."""
    if not table.rules.uses_chance:
        return ""
    if table.is_open:
        return small(tr("Fair play: the hash of this table's seed is `{hash}`", hash=seed_hash(table.row.seed)))
    return small(tr("Fair play: the seed was `{seed}`", seed=table.row.seed))


def details(screens: AnyScreens, table: Table, user_id: int) -> Parts:
    """What this person's own screen has no room for."""
    return screens.details(Scene.of(table, table.seats_by_user.get(user_id)))


def rules_button(table: Table) -> Button:
    return Button(tr("Rules"), control_id("rules", table.row.game, "lesson"))


def move_button(screens: AnyScreens, table_id: int) -> list[Button]:
    label = screens.private_label
    return [Button(tr(label), control_id("open", table_id), "primary")] if label else []


def undo_button(table: Table, user_id: int) -> list[Button]:
    """It is only for a person who plays alone. Its id names their last move, which is the one that it takes back."""
    if not (table.is_running and table.is_solo and (seat := table.seats_by_user.get(user_id))):
        return []
    number = table.match.last_move_of(seat)
    # Translators: the button that takes back the player's last move.
    return [Button(tr("Undo"), control_id("undo", table.id, number), disabled=not number)]


def review_button(table: Table) -> list[Button]:
    """Computers play only as named players, so a game for a whole channel has no review."""
    is_offered = table.row.named and find_computer(table.row.game)
    # Translators: the button that goes over a player's moves once the game has ended.
    return [Button(pgettext("of a game", "Review"), control_id("review", table.id))] if is_offered else []


def event_button(table: Table) -> list[Button]:
    """It leads to the standings, and to something to play until the next round."""
    return [Button(tr("What next?"), control_id("event", table.row.event_id), "primary")] if table.row.event_id else []


def _hint_button(table: Table) -> list[Button]:
    return [Button(tr("Hint"), control_id("hint", table.id))] if table.is_running and table.is_solo else []


def _result(screens: AnyScreens, table: Table) -> Parts:
    if not (outcome := table.game.outcome):
        return ()
    rematch = event_button(table) or [Button(tr("Rematch"), control_id("rematch", table.id), "primary")]
    return [
        lines(
            f"## {results.emblem(outcome)} {outcome.verdict(ShownNames(table.names))}",
            f"{screens.heading}: {results.cause(table, outcome)}",
            rules_note(table),
        ),
        results.scores(screens, table, outcome),
        Row([*rematch, *review_button(table), _replay_button(table)]),
        _feedback_row(table, *([] if table.row.event_id else [Button(tr("All games"), control_id("games"))])),
        dice_note(table),
    ]


def _feedback_row(table: Table, *others: Button) -> Row | None:
    button = Button(tr("How was it?"), control_id("feedback", table.id), emoji="💬")
    return Row([button, *others]) if table.row.status == "over" else None


def _replay_button(table: Table) -> Button:
    return Button(tr("Replay"), control_id("step", table.id, 0, ""))


def _way_to_the_table(screens: AnyScreens, table: Table, board_id: int | None) -> list[Button | Link]:
    if table.is_in_dm:
        return [_replay_button(table)] if table.row.status == "over" else []
    label = tr("Channel") if is_hidden(screens, table) else tr("Board")
    return [Link(label, link(table.row.guild_id, table.row.channel_id, board_id))]


def _copy_of_board(screens: AnyScreens, table: Table) -> Screen:
    screen = _board(screens, table)
    if not table.is_open:
        return screen
    parts = [*screen.parts, Row(_refresh_button(table))]
    texts = [part for part in screen.parts if isinstance(part, str)]
    return Screen(_without_if_full(parts, *texts), screen.colour)


def _without_if_full(parts: Parts, *spare: Part | None) -> Parts:
    """Leaves out as few of `spare` as it must, in order. A vote can also be answered under More."""
    for unwanted in spare:
        if components_in(parts) > MOST_COMPONENTS:
            parts = [part for part in parts if part is not unwanted]
    return parts


def _public_status(table: Table, scene: Scene[View]) -> str:
    if status := _status_out_of_play(table, scene):
        return status
    if table.game.conversational:
        return small(tr("Ends {when} at the latest.", when=countdown(table.row.deadline or 0)))
    decided = [seat for seat in table.game.asked if seat not in scene.waiting]
    return lines(
        f"{_waiting_for(scene)} · {_due(table)}",
        "✅ " + tr("Decided: {names}", names=scene.names.join(decided)) if decided else "",
    )


def _own_status(screens: AnyScreens, table: Table, scene: Scene[View]) -> str:
    if status := _status_out_of_play(table, scene):
        return status
    if scene.seat in table.game.out_of_time:
        return "⏰ " + tr("You ran out of time, and are out. The board shows how it ends.")
    if scene.seat in scene.out:
        return tr("You are out. The board shows how it ends.")
    if scene.is_my_move:
        return f"⏳ **{tr('Your move')}** · {_due(table)}"
    if scene.seat in table.game.sealed:
        return "✅ " + tr("**Your move is in.** You can still change it.")
    if table.game.conversational:
        return ""
    # Among several, a DM that named the mover would need an edit for every move.
    return tr("Nothing to decide just now.") if screens.deals_hands and len(scene.names) > 2 else _waiting_for(scene)


def _missed_clock(screens: AnyScreens, table: Table, scene: Scene[View]) -> str:
    """It stays until they next move."""
    match, seat = table.match, scene.seat
    if not (table.is_open and seat and match.missed[seat]) or seat in scene.out:
        return ""
    played = next(step.entry.text for step in reversed(match.steps) if step.entry.seat == seat)
    move, left = screens.describe(scene, played.removeprefix(TIMEOUT)), match.misses_left(seat)
    return lines(
        "⏰ " + tr("You ran out of time, so I played this for you: {move}", move=move),
        tr("**If you miss the next clock too, you are out.**")
        if left == 1
        else ngettext(
            "If you miss {n} more clock, you are out.", "If you miss {n} more clocks in a row, you are out.", left
        ),
    )


def _waiting_for(scene: Scene[View]) -> str:
    return "⏳ " + tr("Waiting for {names}", names=listed(f"**{scene.names[seat]}**" for seat in scene.waiting))


def _due(table: Table) -> str:
    # Translators: Discord shows {when} as “in 2 minutes”, in the reader's language.
    return tr("due {when}", when=countdown(table.row.deadline or 0))


def _status_out_of_play(table: Table, scene: Scene[View]) -> str:
    if outcome := table.game.outcome:
        return f"{results.emblem(outcome)} **{outcome.verdict(scene.names)}** {results.cause(table, outcome)}"
    if not table.is_open:
        return tr("This table was cancelled.")
    return "⏸️ " + tr("**Paused.** Propose to resume it under More.") if table.match.paused else ""


def _board_buttons(screens: AnyScreens, table: Table) -> list[Button]:
    first = move_button(screens, table.id) or _hint_button(table)
    return [*first, rules_button(table), *_usual_buttons(table)] if table.is_open else []


def _usual_buttons(table: Table) -> list[Button]:
    if not table.is_open:
        rematch = event_button(table) or [Button(tr("Rematch"), control_id("rematch", table.id))]
        return [*rematch, *review_button(table)] if table.row.status == "over" else []
    return [Button(tr("More"), control_id("more", table.id))]


def _refresh_button(table: Table) -> list[Button]:
    """Discord lets the bot edit a private answer for only 15 minutes, and not at all after a restart."""
    return [Button(tr("Refresh"), control_id("refresh", table.id))] if table.is_open else []


def _colour(screens: AnyScreens, table: Table) -> int:
    return screens.colour if table.is_open else CLOSED_COLOUR
