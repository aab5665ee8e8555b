"""When a bot's medic leaves the fight to others, and for whom."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dicewright.sewerscum.bots.survey import Survey
from dicewright.sewerscum.rules.fighters import Fighter, State
from dicewright.sewerscum.rules.medic import has_medic
from dicewright.sewerscum.rules.orders import Treat

_ROOM_TO_WORK: Final = 2
_NO_HURRY: Final = 1_000_000
_LAST_CHANCE: Final = 3


def choose_patient(survey: Survey) -> Fighter | None:
    """The most urgent of those whom it can still save, with no foe at its own elbow."""
    battle, me = survey.battle, survey.me
    if survey.gap < _ROOM_TO_WORK or len(me.profile.effects) == 0:
        return None
    patient: Fighter | None = None
    least: i64 = _NO_HURRY + 1
    for ally in battle.team(me.side):
        if not ally.needs_medic():
            continue
        if patient is None and not has_medic(battle, me):
            return None
        spare = _seconds_to_spare(survey, ally)
        is_worth_it = spare <= _LAST_CHANCE or not _is_threatened(survey, ally)
        if 0 <= spare < least and is_worth_it and not _is_tended(survey, ally):
            patient, least = ally, spare
    return patient


def _seconds_to_spare(survey: Survey, ally: Fighter) -> i64:
    if ally.state is not State.DYING:
        return _NO_HURRY
    battle, me = survey.battle, survey.me
    travel = max(survey.ground().walk(ally.square, me.square) - 2, 0) // me.profile.run
    begins = max(battle.second + travel, me.ready_at)
    return ally.dies_after - begins - battle.rules.medic_cooldown


def _is_threatened(survey: Survey, ally: Fighter) -> bool:
    battle = survey.battle
    for foe in battle.foes(ally):
        is_close = battle.grid.distance(foe.square, ally.square) <= _ROOM_TO_WORK + 1
        if is_close and foe.is_seen and foe.is_conscious():
            return True
    return False


def _is_tended(survey: Survey, ally: Fighter) -> bool:
    for medic in survey.battle.team(ally.side):
        if medic.patient == ally.id or (
            isinstance(medic.deed, Treat) and medic.deed.patient == ally.id
        ):
            return True
    return False
