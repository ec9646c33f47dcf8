"""People who press anything and type anything."""

import io
import logging
import os
from collections.abc import Awaitable, Callable
from contextlib import redirect_stdout
from functools import partial
from itertools import cycle
from random import Random
from typing import Any, TypeAlias
from unittest import mock

import discord
from discord import AppCommandOptionType as Kind
from simcord import ChannelHandle
from simcord.interactions import command_leaves

from bot.cli.main import main
from bot.durations import HOUR, MINUTE
from bot.tables import randomness
from bot.tables.model import Status, Table
from bot.tables.rules import play
from bot.tables.session import TableSession
from cogs.framework.cog import Cog
from cogs.play import mentions
from engine.errors import Refused
from engine.language import ENGLISH, LANGUAGES
from engine.record import read_record
from testkit.club import Club, Friend, Shown
from testkit.random_play import artists, junk, marks
from testkit.random_play.erasing import Eraser
from testkit.random_play.marks import Origin
from testkit.random_play.witness import Seen, action_of, controls_on
from testkit.schema import Payload
from testkit.seeding import Patch

USER_MENU = 5
RED = discord.ButtonStyle.danger.value
DICE = {"size": 5, "eat": 2, "move": 2, "grab": 1}
VALID_OPTIONS = {**DICE, "dice": 1}
STEPS_BETWEEN_SEARCHES = 25
FOREIGN = set(LANGUAGES) - {ENGLISH}
"""Never chosen, since these people find their way by English labels."""

Deed: TypeAlias = Callable[[Friend, ChannelHandle], Awaitable[None]]


class RandomPlay(Eraser):
    """Six people, and a table of each game. Maps are always stand-ins."""

    def __init__(self, club: Club, seed: int, patch: Patch, *, real_parties: bool = False) -> None:
        artists.stand_in(patch, real_parties=real_parties)
        super().__init__(club, seed, patch)
        patch(randomness, "chooser", self._chance)
        self.homes = {"men": club.channel, "party": club.guild.create_text_channel("party")}
        self._backup = club.settings.data_dir.with_name("backup.sqlite3")
        cogs = [cog for cog in club.bot.cogs.values() if isinstance(cog, Cog)]
        self.actions = [route.kind.action for cog in cogs for route in cog.routes()]
        self.commands = {
            " ".join(path): leaf
            for command in club.bot.tree.get_commands(type=discord.AppCommandType.chat_input)
            for path, leaf in command_leaves(command.to_dict(club.bot.tree))
        }
        # Dealt from shuffled packs, so that even a short run reaches every one.
        self._next_action, self._next_command = (
            cycle(self.random.sample(list(pack), len(pack))).__next__
            for pack in (self.actions, self.commands)
        )

    async def run(self, steps: int) -> None:
        """Takes so many steps, ends every game, and forgets everyone."""
        logging.getLogger().addHandler(self)
        try:
            await self._take(steps)
            await self._wind_up()
        except Exception:
            print("\nRAISED after", *self._trail, sep="\n")
            raise
        finally:
            logging.getLogger().removeHandler(self)

    async def _take(self, steps: int) -> None:
        weights: dict[Deed, float] = {
            self._play_properly: 30,
            self._wander: 12,
            self._press_an_old_control: 12,
            self._send_an_old_form: 2,
            self._press_a_mangled_control: 12,
            self._run_a_command: 10,
            self._mention: 5,
            self._use_a_message: 1,
            self._show_a_monster: 1,
            self._take_something_down: 6,
            self._erase_a_player: 0.7,
            self.forget: 0.8,
            self._read_the_history: 0.3,
            self._wait: 1.5,
            self._restart: 0.3,
            self._back_up_or_restore: 1.2,
        }
        for step in range(1, steps + 1):
            game, channel = self.random.choice(list(self.homes.items()))
            if not await self._table_in(channel):
                await self._open_a_table(game, channel)
            if channel.threads and self.random.random() < 0.1:
                channel = self.random.choice(channel.threads)
            (deed,) = self.random.choices(list(weights), list(weights.values()))
            await deed(await self._someone(channel), channel)
            self.inspect(everywhere=step % STEPS_BETWEEN_SEARCHES == 0)
        # Whatever chance has left out.
        while not all(self.tally[f"/{command}"] for command in self.commands):
            await self._run_a_command(self.random.choice(self.people), channel)
        while not all(self.tally[f"forged {action}"] for action in self.actions):
            await self._press_a_mangled_control(self.random.choice(self.people), channel)
        self.inspect()

    async def _wind_up(self) -> None:
        """Whatever state things are in, each game ends and replays, and nobody leaves a trace."""
        for channel in self._channels():
            if (session := await self._table_in(channel)) and session.table.has_started:
                await self.slash(self.moderator, channel, "table resume")
                await self._finish(session.table.id, channel)
        for friend in list(self.people):
            await self.forget(friend, self.club.channel)
        if self._backup.exists():
            await self._back_up_or_restore()
        await self._read_the_history()

    async def _finish(self, table_id: int, channel: ChannelHandle) -> None:
        if await self._has_someone_due(table_id):
            await self._skip_ahead(table_id, 20)
        asked = await self.slash(self.moderator, channel, "table end")
        await self.press(self.moderator, asked, "End the game")
        await self.club.wait(MINUTE)
        is_over = (await self.club.session(table_id)).table.status is Status.FINISHED
        if not is_over or not any("Rematch" in p.buttons for p in self.club.posts(channel)[-5:]):
            self._find("stuck: a game did not reach its last post", table_id)

    async def _read_the_history(self, *_: object) -> None:
        """Fetches the latest games' records, time-lapses and albums."""
        reader, channel = self.moderator, self.club.channel
        for control in controls_on(await self.slash(reader, channel, "history")):
            if control.get("label") not in ("Record", "Replay", "Album"):
                continue
            page = await self.slash(reader, channel, "history")
            assert page
            answer = await self._click(reader, page, control["custom_id"])
            if control["label"] == "Album":
                await self.press(reader, answer, "Download PDF")
            elif control["label"] == "Record" and answer:
                (file,) = answer.handle.attachments
                read_record(await file.read())
                self.tally["records replayed"] += 1
        self.inspect(everywhere=True)

    # Things to do

    async def _open_a_table(self, game: str, channel: ChannelHandle) -> None:
        host, *guests = self.random.sample(self.people[:4], self.random.randint(2, 4))
        options: dict[str, Any] = {"name": self.marks.word(Origin(host.id, None)), "computers": 1}
        pace = self.random.choice(("printed", "open"))
        options |= {"pace": pace} if game == "men" else {"laps": self.random.randint(1, 2)}
        await self.slash(host, channel, "new", game=game, **options)
        for guest in guests:
            await self.slash(guest, channel, "join")

    async def _play_properly(self, _: Friend, channel: ChannelHandle) -> None:
        """Moves the game on, so that the junk meets every phase of it."""
        if (session := await self._table_in(channel)) is None:
            return
        table = session.table
        if not table.has_started and self.random.random() < 0.65:
            await self._prepare(table, channel)
        elif not table.has_started:
            await self._click(self.moderator, self._post_in(channel), f"mt:start:{table.id}:sure")
        elif table.status == "paused":
            await self.slash(self.moderator, channel, "table resume")
        elif self.random.random() < (0.4 if table.game == "men" else 0.1):
            await self._skip_ahead(table.id, self.random.randrange(25))
        elif table.game == "party" and self.random.random() < 0.25:
            await self._plan(table, channel)
        else:
            await self.move(table.id, channel)

    async def _has_someone_due(self, table_id: int) -> bool:
        """A game in play must be waiting for a person, or soon be."""
        for _ in range(2):
            if (await self.club.session(table_id)).table.status is not Status.PLAYING:
                return False
            if await self.club.due(table_id):
                return True
            await self.club.wait(10 * MINUTE)
        self._find("stuck: a game waits for nobody", table_id)
        return False

    async def move(self, table_id: int, channel: ChannelHandle) -> None:
        """Someone who is due makes a move that `/play` offers, which must be accepted."""
        if not await self._has_someone_due(table_id):
            return None
        friend = self.random.choice(await self.club.due(table_id))
        if not (moves := await friend.moves(channel=channel)):
            return self._find("stuck: someone who is due is offered no move", table_id)
        move, origin = self.random.choice(moves), Origin(friend.id, table_id)
        if move.startswith("stuff ") and self.random.random() < 0.5:
            stuff = {"scene": self.marks.word(origin), "description": self.marks.word(origin)}
            picture = "a.png", self.marks.drawing(origin)
            await self.slash(friend, channel, "stuff", dice=1, picture=picture, **stuff)
            return None
        if move.startswith("stuff "):
            move = f"stuff {move.split()[1]} {self.marks.word(origin)}"
        elif move == "continue" and self.random.random() < 0.5:
            await self.slash(friend, channel, "play", move=f"continue {self.marks.word(origin)}")
            return None  # After a tie, there is no effect to tell.
        answer = await self.slash(friend, channel, "play", move=move)
        if answer and answer.text.startswith("⚠️"):
            self._find("stuck: a move that was offered is refused", answer)
        return None

    async def _plan(self, table: Table, channel: ChannelHandle) -> None:
        for friend in (person for person in self.people if person.id in table.users):
            word = self.marks.word(Origin(friend.id, table.id))
            plans = (f"effect {word}; continue; keep; pass", f"stuff 3 {word}", None)
            if plan := self.random.choice(plans):
                await self.slash(friend, channel, "plan", moves=plan)

    async def _prepare(self, table: Table, channel: ChannelHandle) -> None:
        friend = self._someone_at(table)
        if friend.id == table.host and self.random.random() < 0.4:
            opening = f"mt:{self.random.choice(('players', 'options'))}:{table.id}"
            shown = await self._click(friend, self._post_in(channel), opening)
        elif table.game == "party" and self.random.random() < 0.2:
            shown = await self.slash(friend, channel, "gallery")
        elif table.game == "party":
            shown = await self._make_a_monster(friend, channel, self.random.random() < 0.7)
        else:
            shown = await self.slash(friend, channel, "join")
        await self._follow(friend, shown, self.random.randrange(6))

    async def _make_a_monster(
        self, friend: Friend, channel: ChannelHandle, is_whole: bool
    ) -> Shown | None:
        origin = Origin(friend.id, None)
        words = {field: self.marks.word(origin) for field in ("name", "eats", "eat_yell")}
        sketch, dice = ("a.png", self.marks.drawing(origin)), DICE if is_whole else {}
        return await self.slash(friend, channel, "monster", sketch=sketch, **words, **dice)

    async def _show_a_monster(self, friend: Friend, channel: ChannelHandle) -> None:
        await self._make_a_monster(friend, self.homes["men"], True)
        await self.press(friend, await self.slash(friend, channel, "gallery"), "Show it here")

    async def _take_something_down(self, friend: Friend, _: ChannelHandle) -> None:
        channel = self.homes["party" if self.random.random() < 0.85 else "men"]
        what = self.random.choice(("words", "words", "picture"))
        await self.take_down(self.random.choice((friend, self.moderator)), channel, what)

    async def _erase_a_player(self, _: Friend, channel: ChannelHandle) -> None:
        if session := await self._table_in(channel):
            await self.erase_player(self._someone_at(session.table), channel, session.table.id)

    async def _send_an_old_form(self, *_: object) -> None:
        if forms := [form for form in self._open_forms if form.owner in self.people]:
            self._open_forms.remove(form := self.random.choice(forms))
            await self._follow(form.owner, await self._submit(form, is_fresh=False), 1)

    async def _back_up_or_restore(self, *_: object) -> None:
        if not self._backup.exists():
            return self._type("backup", str(self._backup))
        await self.club.restart(HOUR, lambda: self._type("restore", str(self._backup), "--replace"))
        self._backup.unlink()
        await self.club.wait(MINUTE)
        return self.inspect(everywhere=True)

    def _type(self, *words: str) -> None:
        """Runs `monstertable`, as whoever hosts the bot."""
        self._trail.append(f"monstertable {words[0]}")
        self.tally[words[0]] += 1
        folder = {"MONSTERTABLE_DATA_DIR": str(self.club.settings.data_dir)}
        with mock.patch.dict(os.environ, folder), redirect_stdout(io.StringIO()):
            if main(list(words)):
                self._find(f"{words[0]} failed")

    async def _skip_ahead(self, table_id: int, moves: int) -> None:
        """Many moves in one go, behind the scenes."""
        self._trail.append(f"game {table_id} moves on")
        with self.club.env.as_the_bot():
            async with self.club.bot.tables.edit(table_id) as session:
                for _ in range(moves):
                    for seat in session.due[:1]:
                        move = session.game.players["steady"](session.view(seat), self.random)
                        play.make(session, seat, move)
        await self.club.env.settle()

    async def _wander(self, friend: Friend, channel: ChannelHandle) -> None:
        """Follows the bot's own controls for a while, from a panel or from a post."""
        shown = await self.slash(friend, channel, "hand")
        if self.random.random() < 0.3:
            shown = self._post_in(channel)
        await self._follow(friend, shown, self.random.randint(1, 5))

    async def _follow(self, friend: Friend, shown: Shown | None, taps: int) -> None:
        for _ in range(taps):
            controls = [c for c in controls_on(shown) if self._will_press(c)]
            if not (shown and controls) or friend not in self.people:
                return
            rarity = [self._rarity(action_of(control)) for control in controls]
            shown = await self._use(friend, shown, *self.random.choices(controls, rarity))

    async def _press_an_old_control(self, friend: Friend, channel: ChannelHandle) -> None:
        """Anyone's, from any time and from either game."""
        (action,) = self.random.choices(list(self._seen), list(map(self._rarity, self._seen)))
        owner, shown, control = self._an_old_control(action)
        if self.random.random() < 0.5:
            friend = owner if owner in self.people and owner else friend
        if friend is not owner:  # Nobody can see another's panel, so its id goes on a post.
            home = next((c for c in self.homes.values() if c.id == shown.stored.channel_id), None)
            shown = self._post_in(self.random.choice((channel, home or channel)))
        if self._will_press(control):
            await self._follow(friend, await self._use(friend, shown, control), 1)

    async def _press_a_mangled_control(self, friend: Friend, channel: ChannelHandle) -> None:
        action = self._next_action()
        like = action if action in self._seen else self.random.choice(list(self._seen))
        *_, control = self._an_old_control(like)
        session = await self._table_in(channel)
        prefix, _, table, *args = control["custom_id"].split(":")
        model = ":".join((prefix, like, str(session.table.id) if session else table, *args))
        values = self.random.choice(([], [], [self.random.choice(junk.ARGUMENTS + junk.TEXTS)]))
        forged = junk.mangled(self.random, model, action, range(1, 4))
        self.tally[f"forged {action}"] += 1
        if self._is_clean(forged):
            await self._click(friend, self._post_in(channel), forged, *(v[:100] for v in values))

    async def _run_a_command(self, friend: Friend, channel: ChannelHandle) -> None:
        name, options = self._next_command(), {}
        if self.commands[name].get("default_member_permissions"):
            friend = self.moderator  # Discord offers it to nobody else.
        for option in self.commands[name].get("options", ()):
            if option.get("required") or self.random.random() < 0.6:
                options[option["name"]] = await self._option(friend, channel, name, option)
        shown = await self.slash(friend, channel, name, **options)
        await self._follow(friend, shown, self.random.randrange(4))

    async def _mention(self, friend: Friend, channel: ChannelHandle) -> None:
        session = await self._table_in(channel)
        asked = self.random.choice([friend, *self.people])
        move = self.random.choice(await asked.moves(channel=channel) or junk.TEXTS)
        typed = self.random.choice((move, junk.garbled(self.random, move)))[:1900]
        typed = typed if self.random.random() < 0.8 else "whose turn?"
        files = [self._file(Origin(friend.id, None))] if self.random.random() < 0.15 else []
        self._trail.append(f"{friend.name} in {channel.name} says {typed[:200]!r} {len(files)}")
        before = len(self.club.posts(channel))
        message = await friend.say(typed, channel=channel, attachments=files)
        replies = self.club.posts(channel)[before:]
        if not (replies or self.club.env.backend.get_message(channel.id, message.id).reactions):
            self._find("a mention got no answer")
        elif not files and _is_refused_for_a_secret(session, friend, typed):
            neutral = mentions.NEUTRAL, mentions.SECRET.replace("`", "")  # A command is tappable.
            if any(reply.text not in neutral for reply in replies):
                self._find("leak: a public refusal gave its reason", replies)

    async def _use_a_message(self, friend: Friend, channel: ChannelHandle) -> None:
        sender = self.random.choice((friend, self.people[0]))
        files = [self._file(Origin(sender.id, None))] * self.random.randrange(2)
        message = await sender.actor.send(channel, "look", attachments=files)
        for command in self.club.bot.tree.get_commands(type=discord.AppCommandType.message):
            await self._interact(
                friend,
                command.name,
                partial(friend.actor.context_menu, channel, command.name, message),
            )

    async def _wait(self, *_: object) -> None:
        hours = self.random.choice((0.02, 0.5, 20, 30))
        self._trail.append(f"{hours} hours pass")
        await self.club.wait(hours=hours)

    async def _restart(self, *_: object) -> None:
        self._trail.append("the bot restarts")
        await self.club.restart()

    async def _use(self, friend: Friend, shown: Shown, control: Payload) -> Shown | None:
        values = [option["value"] for option in control.get("options", ())]
        values = [value for value in values if value not in FOREIGN]
        if control["type"] == USER_MENU:
            values = [str(person.id) for person in self.people]
        most = min(len(values), control.get("max_values", 1))
        chosen = self.random.sample(values, self.random.randint(min(1, most), most))
        self.tally[action_of(control)] += 1
        return await self._click(friend, shown, control["custom_id"], *chosen)

    async def _option(
        self, friend: Friend, channel: ChannelHandle, command: str, option: Payload
    ) -> Any:
        random, kind = self.random, Kind(option["type"])
        if choices := [it for it in option.get("choices", ()) if it["value"] not in FOREIGN]:
            return random.choice(choices)["value"]
        if (
            command in ("monster", "stuff")
            and option["name"] in VALID_OPTIONS
            and random.random() < 0.6
        ):
            return VALID_OPTIONS[option["name"]]
        if kind is Kind.string:
            limits = option.get("min_length", 1), option.get("max_length", 6000)
            field = "" if command == "play" else option["name"]
            typed = self._text(field, Origin(friend.id, None), *limits)
            if option.get("autocomplete"):
                start = random.choice(("", typed[:100]))
                self._trail.append(f"{friend.name} types {start!r} into /{command}")
                offered = await friend.actor.autocomplete(channel, command, option["name"], start)
                return random.choice([typed, *(choice["value"] for choice in offered[:2])])
            return typed
        if kind is Kind.integer:
            lowest, highest = option.get("min_value", -(2**53)), option.get("max_value", 2**53)
            return min(highest, max(lowest, random.choice(junk.NUMBERS)))
        if kind is Kind.attachment:
            return self._file(Origin(friend.id, None))
        return random.choice(self.people).actor if kind is Kind.user else random.random() < 0.3

    async def _someone(self, channel: ChannelHandle) -> Friend:
        """Anyone, but more often those who can get somewhere: the due, and the moderator."""
        session = await self._table_in(channel)
        due = await self.club.due(session.table.id) if session else []
        return self.random.choice([*self.people, self.moderator, *(due * 4)[:4]])

    def _someone_at(self, table: Table) -> Friend:
        return self.random.choice([p for p in self.people if p.id in table.users] or self.people)

    def _channels(self) -> list[ChannelHandle]:
        return [each for home in self.homes.values() for each in (home, *home.threads)]

    def _chance(self) -> Random:
        """For the bot's own surprises: the same on every run, and in the other world."""
        return Random(self._trail[-1])

    def _rarity(self, action: str) -> float:
        return 1 / (1 + self.tally[action]) ** 2

    def _will_press(self, control: Payload) -> bool:
        """Red buttons end games, so they are pressed less often."""
        sends = [control["custom_id"], *(option["value"] for option in control.get("options", ()))]
        is_tempting = control.get("style") != RED or self.random.random() < 0.3
        return is_tempting and self._is_clean(str(sends))

    def _is_clean(self, sent: str) -> bool:
        """To send something that was erased would be to write it anew."""
        return marks.in_text(sent).isdisjoint(self.marks.erased)

    def _an_old_control(self, action: str) -> Seen:
        seen = self._seen[action]
        return self.random.choice(seen if self.random.random() < 0.5 else seen[-3:])

    def _post_in(self, channel: ChannelHandle) -> Shown:
        posts = self.club.posts(channel) or self.club.posts()
        for control in controls_on(posts[-1]):
            self._seen[action_of(control)].append(Seen(None, posts[-1], control))
        return posts[-1]

    async def _table_in(self, channel: ChannelHandle) -> TableSession | None:
        table_id = await self.club.bot.tables.open_in(channel.id)
        return await self.club.session(table_id) if table_id else None


def _is_refused_for_a_secret(session: TableSession | None, friend: Friend, typed: str) -> bool:
    """Whether a due player's move is well formed but illegal, perhaps for want of a card."""
    seat = session.table.seat_of(friend.id) if session else None
    if not session or seat is None or seat not in session.due or session.table.status != "playing":
        return False
    try:
        move = session.game.parse(typed.strip(), session.view(seat))
    except Refused:
        return False
    try:
        session.game.apply(session.state, seat, move)
    except Refused:
        return True
    return False
