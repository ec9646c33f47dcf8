"""The table service. Every change to a table is one transaction, made here."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot import limits, wall_clock
from bot.club import bars, history, ladder
from bot.content import storage as content
from bot.content.model import Contents, table_holder
from bot.database.connection import Database, Writer
from bot.errors import NoTable, NotSaved, SetAside
from bot.people.storage import People
from bot.posting import post_list
from bot.tables import steps, storage
from bot.tables.damage import UNREADABLE, Damaged, Quarantine, read_game_parts
from bot.tables.downtime import Downtime
from bot.tables.model import Status, Table
from bot.tables.rules import clocks, lobby, notices, offers, pinging, play, posting
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _, speaking

log = logging.getLogger(__name__)

T = TypeVar("T")
Seating = dict[int, bool]
Saved = Callable[[Table, float | None], None]
Seated = Callable[[Table, int], None]
_UNDOING = (
    "DELETE FROM steps WHERE table_id = ? AND number > ?",
    "UPDATE posts SET last = ?2 WHERE holder = 'table:' || ?1 AND last > ?2",
)


class Tables(storage.Finder):
    """Finds, reads, edits and creates tables."""

    def __init__(
        self, database: Database, on_saved: Saved, on_seated: Seated = lambda *__: None
    ) -> None:
        """`on_saved` hears of each table that was edited, and when it must next be woken.

        `on_seated` hears of each person who sits down.
        """
        self.database = database
        self.people = People(database)
        self.downtime = Downtime()
        self._on_saved, self._on_seated = on_saved, on_seated
        self.on_interlude: Callable[[TableSession], Awaitable[None]] | None = None
        """Awaited, with the table unlocked, after moves that leave a computer to think."""
        self._quarantine = Quarantine(database)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def is_taken(self, channel: int) -> bool:
        """Whether the channel has an open table. A damaged one gives it up here and now."""
        with suppress(NoTable):
            if occupant := await self.open_in(channel):
                return (await self.read(occupant)).table.is_open
        return False

    async def read(self, table_id: int) -> TableSession:
        """The table as it stands. Changes to it are not kept."""
        session = await self._read(table_id)
        session.people = await self.people.load(session.table.users)
        return session

    async def _read(self, table_id: int) -> TableSession:
        with suppress(Damaged):
            return (await self._load(table_id))[0]
        async with self._locked(table_id):  # Again, in case the first read met a write halfway.
            return (await self._load(table_id))[0]

    async def as_of(self, session: TableSession, step: int) -> TableSession:
        """The same table, with the state as it was after an earlier step."""
        if not 0 <= step < session.table.step:
            return session
        __, state = await steps.load(self.database, session, step)
        return replace(session, state=state)

    async def events(self, session: TableSession, first: int, last: int) -> list[Any]:
        """The events of the steps from `first` to `last`, both included."""
        return await steps.events(self.database, session, first, last) if first <= last else []

    async def read_log(self, session: TableSession, reader: Callable[[steps.Log], T]) -> T:
        """What `reader` makes of all the game's steps. Unpacking them is slow, so play goes on."""
        return await asyncio.to_thread(reader, await steps.whole(self.database, session))

    async def review_for(
        self, user: int, change: Callable[[TableSession, int], None] | None = None
    ) -> None:
        """Lets each of a person's tables take in a change to their settings."""

        def review(session: TableSession) -> None:
            if change and user in session.table.users:
                change(session, user)

        await self.edit_each(await self.open_for(user), review)

    async def edit_each(
        self, table_ids: Iterable[int], change: Callable[[TableSession], None]
    ) -> None:
        for table_id in table_ids:
            with _passing_over(table_id):
                async with self.edit(table_id) as session:
                    change(session)

    async def read_each(self, table_ids: Iterable[int]) -> list[TableSession]:
        """Tables for a list. The preferences of those at the open ones take a single query."""
        sessions = []
        for table_id in table_ids:
            with _passing_over(table_id):
                sessions.append(await self._read(table_id))
        users = {user for it in sessions if it.table.is_open for user in it.table.users}
        people = await self.people.load([*users]) if users else {}
        for session in sessions:
            session.people = people
        return sessions

    @asynccontextmanager
    async def edit(self, table_id: int, *, tick: bool = False) -> AsyncIterator[TableSession]:
        """Keeps the block's changes and all that they set off; or nothing, if it raises.

        Only a `tick` runs the clocks, so a move that gets here before the timer always counts.
        """
        async with self._locked(table_id):
            session, saved_wake = await self._load(table_id, to_edit=True)
            doc, seated = _document(session), _seated(session.table)
            admitted = bars.admitted(session.table)
            yield session
            wake_at = await self._settle(session, admitted, tick=tick)
            if doc != (changed := _document(session)) or wake_at != saved_wake:
                async with self.database.transaction() as writer:
                    await _save(writer, session, changed, wake_at, seated)
        await self._announce(session, wake_at, seated, tick=tick)

    @asynccontextmanager
    async def create(self, table: Table) -> AsyncIterator[TableSession]:
        """Like `edit`, for a new table. It has its id once the block has ended."""
        # Before the block opens a thread.
        await bars.refuse_barred(self.database, table.guild, table.host or 0)
        await self.is_taken(table.channel)
        await self.require_room(table.guild, table.host or 0)
        self.downtime.check()
        table.downtime = self.downtime.total
        session = TableSession(table, wall_clock.now())
        yield session
        wake_at = await self._settle(session, set(), tick=False)
        async with self.database.transaction() as writer:
            table.id = await storage.insert(writer, table.guild, table.channel)
            await _save(writer, session, _document(session), wake_at, {})
        await self._announce(session, wake_at, {}, tick=False)

    async def require_room(self, guild: int | None, user: int) -> None:
        """Refuses a new table in a server, or with `None` a new seat, past the limits."""
        if len(await self.open_for(user)) >= limits.TABLES_PER_PERSON:
            why = _(
                "You sit at {tables_per_person} tables, which is the most. Find them with "
                "/games, and finish or /leave one.",
                tables_per_person=limits.TABLES_PER_PERSON,
            )
            raise Refused(why)
        if guild and len(await self.open_places(guild)) >= limits.TABLES_PER_SERVER:
            why = _(
                "This server has {tables_per_server} open tables, which is the most. "
                "Finish one, or close it with /table end.",
                tables_per_server=limits.TABLES_PER_SERVER,
            )
            raise Refused(why)

    async def _announce(
        self, session: TableSession, wake_at: float | None, seated_before: Seating, *, tick: bool
    ) -> None:
        table = session.table
        self._on_saved(table, wake_at)
        for user in table.users:
            if not seated_before.get(user):
                self._on_seated(table, user)
        has_moved = session.steps and not (tick or session.thought)
        if has_moved and table.interlude and self.on_interlude:
            await self.on_interlude(session)

    @asynccontextmanager
    async def _locked(self, table_id: int) -> AsyncIterator[None]:
        """Holds the table's lock, and sets the table aside if the block finds it `Damaged`."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            try:
                yield
            except Damaged as error:
                left = await self._quarantine.take(table_id, error, self.downtime.total)
                self._on_saved(left.table, clocks.wake_at(left))
                raise SetAside from None

    async def _load(
        self, table_id: int, *, to_edit: bool = False
    ) -> tuple[TableSession, float | None]:
        if not (found := await self.database.rows(storage.LOAD, table_id)):
            raise NoTable
        doc, wake_at, uses = found[0]
        try:
            table = Table.model_validate_json(doc, context=(contents := Contents(uses)))
            session = TableSession(table, 0, content=contents)
            read_game_parts(session)
            if table.has_started:
                stored = await steps.load(self.database, session, table.step)
                session.opening, session.state = stored
        except UNREADABLE as error:
            raise Damaged from error
        if to_edit:
            session.people = await self.people.load(table.users)
            self.downtime.check()
        session.now = wall_clock.now()
        clocks.credit_downtime(table, self.downtime.total, session.now)
        return session, wake_at

    async def _settle(
        self, session: TableSession, admitted: bars.Admitted, *, tick: bool
    ) -> float | None:
        """Does all that a change sets off. Returns when the table must next be woken."""
        await bars.enforce(self.database, session.table, admitted)
        if tick and session.table.post and session.table.post.retry_at <= session.now:
            posting.retry_now(session)
        late = clocks.run(session) if tick else []
        wanted = [*session.table.users, *(notice.user for notice in session.table.notices)]
        if newcomers := [user for user in wanted if user not in session.people]:
            session.people |= await self.people.load(newcomers)
        with speaking(session.table.language):  # Computers read likes the same, whoever pressed.
            lobby.start_if_ready(session)
            plan_calls = await play.advance(session, late)
        clocks.stop_or_start(session)
        pinging.review(session, plan_calls)
        offers.announce(session)
        notices.release(session)
        posting.queue(session)
        return clocks.wake_at(session)


@contextmanager
def _passing_over(table_id: int) -> Iterator[None]:
    """One broken table must not keep a person from their others."""
    try:
        yield
    except NoTable:
        pass
    except NotSaved:
        raise
    except Exception:
        log.exception("game %d: passed over, because it is broken", table_id)


def _seated(table: Table) -> Seating:
    """Every user in the table's document, and whether they have a seat."""
    return dict.fromkeys(table.named, False) | dict.fromkeys(table.users, True)


def _document(session: TableSession) -> str:
    return session.table.model_dump_json(context=session.content)


async def _save(
    writer: Writer, session: TableSession, doc: str, wake_at: float | None, seated_before: Seating
) -> None:
    table = session.table
    if session.delivered:
        await post_list.add(writer, session.delivered)
    if session.opened_thread:
        await post_list.add(writer, post_list.of_thread(session))
    if (last := session.rewound_to) is not None:
        for sql in _UNDOING:
            await writer.execute(sql, (table.id, last))
    if session.steps:
        await steps.add(writer, session)
    await storage.update(writer, table, doc, wake_at)
    await content.save(writer, table_holder(table.id), table.guild, session.content, doc)
    if (seated := _seated(table)) != seated_before:
        await storage.index_people(writer, table.id, seated)
    if table.status is Status.FINISHED and session.steps:
        await history.index(writer, session)
        await ladder.rate(writer, session)
