"""A game as one file: gzipped lines of JSON, with a header, each moment, and then each comment."""

import gzip
import multiprocessing
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from io import BytesIO
from typing import Literal

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from dicewright.core.errors import BadInput
from dicewright.table import vetting
from dicewright.table.opening import adopted
from dicewright.table.saves import (
    FORMAT_VERSION,
    Comment,
    Cover,
    Damaged,
    Moment,
    check_version,
    packed_json,
)
from dicewright.table.store import Store

MAX_IMPORT_BYTES = 64 * vetting.MB
MAX_UNPACKED_BYTES = 512 * vetting.MB
MAX_LINE_BYTES = 8 * vetting.MB
MAX_MOMENTS = 100_000
MAX_COMMENTS = 20_000

_NOT_A_GAME = "That file is not a game exported from Dicewright."


class _Label(BaseModel):
    """The part of the header that every version will keep."""

    format: Literal["dicewright game"]
    version: int = Field(ge=0, le=2**31)


class Header(_Label):
    cover: Cover
    moments: int = Field(ge=1, le=MAX_MOMENTS)
    comments: int = Field(ge=0, le=MAX_COMMENTS)


def export_game(store: Store, id: str) -> bytes:
    """It holds the dice and all that is hidden, but the secret of no link."""
    cover, comments = store.cover(id), store.comments(id)
    last = store.moment(id).number
    moments = store.moments(id, last)
    if len(moments) != last + 1:
        raise Damaged
    header = Header.model_construct(
        format="dicewright game",
        version=FORMAT_VERSION,
        cover=cover.model_copy(update={"keys": {}}),
        moments=len(moments),
        comments=len(comments),
    )
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(to_json(header) + b"\n")
        for moment in moments:
            parts = packed_json(moment.told), packed_json(moment.state)
            file.write(b'{"told":%s,"state":%s}\n' % parts)
        file.writelines(to_json(comment) + b"\n" for comment in comments)
    return packed.getvalue()


def import_game(store: Store, data: bytes) -> str:
    """Adds the game under a new id, which it returns, or raises BadInput and adds nothing.

    It waits on another process, which tries the game out, so call it from a thread.
    """
    _check_outline(data)
    spawn = multiprocessing.get_context("spawn")
    try:
        with ProcessPoolExecutor(1, spawn, vetting.confine, (vetting.TOTAL_SECONDS,)) as pool:
            cover, moments, comments = pool.submit(read_game, data).result()
    except BrokenProcessPool:
        raise BadInput(
            "That game can't be imported: trying it out took too much time or memory."
        ) from None
    cover = adopted(cover, cover.title)
    store.create(cover, moments, comments)
    return cover.id


def read_game(data: bytes) -> tuple[Cover, list[Moment], list[Comment]]:
    """Runs the file's content and states, so only a process that may be lost should call it."""
    lines = _lines(data)
    with vetting.step("its header"):
        header = Header.model_validate_json(next(lines))
    with vetting.step("its content or seating"):
        vet = vetting.Vet(header.cover)
    moments = []
    for number in range(header.moments):
        with vetting.step(f"moment {number}"):
            moments.append(vet.moment(number, next(lines)))
    with vetting.step("its last moment"):
        vet.play_on(moments[-1])
    with vetting.step("a comment"):
        comments = [vet.comment(line, header.moments) for line in lines]
    return vet.cover, moments, comments


def _check_outline(data: bytes) -> None:
    """All that can be refused quickly."""
    if len(data) > MAX_IMPORT_BYTES:
        raise _too_big("it is over", MAX_IMPORT_BYTES)
    lines = _lines(data)
    try:
        first = next(lines)
        label = _Label.model_validate_json(first)
    except (StopIteration, ValidationError):
        raise BadInput(_NOT_A_GAME) from None
    check_version(label.version, "That file")
    with vetting.step("its header"):
        header = Header.model_validate_json(first)
    expected, found = header.moments + header.comments, 0
    while found <= expected and next(lines, None) is not None:
        found += 1
    if found != expected:
        raise BadInput("That file is damaged: it doesn't hold what its header lists.")


def _lines(data: bytes) -> Iterator[bytes]:
    size = 0
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as file:
            while line := file.readline(MAX_LINE_BYTES + 1):
                size += len(line)
                if len(line) > MAX_LINE_BYTES:
                    raise _too_big("one part of it unpacks to over", MAX_LINE_BYTES)
                if size > MAX_UNPACKED_BYTES:
                    raise _too_big("it unpacks to over", MAX_UNPACKED_BYTES)
                yield line
    except EOFError:
        raise BadInput("That file is cut short. Copy or export it again.") from None
    except (gzip.BadGzipFile, zlib.error):
        damaged = "That file is damaged. Copy or export it again."
        raise BadInput(damaged if size else _NOT_A_GAME) from None


def _too_big(how: str, limit: int) -> BadInput:
    return BadInput(f"That file is too big to import: {how} {limit // vetting.MB} MB.")
