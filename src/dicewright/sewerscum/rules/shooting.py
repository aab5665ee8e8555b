"""Shots (S20, S21), and spells, which are shots rolled with Willpower (S4)."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.core.tally import Tally
from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.board import gives_cover, is_in_melee
from dicewright.sewerscum.rules.fighters import Pace, Strike
from dicewright.sewerscum.rules.pools import pool_of
from dicewright.sewerscum.rules.profiles import Quantity
from dicewright.sewerscum.rules.recorder import Reason
from dicewright.sewerscum.rules.talents import add_effects, permits
from dicewright.sewerscum.rules.tuning import Rules


def shot_hits(attack: i64, defense: i64, rules: Rules) -> bool:
    """A shot must defeat Defense (S20)."""
    return attack > defense or (attack == defense and rules.shot_ties_hit)


def shot_pool(battle: Battle, strike: Strike) -> Tally:
    """Ballistic Skill or Willpower, with the modifiers of S21. They all stack."""
    rules, shooter, weapon = battle.rules, strike.attacker, strike.weapon
    ignores_cover = permits(battle, Quantity.IGNORE_COVER, shooter, strike)
    skill = shooter.profile.willpower if weapon.is_spell else shooter.profile.ballistic_skill
    pool = pool_of(battle, shooter, skill)
    if strike.pace is Pace.RUN:
        pool.add(Reason.RUNNING_SHOT, rules.running_shot_dice)
    if strike.is_parting or is_in_melee(battle, shooter, strike.square):
        pool.add(Reason.SHOOTER_IN_MELEE, rules.shooter_in_melee_dice)
    if not ignores_cover and gives_cover(battle, shooter, strike.square, strike.target_square):
        pool.add(Reason.COVER, rules.cover_dice)
    if strike.is_parting or is_in_melee(battle, strike.target, strike.target_square):
        pool.add(Reason.TARGET_IN_MELEE, rules.target_in_melee_dice)
    distance = battle.grid.distance(strike.square, strike.target_square)
    if distance <= weapon.short_range:
        pool.add(Reason.SHORT_RANGE, rules.short_range_dice)
    elif distance > weapon.middle_range:
        pool.add(Reason.LONG_RANGE, rules.long_range_dice)
    add_effects(battle, pool, Quantity.ATTACK_DICE, shooter, strike)
    return pool
