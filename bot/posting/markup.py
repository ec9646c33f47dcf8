"""Small facts of Discord's text: its length, tappable commands, and marks on ids."""

import re
from collections.abc import Mapping

_COMMAND = re.compile(r"(?<!\\)`/([a-z-]+(?: [a-z-]+)?)`")


def length(text: str) -> int:
    """A text's length as Discord counts it: an emoji may be two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def small(text: str) -> str:
    return f"-# {text}"


def tappable(text: str, ids: Mapping[str, int]) -> str:
    """Turns each `/command` in backticks into its mention. A player's backticks are escaped."""
    return _COMMAND.sub(lambda m: f"</{m[1]}:{ids[m[1]]}>" if m[1] in ids else m[0], text)


def marked(custom_id: str, mark: int) -> str:
    """An id with a 32-bit mark on its end, which sets it apart and leaves its meaning alone."""
    return f"{custom_id}~{mark:08x}"


def unmarked(custom_id: str) -> str:
    return re.sub(r"~[0-9a-f]{8}\Z", "", custom_id)
