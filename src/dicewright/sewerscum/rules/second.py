"""A second (S12): everyone moves, everyone declares, the attacks resolve, the clocks tick."""

from __future__ import annotations

from dicewright.sewerscum.rules.actions import carry_out_deed, may_act
from dicewright.sewerscum.rules.attacks import resolve_attacks
from dicewright.sewerscum.rules.battle import Battle, Phase
from dicewright.sewerscum.rules.cooldown import suffer_delay
from dicewright.sewerscum.rules.ending import judge
from dicewright.sewerscum.rules.exploring import meets_trouble
from dicewright.sewerscum.rules.fighters import NOBODY, Pace, State
from dicewright.sewerscum.rules.injury import die, stand_up
from dicewright.sewerscum.rules.medic import finish_treatment
from dicewright.sewerscum.rules.orders import WAIT


def begin_second(battle: Battle) -> None:
    battle.second += 1
    battle.phase, battle.turn = Phase.MOVES, 0
    for fighter in battle.fighters:
        fighter.origin, fighter.has_moved, fighter.pace = fighter.square, False, Pace.STILL
        if fighter.is_conscious():
            battle.figure_turns += 1
    battle.recorder.second_began()


def run_to_decision(battle: Battle) -> None:
    """Plays on from the present turn until someone has a choice, or the game is over."""
    while battle.outcome is None:
        if battle.turn < len(battle.order):
            fighter = battle.deciding()
            if battle.phase is Phase.MOVES:
                if fighter.is_able(battle.second):
                    return
            elif may_act(battle, fighter):
                return
            battle.turn += 1
        elif battle.phase is Phase.MOVES:
            battle.recorder.moves_ended()
            battle.phase, battle.turn = Phase.ACTIONS, 0
        elif battle.phase is Phase.ACTIONS:
            _end_second(battle)
        elif meets_trouble(battle):
            begin_second(battle)
        else:
            return


def _end_second(battle: Battle) -> None:
    resolve_attacks(battle)
    for fighter in battle.order:
        if fighter.deed is not WAIT:
            carry_out_deed(battle, fighter)
        if fighter.state is State.PRONE and fighter.stands_after <= battle.second:
            stand_up(battle, fighter)
        if fighter.incoming_delay != 0:
            suffer_delay(battle, fighter)
        if fighter.patient != NOBODY and fighter.treats_until <= battle.second:
            finish_treatment(battle, fighter)
    # Medic takes effect ahead of a death in the same second (S25).
    for fighter in battle.order:
        if fighter.state is State.DYING and fighter.dies_after <= battle.second:
            die(battle, fighter)
    judge(battle)
    if battle.outcome is None and battle.phase is not Phase.EXPLORING:
        begin_second(battle)
