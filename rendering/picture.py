"""What goes into a game's picture, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from PIL import Image

View = TypeVar("View")
Event = TypeVar("Event")

ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True)
class Picture:
    data: bytes
    filename: str
    alt: str


@dataclass(frozen=True)
class Scene(Generic[View, Event]):
    view: View
    events: Sequence[Event] = ()
    """What has just happened, to be made to stand out."""
    names: Sequence[str] = ()
    """The players' names by seat. Empty when a record is drawn."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Stored pictures by id, and ready sizes by `sized_key`. One that was taken down is missing."""
    replayed: bool = False
    """Whether it looks back on the round that its events close, and not on to the next."""


def sized_key(picture: str, size: str) -> str:
    """The key in `Scene.pictures` of a copy that is stored ready at one size."""
    return f"{picture}@{size}"


class Artist(Protocol[View, Event]):
    """One game's pictures. Called from one thread at a time."""

    def draw(self, scene: Scene[View, Event]) -> Picture:
        """The picture for a turn's post, or for the last post once the game is over."""

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        """One frame of a time-lapse: the same size throughout a game."""
