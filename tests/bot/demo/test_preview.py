"""The kinds of field that Discord's forms may hold, in the demo's page."""

import discord
import pytest
from discord import ui

from bot.demo.preview import LivePreview
from bot.demo.simcord_patches import QuickEnv
from cogs.framework.forms import Answers
from testkit.browser import CHROMIUM, PHONE, open_page

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH, or CHROMIUM set")


async def test_radio_and_checkbox_groups_are_filled_in():
    sent = []

    class Form(ui.Modal, title="Lunch"):
        async def on_submit(self, interaction):
            sent.append(Answers(interaction.data, str))
            await interaction.response.defer()

    class Ask(ui.View):
        @ui.button(label="Order")
        async def order(self, interaction, _):
            form = Form()
            for group in (ui.RadioGroup(custom_id="main"), ui.CheckboxGroup(custom_id="sides")):
                group.add_option(label="Cake")
                group.add_option(label="Shoe")
                form.add_item(ui.Label(text=group.custom_id, component=group))
            await interaction.response.send_modal(form)

    bot = discord.Client(intents=discord.Intents.default())
    env = QuickEnv(bot)
    await env.start()
    try:
        guild = env.create_guild()
        channel, red = guild.create_text_channel("lunch"), guild.add_member(env.create_user("Red"))
        await bot.get_partial_messageable(channel.id).send("Hungry?", view=Ask())
        async with LivePreview(channel, [red]) as preview, open_page(preview.url, PHONE) as page:
            await page.press("Order")
            await page.submit(main="Shoe", sides="Cake")
    finally:
        await env.shutdown()
    assert [(each.text("main"), each.values("sides")) for each in sent] == [("Shoe", ["Cake"])]
