"""Writes a new game's package from the files in `template`, which play Lowest."""

import shutil
from pathlib import Path
from string import Template

from bot.app import command_definitions
from rules.core.outside import KEY, KEY_RULE
from rules.core.refusals import Illegal
from rules.core.words import excerpt

TEMPLATE = Path(__file__).with_name("template")


async def write_package(key: str, folder: Path) -> None:
    """Raises `Illegal` if the name is unfit or taken, or if the folder exists. A failure leaves nothing behind."""
    if not KEY.fullmatch(key):
        raise Illegal(f"{excerpt(key)} cannot be used. {KEY_RULE}.")
    if key in {command["name"] for command in await command_definitions()}:
        raise Illegal(f"There is already a command /{key}. Choose another name.")
    write_files(key, folder)


def write_files(key: str, folder: Path) -> None:
    try:
        folder.mkdir()
    except FileExistsError:
        raise Illegal(f"{folder} already exists, and is left as it is. Choose another name or place.") from None
    words = key.replace("-", "_").split("_")
    names = {"key": key, "title": " ".join(words).title(), "package": "_".join(["huzzah", *words])}
    try:
        for source in TEMPLATE.rglob("*.template"):
            place = source.relative_to(TEMPLATE).with_suffix("")
            target = folder.joinpath(*(names["package"] if part == "package" else part for part in place.parts))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(Template(source.read_text("utf-8")).substitute(names), "utf-8")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
