"""The things that a player can do."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.content import PictureId
from engine.data import Data
from engine.party.model.content import Description, EffectText, Scene
from engine.party.model.events import Stuff, Want
from engine.party.model.monster import Monster
from engine.protocol import Seat


class Present(Data):
    scene: Scene
    dice: int
    tasty: tuple[Seat, ...] = ()
    """The monsters that like to eat it."""
    shiny: tuple[Seat, ...] = ()
    """The monsters that like to carry it."""
    picture: PictureId = None
    effect: EffectText = ""
    """What happens to a monster that loses. Nobody sees it until one does."""
    cut_out: bool = False
    """Whether the picture is a drawing on a clear background, rather than a photo or a crop."""
    description: Description = ""
    """The artist's words for the picture, which become its alt text."""
    kind: Literal["present"] = "present"

    def brought(self, number: int, presenter: Seat) -> Stuff:
        """What everyone sees of it in that turn."""
        tasty, shiny = tuple(sorted(self.tasty)), tuple(sorted(self.shiny))
        picture = self.picture, self.cut_out, self.description
        return Stuff(number, presenter, self.scene, self.dice, tasty, shiny, *picture)


class Declare(Data):
    answer: Want
    kind: Literal["declare"] = "declare"


class Continue(Data):
    effect: EffectText = ""
    no_effect: bool = False
    """Drops the effect that was written with the Stuff."""
    kind: Literal["continue"] = "continue"


class Withdraw(Data):
    effect: EffectText = ""
    no_effect: bool = False
    kind: Literal["withdraw"] = "withdraw"


class Keep(Data):
    kind: Literal["keep"] = "keep"


class Give(Data):
    friend: Seat
    kind: Literal["give"] = "give"


class StealAnswer(Data):
    """The secret answer to "will you try to steal it?"."""

    answer: Literal["steal", "team", "pass"]
    kind: Literal["scheme"] = "scheme"


class Affect(Data):
    """Saying what happened to the last loser of one's Stuff. Nobody waits for it."""

    effect: EffectText
    kind: Literal["effect"] = "effect"


class Arrive(Data):
    """A late guest's entrance, which is made from the first seat that is free."""

    monster: Monster
    kind: Literal["arrive"] = "arrive"


Move: TypeAlias = Annotated[
    Present | Declare | Continue | Withdraw | Keep | Give | StealAnswer | Affect | Arrive,
    Field(discriminator="kind"),
]
