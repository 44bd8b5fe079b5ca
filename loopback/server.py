"""The server, and what people do on it."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from loopback.calls import Call, Request, read_call
from loopback.faults import Faults
from loopback.gateway import TOKEN
from loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, FORM_SENT, Interaction, Interactions
from loopback.limits import CHANNEL_SELECT, ROLE_SELECT, USER_SELECT, RateLimits, malformed
from loopback.messages import Shown
from loopback.model import GRANTED, Channel, Json, Message, Refused, Role, User
from loopback.rest import Rest
from loopback.seen import BUTTON, SELECT, Tap
from loopback.world import World

SUBCOMMAND, SUBCOMMAND_GROUP = 1, 2
SLASH_COMMAND, USER_COMMAND = 1, 2
TEXT_BOX, LABEL = 4, 18
OPTION_TYPES: dict[type, int] = {str: 3, int: 4, bool: 5, User: 6, Channel: 7, Role: 8, float: 10}
POSTING = "POST /channels/{channel_id}/messages"
Named = User | Channel | Role


class Discord:
    def __init__(self) -> None:
        self.port = 0
        self.world = World()
        self.gateway = self.world.gateway
        self.shown = Shown(self.world)
        self.limits = RateLimits()
        self.rest, self.interactions = Rest(self.world, self.limits), Interactions(self.world)
        self.faults = Faults(self.world, self.interactions)
        self.requests: list[Request] = []
        self.held_answers: list[tuple[float, float]] = []
        """Each post that used up its rate limit, and the limit's reset, until which discord.py keeps the answer."""
        self.listeners: list[Callable[[Call], None]] = []
        """Told of every request, with its body."""
        self.latency = 0.0
        """Seconds added to every request: half on its way here, and half on the way back."""
        self.lag: Callable[[], float] | None = None
        """Further seconds that one answer takes to travel back."""

    @property
    def environment(self) -> dict[str, str]:
        """For the launcher."""
        ahead = str(self.world.clock_ahead)
        return {"DISCORD_TOKEN": TOKEN, "LOOPBACK_PORT": str(self.port), "LOOPBACK_CLOCK_AHEAD": ahead}

    def slash(self, user: User, channel: Channel, command: str, /, **options: str | float | Named) -> Interaction:
        return self.interactions.begin(COMMAND, user, channel, _command(channel, command, options))

    def suggest(self, user: User, channel: Channel, command: str, /, **typed: str) -> Interaction:
        """Type in one option of a command, which asks the bot for suggestions."""
        return self.interactions.begin(AUTOCOMPLETE, user, channel, _command(channel, command, typed, focused=True))

    def fill_in(self, opened: Interaction, **typed: str) -> Interaction:
        """Send the modal that a click has opened."""
        assert opened.form
        boxes = [{"type": LABEL, "component": {"type": TEXT_BOX, "custom_id": k, "value": v}} for k, v in typed.items()]
        data = {"custom_id": opened.form["custom_id"], "components": boxes}
        return self.interactions.begin(FORM_SENT, opened.user, opened.channel, data, opened.clicked)

    def user_command(self, user: User, channel: Channel, name: str, target: User) -> Interaction:
        """A command from the context menu on someone's name."""
        data = {"id": "1", "type": USER_COMMAND, "name": name, "target_id": str(target.id)}
        return self.interactions.begin(COMMAND, user, channel, data | _resolved(channel, [target]))

    def choose(self, user: User, message: Message, custom_id: str, *chosen: Named) -> Interaction:
        """Choose in a select of users, roles or channels."""
        kind = {User: USER_SELECT, Role: ROLE_SELECT, Channel: CHANNEL_SELECT}[type(chosen[0])]
        data = {"custom_id": custom_id, "component_type": kind, "values": [str(each.id) for each in chosen]}
        data |= _resolved(message.channel, chosen)
        return self.interactions.begin(COMPONENT, user, message.channel, data, message)

    def tap(self, user: User, message: Message, tap: Tap) -> Interaction:
        data: Json = {"custom_id": tap.custom_id, "component_type": BUTTON}
        if tap.values is not None:
            data |= {"component_type": SELECT, "values": list(tap.values)}
        return self.interactions.begin(COMPONENT, user, message.channel, data, message)

    async def quiet(self, seconds: float) -> None:
        """Wait until the bot has made no request for so long."""
        began = time.monotonic()
        while (wait := max([began, *(last.at for last in self.requests[-1:])]) + seconds - time.monotonic()) > 0:
            await asyncio.sleep(wait)

    def application(self) -> web.Application:
        application = web.Application(client_max_size=2**27)
        application.router.add_get("/", self.gateway.serve)
        for route, handler in (self.rest.routes() | self.interactions.routes()).items():
            method, path = route.split()
            application.router.add_route(method, f"/api/v10{path}", partial(self._serve, route, handler))
        application.router.add_route("*", "/api/v10/{path:.*}", partial(self._serve, "ANY /{path}", _unknown_route))
        return application

    async def _serve(self, route: str, handler: Callable[[Call], object], request: web.Request) -> web.Response:
        try:
            call = await read_call(route, request)
        except ConnectionError:
            return web.Response(status=400)
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        channel = self.world.channels.get(channel_id := int(call.path.get("channel_id", 0)))
        updates = channel.guild.updates if channel and channel.guild else 0
        self.requests.append(record := Request(route, channel_id or None, self.gateway.logins, updates))
        record.clock_ahead = self.world.clock_ahead
        for listener in self.listeners:
            listener(call)
        headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
        try:
            if not record.exempt:
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise Refused(401, 0, "401: Unauthorized")
                headers |= self.limits.admit(route, record.channel_id)
            if route == POSTING and headers["X-RateLimit-Remaining"] == "0":
                self.held_answers.append((now := self.world.now(), now + float(headers["X-RateLimit-Reset-After"])))
            body = self._carry_out(record, partial(handler, call))
        except Refused as refusal:
            body, headers = refusal.body, headers | refusal.headers
            record.status, record.code, record.reason = refusal.status, refusal.code, refusal.body["message"]
            record.global_429 = bool(refusal.body.get("global"))
        if delay := self.latency / 2 + (self.lag() if self.lag else 0):
            await asyncio.sleep(delay)
        while record.hanging and request.transport:
            await asyncio.sleep(0.02)
        record.hanging = False
        if body is None:
            return web.Response(status=204, headers={k: v for k, v in headers.items() if k != "Content-Type"})
        return web.Response(status=record.status, body=json.dumps(body).encode(), headers=headers)

    def _carry_out(self, record: Request, effect: Callable[[], object]) -> object:
        failure = self.faults.failure_for(record.route, exempt=record.exempt)
        if failure is None:
            return effect()
        record.injected, record.hanging = True, failure.refusal is None
        if failure.after_effect:
            self.faults.answers_lost_at.append(self.world.now())
            effect()
        if failure.refusal:
            raise failure.refusal.with_traceback(None)
        return None


def _command(channel: Channel, command: str, options: Mapping[str, str | float | Named], **marks: bool) -> Json:
    name, *inner = command.split()
    given: list[Json] = [
        {"name": key, "type": OPTION_TYPES[type(value)], "value": str(value.id) if isinstance(value, Named) else value}
        | marks
        for key, value in options.items()
    ]
    for kind, part in zip((SUBCOMMAND, SUBCOMMAND_GROUP), reversed(inner), strict=False):
        given = [{"name": part, "type": kind, "options": given}]
    return {"id": "1", "type": SLASH_COMMAND, "name": name, "options": given} | _resolved(channel, options.values())


def _unknown_route(call: Call) -> None:
    raise malformed(f"the loopback Discord has no route /{call.path['path']}")


def _resolved(channel: Channel, values: Iterable[object]) -> Json:
    """Discord sends along each user, role and channel that an interaction names."""
    resolved: Json = {}
    for value in values:
        if isinstance(value, Named):
            kind = {User: "users", Role: "roles", Channel: "channels"}[type(value)]
            resolved.setdefault(kind, {})[str(value.id)] = value.json() | {"permissions": str(GRANTED)}
        if isinstance(value, User) and channel.guild:
            member = {key: field for key, field in value.member_json().items() if key != "user"}
            resolved.setdefault("members", {})[str(value.id)] = member
    return {"resolved": resolved} if resolved else {}


@asynccontextmanager
async def open_discord() -> AsyncIterator[Discord]:
    discord = Discord()
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        discord.port = runner.addresses[0][1]
        discord.rest.gateway_url = f"ws://127.0.0.1:{discord.port}/"
        yield discord
    finally:
        await runner.cleanup()
