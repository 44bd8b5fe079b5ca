"""A turn fits one phone screen: measured in the demo at 390 x 720, where the page has scrolled by itself."""

from itertools import islice
from random import Random

import pytest

from bot.i18n import ENGLISH
from bot.tables.core import World
from bot.tables.model import endings, turns
from bot.tables.model.people import Caller
from bot.tables.model.view import view_of
from bot.tables.screens import recent_moves
from tests.harness.browser import CHROMIUM, MOVE_CONTROLS, PICTURE, phone

TABLES = (("sequence", 1), ("sequence", 11), ("rummy", 5), ("5211", 4))
MOVES = 120
LAST_MOVE = "blockquote >> nth=-1"
ROW_HEIGHT, LINE_HEIGHT, LINE_LENGTH = 38, 22, 36


def rehearsal(table):
    """The table after each further move, as easy computers play it."""
    rng = Random(0)
    while table.waiting:
        table, seat = table.draft(), table.waiting[0]
        turns.make(table, seat, table.game.computer.choose(table.view(seat), "easy", rng), "person")
        turns.make_obvious_moves(table)
        yield table


def hardest_turns(plugin, table, user_id):
    """Of this person's coming turns: the one with most under the picture, and the last, with the fullest picture."""

    def height(later):
        view = view_of(later, user_id, 0)
        controls = plugin.panel.controls(view.position, "", ENGLISH)
        text = "\n".join([*recent_moves.of_panel(plugin, view, None, ENGLISH)[1], controls.prompt])
        lines = sum(1 + len(line) // LINE_LENGTH for line in text.splitlines())
        return ROW_HEIGHT * len(controls.rows) + LINE_HEIGHT * lines

    seat = table.number_of(user_id)
    own = [later for later in islice(rehearsal(table), MOVES) if seat in later.waiting and later.turn]
    return max(own[:-1], key=height), own[-1]


async def deal(demo, game, computers):
    ana, services = demo.people[0], demo.bot.core
    await ana.slash(demo.channel, f"{game} play", bots=computers, level="easy", pace="relaxed")
    caller = Caller(ana.id, "Ana", ana.guild.id, demo.channel.id)
    table = await services.finder.in_channel(caller)
    await services.lobbies.start(caller, table.id)
    return await services.repository.get(table.id)


def skipping_to(later):
    def skip(table, now):
        for move in later.unsaved[table.move_count - later.unsaved[0].number + 1 :]:
            turns.make(table, move.seat, table.game.read(move.notation), "person")

    return skip


@pytest.mark.slow
@pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on the PATH")
async def test_the_picture_the_last_move_and_the_controls_are_in_view_together(no_error_logs):
    """The computers never move by themselves here: the test skips to the turns that are hardest to fit."""
    world = World(new_seed=lambda: "c0" * 16, rng=Random(0))
    hidden = {}
    async with phone(world=world) as visitor:
        demo, panel = visitor.demo, visitor.panel
        ana, repository = demo.people[0], demo.bot.core.repository
        await demo.bot.core.scheduler.close()
        for game, computers in TABLES:
            table = await deal(demo, game, computers)
            for later in hardest_turns(demo.bot.core.plugins[game], table, ana.id):
                await repository.change(table.id, skipping_to(later))
                await visitor.refresh()  # The mention arrives before a person could type.
                await ana.slash(demo.channel, "hand")
                await visitor.refresh()
                await panel.locator(f"{PICTURE}[src]").wait_for()
                told = recent_moves.of_panel(demo.bot.core.plugins[game], view_of(later, ana.id, 0), None, ENGLISH)[1]
                assert told[-1].split()[-1].strip("*") in await panel.locator(LAST_MOVE).inner_text()
                assert await panel.locator(MOVE_CONTROLS).count()
                hidden[game, computers, later.turn] = await visitor.out_of_view(
                    panel.locator(f"{PICTURE}, {MOVE_CONTROLS}").or_(panel.locator(LAST_MOVE))
                )
            await repository.change(table.id, lambda table, now: endings.stop(table, "moderator", now))
    assert not any(hidden.values()), f"pixels out of view: {hidden}"


@pytest.mark.slow
@pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on the PATH")
async def test_a_rated_result_of_six_is_in_view_from_its_picture_to_its_last_button(no_error_logs):
    async with phone(people=6, world=World(new_seed=lambda: "c0" * 16, rng=Random(0))) as visitor:
        repository = visitor.demo.bot.core.repository
        await visitor.demo.bot.core.scheduler.close()
        await visitor.say("/rummy play", pace="relaxed")
        for name in ("Ben", "Cy", "Dee", "Eli", "Fay"):
            await visitor.switch_to(name)
            await visitor.tap("Join")
        await visitor.switch_to("Ana")
        if await visitor.button("Start").count():
            await visitor.tap("Start")
        *_, last = rehearsal(await repository.get(1))
        await repository.change(1, skipping_to(last))
        await visitor.button("Rematch", visitor.newest).wait_for()
        await visitor.newest.locator(f"{PICTURE}[src]").wait_for()
        assert (await repository.get(1)).rated
        assert await visitor.out_of_view(visitor.newest.locator(f"{PICTURE}, .button-style-3")) == 0
