"""/table remove-words and /table remove-player."""

import hashlib

from bot.content import erasing, takedown
from bot.content.erasing import Words
from bot.errors import NoTable
from bot.posting.screen import Screen
from bot.tables.rules import lobby, removal
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.widgets import DANGER, button, menu, option
from cogs.moderation import commands
from cogs.moderation.controls import ChooseWords, ErasePlayer, ListWords, RemoveWords
from cogs.moderation.privacy import posts_news
from engine.errors import Refused

UNLISTED = (
    "⚠️ This game began before I kept a list of my posts, so its older ones may still show the "
    "words. A moderator can delete those by hand."
)
LEAVE_A_GAME = "They leave the game, its posts, replay and album."
LEAVE_A_CARD = "The posts that showed this monster are deleted."
OWN_MESSAGES = "I cannot delete people's own messages."


class Removing(Cog):
    """Takes words and people out of this channel's games."""

    @handles(ListWords)
    async def turn_page(self, ctx: InteractionContext, control: ListWords) -> None:
        await _list_words(ctx, control.page)

    @handles(ChooseWords)
    async def confirm_words(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        words, *_ = await _chosen(ctx, session, ctx.value)
        screen = Screen(WARNING).say(
            "### Take these words down?",
            f"> {text.plain(words.text)}",
            text.small(text.plain(_about(session, words))),
        )
        screen.say(f"{LEAVE_A_CARD if words.card else LEAVE_A_GAME} **This cannot be undone.**")
        sure = button("Take them down", RemoveWords(ctx.table_id, ctx.value), DANGER)
        await ctx.show(screen.row(sure, button("Back", ListWords(ctx.table_id))))

    @handles(RemoveWords)
    async def remove_words(self, ctx: InteractionContext, control: RemoveWords) -> None:
        database = self.bot.database
        async with ctx.edit() as session:
            words = await _chosen(ctx, session, control.digest)
            if here := [each for each in words if not each.card]:
                await erasing.erase_words(database, session, here)
        guild, changed = session.table.guild, [ctx.table_id] if here else []
        changed += await erasing.erase_cards_with(self.bot.tables, guild, words)
        if words[0].kind == erasing.TABLE_NAME:
            changed += await erasing.erase_name_elsewhere(self.bot.tables, guild, words[0])
        for table_id in changed:
            await erasing.remember(database, table_id, words[0].text)
        await commands.record(ctx, "words", words[0].author, words[0].kind)
        screen = await _clear_posts(ctx, "✅ The words are gone.", changed)
        await ctx.show(screen.row(button("Take down more", ListWords(ctx.table_id))))

    @handles(ErasePlayer)
    async def erase_earlier(self, ctx: InteractionContext, control: ErasePlayer) -> None:
        await _erase(ctx, control.user)


async def choose_words(ctx: InteractionContext) -> None:
    """Offers the words of this channel's latest table, and of the cards shown here."""
    ctx.table_id = await ctx.bot.moderation.latest_table(ctx.channel) or 0
    if not ctx.table_id and (cards := await erasing.words_on_cards(ctx.bot.database, ctx.channel)):
        ctx.table_id = cards[0].card or 0
    await _list_words(ctx, 0)


async def remove_player(ctx: InteractionContext, user: int, *, erase: bool) -> None:
    """Unseats a person here. With `erase`, the game is the latest here that they were part of."""
    if erase:
        ctx.table_id = await ctx.bot.moderation.latest_table(ctx.channel, naming=user) or 0
        await (_erase if ctx.table_id else _erase_cards)(ctx, user)
        return
    hint = "To take their words and pictures out of a game that they were in, add erase: True."
    try:
        async with ctx.edit() as session:
            session.require_open()
            session.require_host(ctx.member)
            if not (session.has_panel(user) or removal.is_asked(session.table, user)):
                raise Refused(f"They have no seat at this table. {hint}")
            if session.table.has_started or user not in session.table.users:
                removal.dismiss(session, user, ctx.user)
            else:
                lobby.remove(session, ctx.member, str(user))
    except NoTable:
        raise Refused(f"No table is open here. {hint}") from None
    await commands.record(ctx, "unseat", user)
    lines = [f"✅ {text.mention(user)} is out of this game."]
    if not (session.table.has_started or session.table.invite_only):
        lines.append("They can join again, unless you make it invite-only under **Players**.")
    await ctx.say(*lines, _how_to_bar(ctx))


async def _erase(ctx: InteractionContext, user: int) -> None:
    database = ctx.bot.database
    async with ctx.edit() as session:
        session.require_host(ctx.member)
        await erasing.erase_player(database, session, user, ctx.user)
    await erasing.erase_pictures(database, ctx.table_id, user)
    await erasing.remember(database, ctx.table_id, user)
    cards = await erasing.cards_of(database, ctx.channel, user)
    await erasing.erase_cards(ctx.bot.tables, cards, user)
    await commands.record(ctx, "erase", user)
    done = f"✅ {text.mention(user)} is out of this game, with their words and pictures."
    screen = (await _clear_posts(ctx, done, [ctx.table_id, *cards])).say(_how_to_bar(ctx))
    earlier = await ctx.bot.moderation.latest_table(ctx.channel, before=ctx.table_id, naming=user)
    if earlier:
        again = button("Erase there too", ErasePlayer(earlier, user), DANGER)
        screen.beside("They were also in an earlier game here.", again)
    await ctx.show(screen)


async def _erase_cards(ctx: InteractionContext, user: int) -> None:
    """For someone who has shown monsters here, but played no game."""
    cards = await erasing.cards_of(ctx.bot.database, ctx.channel, user)
    if not cards:
        raise Refused("They have had no part in this channel's games.")
    if not ctx.member.moderator:
        raise Refused("They have played no game here, so only a moderator can do that.")
    await erasing.erase_cards(ctx.bot.tables, cards, user)
    await commands.record(ctx, "erase", user)
    done = f"✅ The monsters that {text.mention(user)} showed here are gone."
    await ctx.show((await _clear_posts(ctx, done, cards)).say(_how_to_bar(ctx)))


async def _clear_posts(ctx: InteractionContext, done: str, table_ids: list[int]) -> Screen:
    await ctx.say(done, "⏳ Now for the posts. If there are many, allow minutes.")
    outcome = await takedown.clear_posts(ctx.bot, table_ids)
    listed = await ctx.bot.moderation.lists_all_posts(ctx.table_id)
    return Screen().say(
        done, *posts_news(outcome), None if listed else UNLISTED, text.small(OWN_MESSAGES)
    )


def _how_to_bar(ctx: InteractionContext) -> str:
    who = "you" if ctx.member.moderator else "a moderator"
    return text.small(f"To keep them from every table, {who} can bar them: `/table moderate`.")


async def _list_words(ctx: InteractionContext, page: int) -> None:
    session = await ctx.read()
    table_id, per_page = session.table.id, text.MOST_CHOICES
    by_text: dict[str, Words] = {}
    for each in await _removable(ctx, session):
        by_text.setdefault(each.text, each)
    found = list(by_text.values())
    earlier = await ctx.bot.moderation.latest_table(ctx.channel, before=table_id)
    last_page = max(len(found) - 1, 0) // per_page
    page = min(page, last_page)
    options = [
        option(" ".join(each.text.split()), _digest(each), _about(session, each))
        for each in found[page * per_page :][:per_page]
    ]
    is_a_game = await ctx.bot.moderation.latest_table(ctx.channel, before=table_id + 1) == table_id
    game = f"{session.game.title}, game {table_id}" if is_a_game else "Monsters shown here"
    if options:
        screen = Screen().say("### Which words should come down?", text.small(game))
    else:
        screen = Screen().say(
            "There are no words here that you can take down. "
            "Only a game's host or a moderator can take down someone else's.",
            text.small(game),
        )
    screen.row(menu("Choose the words…", ChooseWords(table_id), options)).row(
        button("Newer", ListWords(table_id, page - 1)) if page else None,
        button("Older", ListWords(table_id, page + 1)) if page < last_page else None,
        button("The game before", ListWords(earlier)) if earlier else None,
    )
    await ctx.show(screen)


async def _removable(ctx: InteractionContext, session: TableSession) -> list[Words]:
    in_charge = ctx.member.moderator or session.table.host == ctx.user
    found = await erasing.words_at(ctx.bot.database, session)
    cards = await erasing.words_on_cards(ctx.bot.database, session.table.channel)
    if any(words.card == session.table.id for words in cards):
        found = []  # With no game in the channel, the table is just a card's.
    return [
        *(words for words in found if in_charge or words.author == ctx.user),
        *(words for words in cards if ctx.member.moderator or words.author == ctx.user),
    ]


async def _chosen(ctx: InteractionContext, session: TableSession, digest: str) -> list[Words]:
    if found := [words for words in await _removable(ctx, session) if _digest(words) == digest]:
        return found
    raise Refused("Those words have gone, or are not yours to take down. Try /table remove-words.")


def _digest(words: Words) -> str:
    """Names the words in a control, however the list changes meanwhile."""
    return hashlib.sha256(words.text.encode(errors="replace")).hexdigest()[:16]


def _about(session: TableSession, words: Words) -> str:
    kind = words.kind.capitalize()
    if words.seat is not None:
        return f"{kind} · {session.names[words.seat]}"
    if words.kind == erasing.TABLE_NAME:
        return kind
    return f"{kind} · {'shown from a gallery' if words.card else 'an earlier monster'}"
