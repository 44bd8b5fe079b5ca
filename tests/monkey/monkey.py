"""Several people who tap any control, old or new, and run any command, while time jumps and the bot restarts."""

from dataclasses import dataclass
from random import Random

import discord

from bot.tables.model.clocks import DAY, HOUR, MINUTE
from loopback.seen import BUTTON, SELECT, Seen, Tap, walk
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.shortcuts import skip_until

USER_SELECT, ROLE_SELECT, MENTIONABLE_SELECT, CHANNEL_SELECT = 5, 6, 7, 8
WAITS = (5, 5, 20, 20, 100, 6 * MINUTE, 20 * MINUTE, 5 * HOUR, 2 * DAY)
TYPED = {
    "zone": ["Paris", "Washington", "UTC+5:30", "Atlantis"],
    "start": ["", "20m", "tomorrow 8", "soon"],
    "name": ["Cup", "\u3164", "@everyone"],
    "move": ["draw", "♥3", "g2+y2", "?"],
}
OFTEN = ("sequence play", "rummy play", "5211 play", "challenge", "play", "hand", "cup create", "night")
SEATING = (
    "join",
    "joinnow",
    "accept",
    "again",
    "agree",
    "start",
    "cup-enter",
    "cup-agree",
    "cup-ready",
    "rematch",
    "night-in",
    "night-skip",
)
"""These controls are tapped more than the others, or few games would be dealt."""


@dataclass(frozen=True)
class Deed:
    person: Person | None
    what: str
    message: Seen | None = None
    """As the person saw it, which may be long ago."""
    control: dict | None = None
    answer: Seen | None = None

    @property
    def route(self):
        return self.control["custom_id"].partition(":")[0] if self.control else ""


def controls_of(message):
    """The watcher reads English, so nobody changes the language."""
    enabled = (each for each in walk(message.components) if "custom_id" in each and not each.get("disabled"))
    return [each for each in enabled if "language" not in each["custom_id"]]


class Monkey:
    def __init__(self, club, seed):
        self.club, self.rng = club, Random(seed)
        rights = discord.Permissions(manage_guild=True, manage_events=True, manage_messages=True, moderate_members=True)
        self.admin = Person(club, "Max", roles=[club.guild.create_role("Admins", permissions=rights)])
        self.role = club.guild.create_role("Players", mentionable=True)
        self.people = [*club.people(5), self.admin]
        self.people[0].close_dms()
        club.own_words += ["Cup", "everyone"]
        self._remembered = []
        self._last = Deed(None, "nothing")

    def visible_to(self, person, channels=None):
        found = [each for channel in channels or self.channels() for each in self.club.messages(channel, person)]
        return sorted([*found, *person.dms], key=lambda message: message.id)

    async def act(self):
        """Do one thing, and return it as a `Deed`."""
        last, rng = self._last, self.rng
        reading = last.person and last.answer and last.person.reread(last.answer)
        if reading and controls_of(reading) and rng.random() < 0.7:
            self._last = await self._tap(last.person, reading)
        else:
            deeds = {self._command: 20, self._tap_recent: 55, self._tap_old: 8, self._play: 8, self._wait: 8}
            (deed,) = rng.choices([*deeds, self._restart], [*deeds.values(), 1])
            self._last = await deed(rng.choice(self.people))
        return self._last

    def channels(self):
        query = "SELECT DISTINCT channel_id FROM tables WHERE json_extract(details, '$.parent_id')"
        threads = (internals.channel(self.club.env, self.club.guild, each) for (each,) in self.club.sql(query))
        return [self.club.channel, *threads]

    async def _command(self, person):
        rng = self.rng
        commands = {
            each.qualified_name: each for each in self.club.bot.tree.walk_commands() if hasattr(each, "binding")
        }
        if rng.random() < 0.03:
            member = rng.choice(self.people)
            result = await self.admin.member.context_menu(self.club.channel, "Moderate", member.member)
            return Deed(self.admin, f"moderates {member.name}", answer=self.admin._answer(result))
        name = rng.choice(OFTEN if rng.random() < 0.6 else sorted(commands))
        person = self.admin if name.startswith(("admin", "cup create")) else person
        given = [each for each in commands[name].parameters if each.required or rng.random() < 0.25]
        options = {each.display_name: self._value(each) for each in given}
        root = commands[name].root_parent or commands[name]
        if not root.guild_only and "player" not in options and rng.random() < 0.15:
            answer = await person.slash_in_dm(name, **options)
        else:
            channel = rng.choice(self.channels()) if rng.random() < 0.1 else None
            answer = await person.slash(name, channel, **options)
        return Deed(person, f"/{name} {options}", answer=answer)

    def _value(self, option):
        match option.type.name:
            case _ if option.choices:
                return self.rng.choice(option.choices).value
            case "integer":
                return self.rng.randint(option.min_value or 0, min(option.max_value or 23, (option.min_value or 0) + 3))
            case "boolean":
                return self.rng.random() < 0.5
            case "user":
                return self.rng.choice(self.people).member
        return self.rng.choice(list(filter(None, TYPED[option.name])))

    async def _tap_recent(self, person):
        if not (messages := list(filter(controls_of, self.visible_to(person)))):
            return await self._command(person)
        public = [each for each in messages if not each.ephemeral and each not in person.dms]
        messages = public if public and self.rng.random() < 0.7 else messages
        message = messages[-1 - int(self.rng.expovariate(0.6)) % len(messages)]
        self._remembered.append((person, message))
        return await self._tap(person, message)

    async def _tap_old(self, person):
        """A phone may still show a message as it was before an edit."""
        if still_there := [(person, message) for person, message in self._remembered[-60:] if person.reread(message)]:
            return await self._tap(*self.rng.choice(still_there))
        return await self._command(person)

    async def _tap(self, person, message):
        rng, controls = self.rng, controls_of(message)
        weights = [4 if each["custom_id"].partition(":")[0] in SEATING else 1 for each in controls]
        (control,) = rng.choices(controls, weights)
        if control["type"] == BUTTON:
            tap = Tap(control["custom_id"])
        elif control["type"] == SELECT:
            count = rng.randint(max(control["min_values"], 1), control["max_values"])
            tap = Tap(control["custom_id"], tuple(each["value"] for each in rng.sample(control["options"], count)))
        else:
            return await self._pick(person, message, control)
        result = person.emit(message, tap)
        await self.club.env.settle()
        if result.modal:
            return await self._fill_in(person, result)
        return Deed(person, f"{control.get('label', '')} {tap}", message, control, person._answer(result))

    async def _pick(self, person, message, control):
        """Choose in one of Discord's own lists, which may hold anything, so the choice is not one that was offered."""
        channel = next((each for each in self.channels() if each.id == message.channel_id), None)
        if channel is None or person.reread(message) != message:
            return Deed(person, "nothing")
        kinds = {ROLE_SELECT: [self.role], CHANNEL_SELECT: [self.club.channel]}
        chosen = kinds.get(control["type"]) or [each.member for each in self.rng.sample(self.people, 2)]
        stored = next(each for each in channel.history(viewer=person.member) if each.id == message.id)
        result = await person.member.select(stored, chosen[: control["max_values"]], custom_id=control["custom_id"])
        return Deed(person, f"picks in {control['custom_id']}", answer=person._answer(result))

    async def _fill_in(self, person, result):
        boxes = [row.get("component") or row["components"][0] for row in result.modal["components"]]
        typed = {box["custom_id"]: self.rng.choice(TYPED[box["custom_id"]]) for box in boxes}
        actor = person.member if internals.is_in_a_server(result) else person.user
        return Deed(person, f"types {typed}", answer=person._answer(await actor.submit_modal(result, typed)))

    async def _play(self, _):
        """A game moves on by some turns, or to its end."""
        if not (live := self.club.sql("SELECT id FROM tables WHERE status = 'live' ORDER BY id")):
            return Deed(None, "nothing")
        table = await self.club.table(self.rng.choice(live)[0])
        until = table.turn + self.rng.choice((2, 8, 400))
        await skip_until(self.club, lambda table: not table.waiting or table.turn >= until, table.id)
        return Deed(None, f"table {table.id} is played on")

    async def _wait(self, _):
        await self.club.wait(seconds := self.rng.choice(WAITS))
        return Deed(None, f"{seconds} seconds pass")

    async def _restart(self, _):
        await self.club.restart(down_for=(seconds := self.rng.choice(WAITS)))
        return Deed(None, f"the bot is down for {seconds} seconds")
