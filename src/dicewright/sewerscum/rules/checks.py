"""Skill checks (S4), and the doors that call for them."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.board import is_next_to
from dicewright.sewerscum.rules.cooldown import is_ready, start_cooldown
from dicewright.sewerscum.rules.fighters import Fighter
from dicewright.sewerscum.rules.pools import pool_of, roll_successes
from dicewright.sewerscum.rules.profiles import Quantity
from dicewright.sewerscum.rules.talents import add_effects
from dicewright.sewerscum.rules.terrain import DOOR


def roll_check(battle: Battle, fighter: Fighter, attribute: i64) -> i64:
    pool = pool_of(battle, fighter, attribute)
    add_effects(battle, pool, Quantity.CHECK_DICE, fighter, None)
    return roll_successes(battle, fighter, pool)


def can_open(battle: Battle, fighter: Fighter, door: i64) -> bool:
    """A stuck door is a check, and so waits for the Cooldown."""
    return (
        battle.terrain.tile(door) == DOOR
        and is_next_to(battle, fighter.square, door)
        and (is_ready(battle, fighter) or door not in battle.setup.stuck_doors)
    )


def try_door(battle: Battle, fighter: Fighter, door: i64) -> None:
    if battle.terrain.tile(door) != DOOR:
        return  # Someone earlier in the order has just opened it.
    check = battle.setup.stuck_doors.get(door)
    if check is not None:
        start_cooldown(battle, fighter, check.cooldown, check.roots)
        attribute: i64 = getattr(fighter.profile.spec, check.attribute)
        if roll_check(battle, fighter, attribute) < check.successes:
            battle.recorder.door_held(fighter, door)
            return
    battle.terrain = battle.terrain.with_door_opened(door)
    battle.recorder.opened(fighter, door)
