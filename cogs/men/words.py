"""What the cards and abilities mean, for someone who has not read the rules."""

from engine.men.model.cards import Card
from engine.men.model.moves import Verb
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.text.names import one_of
from engine.men.text.naming import acts_as, named
from engine.men.text.picker import Effect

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
VERB_EMOJI = {Verb(card): emoji for card, emoji in EMOJI.items()} | {
    Verb.TAKE: "🔮",
    Verb.STOP: "✋",
}
SIGNS = {Effect.ENDANGERS: "⚠️", Effect.SAVES: "🛟", Effect.ATTACKS: "🎯"}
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


def order_is(order: str, *, on: bool) -> str:
    return f"Auto-{order} is on." if on else f"Auto-{order} is off."


def order_does(order: str, view: View) -> str:
    """What a standing order can do from here. A player who has stopped gets no more turns (M2)."""
    if order == "duties":
        return (
            "When your hand holds no real choice, I play its Men and Deforest harmlessly, "
            "discard what you have no use for, and stop. It starts at once."
        )
    does = "When Men threaten a monster of yours, I spend a card of yours to save it, if one can."
    if view.options.pace is Pace.OPEN:
        return does
    if view.me.stopped:
        return f"{does} You have stopped, so it can do nothing until the next round."
    return f"{does} It cannot help once you have stopped for the round."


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
