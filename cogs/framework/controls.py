"""What a button, menu or form means. Its id holds all of that, so it outlives the process."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform, get_args

from pydantic import TypeAdapter, ValidationError

from bot.posting.markup import unmarked
from engine.errors import Refused
from engine.language import _

_ID = re.compile(r"mt:([a-z.-]+):([0-9]{1,18})((?::[^:]*)*)")
_declared: dict[str, type] = {}


class UnknownControl(Refused):
    """The id is not one that this bot ever posted."""

    def __init__(self) -> None:
        super().__init__(_("I don't know that button. Open a fresh panel with /hand."))


class ControlId(NamedTuple):
    """An id as Discord carries it: `mt:ACTION:TABLE:ARG:...`, where table 0 is none."""

    action: str
    table: int = 0
    args: tuple[str, ...] = ()

    @classmethod
    def read(cls, custom_id: str) -> Self:
        found = _ID.fullmatch(unmarked(custom_id))
        if not found:
            raise UnknownControl
        return cls(found[1], int(found[2]), tuple(found[3].split(":")[1:]))

    def __str__(self) -> str:
        return ":".join(("mt", self.action, str(self.table), *self.args))


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Control:
    """The base of every control. A subclass names its action, and its fields are the arguments.

    Posted ids are a promise: never change what one means. A new field goes last, with a default.
    """

    action: ClassVar[str]
    opens_form: ClassVar[bool]
    """A form must be the first response, so the handler is not acknowledged beforehand."""
    any_channel: ClassVar[bool]
    """On a private answer, it may name a table in any channel that the person can see."""

    def __init_subclass__(
        cls, action: str = "", opens_form: bool = False, any_channel: bool = False
    ) -> None:
        if action and _declared.setdefault(action, cls) is not cls:
            raise TypeError(f"{cls} and {_declared[action]} are both called {action!r}")
        cls.action, cls.opens_form, cls.any_channel = action, opens_form, any_channel
        dataclass(frozen=True)(cls)

    @classmethod
    def of(cls, pressed: ControlId) -> Self:
        """Reads the arguments by their types. Any beyond the last field only set ids apart."""
        given = (str(pressed.table),) * issubclass(cls, TableControl) + pressed.args
        kinds: list[Any] = [field.type for field in fields(cls)]
        try:
            return cls(*(argument(kind, text) for kind, text in zip(kinds, given, strict=False)))
        except TypeError:
            raise UnknownControl from None

    def __str__(self) -> str:
        values = [str(value) for value in vars(self).values() if value is not None]
        table = int(values.pop(0)) if isinstance(self, TableControl) else 0
        return str(ControlId(self.action, table, tuple(values)))


class TableControl(Control):
    """A control that acts on one table. With table 0, that is the one open in the channel."""

    table: int


def whole_number(text: str) -> int:
    """A number from an id or a menu, which the store is sure to be able to hold."""
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:  # SQLite's limit.
        raise UnknownControl
    return int(text)


def argument(kind: Any, text: str) -> Any:
    """Reads a part of an id, or a menu's choice, as the type that it must have."""
    try:
        return _reader(kind)(text)
    except ValidationError:
        raise UnknownControl from None


@cache
def _reader(kind: Any) -> Any:
    return whole_number if int in (kind, *get_args(kind)) else TypeAdapter(kind).validate_python
