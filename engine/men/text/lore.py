"""Who each race is, how to play it, and how its own ability is told."""

from typing import NamedTuple

from engine.language import N_
from engine.men.model.races import Race


class Lore(NamedTuple):
    """One race's words. Pass each to `_` when it is shown."""

    motto: str
    """Short enough for a menu."""
    story: str
    advice: str
    feat: str
    """How a use of its ability is told."""


LORE = {
    Race.FAIRIES: Lore(
        N_("Never where you are looking"),
        N_(
            "Fairies have yet to win a fight, having yet to be found for one. Whole villages go up "
            "around their rings, and all that anyone notices is that the milk keeps turning."
        ),
        N_(
            "Both your homes are islands, so Men come late. Hide lasts one round and can be played "
            "before they arrive: save it for when your land is striped."
        ),
        N_("{race} hid under a leaf in {place}."),
    ),
    Race.GIANTS: Lore(
        N_("Large, and tired of being polite"),
        N_(
            "The Giants moved house three times to give Men more room, and were not thanked once. "
            "They have talked it over, which took a century, and they will not be moving again."
        ),
        N_(
            "Forest can be cleared only from beside a Man. Kill the one at your door, and the axes "
            "stop. Or save the blow for a rival who has the last good wood."
        ),
        N_("{race} flattened {victim} in {place}."),
    ),
    Race.ELVES: Lore(
        N_("Gone before the axe lands"),
        N_(
            "To an Elf all woods are one wood, with some tiresome gaps in it. Walk behind an oak "
            "in Suionia, and with the right tune you come out from behind a yew in Wallia."
        ),
        N_(
            "Teleport goes anywhere that you fit, so you can leave late. Keep one in hand, and "
            "watch for the corner that Men will reach last. It is no use once every refuge is "
            "taken."
        ),
        N_("{race} stepped through the mist to {place}."),
    ),
    Race.PIXIES: Lore(
        N_("Luck is for amateurs"),
        N_(
            "Pixies read the last page first. They know what tomorrow holds, because they were up "
            "all night putting it there, and they have swapped the labels on the day after."
        ),
        N_(
            "Magic fetches whichever of five cards you need, even another race's ability. Work it "
            "when you know what you lack, and leave the worst on top for whoever draws next."
        ),
        N_("{race} rigged fate with Magic."),
    ),
    Race.GNOMES: Lore(
        N_("The kettle is always on"),
        N_(
            "No one has ever managed to evict a Gnome. By the time that the subject comes up, he "
            "has mended your gate, cured your goat and been asked to name the baby."
        ),
        N_(
            "You start close to Men, so Grow away from them early. Befriend lets you stay among "
            "Men or squeeze in beside a rival, but it must be played again every round."
        ),
        N_("{race} made friends over tea in {place}."),
    ),
    Race.WEREWOLVES: Lore(
        N_("Always recruiting"),
        N_(
            "Other monsters see a new village and pack their bags. Werewolves see a new village, "
            "count the chimneys, and look up the date of the next full moon."
        ),
        N_(
            "Turn swaps a Man on your land for a new Werewolf, so the frontier feeds you. Keep one "
            "of the pack deep in the forest, for the round when the card does not come."
        ),
        N_("{race} bit a Man in {place}."),
    ),
    Race.GOBLINS: Lore(
        N_("Everyone has a price"),
        N_(
            "Goblins were the first to learn that a Man who is looking at a coin is looking at "
            "nothing else. They think poorly of the species, and do excellent business with it."
        ),
        N_(
            "Each gold buys one round among Men, and keeps until it is needed. Mine early, before "
            "others empty the pile, and heap it on the Goblin who will be reached last."
        ),
        N_("{race} grubbed up gold in {place}."),
    ),
    Race.DWARVES: Lore(
        N_("Here first, and staying"),
        N_(
            "The Dwarves hold that an empire is a kind of weather. They shut the door, pay "
            "whatever is asked by whoever knocks, and write it all down for when it blows over."
        ),
        N_(
            "Two Dwarves fit in any mountains, and the north is full of them. Mine while it is "
            "quiet: each gold that a Dwarf holds is one more round that he can sit out."
        ),
        N_("{race} struck gold in {place}."),
    ),
    Race.VAMPIRES: Lore(
        N_("Delighted that you could come"),
        N_(
            "The Vampires are all for progress. Straight roads, crowded streets, late suppers: "
            "they only wish that the guests would stop arriving with torches."
        ),
        N_(
            "Two of you fit in a city, but so do two Men, and Turn takes only one. Feed where a "
            "Man stands alone, and spread north before the cities fill."
        ),
        N_("{race} had a Man to supper in {place}."),
    ),
    Race.TROLLS: Lore(
        N_("Do not disturb"),
        N_(
            "A Troll wants a damp stone, a dark wood and four hundred years of quiet. Then "
            "somebody builds a bridge over him, and somebody else drives goats across it."
        ),
        N_(
            "The northern forest has only two doors, Herulia and Aestia. Grow behind them, and "
            "Kill whoever settles on the step."
        ),
        N_("{race} clubbed {victim} in {place}."),
    ),
}
