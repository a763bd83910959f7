"""Merges new messages into each language's catalogues, and finds what is wrong in them."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from bot.languages import OWN_FOLDER, faults, is_translated
from rules.core.refusals import Unreadable
from translations.templates import COMMANDS, NO_DATE, Domain, domains

_VALID_LINE = re.compile(r'|#.*|(?:msg(?:ctxt|id|id_plural|str|str\[\d\]) *)?"(?:[^"\\]|\\.)*"')


def read(domain: Domain, code: str) -> Catalog:
    """Raises `Unreadable` if the file is damaged."""
    if not (path := path_of(domain, code)).exists():
        return Catalog(
            code,
            header_comment="#",
            project="Huzzah",
            version="",
            creation_date=NO_DATE,
            revision_date=NO_DATE,
            fuzzy=False,
        )
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise Unreadable(f"{path} is not in UTF-8. Save it again in that encoding.") from None
    # Babel takes the first and last characters for quotation marks, so it would drop text where one is missing.
    for number, line in enumerate(lines, 1):
        if not _VALID_LINE.fullmatch(line.strip()):
            raise Unreadable(f'{path}, line {number}: write it as msgstr "text", with \\" for a quotation mark inside.')
    try:
        return read_po(lines, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise Unreadable(f"{path} cannot be read: {error}.") from None


@cache
def header_of(code: str) -> str:
    """A language's main catalogue says who wrote its translations, and Huzzah's other catalogues repeat that."""
    return read(next(domain for domain in domains() if domain.folder == OWN_FOLDER), code).header_comment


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
    if domain in domains():
        catalogue.header_comment = header_of(code)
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
