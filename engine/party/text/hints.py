"""What the `steady` player would do, and why."""

from random import Random

from engine.errors import NotDue
from engine.party.model.moves import (
    Continue,
    Declare,
    Give,
    Keep,
    Move,
    Present,
    StealAnswer,
    Withdraw,
)
from engine.party.model.view import View
from engine.party.players.styles import steady
from engine.party.rules.choices import on_table
from engine.party.rules.odds import declaring_odds, stealing_odds, try_odds
from engine.party.text.voice import chances, percent
from engine.words import counted


def hint(view: View, random: Random) -> tuple[Move, str]:
    if view.seat not in view.due:
        raise NotDue("There is nothing for you to choose just now, so there is no hint to give.")
    move = steady(view, random)
    return move, _declaring(move, view) if isinstance(move, Declare) else _reason(move, view)


def _declaring(move: Declare, view: View) -> str:
    eat, grab = declaring_odds(view, "eat").win, declaring_odds(view, "grab").win
    if grab > eat:
        return f"Grabbing wins {percent(grab)} of tries, eating {percent(eat)}."
    if eat > grab:
        return f"Eating wins {percent(eat)} of tries, grabbing {percent(grab)}."
    level = f"Both win {percent(eat)} of tries"
    if move.answer == "eat":
        return f"{level}, and what you eat cannot be stolen."
    return f"{level}, and nobody here could steal from you, so take a souvenir."


def _reason(move: Move, view: View) -> str:
    match move:
        case Present(dice=dice):
            risk = percent(try_odds(2, dice).win)
            return f"Risk {counted(dice, 'die', 'dice')}: a monster rolling 2 wins {risk} of tries."
        case Keep():
            return "Keep it: nobody can steal what you ate, and its dice let you bring more Stuff."
        case Give():
            return "You have plenty, and a monster with no dice cannot bring Stuff. Be a friend."
        case Continue():
            return "Let the next monster try: if it loses, you can win dice from it."
        case Withdraw():
            return f"Your Stuff has survived {len(on_table(view.turn).tries)} tries. Take it home."
        case StealAnswer("pass"):
            return (
                f"You would lose {percent(stealing_odds(view).lose)} of the time, and pay for it."
            )
    odds = chances(stealing_odds(view))
    if move == StealAnswer("team"):
        return f"If everyone joins in, the team has {odds}. Worth a go."
    return f"You have {odds}, and a tie costs nothing. Worth a go."
