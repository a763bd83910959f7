"""`huzzah --help`."""

from typer.testing import CliRunner

from bot.cli.main import app


def test_a_flag_is_shown_with_no_value_and_no_description_is_cut():
    commands, flags = (CliRunner().invoke(app, [*words, "--help"]).output for words in ([], ["run"]))
    assert "--sync" in flags
    assert "<bool>" not in commands + flags
    assert "...\n" not in commands.partition("Commands")[2]
