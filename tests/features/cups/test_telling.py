"""A cup asks before it changes what people entered, tells whom it affects, and says first what a grave step does."""

from bot.features.cups import routes as cups_routes
from bot.tables.model.clocks import DAY, MINUTE
from loopback.seen import Tap
from tests.tables.test_announcements import told


async def test_entrants_are_asked_again_when_the_game_or_the_pace_changes(club, cup):
    ana, ben, cy, dee = people = club.people(4)
    await cup.create(people, pace="daily")
    options = await cup.host.tap(before := cup.standings, "Options")
    await cup.host.choose(options, "Pace", "Live")
    await cup.host.choose(options, "Game", "Rummy")
    await club.wait(MINUTE)
    assert told(club, "To stay in") == [[each.id for each in people]]
    assert "who have agreed" in (await cup.host.tap(cup.standings, "Start")).text
    await dee.tap(before, "Enter")
    for person in ana, ben, cy:
        await person.tap(cup.standings, "Agree")
    asked = await cup.host.tap(cup.standings, "Start")
    assert "Dee" in asked.text and (await cup.stored()).status == "open"
    await cup.host.tap(asked, "Start without them")
    assert (await cup.stored()).seed_of(dee.id) is None and told(club, "started without you") == [[dee.id]]


async def test_a_live_cup_reminds_its_entrants_15_minutes_before(club, cup):
    await cup.create(people := club.people(3), start="3d")
    await club.wait(3 * DAY - 16 * MINUTE)
    assert not told(club, "It starts <t")
    await club.wait(MINUTE)
    await club.restart()
    assert told(club, "Be here to tap") == [[each.id for each in people]]


async def test_a_removal_and_a_cancellation_are_told(club, cup):
    ana, ben, cy, dee = people = club.people(4)
    await cup.start(people, pace="daily")
    await cup.step_in(dee, "Remove", "Remove for good")
    await cup.host.tap(controls := await cup.host.tap(cup.standings, "Organise"), "Cancel the cup")
    await cup.host.tap(cup.host.reread(controls), "Cancel for good")
    assert told(club, "removed you from this cup") == [[dee.id]]
    assert told(club, "The cup is cancelled") == [[ana.id, ben.id, cy.id]]


async def test_a_cup_that_nobody_starts_lapses_after_a_month(club, cup):
    await cup.create([ana := club.people(1)[0]])
    await club.wait(29 * DAY)
    await club.restart(down_for=DAY + MINUTE)
    assert told(club, "The cup is cancelled") == [[cup.host.id, ana.id]] and not cup.showing("Enter")


async def test_an_award_says_to_whom_and_what_follows_and_is_told_in_its_thread(club, cup):
    ana, ben, cy = people = club.people(3)
    await cup.start(people, pace="daily")
    await cup.lose(cy)
    final = await cup.table_of(ana)
    assert "🏆 5211 cup · Final" in club.board(club.thread(final)).text
    await cup.step_in(ben, "Award the match to Ben, not Ana")
    asked = cup.host.ephemerals()[-1]
    assert "The game Ana – Ben stops" in asked.text and "its title goes to Ben" in asked.text
    assert await cup.live()
    await cup.host.tap(asked, "Award for good")
    assert told(club, "awarded your match to Ben", club.thread(final)) == [[ana.id, ben.id]]
    assert "Champion: Ben" in cup.endings[0].text


async def test_a_question_is_asked_again_if_what_would_follow_has_changed(club, cup):
    ana, ben, cy = people = club.people(3)
    await cup.start(people, pace="daily")
    await cup.lose(cy)
    await cup.step_in(cy, "Order a replay")
    asked = cup.host.ephemerals()[-1]
    assert "The game Ana – Ben stops" in asked.text
    await cup.step_in(ben, "Award the match to Ben")
    asked = cup.host.ephemerals()[-1]
    await cup.lose(ana)
    await cup.host.tap(asked, "Award for good")
    assert not any(note.kind == "awarded" for note in (await cup.stored()).notes)


async def test_a_replayed_semi_final_is_called_one_and_the_finalist_is_still_in(club, cup):
    _, ben, cy, dee = people = club.people(4)
    await cup.start(people, pace="daily")
    await cup.lose(dee, cy)
    await cup.step_in(cy, "Order a replay", "Replay for good")
    await club.wait(5)
    assert "Semi-finals" in club.board(club.thread(await cup.table_of(ben))).text
    assert "**Semi-finals**" in cup.standings.text and "**Final**" not in cup.standings.text
    assert not [line for line in cup.standings.text.splitlines() if "Out" in line and "Ana" in line]


async def test_voiding_says_first_that_a_trophy_goes(club, cup):
    _, ben, cy = people = club.people(3)
    await cup.start(people, pace="daily")
    await cup.lose(cy)
    await cup.lose(ben)
    await cup.host.choose(await cup.host.admin("Void a result"), "Void a game", "#")
    asked = cup.host.ephemerals()[-1].text
    assert "trophy are taken from Ana" in asked and "ends with no champion" in asked


async def test_a_running_cup_plays_on_when_games_are_moved_to_another_channel(club, cup):
    ana, ben, cy = people = club.people(3)
    await cup.start(people, pace="daily")
    await cup.host.allow(club.guild.create_text_channel("elsewhere"))
    await cup.lose(cy)
    assert (await cup.table_of(ana)).people == [ana.id, ben.id] and "cannot open" not in cup.standings.text


async def test_a_withdrawal_is_not_called_a_missed_match(club, cup):
    _, _, cy = people = club.people(3)
    await cup.start(people, format="league", pace="daily")
    await cup.withdraw(cy)
    await club.wait(5)
    results = (await cy.tap(cup.standings, "Results")).text
    assert results.count("withdrawal") == 2 and "walkover" not in results


async def test_a_void_is_asked_again_if_the_cup_has_played_on(club, cup):
    _, ben, cy, dee = people = club.people(4)
    await cup.start(people, pace="daily")
    await cup.lose(dee)
    await cup.host.choose(await cup.host.admin("Void a result"), "Void a game", "#")
    asked = cup.host.ephemerals()[-1]
    await cup.lose(cy)
    await cup.host.tap(asked, "Void it")
    assert "The game Ana – Ben stops" in cup.host.reread(asked).text and await cup.table_of(ben)


async def test_a_live_cup_s_new_start_needs_a_new_yes_and_an_early_start_asks_first(club, cup):
    await cup.create(people := club.people(3))
    await cup.host.tap(
        await cup.host.tap(cup.standings, "Options"), Tap(cups_routes.CUP_START_AT(1, int(club.now() + DAY)))
    )
    await club.wait(MINUTE)
    assert told(club, "To stay in") == [[each.id for each in people]]
    for person in people:
        await person.tap(cup.standings, "Agree")
    asked = await cup.host.tap(cup.standings, "Start")
    assert "whoever is not here" in asked.text and (await cup.stored()).status == "open"
    await cup.host.tap(asked, "Start now")
    assert (await cup.stored()).status == "running"


async def in_pairs(club, cup):
    ana, ben, *_ = people = club.people(8)
    await cup.create(people, ("Singles or pairs", "In pairs"), game="sequence", pace="daily")
    await cup.choose_partner(ana, ben)
    await cup.choose_partner(ben, ana)
    return people


async def test_a_chosen_pair_is_left_out_together_and_never_paired_anew_in_silence(club, cup):
    ana, ben, *others = await in_pairs(club, cup)
    await cup.host.choose(await cup.host.tap(cup.standings, "Options"), "Pace", "Three")
    for person in ana, *others:
        await person.tap(cup.standings, "Agree")
    assert "Ana and Ben" in (await cup.host.tap(cup.standings, "Start")).text
    await ben.tap(cup.standings, "Withdraw")
    assert told(club, "Your partner has left") == [[ana.id]]


async def test_whoever_is_taken_out_by_a_partner_s_withdrawal_is_told(club, cup):
    ana, ben, *_ = await in_pairs(club, cup)
    await cup.host.tap(cup.standings, "Start")
    await cup.withdraw(ana)
    assert told(club, "Your partner has withdrawn") == [[ben.id]]


async def test_a_removed_entrant_is_not_said_to_have_resigned(club, cup):
    _, ben, _ = people = club.people(3)
    await cup.start(people, pace="daily")
    table = await cup.table_of(ben)
    await cup.step_in(ben, "Remove", "Remove for good")
    shown = club.board(club.thread(table)).text + (await ben.slash("history")).text
    assert shown.lower().count("removed from the cup") == 2 and "resigned" not in shown
