"""What the races, cards and terrains are called, in the language in use."""

from collections.abc import Callable, Iterable

from engine.language import N_noun, Noun, joined, ngettext, noun
from engine.men.model.cards import Card
from engine.men.model.races import Race, Terrain
from engine.words import listed

RACES = {
    Race.FAIRIES: (N_noun("Fairies"), N_noun("Fairy"), N_noun("a Fairy")),
    Race.GIANTS: (N_noun("Giants"), N_noun("Giant"), N_noun("a Giant")),
    Race.ELVES: (N_noun("Elves"), N_noun("Elf"), N_noun("an Elf")),
    Race.PIXIES: (N_noun("Pixies"), N_noun("Pixie"), N_noun("a Pixie")),
    Race.GNOMES: (N_noun("Gnomes"), N_noun("Gnome"), N_noun("a Gnome")),
    Race.WEREWOLVES: (N_noun("Werewolves"), N_noun("Werewolf"), N_noun("a Werewolf")),
    Race.GOBLINS: (N_noun("Goblins"), N_noun("Goblin"), N_noun("a Goblin")),
    Race.DWARVES: (N_noun("Dwarves"), N_noun("Dwarf"), N_noun("a Dwarf")),
    Race.VAMPIRES: (N_noun("Vampires"), N_noun("Vampire"), N_noun("a Vampire")),
    Race.TROLLS: (N_noun("Trolls"), N_noun("Troll"), N_noun("a Troll")),
}
CARDS = {
    Card.MEN: N_noun("Men Growth"),
    Card.DEFOREST: N_noun("Deforest"),
    Card.GROW: N_noun("Monster Growth"),
    Card.MOVE: N_noun("Movement"),
    Card.ABILITY: N_noun("Special Ability"),
    Card.HIDE: N_noun("Hide"),
    Card.KILL: N_noun("Kill"),
    Card.TELEPORT: N_noun("Teleport"),
    Card.MAGIC: N_noun("Magic"),
    Card.BEFRIEND: N_noun("Befriend"),
    Card.TURN: N_noun("Turn"),
    Card.MINE: N_noun("Mine"),
}
"""As they are printed. Only the titles of their rules use these."""
_PLAYED_AS = CARDS | {Card.GROW: N_noun("Grow"), Card.MOVE: N_noun("Move")}
_TERRAINS = {
    Terrain.PLAINS: N_noun("Plains"),
    Terrain.DOWNLAND: N_noun("Downland"),
    Terrain.DEEP_FOREST: N_noun("Deep Forest"),
    Terrain.MOUNTAIN: N_noun("Mountains"),
    Terrain.CITY: N_noun("Cities"),
}


def race_name(race: Race) -> Noun:
    """A race: "Elves"."""
    return noun(RACES[race][0])


def race_list(
    races: Iterable[Race], style: Callable[[str], str] = str, most: int | None = None
) -> Noun:
    """Races, each in a style: "**Elves** and **Trolls**"."""
    return listed((race_name(race).styled(style) for race in races), most=most)


def monster_name(race: Race) -> Noun:
    """One of a race: "Elf"."""
    return noun(RACES[race][1])


def race_fields(race: Race) -> dict[str, str]:
    """The fields `race` and `monster`, for a sentence that may need either."""
    return {"race": race_name(race), "monster": monster_name(race)}


def one_of(race: Race) -> Noun:
    """One of a race, with its article: "an Elf"."""
    return noun(RACES[race][2])


def monsters(count: int, race: Race) -> Noun:
    """So many of a race: "1 Elf", "3 Elves"."""
    return _so_many(count, monster_name(race), race_name(race))


def men(count: int) -> Noun:
    """So many Men: "1 Man", "2 Men"."""
    return _so_many(count, noun("Man"), noun("Men"))


def _so_many(count: int, one: Noun, many: Noun) -> Noun:
    def phrase(forms: list[str]) -> str:
        return ngettext("{count} {one}", "{count} {many}", count, one=forms[0], many=forms[1])

    return joined((one, many), phrase)


def card_name(card: Card) -> Noun:
    """A card or an ability, as every button and sentence has it: "Grow", "Hide"."""
    return noun(_PLAYED_AS[card])


def terrain_name(terrain: Terrain) -> Noun:
    return noun(_TERRAINS[terrain])
