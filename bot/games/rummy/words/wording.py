"""Rummy in its reader's language."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import override

from bot.engine.base import Names
from bot.engine.computer import Fault
from bot.engine.guide import Lesson, Page
from bot.engine.options import PER_PLAYER, RULE_SET, Options, rule_set_in
from bot.engine.reading import CARD
from bot.engine.wording import Wording
from bot.games.rummy.computer.reasons import Reason
from bot.games.rummy.game import rules_of
from bot.games.rummy.rules.events import Turn
from bot.games.rummy.rules.melds import SMALLEST_MELD
from bot.games.rummy.rules.moves import Move
from bot.games.rummy.rules.rule_sets import RULE_SETS, USUAL
from bot.games.rummy.rules.view import View
from bot.games.rummy.words import guide, table_words, turn_words
from bot.games.rummy.words.lesson import lesson
from bot.games.rummy.words.reason_words import say_reason


class RummyWording(Wording[Move, View, Turn]):
    @property
    @override
    def title(self) -> str:
        return RULE_SETS[USUAL].title

    @property
    @override
    def pitch(self) -> str:
        return self.lang.tr("Be first to get rid of your cards, in sets like 7-7-7 and runs like 4-5-6.")

    @property
    @override
    def length(self) -> str:
        return self.lang.tr("about 10 minutes a deal")

    @override
    def rule_label(self, key: str) -> str:
        lang = self.lang
        return {
            RULE_SET: lang.tr("Rules"),
            "deals": lang.tr("Deals"),
            "opening": lang.tr("Points to open"),
            "use_taken": lang.tr("Meld the taken card"),
            "double_hand": lang.tr("Double hand"),
        }[key]

    @override
    def rule_help(self, key: str) -> str:
        lang = self.lang
        return {
            RULE_SET: lang.tr("Which country's game to play"),
            "deals": lang.tr("How many deals to play; the lowest total wins"),
            "opening": lang.tr("What your first melds must be worth"),
            "use_taken": lang.tr("A discard taken in order to open must go in one of that turn's melds"),
            "double_hand": lang.tr("Going out in the turn in which you open doubles every score of the deal"),
        }[key]

    @override
    def rule_value(self, key: str, value: Any) -> str:
        if key == RULE_SET:
            return rules_of({key: value}).rule_set.title
        lang = self.lang
        named = {
            ("deals", 1): lang.tr("One deal"),
            ("deals", PER_PLAYER): lang.tr("Match (a deal each)"),
            ("opening", 30): lang.tr("Open with 30 (quickest)"),
            ("opening", 101): lang.tr("Open with 101 (hardest)"),
        }
        if key == "opening":
            return named.get((key, value), lang.tr("Open with {points}", points=value))
        return named.get((key, value), lang.tr("Deals: {deals}", deals=value))

    @override
    def rule_set_line(self, name: str) -> str:
        return guide.in_a_line(rules_of({RULE_SET: name}).rule_set, self.lang)

    @override
    def pages(self, options: Options) -> Sequence[Page]:
        return guide.pages(rules_of(options), self.lang)

    @override
    def lesson(self, options: Options) -> Lesson:
        return lesson(rules_of(rule_set_in(options)), self.lang)

    @override
    def own_reason(self, reason: Reason | Fault) -> str:
        return say_reason(reason, self.lang)

    @override
    def task(self, fault: Fault) -> str:
        return self.lang.tr("Find a sure way to go out in this turn.")

    @property
    @override
    def chance_by_part(self) -> str:
        return self.lang.tr("Your chance of winning, deal by deal")

    @override
    def moment(self, view: View, turn: int) -> str:
        if view.rules.deals == 1:
            return super().moment(view, turn)
        return self.lang.tr("deal {deal}, your turn {turn}", deal=view.deal, turn=view.turns // len(view.players) + 1)

    @override
    def goal(self, view: View) -> str:
        if view.opened or (view.seat and not view.is_short):
            return self.lang.tr(
                "Be first to lay all your cards and discard the last. Cards left in hand count against you."
            )
        if view.rule_set.pure_run:
            return self.lang.tr(
                "Open with sets (7-7-7) and runs (4-5-6) worth {points}, with one run of three real cards. "
                "Then be first to empty your hand.",
                points=view.rules.opening,
            )
        return self.lang.tr(
            "Lay sets (7-7-7) and runs (4-5-6) worth {points} to open, then be first to empty your hand.",
            points=view.rules.opening,
        )

    @override
    def move(self, view: View, move: Move) -> str:
        return turn_words.move(view, move, self.lang)

    @override
    def event(self, event: Turn, names: Names, reader: int | None = None) -> str:
        return turn_words.turn(event, None if event.seat == reader else names[event.seat - 1], self.lang)

    @override
    def section(self, event: Turn) -> str:
        return self.lang.tr("Deal {deal}", deal=event.deal)

    @override
    def position(self, view: View, names: Names) -> str:
        return table_words.position(view, names, self.lang)

    @override
    def describe(self, view: View, names: Names) -> str:
        return table_words.describe(view, names, self.lang)

    @override
    def alt(self, view: View) -> str:
        return table_words.alt(view, self.lang)

    @override
    def ending(self, view: View, names: Names) -> str:
        return table_words.ending(view, names, self.lang)

    @override
    def verbs(self) -> Mapping[str, str]:
        lang = self.lang
        return {
            "draw": lang.tr("`draw`"),
            "take": lang.tr("`take`"),
            "meld": lang.tr("`meld` `lay`"),
            "add": lang.tr("`add`"),
            "swap": lang.tr("`swap`"),
            "undo": lang.tr("`undo`"),
            "discard": lang.tr("`discard`"),
        }

    @override
    def notation(self, typed: str) -> str:
        text = super().notation(typed)
        if found := re.fullmatch(rf"(ADD|SWAP) ?({CARD}) (?:MELD )?#?(\d+)( LOW| HIGH)?", text):
            return f"{found[1]} {found[3]} {found[2]}{found[4] or ''}"
        return f"MELD {text}" if re.fullmatch(f"(?: ?{CARD}){{{SMALLEST_MELD},}}", text) else text


WORDING = RummyWording
