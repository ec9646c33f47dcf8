"""The base of the engine's saved dataclasses."""

from dataclasses import dataclass, field
from typing import dataclass_transform

from pydantic import ConfigDict


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Data:
    """Makes a frozen dataclass. Read from JSON, a field that we do not know is an error."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
