"""The second tap: where a card goes, what to discard, and what to take from Magic."""

from collections.abc import Sequence

import discord

from bot.gateway.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, back, button, menu, menus, option
from cogs.games.men import words
from cogs.games.men.controls import ChooseCard, Discard, OrderMagic, PickMove
from cogs.games.men.modes import NOW, Choosing
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import Move, Verb
from engine.men.rules import legal
from engine.men.text.notation import spell
from engine.words import counted, listed

MOST_WITHOUT_ORIGIN = 50
"""Past this many choices, the counter is picked first."""


def add_places(choosing: Choosing, screen: Screen, verb: Verb, origin: str) -> None:
    view, card = choosing.view, Card(verb)
    moves = [move for move in choosing.moves(verb) if origin in ("", _origin(move))]
    screen.say(
        f"### {words.EMOJI[card]} {card.label}", words.does(card, view.race), _why(choosing, moves)
    )
    origins = {_origin(move): move for move in moves}
    if len(moves) > MOST_WITHOUT_ORIGIN and len(origins) > 1:
        screen.say("Which one?")
        screen.row(
            *(
                button(_counter(choosing, move), choosing.control(ChooseCard, verb, name))
                for name, move in origins.items()
            )
        )
    else:
        options = sorted((_option(choosing, move) for move in moves), key=lambda o: o.label)
        screen.menus(menus("Choose where…", choosing.control(PickMove), options))
    screen.row(back(choosing.table))


def add_stop(choosing: Choosing, screen: Screen) -> None:
    view = choosing.view
    spare = legal.discardable(view.hand)
    screen.say(
        "### Stop for this round",
        "Nobody played or discarded last round, so discard a card, or go back and play one."
        if view.must_act
        else "Next round your hand refills to five. Keep your cards, or discard some for new ones.",
    )
    if len(spare) > 1 and spare[0] not in COMPULSORY:
        options = [
            option(card.label, f"{card} {index}", words.does(card, view.race))
            for index, card in enumerate(spare)
        ]
        screen.row(menu("Discard some…", choosing.control(Discard), options, most=len(options)))
    screen.row(
        None if view.must_act else button("Keep my cards", choosing.control(PickMove, "stop"), GO),
        button(
            f"Discard {counted(len(spare), 'card')}", choosing.control(PickMove, "stop discard all")
        ),
        back(choosing.table),
    )


def add_magic(choosing: Choosing, screen: Screen, picked: Sequence[int]) -> None:
    """`picked` holds places in the look: the card taken, then those put back, top first."""
    view = choosing.view
    rest = [(index, card) for index, card in enumerate(view.looking) if index not in picked]
    so_far = "".join(map(str, picked))
    if not picked:
        screen.say("### 🔮 Magic", "These are the next cards. You must take one.")
        for index, card in rest:
            must = " · you must then play it" if card in COMPULSORY else ""
            about = f"**{card.label}**{must}\n{text.small(words.does(card, view.race))}"
            screen.beside(about, button("Take", choosing.control(OrderMagic, str(index)), PRIMARY))
        return
    taken, *ordered = (view.looking[index].label for index in picked)
    screen.say(
        f"### 🔮 You take {taken}",
        f"The rest go back, top first: {listed([*ordered, *(card.label for _, card in rest)])}.",
        text.small("Done? Or tap them in the order that you want them drawn."),
    )
    screen.row(
        *(button(card.label, choosing.control(OrderMagic, f"{so_far}{i}")) for i, card in rest)
    )
    done = button("Done", choosing.control(OrderMagic, so_far, "done"), GO)
    screen.row(done, back(choosing.table))


def _origin(move: Move) -> str:
    return f"{move.place}#{move.counter}"


def _counter(choosing: Choosing, move: Move) -> str:
    position = choosing.view.position
    monster = position.counters_at(choosing.view.race, move.place)[move.counter - 1]
    return words.counter(monster, position)


def _option(choosing: Choosing, move: Move) -> discord.SelectOption:
    emoji, hint = words.hint(choosing.view, move)
    return option(words.label(move), spell(move), hint, emoji=emoji)


def _why(choosing: Choosing, moves: Sequence[Move]) -> str | None:
    if (index := choosing.backed_up) is not None:
        first = spell(choosing.plan.steps[index].move)
        return text.small(f"Choose a fallback, in case “{first}” is no longer possible.")
    if moves and not legal.is_open(choosing.view, moves[0]):
        return text.small("It has no place now. Choose one, in case that opens up this round.")
    return None if choosing.mode == NOW else text.small("This joins your secret plan.")
