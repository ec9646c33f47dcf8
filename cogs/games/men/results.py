"""What /stats says of this game: survival by race, and the best solo score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cogs.games.interface import ResultsUI
from engine.protocol import Json


class MenResults(ResultsUI):
    """What finished games of Of Monsters and Men leave behind."""

    def stats(self, standings: Sequence[Json]) -> Iterator[str]:
        if scores := [standing["score"] for standing in standings if "score" in standing]:
            yield f"Best solo score: **{max(scores)}**"
        by_race = defaultdict(list)
        for standing in standings:
            by_race[standing["race"]].append(standing["survived"])
        if len(by_race) > 1:
            yield f"Survival: {_share([alive for fates in by_race.values() for alive in fates])}"
        for race, fates in sorted(by_race.items(), key=lambda item: (-len(item[1]), item[0])):
            yield f"- {race} survived {_share(fates)}"


def _share(fates: Sequence[bool]) -> str:
    return f"{sum(fates)} of {len(fates)} ({sum(fates) / len(fates):.0%})"
