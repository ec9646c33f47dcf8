"""Whatever people and Discord do, a table neither spins nor sticks."""

from contextlib import suppress
from random import Random

import pytest

from bot import wall_clock
from bot.database.connection import Database
from bot.durations import DAY, HOUR, MINUTE
from bot.people.preferences import QuietHours
from bot.tables import randomness, storage
from bot.tables.model import Member, Status, Table
from bot.tables.rules import clocks, lobby, offers, pinging, play, posting, seats
from bot.tables.service import Tables
from engine.errors import Refused

MEMBERS = [Member(id=number, name=f"player{number}", moderator=True) for number in range(1, 6)]


class World:
    def __init__(self, database, random):
        self.service, self.random = Tables(database, lambda *_: None), random
        self.now, self.refusing = 1.8e9, False

    async def deliver(self):
        while (await self.service.read(1)).table.is_sending:
            async with self.service.edit(1) as session:
                if self.refusing:
                    posting.failed(session, self.now, "locked")
                else:
                    pings = [p for p in pinging.ready(session) if p in session.table.post.pings]
                    posting.sent(session, 1, pings, self.now)

    async def wait(self, seconds):
        until = self.now + seconds
        while (wake := await storage.next_wake(self.service.database) or until) < until:
            self.now = max(self.now, wake)
            async with self.service.edit(1, tick=True):
                pass
            await self.deliver()
            assert (await storage.next_wake(self.service.database) or until) > self.now, "it spins"
        self.now = until

    async def change_settings(self, member):
        async with self.service.people.edit(member.id) as person:
            person.zone, person.quiet = "UTC", QuietHours(member.id * 120, member.id * 120 + 600)
            away = self.random.choice([0, 0, HOUR, 3 * DAY])
            person.away_until, person.lends_seats = self.now + away, self.random.random() < 0.5
        await self.service.review_for(member.id, clocks.hold_for_absence if away else None)

    def act(self, session, member):
        def move():
            view = session.view(session.seat_of(member.id))
            if session.seat_of(member.id) in session.due and session.table.is_open:
                text = session.game.spell(session.game.players["random"](view, self.random), view)
                play.by_hand(session, member.id, text, request=session.table.step)

        def replace():
            offers.make(session, member, self.random.randrange(4), member, session.now)
            offers.accept(session, member)

        actions = {
            move: 12,
            replace: 1,
            lambda: seats.leave(session, member.id): 0.5,
            lambda: seats.pause(session, member): 1,
            lambda: seats.resume(session, member): 3,
            lambda: seats.attend(session, session.player_of(member.id)): 3,
            lambda: pinging.nudge(session, member): 2,
        }
        self.random.choices(list(actions), list(actions.values()))[0]()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("game", "options"), [("men", {}), ("men", {"pace": "open"}), ("party", {})]
)
async def test_a_table_neither_spins_nor_sticks(tmp_path, monkeypatch, game, options, seed):
    random, database = Random(seed), await Database.open(tmp_path / "tables.sqlite")
    world = World(database, random)
    monkeypatch.setattr(wall_clock, "now", lambda: world.now)
    monkeypatch.setattr(randomness, "new_seed", lambda: str(seed))
    monkeypatch.setattr(randomness, "chooser", lambda: random)
    table = Table(game=game, guild=1, channel=1, host=1, options=options, active_at=world.now)
    try:
        async with world.service.create(table) as session:
            for member in MEMBERS[:4]:
                lobby.join(session, member)
            lobby.start(session, MEMBERS[0])
        for _ in range(60):
            member, world.refusing = random.choice(MEMBERS), random.random() < 0.1
            if random.random() < 0.15:
                await world.change_settings(member)
            with suppress(Refused):
                async with world.service.edit(1) as session:
                    world.act(session, member)
            await world.deliver()
            await world.wait(random.choice([1, MINUTE, HOUR, 13 * HOUR]))
            check_someone_is_called(await world.service.read(1))
        world.refusing = False
        await world.wait(60 * DAY)
        assert (await world.service.read(1)).table.status is Status.FINISHED
        assert await storage.next_wake(database) is None
    finally:
        await database.close()


def check_someone_is_called(session):
    table = session.table
    assert not table.is_open or table.host in table.users
    if table.status is Status.PLAYING:
        assert session.due
        for call in (table.players[seat].pending for seat in session.due):
            assert call.reason == "turn"
            assert call.owed or call.started <= session.now
