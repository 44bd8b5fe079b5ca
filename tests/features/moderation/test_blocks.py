"""Blocking a person."""

from tests.features.cups.hosting import Hosted
from tests.features.privacy.test_privacy import forget, stored_bytes, traces
from tests.harness.club import Person
from tests.harness.inviting import invite, newest


async def block(person, other):
    return await person.pick(await person.tap(await person.slash("settings"), "Block"), "Block someone", other)


async def test_a_blocked_person_cannot_invite_join_or_be_paired(club):
    ana, ben, cy = club.people(3)
    await club.start("5211", [ana, ben])
    await club.resign(ben)
    result = club.board()
    assert "**Blocked:** Ben" in (await block(ana, ben)).text
    assert "takes no invitations from you" in (await ben.slash("challenge", player=ana.member)).text
    assert "You have blocked" in (await ana.slash("challenge", player=ben.member)).text
    assert "chosen not to play" in (await ben.tap(result, "Rematch")).text

    await ana.slash("challenge", game="rummy")
    assert not (await ben.slash("play")).has("Accept") and (await cy.slash("play")).has("Accept")
    assert "chosen not to play" in (await ben.tap(newest(club), "Accept")).text
    await ben.slash("challenge", game="rummy")
    assert len(club.sql("SELECT * FROM tables")) == 1

    lobby = await club.lobby("sequence", [cy, ana], pace="daily")
    assert "**Join:**" not in (await ben.slash("play")).text
    assert "chosen not to play" in (await ben.tap(lobby, "Join")).text
    await invite(cy, ben.member)
    assert "do not play together" in cy.ephemerals()[-1].text

    await ana.choose(await ana.tap(await ana.slash("settings"), "Block"), "Unblock", "Ben")
    await ben.tap(lobby, "Join")
    assert ben.id in (await club.table()).people


async def test_a_cup_still_pairs_them(club):
    ana, ben, _ = people = club.people(3)
    await block(ana, ben)
    cup = Hosted(club)
    await cup.start(people, format="league", pace="daily")
    assert {ana.id, ben.id} in [set(table.people) for table in await cup.live()]


async def test_a_game_under_way_goes_on_and_offers_no_rematch(club):
    ana, ben = await club.start("5211", club.people(2))
    await block(ana, ben)
    await club.take_turn(ben)
    await club.resign(ana)
    assert not any(each.has("Rematch") for each in (club.board(), ana.panel, ben.panel))


async def test_a_block_is_secret_outlasts_the_blocked_person_s_forgetting_and_goes_with_its_maker(club):
    (ana,), gone = club.people(1), Person(club, "Quillon")
    assert "only another person" in (await block(ana, ana)).text
    await block(ana, gone)
    export = await gone.tap(await gone.slash("privacy"), "Export my data")
    assert b'"blocks": []' in club.download(export.files[0]["file"])
    await forget(gone)
    await club.wait(5)
    assert not traces(club, gone.id) and b"Quillon" not in stored_bytes(club)
    assert "takes no invitations" in (await gone.slash("challenge", player=ana.member)).text
    assert "**Blocked:** Someone" in (await ana.tap(await ana.slash_in_dm("settings"), "Block")).text
    await forget(ana)
    assert not club.sql("SELECT * FROM blocks")
