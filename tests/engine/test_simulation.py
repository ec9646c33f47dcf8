from dataclasses import replace
from itertools import groupby

import pytest

from engine.games import GAMES
from engine.record import read_record, write_record
from engine.simulation import play

PLAYERS = ["steady", "random", "steady"]


def game_of(key, seed="1", keep_steps=True, **settings):
    game = GAMES[key]
    return play(game, game.options.validate_python(settings), PLAYERS, seed, keep_steps=keep_steps)


@pytest.mark.parametrize("key", GAMES)
def test_the_seed_alone_decides_a_game(key):
    assert game_of(key) == game_of(key)
    assert game_of(key).steps != game_of(key, seed="2").steps


@pytest.mark.parametrize("key", GAMES)
def test_keeping_the_steps_changes_nothing_else(key):
    assert replace(game_of(key), steps=()) == game_of(key, keep_steps=False)


@pytest.mark.parametrize("key", GAMES)
def test_the_steps_make_a_record_that_replays_to_the_same_end(key):
    outcome = game_of(key)
    _, steps = read_record(write_record(GAMES[key], outcome.steps).encode())
    assert steps[-1].state == outcome.state
    assert [seat["player"] for seat in outcome.seats] == PLAYERS


def test_at_the_printed_pace_each_change_of_player_is_a_wait():
    outcome = game_of("men")
    assert outcome.waits == len(list(groupby(step.seat for step in outcome.steps[1:])))


def test_a_group_that_acts_at_once_is_one_wait():
    outcome = game_of("men", pace="open")
    visits = len(list(groupby(step.seat for step in outcome.steps[1:])))
    assert visits / len(PLAYERS) <= outcome.waits < visits / 1.5
