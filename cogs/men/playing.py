"""The handlers that choose a race, accept a round, answer Magic and switch standing orders."""

from bot.posting.screen import Screen
from bot.tables.rules import lobby, play
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl, whole_number
from cogs.men import hand, magic, words
from cogs.men.controls import AcceptRound, ChooseRace, ChooseStart, ShowMore, SwitchOrder, TakeCard
from cogs.men.lobby import read_entry
from cogs.men.round import Round
from cogs.play import panel
from engine.language import _
from engine.men.game import OfMonstersAndMen
from engine.men.model.moves import Move, Verb
from engine.men.planning.plan import ORDERS
from engine.men.planning.revising import with_order
from engine.men.text.notation import spell
from engine.words import sentences


class MenPlaying(Cog):
    """Handles the race picker, and the controls that play cards."""

    @handles(ChooseRace)
    async def race(self, ctx: InteractionContext) -> None:
        await _enter(ctx, ctx.value, None)

    @handles(ChooseStart)
    async def start_location(self, ctx: InteractionContext, control: ChooseStart) -> None:
        await _enter(ctx, control.race, control.start)

    @handles(AcceptRound)
    async def accept(self, ctx: InteractionContext, control: AcceptRound) -> None:
        async with ctx.edit() as session:
            mine = await Round.pressed(ctx.bot.tables, session, ctx.user, control)
            mine.require_as_seen(step.move for step in mine.steps if not step.flexible)
            play.lay_plan(session, ctx.user, mine.as_accepted(control.count))
        await panel.show_played(ctx, session, otherwise=_(panel.PLAN_SAVED))

    @handles(TakeCard)
    async def take(self, ctx: InteractionContext, control: TakeCard) -> None:
        mine = Round.seated(await ctx.read(), ctx.user)
        if control.decision != mine.decision:
            raise play.Stale
        looking = mine.view.looking
        picked = list(dict.fromkeys(map(whole_number, control.picked or ctx.values)))
        if not picked or max(picked) >= len(looking):
            raise UnknownControl
        rest = {card for index, card in enumerate(looking) if index not in picked}
        if len(rest) > 1 and not control.done:
            magic.add_order(mine, screen := Screen(words.COLOUR), picked)
            await ctx.show(screen)
        else:
            move = Move(Verb.TAKE, cards=tuple(looking[index] for index in picked))
            await panel.make_move(ctx, spell(move), control.decision)

    @handles(ShowMore)
    async def more(self, ctx: InteractionContext) -> None:
        hand.add_more(Round.seated(await ctx.read(), ctx.user), screen := Screen(words.COLOUR))
        await ctx.show(screen)

    @handles(SwitchOrder)
    async def switch(self, ctx: InteractionContext, control: SwitchOrder) -> None:
        orders, on = ORDERS if control.order == "both" else [control.order], control.to == "on"
        async with ctx.edit() as session:
            mine = Round.seated(session, ctx.user)
            plan = mine.plan
            for order in orders:
                plan = with_order(plan, mine.view, order, on=on)
            play.lay_plan(session, ctx.user, plan)
        await panel.show_played(
            ctx, session, sentences(*(words.order_is(it, on=on) for it in orders))
        )


async def _enter(ctx: InteractionContext, race: str, start: str | None) -> None:
    async with ctx.edit() as session:
        session.seat_of(ctx.user)
        if session.table.game != OfMonstersAndMen.key:
            raise UnknownControl
        lobby.enter(session, ctx.member, read_entry(race, start, None))
        session.player_of(ctx.user).choosing = start is None  # The panel goes on to ask for it.
    await panel.show(ctx)
