"""Bad, stale and doubled moves, typed moves, and what autocomplete gives away."""

import pytest

from bot.games.registry import GAMES
from bot.games.wordings import WORDINGS
from bot.i18n import locales
from loopback.seen import Tap
from tests.games.sequence import tables as sequence
from tests.harness.shortcuts import skip_until


@pytest.mark.parametrize(
    ("move", "cause"),
    [("dance", "play"), ("play 2S A1", "2♠|corner"), ("pass", "pass"), ("play " + "x" * 300, "200 characters")],
)
async def test_a_bad_typed_move_is_refused_privately(club, move, cause):
    first, _ = await club.start("sequence", club.people(2))
    refusal = await first.slash("sequence move", move=move)
    assert refusal.ephemeral and any(word in refusal.text for word in cause.split("|"))
    assert club.stored_moves() == []


async def test_out_of_turn_and_unseated_moves_are_refused(club):
    *seated, cy = club.people(3)
    first, second = await club.start("rummy", seated)
    assert "turn" in (await second.slash("rummy move", move="draw")).text
    assert "not seated" in (await cy.slash("rummy move", move="draw")).text
    for tap in ("My hand", first.panel.next_tap(club.rng)):
        refusal = await cy.tap(club.board(), tap)
        assert refusal.ephemeral and "not seated" in refusal.text and not refusal.picture
    assert club.stored_moves() == []


async def test_who_clicked_comes_from_discord_and_not_from_the_id(club):
    first, second = await club.start("sequence", club.people(2))
    refusal = await second.tap(second.panel, first.panel.next_tap(club.rng))
    assert "turn" in refusal.text and club.stored_moves() == []


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_a_double_click_makes_one_move(club, game):
    first, _ = await club.start(game, club.people(2))
    panel = first.panel
    tap = panel.tap_for(next(move for move in await legal(club, 1) if panel.tap_for(move)))
    answers = [first.emit(panel, tap) for _ in range(2)]
    await club.env.settle()
    assert len(club.stored_moves()) == 1
    assert not any(answer.followups for answer in answers) and "⚠️ That control was for an earlier" in first.panel.text
    assert not first.panel.your_turn


async def legal(club, number):
    table = await club.table()
    return [table.game.write(move) for move in table.game.moves(table.view(number))]


async def test_a_pick_drawn_for_the_last_turn_does_not_count_for_this_one(club):
    first, second = await club.start("5211", club.people(2))
    await club.step([first])
    changeable = first.panel
    await club.step([second])
    assert "earlier move" in (await first.tap(changeable, changeable.next_tap(club.rng))).text
    assert len(club.stored_moves()) == 2


@pytest.mark.parametrize("custom_id", ["nonsense", "move:x:0:draw", "move:1", "hand:" + "9" * 30, "learn:chess"])
async def test_an_unknown_control_is_answered(club, custom_id):
    first, _ = await club.start("sequence", club.people(2))
    assert "do not know that control" in (await first.tap(first.panel, Tap(custom_id))).text


async def test_autocomplete_offers_the_callers_own_legal_moves(club):
    *seated, cy = club.people(3)
    first, second = await club.start("sequence", seated)

    async def offered(person, typed=""):
        return await person.member.autocomplete(club.channel, "sequence move", "move", typed)

    choices = await offered(first)
    assert [choice["value"] for choice in choices] == (await legal(club, 1))[:25]
    square = choices[0]["value"].split()[-1]
    assert {choice["value"].split()[2][: len(square)] for choice in await offered(first, square.lower())} == {square}
    assert await offered(second) == await offered(cy) == await offered(first, "x" * 500) == []

    await first.slash("sequence move", move=choices[0]["name"])
    assert club.stored_moves() == [(1, choices[0]["value"], "person")]


async def test_a_typed_move_asks_which_table_when_that_is_unclear(club):
    ana, _ = people = club.people(2)
    other = club.guild.create_text_channel("other")
    await club.start("5211", people)
    await club.start("5211", people, other)
    move = (await legal(club, (await club.table()).number_of(ana.id)))[0]
    question = await ana.slash_in_dm("5211 move", move=move)
    assert "Which table" in question.text and club.stored_moves() == []
    await ana.choose(question, "Choose", "5211 · #other")
    assert club.sql("SELECT table_id, notation FROM moves") == [(2, move)]


async def test_my_hand_and_the_hand_command_show_the_same_panel_and_leave_no_trail(club):
    first, _ = await club.start("sequence", club.people(2))
    by_button = await first.tap(club.board(), "My hand")
    by_command = await first.slash("hand")
    assert by_button.ephemeral and by_command.ephemeral
    assert by_button.text == by_command.text == first.dms[0].text
    assert by_button.labels == by_command.labels == first.dms[0].labels
    assert first.ephemerals() == [by_command]


async def test_games_lists_the_tables_that_wait_for_me_first(club):
    ana, _ = people = club.people(2)
    none = await ana.slash("games")
    assert "not at any table" in none.text and (await ana.tap(none, "Play")).has("Practise now")
    other = club.guild.create_text_channel("other")
    await club.lobby("rummy", people)
    await club.start("5211", people, other)
    listed = await ana.slash("games")
    assert "**1. 5211** · **your turn**" in listed.text and "**2. Rummy 51** · in the lobby" in listed.text
    assert (await ana.tap(listed, "1. 5211")).your_turn


async def test_a_jack_takes_three_taps_with_a_way_back(club):
    people = await club.start("sequence", club.people(4))
    await skip_until(club, lambda table: {"JD", "JC"} & set(table.view(table.waiting[0]).hand))
    person, made = await club.on_turn(people), len(club.stored_moves())
    jacks = [label for label in person.panel.labels if "place anywhere" in label]
    await person.tap(person.panel, jacks[0])
    await person.tap(person.panel, "Back")
    await person.tap(person.panel, jacks[0])
    await person.tap(person.panel, "E")
    await person.tap(person.panel, "E")
    assert len(club.stored_moves()) == made + 1 and club.stored_moves()[-1][1].split()[1] in ("JD", "JC")


async def test_a_move_on_a_table_that_changed_behind_the_bot_is_refused_and_then_works(club):
    first, _ = await club.start("sequence", club.people(2))
    table = await club.table()
    move = table.game.write(table.game.moves(table.view(table.waiting[0]))[0])
    club.sql("UPDATE tables SET version = version + 1")
    assert "changed meanwhile" in (await first.slash("sequence move", move=move)).text
    assert club.stored_moves() == []
    await first.slash("sequence move", move=move)
    assert [notation for _, notation, _ in club.stored_moves()] == [move]


@pytest.mark.parametrize(
    ("game", "code", "typed", "meant"),
    [
        ("sequence", "en", "3h on f6", "play 3H F6"),
        ("sequence", "en", "play ♥3 at F6", "play 3H F6"),
        ("sequence", "ja", "♥３をF6", "play 3H F6"),
        ("sequence", "fr", "3♥ sur f6", "play 3H F6"),
        ("rummy", "en", "meld ♥3 ♥4 ♥5", "meld 3H 4H 5H"),
        ("rummy", "fr", "defausser 3h", "discard 3H"),
        ("rummy", "pl", "wyloz 3h 4h 5h", "meld 3H 4H 5H"),
        ("rummy", "en", "add 6h to 2", "add 2 6H"),
        ("rummy", "en", "add 6♥2", "add 2 6H"),
        ("5211", "en", "G2+Y2", "pick G2 Y2"),
        ("5211", "en", "yellow 2 green 2", "pick G2 Y2"),
        ("5211", "en", "2 green and 2 yellow", "pick G2 Y2"),
        ("5211", "de", "gelb 2 gruen 2", "pick G2 Y2"),
    ],
)
def test_a_move_is_read_as_people_type_it(game, code, typed, meant):
    rules = GAMES[game]
    assert rules.read(WORDINGS[game](locales.language(code)).notation(typed)) == rules.read(meant)


async def test_a_suit_before_its_rank_is_a_card_and_never_a_square(club):
    first, _ = await club.start("sequence", club.people(2))
    await club.change(lambda table, _: setattr(table, "state", sequence.table("3H JC", "2C 4C")))
    answer = await first.slash("sequence move", move="♥3")
    assert not club.stored_moves() and "Name a card and a square" in answer.text
    await first.slash("sequence move", move="♥3 f6")
    assert club.stored_moves() == [(1, "play 3H F6", "person")]
