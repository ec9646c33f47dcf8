"""Moves chosen on a player's behalf: a whole round as `steady` would play it, or one rescue."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.frozen import replace
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.planning.plan import PlanStep, Stage, dangers, dooms, imagined, preview, stages
from engine.men.players import ranked, steady
from engine.men.rules import legal


def whole_round(view: View, random: Random) -> list[PlanStep]:
    steps: list[PlanStep] = []
    ahead = preview(view, ())
    while ahead.is_due:
        move = steady(ahead, random)
        if move.verb is Verb.STOP:
            steps += _places_for_stuck_cards(ahead, random)
        steps.append(PlanStep(move))
        ahead = imagined(ahead, move)
    for stage in list(stages(view, steps)):
        if stage.move and stage.move.target:
            spare = _unclaimed(stage.before, _other_places(stage, random), steps)
            steps[steps.index(stage.step)] = PlanStep(stage.move, spare[0] if spare else None)
    return steps


def would_stop(view: View) -> bool:
    return steady(view, Random(0)).verb is Verb.STOP


def rescue(view: View, threatened: Counter[Place], planned: Sequence[PlanStep]) -> Move | None:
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


def _other_places(stage: Stage, random: Random) -> list[Move]:
    """What else the same card could do, best first: with the same counter, and at no new risk."""
    move = stage.step.move
    view = replace(stage.before, hand=legal.cost(stage.before, move))
    others = [m for m in ranked(view, random) if m.verb is move.verb and m.target != move.target]
    if move.verb in DUTIES:
        return others + _once_freed(view, Card(move.verb), random)
    return [
        other
        for other in others
        if (other.place == move.place or not move.to)
        and not isinstance(other.victim, Race)
        and dangers(imagined(view, other)) <= dangers(stage.after)
    ]


def _places_for_stuck_cards(view: View, random: Random) -> list[PlanStep]:
    steps: list[PlanStep] = []
    for card in view.hand:
        stuck = card in COMPULSORY and card not in legal.discardable(view.hand)
        if stuck and (places := _unclaimed(view, _once_freed(view, card, random), steps)):
            steps.append(PlanStep(places[0], places[1] if places[1:] else None, if_free=True))
    return steps


def _unclaimed(view: View, moves: list[Move], steps: list[PlanStep]) -> list[Move]:
    """The moves that doom nobody of mine, with those that the plan already counts on last."""
    planned = [move for step in steps for move in step.choices]
    return sorted((move for move in moves if not dooms(view, move)), key=planned.__contains__)


def _once_freed(view: View, card: Card, random: Random) -> list[Move]:
    """Where one rival's card could make room for this one, best first."""
    position = view.position
    if not position.men_left:
        return []
    if card is Card.MEN:
        then = replace(position, deforested=(*position.deforested, *position.clearable()))
    else:
        then = replace(position, men=dict.fromkeys(position.room_for_men(), 1) | position.men)
    now = legal.moves_for(view, Verb(card))
    freed = ranked(replace(view, position=then, hand=(card,)), random)
    return [move for move in freed if move.verb in DUTIES and move not in now]
