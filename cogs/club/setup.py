"""/setup: a server's settings, with a check of what the bot may do there."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands, ui

from bot.club.servers import ServerSettings
from bot.posting import permissions
from bot.posting.screen import Screen
from bot.puzzles import days, posts
from bot.tables.presets import PRESETS, PresetName
from cogs.club.controls import SetUp, ShowSetup, SwitchSetting
from cogs.framework import languages, text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import argument, whole_number
from cogs.framework.widgets import menu, option, picker, switch
from cogs.lobby.venue import CANNOT_PING
from engine.errors import Refused
from engine.language import N_, _
from engine.words import listed

PROBLEMS_ROOM = 2000
_SWITCHES: dict[Literal["threads", "uploads", "ladder"], tuple[str, str]] = {
    "threads": (N_("Threads"), N_("Each new game gets a thread of its own.")),
    "uploads": (N_("Uploads"), N_("Players may send their own pictures.")),
    "ladder": (N_("Ladder"), N_("Those who opt in are ranked.")),
}
_NEEDED = N_("⚠️ In {channel} I need {permissions}.")
_KINDS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]


class Setup(Cog):
    @command("setup", N_("Set this server up: channels, roles and defaults"))
    @app_commands.default_permissions(manage_guild=True)
    @handles(ShowSetup)
    async def show(self, ctx: InteractionContext) -> None:
        _managed_guild(ctx)
        await ctx.show(_screen(ctx, ctx.server))

    @handles(SetUp)
    async def choose(self, ctx: InteractionContext, control: SetUp) -> None:
        guild = _managed_guild(ctx)
        async with self.bot.servers.edit(guild) as settings:
            if control.setting == "preset":
                settings.preset = argument(PresetName, ctx.value)
            elif control.setting == "language":
                settings.language = languages.chosen(ctx.value)
            elif control.setting == "channels":
                settings.channels = tuple(map(whole_number, ctx.values))
            else:
                chosen = whole_number(ctx.value) if ctx.values else None
                if control.setting.endswith("role") and chosen == guild:
                    raise Refused(_("Choose a role that only some members have, and not everyone."))
                if control.setting.endswith("channel") and chosen and not await ctx.can_see(chosen):
                    raise Refused(_("Choose a channel of this server that you can see."))
                setattr(settings, control.setting, chosen)
        if control.setting == "puzzle_channel":
            self.bot.dispatch("puzzle_posts_due")
        await ctx.show(_screen(ctx, settings))

    @handles(SwitchSetting)
    async def switch(self, ctx: InteractionContext, control: SwitchSetting) -> None:
        async with self.bot.servers.edit(_managed_guild(ctx)) as settings:
            setattr(settings, control.setting, control.to == "on")
        await ctx.show(_screen(ctx, settings))


def _managed_guild(ctx: InteractionContext) -> int:
    if not (ctx.manages_server and ctx.guild):
        raise Refused(_("Only someone with Manage Server can set the bot up. It works without."))
    return ctx.guild


def _screen(ctx: InteractionContext, settings: ServerSettings) -> Screen:
    shown = Screen().say(
        f"## {_('Server set-up')}", text.small(_("All optional. Changes save at once."))
    )
    places = _channel_menu(ctx, _("Anywhere"), SetUp("channels"), *settings.channels)
    shown.say(_("**Where games may be played**")).row(places)
    guild = ctx.bot.get_guild(ctx.guild)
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
    shown.row(_channel_menu(ctx, unset, SetUp("log_channel"), settings.log_channel))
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
    shown.say(_("**The speed of new games**"))
    shown.row(menu(_("Choose a preset…"), SetUp("preset"), presets))
    shown.say("**" + _("The language of the table's posts and pictures") + "**").row(
        languages.language_menu(
            SetUp("language"), settings.language, _("In the server's own language")
        )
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
    shown.row(_channel_menu(ctx, _("Not posted"), SetUp("puzzle_channel"), chosen))
    place = ctx.bot.get_channel(chosen or 0)
    if chosen and not isinstance(place, discord.TextChannel):
        shown.say(_("⚠️ The channel for the puzzle has been deleted. Choose again."))
    elif isinstance(place, discord.TextChannel) and (lacking := permissions.missing_in(place)):
        shown.say(_needed(place.id, lacking))


def _channel_menu(
    ctx: InteractionContext, unset: str, control: SetUp, *chosen: int | None
) -> ui.Item[Any]:
    """Games may have many channels, of any kind that holds them. All else has one text channel."""
    kinds, most = (_KINDS, text.MOST_CHOICES) if control.setting == "channels" else (_KINDS[:1], 1)
    standing = [id_ for id_ in chosen if id_ and ctx.bot.get_channel(id_)]
    return picker(partial(ui.ChannelSelect, channel_types=kinds), unset, control, standing, most)


def _role_menu(ctx: InteractionContext, control: SetUp, chosen: int | None) -> ui.Item[Any]:
    guild = ctx.interaction.guild
    standing = [chosen] if guild and chosen and guild.get_role(chosen) else []
    return picker(ui.RoleSelect, _("No role"), control, standing)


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


def _needed(channel: int, lacking: list[str], words: str = _NEEDED) -> str:
    return _(words, channel=f"<#{channel}>", permissions=listed(permissions.labels(lacking)))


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
        yield _needed(
            channel_id, lacking, N_("⚠️ To post reports in {channel} I need {permissions}.")
        )
    if place.permissions_for(guild.default_role).view_channel:
        yield _(
            "⚠️ Everyone can read {channel}, so I post reports there without their sender.",
            channel=place.mention,
        )
