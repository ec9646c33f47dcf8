"""What stands in the way of a move that is not legal. `text.refusals` puts it into words."""

from enum import Enum, auto

from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.rules import legal


class Obstacle(Enum):
    """The first rule that forbids a move."""

    GAME_OVER = auto()
    DIED_OUT = auto()
    STOPPED = auto()
    ANOTHERS_TURN = auto()

    MUST_TAKE = auto()
    NOTHING_TO_TAKE = auto()
    NOTHING_TO_SHOW = auto()
    NO_CARD = auto()
    CARDS_OWED = auto()
    MUST_ACT = auto()
    COMPULSORY_DISCARD = auto()
    DISCARD_NOT_HELD = auto()

    NO_MEN_LEFT = auto()
    STILL_FOREST = auto()
    FULL_OF_MEN = auto()
    TRUCE_ON_MEN = auto()
    NO_FOREST = auto()
    NO_MEN_NEAR = auto()
    NO_SPARE_COUNTER = auto()
    TOO_FAR_TO_GROW = auto()
    NO_SUCH_COUNTER = auto()
    NO_GOLD_LEFT = auto()
    SHELTERED = auto()
    NO_MEN_TO_TURN = auto()
    TURNED_ELSEWHERE = auto()
    ALREADY_THERE = auto()
    NOT_A_NEIGHBOUR = auto()
    NEEDLESS_ABILITY = auto()
    OWN_MONSTER = auto()
    TRUCE_ON_KILL = auto()
    NO_VICTIM = auto()
    TOO_FAR_TO_KILL = auto()
    TWO_MONSTERS = auto()
    NOT_FAVOURITE = auto()
    MEN_THERE = auto()


def to_turn(view: View) -> Obstacle:
    """Why a seat that is not due cannot move."""
    if view.result:
        return Obstacle.GAME_OVER
    if view.me.out:
        return Obstacle.DIED_OUT
    return Obstacle.STOPPED if view.me.stopped else Obstacle.ANOTHERS_TURN


def to_move(view: View, move: Move) -> Obstacle:
    """Why a move that is not open would be illegal even on the seat's turn."""
    if view.looking:
        return Obstacle.MUST_TAKE
    if move.verb is Verb.TAKE:
        return Obstacle.NOTHING_TO_TAKE
    if move.verb is Verb.STOP:
        return _to_stopping(view, move)
    if missing_card(view, move):
        return Obstacle.NO_CARD
    return Obstacle.NOTHING_TO_SHOW if move.verb is Verb.MAGIC else _on_board(view, move)


def missing_card(view: View, move: Move) -> Card | None:
    """The first card that a play needs and the hand lacks."""
    needed = (Card(move.verb), move.ability)
    return next((card for card in needed if card and not legal.card_for(view, card)), None)


def _to_stopping(view: View, move: Move) -> Obstacle:
    if legal.owed(view):
        return Obstacle.CARDS_OWED
    if not move.cards:
        return Obstacle.MUST_ACT
    if any(card in COMPULSORY and card in view.hand for card in move.cards):
        return Obstacle.COMPULSORY_DISCARD
    return Obstacle.DISCARD_NOT_HELD


def _on_board(view: View, move: Move) -> Obstacle:
    position, place = view.position, move.place
    match move.verb:
        case Verb.MEN if not position.men_left:
            return Obstacle.NO_MEN_LEFT
        case Verb.MEN if not position.is_open_land(place):
            return Obstacle.STILL_FOREST
        case Verb.MEN:
            has_room = place in position.room_for_men()
            return Obstacle.TRUCE_ON_MEN if has_room else Obstacle.FULL_OF_MEN
        case Verb.DEFOREST:
            return Obstacle.NO_MEN_NEAR if place in position.forest() else Obstacle.NO_FOREST
        case Verb.GROW if not position.has_spare_counter(view.race):
            return Obstacle.NO_SPARE_COUNTER
        case Verb.GROW if position.fits(view.race, place):
            return Obstacle.TOO_FAR_TO_GROW
        case Verb.GROW:
            return _to_fitting(view, place)
        case Verb.KILL:
            return _to_killing(view, move)
    if len(position.counters_at(view.race, place)) < move.counter:
        return Obstacle.NO_SUCH_COUNTER
    return _to_counter(view, move)


def _to_counter(view: View, move: Move) -> Obstacle:
    position = view.position
    if Card.MINE in (move.verb, move.ability) and not position.gold_left:
        return Obstacle.NO_GOLD_LEFT
    match move.verb:
        case Verb.HIDE | Verb.BEFRIEND:
            return Obstacle.SHELTERED
        case Verb.TURN:
            has_men = move.place in position.men
            return Obstacle.TURNED_ELSEWHERE if has_men else Obstacle.NO_MEN_TO_TURN
        case Verb.TELEPORT if move.to == move.place:
            return Obstacle.ALREADY_THERE
        case Verb.MOVE if move.to not in position.board.at[move.place].neighbours:
            return Obstacle.NOT_A_NEIGHBOUR
        case Verb.MOVE if isinstance(move.victim, Race) and view.truce:
            return _to_killing(view, move)
        case Verb.MOVE if position.fits(view.race, move.to):
            return Obstacle.NEEDLESS_ABILITY
    return _to_fitting(view, move.to)


def _to_killing(view: View, move: Move) -> Obstacle:
    if move.victim == view.race:
        return Obstacle.OWN_MONSTER
    if move.victim != MEN and view.truce:
        return Obstacle.TRUCE_ON_KILL
    there = [monster.race for monster in view.position.monsters_at(move.place)]
    if move.victim not in there and not (move.victim == MEN and move.place in view.position.men):
        return Obstacle.NO_VICTIM
    return Obstacle.TOO_FAR_TO_KILL


def _to_fitting(view: View, place: Place) -> Obstacle:
    if len(view.position.monsters_at(place)) > 1:
        return Obstacle.TWO_MONSTERS
    has_room = view.position.has_room(view.race, place)
    return Obstacle.MEN_THERE if has_room else Obstacle.NOT_FAVOURITE
