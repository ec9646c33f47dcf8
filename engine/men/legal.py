"""Which moves a seat may make. This is the one source of legality, and it needs only a view."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, permutations

from engine.men import effects
from engine.men.board import Place
from engine.men.cards import ABILITIES, COMPULSORY, HAND_SIZE, Card, Cards
from engine.men.moves import MEN, Move, Verb
from engine.men.position import Monster, Position
from engine.men.races import CHART, Race
from engine.men.view import View


def legal_moves(view: View) -> list[Move]:
    return open_moves(view) if view.is_due else []


def open_moves(view: View) -> list[Move]:
    """What the seat could play if it were its turn."""
    return [move for verb in verbs(view) for move in _MOVES[verb](view)]


def moves_for(view: View, verb: Verb) -> list[Move]:
    return list(_MOVES[verb](view)) if verb in verbs(view) else []


def is_open(view: View, move: Move) -> bool:
    return move in moves_for(view, move.verb)


def verbs(view: View) -> list[Verb]:
    """The kinds of move that the hand allows, whether or not the board has a place for them."""
    if view.me.stopped:
        return []
    if view.looking:
        return [Verb.TAKE]
    ability = CHART[view.race].ability
    held = dict.fromkeys(ability if card is Card.ABILITY else card for card in view.hand)
    return [*map(Verb, held), Verb.STOP]


def card_for(view: View, ability: Card) -> Card | None:
    """The card that would pay for an ability. A Special goes before a Special Ability."""
    if ability in view.hand:
        return ability
    if Card.ABILITY in view.hand and CHART[view.race].ability is ability:
        return Card.ABILITY
    return None


def cost(view: View, move: Move) -> Cards:
    """The cards that a play spends. Stopping and Magic's choice spend none."""
    if move.verb in (Verb.STOP, Verb.TAKE):
        return ()
    needed = (Card(move.verb), move.ability) if move.ability else (Card(move.verb),)
    return tuple(card_for(view, card) or card for card in needed)


def can_pay(view: View, move: Move) -> bool:
    return all(card in view.hand for card in cost(view, move))


def owed(view: View) -> list[Card]:
    """The kinds of compulsory card in the hand that can be played, and so forbid stopping (M2)."""
    return [card for card in COMPULSORY if card in view.hand and any(_MOVES[Verb(card)](view))]


def discardable(hand: Cards) -> Cards:
    """Stuck Men Growth and Deforest cards are kept, unless the hand is five Deforests (M3)."""
    if hand == (Card.DEFOREST,) * HAND_SIZE:
        return hand
    return tuple(card for card in hand if card not in COMPULSORY)


def turned_places(position: Position, race: Race, place: Place) -> list[Place]:
    """Where the counter Turned from a Man at `place` may stand; `[""]` if nowhere (M13)."""
    if not position.has_spare_counter(race):
        return [""]
    position = effects.remove_man(position, place)
    if position.fits(race, place):
        return [place]
    return [to for to in position.board.at[place].neighbours if position.fits(race, to)] or [""]


def _counters(view: View) -> Iterator[tuple[Monster, int]]:
    """The seat's counters, numbered within their location. Twins count once."""
    seen: list[Monster] = []
    for monster in view.position.monsters_of(view.race):
        if monster not in seen:
            yield monster, 1 + any(other.at == monster.at for other in seen)
            seen.append(monster)


def _within_reach(view: View) -> Iterable[Place]:
    """Where the seat has a counter, and next to there."""
    at = view.position.board.at
    homes = [monster.at for monster in view.position.monsters_of(view.race)]
    return dict.fromkeys(place for home in homes for place in (home, *at[home].neighbours))


def _rivals_at(view: View, place: Place) -> Iterable[Race]:
    """The races there that Kill may take: never your own (M13), and none in the truce (H1)."""
    residents = () if view.truce else view.position.monsters_at(place)
    return dict.fromkeys(monster.race for monster in residents if monster.race is not view.race)


def _men(view: View) -> Iterator[Move]:
    position = view.position
    for place in position.room_for_men() if position.men_left else ():
        if not (view.truce and position.monsters_at(place)):
            yield Move(Verb.MEN, place)


def _deforest(view: View) -> Iterator[Move]:
    return (Move(Verb.DEFOREST, place) for place in view.position.clearable())


def _grow(view: View) -> Iterator[Move]:
    if view.position.has_spare_counter(view.race):
        for place in _within_reach(view):
            if view.position.fits(view.race, place):
                yield Move(Verb.GROW, place)


def _move(view: View) -> Iterator[Move]:
    position = view.position
    abilities = [ability for ability in ABILITIES if card_for(view, ability)]
    for monster, number in _counters(view):
        for to in position.board.at[monster.at].neighbours:
            move = Move(Verb.MOVE, monster.at, to, number)
            if position.fits(monster.race, to):
                yield move
                continue
            if monster.gold and position.has_room(monster.race, to):
                yield move
            for ability in abilities:
                yield from _ways_in(view, monster, move._replace(ability=ability))


def _ways_in(view: View, monster: Monster, move: Move) -> Iterator[Move]:
    """How an ability lets a counter move where it does not fit (M10)."""
    position, race, to = view.position, monster.race, move.to
    men, room = position.men.get(to, 0), position.has_room(race, to)
    match move.ability:
        case Card.HIDE if room:
            yield move
        case Card.MINE if room and position.gold_left:
            yield move
        case Card.BEFRIEND if len(position.monsters_at(to)) < 2:
            yield move
        case Card.KILL if room and men == 1:
            yield move._replace(victim=MEN)
        case Card.KILL if not room and (not men or monster.gold):
            for victim in _rivals_at(view, to):
                if effects.kill(position, to, victim).has_room(race, to):
                    yield move._replace(victim=victim)
        case Card.TURN if room and men == 1:
            for place in turned_places(effects.travel(position, monster, to), race, to):
                yield move._replace(turned_to=place)


def _hide(view: View) -> Iterator[Move]:
    for monster, number in _counters(view):
        if monster.shelter is None:
            yield Move(Verb.HIDE, monster.at, counter=number)


def _befriend(view: View) -> Iterator[Move]:
    for monster, number in _counters(view):
        if monster.shelter is None or view.position.in_danger(monster):
            yield Move(Verb.BEFRIEND, monster.at, counter=number)


def _mine(view: View) -> Iterator[Move]:
    if view.position.gold_left:
        for monster, number in _counters(view):
            yield Move(Verb.MINE, monster.at, counter=number)


def _kill(view: View) -> Iterator[Move]:
    for place in _within_reach(view):
        if place in view.position.men:
            yield Move(Verb.KILL, place, victim=MEN)
        for race in _rivals_at(view, place):
            yield Move(Verb.KILL, place, victim=race)


def _teleport(view: View) -> Iterator[Move]:
    places = [place for place in view.position.board.at if view.position.fits(view.race, place)]
    for monster, number in _counters(view):
        yield from (
            Move(Verb.TELEPORT, monster.at, to, number) for to in places if to != monster.at
        )


def _turn(view: View) -> Iterator[Move]:
    for monster, number in _counters(view):
        if number == 1 and monster.at in view.position.men:
            for place in turned_places(view.position, monster.race, monster.at):
                yield Move(Verb.TURN, monster.at, turned_to=place)


def _magic(view: View) -> list[Move]:
    return [Move(Verb.MAGIC)] if view.drawable else []


def _take(view: View) -> list[Move]:
    return [Move(Verb.TAKE, cards=order) for order in dict.fromkeys(permutations(view.looking))]


def _stop(view: View) -> tuple[Move, ...]:
    return () if owed(view) else _ways_to_stop(discardable(view.hand))


@lru_cache(maxsize=1024)
def _ways_to_stop(cards: Cards) -> tuple[Move, ...]:
    sizes = (0, len(cards)) if Card.DEFOREST in cards else range(len(cards) + 1)
    discards = dict.fromkeys(some for size in sizes for some in combinations(cards, size))
    return tuple(Move(Verb.STOP, cards=some) for some in discards)


_MOVES: dict[Verb, Callable[[View], Iterable[Move]]] = {
    Verb.MEN: _men,
    Verb.DEFOREST: _deforest,
    Verb.GROW: _grow,
    Verb.MOVE: _move,
    Verb.HIDE: _hide,
    Verb.KILL: _kill,
    Verb.TELEPORT: _teleport,
    Verb.MAGIC: _magic,
    Verb.BEFRIEND: _befriend,
    Verb.TURN: _turn,
    Verb.MINE: _mine,
    Verb.TAKE: _take,
    Verb.STOP: _stop,
}
