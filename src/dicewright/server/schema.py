"""Prints one JSON schema of every message and HTTP body, for the client's type generator."""

import json
from typing import Any

from pydantic import TypeAdapter

from dicewright.core.rulebook import Rulebook
from dicewright.doubletime import wire as doubletime
from dicewright.doubletime.events import AnyTableEvent
from dicewright.server import messages
from dicewright.sewerscum import wire as sewerscum
from dicewright.sewerscum.events import AnyEvent

_NAMED: dict[str, Any] = {
    "FromPage": messages.FromPage,
    "ToPage": messages.ToPage,
    "Plan": sewerscum.Plan,
    "Event": AnyEvent,
    "BattlePlan": doubletime.BattlePlan,
    "BattleQuery": doubletime.BattleQuery,
    "BattlePreview": doubletime.BattlePreview,
    "BattleEvent": AnyTableEvent,
    "Catalogue": messages.Catalogue,
    "NewTable": messages.NewTable,
    "TableOpened": messages.TableOpened,
    "Problem": messages.Problem,
    "SavedGames": messages.SavedGames,
    "Rename": messages.Rename,
    "Branch": messages.Branch,
    "Sharing": messages.Sharing,
    "Seating": messages.Seating,
    "Comments": messages.Comments,
    "Rulebook": Rulebook,
}


def schema() -> dict[str, Any]:
    """Every field is required, as in what the server sends: the page sends plans back whole."""
    roots, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(kind)) for name, kind in _NAMED.items()]
    )
    definitions = shared["$defs"]
    for (name, _), root in roots.items():
        if name not in definitions:
            definitions[name] = {"title": name, **root}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Protocol",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in _NAMED],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
