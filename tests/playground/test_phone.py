"""Whatever a player needs for a decision fits on one screen of a phone, with its controls."""

from io import BytesIO

import pytest
import pytest_asyncio
from PIL import Image

from bot.app import Huzzah
from bot.discord_api import components
from bot.languages import find_language
from bot.ui.screen import Menu, Picture, Row
from rules.core.catalog import game_keys
from rules.core.i18n import using_language
from tests.playground.decisions import Decisions, controls_in
from tests.playground.driver import visit

pytestmark = pytest.mark.asyncio(loop_scope="module")

SIZE = {"width": 390, "height": 844}
TALLEST = 600
TABLES = {
    "elementism": [(2, {}), (3, {}), (4, {"short_deal": True}), (5, {}), (8, {})],
    "exalted": [
        (2, {}),
        (2, {}),
        (2, {}),
        (2, {"charms": False}),
        (2, {"single_use": True, "tiebreak": True}),
        (2, {"extra_charms": True}),
    ],
    "kodo": [(2, {}), (12, {"keywords": list("123456789")})],
    "life": [(2, {}), (2, {"size": 13, "lives": 20}), (4, {"size": 19, "setup": "free", "lives": 3})],
    "never": [(4, {}), (8, {})],
    "othello": [
        (2, {}),
        (2, {"size": 19, "theme": "sheep", "extras": True}),
        (2, {"theme": "sheep", "sets": True, "no_edge": True}),
    ],
    "poker": [(2, {}), (2, {}), (2, {}), (2, {"shared_mana": True, "casting": "winner", "ties": "category"})],
    "psywar": [
        (2, {}),
        (3, {}),
        (4, {"carryover": True, "gifts": True, "lives": 3}),
        (7, {"lives": 3}),
        (12, {"lives": 3, "carryover": True}),
    ],
}
"""The number of players and the options at each table that is played."""
TIGHTEST = [("elementism", "de", 17), ("poker", "ru", 60), ("psywar", "es", 17)]
"""The fullest games again, with other deals and in long languages."""
MEASURE = """async messages => {
    const { extras } = await import("/static/components.js");
    const { el } = await import("/static/dom.js");
    const cards = messages.map(message => el("article.message", {}, el(".body", {}, extras(message))));
    document.querySelector("#channel .log").replaceChildren(...cards);
    return cards.map(card => [card.querySelector(".container").offsetHeight, card.innerText]);
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(browser):
    async with visit(browser, SIZE) as tab, Huzzah(":memory:") as bot:
        await bot.wire()
        yield tab.page, bot.services


async def as_message(page, screen, address):
    """As the playground's page gets it."""
    parts = [
        part
        for part in screen.parts
        if part
        and not (isinstance(part, Row) and not part.buttons)
        and not (isinstance(part, Menu) and not part.choices)
    ]
    (card,) = components.of_message("", parts, screen.colour)
    attachments = []
    for part, component in zip(parts, card["components"], strict=True):
        if isinstance(part, Picture):
            drawn, component["items"][0]["media"]["url"] = part.draw(), address
            await page.route(f"**{address}", lambda route, _, body=drawn: route.fulfill(body=body))
            attachments.append({"url": address, "dimensions": Image.open(BytesIO(drawn)).size})
    return {"layout": True, "components": [card], "attachments": attachments}


def texts_between_picture_and_controls(screen):
    parts = [part for part in screen.parts if part]
    pictures = [place for place, part in enumerate(parts) if isinstance(part, Picture)]
    controls = [place for place, part in enumerate(parts) if controls_in(part)]
    return parts[pictures[0] + 1 : controls[0]] if pictures and controls else []


@pytest.mark.parametrize(("game", "language", "seed"), [*((game, "en", 0) for game in game_keys()), *TIGHTEST])
async def test_every_kind_of_decision_fits_a_phone(stage, game, language, seed):
    page, services = stage
    decisions = Decisions(services.database, services.screens[game])
    with using_language(find_language(language)):
        for table_id, table in enumerate(TABLES[game], 100 * sum(map(ord, game)) + seed):
            await decisions.play(table_id, *table)
        screens = list(decisions.by_layout.values())
        messages = [await as_message(page, each, f"/{game}/{seed}/{place}.png") for place, each in enumerate(screens)]

    measured = await page.evaluate(MEASURE, messages)

    assert decisions.kinds_missed() == []
    assert [(height, text) for height, text in measured if height > TALLEST] == []
    # Only the question, with the picture's legend, may part a picture from its controls.
    assert [told for told in map(texts_between_picture_and_controls, screens) if len(told) > 1] == []
