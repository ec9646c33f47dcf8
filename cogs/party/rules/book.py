"""The rules of Monster Party."""

from collections.abc import Iterator

from cogs.framework.text import small
from cogs.help.rulebook import OVERVIEW, Book, Topic, in_each_language
from engine.language import _, ngettext
from engine.party.game import MonsterParty
from engine.party.model.limits import MOST_LAPS, TABLE_SIZES
from engine.party.model.monster import SQUARES
from engine.party.model.state import Options
from engine.party.rules.odds import SIDES, try_odds
from engine.party.text.voice import percent

MATCHES = ((1, 1), (2, 1), (3, 1), (1, 2), (3, 2), (1, 3))
"""A monster's dice and the risked dice, for the examples of odds."""


@in_each_language
def book() -> Book:
    topics = [*_getting_ready(), *_a_turn(), *_at_the_table()]
    return Book(MonsterParty.key, {_("More about the party…"): topics})


def _getting_ready() -> Iterator[Topic]:
    yield Topic(
        "📖",
        _(OVERVIEW),
        _("The whole party in a minute"),
        [
            _("Everyone brings a monster. **Nobody wins:** the fun is in what happens."),
            _(
                "1. On your turn, draw some **Stuff** (a wobbly cake, a haunted tuba) and "
                "risk dice on it."
            ),
            _("2. The other monsters each choose, in secret, to **eat** it or **grab** it."),
            _("3. Fastest first, they roll against your dice. Only the highest die counts."),
            _(
                "4. A monster that beats you takes the Stuff and the dice. One that loses "
                "pays you, and you say what befalls it."
            ),
            _("5. Eaten Stuff is safe. Grabbed Stuff may be stolen."),
            small(_("I roll every die. Press Play when you are pinged, and 💡 Hint if unsure.")),
        ],
        ("overview", "basics", "party", MonsterParty.title),
    )
    yield Topic(
        "🎨",
        _("Making a monster"),
        _("Draw one, or let me make one up"),
        [
            _(
                "Fold a sheet into {squares} squares, draw a monster on it, and send a photo "
                "with `/monster`. With no drawing, I make one up.",
                squares=SQUARES,
            ),
            _(
                "Its **size** is the number of squares that its body touches. I count them, "
                "and you have the last word."
            ),
            _(
                "A big monster has more dice to roll. A small one has more to risk: it starts "
                "with {squares} Stuff dice, less its size.",
                squares=SQUARES,
            ),
            small(
                _("`/monster` also works with no game, and `/gallery` keeps all that you finish.")
            ),
        ],
        ("monster", "size", "drawing", "sketch"),
    )
    yield Topic(
        "💪",
        _("Spending dice"),
        _("Eat, Move and Grab"),
        [
            _("Share as many dice as your size among:"),
            _("- **Eat**: one for each square that the mouth touches, and at least one."),
            _("- **Move**: to reach the Stuff first. With none, you always come last."),
            _("- **Grab**: to carry Stuff off, or steal it. With none, you always eat."),
            _(
                "Name each way that you move or grab, and give it a die or more. Unspent dice "
                "are lost."
            ),
        ],
        ("ways", "mouth"),
    )


def _a_turn() -> Iterator[Topic]:
    yield Topic(
        "🎁",
        _("Bringing Stuff"),
        _("Your turn: a drawing, and dice to risk"),
        [
            _(
                "Turns go from the smallest monster to the largest. Draw your Stuff and send "
                "a photo of it, or just describe it. Then risk from one of your dice to all "
                "of them."
            ),
            _("More dice are harder to beat, but are more to lose."),
            _(
                "You get longer for this than for any other choice, and **I'm drawing** buys "
                "more time, once a turn."
            ),
            _(
                "🏠 **House rule:** with no dice you get one, so nobody sits out. The host can "
                "turn that off, and then you are skipped."
            ),
            small(_("If nobody has any dice, everyone gets one.")),
        ],
        ("stuff", "presenting", "risk", "skipped", "nobody sits out"),
    )
    yield Topic(
        "😋",
        _("Likes"),
        _("When a monster cannot help itself"),
        [
            _("Each monster has things that it likes to eat, and things that it likes to carry."),
            _(
                "Whoever brings Stuff marks whose likes it matches. I suggest them from the "
                "words. A match forces that monster to eat, or to grab. With both matched, it "
                "chooses."
            ),
            _("Everyone else chooses freely, in secret and at the same time. Nobody sits out."),
        ],
        ("declaring",),
    )
    yield Topic(
        "🏃",
        _("Who tries first"),
        _("Move rolls, and fights"),
        [
            _(
                "Once all have chosen, each monster rolls its **Move**. The highest die "
                "tries first."
            ),
            _(
                "Monsters that tie are busy fighting. They roll again only if every untied "
                "mover fails. Those with no Move come last of all."
            ),
        ],
        ("move", "fighting", "order"),
    )
    yield Topic(
        "🎲",
        _("A try"),
        _("Rolling against the Stuff"),
        [
            _(
                "The monster rolls its Eat or Grab against the risked dice. Highest die "
                "against highest die:"
            ),
            _(
                "- **Higher:** it takes the Stuff and the risked dice, and a new die for each "
                "point that it won by."
            ),
            _("- **Tie:** nothing moves."),
            _(
                "- **Lower:** it pays a die a point, as far as it has any. Whoever brought "
                "the Stuff may say what happens to it."
            ),
            _(
                "After a failed try, the bringer lets the next monster try, or **withdraws** "
                "the Stuff. Stuff that nobody gets returns its dice."
            ),
        ],
        ("rolling", "withdraw", "continue", "tie"),
    )
    keeping = _("**Keep** it, or **give** it to another monster with every die that it brought.")
    yield Topic(
        "🍽️",
        _("Eating"),
        _("Safe, and yours to keep or give"),
        [_("Nobody can steal what you have eaten, so eating suits a small monster."), keeping],
        ("eat", "keep", "give"),
    )
    yield Topic(
        "🦹",
        _("Grabbing and stealing"),
        _("Bigger monsters may take it from you"),
        [
            _(
                "Grabbed Stuff can be stolen, on that turn only. Each **bigger** monster with "
                "any Grab may try, biggest first."
            ),
            _(
                "A thief must beat the die that won the Stuff. It then takes the Stuff, and "
                "all the dice just won. If it rolls lower, it pays the holder the difference."
            ),
            small(_("Nothing beats a {sides}, so then nobody is asked.", sides=SIDES)),
        ],
        ("grab", "steal", "thief"),
    )
    yield Topic(
        "🤝",
        _("Teams"),
        _("Small monsters can gang up"),
        [
            _(
                "Monsters **smaller** than the holder, with any Grab, may volunteer in "
                "secret. If their sizes add up to more than the holder's, they try after the "
                "lone thieves."
            ),
            _(
                "They roll all their Grab together. The highest roller carries the Stuff, and "
                "dice won or owed are dealt round the team."
            ),
        ],
        ("team",),
    )


def _at_the_table() -> Iterator[Topic]:
    yield Topic(
        "✨",
        _("What stays"),
        _("Souvenirs, and what happened to you"),
        [
            _(
                "A monster carries what it grabbed until the party ends, and wears a tag that "
                "says what happened to it when it lost. Neither changes a roll."
            ),
            _(
                "Write what happens to a loser with your Stuff, or after the roll. Even once "
                "your turn is over, your panel lets you tell the last loser's fate. Nobody "
                "waits for it."
            ),
        ],
        ("effect", "tags", "carrying"),
    )
    yield Topic(
        "🚪",
        _("Coming late"),
        _("Joining a party that has started"),
        [
            _(
                "Use `/join`, and make your monster while the others play on. It comes in "
                "between turns, with the usual Stuff dice."
            ),
            _(
                "It takes its place by size, and brings Stuff when the turn next gets there. "
                "The party lasts as many laps as before."
            ),
        ],
        ("late guest", "latecomer", "joining"),
    )
    sizes = small(
        _("A party has {least} to {most} monsters.", least=TABLE_SIZES[0], most=TABLE_SIZES[-1])
    )
    yield Topic(
        "🏁",
        _("The end"),
        _("Laps, titles and the poster"),
        [
            _(
                "🏠 **House rule:** the printed party never ends. Ours lasts {laps} "
                "**laps** of the table, or from 1 to {most} as the host chooses.",
                laps=Options().laps,
                most=MOST_LAPS,
            ),
            _("It closes with a poster, and a silly title for every monster. Nobody is ranked."),
            sizes,
        ],
        ("laps", "endings", "winning", "house rules"),
    )
    yield Topic(
        "📊",
        _("Odds"),
        _("How often a try wins"),
        [
            *(
                ngettext(
                    "- {count} die against {risked}: **{chance}**",
                    "- {count} dice against {risked}: **{chance}**",
                    dice,
                    risked=risked,
                    chance=percent(try_odds(dice, risked).win),
                )
                for dice, risked in MATCHES
            ),
            small(_("Only the highest die counts, so each extra die helps less than the last.")),
        ],
        ("chances", "dice"),
    )
    yield Topic(
        "📝",
        _("Plans"),
        _("Answer ahead, so that nobody waits"),
        [
            _("A plan answers for you, in secret. Whatever you leave out is still asked."),
            "`/plan keep; steal likely; withdraw after 2`",
            _(
                "That keeps what you eat, steals when the odds are fair, and withdraws your "
                "Stuff after two failed tries. You can prepare your next Stuff too:"
            ),
            "`/plan stuff 2 A wobbly cake`",
            small(_("`/plan clear` goes back to asking you.")),
        ],
        ("plan",),
    )
    yield Topic(
        "⌨️",
        _("Typed moves"),
        _("Playing without the buttons"),
        [
            _("`/play` lists your legal moves as you type:"),
            _("- `stuff 2 A wobbly cake` on your turn, then `continue` or `withdraw`"),
            _("- `effect Turns pink` afterwards, for the last monster that lost to it"),
            _("- `eat` or `grab`"),
            _("- `keep`, or `give` and a monster's name"),
            _("- `steal`, `team` or `pass`"),
            small(_("A message that begins with a mention of me works too, but not for secrets.")),
        ],
        ("typing", "notation"),
    )
