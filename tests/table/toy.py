"""A tiny game for testing the table: the sides take turns to roll a die.

It borrows Sewerscum's wire types, which the messages are built on. Figure n is side n. `Go` rolls
once, and `Hold` rolls to the end. A roll of 1 is made in secret.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from dicewright.core.errors import IllegalOrder
from dicewright.core.game import Bot, Decision
from dicewright.core.ruleset import BotKind, Presenter, Ruleset, Scenario
from dicewright.core.wire import Result
from dicewright.games import GameEntry
from dicewright.sewerscum import wire
from dicewright.sewerscum.events import Announced, AnyEvent


class Rules(BaseModel):
    model_config = ConfigDict(extra="forbid")
    turns: int = Field(6, ge=1, le=10**9, description="Rolls.", json_schema_extra={"rule": "T1"})
    secrets: bool = Field(False, description="Hide ones.", json_schema_extra={"rule": "T2"})
    manner: Literal["calm", "wild"] = Field(
        "calm", description="How.", json_schema_extra={"rule": "T2"}
    )


class File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    game: str = "toy"
    title: str = "Toy"
    rules: Rules = Rules()


class Throw:
    def __init__(self, call=0):
        self.call = call


class Race:
    """Not a subclass of Game, which can have no interpreted ones once it is compiled."""

    def __init__(self, rules, dice):
        self.rules, self.dice, self.turn, self.log = rules, dice, 0, ([], [], [])

    def pending(self):
        return Decision(self.turn % 2, "roll", -1) if self.turn < self.rules.turns else None

    def apply(self, order):
        side, face = self.turn % 2, self.dice.d6()
        event = Announced(text=f"{self.turn} {face} {order.call}", rule="T1", side=side)
        for viewer, log in enumerate(self.log):
            if viewer != 1 - side or face != 1 or not self.rules.secrets:
                log.append(event)
        self.turn += 1


class RacePresenter(Presenter):
    def __init__(self, game):
        self.game, self.plans = game, {}

    def view(self, viewer, commands):
        over = Result(winner=None, headline="Over", text="", rule="T1")
        return wire.View(
            tiles=[], front_arc=0, flank_arc=0, aftermath=False, figures=[], timeline=[],
            commands=[], lessons=[], second=self.game.turn, time_limit=self.game.rules.turns,
            prompt=wire.Prompt(figure=viewer, kind="move", text="Roll?") if commands else None,
            result=None if self.game.pending() else over,
        )  # fmt: skip

    def events(self, viewer, start):
        return self.game.log[2 if viewer is None else viewer][start:]

    def preview(self, side, query):
        _check_owner(side, query.figure)
        return wire.Preview(
            figure=side, square=(0, 0), path=[], pace="still", facing=0, label="Roll",
            plan=wire.Go(figure=side), attacks=[], choices=[], threats=[],
        )  # fmt: skip

    def give(self, side, plans):
        for plan in plans:
            _check_owner(side, plan.figure)
        for plan in plans:
            self.plans[side] = plan

    def next_order(self):
        side = self.game.pending().side
        if side not in self.plans:
            return None
        if self.plans[side].kind != "hold":
            del self.plans[side]
        return Throw()


def _check_owner(side, figure):
    if figure != side:
        raise IllegalOrder("T1", "That is not your die.")


class Toy(Scenario):
    summary, sides, figures, teaches = "Roll.", ("Odd", "Even"), (1, 1), False
    icons = (["rat"], ["rat"])
    start = start_counted = None

    def __init__(self, file):
        self.title, self.rules = file.title, file.rules

    def present(self, dice):
        return RacePresenter(Race(self.rules, dice))


class Caller(Bot):
    """Calls a number from its own dice, so that the log shows which stream it was given."""

    def __init__(self, dice):
        self.dice = dice

    def choose(self, game):
        return Throw(self.dice.word())


class Broken(Bot):
    def choose(self, game):
        raise RuntimeError("private detail")


BOTS = {"caller": BotKind("Calls.", Caller), "broken": BotKind("Fails.", lambda dice: Broken())}
RULESET = Ruleset(File, Rules, Toy, BOTS, wire.Plan, wire.Query, AnyEvent)

RULEBOOK = """\
introduction = "A game of {turns} rolls."

[[chapters]]
title = "Rolling"

[[chapters.rules]]
number = "T1"
title = "Turns"
passages = [{tag = "written", text = "Roll {turns} times, in a {manner} way."}]

[[chapters.rules]]
number = "T2"
title = "Secrets"
passages = [
    {tag = "read", text = "Rolls are open.", when = {secrets = false}},
    {tag = "added", text = "Hide ones wildly.", when = {secrets = true, manner = "wild"}},
]
"""


@dataclass(frozen=True)
class ToyEntry(GameEntry):
    folder: Path

    @property
    def content_dir(self):
        return self.folder

    def ruleset(self):
        return RULESET
