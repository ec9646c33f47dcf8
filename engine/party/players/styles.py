"""Computer guests. They see only their own view."""

from dataclasses import replace
from random import Random

from engine.errors import NotDue
from engine.party.model.moves import Continue, Declare, Give, Keep, Move, Present, Scheme, Withdraw
from engine.party.model.view import View
from engine.party.planning.plan import Plan, neediest, planned_move
from engine.party.players.stock_stuff import ODDMENTS
from engine.party.rules.choices import on_table, own_seat, teammates, thieves
from engine.party.rules.legal import legal_moves
from engine.party.rules.likes import with_likes
from engine.party.rules.odds import declaring_odds, percent, scheming_odds, try_odds
from engine.words import counted

PLENTY = 8
"""With this many dice, `steady` shares with a monster that has none."""
PATIENCE = 3
"""The failed tries after which `steady` withdraws its Stuff."""
IDEAS = 2
"""How many oddments a guest looks through for one that somebody likes."""


def random_player(view: View, random: Random) -> Move:
    move = random.choice(legal_moves(view))
    return bring(view, move.dice, random) if isinstance(move, Present) else move


def steady(view: View, random: Random) -> Move:
    return hint(view, random)[0]


def bring(view: View, dice: int, random: Random) -> Present:
    """Funny Stuff that is not in sight already, with a leaning to what others like."""
    seen = [stuff.scene for guest in view.guests for stuff in guest.hoard]
    seen += [turn.stuff.scene for turn in (view.turn, view.last) if turn]
    fresh = [oddment for oddment in ODDMENTS if oddment[0] not in seen]
    pool = fresh if len(fresh) >= IDEAS else ODDMENTS
    # The first Stuff forces nobody, so that everyone is asked once and can plan from then on.
    first = view.number == 1 and view.phase == "present"
    for scene, effect in random.sample(pool, len(pool) if first else IDEAS):
        idea = with_likes(Present(scene, dice, effect=effect), view)
        if bool(idea.tasty or idea.shiny) != first:
            break
    return idea


def steady_stuff(view: View, random: Random) -> Present:
    """About half of its dice, and no more than leaves the others a sporting chance."""
    half = (view.guests[own_seat(view)].dice + 1) // 2
    return bring(view, max(1, min(half, random.randint(2, 4))), random)


def habits(view: View) -> Plan:
    """How `steady` answers every question but a declaration."""
    rich = view.guests[own_seat(view)].dice >= PLENTY
    generous = rich and not view.guests[neediest(view)].dice
    return Plan(
        eaten="share" if generous else "keep", steal="likely", team="likely", withdraw=PATIENCE
    )


def hint(view: View, random: Random) -> tuple[Move, str]:
    if view.seat not in view.due:
        raise NotDue("There is nothing for you to choose just now, so there is no hint to give.")
    if view.phase == "declare":
        return _declaration(view)
    plan = habits(view)
    if view.phase == "present":
        plan = replace(plan, stuff=steady_stuff(view, random))
    move = planned_move(plan, view)
    assert move is not None, "steady's habits answer every question"
    return move, _reason(move, view)


def _declaration(view: View) -> tuple[Move, str]:
    eat, grab = declaring_odds(view, "eat").win, declaring_odds(view, "grab").win
    if grab > eat:
        return Declare("grab"), f"Grabbing wins {percent(grab)} of tries, eating {percent(eat)}."
    if eat > grab:
        return Declare("eat"), f"Eating wins {percent(eat)} of tries, grabbing {percent(grab)}."
    seat, level = own_seat(view), f"Both win {percent(eat)} of tries"
    if thieves(view.guests, seat) or teammates(view.guests, seat):
        return Declare("eat"), f"{level}, and what you eat cannot be stolen."
    return Declare("grab"), f"{level}, and nobody here could steal from you, so take a souvenir."


def _reason(move: Move, view: View) -> str:
    match move:
        case Present(dice=dice):
            risk = percent(try_odds(2, dice).win)
            return f"Risk {counted(dice, 'die', 'dice')}: a monster rolling 2 wins {risk} of tries."
        case Keep():
            return "Keep it: nobody can steal what you ate, and its dice let you bring more Stuff."
        case Give():
            return "You have plenty, and a monster with no dice cannot bring Stuff. Be a friend."
        case Continue():
            return "Let the next monster try: if it loses, you can win dice from it."
        case Withdraw():
            return f"Your Stuff has survived {len(on_table(view.turn).tries)} tries. Take it home."
        case Scheme("pass"):
            return (
                f"You would lose {percent(scheming_odds(view).lose)} of the time, and pay for it."
            )
    odds = scheming_odds(view)
    if move == Scheme("team"):
        return f"If everyone joins in, the team has {odds}. Worth a go."
    return f"You have {odds}, and a tie costs nothing. Worth a go."
