"""What Cloudflare answers in Discord's place when it blocks an address. None has a Via header."""

import json

from aiohttp import web

BLOCKS = {
    "a 429 in JSON": (429, {"message": "You are being blocked from our API.", "code": 0}),
    "a 429 page": (429, "<html>Error 1015</html>"),
    "code 40333": (403, {"message": "internal network error", "code": 40333}),
    "a 403 page": (403, "<html>Error 1020</html>"),
}


def block(kind, seconds=None):
    status, said = BLOCKS[kind]
    is_page = isinstance(said, str)
    headers = {"Content-Type": "text/html" if is_page else "application/json"}
    if seconds:
        headers["Retry-After"] = str(seconds)
    body = said if is_page else json.dumps(said)
    return web.Response(body=body.encode(), status=status, headers=headers)
