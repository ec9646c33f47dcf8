"""Monster Party, as the bot sees it."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from pydantic import AfterValidator, TypeAdapter

from engine.chance import chance
from engine.language import N_
from engine.party import record
from engine.party.model.events import Arrived, Event, Presented, Settled
from engine.party.model.limits import TABLE_SIZES
from engine.party.model.monster import Monster
from engine.party.model.moves import Arrive, Move
from engine.party.model.state import RULES, Options, State
from engine.party.model.view import View
from engine.party.planning.drafts import StuffDraft
from engine.party.planning.plan import Plan
from engine.party.planning.planner import PartyPlanner
from engine.party.players import styles
from engine.party.players.stock_monsters import generate
from engine.party.rules import legal, obstacles, turns
from engine.party.text import hints, naming, narration, notation
from engine.party.text.refusals import check_move, refuse
from engine.protocol import Game, Json, Opening, Result, Seat
from engine.words import Style


def checked(options: Options) -> Options:
    """The same options, if a party can be held with them. Raises `Illegal`."""
    refuse(obstacles.to_laps(options.laps))
    return options


class MonsterParty(Game[Options, Monster, State, View, Move, Event, Plan]):
    key = "party"
    title = N_("Monster Party")
    table_sizes = TABLE_SIZES
    takes_pictures = True
    rules_version = RULES

    def __init__(self) -> None:
        self.options = TypeAdapter(Annotated[Options, AfterValidator(checked)])
        self.entries = TypeAdapter(Monster)
        self.states = TypeAdapter(State)
        self.events = TypeAdapter(tuple[Event, ...])
        self.players = {"random": styles.random_player, "steady": styles.steady}
        self.moves = TypeAdapter(Move)
        self.move_drafts = TypeAdapter(StuffDraft)
        self.planner = PartyPlanner()

    def is_ready(self, entry: Monster | None) -> bool:
        return entry is not None

    def check_entry(self, entry: Monster, others: Sequence[Monster]) -> None:
        refuse(obstacles.to_monster(entry))

    def start(
        self, options: Options, entries: Sequence[Monster | None], seed: str, rules: int = RULES
    ) -> Opening[State, Event]:
        if len(entries) not in TABLE_SIZES:
            refuse([obstacles.Obstacle("table_size")])
        checked(options)
        monsters: list[Monster] = []
        for joined, entry in enumerate(entries):
            taken = [monster.name for monster in (*entries, *monsters) if monster]
            monsters.append(entry or generate(chance(seed, "monster", joined), taken=taken))
            self.check_entry(monsters[-1], ())
        seating = sorted(range(len(monsters)), key=lambda joined: monsters[joined].size)
        state, events = turns.begin([monsters[joined] for joined in seating], options, seed, rules)
        return Opening(state, events, tuple(seating))

    def due(self, state: State) -> tuple[Seat, ...]:
        return state.due

    def view(self, state: State, seat: Seat | None) -> View:
        return state.view(seat)

    def legal_moves(self, view: View) -> Sequence[Move]:
        return legal.legal_moves(view)

    def apply(self, state: State, seat: Seat, move: Move) -> tuple[State, tuple[Event, ...]]:
        check_move(state.view(seat), move)
        return turns.apply(state, seat, move)

    def is_aside(self, move: Move) -> bool:
        return turns.is_aside(move)

    def check_late_entry(self, state: State) -> None:
        refuse(obstacles.to_arriving(state.view(None)))

    def late_entry(self, entry: Monster) -> Move:
        return Arrive(entry)

    def is_big_news(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Presented | Settled | Arrived) for event in events)

    def is_slow(self, state: State) -> bool:
        return state.phase == "present"

    def end(self, state: State) -> tuple[State, tuple[Event, ...]]:
        return turns.end(state)

    def result(self, state: State) -> Result | None:
        return None if state.ending is None else Result(state.ending)

    def round(self, state: State) -> int:
        return state.number

    def parse(self, text: str, view: View) -> Move:
        return notation.parse(text, view)

    def in_words(self, spelled: str, view: View) -> str:
        return naming.in_words(notation.parse(spelled, view), view)

    def spell(self, move: Move, view: View) -> str:
        return notation.spell(move, [monster.name for monster in view.monsters])

    def is_secret(self, text: str) -> bool:
        return notation.is_secret(text)

    def narrate(self, events: Sequence[Event], view: View, style: Style) -> list[str]:
        return narration.narrate(events, view, style)

    def hint(self, view: View, random: Random) -> tuple[Move, str]:
        return hints.hint(view, random)

    def setup(self, opening: State) -> Json:
        return record.setup(opening)

    def reopen(self, setup: Json) -> Opening[State, Event]:
        read = record.read_setup(setup)
        return self.start(read.settings, read.seats, read.seed, read.rules)

    def position(self, state: State) -> Json:
        return record.position(state)

    def standing(self, state: State, seat: Seat) -> Json:
        return record.standing(state, seat)
