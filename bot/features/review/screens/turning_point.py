"""One turning point of a review: with its better move, or as a puzzle in which to look for it."""

from typing import Any

from bot.engine.advice import CLOSE
from bot.engine.findings import Mistake
from bot.engine.marks import PLAYED, SUGGESTED, Marks, Targets
from bot.engine.review import TurningPoint, cost_shown
from bot.features.review import routes
from bot.features.review.services.reviews import TableReview
from bot.i18n import Language
from bot.tables.screens.common import picture_of
from bot.tables.screens.names import drawn_names
from bot.ui.controls import SELECT_LENGTH, Button, Choice, Select
from bot.ui.plugin import AnyPlugin
from bot.ui.route import UnknownControl
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading, lines


class TurningPointScreens:
    def __init__(
        self, plugin: AnyPlugin, reviewed: TableReview, index: int, mistake: Mistake[Any, Any], lang: Language
    ) -> None:
        self._plugin, self._words, self._lang = plugin, plugin.words(lang), lang
        self._table_id, self._points = reviewed.table_id, reviewed.review.turning_points
        self._names = drawn_names(reviewed.seats)
        self._title = plugin.words(lang).title_under(reviewed.options)
        self._index, self._mistake = index, mistake
        self._point: TurningPoint = self._points[index]

    def answer(self) -> Screen:
        lang, index = self._lang, self._index
        steps = [
            Button(lang.tr("Previous"), routes.MOMENT(self._table_id, index - 1), disabled=index == 0),
            Button(lang.tr("Next"), routes.MOMENT(self._table_id, index + 1), "primary", self._is_last),
        ]
        retry = Button(lang.tr("Try again"), routes.TRY_AGAIN(self._table_id, index))
        others = [retry, self._summary] if self._options else [self._summary]
        return self._both_moves(None, others, steps if len(self._points) > 1 else [])

    def puzzle(self, tried: str = "") -> Screen:
        """`tried` is the notation of a move that was just chosen."""
        lang, options = self._lang, self._options
        if tried and tried not in options:
            raise UnknownControl
        if not options:
            return self.solution()
        losses, faults = self._mistake.judgement.losses, self._mistake.faults
        if tried and losses[options[tried]] < CLOSE and options[tried] not in faults:
            return self.solution(options[tried])
        prompt = self._miss(options[tried]) if tried else lang.tr("Can you find the best move?")
        choices = [Choice(self._say(move), notation) for notation, move in options.items()]
        return self._screen(
            Marks(played=self._targets(options[tried] if tried else self._mistake.played)),
            prompt if tried else lines(self._played(), prompt),
            Select(lang.tr("Try a move"), routes.TRY_MOVE(self._table_id, self._index), choices),
            [Button(lang.tr("Show the answer"), routes.SHOW_ANSWER(self._table_id, self._index)), self._summary],
        )

    def solution(self, found: object | None = None) -> Screen:
        """Show the end of a puzzle, with the best move that was `found`, if any.

        `Next` leads to the next one, with its answer hidden.
        """
        onward = Button(self._lang.tr("Next"), routes.TRY_AGAIN(self._table_id, self._index + 1), "primary")
        return self._both_moves(found, [self._summary] if self._is_last else [self._summary, onward])

    def _both_moves(self, found: object | None, *rows: list[Button]) -> Screen:
        better = self._mistake.judgement.best if found is None else found
        marks = Marks(self._targets(better), self._targets(self._mistake.played))
        return self._screen(
            marks, lines(self._played(), self._better() if found is None else self._praise(found)), *rows
        )

    def _praise(self, found: object) -> str:
        """Another move may be as good as the judge's, and then has a reason of its own, or none."""
        mistake, computer = self._mistake, self._plugin.game.computer
        reason = mistake.reason if found == mistake.judgement.best else computer.reason(mistake.view, found)
        praise = self._lang.tr("✅ **{move}.** You found a best move.", move=self._say(found))
        return f"{praise} {self._words.reason(reason)}" if reason else praise

    def _targets(self, move: object | None) -> Targets:
        return Targets() if move is None else self._plugin.game.targets(self._mistake.view, [move])

    def _screen(self, marks: Marks, text: str, *rows: Select | list[Button]) -> Screen:
        lang, view = self._lang, self._mistake.view
        title = lang.tr("Turning point {number} of {total}", number=self._index + 1, total=len(self._points))
        where = dotted(self._title, self._words.moment(view, self._point.turn))
        return screen(heading(title, where), picture_of(self._plugin, view, self._names, lang, marks), text, *rows)

    @property
    def _is_last(self) -> bool:
        return self._index == len(self._points) - 1

    @property
    def _summary(self) -> Button:
        return Button(self._lang.tr("Graph"), routes.REVIEW_SUMMARY(self._table_id))

    @property
    def _options(self) -> dict[str, Any]:
        """Returns the best moves that fit a list, in an order that says nothing of them, or none if a chore was
        missed.
        """
        losses, write = self._mistake.judgement.losses, self._plugin.game.write
        if self._mistake.played is None:
            return {}
        ranked = sorted(losses, key=lambda move: (losses[move], move in self._mistake.faults))
        return {write(move): move for move in sorted(ranked[:SELECT_LENGTH], key=write)}

    def _say(self, move: object) -> str:
        return self._words.move(self._mistake.view, move)

    def _played(self) -> str:
        lang, played = self._lang, self._mistake.played
        if played is None:
            deed = lang.tr("You did not draw, and lost a card.")
        elif self._point.maker == "clock":
            deed = lang.tr("Your time ran out, and I chose: {move}.", move=self._say(played))
        else:
            deed = lang.tr("You chose: {move}.", move=self._say(played))
        fault = f"**{self._words.reason(self._point.fault)}**" if self._point.fault else ""
        return " ".join(filter(None, (PLAYED, deed, fault, self._cost())))

    def _cost(self) -> str:
        if not self._point.cost:
            return ""
        cost = self._lang.ntr("That cost {n} point of chance.", "That cost {n} points of chance.", self._point.cost)
        return cost if self._mistake.played is None else f"{cost} {self._fall()}"

    def _fall(self) -> str:
        """Rounded so that the two differ by the cost as it is shown."""
        points = self._point.cost
        before = max(round(100 * self._mistake.judgement.chance), points)
        return f"({self._lang.percent(before / 100)} → {self._lang.percent((before - points) / 100)})"

    def _better(self) -> str:
        move, reason = self._say(self._mistake.judgement.best), self._words.reason(self._mistake.reason)
        return f"{SUGGESTED} " + self._lang.tr("**Better: {move}.** {reason}", move=move, reason=reason)

    def _miss(self, move: object) -> str:
        loss, fault = self._mistake.judgement.losses[move], self._mistake.faults.get(move)
        if not (cost := cost_shown(loss, fault)):
            return f"{PLAYED} {self._words.with_reason(self._say(move), fault)}"
        return f"{PLAYED} " + self._lang.ntr(
            "**{move}** costs {n} point of chance. There is a better move.",
            "**{move}** costs {n} points of chance. There is a better move.",
            cost,
            move=self._say(move),
        )
