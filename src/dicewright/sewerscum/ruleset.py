"""Sewerscum as the table, the lab and the command line know it."""

from collections import Counter

from dicewright.core.dice import Dice
from dicewright.core.game import RandomBot
from dicewright.core.ruleset import BotKind, Presenter, Ruleset, Scenario
from dicewright.core.saving import State
from dicewright.sewerscum import events, wire
from dicewright.sewerscum.bots.scripted import Scripted
from dicewright.sewerscum.counter import FightCounter
from dicewright.sewerscum.layout import lay_out
from dicewright.sewerscum.present.presenter import FightPresenter
from dicewright.sewerscum.rules.battle import GOBLINS
from dicewright.sewerscum.rules.fight import SILENT, Fight, begin_fight
from dicewright.sewerscum.rules.profiles import Manner
from dicewright.sewerscum.schema import MannerSpec, ScenarioSpec
from dicewright.sewerscum.settings import RuleSettings

_FORMATION = Manner(MannerSpec(cohesion=60, caution=5))
_SKIRMISH = Manner(MannerSpec(flanking=40, patience=60, caution=2))


class FightScenario(Scenario):
    spec: ScenarioSpec

    def __init__(self, spec: ScenarioSpec) -> None:
        self.spec = spec
        self.layout = lay_out(spec)
        self.title, self.summary, self.rules = spec.title, spec.summary, spec.rules
        self.teaches = bool(spec.lessons)
        goblins, hostiles = spec.sides
        self.sides = (goblins.name, hostiles.name)
        self.figures = (len(goblins.figures), len(hostiles.figures))
        self.roles = ({one.id: one.name for one in self.layout.team(GOBLINS)}, {})
        self.icons = (self._icons(0), self._icons(1))

    def start(self, dice: Dice) -> Fight:
        return begin_fight(self.layout.copy(dice, SILENT))

    def start_counted(self, dice: Dice, counts: tuple[Counter[str], Counter[str]]) -> Fight:
        counter = FightCounter(counts)
        counter.battle = self.layout.copy(dice, counter)
        return begin_fight(counter.battle)

    def present(self, dice: Dice) -> Presenter:
        return FightPresenter(self.spec, self.layout, dice)

    def restore(self, saved: State) -> Presenter:
        return FightPresenter(self.spec, self.layout, saved)

    def _icons(self, side: int) -> list[str]:
        return list(dict.fromkeys(fighter.profile.spec.icon for fighter in self.layout.team(side)))


RULESET = Ruleset(
    schema=ScenarioSpec,
    rules=RuleSettings,
    build=FightScenario,
    bots={
        "scripted": BotKind("Plays each figure in character", Scripted),
        "formation": BotKind(
            "Fights shoulder to shoulder", lambda dice: Scripted(dice, _FORMATION)
        ),
        "skirmish": BotKind(
            "Works round to flanks and rears", lambda dice: Scripted(dice, _SKIRMISH)
        ),
        "random": BotKind("Gives any legal order", RandomBot),
    },
    plan=wire.Plan,
    query=wire.Query,
    event=events.AnyEvent,
)
