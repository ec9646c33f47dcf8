"""The table's facts as text: enough to play with pictures off."""

from collections.abc import Sequence

from engine.party.model.events import Stuff
from engine.party.model.monster import Way
from engine.party.model.view import Turn, View
from engine.party.rules.choices import on_table, others, still_to_try, wants_open
from engine.party.text.notation import tag
from engine.party.text.titles import titles
from engine.party.text.voice import Voice, dice, nickname
from engine.protocol import Seat
from engine.words import Style, listed, shorten

MOST_OF_A_HOARD = 3
LONGEST_KEEPSAKE = 32
LONGEST_TAG = 48
MOST_TAGS = 2
DARING = {"ask": "ask me", "always": "always", "likely": "if the odds are good", "never": "never"}


def describe(view: View, style: Style) -> list[str]:
    """The party in words: the most pressing public facts, then a line for each monster."""
    voice = Voice(view, style)
    door = [seat for seat, guest in enumerate(view.guests) if guest.waiting]
    if view.phase == "over":
        return [
            "The party is over. Nobody won, and everybody came.",
            *(
                f"{voice.name(seat)}, “{title.name}”: {title.reason}. {_hoard(voice, seat)}"
                for seat, title in enumerate(titles(view.guests))
            ),
        ]
    return [
        f"Lap {view.lap} of {view.laps}, turn {view.number}. {waiting(view, style)}",
        *(_turn(voice, view.turn) if view.turn else ()),
        *(describe_guest(view, seat, style) for seat in view.order),
        *([f"At the door until this turn ends: {voice.names(door)}."] if door else ()),
    ]


def waiting(view: View, style: Style) -> str:
    """Who is being asked what, in a sentence."""
    voice = Voice(view, style)
    who = voice.names(view.due)
    match view.phase:
        case "present":
            return f"Waiting for {who} to bring some Stuff."
        case "declare":
            return f"Waiting for {who} to choose in secret: eat or grab."
        case "withdraw":
            return f"Waiting for {who} to continue or withdraw the Stuff."
        case "keep":
            return f"Waiting for {who} to keep what it ate, or give it away."
        case "steal":
            won = on_table(view.turn).tries[-1]
            return (
                f"Waiting for {who} to choose in secret whether to steal from "
                f"{voice.name(won.seat)}. A thief must beat {won.roll.best}."
            )
    return "The party is over."


def describe_guest(view: View, seat: Seat, style: Style) -> str:
    voice, monster = Voice(view, style), view.guests[seat].monster

    def skill(name: str, total: int, ways: Sequence[Way]) -> str:
        named = ", ".join(voice.text(way.name) for way in ways)
        return f"{name} {total} ({named})" if ways else f"{name} 0"

    facts = [
        f"{style.plain(tag(seat))} {voice.name(seat)}: size {monster.size}, Eat {monster.eat}, "
        f"{skill('Move', monster.move, monster.moves)}, "
        f"{skill('Grab', monster.grab, monster.grabs)}."
    ]
    for verb, likes in (("eat", monster.eats), ("carry", monster.carries)):
        if likes.strip():
            facts.append(f"Likes to {verb} {voice.text(likes)}.")
    return " ".join([*facts, _hoard(voice, seat)])


def _turn(voice: Voice, turn: Turn) -> list[str]:
    stuff, view = turn.stuff, voice.view
    lines = [
        f"{voice.name(stuff.presenter)} risks {dice(stuff.dice)} on {voice.sentence(stuff.scene)}"
    ]
    if view.phase == "declare":
        for want in ("eat", "grab"):
            forced = [
                seat
                for seat in others(view.guests, stuff.presenter)
                if wants_open(view.monsters[seat], seat, stuff) == (want,)
            ]
            lines += [f"Must try to {want} it: {voice.names(forced)}."] if forced else []
    if turn.move_rolls:
        lines.append(f"Move rolls: {voice.rolls(turn.move_rolls.values())}.")
    for tried in turn.tries:
        how = "tied" if tried.margin == 0 else "won" if tried.margin > 0 else "lost"
        prize = f" {dice(tried.dice)}" if tried.dice else ""
        lines.append(
            f"{voice.name(tried.seat)} tried to {tried.want} it and {how}{prize}, "
            f"{tried.roll.best} against {tried.against.best}."
        )
    if view.phase == "withdraw":
        left = [f"{voice.name(seat)} ({turn.wants[seat]})" for seat in still_to_try(turn)]
        lines.append(f"Still to try: {listed(left)}.")
    return lines


def _hoard(voice: Voice, seat: Seat) -> str:
    def things(hoard: Sequence[Stuff]) -> str:
        newest = [voice.quote(nickname(stuff, LONGEST_KEEPSAKE)) for stuff in reversed(hoard)]
        return listed(newest, most=MOST_OF_A_HOARD)

    guest = voice.view.guests[seat]
    gifts = [gift.stuff for gift in guest.gifts]
    parts = (("Ate", guest.eaten), ("Carries", guest.carried), ("Was given", gifts))
    hoards = [f"{verb} {things(hoard)}." for verb, hoard in parts if hoard]
    if guest.effects:
        newest = [shorten(effect.words, LONGEST_TAG) for effect in reversed(guest.effects)]
        hoards.append(f"Lately: {listed(map(voice.quote, newest[:MOST_TAGS]))}.")
    return " ".join([f"Has {dice(guest.dice)}.", *hoards])
