"""A match can be followed: each deal's final table is shown, and no turn drops out of the account."""

from random import Random

from bot.games.rummy.game import RUMMY
from bot.tables.model import presence, turns
from loopback.seen import Tap
from tests.games.refusing import english
from tests.harness.shortcuts import skip_moves

WORDS = english(RUMMY)


async def play_until(club, done):
    def play(table, now):
        rng = Random(0)
        while not done(table.state):
            turns.make(
                table, table.waiting[0], RUMMY.computer.choose(table.view(table.waiting[0]), "easy", rng), "person"
            )
        for user_id in table.people:
            presence.heard_from(table, user_id, now)

    return await club.change(play)


async def test_the_board_and_the_replay_show_the_table_on_which_a_deal_was_won(club):
    first, _ = await club.start("rummy", club.people(2), deals=2, opening=30)
    table = await play_until(club, lambda state: state.results)
    final, board = RUMMY.recap(table.view(None)), club.board()
    assert final.melds and board.picture["description"].startswith(WORDS.alt(final))
    assert "How deal 1 ended" in board.text and "**Out!**" in board.text

    await play_until(club, lambda state: state.turns)
    assert "Deal 2 of 2" in club.board().text and "**Out!**" not in club.board().text

    await skip_moves(club)
    replay = await first.tap(club.board(), "Replay")
    replay = await first.choose(replay, "Jump", f"Move {table.turn // 5 * 5}")
    for _ in range(table.turn % 5):
        replay = await first.tap(replay, "Next")
    assert "**Out!**" in replay.text and replay.picture["description"].startswith(WORDS.alt(final))


async def test_a_panel_stays_on_a_deals_final_table_until_its_player_moves_on_and_loses_no_turn(club):
    people = await club.start("rummy", club.people(6), deals=2, opening=30)
    table = await play_until(club, lambda state: state.results and state.turns == 4)
    person, names = await club.on_turn(people), [seat.name for seat in table.seats]
    seat, turns = table.number_of(person.id), [move for move in await club.moves() if move.event]
    missed = turns[max(index for index, move in enumerate(turns) if move.seat == seat) + 1 :]

    final = await person.slash("hand")
    assert final.picture["description"].startswith(WORDS.alt(RUMMY.recap(table.view(seat))))
    assert "How deal 1 ended" in final.text and "Deal 2 has begun" in final.text and not final.has("Draw")
    await person.tap(final, "Go to deal 2")
    await person.more("Discards")
    fresh = person.panel
    assert fresh.has("Draw") and "How deal 1 ended" not in fresh.text
    assert {move.event.deal for move in missed} == {1, 2}
    for move in missed:
        told = WORDS.event(move.event, names).splitlines()[0]
        assert (told in final.text, told in fresh.text) == (move.event.deal == 1, move.event.deal == 2)


async def test_sort_is_remembered_for_the_person(club):
    first, second = await club.start("rummy", club.people(2))
    by_melds = first.panel
    await first.more("Sort by rank")
    await club.restart()
    by_rank = await first.slash("hand")
    cards = [[option["label"] for option in panel.select("Discard")["options"]] for panel in (by_melds, by_rank)]
    assert cards[0] != cards[1] and sorted(cards[0]) == sorted(cards[1])
    assert club.download(by_rank.picture["media"]) != club.download(by_melds.picture["media"])
    lists = [(await person.open_more()).select("Sort")["options"] for person in (first, second)]
    assert [option["label"] for each in lists for option in each if option["default"]] == [
        "Sort by rank",
        "Sort by melds",
    ]


async def test_with_helpers_off_nothing_is_counted_and_a_refused_meld_loses_its_ticks(club):
    people = await club.start("rummy", club.people(2))
    await play_until(club, lambda state: state.turns == 3)
    person = await club.on_turn(people)
    assert "Best so far" in (await person.slash("hand")).text

    def no_helpers(table, now):
        table.helpers = False

    await club.change(no_helpers)
    assert "Best so far" not in (await person.slash("hand")).text
    await person.tap(person.panel, "Draw")
    values = []
    for _ in range(2):
        build = person.panel.select("Build a meld")
        values.append([option["value"] for option in build["options"]])
        await person.tap(person.panel, Tap(build["custom_id"], tuple(values[-1][::5])))
        assert "⚠️" in person.panel.text
    assert not set(values[0]) & set(values[1])
