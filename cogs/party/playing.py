"""The buttons and menus of a party in progress, apart from those that make Stuff."""

from functools import partial

from bot.posting.screen import Screen
from bot.tables.rules import play
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.forms import choice_field, form
from cogs.framework.widgets import back, option
from cogs.party import controls
from cogs.party.effects import effect_field, effect_sent, stock_field
from cogs.party.fields import COLOUR, seat_at_party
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
            seat = seat_at_party(session, ctx.user)
            plan = session.game.planner.read(ctx.value, session.view(seat), session.plan(seat))
            play.lay_plan(session, ctx.user, plan)
        if control.panel:
            await show_review(ctx)
        else:
            await panel.show(ctx, _("✅ Noted."))

    @handles(controls.WriteEffect)
    async def open_effect(self, ctx: InteractionContext, control: controls.WriteEffect) -> None:
        session = await ctx.read()
        hand = Hand.of(session, seat_at_party(session, ctx.user))
        then = [
            option(_("Continue"), "continue", _("The next monster tries"), chosen=True),
            option(_("Withdraw"), "withdraw", _("Take the Stuff and its dice back")),
        ]
        hint = _("Just for the story. Leave it empty for nothing.")
        await ctx.ask(
            form(
                _("Oh dear"),
                controls.WroteEffect(hand.table, control.decision),
                effect_field(hand.view.effect or hand.plan.effect, hint),
                stock_field(),
                choice_field("then", _("And then?"), then),
            )
        )

    @handles(controls.WroteEffect)
    async def affect(self, ctx: InteractionContext, control: controls.WroteEffect) -> None:
        kind = Withdraw if ctx.answers.choice("then") == "withdraw" else Continue
        effect = effect_sent(ctx.answers)
        move = notation.spell(kind(effect, no_effect=not effect))
        await panel.make_move(ctx, move, control.decision)

    @handles(controls.WriteLateEffect)
    async def open_late_effect(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        hand = Hand.of(session, seat_at_party(session, ctx.user))
        if hand.loser is None:
            raise play.Stale
        name = hand.label(hand.loser.seat)
        hint = _("{name} will wear it. It changes no roll.", name=name)
        field = effect_field(hand.losers_fate, hint, late=True)
        wrote = controls.WroteLateEffect(hand.table, hand.loser.number)
        await ctx.ask(form(_("Poor {name}", name=name), wrote, field, stock_field()))

    @handles(controls.WroteLateEffect)
    async def affect_late(self, ctx: InteractionContext, control: controls.WroteLateEffect) -> None:
        session = await ctx.read()
        loser = Hand.of(session, seat_at_party(session, ctx.user)).loser
        if loser is None or loser.number != control.turn:
            raise play.Stale
        await panel.make_move(ctx, notation.spell(Affect(effect_sent(ctx.answers))))

    @handles(controls.ClearEffect)
    async def clear_effect(self, ctx: InteractionContext) -> None:
        await (await StuffEditor.at(ctx)).clear_standing_effect()
        await panel.show(ctx, _("✅ Cleared."))

    @handles(controls.ShowCard)
    async def card(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        seat = seat_at_party(session, ctx.user)
        scene = await self.bot.scenes.of(session, seat, ())
        guest = scene.view.guests[seat]
        drawing = partial(draw_guest_card, guest, session.names[seat], scene.pictures)
        screen = Screen(COLOUR).show(await self.bot.render_pool.draw(session.table.id, drawing))
        facts = describe_guest(scene.view, seat, text.STYLE)
        await ctx.show(screen.say(facts).row(back(session.table.id)))
