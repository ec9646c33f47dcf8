"""/stuff, and the buttons and menus of a party in progress."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.gateway.screen import Screen
from bot.services import history, moves, uploads
from bot.services.uploads import Upload
from bot.tables import play, randomness
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, peek, refusal, responding
from cogs.framework.controls import whole_number
from cogs.framework.forms import choice_field, form
from cogs.framework.widgets import back, option
from cogs.games.party import stuff
from cogs.games.party.controls import (
    AnswerAhead,
    BinStuff,
    BringStuff,
    MarkLikes,
    ReviewStuff,
    ShowCard,
    SurpriseStuff,
    WriteEffect,
    WriteStuff,
    WroteEffect,
    WroteStuff,
)
from cogs.games.party.fields import COLOUR, KEY, picture_sent, require_party
from cogs.games.party.hand import Hand
from cogs.screens import panel
from engine.errors import NotDue, Refused
from engine.party.model.moves import Continue, Present, Withdraw
from engine.party.players import styles
from engine.party.rules import obstacles
from engine.party.rules.choices import others
from engine.party.rules.likes import with_likes
from engine.party.text import notation
from engine.party.text.describe import describe_guest
from engine.party.text.refusals import check_move, refuse
from engine.protocol import Seat
from rendering.party import draw_card
from rendering.sketch import keep_picture


class PartyPlaying(Cog):
    """Handles Stuff, standing answers and a monster's card."""

    @app_commands.command(
        name="stuff", description="Monster Party: bring some Stuff, or get it ready"
    )
    @app_commands.describe(
        scene="What it is, such as: A wobbly cake, as tall as a bus",
        dice="How many of your dice guard it",
        picture="A doodle or a photo of it",
        likes="Who can't resist it, such as: eats #2 carries #3, or none. Left out, I guess",
    )
    @app_commands.guild_only()
    async def bring_stuff(
        self,
        interaction: Interaction,
        scene: str | None = None,
        dice: int | None = None,
        picture: discord.Attachment | None = None,
        likes: str | None = None,
    ) -> None:
        # A form must be the first response, and a picture takes too long to come before one.
        asks = picture is None and likes is None and (scene is None or dice is None)
        async with responding(interaction, opens_form=asks) as ctx, panel.after_refusal(ctx):
            scene = scene and ctx.typed(scene)
            session = await ctx.read()
            seat = _seat(session, ctx)
            hand, so_far = Hand.of(session, seat), _so_far(session, seat)
            dice_so_far = so_far.dice if dice is None else dice
            so_far = replace(_about(so_far, scene or so_far.scene), dice=dice_so_far)
            if asks:
                await ctx.ask(stuff.stuff_form(hand, so_far, afresh=bool(scene)))
                return
            brought = [turn.stuff for turn in (hand.view.turn, hand.view.last) if turn]
            if not hand.is_presenting and (seat, scene) in [
                (s.presenter, s.scene) for s in brought
            ]:
                raise play.Stale("That Stuff was already played, and counts once.")
            at_once = scene is not None and dice is not None
            await _write(ctx, so_far, Upload.of(picture), likes, at_once=at_once)

    @bring_stuff.autocomplete("likes")
    async def likers(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        session = await peek(interaction)
        if session is None or session.table.game != KEY or not session.table.has_started:
            return []
        view = session.view(session.table.seat_of(interaction.user.id))
        offered = [("Nobody", "none")] + [
            (f"{verb} {view.monsters[seat].name}", f"{verb} {notation.tag(seat)}")
            for seat in others(view.guests, view.seat)
            for verb in ("eats", "carries")
        ]
        return text.choices(offered, typed)

    @handles(WriteStuff)
    async def open_form(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        seat = _seat(session, ctx)
        await ctx.ask(stuff.stuff_form(Hand.of(session, seat), _so_far(session, seat)))

    @handles(WroteStuff)
    async def wrote(self, ctx: InteractionContext, control: WroteStuff) -> None:
        session, answers = await ctx.read(), ctx.answers
        so_far = _so_far(session, _seat(session, ctx))
        if control.afresh:
            so_far = _about(so_far, answers.text("scene"))
        dice = whole_number(chosen) if (chosen := answers.choice("dice")) else so_far.dice
        so_far = replace(
            so_far, scene=answers.text("scene"), dice=dice, effect=answers.text("effect")
        )
        await _write(ctx, so_far, picture_sent(answers), None, at_once=False)

    @handles(ReviewStuff)
    async def review(self, ctx: InteractionContext) -> None:
        await _review(ctx)

    @handles(MarkLikes)
    async def likes(self, ctx: InteractionContext, control: MarkLikes) -> None:
        seats = tuple(map(whole_number, ctx.values))
        async with ctx.edit() as session:
            seat = _seat(session, ctx)
            now = _written(session, seat)
            tasty = control.mark == "tasty"
            stuff.keep(
                session, seat, replace(now, tasty=seats) if tasty else replace(now, shiny=seats)
            )
        await _review(ctx)

    @handles(BringStuff)
    async def bring(self, ctx: InteractionContext) -> None:
        await _bring(ctx)

    @handles(BinStuff)
    async def bin(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            seat = _seat(session, ctx)
            binned = _so_far(session, seat)
            stuff.keep(session, seat, None)
            plan = session.plan(seat)
            if plan.stuff and plan.stuff.scene == binned.scene:
                session.keep_plan(seat, replace(plan, stuff=None))
        unwanted = [binned.picture, plan.stuff and plan.stuff.picture]
        await self.bot.pictures.discard(session.table.id, unwanted)
        await panel.show(ctx, "🗑️ Binned. Nobody need ever know.")

    @handles(SurpriseStuff)
    async def surprise(self, ctx: InteractionContext, control: SurpriseStuff) -> None:
        async with ctx.edit() as session:
            seat = _seat(session, ctx)
            if control.decision != session.table.players[seat].moves:
                raise play.Stale
            notice = await _hand_in(
                ctx, session, styles.steady_stuff(session.view(seat), randomness.chooser())
            )
        await panel.show(ctx, notice)

    @handles(AnswerAhead)
    async def answer_ahead(self, ctx: InteractionContext, control: AnswerAhead) -> None:
        async with ctx.edit() as session:
            seat = _seat(session, ctx)
            plan = session.game.planner.read(ctx.value, session.view(seat), session.plan(seat))
            play.lay_plan(session, ctx.user, plan)
        if control.panel:
            await _review(ctx)
        else:
            await panel.show(ctx, "✅ Noted.")

    @handles(WriteEffect)
    async def open_effect(self, ctx: InteractionContext, control: WriteEffect) -> None:
        session = await ctx.read()
        hand = Hand.of(session, _seat(session, ctx))
        then = [
            option("Continue", "continue", "The next monster tries", chosen=True),
            option("Withdraw", "withdraw", "Take the Stuff and its dice back"),
        ]
        await ctx.ask(
            form(
                "Oh dear",
                WroteEffect(hand.table, control.decision),
                stuff.effect_field(
                    hand.view.effect or hand.plan.effect, "It is just for the story."
                ),
                choice_field("then", "And then?", then),
            )
        )

    @handles(WroteEffect)
    async def affect(self, ctx: InteractionContext, control: WroteEffect) -> None:
        kind = Withdraw if ctx.answers.choice("then") == "withdraw" else Continue
        move = notation.spell(kind(ctx.answers.text("effect")))
        await panel.make_move(ctx, move, control.decision)

    @handles(ShowCard)
    async def card(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        seat = _seat(session, ctx)
        scene = await history.scene_of(self.bot, session, seat, ())
        guest = scene.view.guests[seat]
        drawing = partial(
            draw_card,
            guest.monster,
            scene.pictures.get(guest.monster.picture or ""),
            player=session.names[seat],
            stuff=guest.dice,
            carried=guest.carried,
            pictures=scene.pictures,
        )
        screen = Screen(COLOUR).show(await self.bot.render_pool.draw(session.table.id, drawing))
        facts = describe_guest(scene.view, seat, text.STYLE)
        await ctx.show(screen.say(facts).row(back(session.table.id)))


def _seat(session: TableSession, ctx: InteractionContext) -> Seat:
    require_party(session)
    session.require_started()
    return session.seat_of(ctx.user)


def _so_far(session: TableSession, seat: Seat) -> Present:
    hand = Hand.of(session, seat)
    return stuff.written(session, seat) or Present("", max(1, min(2, hand.dice)))


def _about(so_far: Present, scene: str) -> Present:
    """Another scene is other Stuff, without the old picture, likes or effect."""
    same = so_far.scene in ("", scene)
    return replace(so_far, scene=scene) if same else Present(scene, so_far.dice)


def _written(session: TableSession, seat: Seat) -> Present:
    written = stuff.written(session, seat)
    if written is None:
        raise Refused("That Stuff has already been brought, or binned.")
    return written


async def _write(
    ctx: InteractionContext,
    words: Present,
    upload: Upload | None,
    likes: str | None,
    *,
    at_once: bool,
) -> None:
    """Each part is saved as it comes, so that a refusal loses none of the others."""
    async with ctx.edit() as session:
        seat = _seat(session, ctx)
        before = stuff.written(session, seat)
        is_new = before is None or before.scene != words.scene
        if is_new and not stuff.marked_early(session, seat):
            words = with_likes(words, session.view(seat))
        stuff.keep(session, seat, words)
    if before and before.picture != words.picture:
        await ctx.bot.pictures.discard(session.table.id, [before.picture])
    try:
        if upload:
            await _add_picture(ctx, upload)
        if likes:
            async with ctx.edit() as session:
                marked = notation.read_likes(likes, _written(session, seat), session.view(seat))
                refuse(obstacles.to_likes(marked, session.view(seat)))
                stuff.keep(session, seat, marked, marked=True)
        if at_once:
            await _bring(ctx, only_now=True)
            return
    except Refused as error:
        await _review(ctx, refusal(error))
    else:
        await _review(ctx)


async def _add_picture(ctx: InteractionContext, upload: Upload) -> None:
    bot = ctx.bot
    sent = await uploads.download(bot, ctx.user, upload)
    clean = await bot.render_pool.slowly(partial(keep_picture, sent))
    async with ctx.edit() as session:
        seat = _seat(session, ctx)
        written = _written(session, seat)
        picture = await bot.pictures.add(ctx.user, session.table.id, clean)
        stuff.keep(session, seat, replace(written, picture=picture))
    await bot.pictures.discard(session.table.id, [written.picture])


async def _review(ctx: InteractionContext, notice: str | None = None) -> None:
    session = await ctx.read()
    seat = _seat(session, ctx)
    await ctx.show(stuff.review(Hand.of(session, seat), _written(session, seat), notice))


async def _bring(ctx: InteractionContext, *, only_now: bool = False) -> None:
    async with ctx.edit() as session:
        seat = _seat(session, ctx)
        written = _written(session, seat)
        if only_now and not Hand.of(session, seat).is_presenting:
            raise NotDue(
                "It is not your turn to bring Stuff, but you can save this for when it is."
            )
        notice = await _hand_in(ctx, session, written)
        stuff.keep(session, seat, None)
    await panel.show(ctx, notice)


async def _hand_in(ctx: InteractionContext, session: TableSession, written: Present) -> str:
    """Presents the Stuff, or keeps it for the player's turn. Returns what to tell them."""
    seat = session.seat_of(ctx.user)
    hand = Hand.of(session, seat)
    refuse(obstacles.to_stuff(written, hand.view))
    if not hand.is_presenting:
        play.lay_plan(session, ctx.user, replace(hand.plan, stuff=written))
        return "✅ Saved. I'll bring it when your turn comes."
    check_move(hand.view, written)  # Before it is spelled: no typed move holds millions of dice.
    move = notation.spell(hand.plan.with_effect(written))
    await moves.play_once(
        ctx.bot.tables, session, ctx.user, move, ctx.interaction.id, hand.decision
    )
    return f"✅ Played: {hand.voice.quote(written.scene)}"
