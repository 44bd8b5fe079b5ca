import pytest

from loopback.seen import Tap


def newest(person):
    return person.ephemerals()[-1]


async def test_the_play_command_opens_a_lobby_even_with_bots(club):
    (ana,) = club.people(1)
    lobby = await ana.slash("sequence play", bots=1)
    assert not lobby.ephemeral
    assert lobby.labels[:3] == ["Join", "Start", "Leave"]
    table = await club.table()
    assert (table.status, table.pace, table.level, len(table.seats)) == ("lobby", "live", "normal", 2)


async def test_a_lobby_says_what_is_missing_and_offers_to_fill_up(club):
    ana, *_ = people = club.people(5)
    lobby = await club.lobby("sequence", people)
    assert "This game needs 4 or 6 players" in lobby.text
    refusal = await ana.tap(lobby, "Start")
    assert refusal.ephemeral and "needs 4 or 6" in refusal.text
    await ana.tap(lobby, "Fill with 1 computer")
    table = await club.table()
    assert (table.status, len(table.seats), table.rated) == ("live", 6, False)


async def test_options_are_controls_that_show_their_values(club):
    (ana,) = club.people(1)
    await ana.tap(await club.lobby("rummy", [ana], bots=1), "Options")
    await ana.tap(newest(ana), "Deals: 3")
    assert (await club.table()).chosen["deals"] == 3
    await ana.tap(newest(ana), "Match")
    await ana.choose(newest(ana), "Pace", "Daily")
    await ana.choose(newest(ana), "Level", "Hard")
    await ana.choose(newest(ana), "Level", "Easy")
    await ana.choose(newest(ana), "Points to open", newest(ana).select("Points")["options"][0]["label"])
    await ana.choose(newest(ana), "House rules", newest(ana).select("House")["options"][1]["label"])
    await ana.tap(newest(ana), "Helpers: yes")
    await ana.tap(newest(ana), "Add bot")
    assert newest(ana).has("Helpers: no")
    assert all(any(each["default"] for each in select["options"]) for select in newest(ana).selects[:-1])
    assert (
        "Casual · 24 hours a turn · easy computers · Match" in club.board().text and "no helpers" in club.board().text
    )
    await ana.tap(club.board(), "Start")
    table = await club.table()
    assert table.options == {"rules": "rummy51", "deals": 3, "opening": 30, "use_taken": False, "double_hand": True}
    assert (table.pace, table.level, table.helpers) == ("daily", "easy", False)


@pytest.mark.parametrize(("game", "bots"), [("sequence", 0), ("sequence", 4), ("sequence", 5), ("rummy", 5)])
async def test_a_lobby_has_seven_controls_at_most(club, game, bots):
    lobby = await club.lobby(game, club.people(1), bots=bots)
    assert len(lobby.buttons) + len(lobby.selects) <= 7


@pytest.mark.parametrize("old", ["join:1", "team:1:2", "addbot:1", "cancel:1", "never-heard-of"])
async def test_a_control_that_is_no_longer_known_changes_nothing_and_brings_the_fresh_lobby(club, old):
    lobby = await club.lobby("sequence", [ana := club.people(1)[0]])
    before = await club.table()
    assert "up to date now" in (await ana.tap(lobby, Tap(old))).text
    assert (
        club.requests("POST", "/interactions/*")[-1].json["data"]["components"] and club.board().labels == lobby.labels
    )
    assert await club.table() == before


async def test_a_control_that_is_no_longer_known_refreshes_a_panel_or_a_post_too(club):
    ana, ben = await club.start("sequence", club.people(2))
    await ana.slash("challenge", game="rummy")
    for message in ben.panel, club.messages()[-1]:
        assert "up to date now" in (await ben.tap(message, Tap("never-heard-of"))).text


async def test_house_rules_are_slash_options_too(club):
    await club.start("rummy", club.people(2), deals=7, opening=33, use_taken=True, pace="untimed")
    assert (await club.table()).options == {
        "rules": "rummy51",
        "deals": 7,
        "opening": 33,
        "use_taken": True,
        "double_hand": False,
    }


@pytest.mark.parametrize("button", ["Options", "Start", *map(Tap, ("addbot:1", "cancelled:1", "switch:1:casual:1"))])
async def test_only_the_host_runs_the_lobby(club, button):
    _, ben = people = club.people(2)
    lobby = await club.lobby("sequence", people, teams=2)
    refusal = await ben.tap(await ben.slash("help") if isinstance(button, Tap) else lobby, button)
    assert refusal.ephemeral and "Only the host" in refusal.text
    assert club.board() == lobby


async def test_any_seated_player_may_start_after_two_minutes(club):
    ana, ben, cy = club.people(3)
    lobby = await club.lobby("5211", [ana, ben])
    await club.wait(120)
    assert "not seated" in (await cy.tap(lobby, "Start")).text
    await ben.tap(lobby, "Start")
    assert club.board().has("My hand")
    assert "already started" in (await cy.tap(lobby, "Join")).text


async def test_hosting_passes_on_and_the_last_to_leave_closes_the_lobby(club):
    ana, ben = people = club.people(2)
    await ana.tap(await club.lobby("rummy", people, bots=1), "Leave")
    assert "**Ben** · host" in club.board().text
    await ben.tap(club.board(), "Leave")
    assert "cancelled" in club.board().text and not club.board().labels


async def test_the_host_removes_people_and_computers(club):
    ana, _ = people = club.people(2)
    await ana.tap(await club.lobby("rummy", people, bots=1), "Options")
    await ana.choose(newest(ana), "Remove", "Ben")
    await ana.choose(newest(ana), "Remove", "🤖")
    assert [seat.name for seat in (await club.table()).seats] == ["Ana"]


async def test_a_full_table_gives_a_computers_place_to_a_person_and_then_refuses(club):
    *five, fay = club.people(6)
    await club.lobby("5211", five, bots=4)
    assert len((await club.table()).people) == 5
    assert "full" in (await fay.tap(club.board(), "Join")).text
    assert "Yet to **Agree**" in club.board().text, "with no computer left, it would be rated"
    await five[1].tap(club.board(), "Agree")
    assert "already seated" in (await five[1].tap(club.board(), "Join")).text


async def test_teams_are_chosen_by_colour(club):
    ana, ben, cy, _ = people = club.people(4)
    await club.lobby("sequence", people)
    for person in (ana, ben):
        await person.choose(club.board(), "Choose your team", "Green")
    assert "full" in (await cy.choose(club.board(), "Choose your team", "Green")).text
    await ana.tap(club.board(), "Start")
    table = await club.table()
    assert {table.seat(2).name, table.seat(4).name} == {"Ana", "Ben"}


async def test_shuffled_teams_are_even(club):
    ana, *_ = people = club.people(6)
    await ana.tap(await ana.tap(await club.lobby("sequence", people, teams=3), "Options"), "Shuffle teams")
    assert [club.board().text.count(f"· {colour}") for colour in ("Blue", "Green", "Red")] == [2, 2, 2]


async def test_a_slow_games_lobby_waits_three_days(club):
    await club.lobby("rummy", club.people(1), pace="daily")
    await club.restart(down_for=3 * 86400 - 3600)
    await club.wait(3500)
    assert club.board().has("Join")
    await club.wait(101)
    assert "nobody started" in club.board().text


async def test_an_idle_lobby_expires_and_frees_the_channel(club):
    ana, ben = club.people(2)
    await ana.slash("rummy play")
    await club.wait(29 * 60)
    await ben.tap(club.board(), "Join")
    await club.wait(29 * 60)
    assert club.board().has("Join")
    await club.wait(61)
    assert "nobody started" in club.board().text
    assert (await ana.slash("rummy play")).has("Join")


async def test_a_second_table_opens_in_a_thread_and_a_third_beside_it(club):
    ana, ben, cy = club.people(3)
    await ana.slash("sequence play")
    answer = await ben.slash("rummy play")
    (thread,) = club.channel.threads
    assert thread.mention in answer.text and "Rummy" in club.board(thread).text
    await cy.slash("5211 play", thread)
    assert "5211" in club.board(club.channel.threads[1]).text


async def test_a_table_does_not_open_in_a_dm(club):
    assert "server" in (await club.people(1)[0].slash_in_dm("sequence play")).text
    assert club.sql("SELECT * FROM tables") == []


async def test_only_three_games_a_day_between_the_same_people_are_rated(club):
    ana, ben = people = club.people(2)
    await club.start("5211", people)
    for label in ("Rematch", "Rematch", "Rematch (casual)"):
        assert "Rated" in club.board().text
        await club.resign(ana)
        result = club.board()
        assert result.labels[-2] == label
        for person in people:
            await person.tap(result, "Rematch")
    assert "Casual" in club.board().text
    await club.resign(ben)
    await club.wait(24 * 3600)
    await club.start("5211", people)
    assert "Rated" in club.board().text


@pytest.mark.parametrize(("bots", "offered"), [(1, False), (3, False), (5, True)])
async def test_the_number_of_teams_is_offered_only_where_there_is_a_choice(club, bots, offered):
    (ana,) = club.people(1)
    assert (await ana.tap(await club.lobby("sequence", [ana], bots=bots), "Options")).has("Three teams") == offered


async def test_a_lobby_offers_its_lesson_while_someone_seated_has_never_played_the_game(club):
    ana, ben = club.people(2)
    await ana.tap(await ana.slash("play"), "Practise now")
    assert not (await club.lobby("sequence", [ana], bots=1)).has("Learn")
    await ben.tap(club.board(), "Join")
    lobby = club.board()
    assert "New to this game: Ben." in lobby.text
    lesson = await ben.tap(lobby, "Learn")
    assert lesson.ephemeral and "Learn Sequence · step 1" in lesson.text and club.board() == lobby
