"""Keeps discord.py's record of rate limits small and cheap, however many channels the bot writes to."""

import time

from discord.http import HTTPClient

SECONDS_BETWEEN_SWEEPS = 10


def sweep_buckets(http: HTTPClient) -> None:
    """The library keeps each channel's bucket for five minutes, and looks through them all whenever it adds one."""
    swept_at = time.monotonic()

    def sweep() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at < SECONDS_BETWEEN_SWEEPS:
            return
        buckets, since, swept_at = http._buckets, swept_at, time.monotonic()
        for key, bucket in list(buckets.items()):
            is_unused = bucket._last_request < since and not bucket.outgoing and not bucket._pending_requests
            if is_unused and (bucket.expires is None or bucket.is_expired()):
                del buckets[key]

    vars(http)["_try_clear_expired_ratelimits"] = sweep
