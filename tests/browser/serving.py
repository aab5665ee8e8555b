"""The real server, started as a user starts it."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress

LOOPBACK = "127.0.0.1"


@contextmanager
def serving(*arguments, data=None):
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "dicewright", "play", "--no-browser", "--port", str(port)]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen([*command, *map(str, ["--data", data or scratch, *arguments])]) as server,
    ):
        try:
            wait_for(server, port)
            yield f"http://{LOOPBACK}:{port}"
        finally:
            server.terminate()


def wait_for(server, port):
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection((LOOPBACK, port)):
            return
        time.sleep(0.05)
    raise RuntimeError("The server did not start.")
