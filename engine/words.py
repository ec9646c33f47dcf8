"""Reading typed words forgivingly, and small helpers for writing sentences."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from babel.lists import format_list

from engine.errors import Malformed
from engine.language import N_, Noun, _, joined, locale, ngettext, noun, pgettext

T = TypeVar("T")
LONGEST_ECHO = 40
MOST_LISTED = 25
QUESTION = N_("That reads as a question, so nothing was played. Your panel shows what you can do.")
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛ʼʻ´`′＇｀", "'"))
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800", " "))
"""Hangul's fillers and Braille's blank, which count as letters or signs but show nothing."""
_COURTESY = r"please|pl[sz]|thanks|thank you|thx|ty|cheers|ok|okay|now|then|for me"
_OPENING = re.compile(
    rf"^(?:(?:{_COURTESY}|hey|hello|let['’]?s|(?:can|could|may) (?:i|you)"
    r"|i(?:['’]ll| will| want to| wanna|['’]d like to| would like to| choose to)?"
    r"|i['’]?m (?:going to|gonna)|just|/play)[\s,!:]+)+(?=\S)",
    re.IGNORECASE,
)
_COURTESIES = re.compile(
    rf"(?:^|[\s,])(?:{_COURTESY})\b(?:\W+(?<=[\s,])(?:{_COURTESY})\b)*\W*", re.IGNORECASE
)
_WHETHER = re.compile(
    rf"(?:(?:{_COURTESY}|hey|hello|so|but|and)[,!]? ){{0,3}}"
    r"(?:can|could|may|should|shall|must|do|am) i\b"
)
_NONE = re.compile(
    r"0|no|none|off|never|nothing|clear|reset|remove|unset|cancel|disabled?|unlimited"
    r"|no (deadline|limit|time limit|quiet hours)"
)


@dataclass(frozen=True)
class Style:
    """How text is marked up. Whatever a player wrote must pass through one of the two."""

    plain: Callable[[str], str] = str
    strong: Callable[[str], str] = str


def fold(text: str) -> str:
    """The text without case, accents, invisible marks, curled apostrophes or extra spaces."""
    if text.isascii():
        return " ".join(text.lower().replace("`", "'").split())
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_APOSTROPHES))
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).translate(
        _BLANKS
    )
    return " ".join(bare.casefold().split())


def means_none(text: str) -> bool:
    """Whether the text asks for a setting to be switched off."""
    return bool(_NONE.fullmatch(fold(text).rstrip(".!")))


def asks_whether(text: str) -> bool:
    """Whether the text opens as a question about the writer's own move: "ok, can I stop"."""
    return bool(_WHETHER.match(fold(text)))


def without_opening(text: str) -> str:
    """The text from its first word that is more than good manners: "ok, I'll stop" is "stop"."""
    return _OPENING.sub("", text.strip())


def without_closing(text: str) -> str:
    """The text without a "please" or "thanks" at its end."""
    return _COURTESIES.sub(lambda run: run[0] if run.end() < len(text) else "", text).rstrip(" ,")


def pick(word: str, options: Mapping[str, T], kind: str) -> T:
    """The option that a word, or a unique prefix, names. A near miss is only ever suggested.

    `kind` is what the options are, in English, and marked with `N_noun`.
    """
    word = fold(word)
    names = {fold(name): name for name in options}
    if word in names:
        return options[names[word]]
    starting = [name for folded, name in names.items() if word and folded.startswith(word)]
    if starting and all(options[name] == options[starting[0]] for name in starting):
        return options[starting[0]]
    shown = shorten(word, LONGEST_ECHO)
    if starting:
        doubt = N_("“{word}” could be {options}. Type a little more of it.")
        raise Malformed(_(doubt, word=shown, options=listed(starting, "or")))
    near = [names[folded] for folded in difflib.get_close_matches(word, names, n=2, cutoff=0.65)]
    if near:
        advice = _("Did you mean {options}?", options=listed(near, "or"))
    elif len(options) <= MOST_LISTED:
        advice = _("Try {options}.", options=listed(options, "or"))
    else:
        advice = _("Check its spelling.")
    unknown = _("I know no {kind} called “{word}”.", kind=noun(kind), word=shown)
    raise Malformed(sentences(unknown, advice))


def listed(items: Iterable[str], last: str = "and", most: int | None = None) -> Noun:
    """Joins by "and" or "or", as "a, b and c"; or as "a, b and 5 more" if there are over `most`."""
    words = list(items)
    if most is not None and len(words) > most:
        rest = len(words) - most + 1
        words = [*words[: most - 1], ngettext("{count} more", "{count} more", rest)]
    style: Literal["or", "standard"] = "or" if last == "or" else "standard"
    return joined(words, lambda forms: format_list(forms, style, locale()))


def sentences(*parts: str | None) -> str:
    """Whole sentences in a row, without any that is empty. Not every language spaces them."""
    gap = pgettext("sentences", "{one} {next}", one="", next="")  # No translation may be empty.
    return gap.join(filter(None, parts))


def series(items: Iterable[str]) -> str:
    """A bare list, with no "and"."""
    return pgettext("between the items of a list", ", ").join(items)


def clauses(items: Iterable[str]) -> str:
    """A list of items that may have commas of their own."""
    return pgettext("between clauses", "; ").join(items)


def captioned(caption: str, text: str = "") -> str:
    return _("{caption}: {text}", caption=caption, text=text).rstrip()


def quoted(words: str) -> str:
    return pgettext("quotation marks", "“{words}”", words=words)


def with_stop(text: str) -> str:
    return _("{text}.", text=text)


def with_aside(text: str, aside: str) -> str:
    return _("{text} ({aside})", text=text, aside=aside)


def counted(number: int, one: str, many: str | None = None) -> str:
    """ "1 card", "2 cards"; pass `many` for "dice" and "Men"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
