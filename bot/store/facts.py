"""Small facts about the installation, by name."""

from bot.store.database import Sql


async def get(sql: Sql, name: str) -> str | None:
    value: str | None = await sql.value("SELECT value FROM facts WHERE name = ?", name)
    return value


async def put(sql: Sql, name: str, value: str) -> None:
    await sql.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)
