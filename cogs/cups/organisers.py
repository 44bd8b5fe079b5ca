"""The organiser's controls."""

from collections.abc import Callable
from functools import partial

from bot.features.cups import routes
from bot.features.cups.model import consent, entries, organising
from bot.features.cups.model.cup import Cup
from bot.features.cups.model.effects import Effects
from bot.features.cups.screens import organising as screens
from bot.features.cups.screens import start_time
from bot.features.cups.services.organisers import CupOrganisers
from bot.features.cups.services.repository import STANDINGS, Change
from bot.i18n import Language
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model import zones
from bot.tables.model.typed_starts import SeveralStarts
from bot.tables.screens.options import rule_choice
from bot.ui.route import whole_number
from bot.ui.screen import Screen
from cogs.cups.commands import cup_name
from cogs.tables.starts import chosen_zone

Question = Callable[[Cup, Effects, Language], Screen]


class CupOrganisersCog(Cog):
    def __init__(self, bot: Client, organisers: CupOrganisers) -> None:
        super().__init__(bot)
        self._organisers = organisers

    @handles(routes.CUP_START)
    async def start(self, reply: Reply, cup_id: int) -> None:
        cup = await self._organisers.get(reply.caller, cup_id)
        if consent.undecided(cup) or (cup.status == "open" and cup.plan.starts_at and not cup.plan.is_slow):
            entries.require_enough(cup)
            await reply.send(screens.start_question(cup, reply.lang))
        else:
            await self._posts.show(reply, STANDINGS, cup_id, after=lambda: self._organisers.start(reply.caller, cup_id))

    @handles(routes.CUP_START_ANYWAY)
    async def start_anyway(self, reply: Reply, cup_id: int) -> None:
        await self._organisers.start(reply.caller, cup_id)
        await self.back(reply, cup_id)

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
        name, typed = cup_name(reply.fields.get("name", "")), reply.fields.get("start", "")
        cup = await self._organisers.get(reply.caller, cup_id)
        try:
            # The form shows the start to the minute only, so sending it back untouched must not move it.
            untouched = typed == screens.start_as_typed(cup)
            read_start = self.bot.core.organisers.read_start
            starts_at = cup.plan.starts_at if untouched else await read_start(reply.caller, typed, reply.lang)
        except SeveralStarts as several:
            cup = await self._organisers.choose(reply.caller, cup_id, "name", name)
            await reply.update(start_time.which_start_screen(cup, several.starts, reply.lang))
        else:
            await self._show(reply, await self._organisers.rename(reply.caller, cup_id, name, starts_at))

    @handles(routes.CUP_ASK_FOR_START)
    async def ask_for_start(self, reply: Reply, cup_id: int) -> None:
        await self._show_lists(reply, cup_id, await self.bot.core.organisers.zone_of(reply.caller))

    @handles(routes.CUP_LOCAL_TIME)
    async def choose_local_time(self, reply: Reply, cup_id: int) -> None:
        await self._show_lists(reply, cup_id, chosen_zone(reply, self._clock()))

    @handles(routes.CUP_START_CHOSEN)
    async def choose_start_from_list(self, reply: Reply, cup_id: int, _: str, zone: str) -> None:
        await self._organisers.choose_start(reply.caller, cup_id, whole_number(reply.value))
        await self._show_lists(reply, cup_id, zone)

    @handles(routes.CUP_START_AT)
    async def choose_start(self, reply: Reply, cup_id: int, starts_at: int) -> None:
        await self._show(reply, await self._organisers.choose_start(reply.caller, cup_id, starts_at or None))

    async def _show_lists(self, reply: Reply, cup_id: int, zone: str | None) -> None:
        entries.require_open(cup := await self._organisers.get(reply.caller, cup_id))
        if zone and zones.is_zone(zone):
            await reply.update(start_time.start_time_screen(cup, zone, self._clock(), reply.lang))
        else:
            await reply.update(start_time.zone_screen(cup, self._clock(), reply.lang))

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
    async def award(self, reply: Reply, cup_id: int, number: int, slot: int, seed: int, effects_hash: str) -> None:
        def award(cup: Cup, now: float) -> None:
            organising.award(cup, reply.caller, number, slot, seed, now)

        await self._ask_first(reply, cup_id, effects_hash, award, partial(screens.award_question, number, slot, seed))

    @handles(routes.CUP_REPLAY)
    async def replay(self, reply: Reply, cup_id: int, number: int, slot: int, effects_hash: str) -> None:
        def replay(cup: Cup, now: float) -> None:
            organising.replay(cup, reply.caller, number, slot, now)

        await self._ask_first(reply, cup_id, effects_hash, replay, partial(screens.replay_question, number, slot))

    @handles(routes.CUP_REMOVE)
    async def remove(self, reply: Reply, cup_id: int, user_id: int, effects_hash: str) -> None:
        def remove(cup: Cup, now: float) -> None:
            organising.remove(cup, reply.caller, user_id, now)

        await self._ask_first(reply, cup_id, effects_hash, remove, partial(screens.removal_question, user_id))

    async def _ask_first(
        self, reply: Reply, cup_id: int, effects_hash: str, change: Change, question: Question
    ) -> None:
        cup, effects = await self._organisers.effects_of(reply.caller, cup_id, change)
        if effects_hash == effects.effects_hash:
            await self._show(reply, await self._organisers.change(reply.caller, cup_id, change))
        else:
            await reply.update(question(cup, effects, reply.lang))

    @handles(routes.CUP_ASK_TO_CANCEL)
    async def ask_to_cancel(self, reply: Reply, cup_id: int) -> None:
        await reply.update(screens.cancel_question(await self._organisers.get(reply.caller, cup_id), reply.lang))

    @handles(routes.CUP_CANCEL)
    async def cancel(self, reply: Reply, cup_id: int) -> None:
        await self._show(reply, await self._organisers.cancel(reply.caller, cup_id))

    async def _show(self, reply: Reply, cup: Cup) -> None:
        await reply.update(screens.organiser_screen(self._plugins, cup, reply.user_id, reply.lang))
