"""A game's rulebook, worded with the settings in force."""

from typing import Literal

from dicewright.core.wire import Wire


class Passage(Wire):
    tag: Literal["written", "read", "added"]
    text: str


class Setting(Wire):
    key: str
    """As for --set, such as "rules.flank_dice"."""
    description: str
    value: str
    default: str
    choices: list[str] | None
    """A switch's readings; None for a number."""
    minimum: float | None
    maximum: float | None


class Rule(Wire):
    number: str
    title: str
    passages: list[Passage]
    settings: list[Setting]


class Chapter(Wire):
    title: str
    rules: list[Rule]


class Rulebook(Wire):
    """GET /api/rulebook/GAME, with ?table=ID or ?scenario=ID for the settings in force there."""

    game: str
    title: str
    introduction: str
    chapters: list[Chapter]
