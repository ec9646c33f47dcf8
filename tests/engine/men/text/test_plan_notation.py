import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Illegal, Malformed, NotDue, Refused
from engine.men.planning.preview import preview
from engine.men.text.plan_notation import spell_step
from tests.engine.men.plans import PLANNER
from tests.engine.men.positions import play, position, view

GAME = position(elves="Wallia", trolls="Thule", hand="men deforest grow hide magic")


def read(text, plan=PLANNER.empty, game=GAME):
    return PLANNER.read(text, view(game, "elves"), plan)


def spelled(plan):
    return "; ".join(map(spell_step, plan.steps))


def test_a_typed_plan_is_read_and_spelled_back():
    plan = read("DEFOREST thule  if free; grow wall\nmen pann or men achaia if free;")
    assert (
        spelled(plan) == "deforest Thule if free; grow Wallia; men Pannonia or men Achaia if free"
    )
    assert read(spelled(plan)).steps == plan.steps


def test_each_step_is_read_as_things_will_stand_by_then():
    plan = read("men baetica; deforest lusitania; grow britannica; hide brit; stop discard all")
    assert spelled(plan).endswith("hide Britannica; stop discard magic")


def test_new_steps_replace_the_old_and_keep_the_standing_order():
    plan = read("hide wallia", read("grow wallia; rescue on"))
    assert (spelled(plan), plan.orders.rescue) == ("hide Wallia", True)


def test_rescue_alone_leaves_the_steps():
    plan = read("rescue off", read("grow wallia; rescue on"))
    assert (spelled(plan), plan.orders.rescue) == ("grow Wallia", False)


def test_clear_empties_the_plan_standing_order_and_all():
    plan = read("Clear", read("grow wallia; rescue on"))
    assert (plan.steps, plan.orders.rescue) == ((), False)


def test_a_step_may_lean_on_a_stuck_card_freeing_up():
    assert len(read("deforest thule if free; men thule").steps) == 2


def test_stop_may_follow_the_last_card():
    assert len(read("grow wallia; stop", game=position(elves="Wallia", hand="grow")).steps) == 2


@pytest.mark.parametrize(
    ("text", "kind", "reason"),
    [
        ("grow wallia; men thule", Illegal, "Step 2, “men thule”: Thule is still forest"),
        ("grow wallia; grow hibernia", Illegal, "Step 2.*no card for Grow"),
        ("deforest thule", Illegal, "Step 1.*No Men are in or next to Thule"),
        ("kill thule men if free", Illegal, "no card for Kill"),
        ("grow wallia or mine wallia", Illegal, "no card for Mine"),
        ("grow wallia; stop", Illegal, "Step 2.*still hold Men Growth"),
        ("men baetica; deforest lus; stop; magic", Illegal, "Step 4.*Nothing can follow"),
        ("men baetica; deforest lus; grow wal; hide wal; magic; magic", Illegal, "hand is empty"),
        ("magic; take hide", Illegal, "Step 2.*nothing to take"),
        ("grow walia", Malformed, "Step 1.*Did you mean Wallia"),
        ("men achaia or men baetica or men thracia", Malformed, "only one fallback"),
        ("stop if free", Malformed, "takes no fallback"),
        ("rescue", Malformed, "rescue on"),
        (" ; ", Malformed, "Type moves"),
        ("deforest thule if free;" * 11, Malformed, "at most 10 steps"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused_and_the_step_is_named(text, kind, reason):
    with pytest.raises(kind, match=reason):
        read(text)


def test_a_player_who_has_stopped_can_set_the_standing_order_but_no_steps():
    game = play(position(elves="Wallia", trolls="Thule", hand="grow"), "stop")
    assert read("rescue on", game=game).orders.rescue
    with pytest.raises(NotDue, match="next hand"):
        read("grow wallia", game=game)


PARTS = ["men thule", "men achaia", "deforest thule", "deforest macedonia", "grow wallia", "magic"]
PARTS += ["hide wallia#2", "stop", "stop discard all", "stop discard kill", "take men", "turn wal"]
PARTS += ["move wal hib with hide", "clear", "rescue on", ""]
step = st.tuples(
    st.lists(st.sampled_from(PARTS) | st.text(max_size=6), min_size=1, max_size=2),
    st.sampled_from(["", " if free"]),
).map(lambda parts: " or ".join(parts[0]) + parts[1])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(step, max_size=4), st.booleans())
def test_any_typed_plan_is_refused_or_can_be_previewed_and_followed(steps, looking):
    game = play(GAME, "magic") if looking else GAME
    with contextlib.suppress(Refused):
        plan = read(";".join(steps), game=game)
        assert len(preview(view(game), plan.steps).hand) <= 5
        assert PLANNER.consult(plan, view(game)).plan.steps == plan.steps
