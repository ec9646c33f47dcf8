"""Whose turn it is, stopping, and the two house rules."""

import pytest

from engine.errors import NotDue
from engine.men.model.events import CalledBack, Stopped
from engine.men.model.races import Race
from tests.engine.men.positions import (
    GAME,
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


def three(**more):
    return position(elves="Thule", gnomes="Dacia", trolls="Wallia", **more)


def test_m2_players_play_one_card_each_in_start_order_round_and_round():
    game = three(hand="grow grow", hands={"gnomes": "grow grow", "trolls": "grow grow"})
    order = []
    for move in ("grow Thule", "grow Dacia", "grow Wallia", "grow Nerigon"):
        order.append(due(game))
        game = play(game, move)
    assert order == ["elves", "gnomes", "trolls", "elves"]


def test_m2_nobody_plays_out_of_turn():
    with pytest.raises(NotDue, match="waiting for the Elves"):
        play(three(), "trolls: stop")


def test_m2_a_player_who_stops_is_done_for_the_round():
    game = three(hands={"gnomes": "grow grow", "trolls": "grow grow"})
    game = play(game, "stop", "grow Dacia", "grow Wallia")
    assert due(game) == "gnomes"
    assert "You have stopped" in refusal(game, "elves: move Thule Nerigon")


@pytest.mark.parametrize("card", ["men", "deforest"])
def test_m2_a_compulsory_card_may_wait_but_must_be_played_before_stopping(card):
    game = play(position(elves="Thule", men="Achaia", hand=f"{card} grow move"), "grow Thule")
    assert offered(game, "stop") == set()
    assert "stop" in offered(play(game, f"{card} Macedonia"))


def test_m2_on_stopping_any_other_cards_may_be_discarded_or_kept():
    game = three(hand="grow grow hide")
    assert len(offered(game, "stop")) == 6
    assert hand(play(game, "stop discard grow"), "elves") == "grow hide"


def test_m2_an_empty_hand_stops_by_itself():
    assert view(play(three(hand="grow"), "grow Thule"), "elves").me.stopped


def test_m2_a_hand_with_nothing_playable_does_not_stop_by_itself():
    game = play(three(hands={"gnomes": "deforest"}), "stop")
    assert (due(game), offered(game)) == ("gnomes", {"stop"})


@pytest.mark.parametrize("stuck", ["men", "deforest"])
def test_m3_a_stuck_card_is_kept(stuck):
    game = three(hand=f"{stuck} grow", men_left=0)
    assert offered(game, "stop") == {"stop", "stop discard grow"}
    assert hand(play(game, "stop discard all"), "elves") == stuck


def test_m3_five_unplayable_deforests_may_be_discarded_together():
    game = three(hand="deforest " * 5)
    assert offered(game) == {"stop", "stop discard" + " deforest" * 5}
    assert hand(play(game, "stop discard all"), "elves") == ""


def test_m3_five_playable_deforests_may_not():
    assert offered(three(hand="deforest " * 5, men="Achaia"), "stop") == set()


def test_m4_only_the_number_of_discards_shows():
    game, events = played(three(hand="grow hide kill"), "stop discard grow hide")
    other, same = played(three(hand="move mine turn"), "stop discard move turn")
    assert events == same == (Stopped(Race.ELVES, 2),)
    assert view(game, "gnomes") == view(other, "gnomes")


def hostile(**more):
    return position(giants="Macedonia", elves="Achaia", men="Thracia", hand="men move kill", **more)


ATTACKS = {
    "men Achaia",
    "men Macedonia",
    "kill Achaia Elves",
    "move Macedonia Achaia with kill Elves",
}


def test_h1_in_round_one_men_and_kill_leave_monsters_alone():
    allowed = offered(hostile(round=1))
    assert not allowed & ATTACKS
    assert {"men Baetica", "kill Thracia men"} <= allowed


@pytest.mark.parametrize("when", [{"round": 2}, {"round": 1, "truce": False}])
def test_h1_the_truce_ends_with_round_one_and_can_be_turned_off(when):
    assert offered(hostile(**when)) >= ATTACKS


def test_h1_is_on_and_h2_is_off_by_default():
    options = GAME.options.validate_python({})
    assert (options.truce, options.pace) == (True, "printed")


def test_h2_everyone_plays_at_once_and_any_number_of_cards():
    game = three(pace="open", hands={"trolls": "grow grow move"})
    game = play(game, "trolls: grow Wallia", "trolls: grow Hibernia", "gnomes: stop")
    assert due(game) == "elves trolls"


def test_h2_the_first_to_come_is_served():
    game = three(pace="open", hand="men move", hands={"trolls": "men move"})
    assert "no room" in refusal(play(game, "trolls: men Pannonia"), "elves: men Pannonia")


def exposed(elves="Achaia Thule", hand="hide grow", **more):
    trolls = {"trolls": "men men move"}
    return position(elves=elves, trolls="Wallia", hand=hand, hands=trolls, pace="open", **more)


def test_h2_a_stopped_player_is_called_back_by_new_danger():
    game, events = played(exposed(), "elves: stop", "trolls: men Achaia")
    assert (due(game), events[-1]) == ("elves trolls", CalledBack(Race.ELVES))


def test_h2_the_last_card_of_a_round_calls_back_too():
    game = position(elves="Achaia", trolls="Wallia", hands={"trolls": "men"}, pace="open")
    game = play(game, "elves: stop", "trolls: men Achaia")
    assert (game.round, due(game)) == (2, "elves")


@pytest.mark.parametrize(
    "setting",
    [
        {"hand": ""},
        {"elves": "Achaia+gold"},
        {"elves": "Achaia+hide"},
        {"men": "Achaia"},
        {"elves": "Thule"},
    ],
    ids=["no card", "gold", "shelter", "old danger", "far away"],
)
def test_h2_nobody_is_called_back_without_a_card_and_a_new_danger(setting):
    game = exposed(**setting)
    game = play(game, "elves: stop") if "elves" in due(game) else game
    assert due(play(game, "trolls: men Achaia")) == "trolls"


def test_h2_a_stuck_card_that_frees_up_waits_for_the_next_round():
    game = play(exposed(hand="deforest"), "elves: stop", "trolls: men Pannonia")
    assert due(game) == "trolls"


def test_h2_a_player_who_is_called_back_owes_a_card_that_has_freed_up():
    game = play(exposed(hand="deforest hide"), "elves: stop", "trolls: men Achaia")
    assert "still hold Deforest" in refusal(game, "elves: stop")


def test_h2_discards_take_effect_when_the_round_ends():
    game = play(exposed(), "elves: stop discard all", "trolls: men Baetica", "trolls: men Baetica")
    assert hand(game, "elves") == "grow hide"
    assert end_round(game).discard_pile == cards("men men grow hide")


def test_h2_a_card_marked_for_discard_can_still_answer_a_call_back():
    game = play(exposed(), "elves: stop discard all", "trolls: men Achaia", "elves: hide Achaia")
    game = end_round(play(game, "trolls: men Baetica"))
    assert counters(game, "elves") == "Achaia Thule"
    assert "grow" in hand(game, "elves")


def test_h2_two_players_looking_at_once_see_different_cards():
    game = three(
        pace="open", hand="magic", hands={"trolls": "magic"}, deck="hide " * 5 + "kill " * 5
    )
    game = play(game, "elves: magic", "trolls: magic", "elves: take hide", "trolls: take kill")
    assert game.deck == cards("kill " * 4 + "hide " * 4)


def test_at_the_printed_pace_nobody_is_called_back():
    game = position(elves="Achaia Thule", trolls="Wallia", hand="hide", hands={"trolls": "men"})
    assert counters(play(game, "stop", "men Achaia"), "elves") == "Thule"
