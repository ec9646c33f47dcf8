"""Looks back on a seat's game, and judges each decision from that seat's view at the time."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple, Protocol

import numpy as np

from engine.chance import chance
from engine.language import _
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import Race, acts_as
from engine.men.model.review import Chances, Mistake, Point, Review
from engine.men.model.state import State
from engine.men.model.view import View, view_of
from engine.men.planning.plan import Plan
from engine.men.planning.proposal import propose
from engine.men.players.outlook import Outlook
from engine.men.players.styles import steady
from engine.men.search.features import Floats
from engine.men.search.judgement import outcome
from engine.men.search.racing import LAPS, best_move
from engine.men.search.rollouts import AIM, Rollout, deal, play_to_the_end, trial
from engine.men.text.names import card_name, race_name
from engine.men.text.notation import parse
from engine.protocol import ENDED, Seat

MOST_MISTAKES = 3
LEAST_LOSS = 0.03
"""A decision that cost less is no mistake."""
SUSPECTS = 7
"""How many decisions get a close look."""
QUICK_DEALS = 8
CLOSE_DEALS = 100
"""Shared among the seats, as a deal takes longer with more of them."""
FINALISTS = 4
"""How many of those are played out to the game's end, as the network has errors of its own."""
FINAL_EFFORT = 48_000
"""Shared among the finalists. A deal takes longer with more seats, and more Men left to place."""
FEWEST_DEALS = 12
FIRST_LOOK_LAPS = LAPS[:3]
FOLLOW_UP_LAPS = ((2, 5),)


class Step(Protocol):
    """A step of a game's log. `engine.record` has the class, but it knows every game."""

    @property
    def state(self) -> State: ...
    @property
    def seat(self) -> Seat | None: ...
    @property
    def move(self) -> str: ...


def review(steps: Sequence[Step], seat: Seat) -> Review:
    """Takes a few seconds. The same game always gets the same review."""
    course, suspects = [], []
    for step, view, played in decisions(steps, seat):
        random = chance("review", step)
        moves = list(dict.fromkeys([played, best_move(view, random, FIRST_LOOK_LAPS)]))
        prospects, __ = trial(view, moves, QUICK_DEALS, random)
        was, could = _chances(prospects[0]), _chances(prospects[-1])
        course.append(Point(step, view.round, was))
        if (suspect := Mistake(step, view, played, moves[-1], was, could)).loss > LEAST_LOSS / 2:
            suspects.append(suspect)
    suspects.sort(key=lambda suspect: -suspect.loss)
    mistakes = [found for suspect in suspects[:SUSPECTS] if (found := _look_closely(suspect))]
    mistakes.sort(key=lambda mistake: -mistake.loss)
    finalists = _distinct(mistakes)[:FINALISTS]
    mistakes = [
        mistake._replace(was_suggested=_was_suggested(steps, mistake))
        for mistake in finalists
        if _holds_to_the_end(mistake, FINAL_EFFORT // len(finalists))
    ]
    closer = {mistake.step: mistake.after_played for mistake in mistakes}
    course = [point._replace(chances=closer.get(point.step, point.chances)) for point in course]
    last = view_of(steps[-1].state, seat)
    if course and (last.me.out or (last.result and last.result.ending != ENDED)):
        final = Chances(*map(float, outcome(last, seat)[:2]))
        course.append(Point(len(steps), course[-1].round + 1, final))
    return Review(course, mistakes[:MOST_MISTAKES], len(last.standings) == 1)


def decisions(steps: Sequence[Step], seat: Seat) -> Iterator[tuple[int, View, Move]]:
    """The step, the view and the move, each time that the seat played."""
    for number, (before, step) in enumerate(pairwise(steps), 1):
        if step.seat == seat:
            view = view_of(before.state, seat)
            yield number, view, parse(step.move, view)


def _was_suggested(steps: Sequence[Step], mistake: Mistake) -> bool:
    """Whether the move followed a round that the panel suggested, then or earlier."""
    view, played = mistake.view, list[Move]()
    if view.looking:
        return mistake.played.cards[0] is steady(view, Random(0)).cards[0]
    for number in range(mistake.step, 0, -1):
        step, then = steps[number], view_of(steps[number - 1].state, view.seat)
        if then.round < view.round:
            break
        if step.seat == view.seat:
            played.insert(0, parse(step.move, then))
        if [it.move for it in propose(Plan(), then).steps[: len(played)]] == played:
            return True
    return False


def _distinct(mistakes: Sequence[Mistake]) -> list[Mistake]:
    """A move that was missed at several turns of one round is one mistake: the first listed."""
    first: dict[tuple[int, Move], Mistake] = {}
    for mistake in mistakes:
        first.setdefault((mistake.view.round, mistake.better), mistake)
    return list(first.values())


def _look_closely(suspect: Mistake) -> Mistake | None:
    """Tries both moves on fresh deals, each followed up well, and wants a clear difference."""
    step, view = suspect.step, suspect.view
    moves = [suspect.played, suspect.better]
    deals = CLOSE_DEALS // max(len(view.standings) + 1, 4)
    follow_up = partial(best_move, laps=FOLLOW_UP_LAPS)
    prospects, rollouts = trial(view, moves, deals, chance("close look", step), follow_up)
    if not _is_clear_loss(prospects):
        return None
    why = _why(suspect, rollouts[:deals], rollouts[deals:])
    was, could = map(_chances, prospects)
    return suspect._replace(after_played=was, after_better=could, why=why)


def _holds_to_the_end(mistake: Mistake, effort: int) -> bool:
    """Whether whole games on fresh deals bear the loss out."""
    view, random = mistake.view, chance("to the end", mistake.step)
    deals = effort // (len(view.standings) + 1) // max(view.position.men_left, 10)
    dealt = [deal(view, random) for __ in range(max(deals, FEWEST_DEALS))]
    moves = mistake.played, mistake.better
    ends = [[play_to_the_end(one, view.seat or 0, move) for one in dealt] for move in moves]
    return _is_clear_loss(np.array(ends, np.float32))


def _is_clear_loss(prospects: Floats) -> bool:
    """Whether the first move did worse than the second on the same deals, beyond the noise."""
    losses = (prospects[1] - prospects[0]) @ AIM
    return bool(losses.mean() >= max(LEAST_LOSS, 2 * losses.std() / len(losses) ** 0.5))


def _chances(prospects: Floats) -> Chances:
    return Chances(*prospects.mean(0).tolist()[:2])


class _Averages(NamedTuple):
    """How the round ends after a move, over all the deals."""

    dies: float
    game_ends: float
    monsters: dict[Race, float]
    standings: dict[Race, float]
    cards: dict[Card, float]

    @classmethod
    def of(cls, view: View, rollouts: Sequence[Rollout]) -> "_Averages":
        ends = [view_of(rollout.state, view.seat) for rollout in rollouts]
        races = [standing.race for standing in view.standings]
        hands = [[acts_as(c, view.race) for c in rollout.hands[0]] for rollout in rollouts]
        return cls(
            fmean(end.me.out for end in ends),
            fmean(end.result is not None for end in ends),
            {race: fmean(len(end.position.monsters_of(race)) for end in ends) for race in races},
            {race: fmean(Outlook(e).worth(race, e.position) for e in ends) for race in races},
            {card: fmean(hand.count(card) for hand in hands) for card in Card},
        )


def _why(suspect: Mistake, worse: Sequence[Rollout], better: Sequence[Rollout]) -> str:
    """The first difference between the two moves' rounds that is large enough to matter."""
    view, race, name = suspect.view, suspect.view.race, race_name(suspect.view.race)
    if suspect.better.verb is Verb.TAKE:
        best = card_name(acts_as(suspect.better.cards[0], race))
        return _("Of the cards on show, {card} did most for your {race}.", card=best, race=name)
    was, could = _Averages.of(view, worse), _Averages.of(view, better)
    if was.dies - could.dies > 0.1:
        return _("It makes your {race} far likelier to live through that round.", race=name)
    gained = could.monsters[race] - was.monsters[race]
    taken = {r: was.monsters[r] - could.monsters[r] for r in was.monsters if r is not race}
    rival = max(taken, key=taken.__getitem__, default=None)
    if rival and taken[rival] > max(0.3, gained):
        hurt = race_name(rival)
        return _("The {rival} could expect to end that round with fewer monsters.", rival=hurt)
    if gained > 0.3:
        return _("You could expect to end that round with more {race} alive.", race=name)
    if could.game_ends - was.game_ends > 0.2:
        return _("It brings the game to an end while that suits you.")
    if was.game_ends - could.game_ends > 0.2:
        return _("It keeps the game going, and you needed more time.")
    if _only_bides_time(suspect):
        return _("It keeps you in the round, and makes room for a new card.")
    safer = could.standings[race] - was.standings[race]
    pressed = {r: was.standings[r] - could.standings[r] for r in taken}
    if max(safer, *pressed.values(), 0) <= 0.2 or suspect.better.verb is Verb.STOP:
        if len(suspect.better.cards) > len(suspect.played.cards):
            return _("A fuller draw of new cards was worth more than what you kept.")
        kept = {c: could.cards[c] - was.cards[c] for c in Card if c not in COMPULSORY}
        if kept[card := max(kept, key=kept.__getitem__)] > 0.5:
            return _("It keeps your {card} card for a time of greater need.", card=card_name(card))
    rival = max(pressed, key=pressed.__getitem__, default=None)
    if rival and pressed[rival] > safer:
        return _("It leaves the {rival} more open to the Men.", rival=race_name(rival))
    return _("It leaves your {race} better placed against the Men.", race=name)


def _only_bides_time(suspect: Mistake) -> bool:
    """Whether the better move, in place of stopping, shelters a monster that Men cannot reach."""
    better, position = suspect.better, suspect.view.position
    is_idle = better.verb in (Verb.HIDE, Verb.BEFRIEND) and not position.is_open_land(better.place)
    return is_idle and suspect.played.verb is Verb.STOP
