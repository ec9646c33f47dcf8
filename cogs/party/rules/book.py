"""The rules of Monster Party."""

from collections.abc import Iterator
from functools import cache

from cogs.framework.text import small
from cogs.help.rulebook import HOUSE_RULE, OVERVIEW, Book, Topic
from engine.party.game import MonsterParty
from engine.party.model.limits import MOST_LAPS, TABLE_SIZES
from engine.party.model.monster import SQUARES
from engine.party.model.state import Options
from engine.party.rules.odds import SIDES, try_odds
from engine.party.text.voice import percent
from engine.words import counted

MATCHES = ((1, 1), (2, 1), (3, 1), (1, 2), (3, 2), (1, 3))
"""A monster's dice and the risked dice, for the examples of odds."""


@cache
def book() -> Book:
    topics = [*_getting_ready(), *_a_turn(), *_at_the_table()]
    return Book(MonsterParty.key, "Turn", {"More about the party…": topics})


def _getting_ready() -> Iterator[Topic]:
    yield Topic(
        "📖",
        OVERVIEW,
        "The whole party in a minute",
        [
            "Everyone brings a monster. **Nobody wins:** the fun is in what happens.",
            "1. On your turn, draw some **Stuff** (a wobbly cake, a haunted tuba) and risk "
            "dice on it.",
            "2. The other monsters each choose, in secret, to **eat** it or **grab** it.",
            "3. Fastest first, they roll against your dice. Only the highest die counts.",
            "4. A monster that beats you takes the Stuff and the dice. One that loses pays you, "
            "and you say what befalls it.",
            "5. Eaten Stuff is safe. Grabbed Stuff may be stolen.",
            small("I roll every die. Press Play when you are pinged, and 💡 Hint if unsure."),
        ],
        ("overview", "basics", "party", MonsterParty.title),
    )
    yield Topic(
        "🎨",
        "Making a monster",
        "Draw one, or let me make one up",
        [
            f"Fold a sheet into {SQUARES} squares, draw a monster on it, and send a photo with "
            "`/monster`. With no drawing, I make one up.",
            "Its **size** is the number of squares that its body touches. I count them, and you "
            "have the last word.",
            f"A big monster has more dice to roll. A small one has more to risk: it starts with "
            f"{SQUARES} Stuff dice, less its size.",
            small("`/monster` also works with no game, and `/gallery` keeps all that you finish."),
        ],
        ("monster", "size", "drawing", "sketch"),
    )
    yield Topic(
        "💪",
        "Spending dice",
        "Eat, Move and Grab",
        [
            "Share as many dice as your size among:",
            "- **Eat**: one for each square that the mouth touches, and at least one.",
            "- **Move**: to reach the Stuff first. With none, you always come last.",
            "- **Grab**: to carry Stuff off, or steal it. With none, you always eat.",
            "Name each way that you move or grab, and give it a die or more. Unspent dice are "
            "lost.",
        ],
        ("ways", "mouth"),
    )


def _a_turn() -> Iterator[Topic]:
    yield Topic(
        "🎁",
        "Bringing Stuff",
        "Your turn: a drawing, and dice to risk",
        [
            "Turns go from the smallest monster to the largest. Draw your Stuff and send a photo "
            "of it, or just describe it. Then risk from one of your dice to all of them.",
            "More dice are harder to beat, but are more to lose.",
            "You get longer for this than for any other choice, and **I'm drawing** buys more "
            "time, once a turn.",
            f"{HOUSE_RULE} with no dice you get one, so nobody sits out. The host can turn that "
            "off, and then you are skipped.",
            small("If nobody has any dice, everyone gets one."),
        ],
        ("stuff", "presenting", "risk", "skipped", "nobody sits out"),
    )
    yield Topic(
        "😋",
        "Likes",
        "When a monster cannot help itself",
        [
            "Each monster has things that it likes to eat, and things that it likes to carry.",
            "Whoever brings Stuff marks whose likes it matches. I suggest them from the words. "
            "A match forces that monster to eat, or to grab. With both matched, it chooses.",
            "Everyone else chooses freely, in secret and at the same time. Nobody sits out.",
        ],
        ("declaring",),
    )
    yield Topic(
        "🏃",
        "Who tries first",
        "Move rolls, and fights",
        [
            "Once all have chosen, each monster rolls its **Move**. The highest die tries first.",
            "Monsters that tie are busy fighting. They roll again only if every untied mover "
            "fails. Those with no Move come last of all.",
        ],
        ("move", "fighting", "order"),
    )
    yield Topic(
        "🎲",
        "A try",
        "Rolling against the Stuff",
        [
            "The monster rolls its Eat or Grab against the risked dice. Highest die against "
            "highest die:",
            "- **Higher:** it takes the Stuff and the risked dice, and a new die for each point "
            "that it won by.",
            "- **Tie:** nothing moves.",
            "- **Lower:** it pays a die a point, as far as it has any. Whoever brought the Stuff "
            "may say what happens to it.",
            "After a failed try, the bringer lets the next monster try, or **withdraws** the "
            "Stuff. Stuff that nobody gets returns its dice.",
        ],
        ("rolling", "withdraw", "continue", "tie"),
    )
    yield Topic(
        "🍽️",
        "Eating",
        "Safe, and yours to keep or give",
        [
            "Nobody can steal what you have eaten, so eating suits a small monster.",
            "**Keep** it, or **give** it to another monster with every die that it brought.",
        ],
        ("eat", "keep", "give"),
    )
    yield Topic(
        "🦹",
        "Grabbing and stealing",
        "Bigger monsters may take it from you",
        [
            "Grabbed Stuff can be stolen, on that turn only. Each **bigger** monster with any "
            "Grab may try, biggest first.",
            "A thief must beat the die that won the Stuff. It then takes the Stuff, and all the "
            "dice just won. If it rolls lower, it pays the holder the difference.",
            small(f"Nothing beats a {SIDES}, so then nobody is asked."),
        ],
        ("grab", "steal", "thief"),
    )
    yield Topic(
        "🤝",
        "Teams",
        "Small monsters can gang up",
        [
            "Monsters **smaller** than the holder, with any Grab, may volunteer in secret. If "
            "their sizes add up to more than the holder's, they try after the lone thieves.",
            "They roll all their Grab together. The highest roller carries the Stuff, and dice "
            "won or owed are dealt round the team.",
        ],
        ("team",),
    )


def _at_the_table() -> Iterator[Topic]:
    yield Topic(
        "✨",
        "What stays",
        "Souvenirs, and what happened to you",
        [
            "A monster carries what it grabbed until the party ends, and wears a tag that says "
            "what happened to it when it lost. Neither changes a roll.",
            "Write what happens to a loser with your Stuff, or after the roll. Even once your "
            "turn is over, your panel lets you tell the last loser's fate. Nobody waits for it.",
        ],
        ("effect", "tags", "carrying"),
    )
    yield Topic(
        "🚪",
        "Coming late",
        "Joining a party that has started",
        [
            "Use `/join`, and make your monster while the others play on. It comes in between "
            "turns, with the usual Stuff dice.",
            "It takes its place by size, and brings Stuff when the turn next gets there. The "
            "party lasts as many laps as before.",
        ],
        ("late guest", "latecomer", "joining"),
    )
    yield Topic(
        "🏁",
        "The end",
        "Laps, titles and the poster",
        [
            f"{HOUSE_RULE} the printed party never ends. Ours lasts {Options().laps} **laps** of "
            f"the table, or from 1 to {MOST_LAPS} as the host chooses.",
            "It closes with a poster, and a silly title for every monster. Nobody is ranked.",
            small(f"A party has {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} monsters."),
        ],
        ("laps", "endings", "winning", "house rules"),
    )
    yield Topic(
        "📊",
        "Odds",
        "How often a try wins",
        [
            *(
                f"- {counted(dice, 'die', 'dice')} against {risked}: "
                f"**{percent(try_odds(dice, risked).win)}**"
                for dice, risked in MATCHES
            ),
            small("Only the highest die counts, so each extra die helps less than the last."),
        ],
        ("chances", "dice"),
    )
    yield Topic(
        "📝",
        "Plans",
        "Answer ahead, so that nobody waits",
        [
            "A plan answers for you, in secret. Whatever you leave out is still asked.",
            "`/plan keep; steal likely; withdraw after 2`",
            "That keeps what you eat, steals when the odds are fair, and withdraws your Stuff "
            "after two failed tries. You can prepare your next Stuff too:",
            "`/plan stuff 2 A wobbly cake`",
            small("`/plan clear` goes back to asking you."),
        ],
        ("plan",),
    )
    yield Topic(
        "⌨️",
        "Typed moves",
        "Playing without the buttons",
        [
            "`/play` lists your legal moves as you type:",
            "- `stuff 2 A wobbly cake` on your turn, then `continue` or `withdraw`",
            "- `effect Turns pink` afterwards, for the last monster that lost to it",
            "- `eat` or `grab`",
            "- `keep`, or `give` and a monster's name",
            "- `steal`, `team` or `pass`",
            small("A message that begins with a mention of me works too, but not for secrets."),
        ],
        ("typing", "notation"),
    )
