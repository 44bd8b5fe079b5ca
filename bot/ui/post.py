"""Messages that the bot sends unasked, as plain data."""

from dataclasses import dataclass, replace

from bot.ui.controls import Button
from bot.ui.screen import Screen


@dataclass(frozen=True, slots=True)
class Notification:
    """A plain message. It is sent first and then edited into a screen, since a phone shows a screen's
    notification with no text."""

    text: str
    users: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()
    """The only users and roles that it may notify. The text must mention them."""
    buttons: tuple[Button, ...] = ()
    silent: bool = False
    """A message is silent if its reader has been told already, or is asleep."""
    can_wait: bool = False
    """A post's notification that can wait wakes nobody in their quiet hours."""


@dataclass(frozen=True, slots=True)
class Post:
    """What a feature's own message in a channel should be now."""

    screen: Screen
    notification: Notification | None = None
    edition: int = 1
    """Each edition notifies once. A higher one replaces the message with a new one."""
    in_use: bool = False
    """Whether people need its controls. It is then checked after each start, and posted again if it is deleted."""
    final: bool = False
    """It will never change again, so it is forgotten once it is shown."""

    @property
    def highlighted(self) -> Screen:
        """Returns the post's screen as it is sent in an edit: those whom it notified keep their highlight."""
        told = self.notification
        return replace(self.screen, users=told.users, roles=told.roles) if told else self.screen
