"""`monstertable doctor`: what is right and wrong with this installation. It changes nothing."""

import argparse
import asyncio
import re
from collections.abc import AsyncIterator, Iterator

import discord

from bot.hosting import logins
from bot.hosting.doctor import machine
from bot.hosting.doctor.channel import try_channel
from bot.hosting.doctor.findings import Finding, Verdict
from bot.posting.pacing import pacing
from bot.posting.permissions import invite_link
from bot.settings import Settings, read_settings
from engine.errors import Refused

LOGIN_TIMEOUT = 30
_CHANNEL = re.compile(r"(?:<#|https://[a-z.]+/channels/[0-9]+/)?([0-9]{15,20})(?:>|/[0-9]*)?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also send, edit and delete each kind of message there; its link will do",
    )


def run(args: argparse.Namespace) -> int:
    broken = asyncio.run(_report(*read_settings(), args.channel))
    if broken:
        raise Refused(f"The bot is not ready to run. See above for: {', '.join(broken)}.")
    return 0


def _channel_id(text: str) -> int:
    if found := _CHANNEL.fullmatch(text.strip()):
        return int(found[1])
    raise argparse.ArgumentTypeError("give the channel's id, or its link from Copy Link")


async def _report(settings: Settings, remarks: list[str], channel: int | None) -> list[str]:
    """Prints each finding as it comes, and returns the subjects that are broken."""
    broken = []

    def note(finding: Finding) -> None:
        print(finding, flush=True)
        if finding.verdict is Verdict.BROKEN:
            broken.append(finding.subject.lower())

    for finding in machine.examine(settings, remarks):
        note(finding)
    async for finding in _on_discord(settings, channel):
        note(finding)
    return list(dict.fromkeys(broken))


async def _on_discord(settings: Settings, channel: int | None) -> AsyncIterator[Finding]:
    """Without the gateway, so that it costs none of the day's logins and disturbs no bot."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    intents, mentions = discord.Intents(guilds=True), discord.AllowedMentions.none()
    async with discord.Client(
        intents=intents, allowed_mentions=mentions, http_trace=pacing()
    ) as client:
        try:
            with logins.explained():
                async with asyncio.timeout(LOGIN_TIMEOUT):
                    await client.login(settings.required_token())
        except (Refused, OSError) as error:
            yield Finding(Verdict.BROKEN, "Token", str(error))
            return
        application = client.application
        assert application is not None, "a login fetches it"
        for verdict, text in _portal_settings(application):
            yield Finding(verdict, "Token", text)
        if channel is not None:
            owner = (application.team and application.team.owner_id) or application.owner.id
            async for finding in try_channel(client, channel, owner):
                yield finding


def _portal_settings(application: discord.AppInfo) -> Iterator[tuple[Verdict, str]]:
    yield Verdict.FINE, f"Discord accepts it, for {application.name}."
    if application.interactions_endpoint_url:
        yield (
            Verdict.BROKEN,
            "Clear Interactions Endpoint URL in the Developer Portal, or no command will arrive.",
        )
    if application.bot_require_code_grant:
        yield (
            Verdict.BROKEN,
            "Turn off Requires OAuth2 Code Grant in the Developer Portal, or the invite will fail.",
        )
    if application.bot_public:
        yield (
            Verdict.FINE,
            "Anyone can invite it. To stop that, in the Developer Portal, set Install Link to None "
            "on the Installation page, and then turn off Public Bot on the Bot page.",
        )
    yield Verdict.FINE, f"Invite the bot with {invite_link(application.id)}"
