"""Dealing, the round's end, and every ending."""

import pytest

from engine.men.model.events import DiedOut, ForestGone, IdleRound
from engine.men.model.races import Race
from engine.protocol import Result
from tests.engine.men.positions import (
    GAME,
    cards,
    counters,
    due,
    end_round,
    fixed_board,
    hand,
    offered,
    play,
    played,
    position,
    refusal,
)

FULL_PLAINS = (
    "Tarraconensis Pannonia Macedonia"
    + " Baetica Narbonensis Achaia Thracia Roxolania Sarmatia" * 2
)


def two(**more):
    return position(**{"elves": "Thule", "trolls": "Wallia", **more})


def test_monsters_among_men_are_removed_only_when_the_round_ends():
    game = play(two(elves="Achaia Thule", hand="men"), "men Achaia")
    assert counters(game, "elves") == "Achaia Thule"
    assert counters(play(game, "stop"), "elves") == "Thule"


def test_m2_hands_refill_to_five_and_the_first_race_leads_again():
    game = position(trolls="Wallia", elves="Thule", hand="grow hide", deck="kill " * 9)
    game = play(game, "stop discard grow", "stop")
    assert (game.round, due(game)) == (3, "elves")
    assert (hand(game, "trolls"), hand(game, "elves")) == (
        "hide" + " kill" * 4,
        "move" + " kill" * 4,
    )


def test_m4_cards_are_dealt_one_at_a_time_in_start_order():
    game = two(hand="grow", deck="hide kill " * 5)
    game = play(game, "stop discard all", "stop discard all")
    assert (set(hand(game, "elves").split()), set(hand(game, "trolls").split())) == (
        {"hide"},
        {"kill"},
    )


def test_m4_played_and_discarded_cards_join_the_pile_when_the_round_ends():
    game = play(
        two(hand="grow hide", hands={"trolls": "mine mine"}),
        "grow Thule",
        "mine Wallia",
        "stop discard hide",
    )
    assert game.discard_pile == ()
    assert play(game, "stop").discard_pile == cards("grow mine hide")


def test_m4_the_pile_is_shuffled_into_a_new_deck_when_the_deck_runs_out():
    game = play(
        position(elves="Thule", hand="grow", deck="hide hide", pile="grow " * 6), "grow Thule"
    )
    assert hand(game, "elves") == "grow grow grow hide hide"
    assert (game.deck, game.discard_pile) == (cards("grow " * 4), ())


def test_m4_players_draw_short_when_both_piles_are_empty():
    game = play(two(hand="grow", deck="grow grow"), "grow Thule", "stop")
    assert (hand(game, "elves"), hand(game, "trolls")) == ("grow grow", "grow move")


def test_m5_deforest_cards_leave_the_game_in_the_round_after_the_last_forest():
    cleared = " ".join(p.split()[0] for p in fixed_board().forests if p != "Macedonia")
    game = two(hand="deforest deforest", men="Achaia", cleared=cleared, deck="deforest move " * 12)
    game = play(game, "deforest Macedonia", "stop")
    assert hand(game, "elves") == "deforest"
    game, events = played(game, "stop")
    assert ForestGone() in events
    assert "deforest" not in (*game.deck, *game.discard_pile, *game.players[0].hand)
    assert ForestGone() not in played(game, "stop", "stop")[1]


def test_m6_under_version_1_an_idle_round_discards_every_hand():
    game, events = played(two(hand="deforest hide", deck="grow " * 10, rules=1), "stop", "stop")
    assert IdleRound(hands_replaced=True) in events
    assert hand(game, "elves") == hand(game, "trolls") == "grow grow grow grow grow"
    assert "stop" in offered(game)


@pytest.mark.parametrize("pace", ["printed", "open"])
def test_m6_after_an_idle_round_hands_are_kept_and_everyone_must_play_or_discard(pace):
    game, events = played(two(hand="hide", deck="grow " * 12, pace=pace), "stop", "stop")
    assert IdleRound(hands_replaced=False) in events
    assert hand(game, "elves") == "grow grow grow grow hide"
    assert "play or discard a card before you stop" in refusal(game, "stop")
    game = play(game, "elves: grow Thule")
    assert "play or discard" in refusal(game, "trolls: stop")
    game = play(game, "trolls: stop discard move", "elves: stop")
    assert game.round == 4 and "stop" in offered(game)


def test_m6_a_hand_that_can_be_neither_played_nor_discarded_may_stop():
    game = play(two(hand="deforest deforest", deck=""), "stop", "stop")
    assert offered(game) == {"stop"}


def test_m6_a_discard_that_a_call_back_cancels_does_not_count():
    game = two(elves="Achaia", hand="hide " * 5, deck="men " * 4, pace="open")
    game = play(game, "stop", "stop", "elves: stop discard hide", "trolls: men Achaia")
    assert "play or discard" in refusal(game, "elves: stop")


def test_m6_one_discard_keeps_a_round_from_being_idle_at_either_pace():
    for pace in ("printed", "open"):
        assert "hide" in hand(
            play(two(hand="hide", pace=pace), "stop", "stop discard all"), "elves"
        )


def test_m15_a_race_with_no_counters_is_out_at_once_and_discards_its_hand():
    game = position(
        giants="Wallia", elves="Hibernia", trolls="Thule", hand="kill", hands={"elves": "hide"}
    )
    game, events = played(game, "kill Hibernia elves")
    assert (events[-1], due(game), GAME.is_out(game, 1)) == (DiedOut(Race.ELVES), "trolls", True)
    assert "died out" in refusal(game, "elves: stop")
    game = end_round(game)
    assert (hand(game, "elves"), game.discard_pile) == ("", cards("kill hide"))


def test_m15_the_hand_of_a_race_lost_to_men_joins_the_pile_with_that_rounds_cards():
    game = two(gnomes="Achaia", men="Achaia", hand="grow", hands={"gnomes": "hide"})
    game = end_round(play(game, "grow Thule"))
    assert game.discard_pile == cards("grow hide")
    assert IdleRound(hands_replaced=False) in played(game, "stop", "stop")[1]


def test_m15_a_race_killed_while_looking_gives_up_what_magic_shows():
    hands = {"elves": "magic"}
    game = position(
        giants="Wallia", elves="Hibernia", trolls="Thule", hand="kill", hands=hands, pace="open"
    )
    game = play(game, "elves: magic", "giants: kill Hibernia elves")
    assert (due(game), len(game.spent)) == ("trolls", 7)


def test_m15_a_kill_that_leaves_one_race_wins_at_once_even_among_men():
    game = position(giants="Achaia", elves="Macedonia", men="Achaia", hand="men kill")
    game = play(game, "kill Macedonia elves")
    assert (game.result, game.due) == (Result("last_race", (0,)), ())
    assert refusal(game, "giants: men Baetica") == "This game is over."


def test_m15_the_last_race_after_the_removals_wins():
    assert end_round(two(elves="Achaia", men="Achaia")).result == Result("last_race", (1,))


def test_m15_nobody_wins_if_every_race_is_wiped_out():
    game = two(elves="Achaia", trolls="Baetica", men="Achaia Baetica", men_left=0)
    assert end_round(game).result == Result("none_alive")


def test_m15_every_living_race_wins_after_the_round_of_the_last_man():
    game = play(two(gnomes="Achaia", hand="men", men_left=1), "men Achaia")
    assert game.result is None
    assert end_round(game).result == Result("men_placed", (0, 2))


def test_m15_the_game_ends_when_no_location_has_room_for_men():
    assert end_round(two(men=FULL_PLAINS)).result == Result("no_room", (0, 1))
    assert end_round(two(men=FULL_PLAINS, cleared="Dacia")).result is None


def test_m15_a_solo_game_goes_on_with_one_race_and_scores_its_counters():
    assert end_round(position(elves="Thule")).result is None
    game = end_round(position(elves="Thule Thule Achaia", men="Achaia", men_left=0))
    fared = {"race": "Elves", "survived": True, "monsters": 2, "place": 1, "score": 2}
    assert GAME.standing(game, 0) == fared


def test_a_game_that_its_host_ends_has_no_winner():
    game, _ = GAME.end(two())
    assert (game.result, game.due) == (Result("ended"), ())
