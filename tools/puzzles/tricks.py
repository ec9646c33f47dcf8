"""Which tricks a move makes use of."""

from collections.abc import Iterator

from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.puzzles.puzzle import Trick

FOR_COMPULSORY_CARDS = {Trick.INVITE, Trick.CLEARING, Trick.VACANCY, Trick.BRACE}


def tricks_of(
    move: Move, race: Race, start: Position, before: Position, after: Position
) -> Iterator[Trick]:
    """`start` is the puzzle's position, and the other two lie on either side of the move."""
    place, turns = move.target, Verb.TURN in (move.verb, move.ability)
    men_at_first, men = start.men.get(place, 0), before.men.get(place, 0)
    if move.verb is Verb.MEN:
        if not start.is_open_land(place):
            yield Trick.CLEARING
        elif place not in start.room_for_men():
            yield Trick.VACANCY
        if start.counters_at(race, place):
            yield Trick.BRACE
    if turns and men > men_at_first:
        yield Trick.INVITE
    if (turns or move.victim == MEN) and (men_at_first, men) == (2, 1):
        yield Trick.SIEGE
    if isinstance(move.victim, Race):
        yield Trick.EVICT
    if len(before.endangered(race)) - len(after.endangered(race)) > 1:
        yield Trick.TWO_SAVED
    if move.ability:
        yield Trick.WALK_IN
    if move.verb in (Verb.GROW, Verb.MOVE, Verb.KILL):
        around = start.board.around[place]
        if not any(monster.at in around for monster in start.monsters_of(race)):
            yield Trick.RELAY
    if move.to or move.verb is Verb.GROW:
        yield from _of_arriving(move, race, start, before, after)


def _of_arriving(
    move: Move, race: Race, start: Position, before: Position, after: Position
) -> Iterator[Trick]:
    place = move.target
    if any(monster.guest for monster in after.counters_at(race, place)):
        yield Trick.SQUEEZE
    if place in before.men and not move.ability:
        yield Trick.PURSE
    if place in start.men and place not in before.men:
        yield Trick.RECLAIM
    left = len(before.counters_at(race, place)) < len(start.counters_at(race, place))
    if left and not start.has_room(race, place):
        yield Trick.VACATE
