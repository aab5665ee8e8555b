"""Where a bot with a ranged weapon or spells moves."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dicewright.sewerscum.bots.closing import allows_action
from dicewright.sewerscum.bots.survey import DIE, WORST, Survey
from dicewright.sewerscum.rules.board import gives_cover, is_in_melee
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fighters import Fighter
from dicewright.sewerscum.rules.grid import NOWHERE
from dicewright.sewerscum.rules.movement import looks_free
from dicewright.sewerscum.rules.profiles import Weapon

_STEADY: Final = 6
_SAFE_GAP: Final = 5


def seek_shot(survey: Survey) -> bool:
    """Walks to a clear shot, or while cooling to safety. Returns whether it has a mark in range."""
    battle, me = survey.battle, survey.me
    rules, weapon = battle.rules, _longest_ranged(me)
    mark = _choose_mark(survey)
    if battle.grid.distance(me.square, mark.square) > weapon.range + me.profile.walk:
        return False
    ready = is_ready(battle, me)
    walks = battle.terrain.near_walks(me.square)
    for near in battle.terrain.around(me.square):
        square = i64(near)
        if i64(walks[square]) > me.profile.walk:
            break
        distance = battle.grid.distance(square, mark.square)
        if distance > weapon.range:
            continue
        score = _STEADY if square == me.square else 0
        gap = battle.grid.distance(square, survey.nearest.square)
        score -= me.profile.manner.distance * max(_SAFE_GAP - gap, 0)
        if ready and distance <= weapon.short_range:
            score += DIE * rules.short_range_dice
        elif distance > weapon.middle_range:
            score += DIE * rules.long_range_dice
        if not survey.could_win(score) or not looks_free(battle, me, square):
            continue
        if not battle.terrain.has_sight(mark.square, square):
            if ready or not survey.is_under_fire:
                continue
        elif ready and gives_cover(battle, me, square, mark.square):
            score += DIE * rules.cover_dice
        if ready and survey.near_count > 0 and is_in_melee(battle, me, square):
            score += DIE * rules.shooter_in_melee_dice
        if survey.could_win(score):
            score += survey.comfort(square, mark.square)
            if score > survey.best and allows_action(survey, square):
                survey.prefer(score, square, mark.square)
    return survey.focus != NOWHERE


def _choose_mark(survey: Survey) -> Fighter:
    battle, me = survey.battle, survey.me
    mark = survey.nearest
    if survey.gap <= 2:
        return mark
    best: i64 = WORST
    for foe in battle.foes(me):
        if foe.is_seen and foe.is_conscious():
            score = survey.appeal(foe) - DIE * battle.grid.distance(me.square, foe.square) // 2
            if score > best and battle.terrain.has_sight(me.square, foe.square):
                mark, best = foe, score
    return mark


def _longest_ranged(fighter: Fighter) -> Weapon:
    longest = fighter.weapon
    for weapon in fighter.profile.weapons:
        if weapon.is_spell and (longest.is_melee or weapon.range > longest.range):
            longest = weapon
    return longest
