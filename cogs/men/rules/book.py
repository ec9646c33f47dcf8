"""The rules of Of Monsters and Men. Every count comes from the engine's data."""

from collections.abc import Iterator
from functools import cache

from cogs.framework.text import small
from cogs.help.rulebook import HOUSE_RULE, OVERVIEW, Book, Topic
from cogs.men import words
from cogs.men.rules import example
from cogs.men.rules.cards import card_topics
from engine.men.game import OfMonstersAndMen
from engine.men.model.board import standard_board
from engine.men.model.cards import HAND_SIZE, Card
from engine.men.model.races import CHART, Race, Terrain
from engine.men.model.setup import standard_pieces
from engine.men.players.solo import SOLO_GOOD
from engine.men.text.lore import LORE
from engine.words import listed


@cache
def book() -> Book:
    sections = {
        "How it plays…": [*_play(), *_land(), *_at_the_table()],
        "Cards and abilities…": card_topics(),
        "Races…": [_race(race) for race in Race],
    }
    return Book(OfMonstersAndMen.key, sections)


def _play() -> Iterator[Topic]:
    sizes = listed((f"{name} {men}" for name, men in standard_pieces().men.items()), "or")
    yield Topic(
        "📖",
        OVERVIEW,
        "The whole game in a minute",
        [
            "You lead a race of monsters. **Have one alive at the end, and you win.** Several "
            "players can win.",
            f"1. Each round your hand refills to {HAND_SIZE} cards. Press **Play** to see them.",
            f"2. You must play your {_card(Card.MEN)} and {_card(Card.DEFOREST)}, but you choose "
            "where. Send Men far from home.",
            "3. Your other cards grow, move and protect your monsters. Play them, or keep them "
            "for a bad day. Then **Stop**.",
            "4. When all have stopped, Men remove each unprotected monster that lives with them.",
            "The game ends once the whole pile of Men has settled, if not before.",
            small(
                "Men cannot enter a forest until it is cleared. Your panel suggests what to play."
            ),
        ],
        ("overview", "basics", OfMonstersAndMen.title),
        lesson="men",
    )
    yield Topic(
        "🌅",
        "A round",
        "Refill, play a card each in turn, stop",
        [
            f"1. Hands refill to {HAND_SIZE}, and last round's shelter ends.",
            "2. In the races' order, each player plays **one card**, round and round.",
            "3. **Stop** when you have had enough. You may discard cards as you stop, and you "
            "keep the rest. An empty hand stops by itself.",
            "4. When everyone has stopped, monsters in danger are removed.",
            "You cannot stop while you hold a Men Growth or Deforest that has a place.",
            small("If nobody plays or discards for a whole round, everyone must in the next."),
        ],
        ("round", "stop", "discard", "hand"),
    )
    yield Topic(
        "⚠️",
        "Danger",
        "How a monster is lost, and how to save it",
        [
            "A monster that shares its location with Men is in danger. It is removed only "
            "**when the round ends**, so until you stop you can:",
            f"- leave, with {_card(Card.MOVE)} or {_card(Card.TELEPORT)}",
            f"- shelter, with {_card(Card.HIDE)} or {_card(Card.BEFRIEND)}",
            f"- pay, with gold from {_card(Card.MINE)}",
            f"- remove the Man, with {_card(Card.KILL)} or {_card(Card.TURN)}",
            f"Or let it go, and {_card(Card.GROW)} makes another. A race with no monsters is out.",
            small("Men can still arrive after you stop, so stopping early is a risk."),
        ],
        ("shelter", "lost", "dying"),
        lesson="flee",
    )
    yield Topic(
        "🏁",
        "Winning",
        "The four endings, and playing alone",
        [
            "**Every race that is alive at the end wins.** The game ends after a round in which:",
            "- the last Man of the pile has settled, or",
            "- no location has room for Men, or",
            "- only one race of several is left (a Kill that does this wins at once), or",
            "- no race is left, and nobody wins.",
            "**Places** (house rule): survivors go by monsters alive, and the rest by how long "
            "they lasted. Equals share a place.",
            f"Alone, you score the monsters that you have left. {SOLO_GOOD} is a good score.",
            small(
                f"The host picks the pile of Men: with four players, {sizes}. "
                "The deck and the pile are fitted to the number of players."
            ),
        ],
        ("endings", "end", "solo", "score", "how do I win", "goal"),
    )


def _land() -> Iterator[Topic]:
    board = standard_board()
    cities = [location.name for location in board.locations if location.city]
    yield Topic(
        "🌲",
        "Terrain",
        "Plains, forest, mountains and cities",
        [
            f"Europe has {len(board.locations)} locations.",
            f"- **Plains** (sandy) are open to Men from the start: {listed(sorted(board.plains))}.",
            "- **Downland** (light green) and **Deep Forest** (dark green) keep Men out until a "
            "Deforest clears them.",
            "- **Mountains** lie on top of other terrain, and keep nobody out.",
            f"- A **city** holds two Men instead of one. There are {len(cities)}.",
            small("Locations that share a border, or a crossing on the map, are neighbours."),
        ],
        (*(terrain.label for terrain in Terrain), "city", "forest", "locations"),
        lesson="forest",
    )
    yield Topic(
        "🏡",
        "Room for monsters",
        "Where a monster fits, and favourite terrain",
        [
            "A monster can only be put where it **fits**. That means no Men, and either:",
            "- no other monster, or",
            "- one other, of any race, if the place has the newcomer's **favourite terrain**.",
            "Cleared land still counts as favourite. No location ever holds three monsters.",
            small(f"Each race has {standard_pieces().counters} counters in all."),
        ],
        ("fits", "favourite terrain"),
        lesson="share",
    )
    yield Topic(
        "🗺️",
        "The map",
        "What its marks mean",
        [
            "Small dark figures are Men. Round counters are monsters, as named under the map.",
            "- A **dark ribbon** behind a name: that place has just changed",
            "- An **arrow**: a monster travelled",
            "- A **+**: a new piece",
            "- A **struck-out** piece: it was lost",
            "- A **red burst**, with a **!** if there is room: that monster is in danger",
            "- On your panel, a **halo**: your monster; a **dashed ring**: a step of your plan",
            small("`/board` gives the same facts as text."),
        ],
        ("marks", "legend", "symbols", "board"),
        example.marks(),
    )


def _at_the_table() -> Iterator[Topic]:
    yield Topic(
        "📝",
        "Plans",
        "A whole round in one tap",
        [
            "Your panel suggests your whole round. Accept it in a tap, or ✏️ change a step first. "
            "It is a secret **plan**, and I play each card when its turn comes.",
            "If a rival takes a place that I suggested, I use the next best. If you chose the "
            "place, or new danger comes, the plan halts and asks you.",
            "To see what rivals do after one card, press **Play step 1 only** under **⚙️ More**.",
            "You can also type it, with `or` for a second choice:",
            "`/plan men Baetica or men Achaia; grow Wallia; stop`",
        ],
        ("plan", "suggestion", "queue"),
    )
    yield Topic(
        "⚙️",
        "Standing orders",
        "Let me play your dull rounds",
        [
            "Both are off until you turn them on, under **⚙️ More** on your panel.",
            "**Auto-duties** plays your Men and Deforest as harmlessly as it can, and stops. It "
            "calls you if you are in danger, hold something worth playing, or must pick a victim.",
            "**Auto-rescue** spends a card to save a monster that Men threaten. At printed pace it "
            "cannot help once you have stopped for the round.",
            "`/plan duties on; rescue on`",
        ],
        ("auto-duties", "auto-rescue", "standing order"),
    )
    yield Topic(
        "⌨️",
        "Typed moves",
        "Playing without the buttons",
        [
            "`/play` lists your legal moves as you type. Or begin a message with a mention of me.",
            "Each card's topic shows its move, such as `move Wallia Hibernia`. To finish your "
            "round, type `stop`, `stop discard all` or `stop discard grow move`.",
            "The start of a word is enough. `hide Thule#2` picks your second counter there.",
        ],
        ("typing", "notation"),
    )
    yield Topic(
        "🏠",
        "House rules",
        "The truce and the open pace",
        [
            "The host can switch either one in the lobby's settings.",
            f"{HOUSE_RULE} **truce**, on unless switched off. In round one, Men cannot be put on "
            "a monster, and Kill cannot take one.",
            f"{HOUSE_RULE} **open pace**, off unless switched on. Everyone plays at once, first "
            "come first served. If new danger comes after you stop, I call you back while you "
            "hold a card.",
            small("The map, the deck and the counts are our own design too."),
        ],
        ("truce", "open pace", "printed pace", "pace"),
    )


def _race(race: Race) -> Topic:
    singular, starts, favourite, ability = CHART[race]
    board = standard_board()
    lines = [
        f"*{LORE[race].story}*",
        f"**Ability: {_card(ability)}.** {words.does(ability, race)} Any Special Ability card "
        "plays it.",
        f"**Favourite terrain: {favourite.label}.** You fit beside another monster in "
        f"{listed(sorted(board.favourites[race]))}.",
        f"**Start in** {listed(starts, 'or')}.",
        f"💡 {LORE[race].advice}",
        small(f"Number {list(Race).index(race) + 1} of {len(Race)} in the order of play."),
    ]
    return Topic(words.EMOJI[ability], race.value, words.traits(race), lines, (singular,))


def _card(card: Card) -> str:
    return f"{words.EMOJI[card]}\N{NO-BREAK SPACE}{card.label}"
