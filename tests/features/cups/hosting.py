"""Cups through the real bot."""

import discord

from bot.features.cups import store
from bot.tables.model import presence
from loopback.seen import walk
from tests.harness.club import Person


class Hosted:
    """The newest cup in the club's channel."""

    def __init__(self, club):
        self.club = club
        role = club.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True, manage_guild=True))
        self.host = Person(club, "Max", roles=[role])

    async def create(self, people, *choices, **options):
        """`choices` are (placeholder, label) pairs for its options."""
        await self.club.env.settle()
        await self.host.slash("cup create", **{"game": "5211"} | options)
        for placeholder, label in choices:
            await self.host.choose(await self.host.tap(self.standings, "Options"), placeholder, label)
        for person in people:
            await person.tap(self.standings, "Enter")

    async def start(self, people, *choices, **options):
        await self.create(people, *choices, **options)
        await self.host.tap(self.standings, "Start")

    def showing(self, *labels):
        return [message for message in self.club.messages() if any(map(message.has, labels))]

    @property
    def standings(self):
        (message,) = self.showing("Enter", "Results")
        return message

    @property
    def call(self):
        (message,) = self.showing("Ready")
        return message

    @property
    def endings(self):
        return [message for message in self.showing("Standings") if "hampion" in message.text]

    async def stored(self):
        return await store.load(self.club.core.database.read, self.club.sql("SELECT max(id) FROM cups")[0][0])

    async def ready(self, *people):
        for person in people:
            await person.tap(self.call, "Ready")

    async def live(self):
        query = "SELECT id FROM tables WHERE status = 'live' ORDER BY id"
        return [await self.club.table(table_id) for (table_id,) in self.club.sql(query)]

    async def table_of(self, person):
        (table,) = [table for table in await self.live() if person.id in table.people]
        return table

    async def lose(self, *people, at=None):
        """They resign, and then there is time to deal whatever follows."""
        for person in people:
            table = at or await self.table_of(person)
            await self.club.change(lambda table, now, who=person.id: presence.resign(table, who, now), table.id)
        await self.club.wait(5)

    async def step_in(self, person, *actions):
        controls = await self.host.tap(self.standings, "Organise")
        await self.host.choose(controls, "Entrant", person.name)
        for action in actions:
            await self.host.tap(self.host.reread(controls), action)

    async def choose_partner(self, person, partner):
        (select,) = (each for each in walk(self.standings.components) if "cup-partner" in each.get("custom_id", ""))
        await person.member.select(self.club.channel.last_message, [partner.member], custom_id=select["custom_id"])

    async def withdraw(self, person):
        await person.tap(await person.tap(self.standings, "Withdraw"), "Withdraw for good")
