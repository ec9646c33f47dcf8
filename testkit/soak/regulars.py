"""People who take their turns in every way that a table offers, and note what the bot told them.

They come only when pinged, so a lost ping stalls their game. On a live night they watch the
channel. Whether a plan or a stand-in has moved for them, they look up in the table's document.
"""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import count
from random import Random
from typing import Any

from cogs.lobby.controls import AddComputer
from cogs.play.controls import Undo
from engine.games import GAMES
from testkit.loopback.players import PLAYED, REPEATED, Players
from testkit.loopback.server import until
from testkit.loopback.world import Interaction, Message, User
from testkit.random_play.marks import Origin
from testkit.soak.club import Club

TYPE, MENTION, UNDO, WANDER_OFF, DOUBLE = 0.2, 0.2, 0.08, 0.1, 0.1
"""The chance of each, at any move."""
UPLOAD, VISITOR = 0.5, 0.6
"""The chance that Stuff comes with a drawing, and that a table has a visitor."""
MONSTER: dict[str, Any] = {"size": 3, "eat": 1, "move": 1, "grab": 1}


class Regulars(Players):
    """One table's people. The first is its host, and all but a visitor also sit at others."""

    def __init__(
        self,
        club: Club,
        random: Random,
        game: str,
        seats: int,
        master: bool = False,
        **options: Any,
    ) -> None:
        *users, self.latecomer = random.sample(club.members, seats + 1)
        self.visitor = None
        """Someone with a marked name, who will ask to be forgotten."""
        if seats > 1 and random.random() < VISITOR:
            self.visitor = users[-1] = club.discord.add_user("")
            self.visitor.name = club.marks.word(Origin(self.visitor.id, None))
        super().__init__(club.discord, club.guild, random, game, seats, users=users, **options)
        self.club, self.game, self.has_master, self.starters = club, game, master, list(users)
        self.is_live = options.get("preset") == "live"
        self.plans: dict[User, str] = {}
        """The move, or the scene, that each saved plan has yet to play."""
        self.passed_up: dict[User, list[str]] = {}
        """The moves that each could have made instead of their last."""
        self.scenes: dict[str, User] = {}
        """Those of the Stuff that has been brought."""
        self.drawings: list[str] = []
        self.timed_out: list[int] = []
        self.on_the_ladder: set[int] = set()
        self.forgotten: set[int] = set()
        self._has_ended = False
        self._latest: dict[int, list[str]] = defaultdict(list)
        self._acting: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    @property
    def is_over(self) -> bool:
        self._has_ended = self._has_ended or super().is_over
        return self._has_ended

    @property
    def seated(self) -> list[User]:
        return [user for user in self.users if user.id not in self.removed]

    async def _prepare(self, lobby: Message) -> None:
        if self.has_master:
            add = str(AddComputer(self.table, "master"))
            await self.ask(self.discord.press, self.users[0], lobby, add)
        if self.visitor and self.game == "party":
            marks, origin = self.club.marks, Origin(self.visitor.id, None)
            monster = MONSTER.copy()
            monster.update(name=marks.word(origin), sketch=marks.drawing(origin))
            send = partial(self.discord.slash, self.visitor, self.channel, "monster", **monster)
            with self.club.during("an upload"):
                (panel,) = await self.do("upload", send)
            if panel.text.startswith("✅"):
                self.drawings.append(marks.of(self.visitor.id)[-1])
                self.counts["uploads of a monster"] += 1

    async def attend(self, user: User) -> None:
        has_just_moved, seen = False, (0, 0)
        while True:
            async with self._acting[user.id]:
                if self.is_over or user.id in self.removed:
                    return
                seen = seen if has_just_moved else self._news()
                if moves := await self.moves(user):
                    await self._consult_plan(user, moves)
                wanders = bool(moves) and has_just_moved and self.random.random() < WANDER_OFF
                if moves and not wanders:
                    seen = self._news()
                    has_just_moved = await self._take_a_turn(user, moves)
                    continue
            has_just_moved, logins = False, self.discord.gateway.logins
            await self.until(partial(self._is_wanted, user, seen, self.is_live and not wanders))
            if wanders:
                self.counts["delayed pings waited for"] += 1
                self.counts["delayed pings across a kill"] += self.discord.gateway.logins > logins

    async def until(self, happened: Callable[[], bool]) -> None:
        """Looks again only when there is news, which is far cheaper than reading the posts."""

        def news() -> object:
            return self._news(), self.counts.total()

        while not happened():
            await until(partial(lambda old: news() != old, news()), None)

    def _news(self) -> tuple[int, int]:
        """The newest post, and how many forms it has had."""
        newest = next(it for it in reversed(self.channel.messages.values()) if not it.reply_to)
        return newest.id, len(newest.container_ids)

    def _is_wanted(self, user: User, seen: tuple[int, int], is_watching: bool) -> bool:
        is_pinged = any(user.id in p.pinged for p in self.channel.posts if p.id > seen[0])
        has_seen_news = is_watching and self._news() != seen
        return is_pinged or has_seen_news or user.id in self.removed or self.is_over

    # Plans

    def stored(self, user: User) -> Any:
        """The person's part of the table's document."""
        ((doc,),) = self.club.rows("SELECT doc FROM tables WHERE id = ?", self.table)
        return next(player for player in json.loads(doc)["players"] if player["user"] == user.id)

    def unnoted(self, user: User) -> int:
        """How many more moves the seat has made than the person has noted."""
        return int(self.stored(user)["moves"]) - self.decision(user)

    def follow_plan(self, user: User) -> None:
        """If the seat has moved by itself, the audit is to find the planned move there, once."""
        if user in self.plans and self.unnoted(user) > 0:
            self.confirmed[user.id].append(planned := self.plans.pop(user))
            self.counts["planned moves played"] += 1
            if self.game == "party":
                self.scenes[planned] = user

    async def _consult_plan(self, user: User, moves: list[str]) -> None:
        """A plan that leaves its own move to its player must have halted, and still be there."""
        self.follow_plan(user)
        if user in self.plans and (self.game == "men" or moves[0].startswith("stuff ")):
            planned = self.plans.pop(user)
            if (self.stored(user)["plan"] or {}).get("steps"):
                await self.slash(user, "plan", moves="clear")
                self.counts["plans that halted"] += 1
            else:
                self.club.found.append(("lost plans", f"game {self.table}: {planned}"))

    # Moves

    async def _take_a_turn(self, user: User, moves: list[str]) -> bool:
        """Returns whether a move was made."""
        move, confirmed = self.random.choice(moves), self.confirmed[user.id]
        before, scene, way = len(confirmed), None, self.random.random()
        if move.startswith("stuff "):
            scene = self.club.marks.word(Origin(user.id, self.table))
            move = f"stuff {move.split()[1]} {scene}"
        # After a kill, the bot cannot tell a move that is typed twice running from a retry.
        is_typed = way < TYPE + MENTION and move not in self._latest[user.id]
        if scene and self.random.random() < UPLOAD:
            is_typed = False
            await self._upload(user, int(move.split()[1]), scene)
        elif not is_typed:
            send = partial(self.discord.press, *self.pressing(user, move))
            self.note_answers(user, *await self.do("move", send, self._times()))
        elif way < TYPE or GAMES[self.game].is_secret(move):
            send = partial(self.discord.slash, user, self.channel, "play", move=move)
            with self.club.during("typing"):
                self.note_answers(user, *await self.do("typed move", send))
            self.counts["typed moves"] += len(confirmed) - before
        else:
            with self.club.during("typing"):
                await self._mention(user, move, scene or move)
            self.counts["mentions"] += len(confirmed) - before
        if len(confirmed) == before:
            return False
        self._latest[user.id][0 if is_typed else 1 :] = [move]
        self.passed_up[user] = [] if move.startswith("stop") else [m for m in moves if m != move]
        if user in self.plans:  # The answer may go on to name the planned move.
            confirmed[-1] = confirmed[-1] and confirmed[-1].partition("; ")[0]
        elif self.random.random() < UNDO and await self._undo(user):
            return True
        if scene:
            self.scenes[scene] = user
        return True

    async def _mention(self, user: User, move: str, note: str) -> None:
        """A reaction confirms it. If it is sent again, the bot asks before it plays it twice."""
        discord, gateway = self.discord, self.discord.gateway

        def answer(to: int) -> str | None:
            replies = (post.text for post in self.channel.posts[-9:] if post.reply_to == to)
            return PLAYED if (to, "✅") in discord.reactions else next(replies, None)

        for tries in count():
            await gateway.online.wait()
            logins = gateway.logins
            said = discord.say(user, self.channel, move, times=self._times())
            self.club.on_deed("mention", "PUT", f"/channels/*/{said}/reactions/*", not tries)
            await until(lambda: answer(said) or gateway.logins != logins, None)  # noqa: B023
            if words := answer(said):
                self._note(user, note, words, was_retried=tries > 0)
                return
            self.counts["mentions sent again"] += 1

    async def _upload(self, user: User, dice: int, scene: str) -> None:
        marks, resent = self.club.marks, self.counts["clicks sent again"]
        picture, drawing = marks.drawing(Origin(user.id, self.table)), marks.of(user.id)[-1]
        stuff: dict[str, Any] = {"scene": scene, "dice": dice, "picture": picture}
        send = partial(self.discord.slash, user, self.channel, "stuff", **stuff)
        with self.club.during("an upload"):
            (panel,) = await self.do("upload", send)
        was_retried = self.counts["clicks sent again"] > resent
        if self._note(user, scene, panel.text.split("\n")[0], was_retried=was_retried):
            self.drawings.append(drawing)
            self.counts["uploads of Stuff"] += 1

    def _note(self, user: User, move: str, answer: str, *, was_retried: bool) -> bool:
        """Notes the move if it was played. A retry may find the game too far on to say so."""
        is_new = answer.startswith(PLAYED)
        if is_played := is_new or (was_retried and (REPEATED in answer or self.unnoted(user) > 0)):
            self.confirmed[user.id].append(move)
            self.counts["moves" if is_new else "moves confirmed by a retry"] += 1
        return is_played

    async def _undo(self, user: User) -> bool:
        control = str(Undo(self.table, self.decision(user)))
        press = partial(self.discord.press, user, self.channel.posts[-1], control)
        type_it = partial(self.discord.slash, user, self.channel, "undo")
        with self.club.during("typing"):
            (panel,) = await self.do("undo", self.random.choice((press, type_it)))
        if "Taken back" not in panel.text and "already taken back" not in panel.text:
            expect(panel.text, "no move to take back", "is over", "has ended", "no game")
            return False
        self.confirmed[user.id].pop()
        self.undone[user.id] += 1
        self.counts["undos"] += 1
        return True

    def _times(self) -> int:
        return 2 if self.random.random() < DOUBLE else 1

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Waits for the moves under way, so that the notes say for certain which came first."""
        async with AsyncExitStack() as stack:
            for user in (*self.starters, self.latecomer):
                await stack.enter_async_context(self._acting[user.id])
            for user in self.seated:
                self.follow_plan(user)
            yield

    async def do(self, deed: str, send: Callable[[], Interaction], times: int = 1) -> list[Any]:
        """The answers to a request that is sent until it gets them."""
        send = self.announced(deed, send) if times == 1 else send
        asked = await asyncio.gather(*(self.ask(send) for _ in range(times)))
        return [each.panel for each in asked]

    def announced(self, deed: str, send: Callable[[], Interaction]) -> Callable[[], Interaction]:
        """The same request, of whose sendings the club hears."""
        sendings = count()

        def sent() -> Interaction:
            asked, is_new = send(), not next(sendings)
            self.club.on_deed(deed, "PATCH", f"/webhooks/*/token-{asked.id}/*", is_new)
            return asked

        return sent


def expect(answer: str, *allowed: str) -> None:
    assert any(words in answer for words in allowed), answer
