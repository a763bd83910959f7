"""Huzzah's packages have common names, which another project or a local file may have too."""

import sys
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("bot", "cogs", "data", "rules")
HOME = Path(__file__).resolve().parents[2]


def exit_on_clash() -> None:
    """Call it before the packages are imported."""
    if clash := next(filter(None, [*map(_overwritten, PACKAGES), *map(_hidden, PACKAGES)]), None):
        print(clash, file=sys.stderr)
        sys.exit(2)


def _hidden(name: str) -> str | None:
    spec = find_spec(name)
    if not spec or not spec.origin or Path(spec.origin).resolve().is_relative_to((HOME / name).resolve()):
        return None
    return (
        f"{spec.origin} hides Huzzah's own package {name!r}. "
        "Run Huzzah from another folder, or install it in a virtual environment of its own."
    )


def _overwritten(name: str) -> str | None:
    for other in distributions(name=name, path=[str(HOME)]):
        if any(file.parts[0] == name for file in other.files or ()):
            return (
                f"The installed project {name!r} shares a folder with Huzzah's own package of that name. "
                "Install Huzzah in a virtual environment of its own."
            )
    return None
