"""A player's private panel: what changed, what is in danger, and what they can do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from bot.durations import HOUR, MINUTE
from bot.gateway.screen import Screen
from bot.services import history
from bot.store import people, steps
from bot.store.database import NotSaved
from bot.tables import clocks, play, posting, seats
from bot.tables.model import Status, Unconfirmed
from bot.tables.session import Sitting
from cogs.framework import text
from cogs.framework.context import Visit, refusal
from cogs.framework.controls import GO, PRIMARY, button, to
from cogs.games.registry import look_of
from cogs.screens.posts import status
from engine.errors import Refused
from engine.protocol import Seat

RECAP_ROOM = 900
RETRY_WINDOW = 30 * MINUTE
"""For so long, typing an unconfirmed move again is a retry and not a second move."""


async def show(visit: Visit, notice: str | None = None) -> None:
    """Draws the panel, and only then counts its news as seen."""
    sitting = await visit.read()
    seat = sitting.seat_of(visit.user)
    screen = Screen(look_of(sitting).colour).say(notice)
    _add_standing(sitting, seat, screen)
    tip = None
    if sitting.table.has_started:
        tip = await _add_game(visit, sitting, seat, screen)
    elif sitting.table.is_open:
        await _add_seat(visit, sitting, screen)
    await visit.show(screen)
    with suppress(NotSaved):  # The same news will simply be shown again.
        await _looked(visit, sitting, seat, tip)


@asynccontextmanager
async def after_refusal(visit: Visit) -> AsyncIterator[None]:
    """A seated player whose request is refused gets the reason on top of a fresh panel."""
    try:
        yield
    except Refused as error:
        await visit.acknowledge()  # A form was to be the answer, and drawing takes time.
        if not visit.table_id or visit.user not in (await visit.read()).table.users:
            raise
        await show(visit, refusal(error))


async def make_move(visit: Visit, move: str, decision: int | None = None) -> None:
    """Plays a move for the visitor and, once it is stored, confirms it on their next panel."""
    seat = None
    try:
        async with visit.edit() as sitting:
            seat = sitting.seat_of(visit.user)
            if sitting.table.has_started:
                move = look_of(sitting).prepare(sitting, seat, move)
            request, player = visit.interaction.id, sitting.table.players[seat]
            if decision is None:
                decision = await _retried_decision(visit, sitting, seat, move)
                player.unconfirmed = Unconfirmed(decision=player.moves, at=sitting.now)
            spelled = play.by_hand(sitting, visit.user, move, request=request, decision=decision)
    except Refused:
        if seat is not None and await _was_played(visit, sitting, seat, move, decision):
            raise Refused("That move was already played, and counts once.") from None
        raise
    await show(visit, f"✅ Played: {text.plain(spelled)}")


async def _recap(visit: Visit, sitting: Sitting, seat: Seat) -> tuple[list[Any], str]:
    """The events since the player last looked, and their telling."""
    table = sitting.table
    news = await history.events_of(visit.bot, sitting, table.players[seat].seen + 1, table.step)
    headlines = text.earliest(look_of(sitting).headlines(sitting.view(seat), news), RECAP_ROOM // 3)
    story = sitting.game.narrate(news, sitting.view(None), text.STYLE) if news else []
    lines = [*headlines, *text.latest(story, RECAP_ROOM - sum(map(text.length, headlines)))]
    return news, "\n".join(["**Since you last looked**", *lines]) if lines else ""


async def _retried_decision(visit: Visit, sitting: Sitting, seat: Seat, move: str) -> int | None:
    """A typed move carries no count, so it takes that of the unconfirmed one that it repeats."""
    last = sitting.table.players[seat].unconfirmed
    if last is None or last.at < sitting.now - RETRY_WINDOW:
        return None
    return last.decision if await _was_played(visit, sitting, seat, move, last.decision) else None


async def _was_played(
    visit: Visit, sitting: Sitting, seat: Seat, move: str, decision: int | None
) -> bool:
    made = await steps.moves_of(visit.bot.database, sitting.table.id, seat)
    if not made:
        return False
    try:
        view = sitting.view(seat)
        spelled = sitting.game.spell(sitting.game.parse(move, view), view)
    except Refused:
        spelled = move
    if decision is None:
        return seat not in sitting.due and made[-1] == spelled
    return decision < len(made) and made[decision] in (move, spelled)


def _add_standing(sitting: Sitting, seat: Seat, screen: Screen) -> None:
    table, player = sitting.table, sitting.table.players[seat]
    if not table.is_open:
        screen.beside("This game is over.", button("Rematch", to("rematch", table.id), GO))
    elif seats.is_stood_in(sitting, player):
        take_back = button("Take my seat back", to("take-back", table.id), PRIMARY)
        screen.beside("🤖 A stand-in is playing for you.", take_back)
    elif table.status is Status.PAUSED:
        screen.say("⏸️ The game is paused. The host restarts it with `/table resume`.")
    if table.trouble:
        screen.say(status.stopped_by(table.trouble))


async def _add_seat(visit: Visit, sitting: Sitting, screen: Screen) -> None:
    look = look_of(sitting)
    await look.seat_panel(visit, sitting, screen)
    # Under an unfinished entry, Start would be taken for "next".
    ready = sitting.player_of(visit.user).entry or not look.unready(sitting)
    if sitting.table.host == visit.user and ready:
        start = button("Start", to("start", sitting.table.id), GO)
        screen.rule().beside(text.small("You are the host. Start when everyone is in."), start)


async def _add_game(visit: Visit, sitting: Sitting, seat: Seat, screen: Screen) -> str | None:
    """Returns the name of the tip that it showed."""
    look, player = look_of(sitting), sitting.table.players[seat]
    news, told = await _recap(visit, sitting, seat)
    screen.say(told)
    if look.wants_picture(sitting, seat, news):
        scene = await history.scene_of(visit.bot, sitting, seat, news)
        drawing = partial(look.private_picture, sitting, seat, scene)
        screen.show(await visit.bot.studio.draw(sitting.table.id, drawing))
    if not sitting.table.is_open:
        return None
    if told and not screen.pictures:
        screen.rule()
    look.panel(sitting, seat, screen)
    person, clock = sitting.person(player), clocks.clock(sitting, player)
    tips = look.tips(sitting.view(seat)) if person.tips else ()
    name, tip = next(((n, tip) for n, tip in tips if n not in person.tips_seen), (None, ""))
    first_tip = " (`/settings` turns tips off.)" if not person.tips_seen else ""
    screen.say(
        tip and text.small(f"💡 {tip}{first_tip}"),
        text.small(f"⏳ Due {text.when(clock.deadline)}") if clock and clock.deadline else None,
    )
    return name


async def _looked(visit: Visit, shown: Sitting, seat: Seat, tip: str | None) -> None:
    table, player = shown.table, shown.table.players[seat]
    if tip:
        async with people.edit(visit.bot.database, visit.user) as person:
            person.tips_seen.append(tip)
    idle = table.active_at < shown.now - HOUR
    behind = player.seen < table.step or player.unconfirmed or player.name != visit.member.name
    if idle or table.trouble or behind:
        async with visit.edit() as sitting:
            if visit.user in sitting.table.users:
                me = sitting.player_of(visit.user)
                me.seen, me.name = max(me.seen, table.step), visit.member.name
                if me.unconfirmed == player.unconfirmed:
                    me.unconfirmed = None
                sitting.touch()
                if table.trouble:  # Not one met since: this visit's own post has only just failed.
                    posting.retry_now(sitting)
