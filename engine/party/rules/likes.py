"""Guessing which likes a scene matches. The presenter has the last word."""

import unicodedata
from dataclasses import replace
from itertools import pairwise

import regex

from engine.language import ENGLISH, current, of_table, speaking
from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.rules.choices import others
from engine.party.stock import shown
from engine.party.vocabulary import UNSPACED, languages_of, listed_as, stem, words_of

_JOINERS = "[和与與及或的とや]|และ"
_DENIED_AFTERWARDS = regex.compile(
    "以外は?|を除いて|を除く|[はが](?:嫌い|きらい|苦手|ダメ|だめ|食べない)"
)
"""Japanese names a thing first, and excepts it afterwards."""


def matches(likes: str, scene: str) -> bool:
    """Whether a scene mentions something that is liked, and nothing that is excepted."""
    likes, scene = (unicodedata.normalize("NFKC", text) for text in (likes, scene))
    clauses = [_DENIED_AFTERWARDS.split(clause) for clause in regex.split("(?<=[、。])", likes)]
    if any(_mentions_unspaced(part, scene) for clause in clauses for part in clause[:-1]):
        return False
    likes = "".join(clause[-1] for clause in clauses)
    words, seen = words_of(likes), words_of(scene)
    codes, scene_code = languages_of(words), languages_of(seen)[0]
    liked, denied = _liked_and_denied(words, codes[0])
    present = {
        word
        for before, word in pairwise(["", *seen])
        if before not in listed_as(scene_code, "denials")
    }

    def mentioned(named: set[str]) -> bool:
        ours, theirs = _meaningful(named, codes[0]), _meaningful(present, scene_code)
        return any(
            {stem(word, code) for word in ours} & {stem(word, code) for word in theirs}
            for code in {*codes, scene_code}
        )

    if mentioned(denied - liked):
        return False
    if likes.strip("、。!") in listed_as("ja", "everything"):
        return True
    if liked & listed_as(codes[0], "everything") and not _meaningful(liked, codes[0]):
        return True
    return mentioned(liked) or _mentions_unspaced(likes, scene)


def with_likes(stuff: Present, view: View) -> Present:
    """This seat's Stuff, marked for every other monster whose likes its scene mentions."""

    def appeals(likes: str) -> bool:
        readings = set()
        for code in {ENGLISH, of_table.get(), current.get()}:
            with speaking(code):
                readings.add((shown(likes), shown(stuff.scene)))
        return any(matches(*reading) for reading in readings)

    monsters = {seat: view.guests[seat].monster for seat in others(view.guests, view.seat)}
    return replace(
        stuff,
        tasty=tuple(seat for seat, m in monsters.items() if appeals(m.eats)),
        shiny=tuple(seat for seat, m in monsters.items() if appeals(m.carries)),
    )


def _liked_and_denied(words: list[str], code: str) -> tuple[set[str], set[str]]:
    """A denial runs on through a list, since a wrong like would force a monster's move."""
    liking, clause = True, set[str]()
    found: dict[bool, set[str]] = {True: set(), False: set()}
    for word, following in pairwise([*words, "."]):
        if word in listed_as(code, "denials"):
            liking = False
            if following in ",.;!":  # "Brokkoli mag ich nicht"
                found[True] -= clause
                found[False] |= clause
        elif word in listed_as(code, "exceptions"):
            liking, clause = not liking, set()
        elif word in ".;!?)" or word in listed_as(code, "resumptions"):
            liking, clause = True, set()
        else:
            found[liking].add(word)
            clause = set() if word == "," else {*clause, word}
    return found[True], found[False]


def _meaningful(words: set[str], code: str) -> set[str]:
    return {w for w in words - listed_as(code) if not regex.match(rf"[{UNSPACED}\p{{P}}]", w)}


def _mentions_unspaced(likes: str, scene: str) -> bool:
    """Looks for the likely words of scripts that have no spaces to find them by."""
    runs = r"[\p{Katakana}ー]{2,}|\p{Hiragana}{2,}|[\p{Thai}\p{Lao}\p{Myanmar}\p{Khmer}\p{Hangul}]+"
    parted = regex.sub(_JOINERS, " ", likes)
    pieces = regex.findall(runs, f"{likes} {parted}")
    for run in regex.findall(r"\p{Han}+", parted):
        pieces += [run[start : start + 2] for start in range(max(1, len(run) - 1))]
    return any(piece in scene for piece in pieces)
