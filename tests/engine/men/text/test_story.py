from random import Random

import pytest

from engine.men.model.races import Race
from engine.men.model.setup import Options
from engine.men.text.story import (
    MOST_TURNING_POINTS,
    Moment,
    census,
    own_result,
    turning_points,
    verdict,
)
from engine.words import Style
from tests.engine.men.positions import GAME, played, position


def moments(game, *moves):
    found = [Moment(GAME.view(game, None), ())]
    for move in moves:
        game, events = played(game, move)
        found.append(Moment(GAME.view(game, None), events))
    return found


def test_whoever_sent_the_fatal_man_is_named():
    game = position(elves="Thule", trolls="Pannonia", hand="men")
    assert turning_points(moments(game, "men Pannonia", "stop"), Style()) == [
        "Round 2: In Pannonia, the last Troll fell to Men sent by the Elves."
    ]


def test_the_last_monsters_escape_is_a_turning_point():
    game = position(elves="Achaia", trolls="Wallia", men="Achaia", hand="ability grow")
    assert turning_points(moments(game, "teleport Achaia Thule"), Style()) == [
        "Round 2: Elves stepped through the mist to Thule. They had been all but lost."
    ]


def test_a_kill_that_ends_a_race_is_told_as_one():
    game = position(giants="Lugia", elves="Dacia", hand="ability")
    (line,) = turning_points(moments(game, "kill Dacia Elves"), Style())
    assert line == "Round 2: Giants flattened an Elf in Dacia. That was the last Elf."


def test_the_verdict_for_each_kind_of_end():
    shared, _ = played(position(elves="Thule", trolls="Wallia Wallia", men_left=0), "stop", "stop")
    headline, how = verdict(GAME.view(shared, None), ["Ada", "Bo"], Style())
    assert headline == "🏆 Ada and Bo win!" and how.endswith("1 Elf and 2 Trolls.")
    assert own_result(GAME.view(shared, 0), Style()).endswith("The Trolls won too.")

    overrun, _ = played(position(elves="Achaia", men="Achaia"), "stop")
    assert verdict(GAME.view(overrun, None), ["Ada"], Style())[0] == "🏰 The Men win"

    stopped, _ = GAME.end(position(elves="Thule"))
    assert "Nobody won" in own_result(GAME.view(stopped, 0), Style())


@pytest.mark.parametrize("seats", [1, 2, 4, 10])
def test_every_game_has_a_story_in_order_and_a_count_for_each_round(seats):
    opening, random = GAME.start(Options(), [None] * seats, "story"), Random(seats)
    state, found = opening.state, [Moment(GAME.view(opening.state, None), opening.events)]
    while due := GAME.due(state):
        move = GAME.players["ruthless"](GAME.view(state, due[0]), random)
        state, events = GAME.apply(state, due[0], move)
        found.append(Moment(GAME.view(state, None), events))
    rounds = [int(line.split(":")[0].split()[1]) for line in turning_points(found, Style())]
    assert 1 <= len(rounds) <= MOST_TURNING_POINTS and rounds == sorted(rounds)
    counted = census(found)
    assert len(counted.men) == GAME.round(state) + 1
    survivors = [seat for seat, counts in enumerate(counted.monsters.values()) if counts[-1]]
    assert tuple(survivors) == GAME.result(state).winners


def test_a_record_is_one_that_the_chart_shows():
    game = position(elves="Achaia Thule Lugia", trolls="Wallia", men="Achaia", hand="grow move")
    told = moments(game, "grow Venedia", "stop", "stop")
    assert max(census(told).monsters[Race.ELVES]) == 3
    assert "Round 2: The Elves grew to a record 3." in turning_points(told, Style())
