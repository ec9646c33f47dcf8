"""Following plans: the Giants play by hand, and the Elves plan."""

import pytest

from engine.men.planning.revising import revised
from engine.men.text.plan_notation import spell_step
from tests.engine.men.plans import Table
from tests.engine.men.positions import counters, due, hand, position, view


def table(plan, hand, elves="Achaia Thule", giants="men men deforest kill move", **more):
    """The Giants are due, with cards that they need never finish playing."""
    game = position(giants="Lugia", elves=elves, hand=giants, hands={"elves": hand}, **more)
    return Table(game, elves=plan) if plan else Table(game)


def steps(table):
    return "; ".join(map(spell_step, table.plan("elves").steps))


def carry_on(table):
    plan = table.plan("elves")
    table.plans[1] = revised(plan, view(table.game, "elves"), plan.steps)
    return table.settle()


def test_a_plan_plays_each_card_on_its_proper_turn():
    t = table("grow Thule; stop discard all", "grow hide")
    assert t.moves == []
    assert t.play("giants: men Baetica").played_by("elves") == "grow Thule"
    assert t.play("giants: men Baetica").played_by("elves") == "grow Thule; stop discard hide"
    assert t.pings("elves") == 0


def test_at_open_pace_a_plan_is_played_at_once():
    assert (
        table("grow Thule; stop", "grow hide", pace="open").played_by("elves") == "grow Thule; stop"
    )


def test_a_plan_halts_when_its_next_move_has_become_illegal():
    t = table("men Pannonia; stop", "men hide").play("giants: men Pannonia")
    assert (t.played_by("elves"), due(t.game)) == ("", "elves")
    assert "“Men Growth in Pannonia”. Pannonia has no room" in t.halt("elves")


@pytest.mark.parametrize(("rival", "mine"), [("Pannonia", "Baetica"), ("Thracia", "Pannonia")])
def test_the_fallback_is_played_only_if_the_move_is_illegal(rival, mine):
    t = table("men Pannonia or men Baetica; stop", "men hide").play(f"giants: men {rival}")
    assert (t.played_by("elves"), steps(t)) == (f"men {mine}", "stop")


def test_a_blind_queue_halts_before_stopping_when_men_come_to_my_monster():
    t = table("grow Thule; stop", "grow hide").play("giants: men Baetica", "giants: men Achaia")
    assert (t.played_by("elves"), due(t.game)) == ("grow Thule", "elves")
    assert t.halt("elves") == "Danger has come to your Elf in Achaia."


def test_danger_from_before_i_queued_does_not_halt_it():
    t = table("grow Thule; stop", "grow hide", men="Achaia")
    assert (
        t.play("giants: men Achaia", "giants: men Baetica").played_by("elves") == "grow Thule; stop"
    )


def test_carrying_on_accepts_the_danger():
    t = carry_on(table("stop", "hide").play("giants: men Achaia"))
    assert (t.played_by("elves"), t.halt("elves")) == ("stop", None)


def test_a_danger_that_passed_and_came_again_is_new():
    t = table("grow Thule; stop", "grow hide", elves="Pannonia Thule", men="Pannonia")
    t.play("giants: kill Pannonia men", "giants: men Pannonia")
    assert "Danger" in t.halt("elves")


def test_saving_the_monster_by_hand_lets_the_plan_go_on():
    t = table("grow Thule; stop", "grow hide move")
    t.play("giants: men Achaia", "elves: hide Achaia", "giants: men Baetica")
    assert t.played_by("elves") == "hide Achaia; grow Thule"


def test_my_own_moves_never_halt_my_plan():
    planned = table("men Achaia; stop", "men hide").play(
        "giants: men Baetica", "giants: men Baetica"
    )
    by_hand = table("men Pannonia; stop", "men hide")
    by_hand.play("giants: men Pannonia", "elves: men Achaia", "giants: men Baetica")
    assert planned.played_by("elves") == by_hand.played_by("elves") == "men Achaia; stop"


def test_a_move_that_would_now_doom_my_own_monster_is_broken():
    t = table(
        "grow Raetia or grow Pannonia; men Pannonia; stop",
        "men grow hide",
        elves="Gallia",
        giants="move move",
        trolls="Raetia",
    )
    t.play("giants: move Lugia Raetia", "trolls: stop", "giants: stop")
    assert t.played_by("elves") == "grow Pannonia"
    assert "It would now doom your Elf in Pannonia" in t.halt("elves")


def test_a_planned_move_played_by_hand_is_crossed_off():
    t = table("men Pannonia; grow Thule; stop", "men grow hide")
    assert steps(t.play("giants: men Pannonia", "elves: grow Thule")) == "men Pannonia; stop"


def test_a_card_played_elsewhere_by_hand_takes_its_broken_step_with_it():
    t = table("men Pannonia; men Baetica; stop", "men men hide")
    assert steps(t.play("giants: men Pannonia", "elves: men Thracia")) == "men Baetica; stop"


class TestIfFree:
    PLAN = "deforest Macedonia if free; grow Thule; stop"

    def test_a_card_that_stays_stuck_is_skipped(self):
        t = table(self.PLAN, "deforest grow", giants="move move move")
        t.play("giants: move Lugia Dacia", "giants: move Dacia Lugia")
        assert t.played_by("elves") == "grow Thule; stop"

    def test_a_card_that_frees_up_late_is_still_played(self):
        t = table(self.PLAN, "deforest grow").play(
            "giants: move Lugia Dacia", "giants: men Thracia"
        )
        assert t.played_by("elves") == "grow Thule; deforest Macedonia"

    def test_a_card_that_frees_up_elsewhere_halts_the_plan_before_it_stops(self):
        t = table(self.PLAN, "deforest grow").play("giants: men Baetica", "giants: men Baetica")
        assert "still hold Deforest" in t.halt("elves")


class TestCalls:
    def waiting(self, **plans):
        hands = {"elves": "men grow hide", "gnomes": "men grow hide", "trolls": "men grow hide"}
        races = {
            "fairies": "Sicilia",
            "giants": "Lugia",
            "elves": "Thule",
            "gnomes": "Anglia",
            "trolls": "Achaia",
        }
        return Table(position(**races, hand="men men move", hands=hands), **plans)

    def test_a_new_hand_calls_everyone_with_no_plan_once(self):
        t = self.waiting(elves="grow Thule").play("fairies: men Baetica")
        assert [t.pings(race) for race in ("fairies", "elves", "gnomes", "trolls")] == [0, 0, 1, 1]

    def test_each_round_calls_again(self):
        t = table("", "hide", giants="hide").play("giants: stop", "elves: stop")
        assert t.pings("elves") == 2

    def test_everyone_whose_plan_has_broken_is_called_together_and_once(self):
        t = self.waiting(elves="men Pannonia", gnomes="men Pannonia", trolls="men Baetica")
        t.play("fairies: men Pannonia")
        assert [t.pings(race) for race in ("elves", "gnomes", "trolls")] == [1, 1, 0]
        assert t.play("giants: stop").pings("gnomes") == 1

    def test_a_later_step_that_breaks_warns_but_does_not_halt(self):
        t = self.waiting(elves="grow Thule; men Pannonia").play("fairies: men Pannonia")
        assert t.pings("elves") == 1
        assert "Men Growth in Pannonia" in t.halt("elves")
        assert t.play("giants: stop").played_by("elves") == "grow Thule"

    def test_a_mended_plan_that_breaks_again_calls_again(self):
        t = self.waiting(trolls="men Pannonia").play("fairies: men Pannonia")
        t.lay("trolls", "men Macedonia").play("giants: stop", "elves: men Macedonia")
        assert t.pings("trolls") == 2

    def test_danger_calls_unless_the_standing_order_can_meet_it(self):
        for order, pings in (("off", 1), ("on", 0)):
            t = self.waiting(trolls=f"men Baetica; stop; rescue {order}")
            assert t.play("fairies: men Achaia").pings("trolls") == pings

    def test_nobody_is_called_about_what_they_have_just_seen(self):
        t = table("men Pannonia; grow Thule; stop", "men grow hide")
        assert t.play("giants: men Pannonia", "elves: grow Thule").pings("elves") == 0
        long_shot = table("deforest Dacia if free; men Dacia", "men deforest")
        assert long_shot.pings("elves") == 0


class TestRescue:
    def test_it_saves_the_monster_and_the_plan_goes_on(self):
        t = table("grow Thule; stop discard all; rescue on", "grow hide mine", gold_left=0)
        t.play("giants: men Achaia", "giants: men Baetica", "giants: move Lugia Dacia")
        assert t.played_by("elves") == "hide Achaia; grow Thule; stop discard mine"

    def test_it_works_without_steps_and_outlives_the_round(self):
        t = table("rescue on", "hide", giants="hide", deck="men grow " * 9)
        t.play("giants: stop discard all", "elves: stop", "giants: men Achaia")
        assert t.played_by("elves") == "stop; hide Achaia"

    def test_turning_it_on_covers_a_monster_already_in_danger(self):
        t = table("rescue on", "hide grow", men="Achaia").play("giants: men Baetica")
        assert t.played_by("elves") == "hide Achaia"

    def test_turning_it_on_in_my_own_turn_spends_nothing(self):
        t = table("clear", "hide grow").play("giants: men Achaia")
        assert t.lay("elves", "rescue on").played_by("elves") == ""

    def test_it_leaves_alone_a_danger_that_the_plan_accepted(self):
        t = table("stop; rescue on", "hide", men="Achaia").play("giants: men Baetica")
        assert t.played_by("elves") == "stop"

    def test_with_no_card_that_helps_the_plan_halts(self):
        t = table("grow Thule; stop; rescue on", "grow grow").play("giants: men Achaia")
        assert (t.played_by("elves"), due(t.game)) == ("", "elves")

    def test_it_prefers_a_move_that_was_planned_anyway(self):
        t = table("grow Thule; move Achaia Macedonia; stop; rescue on", "grow hide move")
        t.play("giants: men Achaia")
        assert (t.played_by("elves"), steps(t)) == ("move Achaia Macedonia", "grow Thule; stop")

    def test_it_takes_a_planned_steps_card_if_it_must(self):
        t = table("move Thule Nerigon; grow Suionia; stop; rescue on", "grow move")
        t.play("giants: men Achaia", "giants: men Baetica")
        assert t.played_by("elves") == "move Achaia Macedonia; grow Suionia"

    def test_it_answers_a_call_back_and_stops_as_before(self):
        t = table("stop discard grow; rescue on", "grow grow hide", pace="open")
        t.play("giants: men Achaia")
        assert t.played_by("elves") == "stop discard grow; hide Achaia; stop discard grow"
        assert (due(t.game), counters(t.game, "elves")) == ("giants", "Achaia+hide Thule")

    def test_without_it_a_call_back_asks(self):
        t = table("stop", "hide", pace="open").play("giants: men Achaia")
        assert (t.played_by("elves"), due(t.game)) == ("stop", "giants elves")

    def test_a_card_that_was_to_be_kept_is_not_discarded_in_place_of_the_one_spent(self):
        t = table("stop discard hide; rescue on", "hide hide")
        t.play("giants: men Achaia", "giants: men Baetica")
        assert (t.played_by("elves"), hand(t.game, "elves")) == ("hide Achaia; stop", "hide")


class TestMagic:
    def cast(self):
        deck = "hide men kill mine turn"
        return table(
            "magic; grow Thule; stop discard all", "magic grow hide", deck=deck, pace="open"
        )

    def test_the_player_is_asked_for_the_choice_and_the_rest_is_kept(self):
        t = self.cast()
        assert (t.played_by("elves"), steps(t)) == ("magic", "grow Thule; stop discard hide")
        assert t.halt("elves") is None

    def test_the_plan_asks_before_stopping_with_the_card_taken(self):
        t = self.cast().play("elves: take kill")
        assert t.played_by("elves").endswith("grow Thule")
        assert "still hold the Kill" in t.halt("elves")
        assert carry_on(t).played_by("elves").endswith("; stop discard hide")

    def test_playing_the_card_taken_lets_it_stop(self):
        t = self.cast().play("elves: take mine", "elves: mine Thule")
        assert t.played_by("elves").endswith("mine Thule; stop discard hide")

    def test_the_choice_can_be_the_first_step_of_a_new_plan(self):
        t = self.cast().lay("elves", "take mine; mine Thule; stop")
        assert t.played_by("elves").endswith("mine Thule; stop")


def test_steps_die_with_their_round():
    t = table("grow Thule; grow Nerigon", "grow grow", giants="move")
    stale = t.plan("elves")
    t.lay("elves", "clear").play("giants: stop", "elves: stop discard grow")
    t.plans[1] = stale
    assert (t.play("giants: stop").played_by("elves"), steps(t)) == ("stop discard grow", "")


def test_a_race_that_is_out_has_no_plan_and_is_not_called():
    t = table("grow Thracia", "grow", elves="Dacia", trolls="Thule")
    t.play("giants: kill Dacia elves")
    assert (steps(t), t.pings("elves")) == ("", 0)
