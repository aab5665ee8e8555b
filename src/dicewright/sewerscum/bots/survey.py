"""What a bot's fighter knows as it decides, and what it thinks of a square.

Scores are in tenths of an attack die. Foes are found only through what the side has perceived.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from dicewright.core.dice import Dice
from dicewright.sewerscum.rules.battle import GOBLINS, Battle
from dicewright.sewerscum.rules.board import arc, faces, gives_cover, is_beside_ally
from dicewright.sewerscum.rules.chart import sketched_terrain
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fighters import Arc, Fighter
from dicewright.sewerscum.rules.grid import DIRECTIONS, NOWHERE
from dicewright.sewerscum.rules.movement import parts_from
from dicewright.sewerscum.rules.profiles import Manner
from dicewright.sewerscum.rules.terrain import FAR, Terrain

DIE: Final = 10
WORST: Final = -1_000_000
WHIM: Final = 3
_CROWD: Final = 3


@final
class Survey:
    """Reused for every decision of one game."""

    def __init__(self, battle: Battle, dice: Dice, doctrine: Manner | None) -> None:
        self.battle = battle
        self.dice = dice
        self.doctrine = doctrine
        self.me = battle.fighters[0]
        self.manner = battle.fighters[0].profile.manner
        # The first `near_count` are the conscious foes that a run could bring within reach.
        self.near = battle.fighters[:]
        self.near_count: i64 = 0
        self.nearest = battle.fighters[0]
        self.gap: i64 = FAR
        self.is_under_fire = False
        self.best: i64 = WORST
        self.square: i64 = NOWHERE
        self.focus: i64 = NOWHERE

    def take(self, me: Fighter) -> None:
        battle, doctrine = self.battle, self.doctrine
        self.me = me
        self.manner = me.profile.manner if doctrine is None else doctrine
        span = me.profile.run + _CROWD - 1
        count: i64 = 0
        gap: i64 = FAR
        self.is_under_fire = False
        for foe in battle.foes(me):
            if foe.is_seen and foe.is_conscious():
                distance = battle.grid.distance(me.square, foe.square)
                if distance <= span:
                    self.near[count] = foe
                    count += 1
                if distance < gap:
                    gap = distance
                    self.nearest = foe
                if shoots(foe):
                    self.is_under_fire = True
        self.near_count, self.gap = count, gap
        self.best, self.square, self.focus = WORST, me.square, NOWHERE

    def ground(self) -> Terrain:
        """The map as its side knows it, for finding a way longer than one move."""
        is_in_the_dark = (
            self.battle.setup.is_delve
            and self.me.side == GOBLINS
            and not self.battle.progress.is_imagined
        )
        return sketched_terrain(self.battle) if is_in_the_dark else self.battle.terrain

    def prefer(self, score: i64, square: i64, focus: i64) -> None:
        """The best move so far: a square, and another to face."""
        self.best, self.square, self.focus = score, square, focus

    def could_win(self, score: i64) -> bool:
        """Whether `comfort` could lift the score past the best, and so is worth working out."""
        return score + self.manner.cohesion + WHIM > self.best

    def comfort(self, square: i64, focus: i64) -> i64:
        """How it likes standing there, facing the focus. A whim breaks ties and deadlocks."""
        battle, manner = self.battle, self.manner
        score = self.dice.word() & WHIM
        if manner.cohesion > 0 and is_beside_ally(battle, self.me, square):
            score += manner.cohesion
        if manner.caution > 0:
            danger = self._exposure(square, battle.grid.direction(square, focus))
            danger += self._parting_blows(square)
            if self.is_under_fire:
                danger += self._lines_of_fire(square)
            score -= manner.caution * danger
        return score

    def safest_facing(self, square: i64, focus: i64) -> i64:
        """Of the facings that keep the focus in front, the one that shows foes the least back."""
        if focus == NOWHERE or self.battle.grid.distance(square, focus) == 0:
            return self.me.facing
        battle = self.battle
        straight = battle.grid.direction(square, focus)
        if self.near_count < 2:
            return straight
        safest, least = straight, self._exposure(square, straight)
        for turn in range(i64(-1), 2, 2):
            facing = (straight + turn) & (DIRECTIONS - 1)
            exposure = self._exposure(square, facing)
            if exposure < least and faces(battle, square, facing, focus):
                safest, least = facing, exposure
        return safest

    def appeal(self, foe: Fighter) -> i64:
        """How much it wants this victim rather than another."""
        manner = self.me.profile.manner
        score = manner.cruelty * foe.damage * 4 // foe.profile.wounds + DIE * foe.penalty
        if manner.stalking > 0 and not is_beside_ally(self.battle, foe, foe.square):
            score += manner.stalking
        return score - DIE * foe.profile.defense

    def _exposure(self, square: i64, facing: i64) -> i64:
        """One for each foe in front and adjacent, and more for those to the side or behind."""
        battle, grid = self.battle, self.battle.grid
        exposure: i64 = 0
        for index in range(self.near_count):
            other = self.near[index].square
            distance = grid.distance(square, other)
            if 0 < distance < _CROWD:
                side = arc(battle, square, facing, other)
                if side is Arc.FRONT:
                    exposure += 2 - distance
                else:
                    exposure += (4 if side is Arc.FLANK else 5) - 3 * (distance - 1)
        return exposure

    def _parting_blows(self, square: i64) -> i64:
        if self.gap > 1 or square == self.me.square:
            return 0
        blows: i64 = 0
        for index in range(self.near_count):
            foe = self.near[index]
            if is_ready(self.battle, foe) and parts_from(self.battle, self.me, square, foe):
                blows += 1
        return blows

    def _lines_of_fire(self, square: i64) -> i64:
        """One for each shooter that has a clear shot at the square."""
        battle = self.battle
        lines: i64 = 0
        for foe in battle.foes(self.me):
            if (
                foe.is_seen
                and foe.is_standing()
                and shoots(foe)
                and foe.ready_at <= battle.second + 1
                and battle.terrain.has_sight(foe.square, square)
                and not gives_cover(battle, self.me, foe.square, square)
            ):
                lines += 1
        return lines


def shoots(fighter: Fighter) -> bool:
    return fighter.profile.has_spells or not fighter.weapon.is_melee
