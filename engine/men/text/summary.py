"""A post's telling: losses, dangers and abilities first, and all the routine in one line.

`narration` tells everything, for a recap or a replay.
"""

from collections.abc import Iterator, Sequence

from engine.language import N_, Noun, _, ngettext
from engine.men.model import events as told
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.events import Event
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.text import narration
from engine.men.text.lore import LORE
from engine.men.text.names import monsters, race_list, race_name
from engine.men.text.narration import DEEDS, Deed, located, losses, tallied
from engine.words import Style, listed, sentences, with_aside, with_stop

SIGNS = {
    Card.HIDE: "🌫️",
    Card.KILL: "🗡️",
    Card.TELEPORT: "🌀",
    Card.MAGIC: "🔮",
    Card.BEFRIEND: "🤝",
    Card.TURN: "🦇",
    Card.MINE: "⛏️",
}
_GOINGS = {
    Verb.GROW: (N_("{race} grew."), DEEDS[Verb.GROW][0]),
    Verb.MOVE: (N_("{race} moved."), N_("{race} moved to {place}.")),
}
_MOST_NAMED = 2
"""More places than this are counted. The map has a ribbon on each."""


def summarise(events: Sequence[Event], view: View, style: Style) -> list[str]:
    """A few lines on a run of events. `view` is the public view just after them."""
    plays = [event for event in events if isinstance(event, told.Played)]
    # A result has already counted the survivors.
    grown = [play for play in plays if play.move.verb is Verb.GROW and not view.result]
    able = {play.race for play in plays if ability_of(play.move)}
    lines = [
        *_losses(events, style),
        *_dangers(events, view, style),
        *_abilities(plays, {play.race for play in grown}, style),
    ]
    if payers := dict.fromkeys(event.race for event in events if isinstance(event, told.Paid)):
        lines.append("🪙 " + _("{race} paid to stay.", race=race_list(payers)))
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
        left, name = view.position.men_left, narration.round_name(rounds[-1], style)
        to_come = ngettext(
            "{round}: {count} Man to come.", "{round}: {count} Men to come.", left, round=name
        )
        lines.append(f"🌅 {to_come}" if left else f"🌅 {with_stop(name)}")
    return lines if lines or view.result else narration.narrate(events, view, style)


def ability_of(move: Move) -> Card | None:
    """The ability that a move uses, by itself or with Movement."""
    return move.ability or next((card for card in SIGNS if card.value == move.verb), None)


def feat(race: Race, moves: Sequence[Move], style: Style, *, follows: bool = False) -> str:
    """Uses of one ability, in the race's own manner if that is its own and opens the line."""
    ability = ability_of(moves[0]) or CHART[race].ability
    is_own = ability is CHART[race].ability and not follows
    starts = listed(dict.fromkeys(move.place for move in moves))
    deed = Deed(ability, tallied(move.target for move in moves), starts, moves[0].victim)
    sentence = LORE[race].feat if is_own else DEEDS[ability][follows]
    return deed.tell(sentence, race_name(race).styled(style.strong))


def _losses(events: Sequence[Event], style: Style) -> Iterator[str]:
    """Races that died out, then the others' losses. A Kill's victim is told with the Kill."""
    gone = [event.race for event in events if isinstance(event, told.DiedOut)]
    if gone:
        yield narration.died_out(gone, style)
    lost = [e for e in events if isinstance(e, told.Lost) and e.race not in gone]
    for cause, fate in narration.FATES.items():
        if victims := [(e.race, e.place) for e in lost if e.cause == cause]:
            yield "💀 " + _(fate, monsters=name_monsters(victims, style))


def name_monsters(found: Sequence[tuple[Race, Place]], style: Style) -> Noun:
    """Monsters by race, with their locations if those are few: "an Elf in Dacia"."""
    homes: dict[Race, list[Place]] = {}
    for race, place in found:
        homes.setdefault(race, []).append(place)
    where = {place for __, place in found}
    shared = len(where) == 1 < len(homes)
    if len(set(found)) <= _MOST_NAMED and not shared:
        return listed(losses(race, places).styled(style.strong) for race, places in homes.items())
    who = listed(monsters(len(places), race).styled(style.strong) for race, places in homes.items())
    return located(who, where.pop()) if shared else who


def _dangers(events: Sequence[Event], view: View, style: Style) -> Iterator[str]:
    """Only what is new: Men just placed, or shelter and gold that ran out with the round."""
    endangered = [] if view.result else view.position.endangered()
    began = [index for index, event in enumerate(events) if isinstance(event, told.RoundBegan)]
    plays = [event for event in events[max(began, default=0) :] if isinstance(event, told.Played)]
    homes = {monster.at for monster in endangered}
    threats = [play for play in plays if play.move.verb is Verb.MEN and play.move.place in homes]
    hit = {threat.move.place for threat in threats}
    at_risk = [(m.race, m.at) for m in endangered if began or m.at in hit]
    senders = dict.fromkeys(threat.race for threat in threats)
    if at_risk and all(place in hit and race not in senders for race, place in at_risk):
        yield "⚠️ " + _(
            "{race} sent Men after {monsters}!",
            race=race_list(senders),
            monsters=name_monsters(at_risk, style),
        )
    elif at_risk:
        yield "⚠️ " + _("In danger: {monsters}.", monsters=name_monsters(at_risk, style))


def _abilities(plays: Sequence[told.Played], grown: set[Race], style: Style) -> Iterator[str]:
    """A line for each race, under the sign of the first ability that it used, with its growth."""
    used: dict[Race, dict[tuple[Card, object], list[Move]]] = {}
    for play in plays:
        if ability := ability_of(play.move):
            feats = used.setdefault(play.race, {})
            feats.setdefault((ability, play.move.victim), []).append(play.move)
    for race, feats in used.items():
        line = []
        for index, moves in enumerate(feats.values()):
            line.append(feat(race, moves, style, follows=index > 0))
            if risen := sum(bool(move.turned_to) for move in moves):
                line[-1] = with_aside(line[-1], f"+{monsters(risen, race)}")
            elif len(moves) > 1 and not moves[0].place:
                line[-1] = with_aside(line[-1], f"×{len(moves)}")
        if race in grown:
            line.append(_("They also grew.", race=race_name(race)))
        yield f"{SIGNS[next(iter(feats))[0]]} {sentences(*line)}"


def _comings_and_goings(
    plays: Sequence[told.Played], most_named: int, style: Style
) -> Iterator[str]:
    """Growth and plain Movement, in one line. Where they led is on the map."""
    done: dict[tuple[Race, Verb], list[Place]] = {}
    for play in plays:
        if play.move.verb in _GOINGS and not play.move.ability:
            done.setdefault((play.race, play.move.verb), []).append(play.move.target)
    named = sum(map(len, done.values())) <= most_named
    alike: dict[tuple[Verb, str], list[Race]] = {}
    for (race, verb), places in done.items():
        alike.setdefault((verb, listed(dict.fromkeys(places)) if named else ""), []).append(race)
    if alike:
        goings = (
            _(_GOINGS[verb][named], race=race_list(races, style.strong), place=where)
            for (verb, where), races in sorted(alike.items())
        )
        yield sentences(*goings)


def _routine(plays: Sequence[told.Played], most_named: int, style: Style) -> Iterator[str]:
    """Men Growth and Deforest. Up to `most_named` are told as they are, and more counted."""
    duties = [play for play in plays if play.move.verb in DUTIES]
    if 0 < len(duties) <= most_named:
        yield sentences(*narration.deeds(duties, style))
    elif duties:
        men = sum(play.move.verb is Verb.MEN for play in duties)
        forests = len(duties) - men
        settled = ngettext("{count} Man settled.", "{count} Men settled.", men)
        cleared = ngettext("{count} forest fell.", "{count} forests fell.", forests)
        yield sentences(settled if men else "", cleared if forests else "")
