"""/table remove-words and /table remove-player."""

from functools import partial

import discord

from bot.content import listing
from bot.content.listing import Removable
from bot.content.model import TABLE_NAME, table_of
from bot.content.storage import Found, server_reach
from bot.errors import NoTable
from bot.posting import post_list
from bot.posting.screen import Screen
from bot.tables.rules import lobby, removal
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.paging import BY_AGE, Paged
from cogs.framework.widgets import DANGER, button, menu, option
from cogs.moderation import log
from cogs.moderation.controls import ChooseWords, ErasePlayer, KeepData, ListWords, RemoveWords
from cogs.moderation.log import kind_of_words
from cogs.moderation.privacy import FOR_GOOD, posts_news, take_down
from engine.content import PICTURE
from engine.errors import Refused
from engine.language import N_, _
from engine.party.stock import shown
from engine.words import sentences

UNLISTED = N_(
    "⚠️ This game began before I kept a list of my posts, so its older ones may still show the "
    "words. A moderator can delete those by hand."
)
LEAVE_A_GAME = N_("They leave this game, its posts, replay and album.")
LEAVE_THE_SERVER = N_(
    "They leave this server's games and posts, and any gallery monster that was made here. "
    "A shown card that has them is deleted."
)
ADD_ERASE = N_("To take their words and pictures out of a game that they were in, add erase: True.")
OWN_MESSAGES = N_("I cannot delete people's own messages.")


class Removing(Cog):
    """Takes words and people out of this channel's games. Table 0 stands for its shown cards."""

    @command("table remove-words", N_("Take down a name, scene or effect, posts too"))
    async def choose_words(self, ctx: InteractionContext) -> None:
        """Offers the words of this channel's latest table, and of the cards shown here."""
        latest = await ctx.bot.tables.latest_in(ctx.channel) or 0
        await self.list_words(ctx, ListWords(latest))

    @command(
        "table remove-player",
        N_("Unseat someone. A stand-in plays on for them"),
        player=N_("Who is to go"),
        erase=N_("Also delete their words and pictures from the game and its posts"),
    )
    async def remove_player(
        self, ctx: InteractionContext, player: discord.User, erase: bool = False
    ) -> None:
        """With `erase`, the game is the latest here that they were part of."""
        user = player.id
        if erase:
            table = await ctx.bot.tables.latest_in(ctx.channel, naming=user)
            await _confirm_erasure(ctx, table or 0, user)
            return
        try:
            async with ctx.edit() as session:
                session.require_open()
                session.require_host(ctx.member)
                if not (session.has_panel(user) or removal.is_asked(session.table, user)):
                    raise Refused(sentences(_("They have no seat at this table."), _(ADD_ERASE)))
                if session.table.has_started or user not in session.table.users:
                    removal.dismiss(session, user, ctx.user)
                else:
                    lobby.remove(session, ctx.member, str(user))
        except NoTable:
            raise Refused(sentences(_("No table is open here."), _(ADD_ERASE))) from None
        await log.record(ctx, "unseat", user)
        lines = [_("✅ {person} is out of this game.", person=text.mention(user))]
        if not (session.table.has_started or session.table.invite_only):
            lines.append(
                _("They can join again, unless you make it invite-only under **Players**.")
            )
        await ctx.say(*lines, _how_to_bar(ctx))

    @handles(ListWords)
    async def list_words(self, ctx: InteractionContext, control: ListWords) -> None:
        table = control.table
        session = await _table(ctx, table)
        by_text: dict[str, Found] = {}
        for use, __ in await _words(ctx, table):
            by_text.setdefault(use.content, use)
        page = Paged([*by_text.values()], control.page, text.MOST_CHOICES)
        earlier = await ctx.bot.tables.latest_in(ctx.channel, before=table)
        options = [
            option(" ".join(shown(use.content).split()), use.content.id, _about(session, use))
            for use in page.items
        ]
        game = _game(session) if session else _("Monsters shown here")
        heading = f"### {_('Which words should come down?')}"
        if not options:
            heading = _(
                "There are no words here that you can take down. "
                "Only a game's host or a moderator can take down someone else's."
            )
        screen = Screen().say(heading, text.small(game))
        screen.row(menu(_("Choose the words…"), ChooseWords(table), options)).row(
            *page.turners(partial(ListWords, table), BY_AGE),
            button(_("The game before"), ListWords(earlier)) if earlier else None,
        )
        await ctx.show(screen)

    @handles(ChooseWords)
    async def confirm_words(self, ctx: InteractionContext, control: ChooseWords) -> None:
        (use, reach), *__ = await _chosen(ctx, control.table, ctx.value)
        screen = Screen(WARNING).say(
            f"### {_('Take these words down?')}",
            f"> {text.plain(shown(use.content))}",
            text.small(text.plain(_about(await _table(ctx, control.table), use))),
        )
        effect = LEAVE_A_GAME if table_of(reach) else LEAVE_THE_SERVER
        sure = button(_("Take them down"), RemoveWords(control.table, ctx.value), DANGER)
        screen.say(sentences(_(effect), _(FOR_GOOD)))
        await ctx.show(screen.row(sure, button(_("Back"), ListWords(control.table))))

    @handles(RemoveWords)
    async def remove_words(self, ctx: InteractionContext, control: RemoveWords) -> None:
        chosen = await _chosen(ctx, control.table, control.words)
        words = chosen[0].use.content
        async with log.recorded(ctx, "words", words.owner, words.kind):
            holders = await take_down(ctx, chosen)
        screen = await _redraw(ctx, _("✅ The words are gone."), control.table, holders)
        await ctx.show(screen.row(button(_("Take down more"), ListWords(control.table))))

    @handles(ErasePlayer)
    async def erase(self, ctx: InteractionContext, control: ErasePlayer) -> None:
        table, user = control.table, control.user
        if not control.sure:
            await _confirm_erasure(ctx, table, user)
            return
        theirs = await _erasable(ctx, table, user)
        async with log.recorded(ctx, "erase", user):
            content = [it.use.content for it in theirs]
            reach = server_reach(ctx.guild)
            holders = await self.bot.eraser.erase_player(table, user, ctx.user, content, reach)
        done = N_("✅ {person} is out of this game, with their words and pictures.")
        if not table:
            done = N_("✅ The monsters that {person} showed here are gone.")
        done = _(done, person=text.mention(user))
        screen = (await _redraw(ctx, done, table, holders)).say(_how_to_bar(ctx))
        earlier = await self.bot.tables.latest_in(ctx.channel, before=table, naming=user)
        if earlier:
            again = button(_("Erase there too"), ErasePlayer(earlier, user), DANGER)
            screen.beside(_("They were also in an earlier game here."), again)
        await ctx.show(screen)


async def _confirm_erasure(ctx: InteractionContext, table: int, user: int) -> None:
    theirs, session = await _erasable(ctx, table, user), await _table(ctx, table)
    screen = Screen(WARNING).say("### " + _("Erase {person}?", person=text.mention(user)))
    if session:
        warning = _(
            "They lose any seat, and their name, words and pictures leave this game, "
            "its posts, replay and album."
        )
        screen.say(text.small(_game(session)), warning)
    if theirs:
        screen.say(
            _(
                "The words and drawings that they posted here leave the whole server: its other "
                "games, their shown cards, and their gallery if they were made here."
            )
        )
    sure = button(_("Erase them"), ErasePlayer(table, user, "sure"), DANGER)
    await ctx.show(screen.say(_(FOR_GOOD)).row(sure, button(_("Cancel"), KeepData())))


async def _erasable(ctx: InteractionContext, table: int, user: int) -> list[Removable]:
    """What a moderator's erasure takes from the whole server. Refuses whoever may erase nothing."""
    if session := await _table(ctx, table):
        session.require_host(ctx.member)
    elif not ctx.member.moderator:
        raise Refused(_("They have played no game here, so only a moderator can do that."))
    found = await listing.removable(ctx.bot.database, ctx.member, ctx.channel, table)
    theirs = [it for it in found if it.use.content.owner == user and ctx.member.moderator]
    if not (session or theirs):
        raise Refused(_("They have had no part in this channel's games."))
    return theirs


async def _redraw(ctx: InteractionContext, done: str, table: int, holders: set[str]) -> Screen:
    await ctx.say(done, _("⏳ Now for the posts. If there are many, allow minutes."))
    outcome = await ctx.bot.posts.redraw(holders)
    listed = await post_list.are_all_listed(ctx.bot.database, table)
    return Screen().say(
        done, *posts_news(outcome), None if listed else _(UNLISTED), text.small(_(OWN_MESSAGES))
    )


def _how_to_bar(ctx: InteractionContext) -> str:
    if ctx.member.moderator:
        return text.small(_("To keep them from every table, you can bar them: `/table moderate`."))
    advice = _("To keep them from every table, a moderator can bar them: `/table moderate`.")
    return text.small(advice)


def _game(session: TableSession) -> str:
    return _("{game}, game {number}", game=_(session.game.title), number=session.table.id)


async def _table(ctx: InteractionContext, table: int) -> TableSession | None:
    ctx.table_id = table
    return await ctx.read() if table else None


async def _words(ctx: InteractionContext, table: int) -> list[Removable]:
    """The table's name, what was played from the latest back, and then monsters' words."""

    def place(each: Removable) -> tuple[bool, bool, int]:
        use = each.use
        return not table_of(use.holder), use.content.kind != TABLE_NAME, -(use.step or 0)

    found = await listing.removable(ctx.bot.database, ctx.member, ctx.channel, table)
    return sorted((it for it in reversed(found) if it.use.content.kind != PICTURE), key=place)


async def _chosen(ctx: InteractionContext, table: int, id_: str) -> list[Removable]:
    """Every use of the chosen text, whoever wrote it."""
    found = await _words(ctx, table)
    words = next((it.use.content for it in found if it.use.content.id == id_), None)
    if words is None:
        why = _("Those words have gone, or are not yours to take down. Try /table remove-words.")
        raise Refused(why)
    return [it for it in found if it.use.content == words]


def _about(session: TableSession | None, use: Found) -> str:
    kind = kind_of_words(use.content.kind)
    if use.content.kind == TABLE_NAME:
        return kind
    if not (session and table_of(use.holder)):
        return f"{kind} · {_('shown from a gallery')}"
    names = (it.name for it in session.table.players if it.user == use.content.owner)
    return f"{kind} · {next(names, _('a former player'))}"
