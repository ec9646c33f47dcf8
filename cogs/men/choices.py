"""The second tap: where a card goes, what to discard, and what to take from Magic."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import DANGER, GO, PLAIN, PRIMARY, back, button, menu, menus, option
from cogs.men import words
from cogs.men.controls import ChooseCard, Discard, EditPlan, OrderMagic, PickMove
from cogs.men.modes import CHANGE, FALLBACK, NOW, Choosing
from cogs.men.steps import SIGNS
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.rules import legal
from engine.men.text.naming import in_words, named
from engine.men.text.notation import spell
from engine.men.text.picker import Effect, PlaceOption, label, rank_places, with_buttons
from engine.words import counted, listed
from rendering.picture import Picture

MOST_WITHOUT_ORIGIN = 50
"""Past this many choices, the counter is picked first."""


def card_button(choosing: Choosing, card: Card) -> ui.Button[Any]:
    """Leads to the card's places; or, if it has only one, names that and goes there."""
    moves, name, emoji = choosing.moves(Verb(card)), card.capitalize(), words.EMOJI[card]
    if len(moves) == 1 and moves[0].place:
        only = choosing.control(PickMove, spell(moves[0]))
        return button(f"{name}: {label(moves[0])}", only, emoji=emoji)
    return button(name, choosing.control(ChooseCard, card, ""), emoji=emoji)


def places(choosing: Choosing, verb: Verb, origin: str) -> list[PlaceOption]:
    moves = [move for move in choosing.moves(verb) if origin in ("", _origin(move))]
    return rank_places(choosing.view, [move for move in moves if move.place])


def add_places(
    choosing: Choosing,
    screen: Screen,
    card: Card,
    options: Sequence[PlaceOption],
    picture: Picture | None,
) -> None:
    does = words.does(card, choosing.view.race)
    screen.say(
        f"### {words.EMOJI[card]} {card.label}",
        text.small(" ".join(filter(None, [does, _why(choosing, options)]))),
    )
    screen.show(picture)
    buttons = with_buttons(len(options))
    options = [it._replace(label=f"{n} · {it.label}") for n, it in enumerate(options, 1)]
    screen.say(*(f"**{place.label}**\n{text.small(place.reason)}" for place in options[:buttons]))
    screen.row(*(_place_button(choosing, place) for place in options[:buttons]))
    origins = {_origin(place.move): place.move for place in options}
    if len(options) > MOST_WITHOUT_ORIGIN and len(origins) > 1:
        screen.say(text.small("For any other place, choose who goes:"))
        screen.row(
            *(
                button(_counter(choosing, move), choosing.control(ChooseCard, card, name))
                for name, move in origins.items()
            )
        )
    elif len(options) > buttons:
        entries = [_entry(place) for place in options]
        screen.menus(menus(f"All {len(options)} choices…", choosing.control(PickMove), entries))
    screen.row(*_other_changes(choosing, card), back(choosing.table))


def add_stop(choosing: Choosing, screen: Screen) -> None:
    view = choosing.view
    spare = legal.discardable(view.hand)
    screen.say(
        "### ✋ Stop for this round",
        "Nobody played or discarded last round, so discard a card, or play one."
        if view.must_act
        else "Next round your hand refills to five. Keep your cards, or discard some for new ones.",
        *(text.small(words.card_line(card, view.race)) for card in dict.fromkeys(spare)),
    )
    if len(spare) > 1 and spare[0] not in COMPULSORY:
        options = [
            option(named([card], view.race), f"{card} {index}") for index, card in enumerate(spare)
        ]
        screen.row(menu("Discard some…", choosing.control(Discard), options, most=len(options)))
    keep = button("Keep my cards", choosing.control(PickMove, "stop"), GO)
    every = button(
        f"Discard {counted(len(spare), 'card')}", choosing.control(PickMove, "stop discard all")
    )
    can_keep = Move(Verb.STOP) in choosing.moves(Verb.STOP)
    screen.row(keep if can_keep else None, every if spare else None, back(choosing.table))
    playable = [
        verb for verb in legal.verbs(view) if verb is not Verb.STOP and choosing.moves(verb)
    ]
    if choosing.step and playable:
        screen.say(text.small("Or play one more card first:"))
        screen.row(*(card_button(choosing, Card(verb)) for verb in playable))


def add_magic(choosing: Choosing, screen: Screen, picked: Sequence[int]) -> None:
    """`picked` holds places in the look: the card taken, then those put back, top first."""
    view = choosing.view
    rest = [index for index in range(len(view.looking)) if index not in picked]
    so_far = "".join(map(str, picked))
    if not picked:
        _add_look(choosing, screen)
        return
    names = [named([card], view.race) for card in view.looking]
    taken, *ordered = (names[index] for index in picked)
    screen.say(
        f"### 🔮 You take {taken}",
        f"The rest go back, top first: {listed([*ordered, *(names[i] for i in rest)])}.",
        text.small("Done? Or tap them in the order that you want them drawn."),
    )
    screen.row(*(button(names[i], choosing.control(OrderMagic, f"{so_far}{i}")) for i in rest))
    done = button("Done", choosing.control(OrderMagic, so_far, "done"), GO)
    screen.row(done, back(choosing.table))


def _add_look(choosing: Choosing, screen: Screen) -> None:
    view, race = choosing.view, choosing.view.race
    kinds = {named([card], race): card for card in view.looking}
    coming = listed(named([card], race) for card in view.looking)
    screen.say("### 🔮 Magic", f"The next cards are {coming}. Take one, and the rest go back.")
    screen.say(
        *(
            text.small(words.card_line(card, race) + " You must play it." * (card in COMPULSORY))
            for card in kinds.values()
        )
    )
    takes = {f"Take {name}": view.looking.index(card) for name, card in kinds.items()}
    screen.row(
        *(
            button(name, choosing.control(OrderMagic, str(index), "done"), PRIMARY)
            for name, index in takes.items()
        )
    )
    if len(kinds) > 1:
        options = [option(name, index) for name, index in takes.items()]
        screen.row(menu("Take and reorder…", choosing.control(OrderMagic, ""), options))


def _place_button(choosing: Choosing, place: PlaceOption) -> ui.Button[Any]:
    style = DANGER if place.effect is Effect.ENDANGERS else PRIMARY
    pick = choosing.control(PickMove, spell(place.move))
    return button(place.label, pick, style, emoji=place.effect and SIGNS[place.effect])


def _entry(place: PlaceOption) -> discord.SelectOption:
    sign = place.effect and SIGNS[place.effect]
    return option(place.label, spell(place.move), place.reason, emoji=sign)


def _other_changes(choosing: Choosing, card: Card) -> list[ui.Button[Any]]:
    """What else can be done with a step, besides choosing another place."""
    step, index, found = choosing.step, choosing.index, []
    if step is None or index is None or not choosing.mode.startswith(CHANGE):
        return []
    if step.move.verb not in DUTIES or not step.flexible:
        found.append(button("Take it out", choosing.control(EditPlan, "drop"), PLAIN))
    backing = choosing.at(index, FALLBACK)
    if step.move.place and not step.flexible and backing.moves(step.move.verb):
        found.append(button("Fallback", backing.control(ChooseCard, card, "")))
    return found


def _origin(move: Move) -> str:
    return f"{move.place}#{move.counter}"


def _counter(choosing: Choosing, move: Move) -> str:
    position = choosing.view.position
    monster = position.counters_at(choosing.view.race, move.place)[move.counter - 1]
    return words.counter(monster, position)


def _why(choosing: Choosing, options: Sequence[PlaceOption]) -> str | None:
    planned = choosing.step and in_words(choosing.step.move, choosing.view.race)
    if planned and choosing.mode.startswith(FALLBACK):
        return f"Choose a fallback, in case “{planned}” is no longer possible."
    if options and not legal.is_open(choosing.view, options[0].move):
        return "It has no place now. Choose one, in case that opens up this round."
    if choosing.step and choosing.step.move.verb is not Verb.STOP:
        return f"Your plan has “{planned}”."
    return "Your choice is played at once." if choosing.mode == NOW else "This joins your plan."
