"""A table as it is stored: one document, beside its log of steps."""

from enum import StrEnum
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from bot.content.model import NotedName, PlayerName, TableName
from bot.durations import DAY, MINUTE, WEEK
from bot.tables.presets import PresetName
from engine.language import ENGLISH
from engine.protocol import Seat

USUAL_DEADLINE = DAY
SHORTEST_DEADLINE = 2 * MINUTE
LONGEST_DEADLINE = WEEK
STAND_IN = "steady"

Reason: TypeAlias = Literal["turn", "plan", "result", "warning"]
PingKind: TypeAlias = Literal["first", "reminder", "nudge"]
NoticeKind: TypeAlias = Literal[
    "invited", "rematch", "removed", "unseated", "seat_offered", "seat_lost", "hosting", "awaited"
]
PersonalNews: TypeAlias = Literal["entered", "offered", "away", "back", "extended"]
"""Like a notice, it is pointless without its person's name."""
SeatNews: TypeAlias = Literal[
    "timed_out", "stood_in", "seat_kept", "took_back", "left", "was_removed", "undid"
]
OfferNews: TypeAlias = Literal["offer_ended", "gave_way", "was_replaced", "replaced"]
TableNews: TypeAlias = Literal["called", "new_host", "paused", "fell_silent", "resumed", "idle"]
Fate: TypeAlias = Literal["ended", "abandoned", "damaged", "restored", "lost"]
NoteKind: TypeAlias = Literal[NoticeKind, PersonalNews, SeatNews, OfferNews, TableNews, Fate]


def stored_as(key: str) -> Any:
    """Keeps a renamed field under the key that older versions wrote."""
    return Field(validation_alias=key, serialization_alias=key)


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_by_name=True, serialize_by_alias=True)


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"
    """A lobby that never started."""


class PendingPing(Stored):
    """Why the table wants a person, and how far the asking has got."""

    reason: Reason
    token: str
    """Tells one occasion from the next, so that each is pinged once."""
    owed: PingKind | None = "first"
    """The ping that has yet to be delivered."""
    started: float | None = None
    """When the clock started: only once the first ping was delivered."""
    reminded: float | None = None
    held: float | None = None
    """When time off first held this ping up. It can do so only for a bounded time."""
    not_before: float = 0
    """A person who is at the table gets a while to act before they are pinged."""
    extended: bool = False
    """Whether the person has asked for more time, which they may do once."""
    left: float | None = None
    """The time that was left when a pause, time off or an undo stopped the clock. It resumes."""
    stopped_at: float = 0
    rewound: bool = False
    """It resumed at an undo, so moves that could be undone again earn no fresh clock."""


class Unconfirmed(Stored):
    """A typed move or undo whose confirmation has not been shown, so that it may be sent again."""

    decision: int
    at: float
    public_checksum: int | None = None
    """Of the words, if they were typed in the channel."""


class Player(Stored):
    user: int | None
    """`None` when a computer has the seat for good."""
    name: PlayerName
    anonymous: bool = False
    """A person saw the game out in this seat, and has since been erased or forgotten."""
    computer: str = STAND_IN
    former: list[int] = []
    """Who sat here before, kept so that they can be forgotten."""
    first_name: NotedName = ""
    """That of the first of them, once another person has taken the seat."""
    vacated_in: int = 0
    """The round in which the last of them left, and whose secrets they may know."""
    entry: JsonValue = None
    making: bool = False
    """They have a draft of an entry, so a full lobby waits for that."""
    choosing: bool = False
    """They sat down to choose an entry, so a full lobby waits for that."""
    move_draft: JsonValue = None
    """A half-written move, of the game's `move_drafts` type."""
    plan: JsonValue = None
    moves: int = 0
    """Controls carry this count, so only the seat's own move makes its click stale."""
    undone_at: int = 0
    """What `moves` became at the latest undo. Only later counts match moves in the log."""
    plan_held: bool = False
    """After an undo the plan waits for its player, or it would make the same move again."""
    last_request: int | None = None
    unconfirmed: Unconfirmed | None = None
    seen: int = 0
    """The last step that the person looked at."""
    skipped_from: int | None = None
    """Where the latest news that a panel cut short began, until `/recap` has told it."""
    pending: Annotated[PendingPing | None, stored_as("call")] = None
    plan_called: str | None = None
    misses: int = 0
    absent: bool = False
    """The stand-in keeps the seat until it is taken back."""
    offered_to: Annotated[int | None, stored_as("heir")] = None
    """Who has been offered this seat."""
    offered_by: int | None = None
    offered_until: float = 0
    offer_at: float | None = None
    """When the newcomer is to be pinged, if that is still to come."""

    @property
    def first_user(self) -> int:
        """Whose result the seat's is: the first person in it. 0 if none, or if forgotten."""
        return self.former[0] if self.former else self.user or 0

    def drop_drafts(self) -> None:
        self.making, self.move_draft = False, None


class Note(Stored):
    """Table news that is not part of the game."""

    what: NoteKind
    user: int | None = None
    name: NotedName = ""
    until: float | None = None
    role: int | None = None

    @property
    def is_a_ping(self) -> bool:
        """Whether the note calls its person, or its role, to the table."""
        calls = self.what in ("offered", "called", "seat_kept", *get_args(NoticeKind))
        return calls and bool(self.user or self.role)


class Notice(Stored):
    """A note that pings its person, and so waits until they are awake."""

    what: NoticeKind
    user: int


class Ping(Stored):
    user: int
    reason: Reason
    token: str
    kind: Annotated[PingKind, stored_as("urge")]


class Told(Stored):
    """A post in the channel that tells of moves which may yet be undone."""

    message: int
    nonce: int
    first: int
    last: int
    stale: bool = False
    """Some were undone, and `last` has been cut back."""


class Undoable(Stored):
    """How far back one seat may go."""

    seat: Seat
    targets: list[int]
    """The step before each of its moves, oldest first."""
    orders: dict[int, dict[str, JsonValue]] = {}
    """By target, the standing orders that the same tap switched, as they were before."""
    step: int
    """The table's step when this was so. Any step logged since has put an end to it."""
    clock: PendingPing | None = None
    """The seat's turn, stopped at the least time that any of these moves had left."""


class Interlude(Stored):
    """An edit that has broken off for a computer to think. Nothing is posted until it is over."""

    began: int
    """The table's step before that edit."""
    round: int
    late: list[Seat] = []
    """Whom the stand-in covers until that round ends."""
    acting_seat: Seat | None = None
    has_moved: bool = False
    """Whether the acting seat has made a move."""
    retry_at: float = 0


class Run(Stored):
    """How long the person who began a rated game in one seat has lasted."""

    seat: Seat
    ended: int | None = None
    """1 for the first to go out or leave, and so on. Those who go together share a number."""
    gave_up: bool = False
    """They left, or ended the game when already out."""
    outlasted: int | None = None
    """How many seats had died out when they left, unless their own had."""


class Placing(Stored):
    """Where a seat came, as the result of whoever began the game in it."""

    place: int
    left: bool = False
    """They left with the seat still in play, so it is placed as if it had died out then."""


class Post(Stored):
    """The outbox: a message that is owed to the channel."""

    nonce: int
    since: float
    """No attempt that may have reached Discord began before this."""
    lobby: bool = False
    first: int = 0
    last: int = -1
    """The steps to tell: none if `last` is below `first`."""
    notes: list[Note] = []
    pings: list[Ping] = []
    failures: int = 0
    resting: bool = False
    """Backing off until `retry_at`."""
    retry_at: float = 0
    message: int | None = None
    """Set once delivered."""
    stale: bool = False
    """Moves were undone after it was queued, so it may have gone out with them."""
    amends: int | None = None
    """The message that this post takes the place of, by an edit, on a live night."""
    corrects: list[Told] = []
    """Earlier posts to be edited once this one is out."""

    @property
    def has_story(self) -> bool:
        return self.first <= self.last

    @property
    def shows_board(self) -> bool:
        return self.has_story or any(note.what == "undid" for note in self.notes)


class Table(Stored):
    id: int = 0
    game: str
    guild: int
    channel: int
    host: int | None
    status: Status = Status.LOBBY
    options: JsonValue
    deadline: int | None = USUAL_DEADLINE
    preset: PresetName = "days"
    """The one last chosen. Only `live` means more than the settings that it made."""
    language: str = ENGLISH
    """That of its posts and pictures."""
    invite_only: bool = False
    invited: list[int] = []
    asked: list[int] = []
    """Whom this lobby has pinged with an invitation, even if it was then taken back."""
    called_at: float = 0
    """When this lobby last pinged the server's role."""
    name: TableName = None
    seats: int | None = None
    """How many the lobby holds. It starts by itself once they are all there and ready."""
    kept_until: float = 0
    """Until then, a rematch keeps a seat for each person whom it has invited."""
    overflow: int | None = None
    """The latest table that was opened for those who found this one full."""
    rematch_of: int | None = None
    rematch: int | None = None
    """The latest table that was opened as this one's rematch."""
    players: list[Player] = []
    """In join order in the lobby, and by seat from the start on."""
    latecomers: list[Player] = []
    """Those who are making an entry for a game that has started. They have no seat yet."""
    step: int = -1

    active_at: float
    warned_at: float | None = None
    nudged_at: float = 0
    stopped_at: float | None = None
    """Since when the clocks have stood still."""
    downtime: float = 0
    """How much of the bot's total downtime these clocks have been credited with."""
    blocked_by: Annotated[str | None, stored_as("trouble")] = None
    """Why the bot cannot post here: "locked", a permission that it lacks, or else "refused"."""
    bot_removed_at: Annotated[float | None, stored_as("shelved_at")] = None
    """Since when the bot has been out of this server. Nothing runs or is posted meanwhile."""

    post: Post | None = None
    shown: Post | None = None
    """The latest lobby or story post, which the next one tidies away."""
    lobby_changed: bool = True
    notes: list[Note] = []
    notices: list[Notice] = []
    posted_step: Annotated[int, stored_as("told")] = -1
    tell_at: float | None = None
    """When the steps after `posted_step` are to be posted."""
    big_news: bool = False
    """Whether those steps deserve a new post even on a live night."""
    interlude: Interlude | None = None
    undoable: Undoable | None = None
    correctable: list[Told] = []
    runs: list[Run] = []
    """Empty in a game that does not count for the ladder."""
    placings: list[Placing] = []
    """By seat, once a ranked game has been played out. Earlier versions placed nobody."""

    @property
    def is_open(self) -> bool:
        return self.status not in (Status.FINISHED, Status.CLOSED)

    @property
    def is_live(self) -> bool:
        """Whether everyone is taken to be watching the channel."""
        return self.preset == "live"

    @property
    def is_sending(self) -> bool:
        return self.post is not None and not self.post.resting and self.bot_removed_at is None

    @property
    def has_started(self) -> bool:
        return self.step >= 0

    @property
    def users(self) -> list[int]:
        return [player.user for player in self.players if player.user is not None]

    @property
    def guests(self) -> list[int]:
        """Those who are invited, and have no seat."""
        return [user for user in self.invited if user not in self.users]

    @property
    def named(self) -> set[int]:
        """Everyone whose id is anywhere in this document."""
        posts = [post for post in (self.post, self.shown) if post]
        notes = [*self.notes, *(note for post in posts for note in post.notes)]
        others = [self.host, *self.users, *self.invited, *(note.user for note in notes)]
        others += [player.user for player in self.latecomers]
        others += [*self.asked, *(notice.user for notice in self.notices)]
        others += [player.offered_by for player in self.players]
        others += [ping.user for post in posts for ping in post.pings]
        others += [user for player in self.players for user in (player.offered_to, *player.former)]
        return set(filter(None, others))

    def drop_latecomer(self, user: int) -> None:
        self.latecomers = [player for player in self.latecomers if player.user != user]

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.user == user), None)


class Member(Stored):
    """Someone in a server who is asking for something."""

    id: int
    name: str
    moderator: bool = False
    username: str = ""
    """Unlike the name, it is theirs alone."""
