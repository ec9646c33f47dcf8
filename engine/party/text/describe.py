"""The table's facts as text: enough to play with pictures off."""

from collections.abc import Callable, Sequence

from engine.language import N_, _
from engine.party.model.events import Stuff
from engine.party.model.monster import Monster, Way
from engine.party.model.view import Guest, Turn, View
from engine.party.rules.choices import on_table, others, still_to_try, wants_open
from engine.party.stock import shown
from engine.party.text.notation import tag
from engine.party.text.titles import titles
from engine.party.text.voice import Voice, dice, nickname, result_of
from engine.protocol import Seat
from engine.words import Style, captioned, listed, quoted, sentences, series, shorten, with_aside

MOST_OF_A_HOARD = 3
LONGEST_KEEPSAKE = 32
LONGEST_TAG = 48
MOST_TAGS = 2
_WAITING = {
    "present": N_("Waiting for {names} to bring some Stuff."),
    "declare": N_("Waiting for {names} to choose in secret: eat or grab."),
    "withdraw": N_("Waiting for {names} to continue or withdraw the Stuff."),
    "keep": N_("Waiting for {names} to keep what it ate, or give it away."),
    "steal": N_(
        "Waiting for {names} to choose in secret whether to steal from {holder}. "
        "A thief must beat {roll}."
    ),
    "over": N_("The party is over."),
}
_FORCED = {"eat": N_("Must try to eat it: {names}."), "grab": N_("Must try to grab it: {names}.")}
_WANTS = {"eat": N_("{name} (eat)"), "grab": N_("{name} (grab)")}


def describe(view: View, style: Style) -> list[str]:
    """The party in words: the most pressing public facts, then a line for each monster."""
    voice = Voice(view, style)
    if view.phase == "over":
        return [
            _("The party is over. Nobody won, and everybody came."),
            *(
                captioned(
                    series([voice.name(seat), quoted(title.name)]),
                    sentences(title.reason, _hoard(voice, seat)),
                )
                for seat, title in enumerate(titles(view.guests))
            ),
        ]
    when = _("Lap {lap} of {laps}, turn {turn}.", lap=view.lap, laps=view.laps, turn=view.number)
    door = voice.names(seat for seat, guest in enumerate(view.guests) if guest.waiting)
    return [
        sentences(when, waiting(view, style)),
        *(_turn(voice, view.turn) if view.turn else ()),
        *(describe_guest(view, seat, style) for seat in view.order),
        *([_("At the door until this turn ends: {names}.", names=door)] if door else ()),
    ]


def waiting(view: View, style: Style) -> str:
    """Who is being asked what, in a sentence."""
    voice, fields = Voice(view, style), {}
    if view.phase == "steal":
        won = on_table(view.turn).tries[-1]
        fields = {"holder": voice.name(won.seat), "roll": won.roll.best}
    return _(_WAITING[view.phase], names=voice.names(view.due), **fields)


def describe_guest(view: View, seat: Seat, style: Style) -> str:
    voice = Voice(view, style)
    facts = describe_monster(view.monsters[seat], voice.text)
    return captioned(
        f"{style.plain(tag(seat))} {voice.name(seat)}", sentences(facts, _hoard(voice, seat))
    )


def describe_monster(monster: Monster, text: Callable[[str], str]) -> str:
    """Its dice, ways and likes. `text` shows its player's words."""

    def skill(total: int, ways: Sequence[Way]) -> str:
        return with_aside(str(total), series(text(way.name) for way in ways)) if ways else "0"

    move, grab = skill(monster.move, monster.moves), skill(monster.grab, monster.grabs)
    figures = {"size": monster.size, "eat": monster.eat, "move": move, "grab": grab}
    facts = [_("Size {size}, Eat {eat}, Move {move}, Grab {grab}.", **figures)]
    if monster.eats.strip():
        facts.append(_("It likes to eat {things}.", things=text(monster.eats)))
    if monster.carries.strip():
        facts.append(_("It likes to carry {things}.", things=text(monster.carries)))
    return sentences(*facts)


def _turn(voice: Voice, turn: Turn) -> list[str]:
    stuff, view = turn.stuff, voice.view
    name, scene = voice.name(stuff.presenter), voice.sentence(stuff.scene)
    lines = [_("{name} risks {dice} on {scene}", name=name, dice=dice(stuff.dice), scene=scene)]
    if view.phase == "declare":
        rivals = others(view.guests, stuff.presenter)
        for want, must in _FORCED.items():
            if forced := [s for s in rivals if wants_open(view.monsters[s], s, stuff) == (want,)]:
                lines.append(_(must, names=voice.names(forced)))
    if turn.move_rolls:
        lines.append(voice.rolls(turn.move_rolls.values()))
    wants = {seat: _(_WANTS[want], name=voice.name(seat)) for seat, want in turn.wants.items()}
    lines += [captioned(wants[tried.seat], result_of(tried)) for tried in turn.tries]
    if view.phase == "withdraw":
        left = listed(wants[seat] for seat in still_to_try(turn))
        lines.append(_("Still to try: {names}.", names=left))
    return lines


def _hoard(voice: Voice, seat: Seat) -> str:
    guest = voice.view.guests[seat]
    facts = [_("Has {dice}.", dice=dice(guest.dice))]
    for message, hoard in hoards(guest):
        newest = [voice.quote(nickname(stuff, LONGEST_KEEPSAKE)) for stuff in reversed(hoard)]
        facts.append(_(message, things=listed(newest, most=MOST_OF_A_HOARD)))
    if guest.effects:
        newest = [shorten(shown(effect.words), LONGEST_TAG) for effect in reversed(guest.effects)]
        facts.append(_("Lately: {effects}.", effects=listed(map(voice.quote, newest[:MOST_TAGS]))))
    return sentences(*facts)


def hoards(guest: Guest) -> list[tuple[str, Sequence[Stuff]]]:
    """Each kind of Stuff that a monster has, with a message that lists it as `things`."""
    kinds = (
        (N_("It ate {things}."), guest.eaten),
        (N_("It carries {things}."), guest.carried),
        (N_("It was given {things}."), [gift.stuff for gift in guest.gifts]),
    )
    return [(message, hoard) for message, hoard in kinds if hoard]
