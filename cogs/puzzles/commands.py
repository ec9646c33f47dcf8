"""/puzzle, and playing a puzzle or a lesson."""

from datetime import date, timedelta

from discord import app_commands

from bot.puzzles import days, progress
from bot.puzzles.progress import Help
from cogs.framework import text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import InteractionContext, refusal
from cogs.framework.controls import UnknownControl
from cogs.puzzles import controls, daily_panel, lesson_panel, screens
from cogs.puzzles.page import Page
from engine.errors import Refused
from engine.language import N_, _
from engine.men.puzzles.attempt import Attempt
from rendering.picture import Picture

DAYS_OFFERED = 25
LONGEST_LINE = 500


class Puzzles(Cog):
    """The daily puzzle and the lessons, which open no table."""

    @command(
        "puzzle",
        N_("Today's puzzle: one hand to think about"),
        in_dms=True,
        day=N_("An earlier day, such as yesterday or 2027-01-31"),
        moves=N_("Type a whole try, such as: grow Wallia; hide Dacia"),
    )
    @app_commands.rename(day="date")
    async def puzzle(
        self,
        ctx: InteractionContext,
        day: app_commands.Range[str, 1, text.LONGEST_OPTION] | None = None,
        moves: app_commands.Range[str, 1, LONGEST_LINE] | None = None,
    ) -> None:
        today = await self._today(ctx.user)
        page = Page(str(days.read(day, today) if day else today))
        if page.day > today:
            raise Refused(
                _("That day has yet to come. For you, today is {day}.", day=days.spell(today))
            )
        if moves is None:
            await resume(ctx, page)
            return
        try:
            attempt = Attempt.of_line(page.puzzle, moves)
        except Refused as error:
            await resume(ctx, page, refusal(error))
        else:
            await _show(ctx, page.with_moves(attempt.moves))

    @completes("puzzle", "day")
    async def recent(self, ctx: InteractionContext, typed: str) -> text.Choices:
        today = await self._today(ctx.user)
        recent = [today - timedelta(days=ago) for ago in range(DAYS_OFFERED)]
        solved = await progress.solved_since(self.bot.database, ctx.user, recent[-1])
        labels = ((days.spell(day) + " ✅" * (day in solved), str(day)) for day in recent)
        return text.choices(labels, typed)

    @handles(controls.OpenPuzzle)
    async def open_puzzle(self, ctx: InteractionContext, control: controls.OpenPuzzle) -> None:
        """A post may come from someone whose day has turned before this person's."""
        today = await self._today(ctx.user)
        page = Page(control.day or str(today))
        if page.day <= today:
            await resume(ctx, page)
        else:
            notice = _("That day has yet to come for you, so here is today's puzzle.")
            await resume(ctx, Page(str(today)), notice)

    @handles(controls.OpenLesson)
    async def open_lesson(self, ctx: InteractionContext, control: controls.OpenLesson) -> None:
        page = Page(ctx.value if ctx.values else control.lesson or lesson_panel.ORDER[0])
        await (_show(ctx, page) if page.lesson else self.list_lessons(ctx))

    @handles(controls.ListLessons)
    async def list_lessons(self, ctx: InteractionContext) -> None:
        await ctx.show(lesson_panel.contents(in_server=bool(ctx.guild)))

    @handles(controls.PlayLine)
    async def play(self, ctx: InteractionContext, control: controls.PlayLine) -> None:
        await _show(ctx, Page.of(control))

    @handles(controls.PickMove)
    async def pick(self, ctx: InteractionContext, control: controls.PickMove) -> None:
        page = Page.of(control)
        attempt = Attempt.of(page.puzzle, [*page.attempt.typed, ctx.value])
        await _show(ctx, page.with_moves(attempt.moves))

    @handles(controls.ChooseCard)
    async def choose_card(self, ctx: InteractionContext, control: controls.ChooseCard) -> None:
        page = Page.of(control)
        if control.verb not in screens.playable(page):
            raise UnknownControl
        await ctx.show(screens.places(page, control.verb, await _map(ctx, page)))

    @handles(controls.AskNudge)
    async def nudge(self, ctx: InteractionContext, control: controls.AskNudge) -> None:
        page = Page.of(control)
        await progress.ask_for(self.bot.database, ctx.user, page.day, Help.NUDGE)
        await _show(ctx, page)

    @handles(controls.ShowAnswer)
    async def answer(self, ctx: InteractionContext, control: controls.ShowAnswer) -> None:
        page = Page.of(control)
        if not page.lesson:
            await progress.ask_for(self.bot.database, ctx.user, page.day, Help.ANSWER)
        shown = page.with_moves(Attempt.of(page.puzzle, page.puzzle.solution[: control.step]).moves)
        await ctx.show(screens.answer(page, shown, await _map(ctx, shown)))

    async def _today(self, user: int) -> date:
        return days.today((await self.bot.people.get(user)).zone)


async def resume(ctx: InteractionContext, page: Page, notice: str | None = None) -> None:
    """Shows a day's puzzle where the person left it."""
    so_far = await progress.get(ctx.bot.database, ctx.user, page.day)
    await _show(ctx, page.with_moves(so_far.resume(page.puzzle).moves), notice)


async def _show(ctx: InteractionContext, page: Page, notice: str | None = None) -> None:
    """Shows a page, and for a day's puzzle first keeps the line that it holds."""
    in_server, database = bool(ctx.guild), ctx.bot.database
    if page.lesson:
        picture = await _map(ctx, page)
        await ctx.show(lesson_panel.screen(page, page.lesson, picture, in_server=in_server))
        return
    zone = (await ctx.bot.people.get(ctx.user)).zone
    today = days.today(zone)
    so_far = await progress.keep(database, ctx.user, page.day, page.attempt, today)
    tally = await progress.tally(database, ctx.user, today)
    solver = daily_panel.Solver(so_far, tally, zone, can_share=in_server)
    await ctx.show(daily_panel.screen(page, await _map(ctx, page), solver, notice))


async def _map(ctx: InteractionContext, page: Page) -> Picture | None:
    return await ctx.bot.puzzle_maps.of(page.name, page.attempt)
