import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.settings import CannotStart, Settings


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "HUZZAH_DATABASE", "HUZZAH_LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("token", ["a.b-c", '"a.b-c"', "'Bot a.b-c'", " Bot a.b-c  # mine", "“a.b-c”"])
def test_an_env_file_reads_however_it_was_saved(env_file, encoding, token):
    env_file.write_bytes(f"DISCORD_TOKEN={token}\r\n\r\nHUZZAH_DATABASE=C:\\new\\tables.db\r\n".encode(encoding))
    settings = Settings.load()
    assert (settings.token.get_secret_value(), settings.database) == ("a.b-c", "C:\\new\\tables.db")


def test_the_environment_outranks_the_file(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=saved\nHUZZAH_LOG_LEVEL=debug")
    monkeypatch.setenv("DISCORD_TOKEN", "Bot given")
    assert (Settings.load().token.get_secret_value(), Settings.load().log_level) == ("given", "DEBUG")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("# mine\n\nsecret.token.alone", "Line 3 of .env"),
        ("DISCORD_TOKEN: secret", "Line 1 of .env"),
        ("HUZZAH_MONITOR_PORT=secret", "HUZZAH_MONITOR_PORT"),
    ],
)
def test_a_broken_file_names_the_place_and_not_the_secret(env_file, text, place):
    env_file.write_text(text)
    with pytest.raises(CannotStart, match=place) as fault:
        Settings.load()
    assert "secret" not in str(fault.value)


def test_with_no_token_it_says_what_to_do():
    result = CliRunner().invoke(app, ["run"])
    assert result.exit_code == 2
    assert "DISCORD_TOKEN=your-token" in result.output
