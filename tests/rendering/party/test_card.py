from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from engine.party.model.events import Stuff
from engine.party.model.monster import Monster, Way
from engine.party.model.view import Effect, Gift, Guest
from rendering.party import draw_card, draw_guest_card
from rendering.picture import ALT_TEXT_LIMIT
from tests.rendering.party.parties import drawing, share_of

GREEN = (0, 255, 0)
GOBBO = Monster("Gobbo", (1, 2, 3, 4, 5), 1, (Way("flaps", 2),), (Way("tail"),), "socks", "spoons")


def test_the_card_and_its_alt_text_tell_everything(marks):
    card = draw_guest_card(Guest(GOBBO, 11, (Stuff(1, 0, "A tuba", 2),)), "Ann", {})
    for fact in ("Gobbo", "flaps", "tail", "socks", "spoons", "11", "A tuba"):
        assert fact in " ".join(marks.words)
        assert fact in card.alt


def test_a_new_monster_has_its_starting_stuff():
    assert "3 dice of Stuff" in draw_card(GOBBO, None).alt


@pytest.mark.parametrize("cut_out", [True, False])
def test_the_drawing_is_the_largest_thing_on_the_card(cut_out):
    assert share_of(GREEN, draw_card(GOBBO, drawing(GREEN, cut_out=cut_out))) > 0.12


@pytest.mark.parametrize("portrait", [b"", b"junk", drawing(GREEN)[:200], drawing((0, 0, 0, 0))])
def test_a_damaged_or_empty_portrait_gives_way_to_a_generated_body(portrait):
    assert draw_card(GOBBO, portrait) == draw_card(GOBBO, None)


@pytest.mark.parametrize(("carried", "size"), [(0, (2000, 3)), (2, (3, 2000)), (40, (9, 9))])
def test_nothing_overlaps_on_the_fullest_card(carried, size, marks):
    ways = (Way("W" * 30),) * 3
    monster = Monster("W" * 40, tuple(range(1, 9)), 2, ways, ways, "長" * 100, "w " * 50, wide=True)
    guest = Guest(
        replace(monster, picture="it"), 120, (Stuff(1, 0, "Wide words " * 27, 2),) * carried
    )
    card = draw_guest_card(guest, "W" * 32, {"it": drawing(GREEN, size=size)})
    marks.check_apart()
    assert len(card.alt) <= ALT_TEXT_LIMIT


def test_a_noisy_photo_does_not_make_the_card_too_large():
    out = BytesIO()
    Image.frombytes("RGB", (740, 630), Random(1).randbytes(740 * 630 * 3)).save(out, "BMP")
    assert len(draw_card(GOBBO, out.getvalue()).data) <= 600_000


def test_a_guests_card_shows_its_party(marks):
    pie, tuba, sock = (Stuff(1, 0, scene, 2) for scene in ("A pie", "A tuba", "A sock"))
    monster = replace(GOBBO, eat_yell="Nom!", description="Green, with one eye")
    guest = Guest(monster, 4, (pie,), (tuba,), (Gift(sock, 1),), effects=(Effect("Glows", 0, 1),))
    card = draw_guest_card(guest, "Ann", {})
    for fact in ("A pie", "A tuba", "A sock", "Glows", "Nom!"):
        assert fact in " ".join(marks.words)
        assert fact in card.alt
    assert "Green, with one eye" in card.alt


def test_a_long_partys_card_counts_what_it_cannot_list(marks):
    hoard = tuple(Stuff(n, 0, f"{n} " + "Wide words " * 25, 2) for n in range(40))
    effects = tuple(Effect(f"{n} " + "W" * 140, 0, n) for n in range(12))
    draw_guest_card(Guest(GOBBO, 4, hoard, hoard, effects=effects), "Ann", {})
    assert {"Ate (40)", "and 7 more mishaps"} <= set(marks.words)
    marks.check_apart()
