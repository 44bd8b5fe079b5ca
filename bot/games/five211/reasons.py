"""One true reason for a pick. It speaks of the table with that pick alone added, since the others are secret."""

from bot.games.deck import without
from bot.games.five211.cards import COLOUR_NAMES, COLOURS, colour_of, value_of
from bot.games.five211.rules import own_index, this_round
from bot.games.five211.scoring import tally
from bot.games.five211.state import PICKS, Pick
from bot.games.five211.view import Count, Tally, View
from bot.games.phrases import count


def reason(view: View, pick: Pick) -> str:
    rows = list(this_round(view))
    before = tally(tuple(rows), view.limits)
    rows[own_index(view)] += pick.cards
    after = tally(tuple(rows), view.limits)
    return (
        _kododos(view, before, after)
        or _spoils(view, before, after)
        or _leads(view, pick, after)
        or _saves(view, pick)
        or _backs(view, pick, after)
    )


def _kododos(view: View, before: Tally, after: Tally) -> str | None:
    target = view.limits.kododos
    if before.kododos < after.kododos == target:
        return f"Brings the Kododos to exactly {target}, which beats every colour unless more come."
    if before.kododos <= target < after.kododos:
        return f"Takes the Kododos past {target}, so that they cannot score."
    return None


def _spoils(view: View, before: Tally, after: Tally) -> str | None:
    """Knocks out a colour in which rivals hold more."""
    for was, now in zip(before.counts, after.counts, strict=True):
        own, rivals = _stakes(view, after, now.colour)
        name, held = COLOUR_NAMES[now.colour], f"others have {count(rivals, 'point')} in it"
        if rivals <= own or was.verdict == now.verdict:
            continue
        if now.verdict == "bust":
            return f"Busts {name}, and {held}."
        if was.verdict == "top" and now.verdict == "tied":
            return f"Leaves {name} tied at {count(now.cards, 'card')}, so it is out for now, and {held}."
    return None


def _leads(view: View, pick: Pick, after: Tally) -> str | None:
    for colour in _played(pick, after):
        own, _ = _stakes(view, after, colour.colour)
        if colour.verdict == "top" and after.scoring == colour.colour:
            name, cards = COLOUR_NAMES[colour.colour], count(colour.cards, "card")
            return f"Gives you {count(own, 'point')} in {name}, which then leads with {cards}."
    return None


def _saves(view: View, pick: Pick) -> str | None:
    if (view.round, view.turn) == (view.rounds, len(PICKS)):
        return None
    best = max(without(view.hand, *pick.cards), key=value_of)
    if value_of(best) <= max(map(value_of, pick.cards)):
        return None
    return f"Risks less now, and keeps your {COLOUR_NAMES[colour_of(best)]} {value_of(best)} for later."


def _backs(view: View, pick: Pick, after: Tally) -> str:
    colour = min(_played(pick, after), key=lambda each: each.verdict == "bust")
    name, (own, _) = COLOUR_NAMES[colour.colour], _stakes(view, after, colour.colour)
    if colour.verdict == "bust":
        return f"Leaves {name} bust, and adds to no colour that can still score."
    return f"Gives you {count(own, 'point')} if {name} scores."


def _played(pick: Pick, after: Tally) -> list[Count]:
    """The colours of the pick, its highest card first."""
    return [after.counts[COLOURS.index(colour_of(card))] for card in sorted(pick.cards, key=value_of, reverse=True)]


def _stakes(view: View, table: Tally, colour: str) -> tuple[int, int]:
    """The seat's points in a colour, and everyone else's together."""
    stakes = [sum(value_of(card) for card in row if colour_of(card) == colour) for row in table.shown]
    return stakes.pop(own_index(view)), sum(stakes)
