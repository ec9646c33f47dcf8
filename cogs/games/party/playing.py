"""/stuff, and the buttons and menus of a party in progress."""

from dataclasses import replace
from functools import partial
from random import Random

import discord
from discord import app_commands

from bot.gateway.screen import Screen
from bot.services import history, uploads
from bot.services.uploads import Upload
from bot.store import pictures
from bot.tables import play
from bot.tables.session import Sitting
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, Visit, peek, refusal, visiting
from cogs.framework.controls import back, option, to, whole_number
from cogs.framework.forms import choice_field, form
from cogs.games.party import stuff
from cogs.games.party.fields import COLOUR, KEY, picture_sent, require_party
from cogs.games.party.hand import Hand
from cogs.screens import panel
from engine.errors import NotDue, Refused
from engine.party.model.moves import Continue, Present, Withdraw
from engine.party.players import styles
from engine.party.rules.choices import others
from engine.party.rules.legal import check, check_likes, check_stuff
from engine.party.rules.likes import with_likes
from engine.party.text import notation
from engine.party.text.describe import describe_guest
from engine.protocol import Seat
from rendering.party import draw_card
from rendering.sketch import keep_picture

AFRESH = "afresh"
"""Marks a form that was opened with a scene of its own, and not to edit the Stuff so far."""


class Playing(Cog):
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
        async with visiting(interaction, opens_form=asks) as visit, panel.after_refusal(visit):
            scene = scene and visit.typed(scene)
            sitting = await visit.read()
            seat = _seat(sitting, visit)
            hand, so_far = Hand.of(sitting, seat), _so_far(sitting, seat)
            dice_so_far = so_far.dice if dice is None else dice
            so_far = replace(_about(so_far, scene or so_far.scene), dice=dice_so_far)
            if asks:
                await visit.ask(stuff.stuff_form(hand, so_far, *([AFRESH] if scene else [])))
                return
            brought = [turn.stuff for turn in (hand.view.turn, hand.view.last) if turn]
            if not hand.is_presenting and (seat, scene) in [
                (s.presenter, s.scene) for s in brought
            ]:
                raise play.Stale("That Stuff was already played, and counts once.")
            at_once = scene is not None and dice is not None
            await _write(visit, so_far, Upload.of(picture), likes, at_once=at_once)

    @bring_stuff.autocomplete("likes")
    async def likers(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        sitting = await peek(interaction)
        if sitting is None or sitting.table.game != KEY or not sitting.table.has_started:
            return []
        view = sitting.view(sitting.table.seat_of(interaction.user.id))
        offered = [("Nobody", "none")] + [
            (f"{verb} {view.monsters[seat].name}", f"{verb} {notation.tag(seat)}")
            for seat in others(view.guests, view.seat)
            for verb in ("eats", "carries")
        ]
        return text.choices(offered, typed)

    @handles("party.stuff", opens_form=True)
    async def open_form(self, visit: Visit) -> None:
        sitting = await visit.read()
        seat = _seat(sitting, visit)
        await visit.ask(stuff.stuff_form(Hand.of(sitting, seat), _so_far(sitting, seat)))

    @handles("party.wrote")
    async def wrote(self, visit: Visit) -> None:
        sitting, answers = await visit.read(), visit.answers
        so_far = _so_far(sitting, _seat(sitting, visit))
        if AFRESH in visit.control.args:
            so_far = _about(so_far, answers.text("scene"))
        dice = whole_number(chosen) if (chosen := answers.choice("dice")) else so_far.dice
        so_far = replace(
            so_far, scene=answers.text("scene"), dice=dice, effect=answers.text("effect")
        )
        await _write(visit, so_far, picture_sent(answers), None, at_once=False)

    @handles("party.review")
    async def review(self, visit: Visit) -> None:
        await _review(visit)

    @handles("party.likes")
    async def likes(self, visit: Visit) -> None:
        seats = tuple(map(whole_number, visit.values))
        async with visit.edit() as sitting:
            seat = _seat(sitting, visit)
            now = _written(sitting, seat)
            tasty = visit.control.arg(0) == "tasty"
            stuff.keep(
                sitting, seat, replace(now, tasty=seats) if tasty else replace(now, shiny=seats)
            )
        await _review(visit)

    @handles("party.bring")
    async def bring(self, visit: Visit) -> None:
        await _bring(visit)

    @handles("party.bin")
    async def bin(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            seat = _seat(sitting, visit)
            binned = _so_far(sitting, seat)
            stuff.keep(sitting, seat, None)
            plan = sitting.plan(seat)
            if plan.stuff and plan.stuff.scene == binned.scene:
                sitting.keep_plan(seat, replace(plan, stuff=None))
        unwanted = [binned.picture, plan.stuff and plan.stuff.picture]
        await pictures.discard(self.bot.database, sitting.table.id, unwanted)
        await panel.show(visit, "🗑️ Binned. Nobody need ever know.")

    @handles("party.surprise")
    async def surprise(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            seat = _seat(sitting, visit)
            if visit.control.number(0) != sitting.table.players[seat].moves:
                raise play.Stale
            notice = _hand_in(visit, sitting, styles.steady_stuff(sitting.view(seat), Random()))
        await panel.show(visit, notice)

    @handles("party.plan")
    async def answer_ahead(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            seat = _seat(sitting, visit)
            plan = sitting.game.planner.read(visit.value, sitting.view(seat), sitting.plan(seat))
            play.lay_plan(sitting, visit.user, plan)
        if "review" in visit.control.args:
            await _review(visit)
        else:
            await panel.show(visit, "✅ Noted.")

    @handles("party.effect", opens_form=True)
    async def open_effect(self, visit: Visit) -> None:
        sitting = await visit.read()
        hand = Hand.of(sitting, _seat(sitting, visit))
        then = [
            option("Continue", "continue", "The next monster tries", chosen=True),
            option("Withdraw", "withdraw", "Take the Stuff and its dice back"),
        ]
        await visit.ask(
            form(
                "Oh dear",
                to("party.affect", hand.table, visit.control.number(0)),
                stuff.effect_field(
                    hand.view.effect or hand.plan.effect, "It is just for the story."
                ),
                choice_field("then", "And then?", then),
            )
        )

    @handles("party.affect")
    async def affect(self, visit: Visit) -> None:
        kind = Withdraw if visit.answers.choice("then") == "withdraw" else Continue
        move = notation.spell(kind(visit.answers.text("effect")))
        await panel.make_move(visit, move, visit.control.number(0))

    @handles("party.card")
    async def card(self, visit: Visit) -> None:
        sitting = await visit.read()
        seat = _seat(sitting, visit)
        scene = await history.scene_of(self.bot, sitting, seat, ())
        guest = scene.view.guests[seat]
        drawing = partial(
            draw_card,
            guest.monster,
            scene.pictures.get(guest.monster.picture or ""),
            player=sitting.names[seat],
            stuff=guest.dice,
            carried=guest.carried,
            pictures=scene.pictures,
        )
        screen = Screen(COLOUR).show(await self.bot.studio.draw(sitting.table.id, drawing))
        facts = describe_guest(scene.view, seat, text.STYLE)
        await visit.show(screen.say(facts).row(back(sitting.table.id)))


def _seat(sitting: Sitting, visit: Visit) -> Seat:
    require_party(sitting)
    sitting.require_started()
    return sitting.seat_of(visit.user)


def _so_far(sitting: Sitting, seat: Seat) -> Present:
    hand = Hand.of(sitting, seat)
    return stuff.written(sitting, seat) or Present("", max(1, min(2, hand.dice)))


def _about(so_far: Present, scene: str) -> Present:
    """Another scene is other Stuff, without the old picture, likes or effect."""
    same = so_far.scene in ("", scene)
    return replace(so_far, scene=scene) if same else Present(scene, so_far.dice)


def _written(sitting: Sitting, seat: Seat) -> Present:
    written = stuff.written(sitting, seat)
    if written is None:
        raise Refused("That Stuff has already been brought, or binned.")
    return written


async def _write(
    visit: Visit, words: Present, upload: Upload | None, likes: str | None, *, at_once: bool
) -> None:
    """Each part is saved as it comes, so that a refusal loses none of the others."""
    async with visit.edit() as sitting:
        seat = _seat(sitting, visit)
        before = stuff.written(sitting, seat)
        is_new = before is None or before.scene != words.scene
        if is_new and not stuff.marked_early(sitting, seat):
            words = with_likes(words, sitting.view(seat))
        stuff.keep(sitting, seat, words)
    if before and before.picture != words.picture:
        await pictures.discard(visit.bot.database, sitting.table.id, [before.picture])
    try:
        if upload:
            await _add_picture(visit, upload)
        if likes:
            async with visit.edit() as sitting:
                marked = notation.read_likes(likes, _written(sitting, seat), sitting.view(seat))
                check_likes(marked, sitting.view(seat))
                stuff.keep(sitting, seat, marked, marked=True)
        if at_once:
            await _bring(visit, only_now=True)
            return
    except Refused as error:
        await _review(visit, refusal(error))
    else:
        await _review(visit)


async def _add_picture(visit: Visit, upload: Upload) -> None:
    bot = visit.bot
    sent = await uploads.download(bot, visit.user, upload)
    clean = await bot.studio.slowly(partial(keep_picture, sent))
    async with visit.edit() as sitting:
        seat = _seat(sitting, visit)
        written = _written(sitting, seat)
        picture = await pictures.add(bot.database, visit.user, sitting.table.id, clean)
        stuff.keep(sitting, seat, replace(written, picture=picture))
    await pictures.discard(bot.database, sitting.table.id, [written.picture])


async def _review(visit: Visit, notice: str | None = None) -> None:
    sitting = await visit.read()
    seat = _seat(sitting, visit)
    await visit.show(stuff.review(Hand.of(sitting, seat), _written(sitting, seat), notice))


async def _bring(visit: Visit, *, only_now: bool = False) -> None:
    async with visit.edit() as sitting:
        seat = _seat(sitting, visit)
        written = _written(sitting, seat)
        if only_now and not Hand.of(sitting, seat).is_presenting:
            raise NotDue(
                "It is not your turn to bring Stuff, but you can save this for when it is."
            )
        notice = _hand_in(visit, sitting, written)
        stuff.keep(sitting, seat, None)
    await panel.show(visit, notice)


def _hand_in(visit: Visit, sitting: Sitting, written: Present) -> str:
    """Presents the Stuff, or keeps it for the player's turn. Returns what to tell them."""
    seat = sitting.seat_of(visit.user)
    hand = Hand.of(sitting, seat)
    check_stuff(written, hand.view)
    if not hand.is_presenting:
        play.lay_plan(sitting, visit.user, replace(hand.plan, stuff=written))
        return "✅ Saved. I'll bring it when your turn comes."
    check(hand.view, written)  # Before it is spelled: no typed move holds millions of dice.
    move = notation.spell(hand.plan.with_effect(written))
    play.by_hand(sitting, visit.user, move, request=visit.interaction.id)
    return f"✅ Played: {hand.voice.quote(written.scene)}"
