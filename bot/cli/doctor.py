"""`monstertable doctor`: what is right and wrong with this installation. It changes nothing."""

import argparse
import asyncio
import os
import shutil
from collections.abc import Iterator
from enum import Enum

import discord

from bot.client import create_bot
from bot.gateway.permissions import invite_link
from bot.hosting import folder, logins
from bot.settings import Settings, read_settings
from bot.store import schema
from engine.errors import Refused
from engine.words import counted
from rendering.common.lettering import can_shape

LITTLE_ROOM = 200_000_000
TIMEOUT = 30


class Verdict(Enum):
    FINE = "ok"
    DOUBTFUL = "warning"
    BROKEN = "PROBLEM"


Findings = Iterator[tuple[Verdict, str]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Its settings all come from the environment."""


def run(args: argparse.Namespace) -> int:
    settings, remarks = read_settings()
    checks = {
        "Settings": _settings(settings, remarks),
        "Data": _data_folder(settings),
        "Database": _database(settings),
        "Pictures": _lettering(),
        "Token": _token(settings),
    }
    broken = []
    for subject, findings in checks.items():
        for verdict, text in _until_refused(findings):
            print(f"{verdict.value:8}{subject}: {text}", flush=True)
            if verdict is Verdict.BROKEN:
                broken.append(subject.lower())
    if broken:
        raise Refused(f"The bot is not ready to run. See above for: {', '.join(broken)}.")
    return 0


def _until_refused(findings: Findings) -> Findings:
    try:
        yield from findings
    except (Refused, OSError) as error:
        yield Verdict.BROKEN, str(error)


def _settings(settings: Settings, remarks: list[str]) -> Findings:
    yield from ((Verdict.DOUBTFUL, remark) for remark in remarks)
    if settings.contact is None:
        yield Verdict.DOUBTFUL, "Set MONSTERTABLE_CONTACT, so that /help can say how to reach you."
    if settings.backup_days:
        yield Verdict.FINE, f"Daily backups are kept for {counted(settings.backup_days, 'day')}."
    else:
        yield Verdict.DOUBTFUL, "Daily backups are off."


def _data_folder(settings: Settings) -> Findings:
    path = settings.data_dir.absolute()
    nearest = next(place for place in (path, *path.parents) if place.exists())
    folder.prepare(nearest)
    free = shutil.disk_usage(nearest).free
    state = "can be written to" if path == nearest else "will be made at the first start"
    verdict = Verdict.FINE if free > LITTLE_ROOM else Verdict.DOUBTFUL
    yield verdict, f"{path} {state}, with {free // 1_000_000:,} MB free."
    if warning := folder.wipe_warning(path):
        yield Verdict.DOUBTFUL, warning


def _database(settings: Settings) -> Findings:
    path = settings.database
    version = schema.verify(path) if path.exists() else 0
    if not version:
        yield Verdict.FINE, "It will be made at the first start."
    elif not os.access(path, os.W_OK):
        yield Verdict.BROKEN, f"{path} can't be written to. Check its owner and permissions."
    elif version < len(schema.migrations()):
        yield Verdict.FINE, "Sound. It will be backed up and upgraded at the next start."
    else:
        yield Verdict.FINE, "Sound and up to date."


def _lettering() -> Findings:
    if can_shape():
        yield Verdict.FINE, "Pillow can shape complex scripts, such as Arabic and Hindi."
    else:
        advice = "Install FriBiDi (on Debian, libfribidi0)."
        yield Verdict.DOUBTFUL, f"Pillow can't shape complex scripts, such as Arabic. {advice}"


def _token(settings: Settings) -> Findings:
    with logins.explained():
        application = asyncio.run(_application(settings))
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
    yield Verdict.FINE, f"Invite the bot with {invite_link(application.id)}"


async def _application(settings: Settings) -> discord.AppInfo:
    """Asked without the gateway, so that it costs no login and disturbs no running bot."""
    token = settings.required_token()
    async with asyncio.timeout(TIMEOUT), create_bot(settings) as bot:
        await bot.http.static_login(token)
        return await bot.application_info()
