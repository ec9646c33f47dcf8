"""Monsters' names as pictures show them."""

from collections.abc import Sequence

from engine.party.model.monster import Monster
from engine.party.text.notation import told_apart
from engine.words import shorten
from rendering.common.lettering import drawable

_IN_A_SENTENCE = 24


def drawn_names(monsters: Sequence[Monster]) -> list[str]:
    """By seat. A name that no font can draw gives way to the seat's number."""
    return told_apart([drawable(m.name, f"Monster {seat + 1}") for seat, m in enumerate(monsters)])


def short_names(names: Sequence[str]) -> list[str]:
    """Short enough that a sentence with two of them keeps its ending."""
    return told_apart([shorten(name, _IN_A_SENTENCE) for name in names])
