import os

import discord
import pytest

from tests.harness.operator import without_settings


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """An empty current folder, and no settings in the environment. A login from this process fails the test."""
    for name in os.environ.keys() - without_settings(os.environ).keys():
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discord.http.HTTPClient, "static_login", lambda *_: pytest.fail("it tried to log in"))
    return tmp_path.resolve()
