"""What the cards and abilities mean, for someone who has not read the rules."""

from engine.men.model.cards import Card
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.text.naming import acts_as, named
from engine.men.text.narration import one_of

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


def does(card: Card, race: Race) -> str:
    return _DOES[acts_as(card, race)].format(race=race, one=one_of(race))


def card_line(card: Card, race: Race) -> str:
    return f"{EMOJI[acts_as(card, race)]} **{named([card], race)}**: {does(card, race)}"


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
