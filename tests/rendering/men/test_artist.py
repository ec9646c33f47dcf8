import pickle
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops

from engine.men.model.board import Board
from engine.men.model.cards import ABILITIES, Card
from engine.men.model.events import Lost, Played, RoundBegan
from engine.men.model.frozen import replace as changed
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Monster
from engine.men.model.races import Race, Terrain
from engine.men.rules import legal
from engine.men.text.picker import rank_places
from rendering.common.areas import Area, around
from rendering.common.lettering import fit
from rendering.men import MenArtist, artist, marks, panels, standings
from rendering.men.geometry import NOTES, SIZE, WHOLE, region
from rendering.picture import ALT_TEXT_LIMIT, Scene
from tests.engine.men.positions import position
from tests.rendering.men.scenes import GAME, NAMES, full_view, history, opening_view

ARTIST = MenArtist()
RAETIA = region("Raetia")
STANDINGS = (0, SIZE, SIZE, 2 * SIZE)


def opened(picture):
    return Image.open(BytesIO(picture.data))


def at_full_size(picture):
    image = opened(picture)
    return image.resize((SIZE, image.height * SIZE // image.width))


def drawn(view, events=(), names=()):
    return opened(ARTIST.draw(Scene(view, events, names)))


def difference(one, other):
    return ImageChops.difference(one, other).convert("L").point(lambda level: level > 24)


def with_monster(seat=None, men=(), **details):
    race = opening_view().standings[0].race
    monsters = (Monster(race, "Raetia", **details),)
    return opening_view(seat=seat, monsters=monsters, men=dict.fromkeys(men, 1))


def changed_on_a_grey_phone(one, other, box):
    """How many of a 360 px screen's pixels within the box clearly differ."""
    small = [np.asarray(i.convert("L").crop(box).reduce(4), int) for i in (one, other)]
    return (abs(small[0] - small[1]) > 40).sum() * (360 / 400) ** 2


@pytest.mark.parametrize("seats", [1, 4, 10])
def test_a_whole_game_is_drawn_within_the_limits(seats):
    steps = history(seats)
    for i in (*range(0, len(steps), len(steps) // 5), len(steps) - 1):
        everything = [event for _, events in steps[: i + 1] for event in events]
        view = GAME.view(steps[i][0], 0 if i % 2 else None)
        picture = ARTIST.draw(Scene(view, everything, NAMES[:seats]))
        assert opened(picture).width == 1600
        assert len(picture.data) < 600_000
        assert f"round {view.round}," in picture.alt and len(picture.alt) <= ALT_TEXT_LIMIT


def test_the_fullest_board_stays_within_the_limits_and_names_every_race():
    view = full_view()
    exposed = tuple(Monster(m.race, m.at) for m in view.position.monsters)
    view = changed(view, position=changed(view.position, monsters=exposed))
    picture = ARTIST.draw(Scene(view, (), NAMES))
    assert len(picture.data) < 600_000
    assert len(picture.alt) <= ALT_TEXT_LIMIT and picture.alt.endswith(".")
    assert all(race in picture.alt for race in Race)


def test_one_map_leaves_no_trace_on_the_next():
    first = ARTIST.draw(Scene(opening_view()))
    ARTIST.draw(Scene(full_view(3), (), NAMES))
    assert ARTIST.draw(Scene(opening_view())) == first


@pytest.mark.parametrize("details", [{"gold": 1}, {"shelter": Card.HIDE}])
def test_gold_and_shelter_show_on_the_counter(details):
    marked = difference(drawn(with_monster()), drawn(with_monster(**details)))
    assert marked.crop(RAETIA.monsters[0]).getbbox()
    assert marked.crop(NOTES).getbbox(), "and the mark is explained"


def test_danger_shows_on_a_phone_without_colour():
    safe, doomed = (drawn(with_monster(men=["Raetia"], gold=gold)) for gold in (1, 0))
    assert changed_on_a_grey_phone(safe, doomed, around(RAETIA.monsters[0].centre, 128, 128)) > 150


def test_a_private_map_makes_my_monsters_stand_out_on_a_phone_without_colour():
    public, mine = (drawn(with_monster(seat)) for seat in (None, 0))
    assert changed_on_a_grey_phone(public, mine, around(RAETIA.monsters[0].centre, 128, 128)) > 150


def test_a_move_marks_both_ends_and_a_loss_is_struck_out():
    view = with_monster()
    race = view.standings[0].race
    events = [Played(race, Move(Verb.TELEPORT, "Dacia", "Raetia")), Lost(race, "Aestia", "men")]
    marked = difference(drawn(view), drawn(view, events))
    for box in (region("Dacia").label, RAETIA.label, region("Aestia").monsters[0]):
        assert marked.crop(box).getbbox()
    assert marked.crop(region("Pannonia").bounds.grown(-50)).getbbox(), "the arrow passes here"
    assert not marked.crop(region("Baetica").bounds).getbbox()


@pytest.mark.parametrize("change", [{"terrain": (Terrain.PLAINS,)}, {"city": "Augusta"}])
def test_terrain_and_cities_come_from_the_games_own_board(change):
    usual = opening_view()
    locations = usual.position.board.locations
    board = Board(tuple(replace(it, **change) if it.name == "Raetia" else it for it in locations))
    box = difference(drawn(usual), drawn(opening_view(board=board))).getbbox()
    assert box and RAETIA.label.overlaps(Area(*box))


def test_cleared_forest_looks_different():
    marked = difference(drawn(opening_view()), drawn(opening_view(deforested=("Raetia",))))
    assert np.asarray(marked.crop(RAETIA.bounds)).mean() > 0.3


@pytest.mark.parametrize("seats", [4, 10])
def test_no_name_leaves_the_standings(seats):
    view = opening_view(seats)
    names = ("W" * 500, "a\n" * 99, "Z" + "\u0301" * 90, "\u202e", *NAMES)[:seats]
    marked = difference(drawn(view), drawn(view, names=names))
    assert marked.getbbox()
    marked.paste(0, STANDINGS)
    assert not marked.getbbox()


def test_the_map_does_not_depend_on_what_a_hand_holds():
    view = opening_view(seat=0)
    other = changed(view, hand=(Card.KILL,) * len(view.hand))
    assert ARTIST.draw(Scene(view)) == ARTIST.draw(Scene(other))


def test_a_plan_is_numbered_in_order_over_the_position_as_it_is():
    scene = Scene(with_monster(0))
    moves = [Move(Verb.MEN, "Baetica"), Move(Verb.MOVE, "Raetia", "Pannonia")]
    plan, bare = ARTIST.preview(scene, moves), at_full_size(ARTIST.preview(scene, ()))
    assert "not played: 1 Men Growth in Baetica; 2 Move Raetia → Pannonia" in plan.alt
    assert f"Your {scene.view.race}: Raetia." in plan.alt
    assert not difference(at_full_size(plan), bare).crop(RAETIA.monsters[0].grown(-16)).getbbox()
    swapped = difference(at_full_size(plan), at_full_size(ARTIST.preview(scene, moves[::-1])))
    assert all(swapped.crop(region(move.target).bounds).getbbox() for move in moves)


@pytest.mark.parametrize("places", [["Thule"], ["Thule", "Lugia"], ["Thule", "Baetica", "Achaia"]])
@pytest.mark.parametrize("crop", [False, True])
def test_only_the_places_in_play_are_named_and_ten_pixels_high_on_a_phone(
    monkeypatch, places, crop
):
    label, heights = marks.label, {}

    def noting(location, *style):
        heights[location.name] = style[-1]
        return label(location, *style)

    monkeypatch.setattr(marks, "label", noting)
    monkeypatch.setattr(artist, "_WIDEST_DIAGRAM", SIZE)  # Halving would not change the ratio.
    image = opened(ARTIST.diagram(Scene(opening_view(seat=0)), places=places, crop=crop))
    assert list(heights) == places
    assert min(heights.values()) * marks.ON_A_PHONE / image.width >= 10
    assert (image.height < SIZE) is (crop and len(places) < 3)


def test_the_last_map_says_who_survived():
    view = GAME.view(history(10)[-1][0], None)
    survivors = ARTIST.draw(Scene(view)).alt.split("Survivors: ")[1].split(".")[0]
    assert all((standing.race in survivors) != standing.out for standing in view.standings)
    going_on = changed(view, result=None)
    assert difference(drawn(view), drawn(going_on)).crop(STANDINGS).getbbox()


def test_alt_text_leads_with_danger_and_my_own_monsters():
    view = with_monster(0, men=["Raetia"])
    alt = ARTIST.draw(Scene(view)).alt
    assert f"In danger: {view.race} in Raetia. Your {view.race}: Raetia." in alt


def test_frames_keep_one_size():
    states = (history(4)[0][0], history(4)[-1][0])
    assert {ARTIST.frame(Scene(GAME.view(state, None))).size for state in states} == {(800, 862)}


def brightness(image, place):
    return np.asarray(image.convert("L").crop(region(place).monsters[1])).mean()


def test_a_picker_lights_and_numbers_exactly_the_legal_places(monkeypatch):
    monkeypatch.setattr(artist, "window_on", lambda _: WHOLE)
    view = GAME.view(position(elves="Thule", trolls="Wallia", men="Baetica", hand="men"), 0)
    options = rank_places(view, legal.moves_for(view, Verb.MEN))
    picture = ARTIST.picker(Scene(view), options)
    assert all(f"{n}: {option.label}" in picture.alt for n, option in enumerate(options, 1))
    image, usual = at_full_size(picture), drawn(view)
    assert brightness(image, "Eningia") < brightness(usual, "Eningia") - 25
    assert brightness(image, "Sarmatia") > brightness(usual, "Sarmatia") - 25
    marked = difference(image, at_full_size(ARTIST.picker(Scene(view), [*options[1:], options[0]])))
    assert all(marked.crop(region(option.move.place).bounds).getbbox() for option in options)
    assert not marked.crop(region("Eningia").bounds).getbbox()


def test_the_shading_follows_where_men_can_arrive():
    near, far = (
        GAME.view(position(elves="Thule", men=men), None) for men in ("Pannonia", "Achaia")
    )
    marked = difference(drawn(near), drawn(far))
    inland = {place: region(place).bounds.grown(-60) for place in ("Pannonia", "Lugia", "Eningia")}
    assert marked.crop(inland["Pannonia"]).getbbox() and marked.crop(inland["Lugia"]).getbbox()
    assert not marked.crop(inland["Eningia"]).getbbox()
    alt = ARTIST.draw(Scene(near)).alt
    assert "After one Deforest: Raetia, Gallia Cisalpina, Dalmatia, Dacia and Lugia." in alt


def test_each_ability_leaves_a_sign_of_its_own():
    view = with_monster()
    race = view.standings[0].race
    moves = [Move(Verb(card), "" if card is Card.MAGIC else "Raetia") for card in ABILITIES]
    near = around(RAETIA.monsters[0].centre, 400, 400)
    maps = [drawn(view, [Played(race, move)]).crop(near) for move in moves]
    assert len({image.tobytes() for image in (*maps, drawn(view).crop(near))}) == len(moves) + 1


def test_a_replay_shows_the_round_that_has_closed():
    state, events = next(step for step in history(4) if RoundBegan(3) in step[1])
    view = GAME.view(state, None)
    assert "round 3," in ARTIST.draw(Scene(view, events)).alt
    assert "round 2," in ARTIST.draw(Scene(view, events, replayed=True)).alt


def test_the_key_and_standings_are_nine_pixels_high_on_a_small_phone(monkeypatch):
    sizes = [standings.PLAYER.smallest]

    def noting(image, box, text, style, ink):
        sizes.append(fit(text, style, box.size)[1] if style.align == "left" else SIZE)
        return box

    monkeypatch.setattr(panels, "write", noting)
    panels._key.cache_clear()
    drawn(with_monster(men=["Raetia"]))
    panels._key.cache_clear()
    assert min(sizes) * 360 / SIZE >= 9 and len(sizes) > 9


def test_a_scene_pickles_small_and_draws_the_same():
    state, events = history(10)[len(history(10)) // 2]
    scene = Scene(GAME.view(state, state.due[0]), events, NAMES)
    GAME.legal_moves(scene.view)
    sent = pickle.dumps(scene)
    assert len(sent) < 4000
    assert ARTIST.draw(pickle.loads(sent)) == ARTIST.draw(scene)


def test_a_board_of_its_own_survives_pickling():
    board = position(elves="Thule").position.board
    assert pickle.loads(pickle.dumps(board)) == board != opening_view().position.board
