import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import simulation
from engine.errors import Refused
from engine.games import GAMES
from engine.men.model.setup import Options
from engine.party.model.state import Options as PartyOptions
from engine.record import MAX_RECORD_BYTES, MAX_STEPS, Damaged, Step, read_record, write_record

MEN = GAMES["men"]
SHORT = {"men": Options(men=6), "party": PartyOptions(laps=1)}


@cache
def steps_of(key="men"):
    return simulation.play(GAMES[key], SHORT[key], ["random"] * 3, "seed", keep_steps=True).steps


@cache
def written(key="men"):
    return write_record(GAMES[key], steps_of(key))


@pytest.fixture
def record():
    return json.loads(written())


def complaint(record):
    with pytest.raises(Damaged) as damaged:
        read_record(record if isinstance(record, bytes) else json.dumps(record).encode())
    return str(damaged.value)


def test_a_record_has_the_published_shape(record):
    assert (record["format"], record["game"]) == (1, "men")
    assert record["settings"] == {"pace": "printed", "truce": True, "men": 6}
    assert record["seats"][0].keys() == {"race", "start"}
    assert record["steps"][0].keys() == {"round", "seat", "move", "position"}
    assert record["steps"][0]["position"].keys() == {"men", "deforested", "monsters"}
    assert record["steps"][0]["position"]["monsters"][0].keys() == {"race", "at", "gold"}
    assert record["result"].keys() == {"ending", "winners"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_record_replays_every_state_however_an_editor_saved_it(encoding):
    assert read_record(written().encode(encoding)) == (MEN, list(steps_of()))


def test_a_game_ended_early_replays_to_its_end():
    steps = [*steps_of()[:5], Step(*MEN.end(steps_of()[4].state))]
    assert read_record(write_record(MEN, steps).encode())[1] == steps


def test_an_unfinished_game_has_no_record():
    with pytest.raises(Refused, match="finished"):
        write_record(MEN, steps_of()[:5])


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"move": "grow Atlantis"}, "no location"),
        ({"move": "take hide"}, "plays 'take hide'"),
        ({"move": "stop discard" + " men" * 500_000}, "too long"),
        ({"move": 7}, "move:"),
        ({"seat": 3}, "no seat 3"),
        ({"seat": -1}, "no seat -1"),
        ({"round": 99}, "not 99"),
        ({"position": {}}, "recorded position"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_bad_step_is_named(record, damage, reason):
    for index in (2, 6):
        record["steps"][index] |= damage
    said = complaint(record)
    assert said.startswith("Step 3 is bad")
    assert reason in said


def test_a_missing_step_and_a_step_too_many_are_named(record):
    steps = record["steps"]
    assert f"Step {len(steps)} is missing" in complaint(record | {"steps": steps[:-1]})
    assert f"Step {len(steps) + 1} is bad" in complaint(record | {"steps": steps + steps[-1:]})


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"format": 2}, "newer format"),
        ({"rules": 999}, "newer rules"),
        ({"game": "chess"}, "unknown game"),
        ({"seed": None}, "needs a seed"),
        ({"seed": "\ud800"}, "set-up is damaged"),
        ({"seats": []}, "set-up is damaged"),
        ({"seats": [{"race": "Elves"}] * 2}, "Elves are taken"),
        ({"steps": [0] * (MAX_STEPS + 1)}, "steps:"),
        ({"result": {"ending": "ended", "winners": []}}, "result is wrong"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_damage_is_explained(record, damage, reason):
    assert reason in complaint(record | damage)


def test_a_deck_that_could_deal_for_ever_is_refused(record):
    record["counts"]["deck"] = {"deforest": 3}
    for location in record["board"]["locations"]:
        location["terrain"] = ["plains"]
    assert "needs a Men Growth" in complaint(record)


@pytest.mark.parametrize(
    "damage",
    [
        {"neighbours": ["Atlantis"]},
        {"neighbours": ["Extra"]},
        {"neighbours": ["Thule"] * 1000},
        {"name": "Thule"},
        {"name": "x" * 1000},
    ],
    ids=["unknown border", "own border", "many borders", "same name", "long name"],
)
def test_an_impossible_board_is_refused(record, damage):
    extra = {"name": "Extra", "terrain": [], "city": None, "neighbours": []}
    record["board"]["locations"].append(extra | damage)
    assert "set-up is damaged" in complaint(record)


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 10_000], ids=len
)
def test_a_file_that_is_no_record_is_refused(data):
    assert "not a record" in complaint(data)


def test_a_cut_or_huge_file_is_refused():
    assert "not whole JSON" in complaint(written().encode()[:-9])
    assert "Save it again as UTF-8" in complaint(written().encode("utf-16-le"))
    assert "at most 20 MB" in complaint(b" " * (MAX_RECORD_BYTES + 1))


junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from([0, 1, 200, "Thule", "Elves", "stop", "open", "men", "\ud800", "a\nb"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("key", GAMES)
@settings(derandomize=True, deadline=None, max_examples=250)
@given(path=st.lists(st.integers(0, 99), min_size=1, max_size=5), value=junk, delete=st.booleans())
def test_whatever_is_changed_a_record_replays_or_is_damaged(key, path, value, delete):
    record = inner = json.loads(written(key))
    for turn in path:
        if inner and isinstance(inner, dict | list):
            names = list(inner) if isinstance(inner, dict) else range(len(inner))
            holder, name = inner, names[turn % len(names)]
            inner = holder[name]
    holder[name] = value
    if delete:
        del holder[name]
    try:
        game, steps = read_record(json.dumps(record).encode())
    except Damaged as error:
        assert 0 < len(str(error)) < 500
    else:
        assert game.result(steps[-1].state)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_name_with_accents_survives_any_editor(pytestconfig, encoding):
    text = (pytestconfig.rootpath / "tests/records/party-ended.json").read_text("utf-8")
    text = text.replace(json.loads(text)["seats"][0]["name"], "Zoë’s Blob")
    _, steps = read_record(text.encode(encoding))
    assert steps[-1].state.guests[0].monster.name == "Zoë’s Blob"
