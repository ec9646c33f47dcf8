"""A player's turn: playing a card, Magic's choice, or stopping."""

from collections import Counter
from functools import lru_cache

from engine.men.model.cards import in_order, without
from engine.men.model.events import CalledBack, Event, Lost, Played, Stopped
from engine.men.model.frozen import replace
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.setup import Pace
from engine.men.model.state import Player, State
from engine.men.model.view import View
from engine.men.rules import effects, legal, rounds
from engine.protocol import Seat

MAGIC_LOOKS_AT = 5

_played, _stopped = lru_cache(maxsize=4096)(Played), lru_cache(Stopped)
"""Looking an event up again is several times quicker than making it."""


def apply(state: State, seat: Seat, view: View, move: Move) -> tuple[State, tuple[Event, ...]]:
    """Plays a legal move of a seat that is due, and all that it sets off."""
    events: list[Event] = []
    if move.place:
        state = _play(state, seat, view, move, events)
    elif move.verb is Verb.STOP:
        state = _stop(state, seat, move, events)
    elif move.verb is Verb.TAKE:
        state = _take(state, seat, move)
    else:
        return _look(_play(state, seat, view, move, events), seat), tuple(events)
    if move.victim and rounds.one_race_left(state):
        return rounds.finish(state, rounds.LAST_RACE, events), tuple(events)
    return rounds.pass_turn(state, events), tuple(events)


def _with_player(state: State, seat: Seat, player: Player) -> tuple[Player, ...]:
    players = list(state.players)
    players[seat] = player
    return tuple(players)


def _play(state: State, seat: Seat, view: View, move: Move, events: list[Event]) -> State:
    race, cards, before = state.players[seat].race, legal.cost(view, move), state.position
    hand = without(view.hand, cards)
    state = replace(
        state,
        position=effects.after(before, race, move),
        players=_with_player(state, seat, Player(race, hand, not hand)),
        spent=state.spent + cards,
    )
    events.append(_played(race, move))
    if move.victim and isinstance(move.victim, Race):
        events.append(Lost(move.victim, move.target, "kill"))
        return rounds.eliminate_races(state, events)
    if move.verb is Verb.MEN and view.options.pace is Pace.OPEN:
        return _call_back(state, before, events)
    return state


def _call_back(state: State, before: Position, events: list[Event]) -> State:
    """A stopped player with a card returns when a counter newly comes into danger (H2)."""
    newly = Counter(state.position.endangered()) - Counter(before.endangered())
    for seat, player in enumerate(state.players):
        if player.stopped and player.hand and any(m.race is player.race for m in newly):
            events.append(CalledBack(player.race))
            back = player._replace(stopped=False, discarding=())
            state = replace(state, players=_with_player(state, seat, back))
    return state


def _look(state: State, seat: Seat) -> State:
    """Magic's first half. The turn is not over until a card is taken (M14)."""
    if len(state.deck) < MAGIC_LOOKS_AT:
        state = rounds.reshuffled(state)
    player = state.players[seat]._replace(looking=state.deck[:MAGIC_LOOKS_AT], stopped=False)
    return replace(
        state, players=_with_player(state, seat, player), deck=state.deck[MAGIC_LOOKS_AT:]
    )


def _take(state: State, seat: Seat, move: Move) -> State:
    player = state.players[seat]
    player = player._replace(hand=in_order((*player.hand, move.cards[0])), looking=())
    return replace(
        state, players=_with_player(state, seat, player), deck=move.cards[1:] + state.deck
    )


def _stop(state: State, seat: Seat, move: Move, events: list[Event]) -> State:
    race, hand = state.players[seat].race, state.players[seat].hand
    events.append(_stopped(race, len(move.cards)))
    if state.setup.options.pace is Pace.OPEN:
        # A call-back cancels the discards, so `must_act` stands.
        player = state.players[seat]._replace(stopped=True, discarding=move.cards)
        return replace(state, players=_with_player(state, seat, player))
    player = Player(race, without(hand, move.cards), stopped=True)
    return replace(state, players=_with_player(state, seat, player), spent=state.spent + move.cards)
