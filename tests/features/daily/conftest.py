import pytest

from bot.features.daily.services.spares import DealFinder
from tests.features.daily.playing import DEALS


@pytest.fixture
def searches(monkeypatch):
    """The games for which a deal was sought. Each gets its stored one."""
    sought = []

    async def find(_, key, rules):
        sought.append(key)
        return DEALS[key]

    monkeypatch.setattr(DealFinder, "find", find)
    return sought


@pytest.fixture
def club(searches, club):
    """Its clock starts at midnight in UTC."""
    return club
