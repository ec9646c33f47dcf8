"""What a game gives the cogs, in one role for each kind of screen.

Strings are Discord markup, with players' text escaped, unless they are said to be plain.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from discord import ui

from bot.client import Monstertable
from bot.posting.screen import Screen
from bot.tables.model import Player
from bot.tables.presets import PresetName
from bot.tables.rules import lobby
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import CommandOption
from cogs.framework.context import InteractionContext
from cogs.framework.forms import Answers
from cogs.framework.widgets import Button
from cogs.help.rulebook import Book
from engine.errors import Refused
from engine.language import N_, _, ngettext
from engine.protocol import Json, Seat
from rendering.artists import artist_for
from rendering.picture import Illustration, Scene

Options = TypeVar("Options")
Entry = TypeVar("Entry")
View = TypeVar("View")
Event = TypeVar("Event")


class LobbyUI(ABC, Generic[Options, Entry]):
    """A game's part of the lobby: its settings, and what each player brings."""

    entry_button: str
    """The label of the button that opens `seat_panel`, marked with `N_`."""
    new_options: Sequence[CommandOption] = ()
    """The game's own options of `/new`, each named after a field of its `Options`."""
    join_options: Sequence[CommandOption] = ()
    """The game's own options of `/join`."""
    preset_options: Mapping[PresetName, Json] = {}
    """The fields of its `Options` that each preset sets."""

    def waits(self, options: Options, seats: int, computers: int) -> float | None:
        """About how often a game waits for people, if that is known."""
        return None

    @abstractmethod
    def settings(
        self, options: Options, seats: int, computers: int, deadline: int | None
    ) -> list[str]:
        """The settings in force, and how long a game they make."""

    @abstractmethod
    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        """The settings form's fields. At most four: the deadline is the fifth."""

    @abstractmethod
    def read_settings(self, answers: Answers, options: Options) -> Options:
        """The options after that form."""

    @abstractmethod
    def entry_line(self, entry: Entry | None, player: Player) -> str:
        """A few words on what a player is bringing."""

    @abstractmethod
    async def seat_panel(
        self, ctx: InteractionContext, session: TableSession, screen: Screen
    ) -> None:
        """Adds the controls with which a seated player makes or chooses their entry."""

    def typed_entry(self, given: Mapping[str, str], entry: Entry | None) -> Entry:
        """The entry after `/join` with some of `join_options`."""
        raise Refused(_("There is nothing to choose here. Use /join by itself."))

    def entry_choices(
        self, session: TableSession, option: str, given: Mapping[str, str]
    ) -> list[tuple[str, str]]:
        """Plain (label, value) pairs for one of `join_options`, given the others typed so far."""
        return []

    def pace(self, options: Options) -> str | None:
        """Two or three plain words on how turns are taken, if the host has a choice."""
        return None

    async def bring_back(self, ctx: InteractionContext, entry: Entry, home: int) -> None:
        """Enters at a rematch what the person brought to the table `home`."""
        async with ctx.edit() as session:
            lobby.enter(session, ctx.member, entry)

    def unready(self, session: TableSession) -> str | None:
        """Something that the host should confirm before starting."""
        return None

    async def announce_entry(
        self, bot: Monstertable, session: TableSession, player: Player, screen: Screen
    ) -> None:
        """Adds the public post for an `entered` note."""
        screen.say(self.entry_line(session.entry(player), player))


class PostsUI(ABC, Generic[View, Event]):
    """What everyone sees of a game in play: its posts, and `/board`."""

    game: str
    tidies_pictures: bool
    """Whether a post loses its picture once a newer one is up."""

    @abstractmethod
    def seat_name(self, view: View, seat: Seat) -> str:
        """Whom or what a seat plays, in plain text."""

    @abstractmethod
    def footer(self, view: View) -> str:
        """A few words on how far the game has come, which every post has before its deadline."""

    @abstractmethod
    def wanted_for(self, view: View) -> str:
        """A sentence on what those who are due must do, unless "your turn" says it all."""

    def danger(self, view: View, seat: Seat) -> str | None:
        """A sentence for a seat's ping on what threatens it. `view` is the public one."""
        return None

    @abstractmethod
    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        """The picture's facts as text: enough to play with pictures off."""

    async def story(
        self, bot: Monstertable, session: TableSession, events: Sequence[Event], last: int
    ) -> list[str]:
        """What a post says of these events, which run up to the step `last`."""
        return session.game.summarise(events, session.view(None), text.STYLE)

    def places(self, view: View) -> list[tuple[str, str]]:
        """Plain (label, value) pairs for `/board place:`."""
        return []

    async def add_place(
        self, ctx: InteractionContext, session: TableSession, typed: str, screen: Screen
    ) -> None:
        """Adds one place of the board, as a picture and in words."""
        raise Refused(_("This game has no map. Use /board by itself."))

    async def scenes(
        self, bot: Monstertable, session: TableSession, first: int, last: int
    ) -> list[Scene[View, Event]]:
        """What a post that tells these steps should illustrate."""
        return [await bot.scenes.of(session, None, await bot.tables.events(session, first, last))]

    def illustrate(self, scene: Scene[View, Event]) -> list[Illustration]:
        """The jobs that draw a post's pictures."""
        return [Illustration(partial(artist_for(self.game).draw, scene))]


class PanelUI(ABC, Generic[View, Event]):
    """A game's part of a player's private panel."""

    holds_the_hint = False
    """Whether the panel itself suggests a move and says why, so that there is no Hint button."""

    @abstractmethod
    def add_controls(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        """Adds a seat's controls, in at most 30 components and 2,000 characters."""

    async def add_picture(
        self, ctx: InteractionContext, session: TableSession, news: Sequence[Event], screen: Screen
    ) -> None:
        """Adds a private picture, if one is worth pushing the controls down a phone's screen."""
        return

    @abstractmethod
    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        """What the seat has lost in these events, to lead its recap."""

    def in_brief(self, view: View, events: Sequence[Event]) -> list[str] | None:
        """A shorter telling for a panel that has much news, if the game has one."""
        return None

    @abstractmethod
    def suggestions(self, view: View) -> list[tuple[str, str]]:
        """Plain (label, typed move) pairs for `/play`: all legal, with every kind near the top."""

    @abstractmethod
    def tips(self, view: View) -> Iterator[tuple[str, str]]:
        """(name, one line) for each thing that matters now, the most pressing first."""


class ResultsUI:
    """What finished games leave behind."""

    without_winner = N_("Played by {names}")
    """What /history says if nobody won."""
    round_name = N_("Round {number}")
    """What a replay calls one of the units that `Game.round` counts."""

    def rounds(self, count: int) -> str:
        return ngettext("{count} round", "{count} rounds", count)

    def own_result(self, session: TableSession, seat: Seat) -> str | None:
        """How the game went for a seat, to lead its panel."""
        return None

    async def add_epilogue(self, bot: Monstertable, session: TableSession, screen: Screen) -> None:
        """Adds to the last post whatever looks back on the whole game."""
        return

    def export_buttons(self, session: TableSession) -> Iterable[Button]:
        """The game's own buttons for a finished table, beside Rematch and Replay."""
        return ()

    def replay_story(self, session: TableSession, events: Sequence[Any]) -> list[str]:
        """What a replay says of one round. `session` is the table as that round left it."""
        return session.game.summarise(events, session.view(None), text.STYLE)

    def stats(self, standings: Sequence[tuple[Json, int]]) -> Iterable[str]:
        """Lines for /stats, from each way that seats have fared in a ranked game, and how often."""
        return ()


@dataclass(frozen=True)
class GameUI:
    """One game as the shared cogs see it."""

    key: str
    emoji: str
    colour: int
    blurb: str
    """Marked with `N_`."""
    lobby: LobbyUI[Any, Any]
    posts: PostsUI[Any, Any]
    panel: PanelUI[Any, Any]
    results: ResultsUI
    book: Callable[[], Book]
    """Its `/rules` pages."""
