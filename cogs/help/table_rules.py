"""The rules that hold at every table, whatever its game."""

from collections.abc import Iterator

from bot.durations import MINUTE, spell_duration
from bot.people import preferences
from bot.tables import model
from bot.tables.presets import PRESETS
from bot.tables.rules import clocks, invitations, offers, pinging, seats
from cogs.framework.text import small
from cogs.help.rulebook import Book, Topic, in_each_language
from engine.language import N_, _
from engine.words import captioned

KEY, EMOJI, TITLE = "table", "🪑", N_("At any table")


@in_each_language
def book() -> Book:
    return Book(KEY, {_("More about tables…"): [*_time(), *_seats(), *_afterwards()]})


def _time() -> Iterator[Topic]:
    shortest, longest = map(spell_duration, (model.SHORTEST_DEADLINE, model.LONGEST_DEADLINE))
    yield Topic(
        "⏳",
        _("Deadlines"),
        _("How long you have for a turn"),
        [
            _(
                "You have **{deadline} a turn**, or what the host chose: {shortest} to "
                "{longest}, or no deadline. Your clock starts when I ping you. Presenting "
                "Stuff gets longer.",
                deadline=spell_duration(model.USUAL_DEADLINE),
                shortest=shortest,
                longest=longest,
            ),
            _(
                "I remind you once, at three quarters of the time. With no deadline, that is "
                "after {time}.",
                time=spell_duration(clocks.REMINDER_WITHOUT_DEADLINE),
            ),
            _("When time runs out, a stand-in plays for you. You stay in the game."),
            small(
                _(
                    "Any player can ping whoever is due with `/table nudge`, once in "
                    "{gap}, or a quarter of a short deadline.",
                    gap=spell_duration(pinging.NUDGE_GAP),
                )
            ),
        ],
        ("deadline", "clock", "timer", "time limit", "timeout", "reminder", "nudge"),
    )
    yield Topic(
        "🤖",
        _("Stand-ins"),
        _("Who plays when your time runs out"),
        [
            _("When your time runs out, **a computer plays that turn for you**."),
            _(
                "After {misses} misses in a row it keeps your seat, and nobody "
                "waits for you. Press **Take my seat back** on your panel to return.",
                misses=seats.MISSES_BEFORE_KEPT,
            ),
            _("If that happens to everyone, the game pauses."),
        ],
        ("stand-in", "standin", "stand in", "missed turn", "afk"),
    )
    longest = spell_duration(preferences.LONGEST_QUIET_MINUTES * MINUTE)
    yield Topic(
        "😴",
        _("Quiet hours"),
        _("No pings and no deadline while you sleep"),
        [
            _(
                "Set up to {longest} a day with `/settings`. **Your pings wait until they end.**",
                longest=longest,
            ),
            _(
                "So does a deadline that falls in them. You then get {time} more, or a "
                "quarter of a short deadline.",
                time=spell_duration(clocks.LONGEST_GRACE),
            ),
        ],
        ("sleep", "pings", "notifications", "time zone", "timezone"),
    )
    yield Topic(
        "🏖️",
        _("Time off"),
        _("Going away for some days"),
        [
            _(
                "`/away` stops your pings for up to {time}, at all your tables. You "
                "choose whether **your clocks are held** or **a stand-in plays**.",
                time=spell_duration(preferences.LONGEST_AWAY),
            ),
            _(
                "A seat that a stand-in has kept after missed turns plays on, until "
                "you take it back."
            ),
            _("To return early, use `/away` again. Your tables are told."),
        ],
        ("away", "holiday", "vacation", "break"),
    )
    yield Topic(
        "⏸️",
        _("Pausing"),
        _("Stopped clocks, and forgotten tables"),
        [
            _(
                "The host or a moderator stops the clocks with `/table pause`, until `/table "
                "resume`. They also stop while I am down or cannot post."
            ),
            _(
                "A game that nobody touches for {time} is warned, and ends {notice} later. "
                "A lobby is warned after {lobby_idle}, and closes {lobby_notice} later.",
                time=spell_duration(clocks.IDLE_GAME),
                notice=spell_duration(clocks.GAME_NOTICE),
                lobby_idle=spell_duration(clocks.IDLE_LOBBY),
                lobby_notice=spell_duration(clocks.LOBBY_NOTICE),
            ),
        ],
        ("pause", "resume", "idle", "abandoned", "abandonment"),
    )
    choosing = _("The host picks one in the lobby, whose menu says how long each would take.")
    yield Topic(
        "⚡",
        _("Presets"),
        _("Three speeds of play"),
        [
            choosing,
            *(captioned(f"- {p.emoji} **{_(p.label)}**", _(p.gist)) for p in PRESETS.values()),
        ],
        ("preset", *(_(preset.label) for preset in PRESETS.values())),
    )


def _seats() -> Iterator[Topic]:
    yield Topic(
        "✉️",
        _("Lobbies"),
        _("Hosts, invitations and the start"),
        [
            _(
                "Whoever opens a lobby is its **host**. Under **Players** they invite people, add "
                "computers, or make it invite-only. I ping each guest once."
            ),
            _(
                "The host presses **Start**. A table with a number of seats starts by itself, once "
                "they are full and nobody is still choosing."
            ),
            _(
                "**Call players** pings the server's role for that, if it has one: once in "
                "{lobby_gap} for a lobby, and once in {server_gap} for the server.",
                lobby_gap=spell_duration(invitations.LOBBY_CALL_GAP),
                server_gap=spell_duration(invitations.SERVER_CALL_GAP),
            ),
        ],
        ("lobby", "host", "invite", "invitation", "invite-only", "auto-start", "call players"),
    )
    yield Topic(
        "🚪",
        _("Leaving"),
        _("Giving up a seat, or passing it on"),
        [
            _(
                "After `/leave`, a stand-in plays your seat to the end. The game ends when the "
                "last person leaves."
            ),
            _(
                "The host can offer any seat to a newcomer with `/table replace`. They have "
                "{time} to accept. Its holder is told, and keeps the seat by making a move "
                "or cancelling the offer.",
                time=spell_duration(offers.OFFER_LASTS),
            ),
        ],
        ("leave", "quit", "resign", "replace", "replacement"),
    )
    too_late = _(
        "It is too late once another seat has moved, or you have learnt something: a card was "
        "dealt, Magic was used or dice were rolled."
    )
    what = _("`/undo` takes back all that your last tap played.")
    yield Topic("↩️", _("Undo"), _("Taking a move back"), [what, too_late], ("take back", "mistake"))


def _afterwards() -> Iterator[Topic]:
    kept = _(
        "Their seats are kept for a while, and each gets back the race or monster that they chose."
    )
    yield Topic(
        "🔁",
        _("Rematch"),
        _("Playing again with the same people"),
        [
            _(
                "**Rematch**, under a game's last post, opens a lobby with the same settings and "
                "computers. I ping the other players once."
            ),
            kept,
            _("An invite-only game stays so, and only its players can start the rematch."),
        ],
        ("play again", "again"),
    )
    yield Topic(
        "🏆",
        _("The ladder"),
        _("How games are ranked"),
        [
            _(
                "`/ladder` ranks Of Monsters and Men in this server, and shows only those "
                "who join it."
            ),
            _(
                "Survivors rank by monsters alive, and the rest by how long they lasted. Nobody in "
                "first place loses rating. Leaving counts as dying out."
            ),
            _("A game needs two people to count, and Monster Party never does."),
        ],
        ("ladder", "rating", "ranking", "elo"),
    )
