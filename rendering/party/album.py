"""A party as a comic: a cover, a page for each turn, the poster, and each monster's last card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import regex

from engine.party.model.events import Affected, Arrived, Event, Presented, Settled
from engine.party.model.view import Effect, Turn, View
from engine.party.text.narration import narrate
from engine.party.text.titles import titles
from engine.protocol import AnyGame
from engine.record import Step
from engine.words import Style, counted
from rendering.common.booklet import Colours, Page, booklet
from rendering.party.alt import describe_group
from rendering.party.canvas import encode
from rendering.party.card import card_image
from rendering.party.cartoon.drawing import Cartoon
from rendering.party.palette import CREAM, GOLD, NIGHT
from rendering.party.poster import draw_group, draw_poster
from rendering.party.stickers import Pictures
from rendering.picture import Picture, Scene

TITLE = "Monster Party: the album"
_WHOLE_TURN_BYTES = 110_000
"""With less than this for each page, the stage alone reads better than a blurred crowd."""
_POSTER_SHARES, _CARD_SHARES = 5, 2
"""Against a turn's one, so that these stay sharp in a long album. The cover counts as a card."""
_COVER_HEIGHT = 1300
_EMOJI = r"\p{Extended_Pictographic}"
_PLAYERS = "\0"
"""Marks an emoji as a player's. Their text may not hold this character."""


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
    arrivals = [event for event in events if isinstance(event, Arrived)]
    story = [Presented(turn.stuff), *told, *arrivals]
    return TurnPage(replace(view, guests=tuple(guests), turn=None), turn, story)


def draw_cover(scene: Scene[View, Event]) -> Picture:
    return encode(
        draw_group(scene.view, scene.pictures, _COVER_HEIGHT), "album", describe_group(scene.view)
    )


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
    shares = len(turns) + _POSTER_SHARES + _CARD_SHARES * (1 + len(last.view.order))
    whole = limit // shares >= _WHOLE_TURN_BYTES
    steps = (rounds[index] for index in turns)
    pages = (turn_page(game.view(step.state, None), step.events, late) for step in steps)
    comic = (_comic_page(page, last.pictures, whole=whole) for page in pages)
    book = chain([_cover(last, len(turns))], comic, _closing_pages(last))
    data = booklet(TITLE, book, shares, limit, Colours(NIGHT, CREAM, GOLD))
    return Picture(data, "monster-party-album.pdf", TITLE)


def _is_late(event: Event) -> bool:
    return isinstance(event, Affected) and event.after_turn is not None


def _cover(scene: Scene[View, Event], turns: int) -> Page:
    view = scene.view
    cast = [f"{scene.names[seat]} as {view.monsters[seat].name}" for seat in view.order]
    heading = f"A party in {counted(turns, 'turn')}, starring"
    return Page(
        "Cover", draw_group(view, scene.pictures, _COVER_HEIGHT), heading, cast, _CARD_SHARES
    )


def _comic_page(page: TurnPage, pictures: Pictures, *, whole: bool) -> Page:
    view, stuff = page.view, page.turn.stuff
    image = Cartoon(view, page.turn, pictures, 1.5 if whole else 1).still()
    story = _story(page)
    story[1:1] = [f"The picture: {stuff.description}"] * bool(stuff.description)
    return Page(f"Turn {stuff.number}", image, "", story)


def _story(page: TurnPage) -> list[str]:
    """The telling, with players' emoji but without our own, which the booklet's font lacks."""

    def marked(text: str) -> str:
        return regex.sub(_EMOJI, rf"{_PLAYERS}\g<0>", text)

    lines = narrate(page.events, page.view, Style(marked, marked))
    ours = regex.compile(rf"(?<!{_PLAYERS}){_EMOJI}\ufe0f? ?")
    return [ours.sub("", line).replace(_PLAYERS, "") for line in lines]


def _closing_pages(scene: Scene[View, Event]) -> Iterator[Page]:
    view, pictures = scene.view, scene.pictures
    given = titles(view.guests)
    yield Page("The poster", draw_poster(view, scene.names, pictures).image, shares=_POSTER_SHARES)
    for seat in view.order:
        guest, title = view.guests[seat], given[seat]
        name, drawn_as = guest.monster.name, guest.monster.description
        words = [f"{title.reason[0].upper()}{title.reason[1:]}."]
        words += [f"In its artist’s words: “{drawn_as}”"] * bool(drawn_as)
        card = card_image(guest, scene.names[seat], pictures)
        yield Page(name, card, f"{name}: {title.name}", words, _CARD_SHARES)
