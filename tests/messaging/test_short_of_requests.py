"""While Discord's global limit is nearly spent, a deal costs fewer of the requests that it counts."""

import pytest

from bot.messaging.rate_limiter import RateLimiter

SILENT = 1 << 12


@pytest.fixture(autouse=True)
def short(monkeypatch):
    monkeypatch.setattr(RateLimiter, "is_short", True)


def counted(club, person, method="*"):
    return club.requests(method, f"/channels/{person.user.dm_channel.id}/*")


@pytest.mark.parametrize(("game", "pause"), [("sequence", 0), ("sequence", 40), ("5211", 0)])
async def test_the_deal_notifies_only_those_who_may_not_be_looking_or_must_move(club, game, pause):
    host, guest = club.people(2)
    lobby = await club.lobby(game, [host, guest])
    await club.wait(pause + 1)
    await host.tap(lobby, "Start")
    (silent,) = counted(club, host)
    assert silent.json["flags"] & SILENT and host.panel.picture and guest.panel.picture
    first = counted(club, guest)[0].json
    assert bool(first.get("content")) == (not first.get("flags", 0) & SILENT) == bool(pause or guest.panel.your_turn)
