"""The routes."""

from asyncio import to_thread
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response, WebSocket
from pydantic import BaseModel, TypeAdapter
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from dicewright import games
from dicewright.core.errors import BadInput, nearest
from dicewright.core.rulebook import load_rulebook
from dicewright.server.connection import FAULT, connect
from dicewright.server.guard import Guard, problem
from dicewright.server.limits import Limits
from dicewright.server.messages import NewTable, TableCard, TableOpened
from dicewright.server.page import STATIC, Page
from dicewright.server.room import NO_SUCH_TABLE, Rooms
from dicewright.server.shelf import Shelf
from dicewright.server.wire_io import json_body, parse, respond
from dicewright.table.table import Table

_NEW_TABLE = TypeAdapter(NewTable)


def create_app(shelf: Shelf, limits: Limits, static: Path = STATIC) -> ASGIApp:
    """Files are read in threads. An open table is touched only from the event loop."""
    rooms = Rooms(limits)
    app = FastAPI(
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers=dict.fromkeys(
            (HTTPException, BadInput, ClientDisconnect, Exception), _as_problem
        ),
    )

    @app.get("/api/catalogue")
    async def catalogue() -> Response:
        return respond(await to_thread(shelf.catalogue))

    @app.post("/api/tables")
    async def open_table(request: Request) -> Response:
        asked = parse(_NEW_TABLE, await json_body(request, limits.message_bytes))
        table, card = await to_thread(_lay_table, shelf, asked)
        return respond(TableOpened(id=rooms.open(table, card)))

    @app.websocket("/api/tables/{table}/socket")
    async def socket(websocket: WebSocket, table: str) -> None:
        await connect(websocket, rooms, table, limits)

    @app.get("/api/rulebook/{game}")
    async def rulebook(
        game: str, table: str | None = None, scenario: str | None = None
    ) -> Response:
        if game not in games.GAMES:
            raise HTTPException(HTTPStatus.NOT_FOUND, f"Unknown game. {nearest(game, games.GAMES)}")
        entry = games.GAMES[game]
        rules: BaseModel = entry.ruleset().rules()
        played = game
        if table is not None:
            if (room := rooms.get(table)) is None:
                raise HTTPException(HTTPStatus.NOT_FOUND, NO_SUCH_TABLE)
            played, rules = room.card.game, room.table.scenario.rules
        elif scenario is not None:
            loaded = await to_thread(shelf.load, scenario)
            played, rules = loaded.game.id, loaded.scenario.rules
        if played != game:
            raise BadInput(f"That is a game of {played}, not of {game}.")
        path = entry.content_dir / "rulebook.toml"
        return respond(await to_thread(load_rulebook, path, game, entry.title, rules))

    app.mount("/", Page(static))
    return Guard(app, limits)


def _lay_table(shelf: Shelf, asked: NewTable) -> tuple[Table, TableCard]:
    loaded = shelf.load(asked.scenario, asked.settings)
    card = TableCard(
        game=loaded.game.id,
        scenario=asked.scenario,
        title=loaded.scenario.title,
        sides=loaded.scenario.sides,
        seats=asked.seats,
        settings=asked.settings,
    )
    return Table(loaded.scenario, loaded.ruleset.bots, asked.seats, asked.seed), card


async def _as_problem(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = problem(error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, BadInput | ClientDisconnect):
        return problem(HTTPStatus.BAD_REQUEST, str(error))
    return problem(HTTPStatus.INTERNAL_SERVER_ERROR, FAULT)
