"""The tables of Exalted Go's page."""

from cogs.exalted.editor import bounds
from cogs.exalted.wording import sheet_in_brief
from rules.exalted.charms import Charm
from rules.exalted.presets import PRESETS
from rules.exalted.sheet import Sheet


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
