"""Describes the end of a round in numbers, for the learned judgement.

Arrays run over round ends, then seats, then locations. Changing a feature means training again.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.men.model.board import Board
from engine.men.model.cards import ABILITIES, HAND_SIZE, SHELTERS, Card, Cards
from engine.men.model.position import Position
from engine.men.model.races import CHART, Race, acts_as
from engine.men.model.setup import Deck, Pace, standard_pieces
from engine.men.model.view import View
from engine.men.players.outlook import OPEN_LAND, reach

Floats: TypeAlias = NDArray[np.float32]


class RoundEnd(NamedTuple):
    """The board once a round's removals are made, before new cards are dealt."""

    position: Position
    kept: tuple[int, ...]
    """How many cards each seat keeps."""


class _Map:
    """A board's tables, as arrays over its locations."""

    def __init__(self, board: Board) -> None:
        places = list(board.at)
        self.index = {place: index for index, place in enumerate(places)}
        self.around = _floats([[b in board.around[a] for b in places] for a in places])
        self.reach = _floats([[reach(board)[a][b] for b in places] for a in places])
        self.plains = _floats([place in board.plains for place in places])
        self.most_men = _floats([board.most_men[place] for place in places])
        self.favourites = {r: [p in board.favourites[r] for p in places] for r in Race}

    def near(self, counts: Floats) -> Floats:
        """Marks the locations that hold or border any of these."""
        return _any(self.spread(counts, self.around))

    @staticmethod
    def spread(counts: Floats, table: Floats) -> Floats:
        return (counts.reshape(-1, len(table)) @ table).reshape(counts.shape)


_map = lru_cache(maxsize=4)(_Map)


class Description:
    """Round ends of one game. `table` is any view of it, for its races and options."""

    def __init__(self, table: View, ends: Sequence[RoundEnd]) -> None:
        self._table, self._map = table, _map(table.position.board)
        self._races = [standing.race for standing in table.standings]
        self._count_pieces([end.position for end in ends])
        self._seats = self._describe_seats(_floats([end.kept for end in ends]))
        self._world = self._describe_world([end.position for end in ends])

    def for_seat(self, seat: int) -> Floats:
        """A row for each round end: the world, the seat, and its strongest and average rival."""
        counts = self._monsters.sum(2)
        rivals = _any(counts)
        rivals[:, seat] = 0
        number = np.maximum(rivals.sum(1, keepdims=True), 1)
        strength = rivals * (counts + (self._monsters * self._safety).sum(2))
        rows, strongest = np.arange(len(counts)), strength.argmax(1)
        lead = counts[:, seat, None] - counts
        parts = [
            self._world,
            self._seats[:, seat, :-1],  # Its own hand is described apart, card by card.
            self._seats[rows, strongest] * rivals[rows, strongest, None],
            (self._seats * rivals[:, :, None]).sum(1) / number,
            *((np.clip(lead / by, -1, 1) * rivals).sum(1, keepdims=True) / number for by in (1, 3)),
        ]
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def _count_pieces(self, positions: Sequence[Position]) -> None:
        index, seats = self._map.index, {race: seat for seat, race in enumerate(self._races)}
        self._men = np.zeros((len(positions), 1, len(index)), np.float32)
        self._open = self._men + self._map.plains
        self._monsters = np.zeros((len(positions), len(seats), len(index)), np.float32)
        self._gold = self._monsters.copy()
        for row, position in enumerate(positions):
            men, cleared, monsters = self._men[row, 0], self._open[row, 0], self._monsters[row]
            for place, count in position.men.items():
                men[index[place]] = count
            for place in position.deforested:
                cleared[index[place]] = 1
            for monster in position.monsters:
                monsters[seats[monster.race], index[monster.at]] += 1
                if monster.gold:
                    self._gold[row, seats[monster.race], index[monster.at]] += monster.gold
        settled = _any(self._men)
        self._forest = 1 - self._open
        self._room = (self._map.most_men - self._men) * self._open
        forces = _floats(settled + OPEN_LAND * (self._open - settled))
        self._safety = self._forest / (1 + 2 * _Map.spread(forces, self._map.reach))

    def _describe_seats(self, kept: Floats) -> Floats:
        board, monsters, gold, forest = self._map, self._monsters, self._gold, self._forest
        homes, everyone, settled = _any(monsters), monsters.sum(1, keepdims=True), _any(self._men)
        rivals, in_reach = everyone - monsters, board.near(monsters)
        abilities = _floats([[CHART[race].ability is a for a in ABILITIES] for race in self._races])
        kills = abilities[:, ABILITIES.index(Card.KILL), None]
        killers = (monsters * kills).sum(1, keepdims=True) - monsters * kills
        favourites = _floats([board.favourites[race] for race in self._races])
        free = in_reach * (1 - settled) * (everyone <= favourites)
        influence = _Map.spread(monsters, board.reach)
        territory = influence / (influence.sum(1, keepdims=True) + 0.05)
        # Rings of forest, by how many cards it takes to put a Man there.
        clearable, bordering = board.near(settled), board.near(self._open)
        second = board.near(bordering)
        grounds = [
            self._men == 1,
            self._men == 2,
            self._open - settled,
            forest * clearable,
            forest * (bordering - clearable),
            second - bordering,
            1 - second,
        ]
        sums = [
            *(ground * pieces for ground in grounds for pieces in (monsters, homes)),
            *(pieces * self._safety for pieces in (monsters, homes, gold, free, territory)),
            *(pieces * forest for pieces in (gold, free, territory, homes * (board.most_men - 1))),
            homes * _Map.spread(forest, board.around) * forest / 3,
            homes * (1 - board.near(1 - settled)),
            monsters * board.near(rivals),
            monsters * _any(rivals),
            monsters * board.near(killers),
            rivals * in_reach,
            gold * settled,
            gold,
            free / 2,
        ]
        bests = [homes * self._safety * 3, free * self._safety * 3, homes * forest, gold]
        count = monsters.sum(2)
        order = np.arange(len(self._races)) / len(self._races)
        columns = [
            *np.stack(sums).sum(3) / 3,
            *np.stack(bests).max(3),
            *(count > least for least in range(1, 6)),
            *(np.broadcast_to(column, count.shape) for column in (*abilities.T, order)),
            kept / HAND_SIZE,
        ]
        return np.stack(columns, axis=2, dtype=np.float32)

    def _describe_world(self, positions: Sequence[Position]) -> Floats:
        options, seats = self._table.options, len(self._races)
        deck = standard_pieces(seats, options.deck).deck
        men_left = _floats([position.men_left for position in positions])
        alive = np.maximum(_any(self._monsters.sum(2)).sum(1), 1)
        rounds_left = men_left * sum(deck.values()) / (deck[Card.MEN] * HAND_SIZE * alive)
        room, forest = self._room.sum((1, 2)), self._forest.sum((1, 2))
        spare = room + (self._forest * self._map.most_men).sum((1, 2)) - men_left
        amounts = [men_left, rounds_left * 3, room * 2, forest]
        fixed = [seats / 5, seats == 1, seats == 2, options.pace is Pace.OPEN]
        columns = [
            *(amount / 20 for amount in amounts),
            *(np.exp(-amount / scale) for amount in amounts for scale in (2, 8)),
            spare / 10,
            np.clip(spare / 3, -1, 1),
            alive / 5,
            alive / seats,
            alive == 2,
            _floats([position.gold_left for position in positions]) / 3,
            *(np.full(len(positions), fact) for fact in (*fixed, options.deck is Deck.LEAN)),
        ]
        return np.stack(columns, axis=1, dtype=np.float32)


@lru_cache(maxsize=4096)
def describe_hand(race: Race, hand: Cards) -> Floats:
    """The cards that a seat keeps: how many of each kind, and whether it has any."""
    kinds = [acts_as(card, race) for card in hand]
    counts = [kinds.count(card) for card in Card if card is not Card.ABILITY]
    counts.append(sum(map(kinds.count, SHELTERS)))
    return _floats([*(count / 2 for count in counts), *map(bool, counts), len(hand) / HAND_SIZE])


def _floats(values: object) -> Floats:
    return np.array(values, dtype=np.float32)


def _any(counts: Floats) -> Floats:
    return np.minimum(counts, 1, dtype=np.float32)
