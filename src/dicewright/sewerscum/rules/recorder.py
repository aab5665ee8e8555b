"""What the rules report. This recorder is the silent one; others count or narrate."""

from __future__ import annotations

from enum import Enum

from mypy_extensions import i64, mypyc_attr

from dicewright.core.tally import Recorder, Tally
from dicewright.sewerscum.rules.fighters import Fighter, Strike


class Reason(Enum):
    """Why a tally changed, where no talent or weapon is the cause."""

    WOUNDED = 0
    RUNNING_BLOW = 1
    GANG_UP = 2
    FLANK = 3
    REAR = 4
    TARGET_PRONE = 5
    DEFENSE_DENIED = 6
    MARGIN = 7
    RUNNING_SHOT = 8
    SHOOTER_IN_MELEE = 9
    COVER = 10
    TARGET_IN_MELEE = 11
    SHORT_RANGE = 12
    LONG_RANGE = 13


class Happening(Enum):
    SPOTTED = "spotted"
    LOST = "lost"
    INITIATIVE = "initiative"
    ARRIVED = "arrived"
    HURT = "hurt"
    KEPT_FEET = "kept_feet"
    KNOCKED_OUT = "knocked_out"
    KNOCKED_DOWN = "knocked_down"
    DELAYED = "delayed"
    DYING = "dying"
    DIED = "died"
    HELD_BLOW = "held_blow"
    SWITCHED = "switched"
    TREATING = "treating"
    INTERRUPTED = "interrupted"
    STABILISED = "stabilised"
    WOKE = "woke"
    STOOD = "stood"
    LEFT = "left"


@mypyc_attr(allow_interpreted_subclasses=True)
class FightRecorder(Recorder):
    def second_began(self) -> None:
        pass

    def moves_ended(self) -> None:
        pass

    def rolled(self, fighter: Fighter, pool: Tally, result: i64) -> None:
        """Comes before the event that the roll decides."""

    def ambushed(self, scout: Fighter, ambusher: Fighter, spotted: bool) -> None:
        pass

    def moved(self, fighter: Fighter) -> None:
        pass

    def attacked(self, strike: Strike, damage: Tally | None) -> None:
        """A miss has no damage."""

    def opened(self, fighter: Fighter, door: i64) -> None:
        pass

    def door_held(self, fighter: Fighter, door: i64) -> None:
        pass

    def befell(self, fighter: Fighter, what: Happening) -> None:
        pass

    def decided(self) -> None:
        """The goblins have won, and the aftermath begins."""

    def ended(self) -> None:
        pass
