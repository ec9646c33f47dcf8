"""Players' text inside a box: shrunk, wrapped and cut short until it fits, in any script."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import regex
from PIL import Image, ImageDraw, features

from rendering.common.fonts import EMOJI, TEXT, Face, fallbacks, font, has_glyph

Box = tuple[int, int, int, int]
Colour = str | int | tuple[int, ...]
Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.2
_MOST_CHARACTERS = 1000
_MOST_MARKS = 2
_MASTER_SIZE = 96
_CLUSTER = regex.compile(r"\X")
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


class Letter(NamedTuple):
    """What a reader sees as one character, with the face that draws it."""

    text: str
    face: Face


Line = tuple[Letter, ...]
_Word = tuple[Line, float]
"""A piece of a line that is not broken, and its width in ems."""


@dataclass(frozen=True)
class Lettering:
    """How to set text. It shrinks as far as `smallest` (3/4 of `size` unless given)."""

    size: int
    face: Face = TEXT
    lines: int = 1
    align: Align = "centre"
    smallest: int | None = None
    english: bool = False
    """Our own sentence, which runs left to right even if it starts with an Arabic name."""


def write(
    image: Image.Image, box: Box, text: str, style: Lettering, fill: Colour, *, fallback: str = ""
) -> Box:
    """Draw text midway down a box, and return the part of the box that it took.

    `fallback` is drawn if none of the text can be.
    """
    left, top, right, bottom = box
    room = (right - left, bottom - top)
    mask = _set(drawable(text, fallback), style, room)
    x = left + _indent(room[0] - mask.width, style.align)
    y = top + (room[1] - mask.height) // 2
    image.paste(fill, (x, y), mask)
    return x, y, x + mask.width, y + mask.height


def measure(text: str, style: Lettering, room: tuple[int, int]) -> tuple[int, int]:
    """The width and height that `write` would take of a box of this size."""
    return _set(drawable(text), style, room).size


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
def _has_ascii(face: Face) -> bool:
    return all(has_glyph(face, chr(code)) for code in range(32, 127))


def _letters(text: str, wanted: Face) -> Line:
    """A word that the wanted face cannot finish changes face as a whole, if Noto Sans can."""
    if text.isascii() and _has_ascii(wanted):
        return tuple(Letter(character, wanted) for character in text)
    letters: list[Letter] = []
    for word in regex.findall(r"\p{Latin}+|\X", text):
        whole = _face_for(word, wanted)
        for cluster in _CLUSTER.findall(word):
            if face := whole or _face_for(cluster, wanted):
                letters.append(Letter(cluster, face))
    return tuple(letters)


def _direction(letter: Letter) -> str:
    kind = unicodedata.bidirectional(letter.text[0])
    return "rtl" if kind in ("R", "AL") else "ltr" if kind in ("L", "EN", "AN") else ""


def _runs(line: Line, base: str) -> list[tuple[str, Face, str]]:
    """Stretches of one face and one direction, from left to right.

    Raqm orders text within one font only, so the order between fonts is settled here.
    """
    strong = [_direction(letter) for letter in line]
    settled = []
    for i, direction in enumerate(strong):
        before = next((d for d in reversed(strong[:i]) if d), base)
        after = next((d for d in strong[i:] if d), base)
        settled.append(direction or (before if before == after else base))
    stretches = []
    for direction, pairs in groupby(zip(line, settled, strict=True), key=lambda pair: pair[1]):
        runs = [
            ("".join(letter.text for letter, _ in same), face, direction)
            for face, same in groupby(pairs, key=lambda pair: pair[0].face)
        ]
        stretches.append(runs[::-1] if direction == "rtl" else runs)
    return [run for runs in (stretches[::-1] if base == "rtl" else stretches) for run in runs]


@lru_cache(maxsize=4096)
def _advance(text: str, face: Face) -> float:
    """In ems. Plain text is summed from its pairs of letters, which are soon all known."""
    if text.isascii():
        return sum(_steps(text, face))
    return font(face, _MASTER_SIZE).getlength(text) / _MASTER_SIZE


def _steps(text: str, face: Face) -> list[float]:
    """How far the pen moves after each plain character, in ems."""
    return [_step(text[i : i + 2], face) for i in range(len(text))]


@lru_cache(maxsize=8192)
def _step(pair: str, face: Face) -> float:
    """The advance of the first of two characters, kerned and never joined as a ligature."""
    apart = ["-liga"] if can_shape() else None
    both, second = (font(face, _MASTER_SIZE).getlength(t, features=apart) for t in (pair, pair[1:]))
    return (both - second) / _MASTER_SIZE


@lru_cache(maxsize=4096)
def _glyph(character: str, face: Face, size: int) -> tuple[Image.Image, int, int]:
    """A character's ink, and where that lies from the pen on the baseline."""
    left, top, right, bottom = map(int, font(face, size).getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font(face, size), anchor="ls")
    return mask, left, top


def _width(line: Line) -> float:
    """In ems, so that one measurement serves every size."""
    return sum(
        _advance("".join(letter.text for letter in same), face)
        for face, same in groupby(line, key=lambda letter: letter.face)
    )


def _words(letters: Line) -> list[Line]:
    """The pieces between which a line may break: words, spaces and ideographs."""
    words: list[Line] = []
    joins = False
    for letter in letters:
        alone = letter.text == " " or unicodedata.east_asian_width(letter.text[0]) == "W"
        if joins and not alone:
            words[-1] += (letter,)
        else:
            words.append((letter,))
        joins = not alone
    return words


def _wrap(words: Sequence[_Word], width: float) -> list[Line]:
    lines: list[Line] = [()]
    used = 0.0
    for word, needed in words:
        if word[0].text != " " and lines[-1] and used + needed > width:
            lines.append(())
            used = 0.0
        lines[-1] += word
        used += needed
    return lines


def _measured(words: Iterable[Line]) -> list[_Word]:
    return [(word, _width(word)) for word in words]


def _balanced(words: Sequence[_Word], width: float, count: int) -> list[Line]:
    """As many lines, made narrower, so that the last is not one stray word."""
    narrower = (_wrap(words, width * tenths / 10) for tenths in range(5, 10) if count > 1)
    return next((lines for lines in narrower if len(lines) == count), None) or _wrap(words, width)


def _trimmed(line: Line) -> Line:
    return line[:-1] if line and line[-1].text == " " else line


def _cut(line: Line, width: float, face: Face) -> Line:
    ellipsis = _letters("…", face)
    # A line is never longer than this, however narrow its letters.
    line = line[: int(width * 5)]
    while line and _width(line + ellipsis) > width:
        line = line[:-1]
    return _trimmed(line) + ellipsis


def _fit(letters: Line, style: Lettering, room: tuple[int, int]) -> tuple[list[Line], int]:
    largest = max(1, min(style.size, int(room[1] / LINE_HEIGHT)))
    smallest = min(largest, style.smallest or max(1, style.size * 3 // 4))
    words = _measured(_words(letters))
    for size in (*range(largest, smallest, -2), smallest):
        width = room[0] / size
        most = max(1, min(style.lines, int(room[1] / (size * LINE_HEIGHT))))
        lines = _wrap(words, width)
        if len(lines) <= most and all(_width(_trimmed(line)) <= width for line in lines):
            return [_trimmed(line) for line in _balanced(words, width, len(lines))], size
    pieces: list[Line] = []
    for word, needed in words:
        pieces += [(letter,) for letter in word] if needed > width else [word]
    lines = _wrap(_measured(pieces), width)
    shown = [_trimmed(line) for line in lines[:most]]
    if len(lines) > most:
        shown[-1] = _cut(lines[most - 1] + lines[most], width, style.face)
    return shown, size


def _indent(spare: int, align: Align) -> int:
    return {"left": 0, "centre": spare // 2, "right": spare}[align]


@lru_cache(maxsize=256)
def _set(text: str, style: Lettering, room: tuple[int, int]) -> Image.Image:
    """The text's ink, as a mask no larger than the room."""
    letters = _letters(text, style.face)
    if not letters or min(room) < 1:
        return Image.new("L", (0, 0))
    lines, size = _fit(letters, style, room)
    # Stand-in fonts are opened at one size only, to save memory, and their ink is scaled.
    pen_size = size if all(letter.face == style.face for letter in letters) else _MASTER_SIZE
    mask = _ink(lines, pen_size, style)
    scale = min(size / pen_size, room[0] / mask.width, room[1] / mask.height)
    fitted = (max(1, int(mask.width * scale)), max(1, int(mask.height * scale)))
    return mask.resize(fitted, Image.Resampling.LANCZOS)


def _ink(lines: list[Line], size: int, style: Lettering) -> Image.Image:
    directions = (_direction(letter) for line in lines for letter in line)
    base = "ltr" if style.english else next(filter(None, directions), "ltr")
    widths = [round(_width(line) * size) for line in lines]
    step = int(size * LINE_HEIGHT)
    # A margin of one em catches swashes and tall scripts.
    mask = Image.new("L", (max(widths) + 2 * size, step * len(lines) + 2 * size))
    pen = ImageDraw.Draw(mask)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x: float = size + _indent(max(widths) - width, style.align)
        y = size + row * step + round(size * 0.95)
        text = "".join(letter.text for letter in line)
        if text.isascii() and base == "ltr" and _has_ascii(style.face):
            # FreeType takes ten times longer to draw a letter than it takes to stamp one.
            for character, advance in zip(text, _steps(text, style.face), strict=True):
                glyph, across, down = _glyph(character, style.face, size)
                pen.bitmap((round(x) + across, y + down), glyph, 255)
                x += advance * size
            continue
        for run, face, direction in _runs(line, base):
            rtl = "rtl" if direction == "rtl" else None
            pen.text((x, y), run, 255, font(face, size), anchor="ls", direction=rtl)
            x += _advance(run, face) * size
    left, top, right, bottom = mask.getbbox() or (0, size, 1, size)
    overhang = max(0, size - top, bottom - (mask.height - size))
    return mask.crop((left, size - overhang, right, mask.height - size + overhang))
