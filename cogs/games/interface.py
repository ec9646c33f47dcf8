"""What a game gives the cogs: its words, its panels and its pictures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from discord import ui

from bot.client import Monstertable
from bot.gateway.screen import Screen
from bot.services.history import events_of, scene_of
from bot.tables.model import Player
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.framework.forms import Answers
from engine.errors import Refused
from engine.protocol import Json, Seat
from rendering.artists import artist_for
from rendering.picture import Picture, Scene

Options = TypeVar("Options")
Entry = TypeVar("Entry")
View = TypeVar("View")
Event = TypeVar("Event")


class GameUI(ABC, Generic[Options, Entry, View, Event]):
    """Strings are Discord markup, with players' text escaped, unless they are said to be plain."""

    key: str
    emoji: str
    colour: int
    blurb: str
    entry_button: str
    """The lobby button that opens `seat_panel`."""
    tidies_pictures: bool
    """Whether a post loses its picture once a newer one is up."""

    # The lobby

    @abstractmethod
    def settings(self, options: Options, seats: int, deadline: int | None) -> list[str]:
        """The settings in force, and how long a game they make."""

    @abstractmethod
    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        """At most four: the deadline is the fifth."""

    @abstractmethod
    def read_settings(self, answers: Answers, options: Options) -> Options: ...

    @abstractmethod
    def entry_line(self, entry: Entry | None, player: Player) -> str: ...

    @abstractmethod
    async def seat_panel(
        self, ctx: InteractionContext, session: TableSession, screen: Screen
    ) -> None:
        """Adds the controls with which a seated player makes or chooses their entry."""

    def typed_entry(self, race: str | None, start: str | None, entry: Entry | None) -> Entry:
        """The entry after `/join race start`."""
        raise Refused("This game has no races or start locations. Use /join by itself.")

    def entry_choices(self, session: TableSession, race: str | None) -> list[tuple[str, str]]:
        """Plain (label, value) pairs for `/join`: the races, or with one given, its starts."""
        return []

    def unready(self, session: TableSession) -> str | None:
        """Something that the host should confirm before starting."""
        return None

    async def announce_entry(
        self, bot: Monstertable, session: TableSession, player: Player, screen: Screen
    ) -> None:
        """Adds the public post for an `entered` note."""
        screen.say(self.entry_line(session.entry(player), player))

    # The channel

    @abstractmethod
    def seat_name(self, view: View, seat: Seat) -> str:
        """Plain: the race or monster that a seat plays."""

    @abstractmethod
    def progress(self, view: View) -> str:
        """A few words on how far the game has come."""

    @abstractmethod
    def wanted_for(self, view: View) -> str:
        """What those who are due must do, to follow their names: "your turn"."""

    @abstractmethod
    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        """The picture's facts as text: enough to play with pictures off."""

    async def scenes(
        self, bot: Monstertable, session: TableSession, first: int, last: int
    ) -> list[Scene[View, Event]]:
        """What a post that tells these steps should illustrate."""
        return [await scene_of(bot, session, None, await events_of(bot, session, first, last))]

    def illustrate(self, scene: Scene[View, Event]) -> list[Picture]:
        """A post's pictures. Runs on the drawing thread."""
        return [artist_for(self.key).draw(scene)]

    def results(self, standings: Sequence[Json]) -> Iterable[str]:
        """Lines for /stats, from how seats fared in finished games."""
        return ()

    # The private panel

    @abstractmethod
    def panel(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        """Adds a seat's controls, in at most 30 components and 2,000 characters."""

    def wants_picture(self, session: TableSession, seat: Seat, news: Sequence[Event]) -> bool:
        return bool(news)

    def private_picture(
        self, session: TableSession, seat: Seat, scene: Scene[View, Event]
    ) -> Picture:
        """Runs on the drawing thread."""
        return artist_for(self.key).draw(scene)

    @abstractmethod
    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        """What the seat has lost in these events, to lead its recap."""

    @abstractmethod
    def suggestions(self, view: View) -> list[tuple[str, str]]:
        """Plain (label, typed move) pairs for `/play`: all legal, with every kind near the top."""

    @abstractmethod
    def tips(self, view: View) -> Iterator[tuple[str, str]]:
        """(name, one line) for each thing that matters now, the most pressing first."""
