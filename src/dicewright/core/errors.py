"""The two ways in which a user can be told no."""

from collections.abc import Iterable
from difflib import get_close_matches

Place = tuple[str | int, ...]


class BadInput(Exception):
    """A file, option or request can't be used. The message says where, and how to mend it."""


class ContentError(BadInput):
    """A fault at one place in a scenario, such as ("sides", 0, "figures", 2, "at")."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


class IllegalOrder(Exception):
    """A rule forbids the order. The game is as it was."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(f"{message} ({rule})")
        self.rule = rule
        self.message = message


def nearest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the valid choice closest to a mistyped word."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word.lower()[:100], by_lower_case, n=1, cutoff=0)
    return f"Did you mean '{by_lower_case[matches[0]]}'?" if matches else "There are none."
