"""Every number and switch in the rules of Sewerscum: a scenario's `[rules]` table."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


def _number(default: float, rule: str, text: str, least: float = 0, most: float = 100) -> Any:
    return Field(default, description=text, ge=least, le=most, json_schema_extra={"rule": rule})


def _dice(default: int, rule: str, text: str) -> Any:
    return _number(default, rule, text, -20, 20)


def _switch(default: str | bool, rule: str, text: str) -> Any:
    return Field(default, description=text, json_schema_extra={"rule": rule})


class RuleSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    success_on: int = _number(5, "S1", "The lowest face that is a success", 1, 6)
    sludge_cost: int = _number(2, "S6", "Movement that a square of sludge costs", 1, 9)
    front_arc: float = _number(67.5, "S7", "Degrees of front, either side of the facing", 0, 180)
    flank_arc: float = _number(112.5, "S7", "Degrees at which the flank ends", 0, 180)
    attack_arc: Literal["front", "any"] = _switch("front", "S7", "Where a fighter can attack")
    engagement: Literal["parting_blow", "locked", "free"] = _switch(
        "parting_blow", "S7", "What it costs to leave a foe's front"
    )
    surprise_seconds: int = _number(1, "S9", "Seconds that surprised goblins lose", 0, 10)
    initiative: Literal["successes", "pips"] = _switch(
        "successes", "S10", "What the Agility roll counts"
    )
    entry_seconds: int = _number(1, "S10", "Seconds from one result's start to the next", 0, 10)
    long_reach: int = _number(3, "S15", "The reach from which a weapon is long", 1, 10)
    long_weapon_gap: int = _number(1, "S15", "Squares that a long weapon strikes across", 0, 3)
    cooldown: Literal["full_wait", "inclusive"] = _switch(
        "full_wait", "S16", "Whether the second of the attack counts toward its Cooldown"
    )
    switch_seconds: int = _number(1, "S17", "Seconds of action that switching takes", 1, 10)
    melee_needs_success: bool = _switch(False, "S18", "A blow needs at least one success")
    running_melee_dice: int = _dice(1, "S19", "Melee dice for running")
    gang_up_dice: int = _dice(1, "S19", "Melee dice for each ally ganging up")
    gang_up_limit: int = _number(4, "S19", "The most dice that ganging up gives", 0, 20)
    flank_dice: int = _dice(2, "S19", "Melee dice against a flank")
    rear_dice: int = _dice(3, "S19", "Melee dice against the rear")
    prone_target_dice: int = _dice(3, "S19", "Melee dice against a prone target")
    rear_denies_defense: bool = _switch(False, "S19", "No Defense against a blow from the rear")
    shot_ties_hit: bool = _switch(False, "S20", "A shot hits on a tie")
    running_shot_dice: int = _dice(-2, "S21", "Shot dice for running")
    shooter_in_melee_dice: int = _dice(-3, "S21", "Shot dice when the shooter is in melee")
    cover_dice: int = _dice(-2, "S21", "Shot dice against a target in cover")
    target_in_melee_dice: int = _dice(-1, "S21", "Shot dice against a target in melee")
    short_range_dice: int = _dice(1, "S21", "Shot dice at short range")
    long_range_dice: int = _dice(-1, "S21", "Shot dice at long range")
    wounds_per_penalty: int = _number(5, "S22", "Damage for each step of penalty", 1, 1000)
    penalty_dice: int = _number(1, "S22", "Dice lost at each step", 0, 20)
    grit_successes: int = _number(1, "S23", "Successes needed to stay conscious", 0, 20)
    grit_check: Literal["penalised", "printed"] = _switch(
        "penalised", "S23", "Whether the wound penalty applies to the Grit check"
    )
    monsters_faint: bool = _switch(True, "S23", "Monsters make Grit checks")
    dying_seconds_per_grit: int = _number(5, "S24", "Seconds of dying for each point of Grit")
    medic_cooldown: int = _number(6, "S25", "Seconds that Medic takes")
    stand_seconds: int = _number(1, "S26", "Seconds that standing up takes", 1, 10)
    waking_wounds: int = _number(1, "S27", "Wounds left to the stable when they wake", 1)
    lost_contact_seconds: int = _number(10, "S28", "Seconds out of sight that end a fight", 1, 1000)

    @model_validator(mode="after")
    def _flank_follows_front(self) -> Self:
        if self.flank_arc < self.front_arc:
            raise ValueError(f"flank_arc can't be less than front_arc ({self.front_arc:g})")
        return self
