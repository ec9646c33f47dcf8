"""Finds the puzzles in one game between computers."""

from collections import Counter, defaultdict
from functools import partial
from random import Random

from engine.chance import chance
from engine.games import GAMES
from engine.men.model.cards import Card, Cards, in_order
from engine.men.model.position import Position
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Options
from engine.men.puzzles.puzzle import COUNTERS, Puzzle
from engine.simulation import computer, play_out
from tools.puzzles.judging import judge

SEATS = (3, 4, 5, 6)
HAND_SIZES = (3,) * 20 + (4,) * 20 + (5,) * 15
"""Each position is tried with a hand of each of these sizes."""
SPECIALS = (Card.HIDE, Card.KILL, Card.TELEPORT, Card.BEFRIEND, Card.TURN, Card.MINE)
PACK = (*[Card.GROW] * 4, *[Card.MOVE] * 3, *[Card.ABILITY] * 4, *SPECIALS)
"""What hands are dealt from. A game's own deck is mostly chores, and short of Movement."""


def mine(seed: str) -> list[Puzzle]:
    random = chance(seed, "hands")
    drafts = (
        _draft(position, race, hand)
        for position, race in _crises(seed)
        for hand in dict.fromkeys(_deal(position, race, size, random) for size in HAND_SIZES)
    )
    return [puzzle for draft in drafts if (puzzle := judge(draft))]


def _crises(seed: str) -> list[tuple[Position, Race]]:
    """For each round and race, the position in which it was in most trouble, if in enough."""
    game, random = GAMES["men"], chance(seed, "players")
    opening = game.start(Options(), [None] * random.choice(SEATS), seed)
    crises: dict[tuple[int, Race], list[Position]] = defaultdict(list)
    for played in play_out(game, opening.state, computer(game, "ruthless", random)):
        position: Position = played.state.position
        # A record's position, which is how a puzzle is printed, shows neither guests nor shelter.
        if any(monster.guest or monster.shelter for monster in position.monsters):
            continue
        for race, own in Counter(monster.race for monster in position.monsters).items():
            if own < COUNTERS and _trouble(race, position) > 1:
                crises[played.state.round, race].append(position)
    return [
        (max(reversed(positions), key=partial(_trouble, race)), race)
        for (_, race), positions in crises.items()
    ]


def _trouble(race: Race, position: Position) -> int:
    return len(position.endangered(race)) + 2 * _is_cornered(race, position)


def _is_cornered(race: Race, position: Position) -> bool:
    """Whether Men have room on the race's own land, and in at most one other place."""
    room = position.room_for_men()
    elsewhere = sum(not position.counters_at(race, place) for place in room)
    return len(room) > elsewhere <= 1


def _deal(position: Position, race: Race, size: int, random: Random) -> Cards:
    """Compulsory cards are dealt only where they can matter."""
    has_magic = CHART[race].ability is Card.MAGIC
    pack = [card for card in PACK if not (has_magic and card is Card.ABILITY)]
    if not _is_cornered(race, position):
        return in_order(random.sample(pack, size))
    pack += [Card.MEN, Card.MEN, Card.MEN, Card.DEFOREST]
    return in_order([Card.MEN, *random.sample(pack, size - 1)])


def _draft(position: Position, race: Race, hand: Cards) -> Puzzle:
    return Puzzle(
        race,
        hand,
        goal=0,
        men=dict(sorted(position.men.items())),
        deforested=tuple(sorted(position.deforested)),
        monsters=position.monsters,
        places=tuple(position.board.at),
        solution=(),
    )
