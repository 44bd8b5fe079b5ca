"""Faults that outlast a turn's clock. Each comes alone, with no kill, since a restart would wind every clock anyway."""

import asyncio
import math
from contextlib import suppress

from bot.messaging.requests import LONGEST_PROBE_PAUSE
from loopback.chaos.evidence import Evidence
from loopback.process import BotProcess
from loopback.server import Discord

LONG = ("discord_down", "writes_failing", "request_unanswered", "host_banned")
SPELL_SECONDS, SPELL_SPEED = 6 * 60, 30
AFTERMATH_SECONDS, AFTERMATH_SPEED = 30, 10
"""For timers that were put off meanwhile."""
LONGEST_REQUEST_SECONDS = 60
"""Longer, and the player whose panel it holds up would have little left of a live turn."""


class LongFaults:
    def __init__(self, discord: Discord, bot: BotProcess, evidence: Evidence) -> None:
        self._discord, self._bot, self._evidence = discord, bot, evidence

    async def discord_down(self) -> None:
        """Every request gets a 503, while the gateway stays up."""
        failure = self._discord.faults.fail("", 503, times=math.inf)
        await self._bot.fast_forward(SPELL_SECONDS, SPELL_SPEED)
        self._discord.faults.cancel(failure)
        await self._bot.fast_forward(AFTERMATH_SECONDS, AFTERMATH_SPEED)

    async def host_banned(self) -> None:
        """Every request gets a 429, and each one that the bot makes unasked could prolong that."""
        failure = self._discord.faults.ban_host()
        await self._bot.fast_forward(AFTERMATH_SECONDS, AFTERMATH_SPEED)
        made = len(self._discord.requests)
        await self._bot.fast_forward(SPELL_SECONDS, SPELL_SPEED)
        unasked = [
            each.route for each in self._discord.requests[made:] if not each.exempt and "oauth2" not in each.route
        ]
        self._evidence.sent_in_a_ban += unasked
        self._discord.faults.cancel(failure)
        await self._bot.fast_forward(LONGEST_PROBE_PAUSE + AFTERMATH_SECONDS, SPELL_SPEED)

    async def writes_failing(self) -> None:
        with self._evidence.interruption(), self._bot.full_disk():
            await self._bot.fast_forward(SPELL_SECONDS, SPELL_SPEED)
        await self._bot.fast_forward(AFTERMATH_SECONDS, AFTERMATH_SPEED)

    async def request_unanswered(self) -> None:
        """An answer, an edit by token, an edit and a post are each applied, and never answered."""
        made, faults = len(self._discord.requests), self._discord.faults
        failures = [
            faults.never_answer(r) for r in ("/callback", "PATCH /webhooks", "PATCH /channels", "POST /channels")
        ]
        with suppress(TimeoutError):
            async with asyncio.timeout(5):
                while any(failure.times for failure in failures):
                    await asyncio.sleep(0.05)
        faults.cancel_failures()
        await self._bot.fast_forward(LONGEST_REQUEST_SECONDS, AFTERMATH_SPEED)
        self._evidence.never_given_up += [request.route for request in self._discord.requests[made:] if request.hanging]
