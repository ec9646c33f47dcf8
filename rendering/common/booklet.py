"""A PDF for phones: on each page a picture, and under it words that can be searched and copied."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from io import BytesIO
from math import sqrt
from typing import TYPE_CHECKING, Final, NamedTuple

import regex
from PIL import Image

from rendering.common.fonts import TEXT, has_glyph, path_of
from rendering.common.lettering import Lettering, measure, write

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_WIDTH = 420
"""In points, which is about A5."""
_MARGIN = 18
_COLUMN = _WIDTH - 2 * _MARGIN
_HEADING, _BODY = 20, 14
_LEADING, _GAP = 1.3, 7
_FONT = "Text"
_BEST_QUALITY, _LEAST_QUALITY = 85, 50
_NARROWEST = 120
_FONT_BYTES, _PAGE_BYTES = 150_000, 1_200
"""Kept back for the font, and for each page's own entries."""
_PIXELS_A_POINT = 2
_INVISIBLE: Final = 3
_NEEDS_SHAPING = regex.compile(r"[^\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]")


class Page(NamedTuple):
    bookmark: str
    image: Image.Image
    heading: str = ""
    paragraphs: Sequence[str] = ()
    shares: int = 1
    """How much of the file it may take, against other pages."""


class Colours(NamedTuple):
    paper: str
    words: str
    headings: str


class _Paragraph(NamedTuple):
    """Lines of type or, where the font cannot set them, a picture of the words."""

    text: str
    size: int
    colour: str
    height: float = 0
    lines: Sequence[str] = ()
    jpeg: bytes = b""


def booklet(title: str, pages: Iterable[Page], shares: int, limit: int, colours: Colours) -> bytes:
    """Takes pages one at a time, and shrinks each to its part of `limit` bytes.

    `shares` is the sum of the pages' own.
    """
    pdf = _new_document(file := BytesIO(), title)
    room = limit - _FONT_BYTES - shares * _PAGE_BYTES
    for number, page in enumerate(pages):
        share = room * page.shares // shares
        shares -= page.shares
        words = _paragraphs(page, colours, share // 2)
        spent = sum(len(it.jpeg) + len(it.text.encode()) for it in words)
        picture = _jpeg_within(page.image, share - spent)
        room -= spent + len(picture)
        top = sum(paragraph.height for paragraph in words) + _MARGIN * bool(words)
        height = top + _WIDTH * page.image.height / page.image.width
        pdf.setPageSize((_WIDTH, height))
        pdf.setFillColor(colours.paper)
        # Past the edges, or a viewer that rounds the page up shows a white hairline.
        pdf.rect(-2, -2, _WIDTH + 4, height + 4, stroke=0, fill=1)
        _draw_jpeg(pdf, picture, (0, top, _WIDTH, height - top))
        for paragraph in words:
            _draw_paragraph(pdf, paragraph, top)
            top -= paragraph.height
        pdf.bookmarkPage(str(number))
        pdf.addOutlineEntry(page.bookmark, str(number))
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def _new_document(file: BytesIO, title: str) -> Canvas:
    # ReportLab is loaded only here, since most processes never need it.
    from reportlab.pdfgen.canvas import Canvas

    _set_up_reportlab()
    pdf = Canvas(file, invariant=True, lang="en")
    pdf.setTitle(title)
    pdf.setAuthor("")
    pdf.setSubject("")
    return pdf


@cache
def _set_up_reportlab() -> None:
    from reportlab import rl_config
    from reportlab.pdfbase import pdfmetrics, ttfonts

    # Spelling binary data out as text would make the file a quarter larger.
    rl_config.useA85 = 0
    rl_config.canvas_basefontname = _FONT
    pdfmetrics.registerFont(ttfonts.TTFont(_FONT, path_of(TEXT)))


def _paragraphs(page: Page, colours: Colours, room: int) -> list[_Paragraph]:
    """A page's words. Pictures of words stop at `room` bytes, and the rest are unseen type."""
    texts = [(page.heading, _HEADING, colours.headings)]
    texts += [(text, _BODY, colours.words) for text in page.paragraphs]
    found = []
    for text, size, colour in texts:
        plain = _Paragraph(" ".join(text.split()), size, colour)
        if not plain.text:
            continue
        if _can_set(plain.text):
            lines = _wrapped(plain.text, size)
            found.append(plain._replace(height=len(lines) * size * _LEADING + _GAP, lines=lines))
            continue
        lettered = _lettered(plain, colours.paper) if room > 0 else plain
        room -= len(lettered.jpeg)
        found.append(lettered if room > 0 else plain)
    return found


def _can_set(text: str) -> bool:
    return not _NEEDS_SHAPING.search(text) and all(has_glyph(TEXT, letter) for letter in set(text))


def _wrapped(text: str, size: int) -> list[str]:
    from reportlab.lib.utils import simpleSplit

    # No letter is much over an em wide, so a word of this length always fits a line.
    longest = _COLUMN // size
    return list(
        simpleSplit(regex.sub(rf"(\S{{{longest}}})(?=\S)", r"\1 ", text), _FONT, size, _COLUMN)
    )


def _lettered(paragraph: _Paragraph, paper: str) -> _Paragraph:
    size, width = paragraph.size * _PIXELS_A_POINT, _COLUMN * _PIXELS_A_POINT
    style = Lettering(size, TEXT, lines=30, align="left", smallest=size, english=True)
    room = (width, 40 * size)
    inked = measure(paragraph.text, style, room)[1]
    height = inked + (_GAP + 2) * _PIXELS_A_POINT
    image, spare = Image.new("RGB", (width, height), paper), (room[1] - inked) // 2
    write(image, (0, -spare, width, room[1] - spare), paragraph.text, style, paragraph.colour)
    return paragraph._replace(height=height / _PIXELS_A_POINT, jpeg=_jpeg(image, _LEAST_QUALITY))


def _draw_paragraph(pdf: Canvas, paragraph: _Paragraph, top: float) -> None:
    pen = pdf.beginText(_MARGIN, top - paragraph.size)
    pen.setFont(_FONT, paragraph.size, paragraph.size * _LEADING)
    pen.setFillColor(paragraph.colour)
    if paragraph.lines:
        pen.textLines(list(paragraph.lines))
        pdf.drawText(pen)
        return
    if paragraph.jpeg:
        _draw_jpeg(
            pdf, paragraph.jpeg, (_MARGIN, top - paragraph.height, _COLUMN, paragraph.height)
        )
    # Unseen type stands in for the picture, and says what it is for searching and reading aloud.
    pen.setTextRenderMode(_INVISIBLE)
    pen.textLine("x" * 50)
    pdf.saveState()
    pdf.addLiteral(f"/Span <</ActualText <FEFF{paragraph.text.encode('utf-16-be').hex()}>>> BDC")
    pdf.drawText(pen)
    pdf.addLiteral("EMC")
    pdf.restoreState()


class _StoredJpeg(NamedTuple):
    """A JPEG as ReportLab embeds it. Its own `ImageReader` would decode each one, and keep it."""

    data: bytes

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self.data)

    def __str__(self) -> str:
        return sha256(self.data).hexdigest()


def _draw_jpeg(pdf: Canvas, data: bytes, place: tuple[float, float, float, float]) -> None:
    pdf.drawImage(_StoredJpeg(data), *place)


def _jpeg_within(image: Image.Image, room: int) -> bytes:
    """At the best quality if that fits, or else at the least, and smaller until it does."""
    if len(data := _jpeg(image, _BEST_QUALITY)) <= room:
        return data
    data, width = _jpeg(image, _LEAST_QUALITY), image.width
    while len(data) > room and width > _NARROWEST:
        width = max(_NARROWEST, int(width * 0.85 * sqrt(max(room, 0) / len(data))))
        smaller = image.resize(
            (width, image.height * width // image.width), Image.Resampling.HAMMING
        )
        data = _jpeg(smaller, _LEAST_QUALITY)
    return data


def _jpeg(image: Image.Image, quality: int) -> bytes:
    image.save(file := BytesIO(), "JPEG", quality=quality, optimize=True)
    return file.getvalue()
