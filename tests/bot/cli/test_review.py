import json
from pathlib import Path

import pytest

from bot.cli.main import main
from engine.men.search import review

RECORDS = Path(__file__).parents[2] / "records"


@pytest.fixture(autouse=True)
def fewer_deals(monkeypatch):
    monkeypatch.setattr(review, "CLOSE_DEALS", 24)
    monkeypatch.setattr(review, "SUSPECTS", 4)
    monkeypatch.setattr(review, "FINAL_EFFORT", 6000)


def test_a_random_players_worst_decisions_come_first_and_name_the_records_steps(tmp_path, capsys):
    words = "men --players 2 --games 1 --seats random,ruthless --set men=12 --records"
    main(["simulate", *words.split(), str(tmp_path)])
    (record,) = tmp_path.iterdir()
    capsys.readouterr()

    assert main(["review", str(record), "--seat", "0", "--json"]) == 0
    found, steps = json.loads(capsys.readouterr().out), json.loads(record.read_text())["steps"]
    assert 1 <= len(found) <= 3
    assert [it["loss"] for it in found] == sorted((it["loss"] for it in found), reverse=True)
    for it in found:
        step = steps[it["step"] - 1]
        assert (step["seat"], step["move"]) == (0, it["played"])
        assert it["better"] != it["played"] and 0 < it["loss"] <= 1

    assert main(["review", str(record), "--seat", "0"]) == 0
    assert f"Step {found[0]['step']}, round" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("record", "seat", "reason"),
    [
        (RECORDS / "party-laps.json", "0", "Only Of Monsters and Men has reviews"),
        (RECORDS / "men-no_room.json", "10", "There is no seat 10"),
        (RECORDS / "men-no_room.json", "-1", "There is no seat -1"),
        (Path(__file__), "0", "This is not a record"),
        (RECORDS / "missing.json", "0", "No such file"),
    ],
)
def test_a_bad_request_is_refused_in_a_line(capsys, record, seat, reason):
    assert main(["review", str(record), "--seat", seat]) == 1
    out, err = capsys.readouterr()
    assert reason in err and err.count("\n") == 1 and not out
