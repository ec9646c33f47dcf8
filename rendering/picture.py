"""What goes into a game's picture, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar, runtime_checkable

from PIL import Image

View = TypeVar("View")
Event = TypeVar("Event")

ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True)
class Picture:
    """A file to attach to a message. Its alt text is cut to what Discord takes."""

    data: bytes
    filename: str
    alt: str

    def __post_init__(self) -> None:
        alt = " ".join(self.alt.split())
        # Discord counts in UTF-16, where most emoji are two long.
        units = alt.encode("utf-16-le")
        if len(units) > 2 * ALT_TEXT_LIMIT:
            alt = units[: 2 * ALT_TEXT_LIMIT - 2].decode("utf-16-le", "ignore") + "…"
        object.__setattr__(self, "alt", alt)


@dataclass(frozen=True)
class Scene(Generic[View, Event]):
    view: View
    events: Sequence[Event] = ()
    """What has just happened, to be made to stand out."""
    names: Sequence[str] = ()
    """The players' names by seat. Empty when a record is drawn."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Stored pictures by id, and `Copies` by key. One that was taken down is missing."""
    replayed: bool = False
    """Whether it looks back on the round that its events close, and not on to the next."""
    spoiler: bool = False
    """Whether it may show a picture that was sent as a spoiler."""
    computers: Sequence[int] = ()
    """The seats that no person holds."""
    title: str = ""
    """The table's name, if it has one. Only an export is given this and what follows."""
    day: date | None = None
    """When the game ended."""


Drawing: TypeAlias = Callable[[], Picture]
"""A picture yet to be drawn. It goes to a worker process, so it must pickle."""


class Illustration(NamedTuple):
    """One of a post's pictures."""

    still: Drawing
    moving: Drawing | None = None
    """An animation that is shown in its place, if there is time to draw it."""


class Copies(NamedTuple):
    """Parts of a picture that are slow to draw, and so are worth storing ready."""

    key: str
    """One of the keys that `make` gives. If that is stored, they all are."""
    picture: str | None
    """The player's picture that they are made from, and must be deleted with."""
    make: Callable[[bytes], dict[str, bytes]]
    """From that picture's bytes, the copies by their keys in `Scene.pictures`."""


def make_copies(
    wanted: Sequence[Copies], originals: Mapping[str, bytes]
) -> list[tuple[str | None, Mapping[str, bytes]]]:
    """For each one wanted, the picture that it shows and its copies by key."""
    return [(it.picture, it.make(originals[it.picture] if it.picture else b"")) for it in wanted]


@runtime_checkable
class UsesCopies(Protocol):
    """An artist that draws faster from stored copies, though it can do without."""

    def copies(self, view: Any) -> Sequence[Copies]:
        """Those that pictures of this view would use."""

    def on_show(self, view: Any) -> set[str]:
        """The ids of the players' pictures that a turn's picture of this view may show."""


class Artist(Protocol[View, Event]):
    """One game's pictures. Called from one thread at a time."""

    def draw(self, scene: Scene[View, Event]) -> Picture:
        """The picture for a turn's post, or for the last post once the game is over."""

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        """One frame of a time-lapse: the same size throughout a game."""
