"""A game is dealt with the people, teams, pace, rules and rating that were shown. Anything else needs a new yes."""

from bot.tables.screens import routes
from loopback.seen import Tap
from tests.features.invitations.test_invitations import admin_of
from tests.features.invitations.test_rematch import end, finished
from tests.harness import internals
from tests.harness.inviting import invite, newest


async def status(club):
    return (await club.table()).status


async def team_names(club):
    table = await club.table()
    return {
        side: {seat.name for seat, own in zip(table.seats, table.sides, strict=True) if own == side}
        for side in table.sides
    }


async def test_a_team_that_a_removal_has_left_too_large_is_not_dealt(club):
    ana, ben, cy, dee, _ = people = club.people(5)
    await club.lobby("sequence", people)
    for person, team in (ana, "Blue"), (ben, "Blue"), (cy, "Blue"), (dee, "Green"):
        await person.choose(club.board(), "Choose your team", team)
    await ana.choose(await ana.tap(club.board(), "Options"), "Remove", "Eli")
    assert "has too many players" in club.board().text and "Ready" not in club.board().text
    assert "too many players" in (await ana.tap(club.board(), "Start")).text
    await cy.choose(club.board(), "Choose your team", "Green")
    await ana.tap(club.board(), "Start")
    assert await team_names(club) == {1: {"Ana", "Ben"}, 2: {"Cy", "Dee"}}


async def test_two_against_two_does_not_become_a_game_of_three_unasked(club):
    ana, ben, cy, _ = people = club.people(4)
    assert "2 teams of 2" in (await club.lobby("sequence", people)).text
    await ana.choose(await ana.tap(club.board(), "Options"), "Remove", "Dee")
    assert "no teams" in club.board().text and "Yet to **Agree**: Ben and Cy." in club.board().text
    assert "terms have changed" in (await ana.tap(club.board(), "Start")).text
    for person in ben, cy:
        await person.tap(club.board(), "Agree")
    await ana.tap(club.board(), "Start")
    assert (await club.table()).sides == (1, 2, 3)


async def test_a_shuffle_asks_whoever_loses_the_colour_that_they_chose(club):
    ana, ben, _, _ = people = club.people(4)
    await ben.choose(await club.lobby("sequence", people), "Choose your team", "Blue")
    options = await ana.tap(club.board(), "Options")
    while "**Ben** · Blue" in club.board().text:
        await ana.tap(options, "Shuffle teams")
    assert "Yet to **Agree**: Ben." in club.board().text
    assert "terms have changed" in (await ana.tap(club.board(), "Start")).text


async def test_teams_can_be_chosen_in_a_lobby_that_deals_by_itself(club):
    ana, ben, cy, dee = club.people(4)
    await ana.choose(await ana.tap(await club.lobby("sequence", [ana]), "Options"), "When", "Deals by itself at 4")
    await ben.tap(club.board(), "Join")
    for person in ana, ben:
        await person.choose(club.board(), "Choose your team", "Green")
    for person in cy, dee:
        await person.tap(club.board(), "Join")
    assert await team_names(club) == {1: {"Cy", "Dee"}, 2: {"Ana", "Ben"}}


async def test_a_challenge_leaves_out_a_default_rule_that_two_cannot_play(club):
    ana, ben = club.people(2)
    boss = admin_of(club)
    await club.env.settle()
    await boss.choose(await boss.admin("New tables"), "Game", "House rules for Sequence")
    await boss.tap(boss.ephemerals()[-1], "Three teams")
    await ana.slash("challenge", player=ben.member, game="sequence")
    assert "Rated" in newest(club).text and "teams" not in newest(club).text
    await ben.tap(newest(club), "Accept")
    table = await club.table()
    assert table.rated and len(table.seats) == 2


async def test_declining_after_accepting_gives_up_the_seat(club):
    ana, ben, cy = club.people(3)
    await club.lobby("5211", [ana])
    await invite(ana, ben.member, cy.member)
    await ben.tap(post := newest(club), "Accept")
    await ben.tap(post, "Decline")
    assert "❌ Ben" in ben.reread(post).text and (await club.table()).people == [ana.id]


async def test_a_cancelled_invitation_admits_nobody(club):
    ana, ben = club.people(2)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana]), "Options"), "Invited only: no")
    await invite(ana, ben.member)
    await ana.tap(post := newest(club), "Cancel")
    assert "kept for those" in (await ben.tap(club.board(), "Join")).text
    await ben.tap(club.board(), post.button("Accept"))
    assert (await club.table()).people == [ana.id] and "Accept" not in (await ben.slash("play")).labels


async def test_a_bystander_who_taps_agree_is_not_seated(club):
    ana, ben, cy = club.people(3)
    await ana.choose(await ana.tap(await club.lobby("5211", [ana, ben]), "Options"), "Pace", "Daily")
    await club.wait(60)
    for message in club.messages():
        await cy.tap(message, "Agree")
    assert len(club.messages()) == 2 and (await club.table()).people == [ana.id, ben.id]


async def test_a_rematch_s_lobby_keeps_invited_only_and_its_removals(club):
    ana, ben, cy, dee, eli = club.people(5)
    options = await ana.tap(await club.lobby("5211", [ana, ben, cy, dee]), "Options")
    await ana.choose(options, "Remove", "Dee")
    await ana.tap(options, "Invited only: no")
    await ana.tap(club.board(), "Start")
    assert not (await ana.open_more()).has("Hand over")
    await end(club)
    await ana.tap(club.board(), "Rematch")
    await ben.tap(newest(club), "Accept")
    await ana.tap(newest(club), "Go on")
    assert "invited only" in club.board().text
    assert "kept for those" in (await eli.tap(club.board(), "Join")).text
    await ana.tap(await ana.tap(club.board(), "Options"), "Invited only: yes")
    assert "removed you" in (await dee.tap(club.board(), "Join")).text
    await cy.tap(club.board(), "Join")
    assert (await club.table()).people == [ana.id, ben.id, cy.id]


async def test_sitting_down_to_a_live_game_withdraws_other_live_challenges(club):
    ana, ben, cy, dee = club.people(4)
    posts = {}
    for rival, pace in (ben, "live"), (cy, "live"), (dee, "daily"):
        await ana.slash("challenge", player=rival.member, pace=pace)
        posts[rival] = newest(club)
    await ben.tap(posts[ben], "Accept")
    assert "no longer open" in (await cy.tap(club.board(), posts[cy].button("Accept"))).text
    await dee.tap(dee.reread(posts[dee]), "Accept")
    assert club.sql("SELECT count(*) FROM tables WHERE status = 'live'") == [(2,)]


async def test_playing_on_withdraws_an_offer_to_abandon(club):
    first, second = await club.start("sequence", club.people(2))
    await first.more("Abandon")
    await club.take_turn(first)
    await second.more("Abandon")
    assert await status(club) == "live"
    await second.tap(second.panel, Tap(routes.ABANDON_FOR_GOOD((await club.table()).id)))
    assert await status(club) == "live"


async def test_those_who_said_yes_to_a_rematch_are_told_that_it_was_not_dealt(club):
    ana, ben, _ = people = club.people(3)
    await ana.tap(await finished(club, "5211", people), "Rematch")
    await ben.tap(newest(club), "Accept")
    await club.wait(16 * 60)
    (told,) = [message for message in club.messages() if "has not been dealt yet" in message.text]
    assert internals.mentioned_in(club.env, told) == [ana.id, ben.id]


async def test_a_lobby_does_not_deal_by_itself_for_someone_who_is_in_another_live_game(club):
    ana, ben, cy = club.people(3)
    lobby = await club.lobby("5211", [ana])
    await ana.choose(await ana.tap(lobby, "Options"), "When", "Deals by itself at 2")
    await ben.slash("challenge", player=ana.member)
    await ana.tap(newest(club), "Accept")
    await cy.tap(lobby, "Join")
    assert "The host taps **Start**" in cy.reread(lobby).text
    assert club.sql("SELECT status FROM tables ORDER BY id") == [("lobby",), ("live",)]


async def test_accepting_after_declining_names_the_true_cause(club):
    ana, ben, cy = club.people(3)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana]), "Options"), "Invited only: no")
    await invite(ana, ben.member, cy.member)
    await ben.tap(post := newest(club), "Decline")
    assert "You declined" in (await ben.tap(post, "Accept")).text
