"""Of Monsters and Men, as the bot sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from pydantic import TypeAdapter

from engine.errors import Illegal, NotDue
from engine.language import N_, _
from engine.men import record
from engine.men.model.board import standard_board
from engine.men.model.events import Ended, Event, Played, Stopped
from engine.men.model.frozen import replace
from engine.men.model.moves import Move
from engine.men.model.races import Race
from engine.men.model.setup import RULES_VERSION, Entry, Options, standard_pieces
from engine.men.model.state import State
from engine.men.model.view import View, view_of
from engine.men.planning.plan import Plan
from engine.men.planning.planner import MenPlanner
from engine.men.players import styles
from engine.men.rules import legal, opening, placing, turns
from engine.men.text import hints, naming, narration, notation, plan_notation, refusals
from engine.protocol import ENDED, Computer, Game, Json, Opening, Result, Seat

_INTRODUCTIONS = {
    "random": Computer("Dizzy", N_("Wild: plays anything at all")),
    "gentle": Computer("Gentle", N_("Easy: keeps Men away from everyone")),
    "steady": Computer("Steady", N_("Mild: looks after itself")),
    "moody": Computer("Moody", N_("Even: picks a fight now and then")),
    "ruthless": Computer("Ruthless", N_("Hard: wants to be the last one alive")),
    "master": Computer("Master", N_("Hardest: looks ahead, and plays for first place")),
}


class OfMonstersAndMen(Game[Options, Entry, State, View, Move, Event, Plan]):
    """The game of survival: races of monsters outlast the spread of Men."""

    key = "men"
    title = N_("Of Monsters and Men")
    table_sizes = range(1, len(Race) + 1)
    flags = MappingProxyType({"pace": "printed (default) or open; men only"})
    rules_version = RULES_VERSION
    is_ranked = True

    options = TypeAdapter(Options)
    entries = TypeAdapter(Entry)
    states = TypeAdapter(State)
    events = TypeAdapter(tuple[Event, ...])

    practice_rivals = styles.PRACTICE_RIVALS
    slow_players = ("master",)
    players = styles.PLAYERS
    planner = MenPlanner(plan_notation.read)

    check_entry = staticmethod(record.check_entry)
    setup = staticmethod(record.setup)
    reopen = staticmethod(record.reopen)
    position = staticmethod(record.position)
    view = staticmethod(view_of)
    legal_moves = staticmethod(legal.legal_moves)
    places = staticmethod(placing.places)
    parse = staticmethod(notation.parse)
    is_secret = staticmethod(notation.is_secret)
    narrate = staticmethod(narration.narrate)
    hint = staticmethod(hints.hint)

    def introduce(self, player: str) -> Computer:
        name, manner = _INTRODUCTIONS[player]
        return Computer(name, _(manner))

    def start(
        self, options: Options, entries: Sequence[Entry | None], seed: str
    ) -> Opening[State, Event]:
        pieces = standard_pieces(len(entries), options.deck)
        return opening.open_game(standard_board(), pieces, options, entries, seed, RULES_VERSION)

    def due(self, state: State) -> tuple[Seat, ...]:
        return state.due

    def apply(self, state: State, seat: Seat, move: Move) -> tuple[State, tuple[Event, ...]]:
        view = view_of(state, seat)
        if not view.is_due:
            raise NotDue(refusals.why_not_due(view))
        if not legal.is_open(view, move):
            raise Illegal(refusals.why_not(view, move))
        return turns.apply(state, seat, view, move)

    def end(self, state: State) -> tuple[State, tuple[Event, ...]]:
        return replace(state, result=Result(ENDED)), (Ended(Result(ENDED)),)

    def result(self, state: State) -> Result | None:
        return state.result

    def round(self, state: State) -> int:
        return state.round

    def is_out(self, state: State, seat: Seat) -> bool:
        return state.players[seat].out

    def reveals(self, before: State, after: State, events: Sequence[Event]) -> bool:
        seats = zip(before.players, after.players, strict=True)
        return after.round != before.round or any(b.looking and not a.looking for a, b in seats)

    def is_big_news(self, events: Sequence[Event]) -> bool:
        return any(not isinstance(event, Played | Stopped) for event in events)

    def in_burst(self, state: State, seat: Seat) -> bool:
        return seat in state.due

    def spell(self, move: Move, view: View) -> str:
        return notation.spell(move)

    def in_words(self, spelled: str, view: View) -> str:
        return naming.in_words(notation.as_spelled(spelled, view), view.race)

    def standing(self, state: State, seat: Seat) -> Json:
        player = state.players[seat]
        standing: Json = {
            "race": str(player.race),
            "survived": not player.out,
            "monsters": len(state.position.monsters_of(player.race)),
            "place": self.places(view_of(state, None))[seat],
        }
        if len(state.players) == 1:
            standing["score"] = len(state.position.monsters)
        return standing
