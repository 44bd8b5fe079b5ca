"""A game in its reader's language, as Discord markdown. It sees views, events and refusals only."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from bot.engine.base import Event, Move, Names, View
from bot.engine.computer import WIN_PASSED_UP, BestChance, Close, Fault, NoReason
from bot.engine.errors import (
    NotYourTurn,
    Refusal,
)
from bot.engine.guide import Lesson, Page
from bot.engine.options import RULE_SET, Options
from bot.engine.phrases import signed
from bot.engine.reading import tidy, with_english_letters
from bot.i18n import Language, msg
from bot.i18n.folding import folded, listed_words

_FILLERS = msg("`on` `onto` `at` `to` `in` `with` `and` `the`")


class Wording(ABC, Generic[Move, View, Event]):
    def __init__(self, lang: Language) -> None:
        self.lang = lang

    @property
    @abstractmethod
    def title(self) -> str: ...

    def title_under(self, options: Options) -> str:
        """Returns what a table with these house rules is called: its rule set's name, if one is chosen."""
        return self.rule_value(RULE_SET, options[RULE_SET]) if RULE_SET in options else self.title

    @property
    @abstractmethod
    def pitch(self) -> str:
        """Returns the game in one sentence, of at most 100 characters."""

    @property
    @abstractmethod
    def length(self) -> str:
        """Returns how long a game takes: `about 15 minutes`."""

    @abstractmethod
    def goal(self, view: View) -> str:
        """Returns how to win, in one line."""

    @abstractmethod
    def position(self, view: View, names: Names) -> str:
        """Returns what the picture cannot show, if anything; once over, how the scores came about.

        At most 1,000 characters besides the names, and no name more than twice. The frame says whose turn it is.
        """

    @abstractmethod
    def event(self, event: Event, names: Names, reader: int | None = None) -> str:
        """Returns what everyone learnt from a move, in a line or a few.

        A move of the `reader`'s seat has a sentence of its own, since most languages change the verb for "you".
        """

    @abstractmethod
    def move(self, view: View, move: Move) -> str:
        """Returns a legal move for its maker, as plain text of at most 100 characters: `Play 7♠ on G1`."""

    @abstractmethod
    def alt(self, view: View) -> str:
        """Returns the picture in plain words, at most 1,024 characters."""

    def describe(self, view: View, names: Names) -> str:
        """Returns the whole position, for someone who cannot see the picture.

        At most 3,000 characters besides the names.
        """
        return f"{self.position(view, names)}\n{self.alt(view)}"

    @abstractmethod
    def ending(self, view: View, names: Names) -> str:
        """Why a game that the rules have ended came out as it did, in one line."""

    def score(self, score: int) -> str:
        """Returns a seat's score in an `Outcome`, with its unit."""
        return self.lang.ntr("{score} point", "{score} points", abs(score), score=signed(score).removeprefix("+"))

    def section(self, event: Event) -> str:
        """The heading under which an event is listed, `Round 3`; empty in a game that has no such parts."""
        return ""

    @abstractmethod
    def pages(self, options: Options) -> Sequence[Page]:
        """Returns the illustrated rules. `options` are a table's house rules; any of them may be missing."""

    @abstractmethod
    def lesson(self, options: Options) -> Lesson:
        """`options` has the rule set that is to be taught, if the game has several."""

    def reason(self, reason: Any) -> str:
        """Returns a hint's reason or a review's fault, as a short sentence."""
        if isinstance(reason, Close):
            return self.lang.tr("The best moves are close here.")
        if isinstance(reason, BestChance):
            return self.lang.tr("No other move that I tried wins as often.")
        if isinstance(reason, NoReason):
            return self.lang.tr("I have no clear reason for this move.")
        if reason == WIN_PASSED_UP:
            return self.lang.tr("You passed up a sure win.")
        return self.own_reason(reason)

    def with_reason(self, move: str, reason: Any) -> str:
        return self.lang.tr("**{move}.** {reason}", move=move, reason=self.reason(reason))

    def own_reason(self, reason: Any) -> str:
        """Returns what the game's `Computer.reason` or `Computer.fault` returned, as a short sentence."""
        return str(reason)

    def task(self, fault: Fault) -> str:
        """Returns what a puzzle asks for, given the oversight that a wrong try makes."""
        return self.lang.tr("Find a move that is sure to win the game.")

    def moment(self, view: View, turn: int) -> str:
        """Returns where in the game a seat stood, at this one of its own turns."""
        return self.lang.tr("your turn {turn}", turn=turn)

    @property
    def chance_by_part(self) -> str:
        """Returns the title of a review's graph, if it is divided by `Game.part`."""
        return self.lang.tr("Your chance of winning, round by round")

    def rule_label(self, key: str) -> str:
        """Returns a house rule's name. A game that has house rules overrides this and the next two."""
        raise KeyError(key)

    def rule_help(self, key: str) -> str:
        """Returns a house rule's description, in at most 100 characters. Discord shows it beside the option."""
        raise KeyError(key)

    def rule_value(self, key: str, value: Any) -> str:
        """Returns a rule set's name, or a `Number`'s value in words, whether or not the lobby offers it."""
        raise KeyError(key)

    def rule_set_line(self, name: str) -> str:
        """Returns how a rule set differs from the others, in at most 100 characters."""
        raise KeyError(name)

    def team(self, number: int) -> str:
        """Returns a side's name, with its symbol if it has one: `Blue ●`."""
        return self.lang.tr("Team {number}", number=number)

    def motion_title(self, move: Move) -> str:
        """Names the button that calls a vote on this move. A game with motions overrides this and the next two."""
        raise NotImplementedError

    def motion_rule(self, move: Move) -> str:
        """Returns when to call for this move, and who decides."""
        raise NotImplementedError

    def motion(self, move: Move) -> str:
        """Returns what a vote on this move proposes."""
        raise NotImplementedError

    def verbs(self) -> Mapping[str, str]:
        """Returns each verb of the notation, with the words that the reader may type for it, each in backticks."""
        return {}

    def notation(self, typed: str) -> str:
        """Returns a typed move with its first or last word translated into the notation's verb, or raises
        `Malformed`.
        """
        text = self._without_fillers(folded(tidy(with_english_letters(typed, self.lang.code))))
        local = {
            self._without_fillers(word): verb for verb, words in self.verbs().items() for word in listed_words(words)
        }
        for word in sorted(local, key=len, reverse=True):
            if text.startswith(word) or text.endswith(word):
                rest = text.removeprefix(word) if text.startswith(word) else text.removesuffix(word)
                return f"{local[word]} {rest.strip()}".strip().upper()
        return text.upper()

    def _without_fillers(self, text: str) -> str:
        """`3h on f6` and `g2 + y2` mean the same without the word or sign between their parts."""
        fillers = listed_words(_FILLERS.template) | listed_words(self.lang.say(_FILLERS))
        words = (rf"(?<![a-z]){word}(?![a-z])" if word.isascii() else word for word in map(re.escape, fillers))
        return " ".join(re.sub("|".join((*words, "->|[+&@/→>]")), " ", text).split())


def explain(refusal: Refusal, lang: Language, names: Names = ()) -> str:
    """Returns a refusal as a sentence in its reader's language. `names` are those of the table's seats."""
    if isinstance(refusal, NotYourTurn) and names:
        refusal = NotYourTurn(refusal.mover, names[refusal.mover - 1])
    return refusal.message if isinstance(refusal.message, str) else lang.say(refusal.message)
