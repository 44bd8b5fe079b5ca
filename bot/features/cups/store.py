"""Cups. Each is one document, with an index of the people in it."""

import json
import logging

from pydantic import TypeAdapter, ValidationError

from bot.features.cups.model.cup import Cup, Trophy
from bot.store.database import Sql
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = PersonalRows("cup_people", "cups", "cup_id, name, organiser, entered, champion")

log = logging.getLogger(__name__)

_CUP = TypeAdapter(Cup)


async def insert(sql: Sql, cup: Cup) -> int:
    cup.id = int(await sql.value("INSERT INTO cups VALUES (NULL, ?, 1, '') RETURNING id", cup.guild_id))
    await save(sql, cup)
    return cup.id


async def save(sql: Sql, cup: Cup) -> None:
    active = cup.is_active or bool(cup.to_stop)
    await sql.run("UPDATE cups SET active = ?, details = ? WHERE id = ?", active, _CUP.dump_json(cup).decode(), cup.id)
    people = _people(cup)
    if people != set(await sql.rows("SELECT * FROM cup_people WHERE cup_id = ?", cup.id)):
        await sql.run("DELETE FROM cup_people WHERE cup_id = ?", cup.id)
        await sql.run_many("INSERT INTO cup_people VALUES (?, ?, ?, ?, ?, ?)", people)


def _people(cup: Cup) -> set[tuple[object, ...]]:
    names = {member.partner: "" for member in cup.signed_up} | {member.user_id: member.name for member in cup.members()}
    entered = {member.user_id for member in cup.signed_up}.union(*(entrant.people for entrant in cup.entrants))
    champions = cup.entrant(cup.champion).people if cup.champion else []
    return {
        (user_id, cup.id, name, user_id == cup.organiser.user_id, user_id in entered, user_id in champions)
        for user_id, name in names.items()
        if user_id is not None
    }


async def load(sql: Sql, cup_id: int) -> Cup | None:
    """Returns a cup, or None if it is missing or cannot be read. Damage must not keep its tables from ending."""
    details = await sql.value("SELECT details FROM cups WHERE id = ?", cup_id)
    try:
        return None if details is None else _CUP.validate_json(details)
    except ValidationError:
        log.warning("cup %d: cannot be read", cup_id)
        return None


async def active(sql: Sql) -> list[int]:
    return await sql.column("SELECT id FROM cups WHERE active")


async def in_server(sql: Sql, guild_id: int, *, active: bool, limit: int) -> list[Cup]:
    """Returns a server's cups, the newest first."""
    query = "SELECT id FROM cups WHERE guild_id = ? AND active = ? ORDER BY id DESC LIMIT ?"
    return [cup for cup_id in await sql.column(query, guild_id, active, limit) if (cup := await load(sql, cup_id))]


async def entered_by_both(sql: Sql, guild_id: int, user_id: int, other_id: int) -> list[Cup]:
    cup_ids = await sql.column(
        "SELECT id FROM cup_people AS one CROSS JOIN cup_people AS other USING (cup_id) CROSS JOIN cups ON id = cup_id"
        " WHERE one.user_id = ? AND one.entered AND other.user_id = ? AND other.entered AND guild_id = ?",
        *(user_id, other_id, guild_id),
    )
    return [cup for cup_id in cup_ids if (cup := await load(sql, cup_id))]


async def naming(sql: Sql, user_id: int) -> list[int]:
    return await sql.column("SELECT cup_id FROM cup_people WHERE user_id = ?", user_id)


async def erase_if_unreadable(sql: Sql, cup_id: int) -> None:
    if await load(sql, cup_id) is None:
        await sql.run("DELETE FROM cups WHERE id = ?", cup_id)


async def trophies(sql: Sql, guild_id: int, user_id: int) -> list[Trophy]:
    """Returns a person's trophies in a server, the newest first."""
    rows = await sql.rows(
        "SELECT json_extract(details, '$.plan.name'), json_extract(details, '$.plan.game'),"
        " json_extract(details, '$.plan.format'), json_extract(details, '$.plan.rules')"
        " FROM cup_people CROSS JOIN cups ON id = cup_id"
        " WHERE user_id = ? AND champion AND guild_id = ? AND json_valid(details) ORDER BY id DESC",
        *(user_id, guild_id),
    )
    return [Trophy(name, game, kind, json.loads(rules or "{}")) for name, game, kind, rules in rows]
