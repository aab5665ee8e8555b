"""Running the server until Ctrl-C."""

import socket
import webbrowser
from contextlib import suppress
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from dicewright.server.app import create_app
from dicewright.server.limits import Limits
from dicewright.server.ports import HOST, listen
from dicewright.server.shelf import Shelf


def serve(scenario: str | None, port: int | None, open_browser: bool) -> None:
    """Raises BadInput, before anything is served, for a faulty scenario or a busy port."""
    with suppress(KeyboardInterrupt):
        shelf, limits = Shelf(scenario), Limits()
        with listen(port) as listener:
            address = f"http://{HOST}:{listener.getsockname()[1]}/"
            if shelf.named_id is not None:
                address += f"#/?scenario={shelf.named_id}"
            config = configure(create_app(shelf, limits), limits)
            _AnnouncingServer(config, address, open_browser).run([listener])


def configure(app: ASGIApp, limits: Limits) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
        ws_max_size=limits.frame_bytes,
        ws_per_message_deflate=False,
    )


class _AnnouncingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, address: str, open_browser: bool) -> None:
        super().__init__(config)
        self._address = address
        self._open_browser = open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(f"Dicewright is at {self._address}\nPress Ctrl-C to stop.", flush=True)
        if self._open_browser:
            # Some browsers return only when they are closed.
            Thread(target=webbrowser.open, args=[self._address], daemon=True).start()
