"""Sequence in its reader's language."""

from collections.abc import Mapping, Sequence

from typing_extensions import override

from bot.engine.base import Names
from bot.engine.common_words import pretty
from bot.engine.computer import Fault
from bot.engine.guide import Lesson, Page
from bot.engine.options import Options
from bot.engine.wording import Wording
from bot.games.sequence.computer.faults import WIN_LEFT_OPEN
from bot.games.sequence.computer.reasons import Reason
from bot.games.sequence.rules.board import ONE_EYED, five_name, square_name
from bot.games.sequence.rules.events import SequenceEvent
from bot.games.sequence.rules.moves import Draw, Forfeit, Pass, Penalty, PlayCard, SequenceMove, Trade
from bot.games.sequence.rules.notation import as_play
from bot.games.sequence.rules.view import SequenceView
from bot.games.sequence.words import event_words, table_words
from bot.games.sequence.words.lesson import lesson
from bot.games.sequence.words.pages import rules_pages
from bot.games.sequence.words.reason_words import say_reason
from bot.games.sequence.words.teams import TEAM_SHAPES, team_name, team_title
from bot.i18n import Language


class SequenceWording(Wording[SequenceMove, SequenceView, SequenceEvent]):
    @property
    @override
    def title(self) -> str:
        return self.lang.tr("Sequence")

    @property
    @override
    def pitch(self) -> str:
        return self.lang.tr("Play a card, cover its square, and make five in a row, alone or in teams.")

    @property
    @override
    def length(self) -> str:
        return self.lang.tr("about 15 minutes")

    @override
    def rule_label(self, key: str) -> str:
        lang = self.lang
        return {"teams": lang.tr("Teams"), "strict": lang.tr("Strict"), "one_sequence": lang.tr("One sequence")}[key]

    @override
    def rule_help(self, key: str) -> str:
        if key == "teams":
            return self.lang.tr(
                "Two teams or three. Unless you choose: two for an even number of players, otherwise three."
            )
        if key == "one_sequence":
            return self.lang.tr("One sequence wins, even with two teams: a shorter game, good for slow play.")
        return self.lang.tr("The printed penalties: draw by hand or lose the card, and no table talk.")

    @override
    def rule_value(self, key: str, value: int) -> str:
        return self.lang.tr("Two teams") if value == 2 else self.lang.tr("Three teams")

    @override
    def team(self, number: int) -> str:
        return team_title(number, self.lang)

    @override
    def motion_title(self, move: SequenceMove) -> str:
        return self.lang.tr("Table talk")

    @override
    def motion_rule(self, move: SequenceMove) -> str:
        return self.lang.tr("Your call stands if most of the players outside that team uphold it.")

    @override
    def motion(self, move: SequenceMove) -> str:
        assert isinstance(move, Penalty)
        return self.lang.tr("Penalise {team}", team=f"{team_name(move.team, self.lang)} {TEAM_SHAPES[move.team]}")

    @override
    def pages(self, options: Options) -> Sequence[Page]:
        return rules_pages(options, self.lang)

    @override
    def lesson(self, options: Options) -> Lesson:
        return lesson(self.lang)

    @override
    def own_reason(self, reason: Reason | Fault) -> str:
        return say_reason(reason, self.lang)

    @override
    def task(self, fault: Fault) -> str:
        if fault == WIN_LEFT_OPEN:
            return self.lang.tr("Find a move that leaves no rival a winning square.")
        return super().task(fault)

    @override
    def goal(self, view: SequenceView) -> str:
        lang = self.lang
        if view.needed == 2:
            return lang.tr("Be first to make two lines of five chips. Corners are free.")
        return lang.tr("Be first to make a line of five chips. Corners are free.")

    @override
    def event(self, event: SequenceEvent, names: Names, reader: int | None = None) -> str:
        return event_words.event(event, names, reader, self.lang)

    @override
    def move(self, view: SequenceView, move: SequenceMove) -> str:
        lang = self.lang
        match move:
            case PlayCard():
                return _play(move, lang)
            case Trade(card):
                return lang.tr("Trade {card}", card=pretty(card, lang))
            case Pass():
                return lang.tr("Pass")
            case Draw():
                return lang.tr("Draw")
            case Penalty():
                return self.motion(move)
            case Forfeit(card):
                return lang.tr("Forfeit {card}", card=pretty(card, lang))

    @override
    def position(self, view: SequenceView, names: Names) -> str:
        return table_words.position(view, names, self.lang)

    @override
    def describe(self, view: SequenceView, names: Names) -> str:
        return table_words.describe(view, names, self.lang)

    @override
    def alt(self, view: SequenceView) -> str:
        return table_words.alt(view, self.lang)

    @override
    def ending(self, view: SequenceView, names: Names) -> str:
        if not view.winner:
            return self.lang.tr("A draw: {passes} passes in a row.", passes=view.passes)
        fives = [five_name(line.squares) for line in view.lines if line.team == view.winner]
        return self.lang.ntr(
            "{team} made {n} sequence: {fives}.",
            "{team} made {n} sequences: {fives}.",
            len(fives),
            team=team_title(view.winner, self.lang),
            fives=self.lang.all_of(fives),
        )

    @override
    def score(self, score: int) -> str:
        return self.lang.ntr("{n} sequence", "{n} sequences", score)

    @override
    def verbs(self) -> Mapping[str, str]:
        lang = self.lang
        return {
            "play": lang.tr("`play`"),
            "dead": lang.tr("`dead` `trade`"),
            "pass": lang.tr("`pass`"),
            "draw": lang.tr("`draw`"),
            "forfeit": lang.tr("`forfeit`"),
        }

    @override
    def notation(self, typed: str) -> str:
        return as_play(super().notation(typed))


def _play(move: PlayCard, lang: Language) -> str:
    places = {"card": pretty(move.card, lang), "square": square_name(move.square)}
    if move.card in ONE_EYED:
        return lang.tr("Remove the chip from {square} with {card}", **places)
    if move.ends:
        return lang.tr("Play {card} on {square}, making {five}", **places, five=five_name(move.ends))
    return lang.tr("Play {card} on {square}", **places)


WORDING = SequenceWording
