"""The demo's page in a browser, at a phone's size."""

import asyncio
from time import time

import discord
import pytest
from playwright.async_api import expect

from tests.harness.browser import CHROMIUM, PICTURE, phone

pytestmark = [pytest.mark.slow, pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on the PATH")]


class Form(discord.ui.Modal, title="Form"):
    name = discord.ui.TextInput(label="Name")

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Hello, {self.name}")


class Controls(discord.ui.View):
    """One of each kind, apart from the bot's own screens."""

    @discord.ui.select(placeholder="Pace", options=[discord.SelectOption(label=name) for name in ("Slow", "Fast")])
    async def pace(self, interaction, select):
        for option in select.options:
            option.default = option.label == "Fast"
        await interaction.response.edit_message(content=f"Asked for {select.values[0]}", view=self)

    @discord.ui.select(cls=discord.ui.UserSelect, placeholder="Who")
    async def who(self, interaction, select):
        await interaction.response.edit_message(content=f"Asked for {select.values[0].name}")

    @discord.ui.select(cls=discord.ui.ChannelSelect, placeholder="Where")
    async def where(self, interaction, select):
        await interaction.response.edit_message(content=f"Asked for {select.values[0].name}")

    @discord.ui.button(label="Ask")
    async def ask(self, interaction, _):
        await interaction.response.send_modal(Form())


async def load_lists_slowly(route):
    if route.request.post_data_json["kind"] == "browse_candidates":
        await asyncio.sleep(1)
    await route.continue_()


async def check_controls(visitor):
    visitor.demo.bot.extra_events["on_interaction"].clear()  # The bot would answer that it knows no such control.
    await visitor.go_to("# games")
    channel = visitor.demo.bot.get_channel(visitor.demo.channel.id)
    await channel.send("Nothing yet", view=Controls())
    await expect(visitor.newest).to_contain_text("Nothing yet")
    await visitor.page.route("**/api/action", load_lists_slowly)
    for placeholder, entry in (("Pace", "Slow"), ("Who", "Ben"), ("Where", "general"), ("Pace", "Slow")):
        await visitor.choose(placeholder, entry)
        await expect(visitor.newest).to_contain_text(f"Asked for {entry}")
    await expect(visitor.newest.get_by_role("combobox").first).to_have_text("Fast")
    await visitor.tap("Ask")
    await visitor.submit("Zed")
    await expect(visitor.newest).to_contain_text("Hello, Zed")
    await channel.send(f"<t:{int(time()) + 50}:R>")
    countdown = visitor.newest.locator("time.discord-timestamp")
    await expect(countdown).to_contain_text("seconds")
    await expect(countdown).not_to_have_text(await countdown.inner_text())


async def check_apps_menu(visitor):
    @visitor.demo.bot.tree.context_menu(name="Wave")
    async def wave(interaction, member: discord.Member):
        await interaction.response.send_message(f"{interaction.user.name} waves at {member.name}")

    await visitor.demo.bot.tree.sync()
    await visitor.use_app("Wave", "Ana")
    await expect(visitor.newest).to_contain_text("Ben waves at Ana")


async def check_newest_answer_is_in_view(visitor):
    await visitor.say("/help")
    await visitor.page.locator("#channel-timeline").evaluate("timeline => timeline.scrollTop = 0")
    await visitor.say("/sequence move", "nonsense")
    await expect(visitor.newest).to_contain_text("used /sequence")
    assert await visitor.out_of_view(visitor.newest) == 0
    await visitor.page.reload()
    assert await visitor.out_of_view(visitor.newest) == 0


async def check_people_and_channels(visitor):
    await visitor.say("/sequence play")
    await visitor.switch_to("Ben")
    await expect(visitor.messages.filter(has_text="Only you can see this")).to_have_count(0)
    await visitor.say("/5211 play", bots=1)
    await visitor.refresh()
    assert not await visitor.page.locator("a[href*='discord.com']").count()
    await visitor.follow("")
    assert (await visitor.channel()).startswith("↳")
    await visitor.tap("Start")
    await visitor.hurry()
    await visitor.page.reload()
    await expect(visitor.panel.locator(PICTURE)).to_be_in_viewport()
    await visitor.go_to("@ Parlour")
    await visitor.say("/help")
    await expect(visitor.messages).to_have_count(1)


async def test_a_visit(no_error_logs):
    """One test, since opening the browser is most of the cost."""
    expect.set_options(timeout=30_000)
    async with phone(people=2) as visitor:
        errors = []
        visitor.page.on("pageerror", lambda error: errors.append(error))
        await expect(visitor.button("Play")).to_be_visible()
        await expect(visitor.page.locator("#toolbar")).to_be_hidden()
        await check_newest_answer_is_in_view(visitor)
        await check_people_and_channels(visitor)
        await check_controls(visitor)
        await check_apps_menu(visitor)
        assert not errors
