"""A rematch is an invitation to the same people."""

from dataclasses import replace

from bot.tables.model import endings
from tests.features.invitations.test_invitations import admin_of
from tests.harness.inviting import newest, pings


async def finished(club, game, people, **options):
    await club.start(game, people, **options)
    await end(club)
    return club.board()


async def end(club):
    await club.change(lambda table, now: endings.stop(table, "abandoned", now))


async def test_it_tells_the_others_holds_no_channel_and_deals_on_the_same_terms_when_all_are_back(club):
    ana, ben, cy, dee = club.people(4)
    result = await finished(club, "5211", [ana, ben, cy], bust_at_limit=True, pace="relaxed")
    first = await club.table()
    assert "this game's players" in (await dee.tap(result, "Rematch")).text
    await ben.tap(result, "Rematch")
    assert pings(club)[-1] == [ana.id, cy.id] and (await club.table()).id == first.id
    await ana.tap(ana.dms[-1], "Rematch")
    await club.restart(down_for=600)
    cy.close_dms()
    assert (await cy.tap(newest(club), "Accept")).picture
    second = await club.table()
    assert (second.status, second.options, second.pace) == ("live", first.options, "relaxed")
    assert second.seed != first.seed and not any(message.has("Accept") for message in club.messages())
    await ana.tap(result, "Rematch")
    assert (await club.table()).id == second.id and not club.sql("SELECT * FROM invitations WHERE state = 'open'")


async def test_those_who_came_get_a_lobby_when_the_wait_is_over_or_the_sender_says_so(club):
    ana, ben, cy = people = club.people(3)
    await ana.tap(await finished(club, "5211", people), "Rematch")
    await ben.tap(newest(club), "Accept")
    await club.wait(15 * 60)
    assert (await club.table()).people == [ana.id, ben.id] and club.board().has("Join")
    await cy.tap(club.board(), "Join")
    await ana.tap(club.board(), "Start")
    await end(club)
    await cy.tap(club.board(), "Rematch")
    await ana.tap(newest(club), "Accept")
    await cy.tap(newest(club), "Go on without the rest")
    assert (await club.table()).people == [cy.id, ana.id] and club.board().has("Join")


async def test_a_decline_stops_repeats_and_someone_with_invitations_off_is_not_mentioned(club):
    ana, ben = people = club.people(2)
    result = await finished(club, "5211", people)
    await ana.tap(result, "Rematch")
    await ben.tap(newest(club), "Decline")
    assert "after an hour" in (await ana.tap(result, "Rematch")).text
    await club.core.preferences.change(ana.id, lambda old: replace(old, invitations=False))
    before = pings(club)
    await ben.tap(result, "Rematch")
    assert pings(club) == before
    await ana.tap(result, "Rematch")
    assert (await club.table()).status == "live"


async def test_chosen_teams_survive(club):
    ana, ben = people = club.people(2)
    await club.lobby("sequence", people, bots=2, pace="untimed")
    for person in people:
        await person.choose(club.board(), "Choose your team", "Green")
    await ana.tap(club.board(), "Start")
    await end(club)
    result = club.board()
    for person in (ben, ana):
        await person.tap(result, "Rematch")
    table = await club.table()
    assert table.status == "live" and {table.seat(2).name, table.seat(4).name} == {"Ana", "Ben"}


async def test_no_computer_is_dealt_in_for_a_forgotten_person(club):
    ana, ben = people = club.people(2)
    result = await finished(club, "5211", people)
    await ben.tap(await ben.tap(await ben.slash("privacy"), "Forget me"), "Forget me for good")
    await ana.tap(result, "Rematch")
    table = await club.table()
    assert table.status == "lobby" and [seat.name for seat in table.seats] == ["Ana"]


async def test_against_computers_it_deals_at_once(club):
    (ana,) = club.people(1)
    await ana.tap(await finished(club, "5211", [ana], bots=2), "Rematch")
    assert (await club.table()).status == "live" and len((await club.table()).computers) == 2


async def test_rematches_keep_a_running_score_that_a_void_corrects(club):
    ana, ben = club.people(2)
    boss = admin_of(club)
    await club.start("5211", [ana, ben])
    await club.resign(ben)
    assert "Games won" not in club.board().text

    async def rematch():
        await ana.tap(club.board(), "Rematch")
        await ben.tap(newest(club), "Accept")

    for loser in (ana, ben, ben):
        await rematch()
        await club.resign(loser)
    assert "Games won: Ana **3–1** Ben" in club.board().text
    await boss.tap(await boss.choose(await boss.admin("Void a result"), "Void a game", "#1"), "Void it")
    await club.restart()
    await rematch()
    assert all("Games won: Ana **2–1** Ben" in each.text for each in (club.board(), ben.panel))
    assert sum(bool(each.picture) for each in club.messages()) == 1


async def test_a_second_tap_on_rematch_sends_nothing_more_and_is_not_refused(club):
    ana, _ = people = club.people(2)
    await finished(club, "sequence", people)
    result = ana.dms[-1]
    answers = [await ana.tap(result, "Rematch") for _ in range(2)]
    assert answers[0].text == answers[1].text and len(club.sql("SELECT * FROM invitations")) == 1
