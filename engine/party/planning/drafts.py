"""A half-made monster, with the rules for its dice, and half-written Stuff."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from engine.content import PictureId
from engine.data import Data
from engine.language import N_, _
from engine.party import checks
from engine.party.model import content
from engine.party.model.limits import LONGEST
from engine.party.model.monster import EXTRAS, SQUARES, WORDS, Monster, spread
from engine.party.model.moves import Present
from engine.party.model.parts import KIND_OF, Part
from engine.party.model.view import Turn, View, table_order
from engine.party.rules.choices import asked, own_seat
from engine.party.rules.likes import with_likes

Page: TypeAlias = Literal[
    "start", "squares", "dice", "card", "done",
    "body", "colour", "eyes", "mouth", "legs", "arms", "extras",
]  # fmt: skip
SHAPES = {
    N_("round"): ((3, 4, 5, 6), False),
    N_("thin"): ((1, 3, 5), False),
    N_("long"): ((1, 2, 3, 4), True),
    N_("bumpy"): ((2, 5, 6, 7, 8), True),
    N_("tall"): ((1, 2, 3, 4, 5, 6), False),
    N_("huge"): ((1, 2, 3, 4, 5, 6, 7, 8), True),
}
"""Ready-made bodies: their squares, and whether the sheet is wide."""
LEAST = {"eat": 1, "grab": 0, "move": 0}
"""In the order in which spare dice are suggested."""
_SHARED = ("squares", "wide", "picture", "look", "parts", *WORDS, *EXTRAS)
"""The fields that are the same in a draft and in its monster."""


class StuffDraft(Data):
    """Stuff that its presenter has neither brought nor saved."""

    stuff: Present
    marked: bool = False
    """Whether the presenter has marked the likes, which are then never guessed."""
    other_picture: PictureId = None
    """A drawing's plain crop while its cut-out is chosen, and the other way round."""

    @property
    def pictures(self) -> set[str]:
        return {picture for picture in (self.stuff.picture, self.other_picture) if picture}

    def about(self, scene: str, view: View) -> "StuffDraft":
        """The draft with its scene edited. Likes are guessed anew, unless they were corrected."""
        stuff, guess = self.stuff, with_likes(self.stuff, view)
        guessed = (set(stuff.tasty), set(stuff.shiny)) == (set(guess.tasty), set(guess.shiny))
        edited = replace(stuff, scene=scene)
        if self.marked or (stuff.scene and not guessed):
            return replace(self, stuff=edited)
        return replace(self, stuff=with_likes(edited, view))

    def changed(self, **fields: Any) -> "StuffDraft":
        return replace(self, stuff=replace(self.stuff, **fields))

    def cut(self, cut_out: bool) -> "StuffDraft":
        """The draft with its cut-out chosen, or its plain crop, if it has both."""
        if self.other_picture is None or cut_out == self.stuff.cut_out:
            return self
        swapped = self.changed(picture=self.other_picture, cut_out=cut_out)
        return replace(swapped, other_picture=self.stuff.picture)

    def preview(self, view: View) -> View:
        """The party as it would be if this seat had just brought the Stuff."""
        seat, now = own_seat(view), view.phase == "present" and view.presenter == view.seat
        dice = max(1, min(self.stuff.dice, view.guests[seat].dice))
        move = replace(self.stuff, scene=self.stuff.scene[: LONGEST["scene"]] or "…", dice=dice)
        guests = tuple(
            replace(guest, dice=max(0, guest.dice - dice), waiting=False) if own == seat else guest
            for own, guest in enumerate(view.guests)
        )
        order = table_order(guests)
        wait = (order.index(seat) - order.index(view.presenter)) % len(order) or len(order)
        turn = Turn(move.brought(view.number + (0 if now else wait), seat))
        due = asked("declare", guests, seat, turn)
        return replace(view, guests=guests, presenter=seat, phase="declare", due=due, turn=turn)


class MonsterDraft(BaseModel):
    """A monster in the making. Unlike a `Monster`, it may break the rules."""

    model_config = ConfigDict(extra="forbid")

    step: Page = "start"
    is_new: bool = True
    """Whether it is another monster, and not a change to the one that was last finished."""
    photo: PictureId = None
    """Kept only while "use all of it" may still be pressed."""
    sheet: PictureId = None
    picture: PictureId = None
    whole: bool = False
    cut_out: bool = True
    wide: bool = False
    look: int = 0
    parts: tuple[Part, ...] = ()
    squares: tuple[int, ...] = ()
    unsure: tuple[int, ...] = ()
    dice: dict[str, int] = Field(default_factory=LEAST.copy)
    ways: dict[str, list[content.WayName]] = Field(default={"move": [], "grab": []})
    name: content.Name = ""
    eats: content.Likes = ""
    carries: content.Likes = ""
    eat_yell: content.Yell = ""
    grab_yell: content.Yell = ""
    description: content.Description = ""
    artist: content.Artist = ""

    @classmethod
    def of(cls, monster: Monster, step: Page) -> Self:
        dice = {skill: getattr(monster, skill) for skill in LEAST}
        ways = {"move": [w.name for w in monster.moves], "grab": [w.name for w in monster.grabs]}
        shared = {field: getattr(monster, field) for field in _SHARED}
        return cls(step=step, dice=dice, ways=ways, **shared)

    @property
    def size(self) -> int:
        return len(self.squares)

    @property
    def unspent(self) -> int:
        return self.size - sum(self.dice.values())

    @property
    def shape(self) -> str | None:
        return next((it for it, body in SHAPES.items() if body == (self.squares, self.wide)), None)

    def monster(self) -> Monster:
        """The finished monster. Raises `Illegal` unless it is fit for a party."""
        for skill in ("move", "grab"):
            checks.ways(len(self.ways[skill]), self.dice[skill])
        monster = Monster(
            eat=self.dice["eat"],
            moves=spread(self.dice["move"], self.ways["move"], content.USUAL_MOVE),
            grabs=spread(self.dice["grab"], self.ways["grab"], content.USUAL_GRAB),
            **{field: getattr(self, field) for field in _SHARED},
        )
        checks.monster(monster)
        return monster

    def choose(self, part: str) -> None:
        """Takes a shape, or a part in place of its kin. A limb names its way, as if typed."""
        if part in SHAPES:
            squares, self.wide = SHAPES[part]
            self.cover(squares)
            return
        kind = KIND_OF[part]
        self.parts = tuple(sorted([part, *(it for it in self.parts if KIND_OF[it] != kind)]))
        if kind in self.ways and self.dice[kind]:
            self.ways[kind] = [_(part)]

    def cover(self, squares: Collection[int]) -> None:
        """Sets the squares. The dice follow the size, and any left unspent stay so."""
        spare = max(0, self.unspent)
        self.squares = tuple(sorted(squares))
        while self.unspent > spare:
            self.dice[min(LEAST, key=self.dice.__getitem__)] += 1
        while self.unspent < 0 and self.dice != LEAST:
            self.dice[max(reversed(LEAST), key=self.dice.__getitem__)] -= 1
        self._drop_unpaid_ways()

    def resize(self, size: int) -> None:
        """Sets the size. The close calls are the first squares to go, and the first to come."""
        checks.size(size)
        anchors = self.squares or (3,)

        def doubt(square: int) -> tuple[bool, bool, int]:
            inside = square in self.squares
            distance = sum(self._apart(square, other) for other in anchors)
            return not inside, inside == (square in self.unsure), distance

        self.cover(sorted(range(1, SQUARES + 1), key=doubt)[:size])

    def spend(self, wanted: dict[str, int]) -> None:
        spent = self.dice | wanted
        checks.spending(self.size, **spent)
        self.dice = spent
        self._drop_unpaid_ways()

    def spend_first(self, wanted: dict[str, int]) -> None:
        """Spends these dice, cutting the other skills to fit. With no size, these set it."""
        if not self.size:
            self.resize(min(max(1, sum((LEAST | wanted).values())), SQUARES))
        rest = {skill: self.dice[skill] for skill in reversed(LEAST) if skill not in wanted}
        while sum((rest | wanted).values()) > self.size:
            spare = [skill for skill, count in rest.items() if count > LEAST[skill]]
            if not spare:
                break
            rest[max(spare, key=rest.__getitem__)] -= 1
        self.spend(rest | wanted)

    def clear_words(self) -> None:
        """Makes it another monster, with the same body."""
        self.is_new = True
        self.name = self.eats = self.carries = self.eat_yell = self.grab_yell = ""
        self.description = self.artist = ""
        self.ways = {skill: [] for skill in self.ways}

    def _drop_unpaid_ways(self) -> None:
        self.ways = {skill: names[: self.dice[skill]] for skill, names in self.ways.items()}

    def _apart(self, one: int, other: int) -> int:
        across = 4 if self.wide else 2
        (row, column), (to_row, to_column) = divmod(one - 1, across), divmod(other - 1, across)
        return abs(row - to_row) + abs(column - to_column)
