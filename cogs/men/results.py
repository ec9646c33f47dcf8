"""A finished game: each player's result, its story and chart, and its lines in /stats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from bot.client import Monstertable
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.game_ui import ResultsUI
from engine.men.model.events import Event, RoundBegan
from engine.men.model.view import view_of
from engine.men.text import story
from engine.protocol import Json, Seat
from engine.record import Step
from rendering.men.chart import draw_chart


class MenResults(ResultsUI):
    """What finished games of Of Monsters and Men leave behind."""

    without_winner = "💀 The Men outlasted"

    def own_result(self, session: TableSession, seat: Seat) -> str | None:
        view = session.view(seat)
        return story.own_result(view, text.STYLE) if view.result else None

    async def add_epilogue(self, bot: Monstertable, session: TableSession, screen: Screen) -> None:
        turning_points, census = await bot.tables.read_log(session, _look_back)
        screen.say("### 📜 How it went" if turning_points else None, *turning_points)
        result = session.game.result(session.state)
        drawing = partial(draw_chart, census, session.names, result.winners if result else ())
        screen.show(await bot.render_pool.draw_for_post(session.table.id, drawing))

    def replay_story(self, session: TableSession, events: Sequence[Event]) -> list[str]:
        """Without the next round's beginning, which belongs under the next heading."""
        within = [event for event in events if not isinstance(event, RoundBegan)]
        return super().replay_story(session, within)

    def stats(self, standings: Sequence[tuple[Json, int]]) -> Iterator[str]:
        if scores := [standing["score"] for standing, _ in standings if "score" in standing]:
            yield f"Best solo score: **{max(scores)}**"
        played, survived = Counter[str](), Counter[str]()
        for standing, times in standings:
            played[standing["race"]] += times
            survived[standing["race"]] += times * standing["survived"]
        if len(played) > 1:
            yield f"Survival: {_share(survived.total(), played.total())}"
        for race in sorted(played, key=lambda race: (-played[race], race)):
            yield f"- {race} survived {_share(survived[race], played[race])}"


def _look_back(steps: Sequence[Step]) -> tuple[list[str], story.Census]:
    moments = [story.Moment(view_of(step.state, None), step.events) for step in steps]
    return story.turning_points(moments, text.STYLE), story.census(moments)


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})"
