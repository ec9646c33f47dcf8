"""A post's telling: losses, dangers and abilities first, and all the routine in one line.

`narration` tells everything, for a recap or a replay.
"""

from collections.abc import Iterator, Sequence

from engine.men.model import events as told
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.events import Event
from engine.men.model.moves import DUTIES, MEN, Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.text import narration
from engine.men.text.lore import LORE
from engine.men.text.narration import losses, one_of
from engine.words import Style, counted, listed

SIGNS = {
    Card.HIDE: "🌫️",
    Card.KILL: "🗡️",
    Card.TELEPORT: "🌀",
    Card.MAGIC: "🔮",
    Card.BEFRIEND: "🤝",
    Card.TURN: "🦇",
    Card.MINE: "⛏️",
}
_FEATS = {
    Card.HIDE: "hid",
    Card.KILL: "killed {victim}",
    Card.TELEPORT: "teleported",
    Card.MAGIC: "worked Magic",
    Card.BEFRIEND: "made friends",
    Card.TURN: "turned a Man",
    Card.MINE: "mined gold",
}
_MOST_NAMED = 2
"""More places than this are counted. The map has a ribbon on each."""


def summarise(events: Sequence[Event], view: View, style: Style) -> list[str]:
    """A few lines on a run of events. `view` is the public view just after them."""
    plays = [event for event in events if isinstance(event, told.Played)]
    threats = _threats(events, view)
    # A result has already counted the survivors.
    grown = [play for play in plays if play.move.verb is Verb.GROW and not view.result]
    able = {play.race for play in plays if ability_of(play.move)}
    lines = [
        *_losses(events, style),
        *_dangers(events, threats, view, style),
        *_abilities(plays, {play.race for play in grown}, style),
        *_payments(events),
    ]
    # The rest is told in full only where it is all that there is to tell. Beside such news it is
    # cut to who grew, and the map marks the moves, the clearings and the harmless Men.
    most_named = 0 if lines else _MOST_NAMED
    routine = [play for play in grown if play.race not in able] if lines else plays
    rounds = [event.round for event in events if isinstance(event, told.RoundBegan)]
    lines += _comings_and_goings(routine, most_named, style)
    # A new round's line counts the Men, and a result has no more use for them.
    if not (lines and (rounds or view.result)):
        lines += _routine(routine, most_named, style)
    lines += narration.notices(events)
    if rounds and not view.result:
        left = view.position.men_left
        to_come = f": {counted(left, 'Man', 'Men')} to come" if left else ""
        lines.append(f"🌅 {style.strong(f'Round {rounds[-1]}')}{to_come}.")
    return lines if lines or view.result else narration.narrate(events, view, style)


def ability_of(move: Move) -> Card | None:
    """The ability that a move uses, by itself or with Movement."""
    return move.ability or next((card for card in SIGNS if card.value == move.verb), None)


def feat(race: Race, move: Move) -> str:
    """An ability's use without its place, in the race's own manner if the ability is its own."""
    ability = ability_of(move) or CHART[race].ability
    words = LORE[race].feat if CHART[race].ability is ability else _FEATS[ability]
    victim = "a Man" if move.victim in (MEN, None) else one_of(Race(str(move.victim)))
    return words.format(victim=victim)


def _losses(events: Sequence[Event], style: Style) -> Iterator[str]:
    """Races that died out, then the others' losses. A Kill's victim is told with the Kill."""
    gone = [event.race for event in events if isinstance(event, told.DiedOut)]
    if gone:
        yield f"🪦 The {listed(map(style.strong, gone))} have died out."
    lost = [e for e in events if isinstance(e, told.Lost) and e.race not in gone]
    for cause, fate in (("men", "Lost to Men"), ("crowding", "Crowded out")):
        if victims := name_monsters([(e.race, e.place) for e in lost if e.cause == cause], style):
            yield f"💀 {fate}: {victims}."


def name_monsters(monsters: Sequence[tuple[Race, Place]], style: Style) -> str:
    """Monsters by race, with their locations if those are few: "an Elf in Dacia"."""
    homes: dict[Race, list[Place]] = {}
    for race, place in monsters:
        homes.setdefault(race, []).append(place)
    where = {place for _, place in monsters}
    shared = len(where) == 1 < len(homes)
    if len(set(monsters)) <= _MOST_NAMED and not shared:
        return listed(style.strong(losses(race, places)) for race, places in homes.items())
    return listed(
        style.strong(counted(len(places), CHART[race].singular, race))
        for race, places in homes.items()
    ) + (f" in {where.pop()}" if shared else "")


def _threats(events: Sequence[Event], view: View) -> list[told.Played]:
    """This round's placings of Men that leave a monster in danger."""
    at_risk = [] if view.result else view.position.endangered()
    threats: list[told.Played] = []
    for event in events:
        match event:
            case told.RoundBegan():
                threats.clear()
            case told.Played(_, move) if move.verb is Verb.MEN:
                threats += [event] if any(m.at == move.place for m in at_risk) else []
    return threats


def _dangers(
    events: Sequence[Event], threats: Sequence[told.Played], view: View, style: Style
) -> Iterator[str]:
    """Only what is new: Men just placed, or shelter and gold that ran out with the round."""
    endangered = [] if view.result else view.position.endangered()

    hit = {threat.move.place for threat in threats}
    new_round = any(isinstance(event, told.RoundBegan) for event in events)
    at_risk = [(m.race, m.at) for m in endangered if new_round or m.at in hit]
    senders = dict.fromkeys(threat.race for threat in threats)
    if at_risk and all(place in hit and race not in senders for race, place in at_risk):
        yield f"⚠️ {listed(senders)} sent Men after {name_monsters(at_risk, style)}!"
    elif at_risk:
        yield f"⚠️ In danger: {name_monsters(at_risk, style)}."


def _abilities(plays: Sequence[told.Played], grown: set[Race], style: Style) -> Iterator[str]:
    """A line for each race, under the sign of the first ability that it used, with its growth."""
    used: dict[Race, dict[tuple[Card, str], list[Move]]] = {}
    for play in plays:
        if ability := ability_of(play.move):
            feats = used.setdefault(play.race, {})
            feats.setdefault((ability, feat(play.race, play.move)), []).append(play.move)
    for race, feats in used.items():
        phrases = [words + _where(race, moves) for (_, words), moves in feats.items()]
        phrases += ["grew"] * (race in grown)
        sign = SIGNS[next(iter(feats))[0]]
        yield f"{sign} {style.strong(race)} {'; '.join(phrases)}."


def _where(race: Race, moves: Sequence[Move]) -> str:
    """What follows a feat that was done once or more: how often, where, and who was gained."""
    places = dict.fromkeys(move.target for move in moves if move.target)
    times = "" if len(moves) == max(1, len(places)) else f" ×{len(moves)}"
    preposition = "to" if moves[0].verb is Verb.TELEPORT else "in"
    risen = sum(bool(move.turned_to) for move in moves)
    gain = f" (+{counted(risen, CHART[race].singular, race)})" if risen else ""
    return times + (f" {preposition} {listed(places)}" if places else "") + gain


def _payments(events: Sequence[Event]) -> Iterator[str]:
    if races := dict.fromkeys(event.race for event in events if isinstance(event, told.Paid)):
        yield f"🪙 {listed(races)} paid to stay."


def _comings_and_goings(
    plays: Sequence[told.Played], most_named: int, style: Style
) -> Iterator[str]:
    """Growth and plain Movement, in one line. Where they led is on the map."""
    done: dict[Race, dict[Verb, list[Place]]] = {}
    for play in plays:
        if play.move.verb in (Verb.GROW, Verb.MOVE) and not play.move.ability:
            done.setdefault(play.race, {}).setdefault(play.move.verb, []).append(play.move.target)
    alike: dict[str, list[str]] = {}
    named = sum(len(places) for verbs in done.values() for places in verbs.values()) <= most_named
    for race, verbs in done.items():
        phrases = []
        for verb, places in sorted(verbs.items()):
            deed, preposition = ("grew", "in") if verb is Verb.GROW else ("moved", "to")
            where = f" {preposition} {listed(dict.fromkeys(places))}" if named else ""
            phrases.append(deed + where)
        alike.setdefault(listed(phrases), []).append(style.strong(race))
    if alike:
        yield "; ".join(f"{listed(races)} {what}" for what, races in alike.items()) + "."


def _routine(plays: Sequence[told.Played], most_named: int, style: Style) -> Iterator[str]:
    """Men Growth and Deforest. Up to `most_named` are told as they are, and more counted."""
    duties = [play for play in plays if play.move.verb in DUTIES]
    if 0 < len(duties) <= most_named:
        yield " ".join(narration.deeds(duties, style))
    elif duties:
        men = sum(play.move.verb is Verb.MEN for play in duties)
        settled = men and f"{counted(men, 'Man', 'Men')} settled"
        cleared = len(duties) - men and f"{counted(len(duties) - men, 'forest')} fell"
        yield f"{', '.join(part for part in (settled, cleared) if part)}."
