"""A game being played: it runs on plans and bots until a person must be asked."""

import secrets
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import Any

from dicewright.core.dice import seeded
from dicewright.core.errors import BadInput
from dicewright.core.ruleset import BotKind, Scenario, Viewer
from dicewright.core.wire import Event, Wire
from dicewright.table.log import ScreenLog
from dicewright.table.seats import PERSON, seat_bots


class Table:
    """One game on one screen. The seed is used up in seating, and is not kept."""

    def __init__(
        self,
        scenario: Scenario,
        bots: Mapping[str, BotKind],
        seats: tuple[str, str],
        seed: int | None = None,
    ) -> None:
        if seed is None:
            seed = secrets.randbits(128)
        self.scenario = scenario
        self._bots = seat_bots(seats, bots, seed)
        self._presenter = scenario.present(seeded(seed))
        self._game = self._presenter.game
        viewers: list[Viewer] = [side for side in (0, 1) if seats[side] == PERSON] or [None]
        self.viewer = viewers[0]
        """The person last asked, or None if only bots play."""
        self.is_asking = False
        """Nothing more can happen until the viewer gives a plan."""
        self.has_taken_plans = False
        self._log = ScreenLog(self._presenter, viewers)

    @property
    def is_over(self) -> bool:
        return self._game.pending() is None

    @property
    def can_advance(self) -> bool:
        return not self.is_asking and not self.is_over

    def advance(self, seconds: float) -> None:
        """Plays until a person must be asked, the game ends, or the time is up after an order."""
        deadline = perf_counter() + seconds
        while (decision := self._game.pending()) is not None:
            bot = self._bots.get(decision.side)
            order = self._presenter.next_order() if bot is None else bot.choose(self._game)
            if order is None:
                self.viewer = decision.side
                self.is_asking = True
                return
            self._game.apply(order)
            if perf_counter() >= deadline:
                return

    def give(self, plans: Sequence[Any]) -> None:
        """Takes the viewer's plans for `advance` to play, or raises and takes none."""
        self._presenter.give(self._commander(), plans)
        self.is_asking = False
        self.has_taken_plans = True

    def preview(self, query: Any) -> Wire:
        return self._presenter.preview(self._commander(), query)

    def view(self) -> Wire:
        return self._presenter.view(self.viewer, self.is_asking)

    def events(self, start: int = 0) -> list[Event]:
        """The screen's log, from its entry number `start` on."""
        self._log.catch_up(self.viewer)
        return self._log.events[start:]

    def _commander(self) -> int:
        if self.viewer is None:
            raise BadInput("Bots play both sides of this game, so it takes no orders.")
        if self.is_over:
            raise BadInput("The game is over.")
        return self.viewer
