"""Any feature can be taken out, by its folder, its cog and its line."""

import re

import pytest

from bot.app import FEATURES
from loopback.seen import walk
from tests.harness.club import open_club
from tests.harness.operator import ROOT


def test_the_list_has_every_feature():
    assert {path.parent.name for path in ROOT.glob("bot/features/*/setup.py")} == set(FEATURES)


def test_only_its_own_cog_imports_a_feature():
    for path in ROOT.glob("cogs/**/*.py"):
        imported = re.findall(r"^from (?:bot\.features|cogs)\.(\w+)", path.read_text("utf-8"), re.MULTILINE)
        assert set(imported) & set(FEATURES) <= {path.relative_to(ROOT).parts[1].removesuffix(".py")}, path


@pytest.mark.parametrize(
    "left_out",
    [pytest.param(FEATURES, id="all"), *(pytest.param([name], id=name, marks=pytest.mark.slow) for name in FEATURES)],
)
async def test_without_a_feature_a_game_is_played_and_no_control_is_dead(tmp_path, no_error_logs, left_out):
    kept = [name for name in FEATURES if name not in left_out]
    async with open_club(tmp_path / "parlour.db", features=kept) as club:
        ana, _ = people = await club.start("5211", club.people(2))
        shown = [club.board(), ana.panel, await ana.open_more()]
        await ana.tap(ana.panel, "Back")
        shown.append(result := await club.play_out(people))
        assert "rating" in result.text
        for command in ("play", "daily", "leaderboard", "games", "5211 play"):
            if club.bot.tree.get_command(command.split()[0]):
                shown.append(await ana.slash(command))
        routes = {
            part["custom_id"].partition(":")[0]
            for each in shown
            for part in walk(each.components)
            if "custom_id" in part
        }
        assert len(routes) > 5 and routes <= club.bot.router._routes.keys()
