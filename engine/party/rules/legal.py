"""Which moves are open to a seat."""

from dataclasses import replace

from engine.party.model import moves
from engine.party.model.view import View
from engine.party.rules.choices import others, steals_alone
from engine.party.rules.likes import with_likes
from engine.party.stock import STOCK_STUFF


def legal_moves(view: View) -> tuple[moves.Move, ...]:
    if view.seat not in view.due:
        return ()
    match view.phase:
        case "present":
            scene, _ = STOCK_STUFF[view.number % len(STOCK_STUFF)]
            sample = with_likes(moves.Present(scene, 1), view)
            most = view.guests[view.presenter].dice
            return tuple(replace(sample, dice=dice) for dice in range(1, most + 1))
        case "declare":
            return moves.Declare("eat"), moves.Declare("grab")
        case "withdraw":
            return moves.Continue(), moves.Withdraw()
        case "keep":
            return moves.Keep(), *(moves.Give(friend) for friend in others(view.guests, view.seat))
        case _:
            dare = moves.StealAnswer("steal" if steals_alone(view) else "team")
            return dare, moves.StealAnswer("pass")
