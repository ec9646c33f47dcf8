"""Names a move for its own player, in their language and not as it is typed."""

from engine.language import N_, _, ngettext
from engine.party.model.moves import Affect, Arrive, Declare, Give, Move, Present, StealAnswer
from engine.party.model.view import View
from engine.party.stock import shown
from engine.party.text.voice import plain_names
from engine.words import quoted

VERBS = {
    "eat": N_("eat"),
    "grab": N_("grab"),
    "steal": N_("steal"),
    "team": N_("team up"),
    "pass": N_("pass"),
    "keep": N_("keep it"),
    "continue": N_("continue"),
    "withdraw": N_("withdraw"),
}


def in_words(move: Move, view: View) -> str:
    match move:
        case Present(scene, dice):
            return ngettext(
                "“{scene}”, for {count} die",
                "“{scene}”, for {count} dice",
                dice,
                scene=shown(scene),
            )
        case Give(friend):
            return _("give it to {name}", name=plain_names(view)[friend])
        case Declare(answer) | StealAnswer(answer):
            return _(VERBS[answer])
        case Arrive(monster):
            return shown(monster.name)
        case Affect(effect):
            return quoted(shown(effect))
    return _(VERBS[move.kind])
