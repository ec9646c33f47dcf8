"""Running a table: /leave and the /table commands."""

from collections.abc import Callable

import discord

from bot.posting.screen import Screen
from bot.tables.model import Member
from bot.tables.rules import offers, pinging, seats
from bot.tables.session import TableSession
from cogs.framework import languages, text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import WARNING, InteractionContext, member_of
from cogs.framework.controls import Control, whole_number
from cogs.framework.widgets import DANGER, back, button, menu, option
from cogs.games import ui_of
from cogs.lobby import venue
from cogs.play import hosts, panel
from cogs.play.controls import AcceptSeat, CancelOffer, End, Leave, OfferSeat
from engine.errors import Refused
from engine.language import N_, _, nearest, own_name
from engine.words import listed, sentences


class TableCommands(Cog):
    @command(
        "table language",
        N_("Change the language of the table's posts and pictures"),
        language=N_("The new language"),
        choices=lambda: {"language": languages.NAMES},
    )
    async def language(self, ctx: InteractionContext, language: str) -> None:
        async with ctx.edit() as session:
            session.require_host(ctx.member)
            session.table.language = nearest(language)
            session.table.lobby_changed |= not session.table.has_started
        name = own_name(session.table.language)
        await ctx.say(_("✅ This table's language is now {language}.", language=name))

    @command("leave", N_("Give up your seat at this channel's table"))
    @handles(Leave)
    async def give_up_seat(self, ctx: InteractionContext, control: Leave) -> None:
        """Leaves a lobby at once. Leaving a game cannot be undone, so that is confirmed."""
        async with ctx.edit() as session:
            session.require_open()
            seated = session.entrant(ctx.user) in session.table.players
            ask = seated and session.table.has_started and not control.sure
            if not ask:
                seats.leave(session, ctx.user)
        if ask:
            words = _(
                "**Leave this game?** A stand-in would play your seat to the end. For a "
                "break, use `/away` instead."
            )
            await _confirm(ctx, words, _("Leave the game"), Leave(ctx.table_id, "sure"))
        else:
            await ctx.say(_("✅ You have left the table."))

    @command("table end", N_("End this channel's game, or close its lobby"))
    async def end(self, ctx: InteractionContext) -> None:
        session = await hosts.check_still_here(ctx)
        session.require_host(ctx.member)
        if session.table.has_started:
            words = _("**End this game for everyone?** It cannot be restarted.")
            await _confirm(ctx, words, _("End the game"), End(ctx.table_id))
        else:
            words = _("**Close this lobby?** Everyone in it loses their seat.")
            close = End(ctx.table_id, "lobby")
            await _confirm(ctx, words, _("Close the lobby"), close, _("Keep it open"))

    @handles(End)
    async def end_now(self, ctx: InteractionContext, control: End) -> None:
        async with ctx.edit() as session:
            if control.sure == "lobby" and session.table.is_open and session.table.has_started:
                raise Refused(_("The game has started since. To end it, use /table end again."))
            seats.end(session, ctx.member)
        await ctx.say(_("✅ The table is closed."))

    @command("table pause", N_("Stop the clocks and the game for now"))
    async def pause(self, ctx: InteractionContext) -> None:
        await _as_host(ctx, seats.pause, _("✅ Paused. `/table resume` restarts it."))

    @command("table resume", N_("Restart a paused game. After two weeks, any player may"))
    async def resume(self, ctx: InteractionContext) -> None:
        await _as_host(ctx, seats.resume, _("✅ The game goes on."))

    @command("table nudge", N_("Ping whoever the table is waiting for. Any player may"))
    async def nudge(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            nudged = pinging.nudge(session, ctx.member)
        names = listed(text.plain(player.name) for player in nudged)
        done = N_("✅ Nudging {names}. Anyone asleep or away hears of it on their return.")
        await ctx.say(_(done, names=names))

    @command(
        "table replace",
        N_("Offer a seat to a newcomer, who must accept it"),
        newcomer=N_("Who is to take over"),
        player=N_("Whose seat. Leave out to pick"),
    )
    async def replace(
        self, ctx: InteractionContext, newcomer: discord.Member, player: discord.User | None = None
    ) -> None:
        session = await hosts.check_still_here(ctx)
        session.require_started()
        session.require_host(ctx.member)
        if newcomer.bot:
            raise Refused(_("Choose a person. A bot cannot take a seat."))
        if not await self.bot.visibility.can_see(newcomer, ctx.channel):
            unseen = _("{name} cannot see this table.", name=newcomer.display_name)
            raise Refused(sentences(unseen, _(venue.MUST_SEE)))
        if player is not None:
            seat = session.table.seat_of(player.id)
            if seat is None:
                why = N_("{display_name} has no seat at this table.")
                raise Refused(_(why, display_name=player.display_name))
            await _offer(ctx, seat, member_of(newcomer))
            return
        view, game_ui = session.view(None), ui_of(session)
        options = [
            option(name, seat, game_ui.posts.seat_name(view, seat))
            for seat, name in enumerate(session.names)
            if not session.game.is_out(session.state, seat)
        ]
        question = _("Whose seat should {name} take?", name=text.strong(newcomer.display_name))
        offer = OfferSeat(session.table.id, newcomer.id)
        await ctx.show(Screen().say(question).row(menu(_("Choose a seat…"), offer, options)))

    @handles(OfferSeat)
    async def offer(self, ctx: InteractionContext, control: OfferSeat) -> None:
        newcomer = Member(id=control.newcomer, name=_("That person"))
        await _offer(ctx, whole_number(ctx.value), newcomer)

    @handles(CancelOffer)
    async def cancel_offer(self, ctx: InteractionContext, control: CancelOffer) -> None:
        async with ctx.edit() as session:
            offers.cancel(session, ctx.member, control.seat)
        await ctx.say(_("✅ The offer is off, and the seat stays as it is."))

    @handles(AcceptSeat)
    async def accept(self, ctx: InteractionContext) -> None:
        await self.bot.tables.require_room(None, ctx.user)
        async with ctx.edit() as session:
            offers.accept(session, ctx.member)
        await panel.show_or_point(ctx, _("✅ The seat is yours."))


async def _as_host(
    ctx: InteractionContext, change: Callable[[TableSession, Member], None], done: str
) -> None:
    await hosts.check_still_here(ctx)
    async with ctx.edit() as session:
        change(session, ctx.member)
    await ctx.say(done)


async def _confirm(
    ctx: InteractionContext, question: str, label: str, control: Control, stay: str = ""
) -> None:
    ways = button(label, control, DANGER), back(ctx.table_id, stay or _("Keep playing"))
    await ctx.show(Screen(WARNING).say(question).row(*ways))


async def _offer(ctx: InteractionContext, seat: int, newcomer: Member) -> None:
    person = await ctx.bot.people.get(newcomer.id)
    async with ctx.edit() as session:
        awake_at = person.awake_at(session.now)
        offers.make(session, ctx.member, seat, newcomer, awake_at)
    later = _("They are in their quiet hours, so I'll ask them when those end.")
    offered = _(
        "✅ The seat of {holder} is on offer. It changes hands when the newcomer accepts.",
        holder=text.strong(session.names[seat]),
    )
    screen = Screen().beside(offered, button(_("Withdraw"), CancelOffer(session.table.id, seat)))
    await ctx.show(screen.say(later if awake_at > session.now else None))
