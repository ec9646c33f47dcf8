"""A topic for each card of Of Monsters and Men. An ability is told with its Special."""

from cogs.framework.text import small
from cogs.help.rulebook import Topic
from cogs.men import words
from engine.language import N_, _, noun
from engine.men.model.cards import ABILITIES, COMPULSORY, HAND_SIZE, Card
from engine.men.model.races import CHART
from engine.men.model.setup import standard_pieces
from engine.men.text.names import CARDS, card_name, race_list
from engine.words import captioned, sentences, with_stop

# Each card's gist, its fine print, and its move as typed.
_CARDS = {
    Card.MEN: (
        N_("Put a Man on Plains or cleared land"),
        N_(
            "Any such location will do, if it has room: one Man, or two with a city. Monsters that "
            "live there are then in danger.\n"
            "🏠 **House rule:** in the first round's truce, not on a monster."
        ),
        "men Pannonia",
    ),
    Card.DEFOREST: (
        N_("Clear a forest that holds or borders Men"),
        N_(
            "Downland and Deep Forest are both forest. Clearing harms no monster, but lets Men in. "
            "{hand} stuck Deforests may be discarded together, and they all leave the game "
            "with the last forest."
        ),
        "deforest Dacia",
    ),
    Card.GROW: (
        N_("Add a monster with or next to one of yours"),
        N_("It must fit there, and you need one of your {counters} counters spare."),
        "grow Wallia",
    ),
    Card.MOVE: (
        N_("Move a monster to a neighbouring location"),
        N_(
            "To go where you do not fit, play an ability with it, in the same turn:\n"
            "- Hide or Mine gets you in among Men\n"
            "- Befriend gets you in with Men, one monster, or both\n"
            "- Kill or Turn removes a lone obstacle\n"
            "A monster that carries gold needs no second card for Men."
        ),
        "move Dacia Pannonia with hide",
    ),
    Card.ABILITY: (
        N_("Use your own race's ability"),
        N_("A card named after an ability is a Special, which any race can play."),
        None,
    ),
    Card.HIDE: (
        N_("Keep a monster safe from Men this round"),
        N_(
            "You may hide before Men arrive. The shelter ends if the monster moves, and it does "
            "not stop a Kill."
        ),
        "hide Dacia",
    ),
    Card.KILL: (
        N_("Remove a Man or a rival's monster"),
        N_(
            "The victim must be with one of your monsters, or next to one. A killed Man leaves the "
            "game.\n🏠 **House rule:** in the first round's truce, only Men can be killed."
        ),
        "kill Dacia men",
    ),
    Card.TELEPORT: (
        N_("Send a monster anywhere that it fits"),
        N_("Its gold goes with it, but does not let it land among Men."),
        "teleport Dacia Thule",
    ),
    Card.MAGIC: (
        N_("See the next five cards, and take one"),
        N_(
            "Put the rest back in any order: they are the next to be dealt. You must take one, "
            "and a Men Growth or Deforest must then be played as usual."
        ),
        "magic",
    ),
    Card.BEFRIEND: (
        N_("Live with Men or another monster this round"),
        N_(
            "The shelter ends if the monster moves, and it does not stop a Kill. A monster that "
            "shares a place only by friendship must Befriend again each round, or it is removed."
        ),
        "befriend Dacia",
    ),
    Card.TURN: (
        N_("Change a Man who lives with you into your monster"),
        N_(
            "The new monster stays if it fits, or goes to a neighbour where it does. With no "
            "place, or no spare counter, the Man is only removed."
        ),
        "turn Dacia",
    ),
    Card.MINE: (
        N_("Give a monster a gold, to buy off Men"),
        N_(
            "When a round ends, a monster among Men pays one gold and stays. Gold travels with "
            "its monster. The table shares a little gold ({gold} at four seats), and what is "
            "paid can be mined again."
        ),
        "mine Thule",
    ),
}
_ALSO = {Card.ABILITY: ("ability", "abilities", "specials", "cards", "races"), Card.MINE: ("gold",)}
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


def card_topic(card: Card) -> Topic:
    pieces = standard_pieces()
    gist, details, typed = _CARDS[card]
    lines = [f"**{with_stop(_(gist))}**"]
    if card is Card.ABILITY:
        lines += [
            f"- {words.EMOJI[a]} **{captioned(card_name(a))}** {_races_with(a)}" for a in ABILITIES
        ]
    lines += _(details, counters=pieces.counters, gold=pieces.gold, hand=HAND_SIZE).splitlines()
    if card in COMPULSORY:
        lines.append(_("You **must** play it before you stop. If it has no place, you keep it."))
    if card in ABILITIES:
        also_by = _("{races} also play it with any Special Ability card.", races=_races_with(card))
        lines.append(also_by)
    copies, total = pieces.deck[card], sum(pieces.deck.values())
    count = _("{copies} of the deck's {total} cards at four seats.", copies=copies, total=total)
    lines.append(small(sentences(count, _("Typed: `{move}`", move=typed)) if typed else count))
    emoji, also = words.EMOJI.get(card, "⭐"), (card_name(card), *_ALSO.get(card, ()))
    return Topic(emoji, noun(CARDS[card]), _(gist), lines, also, lesson=_LESSONS.get(card))


def _races_with(ability: Card) -> str:
    return race_list(race for race, traits in CHART.items() if traits.ability is ability)
