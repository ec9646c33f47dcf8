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
from engine.language import N_, _, ngettext
from engine.party import checks
from engine.party.model.view import Loser, Turn, View
from engine.party.planning.plan import Plan
from engine.party.rules.choices import (
    dice_for,
    has_stuff_to_bring,
    on_table,
    others,
    own_seat,
    steals_alone,
    still_to_try,
)
from engine.party.rules.odds import declaring_odds, stealing_odds, try_odds
from engine.party.text.describe import waiting
from engine.party.text.naming import VERBS
from engine.party.text.notation import tag
from engine.party.text.voice import Voice, chances, percent, plain_names
from engine.protocol import Seat
from engine.words import listed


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
    def has_stuff_to_bring(self) -> bool:
        return has_stuff_to_bring(self.view)

    def require_stuff_to_bring(self) -> None:
        checks.turn_to_come(self.view)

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
        you_are = ngettext(
            "You are {name}, with {count} die.",
            "You are {name}, with {count} dice.",
            hand.dice,
            name=me,
        )
        screen.say(text.small(you_are))
        asks[hand.view.phase](hand, screen)
    else:
        _wait(hand, screen)
    may_prepare = hand.is_due and hand.has_stuff_to_bring and not hand.is_presenting
    screen.row(
        button(_("Hint"), ShowHint(hand.table), emoji="💡") if hand.is_due else None,
        _write_stuff(hand, _("Next Stuff")) if may_prepare else None,
        None if hand.is_due else button(_("My card"), ShowCard(hand.table)),
        button(_("Party"), ShowBoard(hand.table)),
    )


def _ask_losers_fate(hand: Hand, screen: Screen) -> None:
    """Offers the late effect. Changing one that is already told never crowds a question."""
    if hand.loser is None or (hand.losers_fate and hand.is_due):
        return
    name, fate = hand.voice.name(hand.loser.seat), hand.losers_fate
    words = _("✨ {name} lost to your Stuff. What happened to it?", name=name)
    write = button(_("Rewrite") if fate else _("Say what"), WriteLateEffect(hand.table))
    screen.beside(f"✨ {name}: {hand.voice.quote(fate)}" if fate else words, write).rule()


def _write_stuff(hand: Hand, label: str, style: ButtonStyle = PLAIN) -> ui.Button[Any]:
    """Opens the form, or shows the Stuff that is already written."""
    written = hand.has_draft or hand.plan.stuff
    return button(label, (ReviewStuff if written else WriteStuff)(hand.table), style)


def _draw_stuff(hand: Hand, style: ButtonStyle = PLAIN) -> ui.Button[Any] | None:
    control = WriteStuff(hand.table, "drawn")
    return button(_("Send my drawing"), control, style, emoji="📷") if hand.uploads else None


def _surprise(hand: Hand) -> ui.Button[Any]:
    return button(_("Surprise me"), SurpriseStuff(hand.table, hand.decision), emoji="🎲")


def _present(hand: Hand, screen: Screen) -> None:
    screen.say(
        "### 🎁 "
        + (_("Your turn: draw some Stuff") if hand.uploads else _("Your turn: bring some Stuff")),
        _(
            "It can be anything that a monster might want: a wobbly cake, a tuba, the "
            "moon. The others will try to eat it or grab it, and your dice guard it."
        ),
    )
    more_time = (
        button(_("I'm drawing"), MoreTime(hand.table), emoji="⏳") if hand.can_extend else None
    )
    if hand.has_draft:
        screen.row(_write_stuff(hand, _("Finish my Stuff"), PRIMARY), more_time, _surprise(hand))
        return
    if hand.uploads:
        screen.row(_draw_stuff(hand, PRIMARY), more_time).say(text.small(_("Rather not draw?")))
    screen.row(
        _write_stuff(hand, _("Describe it"), PLAIN if hand.uploads else PRIMARY), _surprise(hand)
    )


def _declare(hand: Hand, screen: Screen) -> None:
    view, stuff = hand.view, hand.turn.stuff
    guard = text.small(
        ngettext(
            "{name} guards it with {count} die.",
            "{name} guards it with {count} dice.",
            stuff.dice,
            name=hand.voice.name(stuff.presenter),
        )
    )
    screen.say(_("### 🤫 Eat it, or grab it?"), f"> {hand.voice.quote(stuff.scene)}", guard)
    monster = view.monsters[own_seat(view)]
    screen.say(
        ngettext("😋 **Eat** with {count} die", "😋 **Eat** with {count} dice", monster.eat),
        text.small(f"{chances(declaring_odds(view, 'eat'))}. " + _("What you eat is safe.")),
    ).say(
        ngettext("✊ **Grab** with {count} die", "✊ **Grab** with {count} dice", monster.grab),
        text.small(
            f"{chances(declaring_odds(view, 'grab'))}. " + _("You carry it, but thieves may come.")
        ),
    )
    screen.row(hand.move(_("Eat"), "eat", PRIMARY), hand.move(_("Grab"), "grab", PRIMARY))
    screen.rule().say(
        text.small(_("If you like, answer these first, and nobody waits for you later."))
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
        _("{name} ({chance} to win)", name=voice.name(seat), chance=percent(chance))
        for seat, chance in zip(still_to_try(turn), wins, strict=True)
    ]
    lost = N_("{name} lost, {roll} against {against}.")
    tied = N_("{name} only tied, {roll} against {against}.")
    result = lost if tried.margin else tied
    screen.say(
        _("### 🛡️ Your Stuff survived!"),
        _(result, name=voice.name(tried.seat), roll=tried.roll.best, against=tried.against.best)
        + " "
        + _("Still to try: {monsters}.", monsters=listed(left, most=4)),
        text.small(
            ngettext(
                "Continue, and each loser pays you, but a winner takes your {count} die. "
                "Withdraw, and you keep what you risked.",
                "Continue, and each loser pays you, but a winner takes your {count} dice. "
                "Withdraw, and you keep what you risked.",
                risked,
            )
        ),
    )
    screen.row(hand.move(_("Continue"), "continue", PRIMARY), hand.move(_("Withdraw"), "withdraw"))
    if tried.margin:
        words = (
            _("What happens to it: {effect}", effect=voice.quote(effect))
            if effect
            else _("What happens to the loser? Does it turn pink?")
        )
        write = button(
            _("Change") if effect else _("Say what"), WriteEffect(hand.table, hand.decision)
        )
        screen.beside(words, write)


def _keep(hand: Hand, screen: Screen) -> None:
    view, won = hand.view, hand.turn.tries[-1]
    eaten = ngettext(
        "{thing} came with {count} die. Keep it all, or give it all to a friend. (Don't ask how.)",
        "{thing} came with {count} dice. Keep it all, or give it all to a friend. (Don't ask how.)",
        won.dice,
        thing=hand.voice.thing(hand.turn.stuff),
    )
    screen.say(_("### 😋 You ate it!"), eaten)
    friends = [
        option(
            hand.label(seat),
            f"give {tag(seat)}",
            ngettext("Has {count} die", "Has {count} dice", view.guests[seat].dice),
        )
        for seat in others(view.guests, view.seat)
    ]
    screen.row(hand.move(_("Keep"), "keep", GO))
    screen.row(menu(_("Give it to…"), MakeMove(hand.table, hand.decision), friends))


def _steal(hand: Hand, screen: Screen) -> None:
    view, won, alone = hand.view, hand.turn.tries[-1], steals_alone(hand.view)
    odds = chances(stealing_odds(view))
    if alone:
        heading, chance = _("🦝 Steal it?"), _("Your odds: {odds}.", odds=odds)
        how = N_("You are bigger. Roll over {roll}, and you take the lot.")
    else:
        heading = _("🤝 Team up and steal it?")
        chance = _("If everyone joins in: {odds}.", odds=odds)
        how = N_(
            "You are smaller, but a team would be bigger. Roll over {roll}, and you share the loot."
        )
    grabbed = ngettext(
        "{name} grabbed {thing} and {count} die.",
        "{name} grabbed {thing} and {count} dice.",
        won.dice,
        name=hand.voice.name(won.seat),
        thing=hand.voice.thing(hand.turn.stuff),
    )
    risk = f"{chance} " + _("Roll lower, and you pay the difference. Your answer is secret.")
    screen.say(f"### {heading}", f"{grabbed} {_(how, roll=won.roll.best)}", text.small(risk))
    dare = (
        hand.move(_("Steal"), "steal", PRIMARY)
        if alone
        else hand.move(_("Team up"), "team", PRIMARY)
    )
    screen.row(dare, hand.move(_("Pass"), "pass"))


def _wait(hand: Hand, screen: Screen) -> None:
    view, voice = hand.view, hand.voice
    screen.say(
        _("### You are {name}", name=voice.text(hand.label(own_seat(view)))),
        text.small(ngettext("You have {count} die.", "You have {count} dice.", hand.dice)),
        _my_answer(view),
        waiting(view, text.STYLE),
    ).rule()
    if hand.has_stuff_to_bring:
        _next_stuff(hand, screen)
    screen.say(
        _("📝 **Answer ahead**"), text.small(_("These are secret, and save everyone a wait."))
    )
    if hand.plan.effect:
        losers = text.small(
            _("Losers to your Stuff: {effect}", effect=voice.quote(hand.plan.effect))
        )
        screen.beside(losers, button(_("Clear"), ClearEffect(hand.table)))
    may_withdraw = hand.has_stuff_to_bring or view.seat == view.presenter
    topics = [topic for topic in standing_answers.ALL if may_withdraw or topic != "withdraw"]
    standing_answers.add_menus(screen, hand.table, view, hand.plan, topics)


def _next_stuff(hand: Hand, screen: Screen) -> None:
    voice, stuff = hand.voice, hand.plan.stuff
    if hand.has_draft:
        screen.beside(
            _("🎁 You have Stuff that is **not saved yet**."), _write_stuff(hand, _("Finish it"))
        )
    elif stuff:
        ready = _("🎁 **Your next Stuff** is ready: {scene}", scene=voice.quote(stuff.scene))
        screen.beside(ready, _write_stuff(hand, _("Change")))
    else:
        screen.say(
            _("🎁 **Your next Stuff**"), text.small(_("Get it ready, and I'll bring it for you."))
        )
        screen.row(_draw_stuff(hand), _write_stuff(hand, _("Describe it")), _surprise(hand))


def _my_answer(view: View) -> str | None:
    if view.answer:
        return _("🤫 Your secret answer is in: **{answer}**.", answer=_(VERBS[view.answer]))
    return checks.why_not_asked(view)
