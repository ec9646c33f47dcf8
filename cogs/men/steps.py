"""The steps of a round in words: a line for each, and the reason for any that is not routine."""

from cogs.framework import text
from cogs.men import risks, words
from cogs.men.round import Round
from engine.language import N_, _
from engine.men.model.cards import COMPULSORY, COVERS, Card, without
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.view import View
from engine.men.planning import orders
from engine.men.planning.plan import Plan, PlanStep
from engine.men.rules import legal
from engine.men.text import hints
from engine.men.text.naming import in_words, named
from engine.men.text.picker import Effect, label, rank_places
from engine.words import captioned, sentences


def lines(mine: Round, plan: Plan) -> list[str]:
    """`plan` is the one that would play these steps."""
    found = []
    for index, step in enumerate(mine.steps):
        view, move, is_plain = mine.before(index), step.move, is_routine(mine, index)
        if move.verb is Verb.STOP:
            # A stop is explained if it gives up a monster, or is all that is suggested.
            is_all = not (index or mine.plan.draft or mine.plan.steps)
            why = _after_stopping(view, move)
            if is_all or risks.lost(mine.view, plan):
                why = sentences(hints.why_stop(view), why)
        else:
            is_hinted = not (index or mine.shown.is_saved)
            why = (is_hinted and _hint(view, step)) or ("" if is_plain else _reason(view, step))
        found.append(f"**{index + 1}** {_title(view, step, bold=not is_plain)}")
        found += [text.small(why)] if why else []
    return found


def is_routine(mine: Round, index: int) -> bool:
    """Whether a step is a suggested duty that hurts nobody."""
    step = mine.steps[index]
    is_duty = step.flexible and step.move.verb in DUTIES
    return is_duty and orders.is_harmless(mine.before(index), step.move)


def _title(view: View, step: PlanStep, *, bold: bool) -> str:
    move, emoji = step.move, words.VERB_EMOJI[step.move.verb]
    if move.verb is Verb.STOP:
        return f"{emoji} {words.verb_name(move.verb)}"
    if not move.place:
        return f"{emoji} {in_words(move, view.race)}"
    where = f"**{label(move)}**" if bold else label(move)
    if step.fallback:
        where = _("{place}, or else {fallback}", place=where, fallback=label(step.fallback))
    return f"{emoji} {captioned(words.verb_name(move.verb), where)}"


def _hint(view: View, step: PlanStep) -> str:
    """Why a step is suggested. One that hurts a rival is better told by what it does."""
    if not (step.flexible and legal.is_open(view, step.move)):
        return ""
    (place,) = rank_places(view, [step.move])
    return "" if place.effect is Effect.ATTACKS else hints.reason_for(view, step.move)


def _reason(view: View, step: PlanStep) -> str:
    move = step.move
    if move.verb is Verb.MAGIC:
        return _(
            "You see five cards and must take one, even if all help the Men. There is no undo. "
            "The rest of your round comes after."
        )
    if not legal.is_open(view, move):
        return _("If it comes free") if step.if_free else _("Not possible now")
    if move.verb is Verb.TAKE:
        return ""
    (place,) = rank_places(view, [move])
    # These change nothing on the map, so what they do says more than where.
    if Card(move.verb) in COVERS and not place.effect:
        return words.does(Card(move.verb), view.race)
    reason = sentences(place.effect.value, place.reason) if place.effect else place.reason
    forced = step.flexible and move.verb in DUTIES and not orders.has_harmless_place(view, move)
    return _("{reason}. No empty place is left.", reason=reason) if forced else reason


def _after_stopping(view: View, stop: Move) -> str:
    left = without(view.hand, stop.cards) if legal.is_open(view, stop) else view.hand
    kept = [card for card in left if card not in COMPULSORY]
    fates = (
        (N_("Keep {cards}."), kept),
        (N_("Discard the rest: {cards}.") if kept else N_("Discard {cards}."), stop.cards),
        (N_("That leaves {cards}, with no place yet."), without(left, kept)),
    )
    told = sentences(*(_(fate, cards=named(cards, view.race)) for fate, cards in fates if cards))
    return told or _("Your hand is empty.")
