"""Writes a person's data as files that are small enough for Discord."""

import gzip
import json
from math import ceil

from bot.ui.screen import Download
from data.personal import Rows

LARGEST_PLAIN_FILE = 4_000_000
LARGEST_FILE = 8_000_000
"""Bytes. Discord takes at least 10 MiB."""


def export_files(user_id: int, stored: dict[str, Rows]) -> list[Download]:
    """A large export is compressed, and then split. Each part is a whole JSON file, with some rows of each section."""
    text = _as_json(user_id, stored)
    if len(text) <= LARGEST_PLAIN_FILE:
        return [Download("my-data.json", text)]
    parts = [gzip.compress(text, compresslevel=6)]
    if len(parts[0]) <= LARGEST_FILE:
        return [Download("my-data.json.gz", parts[0])]
    most_parts = max(map(len, stored.values()))
    while (largest := max(map(len, parts))) > LARGEST_FILE and len(parts) < most_parts:
        count = min(most_parts, ceil(len(parts) * largest / LARGEST_FILE))
        shares = ({name: _share(rows, number, count) for name, rows in stored.items()} for number in range(count))
        parts = [gzip.compress(_as_json(user_id, share), compresslevel=6) for share in shares]
    return [Download(f"my-data-{number}-of-{len(parts)}.json.gz", part) for number, part in enumerate(parts, 1)]


def _share(rows: Rows, number: int, count: int) -> Rows:
    return rows[len(rows) * number // count : len(rows) * (number + 1) // count]


def _as_json(user_id: int, stored: dict[str, Rows]) -> bytes:
    """One row to a line."""
    sections = [
        f'"{name}": [' + ",".join(f"\n  {json.dumps(row, ensure_ascii=False, default=repr)}" for row in rows) + "]"
        for name, rows in stored.items()
    ]
    return ("{" + ",\n".join([f'"user_id": {user_id}', *sections]) + "}\n").encode()
