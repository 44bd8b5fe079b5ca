"""Forfeits, bars, and voiding all of a member's results."""

import asyncio
import json

import pytest

from bot.features.moderation.store import acts
from bot.tables.model.clocks import DAY
from tests.features.cups.hosting import Hosted
from tests.features.daily import playing
from tests.features.daily.conftest import searches  # noqa: F401
from tests.features.privacy.test_privacy import forget, stored_bytes, traces
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.shortcuts import play_three_turns
from tests.tables.finished import seed


def told(club, person, channel=None):
    return [each.text for each in club.messages(channel) if f"<@{person.id}>" in each.text and "moderator" in each.text]


async def log_of(mod, person):
    return (await mod.tap(await mod.look_at(person), "What moderators have done")).text


async def test_a_forfeit_asks_first_costs_a_rated_game_tells_the_member_and_is_listed(club, mod):
    ana, ben = club.people(2)
    await club.start("5211", [ana, ben])
    await play_three_turns(club)
    question = await mod.ask(ben, "Forfeit 5211")
    assert "rank last" in question.text and f"<#{club.channel.id}>" in question.text and (await club.table()).is_open
    assert "It is done" in (await mod.tap(question, "Forfeit")).text
    assert "no longer playing" in (await mod.tap(question, "Forfeit")).text
    result = club.board().text
    assert "Ana wins!" in result and "Forfeited by a moderator: Ben" in result and "1395" in result
    assert "resigned" not in result and "forfeited (−105)" in (await ben.slash("history")).text
    assert len(told(club, ben)) == 1 and (await log_of(mod, ben)).count("**Mo** forfeited game #1 for **Ben**") == 1


async def test_the_others_play_on_and_nobody_forfeits_a_rival_of_their_own(club, mod):
    ana, ben, cy = club.people(3)
    await club.start("5211", [ana, ben, cy])
    await mod.do(ben, "Forfeit")
    assert "Ben has forfeited" in club.board().text and "A moderator has forfeited" in ben.panel.text
    den = club.guild.create_text_channel("den")
    await club.env.settle()
    await club.start("rummy", [mod, ana], den)
    page = await mod.look_at(ana)
    assert [each for each in page.entries if "Forfeit" in each] == ["Forfeit 5211 #1"] and "your own game" in page.text
    forged = type(page.entry("Bar"))(f"modact:{ana.id}:forfeit:2:Ana")
    assert "only another moderator" in (await mod.tap(page, forged)).text
    assert "Only another moderator" in (await mod.look_at(mod)).text


@pytest.mark.usefixtures("searches")
async def test_a_bar_closes_every_way_to_a_game_in_that_server_until_it_ends(club, mod):
    ana, ben = club.people(2)
    await playing.admin_of(club)
    menu, today, cup = await ben.slash("play"), await ben.slash("daily"), Hosted(club)
    await club.start("5211", [ana, ben], pace="daily")
    await club.resign(ben)
    result = club.board()
    await cup.create([ben])
    await ben.slash("challenge", game="rummy")
    lobby = await club.lobby("rummy", [ana, ben])
    await mod.do(ben, "Bar for a day")
    assert "Ben" not in club.board().text and "Ben" not in cup.standings.text and not cup.showing("Accept")
    await club.restart()

    await ana.slash("challenge", game="sequence")
    taps = [(menu, "Practise"), (menu, "Open a table"), (menu, "Find a rival"), (today, "Play"), (lobby, "Join")]
    taps += [(result, "Rematch"), (cup.standings, "Enter"), (cup.showing("Accept")[0], "Accept")]
    answers = [await ben.tap(*each) for each in taps] + [await ben.slash(each) for each in ("play", "challenge")]
    assert all("barred you from playing in this server until" in answer.text for answer in answers)
    assert "barred" in (await ana.slash("challenge", player=ben.member)).text
    assert "barred" in (await ana.tap(result, "Rematch")).text
    assert not await club.core.finder.of_person(ben.id)
    assert (await ben.tap(await ben.slash_in_dm("play"), "Practise now")).picture
    await club.wait(DAY)
    assert (await ben.slash("play")).has("Open a table") and not club.sql("SELECT * FROM kept_limits")


async def test_a_bar_survives_being_forgotten_and_can_still_be_lifted(club, mod):
    gone = Person(club, "Quillon")
    await club.lobby("5211", [gone])
    await mod.do(gone, "Bar for a day")
    await mod.do(gone, "Bar for good")
    export = await gone.tap(await gone.slash("privacy"), "Export my data")
    exported = club.download(export.files[0]["file"])
    assert [row["role"] for row in json.loads(exported)["moderation"]] == ["member"] * 2 and b'"Mo"' not in exported
    await forget(gone)
    await club.wait(400 * DAY)
    assert not traces(club, gone.id) and b"Quillon" not in stored_bytes(club)
    assert "barred you from playing in this server." in (await gone.slash("5211 play")).text
    assert "**Mo** barred **Someone** for good" in await log_of(mod, gone)
    await mod.do(gone, "Lift the bar")
    assert (await gone.slash("5211 play")).has("Join") and "lifted" in told(club, gone)[-1]


async def test_a_member_is_told_where_they_play_and_not_in_the_staff_s_channel(club, mod):
    (ben,), staff = club.people(1), club.guild.create_text_channel("staff")
    await club.start("5211", [ben], bots=1)
    await mod.do(ben, "Bar for a week", staff)
    assert len(told(club, ben)) == 1 and not club.messages(staff)
    await club.resign(ben)
    assert not club.board().has("Rematch")


async def test_a_bar_takes_a_member_out_of_a_cup_unless_the_moderator_would_gain(club, mod):
    ana, ben, cy = club.people(3)
    cup = Hosted(club)
    await cup.start([ana, ben, cy, mod], pace="daily")
    assert "in a cup with them" in (await mod.do(ben, "Bar for a day")).text and not told(club, ben)
    await cup.lose(mod)
    await mod.do(ben, "Bar for a day")
    await club.wait(5)
    assert "Mo removed Ben" in cup.standings.text and [table.people for table in await cup.live()] == [[cy.id, ana.id]]


@pytest.mark.usefixtures("searches")
async def test_all_results_go_in_one_step_but_not_the_moderator_s_own_losses(club, mod):
    ana, ben, cheat = club.people(3)
    await seed(club, [ana, ben], [cheat, mod])
    await seed(club, [cheat, ana], guild=await club.add_server("The Loft"))
    before = club.sql("SELECT user_id, round(mu, 6), games FROM ratings ORDER BY 1, 2")
    await playing.admin_of(club)
    await playing.play(cheat)
    await seed(club, *[[cheat, ana]] * 5, [ben, cheat])
    question = await mod.ask(cheat, "Void all")
    assert "Their 7 results" in question.text and "1 game stays" in question.text
    await seed(club, [cheat, None], rated=False)
    question = await mod.tap(question, "Void all")
    assert "Their 8 results" in question.text and not club.sql("SELECT * FROM moderation_acts")

    assert "1 result counts here" in (await mod.tap(question, "Void all")).text
    assert club.sql("SELECT user_id, round(mu, 6), games FROM ratings ORDER BY 1, 2") == before
    assert "Unranked" in (await cheat.slash("daily")).text and "Cy" not in (await ana.slash("daily")).text
    assert [len(told(club, person)) for person in (ana, ben, cheat)] == [0, 1, 1]
    assert not [each for each in club.messages() if "An admin voided" in each.text]
    assert "no longer applies" in (await mod.tap(question, "Void all")).text


async def test_a_void_of_all_results_spares_the_game_that_gave_the_moderator_their_next_cup_match(club, mod):
    ana, ben, cy = club.people(3)
    await (cup := Hosted(club)).start([mod, ana, ben, cy], pace="daily")
    await seed(club, [ana, ben], [ana, cy])
    await play_three_turns(club, (await cup.table_of(ana)).id)
    await cup.lose(ben, cy)
    assert [sorted(table.people) for table in await cup.live()] == [sorted([mod.id, ana.id])]
    question = await mod.ask(ana, "Void all")
    assert "Their 2 results" in question.text and "1 game stays" in question.text


async def test_a_result_is_voided_with_the_rest_though_its_table_is_damaged(club, mod):
    ana, cheat = club.people(2)
    await seed(club, [cheat, ana], [cheat, ana])
    club.sql("UPDATE tables SET details = 'x' WHERE id = 1")
    await club.restart()
    question = await mod.ask(cheat, "Void all")
    assert "Their 2 results" in question.text
    await mod.tap(question, "Void all")
    assert club.sql("SELECT DISTINCT status FROM finishes") == [("voided",)]
    assert club.sql("SELECT DISTINCT shown, games FROM ratings") == [(1500, 0)]


async def test_voiding_goes_on_after_a_kill_and_takes_each_game_back_once(club, mod, monkeypatch):
    ana, cheat = club.people(2)
    await seed(club, *[[cheat, ana]] * 6)
    question, reached, note = await mod.ask(cheat, "Void all"), asyncio.Event(), acts.note_voided

    async def hang_halfway(sql, table_id):
        await note(sql, table_id)
        if table_id == 3:
            reached.set()
            await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(acts, "note_voided", hang_halfway)
        mod.emit(question, "Void all")
        await reached.wait()
        await internals.kill(club.env)
    await internals.attach(club.env, club.new_bot())
    internals.excuse_unanswered(club.env)
    await club.wait(1)
    assert club.sql("SELECT DISTINCT status FROM finishes") == [("voided",)] and not club.sql("SELECT * FROM standings")
    assert club.sql("SELECT DISTINCT shown, games FROM ratings") == [(1500, 0)] and len(told(club, cheat)) == 1
