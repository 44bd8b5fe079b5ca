"""House rules, described once for records, slash commands and the lobby."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from bot.engine.errors import Unplayable
from bot.message import AnyOf, msg

RuleValue = bool | int | str
Options = Mapping[str, Any]
"""These are house rules by key. Each is a `RuleValue`, of the type that its rule checks."""

RULE_SET = "rules"
"""This is the key of a game's `RuleSets`, if it has any."""

PER_PLAYER = -1
"""This is a lobby's choice that becomes the number of players at the deal."""


@dataclass(frozen=True, slots=True)
class Switch:
    """A house rule that is off unless chosen."""

    key: str
    shortens: bool = False
    """Whether it makes the game shorter. A slow cup begins with such a rule on."""

    def check(self, value: object) -> int:
        if not isinstance(value, bool):
            raise Unplayable(msg("The option {key} must be true or false.", key=self.key))
        return value


@dataclass(frozen=True, slots=True)
class Number:
    """A house rule that is a whole number."""

    key: str
    lowest: int
    highest: int
    default: int | None
    """The default is None if the game works it out from the number of players."""
    offers: tuple[int, ...]
    """These are the values that the lobby offers: up to three as buttons side by side, more as a select."""

    def check(self, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not self.lowest <= value <= self.highest:
            raise Unplayable(
                msg(
                    "The option {key} must be a whole number from {low} to {high}.",
                    key=self.key,
                    low=self.lowest,
                    high=self.highest,
                )
            )
        return value


@dataclass(frozen=True, slots=True)
class NamedRules:
    """What the frame knows of one rule set."""

    language: str = ""
    """A server with this language is offered it first."""
    defaults: Options = field(default_factory=dict)
    """These replace the defaults of the game's other house rules."""
    ignored: tuple[str, ...] = ()
    """These house rules have no effect under it."""


@dataclass(frozen=True, slots=True, eq=False)
class RuleSets:
    """A choice of one named set of rules, of which the first is the usual one."""

    key: ClassVar[str] = RULE_SET
    sets: Mapping[str, NamedRules]

    @property
    def default(self) -> str:
        return next(iter(self.sets))

    def check(self, value: object) -> str:
        if not (isinstance(value, str) and value in self.sets):
            raise Unplayable(msg("The option {key} must be {names}.", key=self.key, names=AnyOf(list(self.sets))))
        return value


HouseRule = Switch | Number | RuleSets


def rule_sets_among(rules: Sequence[HouseRule]) -> RuleSets | None:
    return next((rule for rule in rules if isinstance(rule, RuleSets)), None)


def rule_set_in(chosen: Options) -> Options:
    """Returns the choice of a rule set alone, or nothing if none is chosen."""
    return {RULE_SET: chosen[RULE_SET]} if RULE_SET in chosen else {}


def stated(chosen: Options) -> list[tuple[str, RuleValue]]:
    """Returns the choices in one form, for a hash of them.

    A switch that is off counts as unset, except under a rule set, which may have it on by default.
    """
    kept = ((key, value) for key, value in chosen.items() if value or RULE_SET in chosen)
    return sorted((key, value if isinstance(value, str) else int(value)) for key, value in kept)


def defaults_under(rules: Sequence[HouseRule], chosen: Mapping[str, object]) -> dict[str, Any]:
    """Returns each rule's default under the chosen rule set. A rule that has none is left out."""
    found = {rule.key: False if isinstance(rule, Switch) else rule.default for rule in rules}
    return {key: value for key, value in found.items() if value is not None} | dict(_named(rules, chosen).defaults)


def in_effect(rules: Sequence[HouseRule], chosen: Options) -> list[HouseRule]:
    return [rule for rule in rules if rule.key not in _named(rules, chosen).ignored]


def _named(rules: Sequence[HouseRule], chosen: Mapping[str, object]) -> NamedRules:
    offered = rule_sets_among(rules)
    return offered.sets[offered.check(chosen.get(RULE_SET, offered.default))] if offered else NamedRules()


def overridden(rules: Sequence[HouseRule], usual: Options, given: Options) -> dict[str, Any]:
    """Returns the usual choices with the given ones on top. Another rule set comes with its own defaults."""
    before, after = _named(rules, usual), _named(rules, {**usual, **given})
    dropped = () if before is after else (*after.defaults, *after.ignored)
    return {key: value for key, value in usual.items() if key not in dropped} | dict(given)


def with_defaults(rules: Sequence[HouseRule], chosen: Mapping[str, object]) -> dict[str, Any]:
    """Check the chosen options, and add the default of each other rule that has one."""
    known, options = {rule.key: rule for rule in rules}, defaults_under(rules, chosen)
    for key, value in chosen.items():
        if key not in known:
            raise Unplayable(f"There is no option {key[:40]!a}; this game has {', '.join(known) or 'none'}.")
        options[key] = known[key].check(value)
    return options
