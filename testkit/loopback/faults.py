"""The loopback Discord's rate limits, and the faults that a test may ask it for."""

import time
from collections import deque
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from testkit.loopback.world import Refusal

REQUESTS_A_SECOND = 50


@dataclass(eq=False)
class Fault:
    """A failure that strikes the next requests to match."""

    method: str
    path: str
    """A pattern, such as `/channels/*/messages`."""
    status: int | None = None
    code: int = 0
    """Discord's own code for the error."""
    drop: bool = False
    """Cut the connection instead of replying."""
    stored: bool = False
    """Carry the request out first."""
    delay: float = 0
    times: float = 1
    spares: int = 0
    """How many matching requests pass first."""
    global_wait: float = 0
    """Makes a 429 one for the whole bot, of so many seconds."""
    hits: list[float] = field(default_factory=list)
    """When it struck."""

    def strikes(self, method: str, path: str) -> bool:
        if len(self.hits) >= self.times or method != self.method:
            return False
        if not fnmatchcase(path, self.path):
            return False
        if self.spares:
            self.spares -= 1
            return False
        self.hits.append(time.monotonic())
        return True

    def mend(self) -> None:
        self.times = 0


class TooMany(Refusal):
    """A 429, with the headers that Discord gives one."""

    def __init__(self, wait: float, *, everywhere: bool = False) -> None:
        more = {"retry_after": round(wait + 0.001, 3), "global": everywhere}
        super().__init__(429, 0, "You are being rate limited.", **more)
        self.headers = {"Via": "1.1 loopback", "Retry-After": str(int(wait) + 1)}
        self.headers["X-RateLimit-Scope"] = "global" if everywhere else "user"
        if everywhere:
            self.headers["X-RateLimit-Global"] = "true"


class RateLimits:
    """Discord's limits: 50 requests a second, and an allowance for each channel and method."""

    def __init__(self, per_channel: tuple[int, float]) -> None:
        self._most, self._seconds = per_channel
        self._latest = deque([0.0], maxlen=REQUESTS_A_SECOND)
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}

    def admit(self, method: str, channel: str | None, headers: dict[str, str]) -> None:
        """Adds to the reply's `headers`, and raises `TooMany` past a limit."""
        now = time.monotonic()
        if len(self._latest) == REQUESTS_A_SECOND and now < self._latest[0] + 1:
            raise TooMany(self._latest[0] + 1 - now, everywhere=True)
        self._latest.append(now)
        if channel is None:
            return
        ends, used = self._windows.get((method, channel), (0, 0))
        if now >= ends:
            ends, used = now + self._seconds, 0
        self._windows[method, channel] = ends, used + 1
        headers |= {
            "X-RateLimit-Bucket": f"channel-{method}",
            "X-RateLimit-Limit": str(self._most),
            "X-RateLimit-Remaining": str(max(0, self._most - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
        if used >= self._most:
            raise TooMany(ends - now)
