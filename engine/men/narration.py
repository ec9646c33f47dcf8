"""Telling the table what happened, in as few lines as will do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.men import events as told
from engine.men import rounds
from engine.men.cards import Card
from engine.men.events import Event
from engine.men.moves import MEN, Move, Verb
from engine.men.races import CHART, Race
from engine.men.view import View
from engine.protocol import ENDED, Result
from engine.words import Style, counted, listed

_ENDINGS = {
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
        lines += _deeds(run, style) if is_deed else _outcomes(run, view, style)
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
    singular = CHART[race].singular
    return f"{'an' if singular[0] in 'AEIOU' else 'a'} {singular}"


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


def _deeds(events: Sequence[Event], style: Style) -> Iterator[str]:
    deeds: dict[Race, list[str]] = {}
    for event in events:
        match event:
            case told.Played(race, move):
                deeds.setdefault(race, []).append(deed(race, move))
            case told.Stopped(race, discards):
                discarding = f" (discarding {discards})" if discards else ""
                deeds.setdefault(race, []).append(f"stopped{discarding}")
            case told.CalledBack(race):
                deeds.setdefault(race, []).append("were called back by danger")
    for race, done in deeds.items():
        yield f"{style.strong(race)} {listed(done)}."


def _outcomes(events: Sequence[Event], view: View, style: Style) -> Iterator[str]:
    if paid := [f"{e.race} in {e.place}" for e in events if isinstance(e, told.Paid)]:
        yield f"🪙 Paid Men a gold to stay: {listed(paid)}."
    for cause, fate in (("men", "Lost to Men"), ("crowding", "Crowded out")):
        lost = Counter(e for e in events if isinstance(e, told.Lost) and e.cause == cause)
        if lost:
            yield f"💀 {fate}: {listed(_losses(*loss) for loss in lost.items())}."
    for event in events:
        match event:
            case told.DiedOut(race):
                yield f"🪦 The {style.strong(race)} have died out."
            case told.IdleRound():
                yield "Nobody played or discarded, so every hand is replaced."
            case told.ForestGone():
                yield "The last forest has fallen, so Deforest cards leave the game."
            case told.RoundBegan(number):
                yield f"🌅 {style.strong(f'Round {number}')} begins, and hands refill."
            case told.Ended(result):
                yield f"🏁 {_ENDINGS[result.ending]} {_verdict(result, view, style)}".strip()


def _losses(lost: told.Lost, number: int) -> str:
    return f"{one_of(lost.race) if number == 1 else f'two {lost.race}'} in {lost.place}"


def _verdict(result: Result, view: View, style: Style) -> str:
    races = [view.standings[seat].race for seat in result.winners]
    if not races:
        return ""
    verdict = f"The {listed(map(style.strong, races))} survive, and win!"
    if len(view.standings) == 1:
        verdict += f" Score: {counted(len(view.position.monsters), 'counter')} alive."
    return verdict
