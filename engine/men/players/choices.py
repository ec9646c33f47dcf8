"""Puts a seat's open moves in order, best first, each with the reason for its place."""

from collections.abc import Container, Iterator
from copy import copy
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter, truediv
from random import Random
from typing import NamedTuple, TypeAlias

from engine.men.model.cards import COMPULSORY, Card, in_order, without
from engine.men.model.frozen import replace
from engine.men.model.moves import DUTIES, MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import Race, acts_as
from engine.men.model.view import View
from engine.men.players.keeping import Keeping
from engine.men.players.outlook import OPEN_LAND, SETTLED, Outlook, Woods
from engine.men.rules import effects, legal
from engine.men.rules.turns import MAGIC_LOOKS_AT

MAGIC_WORTH = 0.5
WORTHWHILE = 0.02
RELUCTANCE_TO_KILL = 2.5
"""Without malice, a rival's monster is killed only when the race's own life hangs on it."""

_BUILDING = (Verb.GROW, Verb.MINE, Verb.TURN, Verb.MAGIC)
_FOLLOW_UPS = (Verb.KILL, Verb.TURN, Verb.MOVE, Verb.TELEPORT, Verb.GROW)
_DEPTHS = [100**depth for depth in range(MAGIC_LOOKS_AT)]


class Reason(Enum):
    """Why a move is played, in the order in which a round is best played."""

    RESCUE = auto()
    BUILD = auto()
    DUTY = auto()
    PRECAUTION = auto()
    """Comes late, as these cards could also answer whatever rivals do meanwhile."""
    SACRIFICE = auto()
    """A compulsory card that endangers the seat's own monster. Better room may yet open."""
    DONE = auto()
    TAKE = auto()
    POOR = auto()


class Choice(NamedTuple):
    move: Move
    reason: Reason
    gain: float


_Verdict: TypeAlias = tuple[Move, Reason, float]
"""A `Choice` as a plain tuple, which is several times quicker to make."""

_PLAYS = frozenset(Verb) - {*DUTIES, Verb.STOP, Verb.TAKE}
_AGENDA: list[tuple[Reason, Container[Verb]]] = [
    (Reason.RESCUE, _PLAYS),
    (Reason.BUILD, _BUILDING),
    (Reason.DUTY, DUTIES),
    (Reason.PRECAUTION, _PLAYS),
    (Reason.SACRIFICE, DUTIES),
    (Reason.DONE, [Verb.STOP]),
    (Reason.TAKE, [Verb.TAKE]),
    (Reason.POOR, _PLAYS),
]
"""Each reason in turn, with the kinds of move that could have it."""


def choices(view: View, random: Random, malice: float = 0.0) -> Iterator[Choice]:
    """Yields the open moves, best first. `malice` weighs a rival's loss against our gain.

    A kind of move is judged only when its turn comes, so the first choice is the cheapest.
    """
    judge, held = _Judge(view, malice), legal.verbs(view)
    for reason, verbs in _AGENDA if judge.endangered else _AGENDA[1:]:
        found = []
        for verb in held:
            if verb in verbs and (verdicts := judge.of(verb)):
                found += [verdict for verdict in verdicts if verdict[1] is reason]
        if len(found) > 1:
            random.shuffle(found)
            found.sort(key=_least_gain_last)
        for verdict in found:
            yield Choice(*verdict)


def _least_gain_last(verdict: _Verdict) -> int:
    """Rounded, so that the order in which a gain was summed breaks no tie."""
    return round(-1e9 * verdict[2])


class _Judge:
    """Weighs a seat's moves, a verb at a time."""

    def __init__(self, view: View, malice: float, *, looks_ahead: bool = True) -> None:
        self.view, self.race, self.malice, self.looks_ahead = view, view.race, malice, looks_ahead
        mine = view.position.monsters_of(self.race)
        self.alone = replace(view.position, monsters=tuple(mine))
        """The position without rivals, which is quicker to judge for moves that ignore them."""
        self.outlook = Outlook(view)
        self.woods: Woods = []
        self.worth = self.outlook.worth(self.race, self.alone, "", self.woods)
        self.endangered = 0 if len(self.woods) == len(mine) else len(self.alone.endangered())
        self.keeping = Keeping(view)
        self.rivals: dict[Race, float] = {}
        self.rival_woods: Woods = []
        self.prices: dict[tuple[Verb, Card | None], float] = {}
        self.judged: dict[Verb, list[_Verdict]] = {}

    def of(self, verb: Verb) -> list[_Verdict]:
        if verb not in self.judged:
            moves = legal.moves_for(self.view, verb)
            self.judged[verb] = _WEIGH.get(verb, _Judge.plays)(self, moves) if moves else []
        return self.judged[verb]

    def duties(self, moves: list[Move]) -> list[_Verdict]:
        """Weighs Men Growths, or Deforests. Away from monsters they only shift the pressure."""
        position = self.view.position if self.malice else self.alone
        homes, woods, verdicts = {monster.at for monster in position.monsters}, self.woods, []
        if self.malice:
            self._size_up_rivals()
            woods = woods + [(home, -self.malice * weight) for home, weight in self.rival_woods]
        is_man, duty = moves[0].verb is Verb.MEN, Reason.DUTY
        for move in moves:
            if move.place not in homes:
                force = SETTLED if is_man or move.place in position.men else OPEN_LAND
                verdicts.append((move, duty, self.outlook.drift(woods, move.place, force)))
                continue
            after = effects.after(position, self.race, move)
            gain = self.outlook.worth(self.race, after, move.place) - self.worth
            if self.malice:
                gain += self.malice * self._harm(after, move)
            dooms = len(after.endangered(self.race)) > self.endangered
            verdicts.append((move, Reason.SACRIFICE if dooms else duty, gain))
        return verdicts

    def plays(self, moves: list[Move]) -> list[_Verdict]:
        """Weighs moves that share a verb, and that the seat is free not to play."""
        race, worth, verb, verdicts = self.race, self.outlook.worth, moves[0].verb, []
        is_turn = verb is Verb.TURN
        bonus = MAGIC_WORTH if verb is Verb.MAGIC else 0.0
        usual, poor = Reason.BUILD if verb in _BUILDING else Reason.PRECAUTION, Reason.POOR
        for move in moves:
            position = self.view.position if is_turn or move.victim or move.ability else self.alone
            after, reason = effects.after(position, race, move), usual
            changed = move.target if after.men is not position.men else ""
            gain = worth(race, after, changed) - self.worth - self._price(move) + bonus
            if move.victim and self.malice:
                gain += self.malice * self._harm(after, move)
            if move.victim and move.victim != MEN and self.malice <= 0:
                gain -= RELUCTANCE_TO_KILL
            if self.endangered:
                if len(after.endangered(race)) < self.endangered:
                    reason = Reason.RESCUE
                elif changed and (follow_up := self._follow_up(after, move)):
                    gain, reason = gain + follow_up, Reason.RESCUE
            verdicts.append((move, reason if gain >= WORTHWHILE else poor, gain))
        return verdicts

    def teleports(self, moves: list[Move]) -> list[_Verdict]:
        """As `plays`, for the most numerous moves: the monsters that stay are judged only once."""
        if self.endangered or not self.woods:
            return self.plays(moves)
        homes, price, verdicts = {m.at for m in self.alone.monsters}, self._price(moves[0]), []
        precaution, poor = Reason.PRECAUTION, Reason.POOR
        for _, group in groupby(moves, attrgetter("place", "counter")):
            ways = list(group)
            woods: Woods = []
            monster = effects.counter_of(self.alone, self.race, ways[0])
            rest = self.outlook.worth(self.race, effects.lift(self.alone, monster), "", woods)
            if monster.gold or not woods:
                verdicts += self.plays(ways)
                continue
            for move in ways:
                if move.to in homes:
                    verdicts += self.plays([move])
                else:
                    gain = rest + self.outlook.home(move.to) - self.worth - price
                    verdicts.append((move, precaution if gain >= WORTHWHILE else poor, gain))
        return verdicts

    def shelters(self, moves: list[Move]) -> list[_Verdict]:
        """As `plays`. Shelter gains nothing while no Men are on a race that has forest."""
        men = self.alone.men
        if not self.woods or any(m.at in men or m.guest for m in self.alone.monsters):
            return self.plays(moves)
        price, poor = self._price(moves[0]), Reason.POOR
        return [(move, poor, -price) for move in moves]

    def stops(self, moves: list[Move]) -> list[_Verdict]:
        done, loss = Reason.DONE, self.keeping.loss
        return [(move, done, -loss(move.cards)) for move in moves]

    def takes(self, moves: list[Move]) -> list[_Verdict]:
        """The first card counts; the others only settle the order, best on top."""
        find, take = {card: self._find(card) for card in set(self.view.looking)}, Reason.TAKE
        return [
            (m, take, sum(map(truediv, map(find.__getitem__, m.cards), _DEPTHS))) for m in moves
        ]

    def _follow_up(self, after: Position, move: Move) -> float:
        """What a second card would save, once this one has taken a Man out of its way."""
        if not self.looks_ahead or not (move.victim == MEN or move.verb is Verb.TURN):
            return 0.0
        hand, target = without(self.view.hand, legal.cost(self.view, move)), move.target
        view, seconds = replace(self.view, position=after, hand=hand), []
        for verb in filter(_FOLLOW_UPS.__contains__, legal.verbs(view)):
            for second in legal.moves_for(view, verb):
                if second.target == target:
                    then = effects.after(after, self.race, second)
                    saves = verb is Verb.GROW or len(then.endangered(self.race)) < self.endangered
                    if saves and target not in then.men:
                        seconds.append(second)
        if not seconds:
            return 0.0
        judge = _Judge(view, self.malice, looks_ahead=False)
        return max(0.0, *(judge.plays([second])[0][2] - WORTHWHILE for second in seconds))

    def _size_up_rivals(self) -> None:
        if not self.rivals:
            worth, position = self.outlook.worth, self.view.position
            races = [s.race for s in self.view.standings if not s.out and s.race is not self.race]
            self.rivals = {race: worth(race, position, "", self.rival_woods) for race in races}

    def _harm(self, after: Position, move: Move) -> float:
        self._size_up_rivals()
        rivals = [move.victim] if isinstance(move.victim, Race) else self.rivals
        return sum([self.rivals[r] - self.outlook.worth(r, after, move.target) for r in rivals])

    def _price(self, move: Move) -> float:
        """What spending the move's cards gives up. Clutter is free, never better than free."""
        cards = move.verb, move.ability
        if cards not in self.prices:
            self.prices[cards] = max(0.0, self.keeping.loss(legal.cost(self.view, move)))
        return self.prices[cards]

    def _find(self, card: Card) -> float:
        """What Magic gains by taking this card, to keep or to play at once."""
        if card in COMPULSORY:
            return -1.0
        view = replace(self.view, hand=in_order((*self.view.hand, card)), looking=())
        judge, verb = copy(self), Verb(acts_as(card, self.race))
        judge.view, judge.keeping, judge.looks_ahead = view, Keeping(view), False
        judge.prices, judge.judged = {}, {}
        kept = judge.keeping.loss((card,))
        played = [gain for _, _, gain in judge.of(verb) if verb is not Verb.MAGIC]
        return max(0.0, kept) + max([0.0, *played])


_WEIGH = {
    Verb.MEN: _Judge.duties,
    Verb.DEFOREST: _Judge.duties,
    Verb.TELEPORT: _Judge.teleports,
    Verb.HIDE: _Judge.shelters,
    Verb.BEFRIEND: _Judge.shelters,
    Verb.STOP: _Judge.stops,
    Verb.TAKE: _Judge.takes,
}
