"""Playing the daily deal, and what stays secret meanwhile."""

import json
from functools import partial

import pytest

from bot.features.daily import routes as daily_routes
from bot.features.history import routes as history_routes
from bot.features.invitations import routes as invitations_routes
from bot.features.review import routes as review_routes
from bot.tables.model import turns
from bot.tables.model.clocks import DAY
from bot.tables.screens import routes
from bot.tables.services import search_pool
from bot.tables.services.search_pool import Busy, SearchPool
from loopback.seen import Tap, walk
from tests.features.cups.hosting import Hosted
from tests.features.daily.playing import DEALS, admin_of, begin, finish, newest, play
from tests.harness.club import Person
from tests.harness.marked import UNMARK


async def test_two_people_get_the_same_cards_and_a_place_against_par(club, searches):
    await admin_of(club)
    ana, ben = club.people(2)
    assert "Daily deal · Sequence" in (await ana.slash("play")).text and not searches
    assert "Par: 15 turns" in (first := await begin(ana)).text and not first.has("Hint")
    assert "Daily deal" in (await ana.slash("games")).text
    table = await club.table()
    assert (table.seed, table.cut, table.number_of(ana.id)) == (DEALS["sequence"].seed, None, 1)
    await finish(club, "easy")
    result = await play(ben)
    assert "**won in 15 turns** · level with par\nPlace 1 of 2 so far · 🔥 Streak: 1 day" in result.text
    assert "You: **no win**" in (today := (await ana.slash("daily")).text) and "Place" not in today
    assert not club.messages() and not club.sql("SELECT * FROM results") and not club.sql("SELECT * FROM ratings")

    await ben.tap(result, "Share")
    assert "already shared" in (await ben.tap(result, "Share")).text
    (shared,) = club.messages()
    assert "**Ben** · won in 15 turns · level with par" in shared.text and not shared.picture
    assert "won in 15" in (again := await ben.tap(shared, "Play")).text and not again.has("Share")
    assert len(club.sql("SELECT * FROM tables")) == 2

    assert "Daily streak: 1 now, 1 at best" in (await ana.slash("stats", player=ben.member)).text
    month = await ana.tap(await ana.slash("leaderboard"), "Daily deal")
    assert "**1.** **Ben** · 10 points · 1 day" in month.text and "**2.** **Ana**" in month.text
    assert "Nobody is on this board" in (await ben.tap(month, "Last month")).text


async def test_the_first_tap_says_that_it_prepares_and_a_double_tap_starts_one_attempt(club, searches):
    await admin_of(club)
    (ana,) = club.people(1)
    menu = await ana.slash("play")
    for _ in range(2):
        ana.emit(menu, "Play today's deal")
    await club.env.settle()
    assert len(club.sql("SELECT * FROM tables")) == 1 and searches == ["sequence"] * 2, "today's and tomorrow's"
    assert "finding a deal" in str(club.requests("POST", "*/callback")).translate(UNMARK)
    assert newest(ana).your_turn and not any("finding a deal" in message.text for message in ana.ephemerals())


async def test_play_holds_a_turn_a_challenge_a_cup_and_todays_deal_once(club):
    await admin_of(club)
    ana, ben, cy = club.people(3)
    await Hosted(club).create([ana])
    await club.start("5211", [ana, cy])
    await ben.slash("challenge", player=ana.member)
    await begin(ana)
    menu = await ana.slash("play")
    assert menu.labels[:5] == ["5211 with Cy", "Accept", "Play on", "Daily deal", "Go to the cup"]
    assert len(list(walk(menu.components))) <= 40
    assert "Par: 15 turns" in (await ana.tap(menu, "Play on")).text
    assert (await ana.slash_in_dm("play")).has("Sequence with")


async def test_the_rival_waits_for_busy_workers_and_replies_the_same_after_a_restart(club, monkeypatch):
    busy = True

    async def run(_, function, *arguments):
        if busy:
            raise Busy
        return function(*arguments)

    monkeypatch.setattr(SearchPool, "run", run)
    await admin_of(club)
    (ana,) = club.people(1)
    moves = DEALS["sequence"].par_moves[:6]
    await begin(ana)
    await ana.slash("sequence move", move=moves[0][1])
    await club.wait(3 * search_pool.RETRY_SECONDS)
    assert len(club.stored_moves()) == 1
    await club.restart(down_for=60)
    busy = False
    await club.wait(search_pool.RETRY_SECONDS)
    for _, text in moves[2::2]:
        assert (await ana.tap(await ana.slash("daily"), "Play on")).your_turn
        await ana.slash("sequence move", move=text)
    assert tuple((seat, text) for seat, text, _ in club.stored_moves()) == moves


@pytest.mark.parametrize("resigns", [False, True])
async def test_nothing_shows_the_cards_until_the_day_is_over(club, resigns):
    boss = await admin_of(club)
    ana, ben = club.people(2)
    panel = await begin(ana)
    table_id, ((day_id,),) = (await club.table()).id, club.sql("SELECT id FROM daily_days")
    assert "Sequence" not in (await boss.admin("Open tables")).text
    await (ana.tap(panel, Tap(routes.RESIGN(table_id))) if resigns else finish(club))
    assert newest(ana).labels == ["Check the deal", "Share", "Daily deal"]

    own = [
        history_routes.REPLAY(table_id),
        history_routes.STEP(table_id, 3, ""),
        review_routes.REVIEW(table_id),
        routes.CHECK_DEAL(table_id),
    ]
    others = [routes.MOVES(table_id), routes.DESCRIBE(table_id)]
    for person, ids in ((ana, own), (ben, [*own[:2], own[3], *others])):
        for custom_id in ids:
            answer = await person.tap(await person.slash("help"), Tap(custom_id))
            assert "secret for now" in answer.text and not (answer.picture or answer.files)
    early = [
        daily_routes.DAILY_PLAY_PAST(day_id),
        daily_routes.DAILY_COMPARE(day_id, 1),
        daily_routes.DAILY_PAST(day_id),
    ]
    for custom_id in [
        *early,
        routes.HAND(table_id),
        daily_routes.DAILY_SHARE(table_id),
        invitations_routes.REMATCH(table_id),
    ]:
        assert not (await ben.tap(await ben.slash("help"), Tap(custom_id))).picture
    assert not (await ben.slash("history", player=ana.member)).selects and len(club.sql("SELECT * FROM tables")) == 1

    export = club.download((await ana.tap(await ana.slash("privacy"), "Export my data")).files[0]["file"])
    assert json.loads(export)["tables"][0]["moves"] == []
    assert json.loads(export)["daily_deals"][0]["score"] == (None if resigns else 15)
    assert DEALS["sequence"].seed not in export.decode() + str(club.env.http_requests) and not club.messages()
    await club.wait(DAY)
    assert DEALS["sequence"].seed in (await ben.tap(await ben.slash("help"), Tap(own[3]))).text


async def test_afterwards_games_are_compared_and_the_day_is_played_unranked(club):
    await admin_of(club, "Rummy")
    ana, ben, cy = club.people(3)
    assert "Once a day is over" in (await ana.tap(await ana.slash("daily"), "Past days")).text
    await play(ana, "easy")
    await play(ben)
    await club.wait(DAY)
    past = await ana.tap(await ana.slash("daily"), "Past days")
    assert "Place 2 of 2 · " in past.text and (await ana.tap(past, "Replay the winner")).files
    for button, said in (("Compare with the winner", "Ben chose"), ("Compare with par", "hard computer chose")):
        parted = await ana.tap(past, button)
        assert parted.picture and "You chose" in parted.text and said in parted.text
    assert "same moves" in (await ben.tap(await ben.tap(await ben.slash("daily"), "Past days"), "Compare")).text

    await cy.tap(await cy.tap(await cy.slash("daily"), "Past days"), "Play unranked")
    await finish(club)
    assert "level with par\nUnranked" in newest(cy).text and newest(cy).has("Review") and not newest(cy).has("Share")
    assert "Cy" not in (await cy.tap(await cy.slash("daily"), "This month")).text

    elsewhere = club.env.create_guild("Elsewhere")
    channel, dee = elsewhere.create_text_channel("games"), Person(club, "Dee", elsewhere)
    await club.env.settle()
    assert "do not know" in (await dee.tap(await dee.slash("daily", channel), past.button("Play unranked"))).text


async def test_forgetting_erases_the_result_but_gives_no_second_attempt(club):
    await admin_of(club)
    ana, ben = club.people(2)
    await play(ana)
    await play(ben, "easy")
    await ana.tap(await ana.tap(await ana.slash("privacy"), "Forget me"), "Forget me for good")
    assert club.sql("SELECT user_id FROM daily_attempts") == [(ben.id,)]
    shown = (await ben.slash("daily")).text
    assert "Ana" not in shown and "– **Ben** · no win" in shown
    await club.restart()
    today = await ana.slash("daily")
    assert "used today's attempt" in today.text and not today.has("Play")
    assert not (await ana.slash("play")).has("Play today's deal")
    assert "used today's attempt" in (await ana.tap(today, Tap(daily_routes.DAILY_PLAY()))).text
    await club.wait(DAY)
    assert (await begin(ana)).your_turn and not club.sql("SELECT * FROM kept_limits")


async def test_at_5211_the_rivals_pick_as_against_par_and_the_score_is_in_points(club, monkeypatch):
    async def run(_, function, *arguments):
        return function(*arguments)

    monkeypatch.setattr(SearchPool, "run", run)
    await admin_of(club, "5211")
    (ana,) = club.people(1)
    assert "Score as many points as you can. Par: 24 points" in (await begin(ana)).text
    for seat, text in DEALS["5211"].par_moves:
        if seat == 1:
            await club.change(partial(pick, text))
    assert "You: **24 points** · level with par" in newest(ana).text


def pick(text, table, now):
    turns.make(table, 1, table.game.read(text), "person")
