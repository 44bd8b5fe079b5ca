"""The rule sets. Each is one row of data, and no code asks for one by name."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.engine.cards import DECK, JOKER, rank_of
from bot.engine.deck import Cards

Name = Literal["rummy51", "rami", "remik", "romme"]
USUAL: Name = "rummy51"


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleSet:
    title: str
    country: str
    language: str
    """A server with this language is offered it first."""
    hand: int
    """The deal's first player gets one card more."""
    jokers: int
    opening: int
    double_hand: bool
    pure_run: bool
    """Whether an opening needs a run with three real cards in a row."""
    lays_in_first_round: bool
    take: Literal["to open", "bound", "free"]
    """`to open` obliges a player to open, after the first round. `bound` also has the card laid, and at any time."""
    meld_jokers: Literal["one while opening", "one", "minority"]
    going_out: int
    never_opened: int | None
    """None means that the hand is counted, as anyone else's is."""
    joker_in_hand: int
    low_ace: int
    """An ace counts this at the low end of a run, and `ace` anywhere else."""
    ace: int
    covering: bool
    """Whether a joker is discarded under another card, rather than like any card."""
    real_cards_to_swap: int
    """A set's joker can be swapped once the set has so many real cards."""

    @cached_property
    def pack(self) -> Cards:
        return DECK * 2 + (JOKER,) * self.jokers

    @cached_property
    def values(self) -> dict[str, int]:
        """Returns what each card costs if it is left in the hand."""
        pictured = {"A": self.ace, "J": 10, "Q": 10, "K": 10}
        return {card: pictured.get(rank_of(card)) or int(rank_of(card)) for card in DECK} | {JOKER: self.joker_in_hand}

    def allows_jokers(self, meld: Cards, *, opening: bool) -> bool:
        """`opening` says whether the meld is laid in the turn in which its owner opens."""
        jokers = meld.count(JOKER)
        if self.meld_jokers == "minority":
            return 2 * jokers < len(meld)
        return jokers <= 1 or (self.meld_jokers == "one while opening" and not opening)


RULE_SETS: dict[Name, RuleSet] = {
    "rummy51": RuleSet(
        title="Rummy 51",
        country="RS",
        language="",
        hand=14,
        jokers=4,
        opening=51,
        double_hand=False,
        pure_run=False,
        lays_in_first_round=False,
        take="to open",
        meld_jokers="one while opening",
        going_out=-40,
        never_opened=100,
        joker_in_hand=20,
        low_ace=10,
        ace=10,
        covering=True,
        real_cards_to_swap=2,
    ),
    "rami": RuleSet(
        title="Rami",
        country="FR",
        language="fr",
        hand=13,
        jokers=4,
        opening=51,
        double_hand=True,
        pure_run=True,
        lays_in_first_round=False,
        take="bound",
        meld_jokers="one",
        going_out=0,
        never_opened=100,
        joker_in_hand=20,
        low_ace=1,
        ace=11,
        covering=False,
        real_cards_to_swap=3,
    ),
    "remik": RuleSet(
        title="Remik",
        country="PL",
        language="pl",
        hand=13,
        jokers=4,
        opening=51,
        double_hand=True,
        pure_run=True,
        lays_in_first_round=False,
        take="bound",
        meld_jokers="minority",
        going_out=-10,
        never_opened=None,
        joker_in_hand=25,
        low_ace=1,
        ace=11,
        covering=False,
        real_cards_to_swap=3,
    ),
    "romme": RuleSet(
        title="Rommé",
        country="DE",
        language="de",
        hand=13,
        jokers=6,
        opening=40,
        double_hand=True,
        pure_run=False,
        lays_in_first_round=True,
        take="free",
        meld_jokers="minority",
        going_out=0,
        never_opened=None,
        joker_in_hand=20,
        low_ace=1,
        ace=11,
        covering=False,
        real_cards_to_swap=3,
    ),
}
