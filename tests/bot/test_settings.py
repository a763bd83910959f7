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


@pytest.mark.parametrize(
    "line",
    [
        '"DISCORD_TOKEN=a.b-c"',
        "'DISCORD_TOKEN=a.b-c' ",
        "“DISCORD_TOKEN=a.b-c”",
        '$env:DISCORD_TOKEN = "a.b-c"',
        'set "DISCORD_TOKEN=a.b-c"',
        "SET DISCORD_TOKEN=a.b-c",
        "export discord_token=a.b-c",
        "\u200bDISCORD_TOKEN=a.b-c",
        'KEY="two\nDISCORD_TOKEN=lines"\nDISCORD_TOKEN=a.b-c\n#DISCORD_TOKEN=old\nDISCORD_TOKEN=',
    ],
)
def test_a_line_may_be_written_for_any_shell(env_file, line):
    env_file.write_text(line, "utf-8")
    assert Settings.load().token.get_secret_value() == "a.b-c"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("$HOME/h.db", "/home/ann/h.db"),
        ('"${HOME}/h.db" # mine', "/home/ann/h.db"),
        ("%FOLDER%/h.db", "games/h.db"),
        ("$env:FOLDER/h.db", "games/h.db"),
        (r'"C:\bots\huzzah.db"', r"C:\bots\huzzah.db"),
        (r'"C:\\bots\\huzzah.db"', r"C:\bots\huzzah.db"),
        ("“Ann’s games/#1.db”", "Ann’s games/#1.db"),
        ("C:/Users/ann@home/h.db", "C:/Users/ann@home/h.db"),
        ("postgresql://ann:$HOME%AB%@db/${FOLDER}", "postgresql://ann:$HOME%AB%@db/games"),
    ],
)
def test_the_database_is_where_it_was_meant_to_be(env_file, monkeypatch, written, meant):
    monkeypatch.setenv("HOME", "/home/ann")
    env_file.write_text(f"FOLDER=games\nHUZZAH_DATABASE={written}", "utf-8")
    assert Settings.load().database == meant


def test_quotes_and_variables_are_read_in_the_environment_too(monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")
    monkeypatch.setenv("HUZZAH_DATABASE", '"$HOME/h.db" ')
    assert Settings.load().database == "/home/ann/h.db"


@pytest.mark.parametrize("written", ["$HOME/h.db", "“h.db”"])
def test_a_database_that_was_made_at_a_misread_path_is_not_left_behind(env_file, caplog, written):
    (file := env_file.parent / written).parent.mkdir(exist_ok=True)
    file.touch()
    env_file.write_text(f"HUZZAH_DATABASE={written}", "utf-8")
    assert Settings.load().database == written
    assert "Move it to" in caplog.text


def test_other_programs_variables_do_not_stop_a_start(env_file, monkeypatch, caplog):
    env_file.write_text("HUZZAH_IMAGE_TAG=1\nHUZZAH_DB=h.db\nPOSTGRES_PASSWORD=secret")
    for name in ("HUZZAH_PORT", "HUZZAH_SERVICE_HOST", "HUZZAH_DATABASE_PORT_5432_TCP", "HUZZAH_LOGLEVEL"):
        monkeypatch.setenv(name, "tcp://127.0.0.1:80")
    Settings.load()
    assert caplog.messages == [
        "HUZZAH_IMAGE_TAG on line 1 of .env is not a setting. The settings are listed in docs/operations.md.",
        "HUZZAH_DB on line 2 of .env is not a setting. Did you mean HUZZAH_DATABASE?",
        "HUZZAH_LOGLEVEL in the environment is not a setting. Did you mean HUZZAH_LOG_LEVEL?",
    ]


def test_the_environment_outranks_the_file(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=saved\nHUZZAH_LOG_LEVEL=debug")
    monkeypatch.setenv("DISCORD_TOKEN", "Bot given")
    assert (Settings.load().token.get_secret_value(), Settings.load().log_level) == ("given", "DEBUG")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("# mine\n\nsecret.token.alone", ".env. Line 3 is not"),
        ("DISCORD_TOKEN: secret", ".env. Line 1 is not"),
        ('DISCORD_TOKEN="secret\nHUZZAH_DATABASE="h.db"', "Line 1 opens a quotation mark"),
        ("HUZZAH_MONITOR_PORT=secret", "HUZZAH_MONITOR_PORT on line 1 of .env"),
        ("\nHUZZAH_DATABASE=host=db password=secret", "HUZZAH_DATABASE on line 2 of .env .* postgresql://"),
        ("HUZZAH_DATABASE=postgresql://ann:secret/1@db/huzzah", "line 1 .* write / as %2F"),
        ("HUZZAH_DATABASE=postgresql://ann:secret #1@db/huzzah", "line 1 .* a space as %20"),
        ("HUZZAH_DATABASE=$NOWHERE/h.db", "line 1 .* .NOWHERE is not set"),
        ('HUZZAH_DATABASE="h.db', "line 1 .* closing quotation mark"),
        ("HUZZAH_DATABSE=secret", "HUZZAH_DATABSE on line 1 .* Did you mean HUZZAH_DATABASE"),
        ("HUZAH_LOG_LEVEL=secret", "Did you mean HUZZAH_LOG_LEVEL"),
        ("DISCORD_BOT_TOKEN=secret", "Did you mean DISCORD_TOKEN"),
        ("HUZZAH_API_URL=http://ann:secret@127.0.0.1", "cannot hold a name and password"),
        ("HUZZAH_API_URL=ann:secret@127.0.0.1", "begin with http://"),
        ("HUZZAH_GATEWAY_URL=ws://ann:secret/1@127.0.0.1", "HUZZAH_GATEWAY_URL .* valid URL"),
        ("HUZZAH_GATEWAY_URL=ws://ann:1/secret@127.0.0.1", "write / as %2F"),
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
