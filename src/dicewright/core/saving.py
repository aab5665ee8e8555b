"""Between an engine's native objects and the plain data of a saved state."""

from collections.abc import Iterable, Sequence
from enum import Enum
from operator import attrgetter
from typing import Any

from dicewright.core.errors import BadInput

State = dict[str, Any]
"""JSON data. Its shape is part of the save format: changing it needs a migration."""


def require(holds: bool, fault: str) -> None:
    """For what every real save holds to, and a damaged or made-up one may not."""
    if not holds:
        raise BadInput(f"The saved game makes no sense: {fault}.")


class Fields:
    """The attributes of one class that a save holds. Each is a number, a switch or an enum."""

    def __init__(self, names: str, **enums: type[Enum]) -> None:
        self._enums = enums
        self._plain = names.split()
        self._read = attrgetter(*self._plain, *(f"{name}._name_" for name in enums))

    def save(self, things: Iterable[object]) -> State:
        """As a table, which is far quicker and smaller than a dictionary for each."""
        return {"fields": [*self._plain, *self._enums], "rows": list(map(self._read, things))}

    def load(self, things: Sequence[object], saved: State) -> None:
        for thing, row in zip(things, saved["rows"], strict=True):
            values = dict(zip(saved["fields"], row, strict=True))
            for name in self._plain:
                if type(values[name]) is not type(getattr(thing, name)):
                    raise TypeError(f"{name} can't be {values[name]!r}")
                setattr(thing, name, values[name])
            for name, enum in self._enums.items():
                setattr(thing, name, enum[values[name]])
