"""No words of ours are cut short or broken in any picture, in any language.

A real language must fit at a size meant for a phone. The made-up one, twice as wide, may shrink.
A tag under a monster is left out: it is an excerpt by design, and the card has it whole.
"""

from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

from engine import language
from engine.language import LANGUAGES, _, speaking
from engine.men.model.cards import ABILITIES, Card
from engine.men.model.events import Lost, Played
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Monster as Counter
from engine.men.model.races import Race
from engine.men.model.review import Chances, Point, Review
from engine.men.text.story import Census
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
from engine.party.model.monster import Monster, Way
from engine.party.model.view import Effect, Gift, Guest, Tally, Turn
from engine.party.stock import STOCK_EFFECTS, STOCK_STUFF
from engine.party.text import titles
from engine.party.text.titles import FOR_TURNING_UP
from rendering import ladder
from rendering.common import lettering
from rendering.men import MenArtist, panels
from rendering.men.chart import draw_chart
from rendering.men.review import draw_chances
from rendering.party import PartyArtist, card, poster
from rendering.picture import Scene
from tests.cogs.test_languages import MADE_UP, made_up  # noqa: F401
from tests.rendering.men.scenes import GAME, history, opening_view
from tests.rendering.party.test_artist import worst_case
from tools.update_catalogues import calls, sources

UNDRAWABLE = "ᏣᎳᎩ"
PEA = Stuff(188, 0, "Pea", 12)
GOBBO = Guest(Monster("Gobbo", (1, 2)), 12)
NOT_LETTERED = ("alt.py", "album.py", "artists.py", "sketch/")
"""Their words are alt text, a PDF's own type, or a reply."""


def draw_maps():
    artist, view = MenArtist(), opening_view(10, seat=0)
    for count in (1, 12):
        monsters = tuple(Counter(race, "Raetia") for race in Race for __ in range(count))
        artist.frame(Scene(opening_view(10, monsters=monsters)))
    for first in range(0, len(ABILITIES), 4):
        moves = [Move(Verb(ability), "Raetia") for ability in list(ABILITIES)[first : first + 4]]
        artist.frame(Scene(view, [Played(Race.ELVES, move) for move in moves]))
    doomed = opening_view(monsters=(Counter(Race.ELVES, "Raetia"),), men={"Raetia": 1})
    artist.frame(Scene(doomed, [Lost(Race.ELVES, "Thule", "men")]))
    for step in (-30, -1):
        artist.frame(Scene(GAME.view(history(10)[step][0], None)))
    kit = [Counter(Race.ELVES, "Thule", 1, shelter) for shelter in (Card.HIDE, Card.BEFRIEND)]
    artist.place(Scene(view), "Thule")
    artist.frame(Scene(opening_view(monsters=tuple(kit))))


def draw_charts():
    counts = {race: [1, 12, number % 2] for number, race in enumerate(Race)}
    draw_chart(Census(men=[1, 20, 40], monsters=counts), ["Ann"] * 10, [1])
    course = [Point(step, step + 1, Chances(1, 0.5)) for step in range(12)]
    for is_solo in (False, True):
        draw_chances(Review(course, [], is_solo))
    record = _("won {wins}/{games}", wins=100, games=200)
    ladder.draw_ladder([ladder.Row(100, UNDRAWABLE, record, [1000, 1200])])
    ladder.draw_rating(range(1000, 1030))


def party(phase="declare", guests=(GOBBO,) * 10, **turns):
    guests = (
        replace(it, monster=replace(it.monster, name=f"Gob {n}")) for n, it in enumerate(guests)
    )
    return replace(worst_case(10, phase).view, guests=tuple(guests), **{"last": None, **turns})


def turns():
    """At ten seats, every speech bubble and headline."""
    held, lost, won = Roll(0, (3,)), Roll(2, (1,)), Roll(1, (6,))
    yield party("present")
    yield party(turn=Turn(replace(PEA, scene=UNDRAWABLE)))
    for want in ("eat", "grab"):
        events = (
            Declared(tuple(Declaration(seat, want) for seat in range(1, 9))),
            Raced((Roll(5, (2,)), Roll(6, (2,))), (), (5, 6)),
            Tried(want, lost, held, 12),
            Tried(want, Roll(3, (1,)), held, 0),
            Tried(want, Roll(4, (3,)), held, 0),
        )
        yield party(turn=Turn(PEA, events))
        yield party(turn=Turn(PEA, events := (*events, Tried(want, won, held, 12))))
    ends = {"eaten": (1, 1), "carried": (1, 1), "given": (1, 2), "withdrawn": (), "unclaimed": ()}
    for fate, seats in ends.items():
        yield party(last=Turn(PEA, (*events, Settled(PEA, fate, *seats, dice=12))))
    for team in ((2,), (2, 3), (2, 3, 4, 5)):
        theft = Theft(tuple(Roll(seat, (6,)) for seat in team), Roll(1, (4,)), (1,) * len(team))
        yield party(last=Turn(PEA, (*events, theft, Settled(PEA, "stolen", 1, 2, 12))))
    nameless = Guest(replace(GOBBO.monster, name=UNDRAWABLE), 6)
    yield replace(party("present"), guests=(nameless,) * 10)


def posters():
    """Every title, with each form of its reason, on the narrowest plates."""
    for times in (1, 2, 12):
        hoards = {"eaten": (PEA,) * times, "carried": (PEA,) * times}
        hoards["gifts"] = (Gift(PEA, 0),) * times
        guests = [replace(GOBBO, **{kind: hoard}) for kind, hoard in hoards.items()]
        guests += [replace(GOBBO, tally=Tally(**{deed: times})) for deed in Tally.__annotations__]
        for first in range(0, len(guests), 4):
            yield party("over", (*guests[first : first + 4], *[GOBBO] * 9)[:10])


def draw_parties(monkeypatch):
    artist = PartyArtist()
    for view in turns():
        artist.draw(Scene(view))
    for view in posters():
        poster.draw_poster(view, (), {})
    for first in range(0, len(FOR_TURNING_UP), 4):  # These go by seat, and only four are narrow.
        monkeypatch.setattr(
            titles, "FOR_TURNING_UP", FOR_TURNING_UP[first:] + FOR_TURNING_UP[:first]
        )
        poster.draw_poster(party("over"), (), {})
    poster.draw_group(party("present"), {})
    scenes, effects = zip(*STOCK_STUFF, strict=True)
    longest = sorted(scenes, key=lambda scene: len(_(scene)))[-6:]
    hoard = tuple(replace(PEA, scene=scene) for scene in longest)
    for stuff in hoard[-3:]:
        artist.draw(Scene(party(guests=(GOBBO,) * 2, turn=Turn(stuff))))
        ended = Turn(stuff, (Settled(stuff, "withdrawn"),))
        artist.draw(Scene(party(guests=(GOBBO,) * 2, last=ended)))
    effects = sorted((*effects, *STOCK_EFFECTS), key=lambda effect: len(_(effect)))
    effects = tuple(Effect(words, 0, 1) for words in (*effects, UNDRAWABLE))
    ways, likes = (Way(UNDRAWABLE, 2),), {"eats": "pie", "carries": "hats", "eat_yell": "Yum"}
    monster = Monster(UNDRAWABLE, (1, 2, 3, 4, 5), 1, ways, ways, artist="Bo", **likes)
    guest = Guest(monster, 12, hoard * 2, hoard * 2, (Gift(PEA, 0),) * 12, effects=effects)
    card.draw_guest_card(guest, "Ann", {})
    card.draw_card(GOBBO.monster, None)
    card.draw_figure(GOBBO.monster)


@pytest.fixture
def cut(monkeypatch):
    """Lists the texts that were cut or broken, or that in a real language had to be squeezed."""
    found, fit = set(), lettering.fit

    def noting(text, style, room):
        is_real = language.current.get() != MADE_UP
        with monkeypatch.context() as patch:
            patch.setattr(lettering, "_cut", lambda *__: found.add(text) or ["…"])
            return fit(text, replace(style, ours=False) if is_real else style, room)

    monkeypatch.setattr(lettering, "fit", noting)
    monkeypatch.setattr(lettering, "_ink", lambda *__: Image.new("L", (1, 1)))  # To save time.
    for cached in (caches := (lettering.lettered, panels._key)):
        cached.cache_clear()
    yield found
    for cached in caches:
        cached.cache_clear()


@cache
def messages_in_pictures():
    return {
        texts[1] if name == "pgettext" else texts[0]
        for path, tree in sources()
        if path.startswith("rendering/") and not any(map(path.__contains__, NOT_LETTERED))
        for name, texts, __ in calls(tree)
        if not texts[0].startswith("keywords")
    }


class Watched:
    """A catalogue that notes what it is asked for."""

    def __init__(self, catalogue):
        self.catalogue, self.asked = catalogue, set()

    def __getattr__(self, name):
        return lambda *given: self.asked.update(given) or getattr(self.catalogue, name)(*given)


@pytest.mark.usefixtures("made_up")
@pytest.mark.parametrize("code", [*LANGUAGES, MADE_UP])
def test_our_words_fit_their_boxes(code, cut, monkeypatch):
    real, watched = language.catalogue, Watched(language.catalogue(code))
    monkeypatch.setattr(language, "catalogue", lambda it: watched if it == code else real(it))
    with speaking(code):
        draw_maps()
        draw_charts()
        draw_parties(monkeypatch)
    assert not cut, "\n".join(sorted(cut))
    assert not messages_in_pictures() - watched.asked, "draw these above"


def test_words_that_do_not_fit_are_noticed(cut):
    for name in ("Ann", "W" * 40):
        ladder.draw_ladder([ladder.Row(1, name, "", [1000, 1200])])
    assert cut == {"W" * 40}
