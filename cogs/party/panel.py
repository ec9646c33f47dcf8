"""What a guest sees in private: the question that is put to them, or their plans meanwhile."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.posting.screen import Screen
from bot.tables.rules import clocks
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, PRIMARY, Button, button, menu, option
from cogs.game_ui import PanelUI
from cogs.party import controls, standing_answers
from cogs.party.hand import Hand
from cogs.party.tips import tips
from cogs.play.controls import MakeMove, ShowBoard, ShowHint
from engine.language import N_, _, ngettext
from engine.party import checks
from engine.party.model.events import Event, Settled, Theft, Tried
from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.rules import choices
from engine.party.rules.legal import legal_moves
from engine.party.rules.odds import declaring_odds, stealing_odds, try_odds
from engine.party.stock import shown
from engine.party.text import notation
from engine.party.text.describe import waiting
from engine.party.text.naming import VERBS
from engine.party.text.voice import Voice, chances, percent
from engine.protocol import Seat
from engine.words import captioned, listed, sentences, shorten, with_stop


class PartyPanel(PanelUI[View, Event]):
    """The question that is put to a guest, and what they have lost or been given."""

    tips = staticmethod(tips)

    def add_controls(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        hand = Hand.at(session, seat)
        _ask_losers_fate(hand, screen)
        party = button(_("Party"), ShowBoard(hand.table))
        if not hand.is_due:
            _wait(hand, screen)
            screen.row(button(_("My card"), controls.ShowCard(hand.table)), party)
            return
        you_are = ngettext(
            "You are {name}, and have {count} Stuff die in store.",
            "You are {name}, and have {count} Stuff dice in store.",
            hand.guest.dice,
            name=hand.voice.name(seat),
        )
        _QUESTIONS[hand.view.phase](hand, screen.footnote(you_are))
        may_prepare = choices.has_stuff_to_bring(hand.view) and not hand.is_presenting
        prepare = _write_stuff(hand, _("Next Stuff")) if may_prepare else None
        screen.row(button(_("Hint"), ShowHint(hand.table), emoji="💡"), prepare, party)

    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        voice, lines = Voice(view, text.STYLE), []
        if paid := sum(_paid(event, view.seat) for event in events):
            cost = ngettext(
                "💸 **Your failed tries cost you {count} die.**",
                "💸 **Your failed tries cost you {count} dice.**",
                paid,
            )
            lines.append(cost)
        for event in events:
            match event:
                case Settled(stuff, "stolen", view.seat, int(thief)):
                    name, thing = voice.name(thief), voice.thing(stuff)
                    lines.append(_("💔 {name} stole {thing} from you.", name=name, thing=thing))
                case Settled(stuff, "given", int(giver), view.seat):
                    name, thing = voice.name(giver), voice.thing(stuff)
                    lines.append(_("💝 {name} gave you {thing}.", name=name, thing=thing))
        return lines

    def suggestions(self, view: View) -> list[tuple[str, str]]:
        names = [shown(monster.name) for monster in view.monsters]
        moves = [
            f"stuff {move.dice} {shorten(shown(move.scene), 90)}"
            if isinstance(move, Present)
            else notation.spell(move, names)
            for move in legal_moves(view)
        ]
        return [(move, move) for move in moves]


def _paid(event: Event, seat: Seat | None) -> int:
    if isinstance(event, Tried) and event.margin < 0 and event.seat == seat:
        return event.dice
    if isinstance(event, Theft) and event.margin < 0 and seat in event.thieves:
        return event.shares[event.thieves.index(seat)]
    return 0


def _move(hand: Hand, label: str, move: str, style: ButtonStyle = PLAIN) -> Button:
    return button(label, MakeMove(hand.table, hand.player.moves, move), style)


def _ask_losers_fate(hand: Hand, screen: Screen) -> None:
    """Offers the late effect. Changing one that is already told never crowds a question."""
    if hand.guest.loser is None or (hand.losers_fate and hand.is_due):
        return
    name, fate = hand.voice.name(hand.guest.loser.seat), hand.losers_fate
    words = _("✨ {name} lost to your Stuff. What happened to it?", name=name)
    write = button(_("Rewrite") if fate else _("Say what"), controls.WriteLateEffect(hand.table))
    screen.beside(captioned(f"✨ {name}", hand.voice.quote(fate)) if fate else words, write).rule()


def _write_stuff(hand: Hand, label: str, style: ButtonStyle = PLAIN) -> Button:
    """Opens the form, or shows the Stuff that is already written."""
    kind = controls.ReviewStuff if hand.draft or hand.saved else controls.WriteStuff
    return button(label, kind(hand.table), style)


def _draw_stuff(hand: Hand, style: ButtonStyle = PLAIN) -> Button | None:
    draw = button(_("Send my drawing"), controls.WriteStuff(hand.table, "drawn"), style, emoji="📷")
    return draw if hand.session.uploads else None


def _surprise(hand: Hand) -> Button:
    control = controls.SurpriseStuff(hand.table, hand.player.moves)
    return button(_("Surprise me"), control, emoji="🎲")


def _present(hand: Hand, screen: Screen) -> None:
    draws = hand.session.uploads
    heading = _("Your turn: draw some Stuff") if draws else _("Your turn: bring some Stuff")
    about = _(
        "It can be anything that a monster might want: a wobbly cake, a tuba, the "
        "moon. The others will try to eat it or grab it, and your dice guard it."
    )
    screen.say(f"### 🎁 {heading}", about)
    extend = button(_("I'm drawing"), controls.MoreTime(hand.table), emoji="⏳")
    more_time = extend if clocks.can_extend(hand.session, hand.player) else None
    if hand.draft:
        screen.row(_write_stuff(hand, _("Finish my Stuff"), PRIMARY), more_time, _surprise(hand))
        return
    if draws:
        screen.row(_draw_stuff(hand, PRIMARY), more_time).footnote(_("Rather not draw?"))
    describe = _write_stuff(hand, _("Describe it"), PLAIN if draws else PRIMARY)
    screen.row(describe, _surprise(hand))


def _declare(hand: Hand, screen: Screen) -> None:
    stuff, monster = hand.turn.stuff, hand.guest.monster
    guard = ngettext(
        "{name} guards it with {count} die.",
        "{name} guards it with {count} dice.",
        stuff.dice,
        name=hand.voice.name(stuff.presenter),
    )
    scene = f"> {hand.voice.quote(stuff.scene)}"
    screen.say(_("### 🤫 Eat it, or grab it?"), scene, text.small(guard))
    eat = ngettext("😋 **Eat** with {count} die", "😋 **Eat** with {count} dice", monster.eat)
    grab = ngettext("✊ **Grab** with {count} die", "✊ **Grab** with {count} dice", monster.grab)
    safe, risky = _("What you eat is safe."), _("You carry it, but thieves may come.")
    screen.say(
        eat, text.small(sentences(with_stop(chances(declaring_odds(hand.view, "eat"))), safe))
    )
    screen.say(
        grab, text.small(sentences(with_stop(chances(declaring_odds(hand.view, "grab"))), risky))
    )
    screen.row(_move(hand, _("Eat"), "eat", PRIMARY), _move(hand, _("Grab"), "grab", PRIMARY))
    screen.rule().footnote(_("If you like, answer these first, and nobody waits for you later."))
    standing_answers.add_menus(screen, hand, standing_answers.AFTER_DECLARING)


def _withdraw(hand: Hand, screen: Screen) -> None:
    view, voice, turn = hand.view, hand.voice, hand.turn
    tried, risked, left = turn.tries[-1], turn.stuff.dice, []
    for seat in choices.still_to_try(turn):
        odds = try_odds(choices.dice_for(view.monsters[seat], turn.wants[seat]), risked)
        left.append(_("{name} ({chance} to win)", name=voice.name(seat), chance=percent(odds.win)))
    lost = N_("{name} lost, {roll} against {against}.")
    result = lost if tried.margin else N_("{name} only tied, {roll} against {against}.")
    told = _(result, name=voice.name(tried.seat), roll=tried.roll.best, against=tried.against.best)
    to_come = _("Still to try: {names}.", names=listed(left, most=4))
    stakes = ngettext(
        "Continue, and each loser pays you, but a winner takes your {count} die. "
        "Withdraw, and you keep what you risked.",
        "Continue, and each loser pays you, but a winner takes your {count} dice. "
        "Withdraw, and you keep what you risked.",
        risked,
    )
    screen.say(_("### 🛡️ Your Stuff survived!"), sentences(told, to_come), text.small(stakes))
    go_on = _move(hand, _("Continue"), "continue", PRIMARY)
    screen.row(go_on, _move(hand, _("Withdraw"), "withdraw"))
    write = controls.WriteEffect(hand.table, hand.player.moves)
    if tried.margin and (effect := view.effect or hand.plan.effect):
        words = _("What happens to it: {effect}", effect=voice.quote(effect))
        screen.beside(words, button(_("Change"), write))
    elif tried.margin:
        words = _("What happens to the loser? Does it turn pink?")
        screen.beside(words, button(_("Say what"), write))


def _keep(hand: Hand, screen: Screen) -> None:
    view, won = hand.view, hand.turn.tries[-1]
    eaten = ngettext(
        "{thing} came with {count} die. Keep it all, or give it all to a friend. (Don't ask how.)",
        "{thing} came with {count} dice. Keep it all, or give it all to a friend. (Don't ask how.)",
        won.dice,
        thing=hand.voice.thing(hand.turn.stuff),
    )
    screen.say(_("### 😋 You ate it!"), eaten)
    friends = []
    for seat in choices.others(view.guests, view.seat):
        has = ngettext("Has {count} die", "Has {count} dice", view.guests[seat].dice)
        friends.append(option(hand.label(seat), f"give {notation.tag(seat)}", has))
    screen.row(_move(hand, _("Keep"), "keep", GO))
    screen.row(menu(_("Give it to…"), MakeMove(hand.table, hand.player.moves), friends))


def _steal(hand: Hand, screen: Screen) -> None:
    won, odds = hand.turn.tries[-1], chances(stealing_odds(hand.view))
    if choices.steals_alone(hand.view):
        heading, chance = _("🦝 Steal it?"), _("Your odds: {odds}.", odds=odds)
        dare = _move(hand, _("Steal"), "steal", PRIMARY)
        how = N_("You are bigger. Roll over {roll}, and you take the lot.")
    else:
        heading = _("🤝 Team up and steal it?")
        chance = _("If everyone joins in: {odds}.", odds=odds)
        dare = _move(hand, _("Team up"), "team", PRIMARY)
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
    risk = sentences(chance, _("Roll lower, and you pay the difference. Your answer is secret."))
    screen.say(f"### {heading}", sentences(grabbed, _(how, roll=won.roll.best)), text.small(risk))
    screen.row(dare, _move(hand, _("Pass"), "pass"))


def _wait(hand: Hand, screen: Screen) -> None:
    view, voice = hand.view, hand.voice
    if view.answer:
        standing = _("🤫 Your secret answer is in: **{answer}**.", answer=_(VERBS[view.answer]))
    else:
        standing = checks.why_not_asked(view) or ""
    you_are = _("### You are {name}", name=voice.text(hand.label(hand.seat)))
    dice = ngettext("You have {count} die.", "You have {count} dice.", hand.guest.dice)
    screen.say(you_are, text.small(dice), standing, waiting(view, text.STYLE)).rule()
    if choices.has_stuff_to_bring(hand.view):
        _next_stuff(hand, screen)
    why = text.small(_("These are secret, and save everyone a wait."))
    screen.say(_("📝 **Answer ahead**"), why)
    if hand.plan.effect:
        losers = _("Losers to your Stuff: {effect}", effect=voice.quote(hand.plan.effect))
        screen.beside(text.small(losers), button(_("Clear"), controls.ClearEffect(hand.table)))
    may_withdraw = choices.has_stuff_to_bring(hand.view) or view.seat == view.presenter
    topics = [topic for topic in standing_answers.ALL if may_withdraw or topic != "withdraw"]
    standing_answers.add_menus(screen, hand, topics)


def _next_stuff(hand: Hand, screen: Screen) -> None:
    voice, stuff = hand.voice, hand.plan.stuff
    if hand.draft:
        unsaved = _("🎁 You have Stuff that is **not saved yet**.")
        screen.beside(unsaved, _write_stuff(hand, _("Finish it")))
    elif stuff:
        ready = _("🎁 **Your next Stuff** is ready: {scene}", scene=voice.quote(stuff.scene))
        screen.beside(ready, _write_stuff(hand, _("Change")))
    else:
        offer = text.small(_("Get it ready, and I'll bring it for you."))
        screen.say(_("🎁 **Your next Stuff**"), offer)
        screen.row(_draw_stuff(hand), _write_stuff(hand, _("Describe it")), _surprise(hand))


_QUESTIONS = {
    "present": _present,
    "declare": _declare,
    "withdraw": _withdraw,
    "keep": _keep,
    "steal": _steal,
}
