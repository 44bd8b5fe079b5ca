"""5211 in English."""

from collections.abc import Iterable
from itertools import groupby

from bot.games.base import Names, Words
from bot.games.deck import Cards
from bot.games.five211.cards import COLOUR_NAMES, KODODOS, colour_of, is_kododo, value_of
from bot.games.five211.notation import write
from bot.games.five211.state import PICKS, Pick, Reveal
from bot.games.five211.view import Count, Limits, Tally, View
from bot.games.phrases import all_of, count, seat_name

SWATCHES = {"B": "🟦", "G": "🟩", "Y": "🟨", "O": "🟧", "P": "🟪", KODODOS: "🦎"}


def card_name(card: str) -> str:
    """`blue 2`, `green Kododo`."""
    return f"{COLOUR_NAMES[colour_of(card)]} {'Kododo' if is_kododo(card) else value_of(card)}"


def pretty_all(cards: Cards) -> str:
    return " ".join(SWATCHES[colour_of(card)] + card for card in cards)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Five211Words(Words[Pick, View, Reveal]):
    def goal(self, view: View) -> str:
        return "Each round you score your cards of the most played colour. Too many cards, or a tie, puts a colour out."

    def position(self, view: View, names: Names) -> str:
        parts = [
            [_heading(view), *(_seat_line(view, seat, names) for seat in _seats_in_order(view))],
            _result(view, names) if view.table.final else _counts(view.table, view.limits),
            _own_cards(view),
        ]
        return "\n\n".join("\n".join(lines) for lines in parts if lines)

    def event(self, event: Reveal, names: Names) -> str:
        lines = [f"{name} showed {pretty_all(pick)}" for name, pick in zip(names, event.picks, strict=True)]
        if event.score:
            lines.append(f"{_what_scores(event.score.scoring)} in round {event.round}.")
        return "\n".join(lines)

    def move(self, view: View, move: Pick) -> str:
        return f"{capital(write(move))} ({_named(move.cards)})"

    def alt(self, view: View) -> str:
        table = view.table
        sentences = ["The game is over." if view.over else f"Round {view.round} of {view.rounds}, turn {view.turn}."]
        for seat, (score, row, picked) in enumerate(zip(view.scores, table.shown, view.picked, strict=True), 1):
            shows = f", shows {_named(row)}" if row else ""
            sentences.append(f"Seat {seat} has {count(score, 'point')}{shows}{', has picked' if picked else ''}.")
        counts = ", ".join(f"{COLOUR_NAMES[each.colour]} {each.cards}" for each in table.counts)
        sentences.append(f"Round {view.table_round} counts: {counts}; a colour busts at {view.limits.most + 1}.")
        sentences.append(f"Kododos: {table.kododos}; exactly {view.limits.kododos} score.")
        if table.final:
            sentences.append(f"{_what_scores(table.scoring)}.")
        if view.hand:
            sentences.append(f"Your hand: {_named(view.hand)}.")
        if view.pick:
            sentences.append(f"Your pick: {_named(view.pick)}.")
        return " ".join(sentences)


def _named(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))


def _heading(view: View) -> str:
    if view.over:
        return "**Final scores**, round by round"
    name = "Last round" if view.round == view.rounds else f"Round {view.round} of {view.rounds}"
    return f"**{name}** · turn {view.turn} of {len(PICKS)}"


def _seats_in_order(view: View) -> list[int]:
    """Once the game is over, the best first."""
    return sorted(range(1, view.players + 1), key=lambda seat: -view.scores[seat - 1] if view.over else 0)


def _seat_line(view: View, seat: int, names: Names) -> str:
    name, score = seat_name(seat, names, view.seat), view.scores[seat - 1]
    if view.over:
        return f"{name} **{score}** = {'+'.join(str(each.gains[seat - 1]) for each in view.finished)}"
    return f"{name} · {count(score, 'point')}{' · picked' if view.picked[seat - 1] else ''}"


def _counts(table: Tally, limits: Limits) -> list[str]:
    """An unfinished round: each colour and the Kododos against their limits."""
    played = _by_cards(each for each in table.counts if each.cards)
    return [
        f"A colour can hold {limits.most} cards; with more it is bust.",
        *(_colour_line(each, limits) for each in played),
        f"{SWATCHES[KODODOS]} Kododos (the 1s): {table.kododos} · {_kododo_note(table.kododos, limits.kododos)}",
    ]


def _colour_line(colour: Count, limits: Limits) -> str:
    notes = [f"{SWATCHES[colour.colour]} {_colour(colour)}: {count(colour.cards, 'card')}"]
    if colour.verdict != "behind":
        notes.append("leads" if colour.verdict == "top" else colour.verdict)
    room = limits.most - colour.cards
    if 0 <= room <= 2:
        notes.append(f"room for {room}" if room else "⚠ full")
    return " · ".join(notes)


def _kododo_note(kododos: int, target: int) -> str:
    if kododos == target:
        return "lead, unless more come"
    return f"exactly {target} beat every colour" if kododos < target else f"over {target}, so out"


def _result(view: View, names: Names) -> list[str]:
    """A scored round: what dropped out and why, then who gained what."""
    table = view.table
    if table.scoring == KODODOS:
        reasons = [f"Exactly {table.kododos} Kododos beat every colour."]
    else:
        reasons = _colour_reasons(table, view.limits)
    gains = ", ".join(f"{name} +{gain}" for name, gain in zip(names, table.gains, strict=True) if gain)
    verdict = (
        f"{SWATCHES[table.scoring]} {_what_scores(table.scoring)}: {gains}." if table.scoring else "Nothing scores."
    )
    return [f"**How round {view.table_round} scored**", *reasons, verdict]


def _colour_reasons(table: Tally, limits: Limits) -> list[str]:
    """What became of each colour, from the most played down to the one that scores."""
    reasons = []
    if table.kododos > limits.kododos:
        reasons.append(f"Kododos {table.kododos}: not exactly {limits.kododos}.")
    for cards, level in groupby(_by_cards(each for each in table.counts if each.cards), key=lambda each: each.cards):
        colours = list(level)
        named = capital(all_of(COLOUR_NAMES[each.colour] for each in colours))
        if colours[0].verdict == "top":
            dropped = any(each.cards > cards for each in table.counts)
            return [*reasons, f"{named} {cards}: the most {'cards left' if dropped else 'cards'}."]
        bust = colours[0].verdict == "bust"
        reasons.append(f"{named} {cards}: bust (over {limits.most})." if bust else f"{named} tie at {cards}: out.")
    return reasons


def _own_cards(view: View) -> list[str]:
    if view.over or not view.hand:
        return []
    lines = [f"**Your hand** {pretty_all(view.hand)}"]
    return [*lines, f"**Your pick** {pretty_all(view.pick)}"] if view.pick else lines


def _what_scores(scoring: str | None) -> str:
    if scoring == KODODOS:
        return "Kododos score"
    return f"{capital(COLOUR_NAMES[scoring]) if scoring else 'Nothing'} scores"


def _colour(colour: Count) -> str:
    return capital(COLOUR_NAMES[colour.colour])


def _by_cards(counts: Iterable[Count]) -> list[Count]:
    return sorted(counts, key=lambda each: -each.cards)
