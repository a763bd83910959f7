"""Merges new messages into each language's catalogues, and finds what is wrong in them."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from bot.languages import faults, is_translated
from translations.templates import COMMANDS, NO_DATE, Domain, domains

HEADER = "# These translations are model-written, and no native speaker has reviewed them. See docs/translating.md."


def read(domain: Domain, code: str) -> Catalog:
    if not (path := path_of(domain, code)).exists():
        return Catalog(
            code,
            header_comment=HEADER if domain in domains() else "#",
            project="Huzzah",
            version="",
            creation_date=NO_DATE,
            revision_date=NO_DATE,
            fuzzy=False,
        )
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def path_of(domain: Domain, code: str) -> Path:
    return domain.folder / f"{code}.po"


def messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def translated(code: str, outside: Sequence[Domain] = ()) -> dict[object, list[tuple[Domain, Message]]]:
    """Each message's translations, from all of Huzzah's catalogues for a language, and then from `outside`."""
    found: dict[object, list[tuple[Domain, Message]]] = {}
    for domain in (*domains(), *outside):
        for message in filter(is_translated, messages(read(domain, code))):
            found.setdefault(key_of(message), []).append((domain, message))
    return found


def key_of(message: Message) -> tuple[str | None, str]:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def merged(domain: Domain, code: str, template: Catalog, known: dict[object, list[tuple[Domain, Message]]]) -> Catalog:
    """A message that another catalogue has translated gets the same translation. The commands' copies follow it."""
    catalogue = read(domain, code)
    # Babel puts the template's own new messages in the catalogue, where they would carry one language into the next.
    catalogue.update(deepcopy(template), no_fuzzy_matching=True, update_creation_date=False)
    for message in messages(catalogue):
        if (
            (not is_translated(message) or domain.name == COMMANDS)
            and (elsewhere := known.get(key_of(message)))
            and elsewhere[0][1].id == message.id
        ):
            message.string = elsewhere[0][1].string
            message.flags.discard("fuzzy")
    return catalogue


def problems(code: str, outside: Sequence[Domain] = ()) -> Iterator[str]:
    for (domain, message), *others in translated(code, outside).values():
        yield from (f"{domain.name}/{code}.po, {message.id!r}: {fault}." for fault in faults(message))
        for other_domain, other in others:
            if other.string != message.string:
                yield (
                    f"{code}: {message.id!r} is {message.string!r} in {domain.name}, but {other.string!r} in "
                    f"{other_domain.name}. Make them agree, or give one a context with pgettext."
                )
