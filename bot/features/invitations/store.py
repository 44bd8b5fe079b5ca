"""Invitations, from their sending until an hour after they close, and runs of rematches."""

from collections import Counter
from dataclasses import astuple

from pydantic import TypeAdapter, ValidationError

from bot.features.invitations import store
from bot.features.invitations.model.invitation import Guest, Invitation
from bot.store.database import Sql
from bot.tables.model.agreement import Terms
from bot.tables.model.people import Person
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = PersonalRows(
    "invitation_people",
    "invitations",
    "kind, guild_id, channel_id, sent_at, state, place, name, answer",
    joined="CROSS JOIN invitations ON id = invitation_id",
)

_TERMS = TypeAdapter(Terms)
_PLAIN = (
    "kind",
    "guild_id",
    "channel_id",
    "table_id",
    "role_id",
    "state",
    "sent_at",
    "due_at",
    "opened_id",
    "opened_in",
    "closer",
)
_COLUMNS = ", ".join((*_PLAIN, "offer"))
_PLACES = ", ".join("?" * (len(_PLAIN) + 1))


async def save(sql: Sql, invitation: Invitation) -> None:
    """A new one gets its id."""
    row = (*(getattr(invitation, name) for name in _PLAIN), _TERMS.dump_json(invitation.terms).decode())
    if invitation.id:
        await sql.run(f"UPDATE invitations SET ({_COLUMNS}) = ({_PLACES}) WHERE id = ?", *row, invitation.id)
        await sql.run("DELETE FROM invitation_people WHERE invitation_id = ?", invitation.id)
    else:
        invitation.id = await sql.value(f"INSERT INTO invitations ({_COLUMNS}) VALUES ({_PLACES}) RETURNING id", *row)
    sender = Guest(invitation.sender.user_id, invitation.sender.name, "yes", invitation.sent_at, mentioned=False)
    await sql.run_many(
        "INSERT INTO invitation_people VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(invitation.id, place, *astuple(each)) for place, each in enumerate((sender, *invitation.guests))],
    )


async def load(sql: Sql, invitation_id: int) -> Invitation | None:
    return next(iter(await _where(sql, "id = ?", invitation_id)), None)


async def involving(sql: Sql, user_id: int) -> list[Invitation]:
    """Returns the invitations that a person sent or was sent, open or not."""
    return await _where(sql, "id IN (SELECT invitation_id FROM invitation_people WHERE user_id = ?)", user_id)


async def open_about(sql: Sql, table_id: int) -> list[Invitation]:
    return await _where(sql, "table_id = ? AND state = 'open'", table_id)


async def open_challenges(sql: Sql, guild_id: int) -> list[Invitation]:
    """Returns the challenges that anyone may accept, oldest first."""
    return await _where(sql, "guild_id = ? AND kind = 'open' AND state = 'open'", guild_id)


async def role_mentioned_since(sql: Sql, guild_id: int, since: float) -> bool:
    return bool(
        await sql.rows("SELECT 1 FROM invitations WHERE guild_id = ? AND role_id AND sent_at > ?", guild_id, since)
    )


async def deadlines(sql: Sql) -> list[tuple[int, float]]:
    return await sql.rows("SELECT id, due_at FROM invitations")


async def delete(sql: Sql, invitation_id: int) -> None:
    await sql.run("DELETE FROM invitations WHERE id = ?", invitation_id)


async def _where(sql: Sql, condition: str, value: int) -> list[Invitation]:
    """One that is damaged, or whose sender has been forgotten, is left out."""
    rows = await sql.rows(
        f"SELECT id, place, user_id, name, answer, answered_at, mentioned, {_COLUMNS} FROM invitations"
        f" CROSS JOIN invitation_people ON invitation_id = id WHERE {condition} ORDER BY id, place",
        value,
    )
    found: dict[int, Invitation] = {}
    for key, place, user_id, name, answer, answered_at, mentioned, *plain, text in rows:
        if place == 0 and (terms := _parse(text)):
            columns = dict(zip(_PLAIN, plain, strict=True))
            found[key] = Invitation(id=key, sender=Person(user_id, name), terms=terms, **columns)
        elif key in found:
            found[key].guests.append(Guest(user_id, name, answer, answered_at, bool(mentioned)))
    return list(found.values())


def _parse(text: str) -> Terms | None:
    try:
        return _TERMS.validate_json(text)
    except ValidationError:
        return None


async def is_invited(sql: Sql, table_id: int, user_id: int) -> bool:
    """An invitation to a lobby lets its guest in for just as long as it is open."""
    about = await store.open_about(sql, table_id)
    return any((guest := each.guest(user_id)) and guest.answer != "no" for each in about)


async def note_rematch(sql: Sql, old_id: int, table_id: int) -> None:
    await sql.run("INSERT OR IGNORE INTO rematches VALUES (?1, ?1)", old_id)
    await sql.run("INSERT INTO rematches SELECT ?, first_id FROM rematches WHERE table_id = ?", table_id, old_id)


async def wins_so_far(sql: Sql, table_id: int) -> tuple[int, dict[int, int]]:
    """Returns how many games count in the run of rematches that a game ends, and each person's wins in them."""
    rows = await sql.rows(
        "SELECT finish_id, user_id, won FROM finishes CROSS JOIN results ON finish_id = id WHERE status = 'counted'"
        " AND table_id IN (SELECT ?1 UNION SELECT table_id FROM rematches"
        "  WHERE first_id = (SELECT first_id FROM rematches WHERE table_id = ?1))",
        table_id,
    )
    return len({finish_id for finish_id, _, _ in rows}), Counter(user_id for _, user_id, won in rows if won)
