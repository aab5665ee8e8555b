"""The kinds of event in Sewerscum's log."""

from typing import Annotated, Literal

from pydantic import Field

from dicewright.core.wire import Event
from dicewright.sewerscum.wire import ArcName, Lane, PaceName, Square, Token


class BoardEvent(Event):
    changed: list[Token] = []
    """The figures that it changed, as they then were."""


class SecondBegan(BoardEvent):
    kind: Literal["second"] = "second"
    second: int
    timeline: list[Lane] = []
    """Only for someone who watches bots, whose views come too seldom to follow the fight."""


class Moved(BoardEvent):
    kind: Literal["moved"] = "moved"
    figure: int
    path: list[Square]
    pace: PaceName


class Attacked(BoardEvent):
    kind: Literal["attacked"] = "attacked"
    figure: int | None
    """None if the viewer can't see the attacker."""
    target: int
    style: Literal["melee", "ranged", "spell"]
    icon: str
    arc: ArcName | None
    hit: bool
    damage: int


class DoorOpened(BoardEvent):
    kind: Literal["door_opened"] = "door_opened"
    square: Square


class Befell(BoardEvent):
    """Anything else that one figure does or suffers."""

    kind: Literal["befell"] = "befell"
    figure: int
    what: Literal[
        "spotted", "lost", "ambush", "initiative", "arrived", "hurt", "kept_feet", "knocked_out",
        "knocked_down", "delayed", "dying", "died", "held_blow", "switched", "treating",
        "interrupted", "stabilised", "woke", "stood", "failed_check", "left",
    ]  # fmt: skip


class Announced(BoardEvent):
    """The fight is decided, or over."""

    kind: Literal["announced"] = "announced"


AnyEvent = Annotated[
    SecondBegan | Moved | Attacked | DoorOpened | Befell | Announced, Field(discriminator="kind")
]
