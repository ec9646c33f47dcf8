"""Ruling H4: who comes first, second and so on."""

from tests.engine.men.positions import GAME, end_round, play, position


def places(game):
    found = GAME.places(GAME.view(game, None))
    return {player.race.lower(): place for player, place in zip(game.players, found, strict=True)}


def test_every_survivor_wins_and_the_one_with_most_monsters_is_first():
    game = end_round(position(elves="Thule", trolls="Wallia Hibernia", men_left=0))
    assert (game.result.winners, places(game)) == ((0, 1), {"trolls": 1, "elves": 2})


def test_equals_share_a_place_while_the_game_is_still_on():
    game = position(elves="Thule Dacia", trolls="Wallia", gnomes="Hibernia Achaia")
    assert (game.result, places(game)) == (None, {"elves": 1, "gnomes": 1, "trolls": 3})


def test_the_fallen_follow_by_how_long_they_lasted():
    homes = {"giants": "Wallia", "elves": "Hibernia", "trolls": "Achaia", "gnomes": "Baetica"}
    game = play(position(**homes, men="Achaia Baetica", hand="kill"), "kill Hibernia elves")
    assert places(end_round(game)) == {"giants": 1, "trolls": 2, "gnomes": 2, "elves": 4}


def test_with_nobody_alive_the_last_to_fall_are_first():
    homes = {"giants": "Achaia", "elves": "Macedonia", "trolls": "Baetica"}
    game = play(position(**homes, men="Achaia Baetica", hand="kill"), "kill Macedonia elves")
    game = end_round(game)
    assert (game.result.winners, places(game)) == ((), {"giants": 1, "trolls": 1, "elves": 3})
