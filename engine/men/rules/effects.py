"""What a legal card does to the board."""

from collections.abc import Callable
from functools import lru_cache

from engine.men.model.board import Place
from engine.men.model.cards import SHELTERS, Card
from engine.men.model.frozen import replace
from engine.men.model.moves import CARD_OF, MEN, Move, Verb, Victim
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race

_monster = lru_cache(maxsize=4096)(Monster)
"""Looking a monster up again is several times quicker than making it."""


def after(position: Position, race: Race, move: Move) -> Position:
    effect = _EFFECTS.get(move.verb)
    return effect(position, race, move) if effect else position


def counter_of(position: Position, race: Race, move: Move) -> Monster:
    return position.counters_at(race, move.place)[move.counter - 1]


def _place_man(position: Position, _race: Race, move: Move) -> Position:
    men = {**position.men, move.place: position.men.get(move.place, 0) + 1}
    return replace(position, men=men, men_left=position.men_left - 1)


def _deforest(position: Position, _race: Race, move: Move) -> Position:
    return replace(position, deforested=(*position.deforested, move.place))


def _grow(position: Position, race: Race, move: Move) -> Position:
    return add_monster(position, _monster(race, move.place))


def _move(position: Position, race: Race, move: Move) -> Position:
    position = travel(position, counter_of(position, race, move), move.to)
    return use(position, move.ability, position.monsters[-1], move) if move.ability else position


def _teleport(position: Position, race: Race, move: Move) -> Position:
    """A teleported monster always fits where it arrives (M9)."""
    monster = counter_of(position, race, move)
    return add_monster(lift(position, monster), _monster(race, move.to, monster.gold))


def _use_in_place(position: Position, race: Race, move: Move) -> Position:
    return use(position, CARD_OF[move.verb], counter_of(position, race, move), move)


def _kill(position: Position, _race: Race, move: Move) -> Position:
    return kill(position, move.place, move.victim)


def use(position: Position, ability: Card, monster: Monster, move: Move) -> Position:
    """The monster uses an ability where it stands."""
    race, at, gold, shelter, guest = monster
    if ability in SHELTERS:
        changed = _monster(race, at, gold, ability, guest)
    elif ability is Card.MINE:
        position = replace(position, gold_left=position.gold_left - 1)
        changed = _monster(race, at, gold + 1, shelter, guest)
    elif ability is Card.KILL:
        return kill(position, at, move.victim)
    else:
        return turn(position, race, move)
    monsters = list(position.monsters)
    monsters[monsters.index(monster)] = changed
    return replace(position, monsters=tuple(monsters))


def travel(position: Position, monster: Monster, to: Place) -> Position:
    """Moves a monster, and lists it last. Gold goes along and shelter ends (M11, M12)."""
    guest = not position.has_room(monster.race, to)
    arrived = _monster(monster.race, to, monster.gold, None, guest)
    return add_monster(lift(position, monster), arrived)


def kill(position: Position, place: Place, victim: Victim | None) -> Position:
    """Removes a Man or a monster: of two of one race, the better protected."""
    if victim == MEN:
        return remove_man(position, place)
    victims = [m for m in position.monsters if m.at == place and m.race == victim]
    if len(victims) > 1:
        victims.sort(key=lambda m: (position.in_danger(m), -m.gold, m.shelter is None))
    return remove_monster(position, victims[0])


def turn(position: Position, race: Race, move: Move) -> Position:
    position = remove_man(position, move.target)
    return add_monster(position, Monster(race, move.turned_to)) if move.turned_to else position


def remove_man(position: Position, place: Place) -> Position:
    """Takes a Man out of the game. He does not return to the pile (M13)."""
    men = {**position.men, place: position.men[place] - 1}
    if not men[place]:
        del men[place]
    return replace(position, men=men)


def add_monster(position: Position, monster: Monster) -> Position:
    return replace(position, monsters=(*position.monsters, monster))


def remove_monster(position: Position, monster: Monster) -> Position:
    return replace(lift(position, monster), gold_left=position.gold_left + monster.gold)


def lift(position: Position, monster: Monster) -> Position:
    """Takes a counter off its location. A guest left alone there is at home."""
    rest = list(position.monsters)
    rest.remove(monster)
    for other in rest:
        if other.guest and other.at == monster.at:
            rest[rest.index(other)] = other._replace(guest=False)
    return replace(position, monsters=tuple(rest))


_EFFECTS: dict[Verb, Callable[[Position, Race, Move], Position]] = {
    Verb.MEN: _place_man,
    Verb.DEFOREST: _deforest,
    Verb.GROW: _grow,
    Verb.MOVE: _move,
    Verb.TELEPORT: _teleport,
    Verb.HIDE: _use_in_place,
    Verb.BEFRIEND: _use_in_place,
    Verb.MINE: _use_in_place,
    Verb.KILL: _kill,
    Verb.TURN: turn,
}
