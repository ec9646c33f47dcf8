"""Keeping order in a server: bars, reports, and the log that moderators read."""

from bot import wall_clock
from bot.club import bars, moderation_log
from bot.club.moderation_log import LogEntry
from bot.content import deletions
from bot.durations import HOUR
from bot.posting import posts
from bot.tables import storage
from bot.tables.rules import removal
from bot.tables.service import Tables
from engine.errors import Refused

REPORTS_AN_HOUR = 3
_NO_LATER_TABLE = 2**62


class Moderation:
    """Every server's bars and log. It is for the caller to check who is asking."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.database

    async def record(self, guild: int, entry: LogEntry) -> None:
        async with self._database.transaction() as writer:
            await moderation_log.add(writer, guild, entry)

    async def is_barred(self, guild: int, user: int) -> bool:
        return bool(await bars.barred_among(self._database, guild, [user]))

    async def bar(self, guild: int, actor: int, user: int) -> LogEntry:
        """Bars a person, and takes them from the server's open tables."""
        entry = LogEntry(wall_clock.now(), "bar", actor, user)
        async with self._database.transaction() as writer:
            if not await bars.bar(writer, guild, user, entry.at):
                raise Refused("They are barred already.")
            await moderation_log.add(writer, guild, entry)
        await deletions.note_bar(self._database, guild, user, entry.at)
        await self._turn_out(guild, user, actor)
        return entry

    async def lift(self, guild: int, actor: int, user: int) -> LogEntry:
        entry = LogEntry(wall_clock.now(), "lift", actor, user)
        async with self._database.transaction() as writer:
            if not await bars.lift(writer, guild, user):
                raise Refused("They are not barred.")
            await moderation_log.add(writer, guild, entry)
        await deletions.strike_bars(self._database, guild, user)
        await deletions.note_removal(self._database, "lift", guild, user)
        return entry

    async def bar_again(self) -> None:
        """Repeats the bars and lifts since the backup that has just been restored."""
        for guild, is_meant in await deletions.removals_back(self._database, "lift"):
            for user in filter(is_meant, await bars.barred_in(self._database, guild)):
                async with self._database.transaction() as writer:
                    await bars.lift(writer, guild, user)
        for guild, user, since in deletions.standing_bars(self._database):
            async with self._database.transaction() as writer:
                await bars.bar(writer, guild, user, since)
            await self._turn_out(guild, user, None)

    async def _turn_out(self, guild: int, user: int, by: int | None) -> None:
        naming = await storage.open_naming(self._database, guild, user)
        await self._tables.edit_each(naming, lambda session: removal.turn_out(session, user, by))

    async def require_may_report(self, guild: int, user: int, message: int) -> None:
        made = await moderation_log.reports_by(self._database, guild, user)
        if any(report.message == message for report in made):
            raise Refused("You have reported that post already.")
        if sum(report.at > wall_clock.now() - HOUR for report in made) >= REPORTS_AN_HOUR:
            raise Refused(
                f"You have made {REPORTS_AN_HOUR} reports within an hour, which is the most. "
                "If this cannot wait, message a moderator."
            )

    async def report(
        self, guild: int, user: int, channel: int, message: int, reason: str
    ) -> LogEntry:
        entry = LogEntry(wall_clock.now(), "report", user, None, channel, message, reason)
        async with self._database.transaction() as writer:
            await self.require_may_report(guild, user, message)
            await moderation_log.add(writer, guild, entry)
        return entry

    async def latest_table(
        self, channel: int, *, before: int = _NO_LATER_TABLE, naming: int | None = None
    ) -> int | None:
        """A channel's latest table, open or not; or the latest that names a person."""
        return await posts.latest_table_in(self._database, channel, before, naming)

    async def lists_all_posts(self, table_id: int) -> bool:
        """False for a table that an earlier version began, whose posts it did not list."""
        return await posts.are_all_listed(self._database, table_id)
