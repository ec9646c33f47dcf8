"""Players' own words, fitted into our sentences. All of them pass through the style."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from babel.numbers import format_percent

from engine.language import N_, _, locale, ngettext, pgettext
from engine.party.model.events import Roll, Stuff, Tried
from engine.party.model.view import View
from engine.party.rules.odds import Odds
from engine.party.stock import shown
from engine.party.text.notation import told_apart
from engine.protocol import Seat
from engine.words import Style, listed, quoted, series, shorten, with_aside

LONGEST_NICKNAME = 48


def one_line(text: str) -> str:
    return " ".join(text.split())


def dice(number: int) -> str:
    return ngettext("{count} die", "{count} dice", number)


def percent(share: float) -> str:
    """A share as a percentage. A mere long shot is never rounded to 0% or 100%."""
    if 0 < share < 0.01:
        return _("under {share}", share=percent(0.01))
    if 0.99 < share < 1:
        return _("over {share}", share=percent(0.99))
    return format_percent(share, locale=locale())


def chances(odds: Odds) -> str:
    return _("{win} to win, {tie} to tie", win=percent(odds.win), tie=percent(odds.tie))


def result_of(tried: Tried) -> str:
    if tried.margin > 0:
        result = N_("It rolls {roll} against {against} and wins {dice}.")
    elif tried.margin == 0:
        result = N_("It rolls {roll} against {against}: a tie.")
    elif tried.dice:
        result = N_("It rolls {roll} against {against} and pays {dice}.")
    else:
        result = N_("It rolls {roll} against {against}, with no dice to pay.")
    return _(result, roll=tried.roll.best, against=tried.against.best, dice=dice(tried.dice))


def plain_names(view: View) -> list[str]:
    """The monsters' names by seat, unstyled, with namesakes told apart."""
    return told_apart([shown(monster.name) for monster in view.monsters])


def nickname(stuff: Stuff, limit: int = LONGEST_NICKNAME) -> str:
    """The Stuff in a few words, for a hoard or a caption. Not yet styled."""
    scene = one_line(shown(stuff.scene))
    scene = re.sub(r"(?i)^(there|here)( is| are|['’]s) (?=\S)", "", scene)
    first = re.split(r"(?<=.{8})(?:[.!?:;](?: |$)|[。！？])", scene)[0]
    if len(first) <= limit:
        return first
    whole_words = first[:limit].rpartition(" ")[0].rstrip(",")
    return f"{whole_words}…" if len(whole_words) > limit // 2 else shorten(first, limit)


@dataclass(frozen=True)
class Voice:
    view: View
    style: Style

    @cached_property
    def _names(self) -> list[str]:
        return [self.style.strong(one_line(name)) for name in plain_names(self.view)]

    def name(self, seat: Seat) -> str:
        """A monster's name, with its number if another shares it."""
        return self._names[seat]

    def names(self, seats: Iterable[Seat], most: int | None = None) -> str:
        return listed(map(self.name, seats), most=most)

    def rolls(self, rolls: Iterable[Roll]) -> str:
        """A roll of Move, the highest first. Each die is in brackets, as a name may end in "#3"."""
        ranked = sorted(rolls, key=lambda roll: -roll.best)
        rolled = series(with_aside(self.name(roll.seat), str(roll.best)) for roll in ranked)
        return _("Move rolls: {rolls}.", rolls=rolled)

    def text(self, text: str) -> str:
        return self.style.plain(one_line(shown(text)))

    def quote(self, text: str) -> str:
        return quoted(self.text(text))

    def sentence(self, text: str) -> str:
        """A quotation that ends our sentence, with a full stop unless it has its own."""
        if shown(text).rstrip().endswith(tuple(".!?…。！？")):
            return self.quote(text)
        return pgettext("quotation that ends a sentence", "“{words}”.", words=self.text(text))

    def thing(self, stuff: Stuff) -> str:
        return self.quote(nickname(stuff))
