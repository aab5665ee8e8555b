"""Long weapons, Cooldown and switching: S15 to S17."""

import pytest
from sewerscum.diagram import NOT_ASKED, Scene, attack, go, open_door, switch, turn
from sewerscum.sheets import DYING, SPEAR, fighter, melee, ranged, spell
from staging import effect, permit


def next_attack(scene):
    """The first second in which A may attack z again."""
    while scene.refusal(A=attack("z")) is not None:
        scene.second()
    return scene.now


@pytest.mark.parametrize(
    ("reach", "rules", "farthest"),
    [
        (2, {}, 1),
        (3, {}, 2),
        (9, {}, 2),
        (2, {"long_reach": 2}, 2),
        (3, {"long_reach": 4}, 1),
        (3, {"long_weapon_gap": 0}, 1),
        (3, {"long_weapon_gap": 3}, 4),
    ],
)
def test_s15_a_long_weapon_strikes_with_one_square_between(reach, rules, farthest):
    def refusal(distance):
        drawing = "A " + ". " * (distance - 1) + "z"
        return Scene(drawing, A=fighter(melee(reach=reach)), rules=rules).refusal(A=attack("z"))

    assert (refusal(1), refusal(farthest), refusal(farthest + 1)) == (None, None, "S15")


@pytest.mark.parametrize(
    ("between", "rule"),
    [("B", None), ("o", None), ("x", None), ("y", "S15"), ("#", "S6"), ("+", "S6")],
)
def test_s15_it_strikes_over_allies_never_through_walls_or_foes(between, rule):
    fallen = {"x": DYING} if between == "x" else {}
    scene = Scene(f"A {between} z C", A=fighter(SPEAR), **fallen)
    assert scene.refusal(A=attack("z")) == rule


def test_s15_it_keeps_its_band_when_adjacent():
    scene = Scene("A z", A=fighter(SPEAR | {"damage": 20}))
    scene.second(A=attack("z"), z=attack("A"))
    assert scene.A.damage == 0


@pytest.mark.parametrize(
    ("cooldown", "rules", "second"),
    [
        (0, {}, 2),
        (2, {}, 4),
        (0, {"cooldown": "inclusive"}, 2),
        (1, {"cooldown": "inclusive"}, 2),
        (2, {"cooldown": "inclusive"}, 3),
    ],
)
@pytest.mark.parametrize("kind", [melee, ranged, spell])
def test_s16_after_cooldown_n_the_next_attack_is_n_plus_one_later(kind, cooldown, rules, second):
    scene = Scene("A z", A=fighter(kind(cooldown=cooldown)), rules=rules)
    scene.second(A=attack("z"))
    assert next_attack(scene) == second


def test_s16_it_belongs_to_the_fighter_not_the_weapon():
    scene = Scene("A z", A=fighter(melee(cooldown=3), melee("knife")))
    scene.second(A=attack("z"))
    scene.second(A=switch(1))
    assert scene.refusal(A=attack("z")) == "S16"
    assert next_attack(scene) == 5


def test_s16_it_runs_while_the_fighter_moves():
    scene = Scene("A z \n 1 .", A=fighter(melee(cooldown=1)))
    scene.second(A=attack("z"))
    scene.second(A=go(1))
    assert next_attack(scene) == 3


def test_s16_it_runs_while_the_fighter_lies():
    sheets = {"A": fighter(melee(cooldown=3)), "z": fighter(melee(effects=[permit("knock_down")]))}
    scene = Scene("A z", rules={"stand_seconds": 2}, **sheets)
    scene.second(A=attack("z"), z=attack("A"))
    assert scene.state("A") == "prone"
    assert next_attack(scene) == 5


@pytest.mark.parametrize(("rules", "free_in"), [({}, 4), ({"cooldown": "inclusive"}, 3)])
@pytest.mark.parametrize("kind", [melee, ranged, spell])
def test_s16_a_marked_cooldown_forbids_moving_but_not_turning(kind, rules, free_in):
    scene = Scene("1 A z", A=fighter(kind(cooldown=2, roots=True)), rules=rules)
    scene.second(A=attack("z"))
    scene.until(free_in - 1)
    assert scene.refusal(A=go(1)) == "S16"
    scene.second(A=turn("n"))
    assert scene.refusal(A=go(1)) is None


def test_s16_a_check_can_be_marked_so():
    scene = Scene("+ A 1 z", features=[{"at": [0, 0], "cooldown": 1, "roots": True}])
    scene.second(A=open_door((0, 0)))
    assert scene.refusal(A=go(1)) == scene.refusal(A=attack("z")) == "S16"
    scene.second()
    assert scene.refusal(A=(go(1), attack("z"))) is None


@pytest.mark.parametrize(("strikes_back", "second"), [(False, 4), (True, 5)])
def test_s16_a_hit_that_adds_cooldown_does_so_after_the_seconds_actions(strikes_back, second):
    hexer = fighter(melee(reach=3, effects=[effect("target_cooldown", 2)]))
    scene = Scene("A z", A=fighter(melee(cooldown=1)), z=hexer)
    scene.second(z=attack("A"), **({"A": attack("z")} if strikes_back else {}))
    assert scene.z.damage == strikes_back
    assert next_attack(scene) == second


@pytest.mark.parametrize(("rules", "second"), [({}, 2), ({"switch_seconds": 3}, 4)])
def test_s17_switching_is_that_seconds_action(rules, second):
    scene = Scene("A . z", A=fighter(melee(), SPEAR), rules=rules)
    assert scene.refusal(A=attack("z", 1)) == "S17"
    scene.second(A=switch(1))
    assert next_attack(scene) == second


def test_s17_a_fighter_may_move_while_it_switches():
    scene = Scene("A . . 1 2 z", A=fighter(melee(), SPEAR), rules={"switch_seconds": 2})
    scene.second(A=(go(1), switch(1)))
    assert scene.refusal(A=(go(2), attack("z"))) == NOT_ASKED
    assert scene.refusal(A=go(2)) is None


def test_s17_switching_is_allowed_during_cooldown_and_adds_none():
    scene = Scene("A z", A=fighter(ranged(cooldown=1, roots=True), melee()))
    scene.second(A=attack("z"))
    scene.second(A=switch(1))
    assert next_attack(scene) == 3


@pytest.mark.parametrize("weapon", [0, 1, 2, -1])
def test_s17_nobody_switches_to_what_is_to_hand_or_not_there(weapon):
    assert Scene("A z", A=fighter(melee(), spell())).refusal(A=switch(weapon)) == "S17"
