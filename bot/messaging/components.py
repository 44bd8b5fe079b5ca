"""From a screen to Discord's Components V2 and their files."""

from dataclasses import dataclass
from io import BytesIO
from zlib import crc32

import discord

from bot.messaging.compat import Edit, Json, Layout, Upload
from bot.screens.controls import Button, EntitySelect, Link, Select
from bot.screens.form import Form
from bot.screens.post import Notification
from bot.screens.screen import Block, Download, Picture, Screen
from bot.screens.text import clip

PICTURE_NAME = "picture.png"
_Type = discord.ComponentType
_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_BUTTON = _Type.button.value
_STYLES = {name: style.value for name, style in discord.ButtonStyle.__members__.items()}
_ENTITIES = {"user": _Type.user_select, "role": _Type.role_select, "channel": _Type.channel_select}


@dataclass(frozen=True, slots=True)
class Payload:
    """A screen with its picture drawn. Sending uses up a file, so the arguments are made afresh for each attempt."""

    screen: Screen
    png: bytes | None

    def to_send(self) -> Json:
        view = Layout(self._components())
        return {"view": view, "files": self._files(), "allowed_mentions": discord.AllowedMentions.none()}

    def to_edit(self) -> Edit:
        """`content` is cleared, since the message may be a plain one so far."""
        kept = {"allowed_mentions": _only(self.screen.users, self.screen.roles).to_dict()}
        return Edit({"content": None, "components": self._components(), "flags": _COMPONENTS_V2} | kept, self._files())

    def _components(self) -> list[Json]:
        return [_component(block) for block in self.screen.blocks]

    def _files(self) -> list[discord.File]:
        files = [(block.data, block.filename) for block in self.screen.blocks if isinstance(block, Download)]
        if self.png is not None:
            files.append((self.png, PICTURE_NAME))
        return [Upload(BytesIO(data), name) for data, name in files]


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
    """Stopped, as a `Layout` is: its submission is routed like a click."""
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
    """A choice's own value, from the one that Discord sends back."""
    return sent.partition(":")[2]


def _component(block: Block) -> Json:
    if isinstance(block, str):
        return {"type": _Type.text_display.value, "content": block}
    if isinstance(block, Picture):
        item = {"media": {"url": f"attachment://{PICTURE_NAME}"}, "description": clip(block.alt, 1024)}
        return {"type": _Type.media_gallery.value, "items": [item]}
    if isinstance(block, Download):
        return {"type": _Type.file.value, "file": {"url": f"attachment://{block.filename}"}}
    controls = [_select(block)] if isinstance(block, Select) else [_button(button) for button in block]
    return {"type": _Type.action_row.value, "components": controls}


def _button(button: Button | Link) -> Json:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return {"type": _BUTTON, "label": label, "style": _STYLES["link"], "url": button.url}
    style = _STYLES[button.style]
    return {"type": _BUTTON, "label": label, "style": style, "custom_id": button.action, "disabled": button.disabled}


def _select(select: Select) -> Json:
    return (_entities(select) if isinstance(select, EntitySelect) else _options(select)) | {
        "custom_id": select.action,
        "placeholder": clip(select.placeholder, 150),
        "min_values": select.least,
        "max_values": select.most,
    }


def _entities(select: EntitySelect) -> Json:
    kinds = {"channel_types": [discord.ChannelType.text.value, discord.ChannelType.news.value]}
    chosen = {"default_values": [{"id": str(each), "type": select.of} for each in select.chosen]}
    common = {"type": _ENTITIES[select.of].value}
    return common | (kinds if select.of == "channel" else {}) | (chosen if select.chosen else {})


def _options(select: Select) -> Json:
    # A client keeps its old choice through an edit if the value is still there, and then ignores the same choice.
    parts = [(choice.label, choice.value, choice.description, choice.chosen) for choice in select.choices]
    whole = select.placeholder, select.action, select.least, select.most, select.edition, parts
    stamp = f"{crc32(repr(whole).encode()) & 0xFFFFFF:x}"
    options = [
        {"label": clip(choice.label, 100), "value": f"{stamp}.{index}:{choice.value}", "default": choice.chosen}
        | ({"description": clip(choice.description, 100)} if choice.description else {})
        for index, choice in enumerate(select.choices)
    ]
    return {"type": _Type.string_select.value, "options": options}
