"""Quick ways with the frozen classes that every move makes: `State`, `Position` and `View`.

A frozen dataclass's `__init__` sets its fields one at a time, the slow way. These skip it.
"""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["made", "memo", "replace"]

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


def made(kind: type[T], fields: dict[str, Any]) -> T:
    new = _new(kind)
    _set(new, "__dict__", fields)
    return new


def memo(frozen: object) -> dict[Any, Any]:
    """Where to keep what has been worked out from an object. It is never copied or saved."""
    kept: dict[Any, Any] = frozen.__dict__.setdefault("_memo", {})
    return kept


if TYPE_CHECKING:  # So that mypy checks the names and types of the changes.
    from dataclasses import replace
else:

    def replace(old, /, **changes):
        fields = old.__dict__ | changes
        if "_memo" in fields:
            del fields["_memo"]
        return made(type(old), fields)
