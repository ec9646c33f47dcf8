"""A party's album, a page at a time."""

from dataclasses import replace

from bot.tables import steps
from bot.tables.scenes import Scenes
from bot.tables.service import Tables
from bot.tables.session import TableSession
from engine.party.model.events import Event
from engine.party.model.view import View
from rendering.party.album import settles, turn_page
from rendering.picture import Scene


async def turn_ends(tables: Tables, session: TableSession) -> list[int]:
    """The opening, then the step that closed each turn that has a page."""
    ends = await steps.round_ends(tables.database, session.table.id)
    if len(ends) > 1 and not settles(await tables.events(session, ends[-2] + 1, ends[-1])):
        ends.pop()
    return ends


async def turn_scene(
    tables: Tables, scenes: Scenes, session: TableSession, ends: list[int], page: int
) -> Scene[View, Event]:
    """The scene of a page, counted from 1. Its events are the whole story of that turn."""
    first, last = ends[page - 1] + 1, ends[page]
    then = await tables.as_of(session, last)
    events = await tables.events(session, first, last)
    # A presenter may add to a turn until they next present, which is within a lap.
    lap_on = page + len(session.names) + 1
    until = ends[lap_on] if lap_on < len(ends) else session.table.step
    later = await tables.events(session, first, until)
    scene = await scenes.of(then, None, events)
    told = turn_page(scene.view, events, later)
    return replace(scene, view=told.view, events=told.events)
