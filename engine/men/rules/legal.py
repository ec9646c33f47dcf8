"""Which moves a seat may make. This is the one source of legality, and it needs only a view."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations, permutations
from typing import Any

from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, HAND_SIZE, Card, Cards
from engine.men.model.moves import CARD_OF, MEN, Move, Verb
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART, Race, acts_as
from engine.men.model.view import View
from engine.men.rules import effects

_VERBS = {card: verb for verb, card in CARD_OF.items()}


def _remembered(verb: Verb, **fields: Any) -> Callable[..., Move]:
    """Makes moves with this verb. Looking one up again is several times quicker than making it."""
    return lru_cache(maxsize=4096)(partial(Move, verb, **fields))


_MEN_IN, _DEFOREST_IN, _GROW_IN = map(_remembered, (Verb.MEN, Verb.DEFOREST, Verb.GROW))
_MOVE, _TELEPORT, _KILL = map(_remembered, (Verb.MOVE, Verb.TELEPORT, Verb.KILL))
_HIDE, _BEFRIEND, _MINE = map(_remembered, (Verb.HIDE, Verb.BEFRIEND, Verb.MINE))
_KILL_MAN = _remembered(Verb.KILL, victim=MEN)


def legal_moves(view: View) -> list[Move]:
    return open_moves(view) if view.is_due else []


def open_moves(view: View) -> list[Move]:
    """What the seat could play if it were its turn."""
    known, moves = view.__dict__, []
    for verb in verbs(view):
        if verb not in known:
            known[verb] = list(_MOVES[verb](view))
        moves += known[verb]
    return moves


def moves_for(view: View, verb: Verb) -> list[Move]:
    return list(_with(view, verb))


def is_open(view: View, move: Move) -> bool:
    return move in _with(view, move.verb)


def verbs(view: View) -> tuple[Verb, ...]:
    """The kinds of move that the hand allows, whether or not the board has a place for them."""
    known: dict[str, tuple[Verb, ...]] = view.__dict__
    if "verbs" not in known:
        me = view.me
        held = (Verb.TAKE,) if view.looking else _verbs(view.hand, me.race)
        known["verbs"] = () if me.stopped else held
    return known["verbs"]


@lru_cache(maxsize=8192)
def _verbs(hand: Cards, race: Race) -> tuple[Verb, ...]:
    held = dict.fromkeys(acts_as(card, race) for card in hand)
    return (*map(_VERBS.__getitem__, held), Verb.STOP)


def card_for(view: View, ability: Card) -> Card | None:
    """The card that would pay for an ability. A Special goes before a Special Ability."""
    if ability in view.hand:
        return ability
    if CHART[view.race].ability is ability and Card.ABILITY in view.hand:
        return Card.ABILITY
    return None


def cost(view: View, move: Move) -> Cards:
    """The cards that a play spends. Stopping and Magic's choice spend none."""
    card = CARD_OF.get(move.verb)
    if card is None:
        return ()
    if move.ability:
        return (card, card_for(view, move.ability) or move.ability)
    return (card_for(view, card) or card,)


def can_pay(view: View, move: Move) -> bool:
    return all(card in view.hand for card in cost(view, move))


def owed(view: View) -> list[Card]:
    """The kinds of compulsory card in the hand that can be played, and so forbid stopping (M2)."""
    return [card for card in COMPULSORY if card in view.hand and _with(view, _VERBS[card])]


def discardable(hand: Cards) -> Cards:
    """The cards that may be discarded: no compulsory one, except five Deforests (M3)."""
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
    return position.fitting(race, position.board.at[place].neighbours) or [""]


def _with(view: View, verb: Verb) -> list[Move]:
    """The open moves with one verb, worked out once for each view."""
    known: dict[str, list[Move]] = view.__dict__
    if verb not in known:
        known[verb] = list(_MOVES[verb](view)) if verb in verbs(view) else []
    return known[verb]


def _counters(view: View) -> list[tuple[Monster, int]]:
    """The seat's counters, numbered within their location. Twins count once."""
    first: dict[Place, Monster] = {}
    counters = []
    for monster in view.position.monsters_of(view.race):
        if monster.at not in first:
            first[monster.at] = monster
            counters.append((monster, 1))
        elif monster != first[monster.at]:
            counters.append((monster, 2))
    return counters


def _within_reach(position: Position, monsters: list[Monster]) -> Iterable[Place]:
    """Where these monsters stand, and next to there."""
    around = position.board.around
    places: list[Place] = []
    for monster in monsters:
        places += around[monster.at]
    return dict.fromkeys(places)


def _rivals(view: View) -> list[Monster]:
    """The monsters that Kill may take: never your own (M13), and none in the truce (H1)."""
    race = view.race
    return [] if view.truce else [m for m in view.position.monsters if m.race is not race]


def _men(view: View) -> Iterable[Move]:
    position = view.position
    places = position.room_for_men() if position.men_left else []
    if view.truce:
        homes = {monster.at for monster in position.monsters}
        places = [place for place in places if place not in homes]
    return map(_MEN_IN, places)


def _deforest(view: View) -> Iterable[Move]:
    return map(_DEFOREST_IN, view.position.clearable())


def _grow(view: View) -> Iterable[Move]:
    position, race = view.position, view.race
    mine = position.monsters_of(race)
    if len(mine) >= position.counters:
        return ()
    return map(_GROW_IN, position.fitting(race, _within_reach(position, mine)))


def _move(view: View) -> list[Move]:
    position, race, moves = view.position, view.race, []
    men, crowded = position.men, position.crowded(race)
    abilities = [CARD_OF[verb] for verb in _verbs(view.hand, race) if verb in _WAYS_IN]
    for monster, number in _counters(view):
        at = monster.at
        for to in position.board.at[at].neighbours:
            room = to not in crowded
            if room and (to not in men or monster.gold):
                moves.append(_MOVE(at, to, number))
            if not room or to in men:
                for ability in abilities:
                    moves += _WAYS_IN[ability](view, monster, _MOVE(at, to, number, ability), room)
    return moves


def _in_by_hiding(_view: View, _monster: Monster, move: Move, room: bool) -> list[Move]:
    return [move] if room else []


def _in_by_mining(view: View, _monster: Monster, move: Move, room: bool) -> list[Move]:
    return [move] if room and view.position.gold_left else []


def _in_by_befriending(view: View, _monster: Monster, move: Move, room: bool) -> list[Move]:
    return [move] if room or len(view.position.monsters_at(move.to)) < 2 else []


def _in_by_killing(view: View, monster: Monster, move: Move, room: bool) -> list[Move]:
    position, to = view.position, move.to
    if room:
        return (
            [_MOVE(move.place, to, move.counter, move.ability, MEN)]
            if position.men[to] == 1
            else []
        )
    if to in position.men and not monster.gold:
        return []
    return [
        move._replace(victim=victim)
        for victim in dict.fromkeys([rival.race for rival in _rivals(view) if rival.at == to])
        if effects.kill(position, to, victim).has_room(monster.race, to)
    ]


def _in_by_turning(view: View, monster: Monster, move: Move, room: bool) -> list[Move]:
    if not room or view.position.men[move.to] > 1:
        return []
    arrived = effects.travel(view.position, monster, move.to)
    return [move._replace(turned_to=to) for to in turned_places(arrived, monster.race, move.to)]


_WAYS_IN: dict[str, Callable[[View, Monster, Move, bool], list[Move]]] = {
    Card.HIDE: _in_by_hiding,
    Card.MINE: _in_by_mining,
    Card.BEFRIEND: _in_by_befriending,
    Card.KILL: _in_by_killing,
    Card.TURN: _in_by_turning,
}
"""How each ability lets a counter move where there are Men, or else no room (M10)."""


def _hide(view: View) -> Iterator[Move]:
    for monster, number in _counters(view):
        if monster.shelter is None:
            yield _HIDE(monster.at, "", number)


def _befriend(view: View) -> Iterator[Move]:
    for monster, number in _counters(view):
        if monster.shelter is None or view.position.in_danger(monster):
            yield _BEFRIEND(monster.at, "", number)


def _mine(view: View) -> Iterator[Move]:
    if view.position.gold_left:
        for monster, number in _counters(view):
            yield _MINE(monster.at, "", number)


def _kill(view: View) -> Iterable[Move]:
    position = view.position
    reach, men = _within_reach(position, position.monsters_of(view.race)), position.men
    rivals = [_KILL(rival.at, victim=rival.race) for rival in _rivals(view) if rival.at in reach]
    return [*map(_KILL_MAN, filter(men.__contains__, reach)), *dict.fromkeys(rivals)]


def _teleport(view: View) -> list[Move]:
    places = view.position.fitting(view.race, view.position.board.at)
    return [
        _TELEPORT(monster.at, to, number)
        for monster, number in _counters(view)
        for to in places
        if to != monster.at
    ]


def _turn(view: View) -> Iterator[Move]:
    position, race = view.position, view.race
    for at in {m.at: m for m in position.monsters if m.race is race and m.at in position.men}:
        for place in turned_places(position, race, at):
            yield Move(Verb.TURN, at, turned_to=place)


def _magic(view: View) -> list[Move]:
    return [Move(Verb.MAGIC)] if view.drawable else []


def _take(view: View) -> list[Move]:
    return [Move(Verb.TAKE, cards=order) for order in dict.fromkeys(permutations(view.looking))]


def _stop(view: View) -> tuple[Move, ...]:
    """After an idle round a seat cannot keep its whole hand, unless all of it is stuck (M6)."""
    if owed(view):
        return ()
    ways = _ways_to_stop(view.hand)
    return (ways[1:] or ways) if view.must_act else ways


@lru_cache(maxsize=4096)
def _ways_to_stop(hand: Cards) -> tuple[Move, ...]:
    """Each choice of discards, with none first."""
    cards = discardable(hand)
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
