"""What a bot does once everyone has moved."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dicewright.core.game import Order
from dicewright.sewerscum.bots.nursing import choose_patient
from dicewright.sewerscum.bots.survey import DIE, WORST, Survey
from dicewright.sewerscum.rules.attacks import aim, attack_pool, is_to_hand
from dicewright.sewerscum.rules.board import struck_arc
from dicewright.sewerscum.rules.checks import can_open
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fighters import Arc, Fighter, Strike
from dicewright.sewerscum.rules.medic import can_treat
from dicewright.sewerscum.rules.orders import WAIT, Attack, Open, Switch, Treat
from dicewright.sewerscum.rules.profiles import Quantity
from dicewright.sewerscum.rules.talents import effect_amount, permits
from dicewright.sewerscum.rules.terrain import FAR

_DRAW_STEEL_AT: Final = 3
_DRAW_RANGED_AT: Final = 6
_HOLDS_BLOWS_FROM: Final = 50
_TOPPLE_WORTH: Final = 4


def choose_action(survey: Survey) -> Order:
    battle, me = survey.battle, survey.me
    if is_ready(battle, me):
        patient = choose_patient(survey)
        if patient is not None and can_treat(battle, me, patient):
            return Treat(patient.id)
        if survey.gap > 1 or me.weapon.is_melee or not me.profile.has_spare_weapon:
            strike = _best_strike(survey)
            if strike is not None:
                return Attack(strike.target.id, strike.weapon.index)
    if me.profile.has_spare_weapon:
        switch = _better_weapon(survey)
        if switch is not None:
            return switch
    if len(battle.terrain.barriers) > 0 and _has_no_way_to_foe(survey):
        for step in battle.grid.steps:
            if battle.terrain.is_barrier(me.square + step) and can_open(
                battle, me, me.square + step
            ):
                return Open(me.square + step)
    return WAIT


def _has_no_way_to_foe(survey: Survey) -> bool:
    terrain = survey.ground()
    if survey.gap == FAR:
        return not survey.battle.setup.is_delve  # There, a door may hide more trouble.
    return terrain.walk(survey.nearest.square, survey.me.square) == FAR


def _best_strike(survey: Survey) -> Strike | None:
    battle, me = survey.battle, survey.me
    chosen: Strike | None = None
    best: i64 = WORST
    for weapon in me.profile.weapons:
        if not is_to_hand(me, weapon):
            continue
        for foe in battle.foes(me):
            if _is_prey(me, foe):
                strike = aim(battle, me, foe, weapon)
                if strike is not None and not _can_wait(survey, strike):
                    worth = _worth(survey, strike)
                    if worth > best:
                        chosen, best = strike, worth
    return chosen


def _is_prey(me: Fighter, foe: Fighter) -> bool:
    if not foe.is_seen:
        return False
    return foe.is_conscious() or (me.profile.manner.feeds and foe.is_in_play())


def _can_wait(survey: Survey, strike: Strike) -> bool:
    """The very patient save a blow at a foe's front, in a second when that foe can't answer."""
    battle, foe = survey.battle, strike.target
    return (
        survey.manner.patience >= _HOLDS_BLOWS_FROM
        and strike.weapon.is_melee
        and survey.me.profile.may_flank
        and struck_arc(battle, strike) is Arc.FRONT
        and not is_ready(battle, foe)
        and survey.dice.below(4) != 0
    )


def _worth(survey: Survey, strike: Strike) -> i64:
    """Roughly, the harm done for each second of Cooldown."""
    battle, me, foe, weapon = survey.battle, survey.me, strike.target, strike.weapon
    dice = attack_pool(battle, strike).total
    if dice <= 0 and not weapon.is_melee and not battle.rules.shot_ties_hit:
        return WORST
    if not foe.is_conscious():
        return WORST + 1
    edge = dice - max(foe.profile.defense - foe.penalty, 0)
    chance = min(max((60 if weapon.is_melee else 35) + 9 * edge, 5), 95)
    harm = weapon.damage + max(edge, 0) // 3
    if harm >= foe.wounds():
        harm = foe.wounds() + _TOPPLE_WORTH
    elif len(weapon.effects) > 0:
        harm += effect_amount(battle, Quantity.TARGET_COOLDOWN, me, strike)
        if foe.is_standing() and permits(battle, Quantity.KNOCK_DOWN, me, strike):
            harm += _TOPPLE_WORTH
    if weapon.roots and survey.gap <= _DRAW_STEEL_AT:
        harm //= 2
    return chance * harm * 3 // (weapon.cooldown + 1) + DIE * survey.appeal(foe) // 4


def _better_weapon(survey: Survey) -> Switch | None:
    """Steel when a foe is close, and for those who like distance, a ranged weapon when none is."""
    me = survey.me
    wants_melee = survey.gap <= _DRAW_STEEL_AT
    wants_ranged = _DRAW_RANGED_AT <= survey.gap < FAR and me.profile.manner.distance > 0
    if wants_ranged if me.weapon.is_melee else wants_melee:
        for weapon in me.profile.weapons:
            if not weapon.is_spell and weapon.is_melee == wants_melee:
                return Switch(weapon.index)
    return None
