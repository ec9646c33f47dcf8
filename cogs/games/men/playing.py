"""The buttons and menus of Of Monsters and Men."""

from dataclasses import replace

from bot.gateway.screen import Screen
from bot.tables import lobby, play, randomness
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.controls import UnknownControl, whole_number
from cogs.framework.widgets import DANGER, back, button
from cogs.games.men import choices
from cogs.games.men.controls import (
    Choice,
    ChooseCard,
    ChooseRace,
    ChooseStart,
    ConfirmMove,
    Discard,
    EditPlan,
    OpenStep,
    OrderMagic,
    PickMove,
    SetRescue,
)
from cogs.games.men.hand import dooms_the_last
from cogs.games.men.lobby import read_entry
from cogs.games.men.modes import FALLBACK, NOW, Choosing
from cogs.games.men.words import COLOUR
from cogs.screens import panel
from engine.errors import Illegal
from engine.men.game import OfMonstersAndMen
from engine.men.model.moves import Move, Verb
from engine.men.planning.plan import revised, spell_step
from engine.men.rules import legal
from engine.men.text.notation import parse, spell
from engine.men.text.refusals import why_not
from engine.words import pick


class MenPlaying(Cog):
    """Handles the race picker, the hand and the plan."""

    @handles(ChooseRace)
    async def race(self, ctx: InteractionContext) -> None:
        await _enter(ctx, ctx.value, None)

    @handles(ChooseStart)
    async def start_location(self, ctx: InteractionContext, control: ChooseStart) -> None:
        await _enter(ctx, control.race, control.start)

    @handles(ChooseCard)
    async def card(self, ctx: InteractionContext, control: ChooseCard) -> None:
        choosing = Choosing.pressed(await ctx.read(), ctx.user, control)
        verb = pick(control.verb, {verb.value: verb for verb in Verb}, "move")
        moves, screen = choosing.moves(verb), Screen(COLOUR)
        if not moves or verb is Verb.TAKE:
            raise Illegal("That card has no place now.")
        if moves == [Move(verb)]:
            await _choose(ctx, control, spell(moves[0]))
            return
        if verb is Verb.STOP:
            choices.add_stop(choosing, screen)
        else:
            choices.add_places(choosing, screen, verb, control.origin)
        await ctx.show(screen)

    @handles(PickMove)
    async def pick_move(self, ctx: InteractionContext, control: PickMove) -> None:
        await _choose(ctx, control, control.move if control.move and not ctx.values else ctx.value)

    @handles(Discard)
    async def discard(self, ctx: InteractionContext, control: Discard) -> None:
        cards = [value.partition(" ")[0] for value in ctx.values]
        await _choose(ctx, control, " ".join(["stop discard", *cards]))

    @handles(ConfirmMove)
    async def sure(self, ctx: InteractionContext, control: ConfirmMove) -> None:
        await _commit(ctx, control, control.move)

    @handles(OrderMagic)
    async def magic(self, ctx: InteractionContext, control: OrderMagic) -> None:
        choosing = Choosing.pressed(await ctx.read(), ctx.user, control)
        looking = choosing.view.looking
        picked = list(dict.fromkeys(map(whole_number, control.picked)))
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

    @handles(OpenStep)
    async def step(self, ctx: InteractionContext, control: OpenStep) -> None:
        editing = Choosing.pressed(await ctx.read(), ctx.user, control)
        backing = replace(editing, mode=f"{FALLBACK}{ctx.value}")
        step = editing.plan.steps[backing.backed_up or 0]
        can_back_up = bool(step.move.place and backing.moves(step.move.verb))
        screen = Screen(COLOUR).say(
            f"### {spell_step(step)}",
            text.small("A fallback is played instead, if someone makes this move impossible."),
        )
        screen.row(
            button(
                "Fallback",
                backing.control(ChooseCard, step.move.verb, ""),
                disabled=not can_back_up,
            ),
            button("Take it out", backing.control(EditPlan, "drop"), DANGER),
            back(editing.table),
        )
        await ctx.show(screen)

    @handles(EditPlan)
    async def edit_plan(self, ctx: InteractionContext, control: EditPlan) -> None:
        async with ctx.edit() as session:
            editing = Choosing.pressed(session, ctx.user, control)
            plan, view, steps = editing.plan, editing.actual, editing.plan.steps
            match control.how:
                case "draft":
                    plan = session.game.planner.draft(plan, view, randomness.chooser())
                case "clear":
                    plan = revised(plan, view, ())
                case "drop":
                    kept = [step for i, step in enumerate(steps) if i != editing.backed_up]
                    plan = revised(plan, view, kept)
                case "keep":
                    plan = revised(plan, view, editing.still_possible())
            play.lay_plan(session, ctx.user, plan)
        await panel.show(ctx)

    @handles(SetRescue)
    async def rescue(self, ctx: InteractionContext, control: SetRescue) -> None:
        on = control.to == "on"
        async with ctx.edit() as session:
            plan = Choosing.seated(session, ctx.user).plan
            play.lay_plan(session, ctx.user, replace(plan, rescue=on))
        does = "If Men threaten a monster of yours, I'll save it with a card that you hold."
        await panel.show(ctx, f"🛟 Auto-rescue is on. {does}" if on else "Auto-rescue is off.")


async def _enter(ctx: InteractionContext, race: str, start: str | None) -> None:
    async with ctx.edit() as session:
        session.seat_of(ctx.user)
        if session.table.game != OfMonstersAndMen.key:
            raise UnknownControl
        lobby.enter(session, ctx.member, read_entry(race, start, None))
    await panel.show(ctx)


async def _choose(ctx: InteractionContext, control: Choice, typed: str) -> None:
    """Commits a move, unless it would doom the player's last monster: that is asked first."""
    session = await ctx.read()
    try:
        choosing = Choosing.pressed(session, ctx.user, control)
    except play.Stale:
        await _commit(
            ctx, control, typed
        )  # Which refuses it, and can tell a repeat from a late click.
        return
    view = choosing.view
    move = parse(typed, view)
    if not (legal.is_open(view, move) and dooms_the_last(view, move)):
        await _commit(ctx, control, typed)
        return
    warning = f"After “{spell(move)}”, all your {view.race} are in danger."
    screen = Screen(WARNING).say(
        "### ⚠️ This could be the end of you",
        f"{warning} If that is still so when the round ends, you are out of the game.",
    )
    anyway = button("Do it anyway", choosing.control(ConfirmMove, spell(move)), DANGER)
    await ctx.show(screen.row(back(choosing.table, "Go back"), anyway))


async def _commit(ctx: InteractionContext, control: Choice, typed: str) -> None:
    if control.mode == NOW:
        await panel.make_move(ctx, typed, whole_number(control.stamp))
        return
    async with ctx.edit() as session:
        choosing = Choosing.pressed(session, ctx.user, control)
        move = parse(typed, choosing.view)
        if move not in choosing.moves(move.verb):
            raise Illegal(why_not(choosing.view, move))
        plan = revised(choosing.plan, choosing.actual, choosing.steps_with(move))
        play.lay_plan(session, ctx.user, plan)
    await panel.show(ctx)
