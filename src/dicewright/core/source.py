"""Reading one TOML file, within limits."""

import stat
import tomllib
from dataclasses import dataclass
from functools import reduce
from io import BytesIO, TextIOWrapper
from operator import getitem
from pathlib import Path
from typing import Any

from dicewright.core.errors import BadInput, Place
from dicewright.core.outline import outline

MAX_BYTES = 1_000_000
MAX_NESTING = 32
MAX_VALUES = 20_000

Document = dict[str, Any]


@dataclass(frozen=True)
class Source:
    """A parsed text that remembers where each thing stood."""

    name: str
    data: Document
    lines: dict[Place, int]

    def reach(self, place: Place) -> Place:
        """As much of the place as this text holds."""
        while place and place not in self.lines:
            place = place[:-1]
        return place

    def locate(self, place: Place) -> str:
        line = self.lines.get(self.reach(place))
        return self.name if line is None else f"{self.name}, line {line}"


def parse(name: str, text: str) -> Source:
    lines: dict[Place, int] = {}
    for place, line in outline(text):
        if len(place) > MAX_NESTING:
            raise BadInput(f"{name}, line {line}: Nested more than {MAX_NESTING} levels deep.")
        lines.setdefault(place, line)
        if len(lines) > MAX_VALUES:
            raise BadInput(f"{name}, line {line}: Over the limit of {MAX_VALUES:,} values.")
    try:
        data: Any = tomllib.loads(text)
    except ValueError as error:
        raise BadInput(f"{name}: Not valid TOML: {error}.") from None
    for place, line in lines.items():
        value = reduce(getitem, place, data)
        if isinstance(value, int) and value.bit_length() > 63:  # TOML's limit, but not tomllib's
            raise BadInput(f"{name}, line {line}: This number is too large.")
    return Source(name, data, lines)


def read(path: Path) -> Source:
    return parse(str(path), decode(str(path), read_bytes(path)))


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or pipe"
            raise BadInput(f"{path}: This is {kind}, not a scenario file.")
        _check_size(str(path), status.st_size)
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: Can't be read: {error.strerror}.") from None


def decode(name: str, data: bytes) -> str:
    try:
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{name}, line {line}: Not UTF-8 text. Save the file as UTF-8.") from None


def encode(name: str, text: str) -> bytes:
    """Raises BadInput rather than give what couldn't be read again."""
    data = text.encode()
    _check_size(name, len(data))
    return data


def _check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput(f"{name}: {size:,} bytes is over the limit of {MAX_BYTES:,}.")
