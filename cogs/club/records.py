"""What finished games leave behind: /replay and /export."""

from collections.abc import Sequence
from dataclasses import replace

from bot.posting.screen import Screen
from bot.tables import steps
from bot.tables.model import Status
from bot.tables.session import TableSession
from cogs.club.controls import Export, Replay, ShowHistory, ShowRound
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl, whole_number
from cogs.framework.widgets import PRIMARY, Menu, button, menu, option
from cogs.games import ui_of
from engine.errors import Refused
from engine.language import N_, _
from engine.record import write_record
from rendering.picture import Picture

STORY_ROOM = 3500
NEARBY = 5
"""How many rounds on each side the menu always offers, however long the game."""


class Records(Cog):
    @command("replay", N_("Watch this channel's last finished game again"))
    @handles(Replay)
    async def show_timelapse(self, ctx: InteractionContext) -> None:
        session = await _finished(ctx)
        table, game_ui = session.table, ui_of(session)
        last = len(await steps.round_ends(self.bot.database, table.id)) - 1
        title = f"{_(session.game.title)} · {game_ui.results.rounds(last)}"
        screen = Screen(game_ui.colour).say(f"### {game_ui.emoji} {title}")
        timelapse = await self.bot.exports.timelapse(table.id, ctx.interaction.filesize_limit)
        screen.show(timelapse, spoiler=bool(session.content.spoilers))
        screen.say(None if timelapse else _("I could not draw the time-lapse."))
        screen.row(_round_menu(session, None, last)).row(
            button(_("Step through"), ShowRound(table.id, 0), PRIMARY),
            button(_("Export"), Export(table.id)),
            button(_("All games"), ShowHistory()),
        )
        await ctx.show(screen)

    @handles(ShowRound)
    async def show_round(self, ctx: InteractionContext, control: ShowRound) -> None:
        session = await _finished(ctx)
        table, game_ui = session.table, ui_of(session)
        ends = await steps.round_ends(self.bot.database, table.id)
        number = whole_number(ctx.value) if control.number is None else control.number
        last = len(ends) - 1
        if number > last:
            raise UnknownControl
        then = await self.bot.tables.as_of(session, ends[number])
        first = ends[number - 1] + 1 if number else 0
        events = await self.bot.tables.events(then, first, ends[number])
        story = game_ui.results.replay_story(then, events)
        label = _round_label(session, number)
        heading = "### " + (_("{round} of {last}", round=label, last=last) if number else label)
        screen = Screen(game_ui.colour).say(heading, *text.latest(story, STORY_ROOM))
        scene = replace(await self.bot.scenes.of(then, None, events), replayed=True)
        for drawing, __ in game_ui.posts.illustrate(scene):
            screen.show(await ctx.draw(drawing), spoiler=scene.spoiler)
        screen.row(_round_menu(session, number, last)).row(
            button(_("Previous"), ShowRound(table.id, number - 1), disabled=number == 0),
            button(_("Next"), ShowRound(table.id, number + 1), PRIMARY, disabled=number == last),
            button(_("Time-lapse"), Replay(table.id)),
        )
        await ctx.show(screen)

    @command("export", N_("Download the record of this channel's last finished game"))
    @handles(Export)
    async def send_record(self, ctx: InteractionContext) -> None:
        session = await _finished(ctx)
        table, game = session.table, session.game
        written = await ctx.bot.tables.read_log(
            session, lambda log: write_record(game, log.replayed())
        )
        record = written.encode()
        if len(record) > ctx.interaction.filesize_limit:
            why = _("This record is too large for Discord here. /replay still shows the game.")
            raise Refused(why)
        title = _(game.title)
        file = Picture(record, f"{game.key}-{table.id}.json", _("A record of {game}", game=title))
        about = _("It names no Discord account. `monstertable replay` checks and draws it.")
        screen = Screen(ui_of(session).colour).say(
            _("Every move of this game of **{game}**.", game=title), text.small(about)
        )
        onward = button(_("Replay"), Replay(table.id)), button(_("All games"), ShowHistory())
        await ctx.show(screen.offer_file(file).row(*onward))


def rounds_on_offer(shown: int | None, last: int) -> Sequence[int]:
    """All that one menu holds: those near the one shown, and the rest at even strides."""
    if last < text.MOST_CHOICES:
        return range(last + 1)
    near = [] if shown is None else range(max(shown - NEARBY, 0), min(shown + NEARBY, last) + 1)
    strides = text.MOST_CHOICES - len(near) - 1
    return sorted({*near, *(last * stride // strides for stride in range(strides + 1))})


async def _finished(ctx: InteractionContext) -> TableSession:
    """A game's log holds the seed and every hand, so it is closed until the game is over."""
    session = await ctx.last_finished()
    if session.table.status is not Status.FINISHED:
        raise Refused(_("Only a finished game has a replay and a record. /board shows this one."))
    return session


def _round_label(session: TableSession, number: int) -> str:
    return _(ui_of(session).results.round_name, number=number) if number else _("The opening")


def _round_menu(session: TableSession, shown: int | None, last: int) -> Menu | None:
    options = [option(_round_label(session, n), n) for n in rounds_on_offer(shown, last)]
    return menu(_("Go to…"), ShowRound(session.table.id), options)
