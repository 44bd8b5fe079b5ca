"""A visitor to the demo's page, in headless Chromium."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import TimeoutError as PlaywrightTimeout
from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
]
PATIENCE_MS = 90_000
GREEN, BLUE = ".button-style-3:enabled", ".button-style-1:enabled"


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.newest = self.messages.last
        self.panel = self.messages.filter(has_text="Go to the board").last
        self.board = self.messages.filter(has=page.locator("h3"), has_not_text="Only you can see this").last

    async def ready(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def refresh(self):
        """Show what the bot has done, without waiting for the page to ask."""
        await self.page.locator("#refresh").dispatch_event("click")
        await self.ready()

    async def say(self, command, argument=""):
        """Run a slash command: Enter picks it from the list, and the arrow sends it."""
        await self.page.locator("#channel-composer-input").fill(command)
        await self.page.locator("#channel-layout").get_by_role("option").first.wait_for()
        await self.page.keyboard.press("Enter")
        if argument:
            async with self.page.expect_response("**/api/action"):
                await self.page.keyboard.insert_text(argument)
        await self.press(self.page.locator("#send-message"))

    def button(self, message, name):
        """The first button whose label begins with this name."""
        return message.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    async def tap(self, message, name):
        await self.press(self.button(message, name))

    async def press(self, control):
        async with self._accepted():
            await control.click()

    async def choose_first(self, message):
        """From the message's last list. An edit to the message folds the list, and then it is opened again."""
        entry = message.get_by_role("option").first
        async with self._accepted():
            for attempts_left in reversed(range(10)):
                if not await entry.is_visible():
                    await message.get_by_role("combobox").last.click()
                try:
                    return await entry.click(timeout=5000)
                except PlaywrightTimeout:
                    assert attempts_left, "the list does not stay open"
        return None

    async def wait_for_turn(self):
        await self.panel.get_by_text("Your turn", exact=True).wait_for()

    async def hurry(self):
        """What a hurried player does in any game: a green button, else a blue one, else the last list's first entry."""
        await self.wait_for_turn()
        for style in (GREEN, BLUE):
            if await (buttons := self.panel.locator(style)).count():
                return await self.press(buttons.first)
        return await self.choose_first(self.panel)

    @asynccontextmanager
    async def _accepted(self):
        """The block sends one action, and the page neither loses nor refuses it."""

        def is_action(response):
            body = response.request.post_data_json if response.url.endswith("/api/action") else {}
            return body.get("kind") in ("click", "select", "run_command")

        await self.ready()
        async with self.page.expect_response(is_action) as answered:
            yield
        receipt = await (await answered.value).json()
        assert receipt["settlement"] == "settled" and receipt["acknowledgement"] != "unacknowledged", receipt
        await self.ready()


@asynccontextmanager
async def visit(url, width=800, height=1400, **page_options):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        try:
            page = await browser.new_page(viewport={"width": width, "height": height}, **page_options)
            page.set_default_timeout(PATIENCE_MS)
            await page.goto(url)
            visitor = Visitor(page)
            await visitor.ready()
            yield visitor
        finally:
            await browser.close()
