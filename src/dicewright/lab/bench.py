"""Where a run's games are played, and who hears of them."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import TextIO

from dicewright.core.spreadsheets import inert
from dicewright.lab.cluster import connected, share_on
from dicewright.lab.workers import Part, Work, cores, share_locally

CSV_COLUMNS = (
    "scenario", "tried", "settings", "bot_0", "bot_1", "seed", "game", "winner", "winner_name",
    "reason", "figure_turns",
)  # fmt: skip


@dataclass
class Bench:
    """No result depends on it, unless the run is stopped early."""

    jobs: int | None = None
    """Local processes. The default is one for each core."""
    cluster: str | None = None
    """The address of a Dask scheduler, to use instead."""
    on_progress: Callable[[int, int], None] = lambda done, total: None
    is_stopped: Callable[[], bool] = lambda: False
    """Asked after each batch. What has been played by then is kept."""
    rows: TextIO | None = None
    """Takes a line of CSV for each game."""
    _has_headings: bool = field(default=False, init=False)

    def share(self, work: Work[Part], count: int) -> Iterator[tuple[range, Part]]:
        """Yields numbers 0 to count - 1 in batches, in order, each with what it gave."""
        with ExitStack() as stack:
            if self.cluster is None:
                parts = share_locally(work, count, self.jobs or cores())
            else:
                client = stack.enter_context(connected(self.cluster))
                parts = share_on(client, work, count, self.is_stopped)
            if not self._has_headings:  # several runs may share one file
                self.write([CSV_COLUMNS])
                self._has_headings = self.rows is not None
            for numbers, part in stack.enter_context(closing(parts)):
                yield numbers, part
                self.on_progress(numbers.stop, count)
                if self.is_stopped():
                    return

    def write(self, rows: Iterable[Iterable[str | int]]) -> None:
        """Each has the CSV_COLUMNS."""
        if self.rows is not None:
            csv.writer(self.rows).writerows(
                [inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
            )
