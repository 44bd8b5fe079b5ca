"""Deals that `DealFinder` once found, so that a test need not search, and quick ways through them."""

import json
from pathlib import Path

import discord
from pydantic import TypeAdapter

from bot.features.daily.model.day import Deal
from bot.games import par
from bot.tables.model import turns
from tests.harness.club import Person

DEALS = TypeAdapter(dict[str, Deal]).validate_python(json.loads(Path(__file__).with_name("deals.json").read_text()))


def newest(person):
    return person.ephemerals()[-1]


def posts(club):
    return [message for message in club.messages() if "Everyone here gets the same cards" in message.text]


async def admin_of(club, game="Sequence"):
    """An admin who has made this the only game."""
    role = club.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    boss = Person(club, "Boss", roles=[role])
    await club.env.settle()
    await boss.choose(await boss.admin("Daily deal"), "Games", game)
    return boss


async def choose_zone(club, boss, text):
    page = await boss.admin("Time zone")
    message = club.channel.history(viewer=boss.member)[-1]
    asked = await boss.member.select(message, list(page.entry("Another").values), custom_id="serverzone")
    await boss.member.submit_modal(asked, {"zone": text})
    return newest(boss)


async def begin(person):
    await person.tap(await person.slash("daily"), "Play")
    return newest(person)


async def finish(club, level="hard"):
    """Play the newest table out in one commit, as par did or as an easier level would."""

    def play(table, now):
        moves = DEALS[table.game.key].par_moves
        for seat, text in moves if level == "hard" else par.play_on(table.game, table.state, level, 1000)[1]:
            turns.make(table, seat, table.game.read(text), "person" if seat == par.SEAT else "computer")

    await club.change(play)


async def play(person, level="hard"):
    await begin(person)
    await finish(person.club, level)
    return newest(person)
