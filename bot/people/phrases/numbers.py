"""Numbers in words, for the readers of lengths and times."""

import re

from engine.words import fold

LONGEST_PHRASE = 120
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: number for number, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
_ORDINALS = {f"{word}th".replace("yth", "ieth"): number for word, number in _VALUES.items()}
_ORDINALS |= {"first": 1, "second": 2, "third": 3}
_ORDINALS |= {"fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
_NUMBER = re.compile(rf"\b(?:({_TENS.replace(' ', '|')})[- ])?({'|'.join(_VALUES | _ORDINALS)})\b")


def in_figures(text: str) -> str:
    """The text folded, with "twenty-four" as 24 and "tenth" as 10th. Too long a one is empty."""

    def figures(found: re.Match[str]) -> str:
        tens, last = _VALUES.get(found[1], 0), found[2]
        return f"{tens + _VALUES[last]}" if last in _VALUES else f"{tens + _ORDINALS[last]}th"

    return _NUMBER.sub(figures, fold(text)) if len(text) <= LONGEST_PHRASE else ""
