"""What a number of waits means in days."""

from bot.durations import DAY, HOUR, MINUTE
from engine.words import counted

USUAL_SHARE = 1 / 5
"""Our guess at how much of a deadline a wait takes: nearly five hours in twenty-four."""
LIVE_WAIT = 2 * MINUTE
"""Our guess at a wait among people who are all online, talk included."""


def usual_length(waits: float, deadline: int | None) -> str:
    """How long so many waits tend to take."""
    return _round(waits * max(LIVE_WAIT, (deadline or DAY) * USUAL_SHARE))


def about_how_long(waits: float, deadline: int | None) -> str:
    usual = f"roughly {usual_length(waits, deadline)} if you all plan ahead"
    if deadline is None:
        return f"{usual} and look in a few times a day"
    return (
        f"{usual}, or {_round(waits * max(deadline, LIVE_WAIT))} if you also run every clock down"
    )


def _round(seconds: float) -> str:
    for size, name in ((DAY, "day"), (HOUR, "hour")):
        if seconds >= 1.5 * size:
            return counted(round(seconds / size), name)
    return counted(max(1, round(seconds / MINUTE)), "minute")
