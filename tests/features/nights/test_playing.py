"""An evening, from `/night` to its ending."""

import asyncio

import pytest

from bot.features.nights.model import scores
from bot.messaging.reply import Reply
from bot.tables.model import turns
from bot.tables.model.clocks import HOUR, MINUTE
from tests.features.moderation.conftest import Moderator
from tests.features.moderation.test_blocks import block
from tests.features.nights.evening import Evening
from tests.harness import internals
from tests.harness.inviting import pings


@pytest.fixture
def evening(club):
    return Evening(club)


async def test_eight_are_dealt_two_casual_tables_half_a_minute_after_two_are_in(club, evening):
    ana, ben, *others = people = club.people(8)
    assert (await ana.slash("night")).labels == ["I'm in", "Sit out", "Options"]
    await evening.enter(ana)
    await club.wait(5 * MINUTE)
    await evening.enter(ben, *others)
    await club.wait(29)
    assert not await evening.live()
    await club.wait(1)
    tables = await evening.live()
    assert [len(table.people) for table in tables] == [4, 4] and len({table.channel_id for table in tables}) == 2
    assert all(table.gives_hints and not table.rated and table.parent_id == club.channel.id for table in tables)
    assert "60 seconds a turn" in club.board(club.thread(tables[0])).text
    assert all(person.panel.picture for person in people)
    assert all(person.panel.has("Hint") for person in people if person.panel.your_turn)
    await club.wait(5)
    assert len(club.messages()) == 1 and all(f"<#{table.channel_id}>" in evening.post.text for table in tables)
    assert "Your game of Sequence is on" in ana.ephemerals()[-1].text
    await evening.finish(next(each for each in others if each.id not in tables[0].people))
    await club.wait(5)
    assert sorted(club.names_drawn(evening.post)) == [each.name for each in people]
    assert (await ana.tap(evening.post, "My table")).picture


async def test_the_games_come_in_turn_in_one_thread_and_the_channel_gets_only_the_ending(club, evening):
    ana, ben, cy = people = club.people(3)
    await evening.begin(people)
    played = []
    for _ in range(3):
        played.append(table := await evening.finish(ana))
        assert f"**+{scores.earned(table, table.number_of(ana.id))} point" in ana.panel.text
        await evening.skip_lessons(people)
        await club.wait(14)
        assert not await evening.live()
        await club.wait(1)
    await evening.end(ana)
    assert not evening.endings and "last games" in evening.post.text
    played.append(await evening.finish(ana))
    assert [table.game.key for table in played] == ["sequence", "rummy", "5211", "sequence"]
    assert len({table.channel_id for table in played}) == 1 and len(club.messages()) == 2

    points = {each.name: sum(scores.earned(t, t.number_of(each.id)) for t in played) for each in people}
    best = [name for name in points if points[name] == max(points.values())]
    (ending,) = evening.endings
    assert best[0] in ending.text.splitlines()[1] and f"{max(points.values())} points" in ending.text
    assert "Ana and Ben played together most: 4 games" in ending.text and not evening.post.labels
    for person in (ana, ben, cy):
        assert ("1 game night won" in (await person.slash("stats")).text) == (person.name in best)
    assert not club.requests("PATCH", f"/channels/{table.channel_id}")
    await club.wait(2 * MINUTE)
    assert [call.json for call in club.requests("PATCH", f"/channels/{table.channel_id}")] == [{"archived": True}]
    assert not club.sql("SELECT * FROM nights WHERE active")


async def test_a_beginner_is_dealt_in_after_the_lesson_and_joins_a_friend_who_played_the_computer(club, evening):
    ana, ben = club.people(2)
    await ana.slash("night", game="5211")
    await evening.enter(ana)
    status = await ben.tap(evening.post, "I'm in")
    assert status.labels == ["Skip", "Learn", "Sit out"]
    await ben.tap(status, "Learn")
    await club.wait(45)
    solo = await evening.table_of(ana)
    assert solo.people == [ana.id] and len(solo.seats) == 3 and "until someone is free" in ana.panel.text
    while "done!" not in (lesson := ben.reread(status)).text:
        assert not await evening.table_of(ben)
        await ben.tap(lesson, next(each["label"] for each in lesson.buttons if each["style"] == 3))
    await club.env.settle()
    (table,) = await evening.live()
    assert sorted(table.people) == [ana.id, ben.id] and table.channel_id == solo.channel_id
    assert (await club.table(solo.id)).ended == "cancelled"
    assert (await ben.tap(lesson, "My table")).picture


async def test_a_lesson_begun_on_a_result_is_not_overwritten_when_that_result_shrinks(club, evening):
    ana, *others = people = club.people(3)
    ana.close_dms()
    await evening.begin(people)
    panel = await ana.tap(evening.post, "My table")
    await evening.finish(ana)
    await ana.tap(ana.reread(panel), "Learn")
    await evening.skip_lessons(others)
    await club.wait(55)
    assert await evening.table_of(others[0]) and "step 1" in ana.reread(panel).text


async def test_a_beginner_who_never_answers_is_not_dealt_in_and_the_night_ends_when_all_have_left(club, evening):
    ana, ben = club.people(2)
    await ana.slash("night")
    for person in (ana, ben):
        await person.tap(evening.post, "I'm in")
    await club.wait(13 * MINUTE)
    assert not club.sql("SELECT * FROM tables") and "is over" in evening.post.text and not evening.endings


async def test_sit_out_takes_effect_after_the_game_and_can_be_undone(club, evening):
    ana, ben, cy = people = club.people(3)
    await evening.begin(people, game="rummy")
    status = await cy.tap(evening.post, "Sit out")
    assert "after this game" in status.text and await evening.table_of(cy)
    await evening.finish(ana)
    await ben.tap(ben.panel, "Sit out")
    assert "sitting out" in ben.panel.text
    await ben.tap(ben.panel, "I'm in")
    result = ana.panel
    await club.wait(15)
    assert sorted((await evening.table_of(ana)).people) == [ana.id, ben.id] and not await evening.table_of(cy)
    assert (await ana.tap(result, "My table")).picture


async def test_a_private_status_follows_the_night_until_it_becomes_a_panel(club, evening):
    ana, ben = club.people(2)
    await ana.slash("night", game="5211")
    statuses = {person: await evening.enter(person) for person in (ana, ben)}
    await club.wait(50)
    assert all("Your game of 5211 is on" in person.reread(status).text for person, status in statuses.items())
    await ben.tap(ben.reread(statuses[ben]), "My table")
    await evening.finish(ana)
    assert "Next: 5211" in ana.reread(statuses[ana]).text
    await evening.end(ana)
    assert not ana.reread(statuses[ana]).labels and "You are in" not in ana.reread(statuses[ana]).text
    assert ben.reread(statuses[ben]).picture


async def test_the_rank_on_a_status_follows_games_at_other_tables(club, evening):
    people = club.people(8)
    await evening.begin(people, game="5211")
    first, second = ([each for each in people if each.id in table.people] for table in await evening.live())
    statuses = {person: await person.tap(evening.post, "Sit out") for person in first}
    tables = [await evening.finish(first[0]), await evening.finish(second[0])]
    points = {user_id: scores.earned(t, t.number_of(user_id)) for t in tables for user_id in t.people}
    ranks = {each: 1 + sum(other > points[each.id] for other in points.values()) for each in first if points[each.id]}
    assert max(ranks.values()) > len(ranks), "The second table must push someone down."
    assert all(f"#{rank} tonight" in each.reread(statuses[each]).text for each, rank in ranks.items())


async def test_a_status_that_offers_a_lesson_is_followed_until_it_is_tapped(club, evening):
    ana, ben, _ = people = club.people(3)
    await ana.slash("night")
    statuses = {person: await evening.enter(person) for person in people}
    await club.wait(50)
    await evening.finish(ana)
    await ben.tap(ben.reread(statuses[ben]), "Learn")
    await evening.skip_lessons(people)
    await club.wait(20)
    assert "is on" in ana.reread(statuses[ana]).text and "step 1" in ben.reread(statuses[ben]).text


async def test_a_status_whose_edit_failed_is_put_right_at_the_night_s_next_change(club, evening):
    ana, ben, cy = club.people(3)
    await ana.slash("night", game="5211")
    await evening.enter(ben)
    status = await evening.enter(ana)
    club.env.inject_error("PATCH", "/webhooks/*", status=503, times=None)
    await club.wait(31)
    internals.clear_faults(club.env)
    assert await evening.table_of(ana) and "is on" not in ana.reread(status).text
    await evening.enter(cy)
    assert "is on" in ana.reread(status).text


async def test_a_status_that_is_tapped_before_discord_has_confirmed_it_stays_a_panel(club, evening, monkeypatch):
    ana, ben = people = club.people(2)
    await evening.begin(people, game="5211")
    status, update, applied, tapped = await evening.enter(ana), Reply.update, asyncio.Event(), asyncio.Event()

    async def confirm_late(reply, screen):
        token = await update(reply, screen)
        applied.set()
        await tapped.wait()
        return token

    monkeypatch.setattr(Reply, "update", confirm_late)
    ana.emit(status, "Sit out")
    await applied.wait()
    ana.emit(ana.reread(status), "My table")
    await asyncio.sleep(0)
    tapped.set()
    await evening.finish(ben)
    await evening.end(ana)
    assert ana.reread(status).picture


async def test_whoever_stops_answering_is_not_dealt_in_again_and_earns_nothing(club, evening):
    ana, ben, cy = people = club.people(3)
    await evening.begin(people, game="5211")
    for rest_of_the_turn in (100, 60):
        for person in (ana, ben):
            await club.take_turn(person)
        await club.wait(rest_of_the_turn)
    table = await evening.finish(ana)
    assert table.seat(table.number_of(cy.id)).presence == "away"
    assert "+0 points" in cy.panel.text and "stopped answering" in cy.panel.text
    await club.wait(15)
    assert cy.id not in (await evening.table_of(ana)).people


async def test_a_turn_that_the_clock_played_costs_its_share_of_the_points(club, evening):
    await evening.begin(people := club.people(2), game="sequence")

    def play_with_one_timeout_each(table, now):
        while table.waiting:
            seat = table.waiting[0]
            move = table.game.computer.choose(table.view(seat), "easy", club.rng)
            turns.make(table, seat, move, "person" if table.seat(seat).turns else "clock")

    table = await club.change(play_with_one_timeout_each)
    winner = next(seat for seat in table.seats if seat.won)
    panel = next(each for each in people if each.id == winner.user_id).panel
    assert f"**+11 points** (12, less 1 of {winner.turns} turns missed)" in panel.text


async def test_a_rival_who_resigns_at_once_gives_no_points(club, evening):
    ana, ben = people = club.people(2)
    await evening.begin(people, game="sequence")
    await club.resign(ben)
    assert "+0 points" in ana.panel.text
    await evening.end(ana)
    assert "wins" not in evening.endings[0].text and "night won" not in (await ana.slash("stats")).text


async def test_it_closes_after_ninety_minutes_or_the_hosts_length(club, evening):
    ana, ben = people = club.people(2)
    await evening.begin(people, game="5211")
    night = await evening.stored()
    assert night.closes_at - night.started_at == 90 * MINUTE
    assert "Only the night's host" in (await ben.tap(evening.post, "Options")).text
    await ana.choose(await ana.tap(old := evening.post, "Options"), "Length", "30 minutes")
    while not (await evening.stored()).closed:
        await evening.finish(ana)
        await club.wait(100)
    assert 30 * MINUTE <= club.now() - night.started_at < 32 * MINUTE
    await evening.finish(ana)
    assert len(evening.endings) == 1 and "no more tables" in (await ben.tap(old, "I'm in")).text


async def test_changing_the_game_asks_those_who_wait_again(club, evening):
    ana, ben = club.people(2)
    await ana.slash("night")
    await evening.enter(ana, ben)
    await ana.choose(await ana.tap(evening.post, "Options"), "Game", "Rummy 51")
    await club.wait(MINUTE)
    assert pings(club)[-1] == [ben.id] and not await evening.live() and len(club.messages()) == 1
    await evening.enter(ana, ben)
    await club.wait(30)
    assert (await evening.table_of(ben)).game.key == "rummy"


async def test_a_channel_has_one_night_and_play_starts_or_leads_to_it(club, evening):
    ana, ben = club.people(2)
    stale = await ben.slash("play")
    await ana.tap(await ana.slash("play"), "Game night")
    assert evening.post.has("I'm in")
    await ben.tap(stale, "Game night")
    for answer in (ben.reread(stale), await ben.slash("night")):
        assert "already has a game night" in answer.text and answer.labels == ["I'm in"] and answer.ephemeral
    menu = await ben.slash("play")
    assert menu.has("Go to the night") and not menu.has("Game night") and len(club.sql("SELECT * FROM nights")) == 1
    await ben.slash("night", club.guild.create_text_channel("more"))
    assert len(club.sql("SELECT * FROM nights")) == 2


async def test_the_servers_house_rules_apply_where_they_suit_the_table(club, evening):
    club.sql(
        "INSERT OR REPLACE INTO servers (guild_id, settings) VALUES (?, ?)",
        *(club.guild.id, '{"pace": "daily", "house_rules": {"sequence": {"teams": 3}, "rummy": {"opening": 30}}}'),
    )
    await evening.begin(people := club.people(4))
    first = await evening.finish(people[0])
    await evening.skip_lessons(people)
    await club.wait(15)
    second = await evening.table_of(people[0])
    assert (len(first.seats), first.options["teams"], second.options["opening"], second.pace) == (4, 2, 30, "live")


async def test_simultaneous_taps_seat_each_person_once(club, evening):
    people = club.people(9)
    await people[0].slash("night", game="rummy")
    post = evening.post
    for person in people * 2:
        person.emit(post, "I'm in")
    await club.env.settle()
    await evening.enter(*people)
    await club.wait(35)
    assert sorted(len(table.people) for table in await evening.live()) == [3, 3, 3]


async def test_after_a_kill_the_night_goes_on_and_an_outage_extends_it(club, evening):
    ana, _ = people = club.people(2)
    await evening.begin(people, game="5211")
    closes_at = (await evening.stored()).closes_at
    await evening.finish(ana)
    await club.restart(down_for=5 * MINUTE)
    await club.wait(20)
    assert await evening.table_of(ana) and len(club.sql("SELECT * FROM tables")) == 2
    assert (await evening.stored()).closes_at - closes_at == pytest.approx(5 * MINUTE, abs=2)


async def test_those_who_waited_through_a_long_outage_are_asked_again_and_a_lost_evening_ends(club, evening):
    ana, ben = people = club.people(2)
    await evening.begin(people, game="5211")
    await evening.finish(ana)
    await club.restart(down_for=HOUR)
    await club.wait(2 * MINUTE)
    assert not await evening.live() and pings(club)[-1] == [ana.id, ben.id]
    await club.restart(down_for=8 * HOUR)
    assert len(evening.endings) == 1


async def test_a_deleted_thread_is_replaced_and_a_deleted_channel_ends_the_night(club, evening):
    ana, _ = people = club.people(2)
    await evening.begin(people, game="5211")
    first = await evening.table_of(ana)
    internals.delete_channel(club.env, club.thread(first))
    await club.wait(1)
    await club.wait(20)
    assert (await evening.table_of(ana)).channel_id != first.channel_id
    internals.delete_channel(club.env, club.channel)
    await club.wait(5 * MINUTE)
    await club.wait(5 * MINUTE)
    assert not club.sql("SELECT * FROM nights WHERE active")


async def test_a_thread_that_cannot_be_opened_is_said_and_tried_again(club, evening):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=400, code=200000, times=4)
    await evening.begin(club.people(2))
    assert "cannot open a table" in evening.post.text and not await evening.live()
    await club.wait(30)
    assert "cannot open a table" not in evening.post.text and await evening.live()


async def test_a_table_that_someone_opens_in_an_idle_thread_is_left_alone(club, evening):
    ana, ben, cy = club.people(3)
    await evening.begin([ana, ben], game="5211")
    thread = club.thread(first := await evening.finish(ana))
    await cy.slash("rummy play", thread)
    await club.wait(20)
    assert (await evening.table_of(ana)).channel_id != first.channel_id and club.board(thread).has("Join")


async def test_leaving_for_another_live_game_sits_a_person_out_and_coming_from_one_waits_for_its_end(club, evening):
    ana, ben, cy = club.people(3)
    await evening.begin([ana, ben], game="5211")
    await evening.finish(ana)
    await club.start("rummy", [ben, cy], club.guild.create_text_channel("more"))
    assert "when your other game ends" in (await evening.enter(cy)).text
    await club.wait(MINUTE)
    assert sorted(len(table.people) for table in await evening.live()) == [1, 2]
    await evening.finish(ben)
    assert [sorted(table.people) for table in await evening.live()] == [[ana.id, cy.id]]


async def test_a_result_in_the_channel_says_when_the_next_game_is_dealt(club, evening):
    ana, _ = people = club.people(2)
    await evening.begin(people, game="5211")
    panel = await ana.tap(evening.post, "My table")
    await evening.finish(ana)
    assert "at the latest" in ana.reread(panel).text
    await club.wait(15)
    assert "next game is dealt" in ana.reread(panel).text and ana.reread(panel).has("My table")


async def test_two_who_are_kept_apart_take_turns_with_the_third(club, evening):
    ana, ben, cy = people = club.people(3)
    await block(ana, ben)
    await evening.begin(people, game="rummy")
    company = []
    for _ in range(4):
        company += set((await evening.finish(cy)).people) - {cy.id}
        await club.wait(20)
    assert sorted(company) == [ana.id, ana.id, ben.id, ben.id]


async def test_a_void_takes_a_games_points_and_the_win_back(club, evening):
    admin, people = evening.organiser(), club.people(2)
    await evening.begin(people, game="sequence")
    await evening.end(people[0])
    table = await evening.finish(people[0])
    winner = next(each for each in people if table.seat(table.number_of(each.id)).won)
    assert f"**{winner.name}** wins" in evening.endings[0].text
    with club.env._bot_scope():
        await club.core.voids.take_back(table.id, club.core.announcements.game_voided, admin.id)
    await club.env.settle()
    assert "wins" not in evening.endings[0].text and not club.sql("SELECT * FROM night_people WHERE won")


async def test_a_forgotten_player_is_in_the_export_and_then_named_nowhere(club, evening):
    ana, ben, cy = people = club.people(3)
    await evening.begin(people, game="5211")
    await evening.finish(ana)
    await club.wait(15)
    export = await ana.tap(await ana.slash("privacy"), "Export")
    assert '"game_nights"' in club.download(export.files[0]["file"]).decode()
    await ana.tap(await ana.tap(await ana.slash("privacy"), "Forget me"), "Forget me for good")
    await evening.finish(ben)
    await club.wait(15)
    assert sorted((await evening.table_of(ben)).people) == [ben.id, cy.id]
    assert "Ana" not in evening.post.text + str(club.names_drawn(evening.post)) + evening.post.picture["description"]
    assert str(ana.id) not in str(club.sql("SELECT * FROM nights") + club.sql("SELECT * FROM night_people"))


async def test_a_damaged_night_lets_its_games_end(club, evening):
    ana, _ = people = club.people(2)
    await evening.begin(people)
    club.sql("UPDATE nights SET details = 'damaged'")
    assert (await evening.finish(ana)).status == "over" and ana.panel.has("Review")
    await club.wait(MINUTE)
    assert not club.sql("SELECT * FROM nights")


async def test_a_clock_that_was_ahead_does_not_stall_the_night(club, evening):
    club.clock_error = 300 * 24 * HOUR
    await club.restart()
    ana, _ = people = club.people(2)
    await evening.begin(people, game="5211")
    await evening.finish(ana)
    club.clock_error = 0
    await club.restart()
    await club.wait(MINUTE)
    assert await evening.table_of(ana) and (await evening.stored()).closes_at < club.now() + 91 * MINUTE


async def test_a_block_keeps_two_apart_and_a_bar_keeps_one_out(club, evening):
    ana, ben, cy, dee = people = club.people(4)
    mod = Moderator(club, "Mo", roles=[evening.role])
    await block(ana, ben)
    await evening.begin(people, game="rummy")
    assert ben.id not in (await evening.table_of(ana)).people and await evening.table_of(ben)
    await mod.do(cy, "Bar for a day")
    assert "barred" in (await cy.tap(evening.post, "I'm in")).text
    await evening.finish(cy)
    await club.wait(MINUTE)
    assert await evening.table_of(dee) and not await evening.table_of(cy)
    await mod.do(ana, "Bar for a day")
    assert "barred" in (await ana.tap(evening.post, "Options")).text
