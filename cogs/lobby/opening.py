"""Opening a table: /new, and a practice game."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode

from cachetools import TTLCache
from discord import TextDisplay, app_commands
from pydantic import JsonValue, ValidationError

from bot import limits, wall_clock
from bot.client import Monstertable
from bot.club import bars
from bot.durations import MINUTE
from bot.people.phrases.lengths import read_duration
from bot.posting.screen import Screen
from bot.tables.model import LONGEST_DEADLINE, SHORTEST_DEADLINE, Table
from bot.tables.presets import PRESETS, PresetName
from bot.tables.rules import lobby
from bot.tables.session import TableSession
from cogs.framework import languages, text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl
from cogs.framework.widgets import GO, back, button
from cogs.games import GAME_UIS
from cogs.lobby import venue
from cogs.lobby.controls import OpenInThread, Practise
from cogs.play import panel
from engine.errors import Refused
from engine.games import GAMES
from engine.language import N_, _, nearest, speaking
from engine.protocol import EVEN, AnyGame
from engine.words import captioned, listed

BEGUN = N_("✅ The game has begun. To come back here, press **Play** under the newest post.")
BUSY = N_("This channel already has a game. Yours can have a thread of its own, beside it.")
MOST_SEATS = max(game.table_sizes[-1] for game in GAMES.values())
_NAME_HEADING = "### "
_PRESSES_KEPT = 1000
_PRESET_LABELS = {
    "days": N_("Over days: a day for each turn"),
    "quick": N_("Quick: 2 hours for each turn"),
    "live": N_("Live night: all online at once, with few pings"),
}


def read_deadline(text: str) -> int | None:
    return read_duration(text, SHORTEST_DEADLINE, LONGEST_DEADLINE)


class Opening(Cog):
    def __init__(self, bot: Monstertable) -> None:
        super().__init__(bot)
        self._opened = TTLCache[object, int](_PRESSES_KEPT, MINUTE, wall_clock.now)
        """The table that each recent press has opened."""

    @command(
        "new",
        N_("Open a lobby for a new game"),
        game=N_("Which game to play"),
        computers=N_("How many computer players to add"),
        deadline=N_("Time for each turn, such as 30m, 24h, 2 days or “none” (default 24h)"),
        thread=N_("Play in a new thread"),
        preset=N_("How fast to play. Any other option that you give overrules it"),
        name=N_("A name for the table"),
        seats=N_("Start by itself once this many players are in and ready"),
        language=N_("The language of the table's posts and pictures"),
        choices=lambda: {
            "game": {key: game.title for key, game in GAMES.items()},
            "preset": _PRESET_LABELS,
            "language": languages.NAMES,
        },
        added=lambda: [it for game_ui in GAME_UIS.values() for it in game_ui.lobby.new_options],
    )
    async def new(
        self,
        ctx: InteractionContext,
        game: str,
        computers: app_commands.Range[int, 0, 9] = 0,
        deadline: str | None = None,
        thread: bool | None = None,
        preset: PresetName | None = None,
        name: app_commands.Range[str, 1, limits.LONGEST_TABLE_NAME] = "",
        seats: app_commands.Range[int, 1, MOST_SEATS] = 0,
        language: str = "",
        **given: object,
    ) -> None:
        preset = preset or ctx.server.preset
        clock = PRESETS[preset].deadline if deadline is None else read_deadline(deadline)
        chosen = urlencode({key: it for key, it in given.items() if it is not None})
        wanted = OpenInThread(game, preset, clock or 0, computers, seats, chosen, language)
        await _new(ctx, wanted, ctx.typed(name), thread=thread)

    @handles(OpenInThread)
    async def open_in_thread(self, ctx: InteractionContext, control: OpenInThread) -> None:
        allowed = range(SHORTEST_DEADLINE, LONGEST_DEADLINE + 1)
        if control.game not in GAMES or (control.deadline and control.deadline not in allowed):
            raise UnknownControl
        await self._once(ctx, partial(_new, ctx, control, _name_on_offer(ctx), thread=True))

    @handles(Practise)
    async def practice(self, ctx: InteractionContext, control: Practise) -> None:
        game = GAMES.get(control.game)
        if game is None or control.level not in game.practice_rivals:
            raise UnknownControl
        await self._once(ctx, partial(_practise, ctx, game, control.level))

    async def _once(self, ctx: InteractionContext, opens: Callable[[], Awaitable[None]]) -> None:
        """A second tap on the same button leads to the table that the first one opened."""
        message = ctx.interaction.message
        press = ctx.user, message and message.id, ctx.data["custom_id"]
        async with self.in_turn(press):
            if (opened := self._opened.get(press, 0)) in await self.bot.tables.open_for(ctx.user):
                table = (await self.bot.tables.read(opened)).table
                ctx.turn_to(table)
                await confirm(ctx, table)
                return
            try:
                await opens()
            finally:  # The table may be open, though the answer was lost.
                self._opened[press] = ctx.table_id


async def _practise(ctx: InteractionContext, game: AnyGame, level: str) -> None:
    """Starts at once; in a thread where it can, to leave the channel free."""
    table = new_table(ctx, game.key, _options(game, {}))
    table.deadline, table.lobby_changed = None, False

    def prepare(session: TableSession) -> None:
        for rival in game.practice_rivals[level]:
            lobby.add_computers(session, ctx.member, rival)
        lobby.start(session, ctx.member)

    await create(ctx, table, prepare, thread=venue.can_open_thread(ctx))
    await confirm(ctx, table)


async def _new(
    ctx: InteractionContext, wanted: OpenInThread, name: str, *, thread: bool | None
) -> None:
    """With `thread` left open, the server's setting decides."""
    chosen = GAME_UIS[wanted.game].lobby.preset_options.get(wanted.preset, {})
    options = _options(GAMES[wanted.game], chosen | dict(parse_qsl(wanted.options)))
    table = new_table(ctx, wanted.game, options)
    table.preset, table.deadline = wanted.preset, wanted.deadline or None
    table.language = nearest(wanted.language or table.language)
    if thread is None:
        thread = ctx.server.threads and venue.can_open_thread(ctx)

    def prepare(session: TableSession) -> None:
        lobby.set_name(session, ctx.member, name)
        lobby.set_seats(session, ctx.member, wanted.seats or None)
        rival = session.game.practice_rivals[EVEN][0]
        lobby.add_computers(session, ctx.member, rival, wanted.computers)

    if not thread and venue.can_open_thread(ctx) and await ctx.bot.tables.is_taken(ctx.channel):
        # Nobody is offered a thread only to be refused it.
        await bars.refuse_barred(ctx.bot.database, table.guild, ctx.user)
        venue.require_fit(ctx, new_thread=True)
        # A name is too long for a control's id, so the message itself carries it.
        offer = Screen().say(name and _NAME_HEADING + text.plain(name)).say(_(BUSY))
        offer.row(button(_("Open a thread"), wanted, GO), back(0, _("See this game")))
        await ctx.show(offer)
    else:
        await create(ctx, table, prepare, thread=thread)
        await confirm(ctx, table)


def _name_on_offer(ctx: InteractionContext) -> str:
    message = ctx.interaction.message
    for container in message.components if message else ():
        for part in getattr(container, "children", ()):
            if isinstance(part, TextDisplay) and part.content.startswith(_NAME_HEADING):
                return text.unescaped(part.content.removeprefix(_NAME_HEADING))
    return ""


def _options(game: AnyGame, chosen: dict[str, Any]) -> JsonValue:
    try:
        options = game.options.validate_python(chosen)
    except ValidationError as error:
        names = [str(problem["loc"][0]) for problem in error.errors()]
        why = N_("{game} has no {options} to set. Leave it out.")
        raise Refused(_(why, game=_(game.title), options=listed(names))) from None
    saved: JsonValue = game.options.dump_python(options, mode="json")
    return saved


def new_table(ctx: InteractionContext, game: str, options: JsonValue) -> Table:
    if not ctx.guild:
        raise Refused(_("Games are played in a server's channel. Try this again in one."))
    return Table(
        game=game,
        guild=ctx.guild,
        channel=ctx.channel,
        host=ctx.user,
        options=options,
        language=ctx.server_language,
        active_at=wall_clock.now(),
    )


async def create(
    ctx: InteractionContext, table: Table, prepare: Callable[[TableSession], None], *, thread: bool
) -> None:
    """Stores the table, with the person as its host."""
    venue.require_fit(ctx, new_thread=thread)
    table.blocked_by = await venue.enter(ctx)
    async with ctx.bot.tables.create(table) as session:
        lobby.join(session, ctx.member)
        prepare(session)
        if thread:
            with speaking(table.language):
                title = table.name or captioned(_(session.game.title), ctx.member.name)
            table.channel = await venue.open_thread(ctx, title)
            session.opened_thread = True
    ctx.turn_to(table)


async def confirm(ctx: InteractionContext, table: Table) -> None:
    if table.channel == ctx.channel:
        await panel.show(ctx, _(BEGUN) if table.has_started and not table.blocked_by else None)
    elif table.has_started:
        ready = N_("✅ Your table is ready in {channel}. You can play from here too.")
        await panel.show(ctx, _(ready, channel=f"<#{table.channel}>"))
    else:
        await panel.show_or_point(ctx, _("✅ Your table is ready."))
