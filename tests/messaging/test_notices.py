"""Who gets an edit, who gets a new message, and that nothing leaves a trail."""

import pytest

from tests.harness import internals
from tests.harness.shortcuts import skip_moves


async def test_someone_who_just_clicked_is_edited_in_place_until_fifteen_seconds_pass(club):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    watched = first.panel
    await club.wait(29)
    await club.take_turn(second)
    await club.wait(14)
    assert first.panel.id == watched.id and first.panel.your_turn
    await club.wait(1)
    (notice,) = first.dms
    assert notice.id != watched.id and notice.your_turn
    await club.wait(30)
    assert first.dms == [notice]


async def test_someone_who_looked_away_gets_one_new_message_at_once(club):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    old = first.panel
    await club.wait(31)
    await club.take_turn(second)
    (notice,) = first.dms
    assert notice.id != old.id and notice.your_turn


@pytest.mark.parametrize(("token_is_dead", "rate_limited"), [(False, 0), (True, 1)])
async def test_a_replaced_panel_is_deleted_by_its_token_if_that_works(club, token_is_dead, rate_limited):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    old = first.panel
    await club.wait(31)
    if token_is_dead:
        club.env.inject_error("DELETE", "/webhooks/*", status=401, code=50027, times=None)
    await club.take_turn(second)
    assert [panel.id == old.id for panel in first.dms] == [False]
    assert len(club.requests("DELETE", f"/channels/*/messages/{old.id}")) == rate_limited


async def test_someone_in_the_middle_of_their_turn_is_not_called(club):
    first, second = await club.start("rummy", club.people(2))
    for person in (first, second):
        await club.take_turn(person)
    await first.tap(first.panel, "Draw")
    panel = first.panel
    await club.wait(50)
    assert first.dms == [panel]


async def test_a_brisk_game_costs_at_most_one_rate_limited_request_a_move(club):
    people = await club.start("sequence", club.people(4), pace="untimed")
    await club.wait(15 * 60)
    for person in people:
        await club.take_turn(person)
    before = len(club.requests("*", "/channels/*"))
    for person in people * 2:
        await club.take_turn(person)
    assert len(club.requests("*", "/channels/*")) - before == 8


async def test_closed_dms_bring_one_mention_which_replaces_the_last(club):
    people = club.people(2)
    for person in people:
        person.close_dms()
    await club.start("sequence", people)
    await club.take_turn(people[0])
    for _ in range(4):
        await club.wait(15)
        person = await club.on_turn(people)
        _, mention = club.messages()
        assert internals.mentioned_in(club.env, mention) == [person.id]
        await person.tap(mention, "My hand")
        await club.take_turn(person)
    await skip_moves(club, -3)
    await club.play_out(people)
    assert [message.is_result for message in club.messages()] == [True]
    for person in people:
        assert len(club.requests("POST", f"/channels/{person.user.dm_channel.id}/messages")) == 1


async def test_dms_that_close_in_mid_game_do_not_stop_it(club):
    first, second = await club.start("rummy", club.people(2))
    await club.take_turn(first)
    first.close_dms()
    await club.wait(31)
    await club.take_turn(second)
    assert internals.mentioned_in(club.env, club.messages()[-1]) == [first.id]
    await first.tap(club.messages()[-1], "My hand")
    await club.take_turn(first)
    assert len(club.messages()) == 1 and second.panel.your_turn


async def test_a_buried_board_is_posted_afresh_at_the_next_turn(club):
    first, second = await club.start("sequence", club.people(2))
    old = club.board()
    for _ in range(9):
        await first.member.send(club.channel, "chat")
    await club.take_turn(first)
    assert club.board().id == old.id
    await first.member.send(club.channel, "chat")
    assert club.board().id == old.id
    await club.take_turn(second)
    assert club.messages()[-1] == club.board() and old.id not in [message.id for message in club.messages()]


async def test_a_board_over_an_hour_old_is_replaced_and_not_edited(club):
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    old = club.board()
    await club.wait(3601)
    await club.take_turn(first)
    (board,) = club.messages()
    assert board.id != old.id and not club.requests("PATCH", f"/channels/*/messages/{old.id}")


async def test_a_board_that_a_kill_left_behind_catches_up_at_the_start(club):
    first, second = await club.start("sequence", club.people(2), pace="untimed")
    club.env.inject_error("PATCH", "*", status=503, times=None)
    club.env.inject_error("POST", "/channels/*", status=503, times=None)
    await club.take_turn(first)
    assert f"**{first.name}** to play" in club.board().text
    internals.clear_faults(club.env)
    await club.restart()
    assert f"**{second.name}** to play" in club.board().text and second.panel.your_turn


async def test_a_table_that_is_up_to_date_is_left_alone_at_the_start(club):
    first, _ = await club.start("sequence", club.people(2))
    await club.resign(first)
    calls = len(club.env.http_requests)
    await club.restart(down_for=7200)
    assert [call.path for call in club.env.http_requests[calls:] if call.method != "GET"] == []


async def test_a_daily_move_sends_one_dm_and_links_to_the_fresh_board(club):
    first, second, third = people = await club.start("sequence", club.people(3), pace="daily")
    await club.wait(7200)
    before, edits = [person.panel.id for person in people], f"/channels/{third.user.dm_channel.id}/*"
    edited = club.requests("PATCH", edits)
    await club.take_turn(first)
    assert [person.panel.id == old for person, old in zip(people, before, strict=True)] == [True, False, True]
    assert club.requests("PATCH", edits) == edited
    assert all(f"/{club.board().id})" in person.panel.text for person in (first, second))


async def test_no_dead_panel_stays_in_the_dms(club):
    first, second = await club.start("sequence", club.people(2))
    await first.tap(club.board(), "My hand")
    await club.take_turn(first)
    assert [panel.your_turn for panel in first.dms] == [False]
    await first.tap(first.dms[0], "Discards")
    first.close_dms()
    await club.wait(31)
    await club.take_turn(second)
    assert first.dms == []


async def test_a_restart_deletes_a_replaced_board_though_the_table_has_not_changed_since(club):
    await club.start("sequence", club.people(2), pace="untimed")
    await club.wait(2 * 3600)
    assert club.sql("SELECT synced_version = version FROM tables") == [(1,)]
    club.sql("UPDATE messages SET pending_deletes = '[1234]' WHERE owner = 0")
    await club.restart()
    assert len(club.requests("DELETE", "/channels/*/messages/1234")) == 1


async def test_a_restart_does_not_delete_again_what_the_last_one_found_deleted(club):
    first, second = await club.start("sequence", club.people(2), pace="untimed")
    await club.take_turn(first)
    old = first.panel
    await club.wait(15 * 60)
    await club.take_turn(second)
    club.sql("UPDATE messages SET pending_deletes = json_array(?) WHERE owner = ?", old.id, first.id)
    for _ in range(3):
        await club.restart()
    assert len(club.requests("DELETE", f"/channels/*/messages/{old.id}")) == 2


@pytest.mark.parametrize("nonce", ["cut short", None])
async def test_a_restart_holds_a_notice_back_unless_it_may_have_gone_out_already(club, nonce):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    old = first.panel
    await club.take_turn(second)
    club.sql("UPDATE messages SET nonce = ? WHERE owner = ?", nonce, first.id)
    await club.restart()
    posts = club.requests("POST", f"/channels/{first.user.dm_channel.id}/messages")
    assert [call.json["nonce"] for call in posts[1:]] == ([nonce] if nonce else [])
    await club.wait(16)
    (notice,) = first.dms
    assert notice.id != old.id and notice.your_turn
