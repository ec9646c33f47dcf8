"""A simulated server of a given size, which can be put back as it was."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

import discord
from simcord import ChannelHandle

from benchmarks import archive, uploads
from bot.content.model import Origin, new_id
from bot.durations import MINUTE
from bot.party.gallery import Draft, Kept
from bot.puzzles import days
from bot.tables.model import Member
from bot.tables.rules import play
from bot.tables.session import TableSession
from engine.games import GAMES
from engine.simulation import computer, play_out
from testkit.club import Club, Friend
from testkit.sketches.drawings import saved

AFTERMATH = 2.5 * MINUTE
"""By then, a move has had its post and its ping."""
WORDS = "a the wobbly pink cake hat goose tuba enormous jelly under with sings rusty moon".split()  # noqa: SIM905
DRAWINGS = 3


@dataclass(frozen=True)
class Size:
    """How much there is of everything."""

    finished_games: int
    members: int
    open_tables: int
    monsters: int
    puzzle_days: int
    characters: int
    """In anything typed, as far as its field allows."""
    megapixels: float
    simulated_games: int
    moves: int
    """So far, in a live game of `men`."""
    seats: int
    laps: int


USUAL = Size(100, 20, 4, 19, 100, 30, 4.8, 20, 15, seats=4, laps=2)
TENFOLD = Size(1000, 200, 40, 190, 1000, 300, 48, 200, 150, seats=10, laps=20)


@dataclass(eq=False)
class Snapshot:
    """The database at one moment."""

    copy: sqlite3.Connection

    def __del__(self) -> None:
        self.copy.close()


class World:
    """`me` has the gallery, the streak and a seat at every table. `stranger` has nothing."""

    def __init__(self, club: Club, size: Size, seed: str) -> None:
        self.club, self.size, self.random = club, size, Random(seed)
        staff = club.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.members = [club.friend(f"member{n}", roles=[staff]) for n in range(size.members)]
        self.me, self.stranger = self.members[0], club.friend("stranger")
        self.folder = club.settings.data_dir.parent
        self._database = sqlite3.connect(club.settings.database)
        self._latest: tuple[Snapshot, int] | None = None

    def close(self) -> None:
        self._database.close()

    @property
    def version(self) -> int:
        """Changes whenever the bot writes."""
        return int(self._database.execute("PRAGMA data_version").fetchone()[0])

    def snapshot(self) -> Snapshot:
        if not self._latest or self._latest[1] != self.version:
            self._database.backup(copy := sqlite3.connect("", check_same_thread=False))
            self._latest = Snapshot(copy), self.version
        return self._latest[0]

    async def go_back(self, to: Snapshot) -> None:
        """The clock, and what has been posted, stay as they are."""
        if self._latest != (to, self.version):
            to.copy.backup(self._database)
            # Both of the bot's connections must read the schema again, which is no tap's cost.
            async with self.club.bot.database.transaction() as writer:
                await writer.execute_fetchall("SELECT 1 FROM facts")
            await self.club.bot.database.value("SELECT 1 FROM facts")
            self._latest = to, self.version

    def words(self, longest: int = 6000) -> str:
        length = min(longest, self.size.characters)
        return " ".join(self.random.choices(WORDS, k=length))[:length].strip()

    @cached_property
    def photo(self) -> tuple[str, bytes]:
        """An upload: a drawing, as a phone sends it."""
        unit = round((self.size.megapixels * 1e6 / 12) ** 0.5)
        return "photo.jpg", saved(uploads.photo().resize((3 * unit, 4 * unit)), "JPEG", quality=90)

    async def new_channel(self) -> ChannelHandle:
        """Everyone's commands go there from now on."""
        self.club.channel = self.club.guild.create_text_channel("table")
        await self.club.env.settle()
        return self.club.channel

    async def lobby(self, game: str, people: int, **options: Any) -> int:
        """Opens a table in a new channel, and returns its id. No deadline falls during a run."""
        channel = await self.new_channel()
        await self.me.slash("new", game=game, deadline="7 days", **options)
        for friend in self.members[1:people]:
            await friend.slash("join")
        table = await self.club.bot.tables.open_in(channel.id)
        assert table, self.me.panel
        return table

    async def start(self, game: str, people: int, **options: Any) -> int:
        """Starts a game. At a party, every other monster is drawn."""
        table = await self.lobby(game, people, **options)
        for seat, friend in enumerate(self.members[:people] if game == "party" else ()):
            drawn = {} if seat % 2 else {"sketch": ("a.webp", uploads.upload(seat % DRAWINGS))}
            size = self.random.randint(3, 7)
            dice = {"size": size, "eat": 1, "move": (size - 1) // 2, "grab": size // 2}
            words = {"name": f"{seat} {self.words(38)}", "eats": self.words(100)}
            monster: dict[str, Any] = {**drawn, **dice, **words}
            await friend.slash("monster", **monster)
        await self._press_start()
        return table

    async def _press_start(self) -> None:
        if "Start anyway" in (await self.me.slash("start")).buttons:
            await self.me.press("Start anyway")

    async def play_until(
        self, table: int, wanted: Callable[[Any, int], object], player: str = "steady"
    ) -> TableSession:
        """Plays behind the scenes, up to a state and a count of moves that are `wanted`."""
        async with self.club.backstage(), self.club.bot.tables.edit(table) as session:
            for seat, move in self._way_to(session, wanted, player):
                play.make(session, seat, self._dressed(session, seat, move))
            session.table.tell_at = session.now
        await self.club.wait(AFTERMATH)
        return await self.club.session(table)

    async def finish(self, table: int) -> None:
        """Plays a game to its end, as if so long ago that its time-lapse is no longer kept."""
        game = (await self.club.session(table)).game
        await self.play_until(table, lambda state, _: game.result(state))
        await self.club.bot.database.write("DELETE FROM exports")

    def seated(self, session: TableSession, seat: int) -> Friend:
        return next(it for it in self.members if it.id == session.table.players[seat].user)

    def _way_to(
        self, session: TableSession, wanted: Callable[[Any, int], object], player: str
    ) -> list[tuple[int, Any]]:
        game = session.game
        for _ in range(100):
            way = []
            for played in play_out(game, session.state, computer(game, player, self.random)):
                way.append((played.seat, played.move))
                if wanted(played.state, len(way)):
                    return way
        raise LookupError("No game came to the position that a tour needs. Try another seed.")

    def _dressed(self, session: TableSession, seat: int, move: Any) -> Any:
        """Stuff is written by its presenter, and half of it is drawn."""
        if not hasattr(move, "scene"):
            return move
        move, look = replace(move, scene=self.words()), self.random.randrange(2 * DRAWINGS)
        if look >= DRAWINGS:
            return move
        user, origin = self.seated(session, seat).id, Origin(new_id())
        return replace(move, picture=session.content.picture(user, uploads.upload(look), origin))

    async def fill(self) -> None:
        club, size = self.club, self.size
        people = [Member(id=friend.id, name=friend.name) for friend in self.members]
        async with club.backstage():
            club.bot.daily_jobs.stop()  # Or a backup would be charged to some tap.
            channels = [club.channel.id]
            await archive.fill(
                club.bot.database, club.guild.id, channels, people, size.finished_games
            )
            await self._fill_gallery()
            await self._solve_puzzles()
        for number in range(size.open_tables):
            await self.lobby("men", 1, computers=2)
            if number % 2:
                await self._press_start()
        await club.wait(AFTERMATH)

    async def _fill_gallery(self) -> None:
        game = GAMES["party"]
        for number in range(self.size.monsters):
            dealt = game.start(game.options.validate_python({}), [None] * 2, self.words()).state
            monster = replace(game.view(dealt, None).monsters[0], name=f"{number} {self.words(36)}")
            draft = Draft(Kept(monster).draft("card"), table=0)
            await self.club.bot.galleries.keep(self.me.id, self.club.guild.id, draft)

    async def _solve_puzzles(self) -> None:
        today = days.today(None).toordinal()
        solved = [(self.me.id, day) for day in range(today - self.size.puzzle_days, today)]
        async with self.club.bot.database.transaction() as writer:
            sql = "INSERT INTO puzzle_progress VALUES (?1, ?2, '', 1, 0, ?2)"
            await writer.executemany(sql, solved)
