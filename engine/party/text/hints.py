"""What the `steady` player would do, and why."""

from random import Random

from engine.errors import NotDue
from engine.language import N_, _, ngettext
from engine.party.model import moves
from engine.party.model.view import View
from engine.party.players.styles import steady
from engine.party.rules.choices import on_table
from engine.party.rules.odds import declaring_odds, stealing_odds, try_odds
from engine.party.text.voice import dice, percent

_ALWAYS = {
    "keep": N_("Keep it: nobody can steal what you ate, and its dice let you bring more Stuff."),
    "give": N_("You have plenty, and a monster with no dice cannot bring Stuff. Be a friend."),
    "continue": N_("Let the next monster try: if it loses, you can win dice from it."),
}


def hint(view: View, random: Random) -> tuple[moves.Move, str]:
    if view.seat not in view.due:
        raise NotDue(_("There is nothing for you to choose just now, so there is no hint to give."))
    move = steady(view, random)
    return move, _declaring(move, view) if isinstance(move, moves.Declare) else _reason(move, view)


def _declaring(move: moves.Declare, view: View) -> str:
    eat, grab = declaring_odds(view, "eat").win, declaring_odds(view, "grab").win
    if grab > eat:
        reason = N_("Grabbing wins {grab} of tries, eating {eat}.")
    elif eat > grab:
        reason = N_("Eating wins {eat} of tries, grabbing {grab}.")
    elif move.answer == "eat":
        reason = N_("Both win {eat} of tries, and what you eat cannot be stolen.")
    else:
        reason = N_(
            "Both win {eat} of tries, and nobody here could steal from you, so take a souvenir."
        )
    return _(reason, eat=percent(eat), grab=percent(grab))


def _reason(move: moves.Move, view: View) -> str:
    if move.kind in _ALWAYS:
        return _(_ALWAYS[move.kind])
    match move:
        case moves.Present():
            why = N_("Risk {dice}: a monster rolling 2 wins {share} of tries.")
            return _(why, dice=dice(move.dice), share=percent(try_odds(2, move.dice).win))
        case moves.Withdraw():
            return ngettext(
                "Your Stuff has survived {count} try. Take it home.",
                "Your Stuff has survived {count} tries. Take it home.",
                len(on_table(view.turn).tries),
            )
        case moves.StealAnswer("pass"):
            share = percent(stealing_odds(view).lose)
            return _("You would lose {share} of the time, and pay for it.", share=share)
    odds = stealing_odds(view)
    reason = N_("You have {win} to win, {tie} to tie, and a tie costs nothing. Worth a go.")
    if move == moves.StealAnswer("team"):
        reason = N_("If everyone joins in, the team has {win} to win, {tie} to tie. Worth a go.")
    return _(reason, win=percent(odds.win), tie=percent(odds.tie))
