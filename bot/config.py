"""Settings: `config.toml` as people save it, under the environment. No error here ever quotes a value."""

import json
import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

USUAL_FILE = Path("config.toml")
LARGEST_FILE = 100_000
LONGEST_QUOTED_KEY = 22
"""Anything longer may be the start of a token, pasted in the wrong place."""


class BadSettings(Exception):
    """The message says what is wrong and where, one fault a line."""


class Settings(BaseSettings):
    """`config.example.toml` explains each of these."""

    model_config = SettingsConfigDict(
        env_prefix="PARLOUR_", env_ignore_empty=True, populate_by_name=True, hide_input_in_errors=True
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Path("parlour.db")
    bot_delay: float = Field(default=1.5, ge=0, le=60, allow_inf_nan=False)
    workers: int = Field(default=max(1, min(4, (os.cpu_count() or 2) - 1)), ge=1, le=60)
    shards: int | None = Field(default=None, ge=1)
    requests_per_second: int = Field(default=48, ge=1)
    tables_per_person: int = Field(default=25, ge=1, le=25)
    tables_per_server: int = Field(default=500, ge=1)
    clicks_per_second: int = Field(default=100, ge=1)
    startup_backoff: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_port: int = Field(default=0, ge=0, le=65535)
    metrics_host: str = Field(default="127.0.0.1", min_length=1)
    contact: str = Field(default="", max_length=200)
    privacy_url: str = Field(default="", max_length=200)

    @field_validator("token")
    @classmethod
    def _without_wrapping(cls, token: SecretStr) -> SecretStr:
        """Drop what copying and pasting adds. Whether the rest is a token is for Discord to say."""
        words = token.get_secret_value().strip().strip("\"'").split()
        if words and words[0].lower() == "bot":
            del words[0]
        return SecretStr("".join(filter(str.isprintable, "".join(words))))

    @field_validator("database", mode="before")
    @classmethod
    def _names_a_file(cls, path: object) -> str:
        if not isinstance(path, str | Path) or not str(path).strip() or re.search("[\0-\x1f]", str(path)):
            raise ValueError(r"should be a file's path in quotes; single ones, such as 'C:\new', keep backslashes")
        return os.path.expanduser(path)

    @field_validator("*", mode="before")
    @classmethod
    def _is_no_switch(cls, value: object, about: ValidationInfo) -> object:
        """Refuse true and false, since pydantic would take `metrics_port = true` for port 1."""
        kind = cls.model_fields[str(about.field_name)].annotation
        if isinstance(value, bool) and kind in (int, float, int | None):
            raise ValueError("should be a number")
        return value

    @field_validator("contact", "privacy_url")
    @classmethod
    def _fits_a_message(cls, text: str, about: ValidationInfo) -> str:
        if not (text := text.strip()).isprintable() or set(text) & set("`<>"):
            raise ValueError("should be one line, without `, < or >")
        if text and about.field_name == "privacy_url" and not re.fullmatch(r"https?://\S+", text):
            raise ValueError("should be a web address that begins with https://")
        return text

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level


def variable_for(key: str) -> str:
    """Returns the environment variable that overrides a key."""
    return "DISCORD_TOKEN" if key == "token" else f"PARLOUR_{key.upper()}"


def is_overridden(key: str) -> bool:
    return bool(os.environ.get(variable_for(key)))


def file_in_use(named: Path | None) -> Path | None:
    return named or (USUAL_FILE if os.path.lexists(USUAL_FILE) else None)


def load_settings(named: Path | None = None) -> Settings:
    """Load the named file, or else `config.toml` if there is one. Raises `BadSettings`."""
    file = file_in_use(named)
    written = _read(file) if file else {}
    if unknown := [key for key in written if key not in Settings.model_fields]:
        raise BadSettings("\n".join(f"{file}: {_unknown_key(key, written[key])}" for key in unknown))
    try:
        settings = Settings(**{key: value for key, value in written.items() if not is_overridden(key)})
    except ValidationError as error:
        raise BadSettings("\n".join(_bad_values(error, file))) from None
    folder = file.parent if file and not is_overridden("database") else Path()
    try:
        settings.database = Path(os.path.realpath(folder / settings.database))
    except UnicodeEncodeError:
        raise BadSettings(f"{file}: this system's locale lacks a letter in `database`. Set PYTHONUTF8=1.") from None
    return settings


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise BadSettings(f"{file} is too large to be a settings file. Start from config.example.toml.")
        text = data.decode(json.detect_encoding(data))
        return tomllib.loads(text)
    except OSError as error:
        raise BadSettings(f"Cannot read the settings file {file}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadSettings(f"{file}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise BadSettings(f"{file}, {_syntax_fault(error, text)}") from None
    except (RecursionError, ValueError):
        raise BadSettings(f"{file} holds a value that is too long or too deeply nested.") from None


def _syntax_fault(error: tomllib.TOMLDecodeError, text: str) -> str:
    """Returns a syntax error in Parlour's own words, since tomllib's may quote the line, and with it the token."""
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"at line (\d+), column \d+\)$", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    if "overwrite" in str(error):
        advice = "this key is set twice. Keep one."
    elif re.search("[“”‘’„«»]", lines[number - 1]):
        advice = 'use straight quotes ("), not curly ones.'
    elif "\N{NO-BREAK SPACE}" in lines[number - 1]:
        advice = "it has a no-break space, as text copied from a web page may. Type the line again."
    elif "\\" in lines[number - 1]:
        advice = r"put a path with backslashes in single quotes, such as 'C:\Parlour\parlour.db'."
    else:
        advice = 'this is not valid TOML. Write key = "text in quotes", or key = 12, with a point in 1.5.'
    return f"line {number}: {advice}"


def _unknown_key(key: str, value: object) -> str:
    spelling = key.lower().removeprefix("parlour_").removeprefix("discord_")
    likely = get_close_matches(spelling, list(Settings.model_fields), n=1)
    name = f"`{key}`" if likely or len(key) <= LONGEST_QUOTED_KEY else "a very long key"
    if isinstance(value, dict):
        return f"{name} starts a section, and Parlour's settings have none. Keep each key at the top level."
    advice = f"Did you mean `{likely[0]}`?" if likely else f"The settings are {', '.join(Settings.model_fields)}."
    return f"{name} is not a setting. {advice}"


def _bad_values(error: ValidationError, file: Path | None) -> list[str]:
    faults = []
    for fault in error.errors(include_input=False):
        key = str(fault["loc"][0]).lower().removeprefix("discord_")
        where = f"{variable_for(key)} in the environment" if is_overridden(key) or not file else str(file)
        should = re.sub(r"^(Input|String|Value error,) |, unable to .*", "", fault["msg"])
        faults.append(f"{where}: `{key}` {should}.")
    return faults
