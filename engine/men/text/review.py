"""A review in words."""

from engine.men.model.review import Lesson, Mistake, Review
from engine.men.text.naming import in_words

_LESSONS = {
    Lesson.OUTLIVES_THE_ROUND: "It makes your {race} far likelier to live through that round.",
    Lesson.ENDS_THE_GAME: "It brings the game to an end while that suits you.",
    Lesson.PROLONGS_THE_GAME: "It keeps the game going, and you needed more time.",
    Lesson.MORE_MONSTERS: "You could expect to end that round with more {race} alive.",
    Lesson.HURTS_A_RIVAL: "The {rival} could expect to end that round with fewer monsters.",
    Lesson.STAYS_IN_THE_ROUND: "It keeps you in the round, and makes room for a new card.",
    Lesson.KEEPS_A_CARD: "It keeps your {card} card for a time of greater need.",
    Lesson.DRAWS_MORE_CARDS: "A fuller draw of new cards was worth more than what you kept.",
    Lesson.TAKES_A_BETTER_CARD: "Of the cards on show, {card} did most for your {race}.",
    Lesson.SAFER_GROUND: "It leaves your {race} better placed against the Men.",
    Lesson.PRESSES_A_RIVAL: "It leaves the {rival} more open to the Men.",
}


def verdict(review: Review) -> str:
    if not review.course:
        return "You made no move in this game, so there is nothing to judge."
    if review.mistakes:
        return "These decisions cost you most, judged by what you could see at the time."
    if not review.course[-1].chances.survival:
        return "I found no mistake. By what you could see at the time, the luck was against you."
    return "I found no mistake, judging by what you could see at the time."


def played(mistake: Mistake) -> str:
    return f"You played: {in_words(mistake.played, mistake.view.race)}"


def better(mistake: Mistake) -> str:
    return f"Better: {in_words(mistake.better, mistake.view.race)}"


def why(mistake: Mistake) -> str:
    lesson, rival, card = mistake.why
    return _LESSONS[lesson].format(race=mistake.view.race, rival=rival, card=card and card.label)


def cost(mistake: Mistake) -> str:
    """The chance that suffered more, with the better move and with the one played."""
    could, was = mistake.after_better, mistake.after_played
    if mistake.is_of_survival:
        return f"Your chance to survive fell from {could.survival:.0%} to {was.survival:.0%}."
    if len(mistake.view.standings) == 1:
        counters = mistake.view.position.counters
        return (
            f"Your likely score fell from {could.place * counters:.1f} "
            f"to {was.place * counters:.1f}."
        )
    return f"Your chance to finish ahead of a rival fell from {could.place:.0%} to {was.place:.0%}."
