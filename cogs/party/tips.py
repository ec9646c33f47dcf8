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
    for name, matters, tip in (
        (
            "present",
            asked == "present",
            _("More dice guard your Stuff better, but its winner takes them all."),
        ),
        (
            "declare",
            asked == "declare",
            _("Only the highest die of a roll counts. I do all the rolling."),
        ),
        (
            "withdraw",
            asked == "withdraw",
            _("What happens to a loser is just for the story. Be silly."),
        ),
        ("keep", asked == "keep", _("A gift wins you nothing but a friend, and perhaps a title.")),
        ("steal", alone, _("Thieves try one by one, biggest first. A tie costs nothing.")),
        (
            "team",
            asked == "steal" and not alone,
            _("A team only tries if its sizes add up to more than the holder's."),
        ),
        (
            "likes",
            turn and seat in (*turn.stuff.tasty, *turn.stuff.shiny),
            _("A monster always goes for what it likes, unless it likes it both ways."),
        ),
        (
            "goal",
            True,
            _("Nobody wins a party. Eat things, grab things, and make your friends laugh."),
        ),
        (
            "race",
            latest and latest.move_rolls,
            _("The best Move roll tries first. Monsters that tie squabble, and try later."),
        ),
        (
            "broke",
            not view.guests[seat].dice and not view.nobody_sits_out,
            _("With no dice you can't bring Stuff. Win some, or hope for a gift."),
        ),
        (
            "plan",
            asked is None,
            _("Answers that you give ahead are played for you, even while you sleep."),
        ),
    ):
        if matters:
            yield f"party.{name}", tip
