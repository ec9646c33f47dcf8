"""The real bot under simcord, and people who use it as they would on Discord."""

import re
from random import Random

import simcord
from simcord.components import walk_components

from bot.client import create_bot
from bot.demo.brisk import BriskEnv
from bot.durations import HOUR
from bot.settings import Settings

BUTTON, MENU, TEXT, GALLERY = 2, 3, 10, 12


class Shown:
    """A message as a reader sees it. It stays live, so an edit shows."""

    def __init__(self, env, stored):
        self.stored = stored
        self.handle = simcord.ResponseMessage(env, stored)

    def parts(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def buttons(self):
        """Labels of the buttons that can be pressed."""
        return [
            b["label"] for b in self.parts(BUTTON) if "custom_id" in b and not b.get("disabled")
        ]

    @property
    def options(self):
        return [option for menu in self.parts(MENU) for option in menu["options"]]

    @property
    def pictures(self):
        return [item for gallery in self.parts(GALLERY) for item in gallery["items"]]

    @property
    def pinged(self):
        """The users whom Discord would notify."""
        named = {int(user) for user in re.findall(r"(?<!\\)<@(\d+)>", self.text)}
        return {user for user in named if self.stored.allowed_mentions.allows_user(user)}

    def __repr__(self):
        return f"{self.text}\n{self.buttons}"


class Friend:
    """One member. `panel` is the last private answer that they got."""

    def __init__(self, club, actor):
        self.club, self.actor, self.id, self.name = club, actor, actor.id, actor.name
        self.panel = self.result = None

    async def slash(self, command, /, *, channel=None, **options):
        return self._answered(
            await self.actor.slash(channel or self.club.channel, command, **options)
        )

    async def press(self, label, on=None):
        """Presses the first button with that label, on my panel unless told where."""
        shown = on or self.panel
        found = [b for b in shown.parts(BUTTON) if b["label"] == label and not b.get("disabled")]
        assert found, f"no button {label!r} on:\n{shown}"
        click = self.actor.click(shown.handle, custom_id=found[0]["custom_id"])
        return self._answered(await click, shown)

    async def choose(self, *values, on=None):
        shown = on or self.panel
        offered = [m for m in shown.parts(MENU) if values[0] in [o["value"] for o in m["options"]]]
        assert offered, f"no choice {values[0]!r} among {[o['value'] for o in shown.options]}"
        chosen = self.actor.select(shown.handle, values, custom_id=offered[0]["custom_id"])
        return self._answered(await chosen, shown)

    async def submit(self, form=None, /, **answers):
        """Fills in the form that I was last shown, or an earlier `result`."""
        submitted = await self.actor.submit_modal(form or self.result, answers)
        return self._answered(submitted, self.panel)

    async def send_control(self, custom_id, *values, on=None):
        """A click that was already on its way when the message changed, or a very old one."""
        shown = on or self.panel
        data = {"custom_id": custom_id, "component_type": MENU if values else BUTTON}
        if values:
            data["values"] = list(values)
        result = await simcord.actors._component_interaction(self.actor, shown.stored, data)
        return self._answered(result, shown)

    async def say(self, text, *, channel=None, **options):
        """A channel message that begins with a mention of the bot."""
        content = f"<@{self.club.bot.user.id}> {text}"
        return await self.actor.send(channel or self.club.channel, content, **options)

    async def moves(self, typed="", *, channel=None):
        """What /play offers."""
        offered = await self.actor.autocomplete(channel or self.club.channel, "play", "move", typed)
        return [choice["value"] for choice in offered]

    def _answered(self, result, pressed=None):
        assert result.acknowledged, "the interaction was never acknowledged"
        self.result = result
        if result.modal is None:
            answer = result.response
            self.panel = Shown(self.club.env, answer._message) if answer else pressed
            assert self.panel.handle.ephemeral, "an answer was public"
        return self.panel


class Club:
    """A server with one channel. Members are made as they are asked for."""

    def __init__(self, data_dir, seed=0):
        self.settings = Settings.model_construct(data_dir=data_dir)
        self.env = BriskEnv(create_bot(self.settings), settle_timeout=60)
        self.random = Random(seed)
        self.everyone = []

    async def open(self):
        await self.env.start()
        self.guild = self.env.create_guild("Club")
        self.channel = self.guild.create_text_channel("games")
        await self.env.settle()

    async def close(self):
        await self.env.shutdown()

    @property
    def bot(self):
        return self.env.bot

    def friend(self, name, **member):
        friend = Friend(self, self.guild.add_member(self.env.create_user(name), **member))
        self.everyone.append(friend)
        return friend

    def friends(self, count):
        return [self.friend(f"player{len(self.everyone) + 1}") for _ in range(count)]

    def posts(self, channel=None):
        """The bot's public messages, oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        mine = [m for m in stored if m.author_id == self.bot.user.id and not m.is_ephemeral]
        return [Shown(self.env, message) for message in mine]

    @property
    def last_post(self):
        return self.posts()[-1]

    async def restart(self, down_for=0):
        """A new process on the same data, after an outage of so many seconds."""
        bot, env = create_bot(self.settings), self.env
        setup = bot.setup_hook

        async def late_setup():
            env.backend.advance_clock(down_for)
            await setup()

        bot.setup_hook = late_setup
        await env.restart_bot(bot)

    async def wait(self, seconds=0, *, hours=0):
        await self.env.advance_time(seconds + hours * HOUR)

    async def session(self, table_id=1):
        """A look behind the scenes, for what no player can see."""
        with self.env.time_context():
            return await self.bot.tables.read(table_id)

    async def due(self, table_id=1):
        session = await self.session(table_id)
        users = [session.table.players[seat].user for seat in session.due]
        return [friend for user in users for friend in self.everyone if friend.id == user]

    async def start(self, game, people, **options):
        """Opens a table, seats that many new people, and starts it."""
        host, *guests = players = self.friends(people)
        await host.slash("new", game=game, **options)
        for guest in guests:
            await guest.slash("join")
        if "Start anyway" in (await host.slash("start")).buttons:
            await host.press("Start anyway")
        return players
