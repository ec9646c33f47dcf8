"""Every book of rules, and finding a topic from what was typed."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from cogs.games import GAME_UIS
from cogs.help import table_rules
from cogs.help.rulebook import Book, Topic
from engine.games import GAMES
from engine.language import _
from engine.words import fold

NEAR_ENOUGH = 0.7


class Page(NamedTuple):
    book: Book
    topic: Topic

    @property
    def address(self) -> str:
        return f"{self.book.game}/{self.topic.slug}"

    @property
    def book_title(self) -> str:
        return _(GAMES[self.book.game].title if self.book.game in GAMES else table_rules.TITLE)

    @property
    def label(self) -> str:
        return f"{self.topic.name} · {self.book_title}"

    @property
    def names(self) -> list[str]:
        return [fold(name) for name in (self.topic.name, *self.topic.also, self.label)]


def pages(first: str | None = None) -> list[Page]:
    """Every topic. Those of the game `first` lead; with none, the books take turns."""
    shelf = (*(game_ui.book() for game_ui in GAME_UIS.values()), table_rules.book())
    found = [Page(book, topic) for book in shelf for topic in book.topics]
    return sorted(found, key=lambda p: (p.book.game != first, p.book.topics.index(p.topic)))


def at(address: str) -> Page | None:
    return next((page for page in pages() if page.address == address), None)


def meant(typed: str, game: str | None) -> Page | None:
    """The one topic that a name, or the start of one, means. A tie goes to `game`."""
    wanted = fold(typed)
    found = _named(wanted, pages()) or _starting(wanted, pages())
    found = [page for page in found if page.book.game == game] or found
    return at(wanted) or (found[0] if len(found) == 1 else None)


def search(typed: str, game: str | None) -> list[Page]:
    """Best first: by name, then by a near miss, then by a word in the text."""
    wanted, every = fold(typed), pages(game)
    found = _named(wanted, every) + _starting(wanted, every)
    if not found:
        names = dict.fromkeys(name for page in every for name in page.names)
        for name in get_close_matches(wanted, names, cutoff=NEAR_ENOUGH):
            found += _named(name, every)
    found += [page for page in every if _begins_words(wanted, " ".join(page.topic.lines))]
    return list({page.address: page for page in found}.values())


def _named(wanted: str, among: Iterable[Page]) -> list[Page]:
    return [page for page in among if wanted in page.names]


def _starting(wanted: str, among: Iterable[Page]) -> list[Page]:
    return [p for p in among if _begins_words(wanted, " ".join((p.topic.name, *p.topic.also)))]


def _begins_words(wanted: str, text: str) -> bool:
    known = re.findall(r"\w+", fold(text))
    return all(any(other.startswith(word) for other in known) for word in wanted.split())
