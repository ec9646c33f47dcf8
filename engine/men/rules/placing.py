"""Who comes first, second and so on (H4)."""

from engine.men.model.view import View


def places(view: View) -> tuple[int, ...]:
    """Each seat's place, from 1, at the end or as things stand.

    Survivors go by monsters alive, and the rest by how long they lasted. Equals share a place,
    so two firsts are followed by a third.
    """
    lasted = {seat: turn for turn, seats in enumerate(view.fallen, 1) for seat in seats}
    scores = [
        (len(view.position.monsters_of(standing.race)), lasted.get(seat, 0))
        for seat, standing in enumerate(view.standings)
    ]
    return tuple(1 + sum(other > own for other in scores) for own in scores)
