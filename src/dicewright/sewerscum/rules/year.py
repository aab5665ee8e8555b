"""A campaign behind the contract that every game keeps: the warren, then a delve, week by week.

The delve in hand is part of the one state, and coming home is one order. So wherever a game is
saved or stopped, a delve's result has been applied either once or not at all.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from dicewright.core.dice import Dice
from dicewright.core.errors import IllegalOrder
from dicewright.core.game import Decision, Game, Order, Outcome
from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.fight import SILENT, Fight, begin_fight
from dicewright.sewerscum.rules.fighters import NOBODY
from dicewright.sewerscum.rules.household import Charter, Household
from dicewright.sewerscum.rules.warren import Errand, errands, refusal, run_errand
from dicewright.sewerscum.rules.weeks import begin_week, come_home, verdict

ERRAND: Final = "errand"


@mypyc_attr(allow_interpreted_subclasses=True)
class YearRecorder:
    """This one is silent; others count or narrate."""

    def week_began(self, home: Household) -> None:
        pass

    def running(self, home: Household, errand: Errand) -> None:
        """Comes before the errand."""

    def enter(self, home: Household, layout: Battle, dice: Dice) -> Fight:
        """Starts a delve, with a recorder of the same kind."""
        return begin_fight(layout.copy(dice, SILENT))

    def came_home(self, home: Household) -> None:
        pass


UNRECORDED: Final = YearRecorder()


@final
class Year(Game):
    def __init__(self, home: Household, dice: Dice, recorder: YearRecorder) -> None:
        self.home = home
        self.dice = dice
        self.recorder = recorder
        self.fight: Fight | None = None
        self.past_turns: i64 = 0

    def pending(self) -> Decision | None:
        fight = self.live_fight()
        if fight is not None:
            return fight.pending()
        return None if self.home.is_year_over() else Decision(GOBLINS, ERRAND, NOBODY)

    def live_fight(self) -> Fight | None:
        fight = self.fight
        return fight if fight is not None and fight.battle.outcome is None else None

    def check(self, order: Order) -> None:
        fight = self.live_fight()
        if fight is not None:
            fight.check(order)
        elif (why := self.refusal(order)) is not None:
            raise IllegalOrder("S29", why)

    def refusal(self, order: Order) -> str | None:
        """Why an order can't be taken between delves."""
        if self.home.is_year_over():
            return "The year is over."
        if not isinstance(order, Errand):
            return "The goblins are not on a delve."
        if self.live_fight() is not None:
            return "The goblins are on a delve."
        if self.fight is not None:
            return None if order.act == "come_home" else "The goblins have yet to come home."
        return refusal(self.home, order)

    def apply(self, order: Order) -> None:
        fight = self.live_fight()
        if fight is not None:
            fight.apply(order)
            return
        self.check(order)
        assert isinstance(order, Errand)
        home = self.home
        if self.fight is not None:
            self._come_home(self.fight.battle)
            return
        self.recorder.running(home, order)
        run_errand(home, order)
        if home.job:
            self.fight = self.recorder.enter(home, home.charter.muster(home), self.dice)

    def candidates(self) -> list[Order]:
        fight = self.live_fight()
        if fight is not None:
            return fight.candidates()
        possible = [Errand("come_home")] if self.fight is not None else errands(self.home)
        return [errand for errand in possible if self.refusal(errand) is None]

    def copy(self) -> Year:
        dice, fight = self.dice.copy(), self.fight
        return self._twin(dice, None if fight is None else Fight(fight.battle.copy(dice, SILENT)))

    def as_seen_by(self, side: i64, dice: Dice) -> Year:
        fight = self.fight
        return self._twin(dice, None if fight is None else fight.as_seen_by(side, dice))

    def outcome(self) -> Outcome | None:
        return verdict(self.home) if self.home.is_year_over() else None

    def figure_turns(self) -> i64:
        return self.past_turns + (0 if self.fight is None else self.fight.figure_turns())

    def position(self) -> vec[i64]:
        home = self.home
        numbers = vec[i64]([self.past_turns]) if self.fight is None else self.fight.position()
        for number in [len(home.chronicle), *home.stores.values(), *home.favour.values()]:
            numbers = append(numbers, number)
        for one in home.goblins:
            for number in [one.generation, one.damage, one.earned, one.spent, len(one.gear)]:
                numbers = append(numbers, number)
        return numbers

    def _come_home(self, battle: Battle) -> None:
        outcome = battle.outcome
        assert outcome is not None
        come_home(self.home, battle, outcome)
        self.past_turns += battle.figure_turns
        self.fight = None
        self.recorder.came_home(self.home)
        if not self.home.is_year_over():
            self.begin_week()

    def begin_week(self) -> None:
        begin_week(self.home, self.dice)
        self.recorder.week_began(self.home)

    def _twin(self, dice: Dice, fight: Fight | None) -> Year:
        twin = Year(self.home.copy(), dice, UNRECORDED)
        twin.fight, twin.past_turns = fight, self.past_turns
        return twin


def begin_year(charter: Charter, dice: Dice, recorder: YearRecorder) -> Year:
    year = Year(Household(charter), dice, recorder)
    year.begin_week()
    return year
