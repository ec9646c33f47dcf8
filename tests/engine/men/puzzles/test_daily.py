"""The shipped puzzles keep their promises."""

from datetime import date
from itertools import pairwise

import pytest

from engine.games import GAMES
from engine.men.model.cards import ABILITIES, Card
from engine.men.model.races import Race
from engine.men.puzzles import daily
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import ROUND
from tools.puzzles.arranging import cards_played
from tools.puzzles.judging import baffles_steady, could_win_outright, prospects, share_of_endings
from tools.puzzles.solver import solve

MONDAY = date(2027, 1, 4).toordinal()


@pytest.fixture(scope="module")
def puzzles():
    return [daily.puzzle_of(MONDAY + day) for day in range(daily.count())]


def test_every_solution_reaches_its_goal_by_the_games_own_rules(puzzles):
    game = GAMES["men"]
    for puzzle in puzzles:
        state = puzzle.opening()
        for typed in puzzle.solution:
            assert (state.round, state.result) == (ROUND, None)
            move = game.parse(typed, game.view(state, puzzle.seat))
            state, _ = game.apply(state, puzzle.seat, move)
        assert state.round == ROUND + 1 or state.result
        assert len(state.position.monsters_of(puzzle.race)) == puzzle.goal


def test_no_goal_can_be_beaten_and_none_is_easily_reached(puzzles):
    for puzzle in puzzles:
        nodes = solve(Attempt.of(puzzle).view)
        found = prospects(nodes)
        assert not could_win_outright(puzzle)
        assert nodes[-1].best == puzzle.goal
        assert len(puzzle.hand) - found.cards_left >= 3
        assert share_of_endings(nodes) <= 1 / 20
        assert found.solutions / found.lines <= 1 / 20
        assert puzzle.trick in found.tricks
        touched = {p for n in nodes for m in n.children for p in (m.place, m.to, m.turned_to)}
        assert touched <= {"", *puzzle.places}


def test_none_is_repeated_in_a_year(puzzles):
    assert len({puzzle.solution for puzzle in puzzles}) == len(puzzles) >= 400
    assert daily.puzzle_of(MONDAY + len(puzzles)) == puzzles[0]


def test_they_cover_every_race_and_every_ability_but_magic(puzzles):
    assert {puzzle.race for puzzle in puzzles} == set(Race)
    played = set().union(*map(cards_played, puzzles))
    assert set(ABILITIES) - played == {Card.MAGIC}


def test_each_week_grows_harder_and_no_two_days_share_a_trick(puzzles):
    assert len(puzzles) % 7 == 0
    for day, (puzzle, following) in enumerate(pairwise([*puzzles, puzzles[0]])):
        assert puzzle.trick is not following.trick
        assert (following.difficulty > puzzle.difficulty) == (day % 7 != 6)


def test_steady_fails_most_of_them(puzzles):
    assert sum(baffles_steady(puzzle, tries=1) for puzzle in puzzles) >= len(puzzles) / 2
