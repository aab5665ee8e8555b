"""Times MAgent2's battle game, and prints JSON. It runs in its own environment.

"scripted" plays whole fights with a vectorised player that chases and strikes.
"random" is the bare C++ engine, with no thinking at all.
"""

import json
import sys
import time
from typing import Any

import magent2
import numpy as np
from magent2.environments.battle.battle import default_reward_args, get_config

# Head counts, the map's size, and the agents in a file.
FIGHTS = {"5v8": ((5, 8), 20, 4), "200v200": ((200, 200), 72, 20)}
TICK_LIMIT = 200
ACTIONS = 21
MOVES = np.array([(x, y) for y in range(-2, 3) for x in range(-2, 3) if x * x + y * y <= 4])
STRIKES = np.array([[13, 14, 15], [16, 0, 17], [18, 19, 20]])  # actions by [dy + 1, dx + 1]
rng = np.random.default_rng(1)


def chase(ours: Any, theirs: Any) -> Any:
    """Each agent strikes its nearest foe if adjacent, or else moves as near to it as it can."""
    dx = theirs[None, :, 0] - ours[:, None, 0]
    dy = theirs[None, :, 1] - ours[:, None, 1]
    offset = theirs[(dx * dx + dy * dy).argmin(1)] - ours
    left = ((offset[:, None] - MOVES[None]) ** 2).sum(2).astype(float)
    left[left == 0] = np.inf
    left += rng.random(left.shape) * 3  # or agents queue for ever behind each other
    toward = np.clip(offset, -1, 1) + 1
    adjacent = np.abs(offset).max(1) <= 1
    return np.where(adjacent, STRIKES[toward[:, 1], toward[:, 0]], left.argmin(1))


def line_up(count: int, direction: int, size: int, rows: int) -> list[list[int]]:
    middle = size // 2
    return [
        [middle + direction * (3 + 2 * (n // rows)), middle - rows + 2 * (n % rows), 0]
        for n in range(count)
    ]


def measure(fight: str, scripted: bool, seconds: float) -> dict[str, float]:
    (first, second), size, rows = FIGHTS[fight]
    config = get_config(size, False, 1, **default_reward_args)
    world = magent2.GridWorld(config, map_size=size)
    sides = world.get_handles()
    starts = [line_up(first, -1, size, rows), line_up(second, 1, size, rows)]
    games = figure_turns = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        world.reset()
        for side, start in zip(sides, starts, strict=True):
            world.add_agents(side, method="custom", pos=start)
        for _ in range(TICK_LIMIT):
            places = [world.get_pos(side) for side in sides] if scripted else []
            for n, side in enumerate(sides):
                if scripted:
                    orders = chase(places[n], places[1 - n]).astype(np.int32)
                else:
                    orders = rng.integers(0, ACTIONS, world.get_num(side), dtype=np.int32)
                world.set_action(side, orders)
                figure_turns += len(orders)
            is_over = world.step()
            world.clear_dead()
            if is_over:
                break
        games += 1
    return {"games": games, "figure_turns": figure_turns, "seconds": spent}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], sys.argv[2] == "scripted", float(sys.argv[3]))))
