"""One battle, ready to be played any number of times."""

from collections import Counter

from dicewright.core.dice import Dice
from dicewright.core.printing import Printout
from dicewright.core.ruleset import Presenter, Scenario
from dicewright.core.saving import State
from dicewright.core.watching import Sketch, Watch
from dicewright.doubletime.counter import BattleCounter
from dicewright.doubletime.layout import lay_out, side_names
from dicewright.doubletime.present.presenter import BattlePresenter
from dicewright.doubletime.present.printing import printout
from dicewright.doubletime.rules.wargame import SILENT, Wargame, begin_wargame
from dicewright.doubletime.schema import FORBIDDABLE, ScenarioSpec
from dicewright.doubletime.sketch import sketch_of
from dicewright.doubletime.topics import topics_of
from dicewright.doubletime.watching import BattleWatch


class BattleScenario(Scenario):
    spec: ScenarioSpec
    usual_games = 5000
    time_unit = "turns"
    forbiddable = FORBIDDABLE

    def __init__(self, spec: ScenarioSpec) -> None:
        self.spec = spec
        self.layout = lay_out(spec)
        self.title, self.summary, self.rules = spec.title, spec.summary, spec.rules
        self.teaches = bool(spec.lessons)
        self.sides = side_names(spec)
        self.figures = (self.layout.armies[0].models, self.layout.armies[1].models)
        self.roles = ({}, {})
        self.icons = (self._icons(0), self._icons(1))
        self.topics = topics_of(self.layout)

    def start(self, dice: Dice) -> Wargame:
        return begin_wargame(self.layout.copy(dice, SILENT))

    def start_counted(self, dice: Dice, counts: tuple[Counter[str], Counter[str]]) -> Wargame:
        return BattleCounter(counts).begin(self.layout, dice)

    def watch(self, dice: Dice) -> Watch:
        return BattleWatch(self.layout, dice, self.sides)

    def sketch(self) -> Sketch:
        return sketch_of(self.spec)

    def printout(self, place: str = "") -> Printout:
        return printout(self.spec, self.layout)

    def present(self, dice: Dice) -> Presenter:
        return BattlePresenter(self.spec, self.layout, dice)

    def restore(self, saved: State) -> Presenter:
        return BattlePresenter(self.spec, self.layout, saved)

    def _icons(self, side: int) -> list[str]:
        units = self.layout.armies[side].units
        return list(dict.fromkeys(unit.type.models[0].spec.icon for unit in units))
