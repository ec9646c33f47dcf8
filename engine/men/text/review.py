"""A review in words."""

from babel.numbers import format_decimal, format_percent

from engine.language import _, locale
from engine.men.model.review import Mistake, Review
from engine.men.text.naming import in_words


def verdict(review: Review) -> str:
    if not review.course:
        return _("You made no move in this game, so there is nothing to judge.")
    if review.mistakes:
        return _("These decisions cost you most, judged by what you could see at the time.")
    if not review.course[-1].chances.survival:
        return _("I found no mistake. By what you could see at the time, the luck was against you.")
    return _("I found no mistake, judging by what you could see at the time.")


def played(mistake: Mistake) -> str:
    return _("You played: {move}", move=in_words(mistake.played, mistake.view.race))


def better(mistake: Mistake) -> str:
    return _("Better: {move}", move=in_words(mistake.better, mistake.view.race))


def excuse(mistake: Mistake) -> str:
    if not mistake.was_suggested:
        return ""
    return _("That was my own suggestion, so this one is on me. I only suggest at a glance.")


def cost(mistake: Mistake) -> str:
    """The chance that suffered more, with the better move and with the one played."""
    could, was = mistake.after_better, mistake.after_played
    if mistake.is_of_survival:
        high, low = percent(could.survival), percent(was.survival)
        return _("Your chance to survive fell from {high} to {low}.", high=high, low=low)
    if len(mistake.view.standings) == 1:
        counters = mistake.view.position.counters
        high, low = (format_decimal(it.place * counters, "0.0", locale()) for it in (could, was))
        return _("Your likely score fell from {high} to {low}.", high=high, low=low)
    high, low = percent(could.place), percent(was.place)
    return _(
        "Your chance to finish ahead of a rival fell from {high} to {low}.", high=high, low=low
    )


def percent(chance: float) -> str:
    return format_percent(chance, locale=locale())
