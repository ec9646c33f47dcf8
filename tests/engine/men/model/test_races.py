"""The rulebook's chart, the board as it describes it, and the opening."""

import pytest

from engine.errors import Refused
from engine.men.model.board import standard_board
from engine.men.model.cards import ABILITIES
from engine.men.model.races import CHART, Race, Terrain
from engine.men.model.setup import Entry, Options, standard_pieces
from tests.engine.men.positions import GAME, counters, offered, places, play, position, refusal

# Race, starts, a place of its favourite terrain, a place of none, and its ability.
PRINTED = [
    ("fairies", "Hibernia Sicilia", "Dacia", "Wallia", "hide"),
    ("giants", "Wallia Lugia", "Raetia", "Dacia", "kill"),
    ("elves", "Suionia Hermunduria", "Raetia", "Dacia", "teleport"),
    ("pixies", "Caledonia Britannica", "Tarraconensis", "Raetia", "magic"),
    ("gnomes", "Belgica Anglia", "Dacia", "Wallia", "befriend"),
    ("werewolves", "Celtica Macedonia", "Dacia", "Wallia", "turn"),
    ("goblins", "Burgundia Suebia", "Raetia", "Dacia", "mine"),
    ("dwarves", "Gallia Thule", "Tarraconensis", "Raetia", "mine"),
    ("vampires", "Roxolania Sarmatia", "Britannica", "Pannonia", "turn"),
    ("trolls", "Nerigon Venedia", "Raetia", "Dacia", "kill"),
]
each_race = pytest.mark.parametrize("row", PRINTED, ids=lambda row: row[0])


def test_races_sit_in_start_order_whatever_the_order_of_joining():
    opening = GAME.start(Options(), [Entry(race) for race in reversed(Race)], "seed")
    assert [p.race.lower() for p in opening.state.players] == [row[0] for row in PRINTED]
    assert opening.seating == tuple(reversed(range(10)))
    assert opening.state.due == (0,)


@each_race
def test_a_race_starts_with_one_counter_in_either_of_its_two_locations(row):
    name, starts, *_ = row
    race = Race[name.upper()]
    for word, start in zip(starts.split(), places(starts), strict=True):
        GAME.check_entry(Entry(race, start), [])
        assert counters(GAME.start(Options(), [Entry(race, start)], "seed").state, name) == word
    with pytest.raises(Refused, match=" or ".join(places(starts))):
        GAME.check_entry(Entry(race, "Achaia"), [])


@each_race
def test_a_race_doubles_up_only_in_its_favourite_terrain(row):
    name, _, favourite, other, _ = row
    game = position(**{name: f"{favourite} {other}"}, hand="grow move")
    assert counters(play(game, f"grow {favourite}"), name).count(favourite) == 2
    assert "only share in" in refusal(game, f"grow {other}")


@each_race
def test_a_special_ability_card_plays_the_races_own_ability_and_no_other(row):
    name, *_, ability = row
    game = position(**{name: "Pannonia"}, men="Pannonia", hand="ability")
    assert {move.split()[0] for move in offered(game)} == {ability, "stop"}


@pytest.mark.parametrize("ability", ABILITIES)
def test_a_special_lends_its_ability_to_any_race(ability):
    for name, *_ in PRINTED:
        game = position(**{name: "Pannonia"}, men="Pannonia", hand=ability)
        assert {move.split()[0] for move in offered(game)} == {ability, "stop"}


def test_m1_the_first_to_claim_a_race_has_it():
    with pytest.raises(Refused, match="The Elves are taken"):
        GAME.check_entry(Entry(Race.ELVES, "Suionia"), [Entry(Race.ELVES, "Hermunduria")])


def test_a_race_or_start_left_unchosen_is_dealt_around_those_chosen():
    game = GAME.start(Options(), [None] * 9 + [Entry(Race.ELVES)], "seed").state
    assert [player.race for player in game.players] == list(Race)
    assert all(monster.at in CHART[monster.race].starts for monster in game.position.monsters)


def test_a_game_opens_with_five_cards_each_no_men_and_full_piles():
    game, pieces = GAME.start(Options(), [None] * 4, "seed").state, standard_pieces()
    assert [len(player.hand) for player in game.players] == [5] * 4
    assert (game.round, game.position.men, game.position.deforested) == (1, {}, ())
    assert (game.position.men_left, game.position.gold_left) == (
        pieces.men["standard"],
        pieces.gold,
    )


def test_the_host_may_choose_the_number_of_men():
    assert GAME.start(Options(men=7), [None], "seed").state.position.men_left == 7


def test_the_board_has_36_locations_whose_borders_run_both_ways():
    at = standard_board().at
    assert len(at) == 36
    assert all(place in at[other].neighbours for place in at for other in at[place].neighbours)


@pytest.mark.parametrize("crossing", ["Belgica Britannica", "Anglia Herulia", "Nortmannia Eningia"])
def test_the_printed_crossings_join_their_locations(crossing):
    start, end = crossing.split()
    assert counters(play(position(elves=start), f"move {crossing}"), "elves") == end


def test_the_mountains_are_where_the_rulebook_puts_them():
    printed = "Caledonia Nerigon Thule Nortmannia Suionia Eningia Lugia Tarraconensis Gallia"
    mountains = {at.name for at in standard_board().locations if Terrain.MOUNTAIN in at.terrain}
    assert mountains == set(places(f"{printed} Italia Dalmatia Macedonia"))
