"""Puts a seat's open moves in order, best first, each with the reason for its place."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.men.model.cards import COMPULSORY, Card, Cards, in_order, without
from engine.men.model.frozen import replace
from engine.men.model.moves import DUTIES, MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.players.keeping import hand_worth, kind_of
from engine.men.players.outlook import Outlook
from engine.men.rules import effects, legal

MAGIC_WORTH = 0.5
WORTHWHILE = 0.02
RELUCTANCE_TO_KILL = 2.5
"""Without malice, a rival's monster is killed only when the race's own life hangs on it."""

_BUILDING = (Verb.GROW, Verb.MINE, Verb.TURN, Verb.MAGIC)
_FOLLOW_UPS = (Verb.KILL, Verb.TURN, Verb.MOVE, Verb.TELEPORT, Verb.GROW)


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
    """A move, why it might be played, and what it gains."""

    move: Move
    reason: Reason
    gain: float


def choices(view: View, random: Random, malice: float = 0.0) -> Iterator[Choice]:
    """Yields the open moves, best first. `malice` weighs a rival's loss against our gain."""
    judge = _Judge(view, malice)
    for reason in Reason:
        found = [c for verb in judge.verbs(reason) for c in judge.of(verb) if c.reason is reason]
        random.shuffle(found)
        yield from sorted(found, key=lambda choice: -round(choice.gain, 9))


class _Judge:
    def __init__(self, view: View, malice: float, *, looks_ahead: bool = True) -> None:
        self.view, self.race, self.malice, self.looks_ahead = view, view.race, malice, looks_ahead
        self.held = legal.verbs(view)
        self.outlook = Outlook(view)
        self.worth = self.outlook.worth(self.race, view.position)
        self.endangered = len(view.position.endangered(self.race))
        rivals = [s.race for s in view.standings if not s.out and s.race is not self.race]
        self.rivals = {r: self.outlook.worth(r, view.position) for r in rivals if malice}
        self.judged: dict[Verb, list[Choice]] = {}
        self.prices: dict[Cards, float] = {}
        self.finds: dict[Card, float] = {}

    def verbs(self, reason: Reason) -> Sequence[Verb]:
        """The kinds of move that could have this reason."""
        match reason:
            case Reason.RESCUE if not self.endangered:
                return []
            case Reason.BUILD:
                return [verb for verb in self.held if verb in _BUILDING]
            case Reason.DUTY:
                return [verb for verb in self.held if verb in DUTIES]
        return self.held

    def of(self, verb: Verb) -> list[Choice]:
        if verb not in self.judged:
            weigh = {Verb.STOP: self._stop, Verb.TAKE: self._take}.get(verb, self._play)
            self.judged[verb] = [weigh(move) for move in legal.moves_for(self.view, verb)]
        return self.judged[verb]

    def _play(self, move: Move) -> Choice:
        after = effects.after(self.view.position, self.race, move)
        gain = self.outlook.worth(self.race, after, move.target) - self.worth
        if self.rivals and (move.verb in DUTIES or move.victim):
            gain += self.malice * self._harm(after, move)
        if move.verb in DUTIES:
            dooms = len(after.endangered(self.race)) > self.endangered
            return Choice(move, Reason.SACRIFICE if dooms else Reason.DUTY, gain)
        if move.verb is Verb.MAGIC:
            gain += MAGIC_WORTH
        if isinstance(move.victim, Race) and self.malice <= 0:
            gain -= RELUCTANCE_TO_KILL
        gain -= self._price(legal.cost(self.view, move))
        rescues = self.endangered and len(after.endangered(self.race)) < self.endangered
        if self.endangered and not rescues and (follow_up := self._follow_up(after, move)):
            gain, rescues = gain + follow_up, True
        if gain < WORTHWHILE:
            return Choice(move, Reason.POOR, gain)
        if rescues:
            return Choice(move, Reason.RESCUE, gain)
        return Choice(move, Reason.BUILD if move.verb in _BUILDING else Reason.PRECAUTION, gain)

    def _follow_up(self, after: Position, move: Move) -> float:
        """What a second card would save, once this one has taken a Man out of its way."""
        if not self.looks_ahead or not (move.victim == MEN or move.verb is Verb.TURN):
            return 0.0
        hand = without(self.view.hand, legal.cost(self.view, move))
        view = replace(self.view, position=after, hand=hand)
        judge, gains = _Judge(view, self.malice, looks_ahead=False), [0.0]
        for verb in _FOLLOW_UPS:
            for second in legal.moves_for(view, verb):
                if second.target == move.target:
                    then = effects.after(after, self.race, second)
                    saves = verb is Verb.GROW or len(then.endangered(self.race)) < self.endangered
                    if saves and move.target not in then.men:
                        gains.append(judge._play(second).gain - WORTHWHILE)
        return max(gains)

    def _harm(self, after: Position, move: Move) -> float:
        rivals = [move.victim] if isinstance(move.victim, Race) else self.rivals
        return sum(self.rivals[r] - self.outlook.worth(r, after, move.target) for r in rivals)

    def _price(self, cards: Cards) -> float:
        """What spending these cards gives up. Clutter is free, never better than free."""
        if cards not in self.prices:
            view = self.view
            price = hand_worth(view, view.hand) - hand_worth(view, without(view.hand, cards))
            self.prices[cards] = max(0.0, price)
        return self.prices[cards]

    def _stop(self, move: Move) -> Choice:
        kept = without(self.view.hand, move.cards)
        stuck = sum(card in COMPULSORY for card in kept)
        return Choice(move, Reason.DONE, hand_worth(self.view, kept) - stuck)

    def _take(self, move: Move) -> Choice:
        """The first card counts; the others only settle the order, best on top."""
        gain = sum(self._find(card) / 100**depth for depth, card in enumerate(move.cards))
        return Choice(move, Reason.TAKE, gain)

    def _find(self, card: Card) -> float:
        """What Magic gains by taking this card, to keep or to play at once."""
        if card in COMPULSORY:
            return -1.0
        if card not in self.finds:
            view = replace(self.view, hand=in_order((*self.view.hand, card)), looking=())
            kept = hand_worth(view, view.hand) - hand_worth(view, self.view.hand)
            judge, verb = _Judge(view, self.malice, looks_ahead=False), Verb(kind_of(view, card))
            played = max((c.gain for c in judge.of(verb) if verb is not Verb.MAGIC), default=0.0)
            self.finds[card] = max(0.0, kept) + max(0.0, played)
        return self.finds[card]
