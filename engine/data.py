"""How the engine's frozen dataclasses are checked when they are read back from JSON."""

from pydantic import ConfigDict


class Data:
    """Base of every saved dataclass: a field that we do not know is an error, never dropped."""

    __slots__ = ()
    __pydantic_config__ = ConfigDict(extra="forbid")
