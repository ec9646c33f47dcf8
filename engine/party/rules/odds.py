"""Exact odds. A roll's value is its highest die."""

from dataclasses import dataclass

from engine.party.model.events import Want
from engine.party.model.view import View
from engine.party.rules.choices import dice_for, on_table, own_seat, steals_alone, teammates

SIDES = 6


@dataclass(frozen=True, slots=True)
class Odds:
    win: float
    tie: float

    @property
    def lose(self) -> float:
        return max(0.0, 1 - self.win - self.tie)


def _at_most(dice: int, value: int) -> float:
    return (value / SIDES) ** dice


def _exactly(dice: int, value: int) -> float:
    return _at_most(dice, value) - _at_most(dice, value - 1)


def theft_odds(dice: int, to_beat: int) -> Odds:
    """Dice against a roll that has already been made."""
    return Odds(1 - _at_most(dice, to_beat), _exactly(dice, to_beat))


def try_odds(dice: int, risked: int) -> Odds:
    """A monster's Eat or Grab against the risked dice."""
    cases = [(_exactly(risked, best), theft_odds(dice, best)) for best in range(1, SIDES + 1)]
    return Odds(sum(p * odds.win for p, odds in cases), sum(p * odds.tie for p, odds in cases))


def declaring_odds(view: View, want: Want) -> Odds:
    """This seat's odds against the Stuff on the table, should it get a try."""
    return try_odds(dice_for(view.monsters[own_seat(view)], want), on_table(view.turn).stuff.dice)


def stealing_odds(view: View) -> Odds:
    """This seat's odds of stealing: alone, or else in a team that everyone possible joins."""
    won = on_table(view.turn).tries[-1]
    gang = (own_seat(view),) if steals_alone(view) else teammates(view.guests, won.seat)
    return theft_odds(sum(view.monsters[seat].grab for seat in gang), won.roll.best)
