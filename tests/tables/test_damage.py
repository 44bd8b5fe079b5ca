"""Damage ends one table or resets one setting, and a restore confuses no control."""

import shutil

import pytest

from bot.store.backup import back_up
from tests.features.privacy.test_privacy import forget
from tests.harness import internals
from tests.harness.shortcuts import skip_moves

BAD_BYTE = "CAST(replace({0}, '\"seed\":\"', '\"seed\":\"' || x'ff') AS TEXT)"
DAMAGE = {
    "bytes in the snapshot": (f"UPDATE tables SET snapshot = {BAD_BYTE.format('snapshot')}", "over"),
    "bytes in the details": (f"UPDATE tables SET details = {BAD_BYTE.format('details')}", "closed"),
    "a card in the snapshot": ("UPDATE tables SET snapshot = json_set(snapshot, '$.piles.stock[5]', 'ZZ')", "over"),
    "a hand missing": ("UPDATE tables SET snapshot = json_remove(snapshot, '$.piles.hands[1]')", "over"),
    "bytes in an event": ("UPDATE moves SET event = CAST(event || x'ff' AS TEXT)", "live"),
    "a card in an event": ("UPDATE moves SET event = json_set(event, '$.card', 'ZZ')", "live"),
    "the messages": ("UPDATE messages SET pending_deletes = CAST('[1' || x'ff' AS TEXT)", "live"),
}


@pytest.mark.parametrize(("statement", "status"), DAMAGE.values(), ids=DAMAGE)
async def test_damage_stays_at_its_table_and_logs_no_seed(club, caplog, statement, status):
    ana, ben = await club.start("sequence", club.people(2))
    await skip_moves(club, 2)
    seed = (await club.table()).seed
    club.sql(statement)
    await club.restart()
    for command in ("games", "hand", "history"):
        await ana.slash(command)
    assert club.sql("SELECT status FROM tables") == [(status,)]
    assert (await ana.tap(await ana.slash("privacy"), "Export my data")).files
    assert "I have forgotten you" in (await forget(ana)).text
    assert (await ben.slash("rummy play")).has("Join")
    assert seed not in caplog.text


@pytest.mark.parametrize(
    ("stored", "pace"),
    [
        (b'{"channels": [', "live"),
        (b"[]", "live"),
        (b'{"channels": "x", "pace": "daily"}', "daily"),
        (b'{"channels": ["\xff"], "pace": "daily"}', "daily"),
    ],
)
async def test_damage_to_a_server_s_settings_resets_what_it_touches(club, stored, pace):
    club.sql("INSERT INTO servers (guild_id, settings) VALUES (?, CAST(? AS TEXT))", club.guild.id, stored)
    await club.lobby("rummy", club.people(1))
    assert (await club.table()).pace == pace


async def test_a_lost_table_s_controls_reach_no_table_after_a_restore(club, tmp_path):
    ana, ben = club.people(2)
    back_up(club.path, copy := tmp_path / "copy.db")
    for _ in range(2):
        lost = await club.lobby("rummy", [ana])
        await internals.kill(club.env)
        for path in tmp_path.glob("parlour.db*"):
            path.unlink()
        shutil.copyfile(copy, club.path)
        internals.pass_time_unattended(club.env, 5)
        await internals.attach(club.env, club.new_bot())
        await club.lobby("5211", [ana], club.guild.create_text_channel("new"))
        assert "no longer exists" in (await ben.tap(lost, "Join")).text
        assert (await club.table()).people == [ana.id]
