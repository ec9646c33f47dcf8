"""Opening a table: /new, a rematch, and a practice game."""

from collections.abc import Callable
from typing import Any

from discord import app_commands
from pydantic import JsonValue, ValidationError

from bot import wall_clock
from bot.errors import ChannelTaken
from bot.phrases.lengths import read_duration
from bot.tables import lobby
from bot.tables.model import LONGEST_DEADLINE, SHORTEST_DEADLINE, STAND_IN, Table
from bot.tables.presets import PRESETS, PresetName
from bot.tables.session import TableSession
from cogs.commands import venue
from cogs.controls.lobby import Practise, Rematch
from cogs.framework.cog import Cog, handles
from cogs.framework.command_options import with_options
from cogs.framework.context import Interaction, InteractionContext, responding
from cogs.framework.controls import UnknownControl
from cogs.games.registry import GAME_UIS
from cogs.screens import panel
from engine.errors import Refused
from engine.games import GAMES
from engine.protocol import AnyGame
from engine.words import listed

BEGUN = "✅ The game has begun. To come back here, press **Play** under the newest post."


def read_deadline(text: str) -> int | None:
    return read_duration(text, SHORTEST_DEADLINE, LONGEST_DEADLINE)


class Opening(Cog):
    """Opens tables."""

    async def cog_load(self) -> None:
        options = [o for game_ui in GAME_UIS.values() for o in game_ui.lobby.new_options]

        @app_commands.describe(
            game="Which game to play",
            computers="How many computer players to add",
            deadline="Time for each turn, such as 30m, 24h, 2 days or none (default 24h)",
            thread="Play in a new thread",
            preset="How fast to play. Any other option that you give overrules it",
        )
        @app_commands.choices(
            game=[app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()],
            preset=[
                app_commands.Choice(name=f"{p.label}: {p.gist}", value=name)
                for name, p in PRESETS.items()
            ],
        )
        @app_commands.guild_only()
        async def new(
            interaction: Interaction,
            game: str,
            computers: app_commands.Range[int, 0, 9] = 0,
            deadline: str | None = None,
            thread: bool | None = None,
            preset: PresetName | None = None,
            **given: object,
        ) -> None:
            async with responding(interaction) as ctx:
                preset = preset or ctx.server.preset
                chosen = {name: value for name, value in given.items() if value is not None}
                chosen = GAME_UIS[game].lobby.preset_options.get(preset, {}) | chosen
                table = _table(ctx, game, _options(GAMES[game], chosen))
                table.preset, table.deadline = preset, PRESETS[preset].deadline
                if deadline is not None:
                    table.deadline = read_deadline(deadline)
                if thread is None:
                    thread = ctx.server.threads and venue.can_open_thread(ctx)

                def prepare(session: TableSession) -> None:
                    lobby.add_computers(session, ctx.member, STAND_IN, computers)

                await _open(ctx, table, prepare, thread=thread)

        self.bot.tree.command(description="Open a lobby for a new game")(with_options(new, options))

    @handles(Rematch)
    async def rematch(self, ctx: InteractionContext) -> None:
        """The first to press opens the lobby, with the same settings. The others join it."""
        old = (await ctx.read()).table
        ctx.table_id = await self.bot.tables.open_in(ctx.channel) or 0
        if ctx.table_id:
            await self.bot.tables.require_room(None, ctx.user)
            async with ctx.edit() as session:
                if session.table.game != old.game:
                    raise ChannelTaken
                lobby.join(session, ctx.member)
            await panel.show(ctx, "✅ You have a seat.")
            return
        table = _table(ctx, old.game, old.options)
        table.deadline, table.invite_only = old.deadline, old.invite_only
        table.preset = old.preset
        table.invited = old.users if old.invite_only else []

        def prepare(session: TableSession) -> None:
            computers = [p.computer for p in old.players if p.user is None and not p.former]
            for computer in computers:
                lobby.add_computers(session, ctx.member, computer)

        await _open(ctx, table, prepare, thread=False)

    @handles(Practise)
    async def practice(self, ctx: InteractionContext, control: Practise) -> None:
        """Starts at once; in a thread where it can, to leave the channel free."""
        game = GAMES.get(control.game)
        if game is None or control.level not in game.practice_rivals:
            raise UnknownControl
        table = _table(ctx, game.key, _options(game, {}))
        table.deadline, table.lobby_changed = None, False

        def prepare(session: TableSession) -> None:
            for rival in game.practice_rivals[control.level]:
                lobby.add_computers(session, ctx.member, rival)
            lobby.start(session, ctx.member)

        await _open(ctx, table, prepare, thread=venue.can_open_thread(ctx))


def _options(game: AnyGame, chosen: dict[str, Any]) -> JsonValue:
    try:
        options = game.options.validate_python(chosen)
    except ValidationError as error:
        names = [str(problem["loc"][0]) for problem in error.errors()]
        raise Refused(f"{game.title} has no {listed(names)} to set. Leave it out.") from None
    saved: JsonValue = game.options.dump_python(options, mode="json")
    return saved


def _table(ctx: InteractionContext, game: str, options: JsonValue) -> Table:
    if ctx.interaction.guild_id is None:
        raise Refused("Games are played in a server's channel. Try this again in one.")
    return Table(
        game=game,
        guild=ctx.interaction.guild_id,
        channel=ctx.channel,
        host=ctx.user,
        options=options,
        active_at=wall_clock.now(),
    )


async def _open(
    ctx: InteractionContext, table: Table, prepare: Callable[[TableSession], None], *, thread: bool
) -> None:
    if not await venue.check(ctx, new_thread=thread):
        return
    table.blocked_by = await venue.enter(ctx)
    async with ctx.bot.tables.create(table) as session:
        lobby.join(session, ctx.member)
        prepare(session)
        if thread:
            table.channel = await venue.open_thread(ctx, f"{session.game.title}: {ctx.member.name}")
    ready = f"✅ Your table is ready in <#{table.channel}>."
    if thread and not table.has_started:
        await ctx.say(ready)
        return
    ctx.turn_to(table)
    begun = BEGUN if table.has_started and not table.blocked_by else None
    await panel.show(ctx, f"{ready} You can play from here too." if thread else begun)
