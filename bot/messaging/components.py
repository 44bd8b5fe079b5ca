"""From a screen to Discord's Components V2 and their files."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zlib import crc32

import discord

from bot.ui.controls import Button, EntitySelect, Link, Select
from bot.ui.form import Form
from bot.ui.post import Notification
from bot.ui.screen import Block, Download, Picture, Screen
from bot.ui.text import clip

PICTURE_NAME = "picture.png"
_CHANNEL_KINDS = {"channel": ("text", "news"), "place for tables": ("text", "news", "voice", "forum")}
Json = dict[str, Any]
Item = discord.ui.Item[discord.ui.LayoutView]


@dataclass(frozen=True, slots=True)
class Payload:
    """A screen with its picture drawn. Sending uses up a file, so the arguments are made afresh for each attempt."""

    screen: Screen
    png: bytes | None

    def to_send(self) -> Json:
        return {"view": self._view(), "files": self._files(), "allowed_mentions": discord.AllowedMentions.none()}

    def to_edit(self) -> Json:
        """Returns the arguments of an edit. They clear `content`, since the message may so far be plain text."""
        mentions = _only(self.screen.users, self.screen.roles)
        return {"content": None, "view": self._view(), "attachments": self._files(), "allowed_mentions": mentions}

    def _view(self) -> discord.ui.LayoutView:
        """The view is stopped at once, so that discord.py never stores it. Clicks come through `on_interaction`."""
        view = discord.ui.LayoutView(timeout=None)
        for block in self.screen.blocks:
            view.add_item(_item(block))
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        files = [(block.data, block.filename) for block in self.screen.blocks if isinstance(block, Download)]
        if self.png is not None:
            files.append((self.png, PICTURE_NAME))
        return [discord.File(BytesIO(data), name) for data, name in files]


def render(screen: Screen) -> Payload:
    picture = screen.picture
    return Payload(screen, draw(picture) if picture else None)


def draw(picture: Picture) -> bytes:
    return picture.draw(picture.subject, picture.marks)


def plain_message(notification: Notification) -> Json:
    message: Json = {
        "content": clip(notification.text, 2000),
        "allowed_mentions": _only(notification.users, notification.roles),
    }
    if notification.silent:
        message["silent"] = True
    if not notification.buttons:
        return message
    view = discord.ui.View(timeout=None)
    for button in notification.buttons:
        style = discord.ButtonStyle[button.style]
        view.add_item(discord.ui.Button(label=clip(button.label, 80), custom_id=button.action, style=style))
    view.stop()
    return message | {"view": view}


def modal(form: Form) -> discord.ui.Modal:
    """The modal is stopped at once, so that discord.py never stores it. Its submission is routed like a click."""
    built = discord.ui.Modal(title=clip(form.title, 45), custom_id=form.action)
    for each in form.fields:
        box = discord.ui.TextInput[discord.ui.Modal](
            custom_id=each.name,
            default=each.value or None,
            placeholder=clip(each.placeholder, 100) or None,
            max_length=each.longest,
            required=each.required,
        )
        built.add_item(discord.ui.Label(text=clip(each.label, 45), component=box))
    built.stop()
    return built


def _only(users: tuple[int, ...], roles: tuple[int, ...] = ()) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(user_id) for user_id in users] or False,
        roles=[discord.Object(role_id) for role_id in roles] or False,
        replied_user=False,
    )


def chosen_value(sent: str) -> str:
    """Strip the prefix that `_options` put before a choice's value."""
    return sent.partition(":")[2]


def _item(block: Block) -> Item:
    if isinstance(block, str):
        return discord.ui.TextDisplay(block)
    if isinstance(block, Picture):
        picture = discord.MediaGalleryItem(f"attachment://{PICTURE_NAME}", description=clip(block.alt, 1024))
        return discord.ui.MediaGallery(picture)
    if isinstance(block, Download):
        return discord.ui.File(f"attachment://{block.filename}")
    return discord.ui.ActionRow(*([_select(block)] if isinstance(block, Select) else map(_button, block)))


def _button(button: Button | Link) -> Item:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return discord.ui.Button(label=label, url=button.url)
    style = discord.ButtonStyle[button.style]
    return discord.ui.Button(label=label, style=style, custom_id=button.action, disabled=button.disabled)


def _select(select: Select) -> Item:
    common: Json = {
        "custom_id": select.action,
        "placeholder": clip(select.placeholder, 150),
        "min_values": select.least,
        "max_values": select.most,
    }
    if not isinstance(select, EntitySelect):
        return discord.ui.Select(options=_options(select), **common)
    common["default_values"] = [discord.Object(each) for each in select.chosen]
    if kinds := _CHANNEL_KINDS.get(select.of):
        return discord.ui.ChannelSelect(channel_types=[discord.ChannelType[kind] for kind in kinds], **common)
    return discord.ui.UserSelect(**common) if select.of == "user" else discord.ui.RoleSelect(**common)


def _options(select: Select) -> list[discord.SelectOption]:
    # A client keeps its old choice through an edit if the value is still there, and then ignores the same choice.
    parts = [(choice.label, choice.value, choice.description, choice.chosen) for choice in select.choices]
    whole = select.placeholder, select.action, select.least, select.most, select.edition, parts
    edition = f"{crc32(repr(whole).encode()) & 0xFFFFFF:x}"
    return [
        discord.SelectOption(
            label=clip(choice.label, 100),
            value=f"{edition}.{index}:{choice.value}",
            description=clip(choice.description, 100) or None,
            default=choice.chosen,
        )
        for index, choice in enumerate(select.choices)
    ]
