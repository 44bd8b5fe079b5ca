"""What a review makes of whole games, without the bot around it."""

from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from bot.cli.arena_play import share
from bot.engine import advice
from bot.engine.base import Setup
from bot.engine.computer import WIN_PASSED_UP
from bot.engine.findings import Finding, Made, examine
from bot.engine.review import summarise
from bot.games.registry import GAMES


def at_random(game, view, rng):
    return rng.choice(game.moves(view))


def by_hint(game, view, rng):
    return advice.hint(game.computer, view).move


def normally(game, view, rng):
    return game.computer.choose(view, "normal", rng)


def played(key, player, seed, *, players=2, turns=None, **options):
    """The first state, the moves and the last state of a game in which every seat but the first is `normal`."""
    game, rng, moves = GAMES[key], Random(0), []
    first = state = game.start(Setup(players, game.options(players, options), seed))
    while (waiting := game.waiting(state)) and game.turn(state) != turns:
        seat = waiting[0]
        move = (player if seat == 1 else normally)(game, game.view(state, seat), rng)
        moves.append(Made(seat, game.write(move), "person"))
        state, _ = game.play(state, seat, move)
        if seat > 1 and (chore := game.chore(game.view(state, seat))):
            moves.append(Made(seat, game.write(chore), "person"))
            state, _ = game.play(state, seat, chore)
    return first, moves, state


def review_of(key, first, moves, last):
    outcome = GAMES[key].outcome(last)
    result = (share(outcome, (1, 2), 1), "played out") if outcome.over else (None, "stopped")
    return summarise(examine(GAMES[key], first, numbered(moves), [1])[1], 1, (1, 2), *result)


def numbered(moves):
    return [replace(made, number=number) for number, made in enumerate(moves, 1)]


def mistakes_of(key, first, moves, review):
    findings = examine(GAMES[key], first, numbered(moves), [1])[1]
    mistakes = {(each.number, each.loss): each.mistake for each in findings if each.seat == 1}
    return [mistakes[point.number, point.loss] for point in review.turning_points]


@pytest.mark.parametrize(("key", "turns"), [("sequence", None), ("rummy", 24), ("5211", 12)])
def test_a_random_mover_is_faulted_and_not_praised(key, turns):
    for seed in "ab" if key == "sequence" else "a":
        first, moves, last = played(key, at_random, seed, turns=turns)
        review = review_of(key, first, moves, last)
        assert not review.praised and review.accuracy < 0.6 and review.shares.own_play < -10
        assert review.turning_points
        for point, mistake in zip(review.turning_points, mistakes_of(key, first, moves, review), strict=True):
            assert mistake.judgement.best != mistake.played and mistake.reason and 0 < point.turn < len(review.chances)
            assert mistake.judgement.best in GAMES[key].moves(mistake.view)
            assert mistake.reason != GAMES[key].computer.reason(mistake.view, mistake.played)


@pytest.mark.parametrize(("key", "turns"), [("sequence", None), ("rummy", 20), ("5211", 9)])
def test_a_game_played_by_the_hints_is_never_faulted(key, turns):
    review = review_of(key, *played(key, by_hint, "hinted", turns=turns))
    assert (review.praised, review.accuracy, review.turning_points, review.shares.own_play) == (True, 1, (), 0)


def test_lost_cards_count():
    def never_drawing(game, view, rng):
        play = next(move for move in game.moves(view) if move != game.chore(view))
        return game.computer.judge(view, play).best

    first, moves, last = played("sequence", never_drawing, "lost", turns=12, strict=True)
    review = review_of("sequence", first, moves, last)
    assert review.lost_cards == 6 and not review.praised and review.shares.own_play < -10
    assert review.turning_points and all(each.played is None for each in mistakes_of("sequence", first, moves, review))


def test_moves_that_were_taken_back_are_not_judged():
    rummy, five211 = GAMES["rummy"], GAMES["5211"]
    first, moves, _ = played("rummy", normally, "undo", turns=1)
    more = [Made(2, notation, "person") for notation in ("take", "undo", "draw")]
    assert [finding.seat for finding in examine(rummy, first, moves + more, [1])[1]] == [1, 2]
    first, moves, _ = played("5211", by_hint, "again", turns=1)
    judgement = five211.computer.judge(five211.view(first, 1))
    worst = Made(1, five211.write(max(judgement.losses, key=judgement.losses.get)), "person")
    assert [finding.loss for finding in examine(five211, first, [worst, *moves], [1])[1] if finding.seat == 1] == [0]


def flawless(turns, maker="person"):
    return [Finding(1, turn, maker, 0.5, 0, stake=0.05) for turn in range(turns)]


def test_praise_needs_a_whole_game_of_ones_own():
    assert summarise(flawless(10), 1, (1, 2), 0, "played out").praised
    assert not summarise(flawless(1), 1, (1, 2), 1, "others left").praised
    assert not summarise(flawless(10), 1, (1, 2), 0, "left").praised
    assert not summarise(flawless(10, "computer"), 1, (1, 2), 1, "played out").praised
    late = summarise(flawless(10) + flawless(1, "clock"), 1, (1, 2), 1, "played out")
    assert late.timeouts == 1 and not late.praised


@pytest.mark.parametrize(
    ("losses", "shown"),
    [((11, 15, 12, 14), (15, 12, 14)), ((30, 11, 20, 40, 50), (30, 20, 40, 50)), (range(30, 37), range(32, 37))],
)
def test_small_losses_are_turning_points_only_where_few_are_large(losses, shown):
    findings = [Finding(1, turn, "person", 0.2, loss / 1000, mistake="one") for turn, loss in enumerate(losses)]
    points = summarise(findings, 1, (1, 2), 0, "played out").turning_points
    assert [round(1000 * point.loss) for point in points] == list(shown)


def test_a_turn_of_several_moves_is_drawn_at_its_mistake():
    draw, discard = Finding(1, 0, "person", 0.4, 0, part=2), Finding(1, 0, "person", 0.6, 0.1, mistake="one", part=2)
    review = summarise([draw, discard], 1, (1, 2), 0, "played out")
    assert (review.chances, review.parts) == ((0.5, 0.6, 0), (2,))


def test_the_shares_tell_play_from_cards():
    own, rival, mate = (Finding(seat, 0, "person", 0.5, loss) for seat, loss in ((1, 0.1), (2, 0.3), (3, 0.05)))
    shares = summarise([own, rival, mate], 1, (1, 2, 1, 2), 1, "played out").shares
    assert (shares.start, shares.own_play, shares.others_play, shares.cards, shares.result) == (50, -10, 25, 35, 100)
    shares = summarise([Finding(1, 0, "person", 0.6, 0)], 1, (1, 2), 0, "left").shares
    assert (shares.own_play, shares.cards) == (-60, 10)
    shares = summarise([Finding(1, 0, "person", 0.6, 0)], 1, (1, 2), 1, "others left").shares
    assert (shares.others_play, shares.cards) == (40, 10)


@pytest.mark.parametrize(
    ("key", "players", "digest"),
    [
        ("sequence", 2, "eba285f0f791"),
        ("sequence", 4, "5584f90d99f4"),
        ("rummy", 2, "186736f01e80"),
        ("5211", 2, "c7a15443d4a8"),
    ],
)
def test_normal_plays_as_it_did_in_the_first_release(key, players, digest):
    """It is the yardstick by which `hard` is measured."""
    _, moves, _ = played(key, normally, "yardstick", players=players)
    assert sha256(repr([move.notation for move in moves]).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("maker", ["hint", "clock", "computer"])
def test_only_unaided_moves_count_toward_accuracy_and_named_faults(maker):
    blunder = Finding(1, 10, maker, 0.5, 0.3, stake=0.3, mistake="one", fault=WIN_PASSED_UP)
    review = summarise([*flawless(10), blunder], 1, (1, 2), 1, "played out")
    assert (review.accuracy, review.faults) == (1, ())
    assert summarise(flawless(10, maker), 1, (1, 2), 1, "played out").accuracy is None


@pytest.mark.parametrize(("loss", "total"), [(0.014, -3), (0.016, -6), (0.006, -3)])
def test_the_costs_that_are_shown_add_up_to_the_total(loss, total):
    findings = [Finding(1, turn, "person", 0.5, loss, mistake="one") for turn in range(3)]
    review = summarise(findings, 1, (1, 2), 0, "played out")
    assert review.shares.own_play == -review.cost_of_turning_points == total
