"""The loopback Discord's gateway: one shard, which compresses, and can be dropped and resumed."""

import asyncio
import json
import zlib
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from testkit.loopback.world import BOT, Guild, snowflake
from testkit.schema import Payload

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYED = 500
"""How many events a resumed session can catch up on."""


class Gateway:
    def __init__(self, guilds: dict[int, Guild]) -> None:
        self.logins = self.resumes = 0
        self.compressed_frames = 0
        self.online = asyncio.Event()
        self._guilds = guilds
        self._session: str | None = None
        self._transport: asyncio.Transport | None = None
        self._sequence = 0
        self._recent: deque[tuple[int, str]] = deque(maxlen=REPLAYED)
        self._outgoing = asyncio.Queue[str]()

    def dispatch(self, event: str, data: Payload) -> None:
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self.online.is_set():
            self._outgoing.put_nowait(frame)

    def drop(self, *, resumable: bool = True) -> None:
        """Cuts the connection without a word."""
        self.online.clear()
        if not resumable:
            self._session = None
        if self._transport:
            self._transport.abort()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, outgoing = web.WebSocketResponse(compress=False), asyncio.Queue[str]()
        await socket.prepare(request)
        writer = asyncio.create_task(self._write(socket, outgoing, request.query.get("compress")))
        outgoing.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._hear(frame.json(), request, outgoing)
        finally:
            writer.cancel()
            if self._outgoing is outgoing:
                self.online.clear()
        return socket

    def _hear(self, frame: Payload, request: web.Request, outgoing: asyncio.Queue[str]) -> None:
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            # If the reply beats its own note of sending, discord.py thinks it a whole beat late.
            reply = json.dumps({"op": HEARTBEAT_ACK})
            asyncio.get_running_loop().call_later(0.2, outgoing.put_nowait, reply)
        elif op == RESUME and data["session_id"] != self._session:
            outgoing.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
        elif op in (IDENTIFY, RESUME):
            self._outgoing, self._transport = outgoing, request.transport
            self.online.set()
            if op == IDENTIFY:
                self._begin(f"ws://{request.host}/gateway")
            else:
                self._resume(data["seq"])

    def _begin(self, url: str) -> None:
        self.logins += 1
        self._session = str(snowflake())
        self._recent.clear()
        guilds = [guild for guild in self._guilds.values() if guild.has_bot]
        ready = {
            "user": BOT.wire(),
            "application": {"id": str(BOT.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild.wire())

    def _resume(self, heard: int) -> None:
        self.resumes += 1
        for sequence, frame in self._recent:
            if sequence > heard:
                self._outgoing.put_nowait(frame)
        self.dispatch("RESUMED", {})

    async def _write(
        self, socket: web.WebSocketResponse, outgoing: asyncio.Queue[str], compression: str | None
    ) -> None:
        """Sends one zlib stream for the connection, flushed after each frame, if asked to.

        discord.py asks for zstd where Python has it. It then gets plain text, which it also takes.
        """
        stream = zlib.compressobj(1)
        with suppress(ConnectionError):
            while True:
                frame = await outgoing.get()
                if compression == "zlib-stream":
                    self.compressed_frames += 1
                    packed = stream.compress(frame.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
                    await socket.send_bytes(packed)
                else:
                    await socket.send_str(frame)
