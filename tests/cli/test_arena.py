import re
import subprocess
import sys
from itertools import islice
from multiprocessing import active_children

import pytest
from typer.testing import CliRunner

from bot.cli.arena import Request, plan
from bot.cli.arena_play import Bout, Match, play, share
from bot.cli.arena_table import interval
from bot.cli.commands import app
from bot.engine.base import Outcome
from bot.games.registry import GAMES
from tests.games.refusing import english


def arena(flags):
    return CliRunner().invoke(app, ["arena", *flags.split()], catch_exceptions=False)


def rows(result):
    """Each row's match, games, share and interval."""
    return re.findall(r"(\w+:\w+) +(\d+) +([\d.]+)% +([\d.]+)-([\d.]+)%", result.stdout)


def test_every_game_is_played_unless_one_is_named():
    result = arena("--match greedy:random --games 2 --jobs 1")
    assert result.exit_code == 0
    assert [row[:2] for row in rows(result)] == [("greedy:random", "2")] * len(GAMES)
    assert all(english(game).title in result.stdout for game in GAMES.values())


def test_the_seed_decides_the_figures_and_the_number_of_processes_does_not():
    flags = "--game 5211 --players 5 --match easy:greedy --match random:random --games 30"
    alone = rows(arena(f"{flags} --jobs 1"))
    assert len(alone) == 2 and all(float(low) <= float(won) <= float(high) for _, _, won, low, high in alone)
    assert rows(arena(f"{flags} --jobs 2")) == alone
    assert rows(arena(f"{flags} --jobs 1 --seed other")) != alone


@pytest.mark.parametrize(
    ("key", "players", "rules", "sides"), [("5211", 5, [], 5), ("sequence", 6, [], 2), ("sequence", 6, ["teams=3"], 3)]
)
def test_each_deal_is_played_from_every_side(key, players, rules, sides):
    bouts = plan(Request([key], ["easy:random"], players, rules, games=sides + 1, seed="s", jobs=None))
    assert [(bout.seed, bout.side) for bout in bouts] == [
        (seed, side) for seed in ("s-0", "s-1") for side in range(1, sides + 1)
    ]


def test_with_no_flags_every_level_and_baseline_plays():
    matches = {bout.match for bout in plan(Request((), (), 2, (), None, "s", None))}
    assert {match.game for match in matches} == set(GAMES)
    assert {name for each in matches for name in (each.player, each.rival)} == {
        "easy",
        "normal",
        "hard",
        "random",
        "greedy",
    }


@pytest.mark.parametrize(
    ("winners", "sides", "shares"),
    [
        ((1,), (1, 2), [1, 0]),
        ((), (1, 2), [0.5, 0.5]),
        ((2, 4), (1, 2, 1, 2), [0, 1]),
        ((1, 3), (1, 2, 3), [0.5, 0, 0.5]),
    ],
)
def test_draws_and_shared_wins_are_split(winners, sides, shares):
    assert [share(Outcome(True, (), winners), sides, side) for side in sorted(set(sides))] == shares


def test_moves_are_counted_for_the_side_that_made_them():
    result = play(Bout(Match("5211", 4, {"bust_at_limit": False}, "easy", "random"), "s", 3))
    assert (result.player.moves, result.rival.moves) == (18, 54)


@pytest.mark.parametrize(
    ("won", "games", "expected"), [(0.5, 100, (0.4038, 0.5962)), (1, 10, (0.7225, 1)), (0, 10, (0, 0.2775))]
)
def test_the_interval_is_wilsons(won, games, expected):
    assert interval(won, games) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game chess", "--game must be"),
        ("--match hard", "--match is written"),
        ("--match hard:expert", "--match is written"),
        ("--game 5211 --players 6", "2 to 5 players"),
        ("--game 5211 --rule bust_at_limit", "KEY=VALUE"),
        ("--game 5211 --rule teams=3", "no option 'teams'"),
        ("--seed \udc80", "printable"),
    ],
)
def test_a_bad_flag_gets_one_line(flags, cause):
    result = arena(flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1


def test_ctrl_c_drops_the_games_to_come_and_prints_those_played(monkeypatch):
    def interrupted(played, *args, **kwargs):
        yield from islice(played, 4)
        raise KeyboardInterrupt

    others = set(active_children())
    monkeypatch.setattr("bot.cli.arena.track", interrupted)
    result = arena("--game 5211 --match easy:random --games 1000 --jobs 2")
    assert result.exit_code == 130
    assert [row[:2] for row in rows(result)] == [("easy:random", "4")]
    assert not set(active_children()) - others


def test_a_worker_loads_no_library():
    script = "import sys, bot.cli.arena_play; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "bot" in loaded and not loaded & {"typer", "rich", "pydantic", "discord", "PIL"}
