"""Why a monster or a move is refused, and what is possible instead."""

from collections.abc import Iterable

from engine.errors import Illegal, NotDue
from engine.language import N_, _, ngettext
from engine.party.model.limits import TABLE_SIZES
from engine.party.model.monster import SQUARES
from engine.party.model.moves import Move
from engine.party.model.view import View
from engine.party.rules import obstacles
from engine.party.rules.choices import on_table, own_seat, steals_alone, wants_open
from engine.party.rules.obstacles import Obstacle
from engine.party.text.voice import dice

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
_RULES = {
    "too_long": N_("{part} can be {most} characters long. Yours has {got}."),
    "blank": N_("{part} cannot be blank. Write a word or two."),
    "unprintable": N_("{part} holds a character that cannot be shown. Please type it afresh."),
    "picture": N_("That is not the id of a picture. Upload the picture instead."),
    "laps": N_("A party runs from 1 to {most} laps."),
    "table_size": N_("A party needs {fewest} to {seats} monsters."),
    "size": N_("A monster's size is the squares that its body touches: 1 to {most}."),
    "squares": N_("The squares are numbered 1 to {most}, and each counts once."),
    "no_mouth": N_("Every monster needs a mouth. Give Eat at least 1 die."),
    "negative": N_("Move and Grab take 0 dice or more."),
    "skill": N_("Move and Grab each take from 0 to {most} dice."),
    "ways": N_("Each way costs a die, and you named {ways} for {dice}. Name fewer, or spend more."),
    "free_way": N_("Each way to move or grab costs at least 1 die."),
    "overspent": N_(
        "A monster of size {most} has {dice} to share among Eat, Move and Grab. Spend {over} fewer."
    ),
    "look": N_("A monster's look is a number from 0 to {most}."),
    "no_risk": N_("Risk at least 1 die. The more you risk, the harder your Stuff is to get."),
    "overdrawn": N_("You have only {dice} to risk."),
    "likes": N_("Mark the likes of other monsters at this party only, once each."),
    "tie": N_(
        "That try was a tie, so nothing happens to the monster. "
        "Continue or withdraw without an effect."
    ),
    "own_monster": N_("That is your own monster. Choose keep, or give it to another."),
    "no_monster": N_("The monsters here are numbered #1 to #{most}."),
    "no_loser": N_(
        "No monster is waiting to hear what your Stuff did to it. "
        "To have an effect ready for the next loser, use /plan effect."
    ),
    "still_trying": N_(
        "Your Stuff is still on the table. When you are asked, type continue or withdraw, "
        "and then what happens."
    ),
    "seated": N_("You already have a monster at this party."),
    "old_rules": N_(
        "This party began before late guests were allowed. You can watch with /board, "
        "or ask the host for a seat with /table replace."
    ),
    "full": N_("This party is full: it seats {most}. You can watch with /board."),
    "over": N_("The party is over."),
}


def refuse(found: Iterable[Obstacle]) -> None:
    """Raises `Illegal` for the first obstacle, if there is one."""
    for rule, most, got, part in found:
        said = _(
            _RULES[rule],
            part=part and _(_PARTS[part]),
            most=most,
            got=got,
            over=got - most,
            dice=dice(most),
            ways=ngettext("{count} way", "{count} ways", got),
            fewest=TABLE_SIZES[0],
            seats=TABLE_SIZES[-1],
        )
        can_grow = rule == "overspent" and most < SQUARES
        raise Illegal(f"{said} {_('Or make it bigger.')}" if can_grow else said)


def check_move(view: View, move: Move) -> None:
    """Raises `NotDue` or `Illegal` unless the seat may make the move now."""
    for obstacle in obstacles.to_move(view, move):
        if obstacle.rule == "not_due":
            raise NotDue(_why_not_due(view))
        if obstacle.rule == "not_asked":
            raise Illegal(f"{_('You cannot do that just now.')} {question(view)}")
        refuse([obstacle])


def question(view: View) -> str:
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
        case _ if steals_alone(view):
            return _("You are bigger than the monster that grabbed it. Choose: steal, or pass.")
        case _:
            return _("You are too small to steal it alone. Choose: team up with others, or pass.")


def _why_not_due(view: View) -> str:
    if view.seat not in range(len(view.guests)):
        return _("You have no monster at this party.")
    if view.phase == "over":
        return _("The party is over.")
    if view.seat not in view.order:
        return _("Your monster is at the door. It comes in as soon as this turn ends.")
    if view.answer is not None:
        return _("Your answer is in. The dice roll as soon as everyone has chosen.")
    if view.phase == "declare" and view.seat != view.presenter:
        seat = own_seat(view)
        monster = view.monsters[seat]
        (want,) = wants_open(monster, seat, on_table(view.turn).stuff)
        if not monster.grab:
            why = _("Your monster has nothing to grab with, so it will try to eat it.")
        elif want == "eat":
            why = _("Your monster likes this Stuff, so it will try to eat it.")
        else:
            why = _("Your monster likes this Stuff, so it will try to grab it.")
        return f"{why} {_('There is nothing to choose.')}"
    return _("There is nothing for you to choose just now. You can plan ahead while you wait.")
