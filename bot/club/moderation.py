"""Keeping order in a server: bars, reports, and the log that moderators read."""

from bot import wall_clock
from bot.club import bars, moderation_log
from bot.club.moderation_log import LogEntry
from bot.content import deletions
from bot.durations import HOUR
from bot.tables.rules import removal
from bot.tables.service import Tables
from engine.errors import Refused
from engine.language import _

REPORTS_AN_HOUR = 3
_BAR = "INSERT OR IGNORE INTO bars VALUES (?, ?, ?)"


class Moderation:
    """Every server's bars and log. It is for the caller to check who is asking."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._database = tables, tables.database

    async def record(self, guild: int, entry: LogEntry) -> None:
        async with self._database.transaction() as writer:
            await moderation_log.add(writer, guild, entry)

    async def bar(self, guild: int, actor: int, user: int) -> LogEntry:
        """Bars a person, and takes them from the server's open tables."""
        entry = LogEntry(wall_clock.now(), "bar", actor, user)
        if await bars.barred_among(self._database, guild, [user]):
            raise Refused(_("They are barred already."))
        await deletions.append(self._database, f"bar {guild} {user} {entry.at:.0f}")
        async with self._database.transaction() as writer:
            await writer.execute(_BAR, (guild, user, entry.at))
            await moderation_log.add(writer, guild, entry)
        await self._turn_out(guild, user, actor)
        return entry

    async def lift(self, guild: int, actor: int, user: int) -> LogEntry:
        entry, database = LogEntry(wall_clock.now(), "lift", actor, user), self._database
        if not await bars.barred_among(database, guild, [user]):
            raise Refused(_("They are not barred."))
        await deletions.strike_bars(database, guild, user)
        async with (
            deletions.logged(database, "lift", guild, [user]),
            database.transaction() as writer,
        ):
            await writer.execute("DELETE FROM bars WHERE guild = ? AND user = ?", (guild, user))
            await moderation_log.add(writer, guild, entry)
        return entry

    async def bar_again(self) -> None:
        """Repeats the bars and lifts since the backup that has just been restored."""
        database = self._database
        await deletions.unlist_again(database, "lift", "bars")
        for words in deletions.read(database, "bar", 3):
            if all(map(str.isdecimal, words)):
                guild, user, since = map(int, words)
                await database.write(_BAR, guild, user, since)
                await self._turn_out(guild, user, None)

    async def _turn_out(self, guild: int, user: int, by: int | None) -> None:
        here = dict(await self._tables.open_places(guild))
        naming = [table_id for table_id in await self._tables.naming(user) if table_id in here]
        await self._tables.edit_each(naming, lambda session: removal.turn_out(session, user, by))

    async def require_may_report(self, guild: int, user: int, message: int) -> None:
        sql = "FROM moderation_log WHERE actor = ? AND +guild = ? AND act = 'report'"
        made = dict(await self._database.rows(f"SELECT message, at {sql}", user, guild))
        if message in made:
            raise Refused(_("You have reported that post already."))
        if sum(at > wall_clock.now() - HOUR for at in made.values()) >= REPORTS_AN_HOUR:
            why = _(
                "You have made {reports_an_hour} reports within an hour, which is the "
                "most. If this cannot wait, message a moderator.",
                reports_an_hour=REPORTS_AN_HOUR,
            )
            raise Refused(why)

    async def report(
        self, guild: int, user: int, channel: int, message: int, reason: str
    ) -> LogEntry:
        entry = LogEntry(wall_clock.now(), "report", user, None, channel, message, reason)
        async with self._database.transaction() as writer:
            await self.require_may_report(guild, user, message)
            await moderation_log.add(writer, guild, entry)
        return entry
