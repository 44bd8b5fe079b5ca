"""People who share a channel and play at one table at a time. They know only what Discord shows them."""

from dataclasses import dataclass

from loopback.messages import asks_for_a_move, controls_of, is_board, is_lobby, is_panel, is_result, offers
from loopback.model import Channel, Message, User
from loopback.seen import SUCCESS, Tap
from loopback.server import Discord

GAMES = ("sequence", "rummy", "5211")
_DEALS = ("start:", "fill:")


@dataclass(eq=False)
class Group:
    discord: Discord
    channel: Channel
    people: list[User]
    """The first is the host."""
    game: str
    table_id: int | None = None

    @property
    def board(self) -> Message | None:
        return next(filter(is_board, reversed(self.discord.shown.of(self.table_id))), None)

    @property
    def finished(self) -> bool:
        return any(map(is_result, self.discord.shown.of(self.table_id)))

    def panels(self, person: User) -> list[Message]:
        """Their newest panel of this table in each channel, their DMs among them."""
        theirs = (message for message in self.discord.shown.of(self.table_id) if message.reader is person)
        return list({message.channel: message for message in theirs if is_panel(message)}.values())

    def on_turn(self) -> list[tuple[User, Message]]:
        return [(person, panel) for person in self.people for panel in self.panels(person) if asks_for_a_move(panel)]

    async def press(self, person: User, message: Message, route: str, *arguments: object) -> Message | None:
        """Tap a control of the message or, if it shows none of that route, one that is built from these arguments."""
        shown = (control["custom_id"] for control in controls_of(message, route) if not arguments)
        custom_id = next(shown, ":".join(map(str, (route, self.table_id, *arguments))))
        return await self.discord.tap(person, message, Tap(custom_id)).shown()

    async def confirm(self, person: User, answer: Message | None) -> None:
        """Tap the green button, if the answer is a private question."""
        if answer and answer.reader and not is_panel(answer):
            await self._tap_green(person, answer)

    async def _tap_green(self, person: User, message: Message) -> None:
        green = (control["custom_id"] for control in message.controls if control.get("style") == SUCCESS)
        if custom_id := next((custom_id for custom_id in green if not custom_id.startswith(_DEALS)), None):
            await self.discord.tap(person, message, Tap(custom_id)).shown()

    async def join(self, lobby: Message) -> None:
        """The guests join, and agree to whatever the lobby asks in green."""
        guests = self.people[1:]
        for guest in guests:
            await self.confirm(guest, await self.press(guest, lobby, "join"))
        for guest in guests:
            if is_lobby(lobby):
                await self._tap_green(guest, lobby)

    async def start(self, lobby: Message) -> None:
        await self.confirm(self.people[0], await self.press(self.people[0], lobby, "start"))

    async def resign(self, person: User, panel: Message) -> None:
        question = await self.press(person, panel, "resign")
        if question and offers(question, "resigned"):
            await self.press(person, question, "resigned")
