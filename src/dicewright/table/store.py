"""The SQLite file that holds every game. Its methods may be called from any thread."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from time import time

from dicewright.core.errors import BadInput
from dicewright.core.wire import Wire
from dicewright.table.saves import FORMAT_VERSION, Comment, Cover, Moment, pack, unpack
from dicewright.table.seats import Seat, new_key

FILE_NAME = "games.sqlite"
_SCHEMA = f"""
CREATE TABLE host (key TEXT NOT NULL);
CREATE TABLE games (id TEXT PRIMARY KEY, cover TEXT NOT NULL, document BLOB NOT NULL);
CREATE TABLE moments (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
    saved REAL NOT NULL, time TEXT NOT NULL, is_over INTEGER NOT NULL,
    told BLOB NOT NULL, state BLOB NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    moment INTEGER NOT NULL, time TEXT NOT NULL, author TEXT NOT NULL, text TEXT NOT NULL,
    rule TEXT, quote TEXT, created REAL NOT NULL);
CREATE INDEX comments_by_game ON comments (game);
PRAGMA user_version = {FORMAT_VERSION};
"""
_COMMENT = "id, game, moment, time, author, text, rule, quote, created"


class CannotSave(BadInput):
    """Nothing was written. The message says why, for the page."""


class NoSuchGame(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class SavedGame(Wire):
    """A line of the first page's list."""

    id: str
    title: str
    game: str
    seats: list[Seat]
    time: str
    is_over: bool
    moments: int
    comments: int
    saved: float


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self.trouble: str | None = None
        """Why nothing can be saved, if that is known before trying."""
        self._lock = Lock()
        self._db = sqlite3.connect(folder / FILE_NAME, timeout=0, check_same_thread=False)
        for pragma in (
            "locking_mode=EXCLUSIVE",
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
        ):
            self._db.execute(f"PRAGMA {pragma}")
        if self._db.execute("PRAGMA user_version").fetchone()[0] == 0:
            self._db.executescript(
                f"BEGIN;{_SCHEMA}INSERT INTO host VALUES ('{new_key()}');COMMIT;"
            )
        self.host_key: str = self._db.execute("SELECT key FROM host").fetchone()[0]

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def create(
        self, cover: Cover, moments: Sequence[Moment], comments: Sequence[Comment] = ()
    ) -> None:
        with self._writing() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?)", (cover.id, _bare(cover), pack(cover.document))
            )
            _insert_moments(db, cover.id, moments)
            for comment in comments:
                _insert_comment(db, comment.model_copy(update={"table": cover.id}))

    def append(self, game: str, moments: Sequence[Moment], cover: Cover | None = None) -> None:
        """One transaction, which is on disk when this returns. A cover replaces the stored one."""
        with self._writing() as db:
            _insert_moments(db, game, moments)
            if cover is not None:
                db.execute("UPDATE games SET cover = ? WHERE id = ?", (_bare(cover), game))

    def delete(self, game: str) -> None:
        with self._writing() as db:
            if db.execute("DELETE FROM games WHERE id = ?", (game,)).rowcount == 0:
                raise NoSuchGame

    def add_comment(self, comment: Comment) -> Comment:
        """Returns it with its id."""
        with self._writing() as db:
            return comment.model_copy(update={"id": _insert_comment(db, comment)})

    def games(self) -> list[SavedGame]:
        """The latest played first."""
        shown = {"id", "title", "game", "seats"}
        rows = self._read(
            "SELECT cover, time, is_over, number, saved,"
            " (SELECT count(*) FROM comments WHERE game = games.id)"
            " FROM games JOIN moments ON game = games.id"
            " AND number = (SELECT max(number) FROM moments WHERE game = games.id)"
            " ORDER BY saved DESC"
        )
        return [
            SavedGame(
                **Cover.model_validate_json(cover).model_dump(include=shown),
                time=when, is_over=is_over, moments=number + 1, comments=comments, saved=saved,
            )
            for cover, when, is_over, number, saved, comments in rows
        ]  # fmt: skip

    def cover(self, game: str) -> Cover:
        for cover, document in self._read("SELECT cover, document FROM games WHERE id = ?", game):
            return Cover.model_validate_json(cover).model_copy(
                update={"document": unpack(document)}
            )
        raise NoSuchGame

    def moment(self, game: str, number: int | None = None) -> Moment:
        """The latest, if no number is given."""
        which = "ORDER BY number DESC LIMIT 1" if number is None else "AND number = ?"
        for moment in self._moments(which, game, *([] if number is None else [number])):
            return moment
        raise BadInput("The game has no such moment.")

    def moments(self, game: str, last: int) -> list[Moment]:
        return self._moments("AND number <= ? ORDER BY number", game, last)

    def told(self, game: str, first: int, last: int) -> list[bytes]:
        query = "SELECT told FROM moments WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number"
        return [told for (told,) in self._read(query, game, first, last)]

    def comments(self, game: str | None = None, after: int = 0) -> list[Comment]:
        """Of one game or of all, oldest first."""
        which, values = ("", []) if game is None else ("AND game = ?", [game])
        rows = self._read(
            f"SELECT {_COMMENT} FROM comments WHERE id > ? {which} ORDER BY id", after, *values
        )
        return [Comment(**dict(zip(Comment.model_fields, row, strict=True))) for row in rows]

    def _moments(self, which: str, *values: object) -> list[Moment]:
        query = f"SELECT number, time, is_over, told, state FROM moments WHERE game = ? {which}"
        return [
            Moment(n, when, bool(over), told, state)
            for n, when, over, told, state in self._read(query, *values)
        ]

    def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise CannotSave(
                f"The game can't be saved ({error}), so nothing has changed."
            ) from None


def _bare(cover: Cover) -> str:
    """Without its document, so that listing reads little."""
    return cover.model_copy(update={"document": {}}).model_dump_json()


def _insert_moments(db: sqlite3.Connection, game: str, moments: Sequence[Moment]) -> None:
    now = time()
    rows = [(game, one.number, now, one.time, one.is_over, one.told, one.state) for one in moments]
    db.executemany("INSERT INTO moments VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def _insert_comment(db: sqlite3.Connection, comment: Comment) -> int | None:
    values = list(comment.model_dump(exclude={"id"}).values())
    return db.execute(
        f"INSERT INTO comments ({_COMMENT}) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values
    ).lastrowid
