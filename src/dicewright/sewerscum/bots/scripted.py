"""The scripted bot. Each fighter plays by its own manner, unless a doctrine rules them all."""

from __future__ import annotations

from typing import Final, final

from dicewright.core.dice import Dice
from dicewright.core.game import Bot, Game, Order
from dicewright.sewerscum.bots.acting import choose_action
from dicewright.sewerscum.bots.closing import approach, hunt, seek_blow
from dicewright.sewerscum.bots.duties import does_duty
from dicewright.sewerscum.bots.exploring import choose_party_order
from dicewright.sewerscum.bots.nursing import choose_patient
from dicewright.sewerscum.bots.sniping import seek_shot
from dicewright.sewerscum.bots.stewardship import choose_errand
from dicewright.sewerscum.bots.survey import Survey, shoots
from dicewright.sewerscum.rules.battle import GOBLINS, Phase
from dicewright.sewerscum.rules.board import is_next_to
from dicewright.sewerscum.rules.fight import Fight
from dicewright.sewerscum.rules.movement import is_rooted
from dicewright.sewerscum.rules.orders import Move
from dicewright.sewerscum.rules.profiles import Manner
from dicewright.sewerscum.rules.terrain import FAR
from dicewright.sewerscum.rules.warren import Errand
from dicewright.sewerscum.rules.year import Year
from dicewright.sewerscum.schema import MannerSpec

FORMATION: Final = Manner(MannerSpec(cohesion=60, caution=5))
SKIRMISH: Final = Manner(MannerSpec(flanking=40, patience=60, caution=2))


@final
class Scripted(Bot):
    def __init__(self, dice: Dice, doctrine: Manner | None = None) -> None:
        self._dice = dice
        self._doctrine = doctrine
        self._survey: Survey | None = None

    def choose(self, game: Game) -> Order:
        if isinstance(game, Year):
            if game.fight is None:
                return choose_errand(game.home, self._dice)
            return Errand("come_home") if game.live_fight() is None else self.choose(game.fight)
        assert isinstance(game, Fight)
        battle, survey = game.battle, self._survey
        if battle.phase is Phase.EXPLORING:
            is_chart_stale = len(battle.progress.unnoticed) > 0
            known = game.as_seen_by(GOBLINS, self._dice) if is_chart_stale else game
            return choose_party_order(known.battle)
        if survey is None or survey.battle is not battle:
            survey = self._survey = Survey(battle, self._dice, self._doctrine)
        survey.take(battle.deciding())
        if battle.phase is Phase.ACTIONS:
            return choose_action(survey)
        _choose_square(survey)
        return Move(survey.square, survey.safest_facing(survey.square, survey.focus))

    def memory(self) -> list[int]:
        return self._dice.words()

    def recall(self, memory: list[int]) -> None:
        self._dice, self._survey = Dice(memory[0], memory[1], memory[2], memory[3]), None


def _choose_square(survey: Survey) -> None:
    battle, me = survey.battle, survey.me
    if is_rooted(battle, me):
        if survey.gap < FAR:
            survey.focus = survey.nearest.square
        return
    patient = choose_patient(survey)
    if patient is not None:
        if not is_next_to(battle, me.square, patient.square):
            is_close = battle.terrain.walk(patient.square, me.square) <= me.profile.run + 1
            approach(survey, patient.square, 1, me.profile.run if is_close else me.profile.sprint)
        return
    if battle.is_aftermath or (battle.setup.is_delve and does_duty(survey)):
        return
    if survey.gap < FAR and shoots(me) and seek_shot(survey):
        return
    if not me.weapon.is_melee or not seek_blow(survey):
        hunt(survey)
