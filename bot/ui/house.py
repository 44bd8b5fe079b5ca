"""Everything that a cog works with."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

import discord
from discord.ext import commands

from bot.games.errors import Refusal
from bot.store import lookup
from bot.store.database import Database
from bot.store.model import Table
from bot.tables.keeper import Clock, Keeper, NoSuchTable
from bot.tables.limits import Limits
from bot.tables.thinker import Thinker
from bot.ui.budget import Budget
from bot.ui.components import Studio
from bot.ui.kit import AnyKit, Kits
from bot.ui.painting.answers import Answers
from bot.ui.painting.painter import Painter
from bot.ui.reception import Handler, Reception, UnknownControl
from bot.ui.reply import Reply

Method = TypeVar("Method", bound=Handler)


@dataclass(frozen=True)
class House:
    client: discord.Client
    kits: Kits
    database: Database
    keeper: Keeper
    limits: Limits
    thinker: Thinker
    studio: Studio
    budget: Budget
    painter: Painter
    answers: Answers
    reception: Reception
    clock: Clock
    new_seed: Callable[[], str]
    rng: Random
    """For cuts, teams and computer players. It never derives from a game's seed."""

    def kit(self, key: str) -> AnyKit:
        if key not in self.kits:
            raise UnknownControl
        return self.kits[key]

    async def table(self, reply: Reply, table_id: int) -> Table:
        """The table that a control names. It is there for its own server, and for its players anywhere."""
        table = await self.keeper.get(table_id)
        if reply.interaction.guild_id != table.guild_id and reply.user_id not in table.people:
            raise NoSuchTable
        return table

    async def tables_of(self, user_id: int) -> list[Table]:
        """A person's open tables, those that wait for them first."""
        tables = []
        for table_id in await lookup.open_for_person(self.database.read, user_id):
            try:
                tables.append(await self.keeper.get(table_id))
            except NoSuchTable:
                continue
        return sorted(
            (table for table in tables if table.is_open),
            key=lambda table: table.number_of(user_id) not in table.waiting,
        )


def server_of(reply: Reply) -> int:
    if reply.interaction.guild_id is None:
        raise Refusal("That works in a server's channel, not in a DM.")
    return reply.interaction.guild_id


def route(name: str) -> Callable[[Method], Method]:
    """Marks a cog's method as the answer to controls whose id `screen.action` made with this name."""

    def mark(method: Method) -> Method:
        vars(method)["route"] = name
        return method

    return mark


class HouseCog(commands.Cog):
    def __init__(self, house: House) -> None:
        self.house = house
        self.answer = house.reception.answer
        for attribute, member in vars(type(self)).items():
            if name := getattr(member, "route", None):
                house.reception.add_route(name, getattr(self, attribute))
