"""`monstertable doctor --channel`, against the loopback Discord."""

import re

import discord
import pytest

from bot.hosting.doctor import samples
from bot.posting.permissions import INVITE
from rendering.picture import Picture
from testkit.loopback.server import TOKEN, Loopback
from testkit.loopback.world import BOT, Message
from tests.support.admin import admin_fixture  # noqa: F401

KINDS = ("Ping", "Board", "Card", "Time-lapse", "Thread")
MESSAGES = "/channels/*/messages"


class Trial:
    """A channel with one old post, in a server where the bot may also delete threads."""

    def __init__(self, admin, loopback, seen):
        self.admin, self.loopback, self.seen = admin, loopback, seen
        self.guild = loopback.add_guild(
            permissions=INVITE | discord.Permissions(manage_threads=True)
        )
        self.channel = loopback.add_channel(self.guild)
        self.old_post = Message(self.channel)
        self.channel.messages[self.old_post.id] = self.old_post

    async def run(self, where=None):
        """Each subject's verdict and words."""
        where = where or self.channel.id
        self.outcome = await self.admin.types_with(self.loopback, "doctor", "--channel", where)
        lines = re.findall(r"^(\S+) +(.+?): (.*)$", self.outcome.out, re.MULTILINE)
        self.broken = {subject for verdict, subject, _ in lines if verdict == "PROBLEM"}
        assert self.outcome.status == bool(self.broken) and TOKEN not in self.outcome.out
        return {subject: f"{verdict} {text}" for verdict, subject, text in lines}

    @property
    def left_nothing(self):
        return self.guild.channels == [self.channel] and self.channel.posts == [self.old_post]


@pytest.fixture
async def trial(request, admin, monkeypatch):
    def quick(owner):
        picture = Picture(b"picture", "picture.png", "A picture")
        pictured = {kind: samples.words(kind).show(picture) for kind in KINDS[1:4]}
        return {"Ping": samples.words(f"<@{owner}>"), **pictured}

    if not request.node.get_closest_marker("pictures"):
        monkeypatch.setattr(samples, "messages", quick)
    monkeypatch.setattr("bot.posting.pacing.REQUESTS_A_SECOND", 10_000)
    monkeypatch.setattr("testkit.loopback.faults.REQUESTS_A_SECOND", 10_000)
    admin.saves_env(f"DISCORD_TOKEN={TOKEN}")
    seen = []
    async with Loopback(per_channel=(100, 1), on_post=seen.append) as loopback:
        yield Trial(admin, loopback, seen)
    assert not loopback.violations and loopback.gateway.logins == 0


@pytest.mark.pictures
async def test_every_kind_is_sent_edited_and_deleted_and_no_game_is_touched(trial):
    before = trial.admin.has_database().read_bytes()
    report = await trial.run()
    assert [report[kind] for kind in KINDS] == ["ok Sent, edited and deleted."] * 5
    assert report["Attach Files"] == report["Create Public Threads"] == "ok Granted."
    ping, board, card, timelapse, threaded = (post for post in trial.seen if not post.announces)
    assert ping.pinged == {BOT.id} and threaded.channel.parent is trial.channel
    assert not any(post.pinged for post in trial.seen if post is not ping)
    assert all(sum(post.files.values()) > 5000 for post in (board, card, timelapse))
    assert all("Edited." in post.text for post in (ping, board, card, timelapse, threaded))
    assert trial.left_nothing and trial.admin.database.read_bytes() == before


async def test_a_thread_that_could_not_be_deleted_is_not_opened(trial):
    trial.guild.permissions = INVITE
    report = await trial.run()
    assert report["Thread"].startswith("warning Not tried") and "Manage Threads" in report["Thread"]
    assert not trial.broken and trial.left_nothing


async def test_a_thread_is_tried_by_its_link_and_needs_only_its_own_permissions(trial):
    thread = trial.loopback.add_channel(trial.guild, trial.channel)
    trial.loopback.deny(trial.channel, "send_messages", "create_public_threads")
    await trial.run(f"https://discord.com/channels/{trial.guild.id}/{thread.id}")
    assert not trial.broken and not thread.posts
    assert [post.channel for post in trial.seen] == [thread] * 4


@pytest.mark.parametrize(
    ("denied", "broken"),
    [
        ("send_messages", {"Send Messages", *KINDS[:4]}),
        ("attach_files", {"Attach Files", *KINDS[1:4]}),
        ("create_public_threads", {"Create Public Threads", "Thread"}),
    ],
)
async def test_a_refusal_is_given_in_discords_words(trial, denied, broken):
    trial.loopback.deny(trial.channel, denied)
    report = await trial.run()
    assert trial.broken == broken and trial.left_nothing
    assert all("“Missing Permissions” (403, code 50013)" in report[k] for k in broken & {*KINDS})


async def test_hidden_history_is_a_problem_and_a_missing_tick_is_not(trial):
    trial.guild.permissions = INVITE
    trial.loopback.deny(trial.channel, "read_message_history", "add_reactions")
    report = await trial.run()
    assert trial.broken == {"Read Message History", *KINDS[:4]} and trial.left_nothing
    assert report["Add Reactions"].startswith("warning")


@pytest.mark.parametrize(
    ("method", "path", "how", "said"),
    [
        ("PATCH", f"{MESSAGES}/*", {}, "could not be edited"),
        ("POST", MESSAGES, {"stored": True}, "could not be sent"),
    ],
)
async def test_a_message_that_fails_halfway_is_still_deleted(trial, method, path, how, said):
    trial.loopback.fail(method, path, 400, **how)
    report = await trial.run()
    assert trial.broken == {"Ping"} and trial.left_nothing
    assert f"{said}: Discord said “An injected fault” (400" in report["Ping"]


async def test_what_cannot_be_deleted_is_linked(trial):
    trial.loopback.fail("DELETE", f"{MESSAGES}/*", 403)
    assert f"/{trial.channel.id}/" in (said := (await trial.run())["Ping"])
    assert f"/{trial.channel.posts[-1].id} by hand" in said


async def test_a_channel_out_of_reach_is_one_finding(trial):
    assert "“Unknown Channel”" in (await trial.run(10**17 + 5))["Channel"]
    trial.loopback.deny(trial.channel, "view_channel")
    assert "“Missing Access”" in (await trial.run())["Channel"]
    assert trial.broken == {"Channel"} and not trial.seen


def test_a_channels_name_is_not_its_id(admin, capsys):
    with pytest.raises(SystemExit):
        admin.types("doctor", "--channel", "#games")
    assert "give the channel's id" in capsys.readouterr().err
