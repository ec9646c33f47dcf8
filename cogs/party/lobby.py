"""The lobby's own part: laps, monsters, and how long a party will take."""

from types import MappingProxyType
from typing import Any

from discord import ui

from bot.client import Monstertable
from bot.content.model import is_spoiler
from bot.posting.screen import Screen
from bot.tables.model import Player
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import CommandOption
from cogs.framework.context import InteractionContext
from cogs.framework.controls import whole_number
from cogs.framework.forms import Answers, choice_field
from cogs.framework.widgets import option
from cogs.game_ui import LobbyUI
from cogs.lobby.forecast import about_how_long
from cogs.party.maker import pages
from cogs.party.maker.editor import MonsterEditor
from engine.language import N_, _, ngettext
from engine.party import checks
from engine.party.model.limits import MOST_LAPS, TABLE_SIZES
from engine.party.model.monster import Monster
from engine.party.model.state import Options
from engine.party.stock import shown
from engine.words import listed, sentences

WAITS_A_STUFF = 1.2
"""With answers given ahead, from `python -m benchmarks.waits`."""
_NO_DICE = {
    True: N_("Nobody sits out (house rule): with no dice, you get one"),
    False: N_("With no dice, your turn is skipped"),
}


class PartyLobby(LobbyUI[Options, Monster]):
    """The choice of laps, and the way into the monster maker."""

    entry_button = N_("Make my monster")
    seat_panel = staticmethod(pages.add_table_step)
    new_options = (
        CommandOption(
            "laps",
            int,
            N_("Monster Party: how many times each player presents Stuff (default 3)"),
            after="deadline",
        ),
    )

    preset_options = MappingProxyType(
        {"days": {"laps": 3}, "quick": {"laps": 2}, "live": {"laps": 3}}
    )

    def waits(self, options: Options, seats: int, computers: int) -> float:
        return options.laps * (max(seats, TABLE_SIZES.start) - computers) * WAITS_A_STUFF

    def settings(
        self, options: Options, seats: int, computers: int, deadline: int | None
    ) -> list[str]:
        seats = max(seats, TABLE_SIZES.start)
        turns = options.laps * seats
        takes = _("{seats} players take up to {turns} turns.", seats=seats, turns=turns)
        drawn = options.laps * (seats - computers)
        length = about_how_long(self.waits(options, seats, computers), deadline, slow=drawn)
        return [
            ngettext(
                "{count} lap, with a turn each to bring Stuff",
                "{count} laps, with a turn each to bring Stuff",
                options.laps,
            ),
            _(_NO_DICE[options.nobody_sits_out]),
            sentences(takes, length),
        ]

    def settings_fields(self, options: Options) -> list[ui.Label[Any]]:
        laps = [
            option(ngettext("{count} lap", "{count} laps", n), n, chosen=n == options.laps)
            for n in range(1, MOST_LAPS + 1)
        ]
        no_dice = [
            option(_(words), "on" if on else "off", chosen=on == options.nobody_sits_out)
            for on, words in _NO_DICE.items()
        ]
        return [
            choice_field("laps", _("Laps"), laps, hint=_("In a lap, everyone brings Stuff once.")),
            choice_field("nobody_sits_out", _("A presenter with no dice"), no_dice),
        ]

    def read_settings(self, answers: Answers, options: Options) -> Options:
        laps, rule = answers.choice("laps") or str(options.laps), answers.choice("nobody_sits_out")
        nobody_sits_out = rule == "on" if rule else options.nobody_sits_out
        return checks.options(Options(whole_number(laps), nobody_sits_out))

    def entry_line(self, entry: Monster | None, player: Player) -> str:
        if entry:
            return _("{name}, size {size}", name=text.plain(shown(entry.name)), size=entry.size)
        if player.user is None:
            return _("brings a surprise")
        return _("making a monster…") if player.making else _("no monster yet")

    async def bring_back(self, ctx: InteractionContext, entry: Monster, home: int) -> None:
        kept = await ctx.bot.galleries.brought_to(home, ctx.user)
        await (await MonsterEditor.at_table(ctx)).bring(entry, kept)

    def unready(self, session: TableSession) -> str | None:
        people = [player for player in session.table.players if player.user is not None]
        late = [text.strong(p.name) for p in people if p.entry is None]
        busy = [text.strong(p.name) for p in people if p.entry and p.making]
        if len(session.table.players) not in TABLE_SIZES:
            return None
        doubts = []
        if late:
            doubt = ngettext(
                "✏️ {players} has no monster yet. If you start now, I'll deal them one of "
                "mine, and any half-made monster is lost.",
                "✏️ {players} have no monster yet. If you start now, I'll deal them one "
                "of mine, and any half-made monster is lost.",
                len(late),
                players=listed(late),
            )
            doubts.append(doubt)
        if busy:
            doubt = ngettext(
                "✏️ {players} is changing monsters. If you start now, they play the one "
                "that they last brought, and the changes are lost.",
                "✏️ {players} are changing monsters. If you start now, they play the one "
                "that they last brought, and the changes are lost.",
                len(busy),
                players=listed(busy),
            )
            doubts.append(doubt)
        return "\n".join(doubts) or None

    async def announce_entry(
        self, bot: Monstertable, session: TableSession, player: Player, screen: Screen
    ) -> None:
        monster, who = session.entry(player), text.strong(player.name)
        if monster is None:
            screen.say(_("{player} is thinking again about their monster.", player=who))
            return
        name = text.strong(shown(monster.name))
        bringing = _("🎉 {player} is bringing {monster}!", player=who, monster=name)
        card = await pages.hello_of(bot, session.table.id, monster, player.name)
        screen.say(bringing, *pages.introduction(monster))
        screen.show(card, spoiler=is_spoiler(monster.picture))
