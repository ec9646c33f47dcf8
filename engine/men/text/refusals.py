"""Why a move or an entry is refused, and what is possible instead."""

from engine.language import N_, _, noun
from engine.men.model.moves import Move
from engine.men.model.races import CHART, Race
from engine.men.model.setup import Entry
from engine.men.model.view import View
from engine.men.rules import legal, obstacles
from engine.men.rules.obstacles import Obstacle
from engine.men.rules.opening import EntryFault
from engine.men.text.names import card_name, monster_name, race_list, race_name, terrain_name
from engine.men.text.notation import spell
from engine.words import listed

_OF_TURN = {
    Obstacle.GAME_OVER: N_("This game is over."),
    Obstacle.DIED_OUT: N_("The {race} have died out, so you have no more turns."),
    Obstacle.STOPPED: N_("You have stopped for this round. The table is waiting for the {due}."),
    Obstacle.ANOTHERS_TURN: N_("It is not your turn. The table is waiting for the {due}."),
}
_OF_HAND = {
    Obstacle.MUST_TAKE: N_("Magic is showing you cards. Take one of them first: {shown}."),
    Obstacle.NOTHING_TO_TAKE: N_("There is nothing to take until you play Magic."),
    Obstacle.NOTHING_TO_SHOW: N_(
        "The deck and the discard pile are empty, so Magic has nothing to show."
    ),
    Obstacle.NO_CARD: N_("You hold no card for {missing}. You hold {hand}."),
    Obstacle.CARDS_OWED: N_("You still hold {owed} to play before you stop."),
    Obstacle.MUST_ACT: N_(
        "Nobody played or discarded last round, so play or discard a card before you stop."
    ),
    Obstacle.COMPULSORY_DISCARD: N_(
        "Men Growth and Deforest cannot be discarded, except five Deforests together."
    ),
    Obstacle.DISCARD_NOT_HELD: N_("You can only discard cards that you hold: {hand}."),
}
_OF_BOARD = {
    Obstacle.NO_MEN_LEFT: N_("Every Men counter has been played."),
    Obstacle.STILL_FOREST: N_("{place} is still forest, and Men need Plains or cleared land."),
    Obstacle.FULL_OF_MEN: N_("{place} has no room for more Men."),
    Obstacle.TRUCE_ON_MEN: N_("The truce (a house rule) keeps Men off monsters in round one."),
    Obstacle.NO_FOREST: N_("{place} has no forest to clear."),
    Obstacle.NO_MEN_NEAR: N_("No Men are in or next to {place}."),
    Obstacle.NO_SPARE_COUNTER: N_("All {counters} of your counters are on the board."),
    Obstacle.TOO_FAR_TO_GROW: N_("None of your {race} is next to {place}."),
    Obstacle.NO_SUCH_COUNTER: N_("You have no counter in {place}."),
    Obstacle.NO_GOLD_LEFT: N_("The gold pile is empty."),
    Obstacle.SHELTERED: N_("Your {monster} in {place} is sheltered already."),
    Obstacle.NO_MEN_TO_TURN: N_("There are no Men in {place} to Turn."),
    Obstacle.ALREADY_THERE: N_("That counter is there already."),
    Obstacle.NOT_A_NEIGHBOUR: N_("{target} is not next to {place}."),
    Obstacle.NEEDLESS_ABILITY: N_("You fit in {target} without a second card."),
    Obstacle.OWN_MONSTER: N_("You cannot Kill your own monsters."),
    Obstacle.TRUCE_ON_KILL: N_(
        "The truce (a house rule) protects monsters from Kill in round one."
    ),
    Obstacle.NO_VICTIM: N_("There are no {victims} in {place}."),
    Obstacle.TOO_FAR_TO_KILL: N_("None of your {race} is in or next to {place}."),
    Obstacle.TWO_MONSTERS: N_("{target} already holds two monsters."),
    Obstacle.NOT_FAVOURITE: N_("{target} holds a monster, and {race} only share in {favourite}."),
    Obstacle.MEN_THERE: N_("Men live in {target}."),
}
_NO_ROOM = (Obstacle.TWO_MONSTERS, Obstacle.NOT_FAVOURITE, Obstacle.MEN_THERE)


def why_not_due(view: View) -> str:
    """The sentence for a seat that has no decision to make."""
    due = race_list(view.standings[seat].race for seat in view.due)
    race = "" if view.result else race_name(view.race)
    return _(_OF_TURN[obstacles.to_turn(view)], race=race, due=due)


def why_not(view: View, move: Move) -> str:
    """The sentences for a move that is not open."""
    obstacle = obstacles.to_move(view, move)
    if obstacle not in _OF_HAND:
        return f"{_why_not_there(obstacle, view, move)} {_instead(view, move)}"
    missing = obstacles.missing_card(view, move) if obstacle is Obstacle.NO_CARD else None
    return _(
        _OF_HAND[obstacle],
        shown=listed(dict.fromkeys(view.looking), "or"),
        missing=missing and card_name(missing),
        hand=listed(map(card_name, view.hand)),
        owed=listed(map(card_name, legal.owed(view))),
    )


def why_not_seated(fault: EntryFault, entry: Entry) -> str:
    """The sentence for a race or start location that cannot be had."""
    race, starts = race_name(entry.race), listed(CHART[entry.race].starts, "or")
    if fault is EntryFault.RACE_TAKEN:
        return _("The {race} are taken. Pick another race.", race=race)
    return _("The {race} start in {places}.", race=race, places=starts)


def _why_not_there(obstacle: Obstacle, view: View, move: Move) -> str:
    if obstacle is Obstacle.TURNED_ELSEWHERE:
        places = listed(legal.turned_places(view.position, view.race, move.place), "or")
        if not places:
            return _("No new counter fits.")
        return _("The new counter must go to {places}.", places=places)
    if obstacle is Obstacle.NO_SUCH_COUNTER and move.counter > 1:
        return _("You have no second counter in {place}.", place=move.place)
    why = _(
        _OF_BOARD[obstacle],
        place=move.place,
        target=move.target,
        race=race_name(view.race),
        monster=monster_name(view.race),
        favourite=terrain_name(CHART[view.race].favourite),
        counters=view.position.counters,
        victims=race_name(move.victim) if isinstance(move.victim, Race) else noun("Men"),
    )
    if move.ability and obstacle in _NO_ROOM:
        why += " " + _("{card} cannot get you in that way.", card=card_name(move.ability))
    return why


def _instead(view: View, move: Move) -> str:
    others = legal.moves_for(view, move.verb)
    # To name the very place that was refused would read as a contradiction.
    if there := [other for other in others if other.target == move.target]:
        closest = [other for other in there if other.place == move.place] or there
        moves = listed((f"“{spell(other)}”" for other in closest), "or", most=3)
        return _("You can play {moves}.", moves=moves)
    if not others:
        return _("That card has no place now.")
    places = listed(dict.fromkeys(other.target for other in others), "or", most=8)
    if move.to:
        return _("You can go to {places}.", places=places)
    return _("You can play it in {places}.", places=places)
