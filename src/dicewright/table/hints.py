"""Thinking for a person. It works on a copy with dice of its own, and changes nothing."""

from time import perf_counter

from dicewright.core.dice import Dice
from dicewright.core.hints import Inquiry, Suggestion
from dicewright.core.search import Deliberation
from dicewright.table.position import Position


class Hint:
    def __init__(self, position: Position, dice: Dice) -> None:
        self._presenter = position.presenter
        search = position.loaded.ruleset.lookahead
        adviser = search.adviser
        game, player = self._presenter.as_asked(), adviser.player(dice)
        self._thought = Deliberation(adviser, game, player, search.strongest, dice)
        self._inquiry = Inquiry(self._thought)

    def ponder(self, seconds: float) -> bool:
        """Thinks for about that long, and returns whether it is ready."""
        deadline = perf_counter() + seconds
        while not self._thought.is_done:
            self._inquiry.step()
            if perf_counter() >= deadline:
                break
        return self._thought.is_done

    def suggestion(self) -> Suggestion:
        """This and `reason` hold only while the game stands where it did."""
        return self._presenter.suggest(self._thought.best.order)

    def reason(self) -> str:
        return self._inquiry.comparison(lambda order: self._presenter.suggest(order).label)
