"""Why a monster or a move is refused, and what is possible instead."""

from collections.abc import Iterable

from engine.errors import Illegal, NotDue
from engine.party.model.limits import TABLE_SIZES
from engine.party.model.monster import SQUARES
from engine.party.model.moves import Move
from engine.party.model.view import View
from engine.party.rules import obstacles
from engine.party.rules.choices import on_table, own_seat, steals_alone, wants_open
from engine.party.rules.obstacles import Obstacle
from engine.words import counted

_PARTS = {
    "name": "A monster's name",
    "eats": "What it likes to eat",
    "carries": "What it likes to carry",
    "eat_yell": "A yell",
    "grab_yell": "A yell",
    "description": "A drawing's description",
    "artist": "An artist's name",
    "way": "A way to move or grab",
    "scene": "A scene",
    "effect": "An effect",
}
_RULES = {
    "too_long": "{part} can be {most} characters long. Yours has {got}.",
    "blank": "{part} cannot be blank. Write a word or two.",
    "unprintable": "{part} holds a character that cannot be shown. Please type it afresh.",
    "picture": "That is not the id of a picture. Upload the picture instead.",
    "laps": "A party runs from 1 to {most} laps.",
    "table_size": f"A party needs {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} monsters.",
    "size": "A monster's size is the squares that its body touches: 1 to {most}.",
    "squares": "The squares are numbered 1 to {most}, and each counts once.",
    "no_mouth": "Every monster needs a mouth. Give Eat at least 1 die.",
    "negative": "Move and Grab take 0 dice or more.",
    "skill": "Move and Grab each take from 0 to {most} dice.",
    "ways": "Each way costs a die, and you named {ways} for {dice}. Name fewer, or spend more.",
    "free_way": "Each way to move or grab costs at least 1 die.",
    "overspent": (
        "A monster of size {most} has {dice} to share among Eat, Move and Grab. "
        "Spend {over} fewer{grow}."
    ),
    "look": "A monster's look is a number from 0 to {most}.",
    "no_risk": "Risk at least 1 die. The more you risk, the harder your Stuff is to get.",
    "overdrawn": "You have only {dice} to risk.",
    "likes": "Mark the likes of other monsters at this party only, once each.",
    "tie": (
        "That try was a tie, so nothing happens to the monster. "
        "Continue or withdraw without an effect."
    ),
    "own_monster": "That is your own monster. Choose keep, or give it to another.",
    "no_monster": "The monsters here are numbered #1 to #{most}.",
    "no_loser": (
        "No monster is waiting to hear what your Stuff did to it. "
        "To have an effect ready for the next loser, use /plan effect."
    ),
    "still_trying": (
        "Your Stuff is still on the table. When you are asked, type continue or withdraw, "
        "and then what happens."
    ),
    "seated": "You already have a monster at this party.",
    "old_rules": (
        "This party began before late guests were allowed. You can watch with /board, "
        "or ask the host for a seat with /table replace."
    ),
    "full": "This party is full: it seats {most}. You can watch with /board.",
    "over": "The party is over.",
}


def refuse(found: Iterable[Obstacle]) -> None:
    """Raises `Illegal` for the first obstacle, if there is one."""
    for rule, most, got, part in found:
        words = {"part": _PARTS.get(part), "most": most, "got": got, "over": got - most}
        words |= {"dice": counted(most, "die", "dice"), "ways": counted(got, "way")}
        raise Illegal(_RULES[rule].format(grow=", or make it bigger" * (most < SQUARES), **words))


def check_move(view: View, move: Move) -> None:
    """Raises `NotDue` or `Illegal` unless the seat may make the move now."""
    for obstacle in obstacles.to_move(view, move):
        if obstacle.rule == "not_due":
            raise NotDue(_why_not_due(view))
        if obstacle.rule == "not_asked":
            raise Illegal(f"You cannot do that just now. {question(view)}")
        refuse([obstacle])


def question(view: View) -> str:
    """What a seat that is due is being asked, in plain text that names nobody."""
    match view.phase:
        case "present":
            return "It is your turn to bring some Stuff: describe a thing, and risk dice on it."
        case "declare":
            return "Choose in secret: eat the Stuff, or grab it."
        case "withdraw":
            return "Choose: continue, so that the next monster tries, or withdraw your Stuff."
        case "keep":
            return "You ate it! Choose: keep it, or give it and its dice to another monster."
        case _ if steals_alone(view):
            return "You are bigger than the monster that grabbed it. Choose: steal, or pass."
        case _:
            return "You are too small to steal it alone. Choose: team up with others, or pass."


def _why_not_due(view: View) -> str:
    if view.seat not in range(len(view.guests)):
        return "You have no monster at this party."
    if view.phase == "over":
        return "The party is over."
    if view.seat not in view.order:
        return "Your monster is at the door. It comes in as soon as this turn ends."
    if view.answer is not None:
        return "Your answer is in. The dice roll as soon as everyone has chosen."
    if view.phase == "declare" and view.seat != view.presenter:
        seat = own_seat(view)
        monster = view.monsters[seat]
        (want,) = wants_open(monster, seat, on_table(view.turn).stuff)
        why = "likes this Stuff" if monster.grab else "has nothing to grab with"
        return f"Your monster {why}, so it will try to {want} it. There is nothing to choose."
    return "There is nothing for you to choose just now. You can plan ahead while you wait."
