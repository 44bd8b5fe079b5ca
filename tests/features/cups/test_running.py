"""A cup from its creation to its champion, through the real bot."""

import asyncio
import json

import discord

from bot.features.cups.model import pairing
from bot.messaging.venues import Venues
from bot.tables.model.clocks import HOUR, MINUTE
from tests.features.privacy.test_privacy import forget, stored_bytes
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.shortcuts import play_three_turns


async def test_a_live_knockout_from_entry_to_trophy(club, cup):
    ana, ben, cy, dee = club.people(4)
    await club.start("5211", [ben, cy])
    await play_three_turns(club)
    await club.resign(ben)
    await cup.create([dee, ana, ben, cy], name="*Gala* @everyone")
    club.own_words += ["Gala", "everyone"]
    posted = cup.standings.id
    await dee.tap(cup.standings, "Withdraw")
    assert "already entered" in (await ana.tap(cup.standings, "Enter")).text
    assert "Only the organiser" in (await ana.tap(entries := cup.standings, "Start")).text
    for command in ("cup list", "play"):
        assert f"/{posted}" in json.dumps((await dee.slash(command)).components)
    await cup.host.tap(cup.standings, "Start")

    assert cup.standings.id == posted and cup.standings.picture
    assert "Ana – Ben" in cup.standings.text and "Still in: Cy, Ana, Ben." in cup.standings.picture["description"]
    assert "Dee" not in cup.standings.text and "@everyone" not in cup.standings.text
    assert "already started" in (await dee.tap(entries, "Enter")).text
    assert "already started" in (await ana.tap(entries, "Withdraw")).text
    assert club.requests("POST", "/channels/*/messages")[-1].json["allowed_mentions"]["users"] == [ana.id, ben.id]
    assert "No match" in (await cy.tap(cup.call, "Ready")).text
    await cup.ready(ana, ana)
    assert "✅ Ana – ⏳ Ben" in cup.call.text and not await cup.live()
    await cup.ready(ben)

    table = await cup.table_of(ana)
    assert table.rated and not table.gives_hints and not table.policy.may_abandon
    assert table.channel_id != club.channel.id and f"/{table.channel_id})" in cup.standings.text
    await club.resign(ben)
    result = club.board(club.thread(table))
    assert result.has("Go to the cup") and not result.has("Rematch")
    await cup.ready(ana, cy)
    assert not cup.endings
    await cup.lose(cy)
    await club.restart()
    (ending,) = cup.endings
    assert "Champion: Ana" in ending.text and cup.showing("Standings") == [ending]
    assert "1 trophy" in (await ben.slash("stats", player=ana.user)).text
    assert "trophy" not in (await cy.slash("stats")).text


async def test_who_may_create_one_and_where(club, cup):
    role = club.guild.create_role("Stewards")
    steward = Person(club, "Sam", roles=[role])
    await club.env.settle()
    assert "**Manage Events**" in (await steward.slash("cup create")).text
    await cup.host.pick(await cup.host.admin("Cup organisers"), "Role", role)
    overwrites = {club.env.bot.user: discord.PermissionOverwrite(create_public_threads=False)}
    channel = club.guild.create_text_channel("no-threads", overwrites=overwrites)
    await club.env.settle()
    assert "**Create Public Threads**" in (await steward.slash("cup create", channel)).text
    assert "cannot read that start time" in (await steward.slash("cup create", start="soon")).text
    assert not club.sql("SELECT * FROM cups")
    await steward.slash("cup create")
    assert "at least 3" in (await steward.tap(cup.standings, "Start")).text


async def test_the_name_start_and_house_rules_are_on_controls_too(club, cup):
    club.own_words.append("Gala")
    await cup.create(club.people(3), ("Game", "Rummy"), ("House rules", ""), ("Pace", "Daily"))
    options = await cup.host.member.click(club.channel.last_message, custom_id="cup-organise:1")
    form = await cup.host.member.click(options.response.message, custom_id="cup-ask-for-name:1")
    await cup.host.member.submit_modal(form, {"name": "Gala", "start": "10m"})
    await club.wait(10 * MINUTE)
    (table,) = await cup.live()
    assert "Gala" in cup.standings.text and (table.game.key, table.options["use_taken"]) == ("rummy", True)


async def test_pairs_play_a_best_of_three_with_the_first_move_alternating(club, cup):
    ana, ben, cy, dee, eli, fay, _ = people = club.people(7)
    await cup.create(people, ("Singles or pairs", "In pairs"), ("Games", "Best of 3"), game="sequence", pace="daily")
    for one, other in (ana, fay), (fay, ana), (ben, ana):
        await cup.choose_partner(one, other)
    await cup.host.tap(cup.standings, "Start")
    assert (
        "Still in: Ana & Fay," in cup.standings.picture["description"]
        and "No partner was left for Gus" in cup.standings.text
    )

    seatings = []
    for losers in (ben, cy), (dee, eli), (ben, cy):
        table = await cup.table_of(ben)
        seatings.append([seat.name for seat in table.seats])
        assert table.rated and table.sides == (1, 2, 1, 2) and table.waiting == (1,)
        await cup.lose(*losers)
    assert seatings == [["Ben", "Dee", "Cy", "Eli"], ["Dee", "Ben", "Eli", "Cy"], ["Ben", "Dee", "Cy", "Eli"]]
    assert sorted((await cup.table_of(ana)).people) == sorted([ana.id, fay.id, dee.id, eli.id])


async def test_a_league_at_a_larger_table_is_not_stopped_by_the_limits(club, cup):
    ana, ben, cy = people = club.people(3)
    object.__setattr__(club.core.limits, "per_person", 0)
    choices = ("Players a table", "3"), ("Rounds", "Up to 4")
    await cup.start(people, *choices, game="rummy", format="league", pace="daily")
    assert [table.rated for table in await cup.live()] == [True] * 4
    for table in await cup.live():
        await cup.lose(ana, ben, at=table)
    assert "1. Cy (48)" in cup.standings.picture["description"] and "Tie-breaks" in cup.standings.text
    assert "Champion: Cy" in cup.endings[0].text
    assert "All matches" in (await cy.tap(cup.standings, "Results")).text


async def test_walkovers_never_come_from_an_outage_and_two_withdraw(club, cup):
    ana, ben, cy, dee = people = club.people(4)
    await cup.create(people, format="league", start="1h")
    await club.wait(HOUR)
    await cup.ready(ana)
    first_call = cup.call.id
    await club.restart(down_for=HOUR)
    await club.wait(5 * MINUTE - 10)
    assert cup.call.id != first_call and (await cup.stored()).round == 1
    await club.wait(10)
    assert "1. Ana (2)" in cup.standings.picture["description"] and "Round 2 of 3" in cup.call.text

    club.guild.remove_member(dee.member)
    await cup.ready(ana, ben, cy)
    await club.wait(5 * MINUTE)
    assert "4. Dee" in cup.standings.picture["description"] and club.drawn(cup.standings).subject[3].out


async def test_a_live_cup_that_missed_its_start_waits_for_its_organiser(club, cup):
    await cup.create(club.people(3), start="1h")
    await club.restart(down_for=5 * HOUR)
    assert "I was offline" in cup.standings.text and cup.standings.has("Start")


async def test_the_wait_for_ready_can_be_extended(club, cup):
    await cup.start(club.people(3))
    await cup.host.tap(await cup.host.tap(cup.standings, "Organise"), "Extend")
    await club.wait(9 * MINUTE)
    assert "Max extended the deadline" in cup.standings.text and "Semi-finals" in cup.call.text


async def test_the_organiser_steps_in_for_all_to_see(club, cup):
    ana, ben, cy, dee = people = club.people(4)
    await cup.start(people, pace="daily")
    assert "Only the organiser" in (await ana.tap(cup.standings, "Organise")).text
    stopped = await cup.table_of(ana)
    await cup.step_in(dee, "Award", "Award for good")
    assert (await club.table(stopped.id)).ended == "cancelled"
    await cup.step_in(cy, "Remove", "Remove for good")
    await club.wait(5)
    assert (await cup.table_of(ben)).people == [dee.id, ben.id]
    assert not club.sql("SELECT * FROM ratings")

    await cup.step_in(ana, "Order a replay", "Replay for good")
    await club.wait(5)
    assert [table.people for table in await cup.live()] == [[ana.id, dee.id]]
    for told in ("Max awarded a match of round 1 to Dee", "Max removed Cy", "Max ordered a replay in round 1"):
        assert told in cup.standings.text
    await cup.host.tap(controls := await cup.host.tap(cup.standings, "Organise"), "Cancel the cup")
    await cup.host.tap(cup.host.reread(controls), "Cancel for good")
    assert not await cup.live() and "Max cancelled the cup" in cup.standings.text


async def test_what_is_deleted_or_voided_comes_back(club, cup):
    ana, ben, cy = people = club.people(3)
    await cup.start(people, pace="daily")
    internals.delete_message(club.env, cup.standings)
    internals.delete_channel(club.env, club.thread(first := await cup.table_of(ben)))
    await club.wait(5)
    assert (await cup.table_of(ben)).id != first.id and "Semi-finals" in cup.standings.text

    async def void_latest():
        await cup.host.choose(await cup.host.admin("Void a result"), "Void a game", "#")
        await cup.host.tap(cup.host.ephemerals()[-1], "Void it")
        await club.wait(5)

    await cup.lose(ben)
    await void_latest()
    assert [table.people for table in await cup.live()] == [[ben.id, cy.id]] and "voided" in cup.standings.text
    await cup.lose(cy)
    await cup.lose(ben)
    assert "Champion: Ana" in cup.endings[0].text
    await void_latest()
    assert ["no champion" in message.text for message in cup.endings] == [True]
    assert "trophy" not in (await ana.slash("stats")).text


async def test_a_refused_thread_is_said_and_tried_again_and_a_deleted_channel_ends_the_cup(club, cup):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await cup.start(club.people(3), pace="daily")
    assert "I cannot open" in cup.standings.text and len(club.requests("POST", "/channels/*/threads")) == 1
    internals.clear_faults(club.env)
    await club.wait(MINUTE)
    assert len(await cup.live()) == 1 and "I cannot open" not in cup.standings.text
    internals.delete_channel(club.env, club.channel)
    await club.wait(MINUTE)
    assert (await cup.stored()).status == "cancelled" and not await cup.live()


async def test_withdrawing_or_being_forgotten_resigns_the_game_that_is_on(club, cup):
    ana, ben, cy = club.people(3)
    gone = Person(club, "Quillon")
    await cup.start([ana, ben, cy, gone], ("Games", "Best of 3"), pace="daily")
    answer = await gone.tap(await gone.slash("privacy"), "Export my data")
    assert [row["entered"] for row in json.loads(club.download(answer.files[0]["file"]))["cups"]] == [1]
    assert "I have forgotten you" in (await forget(gone)).text
    await cup.withdraw(cy)
    await club.wait(5)
    assert [table.people for table in await cup.live()] == [[ana.id, ben.id]]
    assert club.names_drawn(cup.standings) == {"Ana", "Ben", "Cy", "#4"}
    assert b"Quillon" not in stored_bytes(club) and str(gone.id).encode() not in stored_bytes(club)


async def test_a_round_is_dealt_a_few_games_at_a_time_and_once_through_a_kill(club, cup):
    people = club.people(5)
    await cup.start(people, ("Rounds", "Up to 2 "), format="league", pace="daily")
    assert len(await cup.live()) == 4
    await club.restart()
    await club.wait(5)
    assert sorted(user_id for table in await cup.live() for user_id in table.people) == sorted(
        2 * [each.id for each in people]
    )


async def test_a_kill_between_a_thread_and_its_table_only_costs_the_thread(club, cup, monkeypatch):
    create = Venues.create_thread

    async def create_and_hang(*arguments):
        await create(*arguments)
        await asyncio.sleep(HOUR)

    with monkeypatch.context() as patch:
        patch.setattr(Venues, "create_thread", create_and_hang)
        await cup.start(club.people(3), pace="daily")
    assert len(club.requests("POST", "/channels/*/threads")) == 1 and not await cup.live()
    await club.restart()
    (table,) = await cup.live()
    assert f"/{table.channel_id})" in cup.standings.text


async def test_a_new_season_names_the_last_one_s_champion(club, cup):
    ana, ben = club.people(2)
    await club.start("5211", [ana, ben])
    await play_three_turns(club)
    await club.resign(ana)
    await cup.host.tap(await cup.host.admin("Season"), "Start season 2")
    assert "Champion of season 1: Ben" in club.messages()[-1].text


async def test_a_swiss_round_is_paired_without_the_write_lock(club, cup, monkeypatch):
    locked, swiss = [], pairing.swiss

    def watched(*arguments):
        locked.append(club.core.database._transacting.locked())
        return swiss(*arguments)

    await cup.start(people := club.people(8), format="league")
    monkeypatch.setattr(pairing, "swiss", watched)
    await cup.ready(*people)
    await club.wait(5)
    await cup.lose(*[person for table in await cup.live() for person in people if person.id == table.people[0]])
    assert (await cup.stored()).round == 2 and locked == [False]
