"""What every game must do, checked on seeded computer games."""

import json
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from engine.errors import Illegal, NotDue, Refused
from engine.games import GAMES
from engine.protocol import ENDED
from engine.simulation import play_out
from engine.words import Style
from tests.engine.adapters import ADAPTERS

MOST_STEPS = 5000
SAMPLE = 12
"""How many positions of a game, or moves of a position, the costlier checks look at."""


@dataclass(frozen=True)
class Step:
    before: object
    seat: int
    move: object
    after: object
    events: tuple


@dataclass(frozen=True)
class Table:
    key: str
    variant: str
    size: int

    def __str__(self):
        return f"{self.key}-{self.variant}-{self.size}"

    @property
    def game(self):
        return GAMES[self.key]

    @property
    def adapter(self):
        return ADAPTERS[self.key]

    @property
    def seats(self):
        return range(self.size)

    @property
    def random(self):
        return Random(str(self))

    @property
    def steps(self):
        return play(self)

    def open(self):
        options = self.adapter.variants()[self.variant]
        return self.game.start(options, [None] * self.size, str(self))

    def sample(self, items=None):
        items = list(self.steps if items is None else items)
        return self.random.sample(items, min(SAMPLE, len(items)))


@cache
def play(table):
    """A whole game. One seat is steady, and the rest play at random to reach odd corners."""
    game, random, steps = table.game, table.random, []

    def choose(seat, view):
        return game.players["steady" if seat == 1 else "random"](view, random)

    for played in play_out(game, table.open().state, choose, random.choice):
        assert len(steps) < MOST_STEPS, "the game does not end"
        assert game.result(played.before) is None, "someone is due after the end"
        steps.append(Step(played.before, played.seat, played.move, played.state, played.events))
    assert game.result(steps[-1].after), "nobody is due, and there is no result"
    return steps


def tables(sizes):
    cases = [
        Table(key, variant, size)
        for key, game in GAMES.items()
        for variant in ADAPTERS[key].variants()
        for size in sizes(game.table_sizes)
    ]
    return pytest.mark.parametrize("table", cases, ids=str)


every_table = tables(list)
some_tables = tables(lambda sizes: (sizes[0], 4, sizes[-1]))
one_table = tables(lambda sizes: (4,))


def saved(adapter, value):
    return adapter.validate_json(adapter.dump_json(value))


def replay(game, state, log):
    """The state and events after each typed move."""
    for seat, text in log:
        state, events = game.apply(state, seat, game.parse(text, game.view(state, seat)))
        yield state, events


def log_of(game, steps):
    return [(s.seat, game.spell(s.move, game.view(s.before, s.seat))) for s in steps]


@every_table
def test_every_game_ends_and_then_nobody_is_due(table):
    game, last = table.game, table.steps[-1].after
    assert game.result(last).ending != ENDED
    assert set(game.result(last).winners) <= set(table.seats)
    assert game.due(last) == ()
    for seat in table.seats:
        assert not game.legal_moves(game.view(last, seat))
        assert json.dumps(game.standing(last, seat)) != "{}"
    rounds = [game.round(step.before) for step in table.steps]
    assert rounds[0] == 1
    assert rounds == sorted(rounds)


@every_table
def test_pieces_are_conserved(table):
    opening = table.open()
    events = list(opening.events)
    pieces = table.adapter.pieces(opening.state, events)
    for step in table.steps:
        events += step.events
        assert table.adapter.pieces(step.after, events) == pieces, step.move


@every_table
def test_every_entry_gets_one_seat_and_a_seed_gives_one_opening(table):
    assert sorted(table.open().seating) == list(table.seats)
    assert table.open() == table.open()


@every_table
def test_exactly_the_due_seats_have_moves(table):
    game = table.game
    for step in table.sample():
        able = [seat for seat in table.seats if game.legal_moves(game.view(step.before, seat))]
        assert able == sorted(game.due(step.before))
        assert not any(game.is_out(step.before, seat) for seat in able)
        assert not game.legal_moves(game.view(step.before, None))


@every_table
def test_every_offered_move_applies_and_can_be_typed(table):
    game = table.game
    for step in table.sample():
        view = game.view(step.before, step.seat)
        offered = game.legal_moves(view)
        assert len(set(offered)) == len(offered)
        for move in offered:
            assert game.apply(step.before, step.seat, move)[0] != step.before
            assert game.parse(game.spell(move, view), view) == move


@some_tables
def test_other_moves_are_refused_and_change_nothing(table):
    game, refused = table.game, 0
    views = [game.view(step.before, step.seat) for step in table.sample()]
    strays = [move for view in views for move in table.sample(game.legal_moves(view))]
    for step in [*table.sample(), Step(table.steps[-1].after, 0, None, None, ())]:
        before = game.states.dump_json(step.before)
        for seat in table.seats:
            view = game.view(step.before, seat)
            offered = game.legal_moves(view)
            for move in strays if offered else strays[::SAMPLE]:
                if not table.adapter.allows(view, move, offered):
                    with pytest.raises(Illegal, match=r"\w") as refusal:
                        game.apply(step.before, seat, move)
                    assert isinstance(refusal.value, NotDue) == (not offered)
                    refused += 1
        assert game.states.dump_json(step.before) == before
    assert refused


@some_tables
def test_states_and_events_survive_saving(table):
    game = table.game
    for step in [*table.sample(), table.steps[-1]]:
        restored = saved(game.states, step.before)
        assert restored == step.before
        assert game.apply(restored, step.seat, step.move) == (step.after, step.events)
    assert saved(game.states, table.steps[-1].after) == table.steps[-1].after
    events = table.open().events + tuple(e for step in table.steps for e in step.events)
    assert saved(game.events, events) == events


@one_table
def test_a_save_with_an_unknown_field_is_not_read(table):
    game = table.game
    fields = json.loads(game.states.dump_json(table.open().state))
    with pytest.raises(ValueError, match="surprise"):
        game.states.validate_json(json.dumps({**fields, "surprise": 1}))


@some_tables
def test_changing_hidden_things_changes_no_other_view(table):
    game = table.game
    for step in table.sample():
        for seat in (None, *table.seats):
            disguised = table.adapter.disguise(step.before, seat, table.random)
            assert disguised != step.before
            assert game.view(disguised, seat) == game.view(step.before, seat)
            assert game.due(disguised) == game.due(step.before)
            assert game.position(disguised) == game.position(step.before)
    assert str(table) not in repr(game.view(table.open().state, 0)), "the seed shows"


@tables(lambda sizes: (4, sizes[-1]))
def test_nobody_else_can_tell_one_secret_move_from_another(table):
    game, compared = table.game, 0
    for step in table.steps:
        view = game.view(step.before, step.seat)
        outward = table.adapter.outward(view, step.move)
        if outward is None or game.round(step.after) != game.round(step.before):
            continue
        assert game.is_secret(game.spell(step.move, view))
        alike = [m for m in game.legal_moves(view) if table.adapter.outward(view, m) == outward]
        for move in [move for move in alike if move != step.move][:2]:
            state, events = game.apply(step.before, step.seat, move)
            assert events == step.events
            for seat in {None, *table.seats} - {step.seat}:
                assert game.view(state, seat) == game.view(step.after, seat)
            compared += 1
    assert compared


@some_tables
def test_a_record_replays_the_same_game(table):
    game, opening = table.game, table.open()
    reopened = game.reopen(json.loads(json.dumps(game.setup(opening.state))))
    assert (reopened.state, reopened.events) == (opening.state, opening.events)
    replayed = replay(game, reopened.state, log_of(game, table.steps))
    assert list(replayed) == [(step.after, step.events) for step in table.steps]


def paths(value, path=()):
    """Where damage can be done: every key, and the first item of every list."""
    keys = range(len(value[:1])) if isinstance(value, list) else ()
    for key in value if isinstance(value, dict) else keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


@one_table
def test_a_damaged_setup_is_refused_or_playable(table):
    game, refused = table.game, 0
    setup = game.setup(table.open().state)
    for *route, last in paths(setup):
        for junk in (None, -1, 0, 10**12, "", "x" * 999, [], {}, [[]]):
            holder = damaged = deepcopy(setup)
            for key in route:
                holder = holder[key]
            holder[last] = junk
            try:
                state = game.reopen(damaged).state
            except (Refused, ValueError):
                refused += 1
                continue
            assert game.result(state) or game.legal_moves(game.view(state, game.due(state)[0]))
    assert refused


@some_tables
def test_a_game_can_be_ended_at_any_point(table):
    game = table.game
    for step in table.sample():
        state, events = game.end(step.before)
        assert game.result(state).ending == ENDED
        assert game.due(state) == ()
        assert saved(game.states, state) == state
        assert game.narrate(events, game.view(state, None), Style())


@some_tables
def test_any_run_of_events_can_be_told(table):
    game, told = table.game, []
    for step in table.steps:
        view = game.view(step.after, None)
        told += game.narrate(step.events, view, Style())
    events = [event for step in table.steps for event in step.events]
    whole = game.narrate(events, view, Style())
    assert whole == game.narrate(events, view, Style())
    assert told
    assert whole
    assert all(line.strip() and "\n" not in line for line in told + whole)
    assert game.narrate((), view, Style()) == []


@one_table
def test_computer_players_and_hints_choose_legal_moves(table):
    game = table.game
    assert {"random", "steady"} <= set(game.players)
    for step in table.sample():
        view = game.view(step.before, step.seat)
        hinted, reason = game.hint(view, Random(1))
        assert hinted == game.players["steady"](view, Random(1))
        assert reason.strip()
        for player in game.players.values():
            assert table.adapter.allows(view, player(view, Random(1)), game.legal_moves(view))


@one_table
def test_a_mangled_move_is_played_or_refused_but_never_crashes(table):
    game, played = table.game, 0
    for step in table.sample():
        view = game.view(step.before, step.seat)
        text = game.spell(step.move, view)
        for cut in range(len(text) + 1):
            for mangled in (text[:cut], text[cut:], f"{text[:cut]}#9 {text[cut:]}"):
                assert game.is_secret(mangled) in (True, False)
                with suppress(Refused):
                    game.planner.read(mangled, view, game.planner.empty)
                with suppress(Refused):
                    game.apply(step.before, step.seat, game.parse(mangled, view))
                    played += 1
    assert played


def play_by_plan(table):
    """Steady players who plan whenever they must act. Gives the steps, and the number planned."""
    game, planner, random = table.game, table.game.planner, table.random
    state, plans, steps, planned = table.open().state, [planner.empty] * table.size, [], 0
    while game.result(state) is None:
        assert len(steps) < MOST_STEPS, "the game does not end"
        moves = {}
        for seat in table.seats:
            view = game.view(state, seat)
            advice = planner.consult(plans[seat], view)
            assert planner.consult(advice.plan, view).move == advice.move
            plans[seat] = saved(planner.plans, advice.plan)
            assert plans[seat] == advice.plan
            if advice.move is not None:
                assert seat in game.due(state)
                moves[seat] = advice.move
        seat = next(iter(moves or game.due(state)))
        view = game.view(state, seat)
        if not moves:
            advice = planner.consult(planner.draft(plans[seat], view, random), view)
            plans[seat] = advice.plan
            moves[seat] = advice.move or game.players["steady"](view, random)
        else:
            planned += 1
        steps.append(Step(state, seat, moves[seat], *game.apply(state, seat, moves[seat])))
        state = steps[-1].after
        plans[seat] = planner.played(plans[seat], view, moves[seat], game.view(state, seat))
    return steps, planned


@one_table
def test_a_planned_game_is_the_same_as_those_choices_by_hand(table):
    steps, planned = play_by_plan(table)
    assert planned > len(steps) // 5
    by_hand = replay(table.game, table.open().state, log_of(table.game, steps))
    assert list(by_hand) == [(step.after, step.events) for step in steps]


@one_table
def test_an_empty_or_cleared_plan_plays_nothing(table):
    planner = table.game.planner
    for step in table.sample():
        view = table.game.view(step.before, step.seat)
        assert planner.consult(planner.empty, view).move is None
        cleared = planner.read("clear", view, planner.draft(planner.empty, view, table.random))
        assert planner.consult(cleared, view).move is None
