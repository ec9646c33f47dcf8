"""`monstertable demo`, in a real browser."""

import pytest
from playwright.async_api import expect

from testkit.browser import CHROMIUM, PHONE, demo_process, open_page

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH, or CHROMIUM set")


@pytest.mark.parametrize("game", [0, 1], ids=["men", "party"])
async def test_a_few_turns_of_each_game_from_the_welcome_message(tmp_path, game):
    async with demo_process(tmp_path) as url, open_page(url, PHONE, 844) as page:
        await page.post.get_by_role("button", name="Practise").nth(game).click()
        await page.ready()
        for _ in range(3):
            await page.press("Play", page.post)
            await expect(page.panel).to_be_in_viewport(timeout=60_000)
            await page.press("Hint", page.panel)
            await page.press("Play that", page.panel)
            assert "✅ Played" in await page.panel.inner_text()
        shown = page.messages.locator("figure img").last
        assert await shown.evaluate("image => image.naturalWidth") >= 1000

        await page.view_as("Blue")
        assert await page.panel.count() == 0, "another user saw a private panel"
        await page.tab.locator("#channel-composer-input").fill("@Monstertable stop")
        await page.tab.keyboard.press("Enter")
        await page.messages.get_by_text("You have no seat").wait_for()
        await page.command("board")
        assert "Waiting for Red" in await page.panel.inner_text()
    assert not list(tmp_path.iterdir()), "the demo wrote to the working folder"
