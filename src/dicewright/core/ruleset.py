"""The contract between a game and the table, the lab and the command line."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from dicewright.core.dice import Dice
from dicewright.core.game import Bot, Game, Order
from dicewright.core.wire import Event, Wire

Viewer = int | None
"""A side, or None for someone who watches two bots and so may see both sides."""


class Presenter(ABC):
    """One narrated game, as people meet it. Nothing hidden from a viewer passes through here."""

    game: Game

    @abstractmethod
    def view(self, viewer: Viewer, commands: bool) -> Wire:
        """The position, and if the viewer commands its side, the choices open to it."""

    @abstractmethod
    def events(self, viewer: Viewer, start: int) -> Sequence[Event]:
        """The viewer's own log, from its entry number `start` on."""

    @abstractmethod
    def preview(self, side: int, query: Any) -> Wire:
        """Answers a `Ruleset.query` without rolling. Raises IllegalOrder if it makes no sense."""

    @abstractmethod
    def give(self, side: int, plans: Sequence[Any]) -> None:
        """Keeps each `Ruleset.plan` for `next_order`, or raises IllegalOrder and keeps none."""

    @abstractmethod
    def next_order(self) -> Order | None:
        """A person's answer to the pending decision, from their plans, or None to ask them."""


class Scenario(ABC):
    """Validated content, turned into native objects once and then used for any number of games."""

    title: str
    summary: str
    sides: tuple[str, str]
    figures: tuple[int, int]
    icons: tuple[list[str], list[str]]
    """A picture for each kind of figure on each side."""
    teaches: bool
    rules: BaseModel
    """The rule settings in force: an instance of `Ruleset.rules`."""

    @abstractmethod
    def start(self, dice: Dice) -> Game:
        """A silent game."""

    @abstractmethod
    def start_counted(self, dice: Dice, counts: tuple[Counter[str], Counter[str]]) -> Game:
        """A game that adds what each side does to its counts."""

    @abstractmethod
    def present(self, dice: Dice) -> Presenter:
        """A narrated game."""


@dataclass(frozen=True)
class BotKind:
    summary: str
    make: Callable[[Dice], Bot]


@dataclass(frozen=True)
class Ruleset:
    """All that the rest of the product knows of a game."""

    schema: type[BaseModel]
    """A scenario file laid over the game's library files."""
    rules: type[BaseModel]
    """Its `[rules]` table. Each field has a default, a description and its rule's number."""
    build: Callable[[Any], Scenario]
    """From an instance of `schema`. Raises ContentError."""
    bots: Mapping[str, BotKind]
    plan: Any
    """The wire type of what a person orders."""
    query: Any
    """The wire type of what a person points at."""
