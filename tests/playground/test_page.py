"""The page in a browser, on a bot that sends one of everything."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.playground.tips import Tip
from tests.playground.driver import PHONE, visit
from tests.playground.sample_bot import SampleBot

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def tab(browser):
    async with visit(browser, make_bot=SampleBot, tips=[Tip("See it all", "", "/screen")]) as tab:
        yield tab


async def answer(pane):
    return await pane.messages.last.locator("code").text_content()


async def test_a_screen_is_drawn_and_its_controls_work(tab):
    await tab.page.get_by_role("button", name="See it all").click()
    await tab.settle()
    screen = tab.channel.messages.first
    drawn = {
        "h4": "A heading",
        "strong": "bold",
        "em": "slanted",
        "u": "underlined",
        "s": "struck",
        "code": "code",
        ".spoiler": "hidden",
        "li li": "nested",
        "blockquote": "quoted",
        "pre": "a  b",
        "small a": "a link",
        ".prose span.mention": "@Alice",
        ".timestamp": "in 15 minutes",
        ".button:disabled": "Off",
        ".chosen": "Alice",
    }
    assert {selector: await screen.locator(selector).text_content() for selector in drawn} == drawn
    assert "*plain* snake_case_name" in await screen.inner_text()
    await expect(screen.get_by_alt_text("The board")).to_have_js_property("naturalWidth", 700)
    record = await tab.page.request.get(
        tab.address + (await screen.get_by_text("record.json").get_attribute("href"))[1:]
    )
    assert await record.json() == [1]

    await tab.skip("2 minutes")
    await expect(screen.locator(".timestamp")).to_have_text("in 13 minutes")
    await tab.tool("Restart the bot")
    await tab.channel.press("Roll")
    assert await answer(tab.channel) == '["roll"]'
    await tab.channel.choose("Apple", "Banana", menu="Fruit")
    assert await answer(tab.channel) == '["fruit", "apple", "banana"]'
    await tab.channel.choose("Bob", menu="Who")
    assert await answer(tab.channel) == f'["who", "{tab.world.person("Bob").member.id}"]'

    await tab.channel.press("Form")
    await tab.submit({"Note": "Ripe", "Menu": ["Banana"], "One": ["Apricot"], "Wrapped": True})
    await expect(tab.form.get_by_role("alert")).to_have_text("Some: choose at least 1.")
    await tab.submit({"Some": ["Banana"]})
    sent = '{"note": "Ripe", "menu": ["banana"], "one": "apricot", "some": ["banana"], "wrapped": true}'
    assert await answer(tab.channel) == sent


async def test_each_tab_is_a_person_and_sees_the_others_live(tab):
    bob = await tab.another("Bob")
    await tab.channel.say("/whisper @Carol")
    await expect(bob.person("Carol").locator(".badge")).to_have_text("1")
    await tab.channel.say("ping")
    await expect(bob.channel.messages).to_have_count(2)
    await bob.channel.messages.first.locator(".reaction").click()
    await expect(tab.channel.root.locator(".reaction")).to_have_text("🏓2")
    await bob.channel.reply(bob.channel.messages.first, "Well played, @Alice")
    await expect(tab.channel.root.locator(".pinged").last).to_contain_text("AlicepingBob")
    await tab.channel.root.get_by_role("button", name="Dismiss message").click()
    await expect(tab.channel.root.locator(".private")).to_have_count(0)

    await bob.be("Carol")
    await bob.page.reload()
    await expect(bob.dms.messages).to_contain_text("Psst.")
    await expect(tab.page.locator(".badge")).to_have_count(0)

    await tab.channel.say("/thread")
    await tab.page.get_by_role("link", name="Go there").click()
    await expect(tab.channel.messages).to_contain_text("In the thread.")


async def test_names_and_chat_stay_text(tab):
    name, chat = "<img src=x onerror=alert(1)>", "<script>alert(1)</script> [x](javascript:alert(1))"
    await tab.be(name)
    await tab.channel.say(chat)
    await tab.channel.reply(tab.channel.messages.last, f"@{name}")
    assert await tab.channel.root.locator(".prose").all_text_contents() == [chat, f"@{name}"]
    assert await tab.page.locator("img[src=x], body script, .log a").count() == 0


async def test_it_works_by_keyboard_on_a_phone(tab):
    page = tab.page
    await page.set_viewport_size(PHONE)
    channel, dms = await tab.channel.root.bounding_box(), await tab.dms.root.bounding_box()
    assert channel["width"] == dms["width"] == PHONE["width"]
    assert channel["y"] + channel["height"] == dms["y"] < PHONE["height"]

    async def keys(*presses):
        for press in presses:
            await (page.keyboard.press(press) if press[0].isupper() else page.keyboard.type(press))
            await tab.settle()

    await tab.dms.box.focus()
    await keys("/fru", "Enter", "ArrowDown", "Enter", "Enter")
    assert await answer(tab.dms) == '"apricot"'
    await keys("ping", "Enter", "ArrowUp", "ArrowUp", "Tab", "Tab", "Enter", "Enter")
    await expect(tab.dms.root.locator(".reaction")).to_have_text(["🏓1", "👍1"])
    await tab.dms.box.focus()
    await keys("/nothing", "Enter")
    await expect(tab.notice).to_contain_text("no such command")
    await expect(tab.dms.box).to_have_value("/nothing")
    await tab.dms.say("/screen")
    await tab.dms.root.get_by_role("link", name="Away").focus()
    await keys("Tab", "Enter", "End", "Space", "Tab", "Enter")
    assert await answer(tab.dms) == '["fruit", "banana"]'
    await tab.dms.say("/card")
    await expect(tab.dms.root.locator(".embed")).to_have_text("A titleWordsScore3")
    assert await page.evaluate("[...document.querySelectorAll('html, .scroller')].every(e => e.scrollWidth <= 360)")


async def test_messages_are_edited_by_tapping_while_the_bot_is_down(browser):
    async with visit(browser, PHONE, make_bot=SampleBot) as tab:
        page = tab.page

        async def tap_edit(pane):
            await pane.messages.last.locator("header").tap()
            await pane.root.get_by_role("button", name="Edit").tap()

        await tab.tool("Stop the bot")
        await expect(page.get_by_text("The bot is down")).to_be_visible()
        for pane in (tab.channel, tab.dms):
            await pane.say("Hello @Bob in #general")
            await pane.box.fill("A draft")
            await tap_edit(pane)
            await expect(pane.box).to_have_value("Hello @Bob in #general")
            await pane.say("Goodbye @Bob")
            await expect(pane.messages.locator(".prose")).to_have_text("Goodbye @Bob (edited)")
            await expect(pane.box).to_have_value("A draft")
        await tab.tool("Start the bot")
        await expect(page.get_by_text("The bot is down")).to_be_hidden()
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

        await tap_edit(tab.channel)
        await tab.be("Bob")
        await expect(tab.channel.box).to_have_value("")
        await tab.channel.messages.last.locator("header").tap()
        await expect(tab.channel.root.get_by_role("button", name="Reply")).to_be_visible()
        await expect(tab.channel.root.get_by_role("button", name="Edit")).to_have_count(0)


async def test_a_plain_message_with_buttons_can_become_a_layout(tab):
    await tab.channel.say("/notify")
    body = tab.channel.messages.first.locator(".body")
    await expect(body.locator("> .prose")).to_have_text("@Alice, it is your move.")
    await expect(body.locator("> .row .button")).to_have_text(["Open", "Board"])
    await tab.channel.press("Open")
    await expect(body.locator("> .container .prose")).to_have_text("Round 2")
    await expect(body.locator("> .prose, > .row")).to_have_count(0)


async def test_a_draft_stays_with_its_person_and_channel_and_a_reload_keeps_my_place(tab):
    await tab.channel.box.fill("For #games")
    await tab.dms.box.fill("My secret move")
    await tab.be("Bob")
    assert [await pane.box.input_value() for pane in (tab.channel, tab.dms)] == ["", ""]
    await tab.be("Alice")
    assert [await pane.box.input_value() for pane in (tab.channel, tab.dms)] == ["For #games", "My secret move"]
    await tab.channel.open("general")
    await expect(tab.channel.box).to_have_value("")

    await tab.be("Carol")
    await tab.page.reload()
    await expect(tab.channel.box).to_have_attribute("placeholder", "Message #general")
    await expect(tab.person("Carol")).to_have_attribute("aria-pressed", "true")


async def test_the_bar_is_one_row_of_buttons_that_fit_a_thumb(tab):
    bar = tab.page.locator(".bar")
    for width in (1280, 800, 360):
        await tab.page.set_viewport_size({"width": width, "height": 780})
        if width < 1280:
            await bar.get_by_role("button", name="Tools").press("Enter")
        boxes = [await button.bounding_box() for button in await bar.get_by_role("button").all()]
        assert len(boxes) >= 9
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        assert (await bar.bounding_box())["height"] <= 56
        await tab.page.keyboard.press("Escape")
    await tab.skip("2 minutes")
    await expect(tab.notice).to_have_text("Skipped 2 minutes.")
    await expect(tab.page.locator("#tools")).to_be_hidden()
