"""Who each race is, how to play it, and how its own ability is told."""

from typing import NamedTuple

from engine.men.model.races import Race


class Lore(NamedTuple):
    """One race's words."""

    motto: str
    """Short enough for a menu."""
    story: str
    advice: str
    feat: str
    """Its ability in the past tense. `{victim}` is whoever a Kill took."""


LORE = {
    Race.FAIRIES: Lore(
        "Never where you are looking",
        "Fairies have yet to win a fight, having yet to be found for one. Whole villages go up "
        "around their rings, and all that anyone notices is that the milk keeps turning.",
        "Both your homes are islands, so Men come late. Hide lasts one round and can be played "
        "before they arrive: save it for when your land is striped.",
        "hid under a leaf",
    ),
    Race.GIANTS: Lore(
        "Large, and tired of being polite",
        "The Giants moved house three times to give Men more room, and were not thanked once. "
        "They have talked it over, which took a century, and they will not be moving again.",
        "Forest can be cleared only from beside a Man. Kill the one at your door, and the axes "
        "stop. Or save the blow for a rival who has the last good wood.",
        "flattened {victim}",
    ),
    Race.ELVES: Lore(
        "Gone before the axe lands",
        "To an Elf all woods are one wood, with some tiresome gaps in it. Walk behind an oak in "
        "Suionia, and with the right tune you come out from behind a yew in Wallia.",
        "Teleport goes anywhere that you fit, so you can leave late. Keep one in hand, and watch "
        "for the corner that Men will reach last. It is no use once every refuge is taken.",
        "stepped through the mist",
    ),
    Race.PIXIES: Lore(
        "Luck is for amateurs",
        "Pixies read the last page first. They know what tomorrow holds, because they were up "
        "all night putting it there, and they have swapped the labels on the day after.",
        "Magic fetches whichever of five cards you need, even another race's ability. Work it "
        "when you know what you lack, and leave the worst on top for whoever draws next.",
        "rigged fate with Magic",
    ),
    Race.GNOMES: Lore(
        "The kettle is always on",
        "No one has ever managed to evict a Gnome. By the time that the subject comes up, he has "
        "mended your gate, cured your goat and been asked to name the baby.",
        "You start close to Men, so Grow away from them early. Befriend lets you stay among Men "
        "or squeeze in beside a rival, but it must be played again every round.",
        "made friends over tea",
    ),
    Race.WEREWOLVES: Lore(
        "Always recruiting",
        "Other monsters see a new village and pack their bags. Werewolves see a new village, "
        "count the chimneys, and look up the date of the next full moon.",
        "Turn swaps a Man on your land for a new Werewolf, so the frontier feeds you. Keep one "
        "of the pack deep in the forest, for the round when the card does not come.",
        "bit a Man",
    ),
    Race.GOBLINS: Lore(
        "Everyone has a price",
        "Goblins were the first to learn that a Man who is looking at a coin is looking at "
        "nothing else. They think poorly of the species, and do excellent business with it.",
        "Each gold buys one round among Men, and keeps until it is needed. Mine early, before "
        "others empty the pile, and heap it on the Goblin who will be reached last.",
        "grubbed up gold",
    ),
    Race.DWARVES: Lore(
        "Here first, and staying",
        "The Dwarves hold that an empire is a kind of weather. They shut the door, pay whatever "
        "is asked by whoever knocks, and write it all down for when it blows over.",
        "Two Dwarves fit in any mountains, and the north is full of them. Mine while it is "
        "quiet: each gold that a Dwarf holds is one more round that he can sit out.",
        "struck gold",
    ),
    Race.VAMPIRES: Lore(
        "Delighted that you could come",
        "The Vampires are all for progress. Straight roads, crowded streets, late suppers: they "
        "only wish that the guests would stop arriving with torches.",
        "Two of you fit in a city, but so do two Men, and Turn takes only one. Feed where a Man "
        "stands alone, and spread north before the cities fill.",
        "had a Man to supper",
    ),
    Race.TROLLS: Lore(
        "Do not disturb",
        "A Troll wants a damp stone, a dark wood and four hundred years of quiet. Then somebody "
        "builds a bridge over him, and somebody else drives goats across it.",
        "The northern forest has only two doors, Herulia and Aestia. Grow behind them, and Kill "
        "whoever settles on the step.",
        "clubbed {victim}",
    ),
}
