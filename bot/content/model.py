"""Content in memory, and the swap between it and the ids that documents store.

A holder is whatever refers to content: a table, a gallery's monster, a draft or a shown card. An
id resolves only through its holder's use of it, so erasing that use blanks it in all that the
holder has stored, and no history is rewritten.
"""

import json
import secrets
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar

from pydantic import TypeAdapter

from engine.content import PICTURE, Written
from engine.errors import Refused
from engine.language import N_, _

T = TypeVar("T")

PLAYER, TABLE_NAME = "player", "table name"
LABELS = (PLAYER, TABLE_NAME)
"""The kinds that name a person or a table. They are public at once, and no part of any game."""
NAMELESS = N_("Former player")

PlayerName = Annotated[str, Written(PLAYER, NAMELESS)]
NotedName = Annotated[str, Written(PLAYER)]
TableName = Annotated[str | None, Written(TABLE_NAME, None)]


def table_holder(table_id: int) -> str:
    return f"table:{table_id}"


def table_of(holder: str) -> int | None:
    kind, __, key = holder.partition(":")
    return int(key) if kind == "table" else None


def new_id() -> str:
    return secrets.token_hex(8)


class Origin(NamedTuple):
    """The upload that a picture was made from. Every crop and rotation of it shares this."""

    made_from: str | None = None
    spoiler: bool = False
    link: str | None = None
    """To the player's own message, if it came in one."""


class Content(str):
    """A player's words, or the id of their picture, as a string that knows its own row."""

    id: str
    owner: int
    kind: str
    origin: Origin

    @classmethod
    def of(cls, value: str, id_: str, owner: int, kind: str, origin: Origin) -> "Content":
        content = cls(value)
        content.id, content.owner, content.kind, content.origin = id_, owner, kind, origin
        return content

    @property
    def identity(self) -> tuple[int, str | None]:
        """What is taken down as one: a drawing in all its forms, or a text wherever it recurs."""
        return self.owner, self.origin.made_from if self.kind == PICTURE else str(self)


def is_spoiler(picture: str | None) -> bool:
    """Whether that is the id of a picture that was sent as a spoiler."""
    return isinstance(picture, Content) and picture.origin.spoiler


class Use(NamedTuple):
    public: bool = False
    """Whether other players have been shown it. Until then it may be part of a secret plan."""
    step: int | None = None
    """The first step of the game's log that holds it."""

    @property
    def lasts(self) -> bool:
        """Whether a post or the log still needs it once the holder's document does not."""
        return self.public or self.step is not None


PostKind: TypeAlias = Literal["thread", "lobby", "entry", "story", "news", "lost", "card", "aside"]
"""A `thread` is listed for its name. A `lost` post told moves that a restore has taken back.

A gallery's `card`, and an `aside` such as a reply or a DM, cannot be made again, and get deleted.
"""


@dataclass
class ListedPost:
    """A row of `posts`, and the people in it."""

    message: int
    """Its nonce, negated, until Discord has said that it has the message."""
    guild: int
    channel: int
    holder: str
    """Through whose uses it shows content."""
    kind: PostKind
    sent_at: float
    first: int = 0
    last: int = -1
    """A story shows whatever was in the game's log by its last step."""
    shows: str = ""
    """The ids of any other content in it."""
    pictured: bool = False
    stale: int = 0
    """How many erasures have touched it since it was drawn."""
    retell: bool = False
    """Whether they erased more than pictures, which need only be stripped."""
    people: set[int] = field(default_factory=set)
    drawn_without: Set[str] = frozenset()
    """What its holder had already lost when it was drawn. This is not stored."""


class Contents:
    """All that one holder uses. It is the pydantic context for whatever that holder stores."""

    def __init__(self, rows: str = "[]") -> None:
        """`rows` is what `storage.rows_of` selects."""
        self.items: dict[str, Content] = {}
        self.uses: dict[str, Use] = {}
        self.unsaved: dict[str, str | bytes] = {}
        """The bodies of new content, by id."""
        self.erased: set[str] = set()
        self._taken_down: set[str | None] = set()
        """Texts and uploads that live on in a gallery, from which they must not come back here."""
        for banned, erased, public, step, id_, value, owner, kind, *origin in json.loads(rows):
            if erased:
                self.erased.add(id_)
                self._taken_down.update(filter(None, [banned, value]))
            else:
                self.items[id_] = Content.of(value, id_, owner, kind, Origin(*origin))
                self.uses[id_] = Use(bool(public), step)
        self.saved = dict(self.uses)

    @property
    def public(self) -> list[Content]:
        return [self.items[id_] for id_, use in self.uses.items() if use.public]

    @property
    def spoilers(self) -> set[str]:
        """The ids of the pictures that were sent as spoilers."""
        return {id_ for id_, content in self.items.items() if content.origin.spoiler}

    def load(self, adapter: TypeAdapter[T], stored: Any) -> T:
        return adapter.validate_python(stored, context=self)

    def dump(self, adapter: TypeAdapter[T], value: T, author: int | None) -> Any:
        """The value as it is stored. Any new words in it become the author's content."""
        return adapter.dump_python(
            value, mode="json", context=_Writing(self, author) if author else self
        )

    def words(self, owner: int, kind: str, text: str, made_from: str | None = None) -> Content:
        """A person's text as content. It is saved only if something stored comes to hold it."""
        for it in self.items.values():
            if it == text and (it.owner, it.kind, it.origin.made_from) == (owner, kind, made_from):
                return it
        return self._add(Content.of(text, new_id(), owner, kind, Origin(made_from)), str(text))

    def picture(self, owner: int, data: bytes, origin: Origin) -> Content:
        """Like `words`. Its value is its id."""
        if origin.made_from in self._taken_down:
            raise Refused(_("That picture has been taken down here. Send another."))
        return self._add(Content.of(id_ := new_id(), id_, owner, PICTURE, origin), data)

    def mark(self, stored: str, *, public: bool = False, step: int | None = None) -> None:
        """Notes that the content in a stored text is now public, or in the log from a step."""
        for id_, use in self.uses.items():
            if ((public and not use.public) or (step is not None and use.step is None)) and (
                id_ in stored
            ):
                self.uses[id_] = Use(public or use.public, step if use.step is None else use.step)

    def read(self, written: Written, stored: Any) -> str | None:
        return self.items.get(str(stored[0]), written.blank) if stored else written.blank

    def write(self, written: Written, value: str | None) -> Any:
        """`[id]`; `[]` for what was erased; or the text itself, if the bot made it up."""
        if not isinstance(value, Content):
            if written.kind == PICTURE:  # A typed move may name only a picture that is here.
                return [value] if value in self.items else None
            return [] if value and value == written.blank else value
        if value.id not in self.uses:
            if value.identity[1] in self._taken_down:
                return []
            self.items[value.id], self.uses[value.id] = value, Use(value.kind in LABELS)
        return [value.id]

    def _add(self, content: Content, body: str | bytes) -> Content:
        self.items[content.id], self.unsaved[content.id] = content, body
        return content


class _Writing:
    """The context for one thing that a person has made or changed."""

    def __init__(self, contents: Contents, author: int) -> None:
        self._contents, self._author = contents, author
        self._made_from: str | None = None

    def write(self, written: Written, value: str | None) -> Any:
        contents = self._contents
        if written.kind == PICTURE:
            if picture := value if isinstance(value, Content) else contents.items.get(value or ""):
                self._made_from = picture.origin.made_from
        elif value and value != written.blank and value not in written.stock:
            made_from = self._made_from if written.of_picture else None
            if not isinstance(value, Content) or made_from not in (None, value.origin.made_from):
                value = contents.words(self._author, written.kind, value, made_from)
        return contents.write(written, value)
