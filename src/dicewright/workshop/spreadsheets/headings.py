"""Which table a sheet holds, where its headings are, and what each of them means."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath

from dicewright.core.errors import BadInput
from dicewright.workshop.spreadsheets.columns import KEY, NAME, Column, Table
from dicewright.workshop.spreadsheets.grids import TOP_ROWS, Cell, Grid, Rows, letters
from dicewright.workshop.spreadsheets.values import folded

_LONGEST_HEADING = 80
_ORNAMENT = re.compile(r"\((?:in|inches|squares|seconds|s)\)|[\W_]")
_SPELLINGS = {"armor": "armour", "defence": "defense"}


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    table: Table
    top: int
    """The index of the row of headings."""
    columns: dict[str, int]
    """Where each field is."""

    def body(self) -> list[tuple[int, list[Cell]]]:
        """Each row that says something, with its number in the spreadsheet."""
        headings = self.grid.rows[self.top]
        return [
            (number, row + [""] * (len(headings) - len(row)))
            for number, row in enumerate(self.grid.rows[self.top + 1 :], self.top + 2)
            if row.count("") < len(row) and row != headings
        ]

    def ignored(self) -> list[str]:
        below = self.grid.rows[self.top + 1 :]
        return [
            str(heading)[:_LONGEST_HEADING] or f"{letters(x)} (no heading)"
            for x, heading in enumerate(self.grid.rows[self.top])
            if x not in self.columns.values()
            and (heading != "" or any(row[x] != "" for row in below if x < len(row)))
        ]

    def label(self, field: str) -> str:
        heading = self.table.columns[field].heading
        return f"{letters(self.columns[field])} ({heading})" if field in self.columns else heading


def fit(tables: Sequence[Table], rows: Rows) -> int:
    return max(_best_row(table, rows)[0] for table in tables)


def sheet_of(file: str, grid: Grid, tables: Sequence[Table], chosen: Table | None) -> Sheet | None:
    """By its title, or else as chosen, or by its headings. None if it holds no wanted table."""
    where = f"{file}, sheet {grid.title}" if grid.title else file
    titled = [table for table in tables if _plain(grid.title) in _names(table)]
    best = fit(titled or tables, grid.rows)
    fitting = [table for table in titled or tables if _best_row(table, grid.rows)[0] == best]
    if titled and not best and any(map(any, grid.rows)) and chosen in (None, *titled):
        raise no_headings(where, titled)
    if not best or (chosen and chosen not in fitting):
        return None
    hinted = [table for table in fitting if table.key in PurePath(file).stem.lower()]
    table, *others = [chosen] if chosen else hinted or fitting
    if others:
        either = " or ".join(one.key for one in fitting)
        raise BadInput(f"{where}: These columns could be of {either}. Say which table it is.")
    top = _best_row(table, grid.rows)[1]
    columns: dict[str, int] = {}
    for x, cell in enumerate(grid.rows[top]):
        column = _column(table, cell)
        if column and columns.setdefault(column.field, x) != x:
            both = f"Columns {letters(columns[column.field])} and {letters(x)}"
            raise BadInput(f"{where}, row {top + 1}: {both} are both {column.heading}. Keep one.")
    return Sheet(grid, table, top, columns)


def no_headings(where: str, tables: Sequence[Table]) -> BadInput:
    lists = (
        f"{table.title}: {', '.join(column.heading for column in table.columns.values())}."
        for table in tables
    )
    return BadInput(
        f"{where}: None of the first {TOP_ROWS} rows has the headings of a table of "
        f"{' or '.join(table.key for table in tables)}: Key or Name, and at least one more.\n"
        + "\n".join(lists)
    )


def _best_row(table: Table, rows: Rows) -> tuple[int, int]:
    """How many of the table's headings it has, and its index."""
    best = (0, 0)
    for index, row in enumerate(rows[:TOP_ROWS]):
        fields = {column.field for cell in row if (column := _column(table, cell))}
        if fields & {KEY, NAME} and len(fields) > max(best[0], 1):
            best = (len(fields), index)
    return best


def _column(table: Table, cell: Cell) -> Column | None:
    if not isinstance(cell, str) or len(cell) > _LONGEST_HEADING:
        return None
    return _headings(table).get(_plain(cell))


@lru_cache
def _headings(table: Table) -> dict[str, Column]:
    """A column headed Fighter, in a table of fighters, holds their names."""
    exact = {_plain(field): column for field, column in table.columns.items()}
    singular = {word.removesuffix("s"): column for word, column in exact.items()}
    return {table.key.removesuffix("s"): table.columns[NAME]} | singular | exact


def _names(table: Table) -> tuple[str, str]:
    return _plain(table.key), _plain(table.key).removesuffix("s")


def _plain(heading: str) -> str:
    """Without its spaces, accents and signs, or a unit as in Range (inches)."""
    word = _ORNAMENT.sub("", unicodedata.normalize("NFD", folded(heading)))
    return _SPELLINGS.get(word, word)
