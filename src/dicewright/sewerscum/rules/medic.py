"""Medic (S25)."""

from __future__ import annotations

from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.board import is_next_to
from dicewright.sewerscum.rules.cooldown import start_cooldown
from dicewright.sewerscum.rules.fighters import NEVER, NOBODY, Fighter, State
from dicewright.sewerscum.rules.injury import wake
from dicewright.sewerscum.rules.profiles import Quantity
from dicewright.sewerscum.rules.recorder import Happening
from dicewright.sewerscum.rules.talents import permits


def has_medic(battle: Battle, fighter: Fighter) -> bool:
    return fighter.profile.may_treat and permits(battle, Quantity.MEDIC, fighter, None)


def can_treat(battle: Battle, medic: Fighter, patient: Fighter) -> bool:
    return (
        patient.needs_medic()
        and patient.side == medic.side
        and is_next_to(battle, medic.square, patient.square)
        and has_medic(battle, medic)
    )


def start_treatment(battle: Battle, medic: Fighter, patient: Fighter) -> None:
    """It uses the medic's one Cooldown, and takes effect as that ends."""
    start_cooldown(battle, medic, battle.rules.medic_cooldown, True)
    medic.patient = patient.id
    medic.treats_until = medic.ready_at - 1
    battle.recorder.befell(medic, Happening.TREATING)


def finish_treatment(battle: Battle, medic: Fighter) -> None:
    """It heals nothing: the dying become stable, and the knocked-out wake."""
    patient = battle.fighters[medic.patient]
    medic.patient = NOBODY
    if not is_next_to(battle, medic.square, patient.square):
        return  # Another medic woke it first, and it has moved away.
    if patient.state is State.DYING:
        battle.lay(patient, State.STABLE)
        patient.dies_after = NEVER
        battle.recorder.befell(patient, Happening.STABILISED)
    elif patient.state is State.KNOCKED_OUT:
        wake(battle, patient)
