"""Cooldown (S16): one clock for each fighter, whatever it last did."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.fighters import Fighter
from dicewright.sewerscum.rules.recorder import Happening


def is_ready(battle: Battle, fighter: Fighter) -> bool:
    return battle.second >= fighter.ready_at


def start_cooldown(battle: Battle, fighter: Fighter, seconds: i64, roots: bool) -> None:
    wait = seconds if battle.rules.cooldown_is_inclusive else seconds + 1
    fighter.ready_at = battle.second + max(wait, 1)
    if roots:
        fighter.moves_at = fighter.ready_at


def suffer_delay(battle: Battle, fighter: Fighter) -> None:
    """A hit that lengthens its target's Cooldown does so once the second's actions are done."""
    if fighter.is_conscious():
        fighter.ready_at = max(fighter.ready_at, battle.second + 1) + fighter.incoming_delay
        battle.recorder.befell(fighter, Happening.DELAYED)
    fighter.incoming_delay = 0
