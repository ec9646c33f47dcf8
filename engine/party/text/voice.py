"""Players' own words, fitted into our sentences. All of them pass through the style."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.party.model.events import Roll, Stuff
from engine.party.model.view import View
from engine.party.rules.odds import Odds
from engine.party.text.notation import told_apart
from engine.protocol import Seat
from engine.words import Style, counted, listed, shorten

LONGEST_NICKNAME = 48
CONVEYANCES = (
    "legs?|feet|foot|wings?|fins?|tentacles?|wheels?|balloons?|jetpacks?|tail|hooves|skates"
)
"""Ways to move that are things rather than verbs."""


def one_line(text: str) -> str:
    return " ".join(text.split())


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def percent(share: float) -> str:
    """A share as a percentage. A mere long shot is never rounded to 0% or 100%."""
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def chances(odds: Odds) -> str:
    return f"{percent(odds.win)} to win, {percent(odds.tie)} to tie"


def plain_names(view: View) -> list[str]:
    """The monsters' names by seat, unstyled, with namesakes told apart."""
    return told_apart([monster.name for monster in view.monsters])


def nickname(stuff: Stuff, limit: int = LONGEST_NICKNAME) -> str:
    """The Stuff in a few words, for a hoard or a caption. Not yet styled."""
    scene = one_line(stuff.scene)
    scene = re.sub(r"(?i)^(there|here)( is| are|['’]s) (?=\S)", "", scene)
    first = re.split(r"(?<=.{8})[.!?:;](?: |$)", scene)[0]
    if len(first) <= limit:
        return first
    whole_words = first[:limit].rpartition(" ")[0].rstrip(",")
    return f"{whole_words}…" if len(whole_words) > limit // 2 else shorten(first, limit)


@dataclass(frozen=True, slots=True)
class Voice:
    view: View
    style: Style

    def name(self, seat: Seat) -> str:
        """A monster's name, with its number if another shares it."""
        names = told_apart([guest.monster.name for guest in self.view.guests])
        return self.style.strong(one_line(names[seat]))

    def names(self, seats: Iterable[Seat], most: int | None = None) -> str:
        return listed(map(self.name, seats), most=most)

    def rolls(self, rolls: Iterable[Roll]) -> str:
        """Each monster with its highest die, the highest first."""
        ranked = sorted(rolls, key=lambda roll: -roll.best)
        return ", ".join(f"{self.name(roll.seat)} {roll.best}" for roll in ranked)

    def text(self, text: str) -> str:
        return self.style.plain(one_line(text))

    def quote(self, text: str) -> str:
        return f"“{self.text(text)}”"

    def sentence(self, text: str) -> str:
        """A quotation that ends our sentence, with a full stop unless it has its own."""
        return self.quote(text) + ("" if text.rstrip().endswith(tuple(".!?…。！？")) else ".")

    def thing(self, stuff: Stuff) -> str:
        return self.quote(nickname(stuff))

    def arrival(self, way: str) -> str:
        """A way to move as a phrase: "flaps over", whether the player wrote flap or flapping."""
        way = one_line(way)
        if re.fullmatch(rf"(?i)(.* )?({CONVEYANCES})", way):
            return f"comes over on its {self.text(_bare(way))}"
        first, _, rest = way.partition(" ")
        if first.isascii() and first.isalpha() and (not rest or rest.endswith("ly")):
            verb = first.lower() if first.istitle() else first
            if re.fullmatch(r"[^aeiouy]*[aeiouy].*ing", verb):
                return f"comes {self.text(f'{verb} {rest}')} over"
            return f"{self.text(f'{_third_person(verb)} {rest}')} over"
        return f"hurries over ({self.text(way)})"

    def grip(self, way: str) -> str:
        return f"with its {self.text(_bare(one_line(way)))}"


def _bare(thing: str) -> str:
    return re.sub(r"(?i)^((with|on|by) )?((its|his|her|their|my|an?|the) )?(?=\S)", "", thing)


def _third_person(verb: str) -> str:
    if re.search(r"(ss|sh|ch|x|z|go)$", verb):
        return f"{verb}es"
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return verb if verb.lower().endswith("s") else f"{verb}s"
