"""Keeps other web sites away from the games, since any page in the player's browser can reach loopback."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # An upgrade must not meet yesterday's client.
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        objection = _objection(Headers(scope=scope)) if scope["type"] != "lifespan" else None
        app = JSONResponse({"error": objection}, 403) if objection else self._app
        await app(scope, receive, send_with_headers)


def _objection(headers: Headers) -> str | None:
    host = headers.get("host", "")
    if host.partition(":")[0] not in LOOPBACK:
        return "Empty Chair answers only at the address that it printed."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return "Empty Chair does not answer other sites."
    return None
