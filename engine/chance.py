"""All chance derives from a game's secret seed, so a retry or a replay rolls the same."""

from random import Random


def chance(seed: str, *occasion: object) -> Random:
    """The generator for one occasion, such as `chance(seed, "shuffle", step)`."""
    return Random(":".join(map(str, (seed, *occasion))))
