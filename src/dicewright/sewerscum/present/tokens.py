"""The engine's values in the page's terms."""

from typing import cast

from dicewright.core.ruleset import Viewer
from dicewright.sewerscum.rules.battle import Battle
from dicewright.sewerscum.rules.board import struck_arc
from dicewright.sewerscum.rules.fighters import NOBODY, Arc, Fighter, Pace, State, Strike
from dicewright.sewerscum.wire import ArcName, PaceName, Square, StateName, Token


def is_visible(fighter: Fighter, viewer: Viewer) -> bool:
    if fighter.state is State.ABSENT:
        return False
    return viewer is None or fighter.side == viewer or fighter.is_seen


def place(battle: Battle, square: int) -> Square:
    return battle.grid.column(square), battle.grid.row(square)


def pace_name(pace: Pace) -> PaceName:
    return cast(PaceName, pace.name.lower())


def arc_name(battle: Battle, strike: Strike) -> ArcName | None:
    arc = struck_arc(battle, strike)
    return (
        cast(ArcName, arc.name.lower()) if strike.weapon.is_melee and arc is not Arc.PRONE else None
    )


def token(battle: Battle, fighter: Fighter) -> Token:
    state = "gone" if fighter.state is State.LEFT else cast(StateName, fighter.state.name.lower())
    return Token(
        id=fighter.id,
        square=place(battle, fighter.square),
        facing=fighter.facing,
        state=state,
        wounds=fighter.wounds(),
        weapon=fighter.weapon.index,
        waiting=fighter.is_conscious() and fighter.starts_at > max(battle.second, 1),
        treating=None if fighter.patient == NOBODY else fighter.patient,
    )
