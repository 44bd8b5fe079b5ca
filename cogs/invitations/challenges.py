"""`/challenge`, `Challenge` on a member's Apps menu, `Find a rival`, and a challenge's own controls."""

import discord
from discord import app_commands

from bot.features.invitations import routes
from bot.features.invitations.model.invitation import Invitation
from bot.features.invitations.screens.inviting import challenge_options_screen
from bot.features.invitations.services.challenges import AlreadyOpen, Challenge, Challenges
from bot.features.invitations.services.invitations import KIND
from bot.i18n import msg
from bot.messaging import directory
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model.table import PACES, Pace
from bot.tables.model.view import TableView
from cogs.invitations.invitees import invitee
from cogs.tables.lobby import show_accepted


class _Paired(Exception):
    """There is no challenge to post, since it met another."""

    def __init__(self, table: TableView) -> None:
        self.table = table


class ChallengesCog(Cog):
    def __init__(self, bot: Client, challenges: Challenges) -> None:
        super().__init__(bot)
        self._challenges = challenges
        self.offer_games(self.challenge)
        bot.tree.add_command(app_commands.ContextMenu(name=localised(msg("Challenge")), callback=self.from_menu))

    @app_commands.guild_only()
    @answers(public=True)
    async def from_menu(self, reply: Reply, player: discord.User) -> None:
        await self._send(reply, player, None, None)

    @app_commands.command(description=localised(msg("Challenge someone to a game, or anyone who is about")))
    @app_commands.describe(
        player=localised(msg("Whom; anyone if left out")),
        game=localised(msg("Which game; by default, the one that you played last")),
        pace=localised(msg("How long a turn lasts")),
    )
    @app_commands.guild_only()
    @answers(public=True)
    async def challenge(
        self, reply: Reply, player: discord.User | None = None, game: str | None = None, pace: Pace | None = None
    ) -> None:
        await self._send(reply, player, game, pace)

    @handles(routes.FIND_A_RIVAL)
    async def find_a_rival(self, reply: Reply, key: str) -> None:
        try:
            sent = await self._challenges.send(self._wanted(reply, key, None), None)
        except AlreadyOpen as earlier:
            sent = earlier.challenge
        await self._show_own(reply, sent)

    @handles(routes.ACCEPT)
    async def accept(self, reply: Reply, key: int, terms_hash: str) -> None:
        await show_accepted(
            self._answers, reply, await self._challenges.accept(reply.caller, key, terms_hash, self._venues.of(reply))
        )

    @handles(routes.FIRST_HAND)
    async def show_hand(self, reply: Reply, table_id: int) -> None:
        await self._answers.show_panel(reply, table_id)

    @handles(routes.CHALLENGE_OPTIONS)
    async def show_options(self, reply: Reply, key: int) -> None:
        await reply.send(
            challenge_options_screen(self._plugins, await self._challenges.own(reply.caller, key), reply.lang)
        )

    @handles(routes.CHALLENGE_GAME)
    async def choose_game(self, reply: Reply, key: int) -> None:
        await self._show_own(reply, await self._challenges.change_terms(self._wanted(reply, reply.value, None), key))

    @handles(routes.CHALLENGE_PACE)
    async def choose_pace(self, reply: Reply, key: int) -> None:
        wanted = self._wanted(reply, None, reply.one_of(PACES))
        await self._show_own(reply, await self._challenges.change_terms(wanted, key))

    async def _send(self, reply: Reply, player: discord.User | None, game: str | None, pace: Pace | None) -> None:
        async def send() -> int:
            rival = invitee(reply, player) if player else None
            sent = await self._challenges.send(self._wanted(reply, game, pace), rival)
            if isinstance(sent, TableView):
                raise _Paired(sent)
            return sent.id

        try:
            await self._posts.answer_with(reply, KIND, send)
        except _Paired as paired:
            await self._answers.show_first_panel(reply, paired.table)

    async def _show_own(self, reply: Reply, sent: Invitation | TableView) -> None:
        if isinstance(sent, Invitation):
            await reply.update(challenge_options_screen(self._plugins, sent, reply.lang))
        else:
            await show_accepted(self._answers, reply, sent)

    def _wanted(self, reply: Reply, key: str | None, pace: Pace | None) -> Challenge:
        game = self._plugins[key].game.key if key else None
        return Challenge(reply.caller, self._venues.of(reply), directory.visible_to(reply), game, pace)
