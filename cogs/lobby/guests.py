"""Filling a lobby: the host's panel of players, invitations, and calling the server's role."""

from discord import ui

from bot import limits
from bot.club import bars
from bot.posting.channels import Channel
from bot.posting.screen import Screen
from bot.tables import randomness
from bot.tables.rules import invitations, lobby
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import whole_number
from cogs.framework.forms import choice_field, form, text_field
from cogs.framework.widgets import button, go_to, menu, option, picker
from cogs.games import ui_of
from cogs.lobby import controls, venue
from cogs.lobby.controls import AddComputer
from cogs.moderation import log
from cogs.play import hosts, panel
from engine.errors import Refused
from engine.language import N_, _, ngettext, speaking
from engine.words import listed, sentences, series


class Guests(Cog):
    @handles(controls.ShowPlayers)
    async def players(self, ctx: InteractionContext) -> None:
        await hosts.check_still_here(ctx)
        await _show_players(ctx, await own_lobby(ctx))

    @handles(AddComputer)
    async def add_computer(self, ctx: InteractionContext, control: AddComputer) -> None:
        async with ctx.edit() as session:
            lobby.add_computers(session, ctx.member, control.computer)
        await _show_players(ctx, session)

    @handles(controls.RemovePlayer)
    async def remove(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            people = session.table.users
            lobby.remove(session, ctx.member, ctx.value)
        for user in {*people} - {*session.table.users}:
            await log.record(ctx, "unseat", user)
        await _show_players(ctx, session)

    @handles(controls.Invite)
    async def invite(self, ctx: InteractionContext, control: controls.Invite) -> None:
        if control.who:
            async with ctx.edit() as session:
                lobby.changed_by(session, ctx.member).invite_only = control.who == "nobody"
            await _show_players(ctx, session)
            return
        known = (await own_lobby(ctx)).table.invited
        picked = [whole_number(value) for value in ctx.values][: limits.MOST_INVITED]
        unable = [u for u in picked if u not in known and not await venue.is_open_to(ctx, u)]
        async with ctx.edit() as session:
            invitations.invite(session, ctx.member, (u for u in picked if u not in unable))
        barred = [u for u in picked if u not in (*unable, *session.table.invited)]
        left_out = N_("⚠️ Not invited: {people}.")
        why = [
            sentences(_(left_out, people=listed(map(text.mention, users))), _(reason))
            for users, reason in ((unable, venue.MUST_SEE), (barred, bars.BARRED))
            if users
        ]
        await _show_players(ctx, session, "\n".join(why) or None)

    @handles(controls.DeclineInvitation)
    async def decline(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            if ctx.user not in session.table.guests:
                raise Refused(_("You have no invitation to answer here."))
            lobby.changing(session).table.invited.remove(ctx.user)
        await ctx.say(_("✅ Declined. The lobby no longer lists you."))

    @handles(controls.EditTable)
    async def edit_table(self, ctx: InteractionContext) -> None:
        session = await own_lobby(ctx)
        table = session.table
        name = text_field("name", _("Name"), table.name or "", longest=limits.LONGEST_TABLE_NAME)
        sizes = [
            option(
                ngettext("By itself, at {count} player", "By itself, at {count} players", size),
                size,
                chosen=size == table.seats,
            )
            for size in session.game.table_sizes
            if size >= len(table.players)
        ]
        by_hand = option(_("When the host presses Start"), 0, chosen=table.seats is None)
        seats = choice_field("seats", _("The game starts"), [by_hand, *sizes])
        await ctx.ask(form(_("Name and seats"), controls.SetTable(table.id), name, seats))

    @handles(controls.SetTable)
    async def set_table(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            old_name = session.table.name
            lobby.set_name(session, ctx.member, ctx.answers.text("name"))
            if seats := ctx.answers.choice("seats"):
                lobby.set_seats(session, ctx.member, whole_number(seats) or None)
        await _show_players(ctx, session)
        if session.table.name != old_name:
            await self.bot.posts.threads.follow(session.table)

    @handles(controls.CallPlayers)
    async def call(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            invitations.check_call(session, ctx.member, ctx.server.called_at)
            role, place = venue.role_to_call(ctx)
            async with self.bot.servers.edit(session.table.guild) as server:
                # Another may have just called.
                invitations.check_call(session, ctx.member, server.called_at)
                server.called_at = session.now
            invitations.call(session, role if place == session.table.channel else None)
            if place != session.table.channel:
                parent = Channel(self.bot, session.table.guild, place)
                with speaking(session.table.language):
                    await parent.send(_call_to_thread(session, role), randomness.new_nonce())
        done = N_("✅ I have called {role} in {channel}.")
        await ctx.say(_(done, role=f"<@&{role}>", channel=f"<#{place}>"))


def _call_to_thread(session: TableSession, role: int) -> Screen:
    """It holds nobody's name or words, so it never has to be taken down."""
    title = _(session.game.title)
    line = _("📣 {role}: a table of {game} is looking for players.", role=f"<@&{role}>", game=title)
    return Screen().notify(line, roles=[role]).say(line).row(go_to(session.table))


async def own_lobby(ctx: InteractionContext) -> TableSession:
    session = await ctx.read()
    session.require_lobby()
    session.require_host(ctx.member)
    return session


async def _show_players(
    ctx: InteractionContext, session: TableSession, notice: str | None = None
) -> None:
    table, begun = session.table, _("✅ The table is full, so the game has begun.")
    if not table.has_started:
        await ctx.show(_players(session, notice))
    elif ctx.user in table.users:
        await panel.show(ctx, begun)
    else:
        await ctx.say(begun)


def _players(session: TableSession, notice: str | None) -> Screen:
    table = session.table
    screen = Screen(ui_of(session).colour).say(notice)
    screen.say(f"### {_('Players')}", series(map(text.plain, session.names)))
    if not table.is_open:
        return screen.say(_("This lobby has closed."))
    prompt = _("Invite people. I ping each once…")
    screen.say(_("**Invited**") if table.invited else None).row(
        picker(ui.UserSelect, prompt, controls.Invite(table.id), table.invited, limits.MOST_INVITED)
    )
    if table.invite_only:
        reopen = button(_("Open to all"), controls.Invite(table.id, "anyone"))
        screen.beside(_("🔒 Only those you invite can join."), reopen)
    else:
        close = button(_("Make it invite-only"), controls.Invite(table.id, "nobody"))
        screen.beside(_("Anyone in this channel can join."), close)
    starts = _("You start the game.")
    if table.seats:
        starts = ngettext(
            "It starts by itself with {count} player.",
            "It starts by itself with {count} players.",
            table.seats,
        )
    screen.beside(starts, button(_("Name and seats"), controls.EditTable(table.id))).rule()
    full = not lobby.free_seats(session)
    for computer in session.game.players:
        name, manner = session.game.introduce(computer)
        add = button(_("Add {name}", name=name), AddComputer(table.id, computer), disabled=full)
        screen.beside(f"🤖 **{name}**\n{text.small(manner)}", add)
    guests = [option(p.name, lobby.handle(p)) for p in table.players if p.user != table.host]
    return screen.row(menu(_("Remove a player…"), controls.RemovePlayer(table.id), guests))
