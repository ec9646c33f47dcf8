"""The text in a file that somebody saved."""

from json import detect_encoding

from bs4.dammit import UnicodeDammit


def text_of(data: bytes) -> str:
    """Reads any form of Unicode, and what Windows calls ANSI.

    A statistical detector will not do: in a file of three lines it takes sound UTF-8 for ANSI.
    """
    encodings = [detect_encoding(data), "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
