"""Finding the way by the chart alone, between encounters (S8). Every step counts as one."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.chart import is_charted
from dicewright.sewerscum.rules.fighters import NOBODY, Fighter
from dicewright.sewerscum.rules.grid import DIRECTIONS, NOWHERE

UNREACHED: Final = 1_000_000


def walkers(battle: Battle, figure: i64) -> list[Fighter]:
    """One goblin, or for NOBODY the whole party."""
    return [
        goblin
        for goblin in battle.team(GOBLINS)
        if goblin.is_standing() and figure in (NOBODY, goblin.id)
    ]


def spread(battle: Battle, starts: list[int]) -> vec[i64]:
    """The squares that can be walked to, nearest first. `steps_to` then gives how far each is."""
    steps, offsets = battle.terrain.workings.steps, battle.grid.steps
    for square in range(len(steps)):
        steps[square] = UNREACHED
    queue = vec[i64](starts)
    for square in queue:
        steps[square] = 0
    done: i64 = 0
    while done < len(queue):
        square = queue[done]
        done += 1
        for direction in range(i64(DIRECTIONS)):
            beyond = square + offsets[direction]
            if steps[beyond] == UNREACHED and _is_known_step(battle, square, direction):
                steps[beyond] = steps[square] + 1
                queue = append(queue, beyond)
    return queue


def spread_from(battle: Battle, figure: i64) -> vec[i64]:
    return spread(battle, [goblin.square for goblin in walkers(battle, figure)])


def steps_to(battle: Battle, square: i64) -> i64:
    """By the latest `spread`."""
    return battle.terrain.workings.steps[square]


def next_step(battle: Battle, square: i64, goal: i64, must_be_free: bool) -> i64:
    """The straightest step nearer to where the latest `spread` began, or NOWHERE."""
    direction = battle.grid.direction(square, goal)
    for swerve in range(i64(DIRECTIONS)):
        direction = (direction + (swerve if swerve & 1 else -swerve)) & (DIRECTIONS - 1)
        beyond = square + battle.grid.steps[direction]
        if (
            steps_to(battle, beyond) < steps_to(battle, square)
            and _is_known_step(battle, square, direction)
            and not (must_be_free and battle.is_taken(beyond))
        ):
            return beyond
    return NOWHERE


def _is_known_step(battle: Battle, square: i64, direction: i64) -> bool:
    offsets = battle.grid.steps
    if not battle.terrain.allows_step(square, direction):
        return False
    return _is_known(battle, square + offsets[direction]) and (
        direction & 1 == 0
        or (
            _is_known(battle, square + offsets[direction - 1])
            and _is_known(battle, square + offsets[(direction + 1) & (DIRECTIONS - 1)])
        )
    )


def _is_known(battle: Battle, square: i64) -> bool:
    return is_charted(battle, square) and square not in battle.progress.unnoticed
