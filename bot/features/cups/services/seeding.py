"""Starting a cup, for its organiser or its timer."""

from bot.features.cups import store as stored
from bot.features.cups.model import entries
from bot.features.cups.model.cup import Cup
from bot.features.cups.services.repository import CupRepository, NoSuchCup
from bot.store.database import Sql
from bot.tables.model import skill
from bot.tables.store import totals


async def start(sql: Sql, cups: CupRepository, cup_id: int) -> Cup:
    """Seeds go by the server's ratings in the cup's game."""
    if (cup := await stored.load(sql, cup_id)) is None:
        raise NoSuchCup
    people = [member.user_id for member in cup.signed_up if member.user_id]
    known = await totals.ratings_in(sql, cup.guild_id, cup.plan.game, people)
    ratings: dict[int | None, float] = {user_id: known.get(user_id, skill.NEWCOMER).shown for user_id in people}
    return await cups.change_in(sql, cup_id, lambda cup, now: entries.start(cup, ratings, now))
