"""Turns a validated scenario into a battle that is laid out and ready to copy."""

from collections import Counter

from librt.vecs import vec
from mypy_extensions import u8

from dicewright.core.dice import Dice
from dicewright.core.errors import ContentError, Place
from dicewright.core.spec import look_up, numbered
from dicewright.sewerscum.rules import terrain
from dicewright.sewerscum.rules.battle import GOBLINS, Battle, Setup
from dicewright.sewerscum.rules.encounter import closest_pair
from dicewright.sewerscum.rules.fight import SILENT
from dicewright.sewerscum.rules.fighters import Fighter, State
from dicewright.sewerscum.rules.grid import NOWHERE, Grid
from dicewright.sewerscum.rules.injury import add_damage, start_dying
from dicewright.sewerscum.rules.perception import is_watched
from dicewright.sewerscum.rules.profiles import Manner, Profile, Weapon
from dicewright.sewerscum.rules.terrain import Terrain, Workings
from dicewright.sewerscum.rules.tuning import Rules
from dicewright.sewerscum.schema import (
    COMPASS,
    MOST_SQUARES_ACROSS,
    At,
    FigureSpec,
    ScenarioSpec,
    FeatureSpec,
)

_LEGEND = {
    "#": (terrain.WALL, "a wall"),
    ".": (terrain.FLOOR, "floor"),
    "~": (terrain.SLUDGE, "sludge"),
    "o": (terrain.OBSTACLE, "a low obstacle"),
    "+": (terrain.DOOR, "a shut door"),
    "/": (terrain.OPEN_DOOR, "an open door"),
    ">": (terrain.EXIT, "an exit"),
}


def lay_out(spec: ScenarioSpec) -> Battle:
    rules = Rules(spec.rules)
    profiles = {key: _profile(spec, key, rules) for key in spec.fighters}
    used = [
        look_up(profiles, figure.fighter, "fighter", ("sides", side, "figures", index, "fighter"))
        for side, index, figure in _figures(spec)
    ]
    ground = _terrain(spec.map, rules, max(profile.sprint for profile in used))
    setup = Setup(
        rules, spec.time_limit, spec.ambush_distance is not None, _stuck_doors(spec, ground)
    )
    battle = Battle(setup, ground, vec[Fighter](_fighters(spec, used, ground)), Dice(), SILENT)
    for fighter, (side, index, figure) in zip(battle.fighters, _figures(spec), strict=True):
        add_damage(battle, fighter, figure.damage)
        if fighter.wounds() <= 0:
            if figure.arrives:
                place = ("sides", side, "figures", index, "damage")
                raise ContentError(place, "a latecomer must have Wounds left")
            start_dying(battle, fighter)
    _check_contact(spec, battle)
    return battle


def _figures(spec: ScenarioSpec) -> list[tuple[int, int, FigureSpec]]:
    return [
        (side, index, figure)
        for side, members in enumerate(spec.sides)
        for index, figure in enumerate(members.figures)
    ]


def _profile(spec: ScenarioSpec, key: str, rules: Rules) -> Profile:
    fighter = spec.fighters[key]
    weapons = [
        Weapon(i, look_up(spec.weapons, name, "weapon", ("fighters", key, "weapons", i)), rules)
        for i, name in enumerate(fighter.weapons)
    ]
    if weapons[0].is_spell and not all(weapon.is_spell for weapon in weapons):
        place = ("fighters", key, "weapons", 0)
        raise ContentError(place, "the first weapon starts in hand, so list spells after it")
    talents = [
        look_up(spec.talents, name, "talent", ("fighters", key, "talents", i))
        for i, name in enumerate(fighter.talents)
    ]
    manner = look_up(spec.manners, fighter.manner, "manner", ("fighters", key, "manner"))
    return Profile(fighter, weapons, talents, Manner(manner))


def _terrain(drawing: str, rules: Rules, longest_sprint: int) -> Terrain:
    """Spaces and empty lines mean nothing, so a map may be indented or spread out."""
    rows = [row for line in drawing.lower().splitlines() if (row := "".join(line.split()))]
    if not rows:
        raise ContentError(("map",), "the map has no squares")
    width = Counter(len(row) for row in rows).most_common(1)[0][0]
    if max(width, len(rows)) > MOST_SQUARES_ACROSS:
        limit = f"{MOST_SQUARES_ACROSS} by {MOST_SQUARES_ACROSS}"
        raise ContentError(("map",), f"the map is {width} by {len(rows)}; the limit is {limit}")
    grid = Grid(width, len(rows))
    tiles = vec[u8]([terrain.WALL] * grid.size)
    for y, row in enumerate(rows):
        if len(row) != width:
            message = f"row {y}, counting from 0, has {len(row)} squares, but most have {width}"
            raise ContentError(("map",), message)
        for x, symbol in enumerate(row):
            if symbol not in _LEGEND:
                legend = ", ".join(f"{key} for {name}" for key, (_, name) in _LEGEND.items())
                raise ContentError(("map",), f"{symbol!r} at [{x}, {y}] is unknown. Use {legend}")
            tiles[grid.square(x, y)] = _LEGEND[symbol][0]
    return Terrain(grid, tiles, rules.sludge_cost, Workings(grid.size, longest_sprint))


def _stuck_doors(spec: ScenarioSpec, ground: Terrain) -> dict[int, FeatureSpec]:
    doors = {}
    for index, door in enumerate(spec.stuck_doors):
        square = ground.grid.square(*door.at)
        if square not in ground.doors:
            hint = _offer(ground.grid, door.at, list(ground.doors), "shut door")
            message = f"there is no shut door (+) at {list(door.at)}. {hint}"
            raise ContentError(("stuck_doors", index, "at"), message)
        doors[square] = door
    return doors


def _fighters(spec: ScenarioSpec, profiles: list[Profile], ground: Terrain) -> list[Fighter]:
    figures = _figures(spec)
    names = numbered(
        [figure.name or spec.fighters[figure.fighter].name for _, _, figure in figures]
    )
    fighters: list[Fighter] = []
    taken: dict[int, str] = {}
    for number, (side, index, figure) in enumerate(figures):
        name = names[number]
        square = _starting_square(ground, figure, name, taken, ("sides", side, "figures", index))
        fighter = Fighter(
            number, side, name, profiles[number], square, COMPASS.index(figure.facing)
        )
        if figure.arrives:
            fighter.state, fighter.arrives_after = State.ABSENT, figure.arrives
        else:
            taken[square] = name
        fighters.append(fighter)
    return fighters


def _starting_square(
    ground: Terrain, figure: FigureSpec, name: str, taken: dict[int, str], place: Place
) -> int:
    grid = ground.grid
    square = grid.square(*figure.at) if max(map(abs, figure.at)) < grid.size else NOWHERE
    if square == NOWHERE:
        fault = f"off the {grid.width} by {grid.height} map"
    elif not ground.is_open(square):
        fault = "inside " + dict(_LEGEND.values())[ground.tile(square)]
    elif square in taken and not figure.arrives:
        fault = f"on the same square as {taken[square]}"
    else:
        return square
    free = [other for other in range(grid.size) if ground.is_open(other) and other not in taken]
    hint = _offer(grid, figure.at, free, "free square")
    raise ContentError((*place, "at"), f"{name} at {list(figure.at)} is {fault}. {hint}")


def _offer(grid: Grid, at: At, squares: list[int], kind: str) -> str:
    places = [[grid.column(square), grid.row(square)] for square in squares]
    if not places:
        return f"The map has no {kind}."
    best = min(places, key=lambda place: (place[0] - at[0]) ** 2 + (place[1] - at[1]) ** 2)
    return f"The nearest {kind} is {best}."


def _check_contact(spec: ScenarioSpec, battle: Battle) -> None:
    """A fight begins when a hostile is seen, or an ambusher is near enough (S8)."""
    for side in range(2):
        if not any(fighter.is_conscious() for fighter in battle.team(side)):
            message = "at least one figure must start on the board with Wounds left"
            raise ContentError(("sides", side, "figures"), message)
    goblins = [goblin for goblin in battle.team(GOBLINS) if goblin.is_conscious()]
    if any(is_watched(battle, goblin, goblin.square) for goblin in goblins):
        return
    goblin, hostile = closest_pair(battle)
    gap = battle.grid.distance(goblin.square, hostile.square)
    if spec.ambush_distance is None or gap > spec.ambush_distance:
        raise ContentError(
            ("sides",) if spec.ambush_distance is None else ("ambush_distance",),
            "the fight can't start (S8): no hostile is in sight, and no ambusher is near enough. "
            f"Give {goblin.name} sight of {hostile.name}, or set ambush_distance = {gap}",
        )
