import asyncio

from discord.http import HTTPClient

from bot.delivery import buckets


async def test_a_bucket_is_kept_only_while_it_is_in_use_or_still_limits(monkeypatch):
    loop = asyncio.get_running_loop()
    http = HTTPClient(loop)
    idle, expired, limiting, busy = map(http.get_ratelimit, ("idle", "expired", "limiting", "busy"))
    expired.expires, limiting.expires = loop.time() - 1, loop.time() + 600
    await busy.acquire()
    for bucket in (idle, expired, limiting, busy):
        bucket._last_request -= 60
    monkeypatch.setattr(buckets, "SECONDS_BETWEEN_SWEEPS", 0)
    buckets.sweep_buckets(http)

    http.get_ratelimit("new")
    assert set(http._buckets) == {"limiting", "busy", "new"}
