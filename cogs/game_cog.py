"""What the games' cogs share: opening a lobby, and making a typed move."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, ClassVar

import discord
from discord import app_commands

from bot.engine.computer import Level
from bot.engine.errors import Malformed, Refusal
from bot.engine.options import RULE_SET, RuleValue
from bot.i18n import Language, msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, localised
from bot.messaging.reply import Reply, caller_of
from bot.tables.model.table import Pace
from bot.tables.screens.panel_state import PanelState
from bot.tables.screens.questions import which_table_screen
from bot.tables.screens.typed_moves import read_typed, suggestions
from bot.tables.services.opener import TableRequest
from bot.ui.controls import Display
from bot.ui.plugin import AnyPlugin
from bot.ui.text import clip, dotted
from cogs.tables.moves import choose

Command = app_commands.Command[Any, ..., None]
Declare = Callable[[Callable[..., Coroutine[Any, Any, None]]], Command]

_PACES = msg("A turn lasts 90 seconds (live), 5 minutes (relaxed), 24 hours (daily), 3 days or for ever")


def group_of(plugin: AnyPlugin) -> app_commands.Group:
    """Returns the game's top-level command, which is named after its key."""
    return app_commands.Group(name=plugin.game.key, description=localised(lambda lang: plugin.words(lang).pitch))


def play_command(group: app_commands.Group, plugin: AnyPlugin) -> Declare:
    """Declares `play`, which must have an option for each house rule. The descriptions come from the game's words."""
    about = localised(lambda lang: lang.tr("Open a table of {game}", game=plugin.words(lang).title))
    describe = app_commands.describe(
        bots=localised(msg("How many computer players")),
        level=localised(msg("How well the computers play")),
        pace=localised(_PACES),
        **{rule.key: localised(partial(_rule_help, plugin, rule.key)) for rule in plugin.game.house_rules},
    )
    names = plugin.game.rule_sets.sets if plugin.game.rule_sets else ()
    listed = [app_commands.Choice(name=localised(partial(_rule_set, plugin, name)), value=name) for name in names]
    choices = app_commands.choices(**({RULE_SET: listed} if listed else {}))
    return lambda method: choices(describe(group.command(description=about)(method)))


def move_command(group: app_commands.Group, plugin: AnyPlugin) -> Command:
    """Declares `move`, which takes a typed move and suggests the legal ones."""
    about = localised(lambda lang: lang.tr("Type a move in {game}", game=plugin.words(lang).title))
    command = group.command(name="move", description=about)(GameCog.type_move)
    command.autocomplete("move")(GameCog.suggest_moves)
    return app_commands.describe(move=localised(msg("Your move: pick a suggestion, or type it")))(command)


def _rule_set(plugin: AnyPlugin, name: str, lang: Language) -> str:
    words = plugin.words(lang)
    return clip(dotted(words.rule_value(RULE_SET, name), words.rule_set_line(name)), 100)


def _rule_help(plugin: AnyPlugin, key: str, lang: Language) -> str:
    return plugin.words(lang).rule_help(key)


class GameCog(Cog):
    key: ClassVar[str]
    """This is the key of its game."""

    def __init__(self, bot: Client) -> None:
        super().__init__(bot)
        core = bot.core
        self._lobbies, self._moves, self._seats, self._finder = core.lobbies, core.moves, core.seats, core.finder
        self._plugin = self._plugins[self.key]

    async def open_lobby(
        self, reply: Reply, bots: int | None, level: Level | None, pace: Pace | None, **rules: RuleValue | None
    ) -> None:
        """An option that was left out is None."""
        chosen = {key: value for key, value in rules.items() if value is not None}
        request = TableRequest(
            game=self._plugin.game,
            people=[reply.caller],
            bots=bots or 0,
            level=level or "normal",
            pace=pace,
            rules=chosen,
        )
        table = await self._lobbies.open(request, self._venues.of(reply))
        if table.channel_id == reply.caller.channel_id:
            await self._answers.show_new_board(reply, table)
        else:
            thread = f"<#{table.channel_id}>"
            told = reply.server_lang.tr("This channel has a table already, so this one is in {thread}.", thread=thread)
            await reply.say(told, public=True)

    async def suggest_moves(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        tables = await self._finder.meant_by(caller_of(interaction), self._plugin.game)
        found = suggestions(self._plugin, tables, typed, await self.router.language_of(interaction))
        return [app_commands.Choice(name=clip(choice.label, 100), value=choice.value) for choice in found]

    @answers()
    async def type_move(self, reply: Reply, move: str) -> None:
        plugin, game, lang = self._plugin, self._plugin.game, reply.lang
        if not (tables := await self._finder.meant_by(reply.caller, game)):
            told = msg(
                "You are not seated at a live game of {game} here. `/{key} play` opens one.",
                game=plugin.words(lang).title,
                key=game.key,
            )
            raise Refusal(told)
        table = tables[0]

        async def read() -> tuple[Any, ...]:
            try:
                return read_typed(plugin, table.position, move, lang, Display(table.helpers))
            except Malformed:
                await self._seats.heard_from(reply.user_id, table.id)
                raise

        async def play() -> PanelState:
            return await choose(self._moves, reply.caller, table, await read())

        if len(tables) == 1:
            await self._answers.show_panel(reply, table.id, after=play)
        elif len(moves := await read()) > 1:
            raise Refusal(msg("You are at several tables, so type one move at a time."))
        else:
            await reply.send(
                which_table_screen(
                    self._plugins, tables, game.write(moves[0]), self._venues.channel_name, self._spots, lang
                )
            )
