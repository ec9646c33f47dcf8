"""How the benchmarks count words."""

import re


def count_words(text: str) -> int:
    """A mention or a number is a word. An emoji or a mark of layout is not."""
    return len(re.findall(r"\S*\w\S*", text))
