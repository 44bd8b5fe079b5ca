"""The turn of the day, through the real bot."""

import discord

from bot.tables.model.clocks import DAY, HOUR, MINUTE
from loopback.seen import Tap
from tests.features.daily.playing import admin_of, begin, choose_zone, finish, newest, play, posts
from tests.harness import internals


async def choose_channel(boss, channel):
    return await boss.tap(await boss.admin("Daily deal"), Tap("daily-channel", (str(channel.id),)))


async def test_midnight_in_mid_game_stops_it_and_keeps_the_streak(club):
    await admin_of(club)
    (ana,) = club.people(1)
    await club.wait(DAY - 5 * MINUTE)
    panel = await begin(ana)
    await club.wait(5 * MINUTE)
    assert "The day ended before this game did" in newest(ana).text
    await ana.tap(panel, panel.next_tap(club.rng))
    assert club.sql("SELECT progress, score FROM daily_attempts") == [("unfinished", None)] and not club.stored_moves()
    assert "Streak: 2 days" in (await play(ana)).text


async def test_a_game_that_ends_after_midnight_but_before_it_is_stopped_has_no_score(club):
    await admin_of(club)
    await begin(*club.people(1))
    internals.dispatch(club.env, "shard_disconnect", 0)
    await club.wait(DAY)
    await finish(club)
    assert club.sql("SELECT progress, score FROM daily_attempts") == [("unfinished", None)]


async def test_one_message_a_day_through_restarts_until_it_rests(club, searches):
    boss, (ana,) = await admin_of(club), club.people(1)
    for _ in range(2):
        await choose_channel(boss, club.channel)
    await ana.tap(*posts(club), "Play")
    await finish(club)
    await club.restart()
    await club.wait(DAY)
    await club.restart()
    _, second = posts(club)
    assert "**Yesterday** · Sequence · Par: 15 turns\n**1.** **Ana** · won in 15 turns" in second.text
    assert not internals.mentioned_in(club.env, second)
    for _ in range(9):
        await club.wait(DAY)
    assert len(posts(club)) == len(club.sql("SELECT * FROM daily_days")) == 8 and len(searches) == 2
    assert "Streak: 1 day" in (await play(ana)).text
    await club.wait(DAY)
    assert len(posts(club)) == 9


async def test_an_outage_of_three_days_brings_one_message_and_breaks_no_streak(club):
    boss, (ana, ben) = await admin_of(club), club.people(2)
    await choose_channel(boss, club.channel)
    await play(ana)
    await begin(ben)
    await club.restart(down_for=3 * DAY + HOUR)
    assert len(posts(club)) == 2 and "**1 Jan 2026** · Sequence" in posts(club)[1].text
    assert (await club.table()).ended == "day_over"
    club.sql("DELETE FROM facts WHERE name = 'outages'")
    await club.restart()
    assert "Streak: 2 days" in (await play(ana)).text
    for _ in range(3):
        await club.wait(DAY)
    assert "Daily streak: 0 now, 2 at best" in (await ana.slash("stats")).text


async def test_a_change_of_zone_neither_prolongs_nor_reopens_a_day(club):
    boss, (ana, ben) = await admin_of(club), club.people(2)
    await play(ana)
    assert "do not know that time zone" in (await choose_zone(club, boss, "Narnia")).text
    assert "ends when it was due to" in (await choose_zone(club, boss, "Los Angeles")).text
    await club.wait(DAY)  # It is still 1 January there.
    assert "2 Jan 2026" in (today := await ben.slash("daily")).text and "Nobody has played" in today.text
    assert "Streak: 2 days" in (await play(ana)).text
    assert club.sql("SELECT (ends_at - starts_at) / 3600 FROM daily_days") == [(24,), (32,)]


async def test_putting_the_machines_clock_back_reopens_no_day(club):
    await admin_of(club)
    ana, ben = club.people(2)
    await play(ana)
    await club.wait(DAY)
    club.sql("UPDATE daily_days SET starts_at = starts_at + ?1, ends_at = ends_at + ?1", HOUR)
    await play(ben)
    assert len(club.sql("SELECT DISTINCT day_id FROM daily_attempts")) == 2


async def test_only_an_admin_chooses_and_only_a_channel_that_the_bot_may_post_in(club):
    boss, (ana,) = await admin_of(club), club.people(1)
    silent = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = club.guild.create_text_channel("news", overwrites=silent)
    await club.env.settle()
    assert "**Send Messages**" in (await choose_channel(boss, closed)).text
    tap = Tap("daily-channel", (str(club.channel.id),))
    assert "Manage Server" in (await ana.tap(await ana.slash("help"), tap)).text and not posts(club)
    await boss.tap(await choose_channel(boss, club.channel), "Stop posting")
    await club.wait(DAY)
    assert len(posts(club)) == 1
