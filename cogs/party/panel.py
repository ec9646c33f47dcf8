"""What a guest sees in private."""

from collections.abc import Iterator, Sequence

from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.game_ui import PanelUI
from cogs.party import tips
from cogs.party.hand import Hand, add_hand
from engine.language import _, ngettext
from engine.party.model.events import Event, Settled, Theft, Tried
from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.rules.legal import legal_moves
from engine.party.stock import shown
from engine.party.text import notation
from engine.party.text.voice import Voice
from engine.protocol import Seat
from engine.words import shorten


class PartyPanel(PanelUI[View, Event]):
    """The question that is put to a guest, and what they have lost or been given."""

    def add_controls(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        add_hand(Hand.of(session, seat), screen)

    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        voice, lines = Voice(view, text.STYLE), []
        if paid := sum(_paid(event, view.seat) for event in events):
            cost = ngettext(
                "💸 **Your failed tries cost you {count} die.**",
                "💸 **Your failed tries cost you {count} dice.**",
                paid,
            )
            lines.append(cost)
        for event in events:
            if not isinstance(event, Settled) or event.owner is None or event.winner is None:
                continue
            thing = voice.thing(event.stuff)
            if event.fate == "stolen" and event.winner == view.seat:
                thief = voice.name(event.owner)
                lines.append(_("💔 {name} stole {thing} from you.", name=thief, thing=thing))
            elif event.fate == "given" and event.owner == view.seat:
                lines.append(
                    _("💝 {name} gave you {thing}.", name=voice.name(event.winner), thing=thing)
                )
        return lines

    def suggestions(self, view: View) -> list[tuple[str, str]]:
        names = [shown(monster.name) for monster in view.monsters]
        moves = [
            f"stuff {move.dice} {shorten(shown(move.scene), 90)}"
            if isinstance(move, Present)
            else notation.spell(move, names)
            for move in legal_moves(view)
        ]
        return [(move, move) for move in moves]

    def tips(self, view: View) -> Iterator[tuple[str, str]]:
        return tips.tips(view)


def _paid(event: Event, seat: Seat | None) -> int:
    if isinstance(event, Tried) and event.margin < 0 and event.seat == seat:
        return event.dice
    if isinstance(event, Theft) and event.margin < 0 and seat in event.thieves:
        return event.shares[event.thieves.index(seat)]
    return 0
