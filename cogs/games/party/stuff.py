"""Stuff as it is written: its form, and the panel in which the presenter marks the likes."""

from typing import Any

from discord import ui

from bot.gateway.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.forms import choice_field, form, text_field
from cogs.framework.widgets import DANGER, GO, PRIMARY, back, button, option
from cogs.games.party import standing_answers
from cogs.games.party.controls import BinStuff, BringStuff, MarkLikes, WriteStuff, WroteStuff
from cogs.games.party.fields import COLOUR, picture_field
from cogs.games.party.hand import Hand
from engine.party.model.limits import LONGEST_EFFECT, LONGEST_SCENE
from engine.party.model.moves import Present
from engine.party.planning.drafts import StuffDraft
from engine.party.rules.choices import others
from engine.party.rules.odds import try_odds
from engine.party.text.voice import dice, percent
from engine.protocol import Seat

MOST_LISTED_DICE = 24
LIKES = {"tasty": ("😋", "eat", "eat"), "shiny": ("✊", "carry", "grab")}


def written(session: TableSession, seat: Seat) -> Present | None:
    """The Stuff that the player is working on, or else the one that is ready."""
    draft: StuffDraft | None = session.move_draft(session.table.players[seat])
    ready: Present | None = session.plan(seat).stuff
    return draft.stuff if draft else ready


def marked_early(session: TableSession, seat: Seat) -> bool:
    """Whether the likes came before the scene, and so must not be guessed from it."""
    draft: StuffDraft | None = session.move_draft(session.table.players[seat])
    return draft is not None and draft.marked


def keep(session: TableSession, seat: Seat, stuff: Present | None, *, marked: bool = False) -> None:
    """Saves the Stuff as the player's draft, or with `None` drops the draft."""
    marked = marked or marked_early(session, seat)
    draft = stuff and StuffDraft(stuff, marked and not stuff.scene)
    session.keep_move_draft(session.table.players[seat], draft)


def effect_field(effect: str, hint: str) -> ui.Label[Any]:
    return text_field(
        "effect",
        "What happens to a monster that loses?",
        effect[:LONGEST_EFFECT],
        hint=hint,
        example="It hiccups bubbles for a week",
        longest=LONGEST_EFFECT,
    )


def stuff_form(hand: Hand, stuff: Present, *, afresh: bool = False) -> ui.Modal:
    most = hand.dice if hand.is_presenting else max(hand.dice, stuff.dice, 4)
    risks = [
        option(
            dice(count),
            count,
            f"A monster with 2 dice wins {percent(try_odds(2, count).win)} of its tries",
            chosen=count == min(stuff.dice, most),
        )
        for count in sorted({*range(1, min(most, MOST_LISTED_DICE) + 1), most})
    ]
    only_chance = len(hand.view.guests) == 2
    return form(
        "Bring some Stuff" if hand.is_presenting else "Your next Stuff",
        WroteStuff(hand.table, "afresh" if afresh else None),
        text_field(
            "scene",
            "What is it?",
            stuff.scene[:LONGEST_SCENE],
            example="A wobbly cake, as tall as a bus",
            longest=LONGEST_SCENE,
            required=True,
            long=True,
        ),
        choice_field("dice", "How many dice guard it?", risks, hint="Whoever wins it takes them."),
        effect_field(
            stuff.effect or hand.plan.effect,
            "Optional. With two players, this is your only chance to say."
            if only_chance
            else "Optional, and secret until someone does.",
        ),
        picture_field(
            "A picture",
            "Leave it empty to keep the one that you sent."
            if stuff.picture
            else "Optional: a doodle or a photo.",
            required=False,
        ),
    )


def review(hand: Hand, stuff: Present, notice: str | None = None) -> Screen:
    voice, now = hand.voice, hand.is_presenting
    guard = f"Guarded by {'' if now else 'up to '}{dice(stuff.dice)}"
    screen = Screen(COLOUR).say(notice)
    binning = button("Bin it", BinStuff(hand.table), DANGER)
    if not stuff.scene:
        describe = button("Describe it", WriteStuff(hand.table), PRIMARY)
        return screen.say("### 🎁 And what is it?").row(describe, binning, back(hand.table))
    screen.say(
        "### 🎁 Ready to bring it?" if now else "### 🎁 Your next Stuff",
        f"> {voice.quote(stuff.scene[:LONGEST_SCENE])}",
        text.small(guard + (", with your picture." if stuff.picture else ".")),
        stuff.effect and text.small(f"A loser: {voice.quote(stuff.effect[:LONGEST_EFFECT])}"),
    )
    about = "A monster must go for what it likes. I guessed from your words, so put me right."
    screen.rule().say(text.small(about))
    for mark, (emoji, _, want) in LIKES.items():
        screen.say(f"{emoji} **Who has to {want} it?**").row(_likes(hand, stuff, mark))
    screen.rule()
    standing_answers.add_menus(screen, hand.table, hand.view, hand.plan, ["withdraw"], "review")
    return screen.row(
        button("Bring it" if now else "Save for my turn", BringStuff(hand.table), GO),
        button("Edit", WriteStuff(hand.table)),
        binning,
        back(hand.table),
    )


def _likes(hand: Hand, stuff: Present, mark: str) -> ui.Select[Any]:
    _, verb, _ = LIKES[mark]
    options = []
    for seat in others(hand.view.guests, hand.view.seat):
        monster = hand.view.monsters[seat]
        likes = monster.eats if mark == "tasty" else monster.carries
        hint = f"Likes to {verb} {likes}" if likes.strip() else ""
        options.append(option(monster.name, seat, hint, chosen=seat in getattr(stuff, mark)))
    return ui.Select(
        custom_id=str(MarkLikes(hand.table, mark)),
        placeholder="Nobody",
        options=options,
        min_values=0,
        max_values=len(options),
    )
