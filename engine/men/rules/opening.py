"""Seating the races and setting out the first counters."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chance import chance
from engine.men.model.board import Board
from engine.men.model.events import Event
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Entry, Options, Pieces, Setup, pile_size
from engine.men.model.state import Player, State
from engine.men.rules.rounds import begin_round
from engine.protocol import Opening


def open_game(
    board: Board,
    pieces: Pieces,
    options: Options,
    entries: Sequence[Entry | None],
    seed: str,
    rules: int,
) -> Opening[State, Event]:
    dealt = _deal_races(entries, seed)
    seating = sorted(range(len(dealt)), key=lambda index: list(Race).index(dealt[index].race))
    seated = tuple(dealt[index] for index in seating)
    men = pile_size(options, pieces)
    deck = [card for card in sorted(pieces.deck) for _ in range(pieces.deck[card])]
    chance(seed, "deck").shuffle(deck)
    monsters = tuple(Monster(entry.race, entry.start) for entry in seated if entry.start)
    state = State(
        setup=Setup(seed, replace(options, men=men), pieces, seated, rules),
        position=Position(board, {}, (), monsters, men, pieces.gold, pieces.counters),
        players=tuple(Player(entry.race) for entry in seated),
        deck=tuple(deck),
    )
    events: list[Event] = []
    return Opening(begin_round(state, events), tuple(events), tuple(seating))


def _deal_races(entries: Sequence[Entry | None], seed: str) -> list[Entry]:
    random = chance(seed, "races")
    taken = [entry.race for entry in entries if entry]
    free = [race for race in Race if race not in taken]
    random.shuffle(free)
    chosen = [entry or Entry(free.pop()) for entry in entries]
    return [Entry(e.race, e.start or random.choice(CHART[e.race].starts)) for e in chosen]
