import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.durations import DAY, HOUR, MINUTE, WEEK, spell_duration
from bot.people.phrases.lengths import read_duration
from engine.errors import Malformed

FUZZ = settings(derandomize=True, deadline=None, database=None)
PIECES = ["1", "36", "0", "1.5", "-", " ", ",", "d", "h", "m", "week", "an ", "and ", "²", "٣"]


def read(text):
    return read_duration(text, 2 * MINUTE, WEEK)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("24h", DAY),
        ("2 days", 2 * DAY),
        ("1d 12h", 36 * HOUR),
        ("1D12H", 36 * HOUR),
        (" 90 mins ", 90 * MINUTE),
        ("1,5 hours", 90 * MINUTE),
        ("1 day, 2 hours and 30 minutes", DAY + 150 * MINUTE),
        ("an hour", HOUR),
        ("a week", WEEK),
        ("2m", 2 * MINUTE),
        ("1h30", 90 * MINUTE),
        ("1:30", 90 * MINUTE),
        ("half an hour", 30 * MINUTE),
        ("a day and a half", 36 * HOUR),
        ("twenty-four hours", DAY),
        ("a couple of days", 2 * DAY),
        ("12h per turn", 12 * HOUR),
        ("None", None),
    ],
)
def test_a_deadline_is_read_as_people_type_it(text, seconds):
    assert read(text) == seconds


@pytest.mark.parametrize("text", ["", " ", "soon", "-2h", "2-3 days", "1d 12", "1e9h"])
def test_an_unreadable_deadline_gets_examples(text):
    with pytest.raises(Malformed, match="Try 30m, 24h"):
        read(text)


@pytest.mark.parametrize("text", ["1m", "0h", "8 days", "2 months", "999999w"])
def test_a_deadline_out_of_bounds_is_told_the_bounds(text):
    with pytest.raises(Malformed, match="from 2 minutes to 7 days"):
        read(text)


def test_a_bare_number_is_asked_for_its_unit():
    with pytest.raises(Malformed, match="24 minutes or 24 hours"):
        read("24")


UNITS = {"minutes": MINUTE, "mins": MINUTE, "hours": HOUR, "hrs": HOUR, "days": DAY}
UNITS |= {"weeks": WEEK, "wks": WEEK}
AMOUNTS = {"a ": 1, "an ": 1, "one ": 1, "2": 2, "007 ": 7, "1.5": 1.5, "0,25 ": 0.25, "36": 36}
RELEASED_PART = st.tuples(
    st.sampled_from(list(AMOUNTS)),
    st.sampled_from(list(UNITS)),
    st.integers(1, 7),
    st.sampled_from([" ", ",", ", ", " and ", ", and ", ",and "]),
)


@settings(FUZZ, max_examples=300)
@given(st.lists(RELEASED_PART, min_size=1, max_size=4))
def test_what_the_first_release_took_means_what_it_meant(parts):
    text = "".join(amount + unit[:letters] + then for amount, unit, letters, then in parts)
    seconds = sum(AMOUNTS[amount] * UNITS[unit] for amount, unit, *_ in parts)
    text = text.removesuffix("and ")
    assert read_duration(text, 0, 1000 * WEEK) == round(seconds / MINUTE) * MINUTE


@FUZZ
@given(st.integers(2, WEEK // MINUTE))
def test_a_spelled_duration_reads_back(minutes):
    assert read(spell_duration(minutes * MINUTE)) == minutes * MINUTE


@FUZZ
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_any_text_is_whole_minutes_within_bounds_or_is_refused(text):
    try:
        seconds = read(text)
    except Malformed as error:
        assert "none" in str(error)
    else:
        assert seconds is None or (2 * MINUTE <= seconds <= WEEK and seconds % MINUTE == 0)
