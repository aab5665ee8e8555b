"""Rolling a pool of dice (S1), less the wound penalty (S22)."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.core.tally import Tally
from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.fighters import Fighter
from dicewright.sewerscum.rules.recorder import Reason
from dicewright.sewerscum.rules.tuning import Rules


def wound_penalty(damage: i64, rules: Rules) -> i64:
    return damage // rules.wounds_per_penalty * rules.penalty_dice


def pool_of(battle: Battle, fighter: Fighter, attribute: i64) -> Tally:
    pool = battle.recorder.tally(attribute)
    pool.add(Reason.WOUNDED, -fighter.penalty)
    return pool


def dice_in(pool: Tally) -> i64:
    return max(pool.total, 0)


def roll_successes(battle: Battle, fighter: Fighter, pool: Tally) -> i64:
    successes: i64 = 0
    for _ in range(dice_in(pool)):
        face = battle.dice.d6()
        pool.show(face)
        successes += 1 if face >= battle.rules.success_on else 0
    battle.recorder.rolled(fighter, pool, successes)
    return successes


def roll_pips(battle: Battle, fighter: Fighter, pool: Tally) -> i64:
    pips: i64 = 0
    for _ in range(dice_in(pool)):
        face = battle.dice.d6()
        pool.show(face)
        pips += face
    battle.recorder.rolled(fighter, pool, pips)
    return pips
