"""A seat's standing answers, and the move that they give when it is due."""

from dataclasses import replace
from typing import Literal, TypeAlias

from engine.content import PictureId
from engine.data import Data
from engine.party.model import moves
from engine.party.model.content import PlannedEffect
from engine.party.model.view import View
from engine.party.rules import obstacles
from engine.party.rules.choices import on_table, others, own_seat, steals_alone
from engine.party.rules.odds import stealing_odds
from engine.protocol import Seat

StealPolicy: TypeAlias = Literal["ask", "always", "likely", "never"]
"""When to steal or team up unasked. `likely` tries if it is `worth_stealing`."""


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
    move = _answer(plan, view) if view.seat in view.due else None
    return None if move is None or any(obstacles.to_move(view, move)) else move


def worth_stealing(view: View) -> bool:
    """Whether a win is at least as likely as a loss, or there is nothing to lose."""
    odds = stealing_odds(view)
    return odds.win >= odds.lose - 1e-9 or not view.guests[own_seat(view)].dice


def neediest(view: View) -> Seat:
    return min(others(view.guests, view.seat), key=lambda seat: view.guests[seat].dice)


def _answer(plan: Plan, view: View) -> moves.Move | None:
    match view.phase:
        case "present" if plan.stuff:
            dice = min(plan.stuff.dice, view.guests[view.presenter].dice)
            return replace(plan.with_effect(plan.stuff), dice=dice)
        case "declare" if plan.declare != "ask":
            return moves.Declare(plan.declare)
        case "keep" if plan.eaten == "keep":
            return moves.Keep()
        case "keep" if plan.eaten != "ask":
            return moves.Give(plan.eaten if isinstance(plan.eaten, int) else neediest(view))
        case "withdraw" if plan.withdraw != "ask":
            tries = on_table(view.turn).tries
            effect = plan.effect if tries[-1].margin < 0 and not view.effect else ""
            enough = isinstance(plan.withdraw, int) and len(tries) >= plan.withdraw
            return moves.Withdraw(effect) if enough else moves.Continue(effect)
        case "steal":
            alone = steals_alone(view)
            policy = plan.steal if alone else plan.team
            if policy == "always" or (policy == "likely" and worth_stealing(view)):
                return moves.StealAnswer("steal" if alone else "team")
            return None if policy == "ask" else moves.StealAnswer("pass")
    return None
