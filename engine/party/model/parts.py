"""The parts from which a player can build a monster. None changes a roll."""

from typing import Annotated

from pydantic import AfterValidator

from engine.language import N_

PARTS = {
    "hide": (N_("smooth"), N_("furry"), N_("woolly")),
    "colour": (
        *(N_("red"), N_("yellow"), N_("teal"), N_("purple")),
        *(N_("orange"), N_("blue"), N_("pink"), N_("green")),
    ),
    "pattern": (N_("spots"), N_("stripes"), N_("pale belly")),
    "eyes": (N_("1 eye"), N_("2 eyes"), N_("3 eyes")),
    "mood": (N_("keen"), N_("sleepy"), N_("googly"), N_("lashes")),
    "teeth": (N_("fangs"), N_("sharp teeth"), N_("buck teeth"), N_("gappy teeth")),
    "move": (
        *(N_("legs"), N_("wings"), N_("wheels"), N_("springs"), N_("tentacles"), N_("fins")),
        *(N_("rockets"), N_("balloons"), N_("drills")),
    ),
    "grab": (N_("hands"), N_("claws"), N_("pincers"), N_("suckers"), N_("tongue"), N_("tail")),
    "head": (N_("horns"), N_("ears"), N_("long ears"), N_("feelers"), N_("tufts"), N_("bald")),
    "hat": (N_("party hat"), N_("no hat")),
}
"""By kind. Monsters and records store these English names, so none may be reworded."""
KIND_OF = {part: kind for kind, parts in PARTS.items() for part in parts}


def _known(part: str) -> str:
    if part not in KIND_OF:
        raise ValueError("no monster has such a part")
    return part


Part = Annotated[str, AfterValidator(_known)]
