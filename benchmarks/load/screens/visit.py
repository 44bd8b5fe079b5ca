"""People in one channel, who time each command and control that they use."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.load.players import Declined
from bot.messaging.components import chosen_value
from bot.messaging.router import DEFER_AFTER_SECONDS
from loopback.interactions import ANSWER_SECONDS, Interaction
from loopback.limits import CHANNEL_SELECT, ROLE_SELECT, USER_SELECT
from loopback.messages import asks_for_a_move, is_panel, next_tap, table_of
from loopback.model import Channel, Json, Message, User
from loopback.seen import BUTTON, Tap
from loopback.server import Discord

QUIET_SECONDS, PATIENCE_SECONDS = 0.02, 30
LISTS_OF_BUTTONS = {"morechosen", "topchoice"}
"""Each entry of these lists is a control of another route."""
LISTS_OF_PAGES = {"adminpage"}
TYPED = {"zone": "Paris", "name": "The Cup", "start": "2h"}


@dataclass
class Timings:
    """A screen is named after its command or its route, and the first word that follows."""

    milliseconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    used: set[str] = field(default_factory=set)
    """These commands and routes have been answered."""


@dataclass(frozen=True)
class Offer:
    routes: tuple[str, ...]
    """A list of buttons has its own route, and then its entry's."""
    screen: str
    custom_id: str
    take: Callable[[], Interaction]


class Visit:
    def __init__(
        self, discord: Discord, channel: Channel, people: Iterator[User], host: User, timings: Timings
    ) -> None:
        """`people` gives members who have not been used yet, and `host` may do everything."""
        self.discord, self.channel, self.people, self.host, self._timings = discord, channel, people, host, timings
        self.case = ""
        """While this names a game or another case, screens are timed apart from those of other cases."""
        self.last_picked = host
        """This member was the last to be chosen in a list of people."""
        self._began = discord.world.new_id()
        self._offers: dict[User, dict[str, Offer]] = defaultdict(dict)
        self._shown: dict[tuple[User, Message], list[Json]] = {}
        self._tried: set[str] = set()
        self._rng = Random(self._began)

    async def slash(self, person: User, command: str, /, **options: str | int | User) -> None:
        screen = " ".join((f"/{command}", *options))
        await self._time([f"/{command}"], screen, self.discord.slash(person, self.channel, command, **options))

    async def suggest(self, person: User, command: str, /, **typed: str) -> list[str]:
        asked = self.discord.suggest(person, self.channel, command, **typed)
        await self._time([], f"suggestions for /{command} {' '.join(typed)}", asked)
        return [choice["value"] for choice in asked.choices]

    async def use_app(self, person: User, command: str, member: User) -> None:
        await self._time([f"/{command}"], command, self.discord.user_command(person, self.channel, command, member))

    async def press(self, person: User, *screens: str) -> None:
        """Use, in turn, the control that the person was last offered for each route or screen, waiting for one."""
        for screen in screens:
            give_up_at = time.monotonic() + PATIENCE_SECONDS
            while not (offer := self.offer(person, screen)):
                if time.monotonic() > give_up_at:
                    raise Declined(f"{screen!r} was not offered, but only {', '.join(self._offers[person])}.")
                await asyncio.sleep(QUIET_SECONDS)
            await self._take(person, offer)

    async def tap(self, person: User, custom_id: str, *values: object) -> None:
        """Use a control that only much time or a rare event would bring, as if the person's last message had it."""
        tap = Tap(custom_id, tuple(f":{value}" for value in values) or None)
        asked = self.discord.tap(person, self.messages(person)[-1], tap)
        await self._time([custom_id.partition(":")[0]], _screen_of(custom_id), asked)

    def arguments(self, person: User, screen: str) -> str:
        """Returns those of the control that the person was last offered for a route or screen."""
        return self.offer(person, screen).custom_id.partition(":")[2]

    def table(self, person: User) -> int:
        """Returns the id of the last table that the person has been shown."""
        return next(filter(None, map(table_of, reversed(self.messages(person)))))

    def look_afresh(self) -> None:
        """Forget the controls that no message has any more."""
        self._offers.clear()
        self._shown.clear()

    def offer(self, person: User, screen: str) -> Offer | None:
        offers = reversed(self._look(person).values())
        return next((each for each in offers if screen in (each.screen, *each.routes)), None)

    async def browse(self, person: User, but: Collection[str]) -> None:
        """Use once each control that the person has been offered, and each that those bring, but for some routes."""
        while offers := [
            each
            for each in self._look(person).values()
            if self._named(each.screen) not in self._tried and not set(each.routes) & set(but)
        ]:
            await self._take(person, offers[-1])

    async def play(self, people: Sequence[User], taps: int) -> None:
        for _ in range(taps):
            person, panel = await self.on_turn(people)
            await self._time(["move"], "move", self.discord.tap(person, panel, next_tap(panel, self._rng)))

    async def on_turn(self, people: Sequence[User]) -> tuple[User, Message]:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                for person in people:
                    panels = list(filter(is_panel, self.messages(person)))
                    if panels and asks_for_a_move(panels[-1]):
                        return person, panels[-1]
                await asyncio.sleep(QUIET_SECONDS)

    async def _take(self, person: User, offer: Offer) -> None:
        del self._offers[person][offer.screen]
        self._tried.add(self._named(offer.screen))
        await self._time(offer.routes, offer.screen, asked := offer.take())
        if asked.form:
            route, boxes = asked.form["custom_id"].partition(":")[0], asked.form["components"]
            typed = {name: TYPED[name] for name in (box["component"]["custom_id"] for box in boxes)}
            await self._time([route], route, self.discord.fill_in(asked, **typed))

    async def _time(self, used: Collection[str], screen: str, asked: Interaction) -> None:
        """A deferral counts as the answer only if it was too quick to be the one that covers a slow screen."""
        while asked.answered_in is None:
            if time.monotonic() > asked.sent_at + ANSWER_SECONDS:
                raise Declined(f"{screen!r} was not answered.")
            await asyncio.sleep(QUIET_SECONDS)
        if asked.answered_in >= DEFER_AFTER_SECONDS:
            await asked.shown()
        self._timings.milliseconds[self._named(screen)].append(1000 * (asked.shown_in or asked.answered_in))
        self._timings.used.update(used)
        await self.discord.quiet(QUIET_SECONDS)
        self._look(asked.user)

    def _named(self, screen: str) -> str:
        return f"{screen} ({self.case})" if self.case and self.case not in screen else screen

    def _look(self, person: User) -> dict[str, Offer]:
        """Returns what the person has been offered and not taken, the newest last. A control outlives an edit."""
        offers = self._offers[person]
        for message in self.messages(person):
            if self._shown.get((person, message)) is not message.controls:
                self._shown[person, message] = message.controls
                for offer in (
                    each for control in reversed(message.controls) for each in self._offers_of(person, message, control)
                ):
                    offers.pop(offer.screen, None)
                    offers[offer.screen] = offer
        return offers

    def messages(self, person: User) -> list[Message]:
        """Returns those of this visit that the person can see, the oldest first."""
        threads = [each for each in self.channel.guild.channels if each.parent is self.channel]
        shown = (each for place in (self.channel, *threads, person.dm) if place for each in place.messages.values())
        return sorted(
            (each for each in shown if each.id > self._began and each.reader in (None, person)),
            key=lambda each: each.id,
        )

    def _pick_someone(self) -> User:
        self.last_picked = next(self.people)
        return self.last_picked

    def _offers_of(self, person: User, message: Message, control: Json) -> Iterator[Offer]:
        custom_id, guild = control["custom_id"], self.channel.guild
        route, tap = custom_id.partition(":")[0], partial(self.discord.tap, person, message)
        picks = {
            USER_SELECT: self._pick_someone,
            ROLE_SELECT: lambda: guild.roles[0],
            CHANNEL_SELECT: lambda: self.channel,
        }
        if control["type"] == BUTTON:
            yield Offer((route,), _screen_of(custom_id), custom_id, partial(tap, Tap(custom_id)))
        elif pick := picks.get(control["type"]):
            yield Offer((route,), route, custom_id, lambda: self.discord.choose(person, message, custom_id, pick()))
        elif route in LISTS_OF_BUTTONS | LISTS_OF_PAGES:
            for value in (option["value"] for option in control["options"]):
                inner = chosen_value(value) if route in LISTS_OF_BUTTONS else f"{route}:{chosen_value(value)}"
                yield Offer(
                    (route, inner.partition(":")[0]), _screen_of(inner), inner, partial(tap, Tap(custom_id, (value,)))
                )
        else:
            yield Offer((route,), route, custom_id, partial(tap, Tap(custom_id, _unchanged(control))))


def _screen_of(custom_id: str) -> str:
    route, *arguments = custom_id.split(":")
    return " ".join([route, *filter(re.compile(r"[a-z _]*[g-z][a-z _]*|5211").fullmatch, arguments)][:2])


def _unchanged(select: Json) -> tuple[str, ...]:
    """Returns the choices that a list has, or else its first."""
    options = select["options"]
    chosen = [each for each in options if each.get("default")] or options[: max(1, select.get("min_values", 1))]
    return tuple(each["value"] for each in chosen)
