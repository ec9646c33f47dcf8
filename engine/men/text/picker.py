"""Ranks the places where a card can go, and says in a few words what sets each apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.language import N_, _, ngettext
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import DUTIES, MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.players.outlook import Outlook
from engine.men.rules import effects, legal
from engine.men.rules.frontier import steps_from
from engine.men.text.names import card_name, monsters, one_of, race_fields, race_list, race_name
from engine.men.text.narration import some, victim_name
from engine.words import listed

LIKELIEST = 3
"""How many options deserve a button of their own."""
LONGEST_REASON = 100
"""What the description of a menu's entry holds."""
_BRIEF = 55
_BETWEEN = " · "
_SECOND_CARD = 0.3
_BESIDE = N_("Beside your {race}"), N_("Beside the {race}")


class Effect(StrEnum):
    """What a move does to monsters at once, and the sign that shows it."""

    ENDANGERS = "⚠️"
    SAVES = "🛟"
    ATTACKS = "🎯"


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
    words = _("{place} (2nd counter)", place=move.place) if move.counter == 2 else move.place
    if move.to:
        words += f" → {move.to}"
    if move.ability:
        words = _("{move} with {card}", move=words, card=card_name(move.ability))
    if move.victim:
        words += f": {victim_name(move.victim)}"
    if move.turned_to and move.turned_to != move.target:
        words = _("{move}, new one in {place}", move=words, place=move.turned_to)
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
    for __ in range(max(map(len, spare))):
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
    return [_fitted(facts) for facts in said]


def _length(facts: Sequence[str]) -> int:
    return len(_BETWEEN.join(facts))


def _fitted(facts: list[str]) -> str:
    while _length(facts) > LONGEST_REASON:
        facts = facts[:-1]
    return _BETWEEN.join(facts)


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
        races = {monster.race for monster in self.before.monsters_at(self.place)}
        clears_a_home = self.move.verb is Verb.DEFOREST and races and self.race not in races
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
            yield self._endangers(race)
        for race in sorted(self.saved, key=lambda race: race is not self.race):
            count, it = self.saved[race], race_fields(race)
            if race is self.race:
                yield ngettext("Saves your {monster}", "Saves your {race}", count, **it)
            elif race != move.victim:
                yield _("Saves {monsters}", monsters=some(count, race))
        if isinstance(move.victim, Race):
            if left := len(self.after.monsters_of(move.victim)):
                yield _("Leaves {monsters}", monsters=monsters(left, move.victim))
            else:
                yield _("Wipes out the {race}", race=race_name(move.victim))
        if move.verb is Verb.DEFOREST:
            yield from self._residents(
                [self.place], N_("Lets Men in on your {race}"), N_("Lets Men in on the {race}")
            )
        if move.ability:
            yield _("Also spends {card}", card=card_name(legal.cost(self.view, move)[1]))
        if move.ability in (Card.HIDE, Card.BEFRIEND) or move.verb in (Verb.HIDE, Verb.BEFRIEND):
            yield _("Safe this round only")
        if move.verb is Verb.TURN or move.ability is Card.TURN:
            gained = _("Adds {monster} in {place}", monster=one_of(self.race), place=move.turned_to)
            yield gained if move.turned_to else _("The Man only vanishes")
        owing = Counter(_payers(self.after)) - Counter(_payers(self.before))
        for race, __ in owing:
            if race is self.race:
                yield _("Costs you a gold each round")
            else:
                yield _("Costs the {race} a gold each round", race=race_name(race))

    def surroundings(self) -> Iterator[str]:
        """What else is true of the place, the most telling first."""
        if self.move.verb in DUTIES:
            yield from self._for_men()
        elif self.move.verb is Verb.KILL:
            yield from self._for_a_kill()
        else:
            yield from self._for_a_monster()
        yield _("Borders {places}", places=listed(self.location.neighbours[:2]))

    def _for_men(self) -> Iterator[str]:
        position, neighbours = self.before, self.location.neighbours
        if self.move.verb is Verb.MEN and not position.is_open_land(self.place):
            yield _("Once it is cleared")
        # Whoever lives here has been named already, and matters more than the neighbours.
        if not self.effect and (beside := self._residents(neighbours, *_BESIDE)):
            yield from beside
        elif not self.effect and (steps := self.from_home.get(self.place)):
            yield ngettext("{count} step from you", "{count} steps from you", steps)
        reachable, forest = position.clearable(), position.forest()
        opened = [place for place in neighbours if place in forest and place not in reachable]
        opened.sort(key=lambda place: not position.monsters_at(place))
        names = listed(opened, most=2)
        if self.move.verb is Verb.MEN:
            yield _("Opens {places} to Men", places=names) if opened else _("Opens no new forest")
            if self.place in position.men:
                yield _("Fills {city}", city=self.location.city)
        else:
            if position.is_open_land(self.place):
                yield _("Makes no new room for Men")
            elif self.location.city:
                yield _("Room for two Men")
            yield _("Leads on to {places}", places=names) if opened else _("Leads to no new forest")

    def _for_a_kill(self) -> Iterator[str]:
        if self.move.victim == MEN:
            yield _("One Man remains") if self.place in self.after.men else _("Empties it of Men")
            if spared := [p for p in self.before.clearable() if p not in self.after.clearable()]:
                yield _("Shields {places}", places=listed(spared, most=2))
        if self.place not in self.before.men and self.after.fits(self.race, self.place):
            yield _("Makes room for you")
        yield from self._residents(self.location.neighbours, *_BESIDE)

    def _for_a_monster(self) -> Iterator[str]:
        after, place = self.after, self.place
        if place in after.men:
            yield _("Among Men")
        elif after.is_open_land(place):
            yield _("Men can settle here")
        elif place in after.clearable():
            yield _("One Deforest from Men")
        else:
            steps = steps_from(after.board, after.open_land()).get(place, 0)
            deep = ngettext(
                "{count} step deep in the forest", "{count} steps deep in the forest", steps
            )
            yield deep if steps > 1 else _("At the forest's edge")
        if self.move.verb is Verb.GROW or self.move.to:
            yield from self._residents([place], N_("With your {race}"), N_("With the {race}"))
        near = (m.race for m in after.monsters if m.at in self.location.neighbours)
        rivals = [race for race in dict.fromkeys(near) if race is not self.race]
        if killers := [race for race in rivals if CHART[race].ability is Card.KILL]:
            yield _("In reach of the {race}' Kill", race=race_list(killers))
        elif rivals:
            yield _("Beside the {race}", race=race_list(rivals, most=3))
        if place in after.board.favourites[self.race] and len(after.monsters_at(place)) < 2:
            yield _("Room for a second")
        exits = len(after.fitting(self.race, self.location.neighbours))
        yield ngettext("{count} way out", "{count} ways out", exits) if exits else _("No way out")

    def _residents(self, places: Sequence[Place], yours: str, theirs: str) -> list[str]:
        """One fact about who lives there, the player first; or none, if nobody does."""
        races = dict.fromkeys(m.race for m in self.before.monsters if m.at in places)
        parts = [_(yours, race=race_name(self.race))] if self.race in races else []
        if rivals := [race for race in races if race is not self.race]:
            parts.append(_(theirs, race=race_list(rivals, most=3 - len(parts))))
        return [_BETWEEN.join(parts)] if parts else []

    def _endangers(self, race: Race) -> str:
        count, it = self.endangered[race], race_fields(race)
        last = len(self.after.endangered(race)) == len(self.after.monsters_of(race))
        if race is self.race and last:
            return ngettext(
                "Endangers your last {monster}", "Endangers your last {race}", count, **it
            )
        if race is self.race:
            return ngettext("Endangers your {monster}", "Endangers your {race}", count, **it)
        if last:
            return ngettext(
                "Endangers the last {monster}", "Endangers the last {race}", count, **it
            )
        return _("Endangers {monsters}", monsters=some(count, race))


def _payers(position: Position) -> Iterator[tuple[Race, Place]]:
    """The monsters that would pay Men a gold if the round ended now (M12)."""
    return ((m.race, m.at) for m in position.monsters if m.gold and position.is_exposed(m))
