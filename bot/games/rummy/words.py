"""Rummy in English."""

from itertools import groupby

from bot.games.base import Names, Words
from bot.games.cards import JOKER, SYMBOLS, pretty, rank_of, suit_of
from bot.games.deck import Cards
from bot.games.phrases import all_of, count, seat_mark, seat_name, signed
from bot.games.rummy.events import Turn
from bot.games.rummy.melds import Meld, is_set, points, run_faces
from bot.games.rummy.moves import Add, Discard, Draw, Lay, Laying, Move, Swap, Take
from bot.games.rummy.scoring import TURNS_EACH, DealResult, Tally
from bot.games.rummy.view import View

_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_LONGEST_ALT = 1024
_LAST_TURNS = 5


def tight(cards: Cards) -> str:
    """`6♠7♠🃏`: a meld where room is short."""
    return "".join("🃏" if card == JOKER else pretty(card) for card in cards)


def spelt_out(meld: Cards) -> str:
    """`6♠7♠🃏 (joker as 8♠)`."""
    if JOKER not in meld or is_set(meld):
        return tight(meld)
    faces = [pretty(face) for card, face in zip(meld, run_faces(meld), strict=True) if card == JOKER]
    return f"{tight(meld)} ({'jokers' if len(faces) > 1 else 'joker'} as {' '.join(faces)})"


def card_name(card: str) -> str:
    """A card in the middle of a sentence."""
    return "a joker" if card == JOKER else pretty(card)


def discard_name(cards: Cards) -> str:
    if cards[-1] == JOKER:
        return count(len(cards), "joker")
    return pretty(cards[-1]) + (" over a joker" if len(cards) > 1 else "")


def by_suit(hand: Cards) -> str:
    """`♠ 6 7 8 · ♦ 10 K · 🃏`."""
    suits = [list(cards) for _, cards in groupby(hand, key=suit_of)]
    return " · ".join(
        tight(tuple(cards)) if cards[0] == JOKER else " ".join([SYMBOLS[suit_of(cards[0])], *map(rank_of, cards)])
        for cards in suits
    )


def _number(score: int) -> str:
    return signed(score).removeprefix("+")


class RummyWords(Words[Move, View, Turn]):
    def goal(self, view: View) -> str:
        if view.opened or (view.seat and not view.shortfall):
            return "Be first to lay all your cards and discard the last. Cards left in hand count against you."
        return (
            f"Lay sets (7-7-7) and runs (4-5-6) worth {view.rules.opening} to open, then be first to empty your hand."
        )

    def position(self, view: View, names: Names) -> str:
        if view.over:
            return "\n".join(_final(view, names))
        lines = [f"**Deal {view.deal} of {view.rules.deals}**"] if view.rules.deals > 1 else []
        lines += [_standing(view, seat, names) for seat in range(1, len(names) + 1)]
        lines.append(f"Discard: {pretty(view.pile[-1]) if view.pile else 'none'} · Stock: {view.stock}")
        if (left := TURNS_EACH * len(names) - view.turns) <= _LAST_TURNS * len(names):
            lines.append(f"The deal ends in {count(left, 'turn')}.")
        if view.hand:
            lines.append(f"**Your hand** {by_suit(view.hand)}")
        if view.results and not view.melds:
            lines += ["", *_ending(view.results[-1], view.deal - 1, names)]
        elif view.results:
            tallies = enumerate(view.results[-1].tallies, 1)
            scores = (f"{seat_mark(seat)} {signed(tally.score)}" for seat, tally in tallies)
            lines.append(f"Last deal: {'  '.join(scores)}")
        return "\n".join(lines)

    def event(self, event: Turn, names: Names) -> str:
        deeds = [f"took {pretty(event.taken)}"] if event.taken else []
        if event.reshuffled:
            deeds.append("drew from the reshuffled discards")
        deeds += _deeds(event.laid, opened=event.opened)
        deeds.append(f"discarded {discard_name(event.discarded)}")
        told = f"{names[event.seat - 1]} {all_of(deeds)}."
        if event.result is None:
            return told
        return f"{told} **{'Out!' if event.result.out else 'That was the last turn.'}**"

    def move(self, view: View, move: Move) -> str:
        match move:
            case Draw():
                return "Draw from the stock"
            case Take():
                return f"Take {pretty(view.pile[-1])}" + ("" if view.opened or view.first_round else " and open")
            case Lay(cards):
                return f"Meld {spelt_out(cards)} for {points(cards)}"
            case Add(number, card, end):
                return f"Add {card_name(card)} to {f'the {end} end of ' if end else ''}meld {number}"
            case Swap(number, card):
                return f"Swap {pretty(card)} for the joker in meld {number}"
            case Discard(cards):
                return f"Discard {discard_name(cards)}" + (" and go out" if len(cards) == len(view.hand) else "")
        return "Undo your last move"

    def alt(self, view: View) -> str:
        parts = ["A Rummy table."]
        if view.hand:
            parts.append(f"Your hand: {_aloud(view.hand)}.")
        parts.append(f"Top discard: {_aloud(view.pile[-1:]) or 'none'}. Stock: {view.stock}.")
        parts.append(f"Cards held, from seat 1: {', '.join(str(_held(view, i)) for i in range(len(view.players)))}.")
        parts += [f"Meld {number}: {_meld_aloud(meld)}." for number, meld in enumerate(view.melds, 1)] or ["No melds."]
        text = " ".join(parts)
        return text if len(text) <= _LONGEST_ALT else text[: text.rindex(".", 0, _LONGEST_ALT - 2) + 1] + " …"


def _held(view: View, index: int) -> int:
    return len(view.hand) if view.seat == index + 1 else view.players[index].cards


def _standing(view: View, seat: int, names: Names) -> str:
    facts = [seat_name(seat, names, view.seat), count(_held(view, seat - 1), "card")]
    if view.players[seat - 1].opened:
        facts.append("opened")
    if view.results:
        facts.append(f"total {_number(view.totals[seat - 1])}")
    return " · ".join(facts)


def _final(view: View, names: Names) -> list[str]:
    if view.rules.deals == 1:
        return _ending(view.results[0], None, names)
    lines = ["**Totals** (the lowest wins)"]
    for index in sorted(range(len(names)), key=view.totals.__getitem__):
        scores = "".join(signed(result.tallies[index].score) for result in view.results).removeprefix("+")
        lines.append(f"{seat_name(index + 1, names)} **{_number(view.totals[index])}** = {scores}")
    return [*lines, "", *_ending(view.results[-1], view.deal, names)]


def _ending(result: DealResult, deal: int | None, names: Names) -> list[str]:
    lines = [f"**How deal {deal} ended**" if deal else "**Scores** (the lowest wins)"]
    if result.out is None:
        lines.append(f"Nobody went out in {TURNS_EACH} turns each.")
    if result.doubled:
        lines.append("Out in one turn: all scores doubled.")
    for seat, tally in sorted(enumerate(result.tallies, 1), key=lambda each: each[1].score):
        lines.append(f"{seat_name(seat, names)} **{signed(tally.score)}** {_why(tally)}")
    return lines


def _why(tally: Tally) -> str:
    if not tally.left:
        return "went out, with no card left"
    return f"for {by_suit(tally.left)}" if tally.opened else f"never opened: {by_suit(tally.left)}"


def _deeds(laid: tuple[Laying, ...], *, opened: bool) -> list[str]:
    deeds: list[str] = []
    for kind, steps in groupby(laid, key=lambda step: step.kind):
        told = list(steps)
        listed = ", ".join(map(_laid, told))
        if opened and not deeds:
            worth = sum(points(step.cards) for step in told if isinstance(step, Lay))
            deeds.append(f"**opened** with {worth} ({listed})")
        else:
            deeds.append(f"{ {'meld': 'melded', 'add': 'added', 'swap': 'swapped'}[kind] } {listed}")
    return deeds


def _laid(step: Laying) -> str:
    if isinstance(step, Lay):
        return tight(step.cards)
    return f"{card_name(step.card)} {'to' if isinstance(step, Add) else 'for the joker in'} #{step.number}"


def _aloud(cards: Cards) -> str:
    suits = [(suit, list(group)) for suit, group in groupby(cards, key=suit_of)]
    return ", ".join(
        count(len(group), "joker") if group[0] == JOKER else f"{' '.join(map(rank_of, group))} of {_SUIT_NAMES[suit]}"
        for suit, group in suits
    )


def _meld_aloud(meld: Meld) -> str:
    (first, suit), (last, _) = meld.faces[0], meld.faces[-1]
    what = f"{len(meld.cards)} of rank {first}" if is_set(meld.cards) else f"{first} to {last} of {_SUIT_NAMES[suit]}"
    return what + "".join(f", joker as {face[0]}" for c, face in zip(meld.cards, meld.faces, strict=True) if c == JOKER)
