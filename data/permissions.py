"""Keeps a SQLite file from other users of the machine, as it holds every hand and seed."""

import logging
import stat
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create_private(path: Path) -> None:
    """Makes an empty file unless there is one. SQLite gives the files beside it the same permissions."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    # Opening and closing a database that is in use would drop this process's locks on it.
    with suppress(FileExistsError):
        path.resolve().touch(0o600, exist_ok=False)


def make_private(path: Path) -> None:
    """For a database that was made by an earlier release, or restored by copying."""
    for suffix in ("", "-wal", "-shm"):
        file = Path(f"{path.resolve()}{suffix}")
        try:
            if file.is_file() and (mode := file.stat().st_mode) & OTHERS:
                file.chmod(mode & ~OTHERS)
        except OSError as error:
            log.warning("Other users may be able to read %s, and I cannot change that: %s.", file, error.strerror)
