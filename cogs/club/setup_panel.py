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
from cogs.framework.widgets import menu, option, switch
from cogs.lobby.venue import CANNOT_PING
from engine.language import N_, _
from engine.words import listed

PROBLEMS_ROOM = 2000
_SWITCHES: dict[Literal["threads", "uploads", "ladder"], tuple[str, str]] = {
    "threads": (N_("Threads"), N_("Each new game gets a thread of its own.")),
    "uploads": (N_("Uploads"), N_("Players may send their own pictures.")),
    "ladder": (N_("Ladder"), N_("Those who opt in are ranked.")),
}
_KINDS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]


def screen(ctx: InteractionContext, settings: ServerSettings) -> Screen:
    """Every change on it is saved at once."""
    shown = Screen().say(
        f"## {_('Server set-up')}", text.small(_("All optional. Changes save at once."))
    )
    places = ui.ChannelSelect[Any](
        custom_id=str(SetUp("channels")),
        channel_types=_KINDS,
        placeholder=_("Anywhere"),
        min_values=0,
        max_values=text.MOST_CHOICES,
        default_values=[discord.Object(c) for c in settings.channels if ctx.bot.get_channel(c)],
    )
    shown.say(_("**Where games may be played**")).row(places)
    guild = ctx.bot.get_guild(ctx.interaction.guild_id or 0)
    checks = text.earliest([*_place_problems(ctx, guild, settings)], PROBLEMS_ROOM)
    fine = _("✅ I have the permissions that I need in this channel.")
    if settings.channels:
        fine = _("✅ I have the permissions that I need there.")
    shown.say(*checks or [text.small(fine)])
    shown.say(_("**Moderators**"), text.small(_("Besides anyone with Manage Messages.")))
    shown.row(_role_menu(ctx, SetUp("moderator_role"), settings.moderator_role))
    if guild and settings.log_channel:
        shown.say(_ping_problem(guild, settings.moderator_role, settings.log_channel))
    shown.say(_("**Where reports go**"), text.small(_("Choose one that only moderators can read.")))
    unset = _("Only to the log in /table moderate")
    shown.row(_channel_menu(ctx, SetUp("log_channel"), settings.log_channel, unset))
    if guild and settings.log_channel:
        shown.say(*_log_problems(guild, settings.log_channel))
    shown.say(
        _("**The role to call**"), text.small(_("One that people opt in to. Lobbies may ping it."))
    )
    shown.row(_role_menu(ctx, SetUp("call_role"), settings.call_role))
    shown.say(_ping_problem(guild, settings.call_role, 0) if guild else None)
    _add_puzzle_channel(shown, ctx, settings.puzzle_channel)
    presets = [
        option(_(p.label), name, _(p.gist), emoji=p.emoji, chosen=name == settings.preset)
        for name, p in PRESETS.items()
    ]
    shown.say(_("**The speed of new games**")).row(
        menu(_("Choose a preset…"), SetUp("preset"), presets)
    )
    shown.say("**" + _("The language of the table's posts and pictures") + "**").row(
        language_menu(SetUp("language"), settings.language, _("In the server's own language"))
    )
    for name, (label, about) in _SWITCHES.items():
        on = getattr(settings, name)
        state, flip = switch(_(label), SwitchSetting(name, "off" if on else "on"), on=on)
        shown.beside(f"{state}\n{text.small(_(about))}", flip)
    return shown


def _add_puzzle_channel(shown: Screen, ctx: InteractionContext, chosen: int | None) -> None:
    noon = int(posts.time_of(days.today(None)))
    daily = text.small(_("Posted each day at {time}, with no ping.", time=f"<t:{noon}:t>"))
    shown.say(_("**The daily puzzle**"), daily)
    shown.row(_channel_menu(ctx, SetUp("puzzle_channel"), chosen, _("Not posted")))
    place = ctx.bot.get_channel(chosen or 0)
    if chosen and not isinstance(place, discord.TextChannel):
        shown.say(_("⚠️ The channel for the puzzle has been deleted. Choose again."))
    elif isinstance(place, discord.TextChannel) and (lacking := permissions.missing_in(place)):
        shown.say(_needed(place.id, lacking))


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
    current = [role] if role else []
    return ui.RoleSelect(
        custom_id=str(control), placeholder=_("No role"), min_values=0, default_values=current
    )


def _place_problems(
    ctx: InteractionContext, guild: discord.Guild | None, settings: ServerSettings
) -> Iterator[str]:
    if guild is None:
        yield _("⚠️ This server has my commands but not me. `/new` gives the link that adds me.")
        return
    for channel_id in settings.channels or [ctx.channel]:
        place = guild.get_channel_or_thread(channel_id)
        if place is None and settings.channels:
            yield _("⚠️ A channel that was chosen has been deleted. Choose again.")
            continue
        if place is None:  # An archived thread is missing from the cache.
            granted = ctx.interaction.app_permissions
            lacking = permissions.missing(granted, in_thread=True, new_thread=False)
        else:
            lacking = permissions.missing_in(place)
            lacking += permissions.missing_in(place, new_thread=settings.threads)
        if lacking:
            yield _needed(channel_id, lacking)


def _needed(channel: int, lacking: list[str]) -> str:
    names = listed(permissions.labels(lacking))
    return _("⚠️ In {channel} I need {permissions}.", channel=f"<#{channel}>", permissions=names)


def _ping_problem(guild: discord.Guild, role_id: int | None, channel_id: int) -> str | None:
    role = guild.get_role(role_id or 0)
    if role is None:
        return _("⚠️ The role that was chosen has been deleted. Choose again.") if role_id else None
    if permissions.can_ping(role, guild.get_channel(channel_id)):
        return None
    return f"⚠️ {_(CANNOT_PING, role=role.mention)}"


def _log_problems(guild: discord.Guild, channel_id: int) -> Iterator[str]:
    place = guild.get_channel(channel_id)
    if place is None:
        yield _("⚠️ The channel for reports has been deleted. Choose again.")
        return
    if lacking := [name for name in permissions.missing_in(place) if name in permissions.TO_POST]:
        yield _(
            "⚠️ To post reports in {channel} I need {permissions}.",
            channel=place.mention,
            permissions=listed(permissions.labels(lacking)),
        )
    if place.permissions_for(guild.default_role).view_channel:
        yield _(
            "⚠️ Everyone can read {channel}, so I post reports there without their sender.",
            channel=place.mention,
        )
