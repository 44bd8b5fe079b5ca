"""Sequence's printed penalties: `Draw`, and `Table talk`."""

import pytest

from bot.engine.base import Setup
from bot.games.sequence.game import SEQUENCE
from bot.tables.model import turns, votes
from loopback.seen import Tap


async def hand_sizes(club):
    table = await club.table()
    return [len(hand) for hand in table.game.hands(table.state)]


async def test_a_card_is_drawn_by_hand_even_after_the_next_play_and_is_otherwise_lost(club):
    first, second = await club.start("sequence", club.people(2), strict=True)
    await club.take_turn(first)
    owed = first.panel
    await club.take_turn(second)
    await first.tap(owed, "Draw")
    assert await hand_sizes(club) == [7, 6]
    await club.take_turn(first)
    await first.tap(first.panel, "Draw")
    assert await hand_sizes(club) == [7, 6] and not second.panel.has("Draw")


async def test_computers_and_clocks_remember_to_draw(club):
    await club.start("sequence", club.people(1), bots=1, strict=True)
    await club.wait(180)
    assert "clock" in {made_by for *_, made_by in club.stored_moves()}
    assert await hand_sizes(club) == [7, 7]


async def call_against_green(person):
    offer = await person.tap(person.panel, "Table talk")
    (label,) = offer.labels
    assert "outside that team" in offer.text
    assert "green" in label.lower()
    return await person.tap(offer, label)


async def test_a_majority_outside_the_team_upholds_a_penalty(club):
    one, two, three, four = await club.start("sequence", club.people(4), strict=True)
    await call_against_green(one)
    assert "1 for, 2 needed" in club.board().text and club.stored_moves() == []
    assert "about you" in (await two.tap(club.board(), "Uphold")).text
    assert "already voted" in (await one.tap(club.board(), "Uphold")).text
    await club.restart()
    await three.tap(three.panel, "Uphold")
    assert club.stored_moves() == [(0, "penalty 2", "vote")]
    for person in (four, two):
        await club.step([person])
    assert await hand_sizes(club) == [6, 5, 6, 5] and one.panel.your_turn
    await club.assert_replays()


async def test_a_dismissed_call_costs_nothing(club):
    one, _, three, _ = await club.start("sequence", club.people(4), strict=True)
    await call_against_green(one)
    await three.tap(three.panel, "Dismiss")
    assert not club.board().has("Uphold") and club.stored_moves() == []


async def test_there_is_no_table_talk_without_teammates(club):
    first, _ = await club.start("sequence", club.people(2), strict=True)
    assert not first.panel.has("Table talk") and not club.board().has("Table talk")


@pytest.mark.parametrize("people", [(1,), (1, 2), (1, 3), (2, 4)])
def test_table_talk_takes_two_people_on_the_team_and_one_outside_it(people):
    view = SEQUENCE.view(SEQUENCE.start(Setup(4, SEQUENCE.options(4, {"strict": True}), "seed")), None)
    assert not SEQUENCE.motions(view, people)
    assert [(motion.move.team, motion.voters) for motion in SEQUENCE.motions(view, (1, 2, 4))] == [(2, (1,))]


async def lone_voter(club):
    """Three people and a computer: the computer's teammate alone judges the other team."""
    people = await club.start("sequence", club.people(3), bots=1, strict=True)
    table = await club.table()
    (motion,) = votes.motions(table).values()
    return next(person for person in people if (table.number_of(person.id),) == motion.voters)


async def test_a_doubled_call_penalises_once(club):
    voter = await lone_voter(club)
    board = club.board()
    offer = await voter.tap(board, Tap(f"motions:{(await club.table()).id}:"))
    for _ in range(2):
        await voter.tap(offer, "Penalise")
    assert [made_by for *_, made_by in club.stored_moves()].count("vote") == 1


async def test_a_penalty_while_a_computer_thinks_leaves_no_table_stuck(club, monkeypatch):
    choose, thought = club.core.pool.run, []

    async def penalised_meanwhile(*arguments):
        move = await choose(*arguments)
        table = await club.table()
        if not thought:
            thought.append(move)
            penalty = SEQUENCE.read(f"penalty {table.sides[table.waiting[0] - 1]}")
            await club.core.repository.change(table.id, lambda draft, _: turns.make(draft, 0, penalty, "vote"))
        return move

    monkeypatch.setattr(club.core.pool, "run", penalised_meanwhile)
    (ana,) = await club.start("sequence", club.people(1), bots=3, level="normal", strict=True)
    if not thought:
        await club.take_turn(ana)
        await club.wait(10)
    assert thought and ana.panel.your_turn
    await club.assert_replays()


@pytest.mark.parametrize(("pace", "seconds"), [("live", 10), ("relaxed", 60), ("untimed", 60)])
async def test_a_computer_waits_for_a_draw_even_across_a_restart_but_not_for_ever(club, pace, seconds):
    (ana,) = await club.start("sequence", club.people(1), bots=1, strict=True, pace=pace)
    await club.take_turn(ana)
    await club.wait(seconds - 1)
    await club.restart(down_for=3600)
    await club.wait(seconds - 1)
    await ana.tap(ana.panel, "Draw")
    assert await hand_sizes(club) == [7, 7] and ana.panel.your_turn
    await club.take_turn(ana)
    await club.wait(seconds)
    assert sorted(await hand_sizes(club)) == [6, 7] and ana.panel.your_turn
