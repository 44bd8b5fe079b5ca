"""Who asks for something, and from where."""

from dataclasses import dataclass

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.table import TableInfo


@dataclass(frozen=True)
class Person:
    user_id: int
    name: str
    """A name is one short line with no control characters, but it is not yet escaped for markdown."""


@dataclass(frozen=True)
class Caller(Person):
    guild_id: int | None = None
    """The server is None in a DM."""
    channel_id: int = 0
    manages_server: bool = False
    manages_messages: bool = False
    manages_events: bool = False
    moderates_members: bool = False
    roles: frozenset[int] = frozenset()

    def server(self) -> int:
        if self.guild_id is None:
            raise Refusal(msg("That works in a server's channel, not in a DM."))
        return self.guild_id

    def managed_server(self) -> int:
        """Returns the caller's server if they may manage it, and otherwise refuses.

        Discord hides `/admin` from others, but a server can override that, and a posted control outlives a role.
        """
        guild_id = self.server()
        if not self.manages_server:
            raise Refusal(msg("That needs the **Manage Server** permission."))
        return guild_id

    def moderated_server(self) -> int:
        """Returns the caller's server if they may moderate its members, and otherwise refuses."""
        guild_id = self.server()
        if not self.moderates_members:
            raise Refusal(msg("That needs the **Moderate Members** permission."))
        return guild_id

    def require_access(self, table: TableInfo) -> None:
        """Raise `NoSuchTable` unless the caller plays at the table, or is in its server and it is not an open private
        one.
        """
        hidden = table.is_private and table.is_open
        if self.user_id not in table.people and (hidden or self.guild_id != table.guild_id):
            raise NoSuchTable
