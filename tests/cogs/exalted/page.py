"""The tables of Exalted Go's page. `python -m tests.cogs.exalted.page` writes them again from the code."""

import re
from pathlib import Path

from cogs.exalted.editor import bounds
from cogs.exalted.wording import sheet_in_brief
from rules.exalted.charms import Charm
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet

PAGE = Path(__file__).parents[3] / "docs/games/exalted.md"


def tables():
    numbers = {key: field for key, field in Sheet.model_fields.items() if key != "charms"}
    return {
        "charms": [
            ("Charm", "When", "Cost", "Effect", "Typed"),
            *((charm.title, charm.timing.when, charm.price, charm.text, f"`{charm.typed}`") for charm in Charm),
        ],
        "sheet": [
            ("Field", "Range", "Default", "Meaning"),
            *(
                (
                    f"`{key}`",
                    "{} to {}".format(*bounds(key)),
                    "" if field.default is None else field.default,
                    field.description,
                )
                for key, field in numbers.items()
            ),
            ("`charms`", "short names", "all", Sheet.model_fields["charms"].description),
        ],
        "presets": [("Preset", "Sheet"), *((each.title, sheet_in_brief(each.sheet)) for each in PRESETS.values())],
    }


def refreshed(page):
    for name, (header, *rows) in tables().items():
        lines = "".join(f"| {' | '.join(map(str, row))} |\n" for row in (header, ["---"] * len(header), *rows))
        page, found = re.subn(
            rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", rf"\g<1>{lines}\g<2>", page, flags=re.DOTALL
        )
        assert found, f"The page has no place for its {name}."
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8")
