"""Where and when a player is called."""

from dataclasses import replace

import pytest

from bot.tables.model import clocks, turns
from bot.tables.model.outages import Span
from bot.tables.screens import routes
from loopback.seen import Tap
from tests.harness import internals
from tests.harness.shortcuts import skip_moves

HOUR = 3600


def dms_sent(club, person):
    return [call.json for call in club.requests("POST", f"/channels/{person.user.dm_channel.id}/messages")]


def mentions(club):
    return [message for message in club.messages() if message.content.startswith("<@")]


async def prefer(club, person, **chosen):
    with internals.as_the_bot(club.env):
        await club.core.preferences.change(person.id, lambda before: replace(before, **chosen))
    await club.env.settle()


async def sleep_for(club, person, hours):
    """Their quiet hours begin with the present hour. Returns how long they last from now."""
    hour = int(club.now() // HOUR)
    await prefer(club, person, zone="UTC", quiet=(hour % 24, (hour + hours) % 24))
    return (hour + hours) * HOUR - club.now()


async def play(club, person, table_id):
    """One turn, made without a tap."""
    table = await club.table(table_id)
    move = table.game.computer.choose(table.view(number := table.number_of(person.id)), "easy", club.rng)
    with internals.as_the_bot(club.env):
        await club.core.repository.change(table_id, lambda draft, _: turns.make(draft, number, move, "person"))
    await club.env.settle()


async def slow_games(club, number):
    """So many daily games in which Ben is to move, dealt two hours ago."""
    ana, ben = club.people(2)
    for table_id in range(1, number + 1):
        first, _ = await club.start("sequence", [ana, ben], club.guild.create_text_channel("slow"), pace="daily")
        if first is ana:
            await play(club, ana, table_id)
    await club.wait(2 * HOUR)
    return ana, ben


async def test_a_notice_is_plain_text_first_and_then_the_panel(club):
    first, second = await club.start("sequence", club.people(2))
    assert dms_sent(club, first)[0]["content"] == f"Your turn in Sequence · {second.name} · The Snug"
    assert dms_sent(club, second)[0]["content"].startswith("Your hand in Sequence")
    assert first.panel.your_turn and not first.panel.content and first.panel.picture
    await club.wait(151)
    assert "time is nearly up" in dms_sent(club, first)[-1]["content"]


async def test_a_live_game_played_in_the_channel_sends_each_player_one_dm(club):
    people = await club.start("sequence", club.people(3))
    for turn, person in enumerate(people * 2):
        await club.wait(35)
        if turn:
            (mention,) = mentions(club)
            assert mention.content == f"<@{person.id}> · Your turn in Sequence"
        await person.tap(club.board(), "My hand")
        await club.take_turn(person)
    await skip_moves(club)
    assert [len(dms_sent(club, person)) for person in people] == [1, 1, 1]
    assert not mentions(club) and all(person.dms[0].is_result for person in people)


async def test_they_are_called_in_the_channel_across_a_restart_until_they_use_the_dm_again(club):
    first, second = await club.start("sequence", club.people(2), pace="untimed")
    await first.tap(club.board(), "My hand")
    await club.take_turn(first)
    await club.restart()
    await club.wait(31)
    await club.take_turn(second)
    await club.restart()
    await club.wait(31)
    assert len(mentions(club)) == len(dms_sent(club, first)) == 1
    assert sum("content" in call.json for call in club.requests("POST", f"/channels/{club.channel.id}/messages")) == 1
    await first.tap(first.dms[0], Tap(routes.HAND(1)))
    await play(club, first, 1)
    await club.wait(31)
    await club.take_turn(second)
    assert not mentions(club) and len(dms_sent(club, first)) == 2


@pytest.mark.parametrize("why", ["they chose DMs", "the channel is denied"])
async def test_someone_who_plays_in_the_channel_gets_a_dm_if(club, why):
    first, second = await club.start("sequence", club.people(2))
    await first.tap(club.board(), "My hand")
    if why == "they chose DMs":
        await prefer(club, first, called="dm")
    else:
        club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=None)
    await club.take_turn(first)
    await club.wait(31)
    await club.take_turn(second)
    assert len(dms_sent(club, first)) == 2 and not mentions(club)


@pytest.mark.parametrize(("path", "status", "code"), [("open", 400, 40003), ("send", 400, 20009), ("send", 503, 0)])
async def test_any_failure_of_a_dm_brings_a_mention_at_once(club, path, status, code):
    people = club.people(2)
    paths = ["/users/@me/channels"] if path == "open" else [f"/channels/{p.user.dm_channel.id}/*" for p in people]
    for each in paths:
        club.env.inject_error("POST", each, status=status, code=code, times=None)
    await club.start("5211", people)
    assert people[1].id in internals.mentioned_in(club.env, mentions(club)[0])


async def test_closed_dms_are_remembered_across_a_restart(club):
    for person in (people := club.people(2)):
        person.close_dms()
    first, second = await club.start("sequence", people, pace="untimed")
    await club.restart()
    await club.wait(31)
    await play(club, first, 1)
    assert internals.mentioned_in(club.env, mentions(club)[0]) == [second.id] and len(dms_sent(club, second)) == 1


async def test_whoever_a_mention_does_not_notify_is_named_in_plain_text(club):
    ana, ben, cy = club.people(3)
    ben.close_dms()
    await club.start("5211", [ana, ben, cy], pace="untimed")
    await prefer(club, cy, called="channel")
    with internals.as_the_bot(club.env):
        await club.core.repository.change(1, lambda t, now: clocks.queue_notice(t.seat(t.number_of(cy.id)), now))
    await club.wait(16)
    (mention,) = mentions(club)
    assert mention.content == f"<@{cy.id}> · Your turn in 5211\n**Ben** · Your turn in 5211"


@pytest.mark.parametrize("why", ["quiet hours", "holiday"])
async def test_notices_are_held_and_then_one_stands_for_all_across_restarts(club, why):
    ana, ben = await slow_games(club, 3)
    if why == "holiday":
        await prefer(club, ana, holidays=(Span(club.now(), club.now() + (left := 5 * HOUR)),))
    else:
        left = await sleep_for(club, ana, 5)
    before = len(dms_sent(club, ana))
    for table_id in (1, 2, 3):
        await play(club, ben, table_id)
    await club.restart()
    await club.wait(left - 5)
    assert len(dms_sent(club, ana)) == before
    await club.wait(10)
    await club.restart()
    await club.wait(HOUR)
    (notice,) = dms_sent(club, ana)[before:]
    assert notice["content"].endswith("2 more games wait for you: `/games`")
    assert all(panel.your_turn for panel in ana.dms)


async def test_a_held_notice_goes_out_when_the_quiet_hours_are_dropped(club):
    ana, ben = await slow_games(club, 1)
    await sleep_for(club, ana, 5)
    before = len(dms_sent(club, ana))
    await play(club, ben, 1)
    await prefer(club, ana, quiet=None)
    assert len(dms_sent(club, ana)) == before + 1


async def test_slow_games_that_want_someone_minutes_apart_give_one_notice_and_hours_apart_two(club):
    ana, ben = await slow_games(club, 3)
    before = len(dms_sent(club, ana))
    for table_id, notices in ((1, 1), (2, 1), (3, 2)):
        await play(club, ben, table_id)
        assert len(dms_sent(club, ana)) == before + notices
        await club.wait(120 if table_id == 1 else HOUR)


async def test_a_timeout_is_told_and_the_panel_no_longer_says_your_turn(club):
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    for hours in (21, 3.1):
        await club.wait(hours * HOUR)
    assert dms_sent(club, first)[-1]["content"].startswith("Your time ran out in Sequence")
    assert [panel.your_turn for panel in first.dms] == [False]


async def test_an_old_dm_stops_saying_your_turn_when_the_move_is_made_elsewhere(club):
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    await club.restart(down_for=2 * HOUR)
    await play(club, first, 1)
    assert [panel.your_turn for panel in first.dms] == [False] and len(dms_sent(club, first)) == 1


async def test_one_message_can_show_one_game_after_another(club):
    ana, ben = await slow_games(club, 2)
    await club.restart()
    panel = next(dm for dm in ben.dms if "move:1:" in str(dm.components)) if len(ben.dms) > 1 else ben.dms[0]
    for table_id in (2, 1, 2):
        await ben.tap(panel, Tap(routes.HAND(table_id)))
    await play(club, ben, 1)
    await club.wait(31)
    await play(club, ana, 1)
    (kept,) = [dm for dm in ben.dms if dm.id == panel.id]
    assert "move:2:" in str(kept.components) and len(ben.dms) == 2
