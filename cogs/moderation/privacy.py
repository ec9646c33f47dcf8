"""People's data: /forget-me, and taking a picture down."""

import io
from typing import Any

from discord import app_commands, ui
from PIL import Image

from bot.content import takedown
from bot.content.forgetting import forget_person
from bot.content.pictures import StoredPicture
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, Interaction, InteractionContext, responding
from cogs.framework.controls import UnknownControl
from cogs.framework.widgets import DANGER, button, menu, option
from cogs.moderation import commands
from cogs.moderation.controls import ChoosePicture, ForgetMe, KeepData, ListPictures, TakeDown
from engine.errors import Refused
from engine.words import counted
from rendering.picture import Picture

PICTURES_A_PAGE = 6


class Privacy(Cog):
    @app_commands.command(name="forget-me", description="Delete everything that I keep about you")
    async def forget_me(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            seated = len(await self.bot.tables.open_for(ctx.user))
            screen = Screen(WARNING).say(
                "### Delete all your data?",
                "Your name, settings, results, monsters, texts and pictures go, in every server. "
                "**This cannot be undone.**",
            )
            if seated:
                screen.say(
                    f"You will leave {counted(seated, 'open table')}. Your friends play on, and a "
                    "stand-in takes your seat in any game that has started."
                )
            screen.say(
                text.small("My old posts are edited too. A moderator's bar on you would stay.")
            )
            sure = button("Delete my data", ForgetMe(ctx.user), DANGER)
            await ctx.show(screen.row(sure, button("Keep it", KeepData())))

    @handles(KeepData)
    async def keep_data(self, ctx: InteractionContext) -> None:
        await ctx.say("Nothing was deleted.")

    @handles(ForgetMe)
    async def forget(self, ctx: InteractionContext, control: ForgetMe) -> None:
        if control.user != ctx.user:
            raise UnknownControl
        await ctx.say("⏳ Deleting your data. If you are in many posts, allow minutes.")
        failures, outcome = await forget_person(self.bot, ctx.user)
        done = "✅ I have forgotten you."
        if failures:
            done = (
                f"⚠️ I could not take you out of {counted(failures, 'game')}. The rest is deleted. "
                "Run `/forget-me` again in a minute, then tell whoever runs the bot."
            )
        backups = "Backups hold your data until they expire."
        await ctx.say(done, *posts_news(outcome), text.small(backups))

    @handles(ListPictures)
    async def turn_page(self, ctx: InteractionContext, control: ListPictures) -> None:
        await choose_picture(ctx, control.page)

    @handles(ChoosePicture)
    async def confirm_picture(self, ctx: InteractionContext) -> None:
        upload = await _chosen(ctx, ctx.value)
        screen = Screen(WARNING).say("### Take this picture down?", _about(upload))
        screen.show(await _picture(ctx, upload)).say(
            "It leaves this server's games, cut out or not, and every post that showed it. "
            "**This cannot be undone.**"
        )
        sure = button("Take it down", TakeDown(upload.id), DANGER)
        await ctx.show(screen.row(sure, button("Back", ListPictures(0))))

    @handles(TakeDown)
    async def take_down(self, ctx: InteractionContext, control: TakeDown) -> None:
        upload = await _chosen(ctx, control.picture)
        await ctx.say("⏳ Taking the picture down. If it is in many posts, allow minutes.")
        # Only its owner has a say over the copies in other servers.
        guild = None if upload.owner == ctx.user else ctx.interaction.guild_id
        if upload.shown:  # Otherwise it is its owner's secret.
            await commands.record(ctx, "picture", upload.owner)
        outcome = await takedown.take_down(self.bot, upload, guild)
        theirs = "If its owner also sent it in a message of their own, delete that yourself."
        await ctx.say("✅ The picture is deleted.", *posts_news(outcome), text.small(theirs))


async def choose_picture(ctx: InteractionContext, page: int = 0) -> None:
    one_more = (page + 1) * PICTURES_A_PAGE + 1
    uploads = await ctx.bot.pictures.one_of_each(await _removable(ctx), one_more)
    if not uploads:
        raise Refused(
            "This channel's games have no picture that you can take down. "
            "Only a game's host or a moderator can take down someone else's."
        )
    last_page = (len(uploads) - 1) // PICTURES_A_PAGE
    page = min(page, last_page)
    numbered = list(enumerate(uploads, start=1))[page * PICTURES_A_PAGE :][:PICTURES_A_PAGE]
    screen = Screen().say("### Which picture should come down?")
    for number, upload in numbered:
        if picture := await _picture(ctx, upload):
            thumbnail = ui.Thumbnail[Any](f"attachment://{picture.filename}")
            thumbnail.description = f"Picture {number}"
            words = f"**Picture {number}**\n{_about(upload)}"
            screen.items.append(ui.Section(words, accessory=thumbnail))
            screen.pictures.append(picture)
    options = [option(f"Picture {number}", upload.id) for number, upload in numbered]
    screen.row(menu("Choose a picture…", ChoosePicture(), options)).row(
        button("Newer", ListPictures(page - 1)) if page else None,
        button("Older", ListPictures(page + 1)) if page < last_page else None,
    )
    await ctx.show(screen)


async def _removable(ctx: InteractionContext) -> list[StoredPicture]:
    return [
        upload
        for upload in await ctx.bot.pictures.in_channel(ctx.channel)
        if upload.owner == ctx.user
        or (upload.shown and (ctx.member.moderator or upload.host == ctx.user))
    ]


async def _chosen(ctx: InteractionContext, picture: str) -> StoredPicture:
    for upload in await _removable(ctx):
        if upload.id == picture:
            return upload
    raise Refused("That picture has gone, or is not yours to take down. Try /table remove-picture.")


async def _picture(ctx: InteractionContext, upload: StoredPicture) -> Picture | None:
    data = await ctx.bot.pictures.get(upload.table_id, upload.id)
    if data is None:
        return None
    with Image.open(io.BytesIO(data)) as image:
        return Picture(data, f"{upload.id}.{str(image.format).lower()}", "A player's picture")


def _about(upload: StoredPicture) -> str:
    sent = text.on_date(upload.added_at) + ("" if upload.shown else " · not posted")
    return f"From {text.mention(upload.owner)}\n{text.small(sent)}"


def posts_news(outcome: takedown.Outcome) -> list[str]:
    """What a take-down did to the posts."""
    news = [f"I took that out of {counted(outcome.cleared, 'post')}."] * bool(outcome.cleared)
    if outcome.unreached:
        news.append(
            f"⚠️ I could not reach {counted(outcome.unreached, 'post')} that may still show it. "
            "I will try again each day, and a moderator can delete posts by hand."
        )
    return news
