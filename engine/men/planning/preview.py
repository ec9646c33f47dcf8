"""How a seat's round would look if its steps were played and nobody else moved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.men.model import frozen
from engine.men.model.board import Place
from engine.men.model.cards import in_order, without
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.planning.plan import PlanStep
from engine.men.rules import effects, legal


class Stage(NamedTuple):
    """One step of a previewed plan, between the views before and after it."""

    before: View
    step: PlanStep
    move: Move | None
    """What the step plays; `None` if it is skipped."""
    after: View


def preview(view: View, steps: Sequence[PlanStep]) -> View:
    """My view after these steps, if nobody else moved, and as if it were my turn."""
    return [_as_due(view), *(stage.after for stage in stages(view, steps))][-1]


def stages(view: View, steps: Sequence[PlanStep]) -> Iterator[Stage]:
    """Each step as it would be played, and then the `if free` steps that stayed stuck."""
    view, left = _as_due(view), list(steps)
    while left:
        if view.looking and left[0].move.verb is not Verb.TAKE:
            view = frozen.replace(view, looking=())  # Magic's choice is made by hand first.
        step = next((s for s in left if not s.if_free or _open_choice(view, s)), left[0])
        left.remove(step)
        move = _open_choice(view, step)
        before, view = view, imagined(view, move) if move else view
        yield Stage(before, step, move, view)


def imagined(view: View, move: Move) -> View:
    """My view after one move of mine. What Magic would show is unknown, so it shows nothing."""
    hand = without(view.hand, legal.cost(view, move))
    if move.verb is Verb.STOP:
        hand = without(hand, move.cards)
    elif move.verb is Verb.TAKE:
        hand = in_order((*hand, move.cards[0]))
    stopped = move.verb is Verb.STOP or (not hand and move.verb is not Verb.MAGIC)
    me = view.me._replace(hand_size=len(hand), stopped=stopped)
    standings = tuple(me if other.race is me.race else other for other in view.standings)
    position = effects.after(view.position, view.race, move)
    view = frozen.replace(view, position=position, standings=standings, hand=hand)
    return _as_due(frozen.replace(view, looking=(), must_act=False))


def dangers(view: View) -> Counter[Place]:
    """How many of my monsters are in danger, by location."""
    return Counter(monster.at for monster in view.position.endangered(view.race))


def all_in_danger(view: View) -> bool:
    return dangers(view).total() == len(view.position.monsters_of(view.race))


def dooms(view: View, move: Move) -> Counter[Place]:
    """Where a legal move of mine would newly put my own monsters in danger."""
    return dangers(imagined(view, move)) - dangers(view)


def _open_choice(view: View, step: PlanStep) -> Move | None:
    return next((move for move in step.choices if legal.is_open(view, move)), None)


def _as_due(view: View) -> View:
    return frozen.replace(view, due=() if view.seat is None or view.me.stopped else (view.seat,))
