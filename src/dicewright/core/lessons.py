"""The lessons of a scenario that teaches by play."""

from collections.abc import Hashable, Sequence
from typing import ClassVar

from pydantic import field_validator

from dicewright.core.spec import Name, Spec, Text
from dicewright.core.wire import Lesson


class LessonBase(Spec):
    """Each game narrows the cue to its own, and lists its rules."""

    rule_numbers: ClassVar[tuple[str, ...]]

    cue: str
    title: Name
    text: Text
    rule: str

    @field_validator("rule")
    @classmethod
    def _is_in_the_rulebook(cls, rule: str) -> str:
        numbers = cls.rule_numbers
        if rule not in numbers:
            raise ValueError(f"should be a rule's number, from '{numbers[0]}' to '{numbers[-1]}'")
        return rule


class Teacher:
    def __init__(self, lessons: Sequence[LessonBase]) -> None:
        self._waiting = list(lessons)
        self._last_question: Hashable = None
        self.taught: list[Lesson] = []

    def teach(self, cues: Sequence[str], question: Hashable) -> None:
        """Brings up at most one lesson for each question. The most pressing cue comes first."""
        if question == self._last_question:
            return
        self._last_question = question
        lesson = next((one for cue in cues for one in self._waiting if one.cue == cue), None)
        if lesson is not None:
            self._waiting.remove(lesson)
            self.taught.append(Lesson(title=lesson.title, text=lesson.text, rule=lesson.rule))
