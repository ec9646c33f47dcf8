"""A table in memory, for the length of one transaction or one look."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.club import ranking
from bot.content.model import NAMELESS, PLAYER, Contents, ListedPost
from bot.people.preferences import Preferences
from bot.tables.model import Member, Note, NoteKind, Player, Status, Table
from engine.errors import NotDue, Refused
from engine.games import GAMES
from engine.language import _
from engine.protocol import ENDED, AnyGame, Json, Seat
from engine.record import Step
from engine.words import fold

BURST_SECONDS = 45
"""How long a post waits for the rest of one player's run of cards."""


class NotSeated(Refused):
    """The person has no seat at this table. Safe to say in public."""


class Thought(NamedTuple):
    """A slow computer's move, and the moment that it is for."""

    step: int
    view: Any
    move: Any


@dataclass
class TableSession:
    """A stored table together with its game's state and its players' preferences."""

    table: Table
    now: float
    people: dict[int, Preferences] = field(default_factory=dict)
    state: Any = None
    opening: bytes = b""
    """The opening state as saved. It holds the game's secret seed."""
    steps: list[Step] = field(default_factory=list)
    """Made during this session, and not saved yet."""
    content: Contents = field(default_factory=Contents)
    """The words and pictures to which the table's document and log refer."""
    uploads: bool = True
    """Whether the server takes pictures. Known only while an interaction is being answered."""
    acting_seat: Seat | None = None
    """The seat whose person is here, making this change."""
    thought: Thought | None = None
    """The move that this edit brings back from a worker."""
    switched: Json = field(default_factory=dict)
    """The standing orders that they have just changed, each as it was before."""
    opened_thread: bool = False
    """Whether the channel is a thread that has just been named for this table or its host."""
    delivered: ListedPost | None = None
    """A post that has just reached the channel, to be listed as the table is saved."""
    rewound_to: int | None = None
    """The step after which the saved log is to be cut, because moves were undone."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def options(self) -> Any:
        return self.game.options.validate_python(self.table.options)

    @property
    def due(self) -> tuple[Seat, ...]:
        return self.game.due(self.state) if self.table.has_started else ()

    @property
    def step_before(self) -> int:
        """The table's step before this edit, or before the one that it carries on."""
        if self.thought and self.table.interlude:
            return self.table.interlude.began
        return self.table.step - len(self.steps)

    @property
    def was_played_out(self) -> bool:
        """Whether the game has come to its own end, and was not ended early."""
        result = self.game.result(self.state) if self.table.has_started else None
        return result is not None and result.ending != ENDED

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.table.players]

    @property
    def computer_seats(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.table.players) if player.user is None]

    @property
    def captions(self) -> list[str]:
        """The names for pictures, which must not crown someone who left."""
        names = [_(name) if name == NAMELESS else name for name in self.names]
        for seat, placing in enumerate(self.table.placings):
            if placing.left and self.table.players[seat].user is None:
                names[seat] = ""
        return names

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.state, seat)

    def preferences(self, player: Player) -> Preferences:
        return self.people.get(player.user or 0) or Preferences()

    def seat_of(self, user: int) -> Seat:
        seat = self.table.seat_of(user)
        if seat is not None:
            return seat
        if self.table.status is Status.LOBBY:
            raise NotSeated(_("You have no seat at this table yet. Press Join, or use /join."))
        raise NotSeated(_("You have no seat at this table. You can watch with /board."))

    def player_of(self, user: int) -> Player:
        return self.table.players[self.seat_of(user)]

    def name_for(self, member: Member) -> str:
        """Their name at this table: "Sam", or "Sam (sam_k)" if another player is called Sam."""
        taken = {fold(player.name) for player in self.table.players if player.user != member.id}
        marks = [] if fold(member.username) in ("", fold(member.name)) else [member.username]
        marked = (f"{member.name} ({mark})" for mark in (*marks, *range(2, len(taken) + 3)))
        name = next(name for name in (member.name, *marked) if fold(name) not in taken)
        return name and self.content.words(member.id, PLAYER, name)

    def latecomer(self, user: int) -> Player | None:
        return next((player for player in self.table.latecomers if player.user == user), None)

    def has_panel(self, user: int) -> bool:
        return user in self.table.users or self.latecomer(user) is not None

    def entrant(self, user: int) -> Player:
        """The person as one who makes an entry: a latecomer, or else a seated player."""
        return self.latecomer(user) or self.player_of(user)

    def entry(self, player: Player) -> Any:
        return None if player.entry is None else self.content.load(self.game.entries, player.entry)

    def keep_entry(self, player: Player, entry: Any) -> None:
        player.entry = self.content.dump(self.game.entries, entry, player.user)
        self.content.mark(str(player.entry), public=True)
        player.choosing = player.making = False

    def move_draft(self, player: Player) -> Any:
        saved = player.move_draft
        return None if saved is None else self.content.load(self.game.move_drafts, saved)

    def keep_move_draft(self, player: Player, draft: Any) -> None:
        player.move_draft = draft and self.content.dump(self.game.move_drafts, draft, player.user)

    def as_stored(self, move: Any, author: int | None) -> Any:
        """The move with its words as the author's content, and without any that was erased."""
        moves = self.game.moves
        return self.content.load(moves, self.content.dump(moves, move, author)) if moves else move

    def plan(self, seat: Seat) -> Any:
        planner, saved = self.game.planner, self.table.players[seat].plan
        return planner.empty if saved is None else self.content.load(planner.plans, saved)

    def keep_plan(self, seat: Seat, plan: Any) -> None:
        planner = self.game.planner
        player = self.table.players[seat]
        is_empty = plan == planner.empty
        player.plan = None if is_empty else self.content.dump(planner.plans, plan, player.user)

    def log(self, step: Step, *, in_burst: bool = False) -> None:
        self.state = step.state
        self.steps.append(step)
        self.table.step += 1
        self.table.big_news |= self.game.is_big_news(step.events)
        # A live night's post also shows who has yet to answer in secret.
        if step.events or self.table.tell_at is not None or self.table.is_live:
            waits = in_burst and not self.table.is_live
            self.table.tell_at = self.now + (BURST_SECONDS if waits else 0)
        if self.table.step == 0 and self.game.is_ranked:
            ranking.begin(self.table)
        ranking.follow(self.table, lambda seat: self.game.is_out(self.state, seat))
        if result := self.game.result(self.state):
            if self.was_played_out:
                ranking.place(self.table, self.game.places(self.view(None)), result.winners)
            self.close(Status.FINISHED)

    def close(self, status: Status) -> None:
        self.table.status, self.table.latecomers = status, []
        for player in self.table.players:
            player.drop_drafts()  # One may name a picture, which would then be kept for ever.

    def note(self, what: NoteKind, who: Player | Member | None, until: float | None = None) -> None:
        user = who.id if isinstance(who, Member) else who.user if who else None
        name = self.name_for(who) if isinstance(who, Member) else who.name if who else ""
        note = Note(what=what, user=user, name="" if name == NAMELESS else name, until=until)
        # Said once, at its latest place, however long the channel has been out of reach.
        self.table.notes = [*(other for other in self.table.notes if other != note), note]

    def touch(self) -> None:
        """A person has done something here, so the table is not abandoned."""
        self.table.active_at, self.table.warned_at = self.now, None

    def require_host(self, member: Member) -> None:
        if member.id != self.table.host and not member.moderator:
            hosts = (player.name for player in self.table.players if player.user == self.table.host)
            if host := next(hosts, None):
                raise Refused(_("Only the host, {host}, or a moderator can do that.", host=host))
            raise Refused(_("The host has gone, so only a moderator can do that."))

    def require_open(self) -> None:
        if not self.table.is_open:
            raise Refused(_("This game is over. Start another with /new."))

    def require_lobby(self) -> None:
        self.require_open()
        if self.table.has_started:
            why = _("This game has already started. Use /hand to play, or /board to watch.")
            raise Refused(why)

    def require_started(self) -> None:
        self.require_open()
        if not self.table.has_started:
            raise NotDue(_("This game has not started yet. The host starts it with /start."))
