"""A party as a picture book: a cover, each monster, each turn with its drawing, and the end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import ceil, sqrt

from babel.dates import format_date
from PIL import Image, ImageDraw

from engine.language import _, locale
from engine.party.model.events import Affected, Arrived, Event, Presented, Settled
from engine.party.model.view import Effect, Guest, Turn, View
from engine.party.stock import shown
from engine.party.text.storybook import story
from engine.party.text.titles import titles
from engine.party.text.voice import plain_names
from engine.protocol import AnyGame, Seat
from engine.record import Step
from engine.words import listed
from rendering.common.areas import Area, in_rows
from rendering.common.booklet import Page, booklet
from rendering.common.encoding import still
from rendering.common.painting import lay
from rendering.party.alt import describe_group
from rendering.party.canvas import Canvas
from rendering.party.cartoon.drawing import Cartoon
from rendering.party.guests import dressed, laden
from rendering.party.palette import BERRY, CRAYONS, WHITE, mix
from rendering.party.poster import draw_group
from rendering.party.stickers import Pictures, monster_sticker, opened
from rendering.picture import Picture, Scene

_SHARP_BYTES = 110_000
"""With less than this for a page, a larger picture would only be shrunk again."""
_GROUP_SHARES, _MONSTER_SHARES = 4, 2
"""Against a turn's one, so that these stay sharp in a long album."""
_COVER_HEIGHT = 1184
_PRINT_WIDTH = 1440
"""About 200 dots to the inch."""


@dataclass(frozen=True)
class TurnPage:
    """One finished turn: how the party stood after it, and what there is to tell."""

    view: View
    turn: Turn
    events: Sequence[Event]


def settles(events: Iterable[Event]) -> bool:
    """Whether a run of events ends a turn, and so has a page."""
    return any(isinstance(event, Settled) for event in events)


def turn_page(view: View, events: Sequence[Event], later: Iterable[Event]) -> TurnPage:
    """The turn that `events` settled, with whatever its presenter added in the `later` ones."""
    turn = view.last
    assert turn is not None, "a page is of a turn that was settled"
    number, guests = turn.stuff.number, list(view.guests)
    told = [e for e in turn.events if not isinstance(e, Presented | Arrived) and not _is_late(e)]
    for event in later:
        if isinstance(event, Affected) and event.after_turn == number:
            kept = (e for e in guests[event.seat].effects if e.number != number)
            effects = (*kept, Effect(event.effect, event.presenter, number))
            guests[event.seat] = replace(guests[event.seat], effects=effects)
            told = [e for e in told if not (isinstance(e, Affected) and e.seat == event.seat)]
            told.append(event)
    end = next(index for index, event in enumerate(events) if isinstance(event, Settled))
    early: list[Event] = [event for event in events[:end] if isinstance(event, Arrived)]
    after: list[Event] = [event for event in events[end:] if isinstance(event, Arrived)]
    in_order = [*early, Presented(turn.stuff), *told, *after]
    return TurnPage(replace(view, guests=tuple(guests), turn=None), turn, in_order)


def draw_cover(scene: Scene[View, Event]) -> Picture:
    group = draw_group(scene.view, scene.pictures, _COVER_HEIGHT)
    return still(group, "album", describe_group(scene.view))


def draw_album(
    game: AnyGame, rounds: Sequence[Step], last: Scene[View, Event], limit: int
) -> Picture:
    """The whole album as a PDF of at most `limit` bytes, drawn a page at a time.

    `rounds` are the steps that closed each turn, with all of that turn's events.
    """
    turns: list[int] = []
    late: list[Event] = []
    for index, step in enumerate(rounds):
        turns += [index] * settles(step.events)
        late += filter(_is_late, step.events)
    view, title = last.view, last.title or _("Our Monster Party")
    drawn = sum(bool(it.picture) for guest in view.guests for it in (*guest.hoard, *guest.unwon))
    shares = len(turns) + drawn + 2 * _GROUP_SHARES + _MONSTER_SHARES * len(view.order)
    zoom = 2 if limit // shares >= _SHARP_BYTES else 1
    steps = (rounds[index] for index in turns)
    pages = (turn_page(game.view(step.state, None), step.events, late) for step in steps)
    book = chain(
        [_cover(last, title)],
        (_monster_page(last, seat) for seat in view.order),
        chain.from_iterable(_turn_pages(page, last, zoom) for page in pages),
        [_last_page(last)],
    )
    return Picture(booklet(title, book, shares, limit, BERRY), "monster-party-album.pdf", title)


def _is_late(event: Event) -> bool:
    return isinstance(event, Affected) and event.after_turn is not None


def _artist(scene: Scene[View, Event], seat: Seat) -> str:
    return scene.view.monsters[seat].artist or scene.names[seat]


def credits_line(scene: Scene[View, Event]) -> str:
    """Names who made the monsters. It is empty if computers brought them all."""
    view = scene.view
    made = [s for s in view.order if s not in scene.computers or view.monsters[s].artist]
    artists = listed(dict.fromkeys(_artist(scene, seat) for seat in made))
    return _("Monsters by {artists}", artists=artists) if made else ""


def _cover(scene: Scene[View, Event], title: str) -> Page:
    view = scene.view
    words = [credit] if (credit := credits_line(scene)) else []
    words += [format_date(scene.day, "long", locale())] if scene.day else []
    as_they_came = [Guest(view.monsters[seat], 0) for seat in view.order]
    return Page(_("Cover"), _line_up(as_they_came, scene.pictures), title, words, _GROUP_SHARES)


def _monster_page(scene: Scene[View, Event], seat: Seat) -> Page:
    monster, name = scene.view.monsters[seat], plain_names(scene.view)[seat]
    words = [monster.description]
    if monster.eats:
        words.append(_("Likes to eat: {likes}", likes=shown(monster.eats)))
    if monster.carries:
        words.append(_("Likes to carry: {likes}", likes=shown(monster.carries)))
    image = _whole(monster.picture, scene.pictures)
    if image or monster.artist:
        words.append(_("Drawn by {artist}", artist=_artist(scene, seat)))
    if not image:
        image = _on_paper(monster_sticker(monster, scene.pictures, (1000, 1000)))
        words.append(_("Brought to the party by {player}", player=scene.names[seat]))
    return Page(name, image, name, [line for line in words if line], _MONSTER_SHARES)


def _turn_pages(page: TurnPage, scene: Scene[View, Event], zoom: int) -> Iterator[Page]:
    stuff = page.turn.stuff
    if image := _whole(stuff.picture, scene.pictures):
        credit = _("Picture by {player}", player=scene.names[stuff.presenter])
        bookmark = _("The picture for turn {number}", number=stuff.number)
        yield Page(bookmark, image, "", [line for line in (stuff.description, credit) if line])
    image = Cartoon(page.view, page.turn, scene.pictures, zoom).stage()
    corners = Image.new("L", image.size, 255)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *image.size), 20 * zoom, 0)
    image.paste(WHITE, mask=corners)
    bookmark = _("Turn {number}", number=stuff.number)
    yield Page(bookmark, image, shown(stuff.scene), story(page.events, page.view))


def _last_page(scene: Scene[View, Event]) -> Page:
    view, heading = scene.view, _("The end")
    names, given = plain_names(view), titles(view.guests)
    words = [_("{name}: {title}", name=names[s], title=given[s].name) for s in view.order]
    image = _line_up([view.guests[seat] for seat in view.order], scene.pictures)
    return Page(heading, image, heading, words, _GROUP_SHARES)


def _whole(picture: str | None, pictures: Pictures) -> Image.Image | None:
    """An upload as it is stored, unless it has been taken down."""
    original = pictures.get(picture) if picture else None
    image = opened(original) if original else None
    return image and _on_paper(image)


def _on_paper(image: Image.Image) -> Image.Image:
    paper = Image.new("RGB", image.size, WHITE)
    lay(paper, image)
    return paper


def _line_up(guests: Sequence[Guest], pictures: Pictures) -> Image.Image:
    """The monsters in rows on white, each before a splash of colour."""
    rows = in_rows(range(len(guests)), ceil(sqrt(len(guests))))
    side = _PRINT_WIDTH // max(2, len(rows), *map(len, rows))
    width = side * max(map(len, rows))
    canvas = Canvas(Image.new("RGB", (width, side * len(rows)), WHITE))
    for down, row in enumerate(rows):
        band = Area(0, down * side, width, (down + 1) * side)
        for index, place in zip(row, band.columns(len(row), side), strict=True):
            guest, room = guests[index], side * 3 // 4
            canvas.burst(place, mix(CRAYONS[index % len(CRAYONS)], WHITE, 0.3))
            sticker = laden(dressed(guest, pictures, (room, room)), guest.carried, pictures, side)
            canvas.stick(sticker, place)
    return canvas.image
