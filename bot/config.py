"""Settings."""

import os
from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PARLOUR_", hide_input_in_errors=True)

    token: SecretStr = SecretStr("")
    database: Path = Path("parlour.db")
    bot_delay: float = Field(default=1.5, ge=0, le=60)
    workers: int = Field(default=max(1, min(4, (os.cpu_count() or 2) - 1)), ge=1)
    shards: int | None = Field(default=None, ge=1)
    requests_per_second: int = Field(default=45, ge=1)
    tables_per_person: int = Field(default=25, ge=1, le=25)
    tables_per_server: int = Field(default=500, ge=1)
    clicks_per_second: int = Field(default=100, ge=1)
