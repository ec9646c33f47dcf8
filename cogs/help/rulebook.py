"""What a game's rules are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.words import fold
from rendering.picture import Scene

OVERVIEW = "How to play"
HOUSE_RULE = "🏠 **House rule:**"
"""Marks what we added. What merely fills a gap in the printed rules goes unmarked."""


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

    @property
    def slug(self) -> str:
        """Posted controls carry this, so renaming a topic retires them."""
        return fold(self.name).replace(" ", "-")


@dataclass(frozen=True)
class Book:
    game: str
    """The game's key, or that of the rules which hold at every table."""
    round_name: str
    """What the game calls the unit that `Game.round` counts."""
    sections: Mapping[str, Sequence[Topic]]
    """A menu each, by its prompt. The very first topic is the overview."""

    @property
    def topics(self) -> list[Topic]:
        return [topic for section in self.sections.values() for topic in section]
