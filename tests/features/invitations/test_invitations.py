"""`Invite`, `Invited only`, handing a seat over, the role, `/play`, and a thread's line in its channel."""

import discord

from bot.features.invitations import routes as invitations_routes
from loopback.seen import Tap
from tests.features.privacy.test_privacy import forget
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.inviting import invite, newest, pick, pings


def admin_of(club):
    role = club.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    return Person(club, "Boss", roles=[role])


async def test_invite_mentions_chosen_people_and_invited_only_keeps_the_seats(club):
    ana, ben, cy, dee = club.people(4)
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    club.own_words.append("Robot")
    await ana.tap(await ana.tap(await club.lobby("5211", [ana]), "Options"), "Invited only: no")
    told = (await invite(ana, ben.member, cy.member, robot)).text
    assert "Invited: Ben and Cy." in told and "a bot" in told
    assert pings(club) == [[ben.id, cy.id]] and not ben.dms
    await club.restart()
    assert "kept for those" in (await dee.tap(club.board(), "Join")).text
    assert "Join:" not in (await dee.slash("play")).text
    await ben.tap(newest(club), "Accept")
    assert "Only the host" in (await ben.tap(club.board(), "Invite")).text
    await cy.tap(club.board(), "Join")
    assert (await club.table()).people == [ana.id, ben.id, cy.id] and len(club.messages()) == 1


async def test_only_the_hosts_invitation_lets_someone_removed_back_in_and_it_closes_with_the_deal(club):
    ana, ben, cy, dee = club.people(4)
    await ana.choose(await ana.tap(await club.lobby("5211", [ana, ben, cy]), "Options"), "Remove", "Cy")
    assert "Only the host can invite" in (await invite(ben, cy.member)).text
    await ana.choose(ana.ephemerals()[0], "When", "Deals by itself at 3")
    await invite(ana, cy.member, dee.member)
    cy.close_dms()
    assert (await cy.tap(newest(club), "Accept")).picture
    assert not any(message.has("Accept") for message in club.messages())


async def test_a_seat_is_handed_to_a_latecomer_and_its_giver_cannot_sit_again(club):
    ana, ben, cy, dee = club.people(4)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana, ben], bots=1), "Options"), "Latecomers: no")
    await ana.tap(club.board(), "Start")
    before = await club.table()
    await ana.tap(await ana.more("Hand over my seat"), "Offer my seat")
    await club.restart()
    offer = newest(club)
    assert "already have a seat" in (await ben.tap(offer, "Accept")).text
    cy.close_dms()
    assert (await cy.tap(offer, "Accept")).picture
    after = await club.table()
    assert after.number_of(cy.id) == before.number_of(ana.id) and ana.id not in after.people
    assert "no longer open" in (await dee.tap(offer, "Accept")).text
    assert "gave up your seat" in (await ana.tap(club.board(), "Take a seat")).text


async def test_a_seat_that_was_resigned_after_it_was_offered_is_not_handed_over(club):
    ana, ben, dee, cy = club.people(4)
    await club.start("5211", [ana, ben, dee], bots=1)
    await ana.tap(await ana.more("Hand over my seat"), "Offer my seat")
    offer = newest(club)
    await club.resign(ana)
    assert "no longer open" in (await cy.tap(offer, "Accept")).text
    assert not any(message.has("Accept") for message in club.messages())


async def test_a_rated_seat_cannot_be_handed_over(club):
    ana, _ = await club.start("5211", club.people(2))
    assert not (await ana.open_more()).has("Hand over")
    assert "casual" in (await ana.tap(ana.panel, Tap(invitations_routes.HAND_OVER((await club.table()).id)))).text


async def test_an_open_challenge_pings_the_role_once_in_15_minutes_and_members_take_it_themselves(club):
    (ana, ben, cy), boss = club.people(3), admin_of(club)
    await club.env.settle()
    assert not (await ana.slash("play")).has("Ping me")
    offer = await boss.admin("Role for games")
    for _ in range(2):
        await boss.tap(offer, "Create a role")
    (role,) = [each for each in club.bot.get_guild(club.guild.id).roles if each.name == "Wants games"]
    assert "take or drop" in boss.ephemerals()[-1].text
    await ana.tap(await ana.slash("play"), "Ping me for games")
    await ana.tap(await ana.slash("play"), "Stop pinging me")
    assert (await ana.slash("play")).has("Ping me")
    await ana.slash("challenge", game="rummy", pace="daily")
    await club.restart(down_for=14 * 60)
    await ben.slash("challenge", game="5211")
    assert pings(club) == [[role.id]]
    await club.wait(61)
    await cy.slash("challenge", game="sequence")
    assert pings(club) == [[role.id]] * 2


async def test_a_role_that_the_bot_did_not_create_is_never_handed_out(club):
    (ana,), boss = club.people(1), admin_of(club)
    role = club.guild.create_role("Staff", permissions=discord.Permissions.none())
    await club.env.settle()
    await pick(boss, await boss.admin("Role for games"), role)
    menu = await ana.slash("play")
    assert "only a role that I created" in boss.ephemerals()[-1].text and not menu.has("Ping me")
    assert "cannot change" in (await ana.tap(menu, Tap(invitations_routes.TAKE_ROLE(1)))).text
    assert not club.requests("PUT", "*/roles/*")


async def test_play_shows_what_is_there_for_you_and_no_empty_section(club):
    ana, ben, cy, dee = club.people(4)
    empty = await ana.slash("play")
    assert not any(word in empty.text for word in ("Your turn", "Join:", "Watch:"))
    await club.start("5211", [ana, ben])
    await cy.slash("rummy play")
    await dee.slash("challenge", player=ana.member)
    menu = await ana.slash("play")
    assert all(
        part in menu.text for part in ("Your turn", "**Dee** challenges you", "**Join:** [Rummy 51](", ") with Cy")
    )
    assert "Watch:" not in menu.text and menu.has("Practise now") and menu.has("Accept")
    assert (await ana.choose(menu, "Game", "Rummy")).button("Practise now") == Tap("practise:rummy")
    assert (await ana.tap(menu, "5211 with Ben")).picture
    assert "You are seated" in (await ana.tap(await ana.slash("play"), "Accept")).text
    others = await cy.slash("play")
    assert "[5211](" in others.text and "challenges" not in others.text


async def test_a_game_that_ends_in_a_thread_leaves_one_line_in_its_channel(club):
    ana, ben, cy = club.people(3)
    await cy.slash("rummy play")
    await ana.slash("challenge", player=ben.member)
    await ben.tap(newest(club), "Accept")
    await club.resign(ana)
    await club.restart()
    (line,) = [message for message in club.messages() if "Ben wins" in message.text]
    assert "\n" not in line.text and str(club.channel.threads[0].id) in line.text
    await admin_of(club).tap(club.board(), Tap(f"void:{(await club.table()).id}:"))
    assert ana.reread(line).text.startswith("Result void")


async def test_a_challenge_calls_a_forgotten_rival_someone(club):
    ana, ben = club.people(2)
    await ana.slash("challenge", player=ben.member)
    await ben.tap(newest(club), "Accept")
    await forget(ben)
    assert any("with Someone has begun" in message.text for message in club.messages())


async def test_the_bot_s_own_role_is_not_handed_out_once_it_gives_permissions(club):
    (ana,), boss = club.people(1), admin_of(club)
    await club.env.settle()
    await boss.tap(await boss.admin("Role for games"), "Create a role")
    (role,) = [each for each in club.bot.get_guild(club.guild.id).roles if each.name == "Wants games"]
    with internals.as_the_bot(club.env):
        await role.edit(permissions=discord.Permissions(manage_messages=True))
    await club.env.settle()
    assert "gives permissions" in (await boss.admin("Role for games")).text and not (await ana.slash("play")).has(
        "Ping me"
    )
