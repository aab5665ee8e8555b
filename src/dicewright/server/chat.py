"""A table's comments, and all comments as a spreadsheet."""

import csv
from asyncio import to_thread
from collections import defaultdict
from datetime import UTC, datetime
from io import StringIO
from time import time

from dicewright.core.errors import BadInput
from dicewright.core.ruleset import VIEWERS, Viewer
from dicewright.core.spreadsheets import CSV_ENCODING, inert
from dicewright.server.limits import Allowance, Limits
from dicewright.server.messages import Comments, Say
from dicewright.table.saves import Comment, unpack_told
from dicewright.table.seats import Visitor
from dicewright.table.store import Store

_COLUMNS = ("game", "table", "moment", "time", "author", "rule", "quote", "text", "written")


class Chat:
    def __init__(self, store: Store, table: str, limits: Limits) -> None:
        self._store = store
        self._table = table
        self._limits = limits
        self._allowances: defaultdict[Visitor, Allowance] = defaultdict(
            lambda: Allowance(limits.comment_rate)
        )
        self._comments = [(one, self._kept_from(one)) for one in store.comments(table)]

    def since(self, count: int, viewer: Viewer) -> list[Comment]:
        """All but the first so many."""
        return [
            comment.model_copy(update={"quote": None}) if viewer in kept_from else comment
            for comment, kept_from in self._comments[count:]
        ]

    async def add(self, visitor: Visitor, author: str, said: Say) -> None:
        rate, most = self._limits.comment_rate, self._limits.comments
        if not said.text.strip():
            raise BadInput("The comment is empty.")
        if len(self._comments) >= most:
            raise BadInput(f"This game has {most:,} comments, which is the limit.")
        if not self._allowances[visitor].take():
            raise BadInput(
                f"Too many comments: the limit is {rate.burst} at once, "
                f"then {rate.per_second:g} a second."
            )
        self._comments.append(await to_thread(self._write, author, said))

    def _write(self, author: str, said: Say) -> tuple[Comment, set[Viewer]]:
        comment = Comment(
            id=0,
            table=self._table,
            time=self._store.moment(self._table, said.moment).time,
            author=author,
            created=time(),
            **said.model_dump(include={"moment", "text", "rule", "quote"}),
        )
        return self._store.add_comment(comment), self._kept_from(comment)

    def _kept_from(self, comment: Comment) -> set[Viewer]:
        """Quoting a line of one side's log must not show it to those who weren't told it."""
        if not comment.quote:
            return set()
        readers = {
            viewer
            for told in self._store.told(self._table, comment.moment, comment.moment)
            for viewer in VIEWERS
            if any(event["text"].startswith(comment.quote) for event in unpack_told(told, viewer))
        }
        return set(VIEWERS) - readers - {None} if readers else set()


def as_csv(comments: Comments) -> bytes:
    titles = {game.id: game.title for game in comments.games}
    sheet = StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for one in comments.comments:
        written = datetime.fromtimestamp(one.created, UTC).isoformat(timespec="seconds")
        cells = one.model_dump() | {"game": titles.get(one.table), "written": written}
        writer.writerow(inert("" if cells[key] is None else str(cells[key])) for key in _COLUMNS)
    return sheet.getvalue().encode(CSV_ENCODING)
