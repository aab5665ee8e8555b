"""Starting an encounter: surprise (S9), initiative (S10) and the order of moving (S12)."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from dicewright.sewerscum.rules.battle import GOBLINS, HOSTILES, Battle
from dicewright.sewerscum.rules.checks import roll_check
from dicewright.sewerscum.rules.fighters import Fighter, State
from dicewright.sewerscum.rules.perception import update_views
from dicewright.sewerscum.rules.pools import dice_in, pool_of, roll_pips, roll_successes
from dicewright.sewerscum.rules.profiles import Quantity
from dicewright.sewerscum.rules.progress import Stand
from dicewright.sewerscum.rules.recorder import Happening
from dicewright.sewerscum.rules.rousing import bring_on
from dicewright.sewerscum.rules.setup import ROLLED
from dicewright.sewerscum.rules.talents import add_effects

_UNROLLED: Final = -1


def start_encounter(battle: Battle, is_ambush: bool) -> None:
    update_views(battle)
    if battle.setup.is_delve:
        battle.recorder.met(battle.progress.stand is Stand.UNDER_WAY)
    is_surprise = is_ambush and not _spots_ambush(battle)
    for fighter in battle.fighters:
        fighter.initiative = _roll_initiative(battle, fighter)
    battle.order = _moving_order(battle)
    if is_surprise:
        _stagger(battle, battle.team(GOBLINS), 1 + battle.rules.surprise_seconds)
    else:
        _stagger(battle, battle.fighters, 1)
    for fighter in battle.fighters:
        if fighter.is_conscious():
            battle.recorder.befell(fighter, Happening.INITIATIVE)


def closest_pair(battle: Battle) -> tuple[Fighter, Fighter]:
    """The goblin closest to a hostile, and that hostile: of equals, the most perceptive (S9)."""
    pairs = [
        (
            battle.grid.distance(goblin.square, hostile.square),
            -goblin.profile.perception,
            -hostile.profile.perception,
            goblin.id,
            hostile.id,
        )
        for goblin in battle.team(GOBLINS)
        for hostile in battle.team(HOSTILES)
        if goblin.is_conscious() and hostile.is_conscious()
    ]
    closest = min(pairs)
    return battle.fighters[closest[3]], battle.fighters[closest[4]]


def admit_latecomers(battle: Battle) -> None:
    """A latecomer starts next second, and moves first (S10)."""
    are_due = not battle.setup.is_delve or battle.progress.stand is Stand.UNDER_WAY
    for fighter in battle.fighters:
        if fighter.arrives_after == 0 or fighter.arrives_after > battle.second:
            continue
        if fighter.state is State.ABSENT and are_due:
            bring_on(battle, fighter)
        if fighter.is_conscious():
            fighter.arrives_after = 0
            others = [other for other in battle.order if other is not fighter]
            others.insert(0, fighter)
            battle.order = vec[Fighter](others)
            battle.recorder.befell(fighter, Happening.ARRIVED)


def _spots_ambush(battle: Battle) -> bool:
    """Both roll Perception, and a tie spots it (S9). The ambushers know where their prey is."""
    for goblin in battle.team(GOBLINS):
        if goblin.is_conscious():
            goblin.last_seen = goblin.square
    scout, ambusher = closest_pair(battle)
    watch = roll_check(battle, scout, scout.profile.perception)
    stealth = roll_check(battle, ambusher, ambusher.profile.perception)
    battle.recorder.ambushed(scout, ambusher, watch >= stealth)
    return watch >= stealth


def _roll_initiative(battle: Battle, fighter: Fighter) -> i64:
    if not fighter.is_conscious():
        return _UNROLLED
    pool = pool_of(battle, fighter, fighter.profile.agility)
    add_effects(battle, pool, Quantity.INITIATIVE_DICE, fighter, None)
    fixed = battle.setup.initiatives[fighter.id]
    if fixed != ROLLED:
        for _ in range(dice_in(pool)):
            battle.dice.d6()  # So that on the same seed everyone else rolls as they would have.
        return fixed
    if battle.rules.initiative_counts_pips:
        return roll_pips(battle, fighter, pool)
    return roll_successes(battle, fighter, pool)


def _stagger(battle: Battle, fighters: vec[Fighter], first_second: i64) -> None:
    """The best result starts first. Each distinct result takes a second; ties start together."""
    second = first_second - battle.rules.entry_seconds
    result: i64 = _UNROLLED
    for place in range(len(battle.order) - 1, -1, -1):
        fighter = battle.order[place]
        if fighter.initiative != _UNROLLED and fighter in fighters:
            if fighter.initiative != result:
                second += battle.rules.entry_seconds
                result = fighter.initiative
            fighter.starts_at = second


def _moving_order(battle: Battle) -> vec[Fighter]:
    """Lowest initiative first; ties go by Agility, then by lot (S12)."""
    order = battle.fighters[:]
    for place in range(i64(1), len(order)):
        lot = place - battle.dice.below(place + 1)
        order[place], order[lot] = order[lot], order[place]
    for sorted_count in range(i64(1), len(order)):
        place = sorted_count
        while place > 0 and _is_slower(order[place], order[place - 1]):
            order[place], order[place - 1] = order[place - 1], order[place]
            place -= 1
    return order


def _is_slower(one: Fighter, other: Fighter) -> bool:
    if one.initiative != other.initiative:
        return one.initiative < other.initiative
    return one.profile.agility < other.profile.agility
