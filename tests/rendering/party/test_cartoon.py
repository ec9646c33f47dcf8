from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations, pairwise

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.party.model.events import Raced, Roll, Settled, Theft, Tried
from engine.party.model.monster import Monster, Way
from engine.party.model.view import Effect, Turn
from rendering.party import PartyArtist
from rendering.party.card import draw_hello
from rendering.party.cartoon.script import BITES, HEIGHT, WIDTH, Script
from rendering.party.puppets import GAITS, gait_of
from rendering.picture import Scene
from tests.rendering.party.parties import drawing, scenes
from tests.rendering.party.test_artist import GREEN, with_guest, worst_case

ARTIST = PartyArtist()


@cache
def turns(seats=6, laps=12):
    views = (scene.view for scene in scenes([None] * seats, laps=laps))
    return list({v.last.stuff.number: v for v in views if v.last and not v.turn}.values())


def ending_in(fate):
    return next(view for view in turns() if view.last.settled.fate == fate)


def frames_of(picture):
    frames, total = [], 0
    for frame in ImageSequence.Iterator(Image.open(BytesIO(picture.data))):
        frames.append(np.asarray(frame.convert("RGB")).astype(int))
        total += frame.info["duration"]
    return frames, total


def where(colour, pixels):
    return np.nonzero(np.abs(pixels - colour).max(axis=2) < 40)


def test_the_action_is_true_to_the_rolls():
    fates = set()
    for view in turns():
        turn, shots = view.last, Script(view, view.last).shots()
        settled, end = turn.settled, shots[-1]
        fates.add(settled.fate)
        losers = {tried.seat for tried in turn.tries if tried.margin < 0}
        losers |= {seat for theft in turn.thefts if theft.margin < 0 for seat in theft.thieves}
        assert end.beaten == losers
        assert (end.bites == BITES) == (settled.fate == "eaten")
        scuffles = any(name == "dust" for shot in shots for name, _ in shot.props)
        assert scuffles == any(race.fighters for race in turn.each(Raced)[:1])
        owner = turn.stuff.presenter if settled.owner is None else settled.owner
        assert max(end.poses, key=lambda seat: end.poses[seat].scale) == owner
        if settled.fate != "eaten":
            assert min(end.poses, key=lambda s: abs(end.poses[s].at - end.stuff.at)) == owner
    assert fates >= {"eaten", "given", "carried", "stolen", "withdrawn"}


def test_nobody_ends_up_behind_the_winners_speech_bubble():
    for view in turns():
        script = Script(view, view.last)
        poses = script.shots()[-1].poses
        star = poses.pop(script.star)
        at_the_back = [pose for pose in poses.values() if pose.at.imag < HEIGHT / 2]
        assert all(abs(pose.at.real - star.at.real) > 110 for pose in at_the_back)


def test_a_team_of_nine_stays_in_the_picture_and_clear_of_the_bubbles():
    view = worst_case(10).view
    stuff, won, team = view.last.stuff, Roll(1, (4,)), (0, *range(2, 10))
    theft = Theft(tuple(Roll(seat, (6,)) for seat in team), won, (1,) * 9)
    events = (Tried("grab", won, Roll(0, (2,)), 3), theft, Settled(stuff, "stolen", 1, 0, 3))
    shots = Script(view, Turn(stuff, events)).shots()
    assert all(0 < pose.at.real < WIDTH for shot in shots for pose in shot.poses.values())
    robbed, rest = shots[-1].poses[1], map(shots[-1].poses.get, team)
    assert all(it.at.imag < HEIGHT / 2 or it.at.real - robbed.at.real > 250 for it in rest)


def test_the_alt_text_tells_who_failed():
    view = next(view for view in turns() if [it.margin for it in view.last.tries[:1]] == [0])
    assert "very nearly had it" in ARTIST.turn(Scene(view)).alt


@pytest.mark.parametrize("view", [ending_in("eaten"), worst_case(10).view], ids=["eaten", "worst"])
def test_a_cartoon_is_short_and_small_opens_on_its_result_and_never_flashes(view):
    cartoon, still = ARTIST.cartoon(Scene(view)), ARTIST.turn(Scene(view))
    frames, milliseconds = frames_of(cartoon)
    assert 3000 <= milliseconds <= 4000 and len(frames) > 24
    assert len(cartoon.data) <= 1_000_000
    assert np.abs(frames[0] - np.asarray(Image.open(BytesIO(still.data)))).mean() < 5
    assert all(abs(a.mean() - b.mean()) < 0.1 * 255 for a, b in pairwise([*frames, frames[0]]))
    assert cartoon.alt == still.alt


@pytest.mark.parametrize("size", [(300, 400), (60, 640), (640, 380), (90, 90)])
def test_the_smallest_monster_fills_a_third_of_the_height_when_it_acts(size):
    view = ending_in("eaten")
    view = with_guest(view, view.last.settled.owner, {"picture": "it", "squares": (1,)}, effects=())
    still = ARTIST.turn(Scene(view, pictures={"it": drawing(GREEN, size=size)}))
    rows, _ = where(GREEN, np.asarray(Image.open(BytesIO(still.data))).astype(int))
    assert np.ptp(rows) >= HEIGHT / 3


def test_the_same_turn_is_staged_twelve_ways():
    view, stagings = ending_in("carried"), []
    for number in range(100, 112):
        turn = replace(view.last, stuff=replace(view.last.stuff, number=number))
        still = Image.open(BytesIO(ARTIST.turn(Scene(replace(view, last=turn))).data))
        stagings.append(np.asarray(still.reduce(8)).astype(int))
    assert all(np.abs(a - b).mean() > 8 for a, b in combinations(stagings, 2))


def test_a_gait_suits_the_way_of_moving():
    def gait(*ways):
        return gait_of(Monster("It", (1, 2, 3, 4), moves=ways))

    assert gait(Way("flaps")) is GAITS["wings"]
    assert gait(Way("flaps"), Way("bounces", 2)) is GAITS["springs"]
    assert gait() is GAITS["shuffle"]


def dressed_in(*effects):
    """The pixels of a turn's result whose winner, a green disc, has been through these."""
    view = ending_in("carried")
    been = tuple(Effect(words, 0, 0) for words in effects)
    view = with_guest(view, view.last.settled.owner, {"picture": "it"}, effects=been, carried=())
    still = ARTIST.turn(Scene(view, pictures={"it": drawing(GREEN, size=(200, 400))}))
    return np.asarray(Image.open(BytesIO(still.data))).astype(int)


def test_effects_show_on_the_monster_and_others_do_not():
    def shape(*effects):
        rows, _ = where(GREEN, dressed_in(*effects))
        return np.ptp(rows), len(rows)

    height, area = shape()
    assert shape("Hiccups") == (height, area)
    assert shape("Shrinks")[0] < 0.7 * height
    assert shape("Is rolled flat")[0] < 0.5 * height
    assert shape("Shrinks", "Swells up")[1] > 1.2 * area
    for words in ("Turns pink", "Is frozen solid", "Gets singed"):
        assert len(where(GREEN, dressed_in(words))[0]) == 0
    assert np.abs(dressed_in("Wears a crown") - dressed_in()).mean() > 0.5


@pytest.mark.parametrize("size", [(2000, 3), (3, 2000)])
def test_a_sliver_of_a_drawing_can_take_every_look(size):
    been = tuple(Effect(it, 0, 0) for it in ("Shrinks", "Is rolled flat", "Freezes", "Wears a hat"))
    view = with_guest(worst_case(2, "over").view, 0, {"picture": "it"}, effects=been)
    assert ARTIST.draw(Scene(view, pictures={"it": drawing(GREEN, size=size)})).data


def test_a_new_card_wiggles_and_the_poster_dances():
    poster = ARTIST.dancing_poster(list(scenes([None] * 3, laps=1))[-1])
    for picture in (draw_hello(Monster("Blob", (1, 2)), drawing(GREEN)), poster):
        frames, _ = frames_of(picture)
        assert len(frames) >= 8 and len(picture.data) <= 1_000_000
        assert np.abs(frames[0] - frames[2]).mean() > 0.5
        assert np.abs(frames[0][:90] - frames[2][:90]).mean() < 0.5, "the words stand still"
