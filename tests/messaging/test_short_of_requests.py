"""While Discord's global limit is nearly spent, a deal and a call cost fewer of the requests that it counts."""

import pytest

from bot.messaging.errors import TransientError
from bot.messaging.rate_limiter import RateLimiter
from bot.messaging.reply import Token

SILENT = 1 << 12


@pytest.fixture(autouse=True)
def short(monkeypatch):
    monkeypatch.setattr(RateLimiter, "is_short", True)


def counted(club, person, method="*"):
    return club.requests(method, f"/channels/{person.user.dm_channel.id}/*")


def follow_ups(club):
    return [call.json["content"] for call in club.requests("POST", "/webhooks/*") if call.json.get("content")]


async def looking_away(club):
    """A player whose turn has just come again, and who has tapped their DM before."""
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    await club.take_turn(second)
    return first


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


async def test_a_player_is_called_back_by_a_follow_up_that_becomes_their_only_panel(club):
    player = await looking_away(club)
    before, old = len(counted(club, player)), player.panel
    await club.wait(16)
    (notice,), (panel,) = follow_ups(club), player.dms
    assert notice.startswith("Your turn in Sequence") and panel.id != old.id and panel.your_turn and panel.picture
    await club.take_turn(player)
    assert len(counted(club, player)) == before and not player.panel.your_turn


async def test_a_follow_up_that_is_refused_gives_way_to_an_ordinary_dm(club):
    player = await looking_away(club)
    club.env.inject_error("POST", "/webhooks/*", status=401, code=50027)
    await club.wait(16)
    assert counted(club, player, "POST")[-1].json["content"].startswith("Your turn")
    assert [panel.your_turn for panel in player.dms] == [True]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("went_out", [False, True])
async def test_a_follow_up_whose_answer_is_lost_is_neither_lost_nor_doubled(club, monkeypatch, went_out, restart):
    player, follow_up = await looking_away(club), Token.follow_up

    async def unanswered(token, notification):
        if went_out:
            await follow_up(token, notification)
        raise TransientError("TimeoutError")

    monkeypatch.setattr(Token, "follow_up", unanswered)
    before, old = len(counted(club, player, "POST")), player.panel
    await club.wait(15.1)
    if restart:
        await club.restart()
    for _ in range(3):
        await club.wait(10)
    (panel,) = player.dms
    assert panel.id != old.id and panel.your_turn and panel.picture
    assert len(follow_ups(club)) + len(counted(club, player, "POST")) - before == 1
