"""Single moves made for a player who is not there: a rescue, a duty, or another place."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.men.model.board import Place
from engine.men.model.frozen import replace
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.planning.plan import PlanStep
from engine.men.planning.preview import dangers, dooms, imagined
from engine.men.players.choices import Reason, choices
from engine.men.rules import legal

_WORTH_PLAYING = (Reason.RESCUE, Reason.BUILD, Reason.PRECAUTION)


def rescue(view: View, threatened: Counter[Place], planned: Sequence[PlanStep]) -> Move | None:
    """The move that saves most, if any does. A planned one is preferred, and a peaceful one."""
    now, wanted = dangers(view), [step.move for step in planned]
    best: dict[Move, tuple[int, ...]] = {}
    for move in legal.open_moves(view):
        if move.verb is not Verb.STOP and (move.place in threatened or move.target in threatened):
            then = dangers(imagined(view, move))
            if then <= now and (saved := (now - then) & threatened):
                hostile = isinstance(move.victim, Race)
                best[move] = (saved.total(), move in wanted, not hostile, not move.ability)
    return max(best, key=best.__getitem__, default=None)


def is_harmless(view: View, move: Move) -> bool:
    """Whether a Men Growth or Deforest goes where no monster lives."""
    return not view.position.monsters_at(move.place)


def has_harmless_place(view: View, duty: Move) -> bool:
    return any(is_harmless(view, other) for other in legal.moves_for(view, duty.verb))


def duties(view: View, verb: Verb) -> list[Move]:
    """A compulsory card's places: the harmless first, and otherwise the best for the player."""
    moves = legal.moves_for(view, verb)
    if len(moves) > 1:
        alone = replace(view, hand=legal.cost(view, moves[0]), must_act=False)
        moves = [it.move for it in choices(alone, Random(0)) if it.move.verb is verb]
    return sorted(moves, key=lambda move: not is_harmless(view, move))


def quiet_duty(view: View, verbs: Sequence[Verb] = DUTIES) -> Move | None:
    """A duty that needs no thought: a harmless one, or else one that leaves no victim to pick."""
    ranked = [moves for verb in verbs if (moves := duties(view, verb))]
    harmless = [moves[0] for moves in ranked if is_harmless(view, moves[0])]
    if harmless:
        return harmless[0]
    for moves in ranked:
        bearable = [move for move in moves if not dooms(view, move)]
        homes = (view.position.monsters_at(move.place) for move in bearable)
        rivals = {monster.race for home in homes for monster in home} - {view.race}
        if bearable and len(rivals) < 2:
            return bearable[0]
    return None


def other_place(view: View, move: Move) -> Move | None:
    """The best use that is left for a move's cards, short of killing a rival or risking my own."""
    if not legal.can_pay(view, move):
        return None
    if move.verb in DUTIES:
        return quiet_duty(view, [move.verb])
    for other, reason, _ in choices(replace(view, hand=legal.cost(view, move)), Random(0)):
        peaceful = other.verb is move.verb and not isinstance(other.victim, Race)
        if peaceful and reason in _WORTH_PLAYING and not dooms(view, other):
            return other
    return None


def worth_playing(view: View) -> Move | None:
    """A card that would do the player good now, or a Kill that has a rival in reach."""
    for move, reason, _ in choices(view, Random(0)):
        if reason in _WORTH_PLAYING:
            return move
        if reason is Reason.DONE:
            break
    return next((m for m in legal.moves_for(view, Verb.KILL) if isinstance(m.victim, Race)), None)


def best_stop(view: View) -> Move | None:
    """Stops, discarding what is worth less than a new card. `None` while a duty is owed."""
    return next((c.move for c in choices(view, Random(0)) if c.move.verb is Verb.STOP), None)


def is_outdated(view: View, step: PlanStep) -> bool:
    """Whether a drafted duty would now land on a monster, though a harmless place is free."""
    move = step.move
    if not step.flexible or move.verb not in DUTIES or is_harmless(view, move):
        return False
    return has_harmless_place(view, move)
