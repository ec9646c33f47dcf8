"""People's data: /forget-me, and taking a picture down."""

import io
from contextlib import nullcontext
from typing import Any

from discord import ui
from PIL import Image

from bot.content import listing, storage
from bot.content.listing import Removable
from bot.content.model import table_of
from bot.content.storage import ALL, Found
from bot.posting.posts import Outcome
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.controls import UnknownControl
from cogs.framework.paging import BY_AGE, Paged
from cogs.framework.widgets import DANGER, button, link, menu, option
from cogs.moderation import log
from cogs.moderation.controls import ChoosePicture, ForgetMe, KeepData, ListPictures, TakeDown
from engine.content import PICTURE
from engine.errors import Refused
from engine.language import N_, _, ngettext
from engine.words import sentences
from rendering.picture import Picture

PICTURES_A_PAGE = 6
OTHERS_PLAY_ON = N_(
    "Your friends play on, and a stand-in takes your seat in any game that has started."
)
FOR_GOOD = N_("**This cannot be undone.**")
IN_MY_GAMES = N_("It leaves the games that you host here, and every post of theirs that showed it.")
IN_THE_SERVER = N_(
    "It leaves this server's games and posts, cut out or not, and its owner's gallery if it was "
    "made here."
)
EVERYWHERE = N_("It leaves your gallery, and every game and post in any server, cut out or not.")
TRY_AGAIN = N_("Run `/forget-me` again in a minute, then tell whoever runs the bot.")
IN_A_MESSAGE = N_(
    "⚠️ It is still in the message in which it was sent, which I cannot delete. "
    "Its sender or a moderator can."
)


class Privacy(Cog):
    @command("forget-me", N_("Delete everything that I keep about you"), in_dms=True)
    async def forget_me(self, ctx: InteractionContext) -> None:
        seated = len(await self.bot.tables.open_for(ctx.user))
        warning = _(
            "Your name, settings, results, monsters, texts and pictures go, in every server."
        )
        screen = Screen(WARNING).say(f"### {_('Delete all your data?')}", warning, _(FOR_GOOD))
        if seated:
            leaving = ngettext(
                "You will leave {count} open table.", "You will leave {count} open tables.", seated
            )
            screen.say(leaving, _(OTHERS_PLAY_ON))
        screen.footnote(_("My old posts are edited too. A moderator's bar on you would stay."))
        sure = button(_("Delete my data"), ForgetMe(ctx.user), DANGER)
        await ctx.show(screen.row(sure, button(_("Keep it"), KeepData())))

    @handles(KeepData)
    async def keep_data(self, ctx: InteractionContext) -> None:
        await ctx.say(_("Nothing was deleted."))

    @handles(ForgetMe)
    async def forget(self, ctx: InteractionContext, control: ForgetMe) -> None:
        if control.user != ctx.user:
            raise UnknownControl
        await ctx.say(_("⏳ Deleting your data. If you are in many posts, allow minutes."))
        holders, failures = await self.bot.eraser.forget(ctx.user)
        outcome = await self.bot.posts.redraw(holders)
        done = _("✅ I have forgotten you.")
        if failures:
            done = ngettext(
                "⚠️ I could not take you out of {count} game. The rest is deleted.",
                "⚠️ I could not take you out of {count} games. The rest is deleted.",
                failures,
            )
            done = sentences(done, _(TRY_AGAIN))
        backups = _("Backups hold your data until they expire.")
        await ctx.say(done, *posts_news(outcome), text.small(backups))

    @command("table remove-picture", N_("Take a player's picture down, posts too"))
    @handles(ListPictures)
    async def choose_picture(self, ctx: InteractionContext, control: ListPictures) -> None:
        uploads = [_main_form(forms) for forms in await _drawings(ctx)]
        if not uploads:
            why = _(
                "This channel's games have no picture that you can take down. "
                "Only a game's host or a moderator can take down someone else's."
            )
            raise Refused(why)
        page = Paged(list(enumerate(uploads, start=1)), control.page, PICTURES_A_PAGE)
        screen = Screen().say(f"### {_('Which picture should come down?')}")
        options = []
        for number, upload in page.items:
            label = _("Picture {number}", number=number)
            options.append(option(label, upload.content.id))
            if picture := await _picture(ctx, upload):
                thumbnail = ui.Thumbnail[Any](f"attachment://{picture.filename}", description=label)
                screen.items.append(
                    ui.Section(f"**{label}**\n{_about(upload)}", accessory=thumbnail)
                )
                screen.pictures.append(picture)
        screen.row(menu(_("Choose a picture…"), ChoosePicture(), options))
        await ctx.show(screen.row(*page.turners(ListPictures, BY_AGE)))

    @handles(ChoosePicture)
    async def confirm_picture(self, ctx: InteractionContext) -> None:
        forms = await _chosen(ctx, ctx.value)
        upload, reach = _main_form(forms), forms[0].reach
        effect = IN_MY_GAMES if table_of(reach) else EVERYWHERE if reach == ALL else IN_THE_SERVER
        screen = Screen(WARNING).say(f"### {_('Take this picture down?')}", _about(upload))
        screen.show(await _picture(ctx, upload)).say(sentences(_(effect), _(FOR_GOOD)))
        sure = button(_("Take it down"), TakeDown(upload.content.id), DANGER)
        await ctx.show(screen.row(sure, button(_("Back"), ListPictures())))

    @handles(TakeDown)
    async def remove_picture(self, ctx: InteractionContext, control: TakeDown) -> None:
        forms = await _chosen(ctx, control.picture)
        upload = _main_form(forms)
        await ctx.say(_("⏳ Taking the picture down. If it is in many posts, allow minutes."))
        # One that was never posted is its owner's secret.
        logged = log.recorded(ctx, "picture", upload.content.owner)
        async with logged if upload.public else nullcontext():
            holders = await take_down(ctx, forms)
        outcome = await self.bot.posts.redraw(holders)
        done = _("✅ The picture is deleted.")
        if table_of(forms[0].reach):
            done = _(
                "✅ The picture is deleted from your game. A moderator can take it down elsewhere."
            )
        screen = Screen().say(done, *posts_news(outcome))
        for url in sorted({url for form in forms if (url := form.use.content.origin.link)})[:3]:
            screen.beside(_(IN_A_MESSAGE), link(_("Go to the message"), url))
        await ctx.show(screen)


async def take_down(ctx: InteractionContext, chosen: list[Removable]) -> set[str]:
    """Erases each as far as the person's say reaches. Returns the holders that it left."""
    holders: set[str] = set()
    for reach in {each.reach for each in chosen}:
        content = [each.use.content for each in chosen if each.reach == reach]
        holders |= await ctx.bot.eraser.take_down(content, reach)
    return holders


async def _drawings(ctx: InteractionContext) -> list[list[Removable]]:
    """Each drawing that the person may take down, as its forms. The newest come first."""
    drawings: dict[object, list[Removable]] = {}
    for each in await listing.removable(ctx.bot.database, ctx.member, ctx.channel):
        if each.use.content.kind == PICTURE:
            drawings.setdefault(each.use.content.identity, []).append(each)
    return list(drawings.values())


def _main_form(forms: list[Removable]) -> Found:
    return max((form.use for form in forms), key=lambda use: use.public)


async def _chosen(ctx: InteractionContext, picture: str) -> list[Removable]:
    for forms in await _drawings(ctx):
        if any(form.use.content.id == picture for form in forms):
            return forms
    why = _("That picture has gone, or is not yours to take down. Try /table remove-picture.")
    raise Refused(why)


async def _picture(ctx: InteractionContext, upload: Found) -> Picture | None:
    data = await storage.picture(ctx.bot.database, id_ := upload.content.id)
    if data is None:
        return None
    with Image.open(io.BytesIO(data)) as image:
        return Picture(data, f"{id_}.{str(image.format).lower()}", _("A player's picture"))


def _about(upload: Found) -> str:
    sent = text.on_date(upload.added_at) + ("" if upload.public else f" · {_('not posted')}")
    return _("From {person}", person=text.mention(upload.content.owner)) + f"\n{text.small(sent)}"


def posts_news(outcome: Outcome) -> list[str]:
    """What a take-down did to the posts."""
    cleared = ngettext(
        "I took that out of {count} post.", "I took that out of {count} posts.", outcome.cleared
    )
    unreached = ngettext(
        "⚠️ I could not reach {count} post that may still show it.",
        "⚠️ I could not reach {count} posts that may still show it.",
        outcome.unreached,
    )
    later = _("I will try again each day, and a moderator can delete posts by hand.")
    news = {cleared: outcome.cleared, sentences(unreached, later): outcome.unreached}
    return [line for line, count in news.items() if count]
