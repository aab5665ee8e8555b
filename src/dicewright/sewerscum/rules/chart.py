"""What the goblins know of a delve's map (S8).

They chart what is in sight, what the lamp's glow reaches round corners, and all that borders on
those. The glow goes as far as any goblin sprints, so no move depends on an uncharted square.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.grid import NOWHERE, Grid
from dicewright.sewerscum.rules.terrain import BLOCKED, WALL, Charted, Terrain, Workings

UNCHARTED: Final = 255
# A word holds 16 squares: in its low half that they are charted, in its high half sighted.
_SHIFT: Final = 4
_SQUARES_A_WORD: Final = 16


def blank_chart(grid: Grid) -> vec[i64]:
    """Only what lies beyond the map's edge is charted."""
    chart = _no_squares(grid)
    for square in range(grid.size):
        if grid.square(grid.column(square), grid.row(square)) == NOWHERE:
            _mark(chart, square, 0)
    return chart


def is_charted(battle: Battle, square: i64) -> bool:
    return _has(battle.progress.chart, square, 0)


def was_sighted(battle: Battle, square: i64) -> bool:
    return _has(battle.progress.chart, square, _SQUARES_A_WORD)


def known_tile(battle: Battle, square: i64) -> i64:
    """As the goblins last knew it, or UNCHARTED."""
    if not is_charted(battle, square):
        return UNCHARTED
    is_stale = square in battle.progress.unnoticed
    return (battle.setup.terrain if is_stale else battle.terrain).tile(square)


def known_tiles(battle: Battle) -> vec[u8]:
    return _tiles_or(battle, UNCHARTED)


def charted_terrain(battle: Battle) -> Terrain:
    """The map as the goblins know it, with walls for the rest."""
    real, progress, grid = battle.terrain, battle.progress, battle.grid
    last = real.workings.last_charted
    if last is not None and last.is_of(real, progress.chart, progress.unnoticed):
        return last.terrain
    tiles = _tiles_or(battle, WALL)
    if last is not None and bytes(last.terrain.tiles) == bytes(tiles):
        charted = last.terrain
    else:
        workings = Workings(grid.size, real.workings.longest_sprint)
        charted = Terrain(grid, tiles, real.sludge_cost, workings)
    real.workings.last_charted = Charted(charted, real, progress.chart, progress.unnoticed)
    return charted


def sketched_terrain(battle: Battle) -> Terrain:
    """`charted_terrain`, for a bot to measure walks on. It holds only until the next call."""
    real, progress = battle.terrain, battle.progress
    last = real.workings.last_sketched
    if last is None:
        workings = Workings(battle.grid.size, real.workings.longest_sprint)
        sketch = Terrain(battle.grid, _tiles_or(battle, WALL), real.sludge_cost, workings)
    elif last.is_of(real, progress.chart, progress.unnoticed):
        return last.terrain
    else:
        sketch = last.terrain
        sketch.redraw(_tiles_or(battle, WALL))
    real.workings.last_sketched = Charted(sketch, real, progress.chart, progress.unnoticed)
    return sketch


def squares_in_sight(battle: Battle) -> list[int]:
    """Of any conscious goblin, with the walls and doors that bound them."""
    terrain, lit = battle.terrain, _no_squares(battle.grid)
    for goblin in battle.team(GOBLINS):
        if goblin.is_conscious():
            vista = _vista(battle, goblin.square)
            for word in range(len(lit)):
                lit[word] |= vista[word]
    for square in range(battle.grid.size):
        if _has(lit, square, _SQUARES_A_WORD) and not terrain.blocks_sight(square):
            for step in battle.grid.steps:
                if terrain.blocks_sight(square + step):
                    _mark(lit, square + step, _SQUARES_A_WORD)
    return [square for square in range(battle.grid.size) if _has(lit, square, _SQUARES_A_WORD)]


def chart_rows(battle: Battle) -> list[str]:
    """For a save: a digit a square, 0 if uncharted, 1 if charted and 2 if it was in sight."""
    grid = battle.grid
    rows: list[str] = []
    for row in range(grid.height if battle.setup.is_delve else 0):
        squares = range(grid.square(0, row), grid.square(0, row) + grid.width)
        marks = [
            "2" if was_sighted(battle, at) else "1" if is_charted(battle, at) else "0"
            for at in squares
        ]
        rows.append("".join(marks))
    return rows


def restore_chart(battle: Battle, rows: list[str]) -> None:
    grid, chart = battle.grid, battle.progress.chart
    for row in range(grid.height if battle.setup.is_delve else 0):
        for column in range(grid.width):
            if rows[row][column] != "0":
                _mark(chart, grid.square(column, row), 0)
            if rows[row][column] == "2":
                _mark(chart, grid.square(column, row), _SQUARES_A_WORD)


def chart_from(battle: Battle, square: i64) -> None:
    progress = battle.progress
    if progress.is_imagined:
        return
    chart, vista = progress.chart, _vista(battle, square)
    for word in range(len(chart)):
        chart[word] |= vista[word]
    if len(progress.unnoticed) > 0:
        progress.unnoticed = vec[i64]([at for at in progress.unnoticed if not _has(vista, at, 0)])


def chart_trail(battle: Battle, origin: i64, square: i64) -> None:
    """A hostile stays in view for the rest of its second, and so shows the way that it took."""
    while square != origin and not battle.progress.is_imagined:
        _mark(battle.progress.chart, square, 0)
        square = battle.terrain.workings.came_from[square]
    battle.recorder.charted()


def open_barrier(battle: Battle, square: i64) -> None:
    """The goblins learn of it when next they chart that square."""
    if battle.terrain.is_barrier(square):
        battle.terrain = battle.terrain.with_opened(square)
        if battle.setup.is_delve and not battle.progress.is_imagined:
            battle.progress.unnoticed = append(battle.progress.unnoticed, square)


def _tiles_or(battle: Battle, unknown: i64) -> vec[u8]:
    """`known_tile` of every square."""
    chart, tiles = battle.progress.chart, battle.terrain.tiles[:]
    for square in battle.progress.unnoticed:
        tiles[square] = battle.setup.terrain.tiles[square]
    for square in range(len(tiles)):
        if not _has(chart, square, 0):
            tiles[square] = u8(unknown)
    return tiles


def _vista(battle: Battle, origin: i64) -> vec[i64]:
    """The chart that one square gives."""
    terrain = battle.terrain
    if len(terrain.vistas[origin]) == 0:
        vista = _no_squares(terrain.grid)
        terrain.reserve(8 * len(vista))
        for near in terrain.around(origin):
            if i64(terrain.near_walks(origin)[i64(near)]) <= battle.setup.glow:
                _mark_with_neighbours(terrain, vista, i64(near))
        for square in range(terrain.grid.size):
            crossed = BLOCKED if terrain.blocks_sight(square) else terrain.trace(origin, square)
            if crossed != BLOCKED:
                _mark(vista, square, _SQUARES_A_WORD)
                _mark_with_neighbours(terrain, vista, square)
                for index in range(crossed):
                    _mark(vista, terrain.workings.line[index], 0)
        terrain.vistas[origin] = vista
    return terrain.vistas[origin]


def _no_squares(grid: Grid) -> vec[i64]:
    return vec[i64]([0] * ((grid.size >> _SHIFT) + 1))


def _mark_with_neighbours(terrain: Terrain, chart: vec[i64], square: i64) -> None:
    _mark(chart, square, 0)
    for step in terrain.grid.steps:
        _mark(chart, square + step, 0)


def _mark(chart: vec[i64], square: i64, half: i64) -> None:
    chart[square >> _SHIFT] |= 1 << ((square & (_SQUARES_A_WORD - 1)) + half)


def _has(chart: vec[i64], square: i64, half: i64) -> bool:
    return (chart[square >> _SHIFT] >> ((square & (_SQUARES_A_WORD - 1)) + half)) & 1 != 0
