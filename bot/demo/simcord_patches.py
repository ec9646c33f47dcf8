"""Every patch to simcord and every use of its internals, for the demo, tests and benchmarks."""

import asyncio
import re
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any, ClassVar, TypeAlias
from unittest.mock import patch

import simcord
from aiohttp import web
from simcord.backend.models import Message
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

PATCHED_VERSION = "3.2.1"
if simcord.__version__ != PATCHED_VERSION:
    raise ImportError(
        f"Monstertable patches simcord {PATCHED_VERSION}, and {simcord.__version__} is installed. "
        f"Install that version, or check each patch in {__name__} against this one."
    )

SOON = 0.5
"""Seconds. A timer that rings sooner than this is part of the bot's answer."""
QUICK_TURNS = 1000


class QuickEnv(simcord.Env):
    """A simulated Discord that answers as soon as the bot is idle, and that can be spied on."""

    async def start(self) -> None:
        self._patches: list[Any] = [
            # It would sit out any timer that rings within its time limit.
            patch("simcord.env._callback_is_parked", _rings_later),
            patch("simcord.components.deepcopy", _copy_json),
            patch("simcord.results.deepcopy", _copy_json),
            patch("simcord.gateway.copy", SimpleNamespace(deepcopy=_copy_json)),
            patch.object(
                import_module("simcord.http.router"), "copy", SimpleNamespace(deepcopy=_copy_json)
            ),
        ]
        for each in self._patches:
            each.start()
        await super().start()

    async def shutdown(self) -> None:
        try:
            await super().shutdown()
        finally:
            for each in self._patches:
                each.stop()

    @contextmanager
    def as_the_bot(self) -> Iterator[None]:
        """Gives the block the bot's clock, and counts the work that it starts as the bot's."""
        with self.time_context(), self._bot_scope():
            yield

    def before_post(self, hook: Callable[[Message], None]) -> None:
        """Shows `hook` each new message, which it may change, or refuse by raising."""
        commit = self.backend.commit_message

        def hooked(message: Message, **options: Any) -> Message:
            hook(message)
            return commit(message, **options)

        vars(self.backend)["commit_message"] = hooked

    def before_edit(self, hook: Callable[[Message], None]) -> None:
        """Shows `hook` each message that is about to be edited. It may refuse by raising."""
        edit = self.backend.edit_message

        def hooked(channel: int, message: int, *args: Any, **options: Any) -> Message:
            hook(self.backend.get_message(channel, message))
            return edit(channel, message, *args, **options)

        vars(self.backend)["edit_message"] = hooked

    def lose_uploads(self) -> None:
        """Makes every download of an attachment fail from now on."""
        vars(self.backend.cdn)["get"] = lambda url: None

    def understand_typed_mentions(self) -> None:
        """Makes a typed @Monstertable a mention, since the page has no picker for one."""
        create, me = self.backend.create_message, self.backend.bot_user

        def mentioning(channel: int, author: int, content: str | None = "", **rest: Any) -> Message:
            typed = content and re.sub(f"(?i)@{me.name}\\b", f"<@{me.id}>", content)
            return create(channel, author, typed, **rest)

        vars(self.backend)["create_message"] = mentioning

    async def _settle_internal(self, **options: Any) -> None:
        # It would study every task after each turn of the loop.
        loop: Any = asyncio.get_running_loop()
        for _ in range(QUICK_TURNS):
            if not loop._ready:
                break
            await asyncio.sleep(0)
        await super()._settle_internal(**{**options, "idle": 0.001})  # Rather than 50 ms.


async def send_component(
    actor: simcord.MemberActor, message: Message, data: dict[str, Any]
) -> simcord.InteractionResult:
    """Sends a click without checking that the message still has the control."""
    return await simcord.actors._component_interaction(actor, message, data)


def _rings_later(state: Any, timer: Any, deadline: float) -> bool:
    slack = 0 if state.advancing else SOON
    return timer.when is not None and bool(timer.when > state.virtual_time + slack)


def _copy_json(value: Any) -> Any:
    """A deep copy of a payload, several times quicker than the general one."""
    if type(value) is dict:
        return {key: _copy_json(item) for key, item in value.items()}
    if type(value) is list:
        return [_copy_json(item) for item in value]
    return value if value is None or type(value) in (str, int, bool) else deepcopy(value)


# The browser page

PAGE_FILES = Path(__file__).with_name("page")
_AMENDMENTS = (
    # A new message is scrolled to, and stays in sight until the reader scrolls up. The page
    # would let go whenever a picture or the message box changed its height.
    (
        "/timeline.js",
        "state.scrollIntent = snapshot.targetId &&",
        'state.scrollIntent = hasNewTail ? { policy: "bottom" } : snapshot.targetId &&',
    ),
    (
        "/timeline.js",
        '<= 1 ? "bottom"',
        '<= 1 || (state.scrollIntent?.policy === "bottom"'
        ' && state.end !== ui.timeline.scrollHeight - ui.timeline.clientHeight) ? "bottom"',
    ),
    (
        "/timeline.js",
        "= ui.timeline.scrollHeight - ui.timeline.clientHeight;",
        "= state.end = ui.timeline.scrollHeight - ui.timeline.clientHeight;",
    ),
    # Another user's view opens on the newest message too, and not on the first.
    ("/timeline.js", "hasNewTail = previousIds.length > 0 && ", "hasNewTail = "),
    # A menu keeps its last pick, and so ignores the same one again. Discord's starts afresh.
    (
        "/select-drafts.js",
        'changed) dispatch("select", { control_key: key, values });',
        'changed) { dispatch("select", { control_key: key, values });'
        " state.drafts.delete(key); state.selectDrafts.delete(key); localRender(true); }",
    ),
    # Buttons go below a message's pictures, as in Discord.
    (
        "/messages.js",
        "appendMessageBody(root, message, options, pendingMedia);",
        "appendMessageBody(root, message, options, pendingMedia);"
        ' root.append(...root.querySelectorAll(":scope > .message-components"));',
    ),
    # Marks the countdowns, for toolbar.js to keep true.
    ("/text.js", "parent.append(time);", "time.dataset.style = style; parent.append(time);"),
    # Times are in the reader's zone, as in Discord.
    (
        "/presentation.js",
        "timezone: configured.timezone ||",
        "timezone: Intl.DateTimeFormat().resolvedOptions().timeZone ||",
    ),
    ("/", "</head>", '<link rel="stylesheet" href="/corrections.css"></head>'),
)
_TOOLBAR = (
    "/",
    "</head>",
    '<link rel="stylesheet" href="/toolbar.css"><script type="module" src="/toolbar.js"></script>'
    "</head>",
)
_SHOWN_AS_THEY_ARE = ("image/png", "image/jpeg", "image/webp", "image/gif")

Toolbar: TypeAlias = Callable[["Tab", Mapping[str, Any]], Awaitable[dict[str, Any]]]
"""Answers a request from toolbar.js."""


class LivePreview(Preview):
    """simcord's browser page, made fit for playing whole games in several channels."""

    def __init__(
        self,
        channel: simcord.ChannelHandle,
        viewers: Iterable[simcord.MemberActor],
        *,
        port: int | None = None,
        toolbar: Toolbar | None = None,
    ) -> None:
        super().__init__(
            channel._env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self.turn = asyncio.Lock()
        """Held by whoever acts in the simulation, which allows one operation at a time."""
        self.toolbar = toolbar
        self._server = _Server(self, port or 0)
        self._home = channel
        self._published: dict[str, deque[tuple[int, Any]]] = {}
        self._requests_shown: dict[str, int] = {}

    def catch_up(self) -> None:
        """Redraws the tabs that have yet to show what a timer or another tab set off."""
        for page in list(self._pages.values()):
            is_behind = self._requests_shown.get(page.id) != len(self.env.http_requests)
            if is_behind and page is not self._python and page.id in self._pages:
                self._publish(page, reason="refresh")

    def _publish(self, page: Any, **options: Any) -> None:
        if not (page.latest_action and page.latest_action.kind == "history"):
            page.window_end_id = page.target_id = None  # Follows the newest message.
        self._advance_presentation_time()
        super()._publish(page, **options)
        recent = self._published.setdefault(page.id, deque(maxlen=5))
        recent.append((page.revision, page.snapshot["messages"]))
        self._requests_shown[page.id] = len(self.env.http_requests)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        page = self._get_page(context_id)
        if not isinstance(body, Mapping):
            return await super()._action(context_id, body)
        async with self.turn:
            if self.toolbar and "toolbar" in body:
                return await self.toolbar(Tab(self, page), body)
            # simcord sends what is typed to the channel that the preview was opened in.
            stored = self.env.backend.get_channel(page.channel_id)
            self.channel = simcord.ChannelHandle(self.env, self._home.guild, stored)
            try:
                return await super()._action(context_id, self._brought_up_to_date(page, body))
            finally:
                self.channel = self._home

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        with patch.object(self, "channel", self._home):
            return super()._open_page(viewer_id, target_id)

    def _brought_up_to_date(self, page: Any, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """The page refuses a click that crosses any redraw, even if its message is unchanged."""
        seen = dict(self._published[page.id]).get(body.get("published_revision", 0))
        target = str(body.get("target_id"))
        if seen is not None and seen.get(target) == page.snapshot["messages"].get(target):
            return {**body, "published_revision": page.revision}
        return body

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **options: Any
    ) -> tuple[str, bytes, str]:
        """Sends a picture as it is, where simcord would spend a second on making it a PNG."""
        _, asset, data = self._authorized_asset(context_id, asset_id)
        if asset.contentType in _SHOWN_AS_THEY_ARE and not any(options.values()):
            return asset.contentType, data, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **options)


class Tab:
    """One open page: whose view it shows, and of which channel."""

    def __init__(self, preview: LivePreview, page: Any) -> None:
        self._preview, self._page = preview, page

    @property
    def viewer(self) -> simcord.MemberActor:
        viewer: simcord.MemberActor = self._page.viewer
        return viewer

    @property
    def channel(self) -> int:
        return int(self._page.channel_id)

    def turn_to(self, channel: int) -> None:
        page = self._page
        page.channel_id, page.modal, page.modal_handle = channel, None, None
        page.generation += 1
        self._preview._redact_page_receipts(page)
        self._preview._publish(page, reason="navigation")


class _Server(PreviewServer):
    """Serves simcord's files with our amendments, and our own beside them."""

    preview: LivePreview
    _OURS: ClassVar = {f"/{file.name}": file.name for file in PAGE_FILES.iterdir()}
    _STATIC_FILES = PreviewServer._STATIC_FILES | _OURS

    async def _static(self, request: web.Request) -> Any:
        if name := self._OURS.get(request.path):
            kind = "text/css" if name.endswith(".css") else "text/javascript"
            text = (PAGE_FILES / name).read_text(encoding="utf-8")
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        for path, old, new in (*_AMENDMENTS, _TOOLBAR) if self.preview.toolbar else _AMENDMENTS:
            if path == request.path:
                if response.text.count(old) != 1:
                    raise LookupError(f"simcord's {path} no longer has {old!r}")
                response.text = response.text.replace(old, new)
        return response
