"""What a bot's party does between encounters. It goes by the chart alone."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from dicewright.core.game import Order
from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.chart import UNCHARTED, is_charted, known_tile, was_sighted
from dicewright.sewerscum.rules.checks import feature_pool, is_untried
from dicewright.sewerscum.rules.exploring import can_try, way_out
from dicewright.sewerscum.rules.fighters import NOBODY, Fighter
from dicewright.sewerscum.rules.grid import DIRECTIONS, NOWHERE
from dicewright.sewerscum.rules.orders import WAIT, Leave, Rest, Try, Walk
from dicewright.sewerscum.rules.setup import Goal
from dicewright.sewerscum.rules.terrain import CACHE, CHANNEL, EXIT, FLOOR, GOAL, LEVER
from dicewright.sewerscum.rules.trails import UNREACHED, spread_from, steps_to, walkers

# In steps: how far out of its way the party goes for a cache, or to avoid a check.
_DETOUR: Final = 10
_CHECK_BOTHER: Final = 8
_HARM_BOTHER: Final = 4
_WIDEST_JUMP: Final = 4
# In hundredths of the party's Wounds.
_RESTS_BELOW: Final = 75
_RETREATS_BELOW: Final = 35


def choose_party_order(battle: Battle) -> Order:
    vigour = _vigour(battle)
    if vigour < _RESTS_BELOW and battle.progress.rests < battle.rules.rests:
        return Rest()
    reached = spread_from(battle, NOBODY)
    goal = goal_square(battle, reached)
    is_spent = goal == NOWHERE and (vigour < _RETREATS_BELOW or is_goal_lost(battle))
    if not is_spent:
        lead = nearest_lead(battle, reached, goal != NOWHERE)
        if lead != NOWHERE:
            return _pursue(battle, lead)
    if goal == NOWHERE:
        goal = nearest_tile(battle, reached, EXIT)
    if goal == NOWHERE:
        return WAIT
    if steps_to(battle, goal) > 0:
        return Walk(NOBODY, goal)
    return WAIT if way_out(battle) == NOWHERE else Leave()


def goal_square(battle: Battle, reached: vec[i64]) -> i64:
    """Where to go to meet the goal, if the way is known."""
    goal = battle.setup.goal
    if battle.progress.is_goal_met:
        return reached[0]
    if goal is Goal.RETRIEVE and battle.progress.carrier != NOBODY:
        return nearest_tile(battle, reached, EXIT)
    if goal is Goal.RETRIEVE or goal is Goal.CLEAR or is_goal_lost(battle):
        return NOWHERE
    return nearest_tile(battle, reached, GOAL)


def is_goal_lost(battle: Battle) -> bool:
    for goblin in battle.team(GOBLINS):
        if goblin.is_ward and not goblin.is_conscious():
            return True
    return False


def nearest_tile(battle: Battle, reached: vec[i64], tile: i64) -> i64:
    for square in reached:
        if battle.terrain.tile(square) == tile:
            return square
    return NOWHERE


def nearest_lead(battle: Battle, reached: vec[i64], only_caches: bool) -> i64:
    """The edge of the chart, something to try, or at last a corner that was never in sight."""
    offsets = battle.grid.steps
    lead: i64 = NOWHERE
    least: i64 = _DETOUR if only_caches else UNREACHED
    for square in reached:
        steps = steps_to(battle, square)
        if steps >= least:
            break
        for direction in range(i64(DIRECTIONS)):
            beside = square + offsets[direction]
            if not is_charted(battle, beside):
                if steps > 0 and not only_caches:
                    return square
            elif not battle.terrain.is_open(beside) and direction & 1 == 0:
                cost = steps + _bother(battle, beside, offsets[direction], only_caches)
                if cost < least:
                    lead, least = beside, cost
    if lead == NOWHERE and not only_caches:
        lead = _behind_a_pulled_lever(battle)
    if lead == NOWHERE and battle.setup.goal is Goal.CLEAR and not only_caches:
        for square in reached:
            if steps_to(battle, square) > 0 and not was_sighted(battle, square):
                return square
    return lead


def doorstep(battle: Battle, square: i64) -> i64:
    """The nearest square from which to try that one, by the latest spread. Or NOWHERE."""
    nearest: i64 = NOWHERE
    least: i64 = UNREACHED
    for direction in range(i64(DIRECTIONS)):
        beside = square + battle.grid.steps[direction]
        steps = 2 * steps_to(battle, beside) + 3 * (direction & 1)  # square on, for the view
        if steps < least and battle.terrain.has_sight(beside, square):
            nearest, least = beside, steps
    return nearest


def fittest(battle: Battle, square: i64, goblins: list[Fighter]) -> Fighter:
    """The largest pool for a check, and of equals the hardiest. A ward only if it is alone."""
    feature = battle.setup.features.get(square)
    best, most = goblins[0], i64(-UNREACHED)
    for goblin in goblins:
        dice = 0 if feature is None else feature_pool(battle, goblin, feature).total
        merit = 1000 * dice + min(goblin.wounds(), 999) - (UNREACHED if goblin.is_ward else 0)
        if merit > most:
            best, most = goblin, merit
    return best


def _behind_a_pulled_lever(battle: Battle) -> i64:
    """Where to look at a way that was shut when last seen."""
    for square in battle.progress.spent:
        for barrier in battle.setup.features[square].opens:
            step = doorstep(battle, barrier) if battle.terrain.is_barrier(barrier) else NOWHERE
            if step != NOWHERE and steps_to(battle, step) > 0:
                return step
    return NOWHERE


def _pursue(battle: Battle, lead: i64) -> Order:
    if battle.terrain.is_open(lead):
        return Walk(NOBODY, lead)
    step = doorstep(battle, lead)
    if steps_to(battle, step) > 0:
        return Walk(NOBODY, step)
    at_hand = [goblin for goblin in walkers(battle, NOBODY) if can_try(battle, goblin, lead)]
    return Try(fittest(battle, lead, at_hand).id, lead)


def _bother(battle: Battle, square: i64, onward: i64, only_caches: bool) -> i64:
    """In steps. UNREACHED for what leads nowhere new, or is beyond every goblin."""
    tile = battle.terrain.tile(square)
    if not is_untried(battle, GOBLINS, square) or (only_caches and tile != CACHE):
        return UNREACHED
    is_fixture = LEVER <= tile <= CACHE
    if not is_fixture and not _leads_on(battle, square, onward):
        return UNREACHED
    feature = battle.setup.features.get(square)
    if feature is None:
        return 1
    best = fittest(battle, square, walkers(battle, NOBODY))
    if feature_pool(battle, best, feature).total < feature.successes:
        return UNREACHED
    return 0 if is_fixture else _CHECK_BOTHER * feature.successes + _HARM_BOTHER * feature.harm


def _leads_on(battle: Battle, barrier: i64, onward: i64) -> bool:
    beyond = barrier + onward
    for _ in range(_WIDEST_JUMP):
        if known_tile(battle, beyond) == CHANNEL:
            beyond += onward
    tile = known_tile(battle, beyond)
    return tile == UNCHARTED or (tile >= FLOOR and steps_to(battle, beyond) == UNREACHED)


def _vigour(battle: Battle) -> i64:
    left: i64 = 0
    full: i64 = 0
    for goblin in battle.team(GOBLINS):
        full += goblin.profile.wounds
        left += goblin.wounds() if goblin.is_conscious() else 0
    return 100 * left // full
