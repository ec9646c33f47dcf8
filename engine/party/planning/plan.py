"""A seat's standing answers, and the move that they give when it is due."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from engine.data import Data
from engine.party.model.moves import Continue, Declare, Give, Keep, Move, Present, Scheme, Withdraw
from engine.party.model.view import View
from engine.party.rules import obstacles
from engine.party.rules.choices import on_table, others, own_seat, steals_alone
from engine.party.rules.odds import scheming_odds
from engine.protocol import Seat

Daring: TypeAlias = Literal["ask", "always", "likely", "never"]
"""`likely` tries when that is worth it: see `worth_stealing`."""


@dataclass(frozen=True, slots=True)
class Plan(Data):
    """`stuff` and `declare` are used once. The rest last until they are changed."""

    stuff: Present | None = None
    """My next Stuff. It risks fewer dice if I have fewer by then."""
    declare: Literal["ask", "eat", "grab"] = "ask"
    eaten: Literal["ask", "keep", "share"] | Seat = "ask"
    """A seat gives it to that monster, and `share` to whoever has the fewest dice."""
    steal: Daring = "ask"
    team: Daring = "ask"
    withdraw: Literal["ask", "never"] | int = "ask"
    """A number withdraws my Stuff after that many failed tries."""
    effect: str = ""
    """What happens to a loser, when my Stuff has no effect of its own."""

    def with_effect(self, stuff: Present) -> Present:
        """Written with the Stuff, an effect also reaches a last loser, whom no move follows."""
        return replace(stuff, effect=stuff.effect or self.effect)


def planned_move(plan: Plan, view: View) -> Move | None:
    """The legal move that the plan gives now, if it gives one."""
    move = _answer(plan, view) if view.seat in view.due else None
    return None if move is None or any(obstacles.to_move(view, move)) else move


def worth_stealing(view: View) -> bool:
    """A win is at least as likely as a loss, or there is nothing to lose."""
    odds = scheming_odds(view)
    return odds.win >= odds.lose - 1e-9 or not view.guests[own_seat(view)].dice


def neediest(view: View) -> Seat:
    return min(others(view.guests, view.seat), key=lambda seat: view.guests[seat].dice)


def _answer(plan: Plan, view: View) -> Move | None:
    match view.phase:
        case "present" if plan.stuff:
            dice = min(plan.stuff.dice, view.guests[view.presenter].dice)
            return replace(plan.with_effect(plan.stuff), dice=dice)
        case "declare" if plan.declare != "ask":
            return Declare(plan.declare)
        case "keep" if plan.eaten == "keep":
            return Keep()
        case "keep" if plan.eaten != "ask":
            return Give(plan.eaten if isinstance(plan.eaten, int) else neediest(view))
        case "withdraw" if plan.withdraw != "ask":
            tries = on_table(view.turn).tries
            effect = plan.effect if tries[-1].margin < 0 and not view.effect else ""
            enough = isinstance(plan.withdraw, int) and len(tries) >= plan.withdraw
            return Withdraw(effect) if enough else Continue(effect)
        case "steal":
            alone = steals_alone(view)
            daring = plan.steal if alone else plan.team
            if daring == "always" or (daring == "likely" and worth_stealing(view)):
                return Scheme("steal" if alone else "team")
            return None if daring == "ask" else Scheme("pass")
    return None
