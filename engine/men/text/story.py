"""A finished game's story: who won, how the numbers rose and fell, and where it turned."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.language import Noun, _, ngettext
from engine.men.model import events as told
from engine.men.model.events import Event
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.text import narration
from engine.men.text.names import monster_name, monsters, race_list, race_name
from engine.men.text.summary import ability_of, feat, name_monsters
from engine.protocol import ENDED
from engine.words import Style, captioned, listed, sentences

MOST_TURNING_POINTS = 4
_MOST_DEATHS = 2


class Moment(NamedTuple):
    """One step of a game: what happened, and the public view after it."""

    view: View
    events: Sequence[Event]

    @property
    def closes_a_round(self) -> bool:
        return any(isinstance(event, told.RoundBegan | told.Ended) for event in self.events)


class Census(NamedTuple):
    """How many there were on the board, at the opening and as each round closed."""

    men: tuple[int, ...]
    monsters: dict[Race, tuple[int, ...]]


class _TurningPoint(NamedTuple):
    """Something that may be worth telling. Only the weightiest of each subject is told."""

    weight: float
    step: int
    subject: str
    words: str


def census(moments: Sequence[Moment]) -> Census:
    closings = [moment.view.position for moment in moments if moment.closes_a_round]
    races = [standing.race for standing in moments[0].view.standings]
    return Census(
        tuple(sum(position.men.values()) for position in closings),
        {race: tuple(len(position.monsters_of(race)) for position in closings) for race in races},
    )


def verdict(view: View, names: Sequence[str], style: Style) -> tuple[str, str]:
    """Who won a finished game, as a headline, and a line on how."""
    if view.result is None or view.result.ending == ENDED:
        return _("No winner"), _(narration.ENDINGS[ENDED])
    winners, how = view.result.winners, [_(narration.ENDINGS[view.result.ending])]
    if not winners:
        return "🏰 " + _("The Men win"), how[0]
    who = listed(style.plain(names[seat]) for seat in winners)
    left = listed(_numbers(view.position, view.standings[seat].race) for seat in winners)
    how.append(_("Still alive: {monsters}.", monsters=left))
    if len(view.standings) == 1:
        how.append(_("Score: {score}.", score=len(view.position.monsters)))
    return "🏆 " + ngettext("{who} wins!", "{who} win!", len(winners), who=who), sentences(*how)


def own_result(view: View, style: Style) -> str:
    """How a finished game went for the seat whose view this is."""
    if view.result is None or view.result.ending == ENDED:
        return f"🏁 {style.strong(_(narration.ENDINGS[ENDED]))} {_('Nobody won.')}"
    others = race_list(view.standings[s].race for s in view.result.winners if s != view.seat)
    if view.seat not in view.result.winners:
        fate = _("The {race} died out.", race=race_name(view.race))
        won = _("The {race} won.", race=others) if others else _("Europe belongs to Men.")
        return f"🪦 {style.strong(_('You lost.'))} {sentences(fate, won)}"
    alive = _("Still alive: {monsters}.", monsters=_numbers(view.position, view.race))
    shared = _("The {race} won too.", race=others) if others else ""
    return f"🏆 {style.strong(_('You won!'))} {sentences(alive, shared)}"


def turning_points(moments: Sequence[Moment], style: Style) -> list[str]:
    """The few moments that shaped the game, in the order in which they came."""
    found = [*_deaths(moments), *_escapes(moments), *_fortunes(moments)]
    best: dict[str, _TurningPoint] = {}
    for point in sorted(found, key=lambda point: (-point.weight, -point.step)):
        best.setdefault(point.subject, point)
    # A story of nothing but deaths is a list.
    surplus = [subject for subject in best if subject.startswith("end of")][_MOST_DEATHS:]
    varied = sorted(best.values(), key=lambda point: point.subject in surplus)
    chosen = sorted(varied[:MOST_TURNING_POINTS], key=lambda point: point.step)
    # A step belongs to the round in which it began.
    return [
        captioned(narration.round_name(moments[point.step - 1].view.round, style), point.words)
        for point in chosen
    ]


def _numbers(position: Position, race: Race) -> Noun:
    return monsters(len(position.monsters_of(race)), race)


def _deaths(moments: Sequence[Moment]) -> Iterator[_TurningPoint]:
    """Races that died out and who was behind it, Kills, and the costliest rounds."""
    sender: dict[str, Race] = {}
    for step, (__, events) in enumerate(moments):
        played = next((event for event in events if isinstance(event, told.Played)), None)
        if played and played.move.verb is Verb.MEN:
            sender[played.move.place] = played.race
        lost = [event for event in events if isinstance(event, told.Lost)]
        gone = [event.race for event in events if isinstance(event, told.DiedOut)]
        for race, loss in {loss.race: loss for loss in lost}.items():
            if loss.cause == "kill" and played:
                words = feat(played.race, [played.move], Style())
                if race in gone:
                    last = _("That was the last {monster}.", monster=monster_name(race))
                    yield _TurningPoint(10, step, f"end of {race}", sentences(words, last))
                else:
                    yield _TurningPoint(4, step, "kill", words)
            elif race in gone:
                words = _last_loss(loss, sender.get(loss.place, race))
                yield _TurningPoint(9, step, f"end of {race}", words)
        taken = [loss for loss in lost if loss.cause == "men" and loss.race not in gone]
        if taken:
            victims = name_monsters([(loss.race, loss.place) for loss in taken], Style())
            weight = min(7, 1.5 + len(taken))
            overran = _("Men overran {monsters}.", monsters=victims)
            yield _TurningPoint(weight, step, "losses", overran)


def _last_loss(loss: told.Lost, culprit: Race) -> str:
    it = {"place": loss.place, "monster": monster_name(loss.race), "race": race_name(culprit)}
    if loss.cause == "crowding":
        return _("In {place}, the last {monster} was crowded out.", **it)
    if culprit is loss.race:
        return _("In {place}, the last {monster} fell to Men.", **it)
    return _("In {place}, the last {monster} fell to Men sent by the {race}.", **it)


def _escape(race: Race, move: Move) -> str:
    if ability_of(move):
        return feat(race, [move], Style())
    if move.verb is Verb.MOVE:
        return _("The {race} fled to {place}.", race=race_name(race), place=move.target)
    return _("The {race} held on in {place}.", race=race_name(race), place=move.target)


def _escapes(moments: Sequence[Moment]) -> Iterator[_TurningPoint]:
    """Rescues, above all of a race's last monster, and gold that bought a race its life."""
    final = moments[-1].view.position
    for step, (before, after) in enumerate(pairwise(moments), 1):
        was = before.view.position
        for event in after.events:
            if isinstance(event, told.Played):
                race, move = event.race, event.move
                lost = any(isinstance(e, told.Lost) and e.race is race for e in after.events)
                closed = any(isinstance(e, told.RoundBegan) for e in after.events)
                at_risk = len(was.endangered(race))
                now = 0 if closed else len(after.view.position.endangered(race))
                if lost or now >= at_risk or not move.target or move.verb is Verb.MEN:
                    continue
                if at_risk == len(was.monsters_of(race)):
                    weight = 9.5 if final.monsters_of(race) else 6
                    how = _("They had been all but lost.", race=race_name(race))
                else:
                    weight, how = 3, _("It was just in time.")
                yield _TurningPoint(
                    weight, step, f"{race} live", sentences(_escape(race, move), how)
                )
            elif isinstance(event, told.Paid) and len(was.monsters_of(event.race)) == 1:
                words = _(
                    "The last {monster} bought off the Men of {place}.",
                    monster=monster_name(event.race),
                    place=event.place,
                )
                weight = 8 if final.monsters_of(event.race) else 5
                yield _TurningPoint(weight, step, f"{event.race} live", words)


def _fortunes(moments: Sequence[Moment]) -> Iterator[_TurningPoint]:
    """The height of the most numerous race, and the fall of the last forest."""
    most, forest = 2, True
    for step, moment in enumerate(moments[1:], 1):
        position = moment.view.position
        for race in dict.fromkeys(monster.race for monster in position.monsters):
            # Counted as on the chart: a monster that did not outlive its round sets no record.
            if moment.closes_a_round and (count := len(position.monsters_of(race))) > most:
                most = count
                words = _(
                    "The {race} grew to a record {number}.", race=race_name(race), number=count
                )
                yield _TurningPoint(3.4 + count / 10, step, "height", words)
        if forest and position.deforested and not position.forest():
            forest = False
            words = _("The last forest fell, in {place}.", place=position.deforested[-1])
            yield _TurningPoint(5, step, "forest", words)
