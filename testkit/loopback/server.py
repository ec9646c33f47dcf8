"""A Discord of our own on 127.0.0.1, for running the real process.

    async with Loopback() as discord, BotProcess(discord, folder) as bot:
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_user("Ada")
        click = discord.slash(ada, channel, "new", game="men")
        panel = await click.answer()
        await until(lambda: channel.posts)
        discord.press(ada, channel.posts[-1], channel.posts[-1].control("Start"))

An `Interaction` has `sent_at`, `acknowledged_at` and `answered_at`, and a `Message` `arrived_at`.
`on_post` hears of each new post, and `on_write` of each message that is made or edited, even a
private one. Ids may be given, to match a database made beforehand. Servers and channels made
before the bot starts arrive with its login. `fail` injects a `Fault`. `statuses` counts replies,
and `violations` lists requests that broke a limit or have no route here.
"""

import asyncio
import json
import time
from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from typing import Any, Self, TypeVar

from aiohttp import BodyPartReader, web

from testkit import schema
from testkit.loopback.faults import Fault, RateLimits, TooMany
from testkit.loopback.gateway import Gateway
from testkit.loopback.rest import TOKEN_SECONDS, Rest, Route
from testkit.loopback.world import (
    BOT,
    Channel,
    Files,
    Guild,
    Interaction,
    Message,
    Refusal,
    User,
    snowflake,
)
from testkit.schema import Payload

T = TypeVar("T")

API = "/api/v10"
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAw.loopback.not-a-real-token"
COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


async def until(happened: Callable[[], T], patience: float | None = 20) -> T:
    """Waits for a function to return something true, and returns that."""
    async with asyncio.timeout(patience):
        while not (found := happened()):  # noqa: ASYNC110 (what it awaits is in another process)
            await asyncio.sleep(0.01)
    return found


class Loopback:
    """The server, the world in it, and the things that people do there."""

    def __init__(
        self,
        *,
        history: int | None = 100,
        per_channel: tuple[int, float] = (5, 5),
        on_post: Callable[[Message], None] | None = None,
        on_write: Callable[[Message, Files], None] | None = None,
        validates: bool = True,
    ) -> None:
        """A channel keeps `history` posts, and takes `per_channel` (requests, in seconds)."""
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.interactions: dict[int, Interaction] = {}
        self.gateway = Gateway(self.guilds)
        self.nonce_seconds = 120
        self.commands: list[Payload] = []
        self.logins_left = 1000
        self.file_limit = 10 * 2**20
        self.statuses = Counter[int]()
        self.counted = 0
        """Requests that count towards the 50 a second."""
        self.reactions: list[tuple[int, str]] = []
        self.violations = deque[str](maxlen=20)
        self._history, self._on_post, self.validates = history, on_post, validates
        self._on_write = on_write
        self._limits = RateLimits(per_channel)
        self._faults: list[Fault] = []
        self._uploads: dict[str, bytes] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=2**27)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/files/{id}/{name}", self._download)
        for method, path, route in Rest(self).routes():
            app.router.add_route(method, API + path, partial(self._serve, route))
        app.router.add_route("*", "/{path:.*}", self._no_route)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    # The world

    def add_user(self, name: str, **given: Any) -> User:
        user = User(name, **given)
        return self.users.setdefault(user.id, user)

    def add_guild(self, **given: Any) -> Guild:
        guild = Guild(**given)
        self._announce("GUILD_CREATE", guild)
        return self.guilds.setdefault(guild.id, guild)

    def add_channel(self, guild: Guild, parent: Channel | None = None, **given: Any) -> Channel:
        channel = Channel(guild, parent, **given)
        guild.channels.append(channel)
        if channel.has_bot:
            self._announce("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel)
        return self.channels.setdefault(channel.id, channel)

    def set_thread(self, thread: Channel, *, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self._announce("THREAD_UPDATE", thread)

    def add_bot_to(self, thread: Channel) -> None:
        thread.has_bot = True
        self._announce("THREAD_CREATE", thread)

    def deny(self, channel: Channel, *permissions: str) -> None:
        """Takes these permissions from the bot, and gives any others back."""
        channel.denied = set(permissions)
        self._announce("CHANNEL_UPDATE", channel.parent or channel)

    def delete_post(self, message: Message) -> None:
        del message.channel.messages[message.id]
        ids = {"id": str(message.id), "channel_id": str(message.channel.id)}
        self.gateway.dispatch("MESSAGE_DELETE", ids)

    def delete_channel(self, channel: Channel) -> None:
        del self.channels[channel.id]
        channel.server.channels.remove(channel)
        self._announce("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel)

    def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    def set_available(self, guild: Guild, available: bool) -> None:
        """Begins or ends an outage of one server."""
        if available:
            self._announce("GUILD_CREATE", guild)
        else:
            self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    def delete_guild(self, guild: Guild) -> None:
        for channel in guild.channels:
            del self.channels[channel.id]
        self.remove_bot(guild)

    def write(self, message: Message, body: Payload, files: Files) -> None:
        message.write(body, files)
        if self._on_write:
            self._on_write(message, files)

    def store(self, message: Message) -> None:
        channel = message.channel
        channel.messages[message.id] = message
        if self._history and len(channel.messages) > self._history:
            del channel.messages[next(iter(channel.messages))]
        if channel.archived:
            self.set_thread(channel, archived=False)
        if channel.guild:
            echo = message.wire() | {"guild_id": str(channel.guild.id), "nonce": message.nonce}
            self.gateway.dispatch("MESSAGE_CREATE", echo)
        if self._on_post:
            self._on_post(message)

    def fail(self, method: str, path: str, status: int | None = None, **how: Any) -> Fault:
        self._faults.append(Fault(method, path, status, **how))
        return self._faults[-1]

    # What people do

    def slash(
        self,
        user: User,
        channel: Channel,
        command: str,
        /,
        *,
        focused: str | None = None,
        **options: Any,
    ) -> Interaction:
        """Runs a command or, with `focused`, asks for its autocomplete. Bytes are an upload."""
        files: Payload = {}
        people = {str(v.id): v.wire() for v in options.values() if isinstance(v, User)}
        given = [
            {"name": name, "focused": name == focused, **self._option(value, files)}
            for name, value in options.items()
        ]
        name, _, within = command.partition(" ")
        if within:
            given = [{"name": within, "type": 1, "options": given}]
        data: Payload = {"id": "1", "type": 1, "name": name, "options": given}
        data["resolved"] = {"attachments": files, "users": people}
        return self._interact(AUTOCOMPLETE if focused else COMMAND, user, channel, data)

    def say(self, user: User, channel: Channel, text: str, *, times: int = 1) -> int:
        """Mentions the bot in a message that is delivered `times` over, and returns its id."""
        message = Message(channel)
        event = message.wire() | {
            "guild_id": str(channel.server.id),
            "author": user.wire(),
            "content": f"<@{BOT.id}> {text}",
            "mentions": [BOT.wire()],
        }
        for _ in range(times):
            self.gateway.dispatch("MESSAGE_CREATE", event)
        return message.id

    def press(self, user: User, message: Message, custom_id: str, *values: str) -> Interaction:
        """Presses a button or, with `values`, picks from a menu."""
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return self._interact(COMPONENT, user, message.channel, data, message)

    def submit(self, user: User, opened: Interaction, **texts: str) -> Interaction:
        """Fills in the form that answered the interaction `opened`."""
        fields = [{"type": 4, "custom_id": name, "value": text} for name, text in texts.items()]
        labelled = [{"type": schema.LABEL, "component": field} for field in fields]
        data = {"custom_id": opened.data["custom_id"], "components": labelled}
        return self._interact(SUBMISSION, user, opened.channel, data, opened.pressed)

    def _option(self, value: Any, files: Payload) -> Payload:
        if isinstance(value, User):
            return {"type": 6, "value": str(value.id)}
        if not isinstance(value, bytes):
            return {"type": _OPTION_TYPES[type(value)], "value": value}
        upload = str(snowflake())
        self._uploads[upload], url = value, f"{self.url}/files/{upload}/sketch.png"
        named = {"id": upload, "filename": "sketch.png", "content_type": "image/png"}
        files[upload] = named | {"size": len(value), "url": url, "proxy_url": url}
        return {"type": 11, "value": upload}

    def _interact(
        self, kind: int, user: User, channel: Channel, data: Payload, pressed: Message | None = None
    ) -> Interaction:
        interaction = Interaction(channel, pressed)
        self.interactions[interaction.id] = interaction
        oldest = next(iter(self.interactions.values()))
        if oldest.sent_at < time.monotonic() - TOKEN_SECONDS:
            del self.interactions[oldest.id]
        event: Payload = {
            "id": str(interaction.id),
            "token": f"token-{interaction.id}",
            "application_id": str(BOT.id),
            "type": kind,
            "version": 1,
            "data": data,
            "guild_id": str(channel.server.id),
            "channel": channel.wire(),
            "locale": user.locale,
            "member": user.as_member() | {"permissions": str(user.permissions.value)},
            "app_permissions": str(channel.granted()),
            "attachment_size_limit": self.file_limit,
        }
        if pressed:
            event["message"] = pressed.wire()
        self.gateway.dispatch("INTERACTION_CREATE", event)
        return interaction

    def _announce(self, event: str, thing: Guild | Channel) -> None:
        self.gateway.dispatch(event, thing.wire())

    # Serving

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._uploads[request.match_info["id"]])

    async def _no_route(self, request: web.Request) -> web.Response:
        self.violations.append(f"{request.method} {request.path}: no such route")
        return _reply(404, {"code": 0, "message": "404: Not Found"}, {})

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        path, headers = request.path.removeprefix(API), dict[str, str]()
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):  # The bot died as it was sending.
            return web.Response(status=400)
        fault = next((f for f in self._faults if f.strikes(request.method, path)), None)
        spoilt = fault and (fault.status or fault.drop)
        try:
            if fault and not fault.stored:
                await _strike(fault, request)
            self._admit(request, path, body, files, headers)
            result = route(body, files, {**request.query, **request.match_info})
            if fault and fault.stored:
                await _strike(fault, request)
            status = 204 if result is None else 200
        except Refusal as refusal:
            status, result = refusal.status, refusal.body
            headers = ({} if spoilt else headers) | getattr(refusal, "headers", {})
        self.statuses[status] += 1
        return _reply(status, result, headers)

    def _admit(
        self, request: web.Request, path: str, body: Any, files: Files, headers: dict[str, str]
    ) -> None:
        if "token" not in request.match_info:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "401: Unauthorized")
            self.counted += 1
            self._limits.admit(request.method, request.match_info.get("channel"), headers)
        if any(len(data) > self.file_limit for data in files.values()):
            raise Refusal(413, 40005, "Request entity too large")
        if self.validates and (problems := schema.problems(request.method, path, body)):
            self.violations.append(f"{request.method} {path}: {problems}")
            raise Refusal(400, 50035, "Invalid Form Body")


async def _strike(fault: Fault, request: web.Request) -> None:
    await asyncio.sleep(fault.delay)
    if fault.drop and request.transport:
        request.transport.abort()
    if fault.status == 429:
        raise TooMany(fault.global_wait or 0.2, everywhere=bool(fault.global_wait))
    if fault.status or fault.drop:
        raise Refusal(fault.status or 599, fault.code, "An injected fault")


async def _read(request: web.Request) -> tuple[Any, Files]:
    if not request.content_type.startswith("multipart/"):
        return json.loads(await request.read() or "null"), {}
    body, files = None, {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        if part.name == "payload_json":
            body = json.loads(await part.read())
        else:
            files[part.filename or ""] = bytes(await part.read())
    return body, files


def _reply(status: int, body: Any, headers: dict[str, str]) -> web.Response:
    # discord.py reads JSON only if the type has no charset.
    data = None if body is None else json.dumps(body).encode()
    kind = {"Content-Type": "application/json"} if data else {}
    return web.Response(status=status, body=data, headers=headers | kind)
