"""One page's WebSocket."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from dicewright import games
from dicewright.core.errors import BadInput, IllegalOrder
from dicewright.core.wire import Wire
from dicewright.server.limits import Limits
from dicewright.server.messages import (
    CLOSED_NO_SUCH_TABLE,
    AskPreview,
    FromPage,
    PreviewAnswer,
    Refusal,
    Update,
)
from dicewright.server.room import NO_SUCH_TABLE, Room, Rooms
from dicewright.server.wire_io import parse, too_long

FAULT = "Dicewright has hit a fault of its own. The terminal that runs it has the details."

_FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(FromPage)
logger = logging.getLogger(__name__)


async def connect(socket: WebSocket, rooms: Rooms, table: str, limits: Limits) -> None:
    with suppress(WebSocketDisconnect):
        # A browser hides why a handshake failed, so accept first and then say why not.
        await socket.accept()
        room = rooms.get(table)
        if room is None:
            await _turn_away(socket, CLOSED_NO_SUCH_TABLE, NO_SUCH_TABLE)
        elif rooms.watchers >= limits.sockets:
            message = f"{limits.sockets} pages are open, which is the limit. Close one."
            await _turn_away(socket, WS_1013_TRY_AGAIN_LATER, message)
        else:
            await Connection(socket, room, limits).run()


async def _turn_away(socket: WebSocket, code: int, message: str) -> None:
    await socket.send_text(Refusal(id=None, message=message, rule=None).model_dump_json())
    await socket.close(code, message)


class Connection:
    """Its queue is one message long: each is made only when the one before it has been sent.

    So a stalled page delays nobody and piles nothing up. Its next update covers all it missed.
    """

    def __init__(self, socket: WebSocket, room: Room, limits: Limits) -> None:
        self._socket = socket
        self._room = room
        self._limits = limits
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()
        self._events_sent: int | None = None
        self._game = games.GAMES[room.card.game]
        ruleset = self._game.ruleset()
        self._plan: TypeAdapter[Any] = TypeAdapter(ruleset.plan)
        self._query: TypeAdapter[Any] = TypeAdapter(ruleset.query)

    async def run(self) -> None:
        with self._room.watched(self._changed):
            await self._send(self._update(None))
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._follow())
                    tasks.create_task(self._listen())
            except* WebSocketDisconnect:
                pass

    async def _follow(self) -> None:
        while True:
            await self._changed.wait()
            async with self._sending:
                if self._changed.is_set():
                    await self._send(self._update(None))

    async def _listen(self) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            async with self._sending:
                await self._send(self._answer(received.get("text")))
            await asyncio.sleep(0)  # or a burst of messages would keep the loop to itself
        raise WebSocketDisconnect

    async def _send(self, message: Wire) -> None:
        is_stuck = isinstance(message, Update) and self._room.is_stuck
        await self._socket.send_text(message.model_dump_json())
        if is_stuck:
            await self._send(Refusal(id=None, message=FAULT, rule=None))

    def _answer(self, text: str | None) -> Wire:
        if text is None:
            return Refusal(id=None, message="A message must be JSON text, not bytes.", rule=None)
        if len(text.encode()) > self._limits.message_bytes:
            return Refusal(id=None, message=too_long(self._limits.message_bytes), rule=None)
        try:
            message = parse(_FROM_PAGE, text)
            if isinstance(message, AskPreview):
                self._check_game(self._query, message.query)
                preview: Any = self._room.table.preview(message.query)
                return PreviewAnswer.model_construct(id=message.id, preview=preview)
            for plan in message.plans:
                self._check_game(self._plan, plan)
            self._room.give(message.plans)
            return self._update(message.id)
        except IllegalOrder as error:
            return Refusal(id=_id_in(text), message=error.message, rule=error.rule)
        except BadInput as error:
            return Refusal(id=_id_in(text), message=str(error), rule=None)
        except Exception:
            logger.exception("A message to a game of %s met a fault.", self._room.card.scenario)
            return Refusal(id=_id_in(text), message=FAULT, rule=None)

    def _check_game(self, kind: TypeAdapter[Any], sent: Wire) -> None:
        try:
            kind.validate_python(sent)
        except ValidationError:
            raise BadInput(
                f"That message belongs to another game. This table plays {self._game.title}."
            ) from None

    def _update(self, id: int | None) -> Update:
        self._changed.clear()
        table = self._room.table
        start = self._events_sent or 0
        events: list[Any] = table.events(start)
        view: Any = self._room.view()
        update = Update.model_construct(
            id=id,
            table=self._room.card,
            viewer=table.viewer,
            fresh=self._events_sent is None,
            events=events,
            view=view,
        )
        self._events_sent = start + len(events)
        return update


def _id_in(text: str) -> int | None:
    """Even a malformed message is answered by its id, if it has one."""
    with suppress(ValueError):
        data = from_json(text)
        if isinstance(data, dict) and type(number := data.get("id")) is int:
            return number
    return None
