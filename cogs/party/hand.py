"""The private panel's own part: the question that is put to me, or my plans while I wait."""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.posting.screen import Screen
from bot.tables.rules import clocks
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, PRIMARY, button, menu, option
from cogs.party import standing_answers
from cogs.party.controls import (
    ClearEffect,
    MoreTime,
    ReviewStuff,
    ShowCard,
    SurpriseStuff,
    WriteEffect,
    WriteLateEffect,
    WriteStuff,
)
from cogs.play.controls import MakeMove, ShowBoard, ShowHint
from engine.party.model.events import Want
from engine.party.model.view import Loser, Turn, View
from engine.party.planning.plan import Plan
from engine.party.rules.choices import (
    dice_for,
    on_table,
    others,
    own_seat,
    steals_alone,
    still_to_try,
    wants_open,
)
from engine.party.rules.odds import declaring_odds, stealing_odds, try_odds
from engine.party.text.describe import waiting
from engine.party.text.notation import tag
from engine.party.text.voice import Voice, chances, dice, percent, plain_names
from engine.protocol import Seat
from engine.words import listed

_WANTS: dict[Want, tuple[str, str]] = {
    "eat": ("😋", "What you eat is safe."),
    "grab": ("✊", "You carry it, but thieves may come."),
}


@dataclass(frozen=True)
class Hand:
    table: int
    decision: int
    view: View
    plan: Plan
    has_draft: bool
    can_extend: bool
    uploads: bool

    @classmethod
    def of(cls, session: TableSession, seat: Seat) -> "Hand":
        table, player = session.table, session.table.players[seat]
        view, plan = session.view(seat), session.plan(seat)
        has_draft, can_extend = player.move_draft is not None, clocks.can_extend(session, player)
        return cls(table.id, player.moves, view, plan, has_draft, can_extend, session.uploads)

    @property
    def voice(self) -> Voice:
        return Voice(self.view, text.STYLE)

    @property
    def turn(self) -> Turn:
        return on_table(self.view.turn)

    @property
    def is_due(self) -> bool:
        return self.view.seat in self.view.due

    @property
    def is_presenting(self) -> bool:
        return self.is_due and self.view.phase == "present"

    @property
    def dice(self) -> int:
        return self.view.guests[own_seat(self.view)].dice

    @property
    def loser(self) -> Loser | None:
        """The last loser to my Stuff, while I may still say what happened to it."""
        return self.view.guests[own_seat(self.view)].loser

    @property
    def losers_fate(self) -> str:
        """What has been said to have happened to that loser, if anything."""
        loser = self.loser
        effects = self.view.guests[loser.seat].effects if loser else ()
        return next((e.words for e in effects if loser and e.number == loser.number), "")

    def label(self, seat: Seat) -> str:
        """A monster's name in plain text, told apart from any namesake."""
        return plain_names(self.view)[seat]

    def move(self, label: str, move: str, style: ButtonStyle = PLAIN) -> ui.Button[Any]:
        return button(label, MakeMove(self.table, self.decision, move), style)


def add_hand(hand: Hand, screen: Screen) -> None:
    asks = {
        "present": _present,
        "declare": _declare,
        "withdraw": _withdraw,
        "keep": _keep,
        "steal": _steal,
    }
    _ask_losers_fate(hand, screen)
    if hand.is_due:
        me = hand.voice.name(own_seat(hand.view))
        screen.say(text.small(f"You are {me}, with {dice(hand.dice)}."))
        asks[hand.view.phase](hand, screen)
    else:
        _wait(hand, screen)
    screen.row(
        button("Hint", ShowHint(hand.table), emoji="💡") if hand.is_due else None,
        _write_stuff(hand, "Next Stuff") if hand.is_due and not hand.is_presenting else None,
        None if hand.is_due else button("My card", ShowCard(hand.table)),
        button("Party", ShowBoard(hand.table)),
    )


def _ask_losers_fate(hand: Hand, screen: Screen) -> None:
    """Offers the late effect. Changing one that is already told never crowds a question."""
    if hand.loser is None or (hand.losers_fate and hand.is_due):
        return
    name, fate = hand.voice.name(hand.loser.seat), hand.losers_fate
    words = f"✨ {name} lost to your Stuff. What happened to it?"
    write = button("Rewrite" if fate else "Say what", WriteLateEffect(hand.table))
    screen.beside(f"✨ {name}: {hand.voice.quote(fate)}" if fate else words, write).rule()


def _write_stuff(hand: Hand, label: str, style: ButtonStyle = PLAIN) -> ui.Button[Any]:
    """Opens the form, or shows the Stuff that is already written."""
    written = hand.has_draft or hand.plan.stuff
    return button(label, (ReviewStuff if written else WriteStuff)(hand.table), style)


def _draw_stuff(hand: Hand, style: ButtonStyle = PLAIN) -> ui.Button[Any] | None:
    control = WriteStuff(hand.table, "drawn")
    return button("Send my drawing", control, style, emoji="📷") if hand.uploads else None


def _surprise(hand: Hand) -> ui.Button[Any]:
    return button("Surprise me", SurpriseStuff(hand.table, hand.decision), emoji="🎲")


def _present(hand: Hand, screen: Screen) -> None:
    verb, how = ("draw", "Doodle") if hand.uploads else ("bring", "Think of")
    screen.say(
        f"### 🎁 Your turn: {verb} some Stuff",
        f"{how} anything that a monster might want: a wobbly cake, a tuba, the moon. "
        "The others will try to eat it or grab it, and your dice guard it.",
    )
    more_time = button("I'm drawing", MoreTime(hand.table), emoji="⏳") if hand.can_extend else None
    if hand.has_draft:
        screen.row(_write_stuff(hand, "Finish my Stuff", PRIMARY), more_time, _surprise(hand))
        return
    if hand.uploads:
        screen.row(_draw_stuff(hand, PRIMARY), more_time).say(text.small("Rather not draw?"))
    screen.row(
        _write_stuff(hand, "Describe it", PLAIN if hand.uploads else PRIMARY), _surprise(hand)
    )


def _declare(hand: Hand, screen: Screen) -> None:
    view, stuff = hand.view, hand.turn.stuff
    screen.say(
        "### 🤫 Eat it, or grab it?",
        f"> {hand.voice.quote(stuff.scene)}",
        text.small(f"{hand.voice.name(stuff.presenter)} guards it with {dice(stuff.dice)}."),
    )
    for want, (emoji, upshot) in _WANTS.items():
        rolled = dice(dice_for(view.monsters[own_seat(view)], want))
        odds = text.small(f"{chances(declaring_odds(view, want))}. {upshot}")
        screen.say(f"{emoji} **{want.capitalize()}** with {rolled}", odds)
    screen.row(*(hand.move(want.capitalize(), want, PRIMARY) for want in _WANTS))
    screen.rule().say(
        text.small("If you like, answer these first, and nobody waits for you later.")
    )
    standing_answers.add_menus(
        screen, hand.table, view, hand.plan, standing_answers.AFTER_DECLARING
    )


def _withdraw(hand: Hand, screen: Screen) -> None:
    view, voice, turn = hand.view, hand.voice, hand.turn
    tried, risked = turn.tries[-1], turn.stuff.dice
    effect = view.effect or hand.plan.effect
    wins = [
        try_odds(dice_for(view.monsters[seat], turn.wants[seat]), risked).win
        for seat in still_to_try(turn)
    ]
    left = [
        f"{voice.name(seat)} ({percent(chance)} to win)"
        for seat, chance in zip(still_to_try(turn), wins, strict=True)
    ]
    screen.say(
        "### 🛡️ Your Stuff survived!",
        f"{voice.name(tried.seat)} {'lost' if tried.margin else 'only tied'}, "
        f"{tried.roll.best} against {tried.against.best}. Still to try: {listed(left, most=4)}.",
        text.small(
            f"Continue, and each loser pays you, but a winner takes your {dice(risked)}. "
            "Withdraw, and you keep what you risked."
        ),
    )
    screen.row(hand.move("Continue", "continue", PRIMARY), hand.move("Withdraw", "withdraw"))
    if tried.margin:
        words = (
            f"What happens to it: {voice.quote(effect)}"
            if effect
            else "What happens to the loser? Does it turn pink?"
        )
        write = button("Change" if effect else "Say what", WriteEffect(hand.table, hand.decision))
        screen.beside(words, write)


def _keep(hand: Hand, screen: Screen) -> None:
    view, won = hand.view, hand.turn.tries[-1]
    screen.say(
        "### 😋 You ate it!",
        f"{hand.voice.thing(hand.turn.stuff)} came with {dice(won.dice)}. "
        "Keep it all, or give it all to a friend. (Don't ask how.)",
    )
    friends = [
        option(hand.label(seat), f"give {tag(seat)}", f"Has {dice(view.guests[seat].dice)}")
        for seat in others(view.guests, view.seat)
    ]
    screen.row(hand.move("Keep", "keep", GO))
    screen.row(menu("Give it to…", MakeMove(hand.table, hand.decision), friends))


def _steal(hand: Hand, screen: Screen) -> None:
    view, won, alone = hand.view, hand.turn.tries[-1], steals_alone(hand.view)
    odds = chances(stealing_odds(view))
    if alone:
        heading, how = "🦝 Steal it?", "You are bigger."
        prize, chance = "take the lot", f"Your odds: {odds}."
    else:
        heading, how = "🤝 Team up and steal it?", "You are smaller, but a team would be bigger."
        prize, chance = "share the loot", f"If everyone joins in: {odds}."
    screen.say(
        f"### {heading}",
        f"{hand.voice.name(won.seat)} grabbed {hand.voice.thing(hand.turn.stuff)} and "
        f"{dice(won.dice)}. {how} Roll over {won.roll.best}, and you {prize}.",
        text.small(f"{chance} Roll lower, and you pay the difference. Your answer is secret."),
    )
    dare = hand.move("Steal", "steal", PRIMARY) if alone else hand.move("Team up", "team", PRIMARY)
    screen.row(dare, hand.move("Pass", "pass"))


def _wait(hand: Hand, screen: Screen) -> None:
    view, voice, stuff = hand.view, hand.voice, hand.plan.stuff
    screen.say(
        f"### You are {voice.text(hand.label(own_seat(view)))}",
        text.small(f"You have {dice(hand.dice)}."),
        _my_answer(view),
        waiting(view, text.STYLE),
    ).rule()
    if hand.has_draft:
        screen.beside(
            "🎁 You have Stuff that is **not saved yet**.", _write_stuff(hand, "Finish it")
        )
    elif stuff:
        ready = f"🎁 **Your next Stuff** is ready: {voice.quote(stuff.scene)}"
        screen.beside(ready, _write_stuff(hand, "Change"))
    else:
        screen.say("🎁 **Your next Stuff**", text.small("Get it ready, and I'll bring it for you."))
        screen.row(_draw_stuff(hand), _write_stuff(hand, "Describe it"), _surprise(hand))
    screen.say(
        "📝 **Answer ahead**",
        text.small("These are secret, and save everyone a wait."),
    )
    if hand.plan.effect:
        losers = text.small(f"Losers to your Stuff: {voice.quote(hand.plan.effect)}")
        screen.beside(losers, button("Clear", ClearEffect(hand.table)))
    standing_answers.add_menus(screen, hand.table, view, hand.plan, standing_answers.ALL)


def _my_answer(view: View) -> str | None:
    if view.answer:
        return f"🤫 Your secret answer is in: **{view.answer}**."
    if view.seat not in view.order:
        return "🚪 You are at the door, and come in as soon as this turn ends."
    if view.phase != "declare" or view.seat == view.presenter:
        return None
    monster = view.monsters[own_seat(view)]
    (want,) = wants_open(monster, own_seat(view), on_table(view.turn).stuff)
    why = "can't resist this Stuff" if monster.grab else "has nothing to grab with"
    return f"Your monster {why}, so it will try to **{want}** it."
