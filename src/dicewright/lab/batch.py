"""Playing some of a run's games in one process."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from time import perf_counter

from dicewright.core.dice import seeded
from dicewright.core.game import play_out
from dicewright.games import Loaded


@dataclass(frozen=True)
class Match:
    """With a scenario, all that decides how game number k goes."""

    bots: tuple[str, str]
    seed: int
    counted: bool


@dataclass
class Score:
    """What some games added up to. Its size doesn't grow with their number."""

    games: int = 0
    figure_turns: int = 0
    endings: Counter[tuple[int, str]] = field(default_factory=Counter)
    """Games by their winner, or DRAW, and the reason."""
    counts: tuple[Counter[str], Counter[str]] = field(
        default_factory=lambda: (Counter(), Counter())
    )
    """What each side did, if the match is counted."""

    def add(self, other: "Score") -> None:
        self.games += other.games
        self.figure_turns += other.figure_turns
        self.endings.update(other.endings)
        for ours, theirs in zip(self.counts, other.counts, strict=True):
            ours.update(theirs)

    def won_by(self, winner: int) -> int:
        return sum(games for (side, _), games in self.endings.items() if side == winner)


@dataclass(frozen=True)
class Batch:
    score: Score
    digests: bytes
    """Of each game's final position, in order."""
    seconds: float


def play_batch(loaded: Loaded, match: Match, numbers: range) -> Batch:
    began = perf_counter()
    scenario, seed = loaded.scenario, match.seed
    first, second = (loaded.bot(name).make for name in match.bots)
    score = Score(len(numbers))
    digests = bytearray()
    for number in numbers:
        dice = seeded(seed, number)
        game = scenario.start_counted(dice, score.counts) if match.counted else scenario.start(dice)
        outcome = play_out(game, first(seeded(seed, number, 1)), second(seeded(seed, number, 2)))
        score.endings[outcome.winner, outcome.reason] += 1
        score.figure_turns += game.figure_turns()
        digests += sha256(game.position()).digest()
    return Batch(score, bytes(digests), perf_counter() - began)
