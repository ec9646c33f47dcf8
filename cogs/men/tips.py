"""One-line tips, each for the moment when its subject first matters."""

from collections.abc import Iterator

from engine.language import _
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
    tip = _("To win, keep a monster alive to the end of the round in which Men run out.")
    yield ("men.goal", tip)
    if view.position.endangered(view.race):
        tip = _(
            "Men remove a monster only when the round ends. Move it, shelter it, or grow another."
        )
        yield ("men.danger", tip)
    if view.looking:
        yield "men.magic", _("The cards that you put back are the next to be dealt.")
    if not view.me.stopped:
        yield "men.change", _("Tap ✏️ to change a step. It plays nothing yet.")
    if owed:
        yield "men.must", _("You must play Men Growth and Deforest, but you choose where.")
    if printed and not view.me.stopped:
        tip = _(
            "If a rival takes a place that I suggested, I use the next best. "
            "If you chose it, or danger comes, I ask you."
        )
        yield ("men.plan", tip)
    if Card.MEN in view.hand and not view.truce and len(view.standings) > 1:
        tip = _("I suggest an attack only when I must. To come first, put Men on your rivals.")
        yield ("men.attack", tip)
    if Card.GROW in view.hand:
        yield "men.grow", _("More monsters, spread through the forests, are more lives.")
    if view.is_due and not owed:
        tip = _("Stopping ends your round. A card that you keep can save a monster next round.")
        yield ("men.stop", tip)
    if any(card in view.hand and card not in owed for card in COMPULSORY):
        yield "men.stuck", _("A card with no place stays in your hand until it has one.")
    if Card.ABILITY in view.hand:
        yield (
            "men.ability",
            _("Special Ability plays your race's own ability. Other ability cards suit any race."),
        )
    if view.round > 1:
        yield (
            "men.rescue",
            _("Under ⚙️ More, I can play your dull rounds and save threatened monsters for you."),
        )
    if view.options.truce and view.round == 2:
        yield "men.truce", _("The first round's truce is over: Men can now be placed on monsters.")
    if any(monster.gold for monster in mine):
        yield "men.gold", _("A monster among Men pays one gold at the round's end, and stays.")
    if any(monster.shelter for monster in mine):
        yield "men.shelter", _("Shelter lasts only until the round ends, or the monster moves.")
    if not printed and view.me.stopped:
        tip = _("If Men come for you after you stop, I'll call you back while you hold a card.")
        yield ("men.call-back", tip)
