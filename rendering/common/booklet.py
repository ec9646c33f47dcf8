"""A picture book as a PDF: white A4 pages, with words that can be searched and copied."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO
from math import sqrt
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

import regex
from PIL import Image

from engine.language import current
from rendering.common.fonts import ROUND_BOLD, TEXT, Face, has_glyph, path_of
from rendering.common.lettering import Lettering, fit, lettered

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_WIDTH, _HEIGHT = 595.28, 841.89
"""A4, in points."""
_MARGIN, _FOOT = 36, 54
_COLUMN, _DEPTH = 523, _HEIGHT - _MARGIN - _FOOT
_SIZES = (21, 18, 15, 12, 9, 6)
"""A page takes the largest type that leaves room for its picture."""
_LEAST_PICTURE = 350
_SHORT_HEADING = 60
_HEADING, _LEADING, _GAP, _AROUND_PICTURE = 1.7, 1.3, 0.6, 20
_PAPER, _INK = "#ffffff", "#2b2033"
_BEST_QUALITY, _LEAST_QUALITY = 85, 50
_NARROWEST = 120
_FONT_BYTES, _PAGE_BYTES = 150_000, 1_200
"""Kept back for the font, and for each page's own entries."""
_PIXELS_A_POINT = 3
_OUTLINED: Final = 2
_INVISIBLE: Final = 3
_NEEDS_SHAPING = regex.compile(r"[^\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]")


class Page(NamedTuple):
    bookmark: str
    image: Image.Image
    """It is shown whole, and as large as the words allow."""
    heading: str = ""
    paragraphs: Sequence[str] = ()
    shares: int = 1
    """How much of the file it may take, against other pages."""


class _Paragraph(NamedTuple):
    """Lines of type or, where the font cannot set them, a picture of the words."""

    text: str
    face: Face
    size: int
    colour: str
    height: float = 0
    lines: Sequence[str] = ()
    jpeg: bytes = b""


def booklet(title: str, pages: Iterable[Page], shares: int, limit: int, colour: str) -> bytes:
    """Takes pages one at a time, and shrinks each to its part of `limit` bytes.

    `shares` is at least the sum of the pages' own, and `colour` is that of their headings.
    """
    pdf = _new_document(file := BytesIO(), title)
    room = limit - _FONT_BYTES - shares * _PAGE_BYTES
    for number, page in enumerate(pages):
        share = room * page.shares // shares
        shares -= page.shares
        for size in _SIZES:
            words = _paragraphs(page, size, colour, share // 2)
            spare = _DEPTH - sum(it.height for it in words) - 2 * _AROUND_PICTURE
            if spare >= _LEAST_PICTURE:
                break
        spent = sum(len(it.jpeg) + len(it.text.encode()) for it in words)
        picture = _jpeg_within(page.image, share - spent)
        room -= spent + len(picture)
        scale = min(_COLUMN / page.image.width, max(spare, 1) / page.image.height)
        width, height = page.image.width * scale, page.image.height * scale
        top = _HEIGHT - _MARGIN - (spare - height) * 0.4
        for index, paragraph in enumerate(words):
            _draw_paragraph(pdf, paragraph, top)
            top -= paragraph.height
            if index == 0:
                top -= height + _AROUND_PICTURE
                pdf.drawImage(_StoredJpeg(picture), (_WIDTH - width) / 2, top + 8, width, height)
                top -= _AROUND_PICTURE
        if number:
            folio = _Paragraph("", TEXT, 12, colour, lines=[str(number)])
            _draw_paragraph(pdf, folio, _MARGIN + 6)
        pdf.bookmarkPage(str(number))
        pdf.addOutlineEntry(page.bookmark, str(number))
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def _new_document(file: BytesIO, title: str) -> Canvas:
    # ReportLab is loaded only here, since most processes never need it.
    from reportlab import rl_config
    from reportlab.pdfbase import pdfmetrics, ttfonts
    from reportlab.pdfgen.canvas import Canvas

    # Spelling binary data out as text would make the file a quarter larger.
    rl_config.useA85 = 0
    rl_config.canvas_basefontname = TEXT.file
    for face in (TEXT, ROUND_BOLD):
        if face.file not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(ttfonts.TTFont(face.file, path_of(face)))
    pdf = Canvas(file, (_WIDTH, _HEIGHT), invariant=True, lang=current.get())
    pdf.setTitle(title)
    pdf.setAuthor("")
    pdf.setSubject("")
    return pdf


def _paragraphs(page: Page, size: int, colour: str, room: int) -> list[_Paragraph]:
    """The heading, then the rest. Pictures of words stop at `room` bytes, and leave unseen type."""
    larger = round(size * _HEADING) if len(page.heading) <= _SHORT_HEADING else size
    found = [_Paragraph(page.heading, ROUND_BOLD, larger, colour)]
    found += [_Paragraph(text, TEXT, size, _INK) for text in page.paragraphs]
    for index, paragraph in enumerate(found):
        plain = found[index] = paragraph._replace(text=" ".join(paragraph.text.split()))
        if _can_set(plain.text, plain.face):
            found[index] = _typeset(plain)
        elif room > 0:
            pictured = _pictured(plain)
            room -= len(pictured.jpeg)
            found[index] = pictured if room > 0 else plain
    return found


def _can_set(text: str, face: Face) -> bool:
    return not _NEEDS_SHAPING.search(text) and all(has_glyph(face, letter) for letter in set(text))


def _typeset(paragraph: _Paragraph) -> _Paragraph:
    """The type shrinks for a long word, which is broken only as a last resort."""
    style = Lettering(paragraph.size, paragraph.face, lines=1000, smallest=_SIZES[-2])
    # A little is spare, as ReportLab does not kern.
    lines, size = (
        fit(paragraph.text, style, (_COLUMN - 16, 10**6)) if paragraph.text else ([], style.size)
    )
    return paragraph._replace(size=size, height=size * (len(lines) * _LEADING + _GAP), lines=lines)


def _pictured(paragraph: _Paragraph) -> _Paragraph:
    size, width = paragraph.size * _PIXELS_A_POINT, _COLUMN * _PIXELS_A_POINT
    style = Lettering(size, paragraph.face, lines=30, smallest=size // 2, ours=True)
    ink = lettered(paragraph.text, style, (width, 40 * size))
    height = ink.height + round(size * (_GAP + 0.2))
    image = Image.new("RGB", (width, height), _PAPER)
    image.paste(paragraph.colour, ((width - ink.width) // 2, 0), ink)
    return paragraph._replace(height=height / _PIXELS_A_POINT, jpeg=_jpeg(image, _LEAST_QUALITY))


def _draw_paragraph(pdf: Canvas, paragraph: _Paragraph, top: float) -> None:
    size = paragraph.size
    pdf.setFont(paragraph.face.file, size)
    pdf.setFillColor(paragraph.colour)
    # ReportLab embeds a variable font's default weight, so an outline makes a heading bold.
    pdf.setStrokeColor(paragraph.colour)
    pdf.setLineWidth(size / 18)
    pdf.setLineJoin(1)
    mode: Literal[2] | None = _OUTLINED if paragraph.face == ROUND_BOLD else None
    for index, line in enumerate(paragraph.lines):
        pdf.drawCentredString(_WIDTH / 2, top - size * (1 + index * _LEADING), line, mode)
    if paragraph.lines or not paragraph.text:
        return
    if paragraph.jpeg:
        height = paragraph.height
        pdf.drawImage(_StoredJpeg(paragraph.jpeg), _MARGIN, top - height, _COLUMN, height)
    # Unseen type stands in for the picture, and says what it is for searching and reading aloud.
    pen = pdf.beginText(_MARGIN, top - size)
    pen.setTextRenderMode(_INVISIBLE)
    pen.textLine("x" * (_COLUMN // size))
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
