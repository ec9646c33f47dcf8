"""The text in a file that somebody saved."""

from bs4.dammit import UnicodeDammit

from engine.errors import Refused


def text_of(data: bytes, name: str) -> str:
    """Reads UTF-8, what Windows calls ANSI, and any Unicode that has a byte-order mark."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise Refused(f"{name} is not plain text in one encoding. Save it again as UTF-8.")
    return text
