"""How big things may be, and the checks on what players write."""

import re
import unicodedata

from engine.errors import Illegal
from engine.words import fold

TABLE_SIZES = range(2, 11)
MOST_LAPS = 20

LONGEST_NAME = 40
LONGEST_WAY = 30
LONGEST_LIKES = 100
LONGEST_SCENE = 300
LONGEST_EFFECT = 150
LONGEST_YELL = 24
LONGEST_DESCRIPTION = 200
LONGEST_STORY = 3000
MOST_EFFECTS = 12
"""A monster keeps this many of the things that happened to it, which bounds a stored state."""

PICTURE_ID = r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,79}"


def check_text(text: str, what: str, longest: int, *, needed: bool = False) -> None:
    if len(text) > longest:
        raise Illegal(f"{what} can be {longest} characters long. Yours has {len(text)}.")
    if needed and not fold(text):
        raise Illegal(f"{what} cannot be blank. Write a word or two.")
    if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\t\r\n" for c in text):
        raise Illegal(f"{what} holds a character that cannot be shown. Please type it afresh.")


def check_picture(picture: str | None) -> None:
    if picture is not None and not re.fullmatch(PICTURE_ID, picture):
        raise Illegal("That is not the id of a picture. Upload the picture instead.")
