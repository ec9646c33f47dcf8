"""One-line tips, each for the moment when its subject first matters."""

from collections.abc import Iterator

from engine.language import _
from engine.party.model.view import View
from engine.party.rules.choices import own_seat, steals_alone


def tips(view: View) -> Iterator[tuple[str, str]]:
    seat, turn = own_seat(view), view.turn
    asked = view.phase if seat in view.due else None
    alone = asked == "steal" and steals_alone(view)
    latest = turn or view.last
    if asked == "present":
        tip = _("More dice guard your Stuff better, but its winner takes them all.")
        yield ("party.present", tip)
    if asked == "declare":
        yield "party.declare", _("Only the highest die of a roll counts. I do all the rolling.")
    if asked == "withdraw":
        yield "party.withdraw", _("What happens to a loser is just for the story. Be silly.")
    if asked == "keep":
        yield "party.keep", _("A gift wins you nothing but a friend, and perhaps a title.")
    if alone:
        yield "party.steal", _("Thieves try one by one, biggest first. A tie costs nothing.")
    if asked == "steal" and not alone:
        yield "party.team", _("A team only tries if its sizes add up to more than the holder's.")
    if turn and seat in (*turn.stuff.tasty, *turn.stuff.shiny):
        tip = _("A monster always goes for what it likes, unless it likes it both ways.")
        yield ("party.likes", tip)
    tip = _("Nobody wins a party. Eat things, grab things, and make your friends laugh.")
    yield ("party.goal", tip)
    if latest and latest.move_rolls:
        tip = _("The best Move roll tries first. Monsters that tie squabble, and try later.")
        yield ("party.race", tip)
    if not view.guests[seat].dice and not view.nobody_sits_out:
        yield "party.broke", _("With no dice you can't bring Stuff. Win some, or hope for a gift.")
    if asked is None:
        tip = _("Answers that you give ahead are played for you, even while you sleep.")
        yield ("party.plan", tip)
