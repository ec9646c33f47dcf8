"""A seat's secret plan for its round, and how the round would look if it were played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine.data import Data
from engine.men.model import frozen
from engine.men.model.board import Place
from engine.men.model.cards import Card, Cards, in_order, without
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.rules import effects, legal
from engine.men.text.notation import spell


@dataclass(frozen=True, slots=True)
class PlanStep(Data):
    """One planned move."""

    move: Move
    fallback: Move | None = None
    """The move to play instead if the move has become illegal."""
    if_free: bool = False
    """A place for a stuck card: passed over for as long as it cannot be played."""
    flexible: bool = False
    """Drafted, and not picked by the player: if its place goes, the next best will do."""

    @property
    def choices(self) -> tuple[Move, ...]:
        return (self.move, self.fallback) if self.fallback else (self.move,)


@dataclass(frozen=True, slots=True)
class Intent(Data):
    """What the player had in view on planning. Only a change from this is worth asking about."""

    dangers: tuple[Place, ...] = ()
    """Where their monsters were in danger already."""
    sacrifices: tuple[Move, ...] = ()
    """Planned moves that put one of their own monsters in danger."""
    keeping: Cards = ()
    """The cards that they would still hold after stopping."""
    drafted: bool = False
    """Whether they left the choices to `steady`, whose judgement then covers Magic's card
    and any duty that finds a place later."""


@dataclass(frozen=True, slots=True)
class Plan(Data):
    """A seat's steps for this round and its standing orders, with what following them needs."""

    steps: tuple[PlanStep, ...] = ()
    rescue: bool = False
    """Auto-rescue: save a threatened monster on my next turn, with a card that I hold."""
    halted: str | None = None
    """Why the plan is waiting for its player, in a sentence for them."""
    warning: str | None = None
    """Why the plan will halt further on, if nothing changes."""
    round: int = 0
    visits: int = 0
    """How often the player has attended to this round. They are called once between visits."""
    aware: bool = False
    """Whether it was broken already when they last attended to it, so that they need no call."""
    meant: Intent = Intent()
    taken: Card | None = None
    """A card that Magic brought after the plan was laid."""
    on_call_back: tuple[PlanStep, ...] = ()
    """How the seat stopped, so that it can stop again after a rescue in open pace (H2)."""
    duties: bool = False
    """Auto-duties: play a round that holds no real choice, harmlessly."""
    held: bool = False
    """Whether nothing may be played until the player accepts the steps."""

    def orders_only(self, for_round: int = 0) -> "Plan":
        """A plan with nothing but these standing orders."""
        return Plan(rescue=self.rescue, duties=self.duties, round=for_round)


class HaltCause(Enum):
    """A kind of halt."""

    NEW_DANGER = auto()
    ILLEGAL = auto()
    MAGIC_CARD_UNPLAYED = auto()
    DOOMS_OWN_MONSTER = auto()
    WORTH_PLAYING = auto()
    NO_HARMLESS_PLACE = auto()


class Halt(NamedTuple):
    """Why a plan cannot go on without its player. `text.halts` puts it into words."""

    cause: HaltCause
    view: View
    """The game as it stands, or would stand, at the halt."""
    step: PlanStep | None = None
    move: Move | None = None
    """What the step would have played."""
    places: tuple[Place, ...] = ()
    """Where the seat's monsters are threatened, once for each."""
    card: Card | None = None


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


def previewed_moves(view: View, steps: Sequence[PlanStep]) -> list[Move]:
    return [stage.move for stage in stages(view, steps) if stage.move]


def current(plan: Plan, view: View) -> Plan:
    """The plan for this round: steps die with their round, the standing orders live on."""
    return plan if plan.round == view.round else plan.orders_only(view.round)


def spell_step(step: PlanStep) -> str:
    return " or ".join(map(spell, step.choices)) + (" if free" if step.if_free else "")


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


def dooms(view: View, move: Move) -> Counter[Place]:
    """Where a legal move of mine would newly put my own monsters in danger."""
    return dangers(imagined(view, move)) - dangers(view)


def _open_choice(view: View, step: PlanStep) -> Move | None:
    return next((move for move in step.choices if legal.is_open(view, move)), None)


def _as_due(view: View) -> View:
    return frozen.replace(view, due=() if view.seat is None or view.me.stopped else (view.seat,))
