"""What Discord holds, and its JSON for each. Of a file it keeps the size and a checksum."""

from dataclasses import dataclass, field
from typing import Any

from loopback.seen import Seen

Json = dict[str, Any]

BOT_ID = 900_000_000_000_000_001
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES = 1 << 10, 1 << 11, 1 << 15
MANAGE_ROLES = 1 << 28
MANAGE_THREADS, CREATE_THREADS, SEND_IN_THREADS = 1 << 34, 1 << 35, 1 << 38
EVERY_PERMISSION = (1 << 47) - 1
GRANTED = VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES | CREATE_THREADS | SEND_IN_THREADS
STAMP = "2026-01-01T00:00:00+00:00"


class Refused(Exception):
    """An error as Discord answers it."""

    def __init__(self, status: int, code: int, reason: str, headers: dict[str, str] | None = None) -> None:
        self.status, self.code, self.headers = status, code, headers or {}
        self.body: Json = {"code": code, "message": reason}


@dataclass(eq=False)
class User:
    id: int
    name: str
    dm: "Channel | None" = None
    dm_refusal: int = 0
    """The code with which DMs to them fail, or 0."""
    permissions: int = GRANTED

    def json(self) -> Json:
        names = {"username": f"user{self.id}", "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.id == BOT_ID, **names}

    def member_json(self) -> Json:
        return {"user": self.json(), "roles": [], "flags": 0, "joined_at": STAMP, "permissions": str(self.permissions)}


BOT = User(BOT_ID, "Parlour")


@dataclass(eq=False)
class Role:
    id: int
    name: str
    mentionable: bool = True

    def json(self) -> Json:
        return {"id": str(self.id), "name": self.name, "mentionable": self.mentionable, "permissions": "0"}


@dataclass(eq=False)
class Guild:
    id: int
    name: str
    channels: list["Channel"] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)
    granted: int = GRANTED
    """The bot's permissions, but for those that a channel denies."""
    updates: int = 0
    """How many changes to its channels and threads have been announced."""

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "unavailable": False,
            "owner_id": "1",
            "member_count": 2,
            "roles": [
                {"id": str(self.id), "name": "@everyone", "permissions": str(self.granted)},
                *map(Role.json, self.roles),
            ],
            "members": [BOT.member_json()],
            "channels": [channel.json() for channel in self.channels if not channel.parent],
            "threads": [channel.json() for channel in self.channels if channel.parent and not channel.archived],
        }


@dataclass(eq=False)
class Channel:
    id: int
    name: str = "games"
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    denied: int = 0
    """Permissions that the bot lacks here."""
    archived: bool = False
    locked: bool = False
    messages: dict[int, "Message"] = field(default_factory=dict)
    """Oldest first, ephemeral ones included."""

    @property
    def permissions(self) -> int:
        return (self.guild.granted if self.guild else GRANTED) & ~(self.parent or self).denied

    @property
    def place(self) -> Json:
        return {"channel_id": str(self.id)} | ({"guild_id": str(self.guild.id)} if self.guild else {})

    def json(self) -> Json:
        if self.guild is None:
            assert self.recipient
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.json()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if self.parent is None:
            overwrite = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self.denied)}
            if not self.permissions & VIEW_CHANNEL:
                overwrite = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
                common["name"] = "___hidden___"
            return common | {"type": 0, "position": 0, "permission_overwrites": [overwrite]}
        state = {"archived": self.archived, "locked": self.locked}
        return common | {
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": state | {"auto_archive_duration": 1440, "archive_timestamp": STAMP},
        }


@dataclass(frozen=True, slots=True)
class Upload:
    filename: str
    size: int
    crc: int


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    posted_at: float
    author: User = BOT
    viewer: User | None = None
    """The only one who sees an ephemeral message."""
    content: str = ""
    components: list[Json] = field(default_factory=list)
    uploads: tuple[Upload, ...] = ()
    flags: int = 0
    controls: list[Json] = field(default_factory=list)
    """Its buttons and selects that are enabled."""
    notification: str = ""
    """Its content when it was posted, which is all that a phone shows of it."""
    pinged: frozenset[int] = frozenset()
    highlights: frozenset[int] = frozenset()
    """Whom it mentions now. Each edit of its text works that out again."""

    @property
    def seen(self) -> Seen:
        return Seen(self.id, self.channel.id, self.components, self.content, self.viewer is not None)

    @property
    def reader(self) -> User | None:
        """The only one who sees it, whether it is ephemeral or a DM."""
        return self.viewer or self.channel.recipient

    @property
    def exists(self) -> bool:
        return self.id in self.channel.messages

    def json(self) -> Json:
        nowhere = {"url": "http://127.0.0.1/", "proxy_url": "http://127.0.0.1/"}
        return self.channel.place | {
            "id": str(self.id),
            "type": 0,
            "author": self.author.json(),
            "content": self.content,
            "components": self.components,
            "attachments": [{"id": "1", "filename": u.filename, "size": u.size, **nowhere} for u in self.uploads],
            "flags": self.flags,
            "timestamp": STAMP,
            "edited_timestamp": None,
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
