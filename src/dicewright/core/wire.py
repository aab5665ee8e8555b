"""What every game sends to the page: sums, rolls and log entries."""

from pydantic import BaseModel, ConfigDict


class Wire(BaseModel):
    """A message, or part of one. The client's types are generated from these."""

    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


class Modifier(Wire):
    label: str
    amount: int
    rule: str


class Sum(Wire):
    """A pool or other number with its working: `label` names the base."""

    label: str
    rule: str
    base: int
    modifiers: list[Modifier]
    total: int


class Die(Wire):
    face: int
    success: bool


class Roll(Wire):
    who: str
    sum: Sum
    dice: list[Die]
    result: str
    """Such as "2 successes"."""


class Event(Wire):
    """A line of the log. Each game's kinds of event add what the board needs to animate them."""

    time: str = ""
    """The heading that the line stands under, such as "Second 3"."""
    text: str
    """Empty for an event that is only animated."""
    rule: str
    side: int | None = None
    minor: bool = False
    """Routine, so the log may show it faintly."""
    folded: bool = False
    """The text sums up many dice, so the log shows them only when opened."""
    rolls: list[Roll] = []
    sums: list[Sum] = []


class Lesson(Wire):
    """A step of a scenario that teaches."""

    title: str
    text: str
    rule: str


class Result(Wire):
    winner: int | None
    headline: str
    text: str
    rule: str
