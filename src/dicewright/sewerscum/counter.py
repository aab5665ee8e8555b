"""The recorder that counts what each side does, for the lab."""

from collections import Counter

from dicewright.core.dice import Dice
from dicewright.core.tally import Tally
from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.board import is_beside_ally, is_in_melee, struck_arc
from dicewright.sewerscum.rules.fight import Fight, begin_fight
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

    def met(self, is_stand: bool) -> None:
        self._counts[GOBLINS]["encounters"] += 1

    def ambushed(self, scout: Fighter, ambusher: Fighter, spotted: bool) -> None:
        self._counts[GOBLINS]["ambushes_spotted" if spotted else "ambushes_suffered"] += 1

    def tried(self, fighter: Fighter, square: int, passed: bool) -> None:
        if (feature := self.battle.setup.features.get(square)) is not None:
            self._counts[fighter.side][
                f"checks_{'passed' if passed else 'failed'} {feature.attribute}"
            ] += 1

    def rested(self) -> None:
        self._counts[GOBLINS]["rests"] += 1

    def befell(self, fighter: Fighter, what: Happening) -> None:
        if what in _COUNTED:
            self._counts[fighter.side][_COUNTED[what]] += 1


def begin_counted(layout: Battle, dice: Dice, counts: tuple[Counter[str], Counter[str]]) -> Fight:
    counter = FightCounter(counts)
    counter.battle = layout.copy(dice, counter)
    return begin_fight(counter.battle)
