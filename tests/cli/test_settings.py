import re
import tomllib
from pathlib import Path

import pytest

from bot.config import BadSettings, Settings, load_settings, variable_for
from tests.harness.operator import TOKEN

pytestmark = pytest.mark.usefixtures("shell")

EXAMPLE = (Path(__file__).parents[2] / "config.example.toml").read_text("utf-8")


def load(data, file="config.toml"):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_settings(Path(file))


def test_the_example_explains_every_key_with_its_variable_and_its_default():
    shown = tomllib.loads(re.sub(r"^# (\w+ = )", r"\1", EXAMPLE, flags=re.MULTILINE))
    assert shown.keys() == Settings.model_fields.keys()
    for key in shown:
        assert re.search(rf"^# {variable_for(key)}: .+\n(# .+\n)*(# )?{key} = ", EXAMPLE, re.MULTILINE), key
    examples = {key: shown[key] for key in ("workers", "shards")}
    assert Settings(**shown) == Settings(**examples)


def test_the_example_as_it_comes_changes_nothing():
    assert load_settings() == load(EXAMPLE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_works_as_people_save_it(shell, encoding, line_end):
    settings = load(f'token = "{TOKEN}"{line_end}database = "données/jeux d’été.db"{line_end}'.encode(encoding))
    assert settings.token.get_secret_value() == TOKEN
    assert settings.database == shell / "données" / "jeux d’été.db"


@pytest.mark.parametrize("pasted", [" {} ", "Bot {}", "  bot  {}\r\n", '"{}"', "\u200b{}\u00a0"])
def test_a_token_loses_what_was_pasted_around_it(monkeypatch, pasted):
    monkeypatch.setenv("DISCORD_TOKEN", pasted.format(TOKEN))
    settings = load_settings()
    assert settings.token.get_secret_value() == TOKEN
    assert TOKEN not in repr(settings)


def test_the_environment_overrides_the_file_unless_it_is_blank(monkeypatch):
    for name, value in {"DISCORD_TOKEN": "new", "PARLOUR_BOT_DELAY": "0", "PARLOUR_WORKERS": ""}.items():
        monkeypatch.setenv(name, value)
    settings = load('token = "old"\nbot_delay = 3\nworkers = 7')
    assert (settings.token.get_secret_value(), settings.bot_delay, settings.workers) == ("new", 0, 7)


def test_a_relative_path_starts_from_where_it_was_written(shell, monkeypatch):
    monkeypatch.setenv("HOME", str(shell / "home"))
    assert load("", "etc/a.toml").database == shell / "etc" / "parlour.db"
    assert load('database = "~/a.db"', "etc/a.toml").database == shell / "home" / "a.db"
    assert load('database = "a.db"', "etc/a.toml").database == shell / "etc" / "a.db"
    monkeypatch.setenv("PARLOUR_DATABASE", "b.db")
    assert load('database = "a.db"', "etc/a.toml").database == shell / "b.db"


def test_settings_given_in_code_read_no_file():
    load("bot_delay = 9")
    assert Settings(token="given").bot_delay == Settings.model_fields["bot_delay"].default


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f'tokn = "{TOKEN}"', "`tokn` is not a setting. Did you mean `token`?"),
        (f'DISCORD_TOKEN = "{TOKEN}"', "Did you mean `token`?"),
        ('databse = "a"\nbot-delay = 1', "`bot-delay` is not a setting. Did you mean `bot_delay`?"),
        ("colour = 1", "`colour` is not a setting. The settings are token, database"),
        (f'[discord]\ntoken = "{TOKEN}"', "`discord` starts a section"),
        (f'{TOKEN} = "token"', "a very long key"),
        (f'"{TOKEN}" = "token"', "a very long key"),
        (f"bot_delay = 1\n\ntoken = {TOKEN}\n", "line 3"),
        (f'bot_delay = 1\r\ntoken = "{TOKEN}', "line 2"),
        (f"# mine\n{TOKEN}\n", "line 2"),
        (f"[{TOKEN}]\n[{TOKEN}]", "line 2"),
        ("bot_delay\u00a0= 1", "line 1: it has a no-break space"),
        (f"token = “{TOKEN}”", "line 1: use straight quotes"),
        (f'token = ""\ntoken = "{TOKEN}"', "line 2: this key is set twice"),
        (r'database = "C:\Users\ana.db"', "line 1: put a path with backslashes in single quotes"),
        (r'database = "C:\new\table.db"', "keep backslashes"),
        ('\ndatabase = "é.db"'.encode("cp1252"), "line 2: this is not UTF-8"),
        (f'token = ["{TOKEN}"]', "`token` should be a valid string"),
        (f'bot_delay = "{TOKEN}"', "`bot_delay` should be a valid number"),
        ("bot_delay = -1", "`bot_delay` should be greater than or equal to 0"),
        ("bot_delay = nan", "`bot_delay` should be a finite number"),
        ("metrics_port = true", "`metrics_port` should be a number"),
        ('database = ""', "`database` should be a file's path"),
        pytest.param("a = " + "[" * 5000, "too deeply nested", id="nested"),
        pytest.param("#" * 200_000, "too large", id="large"),
    ],
)
def test_a_fault_is_named_without_the_token(text, says):
    with pytest.raises(BadSettings) as caught:
        load(text)
    message = str(caught.value)
    assert says in message
    assert "config.toml" in message
    assert not any(part in message for part in TOKEN.split("."))


def test_a_bad_value_in_the_environment_names_its_variable(monkeypatch):
    monkeypatch.setenv("PARLOUR_BOT_DELAY", "slow")
    with pytest.raises(BadSettings, match="PARLOUR_BOT_DELAY"):
        load("bot_delay = 1")


def test_a_named_file_must_exist():
    with pytest.raises(BadSettings, match=r"absent\.toml: No such file"):
        load_settings(Path("absent.toml"))
