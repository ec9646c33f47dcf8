"""Moves chosen on a player's behalf: a whole round as `steady` would play it, or one rescue."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.men import legal
from engine.men.board import Place
from engine.men.moves import Move, Verb
from engine.men.plan import Step, dangers, imagined, preview
from engine.men.players import PLAYERS
from engine.men.races import Race
from engine.men.view import View


def whole_round(view: View, random: Random) -> list[Step]:
    steps: list[Step] = []
    view = preview(view, ())
    while view.is_due:
        move = PLAYERS["steady"](view, random)
        steps.append(Step(move))
        view = imagined(view, move)
    return steps


def rescue(view: View, threatened: Counter[Place], planned: Sequence[Step]) -> Move | None:
    """The move that saves most, if any does. A planned one is preferred, and a peaceful one."""
    now, wanted = dangers(view), [step.move for step in planned]
    best: dict[Move, tuple[int, ...]] = {}
    for move in legal.open_moves(view):
        if move.verb is not Verb.STOP and (move.place in threatened or move.target in threatened):
            then = dangers(imagined(view, move))
            if then <= now and (saved := (now - then) & threatened):
                hostile = isinstance(move.victim, Race)
                best[move] = (saved.total(), move in wanted, not hostile, not move.ability)
    return max(best, key=best.__getitem__, default=None)
