from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Ambiguous, Malformed, Refused
from engine.party.model.moves import Continue, Declare, Give, Keep, Present, StealAnswer, Withdraw
from engine.party.planning.planner import VERBS
from engine.party.text.notation import CLAUSES, read_likes
from tests.engine.party.table import GAME, Party, nimble

NAMES = ["Me", "Zoë the Damp", "Twin", "Twin", "2", "🐙", "#1 Fan", "To Do"]
PARTY = Party(*(nimble(name, 4, eats="cake" * (name == "2")) for name in NAMES))
VIEW = PARTY.view("Me")
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)

WORDS = [
    *VERBS,
    *CLAUSES,
    *NAMES,
    *['"', "“", "”", "\\", ";", ",", "#", "#3", "2", "-1", "²", "none", "after", "never"],
]
junk = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=8).map(" ".join)
prose = st.text() | junk
seats = st.lists(st.integers(0, 9), unique=True).map(tuple)
pictures = st.none() | st.sampled_from(["a1-B_2.png", "none", "effect", "eats"])


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("  ÉAT! ", Declare("eat")),
        ("gr it", Declare("grab")),
        ("k", Keep()),
        ("team up", StealAnswer("team")),
        ("cont", Continue()),
        ("withdraw Turns  BLUE", Withdraw("Turns  BLUE")),
        ("withdraw it!", Withdraw()),
        ("withdraw my Stuff", Withdraw()),
        ('withdraw "it"', Withdraw("it")),
        ("continue Never the same again", Continue("Never the same again")),
        (
            'stuff 1 "A hat" eats Zoë the Damp and to do carries zoe th',
            Present("A hat", 1, (1, 7), (1,)),
        ),
        ("continue “Boing”", Continue("Boing")),
        ("give zoe", Give(1)),
        ("ok, I'll give it to Zoë please", Give(1)),
        ("give twin #4", Give(3)),
        ("Please keep it, thanks!", Keep()),
        ("can I eat it? 😋", Declare("eat")),
        ("stuff 1 <<A hat>> effect: ''Pink''", Present("A hat", 1, effect="Pink")),
        ("continue please", Continue()),
        ("stuff 1 More cake please", Present("More cake please", 1, tasty=(4,))),
        ("stuff 1 «Non» says the hat", Present("«Non» says the hat", 1)),
        ("stuff 1 'Tis the dogs' hat", Present("'Tis the dogs' hat", 1)),
        ("stuff 1 ‘Bob’s hat’ effect ‘It’s pink’", Present("Bob’s hat", 1, effect="It’s pink")),
        ("stuff 1「帽子」effect「ピンク」", Present("帽子", 1, effect="ピンク")),
        ("give it to Zoë the damp", Give(1)),
        ("give 2", Give(4)),
        ("give #2", Give(1)),
        ("give 3", Give(2)),
        ("give 🐙", Give(5)),
        ("give to do", Give(7)),
        ('give "#1 Fan"', Give(6)),
        ("stuff 2 dice A cake that eats you", Present("A cake that eats you", 2, tasty=(4,))),
        ('stuff 2 "A cake" likes none', Present("A cake", 2)),
        (
            'stu 1 “A hat” eat #3, zoe and 🐙 carry "To Do" picture p effect Eats #2',
            Present("A hat", 1, (2, 1, 5), (7,), "p", "Eats #2"),
        ),
    ],
)
def test_moves_are_read_forgivingly(text, move):
    assert GAME.parse(text, VIEW) == move


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Type one of"),
        ("grap", "Did you mean grab"),
        ("st", "steal or stuff"),
        ("eat Bob", "by itself"),
        ("give", "Say who"),
        ("give Twim", "Did you mean Twin"),
        ("withdraw never", "/plan"),
        ("withdraw after 2", "/plan"),
        ("stuff A cake", "how many dice"),
        ('stuff 2 "A cake" eets #2', "Did you mean eats"),
        ('stuff 2 "A cake" eats', "missing"),
        ('stuff 2 "A cake" likes #2', "likes none"),
        ("continue " + "x" * 5000, "too long"),
    ],
)
def test_a_near_miss_is_explained_and_never_played(text, why):
    with pytest.raises(Malformed, match=why):
        GAME.parse(text, VIEW)


def test_a_shared_name_asks_for_a_number_unless_the_other_one_is_mine():
    with pytest.raises(Ambiguous, match="#3 or #4"):
        GAME.parse("give twin", VIEW)
    assert GAME.parse("give twin", PARTY.view("Twin")) == Give(3)


def test_the_likes_option_marks_monsters():
    stuff = Present("A cake", 1, tasty=(4,))
    assert read_likes("None", stuff, VIEW) == Present("A cake", 1)
    assert read_likes("eats zoe carries #3", stuff, VIEW) == Present("A cake", 1, (1,), (2,))
    with pytest.raises(Malformed, match="For example: eats #2 carries #3, or none"):
        read_likes("zoe", stuff, VIEW)


@pytest.mark.parametrize(
    ("text", "withdraw"), [("withdraw it", 1), ("withdraw always", 1), ("continue always", "never")]
)
def test_a_planned_answer_is_not_taken_for_an_effect(text, withdraw):
    plan = GAME.planner.read(text, VIEW, GAME.planner.empty)
    assert (plan.withdraw, plan.effect) == (withdraw, "")


@pytest.mark.parametrize(
    "text", ["eat", "E", "g", "st", "grabb", "steal it now", "team", "pass!", "I will eat", "paß"]
)
def test_a_secret_is_spotted_even_when_mistyped(text):
    assert GAME.is_secret(text)


@pytest.mark.parametrize("text", ["keep", "give Eat", "continue eat", "stuff 1 grab", "hello", ""])
def test_public_moves_are_not_secret(text):
    assert not GAME.is_secret(text)


@seeded
@given(
    st.builds(Present, prose, st.integers(1, 999), seats, seats, pictures, prose)
    | st.builds(Continue, prose)
    | st.builds(Withdraw, prose)
)
def test_any_text_survives_being_spelled_and_read(move):
    assert GAME.parse(GAME.spell(move, VIEW), VIEW) == move


@pytest.mark.parametrize("seat", range(1, len(NAMES)))
def test_a_gift_is_read_back_whatever_the_name(seat):
    assert GAME.parse(GAME.spell(Give(seat), VIEW), VIEW) == Give(seat)


@seeded
@given(st.sampled_from(["", *VERBS, "stuff 1", 'stuff 1 "A cake"']), prose)
def test_junk_is_read_or_refused_but_never_crashes(start, rest):
    text = f"{start} {rest}"
    assert GAME.is_secret(text) in (True, False)
    with suppress(Refused):
        plan = GAME.planner.read(text, VIEW, GAME.planner.empty)
        assert GAME.planner.plans.validate_json(GAME.planner.plans.dump_json(plan)) == plan
    with suppress(Refused):
        state, _ = GAME.apply(PARTY.state, 0, GAME.parse(text, VIEW))
        assert GAME.states.validate_json(GAME.states.dump_json(state)) == state


@pytest.mark.parametrize(
    "marks", ["„“", "„”", "””", "«»", "»«", "‹›", "「」", "『』", "‚‘", "''", '“"']
)
def test_any_languages_quotes_work_as_plain_ones_do(marks):
    text = "stuff 2 {0}A hat; a big one{1} eats {0}To Do{1} effect {0}Turns pink{1}"
    assert GAME.parse(text.format(*marks), VIEW) == GAME.parse(text.format('"', '"'), VIEW)
