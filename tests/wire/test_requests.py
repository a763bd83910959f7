"""Everything that the bot sends is something that Discord would take."""

import asyncio
import os

import pytest

from bot.ui.options import options_of
from rules.core.catalog import find_game
from tests.wire.audit import audit
from tests.wire.bot_under_test import finish
from tests.wire.conformity import OPENAPI, Specification, breaches
from tests.wire.fake_discord.people import SUBCOMMANDS
from tests.wire.fake_discord.routes import MESSAGES
from tests.wire.fake_discord.traffic import Request
from tests.wire.fake_discord.world import COMPONENTS_V2
from tests.wire.players import GAMES, RandomPlayers, settled

ACTIONS = float(os.environ.get("WIRE_ACTIONS", 60))
"""At each table, before its players resign. `make soak` plays every game out."""
LONGEST_NAMES = [f"{number:02}" + "*_`|😀" * 6 for number in range(25)]
ONLY_LOOKING = ("rules", "page", "games", "more", "options", "option-form", "tables")

needs_the_file = pytest.mark.skipif(not OPENAPI, reason="DISCORD_OPENAPI does not name Discord's OpenAPI file")


def largest_options(game):
    options = {}
    for option in options_of(find_game(game).options_model):
        if option.bounds:
            options[option.key] = option.bounds[1]
        elif option.choices:
            options[option.key] = option.choices[-1]
        elif option.is_switch and not option.is_fixed:
            options[option.key] = True
        elif isinstance(option.default, list):
            options[option.key] = ", ".join(f"{'w' * 28}{number:02}" for number in range(25))
    if "extras" in options:
        options["theme"] = "sheep"  # The default theme has no extras.
    # Kodo at its greatest complexity would go on for longer than anybody lives, and with its longest wait, for weeks.
    return options | ({"complexity": 1, "cooldown": 0, "sentence": 0} if game == "kodo" else {})


def plain_commands(levels, above=""):
    for level in levels:
        options = level.get("options", [])
        if any(option["type"] in SUBCOMMANDS for option in options):
            yield from plain_commands(options, f"{above}{level['name']} ")
        elif not any(option.get("required") for option in options) and level["name"] not in ("start", "cancel"):
            yield above + level["name"]


async def look_around(players: RandomPlayers):
    """Open every page and form that changes nothing."""
    seen, messages = set(), [await players.board()]
    for message in messages:
        for control in message.controls:
            if control["custom_id"].partition(":")[0] in ONLY_LOOKING and control["custom_id"] not in seen:
                seen.add(control["custom_id"])
                values = [control["options"][0]["value"]] if "options" in control else None
                if answer := (await settled(players.people[0].press(message, control, values))).original:
                    messages.append(answer)


async def play_the_largest(tested, game):
    players = await tested.lobby(game, largest_options(game), LONGEST_NAMES)
    await look_around(players)
    await players.begin()
    await look_around(players)
    await finish([players], ACTIONS)
    return players


async def test_whole_games_at_the_largest_options_with_the_longest_names_fit_every_limit(tested, subtests):
    discord = tested.discord
    groups = await asyncio.gather(*(play_the_largest(tested, game) for game in GAMES))
    await audit(*groups)
    for command in plain_commands(discord.application.commands):
        await settled(groups[0].people[0].slash(groups[0].channel, command))

    assert {request.status for request in discord.requests} <= {0, 200, 204}
    assert not {f"{request.route}: {breach}" for request in discord.requests for breach in breaches(request)}
    with subtests.test("Discord's OpenAPI file"):
        if not OPENAPI:
            pytest.skip(needs_the_file.kwargs["reason"])
        check = Specification(OPENAPI).breaches
        assert not {f"{request.route}: {breach}" for request in discord.requests for breach in check(request)}


def sending(*components):
    body = {"flags": COMPONENTS_V2, "components": list(components)}
    return Request("POST", MESSAGES, "/channels/1/messages", {}, {}, body, {}, 0)


def row(*controls):
    return {"type": 1, "components": list(controls)}


BUTTON = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}
MENU = {"type": 3, "custom_id": "pick", "options": [{"label": "One", "value": "1"}]}


@pytest.mark.parametrize(
    "bad",
    [
        sending(),
        sending(row(BUTTON, BUTTON)),
        sending(row(BUTTON | {"emoji": {"name": "→"}})),
        sending(row(MENU | {"max_values": 2})),
        sending(*[{"type": 10, "content": "😀" * 1001}] * 2),
        sending(*[{"type": 14}] * 41),
    ],
)
def test_the_limits_catch_a_bad_request(bad):
    assert list(breaches(bad))


@needs_the_file
def test_the_file_catches_a_bad_request():
    check = Specification(OPENAPI).breaches
    assert not list(check(sending(row(BUTTON), row(MENU))))
    for bad in (BUTTON | {"label": "x" * 81}, BUTTON | {"colour": 1}, MENU | {"options": []}, {"type": 99}):
        assert list(check(sending({"type": 17, "components": [row(bad)]})))
