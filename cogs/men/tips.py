"""One-line tips, each for the moment when its subject first matters."""

from collections.abc import Iterator

from engine.language import N_, _
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.rules import legal


def tips(view: View) -> Iterator[tuple[str, str]]:
    if view.me.out:
        return
    mine = view.position.monsters_of(view.race)
    owed = legal.owed(view)
    printed = view.options.pace is Pace.PRINTED
    for name, matters, tip in (
        (
            "goal",
            True,
            N_("To win, keep a monster alive to the end of the round in which Men run out."),
        ),
        (
            "danger",
            view.position.endangered(view.race),
            N_(
                "Men remove a monster only when the round ends. Move it, shelter it, "
                "or grow another."
            ),
        ),
        ("magic", view.looking, N_("The cards that you put back are the next to be dealt.")),
        ("change", not view.me.stopped, N_("Tap ✏️ to change a step. It plays nothing yet.")),
        ("must", owed, N_("You must play Men Growth and Deforest, but you choose where.")),
        (
            "plan",
            printed and not view.me.stopped,
            N_(
                "If a rival takes a place that I suggested, I use the next best. "
                "If you chose it, or danger comes, I ask you."
            ),
        ),
        (
            "attack",
            Card.MEN in view.hand and not view.truce and len(view.standings) > 1,
            N_("I suggest an attack only when I must. To come first, put Men on your rivals."),
        ),
        (
            "grow",
            Card.GROW in view.hand,
            N_("More monsters, spread through the forests, are more lives."),
        ),
        (
            "stop",
            view.is_due and not owed,
            N_("Stopping ends your round. A card that you keep can save a monster next round."),
        ),
        (
            "stuck",
            any(card in view.hand and card not in owed for card in COMPULSORY),
            N_("A card with no place stays in your hand until it has one."),
        ),
        (
            "ability",
            Card.ABILITY in view.hand,
            N_("Special Ability plays your race's own ability. Other ability cards suit any race."),
        ),
        (
            "rescue",
            view.round > 1,
            N_("Under ⚙️ More, I can play your dull rounds and save threatened monsters for you."),
        ),
        (
            "truce",
            view.options.truce and view.round == 2,
            N_("The first round's truce is over: Men can now be placed on monsters."),
        ),
        (
            "gold",
            any(monster.gold for monster in mine),
            N_("A monster among Men pays one gold at the round's end, and stays."),
        ),
        (
            "shelter",
            any(monster.shelter for monster in mine),
            N_("Shelter lasts only until the round ends, or the monster moves."),
        ),
        (
            "call-back",
            not printed and view.me.stopped,
            N_("If Men come for you after you stop, I'll call you back while you hold a card."),
        ),
    ):
        if matters:
            yield f"men.{name}", _(tip)
