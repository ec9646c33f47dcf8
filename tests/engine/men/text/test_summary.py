import pytest

from engine.men.model.events import RoundBegan
from engine.men.model.frozen import replace
from engine.men.model.races import CHART, Race
from engine.men.rules.rounds import MEN_PLACED
from engine.men.text.lore import LORE
from engine.men.text.summary import summarise
from engine.protocol import Result
from engine.words import Style
from tests.engine.men.positions import GAME, played, position


def told(game, *moves):
    after, events = played(game, *moves)
    return summarise(events, GAME.view(after, None), Style())


def test_danger_and_abilities_displace_the_routine_which_is_otherwise_one_line():
    hand = "men men men deforest ability grow"
    game = position(elves="Thule", trolls="Pannonia", hand=hand, pace="open")
    moves = ("men Achaia", "men Baetica", "deforest Lusitania", "grow Thule")
    assert told(game, *moves, "teleport Thule Wallia", "men Pannonia") == [
        "⚠️ Elves sent Men after a Troll in Pannonia!",
        "🌀 Elves stepped through the mist to Wallia. They also grew.",
    ]
    assert told(game, *moves) == ["Elves grew in Thule.", "2 Men settled. 1 forest fell."]


def test_a_rounds_end_leads_with_the_dead_and_warns_of_what_has_run_out():
    game = position(
        elves="Achaia+gold", gnomes="Baetica", trolls="Wallia Pannonia", men="Achaia Baetica Pann"
    )
    assert told(game, "stop discard all", "stop", "stop") == [
        "🪦 The Gnomes have died out.",
        "💀 Lost to Men: a Troll in Pannonia.",
        "⚠️ In danger: an Elf in Achaia.",
        "🪙 Elves paid to stay.",
        "🌅 Round 3: 20 Men to come.",
    ]


def test_a_danger_that_was_met_is_not_told():
    game = position(elves="Thule", trolls="Pannonia", hand="men grow", hands={"trolls": "hide men"})
    assert told(game, "men Pannonia", "hide Pannonia") == ["🌫️ Trolls hid in Pannonia."]


def test_a_round_with_no_men_to_come_is_not_counted_and_a_result_begins_none():
    began = [RoundBegan(3)]
    view = GAME.view(position(elves="Thule", trolls="Wallia"), None)
    view = replace(view, position=replace(view.position, men_left=0))
    assert summarise(began, view, Style()) == ["🌅 Round 3."]
    assert summarise(began, replace(view, result=Result((0, 1), MEN_PLACED)), Style()) == []


def test_a_man_on_ones_own_monster_is_no_attack():
    game = position(elves="Pannonia", trolls="Wallia", hand="men grow")
    assert told(game, "men Pannonia") == ["⚠️ In danger: an Elf in Pannonia."]


def test_a_post_with_nothing_else_to_say_tells_who_stopped():
    assert told(position(elves="Thule", trolls="Wallia"), "stop") == ["Elves stopped."]


@pytest.mark.parametrize("race", Race)
def test_each_race_uses_its_own_ability_in_its_own_way(race):
    ability = CHART[race].ability
    rest = {
        "kill": "Pannonia men",
        "teleport": "Pannonia Thule",
        "turn": "Pannonia Dacia",
        "magic": "",
    }
    game = position(**{race.lower(): "Pannonia"}, men="Pannonia", hand="ability grow")
    (line,) = told(game, f"{ability} {rest.get(ability, 'Pannonia')}")
    place = "Thule" if ability == "teleport" else "Pannonia"
    assert LORE[race].feat.format(race=race, victim="a Man", place=place) in line
    assert sum(lore.feat == LORE[race].feat for lore in LORE.values()) == 1


def test_a_new_rounds_count_of_men_stands_for_the_routine_beside_other_news():
    game = position(elves="Thule", hand="men grow")
    assert told(game, "men Achaia", "grow Thule") == [
        "Elves grew in Thule.",
        "🌅 Round 3: 19 Men to come.",
    ]


def test_a_place_that_two_races_share_is_named_once():
    game = position(giants="Lugia", elves="Pannonia", trolls="Pannonia", hand="men grow")
    assert told(game, "men Pannonia") == ["⚠️ Giants sent Men after 1 Elf and 1 Troll in Pannonia!"]


def test_the_full_telling_counts_a_deed_that_is_done_again():
    game = position(dwarves="Thule", hand="ability mine hide")
    after, events = played(game, "mine Thule", "mine Thule")
    assert GAME.narrate(events, GAME.view(after, None), Style()) == [
        "Dwarves mined gold in Thule ×2."
    ]
