"""The seven abilities."""

import pytest

from engine.men.model.events import Lost, Paid
from engine.men.model.races import Race
from tests.engine.men.positions import (
    cards,
    counters,
    due,
    end_round,
    hand,
    offered,
    play,
    played,
    position,
    refusal,
    view,
)


@pytest.mark.parametrize("ability", ["hide", "befriend"])
class TestM11Shelter:
    def test_it_saves_one_counter_from_men(self, ability):
        game = position(vampires="Achaia Achaia", men="Achaia Achaia", hand=ability)
        assert counters(play(game, f"{ability} Achaia"), "vampires") == "Achaia"

    def test_it_may_be_played_before_men_arrive(self, ability):
        game = position(elves="Achaia", trolls="Thule", hand=ability, hands={"trolls": "men"})
        assert counters(play(game, f"{ability} Achaia", "men Achaia"), "elves") == "Achaia"

    def test_it_lasts_for_one_round(self, ability):
        game = end_round(position(elves=f"Achaia+{ability} Thule", men="Achaia"))
        assert counters(game, "elves") == "Achaia Thule"
        assert counters(end_round(game), "elves") == "Thule"

    def test_it_ends_when_the_counter_moves(self, ability):
        game = position(elves=f"Achaia+{ability}", hand="move grow")
        assert counters(play(game, "move Achaia Macedonia"), "elves") == "Macedonia"

    def test_it_does_not_stop_kill(self, ability):
        game = position(giants="Macedonia", elves=f"Achaia+{ability} Thule", hand="kill")
        assert counters(play(game, "kill Achaia elves"), "elves") == "Thule"

    def test_a_safely_sheltered_counter_cannot_shelter_again(self, ability):
        game = position(elves="Achaia+hide", hand=ability)
        assert "sheltered already" in refusal(game, f"{ability} Achaia")


def a_guest(**more):
    return position(gnomes="Wallia+guest Dacia", elves="Wallia Thule", **more)


def test_m11_a_guest_outlasts_the_round_that_it_came_in():
    game = position(gnomes="Hibernia", elves="Wallia", hand="move ability")
    game = end_round(play(game, "move Hibernia Wallia with befriend"))
    assert counters(game, "gnomes") == "Wallia+guest"


def test_m11_a_guest_is_removed_at_a_later_rounds_end_and_its_host_is_not():
    game, events = played(a_guest(), "stop", "stop")
    assert (counters(game, "gnomes"), counters(game, "elves")) == ("Dacia", "Thule Wallia")
    assert Lost(Race.GNOMES, "Wallia", "crowding") in events


def test_m11_a_guest_stays_if_befriended_again():
    game = end_round(play(a_guest(hand="befriend"), "befriend Wallia"))
    assert counters(game, "gnomes") == "Dacia Wallia+guest"


def test_m11_hiding_does_not_save_a_guest_but_it_may_still_befriend():
    game = play(a_guest(hand="hide befriend"), "hide Wallia", "stop")
    assert counters(end_round(game), "gnomes") == "Dacia"
    assert "Wallia" in counters(play(game, "befriend Wallia"), "gnomes")


def test_m11_a_guest_whose_host_leaves_is_at_home():
    game = play(a_guest(), "stop", "move Wallia Hibernia")
    assert counters(game, "gnomes") == "Dacia Wallia"


def test_m11_a_guest_and_its_host_can_fall_together():
    game = end_round(a_guest(men="Wallia", cleared="Wallia"))
    assert (counters(game, "gnomes"), counters(game, "elves")) == ("Dacia", "Thule")


def test_mine_puts_a_gold_from_the_pile_under_a_counter():
    game = play(position(dwarves="Thule+gold", hand="ability", gold_left=3), "mine Thule")
    assert (counters(game, "dwarves"), game.position.gold_left) == ("Thule+gold+gold", 2)


def test_m12_mine_needs_gold_in_the_pile():
    game = position(dwarves="Macedonia", men="Achaia", hand="move ability", gold_left=0)
    assert not any("mine" in move for move in offered(game))


@pytest.mark.parametrize("verb", ["move", "teleport"])
def test_m12_gold_travels_with_its_counter(verb):
    game = position(elves="Wallia+gold+gold", hand=verb)
    assert counters(play(game, f"{verb} Wallia Hibernia"), "elves") == "Hibernia+gold+gold"


@pytest.mark.parametrize("men", ["Achaia", "Achaia Achaia"])
def test_m12_one_gold_a_round_pays_for_one_man_or_two_and_returns_to_the_pile(men):
    game = position(dwarves="Achaia+gold+gold Thule", men=men, gold_left=0)
    game, events = played(game, "stop")
    assert (counters(game, "dwarves"), game.position.gold_left) == ("Achaia+gold Thule", 1)
    assert Paid(Race.DWARVES, "Achaia") in events
    game = end_round(game)
    assert counters(game, "dwarves") == "Achaia Thule"
    assert counters(end_round(game), "dwarves") == "Thule"


def test_m12_nothing_more_is_paid_when_men_arrive():
    game = play(position(dwarves="Achaia+gold", hand="men move"), "men Achaia")
    assert counters(game, "dwarves") == "Achaia+gold"
    assert counters(end_round(game), "dwarves") == "Achaia"


def test_m12_a_sheltered_counter_keeps_its_gold():
    game = end_round(position(dwarves="Achaia+gold+hide", men="Achaia"))
    assert counters(game, "dwarves") == "Achaia+gold"


def test_m12_one_counters_gold_does_not_pay_for_another():
    game = end_round(position(vampires="Achaia Achaia+gold+gold", men="Achaia"))
    assert counters(game, "vampires") == "Achaia+gold"


def test_m12_a_killed_counters_gold_returns_to_the_pile():
    game = position(giants="Wallia", elves="Hibernia+gold+gold Thule", hand="kill", gold_left=1)
    assert play(game, "kill Hibernia elves").position.gold_left == 3


def test_kill_reaches_its_own_location_and_the_neighbours():
    game = position(giants="Achaia", elves="Macedonia Thracia", men="Achaia Thracia", hand="kill")
    assert offered(game, "kill") == {"kill Achaia men", "kill Macedonia Elves"}


def test_m13_kill_takes_one_man_who_leaves_the_game():
    game = position(giants="Macedonia", men="Achaia Achaia", hand="kill grow", men_left=9)
    after = play(game, "kill Achaia men").position
    assert (after.men, after.men_left) == ({"Achaia": 1}, 9)


def test_m13_kill_never_takes_your_own():
    assert "your own" in refusal(
        position(giants="Wallia Hibernia", hand="kill"), "kill Wallia giants"
    )


def test_m13_a_killed_monster_returns_to_its_owners_supply():
    elves = "Hibernia Thule Thule Suionia Suionia Nerigon"
    game = position(giants="Wallia", elves=elves, hand="kill", hands={"elves": "grow move"})
    game = play(game, "kill Hibernia elves", "grow Nerigon")
    assert len(counters(game, "elves").split()) == 6


def test_of_two_like_monsters_kill_takes_the_better_protected():
    game = position(giants="Macedonia", vampires="Achaia Achaia+gold", hand="kill")
    assert counters(play(game, "kill Achaia vampires"), "vampires") == "Achaia"


def test_teleport_reaches_anywhere_that_the_counter_fits():
    game = position(elves="Thule", gnomes="Dacia", men="Achaia", hand="ability")
    assert len(offered(game, "teleport")) == 36 - len(["Thule", "Dacia", "Achaia"])
    assert counters(play(game, "teleport Thule Baetica"), "elves") == "Baetica"


def test_gold_does_not_let_a_counter_teleport_among_men():
    game = position(elves="Thule+gold", men="Achaia", hand="ability")
    assert "Men live" in refusal(game, "teleport Thule Achaia")


def test_turn_needs_a_man_in_the_counters_own_location():
    game = position(vampires="Macedonia", elves="Macedonia", men="Achaia", hand="ability")
    assert offered(game, "turn") == set()


def test_m13_a_turned_counter_stays_if_it_now_fits():
    game = position(vampires="Achaia", men="Achaia", hand="ability grow", men_left=9)
    assert offered(game, "turn") == {"turn Achaia"}
    game = play(game, "turn Achaia")
    assert counters(game, "vampires") == "Achaia Achaia"
    assert (game.position.men, game.position.men_left) == ({}, 9)


def test_m13_a_turned_counter_that_does_not_fit_goes_to_a_neighbour_where_it_does():
    game = position(vampires="Baetica", men="Baetica Baetica", hand="ability grow")
    assert offered(game, "turn") == {"turn Baetica Lusitania", "turn Baetica Tarraconensis"}
    assert counters(play(game, "turn Baetica Lusitania"), "vampires") == "Baetica Lusitania"


@pytest.mark.parametrize(
    ("werewolves", "other_men"),
    [("Achaia", "Macedonia"), ("Achaia Dacia Dacia Celtica Celtica Anglia", "")],
    ids=["no place", "no spare counter"],
)
def test_m13_otherwise_the_man_is_only_removed(werewolves, other_men):
    game = position(werewolves=werewolves, men=f"Achaia {other_men}", hand="ability grow")
    after = play(game, "turn Achaia")
    assert counters(after, "werewolves") == counters(game, "werewolves")
    assert "Achaia" not in after.position.men


def magic(deck="hide men grow kill mine turn", **more):
    return position(pixies="Thule", trolls="Wallia", hand="ability", deck=deck, **more)


def test_m14_magic_spends_its_card_and_then_shows_five_to_its_player_alone():
    game = play(magic(), "magic")
    assert (hand(game, "pixies"), due(game)) == ("", "pixies")
    assert view(game, "pixies").looking == cards("hide men grow kill mine")
    assert view(game, "trolls").looking == ()


def test_m14_magic_takes_one_card_and_orders_the_rest():
    game, events = played(play(magic(), "magic"), "take kill order mine grow men hide")
    assert (hand(game, "pixies"), due(game), events) == ("kill", "trolls", ())
    assert game.deck == cards("mine grow men hide turn")


def test_m14_there_is_no_way_back_from_the_look():
    game = play(magic(), "magic")
    assert all(move.startswith("take") for move in offered(game))
    assert "Take one" in refusal(game, "stop")
    assert "Take one" in refusal(game, "take turn")


def test_m14_a_short_deck_first_gets_the_shuffled_discard_pile_under_it():
    game = play(magic(deck="hide men", pile="grow grow grow grow"), "magic")
    assert view(game).looking == cards("hide men grow grow grow")
    assert (game.deck, game.discard_pile) == (cards("grow"), ())


def test_m14_magic_shows_what_there_is_and_never_this_rounds_cards():
    assert view(play(magic(deck="hide"), "magic")).looking == cards("hide")


def test_m14_magic_cannot_be_played_with_both_piles_empty():
    assert "nothing to show" in refusal(magic(deck=""), "magic")


def test_m14_a_men_growth_taken_by_magic_is_compulsory():
    game = play(magic(), "magic", "take men", "stop")
    assert "still hold Men Growth" in refusal(game, "stop")
