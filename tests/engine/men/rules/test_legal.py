"""Men Growth, Deforest, Monster Growth and Movement."""

import pytest

from tests.engine.men.positions import counters, hand, offered, places, play, position, refusal


def targets(game, verb):
    return {move.removeprefix(f"{verb} ") for move in offered(game, f"{verb} ")}


def test_men_growth_takes_a_man_from_the_pile():
    after = play(position(elves="Thule", hand="men move", men_left=9), "men Baetica").position
    assert (after.men, after.men_left) == ({"Baetica": 1}, 8)


def test_m7_men_go_on_plains_or_cleared_land_with_no_neighbour_and_despite_mountains():
    game = position(elves="Wallia", hand="men", cleared="Thule")
    plains = (
        "Baetica Tarraconensis Narbonensis Pannonia Macedonia Achaia Thracia Roxolania Sarmatia"
    )
    assert targets(game, "men") == {*plains.split(), "Thule"}


def test_m7_a_location_takes_one_man_or_two_with_a_city():
    game = position(elves="Thule", hand="men", men="Pannonia Achaia Baetica Baetica")
    assert targets(game, "men") & {"Pannonia", "Achaia", "Baetica"} == {"Achaia"}


def test_m7_a_city_in_the_forest_takes_its_two_men_only_once_cleared():
    assert "still forest" in refusal(position(elves="Thule", hand="men"), "men Italia")
    game = position(elves="Thule", hand="men men move", cleared="Italia")
    assert play(game, "men Italia", "men Italia").position.men == {"Italia": 2}


def test_men_may_be_placed_on_monsters_up_to_two_of_each():
    game = position(vampires="Achaia Achaia", hand="men men move")
    game = play(game, "men Achaia", "men Achaia")
    assert (game.position.men, counters(game, "vampires")) == ({"Achaia": 2}, "Achaia Achaia")


def test_m8_deforest_needs_standing_forest_that_borders_men():
    game = position(elves="Thule", hand="deforest", men="Pannonia", cleared="Dacia")
    assert targets(game, "deforest") == set(places("Dalmatia Gallia Lugia Raetia"))


def test_m8_macedonia_can_be_cleared_under_its_own_men_and_still_takes_only_one():
    game = position(elves="Thule", hand="men deforest", men="Macedonia")
    game = play(game, "deforest Macedonia")
    assert game.position.deforested == ("Macedonia",)
    assert "no room" in refusal(game, "men Macedonia")


def test_cleared_macedonia_is_offered_to_men_once():
    room = position(elves="Thule", cleared="Macedonia").position.room_for_men()
    assert room.count("Macedonia") == 1


def test_m8_a_cleared_location_is_still_favourite_terrain():
    game = position(elves="Raetia", hand="grow", cleared="Raetia")
    assert counters(play(game, "grow Raetia"), "elves") == "Raetia Raetia"


def test_monster_growth_goes_next_to_a_counter_of_the_same_race():
    game = position(elves="Sicilia", trolls="Thule", hand="grow")
    assert targets(game, "grow") == {"Italia"}


def test_monster_growth_needs_a_spare_counter():
    game = position(elves="Thule Thule Suionia Suionia Nerigon Nerigon", hand="grow")
    assert offered(game, "grow") == set()


def test_movement_goes_to_a_neighbour():
    game = position(elves="Wallia")
    assert offered(game, "move") == {"move Wallia Britannica", "move Wallia Hibernia"}


@pytest.mark.parametrize("move", ["grow", "move Raetia", "teleport Raetia"])
class TestM9Room:
    def game(self, **more):
        return position(elves="Raetia", hand="grow move teleport", **more)

    def test_a_monster_shares_with_any_race_in_its_own_favourite_terrain(self, move):
        assert "Lugia" in counters(play(self.game(gnomes="Lugia"), f"{move} Lugia"), "elves")

    def test_the_residents_favourite_terrain_does_not_let_a_newcomer_in(self, move):
        assert "only share in" in refusal(self.game(gnomes="Belgica"), f"{move} Belgica")

    def test_there_are_never_more_than_two(self, move):
        assert "two monsters" in refusal(self.game(trolls="Lugia Lugia"), f"{move} Lugia")

    def test_a_monster_does_not_fit_among_men(self, move):
        assert "Men live" in refusal(self.game(men="Pannonia"), f"{move} Pannonia")


@pytest.mark.parametrize(
    ("ability", "arrives"),
    [("hide", "Achaia+hide"), ("befriend", "Achaia+befriend"), ("mine", "Achaia+gold")],
)
def test_m10_movement_and_an_ability_get_in_among_men_as_one_play(ability, arrives):
    game = position(
        elves="Macedonia", trolls="Thule", men="Achaia Achaia", hand=f"move {ability} grow"
    )
    game = play(game, f"move Macedonia Achaia with {ability}")
    assert (counters(game, "elves"), hand(game, "elves")) == (arrives, "grow")


@pytest.mark.parametrize("men", ["", "Achaia"])
def test_m10_befriend_gets_in_beside_one_monster_with_or_without_men(men):
    game = position(gnomes="Macedonia", trolls="Achaia", men=men, hand="move ability")
    game = play(game, "move Macedonia Achaia with befriend")
    assert counters(game, "gnomes") == "Achaia+befriend+guest"


def test_m10_befriend_does_not_make_a_third_monster():
    game = position(gnomes="Macedonia", vampires="Achaia Achaia", hand="move ability")
    assert offered(game, "move Macedonia Achaia") == set()


def test_m10_kill_gets_in_by_removing_the_only_man():
    game = position(giants="Macedonia", men="Achaia", hand="move ability grow")
    game = play(game, "move Macedonia Achaia with kill men")
    assert (counters(game, "giants"), game.position.men) == ("Achaia", {})


def test_m10_kill_gets_in_by_removing_the_monster_in_the_way():
    game = position(giants="Macedonia", elves="Achaia Thule", hand="move ability")
    game = play(game, "move Macedonia Achaia with kill elves")
    assert (counters(game, "giants"), counters(game, "elves")) == ("Achaia", "Thule")


def test_m10_kill_makes_room_beside_a_second_monster_only_in_favourite_terrain():
    game = position(
        giants="Dacia", elves="Lugia Lugia", vampires="Thracia Thracia", hand="move kill"
    )
    assert {move for move in offered(game) if "with" in move} == {
        "move Dacia Lugia with kill Elves"
    }


def test_m10_turn_gets_in_by_turning_the_only_man():
    game = position(vampires="Macedonia", men="Achaia", hand="move ability grow")
    game = play(game, "move Macedonia Achaia with turn")
    assert (counters(game, "vampires"), game.position.men) == ("Achaia Achaia", {})


def test_m10_a_counter_turned_on_the_move_may_take_the_place_just_left():
    game = position(werewolves="Macedonia", men="Achaia", hand="move ability grow")
    game = play(game, "move Macedonia Achaia with turn")
    assert counters(game, "werewolves") == "Achaia Macedonia"


@pytest.mark.parametrize(
    "obstacles", [{"men": "Achaia Achaia"}, {"men": "Achaia", "elves": "Achaia"}]
)
def test_m10_kill_and_turn_do_not_get_past_two_obstacles(obstacles):
    game = position(giants="Macedonia", hand="move kill turn", **obstacles)
    assert offered(game, "move Macedonia Achaia") == set()


def test_m10_a_counter_with_gold_moves_in_among_men_without_a_second_card():
    game = position(elves="Macedonia+gold", men="Achaia Achaia", hand="move grow")
    assert counters(play(game, "move Macedonia Achaia"), "elves") == "Achaia+gold"


def test_m10_hide_mine_and_gold_never_waive_the_limit_on_monsters():
    game = position(elves="Macedonia+gold", trolls="Achaia", men="Achaia", hand="move hide mine")
    assert offered(game, "move Macedonia Achaia") == set()


def test_m10_no_second_card_is_played_where_the_counter_fits():
    game = position(elves="Wallia", hand="move hide")
    assert "without a second card" in refusal(game, "move Wallia Hibernia with hide")


def test_a_special_is_spent_before_a_special_ability():
    game = position(fairies="Dacia", hand="ability hide")
    assert hand(play(game, "hide Dacia"), "fairies") == "ability"


def test_twins_are_offered_once_and_unlike_counters_each():
    assert offered(position(elves="Thule Thule", hand="mine"), "mine") == {"mine Thule"}
    game = position(elves="Thule Thule+gold", hand="mine grow")
    assert offered(game, "mine") == {"mine Thule", "mine Thule#2"}
    assert counters(play(game, "mine Thule#2"), "elves") == "Thule Thule+gold+gold"
