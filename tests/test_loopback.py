"""The loopback Discord refuses what Discord refuses: the benchmarks' figures mean nothing otherwise."""

import asyncio
import json
import sys
from functools import partial

import aiohttp
import discord
import pytest
from yarl import URL

from loopback import model
from loopback.gateway import GUILD_MESSAGES, TOKEN
from loopback.server import open_discord
from tests.harness.operator import until

HELLO = {"content": "Hello"}


class Client:
    def __init__(self, discord, session):
        self.discord, self.session, self.faults = discord, session, discord.faults
        self.guild, self.ana = discord.world.add_guild("The Snug"), discord.world.add_user("Ana")
        self.channel = discord.world.add_channel(self.guild)

    async def call(self, method, path, body=None, *, token=TOKEN, data=None):
        """The status and Discord's error code."""
        headers = {"Authorization": f"Bot {token}"}
        async with self.session.request(method, f"/api/v10{path}", json=body, data=data, headers=headers) as response:
            self.headers, self.body = response.headers, await response.json() if response.status != 204 else {}
            return response.status, self.body.get("code")

    async def post(self, body=HELLO, channel=None, **how):
        return await self.call("POST", f"/channels/{(channel or self.channel).id}/messages", body, **how)

    async def edit_last(self):
        return await self.call("PATCH", f"/channels/{self.body['channel_id']}/messages/{self.body['id']}", HELLO)

    def ask(self):
        """A command, the path for its first answer, and the path of that answer's message."""
        asked = self.discord.slash(self.ana, self.channel, "hand")
        token = list(self.discord.interactions.by_token)[-1]
        return asked, f"/interactions/{asked.id}/{token}/callback", f"/webhooks/1/{token}/messages/@original"

    async def connect(self, opcode, **data):
        socket = await self.session.ws_connect("/")
        await socket.receive_json()
        await socket.send_json({"op": opcode, "d": {"token": TOKEN, **data}})
        return socket


OK = (200, None)


@pytest.fixture
async def client():
    async with open_discord() as server, aiohttp.ClientSession(f"http://127.0.0.1:{server.port}") as session:
        yield Client(server, session)


@pytest.fixture
def still_clock(monkeypatch):
    """Stops the rate limits' clock; adding to `now` moves it."""

    class Clock:
        now = 0

        def monotonic(self):
            return self.now

        time = monotonic

    monkeypatch.setattr("loopback.limits.time", clock := Clock())
    return clock


async def test_a_wrong_token_is_refused(client):
    assert await client.post(token="wrong") == (401, 0)
    assert not client.channel.messages


async def test_a_channel_takes_five_posts_in_five_seconds(client, still_clock):
    assert [await client.post() for _ in range(5)] == [OK] * 5
    assert client.headers["X-RateLimit-Remaining"] == "0"
    assert await client.edit_last() == OK
    assert await client.post() == (429, 0)
    assert (client.body["retry_after"], client.body["global"], "Via" in client.headers) == (5, False, True)
    still_clock.now += 5
    assert await client.post() == OK


async def test_the_global_limit_is_fifty_a_second_and_spares_interactions(client, still_clock):
    channels = [client.discord.world.add_channel(client.guild) for _ in range(51)]
    assert [await client.post(channel=channel) for channel in channels] == [OK] * 50 + [(429, 0)]
    assert client.body["global"]
    assert await client.call("POST", client.ask()[1], {"type": 4, "data": HELLO}) == OK


async def test_an_interaction_is_answered_once_within_three_seconds(client):
    late, callback, _ = client.ask()
    late.sent_at -= 3.1
    assert await client.call("POST", callback, {"type": 5}) == (404, 10062)
    _, callback, _ = client.ask()
    assert [await client.call("POST", callback, {"type": 5}) for _ in range(2)] == [OK, (400, 40060)]


async def test_a_token_lasts_fifteen_minutes(client):
    asked, callback, original = client.ask()
    await client.call("POST", callback, {"type": 5, "data": {"flags": model.EPHEMERAL}})
    client.faults.pass_time(14 * 60)
    assert await client.call("PATCH", original, HELLO) == OK
    assert (asked.answer.content, asked.answer.viewer) == ("Hello", client.ana)
    client.faults.pass_time(60)
    assert await client.call("PATCH", original, HELLO) == (401, 50027)


def row(*ids):
    return {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": name} for name in ids]}


def select(*values):
    options = [{"label": "Card", "value": value} for value in values]
    return {"type": 1, "components": [{"type": 3, "custom_id": "pick", "options": options}]}


def text(length):
    return {"type": 10, "content": "x" * length}


PICTURE = {"type": 12, "items": [{"media": {"url": "attachment://picture.png"}}]}


@pytest.mark.parametrize(
    ("fits", "too_much"),
    [
        ([text(1)] * 40, [text(1)] * 41),
        ([text(2000)] * 2, [text(2000), text(2001)]),
        ([row(*"abcde")], [row(*"abcdef")]),
        ([row("a"), row("b")], [row("a"), row("a")]),
        ([row("a" * 100)], [row("a" * 101)]),
        ([select(*map(str, range(25)))], [select(*map(str, range(26)))]),
        ([select("7S", "8S")], [select("7S", "7S")]),
        ([text(1)], [PICTURE]),
    ],
)
async def test_component_limits(client, fits, too_much):
    assert await client.post({"flags": model.COMPONENTS_V2, "components": fits}) == OK
    assert await client.post({"flags": model.COMPONENTS_V2, "components": too_much}) == (400, 50035)


async def test_a_file_is_measured_and_needs_its_permission(client):
    def form():
        data = aiohttp.FormData({"payload_json": json.dumps({"flags": model.COMPONENTS_V2, "components": [PICTURE]})})
        data.add_field("files[0]", b"\r\n\r\n" * 100, filename="picture.png")
        return data

    assert await client.post(None, data=form()) == OK
    assert client.body["attachments"][0]["size"] == 400
    client.faults.deny(client.channel, model.ATTACH_FILES)
    assert await client.post(None, data=form()) == (403, 50013)


async def test_a_repeated_nonce_posts_once_for_a_few_minutes(client):
    once = HELLO | {"nonce": "n", "enforce_nonce": True}
    client.faults.fail("POST /channels", 500, after_effect=True)
    assert [await client.post(once), await client.post(once), len(client.channel.messages)] == [(500, 0), OK, 1]
    client.faults.pass_time(600)
    assert [await client.post(once), len(client.channel.messages)] == [OK, 2]


async def test_the_post_that_uses_up_a_rate_limit_is_noted_with_the_limits_reset(client):
    assert [await client.post() for _ in range(4)] == [OK] * 4 and not client.discord.held_answers
    assert await client.post() == OK
    ((at, reset),) = client.discord.held_answers
    assert reset - at == pytest.approx(float(client.headers["X-RateLimit-Reset-After"]), abs=0.001)


async def test_what_is_closed_or_gone_refuses_requests(client):
    world, faults = client.discord.world, client.faults
    thread = world.add_channel(client.guild, "a thread", client.channel)
    await client.post(channel=thread)
    faults.set_thread(thread, archived=True)
    assert await client.edit_last() == (400, 50083)
    assert (await client.post(channel=thread), thread.archived) == (OK, False)
    faults.set_thread(thread, archived=True, locked=True)
    assert await client.post(channel=thread) == (403, 160005)
    faults.close_dms(client.ana)
    assert await client.post(channel=world.dm_of(client.ana)) == (403, 50007)
    faults.remove_bot(client.guild)
    assert await client.post() == (403, 50001)
    faults.delete_channel(client.channel)
    assert await client.post(channel=thread) == (404, 10003)


async def test_edits_to_old_messages_have_a_tighter_limit_that_passes(client, still_clock):
    await client.post()
    client.faults.age(*client.channel.messages.values())
    path = f"/channels/{client.channel.id}/messages/{client.body['id']}"
    assert [await client.call("PATCH", path, HELLO) for _ in range(4)] == [OK] * 3 + [(429, 30046)]
    still_clock.now += client.body["retry_after"]
    assert await client.call("PATCH", path, HELLO) == OK


async def test_plain_content_becomes_a_layout_and_never_the_other_way(client):
    await client.post()
    (message,) = client.channel.messages.values()
    path, layout = (
        f"/channels/{client.channel.id}/messages/{message.id}",
        {"flags": model.COMPONENTS_V2, "components": [text(1)]},
    )
    assert await client.call("PATCH", path, layout) == (400, 50035)
    assert await client.call("PATCH", path, layout | {"content": None}) == OK
    assert (message.notification, message.seen.text) == ("Hello", "x")
    assert await client.call("PATCH", path, HELLO | {"flags": 0, "components": []}) == (400, 50035)


async def test_a_request_that_is_never_answered_takes_effect_and_hangs_until_it_is_given_up(client):
    client.faults.never_answer("POST /channels")
    posting = asyncio.create_task(client.post())
    await until(lambda: client.channel.messages)
    assert await client.post() == OK
    assert client.discord.requests[0].hanging and not posting.done()
    posting.cancel()
    await until(lambda: not client.discord.requests[0].hanging)


async def test_latency_holds_a_request_on_its_way_in(client):
    client.discord.latency = 3600
    slow = asyncio.create_task(client.post())
    await asyncio.sleep(0.05)
    assert not client.channel.messages and not slow.done()
    slow.cancel()


async def test_a_thread_can_be_archived_by_its_maker_but_deleted_only_with_manage_threads(client):
    await client.call("POST", f"/channels/{client.channel.id}/threads", {"name": "a thread"})
    path = f"/channels/{client.body['id']}"
    assert await client.call("PATCH", path, {"archived": True}) == OK
    assert client.body["thread_metadata"]["archived"]
    assert await client.call("DELETE", path) == (403, 50013)
    client.guild.granted |= model.MANAGE_THREADS
    assert [await client.call("DELETE", path), await client.call("GET", path)] == [OK, (404, 10003)]


async def test_discord_py_understands_selects_options_and_a_user_command(client, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{client.discord.port}/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(client.discord.rest.gateway_url))
    bot, heard = discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0), asyncio.Queue()
    tree, view, ana, channel = discord.app_commands.CommandTree(bot), discord.ui.View(), client.ana, client.channel
    ben, role = client.discord.world.add_user("Ben"), client.discord.world.add_role(client.guild, "Players")

    @tree.context_menu(name="Challenge")
    async def challenge(interaction: discord.Interaction, rival: discord.Member):
        heard.put_nowait([rival.id])

    @tree.command()
    async def invite(interaction: discord.Interaction, who: discord.Member, all_of: discord.Role):
        heard.put_nowait([who.id, all_of.id])

    async def chosen(select, _):
        heard.put_nowait([value.id for value in select.values])

    selects = {discord.ui.UserSelect: ben, discord.ui.RoleSelect: role, discord.ui.ChannelSelect: channel}
    for kind in selects:
        view.add_item(select := kind(custom_id=kind.__name__))
        select.callback = partial(chosen, select)
    async with bot, asyncio.timeout(30):
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        message = channel.messages[(await bot.get_channel(channel.id).send("Choose", view=view)).id]
        client.discord.user_command(ana, channel, "Challenge", ben)
        assert await heard.get() == [ben.id]
        client.discord.slash(ana, channel, "invite", who=ben, all_of=role)
        assert await heard.get() == [ben.id, role.id]
        for kind, value in selects.items():
            client.discord.choose(ana, message, kind.__name__, value)
            assert await heard.get() == [value.id]
    await connection


SLEEPER = """
import asyncio, time, discord, uvloop
from loopback.launcher import launch

async def sleep():
    print(discord.utils.utcnow().timestamp(), flush=True)
    for _ in range(20):
        await asyncio.sleep(0.05)
    await asyncio.sleep(600)
    print(discord.utils.utcnow().timestamp(), flush=True)

launch(lambda: uvloop.new_event_loop().run_until_complete(sleep()))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="The bot's process is watched through /proc.")
async def test_the_clock_that_the_bot_reads_is_put_forward_and_sped_up(client, tmp_path):
    from loopback.process import BotProcess

    (script := tmp_path / "sleeper.py").write_text(SLEEPER)
    began = client.discord.world.now()
    client.faults.pass_time(3600)
    async with BotProcess(client.discord, tmp_path, script=script, forking=True) as bot:
        await bot.spawn()
        await until(lambda: bot.log)
        await bot.fast_forward(2000, 1000)
        await until(lambda: len(bot.log) == 2)
    first, second = map(float, bot.log)
    assert began + 3600 < first < second - 600 < client.discord.world.now()


async def test_a_resume_replays_what_was_missed_and_only_for_the_intents(client):
    socket = await client.connect(2, intents=GUILD_MESSAGES)
    ready = await socket.receive_json()
    client.discord.gateway.drop()
    assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE
    await client.post(channel=client.discord.world.dm_of(client.ana))
    await client.post()
    await client.edit_last()
    client.faults.delete_message(*client.channel.messages.values())
    socket = await client.connect(6, session_id=ready["d"]["session_id"], seq=ready["s"])
    events = [(await asyncio.wait_for(socket.receive_json(), 30))["t"] for _ in range(4)]
    assert events == ["MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE", "RESUMED"]
    await socket.close()
