"""The board, and under it who plays and a seat's hand."""

from collections.abc import Iterator
from functools import cache, lru_cache

from bot.art.canvas import BAND, WIDTH, Area, Canvas
from bot.art.cards import draw_hand_area, spread
from bot.art.palette import GOLD
from bot.art.pointers import card_areas, draw_pointers
from bot.art.tiles import Tile
from bot.engine.cards import DECK, lettered
from bot.engine.deck import Cards
from bot.engine.marks import NO_MARKS, Marks, Targets
from bot.games.sequence.picture import chips, pieces, teams
from bot.games.sequence.picture.pieces import CELL_HEIGHT, CELL_WIDTH, HAND_HEIGHT, HAND_WIDTH
from bot.games.sequence.rules.board import CARD_SQUARES, COLUMNS, CORNER, CORNERS, FACES, JACKS, SIDE, SQUARES
from bot.games.sequence.rules.view import SequenceView, team_of

_LEFT, _TOP = 50, BAND
_BOARD = _TOP + SIDE * CELL_HEIGHT + 2
_FOOT = HAND_HEIGHT + 12
_AREAS: list[Area] = [
    (_LEFT + square % SIDE * CELL_WIDTH, _TOP + square // SIDE * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)
    for square in SQUARES
]
_ROWS = [[square for square in CARD_SQUARES if square // SIDE == row] for row in range(SIDE)]
_MIDDLES = [(left + width // 2, top + height // 2) for left, top, width, height in _AREAS]


def picture(view: SequenceView, marks: Marks = NO_MARKS) -> bytes:
    winners = _winning_teams(view, marks)
    hand = () if view.over or winners else view.hand
    hand_top = _BOARD + teams.height(view)
    canvas = Canvas(hand_top + (_FOOT if hand else 0))
    _draw_squares(canvas, view, faces := _faces(marks.language))
    _draw_sequences(canvas, view, faces)
    _draw_last_move(canvas, view)
    teams.draw_teams(canvas, _BOARD, view, marks, winners)
    cards = _draw_hand(canvas, view, hand_top, marks.language) if hand else []

    def areas(targets: Targets) -> list[Area]:
        return [*(_AREAS[square] for square in targets.squares), *card_areas(hand, cards, targets.cards)]

    draw_pointers(canvas, marks, areas)
    return canvas.png()


def usual_tiles() -> Iterator[Tile]:
    yield from _labels()
    for card in DECK:
        yield pieces.hand_card(card, False, "en")
        if card not in JACKS:
            yield from (pieces.open_square(card, playable) for playable in (False, True))
            yield pieces.hand_card(card, True, "en")
            for chip in (chips.covered_square, chips.sequence_chip, chips.faded_square):
                yield from (chip(card, team) for team in (1, 2))


def _winning_teams(view: SequenceView, marks: Marks) -> list[int]:
    if marks.winners is None:
        return [view.winner] if view.winner else []
    return sorted({team_of(seat, view.teams) for seat in marks.winners})


@cache
def _faces(language: str) -> Cards:
    return tuple(face if face == CORNER else lettered(face, language) for face in FACES)


def _draw_squares(canvas: Canvas, view: SequenceView, faces: Cards) -> None:
    letters, numbers = _labels()
    canvas.put(letters, 0, 0)
    canvas.put(numbers, 0, _TOP)
    tiles = list(_public_squares(view.chips, faces, won=bool(view.winner)))
    for square in view.playable:
        tiles[square] = pieces.open_square(faces[square], True)
    for row in _ROWS:
        canvas.row(tuple(tiles[row[0] : row[-1] + 1]), *_AREAS[row[0]][:2])


@lru_cache(8)
def _public_squares(teams: tuple[int, ...], faces: Cards, *, won: bool) -> list[Tile]:
    """Every seat's picture of a position starts from these. The corners are drawn later, over any sequence's line."""
    covered = chips.faded_square if won else chips.covered_square
    return [
        pieces.corner(False) if face == CORNER else covered(face, team) if team else pieces.open_square(face, False)
        for face, team in zip(faces, teams, strict=True)
    ]


@cache
def _labels() -> tuple[Tile, Tile]:
    """Returns the columns' letters, and the rows' numbers."""
    letters, numbers = Canvas(_TOP), Canvas(SIDE * CELL_HEIGHT)
    for place, letter in enumerate(COLUMNS):
        x, y = _MIDDLES[place * (SIDE + 1)]
        letters.text(letter, x, _TOP // 2, GOLD)
        numbers.text(str(place + 1), _LEFT // 2, y - _TOP, GOLD)
    return letters.tile(WIDTH), numbers.tile(_LEFT)


def _draw_sequences(canvas: Canvas, view: SequenceView, faces: Cards) -> None:
    owners = {square: line.team for line in view.lines for square in line.squares}
    for line in view.lines:
        canvas.line((_MIDDLES[line.squares[0]], _MIDDLES[line.squares[-1]]), 36, GOLD)
    for square in CORNERS:
        canvas.centre(pieces.corner(square in owners), *_MIDDLES[square])
    for square, team in owners.items():
        if square not in CORNERS:
            canvas.centre(chips.sequence_chip(faces[square], team), *_MIDDLES[square])


def _draw_last_move(canvas: Canvas, view: SequenceView) -> None:
    if view.last is None:
        return
    x, y = _MIDDLES[view.last.square]
    canvas.centre(pieces.last_move_outline(), x, y)
    if view.last.removed:
        canvas.centre(chips.removal(view.last.removed), x - 44, y - 36)


def _draw_hand(canvas: Canvas, view: SequenceView, hand_top: int, language: str) -> list[Area]:
    draw_hand_area(canvas, hand_top)
    top, lefts = hand_top + 7, spread(len(view.hand), HAND_WIDTH, 8, 98, 894)
    canvas.centre(chips.team_chip(view.team), lefts[0] - 52, top + HAND_HEIGHT // 2)
    for card, left in zip(view.hand, lefts, strict=True):
        canvas.put(pieces.hand_card(card, card in view.dead, language), left, top)
    return [(left, top, HAND_WIDTH, HAND_HEIGHT) for left in lefts]
