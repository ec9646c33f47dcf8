"""Tries a move out: deals the unseen cards afresh, plays to the round's end, and judges there."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.men.model.cards import ABILITIES, COMPULSORY, HAND_SIZE, Card, Cards, in_order, without
from engine.men.model.frozen import replace
from engine.men.model.moves import Move, Verb
from engine.men.model.setup import RULES_VERSION, Setup, standard_pieces
from engine.men.model.state import Player, State
from engine.men.model.view import View, view_of
from engine.men.players.styles import ruthless
from engine.men.rules import effects, legal, turns
from engine.men.search.features import Description, Floats, RoundEnd, describe_hand
from engine.men.search.judgement import Prospect, judge, outcome

Style: TypeAlias = Callable[[View, Random], Move]

AIM = np.array(Prospect(survival=0.5, place=0.5, monsters=0.0), dtype=np.float32)
"""What a seat plays for: a prospect times this is its worth."""

_HOARDED = (Card.ABILITY, *ABILITIES)
_PLAYED_FIRST = (*COMPULSORY, Card.GROW)
_PLAYS_IN_ORDER = 0.85


class Deal(NamedTuple):
    """One way that the game could stand, and the seed of everyone's play from there."""

    state: State
    seed: int


class Rollout(NamedTuple):
    """Where a move led."""

    state: State
    """Just after the round's end, or the game's, or the seat's."""
    kept: tuple[int, ...]
    hands: Sequence[Cards]
    """The hands that the seat could keep."""
    moves: int


def trial(
    view: View, moves: Sequence[Move], deals: int, random: Random, follow_up: Style = ruthless
) -> tuple[Floats, list[Rollout]]:
    """A `Prospect` by move and deal, and the rollouts in that order. The moves share the deals."""
    dealt = [deal(view, random) for _ in range(deals)]
    rollouts = [_roll_out(one, view.seat or 0, move, follow_up) for move in moves for one in dealt]
    return _prospects(view, rollouts).reshape(len(moves), deals, -1), rollouts


def deal(view: View, random: Random) -> Deal:
    """A whole state that looks to the seat just like its view. Nothing else is consulted."""
    pieces = standard_pieces(len(view.standings), view.options.deck)
    counts = {card: max(0, n - view.hand.count(card)) for card, n in pieces.deck.items()}
    counts[Card.DEFOREST] *= bool(view.position.forest())
    unseen = [card for card, count in counts.items() for _ in range(count)]
    hoarded = [card for card in unseen if card in _HOARDED] if view.round > 1 else unseen
    players = []
    for seat, (race, size, stopped, out) in enumerate(view.standings):
        if seat == view.seat:
            players.append(Player(race, view.hand, looking=view.looking, must_act=view.must_act))
        else:
            players.append(Player(race, _hand(size, unseen, hoarded, random), stopped, out))
    state = State(
        setup=Setup(str(random.random()), view.options, pieces, (), RULES_VERSION),
        position=view.position,
        players=tuple(players),
        deck=tuple(random.choices(unseen, k=min(view.drawable, HAND_SIZE * (len(players) + 2)))),
        round=view.round,
        turn=view.seat or 0,
        fallen=view.fallen,
    )
    return Deal(state, random.getrandbits(32))


def _hand(size: int, unseen: list[Card], hoarded: list[Card], random: Random) -> Cards:
    """A rival's likely hand: it kept an ability from before, and plays its duties first."""
    hand = [random.choice(hoarded), *random.choices(unseen, k=HAND_SIZE - 1)]
    random.shuffle(hand)
    if random.random() < _PLAYS_IN_ORDER:
        hand.sort(key=_PLAYED_FIRST.__contains__)
    return in_order(hand[:size])


def _roll_out(dealt: Deal, seat: int, move: Move, follow_up: Style) -> Rollout:
    """Plays the move, and then to the round's end: `follow_up` for the seat, against `ruthless`."""
    state, random, mover, moves = dealt.state, Random(dealt.seed), seat, 0
    kept = [len(player.hand) for player in state.players]
    hands: Sequence[Cards] = ()
    while True:
        view = view_of(state, mover)
        if moves:
            move = (follow_up if mover == seat else ruthless)(view, random)
        if move.verb is not Verb.TAKE:
            hand = without(view.hand, legal.cost(view, move) + move.cards)
            kept[mover] = len(hand)
            if mover == seat:
                # Later discards are the judgement's to choose, as they will be when the time comes.
                is_open = moves and move.verb is Verb.STOP
                stops = legal.moves_for(view, Verb.STOP) if is_open else ()
                hands = [without(view.hand, stop.cards) for stop in stops] or [hand]
        state, moves = turns.apply(state, mover, view, move)[0], moves + 1
        if state.result or state.round > view.round or state.players[seat].out:
            return Rollout(state, tuple(kept), hands, moves)
        mover = mover if mover in state.due else state.due[0]


def play_to_the_end(dealt: Deal, seat: int, move: Move) -> Prospect:
    """How the game turns out after the move, with `ruthless` in every seat and no judgement."""
    state, seeds = _roll_out(dealt, seat, move, ruthless).state, Random(dealt.seed)
    cards = list(Counter(state.setup.pieces.deck).elements())
    while not (state.result or state.players[seat].out):
        # Each round has its own seed and deck, so that two moves go on meeting the same luck.
        random, now = Random(seeds.random()), state.round
        state = replace(state, deck=tuple(random.sample(cards, len(dealt.state.deck))))
        while state.round == now and not state.result:
            view = view_of(state, mover := state.due[0])
            state = turns.apply(state, mover, view, ruthless(view, random))[0]
    return outcome(view_of(state, None), seat)


def _prospects(view: View, rollouts: Sequence[Rollout]) -> Floats:
    """A `Prospect` for each rollout, in rows."""
    seat = view.seat or 0
    found = np.empty((len(rollouts), len(AIM)), np.float32)
    undecided = []
    for row, (state, *_) in enumerate(rollouts):
        if state.result or state.players[seat].out:
            found[row] = outcome(view_of(state, None), seat)
        else:
            undecided.append(row)
    if going_on := [rollouts[row] for row in undecided]:
        ends = [RoundEnd(rollout.state.position, rollout.kept) for rollout in going_on]
        found[undecided] = _judge_ends(view, ends, [rollout.hands for rollout in going_on])
    return found


def at_a_glance(view: View, moves: Sequence[Move]) -> Floats:
    """The worth of each move if the round ended right after it. It compares moves of one verb."""
    kept, ends, hands = tuple(min(2, s.hand_size) for s in view.standings), [], []
    for move in moves:
        position = effects.after(view.position, view.race, move)
        for monster in sorted(position.endangered(), key=lambda monster: not monster.guest):
            position = effects.remove_monster(position, monster)
        ends.append(RoundEnd(position, kept))
        hands.append([legal.discardable(without(view.hand, legal.cost(view, move) + move.cards))])
    alive = [bool(end.position.monsters_of(view.race)) for end in ends]
    worths: Floats = _judge_ends(view, ends, hands) @ AIM * alive
    return worths


def _judge_ends(view: View, ends: list[RoundEnd], hands: Sequence[Sequence[Cards]]) -> Floats:
    """Each round end's prospect, with the best of the hands that could be kept there."""
    sizes = list(map(len, hands))
    boards = Description(view, ends).for_seat(view.seat or 0).repeat(sizes, axis=0)
    cards = np.array([describe_hand(view.race, hand) for some in hands for hand in some])
    judged = judge(np.concatenate([boards, cards], axis=1))
    by_end = np.lexsort((judged @ AIM, np.arange(len(ends)).repeat(sizes)))
    best: Floats = judged[by_end[np.cumsum(sizes) - 1]]
    return best
