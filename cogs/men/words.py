"""What the cards and abilities mean, for someone who has not read the rules."""

from collections.abc import Iterable

from cogs.framework.text import small
from engine.language import N_, N_noun, Noun, _, joined, noun
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Monster, Position
from engine.men.model.races import CHART, Race, acts_as
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.text.names import card_name, one_of, race_name, terrain_name
from engine.men.text.naming import named
from engine.men.text.picker import label
from engine.men.text.places import with_marks
from engine.men.text.summary import SIGNS
from engine.words import captioned, listed, sentences

COLOUR = 0x3F7D4E
EMOJI = {Card.MEN: "🛖", Card.DEFOREST: "🪓", Card.GROW: "🐣", Card.MOVE: "👣"} | SIGNS
VERB_EMOJI = {Verb(card): emoji for card, emoji in EMOJI.items()} | {
    Verb.TAKE: "🔮",
    Verb.STOP: "✋",
}
_DOES = {
    Card.MEN: N_("Settle a Man, far from your {race}."),
    Card.DEFOREST: N_("Clear a forest for Men to settle."),
    Card.GROW: N_("Add {one} next to yours."),
    Card.MOVE: N_("Move {one} next door."),
    Card.HIDE: N_("Hide {one} from Men this round."),
    Card.KILL: N_("Remove a Man or rival near you."),
    Card.TELEPORT: N_("Send {one} anywhere it fits."),
    Card.MAGIC: N_("See five cards, and take one."),
    Card.BEFRIEND: N_("Let {one} live with anyone this round."),
    Card.TURN: N_("Make a Man on your land {one}."),
    Card.MINE: N_("Give {one} gold to pay off Men."),
}
_YOURS = {
    Race.FAIRIES: (N_noun("your Fairy"), N_noun("your Fairies")),
    Race.GIANTS: (N_noun("your Giant"), N_noun("your Giants")),
    Race.ELVES: (N_noun("your Elf"), N_noun("your Elves")),
    Race.PIXIES: (N_noun("your Pixie"), N_noun("your Pixies")),
    Race.GNOMES: (N_noun("your Gnome"), N_noun("your Gnomes")),
    Race.WEREWOLVES: (N_noun("your Werewolf"), N_noun("your Werewolves")),
    Race.GOBLINS: (N_noun("your Goblin"), N_noun("your Goblins")),
    Race.DWARVES: (N_noun("your Dwarf"), N_noun("your Dwarves")),
    Race.VAMPIRES: (N_noun("your Vampire"), N_noun("your Vampires")),
    Race.TROLLS: (N_noun("your Troll"), N_noun("your Trolls")),
}
"""Nouns of their own, since "your" declines with its monster."""


def does(card: Card, race: Race) -> str:
    return _(_DOES[acts_as(card, race)], race=race_name(race), one=one_of(race))


def verb_name(verb: Verb) -> str:
    """A kind of move, as its button has it."""
    if verb is Verb.STOP:
        return _("Stop")
    return _("Take") if verb is Verb.TAKE else card_name(Card(verb))


def move_name(move: Move) -> str:
    """A move on a button of its own: "Grow: Wallia"."""
    return captioned(verb_name(move.verb), label(move)) if move.place else verb_name(move.verb)


def yours(race: Race, homes: Iterable[Place], most: int | None = None) -> Noun:
    """A player's monsters by their locations: "your Elf in Dacia"."""
    places = list(homes)
    where = listed(dict.fromkeys(places), most=most)
    one, many = _YOURS[race]
    who = noun(one if len(places) == 1 else many)
    return joined([who], lambda it: _("{monsters} in {places}", monsters=it[0], places=where))


def card_line(card: Card, race: Race) -> str:
    return captioned(f"{EMOJI[acts_as(card, race)]} **{named([card], race)}**", does(card, race))


def card_heading(card: Card, race: Race, note: str) -> str:
    """The top of the screen that asks where a card goes."""
    return f"### {EMOJI[card]} {card_name(card)}\n{small(sentences(does(card, race), note))}"


def order_name(order: str) -> str:
    return _("Auto-duties") if order == "duties" else _("Auto-rescue")


def order_is(order: str, *, on: bool) -> str:
    name = order_name(order)
    return _("{order} is on.", order=name) if on else _("{order} is off.", order=name)


def order_does(order: str, view: View) -> str:
    """What a standing order can do from here. A player who has stopped gets no more turns (M2)."""
    if order == "duties":
        return _(
            "When your hand holds no real choice, I play its Men Growth and Deforest harmlessly, "
            "discard what you have no use for, and stop. It starts at once."
        )
    does = _(
        "When Men threaten a monster of yours, I spend a card of yours to save it, if one can."
    )
    if view.options.pace is Pace.OPEN:
        return does
    if view.me.stopped:
        return sentences(does, _("You have stopped, so it can do nothing until the next round."))
    return sentences(does, _("It cannot help once you have stopped for the round."))


def traits(race: Race) -> str:
    return f"{terrain_name(CHART[race].favourite)} · {card_name(CHART[race].ability)}"


def counter(monster: Monster, position: Position) -> str:
    """A monster's location, and anything special about it."""
    return with_marks(monster.at, monster, position) + " ⚠️" * position.in_danger(monster)
