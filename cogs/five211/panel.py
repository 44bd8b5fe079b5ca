"""5211's panel: one select a turn, which stays until the last seat has picked."""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import override

from bot.games.five211.game import FIVE211
from bot.games.five211.rules.cards import colour_of, is_kododo
from bot.games.five211.rules.rules import this_round
from bot.games.five211.rules.state import Pick
from bot.games.five211.rules.view import View
from bot.games.five211.words.card_words import colour_name, pick_label
from bot.i18n import Language
from bot.ui.controls import USUAL, Choice, Controls, Display, Panel, Play, Select

PICK = "pick"


class Five211Panel(Panel[Pick, View]):
    has_helpers = True

    @override
    def controls(self, view: View, page: str, lang: Language, display: Display = USUAL) -> Controls:
        """The first turn offers pairs, so that every pick is one choice."""
        choices = [_choice(view, pick, lang, display) for pick in FIVE211.moves(view)]
        if not choices:
            return Controls()
        select = Select(lang.ntr("Pick {n} card", "Pick {n} cards", view.to_pick), PICK, choices)
        return Controls(_prompt(view, lang), [select])

    @override
    def resolve(self, view: View, action: str, values: Sequence[str]) -> Play[Pick]:
        return Play((FIVE211.read(" ".join(values) if action == PICK else action),))


def _prompt(view: View, lang: Language) -> str:
    if view.pick:
        return lang.tr("Your pick is secret. You can change it until all have picked.")
    if view.turn == 2:
        return lang.tr("Secretly pick 1 more card.")
    if view.turn == 3:
        return lang.tr("Secretly pick your last card; then the round scores.")
    if view.round == view.rounds:
        return lang.tr("Secretly pick 2 cards to start the last round.")
    return lang.tr("Secretly pick 2 cards to start round {round}.", round=view.round)


def _choice(view: View, pick: Pick, lang: Language, display: Display) -> Choice:
    effect = _effect(view, pick, lang) if display.helpers else ""
    return Choice(pick_label(pick.cards, lang), FIVE211.write(pick), effect, chosen=pick.cards == view.pick)


def _effect(view: View, pick: Pick, lang: Language) -> str:
    """Returns the counts that a pick makes, before anyone else's is added."""
    cards = [*(card for row in this_round(view) for card in row), *pick.cards]
    counts, most = Counter(map(colour_of, cards)), view.limits.most
    effects = [
        lang.tr("{colour} bust", colour=colour_name(colour, lang))
        if counts[colour] > most
        else lang.tr("{colour} {count} of {most}", colour=colour_name(colour, lang), count=counts[colour], most=most)
        for colour in dict.fromkeys(map(colour_of, pick.cards))
    ]
    if any(map(is_kododo, pick.cards)):
        kododos = sum(map(is_kododo, cards))
        effects.append(lang.tr("Kododos {count} of {target}", count=kododos, target=view.limits.kododos))
    return lang.tr("Makes {counts}", counts=", ".join(effects))
