"""What a player is told of danger on their panel."""

from collections import Counter
from collections.abc import Iterator

from cogs.framework import text
from cogs.men import words
from engine.language import N_, _, ngettext
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import Move
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.planning.plan import Plan
from engine.men.planning.planner import forecast
from engine.men.planning.preview import all_in_danger, dangers, imagined
from engine.men.text.naming import in_words
from engine.words import listed, sentences


def dooms_the_last(before: View, move: Move) -> bool:
    """Whether a legal move leaves all my monsters in danger, newly or with no card to follow."""
    after = imagined(before, move)
    return all_in_danger(after) and (after.me.stopped or not all_in_danger(before))


def lost(view: View, plan: Plan) -> Counter[Place]:
    """Where this plan leaves my monsters in danger."""
    return dangers(forecast(plan, view).view)


def lines(view: View, plan: Plan) -> Iterator[str]:
    """Each of my monsters that is in danger, or will be, and what this plan does about it."""
    ahead, saved, at = forecast(plan, view), Counter[Place](), view
    planned = [move for step in plan.steps for move in step.choices]
    doomed = dangers(ahead.view)
    for move in ahead.moves:
        before, at = at, imagined(at, move)
        if rescued := (dangers(before) - dangers(at)) & (dangers(view) - saved):
            saved += rescued
            yours = words.yours(view.race, rescued.elements())
            if move in planned and rescued.total() == 1 and rescued & doomed:
                both = words.yours(view.race, [*rescued] * 2)
                yield _("🛟 This plan saves only one of {your_monsters}.", your_monsters=both)
            elif move in planned:
                yield _("🛟 This plan saves {your_monsters}.", your_monsters=yours)
            else:
                rescue = N_("🛟 With “{move}”, Auto-rescue saves {your_monsters}.")
                yield _(rescue, move=in_words(move, view.race), your_monsters=yours)
    if doomed:
        yours = words.yours(view.race, doomed.elements())
        warning = ngettext(
            "⚠️ **In danger:** {your_monsters} will be lost when the round ends.",
            "⚠️ **In danger:** {your_monsters} will be lost when the round ends.",
            doomed.total(),
            your_monsters=yours,
        )
        is_all = all_in_danger(ahead.view)
        yield sentences(warning, _("That is all you have left!")) if is_all else warning
        if view.me.stopped and view.options.pace is Pace.PRINTED:
            yield text.small(_("You have stopped, so no card of yours can help this round."))
    yield from _why(view)
    sheltered = [
        monster
        for monster in view.position.monsters_of(view.race)
        if monster.shelter and view.position.in_danger(monster._replace(shelter=None))
    ]
    if sheltered:
        safe = words.yours(view.race, (monster.at for monster in sheltered))
        yield text.small(
            _("Shelter keeps {your_monsters} safe for this round only.", your_monsters=safe)
        )


def _why(view: View) -> Iterator[str]:
    """Men are plain to see on the map, and a lapsed welcome is not."""
    endangered = view.position.endangered(view.race)
    if guests := [m.at for m in endangered if m.guest and m.shelter is not Card.BEFRIEND]:
        why = N_("{places} has no room without Befriend, which lasts one round.")
        yield text.small(_(why, places=listed(guests)))
