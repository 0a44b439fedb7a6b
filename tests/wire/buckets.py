"""Discord's rate limits, for the stand-in.

The headers, the bodies, the top-level resources and the global limit follow "Rate Limits" in
Discord's documentation. That gives no route's figures, so those here are guesses.
"""

import math
import re
import time
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32


class Limit(NamedTuple):
    requests: int
    seconds: float


SEND = "POST /channels/{id}/messages"
START_THREAD = "POST /channels/{id}/messages/{id}/threads"

GLOBAL = Limit(50, 1)
ROUTES = {
    SEND: Limit(5, 5),
    START_THREAD: Limit(50, 300),
    "PATCH /channels/{id}/messages/{id}": Limit(5, 5),
    "PATCH /channels/{id}": Limit(10, 15),
    "PUT /applications/{id}/commands": Limit(2, 60),
}
OTHER_ROUTES = Limit(5, 1)

_TOP_LEVEL = re.compile(r"/(channels|guilds)/\d+|/(webhooks|interactions)/\d+/[^/]+")


class Answer(NamedTuple):
    headers: dict
    refusal: dict | None = None
    """The body of a 429."""


@dataclass
class _Window:
    ends: float
    used: int = 0

    @property
    def seconds_left(self):
        return math.ceil((self.ends - time.monotonic()) * 1000) / 1000


class Buckets:
    def __init__(self):
        self.on = True
        """While this is False, nothing is counted, and no answer has a bucket's headers."""
        self.routes = dict(ROUTES)
        self.overdrawn = []
        """The method and path of each request that got a 429 for want of room."""
        self._windows = {}

    def draw(self, method, path):
        """Counts a request against the global limit and its own bucket."""
        if not self.on:
            return Answer({})
        answer = self._draw_globally(path) or self._draw_on_route(method, path)
        if answer.refusal:
            self.overdrawn.append((method, path))
        return answer

    def forget(self):
        self.overdrawn.clear()
        self._windows = {key: each for key, each in self._windows.items() if each.seconds_left > 0}

    def _draw_globally(self, path):
        if has_own_token(path):
            return None
        window = self._window("global", GLOBAL)
        window.used += 1
        return too_many(window.seconds_left, "global") if window.used > GLOBAL.requests else None

    def _draw_on_route(self, method, path):
        route = f"{method} {_template(path)}"
        limit, resource = self.routes.get(route, OTHER_ROUTES), _TOP_LEVEL.match(path)
        window = self._window((route, resource and resource[0]), limit)
        window.used += 1
        wait = window.seconds_left
        headers = {
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(0, limit.requests - window.used)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
            "X-RateLimit-Bucket": f"{crc32(route.encode()):08x}",
        }
        return too_many(wait, "user", headers) if window.used > limit.requests else Answer(headers)

    def _window(self, key, limit):
        if key not in self._windows or self._windows[key].seconds_left <= 0:
            self._windows[key] = _Window(time.monotonic() + limit.seconds)
        return self._windows[key]


def too_many(seconds, scope, bucket_headers=()):
    """A 429, whose scope is `user`, `shared` or `global`."""
    is_global = scope == "global"
    headers = {"X-RateLimit-Global": "true"} if is_global else dict(bucket_headers)
    headers |= {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
    message = f"{'The resource is' if scope == 'shared' else 'You are'} being rate limited."
    return Answer(headers, {"message": message, "retry_after": seconds, "global": is_global})


def has_own_token(path):
    return path.startswith(("/interactions", "/webhooks"))


def _template(path):
    if has_own_token(path):
        path = re.sub(r"^(/\w+/\d+)/[^/]+", r"\1/{token}", path)
    return re.sub(r"/\d+", "/{id}", path)
