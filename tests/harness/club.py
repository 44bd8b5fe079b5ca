"""The real bot under simcord, on a real SQLite file, with a server full of people."""

import sqlite3
from contextlib import asynccontextmanager, closing, nullcontext
from datetime import timedelta
from fnmatch import fnmatch
from itertools import count
from random import Random

import discord
import simcord

from bot.app import FEATURES, PLUGINS, Parlour
from bot.config import Settings
from bot.engine.base import Setup
from bot.engine.positions import after
from bot.games.rummy.rules.rule_sets import RULE_SETS
from bot.i18n import ENGLISH, locales
from bot.tables.core import World
from bot.tables.model.lobby import COMPUTER_NAMES
from bot.tables.store import tables
from loopback.seen import Seen, Tap, walk
from tests.harness import internals
from tests.harness.economies import hurry_sqlite
from tests.harness.marked import MARKED, MarkChecker
from tests.harness.pictures import PostponedPictures, names_in

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
PROPER_NAMES = [name for each in RULE_SETS.values() for name in (each.title, ENGLISH.locale.territories[each.country])]
"""A rule set's title is never translated, and its country is named by Babel."""


class Person:
    def __init__(self, club, name, guild=None, roles=()):
        self.club, self.name = club, name
        club.own_words.append(name)
        self.user = club.env.create_user(name)
        self.member = (guild or club.guild).add_member(self.user, roles=roles)
        self.id = self.user.id

    async def slash(self, command, channel=None, **options):
        """Returns the last message that answered it."""
        return self._answer(await self.member.slash(channel or self.club.channel, command, **options))

    async def slash_in_dm(self, command, **options):
        return self._answer(await self.user.slash(command, **options))

    async def tap(self, message, tap):
        """`tap` is a `Tap`, or the name of a button. Returns the last message that answered it, if any.

        A name that no button has is looked for in the message's lists, or under a panel's `More`.
        """
        if isinstance(tap, str) and not message.has(tap) and message.has_more:
            return await self.more(tap, message)
        if isinstance(tap, str) and not message.has(tap) and any(each.startswith(tap) for each in message.entries):
            tap = message.entry(tap)
        result = self.emit(message, tap)
        await self.club.env.settle()
        return self._answer(result)

    async def open_more(self, panel=None):
        panel = panel or self.panel
        await self.tap(panel, panel.more)
        return self.reread(panel)

    async def more(self, name, panel=None):
        """Tap a control under `More`, and then go back to the moves. Returns what the tap showed."""
        menu = await self.open_more(panel)
        shown = await self.tap(menu, name)
        if (menu := self.reread(menu)) and menu.has("Back"):
            await self.tap(menu, "Back")
        return shown

    async def admin(self, page):
        """Open `/admin`, and this page of it."""
        panel = await self.slash("admin")
        await self.tap(panel, page)
        return self.reread(panel)

    async def allow(self, channel):
        await self.club.env.settle()
        return await self.pick(await self.admin("Channels"), "Allow", channel)

    async def pick(self, message, placeholder, *picked):
        """Choose people, roles or channels in one of Discord's own lists.

        Returns the answer, or the message as it is.
        """
        channel = internals.channel(self.club.env, self.member.guild, message.channel_id)
        stored = next(each for each in channel.history(viewer=self.member) if each.id == message.id)
        select = next(each for each in walk(message.components) if each.get("placeholder", "").startswith(placeholder))
        chosen = [getattr(each, "member", each) for each in picked]
        answer = self._answer(await self.member.select(stored, chosen, custom_id=select["custom_id"]))
        return self.reread(answer or message)

    def reread(self, message):
        """The message as it is now, or None."""
        messages = internals.messages_in(self.club.env, message.channel_id, self.id)
        return next((each for each in messages if each.id == message.id), None)

    async def choose(self, message, placeholder, *labels):
        return await self.tap(message, message.choice(placeholder, *labels))

    def emit(self, message, tap):
        """Tap without waiting for the bot, for clicks in the same instant."""
        return internals.emit_tap(self.club.env, self.id, message, tap if isinstance(tap, Tap) else message.button(tap))

    def _answer(self, result):
        last = (result.followups or [result.response])[-1]
        return last and Seen(last.id, last.channel_id, last.components, last.content or "", last.ephemeral)

    @property
    def dms(self):
        return internals.messages_in(self.club.env, internals.dm_channel_id(self.club.env, self.id), self.id)

    def ephemerals(self, channel=None):
        return [message for message in self.club.messages(channel, self) if message.ephemeral]

    @property
    def panel(self):
        """Their newest panel, wherever it is."""
        panels = [message for message in (*self.dms, *self.ephemerals()) if "Go to the board" in message.text]
        return max(panels, key=lambda message: message.id, default=None)

    def close_dms(self, code=50007):
        self.club.env.inject_error(
            "POST", f"/channels/{self.user.dm_channel.id}/messages", status=403, code=code, times=None
        )


class Club:
    def __init__(self, path, plugins, seed, language, thorough, settings):
        self.path, self.plugins, self.language = path, plugins, language
        self.settings = {"database": path, "bot_delay": 0, "workers": 1, "requests_per_second": 100_000} | settings
        self.rng = Random(seed)
        self.env = None
        self.clock_error = 0
        """By how many seconds the machine's clock is ahead."""
        self.marks = MarkChecker()
        self._thorough, self.pictures = thorough, PostponedPictures()
        self.own_words = ["Guest", *map(locales.own_name, locales.codes()), *PROPER_NAMES]
        """What people wrote or were once called, which needs no mark."""
        self._seeds = (f"{seed:016x}{number:016x}" for number in count())
        self._people = []

    def new_bot(self):
        world = World(
            clock=lambda: discord.utils.utcnow().timestamp() + self.clock_error,
            new_seed=lambda: next(self._seeds),
            rng=Random(self.rng.random()),
            language=self.language,
            judges_games=self.judges_games,
        )
        bot = Parlour(Settings(**self.settings), world, self.plugins, self.features)
        if not self._thorough:
            hurry_sqlite(bot.core.database)
        return bot

    def now(self):
        return self.env.now().timestamp()

    @property
    def bot(self):
        return self.env.bot

    @property
    def core(self):
        return self.env.bot.core

    async def add_server(self, name):
        """A server that the bot has been in for a year, and so does not welcome."""
        guild = self.env.create_guild(name)
        await self.env.settle()
        internals.backdate_the_bot(self.env, guild, timedelta(days=365))
        await self.env.settle()
        return guild

    def people(self, number):
        """The first so many regulars, who join the server when they are first needed."""
        self._people += [Person(self, name) for name in NAMES[len(self._people) : number]]
        return self._people[:number]

    def messages(self, channel=None, viewer=None):
        return internals.messages_in(self.env, (channel or self.channel).id, viewer and viewer.id)

    def thread(self, table):
        """The thread that the bot opened for a table."""
        return internals.channel(self.env, self.guild, table.channel_id)

    def board(self, channel=None):
        """The newest lobby, board or result in a channel."""
        return [message for message in self.messages(channel) if message.text.startswith("### ")][-1]

    def download(self, media):
        """The bytes behind a picture's `media` or a file component's `file`."""
        return self.pictures.real(internals.download(self.env, media["url"]))

    def drawn(self, message):
        """The `Picture` that a message shows."""
        return self.pictures.behind(internals.download(self.env, message.picture["media"]["url"]))

    def names_drawn(self, message):
        return names_in(self.drawn(message))

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    async def table(self, table_id=None):
        """The newest table, or this one, as the bot holds it."""
        return await self.core.repository.get(table_id or self.sql("SELECT max(id) FROM tables")[0][0])

    async def change(self, change, table_id=None):
        """Commit `change(table, now)` to the newest table, or to this one, and let the bot show it."""
        with self.env._bot_scope():
            await self.core.repository.change((await self.table(table_id)).id, change)
        await self.env.settle()
        return await self.table(table_id)

    async def lobby(self, game, people, channel=None, **options):
        await people[0].slash(f"{game} play", channel, **({"level": "easy"} | options))
        for person in people[1:]:
            await person.tap(self.board(channel), "Join")
        return self.board(channel)

    async def start(self, game, people, channel=None, **options):
        """Open a table, seat these people and deal. Returns them in the order of their seats."""
        await people[0].tap(await self.lobby(game, people, channel, **options), "Start")
        seated = (await self.table()).people
        return sorted(people, key=lambda person: seated.index(person.id))

    async def step(self, people):
        """One tap by someone whose panel says that it is their turn. Returns who it was."""
        person = next(person for person in people if person.panel and person.panel.your_turn)
        await person.tap(person.panel, person.panel.next_tap(self.rng))
        return person

    async def take_turn(self, person):
        turn = (await self.table()).turn
        while person.panel.your_turn and (await self.table()).turn == turn:
            await self.step([person])

    async def play_out(self, people, channel=None):
        """Tap until the board shows the result, and return that."""
        while self.board(channel).has("My hand"):
            await self.play_well(await self.on_turn(people))
        return self.board(channel)

    async def play_well(self, person):
        """Tap through to the move that the easy computer would make: games end sooner than by random taps."""
        table = await self.table()
        view = table.view(table.number_of(person.id))
        wanted = table.game.write(table.game.computer.choose(view, "easy", self.rng))
        await person.tap(person.panel, person.panel.tap_for(wanted) or person.panel.next_tap(self.rng))

    async def on_turn(self, people):
        """The first of these people whom the newest table waits for."""
        table = await self.table()
        return next(person for person in people if table.number_of(person.id) in table.waiting)

    async def resign(self, person):
        await person.tap(await person.tap(person.panel, "Resign"), "Resign for good")

    async def abandon(self, people):
        """The last to agree is asked first."""
        for person in people:
            answer = await person.more("Abandon")
        await people[-1].tap(answer, "Abandon for good")

    def stored_moves(self):
        return self.sql("SELECT seat, notation, made_by FROM moves ORDER BY table_id, number")

    async def moves(self):
        """The newest table's moves, with their events."""
        return await tables.moves_of(self.core.database.read, await self.table())

    def requests(self, method, path):
        """The bot's calls to Discord so far whose path matches a pattern."""
        return [call for call in self.env.http_requests if fnmatch(call.method, method) and fnmatch(call.path, path)]

    async def assert_replays(self):
        """The newest table's stored moves lead to its stored snapshot."""
        table = await tables.load(
            self.core.database.read, (await self.table()).id, {k.game.key: k.game for k in self.plugins}
        )
        start = table.game.start(Setup(len(table.seats), table.options, table.seed))
        moves = await self.moves()
        assert after(table.game, start, [(move.seat, move.notation) for move in moves]) == table.state

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, *, down_for=0):
        """Kill the bot wherever it is, and start a new one on the same file."""
        await internals.kill(self.env)
        internals.pass_time_unattended(self.env, down_for)
        await internals.attach(self.env, self.new_bot())


@asynccontextmanager
async def open_club(
    path, *, plugins=PLUGINS, features=FEATURES, seed=1, language=MARKED, thorough=False, judges_games=False, **settings
):
    """Unless `thorough`, a picture is drawn only when the test downloads it, and SQLite is hurried.

    Judging each game as it ends needs a worker process, so a test asks for it.
    """
    club = Club(path, plugins, seed, language, thorough, settings)
    club.features, club.judges_games = features, judges_games
    env = club.env = simcord.Env(club.new_bot(), shard_count=1, settle_timeout=60)
    internals.make_timers_virtual(env)
    await env.start()
    try:
        club.guild = await club.add_server("The Snug")
        club.channel = club.guild.create_text_channel("games")
        await env.settle()
        with (
            nullcontext() if thorough else club.pictures.taking_over(),
            internals.filtering_requests(env, club.marks.unmark if language is MARKED else lambda body: body),
        ):
            yield club
            await env.settle()
        club.marks.check([*internals.all_names(env), *COMPUTER_NAMES, *club.own_words])
        assert not internals.unanswered(env), "an interaction went unanswered"
    finally:
        await internals.close_services(env)
        await env.shutdown()
    env.raise_errors()
