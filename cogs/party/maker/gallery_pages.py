"""The gallery's panels: a monster's page, its adventures, and the post that shows it off."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from discord import ui

from bot import limits
from bot.content.model import is_spoiler
from bot.party.gallery import Kept
from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.rules import latecomers
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.text import MOST_CHOICES
from cogs.framework.widgets import DANGER, GO, PLAIN, PRIMARY, back, button, menu, option
from cogs.party.fields import COLOUR, KEY
from cogs.party.maker import controls, pages
from cogs.party.maker.editor import MonsterEditor
from engine.errors import Refused
from engine.language import _, ngettext
from engine.party.model.monster import Monster
from engine.party.stock import shown
from engine.party.text.titles import titles
from rendering.party import draw_guest_card

NEARLY_FULL = limits.GALLERY_MONSTERS * 9 // 10


async def show(ctx: InteractionContext, which: int | str = 0, notice: str | None = None) -> None:
    """Shows the person's gallery, open at a page or at a monster's id."""
    ids, party = await ctx.bot.galleries.ids(ctx.user), await _party_to_join(ctx)
    page = min(which, len(ids) - 1) if isinstance(which, int) else _index(ids, which)
    first = max(0, min(page - MOST_CHOICES // 2, len(ids) - MOST_CHOICES))
    monsters = await ctx.bot.galleries.monsters(ctx.user, ids[first:][:MOST_CHOICES])
    screen = Screen(COLOUR).say(notice)
    way_out = back(party.table.id) if party else await _make_button(ctx, first=not monsters)
    if not monsters:
        advice = _(
            "Draw one with `/monster`, now or at a party. I keep each one that you finish "
            "until you delete it, with room for {most}.",
            most=limits.GALLERY_MONSTERS,
        )
        screen.say("### " + _("No monsters yet"), advice)
        await ctx.show(screen.row(way_out))
        return
    kept = ids[page] if ids[page] in monsters else next(iter(monsters))
    monster = monsters[kept].monster
    position = _("{number} of {total}", number=page + 1, total=len(ids))
    screen.say(
        f"### {text.plain(shown(monster.name))}",
        text.small(position + f" · {pages.figures(monster)}"),
    ).show(await pages.card_of(ctx.bot, 0, monster, ctx.member.name))
    if party and _has_brought(party, ctx.user, monster):
        screen.footnote(_("It is coming to this party."))
    elif party:
        screen.row(
            button(_("Bring it to this party"), controls.BringMonster(party.table.id, kept), GO)
        )
    if parties := len(await ctx.bot.galleries.adventures(kept)):
        screen.beside(_been_to(parties), button(_("Adventures"), controls.ReadAdventure(kept)))
    elif not party:
        screen.footnote(_("To bring it to a party, use `/gallery` in that party's lobby."))
    screen.row(
        button(_("Show it here"), controls.ShowOff(kept)),
        button(_("Edit"), controls.EditMonster(kept)),
        button(_("Delete"), controls.DeleteMonster(kept)),
    )
    if len(ids) >= NEARLY_FULL:
        screen.footnote(_("A gallery has room for {most} monsters.", most=limits.GALLERY_MONSTERS))
    turning = [
        button(_("Newer"), controls.BrowseGallery(0, max(0, page - 1)), disabled=not page),
        button(_("Older"), controls.BrowseGallery(0, page + 1), disabled=page + 1 == len(ids)),
    ] * (len(ids) > 1)
    screen.rule().row(*turning, way_out)
    await ctx.show(screen.row(_menu_of(monsters, first)))


async def adventure(ctx: InteractionContext, kept: str, page: int) -> Screen:
    """One party of a monster's: its card as it left, or as it stands."""
    monster = (await ctx.bot.galleries.monster(ctx.user, kept)).monster
    parties = await ctx.bot.galleries.adventures(kept)
    if not parties:
        raise Refused(_("That monster has yet to go to a party. Open one with /new."))
    page = min(page, len(parties) - 1)
    table_id, seat = parties[page]
    session = await ctx.bot.tables.read(table_id)
    scene, table = await ctx.bot.scenes.of(session, None, ()), session.table
    title = titles(scene.view.guests)[seat]
    card = partial(draw_guest_card, scene.view.guests[seat], ctx.member.name, scene.pictures)
    position = _("Party {number} of {total}", number=len(parties) - page, total=len(parties))
    screen = Screen(COLOUR).say(
        "### " + _("The adventures of {name}", name=text.plain(shown(monster.name))),
        text.small(position + f" · {text.on_date(table.active_at)}"),
        "🎈 " + _("It is at this party now.")
        if table.is_open
        else f"🏅 **{title.name}**: {title.reason}",
    )
    screen.show(await ctx.bot.render_pool.draw(table.id, card)).row(
        button(_("Later"), controls.ReadAdventure(kept, page - 1)) if page else None,
        button(_("Earlier"), controls.ReadAdventure(kept, page + 1))
        if page + 1 < len(parties)
        else None,
        ui.Button[Any](label=_("Go to the party"), url=text.link(table)),
        button(_("Back"), controls.OpenMonster(kept)),
    )
    return screen


async def post(ctx: InteractionContext, kept: str, monster: Monster) -> Screen:
    """A monster for the channel. It tells nothing of its parties, which may have been private."""
    parties = len(await ctx.bot.galleries.adventures(kept))
    player, name = text.strong(ctx.member.name), text.strong(shown(monster.name))
    screen = Screen(COLOUR).say(
        "🖼️ " + _("{player} would like you to meet {name}!", player=player, name=name),
        text.small(pages.figures(monster)),
        *pages.likes(monster),
        text.small(_been_to(parties)) if parties else None,
    )
    card = await pages.card_of(ctx.bot, 0, monster, ctx.member.name)
    screen.show(card, spoiler=is_spoiler(monster.picture))
    return screen.footnote(_("Draw your own with `/monster`."))


def confirm_delete(kept: str, monster: Monster) -> Screen:
    stays = _(
        "It stays in the parties and posts that it is in. "
        "`/table remove-picture` takes its picture out of those."
    )
    screen = Screen(COLOUR).say(
        "### " + _("Delete {name}?", name=text.plain(shown(monster.name))),
        _("It leaves your gallery, with its sheet. **This cannot be undone.**"),
        text.small(stays),
    )
    sure = button(_("Delete it"), controls.DeleteMonster(kept, "sure"), DANGER)
    return screen.row(sure, button(_("Keep it"), controls.OpenMonster(kept)))


def confirm_edit(kept: str, monster: Monster) -> Screen:
    name = text.strong(shown(monster.name))
    advice = _("I hold one at a time. Finish it first, or bin it to edit {name}.", name=name)
    screen = Screen(COLOUR).say("### " + _("You have a half-made monster"), advice)
    return screen.row(
        button(_("Finish it"), controls.OpenSketchbook(), PRIMARY),
        button(_("Bin it and edit"), controls.EditMonster(kept, "sure"), DANGER),
        button(_("Back"), controls.OpenMonster(kept)),
    )


def _index(ids: list[str], kept: str) -> int:
    return ids.index(kept) if kept in ids else 0


def _been_to(parties: int) -> str:
    been = ngettext("It has been to {count} party.", "It has been to {count} parties.", parties)
    return "🎈 " + been


def _has_brought(party: TableSession, user: int, monster: Monster) -> bool:
    entry = party.entry(party.player_of(user)) if user in party.table.users else None
    return entry is not None and replace(entry, picture=monster.picture) == monster


def _menu_of(monsters: dict[str, Kept], first: int) -> ui.Select[Any] | None:
    """A menu of the monsters round this one, once Newer and Older are not enough."""
    if len(monsters) <= 2:
        return None
    options = [
        option(f"{number}. {shown(kept.monster.name)}", id_, pages.figures(kept.monster))
        for number, (id_, kept) in enumerate(monsters.items(), first + 1)
    ]
    return menu(_("Go to a monster…"), controls.OpenMonster(), options)


async def _make_button(ctx: InteractionContext, *, first: bool) -> ui.Button[Any]:
    half_made = await MonsterEditor.in_gallery(ctx).is_half_made()
    label = _("My half-made one") if half_made else _("New monster")
    return button(label, controls.OpenSketchbook(), PRIMARY if first else PLAIN)


async def _party_to_join(ctx: InteractionContext) -> TableSession | None:
    """This channel's party, if the person could still bring a monster to it."""
    with suppress(Refused):
        session = await ctx.read()
        table = session.table
        if table.game == KEY and (table.status is Status.LOBBY or _is_late(session, ctx.user)):
            return session
    return None


def _is_late(session: TableSession, user: int) -> bool:
    table = session.table
    return table.has_started and user not in table.users and latecomers.is_welcome(session, user)
