"""Monster Party, as the bot sees it."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, TypeAdapter

from engine.chance import chance
from engine.errors import Illegal
from engine.language import N_, _
from engine.party import checks, record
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
from engine.party.rules import legal, turns
from engine.party.text import hints, naming, narration, notation
from engine.protocol import Game, Json, Opening, Result, Seat


class MonsterParty(Game[Options, Monster, State, View, Move, Event, Plan]):
    key = "party"
    title = N_("Monster Party")
    table_sizes = TABLE_SIZES
    takes_pictures = True
    rules_version = RULES

    legal_moves = staticmethod(legal.legal_moves)
    is_aside = staticmethod(turns.is_aside)
    end = staticmethod(turns.end)
    parse = staticmethod(notation.parse)
    is_secret = staticmethod(notation.is_secret)
    narrate = staticmethod(narration.narrate)
    summarise = staticmethod(narration.summarise)
    hint = staticmethod(hints.hint)
    setup = staticmethod(record.setup)
    position = staticmethod(record.position)
    standing = staticmethod(record.standing)

    def __init__(self) -> None:
        self.options = TypeAdapter(Annotated[Options, AfterValidator(checks.options)])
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
        checks.monster(entry)

    def start(
        self, options: Options, entries: Sequence[Monster | None], seed: str, rules: int = RULES
    ) -> Opening[State, Event]:
        if len(entries) not in TABLE_SIZES:
            why = N_("A party needs {fewest} to {seats} monsters.")
            raise Illegal(_(why, fewest=TABLE_SIZES[0], seats=TABLE_SIZES[-1]))
        checks.options(options)
        monsters: list[Monster] = []
        for joined, entry in enumerate(entries):
            taken = [monster.name for monster in (*entries, *monsters) if monster]
            monsters.append(entry or generate(chance(seed, "monster", joined), taken=taken))
            checks.monster(monsters[-1])
        seating = sorted(range(len(monsters)), key=lambda joined: monsters[joined].size)
        state, events = turns.begin([monsters[joined] for joined in seating], options, seed, rules)
        return Opening(state, events, tuple(seating))

    def due(self, state: State) -> tuple[Seat, ...]:
        return state.due

    def view(self, state: State, seat: Seat | None) -> View:
        return state.view(seat)

    def apply(self, state: State, seat: Seat, move: Move) -> tuple[State, tuple[Event, ...]]:
        checks.move(move, state.view(seat))
        return turns.apply(state, seat, move)

    def check_late_entry(self, state: State) -> None:
        checks.arriving(state.view(None))

    def late_entry(self, entry: Monster) -> Move:
        return Arrive(entry)

    def is_big_news(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Presented | Settled | Arrived) for event in events)

    def is_slow(self, state: State) -> bool:
        return state.phase == "present"

    def result(self, state: State) -> Result | None:
        return None if state.ending is None else Result(state.ending)

    def round(self, state: State) -> int:
        return state.number

    def in_words(self, spelled: str, view: View) -> str:
        return naming.in_words(notation.parse(spelled, view), view)

    def spell(self, move: Move, view: View) -> str:
        return notation.spell(move, [monster.name for monster in view.monsters])

    def reopen(self, setup: Json) -> Opening[State, Event]:
        read = record.Setup.model_validate(setup)
        return self.start(read.settings, read.seats, read.seed, read.rules)
