"""Servers, channels, people and messages. Every change is told to the gateway, as Discord would tell it."""

import time
from collections.abc import Callable
from itertools import count

from loopback.gateway import DIRECT_MESSAGES, GUILD_MESSAGES, GUILDS, Gateway
from loopback.limits import check_message
from loopback.model import EPHEMERAL, LOADING, Channel, Guild, Json, Message, Refused, Role, Upload, User
from loopback.seen import walk

Uploads = tuple[Upload, ...]
DISCORD_EPOCH = 1_420_070_400


class World:
    def __init__(self) -> None:
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.gateway = Gateway(lambda: self.guilds)
        self.watchers: list[Callable[[Message], None]] = []
        """Told of each message that the bot posts or edits."""
        self.stranded: set[Message] = set()
        """The bot asked after these, by nonce or by token, when Discord would no longer tell of them."""
        self.clock_ahead = 0.0
        self._serials = count()

    def now(self) -> float:
        return time.time() + self.clock_ahead

    def new_id(self) -> int:
        return int((self.now() - DISCORD_EPOCH) * 1000) << 22 | next(self._serials) % 2**22

    def add_user(self, name: str) -> User:
        user = User(self.new_id(), name)
        self.users[user.id] = user
        return user

    def add_guild(self, name: str) -> Guild:
        self.guilds.append(guild := Guild(self.new_id(), name))
        self.gateway.dispatch("GUILD_CREATE", guild.json(), GUILDS)
        return guild

    def add_role(self, guild: Guild, name: str) -> Role:
        guild.roles.append(role := Role(self.new_id(), name))
        self.gateway.dispatch("GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role.json()}, GUILDS)
        return role

    def add_channel(self, guild: Guild, name: str = "games", parent: Channel | None = None) -> Channel:
        """With a `parent`, a thread."""
        guild.channels.append(channel := Channel(self.new_id(), name, guild, parent))
        self.channels[channel.id] = channel
        self.announce(channel, "CREATE")
        return channel

    def delete_channel(self, channel: Channel) -> None:
        assert channel.guild
        for gone in [other for other in channel.guild.channels if channel in (other, other.parent)]:
            channel.guild.channels.remove(gone)
            del self.channels[gone.id]
        self.announce(channel, "DELETE")

    def announce(self, channel: Channel, change: str) -> None:
        if channel.guild and change == "UPDATE":
            channel.guild.updates += 1
        self.gateway.dispatch(f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}", channel.json(), GUILDS)

    def dm_of(self, user: User) -> Channel:
        if user.dm is None:
            user.dm = Channel(self.new_id(), recipient=user)
            self.channels[user.dm.id] = user.dm
        return user.dm

    def channel(self, channel_id: int) -> Channel:
        if channel_id not in self.channels:
            raise Refused(404, 10003, "Unknown Channel")
        return self.channels[channel_id]

    def post(self, channel: Channel, body: Json, uploads: Uploads, asker: User | None = None) -> Message:
        """`asker` is who alone sees it, if it is ephemeral."""
        flags = body.get("flags") or 0
        message = Message(self.new_id(), channel, self.now(), viewer=asker if flags & EPHEMERAL else None, flags=flags)
        if not flags & LOADING:
            _fill(message, body, uploads)
        message.notification, message.pinged = message.content, message.highlights
        return self.publish(message)

    def publish(self, message: Message) -> Message:
        channel = self.channel(message.channel.id)
        if channel.archived and not message.viewer:
            channel.archived = False
            self.announce(channel, "UPDATE")
        channel.messages[message.id] = message
        return self._tell("MESSAGE_CREATE", message)

    def edit(self, message: Message, body: Json, uploads: Uploads) -> Message:
        self._require(message)
        if message.channel.archived and not message.viewer:
            raise Refused(400, 50083, "Thread is archived")
        _fill(message, body, uploads)
        return self._tell("MESSAGE_UPDATE", message)

    def delete(self, message: Message) -> None:
        self._require(message)
        del message.channel.messages[message.id]
        if not message.viewer:
            self.gateway.dispatch("MESSAGE_DELETE", message.channel.place | {"id": str(message.id)}, _intent(message))

    def _require(self, message: Message) -> None:
        self.channel(message.channel.id)
        if not message.exists:
            raise Refused(404, 10008, "Unknown Message")

    def _tell(self, event: str, message: Message) -> Message:
        if not message.viewer:
            self.gateway.dispatch(event, message.json(), _intent(message))
        for watcher in self.watchers:
            watcher(message)
        return message


def created_at(snowflake: int) -> float:
    return (snowflake >> 22) / 1000 + DISCORD_EPOCH


def _intent(message: Message) -> int:
    return GUILD_MESSAGES if message.channel.guild else DIRECT_MESSAGES


def _fill(message: Message, body: Json, uploads: Uploads) -> None:
    """What a body leaves out stays as it is."""
    content = body.get("content", message.content) or ""
    components = body.get("components", message.components) or []
    uploads = uploads if "attachments" in body else message.uploads + uploads
    flags = (message.flags | (body.get("flags") or 0) & ~EPHEMERAL) & ~LOADING
    check_message(content, components, uploads, flags)
    message.content, message.components, message.uploads, message.flags = content, components, uploads, flags
    message.controls = [part for part in walk(components) if "custom_id" in part and not part.get("disabled")]
    if "content" in body or "components" in body:
        allowed = (body.get("allowed_mentions") or {}).get("users", ())
        message.highlights = frozenset(int(each) for each in allowed if f"<@{each}>" in message.seen.text)
