"""The lessons: tiny puzzles that each teach one rule by having the player use it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.language import N_
from engine.men.model.board import Place, standard_board
from engine.men.model.cards import Card, Cards
from engine.men.model.position import Monster
from engine.men.model.races import Race
from engine.men.puzzles.puzzle import Puzzle


class Lesson(NamedTuple):
    """A puzzle, with what is said before it and after it."""

    title: str
    task: str
    moral: str
    puzzle: Puzzle


def _puzzle(
    hand: Cards,
    goal: int,
    solution: str,
    *,
    fairies: Sequence[Place],
    giants: Sequence[Place] = (),
    men: Sequence[Place] = (),
    empty: Sequence[Place] = (),
) -> Puzzle:
    """The player is the Fairies throughout. Wherever Men live, the forest has been cleared."""
    monsters = [Monster(Race.FAIRIES, place) for place in fairies]
    monsters += [Monster(Race.GIANTS, place) for place in giants]
    return Puzzle(
        Race.FAIRIES,
        hand,
        goal,
        men=dict(Counter(men)),
        deforested=tuple(place for place in standard_board().forests if place in men),
        monsters=tuple(monsters),
        places=tuple(sorted({*fairies, *giants, *men, *empty})),
        solution=tuple(solution.split("; ")),
    )


# Posted controls carry these keys, so keep them.
LESSONS = {
    "men": Lesson(
        N_("Men arrive"),
        N_(
            "You lead the 🦋Fairies. A monster that ends a round with a Man is lost. "
            "You must settle one Man. Where?"
        ),
        N_("In a game, Men Growth must be played, and any race that is alive at the end wins."),
        _puzzle((Card.MEN,), 1, "men Suebia", fairies=["Anglia"], empty=["Suebia"]),
    ),
    "forest": Lesson(
        N_("Forest falls"),
        N_(
            "Men settle only on open land, so forest is safe until it is cleared. "
            "You must clear one, and then settle a Man."
        ),
        N_("Only forest next to Men can be cleared, so the deep woods last longest."),
        _puzzle(
            (Card.MEN, Card.DEFOREST),
            1,
            "deforest Aquitania; men Aquitania",
            fairies=["Lusitania"],
            men=["Tarraconensis"],
            empty=["Aquitania"],
        ),
    ),
    "grow": Lesson(
        N_("Grow"),
        N_(
            "One monster is easily lost. Grow adds another next to one of yours, "
            "where there are no Men. Then Grow again, from the new one."
        ),
        N_("You can have up to six. The more places you live in, the harder you are to wipe out."),
        _puzzle(
            (Card.GROW, Card.GROW),
            3,
            "grow Venedia; grow Aestia",
            fairies=["Burgundia"],
            men=["Suebia"],
            empty=["Venedia", "Aestia"],
        ),
    ),
    "flee": Lesson(
        N_("Flee"),
        N_(
            "A Man has come, and the Fairy on red land is in danger. "
            "Nothing is lost until the round ends, so there is time to Move."
        ),
        N_("Danger is a warning. You have until the end of the round to answer it."),
        _puzzle(
            (Card.MOVE,),
            2,
            "move Pannonia Raetia",
            fairies=["Pannonia", "Lugia"],
            men=["Pannonia", "Dalmatia"],
            empty=["Raetia"],
        ),
    ),
    "share": Lesson(
        N_("Share your terrain"),
        N_(
            "A place holds one monster, but on your favourite terrain you fit in as a second. "
            "Fairies favour Downland, the light green. The footprints are rival Giants."
        ),
        N_("Each race has its own favourite. No place ever holds three monsters."),
        _puzzle(
            (Card.MOVE, Card.MOVE),
            2,
            "move Anglia Herulia; move Burgundia Suebia",
            fairies=["Anglia", "Burgundia"],
            giants=["Herulia", "Hermunduria"],
            men=["Anglia", "Burgundia"],
            empty=["Suebia"],
        ),
    ),
    "shelter": Lesson(
        N_("Shelter"),
        N_(
            "With nowhere to run, Hide: it keeps one monster safe among Men for this round. "
            "Hide the one who needs it, and Grow another."
        ),
        N_("Hide is the Fairies' ability. Befriend shelters too, and so does paying a gold."),
        _puzzle(
            (Card.GROW, Card.HIDE),
            3,
            "hide Aquitania; grow Belgica",
            fairies=["Aquitania", "Britannica"],
            men=["Aquitania", "Celtica"],
            empty=["Belgica"],
        ),
    ),
    "ability": Lesson(
        N_("Move with an ability"),
        N_(
            "Men bar the way. Play Move together with Hide to slip in among them, "
            "and from there you can Grow on the far side."
        ),
        N_("Kill, Turn, Mine and Befriend can each go with a Move in the same way."),
        _puzzle(
            (Card.GROW, Card.MOVE, Card.HIDE),
            2,
            "move Sicilia Italia with hide; grow Gallia Cisalpina",
            fairies=["Sicilia"],
            men=["Sicilia", "Italia"],
            empty=["Gallia Cisalpina"],
        ),
    ),
    "strike": Lesson(
        N_("Strike a rival"),
        N_(
            "Kill removes one Man or one rival, in your place or next to it. "
            "Two Men live in your city, and Giants fill the only way out."
        ),
        N_(
            "Rivals can do the same to you, and can send their Men your way. Now you know the game."
        ),
        _puzzle(
            (Card.MOVE, Card.KILL),
            1,
            "kill Macedonia Giants; move Achaia Macedonia",
            fairies=["Achaia"],
            giants=["Macedonia", "Macedonia"],
            men=["Achaia", "Achaia"],
        ),
    ),
}
