"""Our patches to simcord's browser page, for the version that `simcord_patches` allows."""

import asyncio
import re
import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, TypeAlias
from unittest.mock import patch

import simcord
from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

PAGE_FILES = Path(__file__).with_name("page")
_AMENDMENTS = {
    f"/{file.name}": re.findall(r"(?m)^// Replaces: (.+)\n(.+(?:\n.+)*)", file.read_text("utf-8"))
    for file in (PAGE_FILES / "amendments").iterdir()
}
"""For each of simcord's scripts, pairs of a piece of it and the paragraph that takes its place."""
_CORRECTIONS = '<link rel="stylesheet" href="/corrections.css">'
_TOOLBAR = (
    '<link rel="stylesheet" href="/toolbar.css"><script type="module" src="/toolbar.js"></script>'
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
            if body.get("kind") == "select":  # Or a user, role or channel menu keeps its old pick.
                page.candidate_queries.clear()
            # simcord sends what is typed to the channel that the preview was opened in.
            self.channel = Tab(self, page).channel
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
    def channel(self) -> simcord.ChannelHandle:
        env = self._preview.env
        stored = env.backend.get_channel(self._page.channel_id)
        return simcord.ChannelHandle(env, self.viewer.guild, stored)

    async def run_message_command(self, name: str, message: int) -> None:
        """Runs a command of the Apps menu, and shows its answer or its form."""
        env = self._preview.env
        target = simcord.ResponseMessage(env, env.backend.get_message(self.channel.id, message))
        result = await self.viewer.context_menu(self.channel, name, target)
        if result.modal:
            self._page.modal, self._page.modal_handle = result, f"m_{secrets.token_urlsafe()}"
        self._preview._publish(self._page, reason="refresh")

    async def send(self, text: str, files: list[tuple[str, bytes]]) -> None:
        await self.viewer.send(self.channel, text, attachments=files)
        self._preview._publish(self._page, reason="refresh")

    def turn_to(self, channel: int) -> None:
        page = self._page
        page.channel_id, page.modal, page.modal_handle = channel, None, None
        page.generation += 1
        self._preview._redact_page_receipts(page)
        self._preview._publish(page, reason="navigation")


class _Server(PreviewServer):
    """Serves simcord's files with our amendments, and our own beside them."""

    preview: LivePreview
    _OURS: ClassVar = {f"/{file.name}": file.name for file in PAGE_FILES.glob("*.*")}
    _STATIC_FILES = PreviewServer._STATIC_FILES | _OURS

    async def _static(self, request: web.Request) -> Any:
        if name := self._OURS.get(request.path):
            kind = "text/css" if name.endswith(".css") else "text/javascript"
            text = (PAGE_FILES / name).read_text(encoding="utf-8")
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        for old, new in _AMENDMENTS.get(request.path, ()):
            if response.text.count(old) != 1:
                raise LookupError(f"simcord's {request.path} no longer has {old!r}")
            response.text = response.text.replace(old, new)
        if request.path == "/":
            ours = _CORRECTIONS + (_TOOLBAR if self.preview.toolbar else "")
            response.text = response.text.replace("</head>", f"{ours}</head>")
        return response
