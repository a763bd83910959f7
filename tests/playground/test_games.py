"""The real bot, played in a browser."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.playground.driver import PHONE, visit

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def tab(browser):
    async with visit(browser) as tab:
        yield tab


async def test_three_people_play_psychological_war_to_the_end(tab):
    await tab.channel.say("/psywar start clock:relaxed")
    await tab.be("Bob")
    await tab.channel.press("Join")
    await tab.be("Carol")
    await tab.tool("Close my DMs")
    await tab.channel.press("Join")
    await tab.be("Alice")
    await tab.channel.press("Start")
    await expect(tab.person("Bob").locator(".badge")).to_have_text("1")

    await tab.dms.press("Attack Carol")
    await tab.dms.press("Exact…")
    await tab.submit({"Points, up to 100": "37"})
    await tab.dms.press("Submit")
    await tab.be("Bob")
    assert "37 against" not in await tab.channel.text() + await tab.dms.text()
    await tab.dms.say("100 defence")
    await tab.tool("Restart the bot")
    await tab.be("Carol")
    await expect(tab.dms.messages).to_have_count(0)
    await tab.channel.press("My plan")
    await tab.channel.press("Attack Bob")
    await tab.channel.press("All in")
    await tab.channel.press("Submit")
    assert re.search(r"Carol fell · defence 0\s+Hit by 37", await tab.channel.text())

    await tab.skip("15 minutes")
    assert "Round 2 revealed" in await tab.channel.text()
    await tab.be("Alice")
    await tab.dms.press("Truce")
    await tab.be("Bob")
    await tab.dms.press("+1")
    await tab.dms.press("Submit")
    await expect(tab.channel.root.get_by_role("heading", name="Bob wins!")).to_be_visible()


async def test_a_first_visitor_makes_a_move_with_the_second_tap(browser):
    async with visit(browser, PHONE) as tab:
        await expect(tip := tab.page.locator(".tip").first).to_be_in_viewport(ratio=1)
        await tip.tap()
        await expect(move := tab.channel.root.get_by_role("button", name="Ether")).to_be_in_viewport(ratio=1)
        await move.tap()
        await expect(tab.channel.messages.last).to_contain_text("✅")


async def test_two_people_score_kodo_by_chatting(tab):
    await tab.page.get_by_role("button", name="Score by chatting").click()
    board = tab.channel.messages.first
    await expect(board).to_contain_text("Nobody has scored yet")
    await tab.channel.say("Back to work, then")
    await tab.channel.say("I said work, and twice running does not count")
    await tab.be("Bob")
    await tab.channel.say("I would rather PLAY!")
    await tab.be("Alice")
    await tab.channel.say("Fine, let us play")
    await expect(board).to_contain_text("Alice · 2 points\nBob · 1 point")
    await expect(board.locator("blockquote")).to_have_text("work → play → play")


async def test_a_person_and_the_server_pick_their_languages(browser):
    async with visit(browser) as tab:
        await tab.language("日本語")
        await tab.language("Server: Español")
        await tab.channel.box.fill("/psywar start ")
        await expect(tab.channel.root.get_by_role("option", name="対戦相手").first).to_be_visible()
        await tab.channel.say("/psywar start cpu対戦:かんたん points:50")
        await expect(tab.channel.messages.last).to_contain_text("Guerra psicológica")
        await expect(tab.dms.messages.last).to_contain_text("心理戦")
        await tab.channel.say("/othello start")
        countdown = tab.channel.messages.last.locator(".timestamp")
        await expect(countdown).to_contain_text("後")
        await tab.language("Français")
        await expect(countdown).to_contain_text("dans")
        await expect(countdown).to_have_attribute("title", re.compile(" à "))
