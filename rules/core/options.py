"""A game's options. One model drives validation, slash options, the lobby's form and the docs."""

import json
import re
from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Self, get_origin

from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError

from rules.core.i18n import pgettext, tr
from rules.core.refusals import Illegal
from rules.core.validation import describe_fault, path_of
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
            raise Illegal(_explain_option(invalid)) from None

    @classmethod
    def check_each(cls, values: Mapping[str, JsonValue]) -> None:
        """Raises `Illegal` if a value is wrong in itself. The values need not suit one another."""
        try:
            cls.model_validate_json(json.dumps(values), strict=True)
        except ValidationError as invalid:
            if any(fault["loc"] for fault in invalid.errors()):
                raise Illegal(_explain_option(invalid)) from None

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
        return list(_marked(cls, trait))

    @classmethod
    def hide_table(cls, values: Mapping[str, JsonValue]) -> bool:
        """Returns whether a table with these values is hidden. They may be incomplete or unchecked."""
        return any(values.get(key) for key in cls.marked(Trait.HIDES))

    @classmethod
    def check_not_fixed(cls, key: str) -> None:
        if key in cls.marked(Trait.FIXED):
            raise Illegal(tr("The option {option} cannot change once the game has begun.", option=option_name(key)))

    @classmethod
    def _check_known(cls, key: str) -> None:
        if key not in cls.model_fields:
            known = listed(cls.model_fields)
            raise Illegal(tr("There is no option {text}. The options are {options}.", text=excerpt(key), options=known))

    def values(self) -> dict[str, JsonValue]:
        return self.model_dump(mode="json")

    def changed(self, key: str, value: JsonValue) -> Self:
        return self.read({**self.values(), key: value})


@cache
def _marked(model: type[Options], trait: Trait) -> list[str]:
    return [key for key, field in model.model_fields.items() if trait in field.metadata]


def typed_form(value: JsonValue) -> str:
    """The inverse of `Options.read_typed`."""
    if isinstance(value, list):
        return ", ".join(map(typed_form, value))
    return value if isinstance(value, str) else json.dumps(value)


def option_label(key: str) -> str:
    """It is in English, as the catalogues have it."""
    return key.replace("_", " ").capitalize()


def option_name(key: str) -> str:
    """An option as a sentence names it: by its translated label, or else by its key."""
    label = option_label(key)
    return key if (translated := pgettext("option", label)) == label else translated


def value_name(typed: str) -> str:
    """An option's value in the reader's language, from its `typed_form`."""
    switches = {"true": pgettext("option value", "true"), "false": pgettext("option value", "false")}
    return switches.get(typed) or pgettext("option value", typed)


def explain(invalid: ValidationError, noun: str) -> str:
    """The first fault that pydantic found, as a sentence that names its place."""
    fault = invalid.errors()[0]
    return describe_fault(fault, " ".join([noun, *path_of(fault)]))


def _explain_option(invalid: ValidationError) -> str:
    fault = invalid.errors()[0]
    key, *inner = path_of(fault) or [""]
    # Translators: it heads a refusal of this option's value.
    return describe_fault(fault, tr("Option {option}", option=" ".join([option_name(key), *inner])))
