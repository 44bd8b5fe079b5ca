"""A feature's own message, and Discord's own selects and modals, through a small made-up feature."""

import pytest
from discord import app_commands

from bot.app import Parlour
from bot.messaging.cog import Cog, answers, handles
from bot.store import facts
from bot.ui.controls import Button, EntitySelect
from bot.ui.form import Field, Form
from bot.ui.post import Notification, Post
from bot.ui.route import Route
from bot.ui.screen import screen
from tests.harness import internals
from tests.harness.club import open_club

COUNT, WHO, ASK, TYPED = (Route[()](name) for name in ("t-count", "t-who", "t-ask", "t-typed"))


class CounterCog(Cog):
    notify, repost = (), False

    def __init__(self, bot):
        super().__init__(bot)
        self.database, self.posts, self.sync = bot.core.database, bot.core.posts, bot.posts
        self.sync.register("counter", self.draw)

    async def draw(self, key, lang):
        count = int(await facts.get(self.database.read, "count"))
        buttons = [Button("More", COUNT()), Button("Type", ASK())]
        first = Notification(f"<@{self.notify[0]}> count with me", self.notify) if self.notify else None
        shown = screen(f"Count {count}", buttons, EntitySelect("Who", WHO(), most=2))
        return Post(shown, first, edition=1 + count // 10, in_use=self.repost, final=count == 7) if count >= 0 else None

    async def set(self, count, guild_id, channel_id):
        async with self.database.transaction() as sql:
            await self.posts.open(sql, "counter", 1, guild_id, channel_id)
            await facts.put(sql, "count", str(count))
        return 1

    @app_commands.command(description="Count")
    @answers(public=True)
    async def counter(self, reply):
        await self.sync.answer_with(
            reply, "counter", lambda: self.set(0, reply.caller.guild_id, reply.caller.channel_id)
        )

    @handles(COUNT)
    async def more(self, reply):
        await self.sync.show(reply, "counter", 1, lambda: self.set(1, 0, 0))

    @handles(WHO)
    async def who(self, reply):
        await reply.say(f"{reply.ids} {[person.name for person in reply.people]}")

    @handles(ASK)
    async def ask(self, reply):
        await reply.ask(Form("Zone", TYPED(), (Field("zone", "Your zone"),)))

    @handles(TYPED)
    async def typed(self, reply):
        await reply.say(str(reply.fields))


@pytest.fixture
async def club(tmp_path, no_error_logs, monkeypatch):
    async def load_cogs(bot, usual=Parlour.load_cogs):
        await usual(bot)
        await bot.add_cog(CounterCog(bot))

    monkeypatch.setattr(Parlour, "load_cogs", load_cogs)
    async with open_club(tmp_path / "parlour.db") as club:
        club.own_words += ["Count", "count with me", "More", "Type", "Who", "Zone", "Your zone", "Lima"]
        yield club


async def count(club, number):
    with internals.as_the_bot(club.env):
        await club.bot.get_cog("CounterCog").set(number, club.guild.id, club.channel.id)
    await club.env.settle()
    return texts(club)


def texts(club):
    return [message.text for message in club.messages()]


def sent(club):
    return [call.json for call in club.requests("POST", f"/channels/{club.channel.id}/messages")]


async def test_a_post_notifies_once_an_edition_and_follows_its_subject(club, monkeypatch):
    (ana,) = club.people(1)
    monkeypatch.setattr(CounterCog, "notify", (ana.id,))
    assert await count(club, 1) == ["Count 1"]
    await club.restart()
    assert await count(club, 2) == ["Count 2"]
    (first,) = sent(club)
    assert first["content"] == f"<@{ana.id}> count with me"
    assert first["allowed_mentions"]["users"] == [ana.id]
    assert await count(club, 10) == ["Count 10"]
    assert len(sent(club)) == 2
    assert await count(club, -1) == []
    assert not club.sql("SELECT * FROM posts")


async def test_a_post_that_a_crash_cut_short_is_sent_with_the_same_nonce(club):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    assert await count(club, 7) == []
    internals.clear_faults(club.env)
    await club.restart()
    assert texts(club) == ["Count 7"]
    assert len({body["nonce"] for body in sent(club)}) == 1
    assert not club.sql("SELECT * FROM posts")


@pytest.mark.parametrize("repost", [False, True])
async def test_a_deleted_post_comes_back_only_if_it_asks_to(club, monkeypatch, repost):
    monkeypatch.setattr(CounterCog, "repost", repost)
    await count(club, 1)
    internals.delete_message(club.env, club.messages()[0])
    await club.env.settle()
    assert texts(club) == ["Count 1"] * repost
    assert await count(club, 2) == ["Count 2"] * repost


@pytest.mark.parametrize("notifying", [False, True])
async def test_a_commands_answer_becomes_the_post_and_a_click_updates_it_for_free(club, monkeypatch, notifying):
    ana, ben = club.people(2)
    monkeypatch.setattr(CounterCog, "notify", (ben.id,) * notifying)
    await ana.slash("counter")
    assert texts(club) == ["Count 0"]
    await ben.tap(club.messages()[0], "More")
    assert texts(club) == ["Count 1"]
    assert not club.requests("*", "/channels/*")
    assert await count(club, 2) == ["Count 2"]


async def test_a_channel_without_permission_is_tried_once_until_discord_tells_of_a_change(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    assert [await count(club, number) for number in range(1, 5)] == [[]] * 4
    assert len(sent(club)) == 1
    internals.clear_faults(club.env)
    internals.announce_channel_update(club.env, club.channel)
    await club.env.settle()
    assert texts(club) == ["Count 4"]


@pytest.mark.parametrize(("code", "tries"), [(50001, 1), (50013, 2)])
async def test_what_a_post_learns_of_a_channel_holds_for_its_table_too(club, code, tries):
    """No access holds for everything, and a missing permission for requests of the same kind."""
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    await club.wait(900)
    before = len(club.requests("*", path := f"/channels/{club.channel.id}/*"))
    for method in ("POST", "PATCH", "DELETE"):
        club.env.inject_error(method, path, status=403, code=code, times=None)
    await count(club, 1)
    await club.take_turn(first)
    await count(club, 2)
    assert len(club.requests("*", path)) - before == tries and "cannot update the board" in first.panel.text
    internals.clear_faults(club.env)
    internals.announce_channel_update(club.env, club.channel)
    await club.env.settle()
    assert "Count 2" in texts(club) and "cannot update the board" not in first.panel.text


@pytest.mark.parametrize("by", ["a click", "a pause"])
async def test_a_channel_is_also_tried_again_after(club, by):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert [await count(club, number) for number in (1, 2)] == [[], []]
    await (club.people(1)[0].slash("help") if by == "a click" else club.wait(61))
    assert await count(club, 3) == ["Count 3"]


async def test_a_select_of_users_and_a_form(club):
    ana, ben = club.people(2)
    await count(club, 1)
    message = club.channel.last_message
    chosen = await ana.member.select(message, [ben.member], custom_id=WHO())
    assert chosen.response.content == f"[{ben.id}] ['Ben']"
    typed = await ana.member.submit_modal(await ana.member.click(message, custom_id=ASK()), {"zone": "Lima"})
    assert typed.response.content == "{'zone': 'Lima'}"
