"""One winner everywhere: the result, the picture, history, stats, the leaderboard and the record."""

import json
from collections import Counter
from itertools import count

import discord
import pytest

from bot.cli.replay_position import replay
from bot.engine.record import read_record
from bot.tables.model import presence, turns
from loopback.seen import Tap
from tests.features.privacy.test_privacy import forget
from tests.harness.club import Person


def rehearse(table, rng):
    draft, moves = table.draft(), []
    while draft.waiting:
        moves.append((seat := draft.waiting[0], table.game.computer.choose(draft.view(seat), "easy", rng)))
        turns.make(draft, *moves[-1], "person")
    return moves, table.game.outcome(draft.state)


async def play(club, leavers, *, level=False):
    """Play the newest table out in one commit, and have its best `leavers` seats leave. Returns the seats that
    should win, worked out the slow way. With `level`, the game is one in which those are several."""
    found = []

    def change(table, now):
        for _ in count():
            moves, outcome = rehearse(table, club.rng)
            order = sorted(range(len(table.seats)), key=outcome.places.__getitem__)
            found[:] = [seat + 1 for seat in order[leavers:] if outcome.places[seat] == outcome.places[order[leavers]]]
            if len(found) > 1 or not level:
                break
        for seat, move in moves:
            turns.make(table, seat, move, "person")
        for user_id in table.people:
            presence.heard_from(table, user_id, now)
        for seat in order[:leavers]:
            table.seats[seat].presence = club.rng.choice(["away", "resigned"])

    with club.env._bot_scope():
        await club.core.repository.change((await club.table()).id, change)
    await club.env.settle()
    return sorted(found)


async def replayed(club, person):
    answer = await person.tap(club.board(), "Replay")
    return replay(read_record(club.download(answer.files[0]["file"]).decode())).summary(None, chance=False)


async def test_every_screen_and_the_record_agree_over_ties_teams_leavers_and_voids(club):
    role = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    boss, people, wins, games = Person(club, "Max", roles=[role]), club.people(4), Counter(), Counter()
    kinds = [("5211", 3, 1, True), ("5211", 4, 0, True), ("sequence", 4, 1, False), ("sequence", 2, 1, False)]
    for number, (game, size, leavers, level) in enumerate([*kinds, ("5211", 4, 2, False), ("5211", 2, 0, False)], 1):
        seated = await club.start(game, club.rng.sample(people, size))
        seats = await play(club, leavers, level=level)
        if void := number == 5:
            await boss.tap(club.board(), Tap(f"void:{number}:"))
            seats = []
        winners, result = [seated[seat - 1] for seat in seats], club.board()
        heading = [line for line in result.text.splitlines() if line.startswith("### ")][-1]
        assert [person for person in seated if person.name in heading] == winners
        assert ("resigned" in result.text or "forfeit" in result.text) == bool(leavers and not void)
        assert list((await replayed(club, boss))["winners"]) == seats
        for seat in (await club.table()).seats:
            assert seat.rating is None if void else not seat.won or seat.rating.after >= seat.rating.before
        for person in seated:
            line = (await person.slash("history")).text.split("`#")[1]
            assert (" · won" in line, "voided" in line) == (person in winners, void)
        wins.update(winners)
        games.update(() if void else seated)

    board = await boss.tap(club.board(), Tap("top:0::wins:0:1:Wins"))
    for person in people:
        told = f"{wins[person]} win{'s' * (wins[person] != 1)} in {games[person]} game"
        assert f"**{person.name}** · {told}" in board.text
        assert f"**{told}" in (await person.slash("stats")).text


@pytest.mark.parametrize(("people", "bots", "winners"), [(1, 2, [2, 3]), (2, 1, [3])])
async def test_a_resignation_says_so_and_its_record_names_the_same_winners(club, people, bots, winners):
    first, *_ = await club.start("5211", club.people(people), bots=bots)
    await club.resign(first)
    assert "Ana has resigned" in club.board().text and "📈" not in club.board().text
    assert [number for number, seat in (await club.table()).numbered() if seat.won] == winners
    assert list((await replayed(club, first))["winners"]) == winners


async def test_a_latecomer_is_not_credited_with_the_computer_s_moves(club):
    ana, ben = club.people(2)
    await ana.tap(await ana.tap(await club.lobby("sequence", [ana], bots=1), "Options"), "Latecomers: no")
    await ana.tap(club.board(), "Start")
    await club.take_turn(ana)
    await ben.tap(club.board(), "Take a seat")
    told = [line for line in club.board().text.splitlines() if " played " in line]
    assert any("Acorn" in line for line in told) and not any("Ben" in line for line in told)


def test_a_record_of_a_forfeit_has_the_other_side_win():
    record = {"format": 1, "game": "rummy", "players": 2, "seed": "a", "moves": [], "ended": "resigned"}
    assert replay(read_record(json.dumps(record | {"left": {"1": "forfeited"}}))).winners == (2,)


async def test_the_record_of_a_deserted_game_waits_for_nobody(club):
    ana, _ = await club.start("5211", club.people(2))
    await club.wait(180 + 90)
    assert "No winner" in club.board().text
    record = club.download((await ana.tap(club.board(), "Replay")).files[0]["file"]).decode()
    assert "stopped early, with no winner" in replay(read_record(record)).text(None, None, chance=False)


async def test_a_forgotten_person_is_no_computer(club):
    ana, ben = await club.start("5211", club.people(2))
    await forget(ben)
    replay_text = (await ana.tap(club.board(), "Replay")).text
    assert "computer" not in club.board().text + replay_text
    assert "Against computers" not in (await ana.slash("stats")).text


@pytest.mark.parametrize("left", [7, "x", [1], {"x": 1}, {"9": "resigned"}, None])
def test_a_malformed_key_for_who_left_is_ignored(left):
    record = {"format": 1, "game": "5211", "players": 2, "seed": "a", "moves": [], "left": left, "void": "?"}
    summary = replay(read_record(json.dumps(record))).summary(None, chance=False)
    assert (summary["waiting"], summary["winners"]) == ((1, 2), ())
