"""Letting bots play a scenario many times."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from hashlib import blake2b
from time import perf_counter

from dicewright.games import Loaded
from dicewright.lab.batch import Match, Score
from dicewright.lab.workers import batches, cores


@dataclass(frozen=True)
class Simulation:
    match: Match
    score: Score
    seconds: float
    """By the clock, from setting up the first game to the end of the last."""
    fingerprint: str
    """A hash of every game's final position, in order."""


def simulate(
    loaded: Loaded,
    games: int,
    *,
    seed: int = 1,
    bots: tuple[str, str] = ("scripted", "scripted"),
    jobs: int | None = None,
    counted: bool = False,
    on_progress: Callable[[int], None] = lambda played: None,
) -> Simulation:
    """All but `seconds` is the same for any number of jobs. The default is one for each core.

    Workers are spawned, so a script must call this under `if __name__ == "__main__"`.
    """
    match = Match(bots, seed, counted)
    score = Score()
    fingerprint = blake2b(digest_size=8)
    began = ended = perf_counter()
    with closing(batches(loaded, match, games, jobs or cores())) as played:
        for batch in played:
            score.add(batch.score)
            fingerprint.update(batch.digests)
            ended = perf_counter()
            on_progress(score.games)
    return Simulation(match, score, ended - began, fingerprint.hexdigest())
