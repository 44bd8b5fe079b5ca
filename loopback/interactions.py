"""Clicks and commands, their one first answer within three seconds, and their tokens' fifteen minutes."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from itertools import takewhile

from loopback.calls import Call, Routes
from loopback.limits import malformed
from loopback.model import BOT_ID, EPHEMERAL, LOADING, Channel, Json, Message, Refused, User
from loopback.world import World

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
COMMAND, COMPONENT, AUTOCOMPLETE, FORM_SENT = 2, 3, 4, 5
SEND, DEFER_SEND, DEFER_UPDATE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9


@dataclass(eq=False)
class Interaction:
    id: int
    user: User
    channel: Channel
    clicked: Message | None
    expires_at: float
    patience: float
    sent_at: float = field(default_factory=time.monotonic)
    answered_in: float | None = None
    """Seconds to the first answer, which may be a deferral."""
    shown_in: float | None = None
    """Seconds to the first answer that shows something."""
    answer: Message | None = None
    first_shown: Message | None = None
    """That answer as it was then."""
    original: Message | None = None
    original_expired: bool = False
    """The token no longer reaches its first message, though it does the rest."""
    followups: list[Message] = field(default_factory=list)
    choices: list[Json] = field(default_factory=list)
    form: Json | None = None
    """The modal that it opened."""
    _progress: asyncio.Event = field(default_factory=asyncio.Event)

    async def shown(self) -> Message | None:
        """The first message that it brings or changes. None if there is none in time, or it has failed."""
        await self._wait(ANSWER_SECONDS)
        if self.answered_in is not None:
            await self._wait(self.patience)
        return self.answer

    async def _wait(self, seconds: float) -> None:
        """Not `wait_for`, which before Python 3.12 can swallow a cancellation."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._progress.wait()

    def stop_waiting(self) -> None:
        self._progress.set()

    def show(self, message: Message) -> Message:
        if self.answer is None:
            self.answer, self.first_shown, self.shown_in = message, copy(message), time.monotonic() - self.sent_at
            self._progress.set()
        return message


class Interactions:
    def __init__(self, world: World) -> None:
        self.by_token: dict[str, Interaction] = {}
        self.by_channel: dict[Channel, list[Interaction]] = defaultdict(list)
        self.patience = 30.0
        """Seconds that people wait, once an answer has been deferred, for it to show something."""
        self._world = world

    def routes(self) -> Routes:
        webhook = "/webhooks/{webhook_id}/{webhook_token}"
        return {
            "POST /interactions/{interaction_id}/{interaction_token}/callback": self._answer,
            f"POST {webhook}": self._follow_up,
            f"GET {webhook}/messages/{{message_id}}": lambda call: self._message(call).json(),
            f"PATCH {webhook}/messages/{{message_id}}": self._edit,
            f"DELETE {webhook}/messages/{{message_id}}": lambda call: self._world.delete(self._message(call)),
        }

    def begin(self, kind: int, user: User, channel: Channel, data: Json, clicked: Message | None = None) -> Interaction:
        world = self._world
        if channel.archived and not channel.locked:
            channel.archived = False
            world.announce(channel, "UPDATE")
        interaction = Interaction(world.new_id(), user, channel, clicked, world.now() + TOKEN_SECONDS, self.patience)
        self.by_token[token := f"interaction-token-{interaction.id}"] = interaction
        self.by_channel[channel].append(interaction)
        event = channel.place | {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": token,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "app_permissions": str(channel.permissions),
            "attachment_size_limit": 10 * 2**20,
            "context": 0 if channel.guild else 1,
            "authorizing_integration_owners": {"0": str(channel.guild.id if channel.guild else 0)},
            "locale": "en-US",
        }
        event |= {"member": user.member_json()} if channel.guild else {"user": user.json()}
        world.gateway.dispatch("INTERACTION_CREATE", event | ({"message": clicked.json()} if clicked else {}))
        return interaction

    def stop_waiting(self) -> None:
        """For when the bot has died: nobody need wait out the time that it had to answer."""
        for interaction in takewhile(
            lambda each: time.monotonic() - each.sent_at < 2 * self.patience, reversed(self.by_token.values())
        ):
            interaction.stop_waiting()

    def _answer(self, call: Call) -> Json:
        asked = self.by_token.get(call.path["interaction_token"])
        if asked and asked.answered_in is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if not asked or time.monotonic() - asked.sent_at > ANSWER_SECONDS or asked.expires_at <= self._world.now():
            raise Refused(404, 10062, "Unknown interaction")
        kind = call.body["type"]
        asked.original = message = self._first_message(asked, kind, call)
        asked.answered_in = time.monotonic() - asked.sent_at
        about: Json = {"id": str(asked.id), "type": COMPONENT if asked.clicked else COMMAND}
        if message is None or kind == DEFER_UPDATE:
            return {"interaction": about}
        about |= {"response_message_id": str(message.id), "response_message_ephemeral": message.viewer is not None}
        return {"interaction": about, "resource": {"type": kind, "message": message.json()}}

    def _first_message(self, asked: Interaction, kind: int, call: Call) -> Message | None:
        data = call.body.get("data") or {}
        if kind == SEND:
            return asked.show(self._world.post(asked.channel, data, call.uploads, asked.user))
        if kind == DEFER_SEND:
            flags = data.get("flags", 0) & EPHEMERAL | LOADING
            return self._world.post(asked.channel, {"flags": flags}, (), asked.user)
        if kind == UPDATE and asked.clicked:
            return asked.show(self._world.edit(asked.clicked, data, call.uploads))
        if kind == DEFER_UPDATE and asked.clicked:
            return asked.clicked
        if kind == CHOICES and len(data["choices"]) <= 25:
            asked.choices = data["choices"]
            return asked.stop_waiting()
        if kind == FORM:
            asked.form = data
            return asked.stop_waiting()
        raise malformed(f"an answer of type {kind} that does not fit")

    def _follow_up(self, call: Call) -> Json:
        asked = self._holder(call)
        if asked.original and asked.original.flags & LOADING:
            return asked.show(self._world.edit(asked.original, call.body, call.uploads)).json()
        asked.followups.append(message := self._world.post(asked.channel, call.body, call.uploads, asked.user))
        return asked.show(message).json()

    def _edit(self, call: Call) -> Json:
        return self._holder(call).show(self._world.edit(self._message(call), call.body, call.uploads)).json()

    def _holder(self, call: Call) -> Interaction:
        asked = self.by_token.get(call.path["webhook_token"])
        if asked is None or asked.answered_in is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if asked.expires_at <= self._world.now():
            if asked.answer and not asked.clicked and asked.answer.seen == asked.first_shown.seen:
                self._world.stranded.add(asked.answer)
            raise Refused(401, 50027, "Invalid Webhook Token")
        return asked

    def _message(self, call: Call) -> Message:
        asked, wanted = self._holder(call), call.path["message_id"]
        if wanted == "@original" and asked.original_expired:
            raise Refused(401, 50027, "Invalid Webhook Token")
        own = {str(message.id): message for message in (asked.original, *asked.followups) if message}
        if (message := asked.original if wanted == "@original" else own.get(wanted)) is None:
            raise Refused(404, 10008, "Unknown Message")
        return message
