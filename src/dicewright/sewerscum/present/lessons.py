"""When each lesson of a teaching scenario comes up."""

from dicewright.core.wire import Lesson
from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fighters import NOBODY, Fighter, State
from dicewright.sewerscum.rules.medic import has_medic
from dicewright.sewerscum.schema import LessonCue, LessonSpec


class Teacher:
    def __init__(self, lessons: list[LessonSpec]) -> None:
        self._waiting = list(lessons)
        self.taught: list[Lesson] = []

    def watch(self, battle: Battle, pupil: Fighter | None) -> None:
        """The pupil is the fighter that a person is being asked about."""
        cues = _cues(battle, pupil) if self._waiting else set()
        for lesson in [lesson for lesson in self._waiting if lesson.cue in cues]:
            self._waiting.remove(lesson)
            self.taught.append(Lesson(title=lesson.title, text=lesson.text, rule=lesson.rule))


def _cues(battle: Battle, pupil: Fighter | None) -> set[LessonCue]:
    goblins = list(battle.team(GOBLINS))
    is_anyone_dying = any(goblin.state is State.DYING for goblin in goblins)
    cues: dict[LessonCue, bool] = {
        "start": True,
        "hurt": any(goblin.is_conscious() and goblin.penalty > 0 for goblin in goblins),
        "treating": any(goblin.patient != NOBODY for goblin in goblins),
        "won": battle.is_aftermath and is_anyone_dying,
    }
    if pupil is not None:
        span = pupil.profile.run + pupil.weapon.range
        cues["pace"] = True
        cues["facing"] = any(
            foe.is_standing() and battle.grid.distance(pupil.square, foe.square) <= span
            for foe in battle.foes(pupil)
        )
        cues["cooldown"] = not is_ready(battle, pupil)
        cues["dying"] = is_anyone_dying and has_medic(battle, pupil)
    return {cue for cue, holds in cues.items() if holds}
