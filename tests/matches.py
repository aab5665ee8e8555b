"""Seeded matches between bots. The compiled engine can afford many more games."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from dicewright import games
from dicewright.core.dice import seeded
from dicewright.core.game import COMPILED, play_out


@dataclass
class Match:
    games: int
    winners: Counter
    counts: tuple[Counter, Counter]

    def share(self, side):
        return self.winners[side] / self.games


@cache
def match(scenario, first, second, compiled=600, interpreted=20):
    loaded = games.load(scenario)
    result = Match(compiled if COMPILED else interpreted, Counter(), (Counter(), Counter()))
    for number in range(result.games):
        game = loaded.scenario.start_counted(seeded(7, number), result.counts)
        bots = [
            loaded.bot(name).make(seeded(7, number, side + 1))
            for side, name in enumerate((first, second))
        ]
        result.winners[play_out(game, *bots).winner] += 1
    return result
