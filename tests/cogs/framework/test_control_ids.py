from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cogs.framework.controls import Control, ControlId, UnknownControl, whole_number
from cogs.framework.router import Router
from cogs.personal.controls import Away
from cogs.play.commands import Play
from cogs.play.controls import MakeMove

seeded = settings(derandomize=True, deadline=None, max_examples=200)
SQLITE_INTEGERS = range(2**63)
PIECES = st.sampled_from(["", "mt", "do", "1", "007", "9" * 19, "-1", "٣", "²", "1\n", " 1"])
NEARLY_IDS = st.lists(PIECES | st.text(max_size=5), max_size=4).map(
    lambda pieces: ":".join(("mt", "do", *pieces))
)


@seeded
@given(
    st.from_regex(r"[a-z.-]{1,20}", fullmatch=True),
    st.integers(0, 10**18 - 1),
    st.lists(st.text(st.characters(exclude_characters=":")) | st.integers(), max_size=5),
)
def test_an_id_reads_back_as_it_was_written(action, table, args):
    control = ControlId(action, table, tuple(map(str, args)))
    assert ControlId.read(str(control)) == control


@seeded
@given(NEARLY_IDS | st.text(max_size=100))
@example("mt:do:1:" + ":" * 90)
def test_any_id_is_refused_or_names_a_table_that_can_be_looked_up(custom_id):
    with suppress(UnknownControl):
        control = ControlId.read(custom_id)
        assert control.table in SQLITE_INTEGERS
        assert ControlId.read(str(control)) == control


def test_a_control_reads_its_arguments_by_their_types():
    assert str(MakeMove(7, 2, "eat")) == "mt:do:7:2:eat"
    assert MakeMove.of(ControlId.read("mt:do:7:2:eat")) == MakeMove(7, 2, "eat")
    assert MakeMove.of(ControlId.read("mt:do:7:2")) == MakeMove(7, 2)
    assert Away.of(ControlId.read("mt:away:0:hold:1")) == Away("hold")


@pytest.mark.parametrize(
    ("kind", "custom_id"),
    [(MakeMove, "mt:do:7"), (MakeMove, "mt:do:7:two"), (Away, "mt:away:0:fishing")],
)
def test_a_missing_or_mistyped_argument_is_refused(kind, custom_id):
    with pytest.raises(UnknownControl):
        kind.of(ControlId.read(custom_id))


def test_two_controls_cannot_share_a_name():
    with pytest.raises(TypeError, match="both called 'do'"):

        class Twin(Control, action="do"): ...


def test_a_control_cannot_have_two_handlers():
    with pytest.raises(TypeError, match="has two handlers"):
        Router(None, [Play(None), Play(None)])


@seeded
@given(PIECES | st.text(max_size=25) | st.integers(-10, 10**25).map(str))
@example("9" * 19)
def test_any_number_is_refused_or_plain_digits_that_the_store_can_hold(typed):
    with suppress(UnknownControl):
        assert whole_number(typed) in SQLITE_INTEGERS
        assert typed.isascii() and typed.isdigit()
