"""Lays out each post: what happened, the picture, who is wanted, and the button to press."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

import discord

from bot.client import Monstertable
from bot.posting.screen import Screen
from bot.tables.model import Note, Ping, Post, Status, Told
from bot.tables.rules import offers, pinging, seats
from bot.tables.session import TableSession
from cogs.club import placings
from cogs.club.controls import Replay
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, Button, button, go_to, play_button
from cogs.games import ui_of
from cogs.help import guide
from cogs.lobby import post as lobby
from cogs.lobby.controls import DeclineInvitation, Join, Rematch
from cogs.play.controls import AcceptSeat, CancelOffer, TakeSeatBack
from cogs.posts import notes, status
from engine.language import N_, _
from engine.words import captioned
from rendering.common.timelapse import SMALLEST_FILE_LIMIT

TIMELAPSE_WAIT = 30
"""Seconds after which the result goes out alone. Replay has the time-lapse once it is drawn."""
POST_ROOM = 3900
NOTES_ROOM = 1000
TIDIED_ROOM = 1000
QUIETENING = ("paused", "fell_silent", "away")
"""The news after which a channel may stay quiet for days."""
UNSHOWN = N_("I could not show the latest news. Press Play, or use `/board` to watch.")
TAKEN_DOWN = N_("Some words here were taken down.")
WAKE_THREAD = N_(
    "A quiet thread goes to sleep, and its buttons with it. Any message here wakes it."
)


class PostComposer:
    """Words and lays out all that the outbox sends."""

    def __init__(self, bot: Monstertable) -> None:
        self._bot = bot

    async def post(self, session: TableSession, post: Post, pings: list[Ping]) -> Screen | None:
        table, game_ui = session.table, ui_of(session)
        if post.lobby:
            return lobby.screen(session, await self._bot.servers.get(session.table.guild))
        screen = Screen(game_ui.colour)
        if post.notes and post.notes[0].what == "entered":
            seat = table.seat_of(post.notes[0].user or 0)
            if seat is None:
                return None
            await game_ui.lobby.announce_entry(self._bot, session, table.players[seat], screen)
            return screen
        if not (post.has_story or post.notes or pings):
            return None
        news, calls = _news(session, post), status.calls(session, pings)
        wanted = [*calls, *status.waiting(session, pings)]
        if post.has_story and post.last == table.step:
            wanted += await placings.ratings(self._bot, table)
        # An archived thread is missing from the cache.
        is_channel = isinstance(self._bot.get_channel(table.channel), discord.abc.GuildChannel)
        if not is_channel and any(note.what in QUIETENING for note in post.notes):
            wanted.append(text.small(_(WAKE_THREAD)))
        screen.notify(*calls, users=[ping.user for ping in pings])
        asked = [note for note in post.notes if note.is_a_ping]
        screen.notify(
            *notes.lines(session, asked),
            users=[note.user for note in asked if note.user],
            roles=[note.role for note in asked if note.role],
        )
        room = POST_ROOM - sum(text.length(line) + 1 for line in (*news, *wanted))
        screen.say(*news, *await self._story(session, post, room))
        if post.shows_board:
            await self._illustrate(session, post, screen)
        first, *others = [*_buttons(session, post), None]
        if wanted and table.is_open:
            return screen.beside("\n".join(wanted), first).row(*others)
        return screen.say(*wanted).row(first, *others)

    async def tidied(self, session: TableSession, post: Post) -> Screen | None:
        if post.lobby:
            return await self.post(session, post, [])
        if not ui_of(session).posts.tidies_pictures:
            return None
        lines = [*_news(session, post), *await self._story(session, post, TIDIED_ROOM)]
        if wanted := [ping.user for ping in post.pings if pinging.stands(session, ping)]:
            who = " ".join(map(text.mention, wanted))
            lines.append(text.small(_("{who}: press Play.", who=who)))
        screen, play = (
            Screen(ui_of(session).colour, users=wanted),
            play_button(session.table.id, PLAIN),
        )
        return screen.beside("\n".join(lines), play) if lines else None

    async def corrected(self, session: TableSession, told: Told) -> Screen:
        story = await self._story(session, told, TIDIED_ROOM)
        return Screen(ui_of(session).colour).say(*story, text.small(_("↩️ A move here was undone.")))

    async def retold(self, session: TableSession, post: Post) -> Screen:
        table, game_ui = session.table, ui_of(session)
        gone = Screen(game_ui.colour).footnote(_(TAKEN_DOWN))
        if post.notes and post.notes[0].what == "entered":
            seat = table.seat_of(post.notes[0].user or 0)
            has_entry = seat is not None and table.players[seat].entry is not None
            return (has_entry and await self.post(session, post, [])) or gone
        if post.lobby or post == table.shown:
            standing = [ping for ping in post.pings if pinging.stands(session, ping)]
            return await self.post(session, post, standing) or gone
        play = play_button(table.id, PLAIN) if table.is_open else None
        story = await self._story(session, post, POST_ROOM) if table.has_started else []
        screen = Screen(game_ui.colour).say(*story)
        if story and not game_ui.posts.tidies_pictures:
            await self._illustrate(session, post, screen)
        return (screen if story else gone).row(play)

    def direct(self, session: TableSession, ping: Ping | Note) -> Screen:
        if isinstance(ping, Ping):
            lines = status.in_private(session, ping)
        else:
            lines = notes.lines(session, [ping])
        where = text.small(_("In {channel}", channel=f"<#{session.table.channel}>"))
        return Screen().notify(*lines).say(where).row(go_to(session.table))

    def plain(self, session: TableSession, pinged: list[int]) -> Screen:
        who = "".join(f"{text.mention(user)} " for user in pinged)
        words = f"⚠️ {who}{captioned(_(session.game.title), _(UNSHOWN))}"
        screen = Screen().beside(words, play_button(session.table.id))
        return screen.notify(words, users=pinged) if pinged else screen

    def welcome(self) -> Screen:
        return guide.welcome()

    async def _story(self, session: TableSession, post: Post | Told, room: int) -> list[str]:
        events = await self._bot.tables.events(session, post.first, post.last)
        if not events:
            return []
        story = await ui_of(session).posts.story(self._bot, session, events, post.last)
        return text.latest(story, room)

    async def _illustrate(self, session: TableSession, post: Post, screen: Screen) -> None:
        game_ui = ui_of(session)
        scenes = await game_ui.posts.scenes(self._bot, session, post.first, post.last)
        wanted = [(one, scene) for scene in scenes for one in game_ui.posts.illustrate(scene)]
        drawn = await self._bot.scenes.draw_for_post(session.table.id, [one for one, __ in wanted])
        for picture, (__, scene) in zip(drawn, wanted, strict=True):
            screen.show(picture, spoiler=scene.spoiler)
        if session.game.result(session.state) and session.game.round(session.state) > 1:
            await game_ui.results.add_epilogue(self._bot, session, screen)
            room = SMALLEST_FILE_LIMIT - sum(len(shown.data) for shown in screen.pictures)
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMELAPSE_WAIT):
                    timelapse = await self._bot.exports.timelapse(session.table.id, room)
                if timelapse:
                    screen.footnote(_("🎞️ The whole game"))
                    screen.show(timelapse, spoiler=bool(session.content.spoilers))


def _news(session: TableSession, post: Post) -> list[str]:
    return text.latest(notes.lines(session, post.notes), NOTES_ROOM)


def _buttons(session: TableSession, post: Post) -> Iterator[Button]:
    table, told = session.table, {note.what for note in post.notes}
    if table.status is Status.LOBBY and told & {"called", *notes.INVITATIONS}:
        yield button(_("Join"), Join(table.id), GO)
        if told != {"called"}:
            yield button(_("No thanks"), DeclineInvitation(table.id))
    elif table.is_open:
        yield play_button(table.id)
        people = seats.people_in_play(session) if table.has_started else []
        if any(seats.is_stood_in(session, player) for player in people):
            yield button(_("Take my seat back"), TakeSeatBack(table.id))
        if offers.standing(session):
            yield button(_("Accept the seat"), AcceptSeat(table.id), GO)
            yield button(_("Cancel the offer"), CancelOffer(table.id))
    elif table.status is Status.FINISHED:
        yield button(_("Rematch"), Rematch(table.id), GO)
        yield from ui_of(session).results.export_buttons(session)
        yield button(_("Replay"), Replay(table.id))
