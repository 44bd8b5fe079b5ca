"""`/play`, `/help`, the rules pages, the lessons and hints."""

import re

import discord
import pytest

from bot.engine import advice
from bot.features.learning.screens import lesson_after
from bot.games.registry import GAMES
from bot.i18n import ENGLISH
from bot.ui.controls import Button, Play
from loopback.seen import SUCCESS, Tap
from tests.games.refusing import english

SLASH = discord.AppCommandType.chat_input


def button_for(menu, name, game):
    return next(Tap(b["custom_id"]) for b in menu.buttons if b["label"] == name and b["custom_id"].endswith(game))


@pytest.mark.parametrize("game", GAMES)
async def test_two_taps_from_the_play_command_to_a_first_move(club, game):
    (ana,) = club.people(1)
    menu = await ana.slash("play")
    assert english(GAMES[game]).pitch in menu.text and english(GAMES[game]).length in menu.text
    panel = await ana.tap(menu, button_for(menu, "Practise now", game))
    assert panel.ephemeral and not club.messages() and not ana.dms
    table = await club.table()
    moves = map(table.game.write, table.game.moves(table.view(table.number_of(ana.id))))
    panel = ana.ephemerals()[-1]
    await ana.tap(panel, next(filter(None, map(panel.tap_for, moves))))
    assert "person" in {made_by for *_, made_by in club.stored_moves()}
    assert (table.pace, table.level, table.rated) == ("untimed", "easy", False)


async def test_open_a_table_posts_a_lobby(club):
    (ana,) = club.people(1)
    menu = await ana.tap(await ana.slash("help"), "Play")
    await ana.tap(menu, button_for(menu, "Open a table", "rummy"))
    assert club.board().has("Join") and "**Ana** · host" in club.board().text


async def test_help_fits_one_screen_and_names_every_command(club):
    text = (await club.people(1)[0].slash("help")).text
    assert len(text.splitlines()) <= 15
    assert all(
        f"/{command.name}" in text for command in club.env.bot.tree.get_commands(type=SLASH) if command.name != "help"
    )


async def read_all_pages(person, page):
    pages = [page]
    while pages[-1].has("Next"):
        pages.append(await person.tap(pages[-1], "Next"))
    return pages


@pytest.mark.parametrize("game", GAMES)
async def test_the_rules_are_a_few_illustrated_pages(club, game):
    (ana,) = club.people(1)
    pages = await read_all_pages(ana, await ana.tap(await ana.slash("rules"), english(GAMES[game]).title))
    assert 3 <= len(pages) <= 6 and all(page.ephemeral and page.picture for page in pages)
    assert (await ana.slash("rules", game=game)).text == pages[0].text


async def test_a_tables_rules_have_its_house_rules(club):
    *people, cy = club.people(3)
    await club.start("rummy", people, opening=77)
    for first_page in (await cy.tap(club.board(), "Rules"), await cy.slash("rules")):
        assert any("77" in page.text for page in await read_all_pages(cy, first_page))


def taps_to(panel, view, wanted, page="", depth=3):
    """The shortest way to some moves, as (action, index of the choice or None) for each tap."""
    deeper = []
    for row in panel.controls(view, page, ENGLISH).rows:
        buttons = isinstance(row, (list, tuple))
        ways = [(b.action, None, []) for b in row if isinstance(b, Button) and not b.disabled] if buttons else []
        if not buttons and row.most == 1:
            ways = [(row.action, index, [choice.value]) for index, choice in enumerate(row.choices)]
        for action, index, values in ways:
            meant = panel.resolve(view, action, values)
            if not isinstance(meant, Play):
                deeper.append(((action, index), meant.page))
            elif wanted(meant.moves):
                return [(action, index)]
    for tap, next_page in deeper if depth > 1 else ():
        if rest := taps_to(panel, view, wanted, next_page, depth - 1):
            return [tap, *rest]
    return None


async def follow(person, message, taps):
    for action, index in taps:
        control = next(c for c in (*message.buttons, *message.selects) if c["custom_id"].endswith(f":{action}"))
        values = None if index is None else (control["options"][index]["value"],)
        message = await person.tap(message, Tap(control["custom_id"], values))
    return message


@pytest.mark.parametrize("key", GAMES)
async def test_a_lesson_waits_at_each_step_for_the_right_tap_and_counts_toward_nothing(club, key):
    (ana,) = club.people(1)
    plugin, steps = club.bot.core.plugins[key], english(GAMES[key]).lesson({}).steps
    menu = await ana.slash("play")
    message = await ana.tap(menu, button_for(menu, "Learn", key))
    corrections = 0
    for index, step in enumerate(steps):
        view, right = (
            lesson_after(plugin.game, plugin.words(ENGLISH).lesson({}), index).view,
            tuple(map(plugin.game.read, step.moves)),
        )
        if wrong := taps_to(plugin.panel, view, right.__ne__):
            message = await follow(ana, message, wrong)
            corrections += "Not that one" in message.text
        assert f"step {index + 1} of" in message.text and step.text in message.text and message.picture
        (green,) = [each["label"] for each in message.buttons if each["style"] == SUCCESS]
        assert not re.search(rf"\*\*{re.escape(green)} ·", step.text), "the step names the button by a longer label"
        message = await follow(ana, message, taps_to(plugin.panel, view, right.__eq__))
    assert corrections and message.has("Practise now") and club.sql("SELECT * FROM tables") == []
    assert "rules · page 1 of" in (await ana.tap(message, "Rules")).text


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_gives_a_move_and_its_reason_at_a_casual_table(club, game):
    (ana,) = await club.start(game, club.people(1), bots=1)
    table, made = await club.table(), club.stored_moves()
    view = table.view(table.number_of(ana.id))
    expected = advice.hint(table.game.computer, view)
    await ana.tap(ana.panel, "Hint")
    assert english(table.game).move(view, expected.move) in ana.panel.text
    assert english(table.game).reason(expected.reason) in ana.panel.text
    assert club.stored_moves() == made
    await ana.tap(ana.panel, "Play the hint")
    assert club.stored_moves()[len(made)][1:] == (table.game.write(expected.move), "person")


async def test_hints_are_off_when_rated(club):
    first, _ = await club.start("sequence", club.people(2))
    assert not first.panel.has("Hint")
    assert "Hints are off" in (await first.tap(first.panel, Tap("hint:1:0"))).text
