"""A review in words."""

from babel.numbers import format_decimal, format_percent

from engine.language import N_, _, locale
from engine.men.model.review import Lesson, Mistake, Review
from engine.men.text.names import card_name, race_name
from engine.men.text.naming import in_words

_LESSONS = {
    Lesson.OUTLIVES_THE_ROUND: N_("It makes your {race} far likelier to live through that round."),
    Lesson.ENDS_THE_GAME: N_("It brings the game to an end while that suits you."),
    Lesson.PROLONGS_THE_GAME: N_("It keeps the game going, and you needed more time."),
    Lesson.MORE_MONSTERS: N_("You could expect to end that round with more {race} alive."),
    Lesson.HURTS_A_RIVAL: N_("The {rival} could expect to end that round with fewer monsters."),
    Lesson.STAYS_IN_THE_ROUND: N_("It keeps you in the round, and makes room for a new card."),
    Lesson.KEEPS_A_CARD: N_("It keeps your {card} card for a time of greater need."),
    Lesson.DRAWS_MORE_CARDS: N_("A fuller draw of new cards was worth more than what you kept."),
    Lesson.TAKES_A_BETTER_CARD: N_("Of the cards on show, {card} did most for your {race}."),
    Lesson.SAFER_GROUND: N_("It leaves your {race} better placed against the Men."),
    Lesson.PRESSES_A_RIVAL: N_("It leaves the {rival} more open to the Men."),
}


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


def why(mistake: Mistake) -> str:
    lesson, rival, card = mistake.why
    return _(
        _LESSONS[lesson],
        race=race_name(mistake.view.race),
        rival=rival and race_name(rival),
        card=card and card_name(card),
    )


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
