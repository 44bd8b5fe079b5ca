"""Game nights through the real bot."""

from functools import cached_property

import discord

from bot.features.nights import store
from tests.harness.club import Person
from tests.harness.shortcuts import skip_until


class Evening:
    """The newest night in the club's channel."""

    def __init__(self, club):
        self.club = club

    @cached_property
    def role(self):
        rights = discord.Permissions(manage_events=True, manage_guild=True, moderate_members=True)
        return self.club.guild.create_role("Hosts", permissions=rights)

    def organiser(self):
        return Person(self.club, "Max", roles=[self.role])

    @property
    def post(self):
        return [each for each in self.club.messages() if "Casual, with hints" in each.text][-1]

    @property
    def endings(self):
        return [each for each in self.club.messages() if each.has("Scoreboard")]

    async def stored(self, night_id=None):
        night_id = night_id or self.club.sql("SELECT max(id) FROM nights")[0][0]
        return await store.load(self.club.core.database.read, night_id)

    async def enter(self, *people):
        """They tap `I'm in`, and skip any lesson. Returns what the last of them is shown."""
        for person in people:
            status = await person.tap(self.post, "I'm in")
            if status.has("Skip"):
                await person.tap(status, "Skip")
        return person.reread(status)

    async def begin(self, people, **options):
        await people[0].slash("night", **options)
        await self.enter(*people)
        await self.club.wait(30)
        await self.club.wait(20)

    async def live(self):
        query = "SELECT id FROM tables WHERE status = 'live' ORDER BY id"
        return [await self.club.table(table_id) for (table_id,) in self.club.sql(query)]

    async def table_of(self, person):
        return next((table for table in await self.live() if person.id in table.people), None)

    async def finish(self, person):
        """Their game is played to its end. Returns it."""
        table = await self.table_of(person)
        await skip_until(self.club, lambda table: not table.waiting, table.id)
        return await self.club.table(table.id)

    async def skip_lessons(self, people):
        for person in people:
            if person.panel.has("Skip"):
                await person.tap(person.panel, "Skip")

    async def option(self, person, name):
        options = await person.tap(self.post, "Options")
        await person.tap(options, name)
        return person.reread(options)

    async def end(self, host):
        await host.tap(await self.option(host, "End the night"), "End it")
