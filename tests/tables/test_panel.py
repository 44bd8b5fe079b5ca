"""The frame around every game's moves: `More`, refusals, hints, confirming, and the position in words."""

import re
from dataclasses import replace
from itertools import dropwhile

import pytest

from bot.engine.deck import seed_digest
from bot.messaging.answers import Answers
from bot.tables.model.people import Caller
from bot.tables.screens import routes
from loopback.seen import GALLERY, Tap
from tests.games.refusing import english
from tests.harness.shortcuts import skip_moves


async def prefer(club, person, **chosen):
    await club.core.preferences.change(person.id, lambda preferences: replace(preferences, **chosen))


def rows(message):
    """The labels of each row of buttons, disabled or not."""
    found = (part["components"] for part in message.components if "components" in part)
    return [[control.get("label") for control in row] for row in found]


def png(club, message):
    return club.download(message.picture["media"])


def under_the_picture(panel):
    after = dropwhile(lambda part: part["type"] != GALLERY, panel.components)
    return "\n".join(part.get("content", "") for part in after)


async def test_only_hint_and_more_stand_beside_the_moves_and_they_never_slide(club):
    people = await club.start("sequence", club.people(2), bots=2)
    await club.take_turn(await club.on_turn(people))
    person = await club.on_turn(people)
    plain = person.panel
    assert [b["label"] for b in plain.buttons if not b["custom_id"].startswith("move:")] == ["Hint", "More"]

    await person.tap(plain, "Hint")
    assert rows(person.panel) == [*rows(plain)[:-1], ["Hint", "More", "Play the hint"]]
    assert "▼ **" in person.panel.text and png(club, person.panel) != png(club, plain)
    assert "> " in under_the_picture(plain) and "> " not in under_the_picture(person.panel), "a hint needs the room"

    menu = await person.open_more()
    assert rows(menu)[-1] == ["Hint", "Back"]
    assert rows(menu)[-2] == ["Pause", "Resign", "Abandon"] and len(menu.buttons) == 5
    assert menu.entries == ["Rules", "Moves", "Discards", "Describe", "Check the deal", "Hand over my seat"]
    assert not any(button["custom_id"].startswith("move:") for button in menu.buttons)
    for name in ("Discards", "Pause"):
        await person.tap(menu, name)
        assert rows(person.panel) == rows(menu)
    await person.tap(menu, "Back")
    await club.take_turn(person)
    assert rows(person.panel)[-1] == ["Hint", "More"] and not person.panel.has("Hint")


async def test_more_stays_open_when_the_turn_comes_but_a_new_panel_opens_on_the_moves(club):
    first, second = await club.start("sequence", club.people(2))
    menu = await second.open_more()
    await club.take_turn(first)
    assert second.panel.your_turn and rows(second.panel) == rows(menu)
    await club.wait(16)
    assert second.panel.id != menu.id and second.panel.has_more
    await second.open_more()
    assert (await second.slash("hand")).has_more


async def test_a_refusal_is_a_line_of_the_panel_until_the_next_move(club):
    first, second = await club.start("rummy", club.people(2))
    refused = await second.slash("rummy move", move="draw")
    assert refused.picture and f"⚠️ It is not your turn: {first.name}" in refused.text
    assert "⚠️" in (await first.slash("rummy move", move="dance")).text
    await club.take_turn(first)
    assert "⚠️" not in first.panel.text + second.panel.text
    assert [len(person.ephemerals()) for person in (first, second)] == [1, 1]


async def test_a_refusal_is_shown_though_a_turn_ends_before_its_answer(club, monkeypatch):
    first, second = await club.start("sequence", club.people(2))
    table, show_panel = await club.table(), Answers._show_panel

    async def after_the_rival_has_moved(*arguments):
        move = table.game.moves(table.view(1))[0]
        await club.core.moves.play(Caller(first.id, first.name, table.guild_id), table.id, table.decision(1), [move])
        await show_panel(*arguments)

    monkeypatch.setattr(Answers, "_show_panel", after_the_rival_has_moved)
    refused = await second.slash("sequence move", move="dance")
    assert (await club.table()).turn == 1 and "⚠️" in refused.text


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_a_move_waits_for_confirm_if_its_player_wants_that(club, game):
    first, _ = await club.start(game, club.people(2))
    await prefer(club, first, confirm_moves=True)
    table, before = await club.table(), first.panel
    move = next(move for move in table.game.moves(table.view(1)) if before.tap_for(table.game.write(move)))
    notation = table.game.write(move)

    await first.tap(before, before.tap_for(notation))
    assert rows(first.panel) == [["Back", "Confirm"]] and png(club, first.panel) != png(club, before)
    assert f"**{english(table.game).move(table.view(1), move)}?**" in first.panel.text
    await first.tap(first.panel, "Back")
    assert rows(first.panel) == rows(before)

    asking = await first.slash(f"{game} move", move=notation)
    assert club.stored_moves() == []
    await club.restart()
    for _ in range(2):
        await first.tap(asking, "Confirm")
    assert club.stored_moves() == [(1, notation, "person")]


async def test_an_illegal_move_is_refused_and_not_offered_for_confirming(club):
    first, _ = await club.start("rummy", club.people(2))
    await prefer(club, first, confirm_moves=True)
    refused = await first.slash("rummy move", move="draw")
    assert "⚠️" in refused.text and not refused.has("Confirm")


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_describe_and_moves_tell_each_reader_only_what_they_could_see(club, game):
    *seated, watcher = club.people(3)
    first, second = await club.start(game, seated)
    assert ("Nobody has moved" if game == "5211" else "cut the lowest") in (await first.more("Moves")).text
    await skip_moves(club, 25)
    table = await club.table()
    words, names = english(table.game), [first.name, second.name]

    assert words.describe(table.view(1), names) in (await first.more("Describe")).text
    assert words.describe(table.view(None), names) in (await watcher.tap(club.board(), "Describe")).text
    assert words.describe(table.view(1), names) not in first.panel.text
    await prefer(club, first, position_in_words=True)
    assert words.describe(table.view(1), names) in (await first.slash("hand")).text

    pages = [await watcher.tap(club.board(), "Moves")]
    assert re.sub(rf"{second.name}(?= [a-z])", "You", pages[0].text) in (await second.more("Moves")).text
    while pages[0].has("Previous"):
        await watcher.tap(pages[0], "Previous")
        pages.insert(0, watcher.reread(pages[0]))
    told = [line for page in pages for line in page.text.splitlines() if not line.startswith(("**", "-#"))]
    public = [line for move in await club.moves() if move.event for line in words.event(move.event, names).splitlines()]
    assert told[bool(table.cut) :] == public
    assert {"sequence": "", "rummy": "**Deal 1**", "5211": "**Round 2**"}[game] in "".join(page.text for page in pages)


async def test_a_deal_that_others_may_still_play_keeps_its_seed_and_moves(club):
    *seated, watcher = club.people(3)
    first, second = await club.start("5211", seated)

    def keep_secret(table, now):
        table.policy = replace(table.policy, secret_until=now + 60)

    table = await club.change(keep_secret)
    live = club.board()
    await club.resign(second)
    proof = await first.tap(club.board(), "Check the deal")
    assert seed_digest(table.seed) in proof.text and table.seed not in proof.text and "stays secret" in proof.text
    for name in ("Moves", "Describe"):
        assert "stay secret" in (await watcher.tap(live, name)).text
    await club.wait(60)
    assert table.seed in (await watcher.tap(club.board(), "Check the deal")).text


async def test_an_extra_cannot_make_a_move(club):
    first, _ = await club.start("rummy", club.people(2))
    assert "do not know" in (await first.tap(first.panel, Tap(routes.EXTRA(1, "draw")))).text
    assert club.stored_moves() == []


async def test_an_entry_of_more_that_opens_its_own_message_can_be_chosen_again(club):
    (ana,) = await club.start("rummy", club.people(1), bots=1)
    menu = await ana.open_more()
    assert len(menu.buttons) == 5
    assert "Rummy 51 rules" in (await ana.tap(menu, "Rules")).text
    assert ana.reread(menu).entries == menu.entries and ana.reread(menu).entry("Rules") != menu.entry("Rules")
