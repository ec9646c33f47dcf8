"""`monstertable doctor`: what is right and wrong with this installation. It changes nothing."""

import argparse
import asyncio
import re

import discord

from bot.hosting import logins
from bot.hosting.doctor import machine
from bot.hosting.doctor.channel import try_channel
from bot.hosting.doctor.report import BROKEN, FINE, Report
from bot.posting.pacing import pacing
from bot.posting.permissions import invite_link
from bot.settings import Settings, read_settings
from engine.errors import Refused

LOGIN_TIMEOUT = 30
_CHANNEL = re.compile(r"(?:<#|https://[a-z.]+/channels/[0-9]+/)?([0-9]{15,20})(?:>|/[0-9]*)?")
_PORTAL_SETTINGS = {
    "interactions_endpoint_url": (
        BROKEN,
        "Clear Interactions Endpoint URL in the Developer Portal, or no command will arrive.",
    ),
    "bot_require_code_grant": (
        BROKEN,
        "Turn off Requires OAuth2 Code Grant in the Developer Portal, or the invite will fail.",
    ),
    "bot_public": (
        FINE,
        "Anyone can invite it. To stop that, in the Developer Portal, set Install Link to None "
        "on the Installation page, and then turn off Public Bot on the Bot page.",
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "also send, edit and delete each kind of message there; its link will do"
    parser.add_argument("--channel", type=_channel_id, metavar="ID", help=about)


def run(args: argparse.Namespace) -> None:
    report, (settings, remarks) = Report(), read_settings()
    machine.examine(report, settings, remarks)
    asyncio.run(_on_discord(report, settings, args.channel))
    if report.broken:
        raise Refused(f"The bot is not ready to run. See above for: {', '.join(report.broken)}.")


def _channel_id(text: str) -> int:
    if found := _CHANNEL.fullmatch(text.strip()):
        return int(found[1])
    raise argparse.ArgumentTypeError("give the channel's id, or its link from Copy Link")


async def _on_discord(report: Report, settings: Settings, channel: int | None) -> None:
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
            report.add(BROKEN, "Token", str(error))
            return
        application = client.application
        assert application is not None, "a login fetches it"
        report.add(FINE, "Token", f"Discord accepts it, for {application.name}.")
        for setting, (verdict, advice) in _PORTAL_SETTINGS.items():
            if getattr(application, setting):
                report.add(verdict, "Token", advice)
        report.add(FINE, "Token", f"Invite the bot with {invite_link(application.id)}")
        if channel is not None:
            owner = (application.team and application.team.owner_id) or application.owner.id
            await try_channel(report, client, channel, owner)
