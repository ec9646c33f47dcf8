from random import Random

import pytest

from engine.men.model.moves import Verb
from engine.men.model.setup import Options
from engine.men.rules import legal
from engine.men.text.picker import LIKELIEST, LONGEST_REASON, Effect, rank_places
from engine.simulation import computer, play_out
from tests.engine.men.positions import GAME, position


def ranked(game, verb):
    view = GAME.view(game, game.due[0])
    return rank_places(view, legal.moves_for(view, Verb(verb)))


def reasons(game, verb):
    return {option.label: option.reason for option in ranked(game, verb)}


def test_a_man_goes_far_away_first_and_on_my_own_monster_last():
    options = ranked(position(elves="Sarmatia Thule", trolls="Pannonia", hand="men"), "men")
    assert options[0].label == "Baetica"
    assert (options[-1].label, options[-1].effect) == ("Sarmatia", Effect.ENDANGERS)
    assert options[-1].reason.startswith("Endangers your Elf")


def test_the_hardest_blow_is_among_the_likeliest_but_never_first():
    options = ranked(position(elves="Thule", trolls="Sarmatia", hand="men"), "men")
    assert options[LIKELIEST - 1].reason.startswith("Endangers the last Troll")


def test_a_reason_names_the_neighbours_and_what_is_opened():
    said = reasons(position(elves="Thule", trolls="Lusitania", hand="men"), "men")
    assert said["Baetica"] == "Beside the Trolls · Opens Lusitania to Men"


def test_a_rescue_comes_first():
    game = position(elves="Achaia Thule", men="Achaia", hand="move")
    assert ranked(game, "move")[0].reason.startswith("Saves your Elf")


def test_a_move_with_an_ability_says_what_it_spends_and_how_long_it_lasts():
    game = position(gnomes="Hibernia", trolls="Wallia", hand="move ability")
    said = reasons(game, "move")["Hibernia → Wallia with Befriend"]
    assert said.startswith("Also spends Special Ability · Safe this round only")


def test_a_kill_says_what_is_left():
    game = position(giants="Lugia", elves="Dacia", trolls="Raetia Thule", hand="kill")
    said = reasons(game, "kill")
    assert said["Dacia: an Elf"].startswith("Wipes out the Elves")
    assert said["Raetia: a Troll"].startswith("Leaves 1 Troll")


@pytest.mark.parametrize("seats", [1, 4, 10])
def test_through_a_game_every_move_is_offered_and_places_read_differently(seats):
    state, random = GAME.start(Options(), [None] * seats, "picker").state, Random(seats)
    places = alike = 0
    for played in play_out(GAME, state, computer(GAME, "ruthless", random)):
        view, move = played.view, played.move
        moves = legal.moves_for(view, move.verb) if move.place else []
        options = rank_places(view, moves)
        assert sorted(map(repr, moves)) == sorted(repr(option.move) for option in options)
        assert all(0 < len(option.reason) <= LONGEST_REASON for option in options)
        said = {option.move.target: option.reason for option in options}
        places, alike = places + len(said), alike + len(said) - len(set(said.values()))
    assert alike < places / 20
