"""Refusing a scenario that could never start, or whose goal could never be met."""

from dicewright.core.errors import ContentError, Place
from dicewright.sewerscum.rules import terrain
from dicewright.sewerscum.rules.battle import GOBLINS, HOSTILES, Battle
from dicewright.sewerscum.rules.encounter import closest_pair
from dicewright.sewerscum.rules.grid import DIRECTIONS
from dicewright.sewerscum.rules.perception import is_watched
from dicewright.sewerscum.rules.terrain import Terrain
from dicewright.sewerscum.schema import PlaceSpec, figures_of


def check_playable(spec: PlaceSpec, battle: Battle) -> None:
    _check_parts(spec)
    if spec.delve:
        _check_goal(spec, battle)
    else:
        _check_contact(spec, battle)


def _check_parts(spec: PlaceSpec) -> None:
    """Each key is used only where it means something."""
    if spec.goal != "clear" and not spec.delve:
        raise ContentError(("goal",), "this goal needs delve = true")
    for side, index, figure in figures_of(spec):
        place = ("sides", side, "figures", index)
        if figure.lurks and (side != HOSTILES or not spec.delve or figure.arrives):
            raise ContentError((*place, "lurks"), "only a delve's waiting hostiles can lurk")
        if figure.ward and (side != GOBLINS or spec.goal != "escort"):
            raise ContentError((*place, "ward"), 'a ward is with the goblins, for goal = "escort"')
        if figure.arrives and spec.delve and (side != HOSTILES or spec.goal != "hold_out"):
            message = 'in a delve only hostiles arrive, and only for goal = "hold_out"'
            raise ContentError((*place, "arrives"), message)
    counted = {
        "escort": ([figure.ward for _, _, figure in figures_of(spec)], "figure with ward = true"),
        "retrieve": ([feature.prize for feature in spec.features], "cache with prize = true"),
    }
    for goal, (marks, what) in counted.items():
        if sum(marks) != (spec.goal == goal):
            raise ContentError(("goal",), f'goal = "{goal}", and no other, needs just one {what}')
    if spec.goal == "hold_out" and spec.hold_seconds > spec.time_limit:
        message = f"the goal can't be met within the time_limit of {spec.time_limit}"
        raise ContentError(("hold_seconds",), message)


def _check_goal(spec: PlaceSpec, battle: Battle) -> None:
    grid, ground = battle.grid, battle.terrain
    reached = _reachable(battle)

    def require(squares: list[int], what: str, place: Place) -> None:
        if not squares:
            raise ContentError(place, f"the map needs {what}")
        if not reached.intersection(squares):
            at = [grid.column(squares[0]), grid.row(squares[0])]
            raise ContentError(
                place,
                f"{what} at {at} is unreachable: no way leads there from the goblins, even with "
                "every door, grate and channel passed and every lever in reach pulled",
            )

    for index, goblin in enumerate(battle.team(GOBLINS)):
        require([goblin.square], goblin.name, ("sides", GOBLINS, "figures", index, "at"))
    require(
        [at for at in range(grid.size) if ground.tile(at) == terrain.EXIT], "an exit (>)", ("map",)
    )
    if spec.goal in ("reach", "hold_out", "escort"):
        require(list(battle.setup.goal_squares), "the goal (*)", ("goal",))
    for square, feature in battle.setup.features.items():
        if feature.spec.prize:
            require([square], "the goal's prize", ("features", spec.features.index(feature.spec)))
    if spec.goal == "clear":
        hostiles = list(battle.team(HOSTILES))
        if all(hostile.lurks for hostile in hostiles):
            raise ContentError(
                ("goal",), "lurkers needn't be cleared, so one hostile must not lurk"
            )
        for index, hostile in enumerate(hostiles):
            if not hostile.lurks:
                what = f"the goal is to clear the map, but {hostile.name}"
                require([hostile.square], what, ("sides", HOSTILES, "figures", index, "at"))


def _reachable(battle: Battle) -> set[int]:
    """The squares that the first goblin could stand on, and the levers and caches beside them."""
    ground, features, steps = battle.terrain, battle.setup.features, list(battle.grid.steps)
    sealed = {square for square, feature in features.items() if feature.is_sealed}
    while True:
        tiles = ground.tiles[:]
        for barrier in set(ground.barriers) - sealed:
            tiles[barrier] = terrain.OPENED
        opened = Terrain(battle.grid, tiles, 1, ground.workings)
        queue = [battle.fighters[0].square]
        reached = set(queue)
        for square in queue:
            for direction in range(DIRECTIONS):
                beyond = square + steps[direction]
                if beyond not in reached and opened.allows_step(square, direction):
                    reached.add(beyond)
                    queue.append(beyond)
        in_reach = {
            square
            for square in features
            if not opened.is_open(square)
            and any(
                square + step in reached and opened.trace(square + step, square) != terrain.BLOCKED
                for step in steps
            )
        }
        released = {barrier for square in in_reach for barrier in features[square].opens} & sealed
        if not released:
            return reached | in_reach
        sealed -= released


def _check_contact(spec: PlaceSpec, battle: Battle) -> None:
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
            f"Give {goblin.name} sight of {hostile.name}, or set ambush_distance = {gap}, "
            "or set delve = true",
        )
