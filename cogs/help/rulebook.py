"""What a game's rules are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from engine.language import ENGLISH, N_, current, in_language
from engine.words import fold
from rendering.picture import Scene

OVERVIEW = N_("How to play")


@dataclass(frozen=True)
class Topic:
    emoji: str
    name: str
    gist: str
    """Plain, for a menu."""
    lines: Sequence[str]
    """Discord markup."""
    also: Sequence[str] = ()
    """Other words by which it is looked up."""
    example: Scene[Any, Any] | None = None
    lesson: str | None = None
    """The key of the lesson that teaches it."""
    english: str = ""
    """Its English name, if it is a translation."""

    @property
    def slug(self) -> str:
        """Posted controls carry this, so renaming a topic retires them."""
        return fold(self.english or self.name).replace(" ", "-")


@dataclass(frozen=True)
class Book:
    game: str
    """The game's key, or that of the rules which hold at every table."""
    sections: Mapping[str, Sequence[Topic]]
    """A menu each, by its prompt. The very first topic is the overview."""

    @property
    def topics(self) -> list[Topic]:
        return [topic for section in self.sections.values() for topic in section]


def in_each_language(write: Callable[[], Book]) -> Callable[[], Book]:
    """Writes a book once for each language. Its topics keep their English slugs and names too."""

    @cache
    def edition(code: str) -> Book:
        book = in_language(code, write)
        if code == ENGLISH:
            return book
        originals = iter(edition(ENGLISH).topics)
        sections = {
            prompt: [_linked(topic, next(originals)) for topic in section]
            for prompt, section in book.sections.items()
        }
        return replace(book, sections=sections)

    return lambda: edition(current.get())


def _linked(topic: Topic, original: Topic) -> Topic:
    also = tuple(dict.fromkeys([*topic.also, original.name, *original.also]))
    return replace(topic, english=original.name, also=also)
