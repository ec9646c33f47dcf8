"""Finds the best move by racing the likely ones over the same deals."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from engine.men.model.moves import Move, Verb
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.players.choices import choices
from engine.men.players.styles import MALICE
from engine.men.rules import legal
from engine.men.search.features import Floats
from engine.men.search.rollouts import AIM, at_a_glance, trial

LAPS = ((2, 12), (4, 8), (8, 5), (16, 3), (16, 2))
"""The deals of each lap, and the most moves that run in it."""
EFFORT = 800
"""Later laps are cut to keep the moves played out under this. A clock would not replay the same."""
HARMLESS = 0.002
"""A move that could be no more than this much better than the leader drops out."""
DOUBT = 0.01
"""How far a move's worth may swing between deals, until the deals themselves show it."""

_WIDE = (Verb.MEN, Verb.DEFOREST, Verb.KILL, Verb.MOVE)
"""The verbs with four candidates. The others have two."""


def best_move(view: View, random: Random, laps: Sequence[tuple[int, int]] = LAPS) -> Move:
    """The move with the best prospects. A forced or harmless one takes little search."""
    deals, most = laps[0]
    moves, is_alone = candidates(view, random)[:most], _is_alone(view)
    if len(moves) == 1:
        return moves[0]
    prospects, rollouts = trial(view, moves, 1 if is_alone else deals, random)
    worths = prospects @ AIM
    for deals, most in () if is_alone else laps[1:]:
        running = _still_running(worths)[:most]
        moves, worths = [moves[index] for index in running], worths[running]
        effort = sum(rollout.moves for rollout in rollouts)
        affordable = (EFFORT - effort) * len(rollouts) // (effort * len(moves))
        if len(moves) == 1 or affordable < 1:
            break
        prospects, more = trial(view, moves, min(deals, affordable), random)
        worths, rollouts = np.concatenate([worths, prospects @ AIM], axis=1), rollouts + more
    return moves[int(worths.sum(1).argmax())]


def candidates(view: View, random: Random) -> list[Move]:
    """The moves worth a trial, likeliest first: each verb's best, by `ruthless` and at a glance."""
    by_verb: dict[Verb, list[Move]] = defaultdict(list)
    ranked = [choice.move for choice in choices(view, random, MALICE)]
    if view.looking:
        return list({move.cards[0]: move for move in reversed(ranked)}.values())[::-1]
    for move in ranked:
        by_verb[move.verb].append(move)
    if len(ranked) == 1:
        return ranked
    glance = dict(zip(ranked, at_a_glance(view, ranked).tolist(), strict=True))
    lists = []
    for verb, moves in by_verb.items():
        sighted = sorted(moves, key=glance.__getitem__, reverse=True)
        if verb is Verb.STOP:
            lists.append(sighted[:1])
        else:
            both = (move for pair in zip(sighted, moves, strict=True) for move in pair)
            lists.append(list(dict.fromkeys(both))[: 4 if verb in _WIDE else 2])
    spread = sorted((rank, index) for index, some in enumerate(lists) for rank in range(len(some)))
    return list(dict.fromkeys([ranked[0], *(lists[index][rank] for rank, index in spread)]))


def _is_alone(view: View) -> bool:
    """Whether nothing unseen can bear on the rest of the round, so that one deal tells all."""
    playing = sum(not standing.stopped for standing in view.standings)
    return (
        playing == 1 and view.options.pace is Pace.PRINTED and Verb.MAGIC not in legal.verbs(view)
    )


def _still_running(worths: Floats) -> list[int]:
    """The leader, and then those that could yet prove better, likeliest first."""
    leader, deals = int(worths.sum(1).argmax()), worths.shape[1]
    behind = worths - worths[leader]
    swing = np.sqrt((behind.var(1) * deals + DOUBT**2) / deals)
    hope = behind.mean(1) + 1.5 * swing / np.sqrt(deals)
    others = [int(i) for i in np.argsort(-hope, kind="stable") if hope[i] > HARMLESS]
    return list(dict.fromkeys([leader, *others]))
