"""Listening."""

import socket

import uvicorn
from fastapi import FastAPI

from emptychair.core.errors import Refusal
from emptychair.server.app import QUIET_SECONDS

USUAL_PORT = 8642


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """On that port; or on the usual one if it is free, and else on any."""
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, lan=lan)
        raise Refusal(
            f"Port {port} cannot be used: {error.strerror}.", "Choose another with --port."
        ) from None


def run(app: FastAPI, listener: socket.socket) -> None:
    # Inherited by each connection. Without it, a reply's second packet waits some 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_graceful_shutdown=QUIET_SECONDS + 1)).run(
        [listener]
    )
