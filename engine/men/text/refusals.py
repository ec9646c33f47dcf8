"""Why a move that `rules.legal` does not allow is refused, and what is possible instead."""

from engine.language import _, noun
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.rules import legal
from engine.men.text.names import card_name, monster_name, race_list, race_name, terrain_name
from engine.men.text.notation import spell
from engine.words import listed, quoted, sentences


def why_not_due(view: View) -> str:
    if view.result:
        return _("This game is over.")
    if view.me.out:
        return _("The {race} have died out, so you have no more turns.", race=race_name(view.race))
    due = race_list(view.standings[seat].race for seat in view.due)
    if view.me.stopped:
        return _("You have stopped for this round. The table is waiting for the {due}.", due=due)
    return _("It is not your turn. The table is waiting for the {due}.", due=due)


def why_not(view: View, move: Move) -> str:
    """The first rule that would forbid a move even on the seat's turn."""
    if view.looking:
        shown = listed(dict.fromkeys(view.looking), "or")
        return _("Magic is showing you cards. Take one of them first: {shown}.", shown=shown)
    if move.verb is Verb.TAKE:
        return _("There is nothing to take until you play Magic.")
    hand = listed(map(card_name, view.hand))
    if move.verb is Verb.STOP:
        return _cannot_stop(view, move, hand)
    for card in (Card(move.verb), move.ability):
        if card and not legal.card_for(view, card):
            name = card_name(card)
            return _("You hold no card for {missing}. You hold {hand}.", missing=name, hand=hand)
    if move.verb is Verb.MAGIC:
        return _("The deck and the discard pile are empty, so Magic has nothing to show.")
    return sentences(_not_there(view, move), _instead(view, move))


def _cannot_stop(view: View, move: Move, hand: str) -> str:
    if owed := listed(map(card_name, legal.owed(view))):
        return _("You still hold {owed} to play before you stop.", owed=owed)
    if not move.cards:
        return _(
            "Nobody played or discarded last round, so play or discard a card before you stop."
        )
    if any(card in COMPULSORY and card in view.hand for card in move.cards):
        return _("Men Growth and Deforest cannot be discarded, except five Deforests together.")
    return _("You can only discard cards that you hold: {hand}.", hand=hand)


def _not_there(view: View, move: Move) -> str:
    position, place, race = view.position, move.place, race_name(view.race)
    match move.verb:
        case Verb.MEN if not position.men_left:
            return _("Every Men counter has been played.")
        case Verb.MEN if not position.is_open_land(place):
            return _("{place} is still forest, and Men need Plains or cleared land.", place=place)
        case Verb.MEN if place in position.room_for_men():
            return _("The truce (a house rule) keeps Men off monsters in round one.")
        case Verb.MEN:
            return _("{place} has no room for more Men.", place=place)
        case Verb.DEFOREST if place in position.forest():
            return _("No Men are in or next to {place}.", place=place)
        case Verb.DEFOREST:
            return _("{place} has no forest to clear.", place=place)
        case Verb.GROW if not position.has_spare_counter(view.race):
            return _(
                "All {counters} of your counters are on the board.", counters=position.counters
            )
        case Verb.GROW if position.fits(view.race, place):
            return _("None of your {race} is next to {place}.", race=race, place=place)
        case Verb.GROW:
            return _no_room(view, move)
        case Verb.KILL:
            return _cannot_kill(view, move)
    if len(position.counters_at(view.race, place)) >= move.counter:
        return _counter_cannot(view, move)
    if move.counter > 1:
        return _("You have no second counter in {place}.", place=place)
    return _("You have no counter in {place}.", place=place)


def _counter_cannot(view: View, move: Move) -> str:
    position, place = view.position, move.place
    if Card.MINE in (move.verb, move.ability) and not position.gold_left:
        return _("The gold pile is empty.")
    match move.verb:
        case Verb.HIDE | Verb.BEFRIEND:
            mine = monster_name(view.race)
            return _("Your {monster} in {place} is sheltered already.", monster=mine, place=place)
        case Verb.TURN if place not in position.men:
            return _("There are no Men in {place} to Turn.", place=place)
        case Verb.TURN:
            if places := listed(legal.turned_places(position, view.race, place), "or"):
                return _("The new counter must go to {places}.", places=places)
            return _("No new counter fits.")
        case Verb.TELEPORT if move.to == place:
            return _("That counter is there already.")
        case Verb.MOVE if move.to not in position.board.at[place].neighbours:
            return _("{target} is not next to {place}.", target=move.to, place=place)
        case Verb.MOVE if isinstance(move.victim, Race) and view.truce:
            return _cannot_kill(view, move)
        case Verb.MOVE if position.fits(view.race, move.to):
            return _("You fit in {target} without a second card.", target=move.to)
    if move.ability:
        useless = _("{card} cannot get you in that way.", card=card_name(move.ability))
        return sentences(_no_room(view, move), useless)
    return _no_room(view, move)


def _cannot_kill(view: View, move: Move) -> str:
    victim, place, position = move.victim, move.place, view.position
    if victim == view.race:
        return _("You cannot Kill your own monsters.")
    if victim != MEN and view.truce:
        return _("The truce (a house rule) protects monsters from Kill in round one.")
    if position.counters_at(victim, place) if isinstance(victim, Race) else place in position.men:
        race = race_name(view.race)
        return _("None of your {race} is in or next to {place}.", race=race, place=place)
    victims = race_name(victim) if isinstance(victim, Race) else noun("Men")
    return _("There are no {victims} in {place}.", victims=victims, place=place)


def _no_room(view: View, move: Move) -> str:
    if len(view.position.monsters_at(move.target)) > 1:
        return _("{target} already holds two monsters.", target=move.target)
    if view.position.has_room(view.race, move.target):
        return _("Men live in {target}.", target=move.target)
    return _(
        "{target} holds a monster, and {race} only share in {favourite}.",
        target=move.target,
        race=race_name(view.race),
        favourite=terrain_name(CHART[view.race].favourite),
    )


def _instead(view: View, move: Move) -> str:
    others = legal.moves_for(view, move.verb)
    # To name the very place that was refused would read as a contradiction.
    if there := [other for other in others if other.target == move.target]:
        closest = [other for other in there if other.place == move.place] or there
        moves = listed((quoted(spell(other)) for other in closest), "or", most=3)
        return _("You can play {moves}.", moves=moves)
    if not others:
        return _("That card has no place now.")
    places = listed(dict.fromkeys(other.target for other in others), "or", most=8)
    if move.to:
        return _("You can go to {places}.", places=places)
    return _("You can play it in {places}.", places=places)
