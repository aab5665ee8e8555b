"""How figures stand to one another: arcs, cover and reach (S6, S7, S15)."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.fighters import Arc, Fighter, Strike
from dicewright.sewerscum.rules.grid import NOWHERE
from dicewright.sewerscum.rules.profiles import Weapon
from dicewright.sewerscum.rules.terrain import FAR, GRATE, OBSTACLE


def arc(battle: Battle, square: i64, facing: i64, other: i64) -> Arc:
    """Where the other square lies, seen from a fighter that stands and faces so (S7)."""
    angle = battle.grid.angle(square, facing, other)
    if angle <= battle.rules.front_arc:
        return Arc.FRONT
    return Arc.FLANK if angle <= battle.rules.flank_arc else Arc.REAR


def struck_arc(battle: Battle, strike: Strike) -> Arc:
    """A prone target has no flank or rear (S19)."""
    if not strike.target.is_standing():
        return Arc.PRONE
    if not strike.attacker.profile.may_flank:
        return Arc.FRONT
    return arc(battle, strike.target_square, strike.target_facing, strike.square)


def faces(battle: Battle, square: i64, facing: i64, target: i64) -> bool:
    """Whether that facing allows the attack (S7). Whoever lies underfoot is always in front."""
    if battle.rules.attacks_any_arc or square == target:
        return True
    return arc(battle, square, facing, target) is Arc.FRONT


def is_next_to(battle: Battle, one: i64, other: i64) -> bool:
    """Adjacent, and not parted by the joint of two walls."""
    return battle.grid.distance(one, other) <= 1 and battle.terrain.has_sight(one, other)


def is_in_melee(battle: Battle, fighter: Fighter, square: i64) -> bool:
    """Next to a conscious foe (S21)."""
    for foe in battle.foes(fighter):
        if foe.is_conscious() and is_next_to(battle, square, foe.square):
            return True
    return False


def is_beside_ally(battle: Battle, fighter: Fighter, square: i64) -> bool:
    for ally in battle.team(fighter.side):
        if ally.id != fighter.id and ally.is_standing() and is_next_to(battle, square, ally.square):
            return True
    return False


def gives_cover(battle: Battle, shooter: Fighter, square: i64, target: i64) -> bool:
    """A low obstacle, a grate or a standing figure on the line (S6)."""
    terrain = battle.terrain
    for index in range(terrain.trace(square, target)):
        crossed = terrain.workings.line[index]
        if OBSTACLE <= terrain.tile(crossed) <= GRATE:
            return True
        if battle.is_taken(crossed) and battle.standing_on(crossed) is not shooter:
            return True
    return False


def reaches(battle: Battle, fighter: Fighter, weapon: Weapon, square: i64, target: i64) -> bool:
    """In range and in sight. A long weapon strikes over allies, never through foes (S15)."""
    terrain = battle.terrain
    distance = battle.grid.distance(square, target)
    if distance > weapon.range or not terrain.has_sight(square, target):
        return False
    if weapon.is_melee and distance > 1:
        for index in range(terrain.trace(square, target)):
            crossed = terrain.workings.line[index]
            if battle.is_taken(crossed) and battle.standing_on(crossed).side != fighter.side:
                return False
    return True


def nearest_free_square(battle: Battle, square: i64) -> i64:
    """The square itself if nobody stands there (S26). NOWHERE if all that it leads to is taken."""
    if not battle.is_taken(square):
        return square
    nearest: i64 = NOWHERE
    least: i64 = FAR
    for other in range(battle.grid.size):
        cost = battle.terrain.walk(square, other)
        if cost < least and not battle.is_taken(other):
            nearest, least = other, cost
    return nearest
