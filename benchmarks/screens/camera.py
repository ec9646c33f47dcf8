"""Photographs the messages of a simulated server."""

from pathlib import Path

from PIL import Image
from playwright.async_api import Locator

from bot.demo.preview import LivePreview
from testkit.browser import DESKTOP, PHONE, Page
from testkit.club import Friend, Shown

WIDTHS = {"phone": PHONE, "desktop": DESKTOP}
TALL = 2400


class Camera:
    """Saves screenshots, numbered in the order taken. Each phone picture gets a grey twin."""

    def __init__(self, folder: Path, preview: LivePreview, page: Page) -> None:
        self._folder = folder
        self._preview = preview
        self._page = page
        self.taken = 0

    async def snap(self, name: str, viewer: Friend, shown: Shown | None = None) -> None:
        """Photographs a message: by default, the viewer's latest private panel."""
        await self._shoot(name, await self._find(viewer, shown or viewer.panel))

    async def snap_form(
        self, name: str, viewer: Friend, label: str, shown: Shown | None = None
    ) -> None:
        await self._page.press(label, await self._find(viewer, shown or viewer.panel))
        await self._shoot(name, self._page.form)
        await self._page.tab.keyboard.press("Escape")
        await self._page.ready()

    async def _find(self, viewer: Friend, shown: Shown) -> Locator:
        await self._preview.refresh()
        await self._page.view_as(viewer.name)  # Even to the same viewer, it redraws the page.
        return self._page.message(shown.stored.id)

    async def _shoot(self, name: str, what: Locator) -> None:
        self.taken += 1
        stem = f"{self.taken:02}-{name}"
        for device, width in WIDTHS.items():
            await self._page.resize(width, TALL)
            await self._page.shoot(self._folder / f"{stem}-{device}.png", what)
        with Image.open(self._folder / f"{stem}-phone.png") as phone:
            phone.convert("L").save(self._folder / f"{stem}-grey.png")
