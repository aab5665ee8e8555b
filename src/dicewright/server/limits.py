"""How much the server takes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 128 * 1024
    """An HTTP body or a WebSocket message. A longer one is refused."""
    frame_bytes: int = 1024 * 1024
    """A WebSocket message past this is not even read, which closes the socket."""
    tables: int = 200
    sockets: int = 400
    requests: int = 200
    """HTTP requests being answered at once."""
