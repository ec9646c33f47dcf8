"""The screens that choose where a card goes, and what to discard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.controls import Control
from cogs.framework.widgets import DANGER, GO, PRIMARY, Button, button, menu, menus, option
from cogs.men import words
from engine.language import _, ngettext
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.rules import effects, legal
from engine.men.text.naming import named
from engine.men.text.notation import spell
from engine.men.text.picker import Effect, PlaceOption, rank_places, with_buttons
from rendering.picture import Picture

MOST_WITHOUT_ORIGIN = 50
"""Past this many choices, the counter is picked first."""
_DISCARD = "discard:"


def chosen(values: Sequence[str]) -> str:
    """The typed move that a picker's menu was answered with."""
    if not values or not values[0].startswith(_DISCARD):
        return " ".join(values[:1])
    return " ".join(["stop discard", *(value.rpartition(":")[2] for value in values)])


@dataclass(frozen=True)
class Picker:
    """A seat's choice of one move. Its caller says what the controls do, and adds the way back."""

    view: View
    pick: Callable[[str | None], Control]
    """Makes the control for a typed move; or with `None`, for a menu that `chosen` reads."""
    open_card: Callable[[Verb, str], Control]
    """Makes the control that leads to a card's choices, for one origin or with "" for all."""

    def playable(self) -> list[Verb]:
        """The kinds of card that have a use now, and then the stop if it is allowed."""
        return [verb for verb in legal.verbs(self.view) if legal.moves_for(self.view, verb)]

    def card_button(self, verb: Verb) -> Button:
        """Leads to a card's choices; or if it has only one, names that and picks it."""
        first, *others = legal.moves_for(self.view, verb)
        emoji = words.VERB_EMOJI[verb]
        if others:
            return button(words.verb_name(verb), self.open_card(verb, ""), emoji=emoji)
        return button(words.move_name(first), self.pick(spell(first)), emoji=emoji)

    def options(self, verb: Verb, origin: str = "") -> list[PlaceOption]:
        """A card's places, in the order in which they are numbered."""
        moves = [m for m in legal.moves_for(self.view, verb) if origin in ("", _origin(m))]
        return rank_places(self.view, [move for move in moves if move.place])

    def add_places(
        self,
        screen: Screen,
        verb: Verb,
        options: Sequence[PlaceOption],
        picture: Picture | None,
        note: str,
    ) -> None:
        """Adds a button for each of the first few options, and a menu of them all."""
        screen.say(words.card_heading(Card(verb), self.view.race, note)).show(picture)
        buttons = with_buttons(len(options))
        every = ngettext("{count} choice…", "All {count} choices…", len(options))
        options = [it._replace(label=f"{n} · {it.label}") for n, it in enumerate(options, 1)]
        screen.say(*(f"**{it.label}**\n{text.small(it.reason)}" for it in options[:buttons]))
        screen.row(*map(self._place_button, options[:buttons]))
        origins = {_origin(place.move): place.move for place in options}
        if len(options) > MOST_WITHOUT_ORIGIN and len(origins) > 1:
            screen.footnote(_("For any other place, choose who goes:"))
            screen.row(*map(self._origin_button, origins.values()))
        elif len(options) > buttons:
            entries = [
                option(it.label, spell(it.move), it.reason, emoji=it.effect) for it in options
            ]
            screen.menus(menus(every, self.pick(None), entries))

    def add_stop(self, screen: Screen) -> None:
        """Adds the ways to stop: keeping every card, or discarding some or all."""
        race, spare = self.view.race, legal.discardable(self.view.hand)
        screen.say(
            _("### ✋ Stop for this round"),
            _("Nobody played or discarded last round, so discard a card, or play one.")
            if self.view.must_act
            else _(
                "Your hand refills to five next round. Keep your cards, or discard for new ones."
            ),
            *dict.fromkeys(text.small(words.card_line(card, race)) for card in spare),
        )
        if len(spare) > 1 and spare[0] not in COMPULSORY:
            cards = [option(named([c], race), f"{_DISCARD}{i}:{c}") for i, c in enumerate(spare)]
            screen.row(menu(_("Discard some…"), self.pick(None), cards, most=len(cards)))
        keep = button(_("Keep my cards"), self.pick("stop"), GO)
        discard = ngettext("Discard {count} card", "Discard {count} cards", len(spare))
        every = button(discard, self.pick("stop discard all"))
        can_keep = legal.is_open(self.view, Move(Verb.STOP))
        screen.row(keep if can_keep else None, every if spare else None)

    def _place_button(self, place: PlaceOption) -> Button:
        style = DANGER if place.effect is Effect.ENDANGERS else PRIMARY
        return button(place.label, self.pick(spell(place.move)), style, emoji=place.effect)

    def _origin_button(self, move: Move) -> Button:
        position = self.view.position
        monster = effects.counter_of(position, self.view.race, move)
        return button(words.counter(monster, position), self.open_card(move.verb, _origin(move)))


def _origin(move: Move) -> str:
    return f"{move.place}#{move.counter}"
