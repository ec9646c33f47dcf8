from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.puzzles import days
from engine.errors import Malformed

WEDNESDAY = date(2027, 1, 6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2027-01-04", "2027-01-04"),
        (" 2026/12/3 ", "2026-12-03"),
        ("２０２７－０１－０４", "2027-01-04"),
        ("Yesterday’s", "2027-01-05"),
        ("last Sunday", "2027-01-03"),
        ("wed", "2027-01-06"),
        ("25 December", "2026-12-25"),
        ("Jan 2nd", "2027-01-02"),
        ("25/12/2026", "2026-12-25"),
        ("Monday 4 January 2027 ✅", "2027-01-04"),
        ("7 January", "2027-01-07"),
    ],
)
def test_a_day_is_read_as_people_type_it(typed, meant):
    assert str(days.read(typed, WEDNESDAY)) == meant


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3/4/2026", "2026-03-04 or 2026-04-03"),
        ("soon", "can't tell"),
        ("2027-02-30", "can't tell"),
    ],
)
def test_a_doubtful_day_is_refused(typed, reason):
    with pytest.raises(Malformed, match=reason):
        days.read(typed, WEDNESDAY)


@given(st.text("0123456789-/.: janfebtz+", max_size=30))
def test_any_text_is_a_day_or_is_refused(typed):
    try:
        assert isinstance(days.read(typed, WEDNESDAY), date)
    except Malformed as refusal:
        assert "2027" in str(refusal) or "two days" in str(refusal)
