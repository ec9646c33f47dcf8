"""Whole rounds for a player to accept or change: drafted afresh, or mended from their own."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from engine.men.model.board import Place
from engine.men.model.cards import in_order
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.planning import orders
from engine.men.planning.plan import PlanStep
from engine.men.planning.preview import dangers, dooms, imagined, preview, stages
from engine.men.players.choices import Reason, choices
from engine.men.players.outlook import Outlook
from engine.men.players.styles import steady
from engine.men.rules import effects, legal


def whole_round(view: View, random: Random, begun: Sequence[PlanStep] = ()) -> list[PlanStep]:
    """The round as `steady` would play it, but with no duty aimed at anyone by accident.

    It goes no further than Magic, since the rest depends on the card that Magic brings.
    """
    steps, ahead, magic = list(begun), preview(view, begun), PlanStep(Move(Verb.MAGIC))
    while ahead.is_due and magic not in steps:
        move = steady(ahead, random)
        if move.verb in DUTIES and not orders.is_harmless(ahead, move):
            move = orders.quiet_duty(ahead) or move
        steps.append(PlanStep(move, flexible=bool(move.place)))
        ahead = imagined(ahead, move)
    if view.is_due and magic in steps[1:] and not (begun or dangers(view)):
        # Magic asks a question, which is best put while the player is here to answer it.
        return [magic]
    return steps


def rescues(view: View) -> list[PlanStep]:
    """The cards with which `steady` would meet the present dangers."""
    steps, ahead = [], preview(view, ())
    while ahead.is_due and (best := next(choices(ahead, Random(0)))).reason is Reason.RESCUE:
        steps.append(PlanStep(best.move, flexible=True))
        ahead = imagined(ahead, best.move)
    return steps


def mended(view: View, steps: Sequence[PlanStep], sacrifices: Collection[Move]) -> list[PlanStep]:
    """The steps, with each broken one replaced where it stood, or dropped if its card is stuck."""
    kept: list[PlanStep] = []
    for step in steps:
        ahead = preview(view, kept)
        if not ahead.is_due:
            break
        if step.move.verb is Verb.STOP:
            return stopped(view, kept, step.move)
        if step.if_free or any(_stands(ahead, step, move, sacrifices) for move in step.choices):
            kept.append(step)
        elif other := orders.other_place(ahead, step.move) or _owed(ahead, [step.move.verb]):
            kept.append(PlanStep(other, flexible=True))
    return kept


def mended_as_chosen(view: View, steps: Sequence[PlanStep]) -> list[PlanStep]:
    """`mended`, leaving each place that the player chose, even if it costs them a monster."""
    return mended(view, steps, [move for it in steps if not it.flexible for move in it.choices])


def stopped(view: View, steps: Sequence[PlanStep], stop: Move) -> list[PlanStep]:
    """The steps, then any duties that they leave, then as much of this stop as can be done."""
    steps, ahead = list(steps), preview(view, steps)
    while ahead.is_due and (duty := orders.quiet_duty(ahead) or _owed(ahead, DUTIES)):
        steps.append(PlanStep(duty, flexible=True))
        ahead = imagined(ahead, duty)
    if not ahead.is_due:
        return steps
    spare = Counter(legal.discardable(ahead.hand)) & Counter(stop.cards)
    stop = stop._replace(cards=in_order(spare.elements()))
    return [
        *steps,
        PlanStep(stop if legal.is_open(ahead, stop) else orders.best_stop(ahead) or stop),
    ]


def missed_rescue(
    view: View, steps: Sequence[PlanStep], lost: Counter[Place]
) -> tuple[int, Move] | None:
    """A card that the round keeps, which would save one of those `lost`, and the step it takes."""
    if not (lost and steps and steps[-1].move.verb is Verb.STOP):
        return None
    move = orders.rescue(preview(view, steps[:-1]), lost, ())
    return move and (len(steps) - 1, move)


def strike(view: View, steps: Sequence[PlanStep]) -> tuple[int, Move] | None:
    """The hardest blow at a rival that a drafted round passes up, and the step it would take."""
    if any(victims(stage.before, stage.move) for stage in stages(view, steps) if stage.move):
        return None
    worth, blows = Outlook(view).worth, {}
    for index, step in enumerate(steps):
        is_stop = step.move.verb is Verb.STOP
        if not (is_stop or (step.flexible and step.move.verb in (Verb.MEN, Verb.KILL))):
            continue
        ahead = preview(view, steps[:index])
        if dangers(ahead) - dangers(preview(view, steps[: index + 1])):
            continue  # That card is a rescue.
        for move in legal.moves_for(ahead, Verb.KILL if is_stop else step.move.verb):
            if (rivals := victims(ahead, move)) and not dooms(ahead, move):
                after = effects.after(ahead.position, view.race, move)
                harm = sum(worth(race, ahead.position) - worth(race, after) for race in rivals)
                blows[index, move] = (round(harm, 3), -index)
    return max(blows, key=blows.__getitem__, default=None)


def has_an_answer(view: View, steps: Sequence[PlanStep]) -> bool:
    """Whether new danger could change a round: by a rescue, another card, or a blow in return."""
    if orders.rescue(view, dangers(view), ()) or rescues(view):
        return True
    steps = mended(view, steps, ())
    played = [step for step in steps if step.move.verb is not Verb.STOP]
    rest = preview(view, played)
    return bool(strike(view, steps) or (rest.is_due and orders.worth_playing(rest)))


def victims(view: View, move: Move) -> list[Race]:
    """The rivals whom a move kills or puts in danger."""
    if isinstance(move.victim, Race):
        return [move.victim]
    if move.verb is not Verb.MEN or orders.is_harmless(view, move):
        return []
    after = effects.after(view.position, view.race, move)
    newly = Counter(after.endangered()) - Counter(view.position.endangered())
    return list(dict.fromkeys(monster.race for monster in newly if monster.race is not view.race))


def _stands(view: View, step: PlanStep, move: Move, sacrifices: Collection[Move]) -> bool:
    if not legal.is_open(view, move) or orders.is_outdated(view, step):
        return False
    return move in sacrifices or not dooms(view, move)


def _owed(view: View, verbs: Sequence[Verb]) -> Move | None:
    """The best place for a duty, whomever it hurts."""
    return next((m for verb in verbs if verb in DUTIES for m in orders.duties(view, verb)), None)
