"""A topic for each card of Of Monsters and Men. An ability is told with its Special."""

from cogs.framework.text import small
from cogs.help.rulebook import HOUSE_RULE, Topic
from cogs.men import words
from engine.men.model.cards import ABILITIES, COMPULSORY, HAND_SIZE, Card
from engine.men.model.races import CHART
from engine.men.model.setup import standard_pieces
from engine.words import listed

ABILITY_EMOJI = "⭐"

# Each card's gist, its fine print, and its move as typed.
_CARDS = {
    Card.MEN: (
        "Put a Man on Plains or cleared land",
        "Any such location will do, if it has room: one Man, or two with a city. Monsters that "
        f"live there are then in danger.\n{HOUSE_RULE} in the first round's truce, not on a "
        "monster.",
        "men Pannonia",
    ),
    Card.DEFOREST: (
        "Clear a forest that holds or borders Men",
        "Downland and Deep Forest are both forest. Clearing harms no monster, but lets Men in. "
        f"{HAND_SIZE} stuck Deforests may be discarded together, and they all leave the game "
        "with the last forest.",
        "deforest Dacia",
    ),
    Card.GROW: (
        "Add a monster with or next to one of yours",
        "It must fit there, and you need one of your {counters} counters spare.",
        "grow Wallia",
    ),
    Card.MOVE: (
        "Move a monster to a neighbouring location",
        "To go where you do not fit, play an ability with it, in the same turn:\n"
        "- Hide or Mine gets you in among Men\n"
        "- Befriend gets you in with Men, one monster, or both\n"
        "- Kill or Turn removes a lone obstacle\n"
        "A monster that carries gold needs no second card for Men.",
        "move Dacia Pannonia with hide",
    ),
    Card.ABILITY: (
        "Use your own race's ability",
        "{chart}\nA card named after an ability is a Special, which any race can play.",
        None,
    ),
    Card.HIDE: (
        "Keep a monster safe from Men this round",
        "You may hide before Men arrive. The shelter ends if the monster moves, and it does not "
        "stop a Kill.",
        "hide Dacia",
    ),
    Card.KILL: (
        "Remove a Man or a rival's monster",
        "The victim must be with one of your monsters, or next to one. A killed Man leaves the "
        f"game.\n{HOUSE_RULE} in the first round's truce, only Men can be killed.",
        "kill Dacia men",
    ),
    Card.TELEPORT: (
        "Send a monster anywhere that it fits",
        "Its gold goes with it, but does not let it land among Men.",
        "teleport Dacia Thule",
    ),
    Card.MAGIC: (
        "See the next five cards, and take one",
        "Put the rest back in any order: they are the next to be dealt. You must take one, and a "
        "Men Growth or Deforest must then be played as usual.",
        "magic",
    ),
    Card.BEFRIEND: (
        "Live with Men or another monster this round",
        "The shelter ends if the monster moves, and it does not stop a Kill. A monster that shares "
        "a place only by friendship must Befriend again each round, or it is removed.",
        "befriend Dacia",
    ),
    Card.TURN: (
        "Change a Man who lives with you into your monster",
        "The new monster stays if it fits, or goes to a neighbour where it does. With no place, or "
        "no spare counter, the Man is only removed.",
        "turn Dacia",
    ),
    Card.MINE: (
        "Give a monster a gold, to buy off Men",
        "When a round ends, a monster among Men pays one gold and stays. Gold travels with its "
        "monster. The table shares a little gold ({gold} at four seats), and what is paid can be "
        "mined again.",
        "mine Thule",
    ),
}
_ALSO = {
    Card.MEN: ("men",),
    Card.GROW: ("grow",),
    Card.MOVE: ("move",),
    Card.ABILITY: ("ability", "abilities", "specials", "cards", "races"),
    Card.MINE: ("gold",),
}
_LESSONS = {
    Card.MEN: "men",
    Card.DEFOREST: "forest",
    Card.GROW: "grow",
    Card.MOVE: "flee",
    Card.ABILITY: "ability",
    Card.HIDE: "shelter",
    Card.BEFRIEND: "shelter",
    Card.KILL: "strike",
}


def card_topics() -> list[Topic]:
    return [_topic(card) for card in Card]


def _topic(card: Card) -> Topic:
    pieces = standard_pieces()
    gist, details, typed = _CARDS[card]
    abilities = (f"- {words.EMOJI[a]} **{a.label}:** {_races_with(a)}" for a in ABILITIES)
    told = details.format(counters=pieces.counters, gold=pieces.gold, chart="\n".join(abilities))
    lines = [f"**{gist}.**", *told.splitlines()]
    if card in COMPULSORY:
        lines.append("You **must** play it before you stop. If it has no place, you keep it.")
    if card in ABILITIES:
        lines.append(f"{_races_with(card)} also play it with any Special Ability card.")
    count = f"{pieces.deck[card]} of the deck's {sum(pieces.deck.values())} cards at four seats."
    lines.append(small(f"{count} Typed: `{typed}`" if typed else count))
    emoji, also = words.EMOJI.get(card, ABILITY_EMOJI), _ALSO.get(card, ())
    return Topic(emoji, card.label, gist, lines, also, lesson=_LESSONS.get(card))


def _races_with(ability: Card) -> str:
    return listed(race for race, traits in CHART.items() if traits.ability is ability)
