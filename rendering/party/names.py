"""Monsters' names as pictures show them."""

from collections.abc import Sequence

from engine.language import _
from engine.party.model.monster import Monster
from engine.party.stock import shown
from engine.party.text.notation import told_apart
from engine.words import shorten
from rendering.common.lettering import drawable

_IN_A_SENTENCE = 24


def drawn_names(monsters: Sequence[Monster]) -> list[str]:
    """By seat. A name that no font can draw gives way to the seat's number."""
    names = enumerate((shown(monster.name) for monster in monsters), start=1)
    return told_apart([drawable(name, _("Monster {number}", number=n)) for n, name in names])


def short_names(names: Sequence[str]) -> list[str]:
    """Short enough that a sentence with two of them keeps its ending."""
    return told_apart([shorten(shown(name), _IN_A_SENTENCE) for name in names])
