"""What a number of waits means in days."""

from bot.durations import DAY, HOUR, MINUTE
from engine.words import counted

USUAL_SHARE = 1 / 6
"""Our guess at how much of a deadline a wait takes: four hours in twenty-four."""


def about_how_long(waits: float, deadline: int | None) -> str:
    usual = f"roughly {_round(waits * (deadline or DAY) * USUAL_SHARE)}"
    if deadline is None:
        return f"{usual} if everyone looks in a few times a day"
    return f"{usual}, or {_round(waits * deadline)} if every clock runs down"


def _round(seconds: float) -> str:
    for size, name in ((DAY, "day"), (HOUR, "hour")):
        if seconds >= 1.5 * size:
            return counted(round(seconds / size), name)
    return counted(max(1, round(seconds / MINUTE)), "minute")
