"""The recorder that counts what each side does, for the lab."""

from collections import Counter

from dicewright.core.tally import Tally
from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.board import is_beside_ally, is_in_melee, struck_arc
from dicewright.sewerscum.rules.fighters import Fighter, Strike
from dicewright.sewerscum.rules.recorder import FightRecorder, Happening

_COUNTED = {
    Happening.KNOCKED_OUT: "knocked_out",
    Happening.DYING: "dying",
    Happening.DIED: "died",
    Happening.SWITCHED: "weapon_switches",
    Happening.TREATING: "treatments",
    Happening.STABILISED: "stabilised",
}


class FightCounter(FightRecorder):
    battle: Battle

    def __init__(self, counts: tuple[Counter[str], Counter[str]]) -> None:
        super().__init__()
        self._counts = counts

    def moves_ended(self) -> None:
        battle = self.battle
        for fighter in battle.fighters:
            counts = self._counts[fighter.side]
            if battle.is_aftermath and fighter.is_conscious():
                counts["aftermath_turns"] += 1
            if fighter.is_standing() and is_in_melee(battle, fighter, fighter.square):
                counts["engaged_seconds"] += 1
                counts["engaged_seconds_beside_ally"] += is_beside_ally(
                    battle, fighter, fighter.square
                )

    def attacked(self, strike: Strike, damage: Tally | None) -> None:
        counts = self._counts[strike.attacker.side]
        counts[f"attacks_with {strike.weapon.spec.name}"] += 1
        if strike.weapon.is_melee:
            counts["melee_attacks"] += 1
            counts[f"melee_attacks_{struck_arc(self.battle, strike).name.lower()}"] += 1
            gap = self.battle.grid.distance(strike.square, strike.target_square)
            counts["melee_attacks_across_a_gap"] += gap > 1
        else:
            counts["spells" if strike.weapon.is_spell else "shots"] += 1
        counts["parting_blows"] += strike.is_parting
        if damage is not None:
            counts["hits"] += 1
            counts["damage"] += max(damage.total, 0)

    def befell(self, fighter: Fighter, what: Happening) -> None:
        if what in _COUNTED:
            self._counts[fighter.side][_COUNTED[what]] += 1
