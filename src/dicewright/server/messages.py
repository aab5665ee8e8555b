"""Everything that passes between the page and the server."""

from typing import Annotated, Literal

from pydantic import Field

from dicewright.core.wire import Wire
from dicewright.sewerscum import events as sewerscum_events
from dicewright.sewerscum import wire as sewerscum
from dicewright.table import seats

PERSON = seats.PERSON
CLOSED_NO_SUCH_TABLE = 4404
"""The WebSocket's close code, after a Refusal, when connecting again would be of no use."""

Plan = sewerscum.Plan
Query = sewerscum.Query
View = sewerscum.View
Preview = sewerscum.Preview
Event = sewerscum_events.AnyEvent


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
    plans: list[Plan]


class AskPreview(Wire):
    type: Literal["preview"] = "preview"
    id: int
    query: Query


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
    events: list[Event]
    view: View


class PreviewAnswer(Wire):
    type: Literal["preview"] = "preview"
    id: int
    preview: Preview


class Refusal(Wire):
    type: Literal["refusal"] = "refusal"
    id: int | None
    message: str
    rule: str | None


ToPage = Annotated[Update | PreviewAnswer | Refusal, Field(discriminator="type")]
