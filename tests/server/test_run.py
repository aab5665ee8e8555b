import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from server.harness import PATIENCE, Site

from dicewright.core.errors import BadInput
from dicewright.server import ports
from dicewright.server.run import serve

SERVE = """
import signal, webbrowser
from dicewright.server.run import serve
signal.signal(signal.SIGINT, signal.default_int_handler)
webbrowser.open = lambda address: print("Opened", address, flush=True)
serve("sewerscum/mirror", 0, True)
"""


@pytest.fixture
def busy():
    with ports.listen(0) as listener:
        yield listener.getsockname()[1]


def test_a_busy_port_is_named_with_the_nearest_free_one(toy, busy):
    with pytest.raises(BadInput, match=f"Port {busy} is busy") as caught:
        serve(None, busy, False)
    free = int(re.search(r"free one is (\d+)", str(caught.value))[1])
    assert 0 < abs(free - busy) < 20
    ports.listen(free).close()


def test_a_busy_default_port_gives_way_to_the_next_and_only_on_loopback(busy, monkeypatch):
    monkeypatch.setattr(ports, "DEFAULT_PORT", busy)
    with ports.listen(None) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1"
    assert busy < port < busy + 20


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_must_be_in_range(port):
    with pytest.raises(BadInput, match="0 to 65535"):
        ports.listen(port)


def test_the_scenario_is_checked_before_the_port(toy, busy):
    with pytest.raises(BadInput, match="Did you mean 'toy/race'"):
        serve("toy/rice", busy, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
def test_serving_prints_and_opens_its_address_and_ends_quietly_on_ctrl_c():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        process = stack.enter_context(subprocess.Popen([sys.executable, "-c", SERVE], **pipes))
        stack.callback(process.kill)
        said, _, opened = (process.stdout.readline() for _ in range(3))
        address = re.search(r"http://127.0.0.1:(\d+)/#/\?scenario=sewerscum/mirror$", said)
        assert opened == f"Opened {address[0]}\n"
        site = Site(int(address[1]), stack)
        site.tab(site.open("person", "scripted", scenario="sewerscum/mirror")).settle()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == ("", "")
        assert process.returncode == 0
