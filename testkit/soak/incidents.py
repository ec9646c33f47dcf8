"""All that happens at a table besides its turns. Each incident returns whether it is done."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, TypeAlias

from cogs.club.controls import JoinLadder
from cogs.moderation.controls import ChooseWords, ErasePlayer, RemoveWords, TakeDown
from testkit.loopback.players import ask_once
from testkit.loopback.world import Message, User
from testkit.random_play import marks
from testkit.random_play.marks import Origin
from testkit.schema import parts
from testkit.soak.audit import lost_pictures
from testkit.soak.erasures import Erasures
from testkit.soak.regulars import MONSTER, Regulars, expect

Incident: TypeAlias = Callable[[], Awaitable[bool]]

SHORT_DEADLINE = "3m"
"""People oversleep at a table with this one. Only one such may be open at a time."""
_PLANNABLE = ("men ", "grow ", "deforest ")


class Evening:
    """One table, from its lobby to its visitor's leaving."""

    def __init__(self, table: Regulars, erasures: Erasures) -> None:
        self._table, self._erasures = table, erasures
        self._club, self._random, self._counts = table.club, table.random, table.counts
        self._host, self._press = table.users[0], table.discord.press

    async def play(self) -> None:
        table, random = self._table, self._random
        await table.begin()
        async with asyncio.TaskGroup() as self._group:
            for user in table.users:
                self._group.create_task(table.attend(user))
            for chance, incident in self._incidents():
                if random.random() < chance:
                    moves = random.randint(1, 8 if table.game == "party" else 30)
                    self._group.create_task(self._after(moves, incident))
        async with table.alone():
            self._check_pictures()
            if table.game == "men":
                await self._join_the_ladder(table.seated[-1])
            if table.visitor and not table.forgotten:
                await self._forget()

    def _incidents(self) -> Iterable[tuple[float, Incident]]:
        """Each with its chance."""
        table = self._table
        yield 0.6 * bool(table.visitor), self._forget
        yield 0.4 * (len(table.users) > 2), self._remove_player
        if table.options.get("deadline") == SHORT_DEADLINE:
            yield from [(0.8, self._oversleep)] * 2
        if table.game == "party":
            yield from [(0.5, self._come_late), (0.7, self._plan)]
            yield from [(0.5, self._take_down_words), (0.6, self._take_down_picture)]
        elif table.options.get("pace") == "printed" and not table.has_master:
            yield from [(0.8, self._plan)] * 5

    async def _after(self, moves: int, incident: Incident) -> None:
        """Tries after so many moves, and then after each further one."""
        table = self._table

        def has_come() -> bool:
            return self._counts["moves"] >= moves or table.is_over

        while True:
            await table.until(has_come)
            async with table.alone():
                self._check_pictures()
                if table.is_over or await incident():
                    return
                moves = self._counts["moves"] + 1

    def _check_pictures(self) -> None:
        """The final audit comes too late for those that are about to be erased."""
        self._club.found.extend(lost_pictures(self._table))

    async def _due(self) -> list[User]:
        return [user for user in self._table.seated if await self._table.moves(user)]

    async def _plan(self) -> bool:
        """Out of turn, so that a plan which is sent again has not been played meanwhile."""
        table, due = self._table, await self._due()
        user = self._random.choice(table.seated)
        if not due or user in due or user in table.plans:
            return False
        if table.game == "party":
            planned = self._club.marks.word(Origin(user.id, table.table))
            typed = f"stuff 1 {planned}"
        elif moves := [m for m in table.passed_up.get(user, ()) if m.startswith(_PLANNABLE)]:
            planned = typed = self._random.choice(moves)
        else:
            return False
        send = partial(table.discord.slash, user, table.channel, "plan", moves=typed)
        (panel,) = await table.do("plan", send)
        if not panel.text.startswith("✅ Your plan is saved"):
            expect(panel.text, "⚠️")
            return False
        table.plans[user] = planned
        self._counts["plans saved"] += 1
        return True

    async def _oversleep(self) -> bool:
        """Only the one player who is due, since time then passes for the whole table."""
        table, due = self._table, await self._due()
        if len(due) != 1 or due[0].id in table.timed_out or due[0] in table.plans:
            return False
        if self._club.is_closing:
            return True
        (user,), since = due, table.channel.posts[-1].id

        def is_late() -> bool:
            return any("ran out of time" in p.text for p in table.channel.posts if p.id > since)

        with self._club.during("sleeping"):
            await table.until(is_late)
        table.timed_out.append(user.id)
        table.confirmed[user.id] += [None] * table.unnoted(user)
        table.passed_up.pop(user, None)
        self._counts["time-outs"] += 1
        return True

    async def _come_late(self) -> bool:
        table, guest = self._table, self._table.latecomer
        monster = MONSTER | {"name": "Eel"}
        send = partial(table.discord.slash, guest, table.channel, "monster", **monster)
        (panel,) = await table.do("late guest", send)
        if "on its way" in panel.text or "settled" in panel.text:
            table.users.append(guest)
            table.confirmed[guest.id] = [None]  # An entrance is logged as a move.
            self._counts["late guests"] += 1
            self._group.create_task(table.attend(guest))
        else:
            expect(panel.text, "⚠️", "Kept in your gallery")
        return True

    async def _take_down_words(self) -> bool:
        table, (listed, options) = self._table, await self._menu("table remove-words")
        if not (ours := [option for option in options if option["label"] in table.scenes]):
            return False
        chosen = self._random.choice(ours)
        menu = str(ChooseWords(table.table))
        await table.ask(self._press, self._host, listed, menu, chosen["value"])
        sure = str(RemoveWords(table.table, chosen["value"]))
        (panel,) = await table.do("take-down", partial(self._press, self._host, listed, sure))
        expect(panel.text, "words are gone", "words have gone")
        self._note_reworded(lambda move: chosen["label"] in move)
        self._note_erased([chosen["label"]], "words taken down")
        return True

    async def _take_down_picture(self) -> bool:
        """That of some Stuff, which is in no gallery and so must go altogether."""
        table, (listed, options) = self._table, await self._menu("table remove-picture")
        origins = self._club.marks.origins
        for id_ in (option["value"] for option in options):
            ((picture,),) = self._club.rows("SELECT body FROM content WHERE id = ?", id_)
            if drawings := [it for it in marks.in_file(picture) if origins[it].table]:
                send = partial(self._press, self._host, listed, str(TakeDown(id_)))
                (panel,) = await table.do("picture take-down", send)
                expect(panel.text, "picture is deleted", "picture has gone")
                self._note_erased(drawings, "pictures taken down")
                return True
        return False

    async def _remove_player(self) -> bool:
        """The visitor if there is one, so that two people play on."""
        table = self._table
        player = table.visitor or self._random.choice(table.starters[1:])
        if player.id in table.removed or not await self._due():
            return True
        if self._random.random() < 0.5:
            sure = table.channel.posts[-1], str(ErasePlayer(table.table, player.id, "sure"))
            (panel,) = await table.do("removal", partial(self._press, self._host, *sure))
            expect(panel.text, "is out of this game")
            origins = self._club.marks.origins
            here = [it for it in origins if origins[it] == (player.id, table.table)]
            self._note_gone(here, "players erased")
            table.drawings = [it for it in table.drawings if origins[it].owner != player.id]
        else:
            command = partial(table.discord.slash, self._host, table.channel, "table remove-player")
            (panel,) = await table.do("removal", partial(command, player=player))
            expect(panel.text, "is out of this game", "They have no seat", "No table is open")
            self._counts["players removed"] += 1
        table.removed.add(player.id)
        return True

    async def _forget(self) -> bool:
        """They do not ask again once the bot has begun: its next life must finish the job."""
        table, club, user = self._table, self._club, self._table.visitor
        assert user
        async with club.forgetting:
            logged, answered = club.people_logged(), None
            warning = (await table.slash(user, "forget-me")).panel
            assert warning
            sure = partial(self._press, user, warning, warning.control("Delete my data"))
            send = table.announced("/forget-me", sure)
            with club.during("/forget-me"):
                while club.people_logged() == logged:
                    answered = await ask_once(table.discord, send)
        if answered:
            expect(answered.panel.text if answered.panel else "", "I have forgotten you")
        self._note_gone([*club.marks.of(user.id), str(user.id)], "people forgotten")
        self._counts["people forgotten by a later life"] += not answered
        table.removed.add(user.id)
        table.forgotten.add(user.id)
        table.on_the_ladder.discard(user.id)
        return True

    async def _join_the_ladder(self, user: User) -> None:
        table = self._table
        joined = await table.ask(self._press, user, table.channel.posts[-1], str(JoinLadder()))
        expect(joined.panel.text if joined.panel else "", "The ladder")
        table.on_the_ladder.add(user.id)

    async def _menu(self, command: str) -> tuple[Message, list[Any]]:
        """The host's answer to a command, and the options on it."""
        listed = (await self._table.slash(self._host, command)).panel
        assert listed
        return listed, [it for part in parts(listed.components) for it in part.get("options", ())]

    def _note_gone(self, theirs: list[str], how: str) -> None:
        if self._table.game == "party":
            self._note_reworded(lambda move: move.startswith("give"))  # It names a monster.
            self._note_reworded(lambda move: any(mark in move for mark in theirs))
        self._note_erased(theirs, how)

    def _note_reworded(self, is_reworded: Callable[[str], bool]) -> None:
        for moves in self._table.confirmed.values():
            moves[:] = [None if move is None or is_reworded(move) else move for move in moves]

    def _note_erased(self, gone: Iterable[str], how: str) -> None:
        self._club.marks.erased |= dict.fromkeys(gone, how)
        self._erasures.watch(self._table.channel)
        self._counts[how] += 1
