"""Settles which parts a generated monster has."""

from engine.party.model.parts import KIND_OF


class Picks:
    """A part of each kind: the player's choice, or else the one that chance offers.

    Callers roll either way, so that a choice shifts no later roll.
    """

    def __init__(self, chosen: tuple[str, ...]) -> None:
        self.chosen = {KIND_OF[part]: part for part in chosen}
        self.made = dict(self.chosen)

    def __call__(self, by_chance: str) -> str:
        kind = KIND_OF[by_chance]
        part = self.chosen.get(kind, by_chance)
        self.made.setdefault(kind, part)
        return part
