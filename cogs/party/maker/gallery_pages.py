"""The gallery's panels: a monster's page, its adventures, and the post that shows it off."""

from dataclasses import replace
from functools import partial

from bot import limits
from bot.content.model import is_spoiler
from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.rules import latecomers
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.text import MOST_CHOICES
from cogs.framework.widgets import (
    DANGER,
    GO,
    PLAIN,
    PRIMARY,
    Button,
    back,
    button,
    go_to,
    menu,
    option,
)
from cogs.party.fields import COLOUR, KEY
from cogs.party.maker import controls, pages
from cogs.party.maker.editor import MonsterEditor
from engine.errors import Refused
from engine.language import _, ngettext
from engine.party.model.monster import Monster
from engine.party.stock import shown
from engine.party.text.titles import titles
from engine.words import captioned
from rendering.party import draw_guest_card

NEARLY_FULL = limits.GALLERY_MONSTERS * 9 // 10


async def show(ctx: InteractionContext, which: int | str = 0, notice: str | None = None) -> None:
    """Shows the person's gallery, open at a page or at a monster's id."""
    ids, party = await ctx.bot.galleries.ids(ctx.user), await _party_to_join(ctx)
    if isinstance(which, str):
        which = ids.index(which) if which in ids else 0
    page = min(which, len(ids) - 1)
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
        bring = controls.BringMonster(party.table.id, kept)
        screen.row(button(_("Bring it to this party"), bring, GO))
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
    if len(monsters) > 2:  # Newer and Older are not enough.
        options = [
            option(f"{number}. {shown(it.monster.name)}", id_, pages.figures(it.monster))
            for number, (id_, it) in enumerate(monsters.items(), first + 1)
        ]
        screen.row(menu(_("Go to a monster…"), controls.OpenMonster(), options))
    await ctx.show(screen)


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
    now, titled = (
        "🎈 " + _("It is at this party now."),
        captioned(f"🏅 **{title.name}**", title.reason),
    )
    screen = Screen(COLOUR).say(
        "### " + _("The adventures of {name}", name=text.plain(shown(monster.name))),
        text.small(position + f" · {text.on_date(table.active_at)}"),
        now if table.is_open else titled,
    )
    is_first = page + 1 == len(parties)
    return screen.show(await ctx.bot.render_pool.draw(table.id, card)).row(
        button(_("Later"), controls.ReadAdventure(kept, page - 1)) if page else None,
        None if is_first else button(_("Earlier"), controls.ReadAdventure(kept, page + 1)),
        go_to(table, _("Go to the party")),
        button(_("Back"), controls.OpenMonster(kept)),
    )


async def post(ctx: InteractionContext, kept: str, monster: Monster) -> Screen:
    """A monster for the channel. It tells nothing of its parties, which may have been private."""
    parties = len(await ctx.bot.galleries.adventures(kept))
    player, name = text.strong(ctx.member.name), text.strong(shown(monster.name))
    screen = Screen(COLOUR).say(
        "🖼️ " + _("{player} would like you to meet {name}!", player=player, name=name),
        *pages.introduction(monster),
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


def _been_to(parties: int) -> str:
    been = ngettext("It has been to {count} party.", "It has been to {count} parties.", parties)
    return "🎈 " + been


def _has_brought(party: TableSession, user: int, monster: Monster) -> bool:
    entry = party.entry(party.player_of(user)) if user in party.table.users else None
    return entry is not None and replace(entry, picture=monster.picture) == monster


async def _make_button(ctx: InteractionContext, *, first: bool) -> Button:
    half_made = await MonsterEditor.of(ctx).is_half_made()
    label = _("My half-made one") if half_made else _("New monster")
    return button(label, controls.OpenSketchbook(), PRIMARY if first else PLAIN)


async def _party_to_join(ctx: InteractionContext) -> TableSession | None:
    """This channel's party, if the person could still bring a monster to it."""
    session = await ctx.peek()
    if session is None or (table := session.table).game != KEY:
        return None
    if table.has_started and ctx.user not in table.users:
        return session if latecomers.is_welcome(session, ctx.user) else None
    return session if table.status is Status.LOBBY else None
