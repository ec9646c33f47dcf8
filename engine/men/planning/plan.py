"""What is stored of a seat's secret plan: its standing orders, and its steps for one round."""

from typing import Literal, TypeAlias, get_args

from engine.data import Data
from engine.men.model.board import Place
from engine.men.model.cards import Card, Cards
from engine.men.model.moves import Move
from engine.men.model.view import View

Order: TypeAlias = Literal["duties", "rescue"]
ORDERS: tuple[Order, ...] = get_args(Order)


class PlanStep(Data):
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


class StandingOrders(Data):
    """What the bot may do unasked, for the rest of the game."""

    duties: bool = False
    """Auto-duties: play a round that holds no real choice, harmlessly."""
    rescue: bool = False
    """Auto-rescue: save a threatened monster on my next turn, with a card that I hold."""


class Risks(Data):
    """The harm to their own monsters that a player had in view on planning."""

    dangers: tuple[Place, ...] = ()
    """Where their monsters were in danger already."""
    sacrifices: tuple[Move, ...] = ()
    """Planned moves that put one of their own monsters in danger."""
    left_to_rescue: tuple[Place, ...] = ()
    """The dangers that Auto-rescue still meets, if the steps do not."""


class Visits(Data):
    """A player's attendance in one round. They are pinged at most once between visits."""

    count: int = 0
    halt_seen: bool = False
    """Whether the plan was broken already at their last visit, so that they need no ping."""


class Plan(Data):
    """A seat's instructions. All but the standing orders end with their round."""

    orders: StandingOrders = StandingOrders()
    round: int = 0
    steps: tuple[PlanStep, ...] = ()
    suggested: bool = False
    """Whether the steps began as a suggestion, so that the bot also places a duty that frees up."""
    draft: tuple[PlanStep, ...] = ()
    """A changed round that the player has yet to accept. It is only shown, and never played."""
    held: bool = False
    """Whether this turn waits for the player, though a standing order could take it."""
    accepted_risks: Risks = Risks()
    """Only a risk beyond these halts the plan."""
    cards_to_keep: Cards = ()
    """What the player meant to hold after stopping."""
    magic_card: Card | None = None
    """A card that Magic brought after the steps were laid."""
    on_call_back: tuple[PlanStep, ...] = ()
    """How the seat stopped, so that it can stop again after a rescue in open pace (H2)."""
    visits: Visits = Visits()


def current(plan: Plan, view: View) -> Plan:
    """The plan for the view's round: steps die with their round, and standing orders live on."""
    return plan if plan.round == view.round else Plan(plan.orders, view.round)
