import pytest

from engine.errors import Refused
from engine.men.model.cards import Card
from engine.men.model.position import Monster
from engine.men.model.races import Race
from engine.men.puzzles import text
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.daily import puzzle_of
from engine.men.puzzles.lessons import LESSONS
from engine.men.puzzles.puzzle import Puzzle
from engine.words import Style
from tools.puzzles.solver import TooManyPositions, solve


def endings(attempt):
    """Every line, played out by the rules with no short cut."""
    if attempt.is_over:
        return [attempt]
    assert attempt.options, f"no way on after {attempt.typed}"
    return [end for move in attempt.options for end in endings(attempt.play(move))]


@pytest.mark.parametrize("day", [1, 2, 3, 8, 9, 10])
def test_the_solver_agrees_with_playing_every_line(day):
    start = Attempt.of(puzzle_of(day))
    *_, root = solve(start.view)

    def alive(node):
        here = [] if node.alive is None else [node.alive]
        return here + [count for child in node.children.values() for count in alive(child)]

    played = [end.alive for end in endings(start)]
    assert sorted(alive(root)) == sorted(played)
    assert root.best == max(played)


def test_the_solver_gives_up_at_its_limit():
    with pytest.raises(TooManyPositions):
        solve(Attempt.of(puzzle_of(1)).view, most_positions=10)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_has_no_dead_end_and_needs_all_its_cards(lesson):
    ends = endings(Attempt.of(lesson.puzzle))
    assert max(end.alive for end in ends) == lesson.puzzle.goal
    assert all("stop" not in end.typed for end in ends if end.is_solved)
    assert Attempt.of(lesson.puzzle, lesson.puzzle.solution).is_solved


@pytest.mark.parametrize(
    "line",
    [
        "hide Aquitania; grow Belgica",
        "GROW belg;hide aquitania;",
        "grow in Britannica\nhide Aquitania; stop",
    ],
)
def test_any_line_that_reaches_the_goal_solves_it(line):
    assert Attempt.of_line(LESSONS["shelter"].puzzle, line).is_solved


@pytest.mark.parametrize(
    ("lesson", "line", "reason"),
    [
        ("shelter", "hide Aquitania; grow Celtica", "Move 2, “grow Celtica”.*Men live in Celtica"),
        ("shelter", "dance", "Move 1, “dance”.*no move called"),
        ("flee", "move Pannonia Raetia; grow Raetia", "Move 2.*already over"),
        ("men", "", "still hold Men Growth"),
    ],
)
def test_a_bad_line_is_refused_with_the_move_and_the_reason(lesson, line, reason):
    with pytest.raises(Refused, match=reason):
        Attempt.of_line(LESSONS[lesson].puzzle, line)


def test_a_failure_says_what_was_lost_and_why():
    puzzle = LESSONS["shelter"].puzzle
    _, why = text.failure(Attempt.of_line(puzzle, "hide Britannica; grow Belgica"))
    assert why.startswith("You lost a Fairy in Aquitania: Men lived there")
    result, why = text.failure(Attempt.of_line(puzzle, "hide Aquitania"))
    assert "2 Fairies alive, and the goal is 3" in result and "lost none" in why


def test_shelter_lasts_to_the_end_even_when_no_card_is_left_to_deal():
    monsters = (Monster(Race.FAIRIES, "Anglia"), Monster(Race.GIANTS, "Thule"))
    puzzle = Puzzle(Race.FAIRIES, (Card.ABILITY,), 1, {"Anglia": 1}, (), monsters, (), ())
    assert Attempt.of_line(puzzle, "hide Anglia").is_solved


def test_the_words_give_each_places_land_pieces_and_neighbours():
    achaia, macedonia = text.board(Attempt.of(LESSONS["strike"].puzzle), Style())
    assert achaia == "- Achaia (city): Plains; 2 Men and a Fairy (in danger). Next to Macedonia."
    assert "Downland" in macedonia and "a Giant and a Giant" in macedonia
