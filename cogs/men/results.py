"""A finished game: each player's result, its story and chart, and its lines in /stats."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean

from babel.numbers import format_decimal, format_percent

from bot.client import Monstertable
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.club import placings
from cogs.framework import text
from cogs.framework.widgets import PRIMARY, Button, button
from cogs.game_ui import ResultsUI
from cogs.men.controls import ShowReview
from engine.language import N_, _, locale, ngettext
from engine.men.model.events import Event, RoundBegan
from engine.men.model.races import Race
from engine.men.model.view import View, view_of
from engine.men.text import story
from engine.men.text.names import monsters, race_name
from engine.men.text.narration import ENDINGS
from engine.protocol import Json, Seat
from engine.record import Step
from engine.words import listed, sentences
from rendering.men.chart import draw_chart


class MenResults(ResultsUI):
    without_winner = N_("💀 The Men outlasted {names}")

    def own_result(self, session: TableSession, seat: Seat) -> str | None:
        view = session.view(seat)
        if view.result is None:
            return None
        own, table = story.own_result(view, text.STYLE), session.table
        if len(table.placings) < 2 or table.placings[seat].left:
            return own
        place, seats = table.placings[seat].place, len(table.placings)
        return own + "\n" + _("Your place: **{place}** of {seats}.", place=place, seats=seats)

    async def add_epilogue(self, bot: Monstertable, session: TableSession, screen: Screen) -> None:
        turning_points, census = await bot.tables.read_log(session, _look_back)
        screen.say(_("### 📜 How it went") if turning_points else None, *turning_points)
        result = session.game.result(session.state)
        drawing = partial(draw_chart, census, session.captions, result.winners if result else ())
        screen.show(await bot.render_pool.draw_for_post(session.table.id, drawing))

    def export_buttons(self, session: TableSession) -> Iterable[Button]:
        return [button(_("Review"), ShowReview(session.table.id), PRIMARY)]

    def replay_story(self, session: TableSession, events: Sequence[Event]) -> list[str]:
        """Without the next round's beginning, which belongs under the next heading."""
        within = [event for event in events if not isinstance(event, RoundBegan)]
        return super().replay_story(session, within)

    def stats(self, standings: Sequence[tuple[Json, int]]) -> Iterator[str]:
        if scores := [standing["score"] for standing, __ in standings if "score" in standing]:
            yield _("Best solo score: **{score}**", score=max(scores))
        played, survived, places = Counter[str](), Counter[str](), Counter[int]()
        for standing, times in standings:
            if not standing:  # They finished a seat that another had begun.
                continue
            if "place" in standing and "score" not in standing:
                places[standing["place"]] += times
            played[standing["race"]] += times
            survived[standing["race"]] += times * standing["survived"]
        if places:
            yield _("First place: {share}", share=_share(places[1], places.total()))
            mean = format_decimal(fmean(places.elements()), "0.0", locale())
            yield _("Average place: {place}", place=mean)
        if len(played) > 1:
            yield _("Survival: {share}", share=_share(survived.total(), played.total()))
        for race in sorted(played, key=lambda race: (-played[race], race)):
            share = _share(survived[race], played[race])
            yield "- " + _("{race} survived {share}", race=race_name(Race(race)), share=share)


def outcome(session: TableSession) -> list[str]:
    """The top of the last post: who came first, how the game ended, and each seat's place."""
    table, view = session.table, session.view(None)
    if len(table.placings) < 2:
        headline, how = story.verdict(view, session.names, text.STYLE)
        return [f"## {headline}", f"🏁 {how}"]
    order, winners = placings.in_order(table), view.result.winners
    firsts = [seat for seat in order if table.placings[seat].place == 1]
    who = listed(placings.owner(table.players[seat]) for seat in firsts)
    shared = "" if len(winners) < 2 else _("Every race that is still alive wins.")
    if not winners:
        headline = _("🏰 The Men win")
    elif any(seat not in winners or table.placings[seat].left for seat in firsts):
        headline = ngettext("{who} lasted longest", "{who} lasted longest", len(firsts), who=who)
    elif len(firsts) > 1:
        headline = _("🏆 {who} share first place!", who=who)
    else:
        headline = _("🏆 {who} comes first!", who=who) if shared else _("🏆 {who} wins!", who=who)
    lines = [
        placings.line(table, seat)
        + ("" if table.placings[seat].left else f" · {_fate(view, seat)}")
        for seat in order
    ]
    return [f"## {headline}", f"🏁 {sentences(_(ENDINGS[view.result.ending]), shared)}", *lines]


def _fate(view: View, seat: Seat) -> str:
    race = view.standings[seat].race
    alive = len(view.position.monsters_of(race))
    return monsters(alive, race) if alive else _("the {race} died out", race=race_name(race))


def _look_back(steps: Sequence[Step]) -> tuple[list[str], story.Census]:
    moments = [story.Moment(view_of(step.state, None), step.events) for step in steps]
    return story.turning_points(moments, text.STYLE), story.census(moments)


def _share(part: int, whole: int) -> str:
    percent = format_percent(part / whole, locale=locale())
    return _("{part} of {whole} ({percent})", part=part, whole=whole, percent=percent)
