"""Moves the bot's clock on between lives, so that deadlines pass and days turn."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from random import Random

from discord import Permissions

from bot.durations import DAY, HOUR
from cogs.club.controls import SetUp
from cogs.framework.controls import ControlId
from cogs.puzzles.controls import OpenPuzzle
from testkit.loopback.audit import Finding
from testkit.loopback.players import ask_once
from testkit.loopback.world import Message
from testkit.soak.club import Club

SHORT_OUTAGE = 55
"""Seconds. It is under a minute, so it counts against deadlines, as a day does not."""
NEW_DAY = 0.4
"""The chance, at each start that allows one."""


class Calendar:
    """The bot's clock, and the channel for its daily puzzle."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self.channel = club.discord.add_channel(club.guild)
        self.seconds_ahead = DAY - time.time() % DAY + 13 * HOUR
        """At first it is tomorrow afternoon, when a day's post is due."""
        self._days = [datetime.fromtimestamp(time.time() + self.seconds_ahead, UTC).date()]

    @property
    def is_served(self) -> bool:
        return self._days[-1] in self._posted()

    async def ask_for_puzzles(self) -> None:
        discord, channel = self._club.discord, self.channel
        manager = discord.add_user("manager", permissions=Permissions(manage_guild=True))
        menu = Message(channel), str(SetUp("puzzle_channel")), str(channel.id)
        while not await ask_once(discord, partial(discord.press, manager, *menu)):
            pass

    def pass_time(self, random: Random, counts: Counter[str]) -> None:
        """A day waits for typed moves to be answered, as only a prompt retry counts as one."""
        under_way = self._club.under_way
        may_turn = self.is_served and not (under_way["typing"] or self._club.is_closing)
        if may_turn and random.random() < NEW_DAY:
            self.seconds_ahead += DAY
            self._days.append(self._days[-1] + timedelta(days=1))
            counts["outages of a day"] += 1
        elif under_way["sleeping"]:
            self.seconds_ahead += SHORT_OUTAGE

    def audit(self) -> Iterator[Finding]:
        """Each day has one post, and no other day has any."""
        posted, due = Counter(self._posted()), Counter(self._days)
        yield from (("missing daily posts", str(day)) for day in due - posted)
        yield from (("repeated daily posts", str(day)) for day in posted - due)

    def _posted(self) -> list[date]:
        controls = (ControlId.read(post.control("Play")) for post in self.channel.posts)
        return [date.fromisoformat(OpenPuzzle.of(it).day or "") for it in controls]
