"""Why a move is not allowed, and what is possible instead."""

from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.rules import legal
from engine.men.text.notation import spell
from engine.words import listed


def why_not_due(view: View) -> str:
    if view.result:
        return "This game is over."
    if view.me.out:
        return f"The {view.race} have died out, so you have no more turns."
    waiting = listed(view.standings[seat].race for seat in view.due)
    if view.me.stopped:
        return f"You have stopped for this round. The table is waiting for the {waiting}."
    return f"It is not your turn. The table is waiting for the {waiting}."


def why_not(view: View, move: Move) -> str:
    if view.looking:
        cards = listed(dict.fromkeys(view.looking), "or")
        return f"Magic is showing you cards. Take one of them first: {cards}."
    if move.verb is Verb.TAKE:
        return "There is nothing to take until you play Magic."
    if move.verb is Verb.STOP:
        return _why_not_stop(view, move)
    for card in (Card(move.verb), move.ability):
        if card and card not in view.hand and not legal.card_for(view, card):
            return (
                f"You hold no card for {card.label}. You hold {listed(c.label for c in view.hand)}."
            )
    if move.verb is Verb.MAGIC:
        return "The deck and the discard pile are empty, so Magic has nothing to show."
    return f"{_why_not_there(view, move)} {_instead(view, move)}"


def _instead(view: View, move: Move) -> str:
    others = legal.moves_for(view, move.verb)
    # To name the very place that was refused would read as a contradiction.
    if there := [other for other in others if other.target == move.target]:
        closest = [other for other in there if other.place == move.place] or there
        return f"You can play {listed((f'“{spell(other)}”' for other in closest), 'or', most=3)}."
    places = dict.fromkeys(other.target for other in others)
    can = "You can go to" if move.to else "You can play it in"
    return f"{can} {listed(places, 'or', most=8)}." if places else "That card has no place now."


def _why_not_stop(view: View, move: Move) -> str:
    if owed := legal.owed(view):
        return f"You still hold {listed(card.label for card in owed)} to play before you stop."
    if any(card in COMPULSORY and card in view.hand for card in move.cards):
        return "Men Growth and Deforest cannot be discarded, except five Deforests together."
    return f"You can only discard cards that you hold: {listed(c.label for c in view.hand)}."


def _why_not_there(view: View, move: Move) -> str:
    position, place = view.position, move.place
    match move.verb:
        case Verb.MEN if not position.men_left:
            return "Every Men counter has been played."
        case Verb.MEN if not position.is_open_land(place):
            return f"{place} is still forest, and Men need Plains or cleared land."
        case Verb.MEN if place not in position.room_for_men():
            return f"{place} has no room for more Men."
        case Verb.MEN:
            return "The truce (a house rule) keeps Men off monsters in round one."
        case Verb.DEFOREST if place not in position.forest():
            return f"{place} has no forest to clear."
        case Verb.DEFOREST:
            return f"No Men are in or next to {place}."
        case Verb.GROW if not position.has_spare_counter(view.race):
            return f"All {position.counters} of your counters are on the board."
        case Verb.GROW if position.fits(view.race, place):
            return f"None of your {view.race} is next to {place}."
        case Verb.GROW:
            return _why_no_fit(view, place)
        case Verb.KILL:
            return _why_not_kill(view, move)
    if len(position.counters_at(view.race, place)) < move.counter:
        return f"You have no {'second ' * (move.counter > 1)}counter in {place}."
    return _why_not_counter(view, move)


def _why_not_counter(view: View, move: Move) -> str:
    position = view.position
    if Card.MINE in (move.verb, move.ability) and not position.gold_left:
        return "The gold pile is empty."
    match move.verb:
        case Verb.HIDE | Verb.BEFRIEND:
            return f"Your {CHART[view.race].singular} in {move.place} is sheltered already."
        case Verb.TURN if move.place not in position.men:
            return f"There are no Men in {move.place} to Turn."
        case Verb.TURN:
            places = listed(legal.turned_places(position, view.race, move.place), "or")
            return f"The new counter must go to {places}." if places else "No new counter fits."
        case Verb.TELEPORT if move.to == move.place:
            return "That counter is there already."
        case Verb.MOVE if move.to not in position.board.at[move.place].neighbours:
            return f"{move.to} is not next to {move.place}."
        case Verb.MOVE if isinstance(move.victim, Race) and view.truce:
            return _why_not_kill(view, move)
        case Verb.MOVE if position.fits(view.race, move.to):
            return f"You fit in {move.to} without a second card."
    no_help = f" {move.ability.label} cannot get you in that way." if move.ability else ""
    return _why_no_fit(view, move.to) + no_help


def _why_not_kill(view: View, move: Move) -> str:
    if move.victim == view.race:
        return "You cannot Kill your own monsters."
    if move.victim != MEN and view.truce:
        return "The truce (a house rule) protects monsters from Kill in round one."
    there = [monster.race for monster in view.position.monsters_at(move.place)]
    if move.victim not in there and not (move.victim == MEN and move.place in view.position.men):
        return f"There are no {str(move.victim).capitalize()} in {move.place}."
    return f"None of your {view.race} is in or next to {move.place}."


def _why_no_fit(view: View, place: str) -> str:
    if len(view.position.monsters_at(place)) > 1:
        return f"{place} already holds two monsters."
    if not view.position.has_room(view.race, place):
        favourite = CHART[view.race].favourite.label
        return f"{place} holds a monster, and {view.race} only share in {favourite}."
    return f"Men live in {place}."
