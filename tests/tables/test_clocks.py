"""Paces, reminders, timeouts, pauses and outages."""

import pytest

from bot.games.rummy.rules.opening import thrifty_opening
from bot.tables.screens import routes
from loopback.seen import Tap
from tests.harness import internals

GAMES = ["sequence", "rummy", "5211"]


def clock_moves(club):
    return [move for move in club.stored_moves() if move[2] == "clock"]


async def seconds_left(club, person):
    table = await club.table()
    return table.seat(table.number_of(person.id)).deadline - club.now()


async def past_the_first_turns(club, game, players=2, **options):
    people = await club.start(game, club.people(players), **options)
    for person in people:
        await club.take_turn(person)
    return people


@pytest.mark.parametrize(
    ("pace", "first", "later"),
    [("live", 180, 90), ("relaxed", 300, 300), ("daily", 86400, 86400), ("three-day", 259200, 259200)],
)
async def test_each_pace_has_its_clock_and_one_reminder_first(club, pace, first, later):
    people = await club.start("sequence", club.people(2), pace=pace)
    assert f"<t:{int(club.now()) + first}:R>" in club.board().text
    for person in people:
        await club.take_turn(person)
    await club.wait(16)
    notice = people[0].panel
    await club.wait(later - 17)
    (reminder,) = people[0].dms
    assert reminder.id != notice.id and "nearly up" in reminder.text and not clock_moves(club)
    await club.wait(1)
    assert len(clock_moves(club)) == 1 and "⏰" in club.board().text


@pytest.mark.parametrize("game", GAMES)
async def test_two_timeouts_in_a_row_bring_a_computer_until_the_owner_is_back(club, game):
    absent, present = await past_the_first_turns(club, game)
    for presence in ("here", "away"):
        await club.take_turn(present)
        await club.wait(90)
        assert (await club.table()).seat(1).presence == presence
    await club.take_turn(present)
    assert (1, "computer") in {(seat, made_by) for seat, _, made_by in club.stored_moves()}
    assert "standing in" in club.board().text and len(absent.dms) == 1

    await absent.tap(absent.panel, "I'm back")
    await club.take_turn(present)
    assert absent.panel.your_turn and await seconds_left(club, absent) == pytest.approx(90, abs=0.1)


async def test_someone_who_is_playing_is_never_taken_for_idle(club):
    slow, other = await past_the_first_turns(club, "rummy")
    for _ in range(3):
        await slow.tap(slow.panel, "Draw")
        await club.wait(90)
        await club.take_turn(other)
    assert (await club.table()).seat(1).presence == "here" and len(clock_moves(club)) >= 3


async def test_a_timeout_undoes_an_incomplete_opening_and_undo_extends_no_clock(club):
    people = await club.start("rummy", club.people(2))
    while not (opener := await club.on_turn(people)).panel.has("Open with"):
        await club.play_well(opener)
    await club.wait(40)
    table = await club.table()
    seat = table.number_of(opener.id)
    lay = table.game.write(thrifty_opening(table.view(seat)).moves[0])
    for again in (False, True):
        if again:
            await opener.tap(opener.panel, "Undo")
        await opener.tap(opener.panel, Tap(routes.MOVE(table.id, (await club.table()).decision(seat), lay)))
    assert opener.panel.has("Open with") and await seconds_left(club, opener) == pytest.approx(50, abs=0.1)
    await club.wait(50)
    table = await club.table()
    assert clock_moves(club)[-1][1].startswith("discard")
    assert clock_moves(club)[0][1] == "undo" and table.view(None).melds == ()
    assert table.seat(table.number_of(opener.id)).timeouts == 1


async def test_a_changed_pick_extends_nobodys_clock(club):
    first, second = await past_the_first_turns(club, "5211")
    for _ in range(2):
        await club.wait(20)
        await first.tap(first.panel, first.panel.next_tap(club.rng))
    assert await seconds_left(club, second) == pytest.approx(50, abs=0.1)


@pytest.mark.parametrize("click_first", [True, False])
async def test_a_click_that_races_its_own_timeout_makes_one_move(club, click_first):
    first, _ = await past_the_first_turns(club, "sequence")
    await club.wait(89.9)
    panel, table = first.panel, await club.table()
    tap = panel.button(next(label for label in panel.labels if label[1].isdigit()))
    internals.pass_time_unattended(club.env, 0.1)
    if not click_first:
        await club.env.settle()
    first.emit(panel, tap)
    await club.env.settle()
    assert [seat for seat, notation, _ in club.stored_moves()[table.move_count :] if notation.startswith("play")] == [1]


async def test_each_player_may_pause_once_for_five_minutes(club):
    first, second = await past_the_first_turns(club, "sequence")
    offered = await second.open_more()
    await second.tap(offered, "Pause")
    assert "Paused" in club.board().text and not (await first.open_more()).has("Pause")
    await first.tap(first.panel, "Back")
    await club.wait(300 + 89)
    assert "Paused" not in club.board().text and not clock_moves(club)
    assert (await first.open_more()).has("Pause")
    assert "once" in (await second.tap(second.panel, offered.button("Pause"))).text
    await club.wait(1)
    assert clock_moves(club)


async def test_an_untimed_table_against_computers_has_no_clock_but_ends_after_a_week_of_silence(club):
    (first,) = await club.start("rummy", club.people(1), bots=1, pace="untimed")
    assert "<t:" not in club.board().text and not (await first.open_more()).has("Pause")
    await first.tap(first.panel, "Back")
    await club.wait(6 * 86400)
    await club.take_turn(first)
    await club.wait(6 * 86400)
    assert (await club.table()).status == "live" and not clock_moves(club)
    await club.wait(86400)
    assert "for a week" in club.board().text and not (await club.table()).rated


@pytest.mark.parametrize("game", GAMES)
async def test_nobody_loses_a_turn_to_an_hours_downtime(club, game):
    first, _ = await past_the_first_turns(club, game)
    await club.wait(80)
    before = first.panel
    await club.restart(down_for=3600)
    assert not clock_moves(club) and await seconds_left(club, first) == pytest.approx(300, abs=0.1)
    assert f"<t:{int(club.now()) + 300}:R>" in club.board().text
    await club.wait(15)
    (notice,) = first.dms
    assert notice.id != before.id and notice.your_turn


async def test_nobody_loses_a_turn_while_the_gateway_is_down(club):
    await past_the_first_turns(club, "sequence")
    internals.dispatch(club.env, "shard_disconnect", 0)
    await club.wait(3600)
    internals.dispatch(club.env, "shard_resumed", 0)
    await club.wait(299)
    assert not clock_moves(club)
    await club.wait(2)
    assert len(clock_moves(club)) == 1


async def test_nobody_loses_a_turn_while_the_process_stands_still(club):
    await past_the_first_turns(club, "sequence")
    await club.wait(80)
    internals.pass_time_unattended(club.env, 3600)
    await club.wait(60)
    assert not clock_moves(club)


async def test_a_refused_move_is_a_sign_of_life(club):
    first, _ = await club.start("sequence", club.people(2))
    await club.wait(180)
    assert (await club.table()).seat(1).timeouts == 1
    await first.slash("sequence move", move="nonsense")
    assert (await club.table()).seat(1).timeouts == 0


async def test_a_pause_after_the_reminder_brings_another(club):
    first, _ = await club.start("sequence", club.people(2))
    await club.wait(155)
    await first.tap(first.panel, "Pause")
    assert "nearly up" not in first.panel.text
    await club.wait(315)
    assert "nearly up" in first.panel.text and club.stored_moves() == []
