"""What a legal card does to the board."""

from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.frozen import replace
from engine.men.model.moves import CARD_OF, MEN, Move, Verb, Victim
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race


def after(position: Position, race: Race, move: Move) -> Position:
    match move.verb:
        case Verb.MEN:
            men = {**position.men, move.place: position.men.get(move.place, 0) + 1}
            return replace(position, men=men, men_left=position.men_left - 1)
        case Verb.DEFOREST:
            return replace(position, deforested=(*position.deforested, move.place))
        case Verb.GROW:
            return add_monster(position, Monster(race, move.place))
        case Verb.MOVE | Verb.TELEPORT:
            position = travel(position, counter_of(position, race, move), move.to)
            if move.ability is None:
                return position
            return use(position, move.ability, position.monsters[-1], move)
        case Verb.HIDE | Verb.BEFRIEND | Verb.MINE:
            return use(position, CARD_OF[move.verb], counter_of(position, race, move), move)
        case Verb.KILL:
            return kill(position, move.place, move.victim)
        case Verb.TURN:
            return turn(position, race, move)
    return position


def counter_of(position: Position, race: Race, move: Move) -> Monster:
    return position.counters_at(race, move.place)[move.counter - 1]


def use(position: Position, ability: Card, monster: Monster, move: Move) -> Position:
    """The monster uses an ability where it stands."""
    match ability:
        case Card.KILL:
            return kill(position, monster.at, move.victim)
        case Card.TURN:
            return turn(position, monster.race, move)
        case Card.MINE:
            position = replace(position, gold_left=position.gold_left - 1)
            changed = monster._replace(gold=monster.gold + 1)
        case _:
            changed = monster._replace(shelter=ability)
    monsters = list(position.monsters)
    monsters[monsters.index(monster)] = changed
    return replace(position, monsters=tuple(monsters))


def travel(position: Position, monster: Monster, to: Place) -> Position:
    """Moves a monster, and lists it last. Gold goes along and shelter ends (M11, M12)."""
    guest = not position.has_room(monster.race, to)
    arrived = Monster(monster.race, to, monster.gold, guest=guest)
    return add_monster(lift(position, monster), arrived)


def kill(position: Position, place: Place, victim: Victim | None) -> Position:
    """Removes a Man or a monster: of two of one race, the better protected."""
    if victim == MEN:
        return remove_man(position, place)
    victims = [monster for monster in position.monsters_at(place) if monster.race == victim]
    best = max(victims, key=lambda m: (not position.in_danger(m), m.gold, m.shelter is not None))
    return remove_monster(position, best)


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
    settled = [m._replace(guest=False) if m.guest and m.at == monster.at else m for m in rest]
    return replace(position, monsters=tuple(settled))
