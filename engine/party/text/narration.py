"""The story of a run of events, whole or in a few lines that fit one post."""

from collections.abc import Sequence

from engine.chance import chance
from engine.language import N_, _, ngettext
from engine.party.model.events import (
    Affected,
    Arrived,
    Began,
    Closed,
    Declared,
    Event,
    Knocked,
    Presented,
    Raced,
    Restocked,
    Settled,
    Theft,
    TooFew,
    Tried,
    Want,
)
from engine.party.model.limits import LONGEST_STORY
from engine.party.model.monster import Way
from engine.party.model.view import View
from engine.party.text.voice import Voice, dice, result_of
from engine.protocol import ENDED, Seat
from engine.words import Style, captioned, sentences

MOST_NAMES = 4

BRINGS = (
    N_("{name} proudly unveils Stuff worth {dice}: {scene}"),
    N_("{name} drags in Stuff worth {dice}: {scene}"),
    N_("{name} plonks down Stuff worth {dice}: {scene}"),
)
FIGHTS = (
    N_("{names} collide on the way and start squabbling."),
    N_("{names} are too busy saying “after you”."),
    N_("{names} get wedged in the doorway."),
)
# A way to move or to grab is in its player's words, so it stands apart from the grammar.
BITES = (
    N_("{name} hurries over ({way}) and opens wide."),
    N_("Here comes {name} ({way}), tucking in a napkin."),
    N_("{name} arrives in style ({way}) and licks its lips."),
)
REACHES = (
    N_("{name} hurries over ({way}) and lunges, {grip} first."),
    N_("Here comes {name} ({way}), {grip} at the ready."),
    N_("{name} arrives in style ({way}) and pounces. Weapon of choice: {grip}."),
)
GULPS = (N_("Gulp!"), N_("CHOMP!"), N_("Burp!"))
YOINKS = (N_("Yoink!"), N_("Got it!"), N_("What a catch!"))
TIES = (N_("So close!"), N_("The Stuff will not budge."), N_("An awkward silence."))
FLOPS = (N_("Splat."), N_("The Stuff fights back!"), N_("Oh dear."), N_("Bonk."))
FUMBLES = (N_("Caught in the act!"), N_("Not sneaky enough!"))
KEPT = (
    N_("{name} pats its belly, full of {thing}."),
    N_("{name} will always remember the taste of {thing}."),
)
CARRIED = (N_("{name} parades about with {thing}."), N_("{name} is never letting go of {thing}."))
FOUND = (
    N_("{name} has no dice to risk, and finds one in the fruit bowl."),
    N_("{name} has no dice to risk, and finds one behind its ear."),
)
ENTRANCES = (
    N_("{name} sweeps in fashionably late, and joins the party!"),
    N_("{name} climbs in at the window, and joins the party!"),
)
BETWEEN_TURNS = {
    "skipped": ("🤷", (N_("{name} has no dice to risk, and whistles innocently."),)),
    "supplied": ("🎲", FOUND),
    "knocked": ("🚪", (N_("Knock, knock! {name} comes in when this turn ends."),)),
    "arrived": ("🎈", ENTRANCES),
}
PARTING = (N_("Somebody has eaten the coats."), N_("There is slime on the ceiling."))
YELLS: dict[Want, str] = {
    "eat": N_("{yell} yells {name}, out to eat it."),
    "grab": N_("{yell} yells {name}, out to grab it."),
}
ENDINGS = {
    "eaten": ("🍽️", KEPT),
    "carried": ("🎒", CARRIED),
    "given": ("💝", (N_("{winner} gives {name} {thing}, only slightly chewed, and {dice}. Aww."),)),
    "stolen": ("💰", (N_("{name} makes off with {thing}, leaving {winner} holding thin air."),)),
    "withdrawn": ("🎩", (N_("{name} whisks {thing} away, and takes back {dice}."),)),
    "unclaimed": ("🧹", (N_("Nobody gets {thing}. {name} takes back {dice}."),)),
}


def narrate(events: Sequence[Event], view: View, style: Style) -> list[str]:
    return Narrator(Voice(view, style), brief=False).lines(events, whole=True)


def summarise(events: Sequence[Event], view: View, style: Style) -> list[str]:
    """The story. If it is too long, earlier turns shrink to their endings, then tries go brief."""
    voice = Voice(view, style)
    starts = [i for i, event in enumerate(events) if isinstance(event, Declared)]
    latest = starts[-1] if starts else 0
    gist = [event for event in events[:latest] if isinstance(event, Settled | Arrived)]
    presented = [event for event in events[:latest] if isinstance(event, Presented)]
    shrunk = [*gist, *presented[-1:], *events[latest:]]
    for told, brief in ((events, False), (shrunk, False), (shrunk, True)):
        lines = Narrator(voice, brief).lines(told)
        if _fits(lines):
            return lines
    earlier = f"⏩ {_('Plenty happens, and then:')}"
    while not _fits([earlier, *lines]):
        del lines[0]
    return [earlier, *lines]


def _fits(lines: Sequence[str]) -> bool:
    return sum(len(line) + 1 for line in lines) <= LONGEST_STORY


class Narrator:
    """Turns events into lines, taking care not to repeat itself."""

    def __init__(self, voice: Voice, brief: bool) -> None:
        self.voice = voice
        self.brief = brief
        self.random = chance("story")
        self.used: set[str] = set()
        self.effect = ""
        self.late: set[Seat] = set()

    def vary(self, phrases: Sequence[str], **fields: object) -> str:
        phrase = self.random.choice([p for p in phrases if p not in self.used] or phrases)
        self.used.add(phrase)
        return _(phrase, **fields)

    def names(self, seats: Sequence[Seat]) -> str:
        return self.voice.names(seats, 2 if self.brief else MOST_NAMES)

    def lines(self, events: Sequence[Event], *, whole: bool = False) -> list[str]:
        lines: list[str] = []
        self.late = {event.seat for event in events if isinstance(event, Knocked | Arrived)}
        for event in events:
            if isinstance(event, Affected) and event.after_turn is None and lines:
                # An effect comes straight after its try, so it shares that line.
                lines[-1] += f" ✨ {self.fate(event)}"
            elif line := self.tell(event):
                lines.append(line)
            if not (whole or self.brief or _fits(lines)):
                break  # A shorter telling will take this one's place.
        return lines

    def fate(self, event: Affected) -> str:
        repeated, self.effect = event.effect == self.effect, event.effect
        return _("It meets the same fate.") if repeated else self.voice.sentence(event.effect)

    def tell(self, event: Event) -> str:
        # Phrases follow from the event alone, so a retried post reads the same.
        self.random = chance("story", event)
        voice = self.voice
        match event:
            case Began(laps):
                everyone = voice.names(s for s in voice.view.order if s not in self.late)
                return "🎉 " + ngettext(
                    "In they squeeze, smallest first: {names}. "
                    "{count} lap of Stuff, and nobody wins. It’s a party!",
                    "In they squeeze, smallest first: {names}. "
                    "{count} laps of Stuff, and nobody wins. It’s a party!",
                    laps,
                    names=everyone,
                )
            case Restocked():
                return "🎲 " + _(
                    "Nobody has any Stuff to bring, so everyone finds a die behind the sofa."
                )
            case Affected(seat, presenter, effect, int()):
                return "✨ " + _(
                    "As for {name}, who lost to {presenter}’s Stuff: {effect}",
                    name=voice.name(seat),
                    presenter=voice.name(presenter),
                    effect=voice.sentence(effect),
                )
            case Presented():
                return self.presented(event)
            case Declared():
                return self.declared(event)
            case Raced():
                return self.raced(event)
            case Tried():
                return self.tried(event)
            case Affected(seat):
                return "✨ " + _(
                    "As for {name}: {effect}", name=voice.name(seat), effect=self.fate(event)
                )
            case Theft():
                return self.theft(event)
            case TooFew(volunteers):
                return "🦗 " + _(
                    "The heist is off. Too small a team turned up: {names}.",
                    names=self.names(volunteers),
                )
            case Settled():
                return self.settled(event)
            case Closed(ending):
                how = _("That was the last lap, and the party is over.")
                if ending == ENDED:
                    how = _("The lights come on early, and the party is over.")
                return f"🌙 {sentences(how, self.vary(PARTING), _('Thanks for coming!'))}"
        icon, phrases = BETWEEN_TURNS[event.kind]
        return f"{icon} {self.vary(phrases, name=voice.name(event.seat))}"

    def presented(self, event: Presented) -> str:
        stuff, voice = event.stuff, self.voice
        name, scene = voice.name(stuff.presenter), voice.sentence(stuff.scene)
        told = ["📦", self.vary(BRINGS, name=name, dice=dice(stuff.dice), scene=scene)]
        if stuff.tasty:
            told.append(_("It smells delicious to {names}.", names=self.names(stuff.tasty)))
        if stuff.shiny:
            told.append(_("It looks like treasure to {names}.", names=self.names(stuff.shiny)))
        return sentences(*told)

    def declared(self, event: Declared) -> str:
        voice, yells = self.voice, ["📣"]
        for want, solo in YELLS.items():
            seats = [d.seat for d in event.declarations if d.want == want]
            own = {
                s: "" if self.brief else voice.view.monsters[s].yell(want).strip() for s in seats
            }
            if chorus := [seat for seat in seats if not own[seat]]:
                yells.append(self.chorus(want, chorus))
            yells += [_(solo, yell=voice.quote(own[s]), name=voice.name(s)) for s in own if own[s]]
        return " ".join(yells)

    def chorus(self, want: Want, seats: Sequence[Seat]) -> str:
        count, names = len(seats), self.names(seats)
        if want == "eat":
            return ngettext("“EAT!” yells {names}.", "“EAT!” yell {names}.", count, names=names)
        return ngettext("“GRAB!” yells {names}.", "“GRAB!” yell {names}.", count, names=names)

    def raced(self, event: Raced) -> str:
        rolls = self.voice.rolls(event.rolls)
        if event.again:
            count, names = len(event.order), self.names(event.order)
            free = ngettext("{names} breaks free.", "{names} break free.", count, names=names)
            return f"💨 {sentences(free, rolls)}" if event.order and not self.brief else ""
        told = [] if self.brief else ["🏃", rolls]
        if event.fighters:
            told += ["💥", self.vary(FIGHTS, names=self.names(event.fighters))]
        return sentences(*told)

    def tried(self, event: Tried) -> str:
        cries: Sequence[str]
        if event.margin > 0:
            icon, cries = ("😋", GULPS) if event.want == "eat" else ("🙌", YOINKS)
        else:
            icon, cries = ("💫", FLOPS) if event.margin else ("😬", TIES)
        result = result_of(event)
        if self.brief:
            return f"{icon} {captioned(self.voice.name(event.seat), result)}"
        return f"{icon} {sentences(self.approach(event), self.vary(cries), result)}"

    def approach(self, event: Tried) -> str:
        name, monster = self.voice.name(event.seat), self.voice.view.monsters[event.seat]
        way, grip = self.way(monster.moves), self.way(monster.grabs)
        if monster.moves:
            return self.vary(
                BITES if event.want == "eat" else REACHES, name=name, way=way, grip=grip
            )
        if event.want == "eat":
            return _("{name} shuffles up at last and opens wide.", name=name)
        return _("{name} shuffles up at last, {grip} at the ready.", name=name, grip=grip)

    def way(self, ways: Sequence[Way]) -> str:
        return self.voice.text(self.random.choice(ways).name) if ways else ""

    def theft(self, event: Theft) -> str:
        names, holder = self.names(event.thieves), self.voice.name(event.against.seat)
        deed, grip = N_("{names} pile into one long coat and sidle up to {holder}."), ""
        if len(event.rolls) == 1:
            deed = N_("{name} looms over {holder}, {grip} at the ready.")
            grip = self.way(self.voice.view.monsters[event.thieves[0]].grabs)
        deed = _(deed, name=names, names=names, holder=holder, grip=grip)
        if event.margin > 0:
            cry = _("Stolen!")
            result = N_("A roll of {roll} against {against} takes the Stuff and {dice}.")
        elif event.margin == 0:
            cry, result = _("A tug of war!"), N_("A roll of {roll} against {against} is a tie.")
        else:
            cry, result = self.vary(FUMBLES), N_("A roll of {roll} against {against} costs {dice}.")
        moved = dice(sum(event.shares))
        result = _(result, roll=event.rolls[0].best, against=event.against.best, dice=moved)
        return f"🦹 {sentences(captioned(names) if self.brief else deed, cry, result)}"

    def settled(self, event: Settled) -> str:
        voice, stuff = self.voice, event.stuff
        self.effect = ""
        icon, endings = ENDINGS[event.fate]
        name = voice.name(stuff.presenter if event.owner is None else event.owner)
        winner = "" if event.winner is None else voice.name(event.winner)
        moved = dice(stuff.dice if event.owner is None else event.dice)
        told = self.vary(endings, name=name, winner=winner, thing=voice.thing(stuff), dice=moved)
        return f"{icon} {told}"
