"""The rules that hold at every table, whatever its game."""

from collections.abc import Iterator
from functools import cache

from bot.durations import MINUTE, spell_duration
from bot.people import preferences
from bot.tables import model
from bot.tables.presets import PRESETS
from bot.tables.rules import clocks, invitations, offers, pinging, seats
from cogs.framework.text import small
from cogs.help.rulebook import Book, Topic

KEY, EMOJI, TITLE = "table", "🪑", "At any table"


@cache
def book() -> Book:
    return Book(KEY, {"More about tables…": [*_time(), *_seats(), *_afterwards()]})


def _time() -> Iterator[Topic]:
    shortest, longest = map(spell_duration, (model.SHORTEST_DEADLINE, model.LONGEST_DEADLINE))
    yield Topic(
        "⏳",
        "Deadlines",
        "How long you have for a turn",
        [
            f"You have **{spell_duration(model.USUAL_DEADLINE)} a turn**, or what the host chose: "
            f"{shortest} to {longest}, or no deadline. Your clock starts when I ping you. "
            "Presenting Stuff gets longer.",
            "I remind you once, at three quarters of the time. With no deadline, that is after "
            f"{spell_duration(clocks.REMINDER_WITHOUT_DEADLINE)}.",
            "When time runs out, a stand-in plays for you. You stay in the game.",
            small(
                "Any player can ping whoever is due with `/table nudge`, once in "
                f"{spell_duration(pinging.NUDGE_GAP)}, or a quarter of a short deadline."
            ),
        ],
        ("deadline", "clock", "timer", "time limit", "timeout", "reminder", "nudge"),
    )
    yield Topic(
        "🤖",
        "Stand-ins",
        "Who plays when your time runs out",
        [
            "When your time runs out, **a computer plays that turn for you**.",
            f"After {seats.MISSES_BEFORE_KEPT} misses in a row it keeps your seat, and nobody "
            "waits for you. Press **Take my seat back** on your panel to return.",
            "If that happens to everyone, the game pauses.",
        ],
        ("stand-in", "standin", "stand in", "missed turn", "afk"),
    )
    longest = spell_duration(preferences.LONGEST_QUIET_MINUTES * MINUTE)
    yield Topic(
        "😴",
        "Quiet hours",
        "No pings and no deadline while you sleep",
        [
            f"Set up to {longest} a day with `/settings`. **Your pings wait until they end.**",
            "So does a deadline that falls in them. You then get "
            f"{spell_duration(clocks.LONGEST_GRACE)} more, or a quarter of a short deadline.",
        ],
        ("sleep", "pings", "notifications", "time zone", "timezone"),
    )
    yield Topic(
        "🏖️",
        "Time off",
        "Going away for some days",
        [
            f"`/away` stops your pings for up to {spell_duration(preferences.LONGEST_AWAY)}, at "
            "all your tables. You choose whether **your clocks are held** or **a stand-in plays**.",
            "A seat that a stand-in has kept after missed turns plays on, until you take it back.",
            "To return early, use `/away` again. Your tables are told.",
        ],
        ("away", "holiday", "vacation", "break"),
    )
    yield Topic(
        "⏸️",
        "Pausing",
        "Stopped clocks, and forgotten tables",
        [
            "The host or a moderator stops the clocks with `/table pause`, until `/table resume`. "
            "They also stop while I am down or cannot post.",
            f"A game that nobody touches for {spell_duration(clocks.IDLE_GAME)} is warned, and "
            f"ends {spell_duration(clocks.GAME_NOTICE)} later. A lobby is warned after "
            f"{spell_duration(clocks.IDLE_LOBBY)}, and closes "
            f"{spell_duration(clocks.LOBBY_NOTICE)} later.",
        ],
        ("pause", "resume", "idle", "abandoned", "abandonment"),
    )
    yield Topic(
        "⚡",
        "Presets",
        "Three speeds of play",
        [
            "The host picks one in the lobby, whose menu says how long each would take.",
            *(f"- {it.emoji} **{it.label}:** {it.gist}" for it in PRESETS.values()),
        ],
        ("preset", *(preset.label for preset in PRESETS.values())),
    )


def _seats() -> Iterator[Topic]:
    yield Topic(
        "✉️",
        "Lobbies",
        "Hosts, invitations and the start",
        [
            "Whoever opens a lobby is its **host**. Under **Players** they invite people, add "
            "computers, or make it invite-only. I ping each guest once.",
            "The host presses **Start**. A table with a number of seats starts by itself, once "
            "they are full and nobody is still choosing.",
            "**Call players** pings the server's role for that, if it has one: once in "
            f"{spell_duration(invitations.LOBBY_CALL_GAP)} for a lobby, and once in "
            f"{spell_duration(invitations.SERVER_CALL_GAP)} for the server.",
        ],
        ("lobby", "host", "invite", "invitation", "invite-only", "auto-start", "call players"),
    )
    yield Topic(
        "🚪",
        "Leaving",
        "Giving up a seat, or passing it on",
        [
            "After `/leave`, a stand-in plays your seat to the end. The game ends when the last "
            "person leaves.",
            "The host can offer any seat to a newcomer with `/table replace`. They have "
            f"{spell_duration(offers.OFFER_LASTS)} to accept. Its holder is told, and keeps the "
            "seat by making a move or cancelling the offer.",
        ],
        ("leave", "quit", "resign", "replace", "replacement"),
    )
    yield Topic(
        "↩️",
        "Undo",
        "Taking a move back",
        [
            "`/undo` takes back all that your last tap played.",
            "It is too late once another seat has moved, or you have learnt something: a card was "
            "dealt, Magic was used or dice were rolled.",
        ],
        ("take back", "mistake"),
    )


def _afterwards() -> Iterator[Topic]:
    yield Topic(
        "🔁",
        "Rematch",
        "Playing again with the same people",
        [
            "**Rematch**, under a game's last post, opens a lobby with the same settings and "
            "computers. I ping the other players once.",
            "Their seats are kept for a while, and each gets back the race or monster that they "
            "chose.",
            "An invite-only game stays so, and only its players can start the rematch.",
        ],
        ("play again", "again"),
    )
    yield Topic(
        "🏆",
        "The ladder",
        "How games are ranked",
        [
            "`/ladder` ranks Of Monsters and Men in this server, and shows only those who join it.",
            "Survivors rank by monsters alive, and the rest by how long they lasted. Nobody in "
            "first place loses rating. Leaving counts as dying out.",
            "A game needs two people to count, and Monster Party never does.",
        ],
        ("ladder", "rating", "ranking", "elo"),
    )
