from gettext import NullTranslations
from random import Random

import pytest

from bot.app import PLUGINS
from bot.engine.base import Setup
from bot.engine.errors import Ambiguous, Malformed
from bot.engine.positions import after, reach
from bot.features.learning.screens import pointing_to
from bot.i18n import ENGLISH, Language
from bot.tables.screens.typed_moves import offers, read_typed
from bot.ui.controls import Display, Select, Show
from cogs import five211, rummy, sequence
from tests.games.five211.tables import dealt
from tests.games.refusing import raises_saying
from tests.games.rummy import tables as rummy_tables
from tests.games.sequence import tables as sequence_tables

each_game = pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.game.key)

SEQUENCE = sequence.PLUGIN, sequence_tables.seen(sequence_tables.table("KS 5H 8S JD JC", "2C", green="H1 B8"))
RUMMY = rummy.PLUGIN, rummy_tables.seen(rummy_tables.table("KS KH KD QS QH QD 2D 5C"))
FIVE211 = five211.PLUGIN, five211.PLUGIN.game.view(dealt(2, "B3 G1 G2 Y2 O4"), 1)


class Verbs(NullTranslations):
    def gettext(self, message):
        return {"`discard`": "`défausser` `jeter` `捨てる`", "`play`": "`jouer`"}.get(message, message)


def typed(position, text, lang=ENGLISH, **display):
    plugin, view = position
    return "; ".join(map(plugin.game.write, read_typed(plugin, view, text, lang, Display(**display))))


def turns_of(plugin, count):
    """The first decisions of a game of two: the mover's view, and the events so far."""
    game, rng, events = plugin.game, Random(1), []
    state = game.start(Setup(2, game.options(2, {}), "offers"))
    while (waiting := game.waiting(state)) and (count := count - 1):
        view = game.view(state, waiting[0])
        yield view, events
        state, event = game.play(state, waiting[0], game.computer.choose(view, "easy", rng))
        events += [] if event is None else [event]


@pytest.mark.parametrize(
    ("position", "text", "meant"),
    [
        (SEQUENCE, "KS B4", "play KS B4"),
        (SEQUENCE, "B4 · K♠", "play KS B4"),
        (SEQUENCE, "play b4 ks", "play KS B4"),
        (SEQUENCE, "e5", "play 5H E5"),
        (SEQUENCE, "E5 JD", "play JD E5"),
        (SEQUENCE, "7S G1", "play 7S G1"),
        (SEQUENCE, "trade 8s", "dead 8S"),
        (RUMMY, "Open with 60 points", "meld KS KH KD; meld QS QH QD"),
        (RUMMY, "ks kh kd", "meld KS KH KD"),
        (RUMMY, "2♦", "discard 2D"),
        (FIVE211, "b3 g1", "pick B3 G1"),
        (FIVE211, "Blue 3 + Green Kododo", "pick B3 G1"),
    ],
)
def test_a_move_is_read_as_it_is_shown(position, text, meant):
    assert sorted(typed(position, text).split("; ")) == meant.split("; ")


def test_the_readers_verbs_work_beside_the_notations():
    local = Language("fr", Verbs())
    for text in ("Défausser 2♦", "defausser 2d", "jeter 2D", "2D捨てる", "discard 2D"):
        assert typed(RUMMY, text, local) == "discard 2D"
    assert typed(SEQUENCE, "jouer B4 KS", local) == "play KS B4"


def test_what_is_unclear_or_switched_off_is_refused():
    with raises_saying(Ambiguous, "`play JD A2` or `play JC A2`"):
        typed(SEQUENCE, "A2")
    with raises_saying(Malformed, "A Rummy move is"):
        typed(RUMMY, "Open with 60 points", helpers=False)
    for position in (SEQUENCE, RUMMY, FIVE211):
        for text in ("", "·", "Back", "x" * 201):
            with pytest.raises(Malformed):
                typed(position, text)


@each_game
def test_the_text_of_any_control_on_the_first_page_makes_its_move(plugin):
    for view, _ in list(turns_of(plugin, 60))[::7]:
        for offer in (each for each in offers(plugin, view, "", ENGLISH) if len(each.taps) == 1):
            assert read_typed(plugin, view, offer.label, ENGLISH) == offer.moves, offer.label


@each_game
def test_following_the_one_green_button_plays_the_lesson(plugin):
    game, lesson = plugin.game, plugin.words(ENGLISH).lesson({})
    state = reach(game, lesson.start)
    for step in lesson.steps:
        view, moves, meant = game.view(state, 1), tuple(map(game.read, step.moves)), Show()
        while isinstance(meant, Show):
            rows = pointing_to(plugin, view, meant.page, moves, ENGLISH)
            (green,) = (
                each for row in rows if not isinstance(row, Select) for each in row if each.style != "secondary"
            )
            assert green.style == "success"
            meant = plugin.panel.resolve(view, green.action, ())
        targets = game.targets(view, moves)
        assert meant.moves == moves and (targets.cards or targets.pile) and set(targets.cards) <= set(view.hand)
        state = after(game, state, (*((1, move) for move in step.moves), *step.replies))


@each_game
def test_a_games_share_of_a_panel_for_two_is_260_characters_nine_times_in_ten(plugin):
    words, names, lengths = plugin.words(ENGLISH), ("Alexandra", "Benjamin"), []
    for view, events in turns_of(plugin, 200):
        told = [words.event(event, names) for event in events[-1 if plugin.game.simultaneous else -2 :]]
        prompt = plugin.panel.controls(view, "", ENGLISH).prompt
        lengths.append(len("\n".join([words.position(view, names), *told, prompt])))
    assert sorted(lengths)[len(lengths) * 9 // 10] <= 260
