"""Ready-made words: for computer guests' monsters and Stuff, and effects to pick from a menu.

They are stored and played as their English, from which looks, limbs and doodles are read, so
those are the same in every language. `shown` translates them for whoever reads.
"""

from engine.language import N_, N_each, _, pgettext

STOCK_STUFF = (
    (N_("A wedding cake, with the best man still in it"), N_("Has to make a speech")),
    (N_("One damp sock, steaming gently"), N_("Smells faintly of gym for ever")),
    (N_("A wheel of cheese, rolling downhill"), N_("Is rolled quite flat")),
    (N_("A tuba full of custard"), N_("Can only speak in parps")),
    (N_("A very rude goose"), N_("Is chased twice round the pond")),
    (N_("A traffic cone with big dreams"), N_("Is diverted through the car park")),
    (N_("A jar of pickles that nobody can open"), N_("Sprains something and says it is fine")),
    (N_("A garden gnome who has seen too much"), N_("Is stared at until it apologises")),
    (N_("An umbrella that rains on the inside"), N_("Gets a small cloud of its own")),
    (N_("Somebody's homework, due tomorrow"), N_("Has to show its working")),
    (N_("A rubber duck the size of a shed"), N_("Squeaks whenever it sits down")),
    (N_("A haunted teapot"), N_("Goes short and stout")),
    (N_("A pizza with a smaller pizza on top"), N_("Burns the roof of its mouth")),
    (N_("A crown, only slightly cursed"), N_("Must wave slowly at everyone")),
    (N_("A bucket of worms in tiny hats"), N_("Is politely tutted at")),
    (N_("A piano falling in slow motion"), N_("Now has eighty-eight teeth")),
    (N_("The last doughnut"), N_("Is glazed")),
    (N_("A cactus that wants a hug"), N_("Gets the hug")),
    (N_("A disco ball, still spinning"), N_("Cannot stop dancing")),
    (N_("A fish in a dinner jacket"), N_("Is slapped, very formally")),
    (N_("A sofa with coins down the back"), N_("Vanishes between the cushions for a bit")),
    (N_("A snowman on a beach holiday"), N_("Gets brain freeze in all its brains")),
    (N_("A bowl of soup that is looking at you"), N_("Blinks first")),
    (N_("A pirate's second-best boot"), N_("Says arr at bad moments")),
    (N_("A banana in a locked glass case"), N_("Slips over without even touching it")),
    (N_("A cuckoo clock with an owl in it"), N_("Hoots on the hour")),
    (N_("A bunch of balloons holding up a cow"), N_("Speaks in a very high voice")),
    (N_("A bar of soap, leaving at speed"), N_("Is horribly, horribly clean")),
    (N_("A box of buttons marked DO NOT PRESS"), N_("Presses one and turns inside out")),
    (N_("A jelly in the shape of the mayor"), N_("Wobbles for a week")),
    (N_("An egg, ticking"), N_("Is now somebody's mother")),
    (N_("A teddy bear with a black belt"), N_("Is thrown, then tucked in")),
    (N_("An ice cream van with nobody driving"), N_("Cannot get the tune out of its head")),
    (N_("A rock. A really good one"), N_("Stubs every toe that it has")),
    (N_("A wizard's hat with something rustling in it"), N_("Is a frog until further notice")),
    (N_("A lamp with a grumpy genie"), N_("Gets three wishes, all somebody else's")),
    (N_("A prize cabbage and its bodyguard"), N_("Is escorted from the vegetable tent")),
    (N_("A map with a big X where you are standing"), N_("Is dug up by pirates")),
    (N_("A bathtub of hot beans"), N_("Toots a little tune")),
    (N_("A mirror that runs two seconds late"), N_("Frightens itself, twice")),
)
"""A scene, and what happens to a monster that loses to it."""
STOCK_EFFECTS = {
    N_("Turns pink"): "🌸",
    N_("Turns green"): "🟢",
    N_("Turns blue"): "🔵",
    N_("Turns red"): "🔴",
    N_("Turns purple"): "🟣",
    N_("Turns gold"): "🟡",
    N_("Shrinks"): "🐜",
    N_("Swells up"): "🎈",
    N_("Is squashed flat"): "🥞",
    N_("Ends up upside down"): "🙃",
    N_("Is frozen solid"): "🧊",
    N_("Is singed"): "🔥",
    N_("Wears a crown"): "👑",
    N_("Wears a top hat"): "🎩",
    N_("Grows a cactus"): "🌵",
    N_("Has a duck on its head"): "🦆",
}
FRONTS = (
    "Blor Snag Grum Wob Fizz Mun Gloop Squel Bum Flum Nib Gob Crum Skri Plop Zog Snor Thud Wig Oog"
)
BACKS = "bert ella kins ble wick o zilla pants ington dor bix nose ina flap worth"
HONOURS = N_each(
    "a monster's name",
    "Sir {name}, Auntie {name}, Doctor {name}, Captain {name}, Baby {name}, Old {name}, "
    "Professor {name}, Lady {name}, Uncle {name}",
)
EPITHETS = N_each(
    "a monster's name",
    "{name} the Damp, {name} the Polite, {name} Junior, {name} the Unwashed, {name} the Third, "
    "{name} the Peckish",
)
MOVES = N_each(
    "how a monster moves: it …",
    "flaps, oozes, bounces, slithers, tiptoes, burrows, rolls, gallops, floats, waddles, "
    "cartwheels, skitters, stomps, paddles, moonwalks, pogos",
)
GRABS = N_each(
    "what a monster grabs with",
    "sticky tongue, pincers, noodly arms, curly tail, tentacles, tiny hands, great hairy paws, "
    "suckers, trunk, claws, clever toes, elastic eyebrows",
)
FOODS = N_each(
    "what a monster likes to eat",
    "cake, socks, cheese, custard, pickles, homework, pizza, worms, doughnuts, fish, soup, "
    "bananas, soap, jelly, eggs, ice cream, rocks, cabbages, beans",
)
TREASURES = N_each(
    "what a monster likes to carry",
    "hats, tubas, geese, traffic cones, gnomes, umbrellas, ducks, teapots, crowns, pianos, coins, "
    "boots, clocks, balloons, buttons, teddy bears, lamps, maps, mirrors",
)
_WAYS = MOVES | GRABS | N_each("how a monster moves: it …", "scurries")
_NAMES = {front + back for front in FRONTS.split() for back in BACKS.split()}
_LIKES = FOODS | TREASURES
_PHRASES = {
    *(text for pair in STOCK_STUFF for text in pair),
    *STOCK_EFFECTS,
    # What stands in for erased words.
    N_("Mystery Monster"),
    N_("Some long-forgotten Stuff"),
    N_("Something happens, though nobody remembers what"),
}


def shown(text: str) -> str:
    """Stock words in the language in use. Any other text is left as it is."""
    if text in _PHRASES:
        return _(text)
    if text in _WAYS:
        return pgettext(_WAYS[text], text)
    likes = text.split(" and ")
    if len(likes) == 2 and all(like in _LIKES for like in likes):
        one, other = (pgettext(_LIKES[like], like) for like in likes)
        return pgettext("two likes", "{one} and {other}", one=one, other=other)
    for name in _NAMES.intersection(text.split()):
        if (form := text.replace(name, "{name}")) in (forms := HONOURS | EPITHETS):
            return pgettext(forms[form], form, name=name)
    return text


def as_stored(sent: str, *offered: str) -> str:
    """Undoes `shown` for words that come back from a form: a stock phrase, or one `offered`."""
    return next((text for text in (*offered, *sorted(_PHRASES)) if shown(text) == sent), sent)


def is_stock(text: str) -> bool:
    """Whether a scene, an effect or a way is one of ours."""
    return text in _PHRASES or text in _WAYS
