"""Drives the demo's page in Chromium, as a person would.

async with demo_process() as url, open_page(url, PHONE) as page:
    await page.press("Practise")
    await page.shoot("panel.png", page.panel)
"""

import asyncio
import mimetypes
import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright import async_api
from playwright.async_api import FilePayload, Locator, async_playwright

PHONE, DESKTOP = 390, 1280
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_SEEDED = """
from bot.cli.main import main
from testkit.seeding import seed_everything
seed_everything(setattr)
main()
"""


@asynccontextmanager
async def demo_process(cwd: Path | None = None) -> AsyncIterator[str]:
    """Runs `monstertable demo` with seeded games, and yields its address."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _SEEDED, "demo", "--no-browser"),
        stdout=asyncio.subprocess.PIPE,
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[1])},
    )
    try:
        assert process.stdout
        yield (await process.stdout.readline()).decode().split()[-1]
    finally:
        process.terminate()
        await process.wait()


@asynccontextmanager
async def open_page(url: str, width: int = DESKTOP, height: int = 1400) -> AsyncIterator["Page"]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        tab = await browser.new_page(viewport={"width": width, "height": height}, timezone_id="UTC")
        tab.set_default_timeout(60_000)
        await tab.goto(url)
        page = Page(tab)
        await page.ready()
        yield page
        await browser.close()


def _file(name: str, data: bytes) -> FilePayload:
    return {"name": name, "mimeType": mimetypes.guess_type(name)[0] or "", "buffer": data}


class Page:
    """The demo in one browser tab."""

    def __init__(self, tab: async_api.Page) -> None:
        self.tab = tab
        self.messages = tab.locator("article.channel-message")
        self.panel = self.messages.filter(has_text="Only you can see this").last
        self.post = self.messages.filter(has_not_text="Only you can see this").last
        self.notification = tab.locator("#demo-banners .notification")
        self.options = tab.locator('[role="option"]:visible')
        self.send_arrow = tab.locator("#send-message")
        self.form = tab.locator("#modal-root").get_by_role("dialog")

    def message(self, message_id: int) -> Locator:
        return self.tab.locator(f'article[data-message-id="{message_id}"]')

    async def ready(self) -> None:
        await asyncio.sleep(0.1)
        await self.tab.wait_for_function("() => window.simcordPreview?.ready === true")

    async def press(self, label: str, on: Locator | None = None) -> None:
        """Presses the first button whose label ends so, on the newest message that has one."""
        named = self.tab.locator(f'button:enabled:has-text("{label}")')
        await (on or self.messages.filter(has=named).last).locator(named).first.click()
        await self.ready()

    async def open_menu(self, on: Locator | None = None, menu: int = 0) -> None:
        await (on or self.panel).locator(".select-trigger").nth(menu).click()
        await self.options.first.wait_for()
        await self.ready()

    async def choose(
        self, label: str | None = None, on: Locator | None = None, menu: int = 0
    ) -> None:
        """Opens a menu of the newest panel, and picks an option: by default its first."""
        await self.open_menu(on, menu)
        await self.options.filter(has_text=label).first.click()
        if await (apply := self.tab.locator(".select-apply:visible")).count():
            await apply.click()
        await self.ready()

    async def submit(self, **answers: str | tuple[str, bytes]) -> None:
        """Fills in the open form by its fields' ids: with text, a choice's label, or a file."""
        for name, answer in answers.items():
            field = self.form.locator(f'.modal-field[data-custom-id="{name}"]')
            await field.wait_for()
            if not isinstance(answer, str):
                await field.locator("[type=file]").set_input_files(_file(*answer))
            elif await field.locator(".select-trigger").count():
                await self.choose(answer, field)
            elif await field.locator("[type=radio], [type=checkbox]").count():
                await field.get_by_text(answer).first.click()
            else:
                await field.get_by_role("textbox").fill(answer)
        await self.form.get_by_role("button", name="Submit").click()
        await self.form.wait_for(state="hidden")
        await self.ready()

    async def say(self, text: str, file: tuple[str, bytes] | None = None) -> None:
        """Sends a message to the channel. Type @Monstertable to mention the bot."""
        await self.tab.locator("#channel-composer-input").fill(text)
        if file:
            await self.tab.locator("#demo-files").set_input_files(_file(*file))
            await self.messages.locator(f'img[alt="{file[0]}"]').last.wait_for()
        else:
            await self.send_arrow.click()
        await self.ready()

    async def message_command(self, name: str, on: Locator) -> None:
        """Runs a command from a message's Apps menu."""
        await on.hover()
        await on.get_by_role("button", name="Apps").click()
        shown = await self.messages.count()
        await self.tab.get_by_role("menuitem", name=name).click()
        await self.form.or_(self.messages.nth(shown)).first.wait_for()
        await self.ready()

    async def type_command(self, name: str) -> None:
        """Puts a slash command in the message box."""
        await self.tab.locator("#channel-composer-input").fill(f"/{name}")
        await self.options.filter(has_text=f"/{name}").first.click()
        await self.ready()

    async def command(self, name: str, /, **options: str) -> None:
        """Runs a slash command. An option with a list takes the first entry that its text finds."""
        await self.type_command(name)
        for option, text in options.items():
            box = self.tab.locator(f'.command-option-input[data-option="{option}"]')
            if not await box.count():
                await self.tab.locator(".command-ghost").click()
                await self.options.get_by_text(option, exact=True).click()
            await box.fill(text)
            await self.ready()
            if await self.options.count():
                await self.options.first.click()
        await self.send_arrow.click()
        await self.ready()

    async def turn_to(self, channel: str) -> None:
        await self.tab.locator("#demo-channels button", has_text=channel).first.click()
        await self.shows(channel)

    async def shows(self, channel: str) -> None:
        """Waits for the channel or thread whose name has these words."""
        await self.tab.locator("#channel-name", has_text=channel).wait_for(state="attached")
        await self.ready()

    async def view_as(self, name: str) -> None:
        """Switches user. On a slow machine the page can drop a switch, so this checks it."""
        for _ in range(3):
            (user,) = await self.tab.locator("#viewer-picker").select_option(label=name, force=True)
            await self.ready()
            if await self.tab.evaluate("window.simcordPreview.viewerId") == user:
                return
        raise AssertionError(f"the page would not switch to {name}")

    async def resize(self, width: int, height: int = 1400) -> None:
        await self.tab.set_viewport_size({"width": width, "height": height})
        await self.ready()

    async def shoot(self, path: Path | str, what: Locator | None = None) -> None:
        if what is not None:
            await what.scroll_into_view_if_needed()
            await self.ready()
        await (what or self.tab).screenshot(path=path)
