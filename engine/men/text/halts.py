"""Why a plan has halted, in a sentence for its player."""

from engine.men.model.races import CHART
from engine.men.planning.halts import Halt, HaltCause
from engine.men.text.naming import in_words
from engine.men.text.refusals import why_not
from engine.words import listed


def describe(halt: Halt) -> str:
    view = halt.view
    monsters = CHART[view.race].singular if len(halt.places) == 1 else view.race
    yours = f"your {monsters} in {listed(dict.fromkeys(halt.places))}"
    if halt.cause is HaltCause.NO_HARMLESS_PLACE:
        return "A card that you must play has no harmless place, so the choice is yours."
    if halt.cause is HaltCause.WORTH_PLAYING and halt.card:
        return f"Your {halt.card.label} is worth playing."
    if halt.step is None or halt.move is None:
        return f"Danger has come to {yours}."
    if halt.cause is HaltCause.ILLEGAL:
        why = why_not(view, halt.move)
    elif halt.card:
        why = f"You still hold the {halt.card.label} that Magic brought."
    else:
        why = f"It would now doom {yours}."
    return f"Your plan stops at “{in_words(halt.step.move, view.race)}”. {why}"
