"""Stuff's form, and the panel in which its presenter previews it and marks the likes."""

from functools import partial
from typing import Any, Literal

from discord import ui

from bot.client import Monstertable
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.forms import choice_field, form
from cogs.framework.widgets import DANGER, GO, PRIMARY, Menu, back, button, menu, option
from cogs.party import controls, standing_answers
from cogs.party.fields import (
    COLOUR,
    description_field,
    effect_field,
    mark_of,
    picture_field,
    stock_options,
    words_field,
)
from cogs.party.hand import Hand
from engine.language import N_, _, ngettext
from engine.party.model.events import Event
from engine.party.model.limits import LONGEST
from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.rules.choices import others
from engine.party.rules.odds import try_odds
from engine.party.stock import shown
from engine.party.text.voice import dice, percent
from rendering.party import PartyArtist
from rendering.picture import Scene

MOST_LISTED_DICE = 24
LIKES: dict[Literal["tasty", "shiny"], tuple[str, str, str, str]] = {
    "tasty": ("😋", N_("Who has to eat it?"), "eats", N_("Likes to eat {things}")),
    "shiny": ("✊", N_("Who has to grab it?"), "carries", N_("Likes to carry {things}")),
}


def stuff_form(hand: Hand, stuff: Present, *, afresh: bool, drawn: bool) -> ui.Modal:
    """The form for Stuff. If it is to be `drawn`, the picture comes first and is required."""
    fields = [
        words_field("scene", _("What is it?"), stuff.scene, _("A wobbly cake, as tall as a bus")),
        _dice_field(hand, stuff),
        effect_field(stuff.effect or hand.plan.effect, _effect_hint(hand)),
    ]
    example = _("Three pink tiers in crayon, leaning left")
    description = description_field(_("Describe the picture"), stuff.description, example)
    if hand.session.uploads and drawn:
        hint = _("A photo of your doodle, which I cut out; or of a real thing.")
        fields = [picture_field(_("Your drawing"), hint, required=True), *fields, description]
    elif hand.session.uploads:
        keep = _("Leave it empty to keep yours.")
        hint = keep if stuff.picture else _("Optional: a doodle or a photo.")
        fields += [picture_field(_("A picture"), hint, required=False), description]
    title = _("Bring some Stuff") if hand.is_presenting else _("Your next Stuff")
    return form(title, controls.WroteStuff(hand.table, "afresh" if afresh else None), *fields)


def _dice_field(hand: Hand, stuff: Present) -> ui.Label[Any]:
    most = hand.guest.dice if hand.is_presenting else max(hand.guest.dice, stuff.dice, 4)
    risks = []
    for count in sorted({*range(1, min(most, MOST_LISTED_DICE) + 1), most}):
        share = percent(try_odds(2, count).win)
        odds = _("A monster with 2 dice wins {share} of its tries", share=share)
        risks.append(option(dice(count), count, odds, chosen=count == min(stuff.dice, most)))
    hint = _("Whoever wins it takes them.")
    return choice_field("dice", _("How many dice guard it?"), risks, hint=hint)


def _effect_hint(hand: Hand) -> str:
    view = hand.view
    if view.rules == 1:
        return _("Optional and secret. For the last to try, this is your only chance to say.")
    if view.lap == view.laps and view.seat == view.order[-1]:
        return _("Optional. Yours is the party's last turn, so say it now.")
    return _("Optional and secret. You can also say it after the roll.")


async def review(bot: Monstertable, hand: Hand, notice: str | None = None) -> Screen:
    """The Stuff as it will be posted, with the means to change it and to bring it."""
    stuff, voice, now = hand.written().stuff, hand.voice, hand.is_presenting
    screen = Screen(COLOUR).say(notice)
    binning = button(_("Bin it"), controls.BinStuff(hand.table, mark_of(stuff)), DANGER)
    if not stuff.scene:
        describe = button(_("Describe it"), controls.WriteStuff(hand.table), PRIMARY)
        await _add_picture(bot, hand, screen.say("### 🎁 " + _("And what is it?")))
        return screen.row(describe, binning, back(hand.table))
    guard = (
        ngettext("Guarded by {count} die.", "Guarded by {count} dice.", stuff.dice)
        if now
        else ngettext("Guarded by up to {count} die.", "Guarded by up to {count} dice.", stuff.dice)
    )
    effect = shown(hand.plan.with_effect(stuff).effect)[: LONGEST["effect"]]
    screen.say(
        "### 🎁 " + (_("Ready to bring it?") if now else _("Your next Stuff")),
        f"> {voice.quote(stuff.scene[: LONGEST['scene']])}",
        text.small(guard),
        effect and text.small(_("A loser: {effect}", effect=voice.quote(effect))),
    )
    await _add_picture(bot, hand, screen)
    screen.rule().footnote(_("A monster must go for what it likes. Put me right if need be."))
    _add_likes(hand, stuff, screen)
    pick = _("Pick what happens to a loser…")
    screen.rule().row(menu(pick, controls.PickEffect(hand.table), stock_options(stuff.effect)))
    standing_answers.add_menus(screen, hand, ["withdraw"], "review")
    if hand.draft and hand.plan.stuff:
        meanwhile = voice.quote(hand.plan.stuff.scene)
        screen.footnote(_("Until you save this, I'll bring {stuff}", stuff=meanwhile))
    elif not now:
        screen.footnote(_("Not saved yet.") if hand.draft else _("Saved for your turn."))
    label = _("Bring it") if now else _("Save for my turn")
    onward = button(label, controls.BringStuff(hand.table, mark_of(stuff)), GO)
    edit = button(_("Edit"), controls.WriteStuff(hand.table))
    return screen.row(onward if hand.draft or now else None, edit, binning, back(hand.table))


async def _add_picture(bot: Monstertable, hand: Hand, screen: Screen) -> None:
    if (draft := hand.written()).stuff.picture is None:
        return
    view, pictures = draft.preview(hand.view), bot.scenes.pictures(hand.table)
    scene = Scene[View, Event](view, (), hand.session.names, pictures)
    screen.show(await bot.render_pool.draw(hand.table, partial(PartyArtist().draw, scene)))
    if description := draft.stuff.description[: LONGEST["description"]]:
        screen.footnote(_("Read out as {words}", words=hand.voice.quote(description)))
    if draft.other_picture and draft.stuff.cut_out:
        crop = button(_("Plain crop"), controls.CropStuff(hand.table, "plain"))
        screen.beside(text.small(_("Did I cut it out badly?")), crop)
    elif draft.other_picture:
        cut = button(_("Cut it out"), controls.CropStuff(hand.table, "cut"))
        screen.beside(text.small(_("This is the plain crop.")), cut)


def _add_likes(hand: Hand, stuff: Present, screen: Screen) -> None:
    for mark, (emoji, question, part, liking) in LIKES.items():
        marks = Menu(custom_id=str(controls.MarkLikes(hand.table, mark)), placeholder=_("Nobody"))
        for seat in others(hand.view.guests, hand.seat):
            likes = shown(getattr(hand.view.monsters[seat], part))
            hint = _(liking, things=likes) if likes.strip() else ""
            is_marked = seat in getattr(stuff, mark)
            marks.append_option(option(hand.label(seat), seat, hint, chosen=is_marked))
        marks.min_values, marks.max_values = 0, len(marks.options)
        screen.say(f"{emoji} **{_(question)}**").row(marks)
