"""A seat's standing answers, and the move that they give when it is due."""

from dataclasses import replace
from typing import Literal, TypeAlias

from engine.content import PictureId
from engine.data import Data
from engine.errors import Illegal
from engine.party import checks
from engine.party.model import moves
from engine.party.model.content import PlannedEffect
from engine.party.model.view import View
from engine.party.rules.choices import on_table, others, own_seat, steals_alone
from engine.party.rules.odds import stealing_odds
from engine.protocol import Seat

StealPolicy: TypeAlias = Literal["ask", "always", "likely", "never"]
"""When to steal or team up unasked. `likely` needs fair odds, or nothing to lose."""


class Plan(Data):
    """A seat's answers ahead. `stuff` and `declare` are used once, and the rest until changed."""

    stuff: moves.Present | None = None
    """My next Stuff. It risks fewer dice if I have fewer by then."""
    declare: Literal["ask", "eat", "grab"] = "ask"
    eaten: Literal["ask", "keep", "share"] | Seat = "ask"
    """A seat gives it to that monster, and `share` to whoever has the fewest dice."""
    steal: StealPolicy = "ask"
    team: StealPolicy = "ask"
    withdraw: Literal["ask", "never"] | int = "ask"
    """A number withdraws my Stuff after that many failed tries."""
    effect: PlannedEffect = ""
    """What happens to a loser, when my Stuff has no effect of its own."""
    other_picture: PictureId = None
    """The form of my Stuff's drawing that I did not choose: its plain crop, or its cut-out."""

    def with_stuff(self, stuff: moves.Present | None, other_picture: str | None = None) -> "Plan":
        return replace(self, stuff=stuff, other_picture=other_picture)

    def with_effect(self, stuff: moves.Present) -> moves.Present:
        """The Stuff with the plan's effect, which so reaches a last loser too."""
        return replace(stuff, effect=stuff.effect or self.effect)


def planned_move(plan: Plan, view: View) -> moves.Move | None:
    """The legal move that the plan gives now, if it gives one."""
    if view.seat not in view.due or (move := _answer(plan, view)) is None:
        return None
    try:
        checks.move(move := completed(plan, move, view), view)
    except Illegal:
        return None
    return move


def completed(plan: Plan, move: moves.Move, view: View) -> moves.Move:
    """The move with the plan's effect, if it has a place for one and none of its own."""
    match move:
        case moves.Present():
            return plan.with_effect(move)
        case moves.Continue("", False) | moves.Withdraw("", False) if view.phase == "withdraw":
            if on_table(view.turn).tries[-1].margin < 0 and not view.effect:
                return replace(move, effect=plan.effect)
    return move


def neediest(view: View) -> Seat:
    return min(others(view.guests, view.seat), key=lambda seat: view.guests[seat].dice)


def _answer(plan: Plan, view: View) -> moves.Move | None:
    match view.phase:
        case "present" if plan.stuff:
            return replace(plan.stuff, dice=min(plan.stuff.dice, view.guests[view.presenter].dice))
        case "declare" if plan.declare != "ask":
            return moves.Declare(plan.declare)
        case "keep" if plan.eaten == "keep":
            return moves.Keep()
        case "keep" if plan.eaten != "ask":
            return moves.Give(plan.eaten if isinstance(plan.eaten, int) else neediest(view))
        case "withdraw" if plan.withdraw != "ask":
            tries = len(on_table(view.turn).tries)
            enough = isinstance(plan.withdraw, int) and tries >= plan.withdraw
            return moves.Withdraw() if enough else moves.Continue()
        case "steal":
            alone, odds = steals_alone(view), stealing_odds(view)
            policy = plan.steal if alone else plan.team
            is_worth_it = odds.win >= odds.lose - 1e-9 or not view.guests[own_seat(view)].dice
            if policy == "always" or (policy == "likely" and is_worth_it):
                return moves.StealAnswer("steal" if alone else "team")
            return None if policy == "ask" else moves.StealAnswer("pass")
    return None
