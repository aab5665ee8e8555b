"""Between JSON text and messages."""

from http import HTTPStatus
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from dicewright.core.errors import BadInput
from dicewright.core.settings import dotted
from dicewright.core.wire import Wire

_JSON = "application/json"

Parsed = TypeVar("Parsed")


def parse(kind: TypeAdapter[Parsed], text: str | bytes) -> Parsed:
    """Raises BadInput naming the first fault. The JSON parser itself limits nesting."""
    try:
        return kind.validate_json(text, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        parts = ["Malformed message", dotted(fault["loc"])[:200], fault["msg"][:300]]
        raise BadInput(": ".join(filter(None, parts)) + ".") from None


def too_long(limit: int) -> str:
    return f"The message is over the limit of {limit:,} bytes."


async def json_body(request: Request, limit: int) -> bytes:
    """Another site's form can't claim this content type without the browser asking first."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
        raise HTTPException(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, f"The body must be {_JSON}.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_long(limit))
    return bytes(body)


def respond(body: Wire, status: int = HTTPStatus.OK) -> Response:
    return Response(body.model_dump_json(), status, media_type=_JSON)
