"""Players' text inside a box: shrunk, wrapped and cut short until it fits, in any script."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil, floor
from typing import Literal

import regex
from PIL import Image, ImageDraw, features

from rendering.common.areas import Area, Size
from rendering.common.fonts import EMOJI, TEXT, Face, fallbacks, font, has_glyph

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.2
_MOST_CHARACTERS = 1000
_MOST_MARKS = 2
_MASTER_SIZE = 112
"""All type is drawn at this size and scaled, because each size of a font is slow to open."""
_CLUSTER = regex.compile(r"\X")
_WORD = regex.compile(r"(?:(?![ \p{ea=W}])\X)+|\X")
"""The pieces between which a line may break: words, spaces and ideographs."""
_PLAIN = regex.compile(r"[ -ſ΄-ώЀ-҂‐-…、-〕ぁ-ゖァ-ー一-鿿가-힣！-～]*")
"""Characters that keep their shape beside any other. Stamping them is ten times faster."""
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|.\ufe0f")
_GAPS = regex.compile(r"[\s\p{Cc}]+")
_INVISIBLE = regex.compile(r"(?![\u200c\u200d\ufe0f])[\p{DI}\p{Cf}\p{Cs}\p{Co}]")
_JOINERS = "\u200c\u200d\ufe0f"
_ACCENTS = regex.compile(r"[\p{Script=Inherited}--[\u200c\u200d\ufe0f\u20e3]]", regex.V1)
_STACKED_MARKS = regex.compile(r"(\p{Mn}{3})\p{M}+")
_FLAG_OR_RIGHT_TO_LEFT = regex.compile(r"[\p{Regional_Indicator}\p{bc=R}\p{bc=AL}]")
_UNSHAPED = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Armenian}\p{Georgian}\p{Ethiopic}\p{Han}\p{Hiragana}"
    r"\p{Katakana}\p{Hangul}\p{Bopomofo}\p{Common}]"
)


@dataclass(frozen=True)
class Lettering:
    """How to set text. It shrinks as far as `smallest` (3/4 of `size` unless given)."""

    size: int
    face: Face = TEXT
    lines: int = 1
    align: Align = "centre"
    smallest: int | None = None
    ours: bool = False
    """Our own words. They run left to right even if they start with an Arabic name, and shrink
    to as little as half of `smallest` rather than be cut short."""


def write(image: Image.Image, box: Area, text: str, style: Lettering, fill: str | int) -> Area:
    """Draws text midway down a box, and returns the part of the box that it took."""
    mask = lettered(text, style, box.size)
    x = box.left + _indent(box.width - mask.width, style.align)
    y = box.top + (box.height - mask.height) // 2
    # Twice as fast as pasting the colour itself.
    image.paste(Image.new(image.mode, mask.size, fill), (x, y), mask)
    return Area(x, y, x + mask.width, y + mask.height)


@lru_cache(maxsize=512)
def lettered(text: str, style: Lettering, room: Size) -> Image.Image:
    """The text's ink, as a mask no larger than the room."""
    if not (text := drawable(text)) or min(room) < 1:
        return Image.new("L", (0, 0))
    lines, size = fit(text, style, room)
    pen_size = size if _PLAIN.fullmatch(text) else _MASTER_SIZE
    mask = _ink(lines, pen_size, style)
    scale = min(size / pen_size, room[0] / mask.width, room[1] / mask.height)
    fitted = (max(1, int(mask.width * scale)), max(1, int(mask.height * scale)))
    return mask.resize(fitted, Image.Resampling.LANCZOS)


@lru_cache(maxsize=512)
def drawable(text: str, fallback: str = "") -> str:
    """The text on one line, less signs that cannot be drawn. A lost letter gives the fallback."""
    if text.isascii() and text.isprintable():
        return " ".join(text[:_MOST_CHARACTERS].split()) or fallback
    text = unicodedata.normalize("NFC", text[:_MOST_CHARACTERS])
    text = _STACKED_MARKS.sub(r"\1", _GAPS.sub(" ", _INVISIBLE.sub("", text)))
    clusters = _CLUSTER.findall(text)
    kept = [_drawable_form(cluster) for cluster in clusters]
    if any(cluster[0].isalpha() and not form for cluster, form in zip(clusters, kept, strict=True)):
        return fallback
    left = " ".join("".join(kept).split())
    only_punctuation = all(unicodedata.category(c)[0] in "PZ" for c in left)
    return fallback if not left or (only_punctuation and "" in kept) else left


def can_shape() -> bool:
    """Whether this host's Pillow can join letters and write from right to left."""
    return bool(features.check_feature("raqm"))


def _drawable_form(cluster: str) -> str:
    if unicodedata.category(cluster[0]) in ("Mn", "Mc", "Me", "Cf"):
        return ""
    if cluster[0] == " ":
        return " "
    if not can_shape():
        # Unshaped, a flag is two boxed letters and a joined emoji falls apart.
        if not _UNSHAPED.match(cluster) or _FLAG_OR_RIGHT_TO_LEFT.match(cluster):
            return ""
        cluster = cluster[0]
    if len(_ACCENTS.findall(cluster)) > _MOST_MARKS:
        cluster = _ACCENTS.sub("", cluster)
    # NFKC turns the decorated alphabets of nicknames back into letters.
    for form in (cluster, unicodedata.normalize("NFKC", cluster), cluster[0]):
        if all(_face_for(part, TEXT) for part in _CLUSTER.findall(form)):
            return form
    return ""


@lru_cache(maxsize=4096)
def _face_for(cluster: str, wanted: Face) -> Face | None:
    faces = fallbacks(wanted)
    if _EMOJI.match(cluster):
        faces = (EMOJI, *faces)
    needed = [c for c in cluster if c not in _JOINERS]
    return next((face for face in faces if all(has_glyph(face, c) for c in needed)), None)


@lru_cache(maxsize=16)
def _latin_in(face: Face) -> frozenset[str]:
    return frozenset(c for c in (*map(chr, range(32, 384)), *"‘’“”„…") if has_glyph(face, c))


def _letters(text: str, wanted: Face) -> Iterator[tuple[str, Face]]:
    """Each character with its face. A word that changes face does so whole, if Noto Sans can."""
    for word in regex.findall(r"\p{Latin}+|\X", text):
        for cluster in _CLUSTER.findall(word):
            if face := _face_for(word, wanted) or _face_for(cluster, wanted):
                yield cluster, face


def _direction(character: str) -> str:
    kind = unicodedata.bidirectional(character)
    return "rtl" if kind in ("R", "AL") else "ltr" if kind in ("L", "EN", "AN") else ""


def _runs(line: str, wanted: Face, base: str) -> list[tuple[str, Face, str]]:
    """Stretches of one face and one direction, from left to right.

    Raqm orders text within one font only, so the order between fonts is settled here.
    """
    if base == "ltr" and _latin_in(wanted).issuperset(line):
        return [(line, wanted, base)]
    letters = list(_letters(line, wanted))
    strong = [_direction(text[0]) for text, _ in letters]
    settled = []
    for i, (text, face) in enumerate(letters):
        before = next(filter(None, reversed(strong[:i])), base)
        after = next(filter(None, strong[i:]), base)
        settled.append((strong[i] or (before if before == after else base), face, text))
    stretches = []
    for direction, stretch in groupby(settled, key=lambda letter: letter[0]):
        runs = [
            ("".join(text for *_, text in same), face, direction)
            for face, same in groupby(stretch, key=lambda letter: letter[1])
        ]
        stretches.append(runs[::-1] if direction == "rtl" else runs)
    return [run for runs in (stretches[::-1] if base == "rtl" else stretches) for run in runs]


@lru_cache(maxsize=4096)
def _width(text: str, face: Face) -> float:
    """In ems, so that one measurement serves every size."""
    return sum(_advance(run, own) for run, own, _ in _runs(text, face, "ltr"))


def _advance(run: str, face: Face) -> float:
    if _PLAIN.fullmatch(run):
        return sum(_step(run[i : i + 2], face) for i in range(len(run)))
    return font(face, _MASTER_SIZE).getlength(run) / _MASTER_SIZE


@lru_cache(maxsize=8192)
def _step(pair: str, face: Face) -> float:
    """The advance of the first of two characters, kerned and never joined as a ligature."""
    apart = ["-liga"] if can_shape() else None
    both, second = (font(face, _MASTER_SIZE).getlength(t, features=apart) for t in (pair, pair[1:]))
    return (both - second) / _MASTER_SIZE


@lru_cache(maxsize=512)
def _master_glyph(character: str, face: Face) -> tuple[Image.Image, int, int]:
    """A character's ink, and where that lies from the pen on the baseline."""
    master = font(face, _MASTER_SIZE)
    left, top, right, bottom = map(int, master.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, master, anchor="ls")
    return mask, left, top


@lru_cache(maxsize=4096)
def _glyph(character: str, face: Face, size: int) -> tuple[Image.Image, int, int]:
    (mask, x, y), scale = _master_glyph(character, face), size / _MASTER_SIZE
    left, top = floor(x * scale), floor(y * scale)
    width, height = ceil(mask.width * scale) + 1, ceil(mask.height * scale) + 1
    window = (
        left / scale - x,
        top / scale - y,
        (left + width) / scale - x,
        (top + height) / scale - y,
    )
    mask = mask.transform((4 * width, 4 * height), Image.Transform.EXTENT, window)
    return mask.reduce(4), left, top


def _wrap(words: Sequence[str], face: Face, width: float) -> list[str]:
    lines, used = [""], 0.0
    for word in words:
        needed = _width(word, face)
        if word != " " and lines[-1] and used + needed > width:
            lines.append("")
            used = 0.0
        lines[-1] += word
        used += needed
    return lines


def fit(text: str, style: Lettering, room: Size) -> tuple[list[str], int]:
    """The text's lines, at the largest size that has room for them."""
    largest = max(1, min(style.size, int(room[1] / LINE_HEIGHT)))
    smallest = min(largest, style.smallest or max(1, style.size * 3 // 4))
    words, face = _WORD.findall(text), style.face
    longest = max(_width(word, face) for word in words)
    spare = range(smallest - 1, smallest // 2 - 1, -1) if style.ours and smallest > 1 else ()
    for size in (*range(largest, smallest, -2), smallest, *spare):
        width = room[0] / size
        most = max(1, min(style.lines, int(room[1] / (size * LINE_HEIGHT))))
        if longest <= width and len(lines := _wrap(words, face, width)) <= most:
            # As many lines, made narrower, so that the last is not one stray word.
            narrower = (_wrap(words, face, width * n / 10) for n in range(5, 10) if lines[1:])
            lines = next((it for it in narrower if len(it) == len(lines)), lines)
            break
    else:
        lines = _cut(words, face, width, most)
    return [line.rstrip() for line in lines], size


def _cut(words: Sequence[str], face: Face, width: float, most: int) -> list[str]:
    """The last resort: breaks each word that is wider than a line, and drops what is left over."""
    pieces: list[str] = []
    for word in words:
        pieces += _CLUSTER.findall(word) if _width(word, face) > width else [word]
    lines = _wrap(pieces, face, width)
    if len(lines) > most:
        letters = _CLUSTER.findall(lines[most - 1] + lines[most])
        lines[most - 1 :] = [_wrap(letters, face, width - _width("…", face))[0].rstrip() + "…"]
    return lines


def _indent(spare: int, align: Align) -> int:
    return {"left": 0, "centre": spare // 2, "right": spare}[align]


def _ink(lines: list[str], size: int, style: Lettering) -> Image.Image:
    base = "ltr" if style.ours else next(filter(None, map(_direction, "".join(lines))), "ltr")
    face = style.face
    widths = [round(_width(line, face) * size) for line in lines]
    step = int(size * LINE_HEIGHT)
    # A margin of one em catches swashes and tall scripts.
    mask = Image.new("L", (max(widths) + 2 * size, step * len(lines) + 2 * size))
    pen = ImageDraw.Draw(mask)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x: float = size + _indent(max(widths) - width, style.align)
        y = size + row * step + round(size * 0.95)
        for run, own, direction in _runs(line, face, base):
            if direction == "rtl" or not _PLAIN.fullmatch(run):
                rtl = "rtl" if direction == "rtl" else None
                pen.text((x, y), run, 255, font(own, size), anchor="ls", direction=rtl)
                x += _advance(run, own) * size
                continue
            for i, character in enumerate(run):
                glyph, across, down = _glyph(character, own, size)
                pen.bitmap((round(x) + across, y + down), glyph, 255)
                x += _step(run[i : i + 2], own) * size
    left, top, right, bottom = mask.getbbox() or (0, size, 1, size)
    overhang = max(0, size - top, bottom - (mask.height - size))
    return mask.crop((left, size - overhang, right, mask.height - size + overhang))
