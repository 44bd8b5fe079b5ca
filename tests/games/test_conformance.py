"""What every game must do, checked on seeded random games at every table size and under every house rule.

Each check is a function of a `Subject`, so a game outside the registry can be put through `CHECKS` too.
"""

import pickle
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.engine import advice, cards
from bot.engine.base import TABLE, Setup
from bot.engine.computer import LEVELS
from bot.engine.errors import Malformed, Refusal, Unplayable
from bot.engine.options import PER_PLAYER, RULE_SET, Switch
from bot.engine.positions import after, reach
from bot.games.pictures import PICTURES
from bot.games.registry import GAMES
from tests.games.refusing import english

LONGEST_GAME = 20_000
PNG = b"\x89PNG"


@dataclass(frozen=True)
class Played:
    setup: Setup
    states: list
    events: list


@dataclass(frozen=True)
class Subject:
    game: object
    words: object
    picture: object
    hidden: object
    """A module with `redeal(state, seat, rng)` and `all_cards(state)`."""

    @cached_property
    def games(self):
        rng = Random(self.game.key)
        return [random_game(self.game, players, options, rng) for players, options in tables(self.game, rng)]

    def positions(self, each):
        """(players, state) from every game: some at random, and the first and the last."""
        rng = Random(each)
        for played in self.games:
            for state in (played.states[0], *rng.choices(played.states, k=each), played.states[-1]):
                yield played.setup.players, state


def tables(game, rng):
    """Each size with the default rules, each house rule at some size, and every rule set at a small and the
    largest table, the latter with every switch on.
    """
    for players in game.player_counts:
        yield players, game.options(players, {})
    for rule in (rule for rule in game.house_rules if rule is not game.rule_sets):
        for value in [True] if isinstance(rule, Switch) else rule.offers:
            if value != getattr(rule, "default", None):
                yield rng.choice(list(sizes_allowing(game, rule.key, value))[:3])
    largest = max(game.player_counts)
    switches = {rule.key: True for rule in game.house_rules if isinstance(rule, Switch)}
    for named in rule_sets(game):
        yield largest, game.options(largest, switches | named)
    for named in rule_sets(game)[1:]:
        yield min(game.player_counts), game.options(min(game.player_counts), named)


def rule_sets(game):
    return [{RULE_SET: name} for name in game.rule_sets.sets] if game.rule_sets else [{}]


def sizes_allowing(game, key, value):
    for players in game.player_counts:
        try:
            yield players, game.options(players, {key: players if value == PER_PLAYER else value})
        except Unplayable:
            continue


def random_game(game, players, options, rng):
    setup = Setup(players, options, f"secret-{rng.getrandbits(64):x}")
    played = Played(setup, [game.start(setup)], [])
    while game.waiting(played.states[-1]):
        assert len(played.states) < LONGEST_GAME, f"no end at a table of {players} with {options}"
        state, event = game.play(played.states[-1], *random_move(game, played.states[-1], players, rng))
        played.states.append(state)
        played.events.extend([] if event is None else [event])
    return played


def random_move(game, state, players, rng):
    """Any seat's move, in or out of turn. Sensible moves are mixed in, since chance alone seldom wins a game."""
    if rng.random() < 0.02 and (motions := game.motions(game.view(state, None), range(1, len(game.hands(state)) + 1))):
        return TABLE, rng.choice(motions).move
    seat = rng.randint(1, players)
    if rng.random() < 0.3 and (moves := game.moves(game.view(state, seat))):
        return seat, rng.choice(moves)
    seat = rng.choice(game.waiting(state))
    view = game.view(state, seat)
    if rng.random() < 0.4:
        return seat, rng.choice(game.moves(view))
    return seat, game.forced(view) or game.chore(view) or game.timed_out(view, rng)


def viewers(players):
    return (None, *range(1, players + 1))


def long_names(players):
    return [chr(0x4E00 + seat) * 80 for seat in range(players)]


def cards_are_conserved(subject):
    for played in subject.games:
        deck = Counter(subject.hidden.all_cards(played.states[0]))
        assert deck
        for state in played.states:
            assert Counter(subject.hidden.all_cards(state)) == deck


def every_game_ends_with_an_outcome(subject):
    game = subject.game
    for played in subject.games:
        players, (*earlier, last) = played.setup.players, played.states
        turns = [game.turn(state) for state in played.states]
        assert turns[0] == 0 and turns == sorted(turns)
        for state in earlier:
            assert list(game.waiting(state)) == sorted(set(game.waiting(state)))
            assert not game.outcome(state).over and not game.outcome(state).winners
        outcome, sides = game.outcome(last), game.sides(players, played.setup.options)
        assert outcome.over
        assert len(outcome.scores) == len(outcome.places) == len(game.hands(last)) == players
        assert outcome.winners in ((), tuple(seat for seat, place in enumerate(outcome.places, 1) if place == 1))
        assert len(set(zip(sides, outcome.places, strict=True))) == len(set(sides)), "teammates share a place"


def listed_moves_are_accepted_and_read_back(subject):
    game = subject.game
    for players, state in subject.positions(30):
        for seat in viewers(players):
            moves = game.moves(game.view(state, seat))
            assert moves or seat not in game.waiting(state)
            assert not moves or (seat and game.waiting(state))
            assert len(set(moves)) == len(moves)
            for move in moves:
                game.play(state, seat, move)
                assert game.read(game.write(move)) == move


def strangers_and_latecomers_are_refused(subject):
    game = subject.game
    for played in subject.games:
        first, last = played.states[0], played.states[-1]
        seat = game.waiting(first)[0]
        move = game.moves(game.view(first, seat))[0]
        for state, mover in ((first, TABLE), (first, -1), (first, played.setup.players + 1), (last, seat)):
            with pytest.raises(Refusal):
                game.play(state, mover, move)


def snapshots_and_events_round_trip(subject):
    states, events = TypeAdapter(subject.game.state_type), TypeAdapter(subject.game.event_type)
    for _, state in subject.positions(20):
        loaded = states.validate_json(states.dump_json(state))
        assert (loaded, repr(loaded), hash(loaded)) == (state, repr(state), hash(state))
    for played in subject.games:
        for event in played.events:
            assert events.validate_json(events.dump_json(event)) == event


def views_can_be_sent_to_workers(subject):
    assert type(pickle.loads(pickle.dumps(subject.game.computer))) is type(subject.game.computer)
    for players, state in subject.positions(3):
        view = subject.game.view(state, players)
        sent = pickle.loads(pickle.dumps(view))
        assert (sent, repr(sent), hash(sent)) == (view, repr(view), hash(view))
        assert "frozenset" not in repr(view), "a set's order differs from process to process"


def the_seed_is_never_printed(subject):
    for played in subject.games:
        for thing in (played.states[0], subject.game.view(played.states[-1], 1), *played.events):
            assert played.setup.seed not in repr(thing)


def views_and_text_ignore_hidden_cards(subject):
    game, rng, changed = subject.game, Random(1), 0

    def seen(state, seat, players):
        view, words, names = game.view(state, seat), subject.words, long_names(players)
        texts = words.goal(view), words.position(view, names), words.describe(view, names), words.alt(view)
        return view, game.recap(view), texts

    for players, state in subject.positions(20):
        for seat in viewers(players) if game.waiting(state) else ():
            redealt = subject.hidden.redeal(state, seat, rng)
            changed += game.hands(redealt) != game.hands(state)
            assert Counter(subject.hidden.all_cards(redealt)) == Counter(subject.hidden.all_cards(state))
            assert seen(redealt, seat, players) == seen(state, seat, players)
    assert changed, "redeal must move the hidden cards"


def pictures_ignore_hidden_cards(subject):
    game, rng = subject.game, Random(2)
    for played in subject.games:
        state, seat = rng.choice(played.states[:-1]), rng.choice(viewers(played.setup.players))
        drawn = subject.picture(game.view(state, seat))
        assert drawn.startswith(PNG)
        assert subject.picture(game.view(subject.hidden.redeal(state, seat, rng), seat)) == drawn
        assert subject.picture(game.view(played.states[-1], None)).startswith(PNG)


def text_keeps_to_its_limits(subject):
    game, words = subject.game, subject.words
    for players, state in subject.positions(8):
        names = long_names(players)
        for view in (game.view(state, seat) for seat in viewers(players)):
            position = words.position(view, names)
            mentions = [position.count(name) for name in names]
            assert max(mentions) <= 2
            assert len(position) - 80 * sum(mentions) <= 1000, position
            assert 0 < len(words.describe(view, [""] * players)) <= 3000
            assert len(words.goal(view).splitlines()) == 1
            assert 0 < len(words.alt(view)) <= 1024
            assert all(0 < len(words.move(view, move)) <= 100 for move in game.moves(view))
    for played in subject.games:
        ending = words.ending(game.view(played.states[-1], None), long_names(played.setup.players))
        assert len(ending.splitlines()) == 1
        assert all(words.event(event, long_names(played.setup.players)) for event in played.events)
    assert all(len(words.rule_help(rule.key)) <= 100 for rule in game.house_rules)


def computers_ignore_hidden_cards_and_the_seed(subject):
    game, rng = subject.game, Random(3)
    positions = [state for _, state in subject.positions(3) if game.waiting(state)]
    for level in LEVELS:
        for state in rng.sample(positions, 2 if level == "hard" else min(len(positions), 12)):
            seat = game.waiting(state)[0]
            hint = advice.hint(game.computer, game.view(state, seat), level)
            assert advice.hint(game.computer, game.view(subject.hidden.redeal(state, seat, rng), seat), level) == hint
            assert hint.reason
            assert 0 <= game.computer.chance(game.view(state, seat)) <= 1
            game.play(state, seat, hint.move)


def rules_pages_replay(subject):
    game = subject.game
    switches = {rule.key: True for rule in game.house_rules if isinstance(rule, Switch)}
    for options in ({}, *(switches | named for named in rule_sets(game))):
        assert subject.words.pages(options)
        for page in subject.words.pages(options):
            assert page.title and page.text
            assert subject.picture(game.view(reach(game, page.example), page.seat)).startswith(PNG)


def the_lesson_replays(subject):
    game = subject.game
    for lesson in map(subject.words.lesson, rule_sets(game)):
        state = reach(game, lesson.start)
        assert lesson.steps and lesson.farewell
        for step in lesson.steps:
            assert step.text and step.moves and 1 in game.waiting(state)
            state = after(game, state, (*((1, move) for move in step.moves), *step.replies))


def spellings(notation):
    """A move as people type it on a phone."""
    words = notation.split()
    yield from (notation.upper(), notation.lower(), notation.title(), f"  {'   '.join(words)} ", ", ".join(words))
    yield from (",".join(words), "\u00a0".join(words), " ".join("joker" if word == "JK" else word for word in words))
    for suits in ("♠♥♦♣", [symbol + "\ufe0f" for symbol in "♠♥♦♣"], [f" {suit}" for suit in cards.SUITS]):
        for ten in ("10", "T"):
            yield " ".join(
                cards.rank_of(word).replace("10", ten) + suits[cards.SUITS.index(cards.suit_of(word))]
                if word in cards.DECK
                else word
                for word in words
            )


def spelling_makes_no_difference(subject):
    game = subject.game
    listed = (game.moves(game.view(state, seat)) for _, state in subject.positions(6) for seat in game.waiting(state))
    for move in {move: None for moves in listed for move in moves}:
        notation = game.write(move)
        for spelling in spellings(notation):
            assert game.read(spelling) == move, spelling
        for wrong in (f"{notation} please", f"now {notation}", notation + " " * 200, ""):
            with pytest.raises(Malformed):
                game.read(wrong)


CHECKS = (
    cards_are_conserved,
    every_game_ends_with_an_outcome,
    listed_moves_are_accepted_and_read_back,
    strangers_and_latecomers_are_refused,
    snapshots_and_events_round_trip,
    views_can_be_sent_to_workers,
    the_seed_is_never_printed,
    views_and_text_ignore_hidden_cards,
    pictures_ignore_hidden_cards,
    text_keeps_to_its_limits,
    computers_ignore_hidden_cards_and_the_seed,
    rules_pages_replay,
    the_lesson_replays,
    spelling_makes_no_difference,
)


@pytest.fixture(scope="module", params=[pytest.param(key, marks=pytest.mark.xdist_group(key)) for key in GAMES])
def subject(request):
    game = GAMES[request.param]
    folder = type(game).__module__.split(".")[2]
    return Subject(game, english(game), PICTURES[game.key], import_module(f"tests.games.{folder}.hidden"))


@pytest.mark.parametrize("check", CHECKS)
def test_conforms(subject, check):
    check(subject)
