"""A joke title for each monster on the closing poster. None is better than another."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.party.model.view import Guest
from engine.words import counted

FOR_TURNING_UP = (
    ("Life of the Party", "came, saw, mingled"),
    ("Keeper of the Good Corner", "found it early and stayed"),
    ("Chief Snack Inspector", "had a good look at everything"),
    ("Best Dressed", "just look at it"),
    ("Mysterious Plus-One", "nobody knows who invited it"),
    ("Last to Leave", "is still here, in fact"),
    ("Friend of the Furniture", "got on well with the sofa"),
    ("Minister of Lurking", "lurked beautifully"),
    ("Loudest Hummer", "knew none of the words"),
    ("Warden of the Coats", "only nibbled one"),
)


@dataclass(frozen=True, slots=True)
class Title:
    name: str
    reason: str


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _claims(guest: Guest) -> list[tuple[int, Title]]:
    """The titles that a monster has earned, weighted so that rare deeds come first."""
    tally = guest.tally
    deeds = (
        (6, tally.gave, "Heart of Goo", "gave Stuff away"),
        (6, tally.stole, "Sticky Fingers", "made off with someone's Stuff"),
        (5, tally.teamed, "Partner in Crime", "joined a gang"),
        (5, tally.robbed, "Too Trusting", "was robbed"),
        (4, len(guest.gifts), "Everyone's Favourite", "was given a present"),
        (4, tally.fumbled, "Butterclaws", "bungled a theft"),
        (3, len(guest.eaten), "The Bottomless Pit", "ate the Stuff"),
        (3, len(guest.carried), "The Walking Attic", "went home with the Stuff"),
        (3, tally.withdrew, "The Great Tease", "whisked its Stuff away"),
        (2, tally.ties, "So Very Nearly", "tied with the Stuff"),
        (2, tally.flops, "Glorious Disaster", "was beaten by the Stuff"),
        (2, tally.repelled, "Health Hazard", "saw its Stuff flatten a guest"),
        (2, tally.skipped, "Professional Guest", "brought nothing"),
        (1, tally.fights, "The Squabbler", "got into a scrap"),
        (1, tally.firsts, "First at the Buffet", "got there first"),
    )
    claims = [(w * n, Title(name, f"{deed} {_times(n)}")) for w, n, name, deed in deeds if n]
    if tally.presented:
        brought = f"brought {counted(tally.presented, 'thing')} to share"
        claims.append((0, Title("Bringer of Oddments", brought)))
    return claims


def titles(guests: Sequence[Guest]) -> tuple[Title, ...]:
    """A different title for each seat."""
    claims = [(w, seat, title) for seat, guest in enumerate(guests) for w, title in _claims(guest)]
    given: dict[int, Title] = {}
    for _, seat, title in sorted(claims, key=lambda claim: -claim[0]):
        if seat not in given and all(title.name != other.name for other in given.values()):
            given[seat] = title
    return tuple(given.get(seat, Title(*FOR_TURNING_UP[seat])) for seat in range(len(guests)))
