"""The buttons that accept or change a whole round, and those of the standing orders."""

from dataclasses import replace

from bot.posting.screen import Screen
from bot.tables import randomness
from bot.tables.rules import play
from bot.tables.session import TableSession
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl, whole_number
from cogs.men import orders
from cogs.men.controls import (
    AcceptRound,
    ChangeStep,
    EditPlan,
    OpenStep,
    SetDuties,
    SetRescue,
    ShowOrders,
)
from cogs.men.modes import Choosing
from cogs.men.playing import choosing_for, show_card, show_changed
from cogs.men.words import COLOUR
from cogs.play import panel
from engine.men.model.moves import Move, Verb
from engine.men.planning import drafting
from engine.men.planning.plan import Plan, current
from engine.men.planning.preview import preview, stages
from engine.men.planning.revising import accepted, revised, with_rescue

MOST_TOLD = 8


class MenPlanning(Cog):
    """Handles the round on a panel, and the standing orders."""

    @handles(AcceptRound)
    async def accept(self, ctx: InteractionContext, control: AcceptRound) -> None:
        async with ctx.edit() as session:
            choosing = await choosing_for(ctx, session, control)
            play.lay_plan(session, ctx.user, choosing.as_accepted())
        await panel.show(ctx, _played(session, ctx.user) or "✅ Your plan is saved.")

    @handles(ChangeStep)
    async def change(self, ctx: InteractionContext, control: ChangeStep) -> None:
        session = await ctx.read()
        await _show_step(ctx, session, await choosing_for(ctx, session, control))

    @handles(OpenStep)
    async def step(self, ctx: InteractionContext, control: OpenStep) -> None:
        session = await ctx.read()
        editing = await choosing_for(ctx, session, control)
        await _show_step(ctx, session, editing.at(whole_number(ctx.value)))

    @handles(EditPlan)
    async def edit_plan(self, ctx: InteractionContext, control: EditPlan) -> None:
        async with ctx.edit() as session:
            editing = await choosing_for(ctx, session, control)
            play.lay_plan(session, ctx.user, _edited(editing, control))
        await show_changed(ctx, editing, _played(session, ctx.user))

    @handles(ShowOrders)
    async def standing_orders(self, ctx: InteractionContext) -> None:
        screen = Screen(COLOUR)
        orders.add_orders(Choosing.seated(await ctx.read(), ctx.user), screen)
        await ctx.show(screen)

    @handles(SetRescue)
    async def rescue(self, ctx: InteractionContext, control: SetRescue) -> None:
        on = control.to == "on"
        async with ctx.edit() as session:
            mine = Choosing.seated(session, ctx.user)
            play.lay_plan(session, ctx.user, with_rescue(mine.plan, mine.actual, on=on))
        does = orders.rescue_does(mine.actual)
        await panel.show(ctx, f"🛟 Auto-rescue is on. {does}" if on else "Auto-rescue is off.")

    @handles(SetDuties)
    async def duties(self, ctx: InteractionContext, control: SetDuties) -> None:
        async with ctx.edit() as session:
            mine = Choosing.seated(session, ctx.user)
            plan = replace(
                current(mine.plan, mine.actual),
                orders=replace(mine.plan.orders, duties=control.to == "on"),
            )
            play.lay_plan(session, ctx.user, plan)
        played = _played(session, ctx.user)
        await panel.show(ctx, "\n".join(filter(None, [f"Auto-duties is {control.to}.", played])))


async def _show_step(ctx: InteractionContext, session: TableSession, changing: Choosing) -> None:
    if changing.step is None:
        raise UnknownControl
    verb = changing.step.move.verb
    await show_card(ctx, session, changing, Verb.MAGIC if verb is Verb.TAKE else verb)


def _edited(editing: Choosing, control: EditPlan) -> Plan:
    plan, view = editing.plan, editing.actual
    match control.how:
        case "draft":
            begun = drafting.mended(view, plan.steps, plan.accepted_risks.sacrifices)
            steps = drafting.whole_round(view, randomness.chooser(), begun)
            return accepted(plan, view, steps, held=view.is_due)
        case "clear":
            return editing.with_steps(())
        case "drop":
            shown = editing.shown.steps
            steps = [step for index, step in enumerate(shown) if index != editing.index]
            steps = drafting.mended(view, steps, plan.accepted_risks.sacrifices)
            if not preview(view, shown).is_due:  # Or the next draft would play the card again.
                steps = drafting.stopped(view, steps, Move(Verb.STOP))
            return editing.with_steps(steps)
    possible = [
        stage.step
        for stage in stages(view, plan.steps)
        if stage.move or stage.step.if_free or stage.step.move.verb is Verb.STOP
    ]
    return revised(plan, view, possible)


def _played(session: TableSession, user: int) -> str | None:
    """The person's moves that an edit set off. A standing order may have played many rounds."""
    seat = session.seat_of(user)
    moves = [step.move for step in session.steps if step.seat == seat and step.move]
    told = panel.moves_in_words(session, user, moves[:MOST_TOLD])
    return f"✅ Played: {told}{'…' * (len(moves) > MOST_TOLD)}" if moves else None
