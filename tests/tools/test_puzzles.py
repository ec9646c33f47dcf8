import pytest

from engine.men.puzzles import daily
from tools.puzzles import mining
from tools.puzzles.__main__ import main
from tools.puzzles.arranging import Find, arrange
from tools.puzzles.judging import judge


def test_a_run_carries_on_from_its_folder_and_never_ships_too_few(tmp_path, capsys):
    out, kept = tmp_path / "set.jsonl", tmp_path / "0-0.json"
    kept.write_text("[] ")
    with pytest.raises(SystemExit):
        main([str(tmp_path), "--games", "2", "--out", str(out)])
    assert "Mine more games" in capsys.readouterr().err
    assert kept.read_text() == "[] " and (tmp_path / "0-1.json").exists() and not out.exists()


def test_a_seed_gives_the_same_puzzles(monkeypatch):
    monkeypatch.setattr(mining, "HAND_SIZES", (3,) * 20)
    seed, found = next((str(n), found) for n in range(30) if (found := mining.mine(str(n))))
    assert mining.mine(seed) == found


def test_a_shipped_puzzle_is_judged_as_it_was():
    puzzle = daily.puzzle_of(1)
    again = judge(puzzle)
    assert (again.goal, again.places, again.trick) == (puzzle.goal, puzzle.places, puzzle.trick)


def test_a_week_is_arranged_easiest_first_with_one_puzzle_from_a_race_in_a_game():
    finds = [Find(0, daily.puzzle_of(day)) for day in range(1, 141)]
    week = arrange(finds, weeks=1)
    assert week == sorted(week, key=lambda puzzle: puzzle.difficulty)
    assert len({puzzle.race for puzzle in week}) == 7
