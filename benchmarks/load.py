"""Keeps many shared tables busy, and prints as JSON how long each order took to answer, in ms.

Each table has a guest who plays against a bot, with the host and a spectator looking on. A game
that ends is replaced. Besides them, two bots fight one battle after another, and every battle has
one more spectator, who never reads.
"""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from random import Random
from socket import SO_RCVBUF, SOL_SOCKET
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection

from benchmarks.protocol import Player, Server

FIGHT, BATTLE = "sewerscum/reference", "doubletime/reference"
TABLES = [BATTLE] * 10 + [FIGHT] * 90
SECONDS = 60


async def look_on(socket: ClientConnection) -> None:
    async for _ in socket:
        pass


class Load:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._seeds = count()
        self._opening = asyncio.Lock()
        self._all_seated = asyncio.Barrier(len(TABLES) + 1)
        self._answered: dict[str, list[float]] = {FIGHT: [], BATTLE: []}
        self._asked_again: dict[str, list[float]] = {FIGHT: [], BATTLE: []}
        self._bot_games = 0

    async def measure(self) -> dict[str, Any]:
        random = Random(1)
        await asyncio.gather(
            self._bots(), *(self._table(scenario, random.random()) for scenario in TABLES)
        )
        return {
            "tables": len(TABLES),
            "seconds": SECONDS,
            "answered": self._answered,
            "asked_again": self._asked_again,
            "bot_games": self._bot_games,
        }

    @asynccontextmanager
    async def _game(self, scenario: str, first: str) -> AsyncIterator[Player]:
        server = self._server
        async with AsyncExitStack() as stack:

            async def join(key: str) -> ClientConnection:
                socket = await server.socket(table, key)
                stack.callback(socket.transport.close)
                return socket

            async with self._opening:  # one host opens them all
                table = await server.open_table(scenario, "person", next(self._seeds))
            seats = [{"side": 0, "player": first}, {"side": 1, "player": "scripted"}]
            keys = (await server.ask("PUT", f"tables/{table}/seats", {"seats": seats}))["keys"]
            spectators = keys.pop("spectators")
            for key in server.host_key, spectators:
                stack.callback(asyncio.create_task(look_on(await join(key))).cancel)
            if scenario == BATTLE:
                stalled = (await join(spectators)).transport
                stalled.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_RCVBUF, 4096)
                stalled.pause_reading()
            yield await Player(await join(next(iter(keys.values()), server.host_key))).settle()

    async def _table(self, scenario: str, phase: float) -> None:
        async with AsyncExitStack() as stack:
            player = await stack.enter_async_context(self._game(scenario, "guest"))
            await self._all_seated.wait()
            start = perf_counter() + phase
            for second in range(SECONDS):
                if player.is_over:
                    await stack.aclose()
                    player = await stack.enter_async_context(self._game(scenario, "guest"))
                await asyncio.sleep(start + second - perf_counter())
                began = perf_counter()
                self._answered[scenario].append(await player.give_order())
                await player.settle()
                self._asked_again[scenario].append((perf_counter() - began) * 1000)

    async def _bots(self) -> None:
        await self._all_seated.wait()
        end = perf_counter() + SECONDS
        while perf_counter() < end:
            async with self._game(BATTLE, "scripted"):
                self._bot_games += 1


if __name__ == "__main__":
    print(json.dumps(asyncio.run(Load(Server(sys.argv[1])).measure())))
