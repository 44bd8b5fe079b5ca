import re
from contextlib import contextmanager

import pytest

from bot.engine.wording import explain
from bot.games.wordings import WORDINGS
from bot.i18n import ENGLISH


def english(game):
    return WORDINGS[game.key](ENGLISH)


@contextmanager
def raises_saying(kind, match):
    """`pytest.raises`, matching the refusal as a player reads it."""
    with pytest.raises(kind) as caught:
        yield
    said = explain(caught.value, ENGLISH)
    assert re.search(match, said), said
