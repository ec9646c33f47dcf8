"""People who press anything and type anything."""

from itertools import cycle
from random import Random

import discord
from discord import AppCommandOptionType as Kind
from simcord.interactions import command_leaves

from bot.tables import randomness, storage
from bot.tables.rules import play
from cogs.framework.cog import Cog
from cogs.party.maker import editor
from cogs.play import mentions
from engine.errors import Refused
from tests.support import junk
from tests.support.witness import Witness, action_of, controls_on

USER_MENU = 5
RED = discord.ButtonStyle.danger.value
MONSTER = {"name": "Gob", "size": 5, "eat": 2, "move": 2, "grab": 1}
VALID_OPTIONS = {**MONSTER, "scene": "A cake", "dice": 1}


class RandomUser(Witness):
    def __init__(self, club, seed, monkeypatch, caplog):
        super().__init__(club, seed, monkeypatch, caplog)
        for name, quick in junk.QUICK_SKETCHES.items():
            monkeypatch.setattr(editor, name, quick)
        monkeypatch.setattr(randomness, "chooser", self._chance)

        guild = club.guild
        role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
        names = ("Annabelle", "@everyone `*", "[b](https://a.test)", "👾" * 32, "onlooker")
        self.people = [*map(club.friend, names), club.friend("Mordecai", roles=[role])]
        self.homes = {"men": club.channel, "party": guild.create_text_channel("party")}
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

    async def run(self, steps):
        weights = {
            self._play_properly: 16,
            self._wander: 15,
            self._press_an_old_control: 15,
            self._press_a_mangled_control: 22,
            self._run_a_command: 16,
            self._mention: 5,
            self._use_a_message: 1,
            self._wait: 1.5,
            self._restart: 0.3,
        }
        for _ in range(steps):
            game, channel = self.random.choice(list(self.homes.items()))
            if not await self._table_in(channel):
                await self._open_a_table(game, channel)
            if channel.threads and self.random.random() < 0.1:
                channel = self.random.choice(channel.threads)
            (act,) = self.random.choices(list(weights), list(weights.values()))
            await act(await self._someone(channel), channel)
            self.inspect()
        # Whatever chance has left out.
        while not all(self.tally[f"/{command}"] for command in self.commands):
            await self._run_a_command(self.random.choice(self.people), channel)
        while not all(self.tally[f"forged {action}"] for action in self.actions):
            await self._press_a_mangled_control(self.random.choice(self.people), channel)
        self.inspect()

    # Things to do

    async def _open_a_table(self, game, channel):
        host, *guests = self.random.sample(self.people[:4], self.random.randint(2, 4))
        pace = {"pace": self.random.choice(("printed", "open"))} if game == "men" else {}
        await self.slash(host, channel, "new", game=game, computers=1, **pace)
        for guest in guests:
            await self.slash(guest, channel, "join")

    async def _play_properly(self, friend, channel):
        """Moves the game on, so that the junk meets every phase of it."""
        if (session := await self._table_in(channel)) is None:
            return
        table, host = session.table, self.people[-1]
        if not table.has_started and self.random.random() < 0.6:
            await self._prepare(table, channel)
        elif not table.has_started:
            await self._click(host, self._post_in(channel), f"mt:start:{table.id}:sure")
        elif table.status == "paused":
            await self.slash(host, channel, "table resume")
        elif self.random.random() < 0.4:
            await self._skip_ahead(table.id)
        elif due := await self.club.due(table.id):
            friend = self.random.choice(due)
            moves = await friend.moves(channel=channel) or ["stop"]
            await self.slash(friend, channel, "play", move=self.random.choice(moves)[:1000])

    async def _prepare(self, table, channel):
        friend = self.random.choice([p for p in self.people if p.id in table.users])
        if friend.id == table.host:
            opening = f"mt:{self.random.choice(('players', 'options'))}:{table.id}"
            shown = await self._click(friend, self._post_in(channel), opening)
        elif table.game == "party":
            options = self.random.choice(({}, MONSTER))
            sketch = "a.png", junk.sketch()
            shown = await self.slash(friend, channel, "monster", sketch=sketch, **options)
        else:
            shown = await self.slash(friend, channel, "join")
        await self._follow(friend, shown, 5)

    async def _skip_ahead(self, table_id):
        """Many moves in one go, behind the scenes."""
        self._trail.append(f"game {table_id} moves on")
        with self.club.env.as_the_bot():
            async with self.club.bot.tables.edit(table_id) as session:
                for _ in range(self.random.randrange(25)):
                    for seat in session.due[:1]:
                        move = session.game.players["steady"](session.view(seat), self.random)
                        play.make(session, seat, move)
        await self.club.env.settle()

    async def _wander(self, friend, channel):
        """Follows the bot's own controls for a while, from a panel or from a post."""
        shown = await self.slash(friend, channel, "hand")
        if self.random.random() < 0.3:
            shown = self._post_in(channel)
        await self._follow(friend, shown, self.random.randint(1, 5))

    async def _follow(self, friend, shown, taps):
        for _ in range(taps):
            controls = [c for c in controls_on(shown) if self._will_press(c)]
            if not controls:
                return
            rarity = [self._rarity(action_of(control)) for control in controls]
            shown = await self._use(friend, shown, *self.random.choices(controls, rarity))

    async def _press_an_old_control(self, friend, channel):
        """Anyone's, from any time and from either game."""
        (action,) = self.random.choices(list(self._seen), list(map(self._rarity, self._seen)))
        owner, shown, control = self._an_old_control(action)
        if self.random.random() < 0.5:
            friend = owner or friend
        if friend is not owner:  # Nobody can see another's panel, so its id goes on a post.
            home = next((c for c in self.homes.values() if c.id == shown.stored.channel_id), None)
            shown = self._post_in(self.random.choice((channel, home or channel)))
        if self._will_press(control):
            await self._follow(friend, await self._use(friend, shown, control), 1)

    async def _press_a_mangled_control(self, friend, channel):
        action = self._next_action()
        like = action if action in self._seen else self.random.choice(list(self._seen))
        *_, control = self._an_old_control(like)
        session = await self._table_in(channel)
        prefix, _, table, *args = control["custom_id"].split(":")
        model = ":".join((prefix, like, str(session.table.id) if session else table, *args))
        values = self.random.choice(([], [], [self.random.choice(junk.ARGUMENTS + junk.TEXTS)]))
        forged = junk.mangled(self.random, model, action, range(1, 4))
        self.tally[f"forged {action}"] += 1
        await self._click(friend, self._post_in(channel), forged, *(v[:100] for v in values))

    async def _run_a_command(self, friend, channel):
        name, options = self._next_command(), {}
        if self.commands[name].get("default_member_permissions"):
            friend = self.people[-1]  # Discord offers it to nobody else.
        for option in self.commands[name].get("options", ()):
            if option.get("required") or self.random.random() < 0.6:
                options[option["name"]] = await self._option(friend, channel, name, option)
        shown = await self.slash(friend, channel, name, **options)
        await self._follow(friend, shown, self.random.randrange(4))

    async def _mention(self, friend, channel):
        session = await self._table_in(channel)
        asked = self.random.choice([friend, *self.people])
        move = self.random.choice(await asked.moves(channel=channel) or junk.TEXTS)
        typed = self.random.choice((move, junk.garbled(self.random, move)))[:1900]
        files = [junk.file(self.random)] * (self.random.random() < 0.15)
        self._trail.append(f"{friend.name} in {channel.name} says {typed[:200]!r} {len(files)}")
        before = len(self.club.posts(channel))
        message = await friend.say(typed, channel=channel, attachments=files)
        replies = self.club.posts(channel)[before:]
        if not (replies or self.club.env.backend.get_message(channel.id, message.id).reactions):
            self._find("a mention got no answer")
        elif not files and _is_refused_for_a_secret(session, friend, typed):
            neutral = [reply.text in (mentions.NEUTRAL, mentions.SECRET) for reply in replies]
            if not all(neutral):
                self._find("leak: a public refusal gave its reason", replies)

    async def _use_a_message(self, friend, channel):
        sender = self.random.choice((friend, self.people[0]))
        files = [junk.file(self.random)] * self.random.randrange(2)
        message = await sender.actor.send(channel, "look", attachments=files)
        for command in self.club.bot.tree.get_commands(type=discord.AppCommandType.message):
            await self._interact(
                friend,
                command.name,
                lambda name=command.name: friend.actor.context_menu(channel, name, message),
            )

    async def _wait(self, *_):
        hours = self.random.choice((0.02, 0.5, 20, 30))
        self._trail.append(f"{hours} hours pass")
        await self.club.wait(hours=hours)

    async def _restart(self, *_):
        self._trail.append("the bot restarts")
        await self.club.restart()

    async def _use(self, friend, shown, control):
        values = [option["value"] for option in control.get("options", ())]
        if control["type"] == USER_MENU:
            values = [str(person.id) for person in self.people]
        most = min(len(values), control.get("max_values", 1))
        chosen = self.random.sample(values, self.random.randint(min(1, most), most))
        self.tally[action_of(control)] += 1
        return await self._click(friend, shown, control["custom_id"], *chosen)

    async def _option(self, friend, channel, command, option):
        random, kind = self.random, Kind(option["type"])
        if choices := option.get("choices"):
            return random.choice(choices)["value"]
        if (
            command in ("monster", "stuff")
            and option["name"] in VALID_OPTIONS
            and random.random() < 0.6
        ):
            return VALID_OPTIONS[option["name"]]
        if kind is Kind.string:
            typed = junk.text(random, option.get("min_length", 1), option.get("max_length", 6000))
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
            return junk.file(random)
        return random.choice(self.people).actor if kind is Kind.user else random.random() < 0.3

    async def _someone(self, channel):
        """Anyone, but more often those who can get somewhere: the due, and the moderator."""
        session = await self._table_in(channel)
        due = await self.club.due(session.table.id) if session else []
        return self.random.choice([*self.people, self.people[-1], *(due * 4)[:4]])

    def _chance(self):
        """For the bot's own surprises: the same on every run, and in the other world."""
        return Random(self._trail[-1])

    def _rarity(self, action):
        return (1 + self.tally[action]) ** -2

    def _will_press(self, control):
        """Red buttons end games, so they are pressed less often."""
        return control.get("style") != RED or self.random.random() < 0.3

    def _an_old_control(self, action):
        seen = self._seen[action]
        return self.random.choice(seen if self.random.random() < 0.5 else seen[-3:])

    def _post_in(self, channel):
        posts = self.club.posts(channel) or self.club.posts()
        for control in controls_on(posts[-1]):
            self._seen[action_of(control)].append((None, posts[-1], control))
        return posts[-1]

    async def _table_in(self, channel):
        table_id = await storage.open_in(self.club.bot.database, channel.id)
        return table_id and await self.club.session(table_id)


def _is_refused_for_a_secret(session, friend, typed):
    """Whether a due player's move is well formed but illegal, perhaps for want of a card."""
    seat = session.table.seat_of(friend.id) if session else None
    if seat is None or seat not in session.due or session.table.status != "playing":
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
