"""Sharing one event loop between people's orders and bots that play on in the background."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

GIVE_WAY_SECONDS = 0.25
"""The longest that a table of bots alone waits for the server to have nothing else to do."""
IDLE_ROUND_SECONDS = 0.0005
"""A round of the event loop that is this short has done no table's work."""
NAP_SECONDS = 0.005


class Turns:
    def __init__(self) -> None:
        self.background = asyncio.Lock()
        """Held for a slice of play that nobody is waiting on."""
        self._orders_in_hand = 0

    @asynccontextmanager
    async def urgent(self) -> AsyncIterator[None]:
        self._orders_in_hand += 1
        try:
            yield
        finally:
            self._orders_in_hand -= 1

    async def lull(self) -> None:
        """The loop looks idle while an order is being saved, so those are counted too."""
        deadline = perf_counter() + GIVE_WAY_SECONDS
        while (began := perf_counter()) < deadline:
            await asyncio.sleep(NAP_SECONDS if self._orders_in_hand else 0)
            if not self._orders_in_hand and perf_counter() - began < IDLE_ROUND_SECONDS:
                return
