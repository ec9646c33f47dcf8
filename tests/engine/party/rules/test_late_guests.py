import json
from random import Random

import pytest

from engine.errors import Refused
from engine.party.model.state import Options
from engine.party.players.stock_monsters import generate
from engine.record import Damaged, Step, read_record, write_record
from engine.words import Style
from tests.engine.party.table import GAME, Party, heist, monster, nimble, trio


def presenters(party):
    """Plays to the end, and gives everyone who brought Stuff, in order."""
    random = Random(1)
    while due := GAME.due(party.state):
        move = GAME.players["steady"](GAME.view(party.state, due[0]), random)
        party.state, events = GAME.apply(party.state, due[0], move)
        party.events += events
    return party.names(e.stuff.presenter for e in party.events if e.kind == "presented")


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        (2, "Ann Bob Cy Dee Ann Bob Cy"),
        (3, "Ann Dee Bob Cy Ann Dee Bob Cy"),
        (8, "Ann Bob Cy Dee Ann Bob Cy Dee"),
    ],
)
@pytest.mark.parametrize("during_a_turn", [False, True])
def test_p12_a_late_guest_takes_its_place_by_size_for_the_same_laps(size, expected, during_a_turn):
    party = trio(laps=2)
    if during_a_turn:
        party.play("Ann", "stuff 1 A cake")
    party.arrive(monster("Dee", size))
    assert party.dice["Dee"] == 8 - size
    assert presenters(party) == expected.split()


def test_p12_a_guest_who_comes_during_a_turn_has_no_part_in_it():
    party = trio()
    party.play("Ann", "stuff 1 A cake")
    party.play("Bob", "eat")
    assert [event.kind for event in party.arrive(nimble("Dee", 6))] == ["knocked"]
    assert party.due == ["Cy"]
    with pytest.raises(Refused, match="at the door"):
        party.play("Dee", "eat")
    party.play("Cy", "eat", "6 1  5 1")
    with pytest.raises(Refused, match="#1 to #3"):
        party.play("Bob", "give Dee")
    assert [event.kind for event in party.play("Bob", "keep")] == ["settled", "arrived"]
    party.play("Bob", "stuff 1 A bun")
    assert party.due == ["Ann", "Cy", "Dee"]


def test_p12_a_guest_at_the_door_cannot_steal():
    party = heist()
    asked = party.due
    party.arrive(monster("Giant", 8, grab=7))
    assert party.due == asked


def test_p12_a_party_seats_ten_and_lets_nobody_in_once_it_is_over():
    party = Party(*(nimble(f"M{n}", 3) for n in range(9)))
    party.arrive(nimble("Tenth", 3))
    with pytest.raises(Refused, match="full"):
        party.arrive(nimble("Eleventh", 3))
    with pytest.raises(Refused, match="over"):
        GAME.check_late_entry(GAME.end(trio().state)[0])


def test_p12_a_late_monster_is_checked_and_nobody_has_two():
    party = trio()
    with pytest.raises(Refused, match="Spend 1 fewer"):
        party.arrive(nimble("Dee", 2))
    with pytest.raises(Refused, match="already have a monster"):
        party.play("Ann", 'arrive {"name": "Twin", "squares": [1]}')
    with pytest.raises(Refused, match="use /join"):
        party.play("Ann", "arrive {oops")


def test_a_party_under_the_first_rules_takes_no_late_guest():
    with pytest.raises(Refused, match="before late guests"):
        trio(rules=1).arrive(nimble("Dee", 3))


def busy_party(seed):
    """Random play, with late guests and late effects at any moment."""
    random, opening = Random(seed), GAME.start(Options(2), [None] * 2, str(seed))
    steps = [Step(opening.state, opening.events)]
    while due := GAME.due(state := steps[-1].state):
        owed = [s for s, guest in enumerate(state.guests) if guest.loser]
        if len(state.guests) < 6 and random.random() < 0.4:
            seat, move = len(state.guests), GAME.late_entry(generate(random))
        elif owed and random.random() < 0.3:
            seat, move = owed[0], GAME.parse("effect Turns pink", GAME.view(state, owed[0]))
        else:
            seat = random.choice(due)
            move = GAME.players["random"](GAME.view(state, seat), random)
        spelled = GAME.spell(move, GAME.view(state, seat))
        steps.append(Step(*GAME.apply(state, seat, move), seat, spelled))
    return steps


@pytest.mark.parametrize("seed", range(6))
def test_p12_the_record_replays_with_late_guests(seed):
    steps = busy_party(seed)
    assert len(steps[-1].state.guests) > 2
    assert all(GAME.narrate(s.events, GAME.view(s.state, None), Style()) for s in steps if s.events)
    assert read_record(write_record(GAME, steps).encode())[1] == steps


def test_a_record_of_the_first_rules_cannot_hold_a_late_guest():
    record = json.loads(write_record(GAME, busy_party(1)))
    assert record["rules"] == 2
    with pytest.raises(Damaged, match="no seat 2"):
        read_record(json.dumps({**record, "rules": 1}).encode())
