"""How a fight ends, and what becomes of the fallen (S27, S28)."""

from __future__ import annotations

from mypy_extensions import i64

from dicewright.core.game import DRAW, Outcome
from dicewright.sewerscum.rules.battle import GOBLINS, HOSTILES, Battle
from dicewright.sewerscum.rules.encounter import admit_latecomers
from dicewright.sewerscum.rules.fighters import State
from dicewright.sewerscum.rules.injury import add_damage, die, stand_up, wake
from dicewright.sewerscum.rules.perception import update_views


def judge(battle: Battle) -> None:
    """As each second ends."""
    if not battle.is_aftermath:
        goblins, hostiles = _has_conscious(battle, GOBLINS), _has_conscious(battle, HOSTILES)
        if goblins and hostiles:
            _judge_stalemate(battle)
        elif goblins:
            _begin_aftermath(battle)
        else:
            _lose(battle, hostiles)
    if battle.is_aftermath and not _has_goblin(battle, State.DYING):
        _win(battle)


def _judge_stalemate(battle: Battle) -> None:
    admit_latecomers(battle)
    battle.seconds_apart = 0 if update_views(battle) else battle.seconds_apart + 1
    if battle.seconds_apart >= battle.rules.lost_contact_seconds:
        _end(battle, DRAW, "lost_contact")
    elif battle.second >= battle.setup.time_limit:
        _end(battle, DRAW, "time_limit")


def _begin_aftermath(battle: Battle) -> None:
    """Fallen hostiles are finished, the knocked-out wake, and the seconds run on for the dying."""
    battle.is_aftermath = True
    battle.recorder.decided()
    for hostile in battle.team(HOSTILES):
        if hostile.is_in_play():
            die(battle, hostile)
    for goblin in battle.team(GOBLINS):
        if goblin.state is State.KNOCKED_OUT:
            wake(battle, goblin)


def _win(battle: Battle) -> None:
    for goblin in battle.team(GOBLINS):
        if goblin.state is State.STABLE:
            wounds_left = min(battle.rules.waking_wounds, goblin.profile.wounds)
            add_damage(battle, goblin, goblin.wounds() - wounds_left)
            wake(battle, goblin)
        if goblin.state is State.PRONE:
            stand_up(battle, goblin)
    _end(battle, GOBLINS, "cleared")


def _lose(battle: Battle, hostiles_stand: bool) -> None:
    """The dying who are left behind die (S28)."""
    for goblin in battle.team(GOBLINS):
        if goblin.state is State.DYING:
            die(battle, goblin)
    if not hostiles_stand:
        _end(battle, DRAW, "all_down")
    else:
        _end(battle, HOSTILES, "retreat" if _has_goblin(battle, State.LEFT) else "defeat")


def _end(battle: Battle, winner: i64, reason: str) -> None:
    battle.outcome = Outcome(winner, reason)
    battle.recorder.ended()


def _has_conscious(battle: Battle, side: i64) -> bool:
    for fighter in battle.team(side):
        if fighter.is_conscious():
            return True
    return False


def _has_goblin(battle: Battle, state: State) -> bool:
    for goblin in battle.team(GOBLINS):
        if goblin.state is state:
            return True
    return False
