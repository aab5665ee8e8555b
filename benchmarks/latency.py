"""Plays a scenario over a server's WebSocket, and prints as JSON how long each plan took, in ms."""

import asyncio
import json
import sys

from benchmarks.protocol import Player, Server

GAMES = 10
PAUSE = 0.005
"""Between plans, to keep within the server's limit on messages."""


async def measure(server: Server, scenario: str) -> list[float]:
    times = []
    for seed in range(GAMES):
        table = await server.open_table(scenario, "person", seed)
        async with await server.socket(table, server.host_key) as socket:
            player = Player(socket)
            while not (await player.settle()).is_over:
                await asyncio.sleep(PAUSE)
                times.append(await player.give_order())
    return times


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure(Server(sys.argv[1]), sys.argv[2]))))
