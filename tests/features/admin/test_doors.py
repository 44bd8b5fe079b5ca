"""The welcome and `Set up`."""

import discord
import pytest

from bot.features.admin.model import likely_zone
from bot.tables.model.clocks import DAY
from tests.features.daily.conftest import searches  # noqa: F401
from tests.harness import internals
from tests.harness.club import Person

THREE = ["Play", "Today's deal", "Learn"]


class NewServer:
    """Nothing is settled yet, so the bot hears of the server together with its channels."""

    def __init__(self, club, *names, closed=()):
        self.club, self.guild = club, club.env.create_guild("The Loft")
        shut = {club.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
        self.channels = [
            self.guild.create_text_channel(name, overwrites=shut if name in closed else None) for name in names
        ]
        role = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.boss, self.ana = Person(club, "Max", self.guild, [role]), Person(club, "Ana", self.guild)

    def doors(self):
        return [[each.labels for each in self.club.messages(channel) if each.has("Learn")] for channel in self.channels]

    def door(self, number=0):
        return next(each for each in self.club.messages(self.channels[number]) if each.has("Learn"))


@pytest.fixture
async def loft(club):
    server = NewServer(club, "rules", "general", "board-games", closed=["rules"])
    await club.env.settle()
    return server


async def test_the_welcome_comes_once_in_the_first_channel_that_takes_it(club, loft):
    assert loft.doors() == [[], [[*THREE, "Set up"]], []] and not internals.mentioned_in(club.env, loft.door(1))
    assert "Manage Server" in (await loft.ana.tap(loft.door(1), "Set up")).text
    internals.delete_message(club.env, loft.door(1))
    await club.restart()
    internals.announce_channel_update(club.env, loft.channels[1])
    await club.env.settle()
    assert loft.doors() == [[], [], []] and not club.messages()


async def test_the_system_channel_comes_first_and_a_bot_that_was_down_still_says_hello(club):
    await internals.kill(club.env)
    server = NewServer(club, "general", "hello")
    club.env.backend.guilds[server.guild.id].system_channel_id = server.channels[1].id
    internals.pass_time_unattended(club.env, DAY)
    await internals.attach(club.env, club.new_bot())
    assert server.doors() == [[], [[*THREE, "Set up"]]]


async def test_a_bot_that_may_post_nowhere_says_hello_once_it_may(club):
    server = NewServer(club, "general", closed=["general"])
    await club.env.settle()
    assert server.doors() == [[]]
    club.env.backend.get_channel(server.channels[0].id).overwrites.clear()
    internals.announce_channel_update(club.env, server.channels[0])
    await club.env.settle()
    assert server.doors() == [[[*THREE, "Set up"]]]


@pytest.mark.usefixtures("searches")
async def test_from_the_welcome_to_a_first_move_with_no_typed_command(club, loft):
    games, ana = loft.channels[2], loft.ana
    asked = await loft.boss.tap(loft.door(1), "Set up")
    assert f"Tables will open in <#{games.id}>" in asked.text and asked.has("Daily post: on")
    assert "All set" in (await loft.boss.tap(asked, "Done")).text
    assert loft.doors() == [[], [THREE], [THREE]]
    assert "Daily deal" in club.messages(games)[-1].text

    assert not (await ana.tap(loft.door(1), "Play")).has("Open a table")
    assert (await ana.tap(loft.door(2), "Today's deal")).has("Play")
    assert "step 1" in (await ana.tap(await ana.tap(loft.door(2), "Learn"), "5211")).text
    menu = await ana.tap(loft.door(2), "Play")
    assert menu.ephemeral and menu.has("Open a table") and loft.doors()[2] == [THREE]
    panel = await ana.tap(menu, "Practise now")
    await ana.tap(panel, panel.next_tap(club.rng))
    assert "person" in {made_by for *_, made_by in club.stored_moves()}


async def test_set_up_names_a_missing_permission_at_once_and_changes_nothing_until_done(club, loft):
    boss, (rules, general, _) = loft.boss, loft.channels
    asked = await boss.tap(loft.door(1), "Set up")
    done, before = asked.button("Done"), club.sql("SELECT * FROM servers")
    asked = await boss.pick(asked, "Channel", rules)
    assert "**Send Messages**" in asked.text and not asked.has("Done")
    asked = await boss.tap(await boss.pick(asked, "Channel", general), "Daily post")
    asked = await boss.tap(await boss.tap(asked, "🕒 Tokyo"), "🌐 Deutsch")
    assert club.sql("SELECT * FROM servers") == before
    await boss.tap(asked, "Done")
    panel = (await boss.slash("admin", general)).text
    assert all(value in panel for value in (f"<#{general.id}>", "Deutsch", "Tokyo", "not posted"))
    assert [each.labels for each in club.messages(general)] == [["Spielen", "Tagespartie", "Lernen"]]
    club.own_words += [part for each in club.messages(general) for part in (each.text, *each.labels)]

    internals.deny_everyone(club.env, loft.channels[2], discord.Permissions(attach_files=True))
    internals.announce_channel_update(club.env, loft.channels[2])
    await club.env.settle()
    assert "**Attach Files**" in (await boss.tap(asked, done)).text


async def test_setting_up_again_moves_the_door_and_keeps_what_was_chosen(club, loft):
    boss, (_, general, games) = loft.boss, loft.channels
    asked = await boss.tap(await boss.tap(loft.door(1), "Set up"), "Daily post")
    await boss.tap(await boss.tap(asked, "🕒 Tokyo"), "Done")
    asked = await boss.tap(await boss.slash("admin", general), "Set up")
    assert f"<#{games.id}>" in asked.text and asked.has("Daily post: off")
    await boss.tap(await boss.pick(asked, "Channel", general), "Done")
    assert loft.doors() == [[], [THREE], []] and "Tokyo" in (await boss.slash("admin", general)).text
    assert f"tables open in <#{general.id}>." in (await loft.ana.slash("5211 play", games)).text


def test_every_locale_of_discord_has_a_likely_time_zone():
    zones = {locale.value: likely_zone(locale.value) for locale in discord.Locale}
    assert "UTC" not in zones.values()
    assert [zones[each] for each in ("en-GB", "en-US", "de", "ja", "pt-BR", "es-419")] == [
        "Europe/London",
        "America/New_York",
        "Europe/Berlin",
        "Asia/Tokyo",
        "America/Sao_Paulo",
        "America/Mexico_City",
    ]
