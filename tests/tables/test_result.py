"""A result ends with who won, why, and the places, next to `Rematch`."""

import re
from dataclasses import replace

import pytest

from bot.engine.marks import Marks
from bot.features.menu import routes as menu_routes
from bot.tables.screens.result import ResultExtras
from bot.ui.controls import Button
from loopback.seen import GALLERY, TEXT
from tests.games.refusing import english
from tests.harness.shortcuts import skip_moves


def ending(message):
    """The lines between the picture and the buttons, from the headline on."""
    kinds = [part["type"] for part in message.components]
    assert kinds[kinds.index(GALLERY) + 1] == TEXT and TEXT not in kinds[kinds.index(GALLERY) + 2 :]
    return message.text.rpartition("### ")[2].splitlines()


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_a_result_ends_with_the_winner_the_reason_and_the_places(club, game):
    await club.start(game, club.people(1), bots=1)
    await skip_moves(club)
    table, result = await club.table(), club.board()
    words, scores = english(table.game), table.game.outcome(table.state).scores
    won, lost = sorted((1, 2), key=lambda number: table.seat(number).place)
    assert ending(result) == [
        f"🏆 {table.seat(won).name} wins!",
        words.ending(table.view(None), [seat.name for seat in table.seats]),
        f"🥇 **{table.seat(won).name}** · {words.score(scores[won - 1])}",
        f"🥈 **{table.seat(lost).name}** · {words.score(scores[lost - 1])}",
    ]
    assert result.labels[-2].startswith("Rematch") and not re.search("[0-9a-f]{32}", result.text)


async def test_whoever_resigned_is_listed_last_and_is_not_crowned(club):
    first, second = await club.start("5211", club.people(2))
    await skip_moves(club, 20)
    await club.resign(first)
    table, result = await club.table(), club.board()
    assert [line.split(" · ")[0] for line in ending(result)[2:]] == [f"🥇 **{second.name}**", f"🏳️ **{first.name}**"]
    crowned = club.bot.core.plugins["5211"].picture(
        table.view(None), Marks(winners=(2,), names=((first.name,), (second.name,)))
    )
    assert club.download(result.picture["media"]) == crowned


async def test_a_kind_of_table_adds_a_line_and_replaces_rematch(club):
    async def extras(table, lang):
        return ResultExtras(f"⭐ {table.viewer or 0}", [Button("⭐", menu_routes.MENU())])

    def make_special(table, now):
        table.policy = replace(table.policy, kind="special")

    club.bot.core.screens.register_result("special", extras)
    first, second = await club.start("sequence", club.people(2))
    await club.change(make_special)
    await club.take_turn(first)
    await club.resign(second)
    for result, line in ((club.board(), "⭐ 0"), (first.panel, "⭐ 1")):
        assert ending(result)[-1] == line and result.labels[-2:] == ["⭐", "Review"] and not result.has("Rematch")


async def test_someone_who_never_moved_is_offered_no_review(club):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    await club.resign(second)
    assert first.panel.has("Review") and club.board().has("Review") and not second.panel.has("Review")
