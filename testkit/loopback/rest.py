"""The loopback Discord's REST routes. Each takes the body, the files and the path's ids."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from testkit.loopback.world import BOT, Channel, Files, Message, Refusal, snowflake
from testkit.schema import Payload

if TYPE_CHECKING:
    from testkit.loopback.server import Loopback

Ids: TypeAlias = dict[str, str]
Route: TypeAlias = Callable[[Any, Files, Ids], Any]

FIRST_RESPONSE_SECONDS = 3
TOKEN_SECONDS = 15 * 60
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
ENTRY_POINT = 4


class Rest:
    def __init__(self, discord: "Loopback") -> None:
        self._discord = discord

    def routes(self) -> list[tuple[str, str, Route]]:
        messages = "/channels/{channel}/messages"
        return [
            ("GET", "/users/@me", lambda *_: BOT.wire()),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.gateway),
            ("GET", "/applications/{_}/commands", lambda *_: self._discord.commands),
            ("PUT", "/applications/{_}/commands", self.set_commands),
            ("POST", "/interactions/{id}/{token}/callback", self.respond),
            ("PATCH", "/webhooks/{_}/{token}/messages/@original", self.edit_response),
            ("GET", messages, self.history),
            ("POST", messages, self.post),
            ("GET", messages + "/{message}", lambda _, __, ids: self._message(ids).wire()),
            ("PATCH", messages + "/{message}", self.edit),
            ("PUT", messages + "/{message}/reactions/{emoji}/@me", self.react),
            ("DELETE", messages + "/{message}", self.delete),
            ("GET", "/channels/{channel}", lambda _, __, ids: self._channel(ids).wire()),
            ("DELETE", "/channels/{channel}", self.delete_thread),
            ("GET", "/guilds/{guild}", self.guild),
            ("POST", "/channels/{channel}/threads", self.open_thread),
            ("PUT", "/channels/{channel}/thread-members/@me", self.join_thread),
            ("PUT", "/channels/{channel}/thread-members/{user}", self.add_to_thread),
            ("POST", "/users/@me/channels", self.open_dm),
            ("GET", "/guilds/{guild}/members/{user}", self.member),
        ]

    def application(self, *_: object) -> Any:
        named = {"id": str(BOT.id), "name": BOT.name, "description": "", "icon": None}
        open_to_all = {"bot_public": True, "bot_require_code_grant": False}
        return named | open_to_all | {"owner": BOT.wire(), "verify_key": ""}

    def gateway(self, *_: object) -> Any:
        left = self._discord.logins_left
        logins = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
        url = self._discord.url.replace("http", "ws") + "/gateway"
        return {"url": url, "shards": 1, "session_start_limit": logins}

    def set_commands(self, body: Any, *_: object) -> Any:
        had, kept = ({c.get("type") for c in found} for found in (self._discord.commands, body))
        if ENTRY_POINT in had - kept:
            raise Refusal(400, 50240, "A bulk update cannot remove the Entry Point command")
        ours = {"application_id": str(BOT.id), "description": ""}
        self._discord.commands = [ours | command | {"id": str(snowflake())} for command in body]
        return self._discord.commands

    def respond(self, body: Payload, files: Files, ids: Ids) -> Any:
        interaction, now = self._discord.interactions.get(int(ids["id"])), time.monotonic()
        if interaction and interaction.acknowledged_at:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or now > interaction.sent_at + FIRST_RESPONSE_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        interaction.acknowledged_at, kind, data = now, body["type"], body.get("data") or {}
        if kind in (MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE):
            in_place = kind in (DEFERRED_UPDATE, UPDATE)
            pressed = interaction.pressed if in_place else None
            if in_place and pressed is None:
                raise Refusal(400, 50035, "Invalid Form Body")
            interaction.panel = pressed or Message(interaction.channel)
            self._discord.write(interaction.panel, data, files)
        else:
            interaction.data = data
        if kind not in (DEFERRED_MESSAGE, DEFERRED_UPDATE):
            interaction.note_answer()
        return {"interaction": {"id": ids["id"]}}

    def edit_response(self, body: Payload, files: Files, ids: Ids) -> Any:
        interaction = self._discord.interactions.get(int(ids["token"].removeprefix("token-")))
        if not (interaction and interaction.panel):
            raise Refusal(404, 10015, "Unknown Webhook")
        if time.monotonic() > interaction.sent_at + TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        self._discord.write(interaction.panel, body, files)
        interaction.note_answer()
        return interaction.panel.wire()

    def history(self, _: Payload, __: Files, ids: Ids) -> Any:
        channel = self._channel(ids)
        if "read_message_history" in channel.denied:
            return []  # Discord hides the messages rather than refusing.
        most = int(ids.get("limit", 50))
        if "after" in ids:
            page = [post for post in channel.posts if post.id > int(ids["after"])][:most]
        else:
            page = [post for post in channel.posts if post.id < int(ids.get("before", 2**64))]
        return [post.wire() for post in reversed(page[-most:])]

    def post(self, body: Payload, files: Files, ids: Ids) -> Any:
        channel, now = self._channel(ids), time.monotonic()
        channel.require("send_messages_in_threads" if channel.parent else "send_messages")
        if files:
            channel.require("attach_files")
        if channel.locked:
            raise Refusal(403, 160005, "Thread is locked")
        since = now - self._discord.nonce_seconds
        channel.nonces = {n: post for n, post in channel.nonces.items() if post.arrived_at > since}
        nonce = body.get("nonce")
        if body.get("enforce_nonce") and nonce in channel.nonces:
            return channel.nonces[nonce].wire()
        message = channel.nonces[nonce] = Message(channel, nonce=nonce)
        self._discord.write(message, body, files)
        message.note_pings(body)
        if replied := body.get("message_reference"):
            message.reply_to = int(replied["message_id"])
        self._discord.store(message)
        return message.wire()

    def edit(self, body: Payload, files: Files, ids: Ids) -> Any:
        message = self._message(ids)
        if files:
            message.channel.require("attach_files")
        self._discord.write(message, body, files)
        return message.wire()

    def react(self, _: Payload, __: Files, ids: Ids) -> Any:
        self._channel(ids).require("add_reactions", "read_message_history")
        self._discord.reactions.append((int(ids["message"]), ids["emoji"]))

    def delete(self, _: Payload, __: Files, ids: Ids) -> Any:
        self._discord.delete_post(self._message(ids))

    def open_thread(self, _: Payload, __: Files, ids: Ids) -> Any:
        parent = self._channel(ids)
        parent.require("create_public_threads")
        thread = self._discord.add_channel(parent.server, parent)
        self._discord.store(Message(parent, announces=thread))
        return thread.wire()

    def delete_thread(self, _: Payload, __: Files, ids: Ids) -> Any:
        thread = self._channel(ids)
        if not (thread.parent and thread.server.permissions.manage_threads):
            raise Refusal(403, 50013, "Missing Permissions")
        self._discord.delete_channel(thread)
        return thread.wire()

    def guild(self, _: Payload, __: Files, ids: Ids) -> Any:
        whole = self._discord.guilds[int(ids["guild"])].wire()
        return {key: whole[key] for key in ("id", "name", "roles")}

    def add_to_thread(self, _: Payload, __: Files, ids: Ids) -> Any:
        self._channel(ids).require("send_messages_in_threads")

    def join_thread(self, _: Payload, __: Files, ids: Ids) -> Any:
        self._channel(ids).has_bot = True

    def open_dm(self, body: Any, *_: object) -> Any:
        user = self._discord.users[int(body["recipient_id"])]
        channel = self._discord.channels.setdefault(user.id, Channel(None, id=user.id))
        return channel.wire() | {"recipients": [user.wire()]}

    def member(self, _: Payload, __: Files, ids: Ids) -> Any:
        user = (self._discord.users | {BOT.id: BOT}).get(int(ids["user"]))
        if user is None or user in self._discord.guilds[int(ids["guild"])].leavers:
            raise Refusal(404, 10007, "Unknown Member")
        return user.as_member()

    def _channel(self, ids: Ids) -> Channel:
        channel = self._discord.channels.get(int(ids["channel"]))
        if channel is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if not channel.has_bot and "manage_threads" in channel.denied:
            raise Refusal(403, 50001, "Missing Access")
        if "view_channel" in channel.denied or (channel.guild and not channel.guild.has_bot):
            raise Refusal(403, 50001, "Missing Access")
        return channel

    def _message(self, ids: Ids) -> Message:
        channel = self._channel(ids)
        if int(ids["message"]) not in channel.messages:
            raise Refusal(404, 10008, "Unknown Message")
        if channel.archived:
            raise Refusal(400, 50083, "Thread is archived")
        return channel.messages[int(ids["message"])]
