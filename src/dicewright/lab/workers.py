"""Sharing a run's games among processes, and getting the batches back in order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from dicewright import games
from dicewright.core.source import Document
from dicewright.games import Loaded
from dicewright.lab.batch import Batch, Match, play_batch

BATCH_SECONDS = 0.1
START_UP_SECONDS = 0.5
"""About what it takes to start workers. A run with less than this left does without."""
BATCHES_PER_WORKER = 3
"""Handed out ahead, so that no worker waits on a slower one."""
WINDOWS_MAX_WORKERS = 61

_loaded: Loaded
"""A worker's scenario."""


def cores() -> int:
    if sys.platform == "linux":
        count = len(os.sched_getaffinity(0))
    else:
        count = min(os.cpu_count() or 1, WINDOWS_MAX_WORKERS)
    return count


class Dealer:
    """Deals out game numbers, sizing each batch by how fast the games have gone so far."""

    def __init__(self, count: int) -> None:
        self.left = range(count)
        self._played = 0
        self._seconds = 0.0

    def deal(self) -> range:
        affordable = int(self._played * BATCH_SECONDS / self._seconds) if self._seconds else 1
        size = max(1, min(affordable, 2 * self._played))  # a few quick games prove little
        numbers, self.left = self.left[:size], self.left[size:]
        return numbers

    def timed(self, batch: Batch) -> Batch:
        self._played += batch.score.games
        self._seconds += batch.seconds
        return batch

    def seconds_left(self) -> float:
        """Nothing, until enough has been played to tell."""
        known = self._seconds > BATCH_SECONDS / 2
        return len(self.left) * self._seconds / self._played if known else 0


def batches(loaded: Loaded, match: Match, count: int, jobs: int) -> Generator[Batch, None, None]:
    """Plays games 0 to count - 1. Closing the generator stops the workers."""
    dealer = Dealer(count)

    def play_here() -> Batch:
        return dealer.timed(play_batch(loaded, match, dealer.deal()))

    while dealer.left and (jobs == 1 or dealer.seconds_left() < START_UP_SECONDS):
        yield play_here()
    if not dealer.left:
        return

    jobs = min(jobs, len(dealer.left), 1 + int(dealer.seconds_left() / START_UP_SECONDS))
    if os.name == "nt":
        jobs = min(jobs, WINDOWS_MAX_WORKERS)
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, _start_worker, (loaded.id, loaded.document))
    try:
        with _interrupts_held():
            greetings = [pool.submit(os.getpid) for _ in range(jobs)]
        while dealer.left and not greetings[0].done():
            yield play_here()
        out: deque[Future[Batch]] = deque()
        while dealer.left or out:
            while dealer.left and len(out) < jobs * BATCHES_PER_WORKER:
                out.append(pool.submit(_play_in_worker, match, dealer.deal()))
            yield dealer.timed(out.popleft().result())
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile inherits the mask, so Ctrl-C can't catch it half imported."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(id: str, document: Document) -> None:
    global _loaded  # noqa: PLW0603 - a pool's initializer has nowhere else to keep it
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    Thread(target=_die_with_parent, daemon=True).start()
    _loaded = games.rebuild(id, document)


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play_in_worker(match: Match, numbers: range) -> Batch:
    return play_batch(_loaded, match, numbers)
