"""The panel's selects. Each value is a move's notation, except for the cards of a meld built by hand."""

from collections.abc import Sequence

from bot.engine.cards import JOKER
from bot.engine.common_words import pretty, tight
from bot.games.rummy.rules.legal import discards
from bot.games.rummy.rules.melds import SMALLEST_MELD, points, takers
from bot.games.rummy.rules.moves import Add, Discard, Lay, Swap
from bot.games.rummy.rules.notation import write
from bot.games.rummy.rules.sorting import sorted_hand
from bot.games.rummy.rules.view import View
from bot.games.rummy.words.card_words import discard_name, spelt_out
from bot.i18n import Language
from bot.ui.controls import SELECT_LENGTH, Choice, Display, Select

BUILD = "build"


def meld_select(view: View, melds: Sequence[Lay], lang: Language) -> Select:
    """Returns the best melds: any with a card that is owed, then those that spend fewest jokers, then the dearest."""
    best = sorted(
        melds, key=lambda lay: (view.owed not in lay.cards, lay.cards.count(JOKER), -points(lay.cards, view.rule_set))
    )[:SELECT_LENGTH]
    choices = [
        Choice(
            spelt_out(lay.cards, lang),
            write(lay),
            lang.ntr("{n} point", "{n} points", points(lay.cards, view.rule_set)),
        )
        for lay in best
    ]
    return Select(lang.tr("Lay a meld"), "melds", choices)


def build_select(view: View, lang: Language, display: Display) -> Select:
    choices = [Choice(pretty(card, lang), card) for card in sorted_hand(view, display.sort)]
    return Select(lang.tr("Build a meld of your own"), BUILD, choices, least=SMALLEST_MELD, most=len(view.hand) - 1)


def add_select(view: View, moves: Sequence[Add | Swap], lang: Language) -> Select:
    swaps = any(isinstance(move, Swap) for move in moves)
    placeholder = lang.tr("Add to a meld, or swap a joker") if swaps else lang.tr("Add to a meld")
    return Select(placeholder, "adds", [_added(view, move, lang) for move in moves])


def _added(view: View, move: Add | Swap, lang: Language) -> Choice:
    label = f"{pretty(move.card, lang)} → #{move.number}, {tight(view.melds[move.number - 1].cards, lang)}"
    if isinstance(move, Swap):
        return Choice(lang.tr("Swap {card}", card=label), write(move), lang.tr("The joker comes into your hand"))
    if move.end:
        label += f" ({lang.tr('low end') if move.end == 'low' else lang.tr('high end')})"
    return Choice(label, write(move))


def discard_select(view: View, lang: Language, display: Display, *, covering: bool) -> Select:
    moves = [
        move
        for move in discards(sorted_hand(view, display.sort), view.rule_set)
        if move.cards[-1] == JOKER or (len(move.cards) > 1) == covering
    ]
    choices = [Choice(discard_name(move.cards, lang), write(move), _note(view, move, lang, display)) for move in moves]
    placeholder = lang.tr("Discard over a joker") if covering else lang.tr("Discard to end your turn")
    return Select(placeholder, "discards", choices)


def _note(view: View, move: Discard, lang: Language, display: Display) -> str:
    if len(move.cards) == len(view.hand):
        return lang.tr("You go out")
    card = move.cards[-1]
    fits, frees = takers(view.melds if display.helpers else (), card, view.rule_set)
    notes = [lang.tr("just taken") if view.took else lang.tr("just drawn")] if card == view.drawn else []
    if fits:
        notes.append(lang.ntr("⚠ fits meld {melds}", "⚠ fits melds {melds}", len(fits), melds=lang.all_of(fits)))
    if frees:
        notes.append(lang.tr("⚠ frees the joker in meld {number}", number=frees[0]))
    return " · ".join(notes)
