"""Exact odds of an attack, from the same pools and rules that resolve it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from dicewright.core.dice import FACES
from dicewright.sewerscum.rules.attacks import attack_pool, defense_pool, hit_damage, hits
from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.fighters import Fighter, Strike
from dicewright.sewerscum.rules.injury import add_damage, can_faint, grit_pool
from dicewright.sewerscum.rules.pools import dice_in
from dicewright.sewerscum.rules.tuning import Rules


@dataclass(frozen=True)
class Odds:
    hit: float
    damage: dict[int, float]
    """The chance of each amount that a hit can do."""

    @property
    def mean(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())


@lru_cache(maxsize=1024)
def successes(dice: int, success_on: int) -> tuple[float, ...]:
    """The chance of each number of successes, from 0 up."""
    p = (FACES + 1 - success_on) / FACES
    return tuple(comb(dice, k) * p**k * (1 - p) ** (dice - k) for k in range(dice + 1))


@lru_cache(maxsize=4096)
def margins(is_melee: bool, attack: int, defense: int, rules: Rules) -> dict[int, float]:
    """The chance of hitting by each margin."""
    chances: dict[int, float] = defaultdict(float)
    for scored, p in enumerate(successes(attack, rules.success_on)):
        for parried, q in enumerate(successes(defense, rules.success_on)):
            if hits(is_melee, scored, parried, rules):
                chances[scored - parried] += p * q
    return chances


def strike_odds(battle: Battle, strike: Strike) -> Odds:
    attack = dice_in(attack_pool(battle, strike))
    defense = dice_in(defense_pool(battle, strike))
    chances = margins(strike.weapon.is_melee, attack, defense, battle.rules)
    damage: dict[int, float] = defaultdict(float)
    for margin, chance in chances.items():
        damage[max(hit_damage(battle, strike, margin).total, 0)] += chance
    return Odds(sum(chances.values()), damage)


def drop_chance(battle: Battle, target: Fighter, odds: Odds) -> float:
    """That the attack leaves the target dying or knocked out."""
    return sum(chance * _drops(battle, target, amount) for amount, chance in odds.damage.items())


def _drops(battle: Battle, target: Fighter, damage: int) -> float:
    hurt = target.copy()
    has_new_penalty = add_damage(battle, hurt, damage)
    if hurt.wounds() <= 0:
        return 1.0
    if not has_new_penalty or not can_faint(battle, hurt):
        return 0.0
    grit = dice_in(grit_pool(battle, hurt))
    return sum(successes(grit, battle.rules.success_on)[: battle.rules.grit_successes])
