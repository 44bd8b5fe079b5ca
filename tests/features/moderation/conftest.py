import discord
import pytest

from tests.harness.club import Person


class Moderator(Person):
    async def look_at(self, person, channel=None):
        return self._answer(await self.member.context_menu(channel or self.club.channel, "Moderate", person.member))

    async def ask(self, person, measure, channel=None):
        return await self.tap(await self.look_at(person, channel), measure)

    async def do(self, person, measure, channel=None):
        return await self.tap(await self.ask(person, measure, channel), measure)


@pytest.fixture
async def mod(club):
    role = club.guild.create_role("Mods", permissions=discord.Permissions(moderate_members=True))
    await club.env.settle()
    return Moderator(club, "Mo", roles=[role])
