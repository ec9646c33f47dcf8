"""The three speeds at which a table can be played."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from bot.durations import DAY, HOUR, MINUTE
from engine.language import N_

PresetName: TypeAlias = Literal["days", "quick", "live"]


class Preset(NamedTuple):
    """A name for a deadline. Each game adds the options that suit it."""

    label: str
    emoji: str
    deadline: int
    gist: str


PRESETS: Mapping[PresetName, Preset] = {
    "days": Preset(N_("Over days"), "🗓️", DAY, N_("a day for each turn")),
    "quick": Preset(N_("Quick"), "⚡", 2 * HOUR, N_("2 hours for each turn")),
    "live": Preset(N_("Live night"), "🌙", 3 * MINUTE, N_("all online at once, with few pings")),
}
