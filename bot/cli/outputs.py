"""Keeps a command's picture from being written over something that matters."""

from pathlib import Path
from typing import Literal

from engine.errors import Refused


def check_picture_path(target: Path, kind: Literal["PNG", "GIF"], source: Path) -> None:
    """Only an earlier picture of the same kind may be replaced, and never the command's input."""
    if not target.is_file():
        return
    with target.open("rb") as file:
        signature = file.read(4)
    if target.samefile(source) or (signature and kind.encode() not in signature):
        raise Refused(f"That would overwrite {target}. Name another file for the {kind}.")
