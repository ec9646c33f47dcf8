import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Malformed
from engine.language import speaking
from engine.words import (
    captioned,
    clauses,
    counted,
    fold,
    listed,
    pick,
    sentences,
    series,
    shorten,
    with_aside,
    with_stop,
)

PLACES = {"Dacia": 1, "Dalmatia": 2, "Thule": 3, "Thulean": 4}
seeded = settings(derandomize=True, deadline=None)


def test_folding_drops_case_accents_invisible_marks_and_extra_spaces():
    assert fold("  Ｄáç\u200bia \n STRAßE ") == "dacia strasse"


@seeded
@given(st.text())
def test_folding_twice_changes_nothing_more(text):
    assert fold(fold(text)) == fold(text)


@pytest.mark.parametrize(("word", "found"), [("DÁCIA", 1), ("dal", 2), ("thule", 3), ("thulea", 4)])
def test_a_word_or_a_unique_prefix_picks_and_a_whole_word_wins(word, found):
    assert pick(word, PLACES, "place") == found


def test_a_prefix_of_two_names_for_one_thing_is_unique():
    assert pick("el", {"Elf": 1, "Elves": 1}, "race") == 1


@pytest.mark.parametrize(
    ("word", "advice"),
    [
        ("da", "could be Dacia or Dalmatia"),
        ("dakia", "Did you mean Dacia"),
        ("xyz", "Try Dacia, Dalmatia, Thule or Thulean"),
        ("", "I know no place"),
    ],
)
def test_anything_else_gets_advice(word, advice):
    with pytest.raises(Malformed, match=advice):
        pick(word, PLACES, "place")


def test_a_long_word_is_not_echoed_whole():
    with pytest.raises(Malformed) as refused:
        pick("x" * 5000, PLACES, "place")
    assert len(str(refused.value)) < 150


@pytest.mark.parametrize(
    ("items", "text"),
    [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c"), ("abcde", "a, b and 3 more")],
)
def test_lists_read_as_prose(items, text):
    assert listed(items, most=3) == text


def test_counts_agree_with_their_nouns():
    said = [counted(0, "card"), counted(1, "die", "dice"), counted(2, "die", "dice")]
    assert said == ["0 cards", "1 die", "2 dice"]


@seeded
@given(st.text(), st.integers(1, 20))
def test_shortening_keeps_to_the_limit_and_marks_a_cut(text, limit):
    short = shorten(text, limit)
    assert len(short) <= limit
    assert short == text if len(text) <= limit else short.endswith("…")


@pytest.mark.parametrize(
    ("code", "joined"),
    [("en-US", "a: b, c; d (e). f"), ("fr", "a : b, c ; d (e). f"), ("ja", "a：b、c；d（e）。f")],
)
def test_pieces_are_joined_by_each_languages_punctuation(code, joined):
    with speaking(code):
        first = with_stop(clauses([captioned("a", series("bc")), with_aside("d", "e")]))
        assert " ".join(sentences(first, None, "", "f").split()) == joined
