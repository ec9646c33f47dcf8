"""The buttons and menus of a party in progress, apart from those that make Stuff."""

from functools import partial
from typing import Any

from discord import ui

from bot.posting.screen import Screen
from bot.tables.rules import play
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.forms import choice_field, form
from cogs.framework.widgets import back, option
from cogs.party import controls
from cogs.party.fields import COLOUR, effect_field, effect_sent, stock_options
from cogs.party.hand import Hand
from cogs.party.stuff.commands import show_review
from cogs.party.stuff.editor import StuffEditor
from cogs.play import panel
from engine.language import _
from engine.party.model.moves import Affect, Continue, Withdraw
from engine.party.text import notation
from engine.party.text.describe import describe_guest
from rendering.party import draw_guest_card


class PartyPlaying(Cog):
    """Handles standing answers, effects and a monster's card."""

    @handles(controls.AnswerAhead)
    async def answer_ahead(self, ctx: InteractionContext, control: controls.AnswerAhead) -> None:
        async with ctx.edit() as session:
            hand = Hand.of(session, ctx.user)
            plan = session.game.planner.read(ctx.value, hand.view, hand.plan)
            play.lay_plan(session, ctx.user, plan)
        if control.panel:
            await show_review(ctx)
        else:
            await panel.show(ctx, _("✅ Noted."))

    @handles(controls.WriteEffect)
    async def open_effect(self, ctx: InteractionContext, control: controls.WriteEffect) -> None:
        hand = await Hand.read(ctx)
        then = [
            option(_("Continue"), "continue", _("The next monster tries"), chosen=True),
            option(_("Withdraw"), "withdraw", _("Take the Stuff and its dice back")),
        ]
        hint = _("Just for the story. Leave it empty for nothing.")
        fields = effect_field(hand.view.effect or hand.plan.effect, hint), _stock_field()
        wrote = controls.WroteEffect(hand.table, control.decision)
        onward = choice_field("then", _("And then?"), then)
        await ctx.ask(form(_("Oh dear"), wrote, *fields, onward))

    @handles(controls.WroteEffect)
    async def affect(self, ctx: InteractionContext, control: controls.WroteEffect) -> None:
        kind = Withdraw if ctx.answers.choice("then") == "withdraw" else Continue
        effect = effect_sent(ctx.answers)
        move = notation.spell(kind(effect, no_effect=not effect))
        await panel.make_move(ctx, move, control.decision)

    @handles(controls.WriteLateEffect)
    async def open_late_effect(self, ctx: InteractionContext) -> None:
        hand = await Hand.read(ctx)
        if hand.guest.loser is None:
            raise play.Stale
        name = hand.label(hand.guest.loser.seat)
        hint = _("{name} will wear it. It changes no roll.", name=name)
        field = effect_field(hand.losers_fate, hint, late=True)
        wrote = controls.WroteLateEffect(hand.table, hand.guest.loser.number)
        await ctx.ask(form(_("Poor {name}", name=name), wrote, field, _stock_field()))

    @handles(controls.WroteLateEffect)
    async def affect_late(self, ctx: InteractionContext, control: controls.WroteLateEffect) -> None:
        loser = (await Hand.read(ctx)).guest.loser
        if loser is None or loser.number != control.turn:
            raise play.Stale
        await panel.make_move(ctx, notation.spell(Affect(effect_sent(ctx.answers))))

    @handles(controls.ClearEffect)
    async def clear_effect(self, ctx: InteractionContext) -> None:
        await StuffEditor.at(ctx).clear_standing_effect()
        await panel.show(ctx, _("✅ Cleared."))

    @handles(controls.ShowCard)
    async def card(self, ctx: InteractionContext) -> None:
        hand = await Hand.read(ctx)
        pictures = (await self.bot.scenes.of(hand.session, hand.seat, ())).pictures
        drawing = partial(draw_guest_card, hand.guest, hand.session.names[hand.seat], pictures)
        screen = Screen(COLOUR).show(await ctx.draw(drawing))
        facts = describe_guest(hand.view, hand.seat, text.STYLE)
        await ctx.show(screen.say(facts).row(back(hand.table)))


def _stock_field() -> ui.Label[Any]:
    hint = _("It takes the place of any words above.")
    return choice_field("stock", _("Or pick one that shows"), stock_options(), hint=hint)
