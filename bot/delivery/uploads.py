"""Sends each upload in one piece. aiohttp would make a system call, and a packet, of every boundary and header."""

import aiohttp
from aiohttp.connector import Connection
from aiohttp.tracing import Trace


class WholeUploads(aiohttp.TCPConnector):
    def __init__(self) -> None:
        super().__init__(limit=0)

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109  The signature is aiohttp's.
    ) -> Connection:
        if isinstance(parts := req.body, aiohttp.MultipartWriter):
            await req.update_body(aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type))
        return await super().connect(req, traces, timeout)
