import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Ambiguous, Illegal, Malformed
from engine.men.model.cards import Card
from engine.men.model.moves import Verb
from engine.men.text.notation import is_secret, parse, spell
from tests.engine.men.positions import GAME, play, position, view

TABLE = position(
    vampires="Gallia Achaia Achaia+gold Pannonia",
    elves="Dalmatia Macedonia",
    men="Achaia Pannonia Narbonensis",
    hand="move ability kill hide grow",
)
seeded = settings(derandomize=True, deadline=None, max_examples=400)


def read(text, game=TABLE):
    return spell(parse(text, view(game)))


@pytest.mark.parametrize(
    "text",
    [
        "men Dacia",
        "deforest Thule",
        "grow Gallia Cisalpina",
        "move Wallia Britannica",
        "move Achaia#2 Macedonia with hide",
        "move Gallia Cisalpina Narbonensis with kill men",
        "move Gallia Cisalpina Dalmatia with kill Elves",
        "move Thule Nerigon with turn Herulia",
        "hide Achaia#2",
        "kill Achaia men",
        "kill Dalmatia Elves",
        "teleport Thule Gallia Cisalpina",
        "magic",
        "take hide",
        "take hide order men ability",
        "befriend Dacia",
        "turn Pannonia Dacia",
        "mine Thule",
        "stop",
        "stop discard grow ability",
    ],
)
def test_the_full_spelling_reads_back_as_itself(text):
    assert read(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "MOVE  WALLIA   britannica ",
        "móve Wállia Britànnica",
        "move wallia to britannica",
        "move wallia->britannica",
        "move wallia → britannica",
        "move wallia => britannica",
        "move wallia - britannica",
        "mo wa br",
        "move wallia, britannica.",
        "move\u200b wallia brit",
    ],
)
def test_case_accents_spaces_arrows_and_prefixes_are_forgiven(text):
    assert read(text) == "move Wallia Britannica"


@pytest.mark.parametrize("arrow", [*"➡➔➜➝➞➤⇒⇨⟶⟹⮕↦»", "➡\ufe0f", "\N{MINUS SIGN}>"])
def test_any_common_arrow_may_stand_between_places(arrow):
    assert read(f"move wallia {arrow} britannica") == "move Wallia Britannica"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("move gallia celtica", "move Gallia Cisalpina Celtica"),
        ("move gal cis to cel", "move Gallia Cisalpina Celtica"),
        ("hide achaia # 2", "hide Achaia#2"),
        ("kill dal elf", "kill Dalmatia Elves"),
        ("kill achaia man", "kill Achaia men"),
        ("stop discard all", "stop discard grow move ability hide kill"),
        ("stop discard kill, grow", "stop discard grow kill"),
        ("s d ab", "stop discard ability"),
        ("s d al", "stop discard grow move ability hide kill"),
    ],
)
def test_short_forms_are_understood(text, meant):
    assert read(text) == meant


def test_without_a_number_the_counter_that_can_make_the_move_is_meant():
    game = position(vampires="Achaia+hide Achaia", hand="hide")
    assert read("hide achaia", game) == "hide Achaia#2"
    assert read("hide achaia#1", game) == "hide Achaia"


def test_either_number_serves_for_twins():
    assert read("hide thule#2", position(elves="Thule Thule", hand="hide")) == "hide Thule"


def test_where_a_turned_counter_goes_is_filled_in_or_asked():
    game = position(werewolves="Achaia Baetica", men="Achaia Baetica", hand="turn")
    assert read("turn achaia", game) == "turn Achaia Macedonia"
    with pytest.raises(Ambiguous, match="Lusitania or Tarraconensis"):
        read("turn baetica", game)


def test_cards_that_magic_does_not_order_keep_their_order():
    game = play(position(pixies="Thule", hand="magic", deck="hide men grow kill mine"), "magic")
    assert read("take grow order mine", game) == "take grow order mine hide men kill"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("grow walia", "Did you mean Wallia"),
        ("gorw wallia", "Did you mean grow"),
        ("m dacia", "could be men, move, magic or mine"),
        ("men da", "could be Dalmatia or Dacia"),
        ("move wallia", "move FROM TO"),
        ("kill dacia", "kill PLACE men"),
        ("magic dacia", "“magic”"),
        ("stop discard", "stop .discard"),
        ("stop discard all grow", "stop .discard"),
        ("stop discard a", "could be all or ability"),
        ("stop discard alll", "Did you mean all"),
        ("hide thule#3", "no counter"),
        ("", "Type a move"),
        ("stop discard" + " men" * 1000, "too long"),
    ],
)
def test_a_near_miss_gets_advice_and_is_never_played(text, advice):
    with pytest.raises(Malformed, match=advice):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "take hide",
        "TA hide",
        "stop discard grow",
        "s d a",
        "stop,discard,hide",
        "to stop d hide",
        "stop hide",
        "ok I'll take the hide please",
    ],
)
def test_magics_choice_and_named_discards_are_secret(text):
    assert is_secret(text)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("stop please", "stop"),
        ("Ok, I’ll stop now, thanks! 🙂", "stop"),
        ("stop and discard all", "stop discard all"),
        ("Grow in Dacia", "grow Dacia"),
        ("please put men on Dacia", "men Dacia"),
        ("can you move from Gallia to Italia", "move Gallia Italia"),
        ("kill the men in Achaia", "kill Achaia men"),
        ("/play move my vampire from Gallia to Italia 🙏", "move Gallia Italia"),
        ("hi achaia", "hide Achaia"),
    ],
)
def test_a_move_may_be_a_polite_sentence(text, move):
    assert read(text) == read(move) and not is_secret(text)


@pytest.mark.parametrize("text", ["", "stop", "Stop discard ALL.", "s d al", "magic", "turn dacia"])
def test_other_moves_are_public(text):
    assert not is_secret(text)


WORDS = [*Verb, *Card, "achaia", "gallia", "cis", "pannonia", "dalmatia", "narb", "#2", "#", "to"]
WORDS += ["->", ",", "with", "order", "discard", "all", "a", "d", "s", "elves"]
typed = st.tuples(
    st.sampled_from([*Verb, "s", "ta", "to"]),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=5),
    st.sampled_from([" ", ",", " > "]),
).map(lambda parts: parts[2].join([parts[0], *parts[1]]))


@seeded
@given(typed | st.text())
def test_any_text_is_a_move_that_round_trips_or_is_refused(text):
    secret = is_secret(text)
    try:
        move = parse(text, view(TABLE))
    except (Malformed, Ambiguous) as error:
        assert len(str(error)) < 300
        return
    assert parse(spell(move), view(TABLE)) == move or "#1" in text
    names_cards = move.cards and move != parse("stop discard all", view(TABLE))
    assert secret or not names_cards
    with contextlib.suppress(Illegal):
        GAME.apply(TABLE, TABLE.due[0], move)


@seeded
@given(typed)
def test_what_is_wrong_with_a_text_never_depends_on_the_hand(text):
    def complaint(seat):
        try:
            parse(text, GAME.view(TABLE, seat))
        except Malformed as error:
            return str(error)
        except Ambiguous:
            pass
        return None

    assert complaint(TABLE.due[0]) == complaint(None)
