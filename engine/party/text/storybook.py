"""A finished turn in a few sentences, with no dice, as a picture book would tell it."""

from collections.abc import Iterator, Sequence

from engine.language import N_, _, ngettext
from engine.party.model.events import Affected, Arrived, Event, Presented, Settled, Theft, Tried
from engine.party.model.view import View
from engine.party.text.voice import Voice
from engine.words import Style, sentences

MOST_NAMES = 4
# Turns take these in rotation, so that no page reads like the one before it.
BROUGHT = (
    N_("{name} carried it in, and every head turned."),
    N_("“Look what I found!” said {name}."),
    N_("{name} had been saving this one all evening."),
    N_("Then {name} wheeled in a surprise."),
    N_("“Make room, make room!” cried {name}."),
)
EATEN = (
    N_("{name} opened wide, and that was the end of that. Burp!"),
    N_("{name} gobbled it up, and left not one crumb."),
    N_("With one enormous gulp, {name} swallowed it whole."),
)
CARRIED = (
    N_("{name} scooped it up, and showed it to everyone. Twice."),
    N_("“Mine!” said {name}, and never let go of it again."),
    N_("{name} took it home, and keeps it under the bed."),
)


def story(events: Sequence[Event], view: View) -> list[str]:
    """Paragraphs: who brought the Stuff, who failed to get it, and how it ended."""
    voice = Voice(view, Style())
    paragraphs = []
    for event in events:
        match event:
            case Arrived(seat):
                paragraphs.append(_("Knock, knock! In came {name}.", name=voice.name(seat)))
            case Presented(stuff):
                brought = BROUGHT[(stuff.number - 1) % len(BROUGHT)]
                paragraphs.append(_(brought, name=voice.name(stuff.presenter)))
                paragraphs.append(sentences(*_mishaps(events, voice)))
            case Settled():
                paragraphs.append(_ending(event, events, voice))
    return [paragraph for paragraph in paragraphs if paragraph]


def _mishaps(events: Sequence[Event], voice: Voice) -> Iterator[str]:
    tries = [event for event in events if isinstance(event, Tried)]
    fates = {event.seat: event.effect for event in events if isinstance(event, Affected)}
    if tied := dict.fromkeys(it.seat for it in tries if it.margin == 0):
        yield ngettext(
            "{names} very nearly had it.",
            "{names} very nearly had it.",
            len(tied),
            names=voice.names(tied, MOST_NAMES),
        )
    losers = dict.fromkeys(it.seat for it in tries if it.margin < 0)
    for fate in dict.fromkeys(fates.get(seat, "") for seat in losers):
        seats = [seat for seat in losers if fates.get(seat, "") == fate]
        names = voice.names(seats, MOST_NAMES)
        if fate:
            yield ngettext(
                "{names} had a go, and oh dear: {fate}",
                "{names} each had a go, and oh dear: {fate}",
                len(seats),
                names=names,
                fate=voice.sentence(fate),
            )
        else:
            yield ngettext(
                "{names} dived for it, and landed with a bump.",
                "{names} dived for it, and landed in a heap.",
                len(seats),
                names=names,
            )


def _ending(settled: Settled, events: Sequence[Event], voice: Voice) -> str:
    presenter = voice.name(settled.stuff.presenter)
    if settled.winner is None or settled.owner is None:
        if settled.fate == "withdrawn":
            return _("“That’s quite enough,” said {name}, and whisked it away.", name=presenter)
        return _("Nobody could get it, so {name} proudly took it back.", name=presenter)
    winner, owner = voice.name(settled.winner), voice.name(settled.owner)
    thefts = [event for event in events if isinstance(event, Theft)]
    thieves = thefts[-1].thieves if thefts else ()
    names = voice.names(thieves, MOST_NAMES)
    if settled.fate == "given":
        return _(
            "{name} got it, and gave it to {friend}, only slightly chewed.",
            name=winner,
            friend=owner,
        )
    if settled.fate == "stolen":
        return ngettext(
            "{name} grabbed it. But {names} crept up on tiptoe, and stole it away!",
            "{name} grabbed it. But {names} crept up in one long coat, and stole it away!",
            len(thieves),
            name=winner,
            names=names,
        )
    if thieves:
        return ngettext(
            "{name} grabbed it, and held on tight when {names} tried to steal it.",
            "{name} grabbed it, and held on tight when {names} tried to steal it.",
            len(thieves),
            name=winner,
            names=names,
        )
    endings = EATEN if settled.fate == "eaten" else CARRIED
    return _(endings[settled.stuff.number % len(endings)], name=owner)
