"""How soon the playground serves, and how soon a press shows its result: `python -m benchmarks.playground`.

Both are wall-clock times, so run it on a quiet machine. It needs Chromium.
"""

import asyncio
import re
import sys
import time
from statistics import median

import aiohttp
import psutil

from tests.playground.driver import chromium, visit
from tests.wire.process import HUZZAH

STARTS = 5
PRESSES = 40
CHAT = 200
# From the click to the first frame after the message has been redrawn.
TIMED_CLICK = """button => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (button.isConnected) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(button.closest(".log"), { childList: true });
    button.click();
})"""


async def start() -> tuple[float, float]:
    """Seconds from the command to the page, and the CPU seconds that it took."""
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(*HUZZAH, "playground", "--port", "0", stdout=asyncio.subprocess.PIPE)
    assert process.stdout
    async for line in process.stdout:
        if address := re.search(r"http://127\S+", line.decode()):
            async with aiohttp.request("GET", address[0], raise_for_status=True):
                seconds, cpu = time.perf_counter() - began, psutil.Process(process.pid).cpu_times()
            process.terminate()
            await process.wait()
            return seconds, cpu.user + cpu.system
    sys.exit("The playground printed no address.")


async def presses() -> list[float]:
    """Milliseconds for each press of +1 in a plan, beside a channel that is full of chat."""
    async with chromium() as browser, visit(browser) as tab:
        await tab.channel.say("/psywar start computer:easy clock:daily")
        await tab.dms.press("Attack Easy bot")
        async with tab.world.discord.lock:
            for number in range(CHAT):
                await tab.world.person("Bob").member.send(tab.world.channels[0], f"Message **{number}** of the chat")
        times = []
        for _ in range(PRESSES):
            await tab.settle()
            times.append(await tab.dms.root.get_by_role("button", name="+1", exact=True).evaluate(TIMED_CLICK))
        return times


async def main() -> None:
    seconds, cpu = zip(*[await start() for _ in range(STARTS)], strict=True)
    print(f"Serving after {median(seconds):.2f} s (median; {median(cpu):.2f} s of CPU), at worst {max(seconds):.2f} s")
    times = await presses()
    print(f"A press shows after {median(times):.0f} ms (median), at worst {max(times):.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
