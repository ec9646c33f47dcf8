"""What a finished party leaves behind."""

from collections.abc import Iterable

from bot.tables.session import TableSession
from cogs.framework.widgets import PRIMARY, Button, button
from cogs.game_ui import ResultsUI
from cogs.party.controls import OpenAlbum
from engine.language import N_, _, ngettext


class PartyResults(ResultsUI):
    """A party has no winner, but it has an album."""

    round_name = N_("Turn {number}")

    def rounds(self, count: int) -> str:
        return ngettext("{count} turn", "{count} turns", count)

    def export_buttons(self, session: TableSession) -> Iterable[Button]:
        return [button(_("Album"), OpenAlbum(session.table.id), PRIMARY)]
