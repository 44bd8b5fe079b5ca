"""A slow cup's games are ordinary slow games, and no organiser judges their own match."""

import re

import pytest

from bot.features.cups import routes as cups_routes
from bot.features.history import routes as history_routes
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.services import uptime
from loopback.seen import Tap


@pytest.fixture(autouse=True)
def rare_marks(monkeypatch):
    """Each is a write, and weeks pass here."""
    monkeypatch.setattr(uptime, "MARK_EVERY", DAY)


async def move_at(club, person, table):
    """Take a turn as the normal computer would, by a typed move in the game's thread."""
    number = table.number_of(person.id)
    while number in (table := await club.table(table.id)).waiting:
        move = table.game.write(table.game.computer.choose(table.view(number), "normal", club.rng))
        await person.slash("sequence move", club.thread(table), move=move)


async def test_a_league_is_played_to_its_champion_at_a_move_a_day_and_the_clock_makes_no_move(club, cup):
    ana, *_ = people = club.people(3)
    await cup.create(people, game="sequence", format="league", pace="daily")
    promised = int(re.search(r"a move a day in each, it takes about (\d+) days", cup.standings.text)[1])
    await cup.host.tap(cup.standings, "Start")
    tables = await cup.live()
    assert sorted(table.people[0] for table in tables) == [person.id for person in people]
    assert [table.options["one_sequence"] for table in tables] == [True] * 3

    days = 0
    while await cup.live():
        days += 1
        if days == 3:
            await ana.slash("settings", holiday=4)
        if days == 9:
            await club.restart(down_for=7 * DAY)
        for person in people[3 <= days < 7 :]:
            for table in await cup.live():
                await move_at(club, person, table)
        await club.wait(23 * HOUR)

    assert {made_by for *_, made_by in club.stored_moves()} == {"person"}
    assert promised / 2 < days - 4 < promised * 2
    wins = dict(club.sql("SELECT name, wins FROM standings NATURAL JOIN players WHERE game = '' AND month = ''"))
    champion = re.search(r"Champion: (\w+)", cup.endings[0].text)[1]
    assert wins[champion] == max(wins.values()) and sum(wins.values()) == 3


async def test_one_sequence_follows_the_pace_until_the_organiser_chooses(club, cup):
    await cup.create([], game="sequence")
    assert "One sequence" not in cup.standings.text and "a move a day" not in cup.standings.text
    options = await cup.host.tap(cup.standings, "Options")
    await cup.host.choose(options, "Pace", "Daily")
    assert "One sequence" in cup.standings.text and "a field of 3 takes about 28 days" in cup.standings.text
    await cup.host.choose(cup.host.reread(options), "House rules")
    await cup.host.choose(cup.host.reread(options), "Pace", "Three-day")
    assert "One sequence" not in cup.standings.text and "about 46 days" in cup.standings.text


async def test_whoever_never_plays_loses_even_if_both_do_and_nobody_gains(club, cup):
    ana, ben, cy, dee = people = club.people(4)
    await cup.start(people, game="sequence", pace="daily")
    played, empty = await cup.live()
    while await cup.live():
        await move_at(club, ana, played)
        await club.wait(23 * HOUR)
    assert [match.absent for match in (await cup.stored()).in_round(1)] == [[4], [2, 3]]
    assert "Ana wins" in club.board(club.thread(played)).text and "Champion: Ana" in cup.endings[0].text
    assert "No winner" in club.board(club.thread(empty)).text
    assert not any("wins!" in message.text for person in (ben, cy) for message in person.dms)
    assert club.sql("SELECT max(wins) FROM standings") == club.sql("SELECT max(best_streak) FROM players") == [(0,)]
    assert dict(club.sql("SELECT user_id, shown FROM ratings")) == {ben.id: 1395, cy.id: 1395, dee.id: 1395}


@pytest.mark.parametrize("rival_plays", [True, False])
async def test_missing_the_second_game_does_not_undo_the_first(club, cup, rival_plays):
    _, ben, cy = people = club.people(3)
    await cup.start(people, ("Games", "Best of 3"), game="sequence", pace="daily")
    await cup.lose(cy)
    second = await cup.table_of(ben)
    while (await club.table(second.id)).is_open:
        if rival_plays:
            await move_at(club, cy, second)
        await club.wait(23 * HOUR)
    match = (await cup.stored()).match(1, 1)
    assert (match.wins(2), match.wins(3), match.winner) == ((1, 1, None) if rival_plays else (1, 0, 2))


async def test_an_organiser_cannot_award_replay_or_stop_their_own_match(club, cup):
    ana, ben, cy = club.people(3)
    await cup.start([host := cup.host, ana, ben, cy], pace="daily")
    controls = await host.tap(cup.standings, "Organise")
    assert not controls.has("Cancel the cup")
    await host.choose(controls, "Entrant", "Cy")
    assert host.reread(controls).labels == ["Back"] and "another organiser" in host.reread(controls).text
    before = await cup.stored()
    for action in (
        cups_routes.CUP_AWARD(1, 1, 0, 1, ""),
        cups_routes.CUP_REPLAY(1, 1, 0, ""),
        cups_routes.CUP_REMOVE(1, cy.id, ""),
        cups_routes.CUP_REMOVE(1, host.id, ""),
        cups_routes.CUP_CANCEL(1),
    ):
        assert "another organiser" in (await host.tap(controls, Tap(action))).text
    assert await cup.stored() == before

    # Changing the other semi-final would stop the organiser's own final.
    other = await cup.table_of(ana)
    await cup.lose(ana, cy)
    for action in cups_routes.CUP_REPLAY(1, 1, 1, ""), history_routes.VOID(other.id, ""):
        assert "another organiser" in (await host.tap(controls, Tap(action))).text
    assert [sorted(table.people) for table in await cup.live()] == [[host.id, ben.id]]
    assert "another organiser" in (await host.tap(controls, Tap(cups_routes.CUP_REMOVE(1, ana.id, "")))).text


async def test_resigning_against_someone_who_has_missed_too_many_turns_wins_no_match(club, cup):
    _, ben, cy = people = club.people(3)
    await cup.start(people, ("Games", "Best of 5"), pace="daily")
    await cup.lose(cy)
    await club.change(lambda table, _: setattr(table.seat(table.number_of(cy.id)), "missed_turns", 3))
    await cup.lose(ben)
    match = (await cup.stored()).match(1, 1)
    assert (match.wins(2), match.wins(3), match.decided, match.absent) == (1, 0, None, [])


async def test_no_trophy_goes_to_someone_for_whom_only_the_clock_played(club, cup):
    _, ben, cy = people = club.people(3)
    await cup.start(people, pace="daily")
    await cup.lose(cy)
    await club.take_turn(ben)
    await club.wait(DAY)
    await cup.withdraw(ben)
    assert "no champion" in cup.endings[0].text


async def test_a_league_s_games_take_none_of_the_open_tables(club, cup):
    ana, *_ = people = club.people(3)
    for limit in "per_person", "per_server":
        object.__setattr__(club.core.limits, limit, 2)
    await cup.start(people, format="league", pace="daily")
    assert (await ana.slash("rummy play")).has("Join")
