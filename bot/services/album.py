"""A party's album: its pages one at a time, or all of them as a PDF."""

from dataclasses import replace

from bot.client import Monstertable
from bot.services import history
from bot.tables.session import TableSession
from engine.party.model.events import Event
from engine.party.model.view import View
from rendering.party.album import draw_album, settles, turn_page
from rendering.picture import Picture, Scene


async def turn_ends(bot: Monstertable, session: TableSession) -> list[int]:
    """The opening, then the step that closed each turn that has a page."""
    ends = await history.round_ends(bot, session)
    if len(ends) > 1 and not settles(await history.events_of(bot, session, ends[-2] + 1, ends[-1])):
        ends.pop()
    return ends


async def turn_scene(
    bot: Monstertable, session: TableSession, ends: list[int], page: int
) -> Scene[View, Event]:
    """The scene of a page, counted from 1. Its events are the whole story of that turn."""
    first, last = ends[page - 1] + 1, ends[page]
    then = await bot.tables.as_of(session, last)
    events = await history.events_of(bot, session, first, last)
    # A presenter may add to a turn until they next present, which is within a lap.
    lap_on = page + len(session.names) + 1
    until = ends[lap_on] if lap_on < len(ends) else session.table.step
    later = await history.events_of(bot, session, first, until)
    scene = await history.scene_of(bot, then, None, events)
    told = turn_page(scene.view, events, later)
    return replace(scene, view=told.view, events=told.events)


async def pdf_of(bot: Monstertable, session: TableSession, limit: int) -> Picture:
    """The whole album of a finished party, in at most `limit` bytes."""
    return await history.keepsake_of(bot, session.table.id, "album", draw_album, limit)
