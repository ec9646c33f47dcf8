"""The words of /stats. A game is summed up by whichever facts its standings hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.screen import Screen
from bot.store.stats import Fared
from cogs.kit import text
from cogs.looks import LOOKS
from engine.games import GAMES
from engine.protocol import Json
from engine.words import counted


def screen(mine: Sequence[Fared], servers: Sequence[Fared]) -> Screen:
    shown = Screen()
    for heading, fared, nothing in (
        ("You", mine, "You have not finished a game yet. `/help` starts a practice."),
        ("This server", servers, "No game has been played to its end here yet."),
    ):
        shown.say(f"## {heading}", None if fared else nothing)
        for key in GAMES:
            if played := [one for one in fared if one.game == key]:
                shown.say(*_lines(key, played))
        shown.rule()
    return shown.say(
        text.small("Yours are from every server. Computers and games ended early are not counted.")
    )


def _lines(key: str, played: Sequence[Fared]) -> Iterator[str]:
    yield f"{LOOKS[key].emoji} **{GAMES[key].title}**"
    yield f"{counted(len({one.table for one in played}), 'game')} played"
    if scores := [one.standing["score"] for one in played if "score" in one.standing]:
        yield f"Best solo score: **{max(scores)}**"
    yield from _survival([one.standing for one in played])


def _survival(standings: Sequence[Json]) -> Iterator[str]:
    by_race = defaultdict(list)
    for standing in standings:
        if "survived" in standing:
            by_race[standing["race"]].append(standing["survived"])
    if len(by_race) > 1:
        yield f"Survival: {_share([alive for fates in by_race.values() for alive in fates])}"
    for race, fates in sorted(by_race.items(), key=lambda item: (-len(item[1]), item[0])):
        yield f"- {race}: {_share(fates)}"


def _share(fates: Sequence[bool]) -> str:
    return f"{sum(fates)} of {len(fates)} ({sum(fates) / len(fates):.0%})"
