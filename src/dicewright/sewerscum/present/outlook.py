"""What one fighter could do at its next move, worked out on copies that hold nothing hidden."""

from dataclasses import dataclass

from librt.vecs import vec

from dicewright.core.dice import Dice
from dicewright.sewerscum.odds import Odds, strike_odds
from dicewright.sewerscum.rules.attacks import aim, is_to_hand
from dicewright.sewerscum.rules.battle import Phase
from dicewright.sewerscum.rules.cooldown import is_ready
from dicewright.sewerscum.rules.fight import Fight
from dicewright.sewerscum.rules.fighters import Fighter, Pace, Strike
from dicewright.sewerscum.rules.movement import move, pace_to, path_taken, reachable
from dicewright.sewerscum.rules.orders import Move
from dicewright.sewerscum.rules.profiles import Weapon
from dicewright.sewerscum.rules.recorder import FightRecorder
from dicewright.sewerscum.rules.second import begin_second

EXPLAINING = FightRecorder(explains=True)


@dataclass(frozen=True)
class Option:
    """An attack, and the facing that it needs."""

    strike: Strike
    facing: int
    odds: Odds

    @property
    def merit(self) -> tuple[bool, bool, float]:
        """Left to itself a fighter spares the fallen, and casts no spell that would root it."""
        weapon = self.strike.weapon
        is_free = not (weapon.is_spell and weapon.roots)
        return (
            self.strike.target.is_conscious(),
            is_free,
            self.odds.mean / (weapon.spec.cooldown + 1),
        )


class Stand:
    """The fighter, having moved to one square."""

    def __init__(self, outlook: "Outlook", square: int) -> None:
        self.battle = battle = outlook.battle.copy(Dice(), EXPLAINING)
        self.me = me = battle.fighters[outlook.me.id]
        self.can_turn = not outlook.has_moved
        self.path = [me.square]
        if self.can_turn:
            move(battle, me, Move(square, me.facing))
            self.path = path_taken(battle, me.origin, square)

    def options(self, target: int | None = None, weapon: int | None = None) -> list[Option]:
        """Its attacks, ready or not, best first. A named weapon need not be to hand."""
        battle, me = self.battle, self.me
        weapons = [
            one
            for one in me.profile.weapons
            if (is_to_hand(me, one) if weapon is None else one.index == weapon)
        ]
        foes = [foe for foe in battle.foes(me) if foe.is_in_play() and target in (None, foe.id)]
        found = [option for foe in foes for one in weapons if (option := self._option(foe, one))]
        return sorted(found, key=lambda option: option.merit, reverse=True)

    def facing_toward(self, other: Fighter | None) -> int:
        if other is None or other.square == self.me.square or not self.can_turn:
            return self.me.facing
        return self.battle.grid.direction(self.me.square, other.square)

    def nearest_foe(self) -> Fighter | None:
        foes = [foe for foe in self.battle.foes(self.me) if foe.is_conscious()]
        distance = self.battle.grid.distance
        return min(foes, key=lambda foe: distance(self.me.square, foe.square), default=None)

    def parting_blows(self) -> list[Strike]:
        """Those that its move has just invited."""
        return [
            blow
            for blow in self.battle.partings
            if blow.target is self.me and is_ready(self.battle, blow.attacker)
        ]

    def _option(self, foe: Fighter, weapon: Weapon) -> Option | None:
        me, before = self.me, self.me.facing
        me.facing = facing = self.facing_toward(foe)
        strike = aim(self.battle, me, foe, weapon)
        me.facing = before
        return None if strike is None else Option(strike, facing, strike_odds(self.battle, strike))


class Outlook:
    def __init__(self, fight: Fight, figure: int) -> None:
        real = fight.battle
        self.battle = battle = fight.as_seen_by(real.fighters[figure].side, Dice()).battle
        self.me = me = battle.fighters[figure]
        self.has_moved = real.phase is Phase.ACTIONS and real.deciding().id == figure
        """It is being asked for its action, so its own square and facing are all that it has."""
        if self.has_moved:
            return
        while me.has_moved or battle.phase is Phase.ACTIONS or battle.second < me.starts_at:
            battle.partings = vec[Strike]()
            begin_second(battle)

    def paces(self) -> dict[int, Pace]:
        """The squares that it can end on."""
        if self.has_moved:
            return {self.me.square: self.me.pace}
        paces = ((to, pace_to(self.battle, self.me, to)) for to in reachable(self.battle, self.me))
        return {square: pace for square, pace in paces if pace is not None}

    def stand(self, square: int | None = None) -> Stand:
        return Stand(self, self.me.square if square is None else square)
