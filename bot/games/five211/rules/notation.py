"""Reading and writing `pick B2 G3`."""

import re

from bot.engine.errors import Malformed
from bot.games.five211.rules.cards import in_order
from bot.games.five211.rules.state import Pick
from bot.message import msg

_CARD = "[BGYOP][1-6]"
_PICK = re.compile(f"PICK((?:{_CARD})+)")


def parse(tidied: str) -> Pick:
    match = _PICK.fullmatch(tidied.replace(" ", ""))
    if not match:
        raise Malformed(
            msg("Write a move like pick B2 G3: each card is a colour (B, G, Y, O or P) and a value (1 to 6).")
        )
    return Pick(in_order(re.findall(_CARD, match[1])))


def write(move: Pick) -> str:
    return " ".join(("pick", *move.cards))
