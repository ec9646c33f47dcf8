"""The three speeds at which a table can be played."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from bot.durations import DAY, HOUR, MINUTE

PresetName: TypeAlias = Literal["days", "quick", "live"]


class Preset(NamedTuple):
    """A name for a deadline. Each game adds the options that suit it."""

    label: str
    emoji: str
    deadline: int
    gist: str


PRESETS: Mapping[PresetName, Preset] = {
    "days": Preset("Over days", "🗓️", DAY, "a day for each turn"),
    "quick": Preset("Quick", "⚡", 2 * HOUR, "2 hours for each turn"),
    "live": Preset("Live night", "🌙", 3 * MINUTE, "all online at once, with few pings"),
}
