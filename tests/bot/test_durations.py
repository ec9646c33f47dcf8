import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.durations import DAY, HOUR, MINUTE, WEEK, read_duration, spell_duration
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
        ("None", None),
    ],
)
def test_a_deadline_is_read_as_people_type_it(text, seconds):
    assert read(text) == seconds


@pytest.mark.parametrize("text", ["", " ", "24", "soon", "-2h", "2 months", "1h30", "1e9h"])
def test_an_unreadable_deadline_gets_examples(text):
    with pytest.raises(Malformed, match="Try 30m, 24h"):
        read(text)


@pytest.mark.parametrize("text", ["1m", "0h", "8 days", "999999w"])
def test_a_deadline_out_of_bounds_is_told_the_bounds(text):
    with pytest.raises(Malformed, match="from 2 minutes to 7 days"):
        read(text)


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
