"""5211 in its reader's language."""

from collections.abc import Mapping, Sequence

from typing_extensions import override

from bot.engine.base import Names
from bot.engine.computer import Fault
from bot.engine.guide import Lesson, Page
from bot.engine.options import Options
from bot.engine.wording import Wording
from bot.games.five211.computer.reasons import Reason
from bot.games.five211.rules.state import Pick, Reveal
from bot.games.five211.rules.view import View
from bot.games.five211.words import guide, table_words
from bot.games.five211.words.card_words import card_names, pretty_all, read_card_names, with_sign
from bot.games.five211.words.reason_words import say_reason


class Five211Wording(Wording[Pick, View, Reveal]):
    @property
    @override
    def title(self) -> str:
        return "5211"

    @property
    @override
    def pitch(self) -> str:
        return self.lang.tr("All pick cards in secret. The most played colour scores, unless it is played too much.")

    @property
    @override
    def length(self) -> str:
        return self.lang.tr("about 10 minutes")

    @override
    def rule_label(self, key: str) -> str:
        return self.lang.tr("As in the box")

    @override
    def rule_help(self, key: str) -> str:
        return self.lang.tr("A colour busts on reaching players + 3 cards, not above that")

    @override
    def pages(self, options: Options) -> Sequence[Page]:
        return guide.pages(options, self.lang)

    @override
    def lesson(self, options: Options) -> Lesson:
        return guide.lesson(self.lang)

    @override
    def own_reason(self, reason: Reason | Fault) -> str:
        return say_reason(reason, self.lang)

    @override
    def moment(self, view: View, turn: int) -> str:
        return self.lang.tr("round {round}, your turn {turn}", round=view.round, turn=view.turn)

    @override
    def goal(self, view: View) -> str:
        return self.lang.tr(
            "Each round you score your cards of the most played colour. Too many cards, or a tie, puts a colour out."
        )

    @override
    def move(self, view: View, move: Pick) -> str:
        return self.lang.tr(
            "Pick {cards} ({names})",
            cards=" ".join(with_sign(card, self.lang) for card in move.cards),
            names=card_names(move.cards, self.lang),
        )

    @override
    def position(self, view: View, names: Names) -> str:
        return table_words.position(view, names, self.lang)

    @override
    def describe(self, view: View, names: Names) -> str:
        return table_words.describe(view, names, self.lang)

    @override
    def alt(self, view: View) -> str:
        seats = [self.lang.tr("Seat {seat}", seat=seat) for seat in range(1, view.players + 1)]
        return " ".join(table_words.facts(view, seats, self.lang))

    @override
    def event(self, event: Reveal, names: Names, reader: int | None = None) -> str:
        lang, shown = self.lang, (pretty_all(pick, self.lang) for pick in event.picks)
        picks = " · ".join(
            lang.tr("You showed {cards}", cards=cards)
            if seat == reader
            else lang.tr("{name} showed {cards}", name=name, cards=cards)
            for seat, (name, cards) in enumerate(zip(names, shown, strict=True), 1)
        )
        if event.score is None:
            return picks
        return f"{picks}\n{table_words.scored(event.score.scoring, event.score.gains, names, self.lang)}"

    @override
    def section(self, event: Reveal) -> str:
        return self.lang.tr("Round {round}", round=event.round)

    @override
    def ending(self, view: View, names: Names) -> str:
        return self.lang.tr(
            "The highest total after {rounds} rounds: {points}.", rounds=view.rounds, points=max(view.scores)
        )

    @override
    def verbs(self) -> Mapping[str, str]:
        return {"pick": self.lang.tr("`pick`")}

    @override
    def notation(self, typed: str) -> str:
        return f"PICK {read_card_names(super().notation(typed).removeprefix('PICK'), self.lang)}"


WORDING = Five211Wording
