"""The base of the classes that every move copies: `State`, `Position` and `View`.

They are msgspec structs, which are made and copied five times as fast as frozen dataclasses.
Copy one with `replace`. What has been worked out from one is kept in its `__dict__`, which is
never copied, compared or saved.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, fields, replace
from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

__all__ = ["Frozen", "replace"]


class Frozen(Struct, frozen=True, dict=True):
    """A struct that pydantic saves and checks as it does an `engine.data.Data`."""

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def document() -> core_schema.CoreSchema:
            keys = {
                field.name: core_schema.typed_dict_field(
                    handler.generate_schema(field.type), required=field.required
                )
                for field in fields(cls)
            }
            return core_schema.typed_dict_schema(keys, extra_behavior="forbid")

        saving = core_schema.plain_serializer_function_ser_schema(asdict, return_schema=document())
        return core_schema.no_info_after_validator_function(
            lambda values: cls(**values), document(), serialization=saving
        )
