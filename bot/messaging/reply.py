"""Answering one interaction: in time, once, and privately unless told otherwise."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, cast

import discord

from bot.engine.errors import Refusal
from bot.i18n import ENGLISH, Language, msg
from bot.messaging.components import Json, Payload, chosen_value, modal, plain_message, render
from bot.messaging.requests import Requests
from bot.metrics import ANSWER_SECONDS
from bot.tables.model.people import Caller, Person
from bot.ui.form import Form
from bot.ui.post import Notification
from bot.ui.route import UnknownControl, whole_number
from bot.ui.screen import Screen
from bot.ui.text import plain

Offered = TypeVar("Offered", bound=str)

TOKEN_SECONDS = 14 * 60
"""Discord accepts a token for fifteen minutes, and the bot stops using it a minute sooner."""


@dataclass(frozen=True, slots=True)
class Token:
    """The right to change one message through an interaction, which Discord's global rate limit does not count."""

    requests: Requests
    interaction: discord.Interaction
    message_id: int
    expires_at: float
    followup: bool = False

    async def edit(self, payload: Payload) -> None:
        async with self.requests.sending():
            if self.followup:
                await self.interaction.followup.edit_message(self.message_id, **payload.to_edit())
            else:
                await self.interaction.edit_original_response(**payload.to_edit())

    async def delete(self) -> None:
        async with self.requests.sending():
            if self.followup:
                await self.interaction.followup.delete_message(self.message_id)
            else:
                await self.interaction.delete_original_response()


def name_of_user(user: discord.User | discord.Member) -> str:
    return plain(user.display_name, otherwise=plain(user.name))


def caller_of(interaction: discord.Interaction) -> Caller:
    may = interaction.permissions
    return Caller(
        interaction.user.id,
        name_of_user(interaction.user),
        interaction.guild_id,
        interaction.channel_id or 0,
        manages_server=may.manage_guild,
        manages_messages=may.manage_messages,
        manages_events=may.manage_events,
        moderates_members=may.moderate_members,
        roles=frozenset(role.id for role in getattr(interaction.user, "roles", ())),
    )


class Reply:
    def __init__(self, interaction: discord.Interaction, requests: Requests, now: float, *, public: bool) -> None:
        """`public` says who sees a slow command's deferral. That also fixes who sees the answer which replaces it."""
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.lang: Language = ENGLISH
        """This is the language of what only the caller sees. `server_lang` is that of what the channel sees."""
        self.server_lang: Language = ENGLISH
        self._requests, self._public = requests, public
        self._expires_at = now + TOKEN_SECONDS
        self._began = time.perf_counter()
        self._one_at_a_time = asyncio.Lock()
        self._thinking = self._value_taken = False

    @cached_property
    def caller(self) -> Caller:
        return caller_of(self.interaction)

    @property
    def values(self) -> list[str]:
        """Returns what was chosen in a select."""
        return [] if self._value_taken else [chosen_value(value) for value in self._data.get("values", ())]

    def take_value(self) -> str:
        """Returns the one choice of a select, which is then gone from `values`."""
        value, self._value_taken = self.value, True
        return value

    @property
    def ids(self) -> list[int]:
        """Returns what was chosen in an `EntitySelect`."""
        return [whole_number(value) for value in self._data.get("values", ())]

    @property
    def people(self) -> list[Person]:
        """Returns who was chosen in a select of users, bots left out."""
        resolved, people = self._data.get("resolved", {}), []
        for user_id, user in resolved.get("users", {}).items():
            name = resolved.get("members", {}).get(user_id, {}).get("nick") or user.get("global_name")
            if not user.get("bot"):
                people.append(Person(int(user_id), plain(name or "", otherwise=plain(user["username"]))))
        return people

    @property
    def fields(self) -> dict[str, str]:
        """Returns what was typed into a `Form`, by each field's name."""
        boxes = (row.get("component") or row["components"][0] for row in self._data.get("components", ()))
        return {box["custom_id"]: box.get("value") or "" for box in boxes}

    @property
    def _data(self) -> dict[str, Any]:
        return cast(dict[str, Any], self.interaction.data)

    @property
    def value(self) -> str:
        """Returns the one choice of a select."""
        return "".join(self.values)

    def one_of(self, offered: Iterable[Offered]) -> Offered:
        """Returns the offered value that was chosen in a select. Raises `UnknownControl` for any other."""
        for each in offered:
            if each == self.value:
                return each
        raise UnknownControl

    @property
    def message(self) -> discord.Message:
        """Returns the message that was clicked."""
        assert self.interaction.message is not None
        return self.interaction.message

    @property
    def message_lang(self) -> Language:
        """Returns the language of whoever can see the message that was clicked."""
        return self.lang if self.message.flags.ephemeral or self.caller.guild_id is None else self.server_lang

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    async def acknowledge(self) -> None:
        """Defer the answer, so that it meets Discord's three seconds. It does nothing if there has been an answer."""
        async with self._one_at_a_time:
            if not self.answered:
                async with self._requests.sending(answering=True):
                    await self.interaction.response.defer(ephemeral=not self._public)
                self._thinking = self.interaction.type is discord.InteractionType.application_command
                self._note_first_answer()

    async def update(self, screen: Screen) -> Token:
        """Change the message that was clicked."""
        payload = render(screen)
        async with self._one_at_a_time:
            if self.answered:
                await self._token(self.message.id).edit(payload)
            else:
                async with self._requests.sending(answering=True):
                    await self.interaction.response.edit_message(**payload.to_edit())
                self._note_first_answer()
        return self._token(self.message.id)

    async def send(self, screen: Screen, *, public: bool = False) -> Token:
        """Send a new message, which only the caller sees unless it is `public`."""
        payload = render(screen)
        return await self._send(payload.to_send(), payload.to_edit, public)

    async def show(self, screen: Screen) -> None:
        """Change the message that was clicked if it is the caller's own, and otherwise send them a private one."""
        await (self.update if self.message.flags.ephemeral else self.send)(screen)

    async def edit(self, token: Token, screen: Screen) -> None:
        """Change a message that this reply has sent."""
        await token.edit(render(screen))

    async def say(self, text: str, *, public: bool = False) -> None:
        await self._send({"content": text}, lambda: {"content": text}, public)

    async def notify(self, notification: Notification) -> Token:
        """Send a public message that notifies. It never replaces a deferral, since an edit notifies nobody."""
        return await self._send(plain_message(notification), None, True)

    async def ask(self, form: Form) -> None:
        """Open a modal. Discord allows that only as the first answer, so do nothing slow before."""
        async with self._one_at_a_time:
            if self.answered:
                raise Refusal(msg("I was too slow to open that. Please try again."))
            async with self._requests.sending(answering=True):
                await self.interaction.response.send_modal(modal(form))
            self._note_first_answer()

    async def _send(self, message: Json, as_edit: Callable[[], Json] | None, public: bool) -> Token:
        async with self._one_at_a_time, self._requests.sending(answering=True):
            if not self.answered:
                response = await self.interaction.response.send_message(**message, ephemeral=not public)
                self._note_first_answer()
                message_id = response.message_id or (await self.interaction.original_response()).id
                return self._token(message_id)
            thinking, self._thinking = self._thinking, False
            if not thinking:
                return await self._follow_up(message, public)
            if as_edit is None or public != self._public:
                return await self._send_past_deferral(message, public)
            return self._token((await self.interaction.edit_original_response(**as_edit())).id)

    async def _follow_up(self, message: dict[str, Any], public: bool) -> Token:
        sent = await self.interaction.followup.send(**message, ephemeral=not public, wait=True)
        return self._token(sent.id, followup=True)

    async def _send_past_deferral(self, message: dict[str, Any], public: bool) -> Token:
        """Send a message whose audience differs from the deferral's.

        Discord turns the first follow-up into the deferred answer, so a placeholder takes that role and is then
        deleted.
        """
        await self.interaction.edit_original_response(content="…")
        token = await self._follow_up(message, public)
        await self.interaction.delete_original_response()
        return token

    def _token(self, message_id: int, *, followup: bool = False) -> Token:
        return Token(self._requests, self.interaction, message_id, self._expires_at, followup)

    def _note_first_answer(self) -> None:
        ANSWER_SECONDS.observe(time.perf_counter() - self._began)
