"""What a number of waits means in days."""

from babel.units import format_unit

from bot.durations import DAY, HOUR, MINUTE
from bot.tables.rules.clocks import extra_on
from engine.language import N_, _, locale

USUAL_SHARE = 1 / 5
"""Our guess at how much of a deadline a wait takes: nearly five hours in twenty-four."""
LIVE_WAIT = 2 * MINUTE
"""Our guess at a wait among people who are all online, talk included."""


def usual_length(waits: float, deadline: int | None) -> str:
    """How long so many waits tend to take."""
    return _round(waits * max(LIVE_WAIT, (deadline or DAY) * USUAL_SHARE))


def about_how_long(waits: float, deadline: int | None, slow: int = 0) -> str:
    """A sentence on the usual and the slowest length. `slow` of the waits get extra time."""
    words = N_("That is roughly {usual} if you all plan ahead and look in a few times a day.")
    if deadline:
        words = N_(
            "That is roughly {usual} if you all plan ahead, "
            "or {slowest} if you also run every clock down."
        )
    slowest = _round(waits * max(deadline or 0, LIVE_WAIT) + slow * extra_on(deadline))
    return _(words, usual=usual_length(waits, deadline), slowest=slowest)


def _round(seconds: float) -> str:
    units = ((DAY, "day"), (HOUR, "hour"))
    size, unit = next((it for it in units if seconds >= 1.5 * it[0]), (MINUTE, "minute"))
    return format_unit(max(1, round(seconds / size)), f"duration-{unit}", locale=locale())
