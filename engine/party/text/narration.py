"""The story of a run of events, in a few lines that always fit one post."""

from collections.abc import Sequence

from engine.chance import chance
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
    Skipped,
    Supplied,
    Theft,
    TooFew,
    Tried,
)
from engine.party.model.limits import LONGEST_STORY
from engine.party.model.view import View
from engine.party.text.voice import Voice, dice
from engine.protocol import ENDED, Seat
from engine.words import Style, counted

MOST_NAMES = 4
EARLIER = "⏩ Plenty happens, and then:"

BRINGS = ("brings out", "proudly unveils", "drags in", "plonks down", "wheels in")
FIGHTS = (
    "collide on the way and start squabbling",
    "arrive together and get in a tangle",
    "are too busy saying “after you”",
    "get wedged in the doorway",
    "stop to argue about who was first",
)
BITES = ("opens wide", "goes in for a bite", "tucks in a napkin", "licks its lips", "dives in")
REACHES = ("lunges", "makes a swipe", "reaches out", "has a go", "pounces")
GULPS = ("Gulp!", "CHOMP!", "Down it goes!", "Not a crumb is left!", "Burp!")
YOINKS = ("Yoink!", "Got it!", "What a catch!", "Snatched!")
TIES = ("So close!", "The Stuff will not budge.", "An awkward silence.", "Just a whisker short.")
FLOPS = ("Splat.", "The Stuff fights back!", "Oh dear.", "Bonk.", "It does not go well.")
FUMBLES = ("Caught in the act!", "Fumbled!", "Not sneaky enough!")
EMPTY_HANDED = ("pats its pockets", "whistles innocently", "studies the ceiling")
FOUND = ("under the rug", "in the fruit bowl", "behind its ear", "in somebody’s coat")
ENTRANCES = ("sweeps in fashionably late", "climbs in at the window", "blames the buses")
KEPT = ("pats its belly, full of", "will always remember the taste of", "happily digests")
CARRIED = ("parades about with", "is never letting go of", "shows everyone")
PARTING = ("Somebody has eaten the coats.", "There is slime on the ceiling.", "Mind the crumbs.")


def narrate(events: Sequence[Event], view: View, style: Style) -> list[str]:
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
    while not _fits([EARLIER, *lines]):
        del lines[0]
    return [EARLIER, *lines]


def _fits(lines: Sequence[str]) -> bool:
    return sum(len(line) + 1 for line in lines) <= LONGEST_STORY


class Narrator:
    """Turns events into lines, taking care not to repeat itself."""

    def __init__(self, voice: Voice, brief: bool) -> None:
        self.voice = voice
        self.brief = brief
        self.random = chance("story")
        self.used: list[str] = []
        self.effect = ""
        self.late: set[Seat] = set()

    def vary(self, phrases: Sequence[str]) -> str:
        phrase = self.random.choice([p for p in phrases if p not in self.used] or phrases)
        self.used.append(phrase)
        return phrase

    def names(self, seats: Sequence[Seat]) -> str:
        return self.voice.names(seats, 2 if self.brief else MOST_NAMES)

    def lines(self, events: Sequence[Event]) -> list[str]:
        lines: list[str] = []
        self.late = {event.seat for event in events if isinstance(event, Knocked | Arrived)}
        for event in events:
            if isinstance(event, Affected) and event.after_turn is None and lines:
                # An effect comes straight after its try, so it shares that line.
                lines[-1] += f" ✨ {self.fate(event)}"
            elif line := self.tell(event):
                lines.append(line)
        return lines

    def fate(self, event: Affected) -> str:
        repeated, self.effect = event.effect == self.effect, event.effect
        return "It meets the same fate." if repeated else self.voice.sentence(event.effect)

    def tell(self, event: Event) -> str:
        # Phrases follow from the event alone, so a retried post reads the same.
        self.random = chance("story", event)
        voice = self.voice
        match event:
            case Began(laps):
                everyone = voice.names(s for s in voice.view.order if s not in self.late)
                return (
                    f"🎉 In they squeeze, smallest first: {everyone}. "
                    f"{counted(laps, 'lap')} of Stuff, and nobody wins. It’s a party!"
                )
            case Restocked():
                return "🎲 Nobody has any Stuff to bring, so everyone finds a die behind the sofa."
            case Skipped(seat):
                return f"🤷 {voice.name(seat)} has no dice to risk, and {self.vary(EMPTY_HANDED)}."
            case Supplied(seat):
                return (
                    f"🎲 {voice.name(seat)} has no dice to risk, and finds one {self.vary(FOUND)}."
                )
            case Knocked(seat):
                return f"🚪 Knock, knock! {voice.name(seat)} comes in when this turn ends."
            case Arrived(seat):
                return f"🎈 {voice.name(seat)} {self.vary(ENTRANCES)}, and joins the party!"
            case Affected(seat, presenter, effect, int()):
                return (
                    f"✨ As for {voice.name(seat)}, who lost to {voice.name(presenter)}’s Stuff: "
                    f"{voice.sentence(effect)}"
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
                return f"✨ As for {voice.name(seat)}: {self.fate(event)}"
            case Theft():
                return self.theft(event)
            case TooFew(volunteers):
                who = self.names(volunteers)
                return f"🦗 Only {who} turned up for the heist: too small a team. It’s off."
            case Settled():
                return self.settled(event)
            case Closed(ending):
                how = "The lights come on early" if ending == ENDED else "That was the last lap"
                return f"🌙 {how}, and the party is over. {self.vary(PARTING)} Thanks for coming!"

    def presented(self, event: Presented) -> str:
        stuff, voice = event.stuff, self.voice
        line = (
            f"📦 {voice.name(stuff.presenter)} {self.vary(BRINGS)} Stuff worth "
            f"{dice(stuff.dice)}: {voice.sentence(stuff.scene)}"
        )
        if stuff.tasty:
            line += f" It smells delicious to {self.names(stuff.tasty)}."
        if stuff.shiny:
            line += f" It looks like treasure to {self.names(stuff.shiny)}."
        return line

    def declared(self, event: Declared) -> str:
        voice, yells = self.voice, []
        for want in ("eat", "grab"):
            seats = [d.seat for d in event.declarations if d.want == want]
            own = (
                {} if self.brief else {s: voice.view.monsters[s].yell(want).strip() for s in seats}
            )
            if chorus := [seat for seat in seats if not own.get(seat)]:
                yell = "yells" if len(chorus) == 1 else "yell"
                yells.append(f"“{want.upper()}!” {yell} {self.names(chorus)}.")
            yells += [
                f"{voice.quote(words)} yells {voice.name(seat)}, out to {want} it."
                for seat, words in own.items()
                if words
            ]
        return f"📣 {' '.join(yells)}"

    def raced(self, event: Raced) -> str:
        rolls = "" if self.brief else f"🏃 Move rolls: {self.voice.rolls(event.rolls)}."
        if not event.again and event.fighters:
            return f"{rolls} 💥 {self.names(event.fighters)} {self.vary(FIGHTS)}.".lstrip()
        if event.again and event.order and not self.brief:
            free = f"{self.names(event.order)} break{'s' * (len(event.order) == 1)} free"
            return f"💨 {free}. Move rolls: {self.voice.rolls(event.rolls)}."
        return "" if event.again else rolls

    def tried(self, event: Tried) -> str:
        voice, monster = self.voice, self.voice.view.guests[event.seat].monster
        score = f"rolls {event.roll.best} against {event.against.best}"
        if event.margin > 0:
            icon, cry = ("😋", GULPS) if event.want == "eat" else ("🙌", YOINKS)
            result = f"{score} and wins {dice(event.dice)}."
        elif event.margin == 0:
            icon, cry, result = "😬", TIES, f"{score}: a tie."
        else:
            cost = f" and pays {dice(event.dice)}" if event.dice else ", with no dice to pay"
            icon, cry, result = "💫", FLOPS, f"{score}{cost}."
        if self.brief:
            return f"{icon} {voice.name(event.seat)} {result}"
        moves = monster.moves
        arrival = voice.arrival(self.random.choice(moves).name) if moves else "shuffles up at last"
        if event.want == "eat":
            attempt = self.vary(BITES)
        else:
            attempt = f"{self.vary(REACHES)} {self.grip(event.seat)}"
        deed = f"{voice.name(event.seat)} {arrival} and {attempt}"
        return f"{icon} {deed}. {self.vary(cry)} It {result}"

    def grip(self, seat: Seat) -> str:
        return self.voice.grip(self.random.choice(self.voice.view.guests[seat].monster.grabs).name)

    def theft(self, event: Theft) -> str:
        who, holder = self.names(event.thieves), self.voice.name(event.against.seat)
        team, moved = len(event.rolls) > 1, sum(event.shares)
        score = f"{'They roll' if team else 'It rolls'} {event.rolls[0].best}"
        score += f" against {event.against.best}"
        if event.margin > 0:
            result = f"Stolen! {score}, for the Stuff and {dice(moved)}."
        elif event.margin == 0:
            result = f"A tug of war! {score}: a tie."
        else:
            cost = f", which costs {dice(moved)}" if moved else ""
            result = f"{self.vary(FUMBLES)} {score}{cost}."
        if self.brief:
            return f"🦹 {who} {'try' if team else 'tries'} to steal it. {result}"
        if team:
            return f"🦹 {who} pile into one long coat and sidle up to {holder}. {result}"
        return f"🦹 {who} looms over {holder} {self.grip(event.thieves[0])}. {result}"

    def settled(self, event: Settled) -> str:
        voice, thing = self.voice, self.voice.thing(event.stuff)
        self.effect = ""
        if event.winner is None or event.owner is None:
            presenter, back = voice.name(event.stuff.presenter), dice(event.stuff.dice)
            if event.fate == "withdrawn":
                return f"🎩 {presenter} whisks {thing} away, and takes back {back}."
            return f"🧹 Nobody gets {thing}. {presenter} takes back {back}."
        winner, owner = voice.name(event.winner), voice.name(event.owner)
        match event.fate:
            case "eaten":
                return f"🍽️ {owner} {self.vary(KEPT)} {thing}."
            case "given":
                gift = f"{thing}, only slightly chewed, and {dice(event.dice)}"
                return f"💝 {winner} gives {owner} {gift}. Aww."
            case "stolen":
                return f"💰 {owner} makes off with {thing}, leaving {winner} holding thin air."
        return f"🎒 {owner} {self.vary(CARRIED)} {thing}."
