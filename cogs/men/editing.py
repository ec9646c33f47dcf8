"""The handlers that change a round. None of them plays a card: only accepting the round does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.posting.screen import Screen
from bot.tables.rules import play
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import back, button, menu, option
from cogs.men import picker, words
from cogs.men.controls import (
    ClearRound,
    DropStep,
    OpenFallback,
    OpenStep,
    PickFallback,
    PickMove,
    RoundControl,
)
from cogs.men.picker import Picker
from cogs.men.round import Round
from cogs.play import panel
from engine.errors import Illegal
from engine.language import N_noun, _
from engine.men.model.moves import DUTIES, Verb
from engine.men.planning.plan import Plan
from engine.men.planning.revising import revised, with_fallback, with_move, without_step
from engine.men.rules import legal
from engine.men.text.naming import in_words
from engine.men.text.notation import parse
from engine.men.text.refusals import why_not
from engine.words import pick
from rendering.men import MenArtist


class MenEditing(Cog):
    """Handles the ✏️ buttons, and the screens that they open."""

    @handles(OpenStep)
    async def open_step(self, ctx: InteractionContext, control: OpenStep) -> None:
        await _show_step(ctx, control, PickMove)

    @handles(OpenFallback)
    async def open_fallback(self, ctx: InteractionContext, control: OpenFallback) -> None:
        await _show_step(ctx, control, PickFallback)

    @handles(PickMove)
    async def pick_move(self, ctx: InteractionContext, control: PickMove) -> None:
        await _edit(ctx, control, partial(_picked, ctx, control))

    @handles(PickFallback)
    async def pick_fallback(self, ctx: InteractionContext, control: PickFallback) -> None:
        await _edit(ctx, control, partial(_picked, ctx, control))

    @handles(DropStep)
    async def drop_step(self, ctx: InteractionContext, control: DropStep) -> None:
        def change(mine: Round) -> Plan:
            mine.before(control.step)
            return mine.changed_to(without_step(mine.view, mine.steps, control.step))

        await _edit(ctx, control, change)

    @handles(ClearRound)
    async def clear(self, ctx: InteractionContext, control: ClearRound) -> None:
        def change(mine: Round) -> Plan:
            plan = mine.plan
            return replace(plan, draft=()) if plan.draft else revised(plan, mine.view, ())

        await _edit(ctx, control, change)


async def _edit(
    ctx: InteractionContext, control: RoundControl, change: Callable[[Round], Plan]
) -> None:
    async with ctx.edit() as session:
        mine = await Round.pressed(ctx.bot.tables, session, ctx.user, control)
        play.lay_plan(session, ctx.user, change(mine))
    is_news = mine.view.is_due and not mine.seen.is_due
    notice = _("Your turn has come meanwhile. Nothing is played until you say so.")
    await panel.show_played(ctx, session, otherwise=notice if is_news else None)


def _picked(ctx: InteractionContext, control: PickMove, mine: Round) -> Plan:
    view = mine.before(control.step)
    move = parse(picker.chosen(ctx.values) or control.move or "", view)
    mine.require_as_seen([move])
    if not legal.is_open(view, move):
        raise Illegal(why_not(view, move))
    if isinstance(control, PickFallback):
        return mine.changed_to(with_fallback(mine.steps, control.step, move))
    return mine.changed_to(with_move(mine.view, mine.steps, control.step, move))


async def _show_step(ctx: InteractionContext, control: OpenStep, picks: type[PickMove]) -> None:
    """Shows a card's places on the map, or the ways to stop, and what else the step allows."""
    session = await ctx.read()
    mine = await Round.pressed(ctx.bot.tables, session, ctx.user, control)
    view, step = mine.before(control.step), mine.steps[control.step]
    here = (mine.table, mine.stamp, control.step)
    choice = Picker(view, partial(picks, *here), partial(type(control), *here))
    named = control.card or (ctx.values and ctx.value)
    playable = {it.value: it for it in choice.playable()}
    verb = pick(named, playable, N_noun("card")) if named else step.move.verb
    screen, is_own_card = Screen(words.COLOUR), verb is step.move.verb and picks is PickMove
    options, planned = choice.options(verb, control.origin), in_words(step.move, view.race)
    if picks is PickFallback:
        options = [it for it in options if it.move != step.move]
        note = _("Choose a fallback, in case “{move}” is no longer possible.", move=planned)
    elif is_own_card:
        note = _("Your round has “{move}”.", move=planned)
    else:
        note = _("It goes before “{move}”.", move=planned)
    if verb is Verb.STOP:
        choice.add_stop(screen)
    elif options:
        scene = replace(await ctx.bot.scenes.of(session, view.seat, ()), view=view)
        drawing = partial(MenArtist().picker, scene, options)
        picture = await ctx.bot.render_pool.draw(mine.table, drawing)
        choice.add_places(screen, verb, options, picture, note)
    elif is_own_card:
        screen.say(f"### {words.VERB_EMOJI[verb]} {planned}")
    elif picks is PickMove and verb in choice.playable():
        screen.row(choice.card_button(verb))
    else:
        raise Illegal(_("That card has no other place now."))
    if is_own_card:
        _add_other_cards(screen, choice, verb, OpenStep(*here), as_menu=bool(options))
    can_drop = is_own_card and verb is not Verb.STOP and (verb not in DUTIES or not step.flexible)
    can_back_up = is_own_card and not step.flexible and len(options) > 1
    fallback = button(_("Fallback"), OpenFallback(*here)) if can_back_up else None
    screen.row(
        button(_("Take it out"), DropStep(*here)) if can_drop else None, fallback, back(mine.table)
    )
    await ctx.show(screen)


def _add_other_cards(
    screen: Screen, choice: Picker, verb: Verb, control: OpenStep, *, as_menu: bool
) -> None:
    """Offers the cards that could be played first. Beside a map's buttons, one menu is calmer."""
    others = [other for other in choice.playable() if other is not verb]
    if as_menu and len(others) > 1:
        entries = [option(words.verb_name(it), it, emoji=words.VERB_EMOJI[it]) for it in others]
        screen.row(menu(_("Another card first…"), control, entries))
    elif others:
        screen.footnote(_("Or first:")).row(*map(choice.card_button, others))
