"""A game's set-up and positions as a record holds them."""

from collections.abc import Sequence

from pydantic import PositiveInt, TypeAdapter

from engine.errors import Refused
from engine.language import _
from engine.men.model.board import Board
from engine.men.model.cards import Card
from engine.men.model.events import Event
from engine.men.model.races import CHART
from engine.men.model.setup import Deck, Entry, Options, Pieces
from engine.men.model.state import State
from engine.men.rules.opening import open_game
from engine.men.text.names import race_name
from engine.protocol import Json, Opening
from engine.words import listed

_BOARD, _PIECES = TypeAdapter(Board), TypeAdapter(Pieces)
_OPTIONS, _ENTRIES = TypeAdapter(Options), TypeAdapter(tuple[Entry, ...])
_RULES: TypeAdapter[int] = TypeAdapter(PositiveInt)


def setup(opening: State) -> Json:
    options = opening.setup.options
    # The counts say what was played with, and games of the first release named no deck.
    unsaid = {"deck"} if options.deck is Deck.STANDARD else None
    return {
        "rules": opening.setup.rules,
        "seed": opening.setup.seed,
        "settings": _OPTIONS.dump_python(options, mode="json", exclude=unsaid),
        "seats": _ENTRIES.dump_python(opening.setup.entries, mode="json"),
        "counts": _PIECES.dump_python(opening.setup.pieces, mode="json"),
        "board": _BOARD.dump_python(opening.position.board, mode="json"),
    }


def check_entry(entry: Entry, others: Sequence[Entry]) -> None:
    """Raises `Refused` unless the race starts there. The first to claim a race has it (M1)."""
    race, starts = race_name(entry.race), CHART[entry.race].starts
    if any(other.race is entry.race for other in others):
        raise Refused(_("The {race} are taken. Pick another race.", race=race))
    if entry.start not in (None, *starts):
        raise Refused(_("The {race} start in {places}.", race=race, places=listed(starts, "or")))


def reopen(setup: Json) -> Opening[State, Event]:
    entries = _ENTRIES.validate_python(setup.get("seats"))
    options = _OPTIONS.validate_python(setup.get("settings"))
    pieces = _PIECES.validate_python(setup.get("counts"))
    board = _BOARD.validate_python(setup.get("board"))
    rules = _RULES.validate_python(setup.get("rules"))
    for index, entry in enumerate(entries):
        check_entry(entry, entries[:index])
    seed = setup.get("seed")
    if not entries or options.men is None or not isinstance(seed, str):
        raise Refused("A game needs a seed, seats and a number of Men.")
    if not pieces.deck.get(Card.MEN):
        raise Refused("The deck needs a Men Growth, or the game could never end.")
    return open_game(board, pieces, options, entries, seed, rules)


def position(state: State) -> Json:
    pieces = state.position
    counters = [{"race": str(m.race), "at": m.at, "gold": m.gold} for m in pieces.monsters]
    return {"men": dict(pieces.men), "deforested": list(pieces.deforested), "monsters": counters}
