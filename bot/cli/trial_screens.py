"""What `parlour doctor --channel` sends: each kind of component that Parlour uses, up to Discord's limits."""

from bot.engine.base import Setup
from bot.games.pictures import PICTURES
from bot.games.registry import GAMES
from bot.ui.controls import ROW_WIDTH, SELECT_LENGTH, Button, Choice, EntitySelect, Select, in_rows
from bot.ui.screen import Block, Download, Picture, Screen, screen

NOTICE = "This is a test by `parlour doctor`, and will be deleted in a moment."
MOST_COMPONENTS, MOST_CHARACTERS = 40, 4000


def boards() -> list[Screen]:
    """Returns each game's own picture, as dealt."""
    screens = []
    for key, game in GAMES.items():
        players = min(game.player_counts)
        view = game.view(game.start(Setup(players, game.options(players, {}), "doctor")), None)
        screens.append(screen(NOTICE, Picture(PICTURES[key], view, key), [_button(0)]))
    return screens


def button(action: str) -> Screen:
    return screen(
        NOTICE, "Whoever is running it: please tap this. You will get one DM.", [Button("Tap me", action, "success")]
    )


def largest() -> Screen:
    choices = [Choice(f"Choice {n}".ljust(100, "."), str(n), "." * 100) for n in range(SELECT_LENGTH)]
    picture = next(block for block in boards()[0].blocks if isinstance(block, Picture))
    single: list[Block] = [
        NOTICE.ljust(MOST_CHARACTERS, "."),
        Picture(picture.draw, picture.subject, "." * 1024),
        Download("record.json", b"{}"),
    ]
    selects: list[Block] = [
        Select("Choices", "doctor:choices", choices),
        EntitySelect("People", "doctor:people", of="user"),
    ]
    # A row counts as a component too.
    left = MOST_COMPONENTS - len(single) - 2 * len(selects)
    rows = -(-left // (ROW_WIDTH + 1))
    return screen(*single, *selects, *in_rows([_button(number) for number in range(left - rows)]))


def _button(number: int) -> Button:
    return Button("Test", f"doctor:{number}", disabled=True)
