"""Takes the README's picture, in the second round of a real game: `make screenshot`."""

import asyncio
from pathlib import Path

from tests.playground.driver import Tab, chromium, visit

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "playground.png"
WINDOW = {"width": 1180, "height": 822}


async def play(tab: Tab) -> None:
    await tab.be("Dev")
    await tab.be("Alice")
    await tab.channel.say("/psywar start")
    for name in ("Bob", "Carol", "Dev"):
        await tab.be(name)
        await tab.channel.press("Join")
    await tab.be("Alice")
    await tab.channel.press("Start")
    await tab.dms.press("Attack Dev")
    await tab.dms.press("+25")
    await tab.dms.press("Submit")
    for name, plan in {"Bob": "60 defence, 40 Dev", "Dev": "55 defence, 45 Alice", "Carol": "100 defence"}.items():
        await tab.be(name)
        await tab.dms.say(plan)
    await tab.be("Dev")
    await tab.channel.say("Bob, we had a deal!")
    await tab.be("Bob")
    await tab.channel.say("@Alice you and me against Carol next? 🤝")
    await tab.be("Alice")
    await tab.dms.press("Attack Bob")
    await tab.dms.press("+25")
    await tab.dms.press("+10")


async def take() -> None:
    async with chromium() as browser, visit(browser, WINDOW, scale=1.5) as tab:
        await play(tab)
        await tab.screenshot(PICTURE)


if __name__ == "__main__":
    asyncio.run(take())
    print(f"Wrote {PICTURE}")
