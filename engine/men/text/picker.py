"""Ranks the places where a card can go, and says in a few words what sets each apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import DUTIES, MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.players.outlook import Outlook
from engine.men.rules import effects, legal
from engine.men.rules.frontier import steps_from
from engine.men.text.narration import one_of
from engine.words import counted, listed

LIKELIEST = 3
"""How many options deserve a button of their own."""
LONGEST_REASON = 100
"""What the description of a menu's entry holds."""
_BRIEF = 54
_SECOND_CARD = 0.3


class Effect(StrEnum):
    """What a move does to monsters at once."""

    ENDANGERS = "endangers"
    SAVES = "saves"
    ATTACKS = "attacks"


class PlaceOption(NamedTuple):
    """One way to play a card, as the picker's button and its map both show it."""

    move: Move
    label: str
    reason: str
    effect: Effect | None


def with_buttons(options: int) -> int:
    """How many of so many options get a button. One more is better than a menu for its sake."""
    return options if options <= LIKELIEST + 1 else LIKELIEST


def rank_places(view: View, moves: Sequence[Move]) -> list[PlaceOption]:
    """The moves of one card, the likeliest first. Buttons and maps number them in this order."""
    if not moves:
        return []
    outlook = Outlook(view)
    homes = (monster.at for monster in view.position.monsters_of(view.race))
    from_home = steps_from(view.position.board, homes)
    ranked = _likeliest_first([_Outcome(view, move, outlook, from_home) for move in moves])
    return [
        PlaceOption(it.move, label(it.move), reason, it.effect)
        for it, reason in zip(ranked, _reasons(ranked), strict=True)
    ]


def label(move: Move) -> str:
    """A move on a screen that already says which card it is: "Wallia → Hibernia"."""
    words = move.place + (" (2nd counter)" if move.counter == 2 else "")
    if move.to:
        words += f" → {move.to}"
    if move.ability:
        words += f" with {move.ability.label}"
    if move.victim:
        words += f": {'a Man' if move.victim == MEN else one_of(Race(move.victim))}"
    if move.turned_to and move.turned_to != move.target:
        words += f", new one in {move.turned_to}"
    return words


def _likeliest_first(outcomes: list["_Outcome"]) -> list["_Outcome"]:
    """Best for the player first. The hardest blow at a rival is always among the likeliest."""
    ranked = sorted(outcomes, key=_Outcome.rank)
    blows = [it for it in ranked if it.effect is Effect.ATTACKS]
    if blows and not any(it in blows for it in ranked[:LIKELIEST]):
        hardest = max(blows, key=_Outcome.harm)
        ranked.remove(hardest)
        ranked.insert(LIKELIEST - 1, hardest)
    return ranked


def _reasons(outcomes: Sequence["_Outcome"]) -> list[str]:
    """Each one's weightiest facts, and then more for as long as two read alike."""
    said = [list(outcome.consequences()) for outcome in outcomes]
    spare = [list(outcome.surroundings()) for outcome in outcomes]
    for facts, rest in zip(said, spare, strict=True):
        while rest and (not facts or (len(facts) < 2 and _length([*facts, rest[0]]) <= _BRIEF)):
            facts.append(rest.pop(0))
    for _ in range(max(map(len, spare))):
        alike: dict[tuple[str, ...], list[int]] = {}
        for index, facts in enumerate(said):
            alike.setdefault(tuple(facts), []).append(index)
        for twins in alike.values():
            shared = set.intersection(*(set(spare[index]) for index in twins))
            for index in twins:
                fact = next((fact for fact in spare[index] if fact not in shared), None)
                if fact and _length([*said[index], fact]) <= LONGEST_REASON:
                    spare[index].remove(fact)
                    said[index].append(fact)
    return [_sentence(facts) for facts in said]


def _length(facts: Sequence[str]) -> int:
    return len(", ".join(facts))


def _sentence(facts: list[str]) -> str:
    while _length(facts) > LONGEST_REASON:
        facts = facts[:-1]
    words = ", ".join(facts)
    return words[:1].upper() + words[1:]


class _Outcome:
    """One move, and the board as it would leave it."""

    def __init__(
        self, view: View, move: Move, outlook: Outlook, from_home: dict[Place, int]
    ) -> None:
        self.view, self.move, self.outlook, self.from_home = view, move, outlook, from_home
        self.race, self.place, self.before = view.race, move.target, view.position
        self.location = self.before.board.at[self.place]
        self.after = effects.after(self.before, self.race, move)
        was, now = (Counter(m.race for m in p.endangered()) for p in (self.before, self.after))
        self.endangered, self.saved = now - was, was - now

    @property
    def effect(self) -> Effect | None:
        if self.endangered[self.race]:
            return Effect.ENDANGERS
        if self.saved[self.race]:
            return Effect.SAVES
        clears_a_home = self.move.verb is Verb.DEFOREST and self._only_rivals_live_here
        if self.endangered or isinstance(self.move.victim, Race) or clears_a_home:
            return Effect.ATTACKS
        return None

    def rank(self) -> tuple[bool, bool, bool, float, int, str]:
        gain = self.outlook.worth(self.race, self.after, self.place)
        gain -= _SECOND_CARD * bool(self.move.ability)
        effect = self.effect
        return (
            effect is Effect.ENDANGERS,
            effect is not Effect.SAVES,
            # As a Man can go nearly anywhere, the first offer is never a blow struck by accident.
            effect is Effect.ATTACKS,
            -round(gain, 3),
            -self.from_home.get(self.place, 0),
            self.place,
        )

    def harm(self) -> float:
        worth = self.outlook.worth
        rivals = {monster.race for monster in self.before.monsters_at(self.place)} - {self.race}
        return sum(worth(r, self.before) - worth(r, self.after, self.place) for r in rivals)

    def consequences(self) -> Iterator[str]:
        """What a player must be told: who is hurt or saved, what it costs, how long it lasts."""
        move = self.move
        for race in sorted(self.endangered, key=lambda race: race is not self.race):
            last = len(self.after.endangered(race)) == len(self.after.monsters_of(race))
            yield f"endangers {self._monsters(race, self.endangered[race], last=last)}"
        for race in sorted(self.saved, key=lambda race: race is not self.race):
            if race != move.victim:
                yield f"saves {self._monsters(race, self.saved[race])}"
        if isinstance(move.victim, Race):
            left = len(self.after.monsters_of(move.victim))
            many = counted(left, CHART[move.victim].singular, move.victim)
            yield f"leaves {many}" if left else f"wipes out the {move.victim}"
        if move.verb is Verb.DEFOREST and (residents := self._races_in([self.place])):
            yield f"lets Men in on {residents}"
        if move.ability:
            yield f"also spends {legal.cost(self.view, move)[1].label}"
        if move.ability in (Card.HIDE, Card.BEFRIEND) or move.verb in (Verb.HIDE, Verb.BEFRIEND):
            yield "safe this round only"
        if move.verb is Verb.TURN or move.ability is Card.TURN:
            gained = f"adds {one_of(self.race)} in {move.turned_to}"
            yield gained if move.turned_to else "the Man only vanishes"
        owing = Counter(_payers(self.after)) - Counter(_payers(self.before))
        for race, _ in owing:
            if race is self.race:
                yield "costs you a gold each round"
            else:
                yield f"costs the {race} a gold each round"

    def surroundings(self) -> Iterator[str]:
        """What else is true of the place, the most telling first."""
        if self.move.verb in DUTIES:
            yield from self._for_men()
        elif self.move.verb is Verb.KILL:
            yield from self._for_a_kill()
        else:
            yield from self._for_a_monster()
        yield f"borders {listed(self.location.neighbours[:2])}"

    def _for_men(self) -> Iterator[str]:
        position, neighbours = self.before, self.location.neighbours
        if self.move.verb is Verb.MEN and not position.is_open_land(self.place):
            yield "once it is cleared"
        # Whoever lives here has been named already, and matters more than the neighbours.
        beside = "" if self.effect else self._races_in(neighbours)
        if beside:
            yield f"beside {beside}"
        elif not self.effect and (steps := self.from_home.get(self.place)):
            yield f"{steps} steps from you"
        reachable, forest = position.clearable(), position.forest()
        opened = [place for place in neighbours if place in forest and place not in reachable]
        opened.sort(key=lambda place: not position.monsters_at(place))
        names = listed(opened, most=2)
        if self.move.verb is Verb.MEN:
            yield f"opens {names} to Men" if opened else "opens no new forest"
            if self.place in position.men:
                yield f"fills {self.location.city}"
        else:
            if position.is_open_land(self.place):
                yield "makes no new room for Men"
            elif self.location.city:
                yield "room for two Men"
            yield f"leads on to {names}" if opened else "leads to no new forest"

    def _for_a_kill(self) -> Iterator[str]:
        if self.move.victim == MEN:
            yield "one Man remains" if self.place in self.after.men else "empties it of Men"
            if spared := [p for p in self.before.clearable() if p not in self.after.clearable()]:
                yield f"shields {listed(spared, most=2)}"
        if self.place not in self.before.men and self.after.fits(self.race, self.place):
            yield "makes room for you"
        if beside := self._races_in(self.location.neighbours):
            yield f"beside {beside}"

    def _for_a_monster(self) -> Iterator[str]:
        after, place = self.after, self.place
        if place in after.men:
            yield "among Men"
        elif after.is_open_land(place):
            yield "Men can settle here"
        elif place in after.clearable():
            yield "one Deforest from Men"
        else:
            land = [p for p in after.board.at if after.is_open_land(p)]
            steps = steps_from(after.board, land).get(place, 0)
            yield f"{steps} steps deep in the forest" if steps > 1 else "at the forest's edge"
        arrives = self.move.verb is Verb.GROW or self.move.to
        if arrives and (residents := self._races_in([place])):
            yield f"with {residents}"
        near = (m.race for m in after.monsters if m.at in self.location.neighbours)
        rivals = [race for race in dict.fromkeys(near) if race is not self.race]
        if killers := [race for race in rivals if CHART[race].ability is Card.KILL]:
            yield f"in reach of the {listed(killers)}' Kill"
        elif rivals:
            yield f"beside the {listed(rivals, most=3)}"
        if self.location.is_favourite_of(self.race) and len(after.monsters_at(place)) < 2:
            yield "room for a second"
        exits = len(after.fitting(self.race, self.location.neighbours))
        yield f"{counted(exits, 'way')} out" if exits else "no way out"

    @property
    def _only_rivals_live_here(self) -> bool:
        races = {monster.race for monster in self.before.monsters_at(self.place)}
        return bool(races) and self.race not in races

    def _races_in(self, places: Sequence[Place]) -> str:
        """Who lives there, the player first: "your Elves and the Trolls"."""
        races = dict.fromkeys(m.race for m in self.before.monsters if m.at in places)
        mine = [f"your {self.race}"] if self.race in races else []
        return listed([*mine, *(f"the {race}" for race in races if race is not self.race)], most=3)

    def _monsters(self, race: Race, count: int, *, last: bool = False) -> str:
        """Some of one race: "your Elf", "the last Troll", "2 Trolls"."""
        name = CHART[race].singular if count == 1 else race
        if race is self.race:
            return f"your last {name}" if last else f"your {name}"
        if last:
            return f"the last {name}"
        return one_of(race) if count == 1 else f"{count} {race}"


def _payers(position: Position) -> Iterator[tuple[Race, Place]]:
    """The monsters that would pay Men a gold if the round ended now (M12)."""
    return ((m.race, m.at) for m in position.monsters if m.gold and position.is_exposed(m))
