"""The panel of a server's settings, with a check of what the bot may do there."""

from collections.abc import Iterator
from typing import Any, Literal

import discord
from discord import ui

from bot.club.server_settings import ServerSettings
from bot.posting import permissions
from bot.posting.screen import Screen
from bot.puzzles import days, posts
from bot.tables.presets import PRESETS
from cogs.club.controls import SetUp, SwitchSetting
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.languages import language_menu
from cogs.framework.widgets import button, menu, option
from engine.language import _
from engine.words import listed

PROBLEMS_ROOM = 2000
_SWITCHES: dict[Literal["threads", "uploads", "ladder"], tuple[str, str]] = {
    "threads": ("Threads", "Each new game gets a thread of its own."),
    "uploads": ("Uploads", "Players may send their own pictures."),
    "ladder": ("Ladder", "Those who opt in are ranked."),
}
_KINDS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]


def screen(ctx: InteractionContext, settings: ServerSettings) -> Screen:
    """Every change on it is saved at once."""
    shown = Screen().say("## Server set-up", text.small("All optional. Changes save at once."))
    places = ui.ChannelSelect[Any](
        custom_id=str(SetUp("channels")),
        channel_types=_KINDS,
        placeholder="Anywhere",
        min_values=0,
        max_values=text.MOST_CHOICES,
        default_values=[discord.Object(c) for c in settings.channels if ctx.bot.get_channel(c)],
    )
    shown.say("**Where games may be played**").row(places)
    guild = ctx.bot.get_guild(ctx.interaction.guild_id or 0)
    checks = text.earliest([*_place_problems(ctx, guild, settings)], PROBLEMS_ROOM)
    where = "there" if settings.channels else "in this channel"
    shown.say(*checks or [text.small(f"✅ I have the permissions that I need {where}.")])
    shown.say("**Moderators**", text.small("Besides anyone with Manage Messages."))
    shown.row(_role_menu(ctx, SetUp("moderator_role"), settings.moderator_role))
    if guild and settings.log_channel:
        shown.say(_ping_problem(guild, settings.moderator_role, settings.log_channel))
    shown.say("**Where reports go**", text.small("Choose one that only moderators can read."))
    unset = "Only to the log in /table moderate"
    shown.row(_channel_menu(ctx, SetUp("log_channel"), settings.log_channel, unset))
    if guild and settings.log_channel:
        shown.say(*_log_problems(guild, settings.log_channel))
    shown.say("**The role to call**", text.small("One that people opt in to. Lobbies may ping it."))
    shown.row(_role_menu(ctx, SetUp("call_role"), settings.call_role))
    shown.say(_ping_problem(guild, settings.call_role, 0) if guild else None)
    _add_puzzle_channel(shown, ctx, settings.puzzle_channel)
    presets = [
        option(p.label, name, p.gist.capitalize(), emoji=p.emoji, chosen=name == settings.preset)
        for name, p in PRESETS.items()
    ]
    shown.say("**New games are**").row(menu("Choose a preset…", SetUp("preset"), presets))
    shown.row(
        language_menu(SetUp("language"), settings.language, _("In the server's own language"))
    )
    for name, (label, about) in _SWITCHES.items():
        on = getattr(settings, name)
        control = SwitchSetting(name, "off" if on else "on")
        words = f"**{label}** {'on' if on else 'off'}\n{text.small(about)}"
        shown.beside(words, button(f"Turn {control.to}", control))
    return shown


def _add_puzzle_channel(shown: Screen, ctx: InteractionContext, chosen: int | None) -> None:
    noon = int(posts.time_of(days.today(None)))
    shown.say(
        _("**The daily puzzle**"),
        text.small(_("Posted each day at {time}, with no ping.", time=f"<t:{noon}:t>")),
    )
    shown.row(_channel_menu(ctx, SetUp("puzzle_channel"), chosen, _("Not posted")))
    place = ctx.bot.get_channel(chosen or 0)
    if chosen and not isinstance(place, discord.TextChannel):
        shown.say(_("⚠️ The channel for the puzzle has been deleted. Choose again."))
    elif isinstance(place, discord.TextChannel) and (lacking := permissions.missing_in(place)):
        shown.say(f"⚠️ In {place.mention} I need {listed(permissions.labels(lacking))}.")


def _channel_menu(
    ctx: InteractionContext, control: SetUp, chosen: int | None, unset: str
) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=str(control),
        channel_types=[discord.ChannelType.text],
        placeholder=unset,
        min_values=0,
        default_values=[discord.Object(chosen)] if chosen and ctx.bot.get_channel(chosen) else [],
    )


def _role_menu(ctx: InteractionContext, control: SetUp, chosen: int | None) -> ui.RoleSelect[Any]:
    guild = ctx.interaction.guild
    role = guild.get_role(chosen) if guild and chosen else None
    return ui.RoleSelect(
        custom_id=str(control),
        placeholder="No role",
        min_values=0,
        default_values=[role] if role else [],
    )


def _place_problems(
    ctx: InteractionContext, guild: discord.Guild | None, settings: ServerSettings
) -> Iterator[str]:
    if guild is None:
        yield "⚠️ This server has my commands but not me. `/new` gives the link that adds me."
        return
    for channel_id in settings.channels or [ctx.channel]:
        place = guild.get_channel_or_thread(channel_id)
        if place is None and settings.channels:
            yield "⚠️ A channel that was chosen has been deleted. Choose again."
            continue
        if place is None:  # An archived thread is missing from the cache.
            granted = ctx.interaction.app_permissions
            lacking = permissions.missing(granted, in_thread=True, new_thread=False)
        else:
            lacking = permissions.missing_in(place)
            lacking += permissions.missing_in(place, new_thread=settings.threads)
        if lacking:
            yield f"⚠️ In <#{channel_id}> I need {listed(permissions.labels(lacking))}."


def _ping_problem(guild: discord.Guild, role_id: int | None, channel_id: int) -> str | None:
    role = guild.get_role(role_id or 0)
    if role is None:
        return "⚠️ The role that was chosen has been deleted. Choose again." if role_id else None
    if permissions.can_ping(role, guild.get_channel(channel_id)):
        return None
    return f"⚠️ I can't ping {role.mention} until its settings let anyone mention it."


def _log_problems(guild: discord.Guild, channel_id: int) -> Iterator[str]:
    place = guild.get_channel(channel_id)
    if place is None:
        yield "⚠️ The channel for reports has been deleted. Choose again."
        return
    if lacking := [name for name in permissions.missing_in(place) if name in permissions.TO_POST]:
        yield f"⚠️ To post reports in {place.mention} I need {listed(permissions.labels(lacking))}."
    if place.permissions_for(guild.default_role).view_channel:
        yield f"⚠️ Everyone can read {place.mention}, so I post reports there without their sender."
