"""What moderators read: the log, the list of bars, and each act as a post."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.club.moderation_log import Act, LogEntry
from bot.club.server_settings import ServerSettings
from bot.content.model import PLAYER, TABLE_NAME
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.context import WARNING
from cogs.framework.widgets import button
from cogs.moderation.controls import ChooseToBar, LiftBar, ShowBars, ShowLog
from engine.language import N_, _

A_PAGE = 5
REPORT = N_("Report to moderators")
"""The message command's name, which is translated only as its form's title."""
_WORDS: dict[Act, str] = {
    "report": N_("🚩 {actor} reported a post in {place}."),
    "words": N_("✂️ {actor} took down words by {subject} in {place} ({kind})."),
    "picture": N_("🖼️ {actor} took down a picture by {subject} in {place}."),
    "unseat": N_("🚪 {actor} unseated {subject} in {place}."),
    "erase": N_("🧹 {actor} erased the words and pictures of {subject} in {place}."),
    "bar": N_("⛔ {actor} barred {subject} from this server's tables."),
    "lift": N_("✅ {actor} lifted the bar on {subject}."),
}
_KINDS = {
    PLAYER: N_("Player"),
    TABLE_NAME: N_("Table name"),
    "name": N_("Name"),
    "likes": N_("Likes"),
    "yell": N_("Yell"),
    "way": N_("Way to move or grab"),
    "description": N_("Description"),
    "artist": N_("Artist"),
    "scene": N_("Scene"),
    "effect": N_("Effect"),
}


def log(guild: int, settings: ServerSettings, entries: Sequence[LogEntry], page: int) -> Screen:
    """`entries` holds one more than a page, if there is another."""
    screen = Screen().say(f"## {_('Moderation log')}")
    for entry in entries[:A_PAGE]:
        words = "\n".join([_line(entry), *_reason(entry), text.small(text.on_date(entry.at))])
        screen.rule().beside(words, _link(guild, entry))
    if not entries:
        screen.say(_("Nothing has been reported or taken down."))
    if not settings.log_channel:
        screen.footnote(_("To hear of reports as they come, choose a channel in `/setup`."))
    return screen.rule().row(
        button(_("Bars"), ShowBars(), emoji="⛔"),
        button(_("Newer"), ShowLog(page - 1)) if page else None,
        button(_("Older"), ShowLog(page + 1)) if len(entries) > A_PAGE else None,
    )


def bars(barred: Sequence[tuple[int, float]], page: int, notice: str | None) -> Screen:
    """`barred` holds one more than a page, if there is another."""
    nobody = None if barred else _("Nobody.")
    screen = Screen().say(notice).say(f"## {_('Barred from the tables')}", nobody)
    for user, since in barred[:A_PAGE]:
        words = f"{text.mention(user)}\n" + text.small(_("Since {date}", date=text.on_date(since)))
        screen.beside(words, button(_("Lift the bar"), LiftBar(user)))
    screen.row(ui.UserSelect[Any](custom_id=str(ChooseToBar()), placeholder=_("Bar someone…")))
    return screen.row(
        button(_("Log"), ShowLog()),
        button(_("Newer"), ShowBars(page - 1)) if page else None,
        button(_("Older"), ShowBars(page + 1)) if len(barred) > A_PAGE else None,
    )


def post(guild: int, settings: ServerSettings, entry: LogEntry) -> Screen:
    """An entry, for the moderators' channel. Only a report pings."""
    if entry.act != "report":
        return Screen().say(_line(entry))
    roles = [settings.moderator_role] if settings.moderator_role else []
    line = " ".join([_line(entry), *(f"<@&{role}>" for role in roles)])
    remedies = _(
        "In that channel, use `/table remove-words`, `/table remove-picture` or "
        "`/table remove-player`."
    )
    screen = Screen(WARNING).notify(line, roles=roles)
    screen.say(line, entry.detail and f"“{text.plain(entry.detail)}”", text.small(remedies))
    return screen.row(_link(guild, entry), button(_("Log"), ShowLog()))


def kind_of_words(kind: str) -> str:
    """The label of a stored kind."""
    return _(_KINDS.get(kind, kind))


def _line(entry: LogEntry) -> str:
    return _(
        _WORDS[entry.act],
        actor=text.mention(entry.actor) if entry.actor else _("Someone"),
        subject=text.mention(entry.subject) if entry.subject else _("someone"),
        place=f"<#{entry.channel}>",
        kind=kind_of_words(entry.detail) if entry.act == "words" else "",
    )


def _reason(entry: LogEntry) -> list[str]:
    return [f"> {text.plain(entry.detail)}"] if entry.act == "report" and entry.detail else []


def _link(guild: int, entry: LogEntry) -> ui.Button[Any] | None:
    url = f"https://discord.com/channels/{guild}/{entry.channel}/{entry.message}"
    return ui.Button(label=_("See the post"), url=url) if entry.message else None
