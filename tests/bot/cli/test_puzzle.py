import json
from datetime import date

import pytest

from engine.men.puzzles.daily import puzzle_of
from testkit.games.puzzles import failing_line
from tests.support.admin import admin_fixture  # noqa: F401

DAY = "2027-01-06"
PUZZLE = puzzle_of(date.fromisoformat(DAY).toordinal())


def test_the_json_holds_the_puzzle_and_only_on_request_a_solution_that_works(admin):
    shown = json.loads(admin.types("puzzle", "--date", DAY, "--json").out)
    assert (shown["race"], shown["goal"]) == (PUZZLE.race, PUZZLE.goal)
    assert shown["hand"] == list(PUZZLE.hand) and "solution" not in shown
    assert shown["position"].keys() == {"men", "deforested", "monsters"}
    solution = json.loads(admin.types("puzzle", "--date", DAY, "--json", "--solve").out)["solution"]
    assert admin.types("puzzle", "--date", DAY, "--try", "; ".join(solution)).status == 0


def test_the_words_name_every_place_in_play(admin):
    printed = admin.types("puzzle", "--date", DAY).out
    assert all(f"- {place}" in printed for place in PUZZLE.places) and "Solution" not in printed
    assert PUZZLE.solution[0] in admin.types("puzzle", "--date", DAY, "--solve").out


@pytest.mark.parametrize(
    ("line", "reason"),
    [(";".join(failing_line(PUZZLE)), "the goal is"), ("magic", "You hold no card for Magic")],
)
def test_a_try_that_fails_exits_with_the_reason(admin, line, reason):
    assert reason in admin.types("puzzle", "--date", DAY, "--try", line).complaint


def test_a_day_that_is_none_is_refused(admin, capsys):
    with pytest.raises(SystemExit):
        admin.types("puzzle", "--date", "2027-02-30")
    assert "give a real day" in capsys.readouterr().err
