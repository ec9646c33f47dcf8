"""What a game gives the bot. Storage, clocks and the outbox know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from pydantic import TypeAdapter

from engine.data import Data
from engine.errors import Refused
from engine.language import N_, _
from engine.words import Style

Seat: TypeAlias = int
Json: TypeAlias = dict[str, Any]

Options = TypeVar("Options")
Entry = TypeVar("Entry")
State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")
Plan = TypeVar("Plan")

ENDED = "ended"
"""The ending of a game that its host stopped."""
EVEN = "even"
"""The usual level of a practice game's rivals."""


class Computer(NamedTuple):
    """How a computer player is introduced in the lobby."""

    name: str
    """Never translated, as its seats are stored under it."""
    manner: str


_COMPUTERS = {
    "random": Computer("Dizzy", N_("Easy: plays anything at all")),
    "steady": Computer("Steady", N_("Fair: looks after itself")),
}


class Result(Data):
    """How a game ended, and who won it."""

    ending: str
    winners: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class Opening(Generic[State, Event]):
    """A game as it starts."""

    state: State
    events: tuple[Event, ...]
    seating: tuple[int, ...]
    """For each seat, the index of the entry that sits there."""


@dataclass(frozen=True, slots=True)
class Advice(Generic[Plan, Move]):
    """What a plan says at one moment."""

    plan: Plan
    move: Move | None = None
    """The legal move to play now. Only ever set for a seat that is due."""
    call: str | None = None
    """Set when a seat should come and plan although it is not due. Each value pings once."""


class Planner(ABC, Generic[View, Move, Plan]):
    """A seat's secret instructions for decisions still to come. Sees only that seat's view."""

    plans: TypeAdapter[Plan]
    empty: Plan

    @abstractmethod
    def read(self, text: str, view: View, plan: Plan) -> Plan:
        """The plan after `/plan moves:text`; "clear" empties it. Raises `Refused`."""

    @abstractmethod
    def consult(self, plan: Plan, view: View) -> Advice[Plan, Move]:
        """What the plan says now. Asked after every step, and safe to ask twice."""

    @abstractmethod
    def played(self, plan: Plan, before: View, move: Move, after: View) -> Plan:
        """The plan after a move of its own seat, whether planned, by hand or by a stand-in."""

    @abstractmethod
    def draft(self, plan: Plan, view: View, random: Random) -> Plan:
        """The plan that the `steady` player would lay out now."""

    def standing_orders(self, plan: Plan) -> Json:
        """The switches that an undo puts back, if the tap that it takes back had changed them."""
        return {}

    def after_undo(self, plan: Plan, view: View, orders: Json) -> Plan:
        """The plan once a move is taken back, with those `orders`. `view` is the restored one."""
        return plan

    def complete(self, text: str, view: View, plan: Plan) -> str:
        """A move made by hand, with whatever the plan has ready for it added."""
        return text


class Game(ABC, Generic[Options, Entry, State, View, Move, Event, Plan]):
    """One game's rules.

    `Options` are the host's settings, all with defaults. An `Entry` is what a player brings to
    the lobby. `State` is the whole truth, seed included; a `View` is what one seat, or an
    onlooker, may know. Every `Event` is public.
    """

    key: str
    title: str
    table_sizes: range
    rules_version: int

    options: TypeAdapter[Options]
    entries: TypeAdapter[Entry]
    states: TypeAdapter[State]
    events: TypeAdapter[tuple[Event, ...]]

    players: Mapping[str, Callable[[View, Random], Move]]
    """Computer players by name. Every game has `random` and `steady`."""
    slow_players: Collection[str] = ()
    """Those that search, and so must think away from the event loop. They must pickle."""
    practice_rivals: Mapping[str, tuple[str, ...]] = {EVEN: ("steady", "steady")}
    """The computer players of a practice game, by level.

    Every game has `EVEN`, whose first also fills the seats that /new is asked to.
    """
    planner: Planner[View, Move, Plan]

    is_ranked = False
    """Whether it has a ladder, by its `places`, and `/stats` tallies its standings."""

    flags: Mapping[str, str] = {}
    """The options that `simulate` also takes as flags of their own, each with its help."""

    takes_pictures = False
    """Whether players may upload pictures."""

    moves: TypeAdapter[Move] | None = None
    """For a game whose moves hold players' content. Its `spell` must take any later view."""

    move_drafts: TypeAdapter[Any]
    """A half-written move, for a game whose screens keep one."""

    # The lobby

    def introduce(self, player: str) -> Computer:
        """One of `players`, as the lobby shows it."""
        name, manner = _COMPUTERS.get(player) or (player.capitalize(), N_("A computer player"))
        return Computer(name, _(manner))

    def is_ready(self, entry: Entry | None) -> bool:
        """Whether a person with this entry would lose nothing by a start now."""
        return True

    @abstractmethod
    def check_entry(self, entry: Entry, others: Sequence[Entry]) -> None:
        """Raises `Refused` if the entry breaks a rule or clashes with another player's."""

    @abstractmethod
    def start(
        self, options: Options, entries: Sequence[Entry | None], seed: str
    ) -> Opening[State, Event]:
        """Begins a game. Entries come in join order, and a missing one is dealt."""

    # Play

    @abstractmethod
    def due(self, state: State) -> tuple[Seat, ...]:
        """The seats that the game is waiting on. This is public."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """What a seat may know; `None` is an onlooker."""

    @abstractmethod
    def legal_moves(self, view: View) -> Sequence[Move]:
        """Every move open to the seat now, with samples where a move carries free text."""

    @abstractmethod
    def apply(self, state: State, seat: Seat, move: Move) -> tuple[State, tuple[Event, ...]]:
        """Plays a move and all that it sets off. Raises `Illegal`."""

    @abstractmethod
    def end(self, state: State) -> tuple[State, tuple[Event, ...]]:
        """Stops the game where it stands, with the ending `ENDED`."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def round(self, state: State) -> int:
        """The round or turn in progress, from 1. Replays step by it."""

    def is_out(self, state: State, seat: Seat) -> bool:
        return False

    def places(self, view: View) -> tuple[int, ...]:
        """Each seat's place, from 1, as things stand. Only a ranked game has any."""
        return ()

    def reveals(self, before: State, after: State, events: Sequence[Event]) -> bool:
        """Whether a step showed anyone a card or a roll, so that no undo may go back past it."""
        return bool(events)

    def is_big_news(self, events: Sequence[Event]) -> bool:
        """Whether a step gets a new post on a live night, and not an edit of the current one."""
        return bool(events)

    def in_burst(self, state: State, seat: Seat) -> bool:
        """Whether the seat that just moved is in a run of moves that should share one post."""
        return False

    def is_aside(self, move: Move) -> bool:
        """Whether a move may be made out of turn. It leaves the seat's question and clock alone."""
        return False

    def is_slow(self, state: State) -> bool:
        """Whether the open question takes real work to answer, and so gets a longer deadline."""
        return False

    def check_late_entry(self, state: State) -> None:
        """Raises `Refused` unless one more player may join this game in progress."""
        raise Refused(_("This game has already started. Use /hand to play, or /board to watch."))

    def late_entry(self, entry: Entry) -> Move:
        """The move that brings a latecomer in, which is made from the first seat that is free."""
        raise NotImplementedError

    # Words

    @abstractmethod
    def parse(self, text: str, view: View) -> Move:
        """Reads a typed move without judging it. Raises `Malformed` or `Ambiguous`."""

    @abstractmethod
    def spell(self, move: Move, view: View) -> str:
        """The full spelling, which `parse` reads back as the same move."""

    def in_words(self, spelled: str, view: View) -> str:
        """A full spelling, put for a player who has never typed a move. `view` is the mover's."""
        return spelled

    @abstractmethod
    def is_secret(self, text: str) -> bool:
        """Whether typing this in public gives a secret away, judged from the text alone."""

    @abstractmethod
    def narrate(self, events: Sequence[Event], view: View, style: Style) -> list[str]:
        """The whole story of a run of events. `view` is the public view after them."""

    def summarise(self, events: Sequence[Event], view: View, style: Style) -> list[str]:
        """As much of that story as one post should hold."""
        return self.narrate(events, view, style)

    @abstractmethod
    def hint(self, view: View, random: Random) -> tuple[Move, str]:
        """What `steady` would play, and why, in a line of plain text."""

    # Records

    @abstractmethod
    def setup(self, opening: State) -> Json:
        """A record's `seed`, `settings` and `seats`, and whatever else `reopen` needs.

        A game that began under older rules gives their version too, as `rules`.
        """

    @abstractmethod
    def reopen(self, setup: Json) -> Opening[State, Event]:
        """The opening that `setup` describes. Raises `Refused` or `ValueError` if it is damaged."""

    @abstractmethod
    def position(self, state: State) -> Json:
        """The public position, as a record holds it."""

    @abstractmethod
    def standing(self, state: State, seat: Seat) -> Json:
        """How a seat fared, for `simulate` and `/stats`. If ranked, with `survived` and `place`."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any, Any]
