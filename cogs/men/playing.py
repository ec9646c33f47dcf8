"""The buttons and menus that choose a race, and that play or plan one card."""

from dataclasses import replace
from functools import partial

from bot.posting.screen import Screen
from bot.tables.rules import lobby, play
from bot.tables.session import TableSession
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.controls import UnknownControl, whole_number
from cogs.framework.widgets import DANGER, PRIMARY, back, button
from cogs.men import choices, risks
from cogs.men.controls import (
    Choice,
    ChooseCard,
    ChooseRace,
    ChooseStart,
    ConfirmMove,
    Discard,
    OrderMagic,
    PickMove,
)
from cogs.men.lobby import read_entry
from cogs.men.modes import NOW, Choosing, digest
from cogs.men.words import COLOUR
from cogs.play import panel
from engine.errors import Illegal
from engine.men.game import OfMonstersAndMen
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.rules import legal
from engine.men.text.notation import parse, spell
from engine.men.text.refusals import why_not
from engine.words import pick
from rendering.men import MenArtist


class MenPlaying(Cog):
    """Handles the race picker and the hand."""

    @handles(ChooseRace)
    async def race(self, ctx: InteractionContext) -> None:
        await _enter(ctx, ctx.value, None)

    @handles(ChooseStart)
    async def start_location(self, ctx: InteractionContext, control: ChooseStart) -> None:
        await _enter(ctx, control.race, control.start)

    @handles(ChooseCard)
    async def card(self, ctx: InteractionContext, control: ChooseCard) -> None:
        session = await ctx.read()
        choosing = await choosing_for(ctx, session, control)
        verb = pick(control.verb, {verb.value: verb for verb in Verb}, "move")
        moves = choosing.moves(verb)
        if not moves or verb is Verb.TAKE:
            raise Illegal("That card has no place now.")
        if moves == [Move(verb)]:
            await _choose(ctx, control, spell(moves[0]))
        else:
            await show_card(ctx, session, choosing, verb, control.origin)

    @handles(PickMove)
    async def pick_move(self, ctx: InteractionContext, control: PickMove) -> None:
        await _choose(ctx, control, control.move if control.move and not ctx.values else ctx.value)

    @handles(Discard)
    async def discard(self, ctx: InteractionContext, control: Discard) -> None:
        cards = [value.partition(" ")[0] for value in ctx.values]
        await _choose(ctx, control, " ".join(["stop discard", *cards]))

    @handles(ConfirmMove)
    async def sure(self, ctx: InteractionContext, control: ConfirmMove) -> None:
        if control.warning is None:
            await _commit(ctx, control, control.move)
        else:
            await _choose(ctx, control, control.move, control.warning)

    @handles(OrderMagic)
    async def magic(self, ctx: InteractionContext, control: OrderMagic) -> None:
        choosing = await choosing_for(ctx, await ctx.read(), control)
        looking = choosing.view.looking
        picked = list(dict.fromkeys(map(whole_number, control.picked or ctx.values)))
        if not picked or max(picked) >= len(looking):
            raise UnknownControl
        rest = {card for index, card in enumerate(looking) if index not in picked}
        if len(rest) > 1 and not control.done:
            screen = Screen(COLOUR)
            choices.add_magic(choosing, screen, picked)
            await ctx.show(screen)
        else:
            await _commit(
                ctx, control, spell(Move(Verb.TAKE, cards=tuple(looking[i] for i in picked)))
            )


async def choosing_for(ctx: InteractionContext, session: TableSession, control: Choice) -> Choosing:
    return await Choosing.pressed(ctx.bot.tables, session, ctx.user, control)


async def show_card(
    ctx: InteractionContext, session: TableSession, choosing: Choosing, verb: Verb, origin: str = ""
) -> None:
    """Shows a card's places on the map, or the ways to stop."""
    screen = Screen(COLOUR)
    if verb is Verb.STOP:
        choices.add_stop(choosing, screen)
    else:
        picture, options = None, choices.places(choosing, verb, origin)
        if options:
            scene = await ctx.bot.scenes.of(session, choosing.view.seat, ())
            drawing = partial(MenArtist().picker, replace(scene, view=choosing.view), options)
            picture = await ctx.bot.render_pool.draw(session.table.id, drawing)
        choices.add_places(choosing, screen, Card(verb), options, picture)
    await ctx.show(screen)


async def show_changed(
    ctx: InteractionContext, before: Choosing, notice: str | None = None
) -> None:
    """The panel after a change to the plan, which the player may have begun before their turn."""
    if before.actual.is_due and not (before.seen and before.seen.is_due):
        notice = notice or "Your turn has come meanwhile. Nothing is played until you say so."
    await panel.show(ctx, notice)


async def _enter(ctx: InteractionContext, race: str, start: str | None) -> None:
    async with ctx.edit() as session:
        session.seat_of(ctx.user)
        if session.table.game != OfMonstersAndMen.key:
            raise UnknownControl
        lobby.enter(session, ctx.member, read_entry(race, start, None))
        session.player_of(ctx.user).choosing = start is None  # The panel goes on to ask for it.
    await panel.show(ctx)


async def _choose(
    ctx: InteractionContext, control: Choice, typed: str, warned: str | None = None
) -> None:
    """Commits a move, or asks first if it is risky. A change to a round has its own last word."""
    try:
        choosing = await choosing_for(ctx, await ctx.read(), control)
    except play.Stale:
        # Committing refuses it, and can tell a repeat from a late click.
        await _commit(ctx, control, typed)
        return
    view = choosing.view
    move = parse(typed, view)
    final = choosing.mode == NOW or (move.verb is not Verb.MAGIC and not choosing.holds_changes)
    warning = risks.warning(view, move) if final and legal.is_open(view, move) else None
    if warning is None or digest(warning[1]) == warned:
        await _commit(ctx, control, typed)
        return
    heading, why = warning
    sure = choosing.control(ConfirmMove, spell(move), digest(why))
    if move.verb is Verb.MAGIC:
        screen, go = Screen(COLOUR), button("Look", sure, PRIMARY)
    else:
        screen, go = Screen(WARNING), button("Do it anyway", sure, DANGER)
    await ctx.show(screen.say(f"### {heading}", why).row(back(choosing.table, "Go back"), go))


async def _commit(ctx: InteractionContext, control: Choice, typed: str) -> None:
    if control.mode == NOW:
        await panel.make_move(ctx, typed, whole_number(control.stamp))
        return
    async with ctx.edit() as session:
        choosing = await choosing_for(ctx, session, control)
        move = parse(typed, choosing.view)
        if move not in choosing.moves(move.verb):
            raise Illegal(why_not(choosing.view, move))
        play.lay_plan(session, ctx.user, choosing.with_move(move))
    await show_changed(ctx, choosing)
