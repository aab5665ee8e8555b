"""When each lesson of a teaching scenario comes up."""

from dicewright.core.wire import Lesson
from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fighters import NOBODY, Fighter, State
from dicewright.sewerscum.rules.medic import has_medic
from dicewright.sewerscum.schema import LessonCue, LessonSpec

# These go ahead of the rest, since their moment soon passes.
_URGENT: tuple[LessonCue, ...] = ("start", "won", "dying", "treating")


class Teacher:
    def __init__(self, lessons: list[LessonSpec]) -> None:
        self._waiting = sorted(lessons, key=_urgency)
        self._last_asked: tuple[int, int] | None = None
        self.taught: list[Lesson] = []

    def watch(self, battle: Battle, pupil: Fighter) -> None:
        """Brings up at most one lesson each time that a person is asked about a fighter."""
        asked = (battle.second, pupil.id)
        if not self._waiting or asked == self._last_asked:
            return
        self._last_asked = asked
        holds = _cues(battle, pupil)
        lesson = next((lesson for lesson in self._waiting if holds[lesson.cue]), None)
        if lesson is not None:
            self._waiting.remove(lesson)
            self.taught.append(Lesson(title=lesson.title, text=lesson.text, rule=lesson.rule))


def _urgency(lesson: LessonSpec) -> int:
    return _URGENT.index(lesson.cue) if lesson.cue in _URGENT else len(_URGENT)


def _cues(battle: Battle, pupil: Fighter) -> dict[LessonCue, bool]:
    goblins = list(battle.team(GOBLINS))
    is_anyone_dying = any(goblin.state is State.DYING for goblin in goblins)
    span = pupil.profile.run + pupil.weapon.range
    return {
        "start": True,
        "pace": True,
        "facing": any(
            foe.is_standing() and battle.grid.distance(pupil.square, foe.square) <= span
            for foe in battle.foes(pupil)
        ),
        "cooldown": not is_ready(battle, pupil),
        "dying": is_anyone_dying and has_medic(battle, pupil),
        "hurt": any(goblin.is_conscious() and goblin.penalty > 0 for goblin in goblins),
        "treating": any(goblin.patient != NOBODY for goblin in goblins),
        "won": battle.is_aftermath and is_anyone_dying,
    }
