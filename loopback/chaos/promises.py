"""The promises, each with the check that holds the bot to it."""

import asyncio
import time

from loopback.chaos import checks
from loopback.chaos.damage import still_open
from loopback.chaos.evidence import Evidence
from loopback.chaos.ledger import Ledger, StoredGame, reading, replay_faults, stored_games
from loopback.chaos.players import ChaosGroup
from loopback.model import Message
from loopback.process import BotProcess
from loopback.server import Discord

Breaches = dict[str, list[str]]
"""A line for each breach of each promise."""


class Promises:
    def __init__(self, discord: Discord, bot: BotProcess, ledger: Ledger, evidence: Evidence) -> None:
        self.kind_in: dict[int, type[ChaosGroup]] = {}
        """By server."""
        self._discord, self._bot, self._ledger, self._evidence = discord, bot, ledger, evidence

    async def sound_games(self) -> dict[int, StoredGame]:
        return await stored_games(self._bot.database, but=self._evidence.damaged)

    def stranded(self) -> set[Message]:
        discord, interruptions = self._discord, self._evidence.interruptions
        cut_short = [
            at for at, until in discord.held_answers if any(at <= first <= until for first, _ in interruptions)
        ]
        lost_answers = [(at - 0.01, at + 0.1) for at in discord.faults.answers_lost_at + cut_short]
        return checks.stranded(discord.world, interruptions + lost_answers)

    async def check_messages(self) -> Breaches:
        """Those that the bot may take a while to put right."""
        world, shown, stranded = self._discord.world, self._discord.shown, self.stranded()
        tables = [game.table for game in (await self.sound_games()).values()]
        with_boards = [table for table in tables if self.kind_in[table.guild_id].has_board]
        return {
            "Every board shows its last version": checks.stale_boards(with_boards, shown, world.now(), self.kind_in),
            "No board, panel or mention is there twice": list(checks.duplicates(tables, shown, stranded)),
            "Every notice becomes a panel": list(checks.bare_notices(world, stranded)),
            "Whoever was pinged stays highlighted": list(checks.lost_highlights(world, shown)),
            "A server that removed the bot keeps no table": list(checks.tables_out_of_reach(tables, world)),
        }

    async def check(self, patience: float = 0) -> Breaches:
        """With the bot stopped. Workers have `patience` seconds to notice."""
        bot, evidence, requests = self._bot, self._evidence, self._discord.requests
        give_up_at = time.monotonic() + patience
        while bot.family() and time.monotonic() < give_up_at:
            await asyncio.sleep(0.1)
        by_id = await self.sound_games()
        games, tapped = list(by_id.values()), sorted({*by_id, *self._ledger.attempts} - evidence.damaged.keys())
        unequal = [fault for table_id in tapped for fault in self._ledger.faults(table_id, by_id.get(table_id))]
        return {
            "Every acknowledged move is stored once": evidence.lost_at_kills + unequal,
            "Every game replays to its snapshot": [fault for game in games for fault in replay_faults(game)],
            **await self.check_messages(),
            "No traceback is logged": list(checks.tracebacks(bot.log)),
            "No seed is logged": checks.logged_seeds((g.table for g in games), bot.log, evidence.damaged.values()),
            "No worker outlives its parent": [f"process {pid}" for pid in bot.family()],
            "No refusal is retried in a loop": [*checks.repeated_refusals(requests), *evidence.sent_in_a_ban],
            "No request is waited for without end": evidence.never_given_up,
            "No message is malformed": checks.malformed_requests(requests),
            "No turn is lost to an outage": list(checks.lost_turns(games, evidence.deserted, evidence.played)),
            "No deadline is further off than its rules allow": list(
                checks.far_deadlines(games, self._discord.world.now())
            ),
            "No table is stuck": evidence.stuck + await still_open(bot.database, evidence.unreadable),
            "The bot ends only when it is told to": evidence.deaths,
            "Every kind of table is played, and keeps its own promises": await self._check_kinds(games),
        }

    async def _check_kinds(self, games: list[StoredGame]) -> list[str]:
        async with reading(self._bot.database) as sql:
            servers = dict(await sql.rows("SELECT id, guild_id FROM tables"))
        played = {
            self.kind_in[guild_id] for table_id, guild_id in servers.items() if self._ledger.acknowledged(table_id)
        }
        breaches = []
        for kind in dict.fromkeys(self.kind_in.values()):
            own = [game for game in games if self.kind_in[game.table.guild_id] is kind]
            found = list(await kind.breaches(self._bot.database, own))
            if kind not in played:
                found.append("nobody ever moved at one")
            breaches += [f"{kind.__name__}: {breach}" for breach in found]
        return breaches
