"""House rules, described once for records, slash commands and the lobby."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.engine.errors import Unplayable
from bot.message import msg

Options = Mapping[str, int]
"""These are house rules by key. A switch is a `bool`."""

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


HouseRule = Switch | Number


def with_defaults(rules: Sequence[HouseRule], chosen: Mapping[str, object]) -> dict[str, int]:
    """Check the chosen options, and add the default of each other rule that has one."""
    known = {rule.key: rule for rule in rules}
    options: dict[str, int] = {}
    for rule in rules:
        default = False if isinstance(rule, Switch) else rule.default
        if default is not None:
            options[rule.key] = default
    for key, value in chosen.items():
        if key not in known:
            raise Unplayable(f"There is no option {key[:40]!a}; this game has {', '.join(known) or 'none'}.")
        options[key] = known[key].check(value)
    return options
