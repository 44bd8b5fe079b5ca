"""Ten slow games among people in three time zones, for a month with two clock changes, restarts and a holiday."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import combinations, cycle, pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.app import PLUGINS
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.model.people import Caller
from bot.tables.services import uptime
from tests.harness import internals
from tests.harness.club import open_club

ZONES = {"Ana": "America/New_York", "Ben": "Europe/Berlin", "Cy": "Asia/Kolkata"}
START = datetime(2026, 3, 3, 14, tzinfo=UTC).timestamp()
LOOKS_IN = {"Ana": 0.25, "Ben": 0.25, "Cy": 0.2}
"""The chance that each plays their turns, on each of a day's few chances."""
HOLIDAY, SILENT_FROM = (8, 5), 12
"""Ben's first day away and how many he takes; the day on which Cy stops playing."""


@dataclass(frozen=True)
class Told:
    at: float
    name: str
    table_id: int
    moves: int
    """How many their seat had made."""
    text: str


def asleep(name, time):
    return not 8 <= datetime.fromtimestamp(time + 0.01, ZoneInfo(ZONES[name])).hour < 22


class Month:
    """Watches what Discord is sent and what is committed."""

    def __init__(self, club):
        self.club, self.people = club, club.people(3)
        self.told, self.timeouts, self.forfeits, self.tables = [], [], {}, {}
        self.results = []
        """Whom each result in a channel has mentioned."""
        self.played = {name: [] for name in ZONES}
        internals.on_new_message(club.env, self._note_message)
        self.follow()

    def follow(self):
        self.club.core.repository.after_commit(self._note_commit)

    def _note_commit(self, table):
        now, before = self.club.now(), self.tables.get(table.id)
        self.tables[table.id] = table
        for number, seat in table.numbered():
            if before and before.status == "live" and seat.missed_turn not in (None, before.seat(number).missed_turn):
                self.timeouts.append((now, seat.name, table.id))
            if seat.presence == "forfeited":
                self.forfeits.setdefault((seat.name, table.id), now)

    def _note_message(self, message, mentioned):
        if "is over" in message.text and not message.buttons:
            self.results += mentioned
            return
        for person in self.people:
            if person.id in mentioned or message.channel_id == internals.dm_channel_id(self.club.env, person.id):
                table = self.tables[int(message.buttons[0]["custom_id"].split(":")[1])]
                moves = table.seat(table.number_of(person.id)).moves
                self.told.append(Told(self.club.now(), person.name, table.id, moves, message.text))

    async def play_turns(self, person):
        services, caller = self.club.core, Caller(person.id, person.name)
        with internals.as_the_bot(self.club.env):
            for table in await services.finder.of_person(person.id):
                if table.own_seat.presence == "away":
                    await services.seats.come_back(caller, table.id)
                elif table.my_turn:
                    move = self.club.rng.choice(table.game.moves(table.position))
                    self.played[person.name].append(self.club.now())
                    await services.moves.play(caller, table.id, table.decision, [move])
        await self.club.env.settle()


async def play_a_month(club):
    await club.restart(down_for=START - club.now())
    month, rng = Month(club), Random(3)
    _, ben, cy = month.people
    for person in month.people:
        await person.slash("settings", zone=ZONES[person.name], quiet_from=22, quiet_until=8)
    await cy.choose(cy.ephemerals()[-1], "Where to call you", "Call me in the channel")
    for number, pair in zip(range(10), cycle(combinations(month.people, 2))):
        channel = club.guild.create_text_channel(f"table-{number}")
        await club.start("sequence", pair, channel, pace="three-day" if number > 3 else "daily")
    holiday = None
    for step in range(30 * 4):
        await club.wait(6 * HOUR + 7)
        day = step / 4
        if day == HOLIDAY[0]:
            await ben.slash("settings", holiday=HOLIDAY[1])
            holiday = club.now(), club.now() + HOLIDAY[1] * DAY
        if step in (20, 42, 90):
            await club.restart(down_for=rng.choice([10, HOUR]))
            month.follow()
        for person in month.people:
            away = (person is ben and holiday and club.now() < holiday[1]) or (person is cy and day >= SILENT_FROM)
            if not away and not asleep(person.name, club.now()) and rng.random() < LOOKS_IN[person.name]:
                await month.play_turns(person)
    return month, holiday


@pytest.mark.slow
async def test_nobody_is_woken_timed_out_unwarned_or_told_twice(tmp_path, no_error_logs, monkeypatch):
    monkeypatch.setattr(uptime, "MARK_EVERY", 12 * HOUR)
    plugins = [replace(plugin, picture=lambda *_: b"picture") for plugin in PLUGINS]
    async with open_club(tmp_path / "parlour.db", plugins=plugins) as club:
        month, (left, back) = await play_a_month(club)
    told, cy = month.told, month.people[2]
    assert month.results == [cy.id] * sum(cy.id in each.people and not each.is_open for each in month.tables.values())
    assert len(told) > 50 and len(month.timeouts) > 5 and month.forfeits

    events = [(each.at, each.name) for each in told] + [(at, name) for at, name, _ in month.timeouts]
    assert [(at, name) for at, name in events if asleep(name, at) or (name == "Ben" and left < at < back)] == []

    for at, name, table_id in month.timeouts:
        warnings = [each for each in told if each.name == name and at - DAY < each.at < at - 3 * HOUR]
        assert any("nearly up" in each.text and (each.table_id == table_id or "more" in each.text) for each in warnings)
        assert any((each.name, each.table_id) == (name, table_id) and 0 <= each.at - at < 60 for each in told)
    for (name, table_id), at in month.forfeits.items():
        calls = [each for each in told if (each.name, each.table_id) == (name, table_id) and "Last call" in each.text]
        assert at - calls[-1].at >= DAY - 60

    # The end of a holiday is news of its own.
    said = Counter(
        (e.name, e.table_id, e.moves, e.text.split(" · ")[e.text.startswith("<@")], e.at >= back) for e in told
    )
    assert [what for what, times in said.items() if times > 1] == []
    # At the start each table sends its hand, in answer to their own tap.
    for name in ZONES:
        turns = [
            e for e in told if e.name == name and e.at > START and "Your turn" in e.text and "nearly" not in e.text
        ]
        for one, other in pairwise(turns):
            assert other.at - one.at > 60 or any(one.at <= at <= other.at for at in month.played[name])
