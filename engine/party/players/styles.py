"""Computer guests. They see only their own view."""

from dataclasses import replace
from random import Random

from engine.party.model.moves import Declare, Move, Present
from engine.party.model.view import View
from engine.party.planning.plan import Plan, neediest, planned_move
from engine.party.rules.choices import own_seat, teammates, thieves
from engine.party.rules.legal import legal_moves
from engine.party.rules.likes import with_likes
from engine.party.rules.odds import declaring_odds
from engine.party.stock import STOCK_STUFF

DICE_TO_SHARE = 8
"""With this many dice, `steady` shares with a monster that has none."""
TRIES_ENDURED = 3
"""The failed tries after which `steady` withdraws its Stuff."""
IDEAS = 2
"""How many stock scenes a guest looks through for one that somebody likes."""


def random_player(view: View, random: Random) -> Move:
    move = random.choice(legal_moves(view))
    return bring(view, move.dice, random) if isinstance(move, Present) else move


def steady(view: View, random: Random) -> Move:
    if view.phase == "declare":
        return _declaration(view)
    plan = habits(view)
    if view.phase == "present":
        plan = replace(plan, stuff=steady_stuff(view, random))
    move = planned_move(plan, view)
    assert move is not None, "steady's habits answer every question"
    return move


def bring(view: View, dice: int, random: Random) -> Present:
    """Funny Stuff that is not in sight already, with a leaning to what others like."""
    seen = [stuff.scene for guest in view.guests for stuff in guest.hoard]
    seen += [turn.stuff.scene for turn in (view.turn, view.last) if turn]
    fresh = [stock for stock in STOCK_STUFF if stock[0] not in seen]
    pool = fresh if len(fresh) >= IDEAS else STOCK_STUFF
    # The first Stuff forces nobody, so that everyone is asked once and can plan from then on.
    first = view.number == 1 and view.phase == "present"
    for scene, effect in random.sample(pool, len(pool) if first else IDEAS):
        idea = with_likes(Present(scene, dice, effect=effect), view)
        if bool(idea.tasty or idea.shiny) != first:
            break
    return idea


def steady_stuff(view: View, random: Random) -> Present:
    """Stuff that risks about half its dice, but leaves the others a sporting chance."""
    half = (view.guests[own_seat(view)].dice + 1) // 2
    return bring(view, max(1, min(half, random.randint(2, 4))), random)


def habits(view: View) -> Plan:
    """How `steady` answers every question but a declaration."""
    rich = view.guests[own_seat(view)].dice >= DICE_TO_SHARE
    generous = rich and not view.guests[neediest(view)].dice
    return Plan(
        eaten="share" if generous else "keep", steal="likely", team="likely", withdraw=TRIES_ENDURED
    )


def _declaration(view: View) -> Declare:
    """The likelier try or, with level odds, eating if anyone could steal."""
    eat, grab = declaring_odds(view, "eat").win, declaring_odds(view, "grab").win
    exposed = thieves(view.guests, own_seat(view)) or teammates(view.guests, own_seat(view))
    return Declare("eat" if eat > grab or (eat == grab and exposed) else "grab")
