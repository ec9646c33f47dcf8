"""How Discord counts text, and how a command in it becomes tappable."""

import re
from collections.abc import Mapping

_COMMAND = re.compile(r"(?<!\\)`/([a-z-]+(?: [a-z-]+)?)`")


def length(text: str) -> int:
    """A text's length as Discord counts it: an emoji may be two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def tappable(text: str, ids: Mapping[str, int]) -> str:
    """Turns each `/command` in backticks into its mention. A player's backticks are escaped."""
    return _COMMAND.sub(lambda m: f"</{m[1]}:{ids[m[1]]}>" if m[1] in ids else m[0], text)
