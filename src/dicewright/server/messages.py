"""Everything that passes between the page and the server."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field, Tag

from dicewright.core.wire import Wire
from dicewright.doubletime import events as doubletime_events
from dicewright.doubletime import wire as doubletime
from dicewright.sewerscum import events as sewerscum_events
from dicewright.sewerscum import wire as sewerscum
from dicewright.table import seats

PERSON = seats.PERSON
CLOSED_NO_SUCH_TABLE = 4404
"""The WebSocket's close code, after a Refusal, when connecting again would be of no use."""


def _game_of_query(query: object) -> str:
    """Sewerscum has one kind of query, so it names none."""
    has_kind = "kind" in query if isinstance(query, dict) else hasattr(query, "kind")
    return "doubletime" if has_kind else "sewerscum"


AnyPlan = Annotated[sewerscum.Plan | doubletime.BattlePlan, Field(discriminator="kind")]
AnyQuery = Annotated[
    Annotated[sewerscum.Query, Tag("sewerscum")]
    | Annotated[doubletime.BattleQuery, Tag("doubletime")],
    Discriminator(_game_of_query),
]
AnyView = Annotated[sewerscum.View | doubletime.BattleView, Field(discriminator="game")]
AnyPreview = Annotated[sewerscum.Preview | doubletime.BattlePreview, Field(discriminator="game")]
AnyEvent = Annotated[
    sewerscum_events.AnyEvent | doubletime_events.AnyTableEvent, Field(discriminator="kind")
]


class BotCard(Wire):
    name: str
    summary: str


class SideCard(Wire):
    name: str
    figures: int
    icons: list[str]


class ScenarioCard(Wire):
    id: str
    title: str
    summary: str
    teaches: bool
    sides: tuple[SideCard, SideCard]


class GameCard(Wire):
    id: str
    title: str
    summary: str
    bots: list[BotCard]
    scenarios: list[ScenarioCard]


class Catalogue(Wire):
    """GET /api/catalogue. It includes a file that was named on the command line."""

    games: list[GameCard]


class NewTable(Wire):
    """POST /api/tables, answered by TableOpened or a Problem."""

    scenario: str
    seats: tuple[str, str]
    """For each side, "person" or a bot's name."""
    settings: dict[str, str] = {}
    """As for --set, such as {"rules.engagement": "locked"}."""
    seed: int | None = None


class TableOpened(Wire):
    id: str


class Problem(Wire):
    """The body of every HTTP error."""

    message: str


class GivePlans(Wire):
    """All are taken or none. Answered by an Update or a Refusal with the same id."""

    type: Literal["plans"] = "plans"
    id: int
    plans: list[AnyPlan]


class AskPreview(Wire):
    type: Literal["preview"] = "preview"
    id: int
    query: AnyQuery


FromPage = Annotated[GivePlans | AskPreview, Field(discriminator="type")]
"""Sent as JSON on the WebSocket /api/tables/ID/socket."""


class TableCard(Wire):
    game: str
    scenario: str
    title: str
    sides: tuple[str, str]
    seats: tuple[str, str]
    settings: dict[str, str]


class Update(Wire):
    """Sent on connecting and after every change."""

    type: Literal["update"] = "update"
    id: int | None
    table: TableCard
    viewer: int | None
    """Two people on one screen see it from whichever side must decide."""
    fresh: bool
    """The events are the viewer's whole log, not an addition: show the view without animating."""
    events: list[AnyEvent]
    view: AnyView


class PreviewAnswer(Wire):
    type: Literal["preview"] = "preview"
    id: int
    preview: AnyPreview


class Refusal(Wire):
    type: Literal["refusal"] = "refusal"
    id: int | None
    message: str
    rule: str | None


ToPage = Annotated[Update | PreviewAnswer | Refusal, Field(discriminator="type")]
