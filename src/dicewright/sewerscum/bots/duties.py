"""Where a delve's goal sends a bot's fighter during an encounter."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dicewright.sewerscum.bots.closing import approach
from dicewright.sewerscum.bots.survey import DIE, Survey
from dicewright.sewerscum.rules.battle import GOBLINS
from dicewright.sewerscum.rules.board import is_beside_ally
from dicewright.sewerscum.rules.goals import is_manned
from dicewright.sewerscum.rules.grid import NOWHERE
from dicewright.sewerscum.rules.movement import pace_to
from dicewright.sewerscum.rules.progress import Stand
from dicewright.sewerscum.rules.terrain import FAR

_SAFE_GAP: Final = 5
_SECONDS_TO_RETURN: Final = 2


def does_duty(survey: Survey) -> bool:
    """Returns whether the goal, rather than the nearest foe, has decided its move."""
    battle, me = survey.battle, survey.me
    if me.is_ward:
        _keep_clear(survey)
        return True
    if battle.progress.stand is not Stand.UNDER_WAY:
        return False
    is_late = battle.second + _SECONDS_TO_RETURN >= battle.setup.hold_seconds
    is_wanted = me.side == GOBLINS and is_late and not is_manned(battle)
    if not is_wanted and survey.gap < FAR:
        return False
    post = _nearest_post(survey)
    if post == NOWHERE:
        return False
    if post != me.square:
        approach(survey, post, 0, me.profile.sprint)
    return True


def _nearest_post(survey: Survey) -> i64:
    battle, me, ground = survey.battle, survey.me, survey.ground()
    post: i64 = NOWHERE
    least: i64 = FAR
    for square in battle.setup.goal_squares:
        cost = ground.walk(square, me.square)
        if cost < least and (me.side != GOBLINS or cost == 0 or not battle.is_taken(square)):
            post, least = square, cost
    return post


def _keep_clear(survey: Survey) -> None:
    """Away from the nearest foe, but with its escort."""
    battle, me = survey.battle, survey.me
    if survey.gap >= _SAFE_GAP:
        return
    threat = survey.nearest.square
    for near in battle.terrain.around(me.square):
        square = i64(near)
        score = DIE * min(battle.grid.distance(square, threat), _SAFE_GAP)
        score += 3 * DIE if is_beside_ally(battle, me, square) else 0
        if survey.could_win(score):
            score += survey.comfort(square, threat)
            if score > survey.best and pace_to(battle, me, square) is not None:
                survey.prefer(score, square, threat)
