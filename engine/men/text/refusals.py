"""Why a move or an entry is refused, and what is possible instead."""

from engine.men.model.moves import Move
from engine.men.model.races import CHART
from engine.men.model.setup import Entry
from engine.men.model.view import View
from engine.men.rules import legal, obstacles
from engine.men.rules.obstacles import Obstacle
from engine.men.rules.opening import EntryFault
from engine.men.text.notation import spell
from engine.words import listed

_OF_TURN = {
    Obstacle.GAME_OVER: "This game is over.",
    Obstacle.DIED_OUT: "The {race} have died out, so you have no more turns.",
    Obstacle.STOPPED: "You have stopped for this round. The table is waiting for the {due}.",
    Obstacle.ANOTHERS_TURN: "It is not your turn. The table is waiting for the {due}.",
}
_OF_HAND = {
    Obstacle.MUST_TAKE: "Magic is showing you cards. Take one of them first: {shown}.",
    Obstacle.NOTHING_TO_TAKE: "There is nothing to take until you play Magic.",
    Obstacle.NOTHING_TO_SHOW: (
        "The deck and the discard pile are empty, so Magic has nothing to show."
    ),
    Obstacle.NO_CARD: "You hold no card for {missing}. You hold {hand}.",
    Obstacle.CARDS_OWED: "You still hold {owed} to play before you stop.",
    Obstacle.MUST_ACT: (
        "Nobody played or discarded last round, so play or discard a card before you stop."
    ),
    Obstacle.COMPULSORY_DISCARD: (
        "Men Growth and Deforest cannot be discarded, except five Deforests together."
    ),
    Obstacle.DISCARD_NOT_HELD: "You can only discard cards that you hold: {hand}.",
}
_OF_BOARD = {
    Obstacle.NO_MEN_LEFT: "Every Men counter has been played.",
    Obstacle.STILL_FOREST: "{place} is still forest, and Men need Plains or cleared land.",
    Obstacle.FULL_OF_MEN: "{place} has no room for more Men.",
    Obstacle.TRUCE_ON_MEN: "The truce (a house rule) keeps Men off monsters in round one.",
    Obstacle.NO_FOREST: "{place} has no forest to clear.",
    Obstacle.NO_MEN_NEAR: "No Men are in or next to {place}.",
    Obstacle.NO_SPARE_COUNTER: "All {counters} of your counters are on the board.",
    Obstacle.TOO_FAR_TO_GROW: "None of your {race} is next to {place}.",
    Obstacle.NO_SUCH_COUNTER: "You have no {second}counter in {place}.",
    Obstacle.NO_GOLD_LEFT: "The gold pile is empty.",
    Obstacle.SHELTERED: "Your {monster} in {place} is sheltered already.",
    Obstacle.NO_MEN_TO_TURN: "There are no Men in {place} to Turn.",
    Obstacle.ALREADY_THERE: "That counter is there already.",
    Obstacle.NOT_A_NEIGHBOUR: "{target} is not next to {place}.",
    Obstacle.NEEDLESS_ABILITY: "You fit in {target} without a second card.",
    Obstacle.OWN_MONSTER: "You cannot Kill your own monsters.",
    Obstacle.TRUCE_ON_KILL: "The truce (a house rule) protects monsters from Kill in round one.",
    Obstacle.NO_VICTIM: "There are no {victims} in {place}.",
    Obstacle.TOO_FAR_TO_KILL: "None of your {race} is in or next to {place}.",
    Obstacle.TWO_MONSTERS: "{target} already holds two monsters.{no_help}",
    Obstacle.NOT_FAVOURITE: (
        "{target} holds a monster, and {race} only share in {favourite}.{no_help}"
    ),
    Obstacle.MEN_THERE: "Men live in {target}.{no_help}",
}


def why_not_due(view: View) -> str:
    """The sentence for a seat that has no decision to make."""
    due = listed(view.standings[seat].race for seat in view.due)
    race = "" if view.result else view.race
    return _OF_TURN[obstacles.to_turn(view)].format(race=race, due=due)


def why_not(view: View, move: Move) -> str:
    """The sentences for a move that is not open."""
    obstacle = obstacles.to_move(view, move)
    if obstacle not in _OF_HAND:
        return f"{_why_not_there(obstacle, view, move)} {_instead(view, move)}"
    missing = obstacles.missing_card(view, move) if obstacle is Obstacle.NO_CARD else None
    return _OF_HAND[obstacle].format(
        shown=listed(dict.fromkeys(view.looking), "or"),
        missing=missing and missing.label,
        hand=listed(card.label for card in view.hand),
        owed=listed(card.label for card in legal.owed(view)),
    )


def why_not_seated(fault: EntryFault, entry: Entry) -> str:
    """The sentence for a race or start location that cannot be had."""
    if fault is EntryFault.RACE_TAKEN:
        return f"The {entry.race} are taken. Pick another race."
    return f"The {entry.race} start in {listed(CHART[entry.race].starts, 'or')}."


def _why_not_there(obstacle: Obstacle, view: View, move: Move) -> str:
    if obstacle is Obstacle.TURNED_ELSEWHERE:
        places = listed(legal.turned_places(view.position, view.race, move.place), "or")
        return f"The new counter must go to {places}." if places else "No new counter fits."
    return _OF_BOARD[obstacle].format(
        place=move.place,
        target=move.target,
        race=view.race,
        monster=CHART[view.race].singular,
        favourite=CHART[view.race].favourite.label,
        counters=view.position.counters,
        second="second " * (move.counter > 1),
        victims=str(move.victim).capitalize(),
        no_help=f" {move.ability.label} cannot get you in that way." if move.ability else "",
    )


def _instead(view: View, move: Move) -> str:
    others = legal.moves_for(view, move.verb)
    # To name the very place that was refused would read as a contradiction.
    if there := [other for other in others if other.target == move.target]:
        closest = [other for other in there if other.place == move.place] or there
        return f"You can play {listed((f'“{spell(other)}”' for other in closest), 'or', most=3)}."
    places = dict.fromkeys(other.target for other in others)
    can = "You can go to" if move.to else "You can play it in"
    return f"{can} {listed(places, 'or', most=8)}." if places else "That card has no place now."
