"""Tells everything that happened, for a recap or a replay. `summary` is the short telling."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.men.model import events as told
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.events import Event
from engine.men.model.moves import DUTIES, MEN, Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.rules import rounds
from engine.protocol import ENDED, Result
from engine.words import Style, counted, listed

ENDINGS = {
    rounds.NONE_ALIVE: "The last monster is gone, and Europe belongs to Men.",
    rounds.LAST_RACE: "Only one race is left.",
    rounds.MEN_PLACED: "The last of the Men has settled.",
    rounds.NO_ROOM: "Men have nowhere left to settle.",
    ENDED: "The game was ended early.",
}


def narrate(events: Sequence[Event], view: View, style: Style) -> list[str]:
    """Between one round's edges, each race's plays share a line."""
    lines: list[str] = []
    for is_deed, grouped in groupby(events, key=_is_deed):
        run = list(grouped)
        lines += deeds(run, style) if is_deed else _outcomes(run, view, style)
    return lines


def deed(race: Race, move: Move) -> str:
    """What a race did, to follow its name: "grew in Wallia"."""
    match move.verb:
        case Verb.MEN:
            return f"settled Men in {move.place}"
        case Verb.DEFOREST:
            return f"cleared {move.place}"
        case Verb.GROW:
            return f"grew in {move.place}"
        case Verb.MAGIC:
            return "worked Magic"
        case Verb.TELEPORT:
            return f"teleported from {move.place} to {move.to}"
        case Verb.MOVE:
            then = f" and {_ability(race, move, move.ability)} there" if move.ability else ""
            return f"moved from {move.place} to {move.to}{then}{_turned(race, move)}"
    return f"{_ability(race, move, Card(move.verb))} in {move.place}{_turned(race, move)}"


def one_of(race: Race) -> str:
    """One monster, with its article: "an Elf"."""
    singular = CHART[race].singular
    return f"{'an' if singular[0] in 'AEIOU' else 'a'} {singular}"


def losses(race: Race, places: Sequence[Place]) -> str:
    """Monsters of one race by their locations: "2 Elves in Dacia and Lugia"."""
    how_many = one_of(race) if len(places) == 1 else f"{len(places)} {race}"
    return f"{how_many} in {listed(dict.fromkeys(places), most=8)}"


def _ability(race: Race, move: Move, ability: Card) -> str:
    if move.victim:
        return f"killed {'a Man' if move.victim == MEN else one_of(Race(move.victim))}"
    words = {Card.HIDE: "hid", Card.BEFRIEND: "made friends", Card.MINE: "mined gold"}
    return words.get(ability, "turned a Man")


def _turned(race: Race, move: Move) -> str:
    return f" ({one_of(race)} rose in {move.turned_to})" if move.turned_to else ""


def _is_deed(event: Event) -> bool:
    killed = isinstance(event, told.Lost) and event.cause == "kill"
    return killed or isinstance(event, told.Played | told.Stopped | told.CalledBack)


def deeds(events: Sequence[Event], style: Style) -> Iterator[str]:
    """A line for each race's plays, with only the last word on whether it has stopped."""
    moves: dict[Race, list[Move]] = {}
    standing: dict[Race, str] = {}
    for event in events:
        match event:
            case told.Played(race, move):
                moves.setdefault(race, []).append(move)
                standing.pop(race, None)
            case told.Stopped(race, discards):
                moves.setdefault(race, [])
                standing[race] = f"stopped (discarding {discards})" if discards else "stopped"
            case told.CalledBack(race):
                moves.setdefault(race, [])
                standing[race] = "were called back by danger"
    alike: dict[str, list[str]] = {}
    for race, played in moves.items():
        done = [*_plays(race, played), *([standing[race]] if race in standing else [])]
        alike.setdefault(_joined(done), []).append(style.strong(race))
    for what, races in alike.items():
        yield f"{listed(races)} {what}."


def _plays(race: Race, moves: Sequence[Move]) -> Iterator[str]:
    """Placings of one kind share a phrase: "cleared Dacia and Lugia"."""
    for index, move in enumerate(moves):
        if move.verb not in (*DUTIES, Verb.GROW):
            if move not in moves[:index]:
                yield deed(race, move) + _times(moves.count(move))
        elif all(earlier.verb is not move.verb for earlier in moves[:index]):
            places = Counter(other.place for other in moves if other.verb is move.verb)
            where = listed(place + _times(times) for place, times in places.items())
            yield deed(race, move._replace(place=where))


def _times(count: int) -> str:
    return {1: "", 2: " (twice)"}.get(count, f" ({count} times)")


def _joined(phrases: Sequence[str]) -> str:
    return "; ".join(phrases) if any(" and " in phrase for phrase in phrases) else listed(phrases)


def _outcomes(events: Sequence[Event], view: View, style: Style) -> Iterator[str]:
    if paid := [f"{e.race} in {e.place}" for e in events if isinstance(e, told.Paid)]:
        yield f"🪙 Paid Men a gold to stay: {listed(paid)}."
    yield from _removals(events)
    for event in events:
        match event:
            case told.DiedOut(race):
                yield f"🪦 The {style.strong(race)} have died out."
            case told.RoundBegan(number):
                yield f"🌅 {style.strong(f'Round {number}')} begins."
            case told.Ended(result):
                yield f"🏁 {ENDINGS[result.ending]} {_verdict(result, view, style)}".strip()
            case _:
                yield from notices([event])


def _removals(events: Sequence[Event]) -> Iterator[str]:
    """The monsters removed at a round's end: a line for each cause."""
    for cause, fate in (("men", "Lost to Men"), ("crowding", "Crowded out")):
        lost = [e for e in events if isinstance(e, told.Lost) and e.cause == cause]
        if races := dict.fromkeys(event.race for event in lost):
            each = [losses(race, [e.place for e in lost if e.race is race]) for race in races]
            yield f"💀 {fate}: {_joined(each)}."


def notices(events: Sequence[Event]) -> Iterator[str]:
    """What changes the cards for everyone."""
    for event in events:
        match event:
            case told.IdleRound(hands_replaced=True):
                yield "Nobody played or discarded, so every hand is replaced."
            case told.IdleRound():
                yield "Nobody played or discarded. Next round, everyone must before they stop."
            case told.ForestGone():
                yield "The last forest has fallen, so Deforest cards leave the game."


def _verdict(result: Result, view: View, style: Style) -> str:
    races = [view.standings[seat].race for seat in result.winners]
    if not races:
        return ""
    verdict = f"The {listed(map(style.strong, races))} survive, and win!"
    if len(view.standings) == 1:
        verdict += f" Score: {counted(len(view.position.monsters), 'counter')} alive."
    return verdict
