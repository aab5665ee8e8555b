"""When each lesson of a teaching scenario comes up."""

from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fighters import NOBODY, Fighter, State
from dicewright.sewerscum.rules.medic import has_medic
from dicewright.sewerscum.schema import LessonCue


def cues(battle: Battle, pupil: Fighter) -> list[LessonCue]:
    """Those that hold as a person is asked about the pupil. The first four soon pass."""
    goblins = list(battle.team(GOBLINS))
    is_anyone_dying = any(goblin.state is State.DYING for goblin in goblins)
    span = pupil.profile.run + pupil.weapon.range
    holds: dict[LessonCue, bool] = {
        "start": True,
        "won": battle.is_aftermath and is_anyone_dying,
        "dying": is_anyone_dying and has_medic(battle, pupil),
        "treating": any(goblin.patient != NOBODY for goblin in goblins),
        "pace": True,
        "facing": any(
            foe.is_standing() and battle.grid.distance(pupil.square, foe.square) <= span
            for foe in battle.foes(pupil)
        ),
        "cooldown": not is_ready(battle, pupil),
        "hurt": any(goblin.is_conscious() and goblin.penalty > 0 for goblin in goblins),
    }
    return [cue for cue in holds if holds[cue]]
