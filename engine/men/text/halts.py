"""Why a plan has halted, in a sentence for its player."""

from engine.language import _, ngettext
from engine.men.planning.halts import Halt, HaltCause
from engine.men.text.names import race_fields
from engine.men.text.naming import in_words, named
from engine.men.text.refusals import why_not
from engine.words import listed, sentences


def describe(halt: Halt) -> str:
    view, count = halt.view, len(halt.places)
    places = listed(dict.fromkeys(halt.places))
    yours = {**race_fields(view.race), "places": places}
    if halt.cause is HaltCause.NO_HARMLESS_PLACE:
        return _("A card that you must play has no harmless place, so the choice is yours.")
    if halt.cause is HaltCause.WORTH_PLAYING and halt.card:
        return _("Your {card} is worth playing.", card=named([halt.card], view.race))
    if halt.step is None or halt.move is None:
        return ngettext(
            "Danger has come to your {monster} in {places}.",
            "Danger has come to your {race} in {places}.",
            count,
            **yours,
        )
    if halt.cause is HaltCause.ILLEGAL:
        why = why_not(view, halt.move)
    elif halt.card:
        why = _("You still hold the {card} that Magic brought.", card=named([halt.card], view.race))
    else:
        why = ngettext(
            "It would now doom your {monster} in {places}.",
            "It would now doom your {race} in {places}.",
            count,
            **yours,
        )
    where = _("Your plan stops at “{move}”.", move=in_words(halt.step.move, view.race))
    return sentences(where, why)
