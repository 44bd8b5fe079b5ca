"""A game needs its rules, a picture and a panel, and no change to shared code."""

import re
from pathlib import Path

import pytest

from bot.app import PLUGINS
from bot.games.registry import GAMES
from bot.i18n import ENGLISH
from cogs.game_cog import GameCog
from tests.fourth_game import hidden
from tests.fourth_game.panel import PLUGIN
from tests.games.test_conformance import CHECKS, Subject
from tests.harness.club import open_club

ROOT = Path(__file__).parents[2]
LISTS = {"bot/games/registry.py", "bot/__init__.py"}


@pytest.mark.parametrize("check", CHECKS)
def test_it_conforms(check):
    check(Subject(PLUGIN.game, PLUGIN.words(ENGLISH), PLUGIN.picture, hidden))


async def test_it_gets_a_lobby_typed_moves_restarts_ratings_and_replays(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db", plugins=(*PLUGINS, PLUGIN), thorough=True) as club:
        first, second = people = await club.start("higher", club.people(2))
        assert (await first.slash("play")).choice("Game", "Higher")
        await club.take_turn(first)
        await club.restart()
        await second.slash("higher move", move=f"play {(await club.table()).view(2).hand[0].lower()}")
        result = await club.play_out(people)
        assert "rating" in result.text and len(club.stored_moves()) == 6
        assert (await first.tap(result, "Replay")).picture
        assert (await first.slash("leaderboard")).choice("Game", "Higher")


async def test_each_game_s_cog_is_an_extension_whose_options_are_its_rules(club):
    assert [type(cog).key for cog in club.bot.cogs.values() if isinstance(cog, GameCog)] == list(GAMES)
    for key, game in GAMES.items():
        assert club.bot.core.plugins[key].extension in club.bot.extensions
        bots, _, _, *rules = club.bot.tree.get_command(key).get_command("play").parameters
        assert bots.max_value == max(game.player_counts) - 1
        assert [(each.name, each.min_value, each.max_value) for each in rules] == [
            (rule.key, getattr(rule, "lowest", None), getattr(rule, "highest", None)) for rule in game.house_rules
        ]


def test_shared_code_names_no_game():
    a_game = re.compile(r"(?i:rummy|5211|five211)|\bsequence\b|SEQUENCE|\bSequence[A-Z]")
    shared = [path.relative_to(ROOT) for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py")]
    naming = {str(path) for path in shared if not a_game.search(str(path)) and a_game.search((ROOT / path).read_text())}
    assert naming == LISTS
