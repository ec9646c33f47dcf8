"""Tells everything that happened, for a recap or a replay. `summary` is the short telling."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.language import N_, Noun, _, joined, ngettext, noun
from engine.men.model import events as told
from engine.men.model.board import Place
from engine.men.model.events import Event
from engine.men.model.moves import DUTIES, MEN, Move, Verb, Victim
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.rules import rounds
from engine.men.text.names import monsters, one_of, race_list, race_name
from engine.protocol import ENDED, Result
from engine.words import Style, clauses, listed, sentences

ENDINGS = {
    rounds.NONE_ALIVE: N_("The last monster is gone, and Europe belongs to Men."),
    rounds.LAST_RACE: N_("Only one race is left."),
    rounds.MEN_PLACED: N_("The last of the Men has settled."),
    rounds.NO_ROOM: N_("Men have nowhere left to settle."),
    ENDED: N_("The game was ended early."),
}
DEEDS: dict[str, tuple[str, str]] = {
    Verb.MEN: (N_("{race} settled Men in {place}."), N_("They settled Men in {place}.")),
    Verb.DEFOREST: (N_("{race} cleared {place}."), N_("They cleared {place}.")),
    Verb.GROW: (N_("{race} grew in {place}."), N_("They grew in {place}.")),
    Verb.MOVE: (
        N_("{race} moved from {start} to {place}."),
        N_("They moved from {start} to {place}."),
    ),
    Verb.HIDE: (N_("{race} hid in {place}."), N_("They hid in {place}.")),
    Verb.KILL: (N_("{race} killed {victim} in {place}."), N_("They killed {victim} in {place}.")),
    Verb.TELEPORT: (
        N_("{race} teleported from {start} to {place}."),
        N_("They teleported from {start} to {place}."),
    ),
    Verb.MAGIC: (N_("{race} worked Magic."), N_("They worked Magic.")),
    Verb.BEFRIEND: (N_("{race} made friends in {place}."), N_("They made friends in {place}.")),
    Verb.TURN: (N_("{race} turned a Man in {place}."), N_("They turned a Man in {place}.")),
    Verb.MINE: (N_("{race} mined gold in {place}."), N_("They mined gold in {place}.")),
    Verb.STOP: (N_("{race} stopped."), N_("They stopped.")),
    "discard": (
        N_("{race} stopped (discarding {cards})."),
        N_("They stopped (discarding {cards})."),
    ),
    "called back": (N_("{race} were called back by danger."), N_("Danger called them back.")),
}
"""Each as it opens a race's line, and as it follows another."""
FATES = {"men": N_("Lost to Men: {monsters}."), "crowding": N_("Crowded out: {monsters}.")}


class Deed(NamedTuple):
    """Something that a race did, once or more."""

    kind: str
    place: str = ""
    start: str = ""
    victim: Victim | None = None
    turned_to: Place = ""
    cards: int = 0

    def tell(self, sentence: str, race: Noun) -> str:
        victim = self.victim and victim_name(self.victim)
        return _(sentence, **self._asdict() | {"race": race, "victim": victim})


def narrate(events: Sequence[Event], view: View, style: Style) -> list[str]:
    """Between one round's edges, each race's plays share a line."""
    lines: list[str] = []
    for is_deed, grouped in groupby(events, key=_is_deed):
        run = list(grouped)
        lines += deeds(run, style) if is_deed else _outcomes(run, view, style)
    return lines


def victim_name(victim: Victim) -> Noun:
    return noun("a Man") if victim == MEN else one_of(Race(victim))


def some(count: int, race: Race) -> Noun:
    """Like `monsters`, but one is "an Elf"."""
    return one_of(race) if count == 1 else monsters(count, race)


def losses(race: Race, places: Sequence[Place]) -> Noun:
    """Monsters of one race by their locations: "2 Elves in Dacia and Lugia"."""
    return located(some(len(places), race), listed(dict.fromkeys(places), most=8))


def located(who: Noun, place: str) -> Noun:
    return who.styled(lambda form: _("{monsters} in {place}", monsters=form, place=place))


def tallied(names: Iterable[str]) -> Noun:
    """Lists each name once, with a count beside any that is repeated."""
    return listed(name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items())


def _is_deed(event: Event) -> bool:
    killed = isinstance(event, told.Lost) and event.cause == "kill"
    return killed or isinstance(event, told.Played | told.Stopped | told.CalledBack)


def deeds(events: Sequence[Event], style: Style) -> Iterator[str]:
    """A line for each race's plays, with only the last word on whether it has stopped."""
    moves: dict[Race, list[Move]] = {}
    standing: dict[Race, Deed] = {}
    for event in events:
        match event:
            case told.Played(race, move):
                moves.setdefault(race, []).append(move)
                standing.pop(race, None)
                if move.victim in moves:  # The victim may only just have come there.
                    moves[race] = moves.pop(race)
            case told.Stopped(race, discards):
                moves.setdefault(race, [])
                standing[race] = Deed("discard" if discards else Verb.STOP, cards=discards)
            case told.CalledBack(race):
                moves.setdefault(race, [])
                standing[race] = Deed("called back")
    alike: dict[tuple[Deed, ...], list[Race]] = {}
    for race, played in moves.items():
        done = (*_plays(played), *([standing[race]] if race in standing else []))
        alike.setdefault(done, []).append(race)
    for done, races in alike.items():
        yield sentences(*_sentences(races, done, style))


def _plays(moves: Sequence[Move]) -> Iterator[Deed]:
    """Placings of one kind are one deed, and so is a move that is made again."""
    alike: dict[object, list[Move]] = {}
    for index, move in enumerate(moves):
        key = move.verb if move.verb in (*DUTIES, Verb.GROW) else move if move.place else index
        alike.setdefault(key, []).append(move)
    for same in alike.values():
        move, where = same[0], tallied(move.target for move in same)
        if move.ability:
            yield Deed(move.verb, where, move.place)
        yield Deed(move.ability or move.verb, where, move.place, move.victim, move.turned_to)


def _sentences(races: Sequence[Race], done: Sequence[Deed], style: Style) -> Iterator[str]:
    for index, deed in enumerate(done):
        yield deed.tell(DEEDS[deed.kind][index > 0], race_list(races, style.strong))
        if deed.turned_to:
            risen = listed(map(one_of, races))
            yield _("They gained {monster} in {place}.", monster=risen, place=deed.turned_to)


def _outcomes(events: Sequence[Event], view: View, style: Style) -> Iterator[str]:
    if paid := [located(race_name(e.race), e.place) for e in events if isinstance(e, told.Paid)]:
        yield "🪙 " + _("Paid Men a gold to stay: {monsters}.", monsters=listed(paid))
    for cause, fate in FATES.items():
        lost = [e for e in events if isinstance(e, told.Lost) and e.cause == cause]
        if races := dict.fromkeys(event.race for event in lost):
            each = [losses(race, [e.place for e in lost if e.race is race]) for race in races]
            yield "💀 " + _(fate, monsters=joined(each, clauses))
    for event in events:
        match event:
            case told.DiedOut(race):
                yield died_out([race], style)
            case told.RoundBegan(number):
                yield "🌅 " + _("{round} begins.", round=round_name(number, style))
            case told.Ended(result):
                yield "🏁 " + sentences(_(ENDINGS[result.ending]), *_verdict(result, view, style))
            case _:
                yield from notices([event])


def round_name(number: int, style: Style) -> str:
    return style.strong(_("Round {number}", number=number))


def died_out(races: Iterable[Race], style: Style) -> str:
    return "🪦 " + _("The {race} have died out.", race=race_list(races, style.strong))


def notices(events: Sequence[Event]) -> Iterator[str]:
    """What changes the cards for everyone."""
    for event in events:
        match event:
            case told.IdleRound(hands_replaced=True):
                yield _("Nobody played or discarded, so every hand is replaced.")
            case told.IdleRound():
                yield _("Nobody played or discarded. Next round, everyone must before they stop.")
            case told.ForestGone():
                yield _("The last forest has fallen, so Deforest cards leave the game.")


def _verdict(result: Result, view: View, style: Style) -> Iterator[str]:
    if races := [view.standings[seat].race for seat in result.winners]:
        yield _("The {race} survive, and win!", race=race_list(races, style.strong))
        if len(view.standings) == 1:
            alive = len(view.position.monsters)
            yield ngettext("Score: {count} counter alive.", "Score: {count} counters alive.", alive)
