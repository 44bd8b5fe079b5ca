"""Each fails if an upgrade of discord.py moves a private part that `compat` relies on."""

import ast
import asyncio
import gc
import json
import weakref
from inspect import getsource
from io import BytesIO
from pathlib import Path
from unittest.mock import AsyncMock, MagicMock, patch

import aiohttp
import discord
import pytest
from discord import app_commands
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot import messaging
from bot.messaging import compat
from bot.messaging.components import Payload
from bot.messaging.multipart import OnePieceForm
from bot.screens.controls import Button
from bot.screens.screen import Download, screen


def test_a_sent_picture_is_freed_without_a_collection():
    file = compat.Upload(BytesIO(b"a picture"), "picture.png")
    buffer = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()


async def test_a_layout_is_sent_as_it_was_made():
    components = [{"type": 10, "content": "text"}]
    sent = handle_message_parameters(view=compat.Layout(components)).payload
    assert sent["components"] == components and discord.MessageFlags._from_value(sent["flags"]).components_v2


async def test_a_form_in_one_piece_is_the_one_that_aiohttp_would_send():
    compat.send_forms_in_one_piece()
    sent = []
    for module in (aiohttp, discord.http.aiohttp, discord.webhook.async_.aiohttp):
        form = module.FormData(quote_fields=False)
        files = [compat.Upload(BytesIO(b"\x89PNG\r\n--"), name) for name in ("picture.png", "game-1.json")]
        for field in handle_message_parameters("K♠", files=files).multipart:
            form.add_field(**field)
        body = form()
        kind, _, boundary = body.content_type.partition("; boundary=")
        sent.append((type(form), (kind, body.size, (await body.as_bytes()).replace(boundary.encode(), b"|"))))
    assert sent[1:] == [(OnePieceForm, sent[0][1])] * 2
    for sender in (discord.http.HTTPClient, discord.webhook.async_.AsyncWebhookAdapter):
        assert "aiohttp.FormData(quote_fields=False)" in getsource(sender.request)


class Sent(Exception):
    pass


def wire(route, payload=None, multipart=None, **options):
    """What matters of a request. Only a message that is sent can be read aloud."""
    parts = multipart or options.get("form") or [{"value": json.dumps(payload or options["json"])}]
    body = json.loads(parts[0]["value"])
    body.get("data", body).pop("tts", None)
    query = {key: value for key, value in options.get("params", {}).items() if key != "with_response"}
    raise Sent(route.method, route.url, query, body, [part | {"value": part["value"].read()} for part in parts[1:]])


@pytest.mark.parametrize("download", [None, Download("game-1.json", b"{}")])
@pytest.mark.parametrize("way", ["channel", "webhook", "answer"])
async def test_an_edit_is_the_request_that_discord_py_would_make(way, download):
    client = discord.Client(intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none())
    hook = discord.Webhook.partial(1, "token", session=MagicMock())
    interaction = MagicMock(id=1, token="token", type=discord.InteractionType.component, _state=client._connection)
    payload = Payload(screen("K♠", download, [Button("Draw", "draw")]), download and b"a picture")
    sent = payload.to_send()
    usual = {"content": None, "attachments": sent.pop("files"), **sent}
    ours, theirs = {
        "channel": (
            lambda edit: edit.in_channel(client, 2, 3),
            client.get_partial_messageable(2).get_partial_message(3).edit,
        ),
        "webhook": (lambda edit: edit.by_webhook(hook, 3), lambda **fields: hook.edit_message(3, **fields)),
        "answer": (lambda edit: edit.as_answer(interaction), discord.InteractionResponse(interaction).edit_message),
    }[way]
    requests = []
    with (
        patch.object(client.http, "request", wire),
        patch.object(async_context.get(), "request", lambda route, session, **options: wire(route, **options)),
    ):
        for request in (ours(payload.to_edit()), theirs(**usual)):
            with pytest.raises(Sent) as caught:
                await request
            requests.append(caught.value.args)
    assert requests[0] == requests[1]


async def test_an_answered_click_is_freed_without_a_collection(club):
    first, _ = await club.start("sequence", club.people(2))
    gc.collect()
    gc.disable()
    try:
        before = sum(type(each) is discord.Interaction for each in gc.get_objects())
        await club.take_turn(first)
        assert sum(type(each) is discord.Interaction for each in gc.get_objects()) == before
    finally:
        gc.enable()


def test_the_original_answer_keeps_its_at_sign():
    assert Route("PATCH", "/messages/{id}", id=compat.ORIGINAL).url.endswith("/@original")


async def test_a_follow_up_is_not_repeated_after_a_server_error():
    session = MagicMock()
    response = session.request.return_value.__aenter__.return_value
    response.status, response.headers, response.text = 502, {}, AsyncMock(return_value="")
    webhook = discord.Webhook.partial(1, "token", session=session)
    with patch("asyncio.sleep"), pytest.raises(aiohttp.ClientError):
        await compat.without_retries(webhook).send("Your turn")
    assert session.request.call_count == 1 and webhook.session is session


async def test_old_buckets_are_swept_rarely_but_still_swept():
    client = discord.Client(intents=discord.Intents.none())
    compat.sweep_rate_limits_rarely(client)
    old = [client.http.get_ratelimit(str(key)) for key in range(compat.BUCKETS_A_SWEEP - 1)]
    for bucket in old:
        bucket._last_request -= compat.BUCKET_SECONDS + 1
    old[0].outgoing, old[1].expires = 1, asyncio.get_running_loop().time() + 60
    assert len(client.http._buckets) == len(old)
    client.http.get_ratelimit("new")
    assert list(client.http._buckets) == ["0", "1", "new"]


async def test_a_global_pause_is_ended_but_never_early():
    client = discord.Client(intents=discord.Intents.none())
    assert "_global_over" in vars(client.http) and "_global_over.wait()" in getsource(client.http.request)
    client.http._global_over = asyncio.Event()
    ending = asyncio.create_task(compat.end_global_pause(client, 600))
    await asyncio.wait([ending], timeout=0.01)
    assert not client.http._global_over.is_set()
    await compat.end_global_pause(client, 0)
    await ending
    assert client.http._global_over.is_set()


async def test_a_stop_waits_for_handlers_cancels_late_ones_and_takes_no_more_events():
    client, done = discord.Client(intents=discord.Intents.none()), []
    client.loop = asyncio.get_running_loop()

    @client.event
    async def on_resumed(wait=None):
        await (wait or asyncio.sleep(0))
        done.append(wait)

    client.dispatch("resumed", never := asyncio.Future())
    client._connection.parsers["RESUMED"]({})
    await compat.finish_events(client, 0.01)
    client._connection.parsers["RESUMED"]({})
    await asyncio.sleep(0.01)
    assert done == [None] and never.cancelled()
    assert "name='CommandTree-invoker'" in getsource(app_commands.CommandTree._from_interaction)


def test_nothing_else_in_messaging_touches_a_private_part_or_writes_another_objects_fields():
    for path in Path(messaging.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self" and path.stem != "compat":
                where = f"{path.name}:{node.lineno}"
                assert not node.attr.startswith("_") or node.attr.startswith("__"), where
                assert not isinstance(node.ctx, ast.Store) or path.stem == "router", where
