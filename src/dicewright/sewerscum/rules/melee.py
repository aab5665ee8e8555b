"""Close combat (S18, S19)."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.core.tally import Tally
from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.board import reaches, struck_arc
from dicewright.sewerscum.rules.fighters import Arc, Fighter, Pace, Strike
from dicewright.sewerscum.rules.pools import pool_of
from dicewright.sewerscum.rules.profiles import Quantity
from dicewright.sewerscum.rules.recorder import Reason
from dicewright.sewerscum.rules.talents import add_effects
from dicewright.sewerscum.rules.tuning import Rules


def blow_hits(attack: i64, defense: i64, rules: Rules) -> bool:
    """Equal or more successes hit (S18)."""
    return attack >= defense and (attack > 0 or not rules.melee_needs_success)


def melee_pool(battle: Battle, strike: Strike) -> Tally:
    """Combat Skill, with the modifiers of S19."""
    rules, attacker = battle.rules, strike.attacker
    pool = pool_of(battle, attacker, attacker.profile.combat_skill)
    if strike.pace is Pace.RUN:
        pool.add(Reason.RUNNING_BLOW, rules.running_melee_dice)
    pool.add(Reason.GANG_UP, gang_up_bonus(battle, attacker, strike.target_square))
    arc = struck_arc(battle, strike)
    if arc is Arc.FLANK:
        pool.add(Reason.FLANK, rules.flank_dice)
    elif arc is Arc.REAR:
        pool.add(Reason.REAR, rules.rear_dice)
    elif arc is Arc.PRONE:
        pool.add(Reason.TARGET_PRONE, rules.prone_target_dice)
    add_effects(battle, pool, Quantity.ATTACK_DICE, attacker, strike)
    return pool


def gang_up_bonus(battle: Battle, attacker: Fighter, target_square: i64) -> i64:
    """Dice for each able ally that has the target within its melee reach (S19)."""
    bonus: i64 = 0
    for ally in battle.team(attacker.side):
        if (
            ally is not attacker
            and ally.is_able(battle.second)
            and ally.weapon.is_melee
            and reaches(battle, ally, ally.weapon, ally.square, target_square)
        ):
            bonus += battle.rules.gang_up_dice
    return min(bonus, battle.rules.gang_up_limit)


def denies_defense(battle: Battle, strike: Strike) -> bool:
    """The variant in which a blow from the rear can't be defended (S19)."""
    return (
        battle.rules.rear_denies_defense
        and strike.weapon.is_melee
        and struck_arc(battle, strike) is Arc.REAR
    )
