"""Refuses a monster or a move that breaks a rule, with the reason and what is possible instead.

Each check raises `Illegal` for the first fault that it finds.
"""

import re
import unicodedata

from engine.errors import Illegal, NotDue
from engine.language import N_, _, ngettext
from engine.party.model import limits, moves
from engine.party.model.monster import EXTRAS, LOOKS, SQUARES, WORDS, Monster
from engine.party.model.state import Options
from engine.party.model.view import View
from engine.party.rules import choices
from engine.party.rules.legal import legal_moves
from engine.party.text.voice import dice
from engine.words import fold, sentences

_PARTS = {
    "name": N_("A monster's name"),
    "eats": N_("What it likes to eat"),
    "carries": N_("What it likes to carry"),
    "eat_yell": N_("A yell"),
    "grab_yell": N_("A yell"),
    "description": N_("A drawing's description"),
    "artist": N_("An artist's name"),
    "way": N_("A way to move or grab"),
    "scene": N_("A scene"),
    "effect": N_("An effect"),
}


def words(part: str, text: str) -> None:
    """Words for one of `limits.LONGEST`. Those that a monster or Stuff can lack may be blank."""
    name, most = _(_PARTS[part]), limits.LONGEST[part]
    if len(text) > most:
        why = N_("{part} can be {most} characters long. Yours has {got}.")
        raise Illegal(_(why, part=name, most=most, got=len(text)))
    if part in ("name", "way", "scene", "effect") and not fold(text):
        raise Illegal(_("{part} cannot be blank. Write a word or two.", part=name))
    if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\t\r\n" for c in set(text)):
        why = _("{part} holds a character that cannot be shown. Please type it afresh.", part=name)
        raise Illegal(why)


def options(chosen: Options) -> Options:
    if not 1 <= chosen.laps <= limits.MOST_LAPS:
        raise Illegal(_("A party runs from 1 to {most} laps.", most=limits.MOST_LAPS))
    return chosen


def size(squares: int) -> None:
    if not 1 <= squares <= SQUARES:
        why = _("A monster's size is the squares that its body touches: 1 to {most}.", most=SQUARES)
        raise Illegal(why)


def ways(named: int, spent: int) -> None:
    if named > spent:
        why = N_(
            "Each way costs a die, and you named {ways} for {dice}. Name fewer, or spend more."
        )
        raise Illegal(_(why, ways=ngettext("{count} way", "{count} ways", named), dice=dice(spent)))


def spending(most: int, eat: int, move: int, grab: int) -> None:
    if eat < 1:
        raise Illegal(_("Every monster needs a mouth. Give Eat at least 1 die."))
    if min(move, grab) < 0:
        raise Illegal(_("Move and Grab take 0 dice or more."))
    if (over := eat + move + grab - most) > 0:
        why = N_(
            "A monster of size {most} has {dice} to share among Eat, Move and Grab. "
            "Spend {over} fewer."
        )
        said = _(why, most=most, dice=dice(most), over=over)
        raise Illegal(sentences(said, _("Or make it bigger.")) if most < SQUARES else said)


def monster(entry: Monster) -> None:
    for part in (*WORDS, *EXTRAS):
        words(part, getattr(entry, part))
    size(entry.size)
    if len(set(entry.squares) & set(range(1, SQUARES + 1))) != entry.size:
        why = _("The squares are numbered 1 to {most}, and each counts once.", most=SQUARES)
        raise Illegal(why)
    for way in (*entry.moves, *entry.grabs):
        words("way", way.name)
        if way.dice < 1:
            raise Illegal(_("Each way to move or grab costs at least 1 die."))
    spending(entry.size, entry.eat, entry.move, entry.grab)
    _picture(entry.picture)
    if not 0 <= entry.look < LOOKS:
        raise Illegal(_("A monster's look is a number from 0 to {most}.", most=LOOKS - 1))


def move(made: moves.Move, view: View) -> None:
    """Raises `NotDue` for a move out of turn."""
    match made:
        case moves.Arrive(entry):
            arriving(view)
            if view.seat != len(view.guests):
                raise Illegal(_("You already have a monster at this party."))
            monster(entry)
        case moves.Affect(fate) if view.phase != "over" and view.seat in view.order:
            _affecting(view)
            words("effect", fate)
        case _ if view.seat not in view.due:
            raise NotDue(_why_not_due(view))
        case moves.Present() if view.phase == "present":
            stuff(made, view)
            if made.dice > (most := view.guests[view.presenter].dice):
                raise Illegal(_("You have only {dice} to risk.", dice=dice(most)))
        case moves.Continue(fate) | moves.Withdraw(fate) if view.phase == "withdraw":
            effect(fate)
            if fate and choices.on_table(view.turn).tries[-1].margin == 0:
                why = _(
                    "That try was a tie, so nothing happens to the monster. "
                    "Continue or withdraw without an effect."
                )
                raise Illegal(why)
        case moves.Give() if view.phase == "keep":
            friend(made.friend, view)
        case _ if made not in legal_moves(view):
            raise Illegal(sentences(_("You cannot do that just now."), _question(view)))


def arriving(view: View) -> None:
    """What keeps any late guest out, whatever their monster."""
    if view.phase == "over":
        raise Illegal(_("The party is over."))
    if view.rules == 1:
        why = _(
            "This party began before late guests were allowed. You can watch with /board, "
            "or ask the host for a seat with /table replace."
        )
        raise Illegal(why)
    if (most := len(view.guests)) == limits.TABLE_SIZES[-1]:
        why = _("This party is full: it seats {most}. You can watch with /board.", most=most)
        raise Illegal(why)


def turn_to_come(view: View) -> None:
    if not choices.has_stuff_to_bring(view):
        raise Illegal(_("This is the last lap, and your turn to bring Stuff has gone by."))


def stuff(brought: moves.Present, view: View) -> None:
    """The faults in Stuff that can be judged before its turn comes."""
    turn_to_come(view)
    words("scene", brought.scene)
    effect(brought.effect)
    words("description", brought.description)
    _picture(brought.picture)
    risk(brought.dice)
    likes(brought, view)


def risk(risked: int) -> None:
    if risked < 1:
        raise Illegal(_("Risk at least 1 die. The more you risk, the harder your Stuff is to get."))


def likes(brought: moves.Present, view: View) -> None:
    for marked in (brought.tasty, brought.shiny):
        if len(set(marked) & set(choices.others(view.guests, view.seat))) != len(marked):
            raise Illegal(_("Mark the likes of other monsters at this party only, once each."))


def effect(fate: str) -> None:
    """An effect that may be left out."""
    if fate:
        words("effect", fate)


def friend(seat: int, view: View) -> None:
    if seat == view.seat:
        raise Illegal(_("That is your own monster. Choose keep, or give it to another."))
    if seat not in view.order:
        raise Illegal(_("The monsters here are numbered #1 to #{most}.", most=len(view.order)))


def why_not_asked(view: View) -> str | None:
    """Why a guest has no say in this turn's Stuff, in plain text, if there is a reason."""
    seat = choices.own_seat(view)
    if seat not in view.order:
        return _("Your monster is at the door. It comes in as soon as this turn ends.")
    if view.phase != "declare" or seat == view.presenter:
        return None
    own = view.monsters[seat]
    if not own.grab:
        return _("Your monster has nothing to grab with, so it will try to eat it.")
    if choices.wants_open(own, seat, choices.on_table(view.turn).stuff) == ("eat",):
        return _("Your monster can't resist this Stuff, so it will try to eat it.")
    return _("Your monster can't resist this Stuff, so it will try to grab it.")


def _why_not_due(view: View) -> str:
    if view.seat not in range(len(view.guests)):
        return _("You have no monster at this party.")
    if view.phase == "over":
        return _("The party is over.")
    if view.answer is not None:
        return _("Your answer is in. The dice roll as soon as everyone has chosen.")
    idle = _("There is nothing for you to choose just now. You can plan ahead while you wait.")
    return why_not_asked(view) or idle


def _question(view: View) -> str:
    """What a seat that is due is being asked, in plain text that names nobody."""
    match view.phase:
        case "present":
            return _("It is your turn to bring some Stuff: describe a thing, and risk dice on it.")
        case "declare":
            return _("Choose in secret: eat the Stuff, or grab it.")
        case "withdraw":
            return _("Choose: continue, so that the next monster tries, or withdraw your Stuff.")
        case "keep":
            return _("You ate it! Choose: keep it, or give it and its dice to another monster.")
        case _ if choices.steals_alone(view):
            return _("You are bigger than the monster that grabbed it. Choose: steal, or pass.")
        case _:
            return _("You are too small to steal it alone. Choose: team up with others, or pass.")


def _affecting(view: View) -> None:
    if view.turn and view.seat == view.presenter:
        why = _(
            "Your Stuff is still on the table. When you are asked, type continue or withdraw, "
            "and then what happens."
        )
        raise Illegal(why)
    if view.guests[choices.own_seat(view)].loser is None:
        why = _(
            "No monster is waiting to hear what your Stuff did to it. "
            "To have an effect ready for the next loser, use /plan effect."
        )
        raise Illegal(why)


def _picture(picture: str | None) -> None:
    if picture is not None and not re.fullmatch(limits.PICTURE_ID, picture):
        raise Illegal(_("That is not the id of a picture. Upload the picture instead."))
