"""Lays out each post: what happened, the picture, who is wanted, and the button to press."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from discord import ui

from bot.client import Monstertable
from bot.gateway.screen import Screen
from bot.services import history
from bot.tables import seats
from bot.tables.model import Ping, Post, Status
from bot.tables.session import TableSession
from cogs.controls.lobby import Rematch
from cogs.controls.play import OpenPanel, TakeSeatBack
from cogs.controls.records import Replay
from cogs.controls.table import AcceptSeat
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, button
from cogs.games.registry import ui_of
from cogs.screens.posts import lobby, notes, status, welcome
from rendering.common.timelapse import SMALLEST_FILE_LIMIT

POST_ROOM = 3900
NOTES_ROOM = 900
TIDIED_ROOM = 1000
_DIRECT = {
    "turn": "It is your turn",
    "plan": "You can plan your next moves",
    "result": "The result is in",
    "warning": "Your table is about to close",
}


class PostComposer:
    def __init__(self, bot: Monstertable) -> None:
        self._bot = bot

    async def post(self, session: TableSession, post: Post, pings: list[Ping]) -> Screen | None:
        table, game_ui = session.table, ui_of(session)
        if post.lobby:
            return lobby.screen(session)
        screen = Screen(game_ui.colour)
        if post.notes and post.notes[0].what == "entered":
            seat = table.seat_of(post.notes[0].user or 0)
            if seat is None:
                return None
            await game_ui.lobby.announce_entry(self._bot, session, table.players[seat], screen)
            return screen
        if not (post.has_story or post.notes or pings):
            return None
        news, wanted = _news(post), status.lines(session, pings)
        room = POST_ROOM - sum(text.length(line) + 1 for line in (*news, *wanted))
        screen.say(*news, *await self._story(session, post, room))
        if post.has_story:
            await self._illustrate(session, post, screen)
        first, *others = [*_buttons(session), None]
        if wanted and table.is_open:
            return screen.beside("\n".join(wanted), first).row(*others)
        return screen.say(*wanted).row(first, *others)

    async def tidied(self, session: TableSession, post: Post) -> Screen | None:
        game_ui = ui_of(session)
        if post.lobby:
            return lobby.screen(session)
        if not game_ui.posts.tidies_pictures:
            return None
        lines = [*_news(post), *await self._story(session, post, TIDIED_ROOM)]
        lines += status.called_to_plan(session, post.pings)
        play = button("Play", OpenPanel(session.table.id))
        return Screen(game_ui.colour).beside("\n".join(lines), play) if lines else None

    def direct(self, session: TableSession, ping: Ping) -> Screen:
        words = (
            f"{_DIRECT[ping.reason]} in **{session.game.title}**, in <#{session.table.channel}>."
        )
        go = ui.Button[Any](label="Go to the table", url=text.link(session.table))
        return Screen(ui_of(session).colour).say(words).row(go)

    def welcome(self) -> Screen:
        return welcome.screen()

    async def _story(self, session: TableSession, post: Post, room: int) -> list[str]:
        events = await history.events_of(self._bot, session, post.first, post.last)
        if not events:
            return []
        story = await ui_of(session).posts.story(self._bot, session, events, post.last)
        return text.latest(story, room)

    async def _illustrate(self, session: TableSession, post: Post, screen: Screen) -> None:
        game_ui = ui_of(session)
        for scene in await game_ui.posts.scenes(self._bot, session, post.first, post.last):
            drawing = partial(game_ui.posts.illustrate, scene)
            for picture in (
                await self._bot.render_pool.draw_for_post(session.table.id, drawing) or ()
            ):
                screen.show(picture)
        if session.game.result(session.state) and session.game.round(session.state) > 1:
            await game_ui.results.add_epilogue(self._bot, session, screen)
            room = SMALLEST_FILE_LIMIT - sum(len(shown.data) for shown in screen.pictures)
            if timelapse := await history.timelapse_of(self._bot, session, room):
                screen.say(text.small("🎞️ The whole game, from the start")).show(timelapse)


def _news(post: Post) -> list[str]:
    return text.latest([notes.words(note) for note in post.notes], NOTES_ROOM)


def _buttons(session: TableSession) -> Iterator[ui.Button[Any]]:
    table = session.table
    if table.is_open:
        yield button("Play", OpenPanel(table.id), PRIMARY)
        people = seats.people_in_play(session) if table.has_started else []
        if any(seats.is_stood_in(session, player) for player in people):
            yield button("Take my seat back", TakeSeatBack(table.id))
        if seats.on_offer(session):
            yield button("Accept the seat", AcceptSeat(table.id), GO)
    elif table.status is Status.FINISHED:
        yield button("Rematch", Rematch(table.id), GO)
        yield from ui_of(session).results.keepsakes(session)
        yield button("Replay", Replay(table.id))
