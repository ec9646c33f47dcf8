from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from engine.errors import Illegal, NotDue, Refused
from engine.party.model.limits import LONGEST
from engine.party.model.moves import Present
from engine.party.model.state import Options
from engine.protocol import Result
from engine.simulation import computer, play_out
from engine.words import Style
from tests.engine.party.table import GAME, Party, bob_tries, heist, monster, nimble, scheme, trio


def effects(party):
    return [(*party.names([e.seat]), e.effect) for e in party.events if e.kind == "affected"]


@pytest.mark.parametrize("size", [0, 1, 11])
def test_p1_a_party_seats_two_to_ten(size):
    with pytest.raises(Refused, match="2 to 10"):
        GAME.start(Options(), [None] * size, "seed")


def test_p1_seats_run_from_smallest_to_largest_and_join_order_breaks_ties():
    party = Party(monster("Big", 7), monster("Early", 2), monster("Mid", 4), monster("Late", 2))
    assert list(party.dice) == ["Early", "Late", "Mid", "Big"]
    assert party.opening.seating == (1, 3, 2, 0)
    assert party.due == ["Early"]


def test_p1_a_roll_is_worth_its_highest_die():
    party = Party(monster("Ann", 1), monster("Bob", 3, eat=3))
    party.play("Ann", "stuff 2 A cake", "151 44")
    assert party.view().turn.tries[0].margin == 1


def test_p2_stuff_starts_at_eight_minus_size():
    party = Party(monster("Ann", 1), monster("Bob", 5), monster("Cy", 8))
    assert party.dice == {"Ann": 7, "Bob": 3, "Cy": 0}


def test_p3_the_presenter_risks_from_one_die_to_all():
    party = trio()
    assert [move.dice for move in GAME.legal_moves(party.view("Ann"))] == [1, 2, 3, 4, 5]
    for dice, why in ((0, "at least 1"), (-2, "at least 1"), (6, "only 5 dice")):
        with pytest.raises(Illegal, match=why):
            party.play("Ann", f"stuff {dice} A cake")
    party.play("Ann", 'stuff 5 "A cake" picture p1')
    assert party.dice["Ann"] == 0
    assert party.view().turn.stuff.picture == "p1"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"scene": " \u200b"}, "blank"),
        ({"scene": "x" * (LONGEST["scene"] + 1)}, "Yours has"),
        ({"scene": "a\x00"}, "cannot be shown"),
        ({"scene": "a\ud800"}, "cannot be shown"),
        ({"effect": "x" * (LONGEST["effect"] + 1)}, "An effect"),
        ({"picture": "../secret"}, "picture"),
        ({"tasty": (0,)}, "other monsters"),
        ({"shiny": (3,)}, "other monsters"),
        ({"shiny": (-1,)}, "other monsters"),
    ],
)
def test_p3_bad_stuff_is_refused_with_a_reason(change, why):
    with pytest.raises(Illegal, match=why):
        GAME.apply(trio().state, 0, replace(Present("A cake", 1), **change))


def test_p3_a_player_with_no_stuff_is_skipped():
    """As the rulebook has it, with the house rule off."""
    party = bob_tries(1, 6, nobody_sits_out=False)
    assert party.dice["Bob"] == 0
    party.play("Ann", "withdraw")
    assert party.due == ["Cy"]
    assert party.guest("Bob").tally.skipped == 1


def test_p3_if_nobody_has_stuff_everyone_takes_a_die():
    party = Party(monster("Ann", 8), monster("Bob", 8), monster("Cy", 8))
    assert party.dice == {"Ann": 1, "Bob": 1, "Cy": 1}
    assert party.due == ["Ann"]


def test_p4_a_like_forces_the_choice_and_its_player_is_not_asked():
    party = Party(nimble("Ann", 3), nimble("Bob", 4, eats="cakes"), nimble("Cy", 5, carries="hats"))
    party.play("Ann", "stuff 1 A cake in a hat", "6 1  1 1")
    assert party.view().turn.wants == {1: "eat", 2: "grab"}


def test_p4_with_both_likes_matched_the_player_chooses():
    party = trio()
    party.play("Ann", 'stuff 1 "A cake" eats Bob Cy carries Bob')
    assert party.due == ["Bob"]
    assert party.options("Bob") == ["eat", "grab"]
    with pytest.raises(NotDue, match="can't resist this Stuff, so it will try to eat"):
        party.play("Cy", "grab")


def test_p4_the_presenter_has_the_last_word_on_likes():
    party = Party(nimble("Ann", 3), nimble("Bob", 4, eats="cake"))
    party.play("Ann", 'stuff 1 "A cake of soap" likes none')
    assert party.due == ["Bob"]


def test_p4_grab_0_always_eats_even_what_it_likes_to_carry():
    party = Party(monster("Ann", 1), monster("Bob", 2, carries="hats"))
    party.play("Ann", "stuff 1 A hat", "5 1")
    assert party.view().turn.wants == {1: "eat"}


def test_p5_declarations_are_secret_until_all_are_in():
    seen = []
    for want in ("eat", "grab"):
        party = trio()
        party.play("Ann", "stuff 1 A cake")
        events = party.play("Bob", want)
        assert GAME.narrate(events, party.view(), Style()) == []
        assert party.view("Bob").answer == want
        seen.append((events, party.view(), party.view("Ann"), party.view("Cy")))
    assert seen[0] == seen[1]


def test_p5_nobody_may_sit_out_or_declare_twice():
    party = trio()
    party.play("Ann", "stuff 1 A cake")
    with pytest.raises(Illegal, match="eat the Stuff, or grab it"):
        party.play("Bob", "pass")
    party.play("Bob", "eat")
    with pytest.raises(NotDue, match="Your answer is in"):
        party.play("Bob", "grab")


def test_p5_the_order_of_answering_changes_nothing():
    party = Party(*(nimble(name, 4) for name in "ABCD"))
    party.play("A", "stuff 2 A cake")
    outcomes = set()
    for order in permutations([(1, "eat"), (2, "grab"), (3, "eat")]):
        state = party.state
        for seat, text in order:
            state, events = GAME.apply(state, seat, GAME.parse(text, GAME.view(state, seat)))
        outcomes.add((state, events))
    assert len(outcomes) == 1


def test_p6_the_highest_move_tries_first():
    party = Party(monster("Ann", 1), monster("Bob", 2, move=1), monster("Cy", 3, move=2))
    party.play("Ann", "stuff 1 A cake", "4 15  2 2")
    party.play("Ann", "continue", "2 2")
    assert party.tried == ["Cy", "Bob"]


def test_p6_fighters_are_passed_over_then_roll_again_and_move_0_goes_last_in_seat_order():
    movers = [monster(name, 3, move=1) for name in "WXYZ"]
    party = Party(monster("Ann", 1), monster("Slug", 2), *movers, monster("Snail", 4))
    party.play("Ann", "stuff 1 A cake", "6 6 1 6  2 2")
    assert party.tried == ["Y"]
    party.play("Ann", "continue", "3 3 3  5 2 5  2 2")
    party.play("Ann", "continue", "1 4  2 2")
    for _ in range(3):
        party.play("Ann", "continue", "2 2")
    assert party.tried == ["Y", "X", "Z", "W", "Slug", "Snail"]


def test_p6_fighters_get_no_try_if_an_untied_mover_wins():
    party = Party(monster("Ann", 1), *(monster(name, 3, move=1) for name in "XYZ"))
    party.play("Ann", "stuff 1 A cake", "6 6 1  3 2")
    party.play("Z", "keep")
    assert party.tried == ["Z"]


def test_p7_a_winner_takes_the_risked_dice_and_one_from_the_pile_for_each_point():
    party = bob_tries(6, "32", stuff="stuff 2 A cake")
    assert party.dice == {"Ann": 3, "Bob": 4 + 2 + 3, "Cy": 3}


def test_p7_on_a_tie_nothing_moves_and_nothing_happens_to_the_monster():
    party = bob_tries(3, 3, stuff='stuff 1 "A cake" effect Turns pink')
    with pytest.raises(Illegal, match="tie"):
        party.play("Ann", "withdraw Turns blue")
    party.play("Ann", "withdraw")
    assert party.dice == {"Ann": 5, "Bob": 4, "Cy": 3}
    assert effects(party) == []


@pytest.mark.parametrize(("against", "paid"), [(3, 2), (6, 4)])
def test_p7_a_loser_pays_a_die_a_point_as_far_as_it_has_any(against, paid):
    assert bob_tries(1, against).dice == {"Ann": 4 + paid, "Bob": 4 - paid, "Cy": 3}


def test_p7_the_presenter_may_withdraw_after_a_failed_try_and_say_what_happens():
    party = bob_tries(1, 2)
    assert party.options("Ann") == ["continue", "withdraw"]
    party.play("Ann", "withdraw Turns blue")
    assert effects(party) == [("Bob", "Turns blue")]
    assert party.view().last.settled.fate == "withdrawn"
    assert party.dice == {"Ann": 6, "Bob": 3, "Cy": 3}
    assert party.due == ["Bob"]


def test_p7_stuff_that_nobody_gets_returns_its_dice_and_nobody_is_asked_to_withdraw_it():
    party = bob_tries(2, 2)
    party.play("Ann", "continue", "4 4")
    assert party.view().last.settled.fate == "unclaimed"
    assert party.dice == {"Ann": 5, "Bob": 4, "Cy": 3}
    assert party.due == ["Bob"]


def test_p7_an_effect_written_with_the_stuff_is_hidden_until_it_strikes():
    party = bob_tries(1, 2, stuff='stuff 1 "A cake" effect Turns pink')
    assert "pink" not in repr((party.events, party.view(), party.view("Bob")))
    party.play("Ann", "continue Turns blue", "1 2")
    assert effects(party) == [("Bob", "Turns blue"), ("Cy", "Turns pink")]


def test_p7_the_last_loser_shares_the_latest_effect_if_none_was_written():
    party = bob_tries(1, 2)
    party.play("Ann", "continue Turns blue", "1 2")
    assert effects(party) == [("Bob", "Turns blue"), ("Cy", "Turns blue")]


def test_p8_eaten_stuff_is_safe_from_thieves():
    party = bob_tries(3, 1)
    assert party.due == ["Bob"]
    assert party.options("Bob") == ["keep", "give #1 Ann", "give #3 Cy"]
    party.play("Bob", "keep")
    assert [stuff.scene for stuff in party.guest("Bob").eaten] == ["A cake"]
    assert party.view().phase == "present"


def test_p8_a_gift_takes_every_die_that_it_brought():
    party = bob_tries(3, 1)
    for text, why in (("give Bob", "your own"), ("give #4", "#1 to #3"), ("give #0", "#1 to #3")):
        with pytest.raises(Illegal, match=why):
            party.play("Bob", text)
    party.play("Bob", "give Cy")
    assert party.dice == {"Ann": 4, "Bob": 4, "Cy": 6}
    assert [(g.stuff.scene, g.giver) for g in party.guest("Cy").gifts] == [("A cake", 1)]
    assert party.guest("Bob").hoard == ()


def test_p9_grabbed_stuff_is_carried_and_can_be_stolen_this_turn_only():
    party = bob_tries(3, 1, "grab")
    party.play("Cy", "pass")
    assert [stuff.scene for stuff in party.guest("Bob").carried] == ["A cake"]
    with pytest.raises(NotDue):
        party.play("Cy", "steal")


def test_p9_thieves_go_biggest_first_and_the_first_success_ends_the_turn():
    party = heist()
    before = party.dice
    scheme(party, "4", Big="steal", Huge="steal", Ann="team", Bob="team")
    assert party.dice == {**before, "Hal": before["Hal"] - 3, "Huge": before["Huge"] + 3}
    assert len(party.guest("Huge").carried) == 1
    assert party.guest("Hal").carried == ()


def test_p9_a_failed_thief_pays_what_it_can_and_the_next_takes_only_the_dice_just_won():
    party = heist()
    scheme(party, "1 6", Big="steal", Huge="steal")
    assert [party.dice[name] for name in ("Huge", "Big", "Hal")] == [0, 2 + 3, 3 + 1]


def test_p9_a_thief_who_ties_pays_nothing_and_gets_nothing():
    party = heist()
    before = party.dice
    scheme(party, "3", Big="steal")
    assert party.dice == before
    assert party.view().last.settled.fate == "carried"


def test_p9_a_6_cannot_be_beaten_so_nobody_is_asked():
    assert heist(holder_rolls=6).view().last.settled.fate == "carried"


def test_p9_the_presenter_may_steal_but_not_a_monster_of_the_same_size_or_with_grab_0():
    party = Party(nimble("Ann", 3), monster("Bob", 3, grab=1), monster("Cy", 4, grab=1))
    party.play("Ann", 'stuff 1 "A hat" eats Bob Cy', "1 1")
    party.play("Ann", "withdraw")
    party.play("Bob", 'stuff 1 "A hat" eats Ann Cy', "1  1 1")
    party.play("Bob", "withdraw")
    party.play("Cy", 'stuff 1 "A hat" carries Ann Bob', "1  3 1")
    assert party.due == ["Cy"]
    assert party.options("Cy") == ["steal", "pass"]
    party = Party(monster("Ann", 1), nimble("Bob", 3), monster("Cy", 8))
    party.play("Ann", 'stuff 1 "A hat" carries Bob', "1  3 1")
    assert party.view().last.settled.fate == "carried"


def test_p10_all_who_could_steal_or_team_up_answer_at_once_and_in_secret():
    party = heist()
    assert party.due == ["Ann", "Bob", "Cy", "Big", "Huge"]
    assert party.options("Ann") == ["team", "pass"]
    with pytest.raises(Illegal, match="too small to steal it alone"):
        party.play("Ann", "steal")
    assert party.play("Ann", "pass") == party.play("Bob", "pass") == ()
    assert party.options("Cy") == ["team", "pass"], "a hopeless team must not show"


def test_p10_a_team_tries_last_and_its_highest_roller_leads_the_deal_and_carries():
    party = heist(holder_rolls=4)
    scheme(party, "4  2 15 3", Big="steal", Ann="team", Bob="team", Cy="team")
    theft = party.view().last.thefts[-1]
    assert (party.names(theft.thieves), theft.shares) == (["Bob", "Cy", "Ann"], (2, 1, 1))
    assert [party.dice[name] for name in ("Ann", "Bob", "Cy", "Hal")] == [5, 7, 5, 3]
    assert len(party.guest("Bob").carried) == 1


def test_p10_a_failed_team_deals_out_its_debt_with_seat_order_breaking_ties():
    party = heist(holder_rolls=5)
    scheme(party, "2 2", Ann="team", Cy="team")
    assert [party.dice[name] for name in ("Ann", "Cy", "Hal")] == [4 - 2, 4 - 1, 8 + 3]


def test_p10_a_member_pays_its_share_only_as_far_as_it_has_any():
    party = heist(holder_rolls=5)
    party.set_dice(Ann=1)
    scheme(party, "2 2", Ann="team", Cy="team")
    assert party.view().last.thefts[0].shares == (1, 1)


def test_p10_too_few_volunteers_get_no_try():
    party = heist()
    assert scheme(party, Cy="team")[0].kind == "too_few"
    assert party.view().last.thefts == ()


def test_p10_sizes_must_add_up_to_more_than_the_holders_or_nobody_is_asked():
    party = Party(monster("Ann", 2, grab=1), monster("Bob", 2, grab=1), nimble("Hal", 4))
    party.play("Ann", 'stuff 1 "A hat" eats Bob carries Hal', "1  3 1")
    assert party.view().last.settled.fate == "carried"


def test_p11_a_party_runs_its_laps_and_nobody_wins():
    party = Party(monster("Ann", 1), monster("Bob", 2), laps=2)
    for turn, name in enumerate(["Ann", "Bob", "Ann", "Bob"], start=1):
        assert (GAME.round(party.state), party.view().lap) == (turn, (turn + 1) // 2)
        party.play(name, "stuff 1 A cake", "1 1")
    assert GAME.result(party.state) == Result("laps", ())
    assert Options().laps == 3


@pytest.mark.parametrize("sizes", [(1, 8), (7, 8), (8, 8), (8, 8, 8), (3, 5, 7, 8, 8)])
def test_p11_no_party_ends_before_every_seat_has_had_or_missed_each_turn(sizes):
    for seed in range(10):
        monsters = [monster(f"M{seat}", size, grab=size // 2) for seat, size in enumerate(sizes)]
        random, state = Random(seed), GAME.start(Options(3), monsters, str(seed)).state
        *_, last = play_out(GAME, state, computer(GAME, "random", random))
        state = last.state
        assert GAME.result(state) == Result("laps", ())
        assert {guest.tally.presented + guest.tally.skipped for guest in state.guests} == {3}


@pytest.mark.parametrize("laps", [0, -1, 21])
def test_p11_the_laps_are_bounded(laps):
    with pytest.raises(Refused, match="1 to 20 laps"):
        GAME.options.validate_python({"laps": laps})


@pytest.mark.parametrize(
    ("roll", "want", "fate", "dice"),
    [(1, "eat", "unclaimed", (5, 4)), (3, "eat", "eaten", (4, 7)), (3, "grab", "carried", (4, 7))],
)
def test_p11_ending_early_settles_the_stuff_on_the_table(roll, want, fate, dice):
    party = bob_tries(roll, 1, want)
    party.state, _ = GAME.end(party.state)
    assert party.view().last.settled.fate == fate
    assert (party.dice["Ann"], party.dice["Bob"]) == dice
    assert GAME.end(party.state) == (party.state, ())


@pytest.mark.parametrize("size", [2, 3, 10])
def test_nobody_is_due_for_a_choice_with_only_one_answer(size):
    random, state = Random(size), GAME.start(Options(), [None] * size, "choices").state
    for played in play_out(GAME, state, computer(GAME, "random", random)):
        assert played.view.phase == "present" or len(GAME.legal_moves(played.view)) > 1
