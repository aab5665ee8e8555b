"""Descriptions of the save format and of a saved game, to be kept and compared with later."""

import json
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from pydantic import TypeAdapter

from dicewright import games
from dicewright.core.ruleset import VIEWERS
from dicewright.core.saving import Fields
from dicewright.core.wire import Note
from dicewright.table.database import SCHEMA
from dicewright.table.exchange import Header
from dicewright.table.position import Ledger
from dicewright.table.saves import Comment, unpack_told

SAVES = Path(__file__).parents[1] / "saves"
_WORDING = {"title", "description", "default", "rule"}


def shape():
    """A line for each field of each model that a save holds, without wording or defaults."""
    found = {"database": " ".join(SCHEMA.split())}
    found |= _fields("table", tuple[Header, Ledger, Comment, Note])
    for id, game in games.GAMES.items():
        ruleset = game.ruleset()
        found |= _fields(id, tuple[ruleset.schema, ruleset.event, ruleset.plan])
        if ruleset.campaigns is not None:
            household = import_module(f"dicewright.{id}.campaign.saving")._Household
            found |= _fields(id, tuple[ruleset.campaigns.schema, household])
        for name, fields in vars(import_module(f"dicewright.{id}.saving")).items():
            if isinstance(fields, Fields):
                enums = [list(enum.__members__) for enum in fields._enums.values()]
                found[f"{id} state {name}"] = f"{fields.save([])['fields']} {enums}"
    return found


def contents(store, id):
    last, cover = store.moment(id), store.cover(id)
    told = store.told(id, 0, last.number)
    logs = [[one["text"] for each in told for one in unpack_told(each, who)] for who in VIEWERS]
    return {
        "moments": last.number + 1,
        "is_over": last.is_over,
        "logs": sha256(json.dumps(logs).encode()).hexdigest(),
        "seats": [[seat.side, seat.figures, seat.is_person] for seat in cover.seats],
        "comments": [one.model_dump(exclude={"id", "table"}) for one in store.comments(id)],
    }


def _fields(owner, models):
    return {
        f"{owner} {name}.{field}": json.dumps(_bare(schema), sort_keys=True).replace('"', "")
        + (" required" if field in model.get("required", []) else "")
        for name, model in TypeAdapter(models).json_schema()["$defs"].items()
        for field, schema in model.get("properties", {"": model}).items()
    }


def _bare(schema):
    if isinstance(schema, dict):
        return {key: _bare(value) for key, value in schema.items() if key not in _WORDING}
    return [_bare(item) for item in schema] if isinstance(schema, list) else schema
