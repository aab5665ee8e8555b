"""Plays a scenario over a server's WebSocket, and prints as JSON how long each plan took, in ms."""

import json
import sys
from collections.abc import Iterator
from time import perf_counter
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

GAMES = 10


def open_table(address: str, scenario: str, seed: int) -> str:
    body = {"scenario": scenario, "seats": ["person", "scripted"], "seed": seed}
    request = Request(
        f"{address}api/tables", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with build_opener(ProxyHandler({})).open(request) as response:
        return str(json.load(response)["id"])


def battle_plan(view: dict[str, Any]) -> dict[str, Any]:
    """Volleys are given one by one. All else is handed over, so one plan plays a whole phase."""
    if view["prompt"]["kind"] != "shooting":
        return {"kind": "finish", "by_bot": True}
    command = view["commands"][0]
    return {"kind": "fire", "unit": command["unit"], "target": command["targets"][0]}


def fight_plan(view: dict[str, Any]) -> dict[str, Any]:
    """Standing orders where it can, since they make the server play several seconds at once."""
    figure = view["prompt"]["figure"]
    command = next(each for each in view["commands"] if each["figure"] == figure)
    foes = [
        sheet["token"]["id"]
        for sheet in view["figures"]
        if sheet["side"] == 1 and sheet["token"]["state"] == "standing"
    ]
    targets = [target for target in command["targets"] if target in foes]
    if targets and view["prompt"]["kind"] == "move":
        return {"kind": "keep_at", "figure": figure, "target": targets[0]}
    return {"kind": "go", "figure": figure}


def play(address: str, scenario: str, seed: int) -> Iterator[float]:
    table = open_table(address, scenario, seed)
    with connect(
        f"ws{address.removeprefix('http')}api/tables/{table}/socket", proxy=None, max_size=None
    ) as page:
        update = json.loads(page.recv(10))
        number = 0
        while update["view"]["result"] is None:
            if update["view"]["prompt"] is None:
                update = json.loads(page.recv(10))
                continue
            number += 1
            view = update["view"]
            plan = battle_plan(view) if view["game"] == "doubletime" else fight_plan(view)
            message = {"type": "plans", "id": number, "plans": [plan]}
            began = perf_counter()
            page.send(json.dumps(message))
            update = json.loads(page.recv(10))
            if update["type"] != "update" or update["id"] != number:
                sys.exit(f"{message} was answered by {update}")
            yield (perf_counter() - began) * 1000


if __name__ == "__main__":
    print(json.dumps([ms for seed in range(GAMES) for ms in play(sys.argv[1], sys.argv[2], seed)]))
