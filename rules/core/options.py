"""A game's options. One model drives validation, slash options, the lobby's form and the docs."""

import json
import re
from collections.abc import Mapping
from enum import Enum
from typing import Self, get_origin

from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError

from rules.core.refusals import Illegal
from rules.core.words import excerpt, listed

_SWITCHES = {"on": True, "yes": True, "off": False, "no": False}


class Trait(Enum):
    """This marks an option for special treatment, as in `Annotated[int, Trait.FIXED]`."""

    FIXED = "It shapes the set-up or promises secrecy, so no vote can change it."
    BY_SEAT = "A mapping with a value for each player: by seat here, by name in a record."
    COSMETIC = "It chooses only keywords or looks, so a table that sets it still plays the same rule set."
    HIDES = "A switch that is off by default. While it is on, only those at the table know of it until it ends."


class Options(BaseModel):
    """Each game subclasses this to declare its options.

    Give each field a default, its bounds, and a description of at most 100 characters.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def read(cls, values: Mapping[str, JsonValue]) -> Self:
        for key in values:
            cls._check_known(key)
        try:
            return cls.model_validate_json(json.dumps(values), strict=True)
        except ValidationError as invalid:
            raise Illegal(explain(invalid, "Option")) from None

    @classmethod
    def check_each(cls, values: Mapping[str, JsonValue]) -> None:
        """Raises `Illegal` if a value is wrong in itself. The values need not suit one another."""
        try:
            cls.model_validate_json(json.dumps(values), strict=True)
        except ValidationError as invalid:
            if any(fault["loc"] for fault in invalid.errors()):
                raise Illegal(explain(invalid, "Option")) from None

    @classmethod
    def read_typed(cls, key: str, text: str) -> JsonValue:
        """One option's value as a person types it: `true`, `12`, `sheep`, or `tea, rain` for a list."""
        cls._check_known(key)
        kind = cls.model_fields[key].annotation
        if get_origin(kind) in (list, tuple):
            return [item.strip() for item in re.split(r"[,;\r\n]", text) if item.strip()]
        word = text.strip().casefold()
        if kind is str:
            return word  # Even “no”, which is the code of Norwegian.
        if re.fullmatch(r"-?[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", word):
            return int(word.replace(",", ""))
        return {"true": True, "false": False, **_SWITCHES}.get(word, word)

    @classmethod
    def marked(cls, trait: Trait) -> list[str]:
        return [key for key, field in cls.model_fields.items() if trait in field.metadata]

    @classmethod
    def hide_table(cls, values: Mapping[str, JsonValue]) -> bool:
        """Returns whether a table with these values is hidden. They may be incomplete or unchecked."""
        return any(values.get(key) for key in cls.marked(Trait.HIDES))

    @classmethod
    def _check_known(cls, key: str) -> None:
        if key not in cls.model_fields:
            raise Illegal(f"There is no option {excerpt(key)}. The options are {listed(cls.model_fields)}.")

    def values(self) -> dict[str, JsonValue]:
        return self.model_dump(mode="json")

    def changed(self, key: str, value: JsonValue) -> Self:
        return self.read({**self.values(), key: value})


def typed_form(value: JsonValue) -> str:
    """The inverse of `Options.read_typed`."""
    if isinstance(value, list):
        return ", ".join(map(typed_form, value))
    return value if isinstance(value, str) else json.dumps(value)


def explain(invalid: ValidationError, noun: str) -> str:
    """The first fault that pydantic found, as a sentence that names its place."""
    fault = invalid.errors()[0]
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should").rstrip(".")
    place = " ".join(str(part + 1) if isinstance(part, int) else part[:40] for part in fault["loc"])
    return f"{noun} {place}: {message}." if place else f"{message[:1].upper()}{message[1:]}."
