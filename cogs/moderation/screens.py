"""What moderators read: the log, the list of bars, and each act as a post."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.club.moderation_log import Act, LogEntry
from bot.club.server_settings import ServerSettings
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.context import WARNING
from cogs.framework.widgets import button
from cogs.moderation.controls import ChooseToBar, LiftBar, ShowBars, ShowLog

A_PAGE = 5
REPORT = "Report to moderators"
HOW_TO_REPORT = f"Something out of line? Hold or right-click the post, then Apps → {REPORT}."
_WORDS: dict[Act, str] = {
    "report": "🚩 {actor} reported a post in {place}.",
    "words": "✂️ {actor} took down {detail}{by} in {place}.",
    "picture": "🖼️ {actor} took down a picture{by} in {place}.",
    "unseat": "🚪 {actor} unseated {subject} in {place}.",
    "erase": "🧹 {actor} erased the words and pictures of {subject} in {place}.",
    "bar": "⛔ {actor} barred {subject} from this server's tables.",
    "lift": "✅ {actor} lifted the bar on {subject}.",
}
_KINDS = {"effect": "an effect", "likes": "a monster's likes", "way": "a way to move or grab"}


def log(guild: int, settings: ServerSettings, entries: Sequence[LogEntry], page: int) -> Screen:
    """`entries` holds one more than a page, if there is another."""
    screen = Screen().say("## Moderation log")
    for entry in entries[:A_PAGE]:
        words = "\n".join([_line(entry), *_reason(entry), text.small(text.on_date(entry.at))])
        screen.rule().beside(words, _link(guild, entry))
    if not entries:
        screen.say("Nothing has been reported or taken down.")
    if not settings.log_channel:
        screen.say(text.small("To hear of reports as they come, choose a channel in `/setup`."))
    return screen.rule().row(
        button("Bars", ShowBars(), emoji="⛔"),
        button("Newer", ShowLog(page - 1)) if page else None,
        button("Older", ShowLog(page + 1)) if len(entries) > A_PAGE else None,
    )


def bars(barred: Sequence[tuple[int, float]], page: int, notice: str | None) -> Screen:
    """`barred` holds one more than a page, if there is another."""
    screen = Screen().say(notice).say("## Barred from the tables", None if barred else "Nobody.")
    for user, since in barred[:A_PAGE]:
        words = f"{text.mention(user)}\n{text.small(f'Since {text.on_date(since)}')}"
        screen.beside(words, button("Lift the bar", LiftBar(user)))
    screen.row(ui.UserSelect[Any](custom_id=str(ChooseToBar()), placeholder="Bar someone…"))
    return screen.row(
        button("Log", ShowLog()),
        button("Newer", ShowBars(page - 1)) if page else None,
        button("Older", ShowBars(page + 1)) if len(barred) > A_PAGE else None,
    )


def post(guild: int, settings: ServerSettings, entry: LogEntry) -> Screen:
    """An entry, for the moderators' channel. Only a report pings."""
    if entry.act != "report":
        return Screen().say(_line(entry))
    roles = [settings.moderator_role] if settings.moderator_role else []
    line = " ".join([_line(entry), *(f"<@&{role}>" for role in roles)])
    remedies = "In that channel, use `/table remove-words`, `/table remove-picture` or "
    remedies += "`/table remove-player`."
    screen = Screen(WARNING).notify(line, roles=roles)
    screen.say(line, entry.detail and f"“{text.plain(entry.detail)}”", text.small(remedies))
    return screen.row(_link(guild, entry), button("Log", ShowLog()))


def _line(entry: LogEntry) -> str:
    return _WORDS[entry.act].format(
        actor=text.mention(entry.actor) if entry.actor else "Someone",
        subject=text.mention(entry.subject) if entry.subject else "someone",
        by=f" by {text.mention(entry.subject)}" if entry.subject else "",
        place=f"<#{entry.channel}>",
        detail=_KINDS.get(entry.detail) or f"a {text.plain(entry.detail)}",
    )


def _reason(entry: LogEntry) -> list[str]:
    return [f"> {text.plain(entry.detail)}"] if entry.act == "report" and entry.detail else []


def _link(guild: int, entry: LogEntry) -> ui.Button[Any] | None:
    url = f"https://discord.com/channels/{guild}/{entry.channel}/{entry.message}"
    return ui.Button(label="See the post", url=url) if entry.message else None
