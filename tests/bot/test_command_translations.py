"""The slash commands are translated, by Discord's rules, whatever a catalogue holds."""

import unicodedata

import pytest
import regex
from discord import Locale

from bot.app import command_definitions
from bot.discord_api.command_translations import OPTION_NAME, command_languages, localised, messages_in
from bot.ui.text import length
from rules.core.i18n import Language

NAME = regex.compile(r"[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}")


@pytest.fixture
def languages_of_commands():
    """Here the bot syncs them all."""


class Saying(Language):
    """This translates every text in one way."""

    def __init__(self, say):
        self.say = say

    def translate(self, message, context=None):
        return message if "{" in message else self.say(message)


def variants(part, field):
    translations = part.get(f"{field}_localizations", {})
    assert set(translations) <= {locale.value for locale in Locale}
    return [part[field], *translations.values()]


def checked_size(part):
    """Checks each of Discord's rules for a command or an option, and returns what counts towards its 8,000."""
    names, descriptions, options = variants(part, "name"), variants(part, "description"), part.get("options", [])
    assert all(NAME.fullmatch(name) and name == unicodedata.normalize("NFC", name.lower()) for name in names), names
    assert all(text.strip() and length(text) <= 100 for text in descriptions), descriptions
    for locale in Locale:
        shown = [option.get("name_localizations", {}).get(locale.value, option["name"]) for option in options]
        for option, name in zip(options, shown, strict=True):
            assert shown.count(name) == 1
            assert name not in [other["name"] for other in options if other is not option]
    size = max(map(length, names)) + max(map(length, descriptions)) + sum(map(checked_size, options))
    for choice in part.get("choices", []):
        assert all(text.strip() and length(text) <= 100 for text in variants(choice, "name"))
        size += max(map(length, variants(choice, "name"))) + len(str(choice["value"]))
    return size


@pytest.mark.parametrize(
    "say",
    [
        None,
        lambda text: "",
        lambda text: " ",
        lambda text: "mesa",
        lambda text: "clock",
        lambda text: f"{text} bis",
        lambda text: text.upper(),
        lambda text: f"{text}e\N{COMBINING ACUTE ACCENT}",
        lambda text: text.ljust(33, "x"),
        lambda text: text.ljust(101, "x"),
        lambda text: "🎲" * 51,
    ],
)
async def test_what_is_sent_keeps_discords_rules(say):
    languages = {"fr": Saying(say)} if say else command_languages()
    assert all(checked_size(localised(command, languages)) <= 8000 for command in await command_definitions())


def test_a_command_that_its_translations_would_make_too_long_stays_in_english():
    choices = [{"name": f"v{n}", "value": f"v{n}"} for n in range(25)]
    options = [{"type": 3, "name": f"o{n}", "description": "Pick", "choices": choices} for n in range(4)]
    command = {"type": 1, "name": "big", "description": "Big", "options": options}
    assert localised(command, {"fr": Saying(lambda text: text.ljust(100, "x"))}) == command


@pytest.mark.parametrize("locale", ["es-ES", "es-419", "ja"])
async def test_no_translation_in_the_catalogues_has_to_be_left_out(locale):
    def texts_in(part):
        for field in ("name", "description"):
            yield part.get(f"{field}_localizations", {}).get(locale, "")
        for each in (*part.get("options", ()), *part.get("choices", ())):
            yield from texts_in(each)

    language = command_languages()[locale]
    for command in await command_definitions():
        sent = "\n".join(texts_in(localised(command, command_languages())))
        for context, text in messages_in(command):
            if context in (None, OPTION_NAME) and "{" not in text:
                assert (translation := language.translate(text, context)) == text or translation in sent


def synced(club, member):
    (psywar,) = (each for each in club.env.command_definitions(member.actor, club.channel) if each["name"] == "psywar")
    (start,) = (each for each in psywar["options"] if each["name"] == "start")
    return {option["name"]: option for option in start["options"]}


async def test_options_and_choices_reach_discord_translated(club, ann):
    options = synced(club, ann)
    assert options["points"]["name_localizations"].items() >= {
        ("es-ES", "puntos"),
        ("es-419", "puntos"),
        ("ja", "ポイント"),
    }
    assert options["points"]["description_localizations"]["ja"].endswith("（初期値：100）")
    assert options["computer"]["choices"][0]["name_localizations"]["es-419"] == "fácil"


async def test_commands_are_synced_again_only_when_a_translation_changes(club, ann, monkeypatch):
    def syncs():
        return sum(request.method == "PUT" and request.path.endswith("/commands") for request in club.env.http_requests)

    await club.restart()
    assert syncs() == 1
    monkeypatch.setitem(command_languages(), "ja", Saying(lambda text: f"{text}2"))
    await club.restart()
    assert (syncs(), synced(club, ann)["points"]["name_localizations"]["ja"]) == (2, "points2")
