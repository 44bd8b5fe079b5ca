"""`Forget me` reaches a person wherever they are named, also where they have no seat."""

import pytest

from tests.features.cups.hosting import Hosted
from tests.features.daily import playing
from tests.features.daily.conftest import searches  # noqa: F401
from tests.features.privacy.test_privacy import forget, stored_bytes, traces
from tests.harness.club import Person
from tests.harness.inviting import invite, newest


async def in_lobbies(club, gone, ana, ben):
    await gone.tap(await club.lobby("rummy", [gone]), "Leave")
    await ana.choose(await ana.tap(await club.lobby("5211", [ana, gone]), "Options"), "Remove", gone.name)
    await ana.tap(ana.ephemerals()[-1], "Invited only: no")
    await invite(ana, gone.member, ben.member)


async def after_a_hand_over(club, gone, ana, ben):
    await club.start("5211", [gone, ana], bots=1)
    await club.take_turn(gone)
    await gone.tap(await gone.more("Hand over my seat"), "Offer my seat")
    await ben.tap(newest(club), "Accept")


async def in_invitations(club, gone, ana, ben):
    await gone.slash("challenge", player=ana.member)
    await ana.tap(newest(club), "Accept")
    await club.resign(ana)
    await ana.tap(club.board(), "Rematch")
    await ben.slash("challenge", player=gone.member)
    await gone.slash("challenge", game="rummy")


async def in_a_cup(club, gone, ana, ben):
    cup = Hosted(club)
    await cup.start([gone, ana, ben, club.people(3)[2]], pace="daily")
    await cup.lose(gone)


async def as_an_organiser(club, gone, ana, ben):
    cup = Hosted(club)
    await cup.start([ana, ben, *club.people(4)[2:]], pace="daily")
    return cup.host


async def in_a_daily_deal(club, gone, ana, ben):
    await playing.admin_of(club)
    await playing.play(gone)
    await club.wait(86400)
    await playing.begin(gone)


@pytest.mark.usefixtures("searches")
@pytest.mark.parametrize(
    "named", [in_lobbies, after_a_hand_over, in_invitations, in_a_cup, as_an_organiser, in_a_daily_deal]
)
async def test_no_byte_stays(club, named):
    gone = Person(club, "Quillon")
    gone = await named(club, gone, *club.people(2)) or gone
    assert traces(club, gone.id)
    assert "I have forgotten you" in (await forget(gone)).text
    await club.wait(5)
    assert not traces(club, gone.id) and gone.name.encode() not in stored_bytes(club)
