"""What the cards, abilities and locations mean, for someone who has not read the rules."""

from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.rules import effects
from engine.men.text.narration import one_of
from engine.words import listed

COLOUR = 0x3F7D4E
EMOJI = {
    Card.MEN: "🛖",
    Card.DEFOREST: "🪓",
    Card.GROW: "🐣",
    Card.MOVE: "👣",
    Card.HIDE: "🌫️",
    Card.KILL: "🗡️",
    Card.TELEPORT: "🌀",
    Card.MAGIC: "🔮",
    Card.BEFRIEND: "🤝",
    Card.TURN: "🦇",
    Card.MINE: "⛏️",
}
_DOES = {
    Card.MEN: "Settle a Man, far from your {race}.",
    Card.DEFOREST: "Clear a forest for Men to settle.",
    Card.GROW: "Add {one} next to yours.",
    Card.MOVE: "Move {one} next door.",
    Card.HIDE: "Hide {one} from Men this round.",
    Card.KILL: "Remove a Man or rival near you.",
    Card.TELEPORT: "Send {one} anywhere it fits.",
    Card.MAGIC: "See five cards, and take one.",
    Card.BEFRIEND: "Let {one} live with anyone this round.",
    Card.TURN: "Make a Man on your land {one}.",
    Card.MINE: "Give {one} gold to pay off Men.",
}


def acts_as(card: Card, race: Race) -> Card:
    return CHART[race].ability if card is Card.ABILITY else card


def does(card: Card, race: Race) -> str:
    return _DOES[acts_as(card, race)].format(race=race, one=one_of(race))


def why_stuck(view: View, card: Card) -> str:
    position = view.position
    match card:
        case Card.MEN if not position.men_left:
            return "no Men left"
        case Card.DEFOREST:
            return "no forest near Men"
        case Card.GROW if not position.has_spare_counter(view.race):
            return f"all {position.counters} are out"
        case Card.MINE:
            return "no gold left"
        case Card.MAGIC:
            return "no cards left"
        case Card.KILL:
            return "nobody in reach"
        case Card.TURN:
            return "no Men with you"
        case Card.HIDE | Card.BEFRIEND:
            return "all are sheltered"
    return "no room now"


def traits(race: Race) -> str:
    return f"{CHART[race].favourite.label} · {CHART[race].ability.label}"


def counter(monster: Monster, position: Position) -> str:
    """A monster's location, and anything special about it."""
    marks = [f"{monster.gold} gold"] if monster.gold else []
    if monster.shelter:
        marks.append("hidden" if monster.shelter is Card.HIDE else "befriended")
    if position.in_danger(monster):
        marks.append("⚠️ in danger")
    return f"{monster.at} ({', '.join(marks)})" if marks else monster.at


def label(move: Move) -> str:
    """A move in a menu that already says which card it is."""
    words = move.place + (" (2nd counter)" if move.counter == 2 else "")
    if move.to:
        words += f" → {move.to}"
    if move.ability:
        words += f" with {move.ability.label}"
    if move.victim:
        words += f": {'a Man' if move.victim == MEN else one_of(Race(move.victim))}"
    if move.turned_to and move.turned_to != move.target:
        words += f", new one in {move.turned_to}"
    return words


def hint(view: View, move: Move) -> tuple[str | None, str]:
    """An emoji if the move harms or saves one of my monsters, and what to know of the place."""
    race, before = view.race, view.position
    after = effects.after(before, race, move)
    change = len(after.endangered(race)) - len(before.endangered(race))
    mine, place = CHART[race].singular, move.target
    facts = ["city"] if before.board.at[place].city else []
    if change:
        facts.insert(0, f"puts your {mine} in danger" if change > 0 else f"saves your {mine}")
    if move.verb in (Verb.MEN, Verb.DEFOREST):
        facts += _neighbours(view, place, warned=change > 0)
    elif move.verb is Verb.KILL:
        if isinstance(move.victim, Race) and not after.monsters_of(move.victim):
            facts.append("their last one")
        facts += _neighbours(view, place, warned=change != 0)
    else:
        facts += ["favourite terrain"] if before.board.at[place].is_favourite_of(race) else []
        facts.append(_threat(after, place))
    words = ", ".join(facts)
    return "⚠️" if change > 0 else "🛟" if change < 0 else None, words[:1].upper() + words[1:]


def _neighbours(view: View, place: Place, *, warned: bool) -> list[str]:
    position, race = view.position, view.race
    homes = {monster.at for monster in position.monsters_of(race)}
    rivals = dict.fromkeys(m.race for m in position.monsters_at(place) if m.race is not race)
    facts = [f"{listed(rivals)} live here"] if rivals else []
    if place in homes:
        return facts if warned else [f"your {race} live here", *facts]
    near = not homes.isdisjoint(position.board.at[place].neighbours)
    return [*facts, f"{'next to' if near else 'away from'} your {race}"]


def _threat(position: Position, place: Place) -> str:
    if place in position.men:
        return "Men live here"
    if position.is_open_land(place):
        return "Men can settle here"
    if place in position.clearable():
        return "Men are next door"
    return "safe for now"
