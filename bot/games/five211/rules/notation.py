"""Reading and writing `pick B2 G3`."""

import re

from bot.games.five211.rules.cards import in_order
from bot.games.five211.rules.refusals import NotAPick
from bot.games.five211.rules.state import Pick

_CARD = "[BGYOP][1-6]"
_PICK = re.compile(f"PICK((?:{_CARD})+)")


def parse(tidied: str) -> Pick:
    match = _PICK.fullmatch(tidied.replace(" ", ""))
    if not match:
        raise NotAPick
    return Pick(in_order(re.findall(_CARD, match[1])))


def write(move: Pick) -> str:
    return " ".join(("pick", *move.cards))
