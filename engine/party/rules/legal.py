"""Which moves are open to a seat, and why the others are not."""

from dataclasses import replace

from engine.errors import Illegal, NotDue
from engine.party.model.limits import LONGEST_EFFECT, LONGEST_SCENE, check_picture, check_text
from engine.party.model.moves import Continue, Declare, Give, Keep, Move, Present, Scheme, Withdraw
from engine.party.model.view import View
from engine.party.players.stock_stuff import ODDMENTS
from engine.party.rules.choices import on_table, others, own_seat, steals_alone, wants_open
from engine.party.rules.likes import with_likes
from engine.words import counted


def legal_moves(view: View) -> tuple[Move, ...]:
    if view.seat not in view.due:
        return ()
    match view.phase:
        case "present":
            scene, _ = ODDMENTS[view.number % len(ODDMENTS)]
            sample = with_likes(Present(scene, 1), view)
            most = view.guests[view.presenter].dice
            return tuple(replace(sample, dice=dice) for dice in range(1, most + 1))
        case "declare":
            return Declare("eat"), Declare("grab")
        case "withdraw":
            return Continue(), Withdraw()
        case "keep":
            return Keep(), *(Give(friend) for friend in others(view.guests, view.seat))
        case _:
            return Scheme("steal" if steals_alone(view) else "team"), Scheme("pass")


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


def check(view: View, move: Move) -> None:
    if view.seat not in view.due:
        raise NotDue(_why_not_due(view))
    match move:
        case Present() if view.phase == "present":
            check_stuff(move, view)
            most = view.guests[view.presenter].dice
            if move.dice > most:
                raise Illegal(f"You have only {counted(most, 'die', 'dice')} to risk.")
        case Continue() | Withdraw() if view.phase == "withdraw":
            check_effect(move.effect)
            if move.effect and on_table(view.turn).tries[-1].margin == 0:
                raise Illegal(
                    "That try was a tie, so nothing happens to the monster. "
                    "Continue or withdraw without an effect."
                )
        case Give() if view.phase == "keep":
            check_friend(move.friend, view)
        case _ if move not in legal_moves(view):
            raise Illegal(f"You cannot do that just now. {question(view)}")


def check_stuff(stuff: Present, view: View) -> None:
    """All that can be judged before the turn comes."""
    check_text(stuff.scene, "A scene", LONGEST_SCENE, needed=True)
    check_effect(stuff.effect)
    check_picture(stuff.picture)
    if stuff.dice < 1:
        raise Illegal("Risk at least 1 die. The more you risk, the harder your Stuff is to get.")
    check_likes(stuff, view)


def check_likes(stuff: Present, view: View) -> None:
    for marked in (stuff.tasty, stuff.shiny):
        if len(set(marked) & set(others(view.guests, view.seat))) != len(marked):
            raise Illegal("Mark the likes of other monsters at this party only, once each.")


def check_effect(effect: str) -> None:
    check_text(effect, "An effect", LONGEST_EFFECT, needed=bool(effect))


def check_friend(friend: int, view: View) -> None:
    if friend == view.seat:
        raise Illegal("That is your own monster. Choose keep, or give it to another.")
    if friend not in range(len(view.guests)):
        raise Illegal(f"The monsters here are numbered #1 to #{len(view.guests)}.")


def _why_not_due(view: View) -> str:
    if view.phase == "over":
        return "The party is over."
    if view.answer is not None:
        return "Your answer is in. The dice roll as soon as everyone has chosen."
    if view.phase == "declare" and view.seat != view.presenter:
        seat = own_seat(view)
        monster = view.monsters[seat]
        (want,) = wants_open(monster, seat, on_table(view.turn).stuff)
        why = "likes this Stuff" if monster.grab else "has nothing to grab with"
        return f"Your monster {why}, so it will try to {want} it. There is nothing to choose."
    return "There is nothing for you to choose just now. You can plan ahead while you wait."
