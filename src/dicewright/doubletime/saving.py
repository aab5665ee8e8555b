"""A battle's state as plain data, and back. No rule is run either way."""

from librt.vecs import vec
from mypy_extensions import i64

from dicewright.core.dice import Dice
from dicewright.core.game import Outcome
from dicewright.core.saving import Fields, State
from dicewright.doubletime.rules.battle import Battle, Phase
from dicewright.doubletime.rules.orders import Gait
from dicewright.doubletime.rules.recorder import BattleRecorder
from dicewright.doubletime.rules.units import Model

_BATTLE = Fields("roll_off_winner round active phase_count cursor step figure_turns", phase=Phase)
_ARMY = Fields("models turns score points_lost chooses_casualties")
_UNIT = Fields(
    "has_moved has_left_combat has_fired has_charged is_done rest_owed winded_in_turn "
    "winded_in_phase doubled_fresh_in_turn fought_in_phase phases_locked harm_x harm_y",
    gait=Gait,
)
_MODEL = Fields("id x y wounds travelled")


def save_battle(battle: Battle) -> State:
    outcome = battle.outcome
    return {
        "battle": _BATTLE.save([battle]),
        "dice": battle.dice.words(),
        "outcome": outcome and [outcome.winner, outcome.reason],
        "combat": list(battle.combat),
        "harmed": list(battle.harmed),
        "armies": _ARMY.save(battle.armies),
        "units": _UNIT.save(battle.units),
        "engaged": [list(unit.engaged) for unit in battle.units],
        "harm": [list(unit.harm) for unit in battle.units],
        "models": _MODEL.save(model for unit in battle.units for model in unit.models),
    }


def load_battle(saved: State, layout: Battle, recorder: BattleRecorder) -> Battle:
    """The layout's rule settings may differ from those that it was saved under."""
    battle = layout.copy(Dice(*saved["dice"]), recorder)
    _BATTLE.load([battle], saved["battle"])
    _ARMY.load(list(battle.armies), saved["armies"])
    _UNIT.load(list(battle.units), saved["units"])
    battle.outcome = saved["outcome"] and Outcome(*saved["outcome"])
    battle.combat, battle.harmed = vec[i64](saved["combat"]), vec[i64](saved["harmed"])
    column = saved["models"]["fields"].index("id")
    living = {row[column] for row in saved["models"]["rows"]}
    for unit, engaged, harm in zip(battle.units, saved["engaged"], saved["harm"], strict=True):
        unit.models = vec[Model](model for model in unit.models if model.id in living)
        unit.engaged, unit.harm = vec[i64](engaged), vec[i64](harm)
    _MODEL.load([model for unit in battle.units for model in unit.models], saved["models"])
    for unit in battle.units:
        unit.measure()
    return battle
