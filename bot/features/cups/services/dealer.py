"""Deals a cup's games, a few at a time. A table is stored together with its place in the cup, so it is dealt once."""

import logging
from collections.abc import Mapping

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.cups.model import games, matches, plans
from bot.features.cups.model.cup import Cup, LiveGame, Match
from bot.features.cups.services.repository import CupRepository
from bot.store.database import SaveFailed, Sql
from bot.tables.model.clocks import MINUTE
from bot.tables.model.table import Table
from bot.tables.services.opener import FindVenue, TableOpener, TableRequest
from bot.tables.services.thread_pace import ThreadPace

log = logging.getLogger(__name__)

RETRY_AFTER = MINUTE
NAME_LENGTH = 100


class _NoLongerWanted(Exception):
    """The match changed while its thread was being made."""


class CupDealer:
    def __init__(
        self,
        cups: CupRepository,
        opener: TableOpener,
        find_venue: FindVenue,
        known: Mapping[str, AnyGame],
        pace: ThreadPace,
    ) -> None:
        self._cups, self._opener, self._find_venue, self._games, self._pace = cups, opener, find_venue, known, pace

    async def deal(self, cup: Cup) -> float | None:
        """Deal one game, if one is wanted and there is room. Returns when to try again."""
        match = next((match for match in cup.undecided if match.needs_deal), None)
        if match is None:
            return None
        if not self._pace.take(cup.channel_id):
            return self._pace.next_at(cup.channel_id)
        try:
            await self._open(cup, match)
        except _NoLongerWanted:
            log.info("cup %d: a match changed while it was being dealt", cup.id)
        except SaveFailed:
            raise
        except Refusal as refusal:
            log.warning("cup %d: a game could not be dealt: %s", cup.id, refusal)
            self._pace.hold(cup.channel_id, RETRY_AFTER)
            await self._cups.change(cup.id, lambda cup, _: setattr(cup, "stuck", True))
        return self._pace.next_at(cup.channel_id)

    async def _open(self, cup: Cup, match: Match) -> None:
        people = games.seating(cup, match)
        request = TableRequest(
            game=self._games[cup.plan.game],
            people=people,
            pace=cup.plan.pace,
            rules=plans.table_rules(cup.plan),
            only_these_rules=True,
            policy=games.policy(cup, match, people),
            deal_at_once=True,
            thread_name=_thread_name(cup, match),
        )

        async def note_table(sql: Sql, table: Table, _: float) -> None:
            def note(cup: Cup, _: float) -> None:
                same = cup.match(match.round, match.slot)
                if not (same and same in cup.undecided and same.needs_deal and games.seating(cup, same) == people):
                    raise _NoLongerWanted
                same.live = LiveGame(table.id, table.channel_id, matches.next_seating(cup, same))
                cup.stuck = False

            await self._cups.change_in(sql, cup.id, note)

        await self._opener.open(request, self._find_venue(cup.guild_id, cup.channel_id), note_table)


def _thread_name(cup: Cup, match: Match) -> str:
    """`🏆 2.1 Ana – Ben` is the first game of their match in round 2."""
    sides = (" & ".join(member.name for member in cup.entrant(seed).members) for seed in cup.present(match))
    number = f"{match.round}.{len(match.games) + 1}" if cup.plan.games > 1 or match.games else match.round
    name = f"🏆 {number} · {' – '.join(sides)}"
    return name.encode("utf-16-le")[: 2 * NAME_LENGTH].decode("utf-16-le", "ignore")
