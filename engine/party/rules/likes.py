"""Guessing which likes a scene matches. The presenter has the last word."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.rules.choices import others
from engine.words import fold

FILLER = (
    "a about all also an and any anything are as at be big but by can carry carrying eat eating "
    "especially everything for from full has have here huge i if in is it its kind kinds large "
    "like likes little lot lots love loves made mostly my no not nothing of on one only or other "
    "own really s small some something sort stuff that the their there thing things this tiny to "
    "up very what which with you your de del der die das des du el en et la las le les los und y"
)
IRREGULAR = {
    "cacti": "cactus",
    "children": "child",
    "dice": "die",
    "feet": "foot",
    "fungi": "fungus",
    "geese": "goose",
    "men": "man",
    "mice": "mouse",
    "people": "person",
    "teeth": "tooth",
    "women": "woman",
}
PLURALS = (("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
TAKES_ES = ("s", "x", "z", "ch", "sh", "o")

HAN = "\u3400-\u9fff"
HIRAGANA = "\u3041-\u3096"
KATAKANA = "\u30a1-\u30fa\u30fc"
OTHER_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7a3"
"""Thai, Lao, Burmese and Khmer; and Korean, whose particles cling to its words."""
JOINERS = "[和与與及或的とや]|และ"


def matches(likes: str, scene: str) -> bool:
    """Whether a scene mentions something liked, whatever the case, accents, number or script."""
    if fold(likes).strip(".!") in ("anything", "everything"):
        return True
    if not _words(likes).isdisjoint(_words(scene)):
        return True
    whole = unicodedata.normalize("NFKC", scene)
    return any(piece in whole for piece in _unspaced(likes))


def with_likes(stuff: Present, view: View) -> Present:
    """This seat's Stuff, marked for every other monster whose likes its scene mentions."""
    monsters = {seat: view.guests[seat].monster for seat in others(view.guests, view.seat)}
    return replace(
        stuff,
        tasty=tuple(seat for seat, m in monsters.items() if matches(m.eats, stuff.scene)),
        shiny=tuple(seat for seat, m in monsters.items() if matches(m.carries, stuff.scene)),
    )


@lru_cache(maxsize=512)
def _words(text: str) -> frozenset[str]:
    """Every word that means something, with each singular that it might have."""
    spaced = re.sub(f"[{HAN}{HIRAGANA}{KATAKANA}{OTHER_UNSPACED}]", " ", text)
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in fold(spaced))
    filler = FILLER.split()
    return frozenset(form for w in letters.split() if w not in filler for form in _forms(w))


def _forms(word: str) -> list[str]:
    stems = [word.removesuffix(end) + new for end, new in PLURALS if word.endswith(end)]
    if word.endswith("es") and word[:-2].endswith(TAKES_ES):
        stems.append(word[:-2])
    if not word.isascii():
        # Russian, Greek and many others change a word's last letter.
        stems.append(word[:-1])
    return [word, IRREGULAR.get(word, word), *(stem for stem in stems if len(stem) > 2)]


@lru_cache(maxsize=512)
def _unspaced(likes: str) -> tuple[str, ...]:
    """Emoji, and the likely words of scripts that have no spaces to find them by."""
    text = unicodedata.normalize("NFKC", likes)
    pieces = [c for c in text if unicodedata.category(c) == "So"]
    for part in (text, *re.split(JOINERS, text)):
        pieces += re.findall(f"[{KATAKANA}]{{2,}}|[{HIRAGANA}]{{2,}}|[{OTHER_UNSPACED}]+", part)
    for run in re.findall(f"[{HAN}]+", re.sub(JOINERS, " ", text)):
        pieces += [run[start : start + 2] for start in range(max(1, len(run) - 1))]
    return tuple(pieces)
