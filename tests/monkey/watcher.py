"""What must hold whatever the monkey does. It is judged from the messages that people saw."""

import re
import sqlite3
from contextlib import closing
from unittest.mock import patch

from bot.i18n import ENGLISH
from bot.messaging import router
from bot.tables.model.clocks import DAY
from bot.tables.screens.common import PACE_WORDS, house_rules
from tests.harness import internals
from tests.monkey.monkey import controls_of

SUBJECTS = {
    "table": ("join", "joinnow", "agree", "startnow"),
    "invitation": ("accept", "again"),
    "cup": ("cup-enter", "cup-partner", "cup-agree"),
}
"""The controls that say yes to the terms on their message, by what their first argument names."""
YES = {route: subject for subject, routes in SUBJECTS.items() for route in routes}
NOT_THE_WORLD = ("messages", "posts", "facts", "moves", "sqlite")
"""Database tables whose names hold one of these words do not change what a control may do."""


def subject_of(message):
    for control in controls_of(message):
        route, _, rest = control["custom_id"].partition(":")
        if route in YES:
            return YES[route], int(rest.partition(":")[0])
    return None


class Watcher:
    def __init__(self, monkey):
        self.monkey, self.club = monkey, monkey.club
        self.log, self.deals, self.faults = [], 0, []
        self._dealt = set()
        self._said_yes = {}
        """The text on which each person last said yes to a table, an invitation or a cup."""
        self._public = {}
        """The text of each lobby, invitation and open cup, as it was last shown."""
        self._offered = {}
        """For each person and message, its newest version and the state of the world in which that appeared."""
        self._notified, self._world = {}, None
        internals.on_new_message(self.club.env, lambda message, users: self._notified.update({message.id: users}))

    async def step(self):
        world, public = self._world, dict(self._public)
        with patch.object(router, "explain", wraps=router.explain) as refused:
            deed = await self.monkey.act()
        self.log.append(f"{deed.person.name if deed.person else '-'}: {deed.what}{' (refused)' * refused.called}")
        if refused.called and self._was_offered(deed, world):
            self._fault(f"{deed.route} was offered and refused: {deed.answer.text}\n{deed.message.text}")
        self._read_messages()
        if deed.control and deed.person.id in (notified := self._notified.get(deed.message.id, [])):
            notified.remove(deed.person.id)  # They have answered.
        if deed.person and not refused.called:
            self._note_yes(deed, public)
        for (table_id,) in self.club.sql("SELECT id FROM tables WHERE started_at"):
            if table_id not in self._dealt:
                self._dealt.add(table_id)
                self._check_deal(await self.club.table(table_id), deed, public)

    async def check_that_nothing_sticks(self):
        """Left alone, everything ends by itself."""
        waiting = {
            "tables": "SELECT id FROM tables WHERE status IN ('lobby', 'live')",
            "cups": "SELECT id FROM cups WHERE active",
            "nights": "SELECT id FROM nights WHERE active",
            "invitations": "SELECT id FROM invitations",
        }
        for _ in range(30):
            await self.club.wait(4 * DAY)
            if not (stuck := {kind: found for kind, query in waiting.items() if (found := self.club.sql(query))}):
                break
        left = [
            each.text for each in self.monkey.visible_to(self.monkey.admin) if subject_of(each) and not each.ephemeral
        ]
        if stuck or left:
            self._fault(f"these never ended: {stuck} {left}")

    def _fault(self, text):
        self.faults.append("\n".join([*self.log[-8:], f"Step {len(self.log)}: {text}"]))

    def _read_world(self):
        with closing(sqlite3.connect(self.club.path)) as connection:
            names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            kept = [name for name in names if not any(word in name for word in NOT_THE_WORLD)]
            return hash((self.club.now(), *(tuple(connection.execute(f"SELECT * FROM {name}")) for name in kept)))

    def _read_messages(self):
        self._world, channels = self._read_world(), self.monkey.channels()
        for person in self.monkey.people:
            for message in self.monkey.visible_to(person, channels):
                if self._offered.get((person.id, message.id), [None])[0] != message:
                    self._offered[person.id, message.id] = message, self._world
                if (subject := subject_of(message)) and message.text.startswith("### ") == (subject[0] != "invitation"):
                    self._public |= {} if message.ephemeral else {subject: message.text}

    def _was_offered(self, deed, world):
        """A private message offers all its controls. A public one offers its first to those whom it notified."""
        if not deed.control or self._offered.get((deed.person.id, deed.message.id)) != (deed.message, world):
            return False
        if deed.control.get("max_values", 1) > 1:
            return False  # Such a list offers its entries, and not every combination of them.
        if deed.message.ephemeral or deed.message in deed.person.dms:
            return True
        return (
            deed.person.id in self._notified.get(deed.message.id, ()) and deed.control == controls_of(deed.message)[0]
        )

    def _note_yes(self, deed, before):
        """A yes is a tap on the terms, or one's own change to them."""
        for subject, text in self._public.items():
            if deed.route not in (*YES, "leave") and text != before.get(subject):
                self._said_yes[deed.person.id, subject] = text
        if deed.route in YES:
            route, number, *_ = deed.control["custom_id"].split(":")
            self._said_yes[deed.person.id, (YES[route], int(number))] = deed.message.text

    def _check_deal(self, table, deed, public):
        subject = self._source_of(table)
        if subject not in public:
            return  # Practice, the daily deal and a rematch against computers have no terms to show first.
        self.deals += 1
        for user_id in table.people:
            # People in a rematch's lobby said yes before it was opened.
            if (text := self._said_yes.get((user_id, subject))) and (wrong := self._differences(table, text)):
                self._fault(f"table {table.id} was dealt with {wrong}, after a yes to:\n{text}")
        shown = public[subject]
        if deed.route in (*YES, "start", "fill", "") and (wrong := self._unlike_the_last_shown(table, shown, deed)):
            self._fault(f"table {table.id} was dealt with {wrong}, and showed:\n{shown}")

    def _source_of(self, table):
        if ("table", table.id) in self._public:
            return "table", table.id
        if table.policy.cup:
            return "cup", table.policy.cup
        found = self.club.sql("SELECT id FROM invitations WHERE opened_id = ?", table.id)
        return ("invitation", found[0][0]) if found else None

    def _differences(self, table, text):
        plugin = self.club.bot.core.plugins[table.game.key]
        terms = [
            plugin.words(ENGLISH).title_under(table.chosen),
            ENGLISH.say(PACE_WORDS[table.pace]),
            *house_rules(plugin, table.chosen, ENGLISH),
        ]
        wrong = [term for term in terms if term not in text and "terms of your table" not in text]
        return wrong + ["a rating"] * (table.rated and "Casual" in text)

    def _unlike_the_last_shown(self, table, text, deed):
        wrong = self._differences(table, text)
        if "Rated" in text and not table.rated and "(casual)" not in deed.what and not table.policy.cup:
            wrong.append("no rating")
        if "who's in?" in text:
            listed = dict(re.findall(r"^- \*\*(.+?)\*\*(?: · host)?(?: · (.+))?$", text, re.MULTILINE))
            team = self.club.bot.core.plugins[table.game.key].words(ENGLISH).team
            for seat, side in zip(table.seats, table.sides, strict=True):
                if seat.user_id and seat.name not in listed and seat.user_id != (deed.person and deed.person.id):
                    wrong.append(seat.name)
                if listed.get(seat.name) and listed[seat.name] != team(side):
                    wrong.append(f"{seat.name} in {team(side)}")
        return wrong
