"""Open tables, and the pages that watch them."""

import asyncio
import logging
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from time import perf_counter
from typing import Any

from starlette.exceptions import HTTPException

from dicewright.core.wire import Wire
from dicewright.server.limits import Limits
from dicewright.server.messages import TableCard
from dicewright.table.table import Table

ANSWER_SECONDS = 0.03
"""Play after a plan, before the page is answered. It is nearly always enough to ask again."""
SLICE_SECONDS = 0.004
"""Play in the background, before everything else gets a turn."""
UPDATE_SECONDS = 0.1
"""Between the updates of a long stretch of play."""

NO_SUCH_TABLE = "There is no such table. Tables last only as long as the server runs."

logger = logging.getLogger(__name__)


class Room:
    """Keeps one table playing while any page watches, and tells the pages when it has changed."""

    def __init__(self, table: Table, card: TableCard, turn: asyncio.Lock) -> None:
        self.table = table
        self.card = card
        self.watchers: set[asyncio.Event] = set()
        self.is_stuck = False
        """The engine or a bot raised. Play is tried again at the next plan or visit."""
        self._turn = turn
        self._view: Wire | None = None
        self._playing: asyncio.Task[None] | None = None

    @property
    def is_spare(self) -> bool:
        """Nobody is watching, and no person has a game in progress to come back to."""
        return not self.watchers and (self.table.is_over or not self.table.has_taken_plans)

    @contextmanager
    def watched(self, changed: asyncio.Event) -> Iterator[None]:
        self.watchers.add(changed)
        self.is_stuck = False
        self._keep_playing()
        try:
            yield
        finally:
            self.watchers.remove(changed)

    def view(self) -> Wire:
        if self._view is None:
            self._view = self.table.view()
        return self._view

    def give(self, plans: Sequence[Any]) -> None:
        self.table.give(plans)
        self.is_stuck = False
        self._advance(ANSWER_SECONDS)
        self._announce()
        self._keep_playing()

    def _should_play(self) -> bool:
        return bool(self.watchers) and self.table.can_advance and not self.is_stuck

    def _keep_playing(self) -> None:
        if self._should_play() and (self._playing is None or self._playing.done()):
            self._playing = asyncio.create_task(self._play())

    async def _play(self) -> None:
        while self._should_play():
            update_due = perf_counter() + UPDATE_SECONDS
            while self._should_play() and perf_counter() < update_due:
                # Rooms take turns, so the loop runs one slice a round however many are playing.
                async with self._turn:
                    self._advance(SLICE_SECONDS)
                    await asyncio.sleep(0)
            self._announce()

    def _advance(self, seconds: float) -> None:
        self._view = None
        try:
            self.table.advance(seconds)
        except Exception:
            logger.exception("A game of %s stopped on a fault.", self.card.scenario)
            self.is_stuck = True

    def _announce(self) -> None:
        for changed in self.watchers:
            changed.set()


class Rooms:
    """Every open table, by an id that can't be guessed."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._rooms: dict[str, Room] = {}
        self._turn = asyncio.Lock()

    @property
    def watchers(self) -> int:
        return sum(len(room.watchers) for room in self._rooms.values())

    def get(self, id: str) -> Room | None:
        return self._rooms.get(id)

    def open(self, table: Table, card: TableCard) -> str:
        if len(self._rooms) >= self._limits.tables:
            self._clear_oldest_spare()
        key = secrets.token_urlsafe(12)
        self._rooms[key] = Room(table, card, self._turn)
        return key

    def _clear_oldest_spare(self) -> None:
        spare = next((key for key, room in self._rooms.items() if room.is_spare), None)
        if spare is None:
            raise HTTPException(
                HTTPStatus.SERVICE_UNAVAILABLE,
                f"{self._limits.tables} games are being played, which is the limit. "
                "Finish one and close its page, or restart the server to end them all.",
            )
        del self._rooms[spare]
