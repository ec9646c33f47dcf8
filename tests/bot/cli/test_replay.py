"""`monstertable replay`, and the recorded games that show when a rule changes."""

import json
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.main import main
from engine.men.rules import rounds
from engine.party.rules.turns import LAPS
from engine.protocol import ENDED

RECORDS = Path(__file__).parents[2] / "records"
ENDINGS = {
    "men": [rounds.NONE_ALIVE, rounds.LAST_RACE, rounds.MEN_PLACED, rounds.NO_ROOM, ENDED],
    "party": [LAPS, ENDED],
}


@pytest.fixture
def copy(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes((RECORDS / "men-no_room.json").read_bytes())
    return path


def complaint(capsys, *words):
    assert main(["replay", *map(str, words)]) == 1
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1
    return err


@pytest.mark.parametrize(("game", "ending"), [(g, e) for g in ENDINGS for e in ENDINGS[g]])
def test_a_recorded_game_of_each_ending_still_follows_the_rules(capsys, game, ending):
    """If a rule was meant to change, raise `rules_version` and record again with `simulate`."""
    path = RECORDS / f"{game}-{ending}.json"
    status = main(["replay", str(path)])
    out, err = capsys.readouterr()
    assert (status, err) == (0, "")
    (verdict,) = out.splitlines()
    assert f"{len(json.loads(path.read_bytes())['steps'])} steps" in verdict
    assert f"ending {ending}" in verdict


def test_the_first_bad_step_is_named_and_nothing_is_drawn(capsys, copy):
    record = json.loads(copy.read_bytes())
    record["steps"][4]["move"] = record["steps"][9]["move"] = "men Atlantis"
    copy.write_text(json.dumps(record))
    out = copy.with_suffix(".gif")
    assert "Step 5 is bad" in complaint(capsys, copy, "--out", out)
    assert not out.exists()


@pytest.mark.parametrize("name", ["men-no_room", "party-ended"])
def test_the_time_lapse_has_the_opening_each_round_and_the_end(tmp_path, name):
    path, out = RECORDS / f"{name}.json", tmp_path / "game.gif"
    assert main(["replay", str(path), "--out", str(out)]) == 0
    with Image.open(out) as gif:
        assert gif.n_frames == json.loads(path.read_bytes())["steps"][-1]["round"] + 2


def test_the_record_is_never_overwritten(capsys, copy):
    before = copy.read_bytes()
    assert "overwrite" in complaint(capsys, copy, "--out", copy)
    assert copy.read_bytes() == before


def test_the_time_lapse_overwrites_no_other_kind_of_file(capsys, copy):
    other = copy.with_name("games.sqlite3")
    other.write_text("SQLite format 3")
    assert "overwrite" in complaint(capsys, copy, "--out", other)
    assert other.read_text() == "SQLite format 3"


def test_a_board_with_no_map_is_checked_but_not_drawn(capsys, copy):
    copy.write_text(copy.read_text().replace("Pannonia", "Narnia"))
    assert "Narnia" in complaint(capsys, copy, "--out", copy.with_suffix(".gif"))
    assert main(["replay", str(copy)]) == 0


def test_a_file_that_is_missing_cut_short_or_unwritable_gets_one_line(capsys, copy):
    assert "nothing.json" in complaint(capsys, copy.with_name("nothing.json"))
    assert "no/game.gif" in complaint(capsys, copy, "--out", copy.parent / "no" / "game.gif")
    copy.write_bytes(copy.read_bytes()[:500])
    assert "not whole JSON" in complaint(capsys, copy)
