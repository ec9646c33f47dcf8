"""The buttons and menus of Of Monsters and Men."""

from dataclasses import replace

from bot.gateway.screen import Screen
from bot.tables import lobby, play, randomness
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.controls import DANGER, UnknownControl, back, button, whole_number
from cogs.games.men import choices
from cogs.games.men.hand import dooms_the_last
from cogs.games.men.modes import FALLBACK, NOW, Choosing
from cogs.games.men.ui import MenUI
from cogs.games.registry import ui_of
from cogs.screens import panel
from engine.errors import Illegal
from engine.men.model.moves import Move, Verb
from engine.men.planning.plan import revised, spell_step
from engine.men.rules import legal
from engine.men.text.notation import parse, spell
from engine.men.text.refusals import why_not
from engine.words import pick


class MenControls(Cog):
    @handles("men.race")
    async def race(self, ctx: InteractionContext) -> None:
        await _enter(ctx, ctx.value, None)

    @handles("men.start")
    async def start_location(self, ctx: InteractionContext) -> None:
        await _enter(ctx, ctx.control.arg(0), ctx.control.arg(1))

    @handles("men.card")
    async def card(self, ctx: InteractionContext) -> None:
        choosing = Choosing.pressed(await ctx.read(), ctx.user, ctx.control)
        verb = pick(ctx.control.arg(2), {verb.value: verb for verb in Verb}, "move")
        moves, screen = choosing.moves(verb), Screen(MenUI.colour)
        if not moves or verb is Verb.TAKE:
            raise Illegal("That card has no place now.")
        if moves == [Move(verb)]:
            await _choose(ctx, spell(moves[0]))
            return
        if verb is Verb.STOP:
            choices.add_stop(choosing, screen)
        else:
            choices.add_places(choosing, screen, verb, ctx.control.arg(3))
        await ctx.show(screen)

    @handles("men.pick")
    async def pick_move(self, ctx: InteractionContext) -> None:
        await _choose(ctx, ctx.value if ctx.values else ctx.control.arg(2))

    @handles("men.discard")
    async def discard(self, ctx: InteractionContext) -> None:
        cards = [value.partition(" ")[0] for value in ctx.values]
        await _choose(ctx, " ".join(["stop discard", *cards]))

    @handles("men.sure")
    async def sure(self, ctx: InteractionContext) -> None:
        await _commit(ctx, ctx.control.arg(2))

    @handles("men.magic")
    async def magic(self, ctx: InteractionContext) -> None:
        choosing = Choosing.pressed(await ctx.read(), ctx.user, ctx.control)
        looking = choosing.view.looking
        picked = list(dict.fromkeys(map(whole_number, ctx.control.arg(2))))
        if not picked or max(picked) >= len(looking):
            raise UnknownControl
        rest = {card for index, card in enumerate(looking) if index not in picked}
        if len(rest) > 1 and "done" not in ctx.control.args:
            screen = Screen(MenUI.colour)
            choices.add_magic(choosing, screen, picked)
            await ctx.show(screen)
        else:
            await _commit(ctx, spell(Move(Verb.TAKE, cards=tuple(looking[i] for i in picked))))

    @handles("men.step")
    async def step(self, ctx: InteractionContext) -> None:
        editing = Choosing.pressed(await ctx.read(), ctx.user, ctx.control)
        backing = replace(editing, mode=f"{FALLBACK}{ctx.value}")
        step = editing.plan.steps[backing.backed_up or 0]
        can_back_up = bool(step.move.place and backing.moves(step.move.verb))
        screen = Screen(MenUI.colour).say(
            f"### {spell_step(step)}",
            text.small("A fallback is played instead, if someone makes this move impossible."),
        )
        screen.row(
            button(
                "Fallback", backing.control("card", step.move.verb, ""), disabled=not can_back_up
            ),
            button("Take it out", backing.control("edit", "drop"), DANGER),
            back(editing.table),
        )
        await ctx.show(screen)

    @handles("men.edit")
    async def edit_plan(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            editing = Choosing.pressed(session, ctx.user, ctx.control)
            plan, view, steps = editing.plan, editing.actual, editing.plan.steps
            match ctx.control.arg(2):
                case "draft":
                    plan = session.game.planner.draft(plan, view, randomness.chooser())
                case "clear":
                    plan = revised(plan, view, ())
                case "drop":
                    kept = [step for i, step in enumerate(steps) if i != editing.backed_up]
                    plan = revised(plan, view, kept)
                case _:
                    plan = revised(plan, view, editing.still_possible())
            play.lay_plan(session, ctx.user, plan)
        await panel.show(ctx)

    @handles("men.rescue")
    async def rescue(self, ctx: InteractionContext) -> None:
        on = ctx.control.arg(0) == "on"
        async with ctx.edit() as session:
            plan = Choosing.seated(session, ctx.user).plan
            play.lay_plan(session, ctx.user, replace(plan, rescue=on))
        does = "If Men threaten a monster of yours, I'll save it with a card that you hold."
        await panel.show(ctx, f"🛟 Auto-rescue is on. {does}" if on else "Auto-rescue is off.")


async def _enter(ctx: InteractionContext, race: str, start: str | None) -> None:
    async with ctx.edit() as session:
        session.seat_of(ctx.user)
        lobby.enter(session, ctx.member, ui_of(session).typed_entry(race, start, None))
    await panel.show(ctx)


async def _choose(ctx: InteractionContext, typed: str) -> None:
    """Commits a move, unless it would doom the player's last monster: that is asked first."""
    session = await ctx.read()
    try:
        choosing = Choosing.pressed(session, ctx.user, ctx.control)
    except play.Stale:
        await _commit(ctx, typed)  # Which refuses it, and can tell a repeat from a late click.
        return
    view = choosing.view
    move = parse(typed, view)
    if not (legal.is_open(view, move) and dooms_the_last(view, move)):
        await _commit(ctx, typed)
        return
    warning = f"After “{spell(move)}”, all your {view.race} are in danger."
    screen = Screen(WARNING).say(
        "### ⚠️ This could be the end of you",
        f"{warning} If that is still so when the round ends, you are out of the game.",
    )
    anyway = button("Do it anyway", choosing.control("sure", spell(move)), DANGER)
    await ctx.show(screen.row(back(choosing.table, "Go back"), anyway))


async def _commit(ctx: InteractionContext, typed: str) -> None:
    if ctx.control.arg(0) == NOW:
        await panel.make_move(ctx, typed, ctx.control.number(1))
        return
    async with ctx.edit() as session:
        choosing = Choosing.pressed(session, ctx.user, ctx.control)
        move = parse(typed, choosing.view)
        if move not in choosing.moves(move.verb):
            raise Illegal(why_not(choosing.view, move))
        plan = revised(choosing.plan, choosing.actual, choosing.steps_with(move))
        play.lay_plan(session, ctx.user, plan)
    await panel.show(ctx)
