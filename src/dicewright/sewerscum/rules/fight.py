"""Sewerscum behind the contract that every game keeps."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from dicewright.core.dice import Dice
from dicewright.core.errors import IllegalOrder
from dicewright.core.game import Decision, Game, Order, Outcome
from dicewright.sewerscum.rules.actions import check_action, declare_action, legal_actions
from dicewright.sewerscum.rules.battle import GOBLINS, Battle, Phase
from dicewright.sewerscum.rules.encounter import start_encounter
from dicewright.sewerscum.rules.ending import stop_seconds
from dicewright.sewerscum.rules.exploring import check_exploring, explore, party_orders
from dicewright.sewerscum.rules.fighters import NOBODY
from dicewright.sewerscum.rules.grid import DIRECTIONS
from dicewright.sewerscum.rules.movement import check_move, move, reachable
from dicewright.sewerscum.rules.orders import ACT, EXPLORE, MOVE, Move
from dicewright.sewerscum.rules.perception import remove_unseen
from dicewright.sewerscum.rules.recorder import FightRecorder
from dicewright.sewerscum.rules.second import begin_second, run_to_decision

SILENT: Final = FightRecorder()


@final
class Fight(Game):
    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def pending(self) -> Decision | None:
        battle = self.battle
        if battle.outcome is not None:
            return None
        if battle.phase is Phase.EXPLORING:
            return Decision(GOBLINS, EXPLORE, NOBODY)
        fighter = battle.deciding()
        return Decision(fighter.side, MOVE if battle.phase is Phase.MOVES else ACT, fighter.id)

    def check(self, order: Order) -> None:
        battle = self.battle
        if self._awaits_move():
            check_move(battle, battle.deciding(), _as_move(order))
        elif battle.phase is Phase.EXPLORING:
            check_exploring(battle, order)
        else:
            check_action(battle, battle.deciding(), order)

    def apply(self, order: Order) -> None:
        battle = self.battle
        if self._awaits_move():
            move(battle, battle.deciding(), _as_move(order))
            battle.turn += 1
        elif battle.phase is Phase.EXPLORING:
            explore(battle, order)
        else:
            declare_action(battle, battle.deciding(), order)
            battle.turn += 1
        run_to_decision(battle)

    def candidates(self) -> list[Order]:
        battle = self.battle
        if not self._awaits_move():
            if battle.phase is Phase.EXPLORING:
                return party_orders(battle)
            return legal_actions(battle, battle.deciding())
        squares = reachable(battle, battle.deciding())
        return [Move(square, facing) for square in squares for facing in range(DIRECTIONS)]

    def copy(self) -> Fight:
        return Fight(self.battle.copy(self.battle.dice.copy(), SILENT))

    def as_seen_by(self, side: i64, dice: Dice) -> Fight:
        battle = self.battle.copy(dice, SILENT)
        remove_unseen(battle, side)
        run_to_decision(battle)  # The turn may have been a removed figure's.
        return Fight(battle)

    def outcome(self) -> Outcome | None:
        return self.battle.outcome

    def figure_turns(self) -> i64:
        return self.battle.figure_turns

    def position(self) -> vec[i64]:
        battle = self.battle
        numbers = vec[i64]([battle.second])
        for fighter in battle.fighters:
            numbers = append(numbers, battle.grid.column(fighter.square))
            numbers = append(numbers, battle.grid.row(fighter.square))
            numbers = append(numbers, fighter.facing)
            numbers = append(numbers, fighter.state.value)
            numbers = append(numbers, fighter.damage)
            numbers = append(numbers, fighter.weapon.index)
            numbers = append(numbers, fighter.ready_at)
        if battle.setup.is_delve:
            numbers = append(numbers, battle.progress.oil)
        return numbers

    def _awaits_move(self) -> bool:
        if self.battle.outcome is not None:
            raise IllegalOrder("S27", "The fight is over.")
        return self.battle.phase is Phase.MOVES


def begin_fight(battle: Battle) -> Fight:
    """Starts play on a battle that has only been laid out."""
    if battle.setup.is_delve:
        stop_seconds(battle)
    else:
        start_encounter(battle, battle.setup.is_ambush)
        begin_second(battle)
    run_to_decision(battle)
    return Fight(battle)


def _as_move(order: Order) -> Move:
    if not isinstance(order, Move):
        raise IllegalOrder("S12", "Everyone moves before anyone acts.")
    return order
