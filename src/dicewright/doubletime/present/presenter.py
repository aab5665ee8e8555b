"""One narrated battle. Only the dice are hidden, so every viewer is sent the same table."""

from collections.abc import Sequence

from dicewright.core.dice import Dice
from dicewright.core.errors import IllegalOrder
from dicewright.core.game import Order
from dicewright.core.lessons import Teacher
from dicewright.core.ruleset import Presenter, Viewer
from dicewright.core.wire import Event
from dicewright.core.wording import count
from dicewright.doubletime import wire
from dicewright.doubletime.layout import side_names
from dicewright.doubletime.present import attacks, layouts, sheets, wording
from dicewright.doubletime.present.commands import commands as unit_commands
from dicewright.doubletime.present.narrator import Narrator
from dicewright.doubletime.present.planner import Planner
from dicewright.doubletime.rules.battle import Battle
from dicewright.doubletime.rules.recorder import BattleRecorder
from dicewright.doubletime.rules.units import Unit
from dicewright.doubletime.rules.wargame import Wargame, begin_wargame
from dicewright.doubletime.schema import ScenarioSpec

_EXPLAINING = BattleRecorder(explains=True)
_QUESTIONS = {
    "deployment": "Your army stands ready in its zone. Drag any unit elsewhere, or finish.",
    "first_turn": "You won the roll-off. Who takes the first turn?",
    "movement": "Movement: drag each unit that should move.",
    "shooting": "Shooting: choose a target for each unit.",
    "assault": "Assault: choose an enemy for each unit that should go in.",
}


class BattlePresenter(Presenter):
    game: Wargame

    def __init__(self, spec: ScenarioSpec, layout: Battle, dice: Dice) -> None:
        self._spec = spec
        self._sides = side_names(spec)
        self._narrator = Narrator(self._sides)
        self._battle = self._narrator.battle = layout.copy(dice, self._narrator)
        self.game = begin_wargame(self._battle)
        self._planner = Planner(self.game)
        self._teacher = Teacher(spec.lessons)
        self._terrain = [sheets.area_view(area) for area in layout.field.areas]
        self._sheets = [sheets.unit_sheet(layout, unit) for unit in layout.units]

    def view(self, viewer: Viewer, commands: bool) -> wire.BattleView:
        battle, field = self._battle, self._battle.field
        prompt = self._prompt(viewer if commands else None)
        if prompt is not None and viewer is not None:
            self._teacher.teach(self._cues(viewer, prompt), (battle.phase_count, battle.cursor))
        first, second = (
            sheets.army_view(battle, side, self._sides[side], self._spec.armies[chosen.army].text)
            for side, chosen in enumerate(self._spec.sides)
        )
        is_ordering = prompt is not None and prompt.kind not in ("casualty", "first_turn")
        return wire.BattleView(
            width=field.table.right,
            depth=field.table.bottom,
            ground=self._spec.ground,
            terrain=self._terrain,
            objectives=[
                sheets.objective_view(battle, one, self._sides) for one in field.objectives
            ],
            armies=(first, second),
            round=battle.round,
            rounds=battle.rules.rounds,
            active=battle.active,
            phase=sheets.phase_name(battle),
            units=[
                sheet.model_copy(update={"state": self._narrator.known[number]})
                for number, sheet in enumerate(self._sheets)
            ],
            prompt=prompt,
            commands=unit_commands(battle) if is_ordering else [],
            lessons=list(self._teacher.taught),
            result=battle.outcome and wording.result(self._sides, battle, battle.outcome),
        )

    def events(self, viewer: Viewer, start: int) -> Sequence[Event]:
        return self._narrator.log[start:]

    def preview(self, side: int, query: wire.BattleQuery) -> wire.BattlePreview:
        game = Wargame(self._battle.copy(Dice(), _EXPLAINING))
        unit = _living(game.battle, query.unit, side)
        if isinstance(query, wire.LayoutQuery):
            return layouts.dragged(game, unit, query)
        if isinstance(query, wire.SpotsQuery):
            return layouts.adjusted(game, unit, query)
        target = _living(game.battle, query.target, 1 - side)
        if isinstance(query, wire.VolleyQuery):
            return attacks.volley(game, unit, target, query)
        return attacks.onslaught(game, unit, target, query)

    def give(self, side: int, plans: Sequence[wire.BattlePlan]) -> None:
        self._planner.give(side, plans)

    def next_order(self) -> Order | None:
        return self._planner.next_order()

    def _prompt(self, side: int | None) -> wire.BattlePrompt | None:
        decision = self.game.pending()
        if decision is None or decision.side != side:
            return None
        if decision.kind in _QUESTIONS:
            question = {"kind": decision.kind, "text": _QUESTIONS[decision.kind], "unit": None}
            return wire.BattlePrompt.model_validate(question)
        unit = self._battle.units[decision.subject]
        text = f"{unit.name}: {count(sum(unit.harm), 'wound')} to take. Which model is next?"
        return wire.BattlePrompt(kind="casualty", text=text, unit=unit.id)

    def _cues(self, side: int, prompt: wire.BattlePrompt) -> list[str]:
        """The most pressing first."""
        battle, units = self._battle, self._battle.armies[side].units
        cues = {
            prompt.kind: True,
            "locked": any(unit.is_locked() for unit in units),
            "winded": any(unit.is_winded() for unit in units),
            "scored": any(army.score for army in battle.armies),
            "second_round": battle.round > 1,
        }
        return [cue for cue, holds in cues.items() if holds]


def _living(battle: Battle, id: int, side: int) -> Unit:
    if id >= len(battle.units) or battle.units[id].side != side or not battle.units[id].is_alive():
        raise IllegalOrder("D2", "That side has no such unit on the table.")
    return battle.units[id]
