"""The loopback and the request checks must refuse what Discord would."""

import asyncio

import aiohttp
import pytest

from testkit import schema
from testkit.loopback.server import API, TOKEN, Loopback

MESSAGES = "/channels/1/messages"
CALLBACK = "/interactions/1/token/callback"


def text(content):
    return {"type": schema.TEXT, "content": content}


def row(*names, style=1):
    buttons = [{"type": schema.BUTTON, "style": style, "label": n, "custom_id": n} for n in names]
    return {"type": schema.ROW, "components": buttons}


def message(*components):
    return {"flags": schema.COMPONENTS_V2 | schema.SILENT, "components": list(components)}


@pytest.mark.parametrize(
    ("path", "body", "complaint"),
    [
        (MESSAGES, message(text("a" * 2001), text("b" * 2000)), "the text"),
        (MESSAGES, message(*[text("a")] * 41), "the components"),
        (MESSAGES, message(row("a"), row("a")), "used twice"),
        (MESSAGES, message(row(*"abcdef")), "a row"),
        (MESSAGES, message(row("a" * 81)), "label"),
        (MESSAGES, message(text("a")) | {"content": "a"}, "has content"),
        (MESSAGES, {"attachments": [{"id": 0, "description": "a" * 1025}]}, "alt text"),
        (CALLBACK, {"type": 8, "data": {"choices": [{"name": "a", "value": "a"}] * 26}}, "choices"),
    ],
)
def test_a_request_past_a_limit_is_named(path, body, complaint):
    assert complaint in " ".join(schema.problems("POST", path, body))


@pytest.mark.skipif(not schema.OPENAPI.exists(), reason="Discord's API description is absent")
def test_a_bad_request_is_caught_after_a_good_one_much_like_it():
    assert not schema.problems("POST", MESSAGES, message(row("a")))
    assert schema.problems("POST", MESSAGES, message(row("a", style=99)))


@pytest.fixture
async def served():
    """A loopback, and a way to post to it without a bot."""
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with Loopback() as discord, aiohttp.ClientSession(headers=headers) as session:

        async def post(path, body):
            async with session.post(discord.url + API + path, json=body) as reply:
                return reply.status, reply.headers, await reply.json()

        yield discord, post


async def test_an_answer_after_three_seconds_is_refused(served):
    discord, post = served
    channel = discord.add_channel(discord.add_guild())
    statuses = []
    for age in (0, 3.1):
        click = discord.slash(discord.add_user("Ada"), channel, "hand")
        click.sent_at -= age
        statuses.append((await post(f"/interactions/{click.id}/t/callback", {"type": 5}))[0])
    assert statuses == [200, 404]


@pytest.mark.parametrize(("channels", "each", "scope"), [(1, 6, "user"), (60, 3, "global")])
async def test_too_many_requests_are_told_when_to_come_back(served, channels, each, scope):
    discord, post = served
    guild = discord.add_guild()
    paths = [f"/channels/{discord.add_channel(guild).id}/messages" for _ in range(channels)]
    replies = await asyncio.gather(*(post(path, message(text("a"))) for path in paths * each))

    _, headers, body = next(reply for reply in replies if reply[0] == 429)
    assert (headers["X-RateLimit-Scope"], body["global"]) == (scope, scope == "global")
    assert body["retry_after"] > 0


async def test_a_nonce_stops_a_repeat_only_until_it_expires(served):
    discord, post = served
    channel, counts = discord.add_channel(discord.add_guild()), []
    for discord.nonce_seconds in (120, 120, 0):
        body = message(text("a")) | {"nonce": "7", "enforce_nonce": True}
        await post(f"/channels/{channel.id}/messages", body)
        counts.append(len(channel.posts))
    assert counts == [1, 1, 2]
