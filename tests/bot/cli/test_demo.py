"""`monstertable demo`, in a real browser of a phone's width. One visit, as starting is slow."""

import re

import pytest
from playwright.async_api import expect

from testkit.browser import CHROMIUM, PHONE, demo_process, open_page
from testkit.games.men import ACCEPT
from testkit.games.party import drawing

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH, or CHROMIUM set")
expect.set_options(timeout=60_000)


async def test_a_visit_on_a_phone(tmp_path):
    async with demo_process(tmp_path) as url, open_page(url, PHONE, 844) as page:
        errors = []
        page.tab.on("pageerror", lambda error: errors.append(error))
        await practise_with_a_menu_below_a_picture(page)
        await a_slow_answer_is_seen_to_be_coming(page)
        await panels_are_private_and_mentions_are_heard(page)
        await the_server_is_set_up(page)
        await a_party_is_made_with_forms_and_files(page)
        await menus_show_what_the_bot_sent(page)
        await a_post_is_reported_and_someone_is_barred(page)
        await page.turn_to("under-way")
        await each_answer_is_scrolled_to(page)
        await a_command_in_a_message_is_tapped(page)
        await a_menu_takes_the_same_pick_twice(page)
        await page.turn_to("games")
        await skipping_ahead_shows_a_reminder_and_a_stand_in(page)
        await the_switch_changes_the_language(page)
    assert not errors
    assert not list(tmp_path.iterdir()), "the demo wrote to the working folder"


async def practise_with_a_menu_below_a_picture(page):
    await page.press("Practise", page.messages.first)
    await page.shows("Of Monsters and Men")
    await page.press("Play", page.post)
    await expect(page.panel).to_be_in_viewport()
    await page.panel.get_by_role("button", name=re.compile("|".join(ACCEPT))).click()
    await expect(page.panel).to_contain_text("✅ Played")
    assert await width_of_picture(page.post) >= 1000

    await page.command("away")
    place = await page.panel.bounding_box()
    await page.open_menu()
    assert await page.panel.bounding_box() == place, "the chat jumped"
    await page.options.filter(has_text="3 days").click()
    await expect(page.panel).to_contain_text("You are away")
    await page.press("I'm back")


async def a_slow_answer_is_seen_to_be_coming(page):
    sign = page.tab.get_by_text("Monstertable is thinking")

    async def hold(route):
        if "toolbar" not in route.request.post_data:
            await sign.wait_for()
        await route.continue_()

    await page.tab.route("**/api/action", hold)
    await page.press("Play", page.post)
    await page.tab.unroute_all(behavior="wait")
    await expect(sign).to_be_hidden()


async def width_of_picture(message):
    shown = message.locator("figure img, .attachment-image").last
    return await shown.evaluate("image => image.naturalWidth")


async def the_server_is_set_up(page):
    await page.turn_to("games")
    await page.press("Server set-up")
    menus = page.panel.locator(".select-trigger")
    for number, pick in ((1, "Players"), (1, "Moderators"), (2, "mods")):
        await page.choose(pick, menu=number)
        await expect(menus.nth(number)).to_have_text(pick)


async def a_party_is_made_with_forms_and_files(page):
    await page.command("new", game="Party")
    await page.say("Here is mine", drawing())
    await page.message_command("Use as my monster", page.post)
    assert await width_of_picture(page.panel) > 300
    await page.press("Next")
    await page.press("Next")
    await page.submit(name="Sir Wobbles", eats="cake")
    await page.press("Bring it to the party")
    await page.view_as("Blue")
    await page.command("join")
    await page.press("Make one for me")
    await page.press("Bring it to the party")
    await page.view_as("Red")
    await page.command("start")


async def menus_show_what_the_bot_sent(page):
    await page.view_as("Blue")
    await page.command("stuff")
    await page.submit(scene="A cake", dice="1", picture=drawing("pink"))
    eaters = page.panel.locator(".select-trigger").first
    await expect(eaters).to_contain_text("Sir Wobbles")
    await page.press("Edit")
    await page.submit(scene="A shoe")
    await expect(eaters).to_have_text("Nobody")
    await page.choose("Sir Wobbles")
    await expect(eaters).to_contain_text("Sir Wobbles")


async def a_post_is_reported_and_someone_is_barred(page):
    await page.message_command("Report", page.post)
    await page.submit(reason="Too much cake")
    await page.view_as("Red")
    await page.turn_to("mods")
    await expect(page.post).to_contain_text("@Moderators")
    await expect(page.post).to_contain_text("Too much cake")
    await page.command("table moderate")
    await page.press("Bars")
    await page.choose("Yellow")
    await page.press("Bar them")
    await expect(page.panel).to_contain_text("@Yellow")


async def panels_are_private_and_mentions_are_heard(page):
    await page.view_as("Green")
    assert await page.panel.count() == 0, "another user saw a private panel"
    await page.say("@Monstertable stop")
    await page.messages.get_by_text("You have no seat").wait_for()
    await page.type_command("hand")
    await expect(page.send_arrow).to_be_in_viewport(ratio=1)
    await page.tab.locator(".command-context-close").click()
    await page.view_as("Red")


async def each_answer_is_scrolled_to(page):
    await page.command("help")
    await page.command("stats")
    await expect(page.panel).to_contain_text("/stats")
    await expect(page.panel).to_be_in_viewport(ratio=0.99)
    await page.panel.hover()
    await page.tab.mouse.wheel(0, -5000)
    await expect(page.messages.first).to_be_in_viewport()


async def a_command_in_a_message_is_tapped(page):
    await page.panel.locator(".command-mention", has_text="/help").click()
    await expect(page.tab.locator(".command-chip")).to_have_text("/help")
    await page.tab.locator(".command-context-close").click()


async def a_menu_takes_the_same_pick_twice(page):
    await page.command("rules")
    menu = page.panel.get_by_role("combobox").first
    prompt = await menu.inner_text()
    for _ in range(2):
        async with page.tab.expect_request(lambda sent: '"select"' in (sent.post_data or "")):
            await page.choose()
        await expect(menu).to_have_text(prompt)


async def skipping_ahead_shows_a_reminder_and_a_stand_in(page):
    skip = page.tab.get_by_role("button", name="Skip ahead")
    reminded = page.notification.filter(has_text="under-way")
    await skip.click()
    await expect(reminded).to_contain_text("Of Monsters and Men")
    await reminded.click()
    await page.shows("under-way")
    await expect(page.post).to_contain_text("⏰")
    reminder = page.message(await page.post.get_attribute("data-message-id"))
    await expect(reminder).to_contain_text("in 6 hours")

    await skip.click()
    await expect(page.post).to_contain_text("stand-in")
    await expect(page.post).to_contain_text("in 24 hours")
    await expect(page.post).to_be_in_viewport(ratio=0.99)
    await expect(reminder).not_to_contain_text("in 6 hours")

    await page.view_as("Blue")
    await expect(page.post).to_be_in_viewport(ratio=0.99)


async def the_switch_changes_the_language(page):
    await page.tab.get_by_label("Language", exact=True).select_option("de")
    await expect(page.post).to_contain_text("Brettspiele")
    await page.command("settings")
    await expect(page.panel).to_contain_text("Zeitzone")
