"""The catalogues are current and sound, and a broken one harms nothing."""

import re
import subprocess
import sys

import pytest
from babel.messages import Catalog, Message

from bot.languages import Translation, closest_code, faults, language_codes
from rules.core.i18n import ngettext, pgettext, tr, using_language
from rules.core.refusals import Unreadable
from rules.core.words import listed
from translations import catalogues, templates

CODES = language_codes()[1:]
every_domain = pytest.mark.parametrize("domain", templates.domains(), ids=lambda domain: domain.name)

SAMPLE = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "{name} wins."
msgstr "Gana {name}."

msgid "{name} resigns."
msgstr "{nombre} se rinde."

msgctxt "verb"
msgid "Draw"
msgstr "Robar"

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} punto"
msgstr[1] "{n} puntos"
"""


@every_domain
def test_the_template_and_the_catalogues_have_the_messages_of_the_source(domain):
    template = templates.template(domain)
    assert templates.as_file(template) == domain.template_path.read_bytes(), "Run: make translations"
    for code in CODES:
        catalogue = catalogues.read(domain, code)
        assert {*map(catalogues.key_of, catalogue)} == {*map(catalogues.key_of, template)}, "Run: make translations"
        assert catalogue.header_comment == catalogues.header_of(code), "Run: make translations"


def test_what_a_model_wrote_is_labelled_and_a_new_language_is_not():
    for code in ("de", "es", "fr", "ja", "pt_BR", "ru", "tr", "zh_CN"):
        assert "model-written" in catalogues.header_of(code)
    assert "model-written" not in catalogues.header_of("la")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE.replace('Robar"', "Robar").encode(), "es.po, line 13"),
        (SAMPLE.replace('"Robar', "Robar").encode(), "es.po, line 13"),
        (SAMPLE.replace('msgstr "Robar', 'msgtsr "Robar').encode(), "es.po, line 13"),
        (SAMPLE.replace("Robar", "¿Robar?").encode("cp1252"), "es.po is not in UTF-8"),
    ],
)
def test_a_damaged_catalogue_is_named_and_not_merged(tmp_path, content, cause):
    (tmp_path / "es.po").write_bytes(content)
    with pytest.raises(Unreadable, match=cause):
        catalogues.read(templates.Domain("new", tmp_path, []), "es")


def test_a_catalogue_saved_on_windows_is_read(tmp_path):
    (tmp_path / "es.po").write_text(SAMPLE.replace("Robar", "¿Robar?"), "utf-8-sig", newline="\r\n")
    assert catalogues.read(templates.Domain("new", tmp_path, []), "es").get("Draw", "verb").string == "¿Robar?"


def test_only_one_of_discords_languages_can_be_added():
    done = subprocess.run([sys.executable, "-m", "translations", "--add", "italian"], capture_output=True, text=True)
    assert (done.returncode, "invalid choice" in done.stderr) == (2, True)


@pytest.mark.parametrize("code", CODES)
def test_translations_keep_their_placeholders_and_markup_and_agree_with_one_another(code):
    assert list(catalogues.problems(code)) == []


def test_no_screen_joins_a_list_with_the_comma_of_english():
    paths = (path for folder in ("bot/ui", "cogs") for path in (templates.ROOT / folder).rglob("*.py"))
    joining = re.compile(r"""["'][,;] ["']\)?\.join""")
    assert [path for path in paths if joining.search(path.read_text("utf-8"))] == [], "Use listed or separated."


@pytest.mark.parametrize(
    "broken", ["**{nom}** gana.", "gana.", "{name} gana.", "**{name** gana.", "**{name.upper}** gana."]
)
def test_a_changed_placeholder_or_markup_is_a_fault(broken):
    assert list(faults(Message("**{name}** wins.", broken)))
    assert not list(faults(Message("**{name}** wins.", "Gana **{name}**.")))


def test_a_language_has_its_own_words_plurals_numbers_and_lists(tmp_path):
    (tmp_path / "es.po").write_text(SAMPLE, "utf-8")
    with using_language(Translation("es", [tmp_path])):
        assert tr("{name} wins.", name="{Ann}") == "Gana {Ann}."
        assert [ngettext("{n} point", "{n} points", n) for n in (1, 12_000)] == ["1 punto", "12.000 puntos"]
        assert (pgettext("verb", "Draw"), tr("Draw")) == ("Robar", "Draw")
        assert listed("abc", "or") == "a, b o c"
        assert tr("{name} resigns.", name="Ann") == "Ann resigns."
        assert tr("An outside game's {braces}") == "An outside game's {braces}"


@pytest.mark.parametrize("content", [b"msgid \xff\xfe", b"nonsense", SAMPLE.replace("n != 1", "n ?? 1").encode()])
def test_a_catalogue_that_cannot_be_read_leaves_english(tmp_path, content, caplog):
    (tmp_path / "es.po").write_bytes(content)
    with using_language(Translation("es", [tmp_path])):
        assert ngettext("{n} point", "{n} points", 2) == "2 points"
    assert "cannot be read" in caplog.text


def test_discords_locales_lead_to_the_nearest_language():
    assert [*map(closest_code, ("es-419", "es-ES", "ja", "en-GB", "xx", None))] == ["es", "es", "ja", "en", "en", "en"]


def test_a_borrowed_translation_stays_in_its_language(tmp_path):
    domain, template = templates.Domain("new", tmp_path, []), Catalog()
    template.add("Open")
    known = {(None, "Open"): [(domain, Message("Open", "Abrir"))]}
    spanish, japanese = catalogues.merged(domain, "es", template, known), catalogues.merged(domain, "ja", template, {})
    assert (spanish["Open"].string, japanese["Open"].string or "") == ("Abrir", "")
