"""The map in words, for those who cannot see it. What matters most comes first."""

from collections.abc import Iterable, Iterator, Sequence

from engine.men.model.board import Place
from engine.men.model.position import Monster
from engine.men.model.view import View
from engine.men.rules.frontier import frontier
from engine.men.text.naming import in_words
from engine.men.text.picker import PlaceOption
from engine.words import counted, listed, shorten
from rendering.men.intentions import Intention
from rendering.picture import ALT_TEXT_LIMIT


def describe(view: View, changed: Sequence[Place], plan: Sequence[Intention] = ()) -> str:
    """The map's alt text. Where there is no room for every list, the later ones become counts."""
    forms = list(_sentences(view, changed, plan))
    chosen = [brief for _, brief in forms]
    for i, (full, _) in enumerate(forms):
        fuller = [*chosen[:i], full, *chosen[i + 1 :]]
        if len(" ".join(fuller)) <= ALT_TEXT_LIMIT:
            chosen = fuller
    return shorten(" ".join(filter(None, chosen)), ALT_TEXT_LIMIT)


def describe_choices(options: Sequence[PlaceOption]) -> str:
    """The alt text of a picker's map."""
    each = "; ".join(f"{number}: {option.label}" for number, option in enumerate(options, 1))
    return shorten(f"Map of where this card can go. {each}.", ALT_TEXT_LIMIT)


def _places(monsters: Iterable[Monster]) -> str:
    places = [monster.at for monster in monsters]
    return listed(p if places.count(p) == 1 else f"{p} (2)" for p in dict.fromkeys(places))


def _sentences(
    view: View, changed: Sequence[Place], plan: Sequence[Intention]
) -> Iterator[tuple[str, str]]:
    """Each in full, and in brief."""
    position = view.position
    opening = f"Map of Europe, round {view.round}, {counted(position.men_left, 'Man', 'Men')} left."
    if view.result:
        survivors = listed(standing.race for standing in view.standings if not standing.out)
        opening += f" Game over. Survivors: {survivors or 'none'}."
    elif view.due:
        opening += f" To play: {listed(view.standings[seat].race for seat in view.due)}."
    yield opening, opening
    if plan:
        steps = (f"{it.mark} {in_words(it.move, view.race)}".strip() for it in plan)
        yield f"Marked, but not played: {'; '.join(steps)}.", ""
    races = [standing.race for standing in view.standings]
    if view.seat is not None:
        races.insert(0, races.pop(view.seat))
    if not view.result and (endangered := position.endangered()):
        who = (f"{r} in {_places(ours)}" for r in races if (ours := position.endangered(r)))
        yield f"In danger: {'; '.join(who)}.", f"{counted(len(endangered), 'monster')} in danger."
    for race in races:
        name = f"Your {race}" if view.seat is not None and race is view.race else str(race)
        monsters = position.monsters_of(race)
        brief = f"{name}: {len(monsters) or 'died out'}."
        yield f"{name}: {_places(monsters)}." if monsters else brief, brief
    if changed:
        yield f"Just changed: {listed(changed)}.", ""
    if position.men:
        brief = f"Men in {counted(len(position.men), 'location')}."
        yield f"Men: {listed(position.men)}.", brief
    now, after_deforest = frontier(view)
    if now:
        yield f"Men can settle in {listed(now)}.", ""
    if after_deforest:
        yield f"After one Deforest: {listed(after_deforest)}.", ""
    if position.deforested:
        yield f"Cleared: {listed(position.deforested)}.", f"{len(position.deforested)} cleared."
