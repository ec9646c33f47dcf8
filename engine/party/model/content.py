"""What players write at a party, and what stands in for each text once it is erased."""

from typing import Annotated

from engine.content import Written

USUAL_MOVE = "scurries"
USUAL_GRAB = "claws"

Name = Annotated[str, Written("name", "Mystery Monster")]
Likes = Annotated[str, Written("likes")]
Yell = Annotated[str, Written("yell")]
WayName = Annotated[str, Written("way", USUAL_GRAB, stock=(USUAL_MOVE,))]
Description = Annotated[str, Written("description", of_picture=True)]
Artist = Annotated[str, Written("artist", of_picture=True)]
Scene = Annotated[str, Written("scene", "Some long-forgotten Stuff")]
EffectText = Annotated[str, Written("effect", "Something happens, though nobody remembers what")]
"""A played effect is replaced, and not dropped, so that a replay has the same events."""
PlannedEffect = Annotated[str, Written("effect")]
