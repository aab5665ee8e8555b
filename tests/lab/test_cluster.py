"""On a Dask cluster of this machine's own, which listens only on the loopback address."""

import os
import signal
import socket
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from dicewright.lab import cluster
from dicewright.lab.api import BadInput, Bench, Compare, run

DUEL = str(Path(__file__).with_name("duel.toml"))
ASKED = Compare(scenario=DUEL, change={"weapons.sword.damage": 6}, games=300)


@pytest.fixture(scope="module")
def address():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as local:
        yield local.scheduler_address


def test_a_worker_killed_midway_changes_no_result(address):
    with Client(address) as client:
        pids = list(client.run(os.getpid).values())
    killed = []

    def kill_one(done, total):
        if done > 3 and not killed:
            killed.append(done)
            os.kill(pids[0], signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)

    found = run(ASKED, Bench(cluster=address, on_progress=kill_one))
    here = run(ASKED, Bench(1))
    assert killed[0] < ASKED.games
    assert (found.fingerprint, found.arms) == (here.fingerprint, here.arms)


def test_workers_of_another_version_are_refused(address, monkeypatch):
    monkeypatch.setattr(cluster, "edition", lambda: "0.0.1 (old)")
    with pytest.raises(BadInput, match=r"The worker at .* but this is 0\.0\.1 \(old\)"):
        run(ASKED, Bench(cluster=address))


def test_so_is_one_that_joins_during_the_run(address, monkeypatch):
    def upgrade(done, total):
        monkeypatch.setattr(cluster, "edition", lambda: "9.0 (new)")

    with pytest.raises(BadInput, match=r"A worker has .* but this is 9\.0"):
        run(ASKED, Bench(cluster=address, on_progress=upgrade))


def test_an_unreachable_cluster_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for wrong in (f"127.0.0.1:{deaf.getsockname()[1]}", "carrier-pigeon://127.0.0.1:1"):
            with pytest.raises(BadInput, match="can't be reached"):
                run(ASKED, Bench(cluster=wrong))


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput, match=r"dicewright\[dask\]"):
        run(ASKED, Bench(cluster="127.0.0.1:1"))
