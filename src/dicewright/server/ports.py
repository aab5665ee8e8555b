"""Taking a port on the loopback address."""

import errno
import os
import socket
from collections.abc import Iterable
from contextlib import suppress

from dicewright.core.errors import BadInput

HOST = "127.0.0.1"
DEFAULT_PORT = 8266
_UNPRIVILEGED = range(1024, 65536)


def listen(port: int | None) -> socket.socket:
    """The port asked for, where 0 is any; or with None, the default or the next that is free."""
    if port is None:
        return _first_free(range(DEFAULT_PORT, _UNPRIVILEGED.stop))
    if not 0 <= port < _UNPRIVILEGED.stop:
        raise BadInput(f"Port {port} is out of range: ports run from 0 to {_UNPRIVILEGED[-1]}.")
    try:
        return _bind(port)
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        reason = "is busy" if is_busy else f"can't be used: {os.strerror(error.errno or 0)}"
    by_distance = sorted(_UNPRIVILEGED, key=lambda other: (abs(other - port), -other))
    with _first_free(by_distance) as free:
        raise BadInput(
            f"Port {port} {reason}. The nearest free one is {free.getsockname()[1]}; "
            "or leave out --port to have one chosen."
        )


def _first_free(ports: Iterable[int]) -> socket.socket:
    for port in ports:
        with suppress(OSError):
            return _bind(port)
    raise BadInput(f"No port can be opened on {HOST}.")


def _bind(port: int) -> socket.socket:
    listener = socket.create_server((HOST, port))
    # asyncio sets this only on sockets that it made. Without it an answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
