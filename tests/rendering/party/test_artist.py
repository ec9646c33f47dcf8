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
from engine.party.model.view import Effect, Guest, Turn, View
from engine.party.text.titles import titles
from rendering.party import PartyArtist
from rendering.party.cache import STORE
from rendering.picture import ALT_TEXT_LIMIT, Scene
from tests.rendering.party.parties import drawing, extent_of, scenes, share_of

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
    monster = Monster("W" * 40, tuple(range(1, 9)), grab_yell="W" * 24, description="Blue. " * 33)
    effects = tuple(Effect(f"{n} " + "Wide words " * 13, 0, n) for n in range(12))
    guest = Guest(monster, 120, (stuff,) * 30, (stuff,) * 30, effects=effects)
    view = View(
        (guest,) * seats, 20, None, 20, 0, (), number=199, phase=phase, last=Turn(stuff, events)
    )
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
    assert share_of(GREEN, shown) > 0.005
    assert share_of(BLUE, shown) > 0.01
    taken_down = ARTIST.draw(Scene(view))
    assert share_of(GREEN, taken_down) == share_of(BLUE, taken_down) == 0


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


def with_guest(view, seat, monster=None, **changes):
    guests = list(view.guests)
    guests[seat] = replace(
        guests[seat], monster=replace(guests[seat].monster, **(monster or {})), **changes
    )
    return replace(view, guests=tuple(guests))


def arrival(seats, **stuff):
    view = party(seats)[1].view
    return replace(view, turn=replace(view.turn, stuff=replace(view.turn.stuff, **stuff)))


@cache
def outcome(seats):
    views = (scene.view for scene in scenes([None] * seats, laps=9))
    return next(view for view in views if view.last and view.last.settled.fate == "eaten")


@pytest.mark.parametrize("seats", [2, 5, 10])
@pytest.mark.parametrize("size", [(400, 640), (640, 300), (90, 90)])
@pytest.mark.parametrize("cut_out", [True, False])
def test_arriving_stuff_spans_two_fifths_of_the_picture(seats, size, cut_out):
    pictures = {"stuff": drawing(BLUE, cut_out=cut_out, size=size)}
    picture = ARTIST.draw(Scene(arrival(seats, picture="stuff"), pictures=pictures))
    assert extent_of(BLUE, picture)[0] >= 0.4 * 360


@pytest.mark.parametrize("cut_out", [True, False])
def test_stored_copies_are_enough_and_look_like_the_original(cut_out):
    view = with_guest(arrival(3, picture="stuff"), 1, {"picture": "monster"})
    originals = {"monster": drawing(GREEN), "stuff": drawing(BLUE, cut_out=cut_out)}
    ready = {}
    for copies in ARTIST.copies(view):
        ready |= copies.make(originals.get(copies.picture, b""))
    quick, slow = (ARTIST.draw(Scene(view, pictures=p)) for p in (ready, originals))
    for colour in (GREEN, BLUE):
        assert share_of(colour, quick) == pytest.approx(share_of(colour, slow), rel=0.05)
        assert share_of(colour, quick) > 0.005


@pytest.mark.parametrize("seats", [2, 10])
def test_a_size_8_towers_over_a_size_1_and_both_show_on_a_phone(seats):
    view = with_guest(arrival(seats), 0, {"picture": "small", "squares": (1,)})
    view = with_guest(view, 1, {"picture": "big", "squares": tuple(range(1, 9))})
    picture = ARTIST.draw(Scene(view, pictures={"small": drawing(GREEN), "big": drawing(BLUE)}))
    small, big = extent_of(GREEN, picture)[1], extent_of(BLUE, picture)[1]
    assert small >= 32
    assert big >= 2.3 * small


def test_a_monster_shows_what_it_carries_in_every_later_picture():
    carried = (Stuff(1, 0, "A pea", 1, picture="pea"),)
    for view in (arrival(4), party(4)[-1].view):
        scene = Scene(with_guest(view, 2, carried=carried), pictures={"pea": drawing(GREEN)})
        assert 15 <= extent_of(GREEN, ARTIST.draw(scene))[1] <= 28
    at_the_back = Scene(with_guest(outcome(4), 2, carried=carried), pictures=scene.pictures)
    assert share_of(GREEN, ARTIST.draw(at_the_back)) > 0


def test_what_happened_to_a_monster_stays_as_a_tag(marks):
    effects = (Effect("Turns pink.", 0, 1), Effect("Hiccups", 1, 2))
    for view in (arrival(4), party(4)[-1].view):
        ARTIST.draw(Scene(with_guest(view, 2, effects=effects)))
        assert "Hiccups · Turns pink" in marks.words
        marks.check_apart()


def test_a_monster_that_eats_gives_its_own_yell(marks):
    view = outcome(4)
    yells = {"eat_yell": "Scrumptious!", "grab_yell": "Mine now!"}
    ARTIST.turn(Scene(with_guest(view, view.last.settled.owner, yells)))
    assert "Scrumptious!" in marks.words
    assert "Mine now!" not in marks.words


def test_the_artists_descriptions_are_the_alt_text():
    view = arrival(3, description="A cake in green crayon")
    view = with_guest(view, 1, {"description": "A blob with nine legs"})
    assert "A cake in green crayon" in ARTIST.draw(Scene(view)).alt
    assert "A blob with nine legs" in ARTIST.draw(Scene(view)).alt


def test_long_descriptions_leave_nobody_out_of_the_alt_text():
    view = arrival(10, description="x" * 200)
    for seat in range(10):
        view = with_guest(view, seat, {"description": "y" * 200, "name": f"Blob {seat}"})
    assert all(f"Blob {seat}:" in ARTIST.draw(Scene(view)).alt for seat in range(10))


def test_a_late_guest_shows_once_it_is_in_and_frames_keep_their_size(marks):
    view = arrival(4)
    late = Guest(Monster("Latecomer", (1,)), 7)
    at_the_door = replace(view, guests=(*view.guests, replace(late, waiting=True)))
    inside = replace(view, guests=(*view.guests, late))
    assert ARTIST.turn(Scene(at_the_door)) == ARTIST.turn(Scene(view))
    assert "Latecomer" in ARTIST.turn(Scene(inside)).alt
    assert "Latecomer" in marks.words
    assert ARTIST.frame(Scene(inside)).size == ARTIST.frame(Scene(view)).size


def test_what_a_wide_monster_carries_hides_little_of_it():
    view = with_guest(
        arrival(10), 5, {"picture": "wide", "squares": tuple(range(1, 9))}, carried=()
    )
    laden = with_guest(view, 5, carried=(Stuff(1, 0, "A pea", 1, picture="pea"),) * 9)
    pictures = {"wide": drawing(GREEN, size=(640, 360)), "pea": drawing(BLUE, cut_out=False)}
    before, after = (ARTIST.turn(Scene(v, pictures=pictures)) for v in (view, laden))
    assert share_of(GREEN, after) > 0.8 * share_of(GREEN, before)
