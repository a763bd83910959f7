"""The manual says nothing that the code has outgrown."""

import asyncio
import re
import shlex
from random import Random

import pytest
from typer.main import get_command

from bot.app import command_definitions
from bot.cli.main import app
from bot.settings import PREFIX, Settings
from rules.core.catalog import find_game, game_keys
from rules.core.chance import Chance
from rules.core.computer import random_choice
from rules.core.match import Match
from rules.core.names import Names
from rules.core.refusals import Refusal
from tests.docs.reference import PAGES, ROOT, refreshed, slash_commands, tables
from tests.wire.players import screens_of

TEXTS = {str(path.relative_to(ROOT)): path.read_text("utf-8") for path in PAGES}
every_page = pytest.mark.parametrize("page", TEXTS)


@pytest.fixture(scope="module")
def commands():
    return slash_commands(asyncio.run(command_definitions()))


def typed_in(text):
    """Each code span, and each line of a shell block."""
    shell = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    return [*re.findall(r"`([^`\n]+)`", text), *(line.split("  #")[0].strip() for line in shell.splitlines())]


def check_slash_commands(text, commands):
    groups = {name.split()[0] for name in commands}
    for typed in typed_in(text):
        words = typed.removeprefix("/").split()
        if re.match(r"/[a-z]+( |$)", typed) and words[0] not in ("healthz", "metrics", "data", "lowest"):
            assert words[0] in groups, typed
            if len(words) > 1:
                command = commands.get(words[0]) or commands[" ".join(words[:2])]
                options = {option["name"]: option for option in command.get("options", [])}
                for name, value in re.findall(r" (\w+):(\S*)", typed):
                    assert name in options, typed
                    assert value in [
                        str(choice["value"]) for choice in options[name].get("choices", [{"value": value}])
                    ], typed


@every_page
def test_what_comes_from_the_code_is_current(page, commands):
    assert refreshed(TEXTS[page], tables(commands)) == TEXTS[page], "Run: make docs"


@every_page
def test_every_slash_command_exists(page, commands):
    check_slash_commands(TEXTS[page], commands)


@every_page
def test_every_shell_command_and_setting_exists(page):
    makefile, cli = (ROOT / "Makefile").read_text("utf-8"), get_command(app).commands
    for typed in typed_in(TEXTS[page]):
        if found := re.match(r"make (\w[\w-]*)", typed):
            assert re.search(rf"^[\w -]*\b{found[1]}\b[\w -]*:", makefile, re.MULTILINE), typed
        if found := re.search(r"(?:^|[/\\ ])huzzah ([a-z]+)( .*|$)", typed):
            known = {flag for parameter in cli[found[1]].params for flag in parameter.opts} | {"--help"}
            assert {word for word in shlex.split(found[2]) if word.startswith("--")} <= known, typed
    for name in re.findall(rf"{PREFIX}(\w+)", TEXTS[page]):
        assert name.lower() in Settings.model_fields


@every_page
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@every_page
def test_every_path_into_the_source_exists(page):
    paths = re.findall(r"`((?:benchmarks|bot|cogs|data|playtests|rules|tests|translations)/[\w./]+)`", TEXTS[page])
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    assert [page for page in TEXTS if page != "README.md" and f"]({page})" not in TEXTS["README.md"]] == []


@pytest.mark.parametrize("key", game_keys())
def test_a_games_typed_examples_read_as_moves(key, commands):
    screens, page = screens_of(key), TEXTS[f"docs/games/{key}.md"]
    assert f"<!-- options:{key} -->" in page
    check_slash_commands(" ".join([screens.guide.lesson, screens.guide.details, screens.guide.rulings]), commands)
    examples = [screens.typed_example, *_column(page, "Typed")]
    assert len(examples) > 1 or screens.rules.conversational
    assert _unread(key, examples) == set()


def _column(page, heading):
    """The code spans under this heading in any table that is not generated."""
    found = []
    for table in re.findall(r"(?<!-->\n)(?<!\|\n)((?:^\|.*\n)+)", page, re.MULTILINE):
        header, _, *rows = (line.split("|") for line in table.splitlines())
        for place, title in enumerate(header):
            if title.strip().startswith(heading):
                found += [span for row in rows for span in typed_in(row[place]) if "…" not in span]
    return found


def _unread(key, examples):
    """Those that are no move for anybody at any point of a random game, since reading may depend on the moment."""
    rules, rng = find_game(key), Random(1)
    names = Names(["Ann", "Bob", "Cy", "Joe", "Sue"][: rules.most_seats] if key != "life" else ["Ann", "Bob"])
    match, unread = Match(rules, rules.options_model(), len(names), Chance()), set(examples) - {"resign"}
    while unread and not match.game.outcome:
        seat = match.game.movers()[0]
        for example in list(unread):
            try:
                match.game.parse(seat, example, names)
            except Refusal:
                continue
            unread.remove(example)
        match.play(seat, str(random_choice(match.game.view(seat), rng)), names)
    return unread
