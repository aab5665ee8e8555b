"""Who plays each side."""

from collections.abc import Mapping
from typing import Final

from dicewright.core.dice import seeded
from dicewright.core.errors import BadInput, nearest
from dicewright.core.game import Bot
from dicewright.core.ruleset import BotKind

PERSON: Final = "person"


def seat_bots(seats: tuple[str, str], kinds: Mapping[str, BotKind], seed: int) -> dict[int, Bot]:
    """A bot, with dice of its own, for each side that no person plays."""
    choices = [PERSON, *kinds]
    for name in seats:
        if name not in choices:
            raise BadInput(f"Unknown player '{name[:60]}'. {nearest(name, choices)}")
    return {
        side: kinds[name].make(seeded(seed, 0, side + 1))
        for side, name in enumerate(seats)
        if name != PERSON
    }
