"""The map in words, for those who cannot see it. What matters most comes first."""

from collections.abc import Iterable, Iterator, Sequence

from engine.language import _, ngettext
from engine.men.model.board import Place
from engine.men.model.position import Monster
from engine.men.model.view import View
from engine.men.rules.frontier import frontier
from engine.men.text.names import race_list, race_name
from engine.men.text.naming import in_words
from engine.men.text.narration import located
from engine.men.text.picker import PlaceOption
from engine.words import captioned, clauses, listed, sentences, with_stop
from rendering.men.intentions import Intention
from rendering.picture import ALT_TEXT_LIMIT


def describe(view: View, changed: Sequence[Place], plan: Sequence[Intention] = ()) -> str:
    """The map's alt text. Where there is no room for every list, the later ones become counts."""
    forms = list(_sentences(view, changed, plan))
    chosen = [brief for __, brief in forms]
    for i, (full, __) in enumerate(forms):
        fuller = [*chosen[:i], full, *chosen[i + 1 :]]
        if len(sentences(*fuller)) <= ALT_TEXT_LIMIT:
            chosen = fuller
    return sentences(*chosen)


def describe_choices(options: Sequence[PlaceOption]) -> str:
    """The alt text of a picker's map."""
    each = clauses(captioned(str(number), option.label) for number, option in enumerate(options, 1))
    return sentences(_("Map of where this card can go."), with_stop(each))


def _places(monsters: Iterable[Monster]) -> str:
    places = [monster.at for monster in monsters]
    return listed(p if places.count(p) == 1 else f"{p} (2)" for p in dict.fromkeys(places))


def _sentences(
    view: View, changed: Sequence[Place], plan: Sequence[Intention]
) -> Iterator[tuple[str, str]]:
    """Each in full, and in brief."""
    position = view.position
    opening = ngettext(
        "Map of Europe, round {round}, {count} Man left.",
        "Map of Europe, round {round}, {count} Men left.",
        position.men_left,
        round=view.round,
    )
    races = [standing.race for standing in view.standings]
    if view.result:
        survivors = race_list(standing.race for standing in view.standings if not standing.out)
        opening = sentences(opening, _("Game over. Survivors: {races}.", races=survivors or 0))
    elif view.due:
        opening = sentences(
            opening, _("To play: {races}.", races=race_list(races[seat] for seat in view.due))
        )
    yield opening, opening
    if plan:
        steps = (f"{it.mark} {in_words(it.move, view.race)}".strip() for it in plan)
        yield _("Marked, but not played: {moves}.", moves=clauses(steps)), ""
    if view.seat is not None:
        races.insert(0, races.pop(view.seat))
    if not view.result and (count := len(position.endangered())):
        who = (located(race_name(r), _places(it)) for r in races if (it := position.endangered(r)))
        brief = ngettext("{count} monster in danger.", "{count} monsters in danger.", count)
        yield _("In danger: {monsters}.", monsters=clauses(who)), brief
    for race in races:
        is_own = view.seat is not None and race is view.race
        name = _("Your {race}", race=race_name(race)) if is_own else race_name(race)
        alive = position.monsters_of(race)
        brief = (
            with_stop(captioned(name, str(len(alive))))
            if alive
            else _("{race}: died out.", race=name)
        )
        yield with_stop(captioned(name, _places(alive))) if alive else brief, brief
    if changed:
        yield _("Just changed: {places}.", places=listed(changed)), ""
    if position.men:
        brief = ngettext("Men in {count} location.", "Men in {count} locations.", len(position.men))
        yield _("Men: {places}.", places=listed(position.men)), brief
    now, after_deforest = frontier(view)
    if now:
        yield _("Men can settle in {places}.", places=listed(now)), ""
    if after_deforest:
        yield _("After one Deforest: {places}.", places=listed(after_deforest)), ""
    if cleared := position.deforested:
        brief = ngettext("{count} cleared.", "{count} cleared.", len(cleared))
        yield _("Cleared: {places}.", places=listed(cleared)), brief
