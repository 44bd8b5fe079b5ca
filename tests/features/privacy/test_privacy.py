"""`/privacy`, and what becomes of a server's data once it removes the bot."""

import json
import sqlite3
from contextlib import closing
from random import Random

from simcord.backend.serializers import guild_create_payload

from bot.store import database
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.services import vacuum
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.shortcuts import play_three_turns
from tests.tables.finished import seed, stranger


def stored_bytes(club):
    return b"".join(path.read_bytes() for path in club.path.parent.glob(f"{club.path.name}*"))


def traces(club, number):
    """How often an id is in the files as text, as a column's integer, or as the varint of a rowid."""
    groups = [number >> shift & 0x7F for shift in range(0, number.bit_length(), 7)][::-1]
    if number.bit_length() > 56:
        varint = bytes([*(number >> shift & 0x7F | 0x80 for shift in range(57, 7, -7)), number & 0xFF])
    else:
        varint = bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])
    forms = (str(number).encode(), number.to_bytes(8).lstrip(b"\0"), varint)
    return sum(map(stored_bytes(club).count, forms))


async def forget(person):
    await person.tap(await person.slash("privacy"), "Forget me")
    await person.tap(person.ephemerals()[-1], "Forget me for good")
    return person.ephemerals()[-1]


def remove_bot(club, guild):
    """Returns what invites it back."""
    backend = club.env.backend
    stored = backend.guilds.pop(guild.id)
    internals.emit(club.env, "GUILD_DELETE", {"id": str(guild.id)})

    def invite():
        backend.guilds[guild.id] = stored
        internals.emit(club.env, "GUILD_CREATE", guild_create_payload(backend, stored) | {"unavailable": None})

    return invite


def rows_of(club):
    names = [name for (name,) in club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    counts = {name: club.sql(f"SELECT count(*) FROM {name}")[0][0] for name in names}
    return {name: count for name, count in counts.items() if count and name not in ("facts", "sqlite_sequence")}


async def test_the_export_is_the_caller_s_alone_and_gives_nothing_of_a_live_game(club):
    ana, ben = await club.start("5211", club.people(2))
    await play_three_turns(club)
    await club.resign(ben)
    await club.start("5211", [ana, ben])
    await club.step([ana])
    overview = await ana.slash_in_dm("privacy")
    assert "your Discord id" in overview.text
    answer = await ana.tap(overview, "Export my data")
    text = club.download(answer.files[0]["file"]).decode()

    export = json.loads(text)
    over, live = export["tables"]
    assert over["moves"] == [move for seat, move, _ in club.stored_moves()[:6] if seat == 1]
    assert (live["status"], live["seat"]["name"], live["moves"]) == ("live", "Ana", [])
    assert export["ratings"][0]["shown"] == 1605
    assert export["contact"] == [{"dm_channel_id": ana.user.dm_channel.id}]
    assert (await club.table()).seed not in text
    assert str(ben.id) not in text


async def test_dms_go_off_and_on_again(club):
    ana, ben = club.people(2)
    await ben.tap(await ben.slash("privacy"), "Turn DMs off")
    switched = ben.ephemerals()[-1]
    await club.start("5211", [ana, ben])
    assert not ben.dms
    assert internals.mentioned_in(club.env, club.messages()[-1]) == [ben.id]

    await ben.tap(switched, "Turn DMs on")
    await club.wait(160)
    assert ben.dms


async def test_forgetting_leaves_no_byte_and_other_people_s_games_whole(club):
    ana, ben = club.people(2)
    gone, rng = Person(club, "Quillon"), Random(1)
    crowd = [gone, ana, ben, *map(stranger, range(6))]
    await seed(club, *(rng.sample(crowd, 3) for _ in range(150)))
    await club.start("5211", [ana, gone])
    await club.resign(gone)
    others = f"SELECT * FROM standings WHERE user_id != {gone.id}", f"SELECT * FROM ratings WHERE user_id != {gone.id}"
    before, shown = list(map(club.sql, others)), club.messages()

    await gone.tap(await gone.slash("privacy"), "Forget me")
    assert traces(club, gone.id)
    assert traces(club, gone.user.dm_channel.id)
    assert "I have forgotten you" in (await forget(gone)).text
    assert traces(club, gone.id) == traces(club, gone.user.dm_channel.id) == 0
    assert b"Quillon" not in stored_bytes(club)
    assert list(map(club.sql, others)) == before

    replay = await ana.tap(shown[-1], "Replay")
    assert "Someone" in replay.text
    assert json.loads(club.download(replay.files[0]["file"]))["names"] == ["Ana", "Someone"]
    await club.restart(down_for=2 * HOUR)
    assert club.messages() == shown
    assert "with Someone" in (await ana.slash("history")).text
    assert "of 8" in (await ana.slash("leaderboard")).text


async def test_forgetting_leaves_lobbies_and_resigns_games_which_still_rate_the_rest(club):
    ana, ben, cy = club.people(3)
    den, nook = club.guild.create_text_channel("den"), club.guild.create_text_channel("nook")
    await club.env.settle()
    await club.lobby("rummy", [cy, ana], den)
    await club.start("rummy", [cy, club.people(4)[3]], nook)
    await play_three_turns(club)
    await club.start("5211", [ana, ben, cy])
    await play_three_turns(club)
    await forget(cy)
    assert traces(club, cy.id) == 0
    assert "**Ana** · host" in club.board(den).text
    assert "**Dee** · 📈 rating 1605" in club.board(nook).text
    assert "a computer plays: Someone" in club.board().text

    await club.resign(ben)
    assert "**Ana** · 📈 rating 1605" in club.board().text
    assert traces(club, cy.id) == 0


async def test_forgetting_says_that_it_forgets_a_wish_for_no_dms(club):
    ana, ben = club.people(2)
    await ana.tap(await ana.slash("privacy"), "Turn DMs off")
    await ana.tap(ana.ephemerals()[-1], "Forget me")
    assert "wish for no DMs" in ana.ephemerals()[-1].text
    assert "wish for no DMs" in (await forget(ana)).text
    assert "DMs" not in (await forget(ben)).text


async def test_the_export_has_a_holiday_and_quiet_hours(club):
    (ana,) = club.people(1)
    await ana.slash("settings", zone="Europe/Paris", quiet_from=22, quiet_until=8, holiday=2)
    answer = await ana.tap(await ana.slash("privacy"), "Export my data")
    settings = json.loads(club.download(answer.files[0]["file"]))["settings"]
    assert settings["quiet"] == [22, 8] and [end - start for start, end in settings["holidays"]] == [2 * DAY]


async def test_the_export_keeps_the_moves_of_a_secret_deal_until_its_time(club):
    ana, ben = await club.start("5211", club.people(2))
    await club.step([ana])
    await club.resign(ben)
    club.sql("UPDATE tables SET details = json_set(details, '$.terms.secret_until', ?)", club.now() + HOUR)
    for moves in (0, 1):
        answer = await ana.tap(await ana.slash_in_dm("privacy"), "Export my data")
        assert len(json.loads(club.download(answer.files[0]["file"]))["tables"][0]["moves"]) == moves
        await club.wait(HOUR)


async def test_a_vacuum_that_a_reader_holds_up_is_finished_later_even_after_a_restart(club, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.001)
    await club.restart()
    ana, ben = club.people(2)
    await seed(club, [ana, ben])
    with closing(sqlite3.connect(club.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM tables").fetchall()
        assert "within a day" in (await forget(ana)).text
        await club.restart()
    assert traces(club, ana.id)
    await club.wait(vacuum.RETRY_SECONDS + 1)
    assert traces(club, ana.id) == 0


async def test_a_server_s_data_goes_thirty_days_after_removal(club):
    other = club.env.create_guild("The Loft")
    await seed(club, [stranger(1), stranger(2)], guild=other)
    kept = rows_of(club)
    ana, ben = await club.start("5211", club.people(2))
    await club.step([ana])
    await seed(club, [ana, ben])
    remove_bot(club, club.guild)
    await club.env.settle()
    await club.wait(10 * DAY)
    await club.restart(down_for=DAY)
    await club.wait(19 * DAY - 60)
    assert rows_of(club)["tables"] == 3
    await club.wait(120)
    assert rows_of(club) == kept
    assert traces(club, club.guild.id) == traces(club, ana.id) == 0


async def test_a_removal_while_the_bot_was_off_is_noticed_and_a_return_keeps_the_data(club):
    await club.start("5211", club.people(2))
    await internals.kill(club.env)
    invite = remove_bot(club, club.guild)
    await internals.attach(club.env, club.new_bot())
    await club.env.settle()
    assert (await club.table()).ended == "gone"
    assert club.sql("SELECT removed_at FROM servers") == [(club.now(),)]

    await club.wait(29 * DAY)
    invite()
    await club.env.settle()
    await club.wait(2 * DAY)
    assert club.sql("SELECT removed_at FROM servers") == [(None,)]
    assert rows_of(club)["tables"] == 1


async def test_an_unavailable_server_is_not_a_removed_one(club):
    await club.lobby("5211", club.people(1))
    internals.emit(club.env, "GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    assert club.env.bot.get_guild(club.guild.id).unavailable
    internals.dispatch(club.env, "ready")
    await club.env.settle()
    assert (await club.table()).is_open
    assert club.sql("SELECT * FROM servers") == []


async def test_a_server_that_has_removed_the_bot_is_sent_nothing(club):
    await club.start("5211", club.people(2))
    made = len(club.requests("*", f"/channels/{club.channel.id}/*"))
    remove_bot(club, club.guild)
    await club.env.settle()
    await club.wait(HOUR)
    assert (await club.table()).ended == "gone"
    assert len(club.requests("*", f"/channels/{club.channel.id}/*")) == made
