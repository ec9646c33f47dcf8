"""A joke title for each monster on the closing poster. None is better than another."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.language import N_, _, ngettext
from engine.party.model.view import Guest

FOR_TURNING_UP = (
    (N_("Life of the Party"), N_("Came, saw, mingled.")),
    (N_("Keeper of the Good Corner"), N_("Found it early and stayed.")),
    (N_("Chief Snack Inspector"), N_("Had a good look at everything.")),
    (N_("Best Dressed"), N_("Just look at it.")),
    (N_("Mysterious Plus-One"), N_("Nobody knows who invited it.")),
    (N_("Last to Leave"), N_("Is still here, in fact.")),
    (N_("Friend of the Furniture"), N_("Got on well with the sofa.")),
    (N_("Minister of Lurking"), N_("Lurked beautifully.")),
    (N_("Loudest Hummer"), N_("Knew none of the words.")),
    (N_("Warden of the Coats"), N_("Only nibbled one.")),
)


@dataclass(frozen=True, slots=True)
class Title:
    name: str
    reason: str
    """A whole sentence."""


def _claims(guest: Guest) -> list[tuple[int, Title]]:
    """The titles that a monster has earned, weighted so that rare deeds come first."""
    tally = guest.tally
    deeds = (
        (6, tally.gave, N_("Heart of Goo"), N_("Gave Stuff away {times}.")),
        (6, tally.stole, N_("Sticky Fingers"), N_("Made off with someone's Stuff {times}.")),
        (5, tally.teamed, N_("Partner in Crime"), N_("Joined a gang {times}.")),
        (5, tally.robbed, N_("Too Trusting"), N_("Was robbed {times}.")),
        (4, len(guest.gifts), N_("Everyone's Favourite"), N_("Was given a present {times}.")),
        (4, tally.fumbled, N_("Butterclaws"), N_("Bungled a theft {times}.")),
        (3, len(guest.eaten), N_("The Bottomless Pit"), N_("Ate the Stuff {times}.")),
        (3, len(guest.carried), N_("The Walking Attic"), N_("Went home with the Stuff {times}.")),
        (3, tally.withdrew, N_("The Great Tease"), N_("Whisked its Stuff away {times}.")),
        (2, tally.ties, N_("So Very Nearly"), N_("Tied a roll {times}.")),
        (2, tally.flops, N_("Glorious Disaster"), N_("Was beaten by the Stuff {times}.")),
        (2, tally.repelled, N_("Health Hazard"), N_("Saw its Stuff flatten a guest {times}.")),
        (2, tally.skipped, N_("Professional Guest"), N_("Brought nothing {times}.")),
        (1, tally.fights, N_("The Squabbler"), N_("Got into a scrap {times}.")),
        (1, tally.firsts, N_("First at the Buffet"), N_("Got there first {times}.")),
    )
    claims = [(w * n, Title(_(name), _(deed, times=_times(n)))) for w, n, name, deed in deeds if n]
    if count := tally.presented:
        brought = ngettext(
            "Brought {count} thing to share.", "Brought {count} things to share.", count
        )
        claims.append((0, Title(_("Bringer of Oddments"), brought)))
    return claims


def _times(number: int) -> str:
    return _("twice") if number == 2 else ngettext("once", "{count} times", number)


def titles(guests: Sequence[Guest]) -> tuple[Title, ...]:
    """A different title for each seat."""
    claims = [(w, seat, title) for seat, guest in enumerate(guests) for w, title in _claims(guest)]
    given: dict[int, Title] = {}
    for __, seat, title in sorted(claims, key=lambda claim: -claim[0]):
        if seat not in given and all(title.name != other.name for other in given.values()):
            given[seat] = title
    spare = (Title(_(name), _(reason)) for name, reason in FOR_TURNING_UP[: len(guests)])
    return tuple(given.get(seat, title) for seat, title in enumerate(spare))
