from dataclasses import replace
from functools import cache

import pytest

from engine.party.model.events import (
    Declaration,
    Declared,
    Raced,
    Roll,
    Settled,
    Stuff,
    Theft,
    Tried,
)
from engine.party.model.monster import Monster
from engine.party.model.view import Guest, Turn, View
from engine.party.text.titles import titles
from rendering.party import PartyArtist
from rendering.party.cache import STORE
from rendering.party.captions import caption, headline
from rendering.picture import ALT_TEXT_LIMIT, Scene
from tests.rendering.party.parties import drawing, scenes, share_of

ARTIST = PartyArtist()
GREEN, BLUE = (0, 255, 0), (0, 0, 255)


@cache
def party(seats):
    return list(scenes([None] * seats, laps=1))


def worst_case(seats, phase="present"):
    """Every text at its longest, and every monster with three rolls of many dice."""
    stuff = Stuff(199, 0, "Wide words " * 27, 48)
    others, many = range(1, seats), (6, 5, 4, 3, 2, 1, 1)
    rolls = tuple(Roll(seat, many) for seat in others)
    events = (
        Declared(tuple(Declaration(seat, "grab") for seat in others)),
        Raced(rolls, (), tuple(others)),
        *(Tried("grab", roll, Roll(0, (6,) * 48), 0) for roll in rolls),
        Theft(rolls, Roll(1, (2,)), (1,) * len(rolls)),
        Settled(stuff, "stolen", 0, 1, 53),
    )
    guest = Guest(Monster("W" * 40, tuple(range(1, 9))), 120, carried=(stuff,) * 30)
    view = View(None, (guest,) * seats, 20, 20, 199, 0, phase, (), last=Turn(stuff, events))
    return Scene(view, names=["長" * 32] * seats)


@pytest.mark.parametrize("seats", range(2, 11))
def test_nothing_overlaps_and_every_picture_is_within_limits(seats, marks):
    steps = party(seats)
    for scene in (*steps[:2], *steps[-2:], worst_case(seats), worst_case(seats, "over")):
        picture = ARTIST.draw(scene)
        marks.check_apart()
        assert len(picture.data) <= 600_000
        assert 0 < len(picture.alt) <= ALT_TEXT_LIMIT


def test_every_frame_of_a_party_is_one_size():
    steps = party(3)
    frames = [ARTIST.frame(scene) for scene in (*steps, Scene(steps[-1].view))]
    assert len({frame.size for frame in frames}) == 1
    assert frames[-1] != frames[-2]


def test_a_secret_answer_changes_nothing_in_the_picture():
    view = next(scene.view for scene in party(4) if scene.view.phase == "declare")
    private = replace(view, seat=1, answer="grab", effect="Turns blue")
    assert ARTIST.draw(Scene(private)) == ARTIST.draw(Scene(view))


def test_drawings_are_shown_and_one_taken_down_is_not():
    view = party(2)[1].view
    drawn = replace(view.guests[0], monster=replace(view.monsters[0], picture="monster"))
    turn = replace(view.turn, stuff=replace(view.turn.stuff, picture="stuff"))
    view = replace(view, guests=(drawn, view.guests[1]), turn=turn)
    pictures = {"monster": drawing(GREEN), "stuff": drawing(BLUE, cut_out=False)}
    shown = ARTIST.draw(Scene(view, pictures=pictures))
    assert share_of(GREEN, shown) > 0.01
    assert share_of(BLUE, shown) > 0.01
    taken_down = ARTIST.draw(Scene(view))
    assert share_of(GREEN, taken_down) == share_of(BLUE, taken_down) == 0


def test_captions_show_the_dice_rolled_and_who_has_the_stuff():
    fates = set()
    for scene in scenes([None] * 6, laps=15):
        view, turn = scene.view, scene.view.last
        if view.turn or not turn:
            continue
        fates.add(turn.settled.fate)
        captions = [caption(view, seat) for seat in range(6)]
        owner = turn.settled.owner
        assert [c.has_it for c in captions] == [seat == owner for seat in range(6)]
        assert "ABCDEF"[turn.stuff.presenter if owner is None else owner] in headline(
            view, "ABCDEF"
        )
        thefts = [roll for theft in turn.thefts for roll in theft.rolls]
        for roll in (*turn.move_rolls.values(), *(tried.roll for tried in turn.tries), *thefts):
            assert roll.dice in [row.roll for row in captions[roll.seat].rows]
    assert {"eaten", "given", "carried", "stolen", "withdrawn"} <= fates


def test_the_poster_has_everyone_with_a_title(marks):
    view = party(5)[-1].view
    players = ["Ann", "Bo", "Cy", "Di", "Ed"]
    poster = ARTIST.draw(Scene(view, names=players))
    named = [*(m.name for m in view.monsters), *(title.name for title in titles(view.guests))]
    assert {*named, *players} <= set(marks.words)
    assert all(name in poster.alt for name in named)


def test_a_name_that_cannot_be_drawn_gives_way_but_stays_in_the_alt_text(marks):
    picture = ARTIST.draw(next(scenes([Monster("ᏣᎳᎩ", (1,)), Monster("Bob", (1, 2))])))
    assert "Monster 1" in marks.words
    assert "ᏣᎳᎩ" in picture.alt


def test_a_picture_is_the_same_whether_or_not_its_parts_were_remembered():
    STORE.clear()
    first = ARTIST.draw(party(4)[3])
    ARTIST.draw(party(4)[-2])
    assert ARTIST.draw(party(4)[3]) == first
