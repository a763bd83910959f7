"""Uses the playground in Chromium as a person would, for browser tests and screenshots."""

import logging
import re
import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlencode

from playwright.async_api import Browser, Locator, Page, async_playwright

from bot.app import Huzzah
from bot.cli.playground import TIPS
from bot.playground.server import serve
from bot.playground.world import World

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE = {"width": 360, "height": 780}
DESKTOP = {"width": 1280, "height": 800}
TIMEOUT_MS = 30_000
# The address bar's pop-ups cost a second for each window. This list replaces Playwright's, so it repeats the last four.
DISABLED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "MediaRouter,OptimizationHints,PaintHolding,Translate"
)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    if CHROMIUM is None:
        raise RuntimeError("There is no Chromium on PATH. On Debian: apt-get install chromium fonts-noto-color-emoji")
    async with async_playwright() as playwright:
        switches = ["--disable-gpu", f"--disable-features={DISABLED_FEATURES}"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=switches)
        yield browser
        await browser.close()


@asynccontextmanager
async def visit(browser: Browser, size=DESKTOP, *, scale=1, make_bot=Huzzah, tips=TIPS) -> AsyncIterator["Tab"]:
    """A new playground, open as Alice. It fails at the end if the page or the bot met an error."""
    errors = _ErrorLog(logging.ERROR)
    async with (
        World.open(make_bot) as world,
        serve(world, 0, tips) as address,
        await browser.new_context(
            viewport=size, device_scale_factor=scale, has_touch=size == PHONE, locale="en-GB"
        ) as context,
    ):
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda fault: errors.seen.append(fault.error))
        context.on("console", lambda line: line.type == "error" and errors.seen.append(line.text))
        logging.root.addHandler(errors)
        try:
            yield await Tab(await context.new_page(), world, address).open("Alice")
        finally:
            logging.root.removeHandler(errors)
            assert not errors.seen, "\n".join(map(str, errors.seen))
        world.discord.raise_errors()


class _ErrorLog(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.seen: list[object] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.seen.append(self.format(record))


class Tab:
    """This drives one browser tab. Each action returns once the bot is idle and the page shows all that it did."""

    def __init__(self, page: Page, world: World, address: str) -> None:
        self.page, self.world, self.address = page, world, address
        self.channel = Pane(self, page.locator("#channel"))
        self.dms = Pane(self, page.locator("#dms"))
        self.form = page.locator("dialog.form")
        self.notice = page.locator("#notice")

    async def open(self, name: str) -> "Tab":
        await self.page.goto(f"{self.address}?{urlencode({'as': name})}")
        await self.settle()
        return self

    async def another(self, name: str) -> "Tab":
        """A second tab, as someone who is here already."""
        return await Tab(await self.page.context.new_page(), self.world, self.address).open(name)

    def person(self, name: str) -> Locator:
        return self.page.locator(".person").filter(has=self.page.get_by_text(name, exact=True))

    async def be(self, name: str) -> None:
        """Switch to this person, adding them if they are new. Alice (a moderator), Bob and Carol are always there."""
        if name in self.world.people:
            await self.person(name).click()
        else:
            await self.page.get_by_label("Add a person").click()
            await self.submit({"Name": name})
        await self.person(name).and_(self.page.locator("[aria-pressed=true]")).wait_for()
        await self.settle()

    async def tool(self, label: str) -> None:
        """One of "Close my DMs", "Open my DMs", "Restart the bot", "Stop the bot" and "Start the bot"."""
        await (await self._find_tool(label)).click()
        await self.settle()

    async def _find_tool(self, label: str) -> Locator:
        if await (opener := self.page.get_by_role("button", name="Tools", exact=True)).is_visible():
            await opener.click()
        return self.page.locator("#tools").get_by_role("button", name=label, exact=True)

    async def skip(self, amount: str) -> None:
        """As the menu has it: "30 seconds", "2 minutes", "15 minutes", "1 hour", "22 hours" or "1 day"."""
        await self.pick(await self._find_tool("Skip time"), [amount])

    async def language(self, name: str) -> None:
        """As the menu has it: "Español" or "日本語" for this person, and "Server: 日本語" for the server."""
        await self.pick(await self._find_tool("Language"), [name])

    async def submit(self, values: dict[str, str | bool | list[str]] | None = None) -> None:
        """Send the open form. By label: text for a box, a bool for a checkbox, and a list of labels for the rest."""
        for label, value in (values or {}).items():
            control = self.form.locator(f"[aria-label={_quoted(label)}]")
            if isinstance(value, bool):
                await control.set_checked(value)
            elif isinstance(value, str):
                await control.fill(value)
            elif await control.get_attribute("aria-haspopup"):
                await self.pick(control, value)
            else:
                for choice in await control.locator("label").all():
                    wanted = await choice.locator(".words > span").text_content() in value
                    if wanted or await choice.get_by_role("checkbox").count():
                        await choice.locator("input").set_checked(wanted)
        await self.form.get_by_role("button", name="Submit").click()
        await self.settle()

    async def pick(self, opener: Locator, labels: Sequence[str]) -> None:
        """Open a menu and choose just these options, each by its label or the start of it."""
        await opener.click()
        menu = self.page.locator("dialog.menu")
        shown = await menu.locator(".option .words > span").all_text_contents()
        wanted = {_index(label, shown) for label in labels}
        options = menu.get_by_role("option")
        if await menu.locator("footer").count():
            for index, option in enumerate(await options.all()):
                if (await option.get_attribute("aria-selected") == "true") != (index in wanted):
                    await option.click()
            await menu.locator("footer button").click()
        else:
            await options.nth(*wanted).click()
        await self.settle()

    async def settle(self) -> None:
        await self.page.locator("body:not([data-requests]), body[data-requests='0']").wait_for(state="attached")
        discord = self.world.discord
        async with discord.lock:
            await discord.settle()
        await self.page.wait_for_function("count => document.body.dataset.revision >= count", arg=discord.changes.count)

    async def screenshot(self, path: Path | str, size=None) -> None:
        """The whole window, with any open menu or form. `size` resizes it for good."""
        if size:
            await self.page.set_viewport_size(size)
        await self.prepare_screenshot()
        await self.page.screenshot(path=path)

    async def prepare_screenshot(self) -> None:
        """With every picture loaded, and no message's toolbar showing."""
        await self.page.mouse.move(0, 0)
        await self.page.evaluate("document.querySelector('.message:focus, .message :focus')?.blur()")
        await self.page.wait_for_function("() => [...document.images].every(image => image.complete)")


class Pane:
    """This drives the channel or the DMs of a tab. Where several controls match, the newest is used."""

    def __init__(self, tab: Tab, root: Locator) -> None:
        self.tab, self.root = tab, root
        self.messages = root.locator(".message")
        self.box = root.get_by_role("combobox")

    async def text(self) -> str:
        return await self.root.get_by_role("log").inner_text()

    async def say(self, line: str) -> None:
        """Chat, or a command such as `/game start clock:quick opponent:@Bob`."""
        await self.box.fill(line)
        await self.root.get_by_role("button", name="Send", exact=True).click()
        await self.tab.settle()

    async def reply(self, message: Locator, line: str) -> None:
        await message.focus()
        await message.get_by_role("button", name="Reply", exact=True).press("Enter")
        await self.say(line)

    async def edit(self, message: Locator, text: str) -> None:
        await message.focus()
        await message.get_by_role("button", name="Edit", exact=True).press("Enter")
        await self.say(text)

    async def press(self, label: str | re.Pattern) -> None:
        """A button, by its whole label (without its emoji, unless that is all it has)."""
        face = self.tab.page.get_by_text(label, exact=True)
        await self.messages.locator(".button:not(:disabled)").filter(has=face).last.click()
        await self.tab.settle()

    async def choose(self, *labels: str, menu: str = "") -> None:
        """Options of a select. `menu` is part of its placeholder."""
        selects = self.messages.locator(".select:enabled" + (f"[aria-label*={_quoted(menu)}]" if menu else ""))
        await self.tab.pick(selects.last, labels)

    async def open(self, name: str) -> None:
        """Another channel or a thread."""
        await self.root.get_by_role("navigation").get_by_role("button", name=name).click()

    async def screenshot(self, path: Path | str, size=PHONE, last: int = 1) -> None:
        """The last few messages in full, however tall, at this width."""
        page = self.tab.page
        before = page.viewport_size
        await page.set_viewport_size({"width": size["width"], "height": 1200 + 800 * last})
        await self.root.scroll_into_view_if_needed()
        await self.messages.last.scroll_into_view_if_needed()
        await self.tab.prepare_screenshot()
        boxes = [await message.bounding_box() for message in (await self.messages.all())[-last:]]
        top, bottom = boxes[0]["y"] - 8, boxes[-1]["y"] + boxes[-1]["height"] + 8
        await page.screenshot(path=path, clip=boxes[0] | {"y": top, "height": bottom - top})
        await page.set_viewport_size(before)


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def _index(label: str, shown: list[str]) -> int:
    found = [label] if label in shown else [each for each in shown if each.startswith(label)]
    assert found, f"The menu offers no {label!r}, only {shown}."
    return shown.index(found[0])
