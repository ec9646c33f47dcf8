"""What is wrong with a monster or a move, first fault first. `text.refusals` puts it into words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from engine.party.model import limits
from engine.party.model.monster import EXTRAS, LOOKS, SQUARES, WORDS, Monster
from engine.party.model.moves import Affect, Arrive, Continue, Give, Move, Present, Withdraw
from engine.party.model.view import View
from engine.party.rules.choices import on_table, others, own_seat
from engine.party.rules.legal import legal_moves
from engine.words import fold

Rule: TypeAlias = Literal[
    "too_long", "blank", "unprintable", "picture", "laps", "table_size",
    "size", "squares", "no_mouth", "negative", "skill", "ways", "free_way", "overspent", "look",
    "no_risk", "overdrawn", "likes", "tie", "own_monster", "no_monster",
    "no_loser", "still_trying", "seated", "old_rules", "full", "over",
]  # fmt: skip


class Obstacle(NamedTuple):
    """A broken rule, with the figure that it allows and the one that it got."""

    rule: Rule | Literal["not_due", "not_asked"]
    most: int = 0
    got: int = 0
    part: str = ""
    """Which of `limits.LONGEST` it is about."""


Obstacles: TypeAlias = Iterator[Obstacle]


def to_words(part: str, text: str, *, needed: bool = False) -> Obstacles:
    if len(text) > limits.LONGEST[part]:
        yield Obstacle("too_long", limits.LONGEST[part], len(text), part)
    if (needed or part == "name") and not fold(text):
        yield Obstacle("blank", part=part)
    if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\t\r\n" for c in text):
        yield Obstacle("unprintable", part=part)


def to_picture(picture: str | None) -> Obstacles:
    if picture is not None and not re.fullmatch(limits.PICTURE_ID, picture):
        yield Obstacle("picture")


def to_laps(laps: int) -> Obstacles:
    if not 1 <= laps <= limits.MOST_LAPS:
        yield Obstacle("laps", limits.MOST_LAPS)


def to_size(size: int) -> Obstacles:
    if not 1 <= size <= SQUARES:
        yield Obstacle("size", SQUARES)


def to_ways(dice: int, names: Sequence[str]) -> Obstacles:
    if not 0 <= dice <= SQUARES:
        yield Obstacle("skill", SQUARES - 1)
    if len(names) > dice:
        yield Obstacle("ways", dice, len(names))


def to_spending(size: int, eat: int, move: int, grab: int) -> Obstacles:
    if eat < 1:
        yield Obstacle("no_mouth")
    if min(move, grab) < 0:
        yield Obstacle("negative")
    if eat + move + grab > size:
        yield Obstacle("overspent", size, eat + move + grab)


def to_monster(monster: Monster) -> Obstacles:
    for part in (*WORDS, *EXTRAS):
        yield from to_words(part, getattr(monster, part))
    yield from to_size(monster.size)
    if len(set(monster.squares) & set(range(1, SQUARES + 1))) != monster.size:
        yield Obstacle("squares", SQUARES)
    for way in (*monster.moves, *monster.grabs):
        yield from to_words("way", way.name, needed=True)
        if way.dice < 1:
            yield Obstacle("free_way")
    yield from to_spending(monster.size, monster.eat, monster.move, monster.grab)
    yield from to_picture(monster.picture)
    if not 0 <= monster.look < LOOKS:
        yield Obstacle("look", LOOKS - 1)


def to_move(view: View, move: Move) -> Obstacles:
    match move:
        case Arrive(monster):
            yield from to_arriving(view)
            if view.seat != len(view.guests):
                yield Obstacle("seated")
            yield from to_monster(monster)
        case Affect(effect) if view.phase != "over" and view.seat in view.order:
            yield from _to_affecting(view)
            yield from to_words("effect", effect, needed=True)
        case _ if view.seat not in view.due:
            yield Obstacle("not_due")
        case Present() if view.phase == "present":
            yield from to_stuff(move, view)
            if move.dice > (most := view.guests[view.presenter].dice):
                yield Obstacle("overdrawn", most)
        case Continue() | Withdraw() if view.phase == "withdraw":
            yield from to_effect(move.effect)
            if move.effect and on_table(view.turn).tries[-1].margin == 0:
                yield Obstacle("tie")
        case Give() if view.phase == "keep":
            yield from to_friend(move.friend, view)
        case _ if move not in legal_moves(view):
            yield Obstacle("not_asked")


def to_arriving(view: View) -> Obstacles:
    """What keeps any late guest out, whatever their monster."""
    if view.phase == "over":
        yield Obstacle("over")
    if view.rules == 1:
        yield Obstacle("old_rules")
    if len(view.guests) == limits.TABLE_SIZES[-1]:
        yield Obstacle("full", len(view.guests))


def _to_affecting(view: View) -> Obstacles:
    if view.turn and view.seat == view.presenter:
        yield Obstacle("still_trying")
    if view.guests[own_seat(view)].loser is None:
        yield Obstacle("no_loser")


def to_stuff(stuff: Present, view: View) -> Obstacles:
    """The faults in Stuff that can be judged before its turn comes."""
    yield from to_words("scene", stuff.scene, needed=True)
    yield from to_effect(stuff.effect)
    yield from to_words("description", stuff.description)
    yield from to_picture(stuff.picture)
    yield from to_risk(stuff.dice)
    yield from to_likes(stuff, view)


def to_risk(dice: int) -> Obstacles:
    if dice < 1:
        yield Obstacle("no_risk")


def to_likes(stuff: Present, view: View) -> Obstacles:
    for marked in (stuff.tasty, stuff.shiny):
        if len(set(marked) & set(others(view.guests, view.seat))) != len(marked):
            yield Obstacle("likes")


def to_effect(effect: str) -> Obstacles:
    return to_words("effect", effect, needed=bool(effect))


def to_friend(friend: int, view: View) -> Obstacles:
    if friend == view.seat:
        yield Obstacle("own_monster")
    if friend not in view.order:
        yield Obstacle("no_monster", len(view.order))
