"""Marks the fields that hold players' words and pictures.

The rules see plain strings. The bot passes a `Store` as pydantic's context, and so saves an id in
each marked field. That mark is all that a new kind of content needs to be erasable.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Protocol

from pydantic import (
    GetCoreSchemaHandler,
    PlainSerializer,
    PlainValidator,
    SerializationInfo,
    ValidationInfo,
)

PICTURE = "picture"


class Store(Protocol):
    def read(self, written: "Written", stored: Any) -> str | None: ...

    def write(self, written: "Written", value: str | None) -> Any: ...


@dataclass(frozen=True)
class Written:
    """Annotates a field that a player fills."""

    kind: str
    blank: str | None = ""
    """What the field holds once it has been erased. The rules must accept it."""
    of_picture: bool = False
    """Whether it goes with the picture in an earlier field, as a description does."""
    stock: tuple[str, ...] = ()
    """Defaults, which are nobody's words."""

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> Any:
        return handler.generate_schema(
            Annotated[Any, PlainValidator(self._read), PlainSerializer(self._write)]
        )

    def _read(self, value: Any, info: ValidationInfo) -> str | None:
        if isinstance(value, str) or (value is None and self.blank is None):
            return value
        store: Store | None = info.context
        if store is None or not isinstance(value, list):
            raise ValueError("Input should be a valid string")
        return store.read(self, value)

    def _write(self, value: str | None, info: SerializationInfo) -> Any:
        store: Store | None = info.context
        return value if store is None else store.write(self, value)


PictureId = Annotated[str | None, Written(PICTURE, None)]
