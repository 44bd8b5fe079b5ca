"""The organiser's controls."""

from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.messaging.sync.post_sync import PostSync
from bot.screens import routes
from bot.screens.cups import organising as screens
from bot.screens.options import rule_choice
from bot.screens.plugin import Plugins
from bot.screens.route import whole_number
from bot.services.cups.organisers import CupOrganisers
from bot.services.cups.repository import STANDINGS
from bot.tables.cups.model import Cup
from cogs.cups.commands import cup_name


class CupOrganisersCog(Cog):
    def __init__(self, organisers: CupOrganisers, posts: PostSync, plugins: Plugins) -> None:
        self._organisers, self._posts, self._plugins = organisers, posts, plugins

    @handles(routes.CUP_START)
    async def start(self, reply: Reply, cup_id: int) -> None:
        await self._posts.show(reply, STANDINGS, cup_id, after=lambda: self._organisers.start(reply.caller, cup_id))

    @handles(routes.CUP_ORGANISE)
    async def organise(self, reply: Reply, cup_id: int) -> None:
        cup = await self._organisers.get(reply.caller, cup_id)
        await reply.send(screens.organiser_screen(self._plugins, cup, reply.user_id, reply.lang))

    @handles(routes.CUP_BACK)
    async def back(self, reply: Reply, cup_id: int) -> None:
        await self._show(reply, await self._organisers.get(reply.caller, cup_id))

    @handles(routes.CUP_OPTION)
    async def choose(self, reply: Reply, cup_id: int, field: str) -> None:
        """A choice that is no longer on offer changes nothing, and brings the controls up to date."""
        cup = await self._organisers.get(reply.caller, cup_id)
        _, offered = screens.offers(self._plugins, cup.plan, reply.lang).get(field, ("", {}))
        for value in (value for value in offered if str(value) == reply.value):
            if field == "game":
                cup = await self._organisers.choose_game(reply.caller, cup_id, reply.value)
            else:
                cup = await self._organisers.choose(reply.caller, cup_id, field, value)
        await self._show(reply, cup)

    @handles(routes.CUP_RULE)
    async def choose_rule(self, reply: Reply, cup_id: int, setting: str) -> None:
        await self._show(
            reply, await self._organisers.choose_rule(reply.caller, cup_id, *rule_choice(setting, reply.values))
        )

    @handles(routes.CUP_ASK_FOR_NAME)
    async def ask_for_name(self, reply: Reply, cup_id: int) -> None:
        await reply.ask(screens.name_form(await self._organisers.get(reply.caller, cup_id), reply.lang))

    @handles(routes.CUP_NAME)
    async def rename(self, reply: Reply, cup_id: int) -> None:
        name, start = cup_name(reply.fields.get("name", "")), reply.fields.get("start", "")
        await self._show(reply, await self._organisers.rename(reply.caller, cup_id, name, start))

    @handles(routes.CUP_ENTRANTS)
    async def list_entrants(self, reply: Reply, cup_id: int) -> None:
        await reply.update(screens.entrants_screen(await self._organisers.get(reply.caller, cup_id), reply.lang))

    @handles(routes.CUP_ENTRANT)
    async def show_entrant(self, reply: Reply, cup_id: int, _: str) -> None:
        await self.turn_entrant_page(reply, cup_id, whole_number(reply.value), 1)

    @handles(routes.CUP_ENTRANT_PAGE)
    async def turn_entrant_page(self, reply: Reply, cup_id: int, user_id: int, page: int) -> None:
        cup = await self._organisers.get(reply.caller, cup_id)
        await reply.update(screens.entrant_screen(cup, user_id, reply.user_id, max(1, page), reply.lang))

    @handles(routes.CUP_EXTEND)
    async def extend(self, reply: Reply, cup_id: int) -> None:
        await self._show(reply, await self._organisers.extend(reply.caller, cup_id))

    @handles(routes.CUP_AWARD)
    async def award(self, reply: Reply, cup_id: int, number: int, slot: int, seed: int) -> None:
        await self._show(reply, await self._organisers.award(reply.caller, cup_id, number, slot, seed))

    @handles(routes.CUP_REPLAY)
    async def replay(self, reply: Reply, cup_id: int, number: int, slot: int) -> None:
        await self._show(reply, await self._organisers.replay(reply.caller, cup_id, number, slot))

    @handles(routes.CUP_ASK_TO_REMOVE)
    async def ask_to_remove(self, reply: Reply, cup_id: int, user_id: int) -> None:
        cup = await self._organisers.get(reply.caller, cup_id)
        await reply.update(screens.removal_question(cup, user_id, reply.lang))

    @handles(routes.CUP_REMOVE)
    async def remove(self, reply: Reply, cup_id: int, user_id: int) -> None:
        await self._show(reply, await self._organisers.remove(reply.caller, cup_id, user_id))

    @handles(routes.CUP_ASK_TO_CANCEL)
    async def ask_to_cancel(self, reply: Reply, cup_id: int) -> None:
        await reply.update(screens.cancel_question(await self._organisers.get(reply.caller, cup_id), reply.lang))

    @handles(routes.CUP_CANCEL)
    async def cancel(self, reply: Reply, cup_id: int) -> None:
        await self._show(reply, await self._organisers.cancel(reply.caller, cup_id))

    async def _show(self, reply: Reply, cup: Cup) -> None:
        await reply.update(screens.organiser_screen(self._plugins, cup, reply.user_id, reply.lang))
