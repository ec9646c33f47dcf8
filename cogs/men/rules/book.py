"""The rules of Of Monsters and Men. Every count comes from the engine's data."""

from collections.abc import Iterator

from cogs.framework.text import small
from cogs.help.rulebook import OVERVIEW, Book, Topic, in_each_language
from cogs.men import words
from cogs.men.rules import example
from cogs.men.rules.cards import card_topic
from engine.language import _
from engine.men.game import OfMonstersAndMen
from engine.men.model.board import standard_board
from engine.men.model.cards import HAND_SIZE, Card
from engine.men.model.races import CHART, Race, Terrain
from engine.men.model.setup import standard_pieces
from engine.men.players.styles import SOLO_GOOD
from engine.men.text.lore import LORE
from engine.men.text.names import card_name, monster_name, race_name, terrain_name
from engine.words import listed


@in_each_language
def book() -> Book:
    sections = {
        _("How it plays…"): [*_play(), *_land(), *_at_the_table()],
        _("Cards and abilities…"): [card_topic(card) for card in Card],
        _("Races…"): [_race(race) for race in Race],
    }
    return Book(OfMonstersAndMen.key, sections)


def _play() -> Iterator[Topic]:
    cards = {card.value: _card(card) for card in words.EMOJI}
    forests = _("Men cannot enter a forest until it is cleared. Your panel suggests what to play.")
    yield Topic(
        "📖",
        _(OVERVIEW),
        _("The whole game in a minute"),
        [
            _(
                "You lead a race of monsters. **Have one alive at the end, and you win.** Several "
                "players can win."
            ),
            _(
                "1. Each round your hand refills to {size} cards. Press **Play** to see them.",
                size=HAND_SIZE,
            ),
            _(
                "2. You must play your {men} and {deforest}, but you choose where. "
                "Send Men far from home.",
                **cards,
            ),
            _(
                "3. Your other cards grow, move and protect your monsters. Play them, or keep them "
                "for a bad day. Then **Stop**."
            ),
            _(
                "4. When all have stopped, Men remove each unprotected monster that "
                "lives with them."
            ),
            _("The game ends once the whole pile of Men has settled, if not before."),
            small(forests),
        ],
        ("overview", "basics", _(OfMonstersAndMen.title)),
        lesson="men",
    )
    yield Topic(
        "🌅",
        _("A round"),
        _("Refill, play a card each in turn, stop"),
        [
            _("1. Hands refill to {size}, and last round's shelter ends.", size=HAND_SIZE),
            _("2. In the races' order, each player plays **one card**, round and round."),
            _(
                "3. **Stop** when you have had enough. You may discard cards as you stop, and you "
                "keep the rest. An empty hand stops by itself."
            ),
            _("4. When everyone has stopped, monsters in danger are removed."),
            _("You cannot stop while you hold a Men Growth or Deforest that has a place."),
            small(_("If nobody plays or discards for a whole round, everyone must in the next.")),
        ],
        ("round", "stop", "discard", "hand"),
    )
    yield Topic(
        "⚠️",
        _("Danger"),
        _("How a monster is lost, and how to save it"),
        [
            *_(
                "A monster that shares its location with Men is in danger. It is removed only "
                "**when the round ends**, so until you stop you can:\n"
                "- leave, with {move} or {teleport}\n"
                "- shelter, with {hide} or {befriend}\n"
                "- pay, with gold from {mine}\n"
                "- remove the Man, with {kill} or {turn}\n"
                "Or let it go, and {grow} makes another. A race with no monsters is out.",
                **cards,
            ).splitlines(),
            small(_("Men can still arrive after you stop, so stopping early is a risk.")),
        ],
        ("shelter", "lost", "dying"),
        lesson="flee",
    )
    yield Topic(
        "🏁",
        _("Winning"),
        _("The four endings, and playing alone"),
        [
            *_(
                "**Every race that is alive at the end wins.** "
                "The game ends after a round in which:\n"
                "- the last Man of the pile has settled, or\n"
                "- no location has room for Men, or\n"
                "- only one race of several is left (a Kill that does this wins at once), or\n"
                "- no race is left, and nobody wins."
            ).splitlines(),
            _(
                "**Places** (house rule): survivors go by monsters alive, and the rest by how long "
                "they lasted. Equals share a place."
            ),
            _(
                "Alone, you score the monsters that you have left. {goal} is a good score.",
                goal=SOLO_GOOD,
            ),
            small(
                _(
                    "The host picks the pile of Men: with four players, gentle {gentle}, standard "
                    "{standard} or harsh {harsh}. The deck and the pile are fitted to the number "
                    "of players.",
                    **standard_pieces().men,
                )
            ),
        ],
        ("endings", "end", "solo", "score", "how do I win", "goal"),
    )


def _land() -> Iterator[Topic]:
    board = standard_board()
    cities = sum(1 for location in board.locations if location.city)
    plains = listed(sorted(board.plains))
    yield Topic(
        "🌲",
        _("Terrain"),
        _("Plains, forest, mountains and cities"),
        [
            _("Europe has {number} locations.", number=len(board.locations)),
            _("- **Plains** (sandy) are open to Men from the start: {places}.", places=plains),
            _(
                "- **Downland** (light green) and **Deep Forest** (dark green) keep Men out "
                "until a Deforest clears them."
            ),
            _("- **Mountains** lie on top of other terrain, and keep nobody out."),
            _("- A **city** holds two Men instead of one. There are {number}.", number=cities),
            small(_("Locations that share a border, or a crossing on the map, are neighbours.")),
        ],
        (*map(terrain_name, Terrain), "city", "forest", "locations"),
        lesson="forest",
    )
    yield Topic(
        "🏡",
        _("Room for monsters"),
        _("Where a monster fits, and favourite terrain"),
        [
            *_(
                "A monster can only be put where it **fits**. That means no Men, and either:\n"
                "- no other monster, or\n"
                "- one other, of any race, if the place has the newcomer's **favourite terrain**."
            ).splitlines(),
            _("Cleared land still counts as favourite. No location ever holds three monsters."),
            small(_("Each race has {number} counters in all.", number=standard_pieces().counters)),
        ],
        ("fits", "favourite terrain"),
        lesson="share",
    )
    yield Topic(
        "🗺️",
        _("The map"),
        _("What its marks mean"),
        [
            _("Small dark figures are Men. Round counters are monsters, as named under the map."),
            _("- A **dark ribbon** behind a name: that place has just changed"),
            _("- An **arrow**: a monster travelled"),
            _("- A **+**: a new piece"),
            _("- A **struck-out** piece: it was lost"),
            _("- A **red burst**, with a **!** if there is room: that monster is in danger"),
            _("- On your panel, a **halo**: your monster; a **dashed ring**: a step of your plan"),
            small(_("`/board` gives the same facts as text.")),
        ],
        ("marks", "legend", "symbols", "board"),
        example.marks(),
    )


def _at_the_table() -> Iterator[Topic]:
    yield Topic(
        "📝",
        _("Plans"),
        _("A whole round in one tap"),
        [
            _(
                "Your panel suggests your whole round. Accept it in a tap, or ✏️ change a step "
                "first. It is a secret **plan**, and I play each card when its turn comes."
            ),
            _(
                "If a rival takes a place that I suggested, I use the next best. If you chose the "
                "place, or new danger comes, the plan halts and asks you."
            ),
            _("To see what rivals do after one card, press **Play step 1 only** under **⚙️ More**."),
            _("You can also type it, with `or` for a second choice:"),
            "`/plan men Baetica or men Achaia; grow Wallia; stop`",
        ],
        ("plan", "suggestion", "queue"),
    )
    yield Topic(
        "⚙️",
        _("Standing orders"),
        _("Let me play your dull rounds"),
        [
            _("Both are off until you turn them on, under **⚙️ More** on your panel."),
            _(
                "**Auto-duties** plays your Men Growth and Deforest as harmlessly as it can, and "
                "stops. It calls you if you are in danger, hold something worth playing, or must "
                "pick a victim."
            ),
            _(
                "**Auto-rescue** spends a card to save a monster that Men threaten. At printed "
                "pace it cannot help once you have stopped for the round."
            ),
            "`/plan duties on; rescue on`",
        ],
        ("auto-duties", "auto-rescue", "standing order"),
    )
    yield Topic(
        "⌨️",
        _("Typed moves"),
        _("Playing without the buttons"),
        [
            _(
                "`/play` lists your legal moves as you type. "
                "Or begin a message with a mention of me."
            ),
            _(
                "Each card's topic shows its move, such as `move Wallia Hibernia`. To finish your "
                "round, type `stop`, `stop discard all` or `stop discard grow move`."
            ),
            _("The start of a word is enough. `hide Thule#2` picks your second counter there."),
        ],
        ("typing", "notation"),
    )
    yield Topic(
        "🏠",
        _("House rules"),
        _("The truce and the open pace"),
        [
            _("The host can switch either one in the lobby's settings."),
            _(
                "🏠 **House rule:** **truce**, on unless switched off. In round one, Men "
                "cannot be put on a monster, and Kill cannot take one."
            ),
            _(
                "🏠 **House rule:** **open pace**, off unless switched on. Everyone plays at "
                "once, first come first served. If new danger comes after you stop, I call you "
                "back while you hold a card."
            ),
            small(_("The map, the deck and the counts are our own design too.")),
        ],
        ("truce", "open pace", "printed pace", "pace"),
    )


def _race(race: Race) -> Topic:
    chart, lore = CHART[race], LORE[race]
    number = list(Race).index(race) + 1
    lines = [
        f"*{_(lore.story)}*",
        _(
            "**Ability: {card}.** {effect} Any Special Ability card plays it.",
            card=_card(chart.ability),
            effect=words.does(chart.ability, race),
        ),
        _(
            "**Favourite terrain: {terrain}.** You fit beside another monster in {places}.",
            terrain=terrain_name(chart.favourite),
            places=listed(sorted(standard_board().favourites[race])),
        ),
        _("**Start in** {places}.", places=listed(chart.starts, "or")),
        f"💡 {_(lore.advice)}",
        small(_("Number {number} of {all} in the order of play.", number=number, all=len(Race))),
    ]
    emoji = words.EMOJI[chart.ability]
    return Topic(emoji, race_name(race), words.traits(race), lines, (monster_name(race),))


def _card(card: Card) -> str:
    return card_name(card).styled(lambda name: f"{words.EMOJI[card]}\N{NO-BREAK SPACE}{name}")
