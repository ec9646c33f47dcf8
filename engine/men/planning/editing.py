"""A player's changes to the steps on their panel. Each keeps the rest of the round playable."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.men.model import frozen
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.planning import drafting
from engine.men.planning.plan import PlanStep
from engine.men.planning.preview import preview


def with_move(view: View, steps: Sequence[PlanStep], index: int, move: Move) -> list[PlanStep]:
    """Gives a step another place or other discards. Any other card goes in before that step."""
    rest = steps[index + (steps[index].move.verb is move.verb) :]
    return drafting.mended_as_chosen(view, [*steps[:index], PlanStep(move), *rest])


def with_fallback(steps: Sequence[PlanStep], index: int, move: Move) -> list[PlanStep]:
    return [*steps[:index], replace(steps[index], fallback=move), *steps[index + 1 :]]


def without_step(view: View, steps: Sequence[PlanStep], index: int) -> list[PlanStep]:
    """Keeps a step's card in the hand. The round ends in a stop, or it would be suggested again."""
    rest = drafting.mended_as_chosen(view, [*steps[:index], *steps[index + 1 :]])
    if steps[index].move.verb is Verb.MAGIC:
        return drafting.whole_round(frozen.replace(view, drawable=0), Random(0), rest)
    return rest if preview(view, steps).is_due else drafting.stopped(view, rest, Move(Verb.STOP))
