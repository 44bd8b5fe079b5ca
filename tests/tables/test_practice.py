"""Practice is private."""

import pytest

from bot.tables.model import turns
from bot.tables.screens import routes
from loopback.seen import Tap
from tests.harness.club import open_club
from tests.harness.shortcuts import play_three_turns, skip_moves


def newest(person, in_dm=False):
    return (person.dms if in_dm else person.ephemerals())[-1]


async def practise(person, in_dm=False):
    return await person.tap(await (person.slash_in_dm if in_dm else person.slash)("play"), "Practise now")


async def test_any_number_practise_at_once_and_leave_the_channel_and_the_servers_limit_free(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db", tables_per_server=1) as club:
        *three, dee = club.people(4)
        for person in three:
            assert (await practise(person)).picture
        assert not club.messages() and not club.channel.threads and not any(person.dms for person in three)
        assert (await dee.slash("rummy play")).has("Join")
        assert len((await club.core.finder.in_server(club.guild.id, 1, 10))[0]) == 1
        listed = (await three[0].slash("games")).text
        assert "Sequence" in listed and "· private" in listed and "<#" not in listed


@pytest.mark.parametrize("in_dm", [False, True])
async def test_it_goes_on_after_a_restart_and_after_its_token_has_died(club, in_dm):
    (ana,) = club.people(1)
    ana.close_dms()
    await practise(ana, in_dm)
    await club.restart(down_for=3600)
    before, panel = (await club.table()).move_count, newest(ana, in_dm)
    await ana.tap(panel, panel.next_tap(club.rng))
    assert (await club.table()).move_count > before and newest(ana, in_dm).your_turn
    await club.wait(3600)
    assert (await (ana.slash if in_dm else ana.slash_in_dm)("hand")).your_turn
    assert not club.messages()


async def test_starting_another_offers_to_go_on_and_a_double_tap_replaces_it_once(club):
    (ana,) = club.people(1)
    await practise(ana)
    assert (await ana.tap(await practise(ana), "Go on with Sequence")).picture
    assert club.sql("SELECT status FROM tables") == [("live",)]
    question = await practise(ana)
    for _ in range(2):
        ana.emit(question, "New game of Sequence")
    await club.env.settle()
    assert club.sql("SELECT status FROM tables ORDER BY id") == [("over",), ("live",)]


async def test_nobody_else_reaches_it_while_it_is_played(club):
    ana, ben = club.people(2)
    await practise(ana)
    panel, menu = newest(ana), await ben.slash("play")
    assert "no longer exists" in (await ben.tap(menu, panel.next_tap(club.rng))).text


@pytest.mark.parametrize(("in_dm", "results"), [(False, 1), (True, 0)])
async def test_its_result_has_a_replay_and_a_rematch_and_counts_only_in_a_server(club, in_dm, results):
    (ana,) = club.people(1)
    await practise(ana, in_dm)
    await skip_moves(club)
    result = newest(ana, in_dm)
    assert result.is_result and len(club.sql("SELECT * FROM results")) == results
    assert (await ana.tap(result, "Replay")).files
    assert (await ana.tap(result, "Rematch")).picture
    table = await club.table()
    assert (table.status, table.is_private, table.policy.counted) == ("live", True, not in_dm)
    assert not club.messages()


async def test_it_can_be_reviewed_in_a_dm(club):
    (ana,) = club.people(1)
    await practise(ana, in_dm=True)
    await play_three_turns(club)
    await ana.tap(await ana.slash_in_dm("help"), Tap(routes.RESIGN((await club.table()).id)))
    await ana.tap(next(message for message in ana.dms if message.is_result), "Review")
    assert "Review" in newest(ana, in_dm=True).text and newest(ana, in_dm=True).picture


async def test_a_tap_on_the_old_panel_brings_the_result_of_a_game_that_ended_unseen(club):
    (ana,) = club.people(1)
    await ana.tap(await ana.slash("play"), "Practise now")
    await club.restart()
    await skip_moves(club)
    panel = ana.ephemerals()[-1]
    assert not panel.is_result
    await ana.tap(panel, panel.more)
    assert ana.reread(panel).is_result


async def win(club, person):
    """The person plays as `normal` does, against rivals that move at random."""

    def play(table, now):
        while table.waiting:
            view = table.view(seat := table.waiting[0])
            own = seat == table.number_of(person.id)
            move = (
                table.game.computer.choose(view, "normal", club.rng) if own else club.rng.choice(table.game.moves(view))
            )
            turns.make(table, seat, move, "person" if own else "computer")

    await club.change(play)


async def test_a_win_offers_the_next_level_and_practise_now_resumes_there(club):
    (ana,) = club.people(1)
    await practise(ana)
    await win(club, ana)
    await ana.tap(newest(ana), "Next: normal computers")
    assert (await club.table()).level == "normal"
    await ana.tap(await ana.slash("help"), Tap(routes.RESIGN((await club.table()).id)))
    assert not any(label.startswith("Next") for each in ana.ephemerals()[-2:] for label in each.labels)
    await club.restart()
    await practise(ana, in_dm=True)
    assert ((await club.table()).guild_id, (await club.table()).level) == (0, "normal")


async def test_practice_takes_any_level_size_and_house_rules_in_a_dm_and_remembers_them_for_that_game(club):
    (ana,) = club.people(1)
    options = await ana.more("Level, players and rules", await practise(ana, in_dm=True))
    for placeholder, label in (("Players", "4 players"), ("House rules", "One sequence"), ("Level", "Normal")):
        await ana.choose(ana.reread(options), placeholder, label)
    await ana.tap(ana.reread(options), "End this game, and deal")
    table = await club.table()
    assert (table.id, len(table.seats), table.level, table.options["one_sequence"]) == (2, 4, "normal", True)
    await ana.tap(await ana.slash_in_dm("help"), Tap(routes.PRACTISE_ANEW("5211", 2)))
    assert ((await club.table()).game.key, (await club.table()).level) == ("5211", "easy")


async def test_an_offer_of_the_next_level_that_deals_nothing_changes_nothing(club):
    (ana,) = club.people(1)
    panel = await practise(ana)
    assert (await ana.tap(panel, Tap(routes.PRACTISE_AT("sequence", "hard")))).has("Go on with Sequence")
    assert not (await club.core.preferences.of(ana.id)).practice


async def test_the_options_begin_with_the_rule_set_that_is_being_played(club):
    (ana,) = club.people(1)
    panel = await ana.tap(await ana.slash("help"), Tap(routes.PRACTISE("rummy.rami")))
    await ana.tap(await ana.more("Level, players and rules", panel), "End this game, and deal")
    assert ((await club.table()).id, (await club.table()).options["rules"]) == (2, "rami")
