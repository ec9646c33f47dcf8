"""People who use all that a table offers, and note what the bot told them.

They come only when pinged, so a lost ping stalls their game.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from random import Random
from typing import Any

from cogs.club.controls import JoinLadder
from cogs.moderation.controls import ChooseWords, RemoveWords
from cogs.play.controls import Undo
from testkit.loopback.players import Players
from testkit.loopback.server import Loopback, until
from testkit.loopback.world import Guild, Interaction, User
from testkit.schema import parts

UNDO, TYPE, WANDER_OFF = 0.08, 0.25, 0.1
"""The chance of each, at any move."""
LATE_GUEST, TAKE_DOWN, REMOVAL = 0.5, 0.5, 0.4
"""The chance of each, in a game that allows it."""


class Regulars(Players):
    """One table's people, who also sit at others. The first is its host."""

    def __init__(
        self,
        discord: Loopback,
        guild: Guild,
        random: Random,
        club: list[User],
        on_deed: Callable[[str, Interaction], None],
        game: str,
        seats: int,
        **options: Any,
    ) -> None:
        """`on_deed` hears of each request that changes a table, as it is first sent."""
        *users, self._latecomer = random.sample(club, seats + 1)
        super().__init__(discord, guild, random, game, seats, users=users, **options)
        self.game, self.starters = game, list(users)
        self.erased: set[str] = set()
        """Words that the bot has said are gone."""
        self.on_the_ladder: set[int] = set()
        self._on_deed = on_deed
        self._scenes: dict[str, User] = {}
        self._latest: dict[int, list[str]] = defaultdict(list)
        self._acting: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def play(self) -> None:
        await self.begin()
        is_party = self.game == "party"
        async with asyncio.TaskGroup() as group:
            for user in self.users:
                group.create_task(self._attend(user))
            for chance, after, deed in (
                (LATE_GUEST * is_party, 3, self._come_late),
                (TAKE_DOWN * is_party, 8, self._take_down_words),
                (REMOVAL * (len(self.users) > 2), 8 if is_party else 30, self._remove_player),
            ):
                if self.random.random() < chance:
                    group.create_task(self._after(self.random.randint(1, after), deed))
        if not is_party:
            await self._join_the_ladder(self.random.choice(self.users))

    async def _until(self, happened: Callable[[], bool]) -> None:
        """Looks again only when there is news, which is far cheaper than reading the posts."""

        def news() -> tuple[int, int]:
            return len(self.channel.messages), self.counts.total()

        while not happened():
            await until(partial(lambda old: news() != old, news()), None)

    async def _after(self, moves: int, deed: Callable[[], Any]) -> None:
        await self._until(lambda: self.counts["moves"] >= moves or self.is_over)
        if not self.is_over:
            await deed()

    async def _attend(self, user: User) -> None:
        has_just_moved, seen = False, 0
        while not self.is_over and user.id not in self.removed:
            async with self._acting[user.id]:
                seen = seen if has_just_moved else len(self.channel.posts)
                moves = await self.moves(user)
                wanders = bool(moves) and has_just_moved and self.random.random() < WANDER_OFF
                if moves and not wanders:
                    seen = len(self.channel.posts)
                    has_just_moved = await self._take_a_turn(user, self.random.choice(moves))
                    continue
            has_just_moved, logins = False, self.discord.gateway.logins
            await self._until(partial(self._is_wanted, user, seen))
            if wanders:
                self.counts["delayed pings waited for"] += 1
                self.counts["delayed pings across a kill"] += self.discord.gateway.logins > logins

    def _is_wanted(self, user: User, seen: int) -> bool:
        is_pinged = any(user.id in post.pinged for post in self.channel.posts[seen:])
        return is_pinged or user.id in self.removed or self.is_over

    async def _take_a_turn(self, user: User, move: str) -> bool:
        """Returns whether the move was made."""
        before, scene = len(self.confirmed[user.id]), None
        if move.startswith("stuff "):
            scene = f"zz{self.table}x{len(self._scenes)}x{self.random.getrandbits(24)}z"
            move = f"stuff {move.split()[1]} {scene}"
        # After a kill, the bot cannot tell a move that is typed twice running from a retry.
        if self.random.random() < TYPE and move not in self._latest[user.id]:
            send = partial(self.discord.slash, user, self.channel, "play", move=move)
            self._latest[user.id] = [move]
            self.note_answers(user, *await self._do("typed move", send))
            self.counts["typed moves"] += len(self.confirmed[user.id]) - before
        else:
            self._latest[user.id][1:] = [move]
            clicks = 2 if self.random.random() < 0.1 else 1
            send = partial(self.discord.press, *self.pressing(user, move))
            self.note_answers(user, *await self._do("move", send, clicks))
        if len(self.confirmed[user.id]) == before:
            return False
        if self.random.random() < UNDO and await self._undo(user):
            return True
        if scene:
            self._scenes[scene] = user
        return True

    async def _undo(self, user: User) -> bool:
        control = str(Undo(self.table, self.decision(user)))
        press = partial(self.discord.press, user, self.channel.posts[-1], control)
        type_it = partial(self.discord.slash, user, self.channel, "undo")
        (panel,) = await self._do("undo", self.random.choice((press, type_it)))
        if "Taken back" not in panel.text and "already taken back" not in panel.text:
            _expect(panel.text, "no move to take back", "is over", "has ended", "no game")
            return False
        self.confirmed[user.id].pop()
        self.undone[user.id] += 1
        self.counts["undos"] += 1
        return True

    async def _come_late(self) -> None:
        guest = self._latecomer
        monster: dict[str, Any] = {"name": "Eel", "size": 3, "eat": 1, "move": 1, "grab": 1}
        send = partial(self.discord.slash, guest, self.channel, "monster", **monster)
        async with self._alone():
            (panel,) = await self._do("late guest", send)
            if not (panel.text.startswith("✅") or "settled" in panel.text):
                _expect(panel.text, "⚠️")
                return
            self.users.append(guest)
            self.confirmed[guest.id] = [None]  # An entrance is logged as a move.
            self.counts["late guests"] += 1
        await self._attend(guest)

    async def _take_down_words(self) -> None:
        host = self.users[0]
        async with self._alone():
            listed = (await self.slash(host, "table remove-words")).panel
            assert listed
            menus = [part for part in parts(listed.components) if "options" in part]
            ours = [o for menu in menus for o in menu["options"] if o["label"] in self._scenes]
            if not ours:
                return
            chosen = self.random.choice(ours)
            menu = str(ChooseWords(self.table))
            await self._ask(self.discord.press, host, listed, menu, chosen["value"])
            sure = str(RemoveWords(self.table, chosen["value"]))
            (panel,) = await self._do("take-down", partial(self.discord.press, host, listed, sure))
            _expect(panel.text, "words are gone", "words have gone")
            self._note_erased(lambda move: chosen["label"] in move)
            self.erased.add(chosen["label"])
            self.counts["words removed"] += 1

    async def _remove_player(self) -> None:
        host, player = self.users[0], self.random.choice(self.starters[1:])
        erase = self.random.random() < 0.5
        command = partial(self.discord.slash, host, self.channel, "table remove-player")
        async with self._alone():
            if not any([await self.moves(user) for user in self.users]):
                return  # The game has just ended.
            (panel,) = await self._do("removal", partial(command, player=player, erase=erase))
            _expect(panel.text, "is out of this game", "They have no seat", "No table is open")
            if erase:
                scenes = {scene for scene, author in self._scenes.items() if author is player}
                self._note_erased(lambda move: move.startswith("give"))  # It names a monster.
                self.confirmed[player.id] = [None] * len(self.confirmed[player.id])
                self.erased |= scenes
            self.removed.add(player.id)
            self.counts["players erased" if erase else "players removed"] += 1

    async def _join_the_ladder(self, user: User) -> None:
        joined = await self._ask(
            self.discord.press, user, self.channel.posts[-1], str(JoinLadder())
        )
        _expect(joined.panel.text if joined.panel else "", "The ladder")
        self.on_the_ladder.add(user.id)

    def _note_erased(self, is_reworded: Callable[[str], bool]) -> None:
        for moves in self.confirmed.values():
            moves[:] = [None if move is None or is_reworded(move) else move for move in moves]

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        """Waits for the moves under way, so that the notes say for certain which came first."""
        async with AsyncExitStack() as stack:
            for user in (*self.starters, self._latecomer):
                await stack.enter_async_context(self._acting[user.id])
            yield

    async def _do(self, deed: str, send: Callable[[], Interaction], times: int = 1) -> list[Any]:
        """The answers to a request that is sent until it gets them."""
        sent: list[Interaction] = []

        def announced() -> Interaction:
            sent.append(send())
            if len(sent) == times == 1:
                self._on_deed(deed, sent[0])
            return sent[-1]

        asked = await asyncio.gather(*(self._ask(announced) for _ in range(times)))
        return [each.panel for each in asked]


def _expect(answer: str, *allowed: str) -> None:
    assert any(words in answer for words in allowed), answer
