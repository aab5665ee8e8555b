"""What each unit can still be ordered to do, and what each way of moving costs."""

from dicewright.doubletime import wire
from dicewright.doubletime.present import wording
from dicewright.doubletime.rules.assault import assault_distance
from dicewright.doubletime.rules.battle import Battle, Phase
from dicewright.doubletime.rules.movement import allowance, gaits, may_act_after_leaving
from dicewright.doubletime.rules.options import fire_targets, nearest_mark
from dicewright.doubletime.rules.orders import Gait
from dicewright.doubletime.rules.shooting import shoots_after_double_time
from dicewright.doubletime.rules.units import Model, Unit

_GAITS = {
    Gait.NORMAL: ("Move", "D7"),
    Gait.HURRY: ("Hurry up and Shoot", "D13"),
    Gait.DOUBLE_TIME: ("Double Time", "D8"),
}


def commands(battle: Battle) -> list[wire.UnitCommand]:
    is_deploying = battle.phase is Phase.DEPLOYMENT
    units = [unit for unit in battle.own() if is_deploying or not unit.is_done]
    found = [_command(battle, unit) for unit in units if unit.is_alive()]
    needs_target = battle.phase in (Phase.SHOOTING, Phase.ASSAULT)
    return [command for command in found if command.targets or not needs_target]


def reachable_mark(battle: Battle, unit: Unit, target: Unit, is_charge: bool) -> Model | None:
    return nearest_mark(battle, unit, target, is_charge, len(target.models))


def costs(battle: Battle, unit: Unit, gait: Gait) -> list[str]:
    if unit.is_locked():
        barred = [] if may_act_after_leaving(battle, unit) else ["no shooting or assault"]
        return [*barred, wording.debt(battle, unit)]
    weapons = {weapon for model in unit.models for weapon in model.type.weapons}
    found = []
    if gait is Gait.HURRY:
        found.append("fires as if unmoved")
    elif gait is Gait.DOUBLE_TIME and weapons and not shoots_after_double_time(battle, unit):
        found.append("no shooting")
    else:
        for weapon in sorted(weapons, key=lambda weapon: weapon.index):
            change = weapon.moved_modifier - weapon.standing_modifier
            if not weapon.fires_after_moving:
                found.append(f"{weapon.spec.name} can't fire")
            elif change:
                found.append(f"{weapon.spec.name} {change:+} hit value")
    if gait is not Gait.NORMAL:
        found.append(wording.debt(battle, unit))
    elif unit.is_winded():
        found.append("no rest")
    return found


def _command(battle: Battle, unit: Unit) -> wire.UnitCommand:
    rings: list[wire.Ring] = []
    targets: list[Unit] = []
    if battle.phase is Phase.MOVEMENT:
        rings = [_move_ring(battle, unit, gait) for gait in gaits(battle, unit)]
    elif battle.phase is Phase.SHOOTING:
        targets = fire_targets(battle, unit)
    elif battle.phase is Phase.ASSAULT:
        walk, charge = (assault_distance(battle, unit, is_charge) for is_charge in (False, True))
        debt = wording.debt(battle, unit)
        rings = [wire.Ring(way="walk", distance=walk, label="Walk in", cost="free", rule="D21")]
        if charges := unit.type.may_charge:
            rings += [
                wire.Ring(way="charge", distance=charge, label="Charge", cost=debt, rule="D21")
            ]
        targets = [foe for foe in battle.foes(unit) if reachable_mark(battle, unit, foe, charges)]
    return wire.UnitCommand(unit=unit.id, rings=rings, targets=[foe.id for foe in targets])


def _move_ring(battle: Battle, unit: Unit, gait: Gait) -> wire.Ring:
    label, rule = ("Leave the combat", "D25") if unit.is_locked() else _GAITS[gait]
    return wire.Ring(
        way=gait.value,
        distance=allowance(battle, unit, gait),
        label=label,
        cost="; ".join(costs(battle, unit, gait)) or "free",
        rule=rule,
    )
