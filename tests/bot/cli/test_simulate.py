import argparse
import io
import json

import pytest

from bot.cli import simulate
from engine.errors import Refused
from engine.record import read_record


def run(command, *more):
    parser = argparse.ArgumentParser()
    simulate.add_arguments(parser)
    simulate.run(parser.parse_args([*command.split(), *map(str, more)]))


@pytest.fixture
def printed(capsys):
    def output(command, *more):
        run(command, *more)
        out, err = capsys.readouterr()
        assert err == ""
        return out

    return output


def test_json_gives_one_line_a_game_with_the_seats_repeated_round_the_table(printed):
    lines = printed("men --players 3 --games 2 --seats steady,random --json").splitlines()
    assert len(lines) == 2
    for game in map(json.loads, lines):
        assert list(game) == ["rounds", "waits", "ending", "seats"]
        assert [seat["player"] for seat in game["seats"]] == ["steady", "random", "steady"]
        assert list(game["seats"][0]) == ["player", "race", "survived", "monsters", "place"]


@pytest.mark.parametrize("game", ["men", "party"])
def test_the_same_seed_prints_the_same_and_another_does_not(printed, game):
    first, again, other = (printed(f"{game} --games 2 --json --seed {n}") for n in (1, 1, 2))
    assert first == again != other


def test_the_table_agrees_with_the_games(printed):
    command = "men --games 4 --seats steady,random"
    games = [json.loads(line) for line in printed(f"{command} --json").splitlines()]
    rows = [line.split() for line in printed(command).splitlines()]
    for label, name in (("player", "random"), ("race", games[0]["seats"][0]["race"])):
        fates = [s["survived"] for game in games for s in game["seats"] if s[label] == name]
        survival = [name, str(len(fates)), f"{sum(fates) / len(fates):.1%}"]
        assert survival in [row[:3] for row in rows]
    waits = next(row for row in rows if row[:1] == ["waits"])
    assert int(waits[-1]) == max(game["waits"] for game in games)


def test_a_party_table_shows_dice_and_no_survival(printed):
    table = printed("party --games 2 --set laps=1")
    assert "laps=1" in table
    assert "Dice" in table
    assert "Survived" not in table


def test_records_hold_the_settings_and_replay(printed, tmp_path):
    folder = tmp_path / "new" / "records"
    printed("men --games 2 --pace open --set men=20 --set truce=off --records", folder)
    records = [path.read_bytes() for path in folder.iterdir()]
    assert len(records) == 2
    assert json.loads(records[0])["settings"] == {"pace": "open", "truce": False, "men": 20}
    assert all(read_record(record)[0].key == "men" for record in records)


def test_a_long_run_in_a_terminal_shows_progress_on_stderr_only(capsys, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    monkeypatch.setattr(simulate, "QUIET_SECONDS", 0)
    run("men --games 2 --json")
    assert "0/2" in terminal.getvalue()
    assert len([json.loads(line) for line in capsys.readouterr().out.splitlines()]) == 2


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("men --players 0", "from 1 to 10"),
        ("men --players 11", "from 1 to 10"),
        ("party --players 1", "from 2 to 10"),
        ("men --games 0", "1 or more"),
        ("men --seats stedy", "Did you mean steady"),
        ("men --seats steady,", "Try random, gentle, steady, moody, ruthless or master"),
        ("party --seats ruthless", "Try random or steady"),
        ("men --pace fast", "'printed' or 'open'"),
        ("party --pace open", "no setting 'pace'. It has laps"),
        ("men --set men", "men=VALUE"),
        ("men --set men=-1", "men cannot be '-1'"),
        ("party --set laps=0", "from 1 to"),
    ],
)
def test_bad_input_is_refused_in_one_line(command, advice):
    with pytest.raises(Refused, match=advice) as refused:
        run(command)
    assert "\n" not in str(refused.value)


def test_a_file_in_place_of_the_records_folder_is_refused_and_kept(tmp_path):
    file = tmp_path / "notes"
    file.write_text("mine")
    with pytest.raises(Refused, match="Pick another folder"):
        run("men --games 1 --records", file)
    assert file.read_text() == "mine"
