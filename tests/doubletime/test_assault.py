"""Assaults, fights and leaving them (D21 to D25)."""

from math import dist

import pytest
from doubletime.scene import DOUBLE, HURRY, NEVER, Scene, charge, fight, fire, move, walk
from doubletime.sheets import box, fighters, row, unit
from staging import permit


def facing(gap, rules=None, **sheet):
    return Scene(A=unit((10, 10), **sheet), z=unit((11 + gap, 10)), rules=rules or {})


def brawl(ours, theirs, **rules):
    """One model each, in contact."""
    return Scene(A=fighters((10, 10), **ours), z=fighters((11, 10), **theirs), rules=rules)


def gaps(scene, name, other):
    """From each model of one unit to the other unit, for bases of one inch."""
    return [min(dist(one, two) for two in scene.places(other)) - 1 for one in scene.places(name)]


def strikes(scene):
    return [(roll.unit, roll.target, roll.attempts) for roll in scene.rolls(fight())]


def strikers(scene):
    return "".join(name for name, _, _ in strikes(scene))


@pytest.mark.parametrize(
    ("speed", "rules", "inches"), [(6, {}, 3), (7, {}, 3), (7, {"assault_divisor": 3}, 2)]
)
def test_d21_a_walk_into_contact_is_half_the_speed_and_does_not_wind(speed, rules, inches):
    assert facing(inches + 0.01, rules, speed=speed).refusal(walk("A", "z")) == "D22"
    scene = facing(inches, rules, speed=speed).do(walk("A", "z"))
    assert (scene.A.is_locked(), scene.A.is_winded()) == (True, False)


def test_d21_a_charge_is_the_full_speed_and_winds():
    assert facing(7.01, speed=7).refusal(charge("A", "z")) == "D22"
    scene = facing(7, speed=7).do(charge("A", "z"))
    assert (scene.A.is_locked(), scene.A.rest_owed, scene.z.is_winded()) == (True, 3, False)


@pytest.mark.parametrize("gait", [DOUBLE, HURRY])
@pytest.mark.parametrize(
    ("gap", "refusals"), [(2, [None, None]), (2.01, ["D22", None]), (9, ["D22", None])]
)
def test_d21_being_winded_shortens_the_walk_but_not_the_charge(gait, gap, refusals):
    scene = facing(gap + 1, speed=9, effects=[permit("hurry_up_and_shoot")])
    scene.do(move("A", 1, 0, gait))
    assert [scene.refusal(step("A", "z")) for step in (walk, charge)] == refusals


def test_d21_moving_and_firing_are_no_bar():
    scene = facing(9).do(move("A", 6, 0), fire("A", "z"), dice="1")
    assert scene.refusal(walk("A", "z")) is None


def test_d21_every_assault_is_made_before_any_fight():
    scene = Scene(A=fighters((7, 10)), B=fighters((13, 10)), z=unit((10, 10), wounds=9))
    assert scene.do(walk("A", "z"), walk("B", "z"), fight(), dice="66 66").wounds("z") == [7]


def test_d22_any_model_in_reach_may_be_picked_and_is_touched():
    scene = Scene(A=unit((10, 10)), z=unit(*row(10, 13, 4, pitch=3)))
    assert scene.refusal(charge("A", "z", 3)) == "D22"
    scene.do(charge("A", "z", 2))
    assert 1 <= dist(scene.places("A")[0], (16, 13)) < 1.07


def test_d22_reach_is_between_the_edges_of_big_bases():
    for x, refusal in [(18, None), (18.01, "D22")]:
        scene = Scene(A=unit((10, 10), base=4), z=unit((x, 10), base=6))
        assert scene.refusal(walk("A", "z")) == refusal


@pytest.mark.parametrize(("speed", "refusal"), [(6, "D22"), (9, None)])
def test_d22_the_model_must_be_reachable_round_terrain(speed, refusal):
    wall = box(12, 7, 13, 13, impassable=True)
    scene = Scene(A=unit((10, 10), speed=speed), z=unit((15, 10)), terrain=[wall])
    assert scene.refusal(charge("A", "z")) == refusal


def test_d22_a_model_behind_a_rank_of_its_own_cannot_be_reached_through_it():
    scene = Scene(A=unit((20, 10)), z=unit((20, 14), *row(13, 12.5, 11)))
    assert scene.refusal(charge("A", "z", 0)) == "D22"


def test_d22_the_others_close_in_as_far_as_they_can():
    scene = Scene(A=unit((10, 10), (11.5, 10), (10, 7.5), (10, 5)), z=unit((10, 15), (11.5, 15)))
    assert gaps(scene.do(charge("A", "z")), "A", "z") == pytest.approx([0, 0, 1, 3], abs=0.6)


def test_d22_they_stay_over_an_inch_from_other_enemy_units():
    scene = Scene(A=unit(*row(10, 10, 4)), y=unit((13, 14)), z=unit((10, 14)))
    assert min(gaps(scene.do(charge("A", "z")), "A", "y")) > 1
    assert (scene.z.is_locked(), scene.y.is_locked()) == (True, False)


def test_d22_the_first_model_does_too():
    guards = unit((8.9, 14), (11.1, 14), (10, 12.9), (10, 15.1))
    assert Scene(A=unit((10, 9)), y=guards, z=unit((10, 14))).refusal(charge("A", "z")) == "D22"


def test_d22_an_assault_that_would_split_the_unit_is_illegal():
    pen = box(0, 8.4, 30, 8.6, impassable=True)
    for y, refusal in [(11.5, None), (15, "D22")]:
        scene = Scene(A=unit((10, 9.2), (10, 7.8)), z=unit((10, y)), terrain=[pen])
        assert scene.refusal(charge("A", "z")) == refusal


def test_d22_the_model_is_an_enemy():
    assert (
        Scene(A=unit((10, 10)), B=unit((12, 10)), z=unit((40, 10))).refusal(walk("A", "B")) == "D22"
    )


def test_d23_reflex_is_the_number_of_strikes_and_the_higher_starts_first():
    assert strikers(brawl({"reflex": 4}, {"reflex": 2})) == "AAAzAz"
    assert strikers(brawl({"reflex": 1}, {"reflex": 10})) == "z" * 9 + "Az"


def test_d23_a_switch_gives_one_strike_each():
    assert strikers(brawl({"reflex": 2}, {"reflex": 4}, strikes="once")) == "zA"


def test_d23_the_countdown_starts_at_a_setting():
    assert strikers(brawl({"reflex": 9}, {"reflex": 1}, top_reflex=3)) == "AAAz"


def test_d23_a_model_killed_in_an_earlier_step_never_strikes():
    scene = brawl({"reflex": 3}, {"reflex": 2}).do(fight(), dice="6 6")
    assert (scene.wounds("A"), scene.wounds("z"), scene.asked) == ([1], [], (1, "movement"))


def test_d23_a_step_is_simultaneous():
    scene = brawl({"reflex": 2}, {"reflex": 2}).do(fight(), dice="66 66")
    assert (scene.wounds("A"), scene.wounds("z")) == ([], [])


def test_d23_each_model_of_a_mixed_unit_has_its_own_reflex():
    scene = Scene(A=fighters((10, 10), (11, 10, {"reflex": 3})), z=fighters((10, 11), reflex=2))
    assert strikers(scene) == "AAzAAz"


def test_d23_armour_is_fixed_for_a_step_and_no_longer():
    target = unit((10, 11, {"armour": 1, "points": 1}), (11, 11), armour=5)
    scene = Scene(A=fighters((10.5, 10.1), reflex=2), z=target).do(fight(), dice="64 65")
    assert [model.type.armour for model in scene.z.models] == [5]


@pytest.mark.parametrize(("gap", "fought"), [(1, "Az"), (1.01, "")])
def test_d24_enemies_within_an_inch_are_locked_and_fight(gap, fought):
    assert strikers(Scene(A=fighters((10, 10), base=3), z=fighters((12 + gap, 10)))) == fought


def test_d24_a_combat_is_fought_in_both_players_turns():
    scene = brawl({}, {"wounds": 3}).do(fight("A"), dice="66 1")
    assert scene.do(fight("z"), dice="1 66").wounds("z") == [1]


def test_d24_a_chain_is_one_combat_and_another_is_fought_apart():
    chain = {"A": fighters((10, 10)), "z": fighters((11, 10)), "B": fighters((12, 10), reflex=2)}
    apart = {"C": fighters((30, 10), reflex=3), "y": fighters((31, 10))}
    assert strikers(Scene(**chain, **apart)) == "BAzB" + "CCCy"


def test_d24_a_locked_unit_makes_no_assault():
    scene = Scene(A=unit((10, 10)), y=unit((7, 10)), z=unit((11, 10)))
    assert scene.refusal(walk("A", "y")) == "D24"


def test_d24_the_active_player_closes_in_first():
    scene = facing(1).do(fight())
    assert scene.places("z") == [(12, 10)]
    assert gaps(scene, "A", "z") == pytest.approx([0], abs=0.06)


@pytest.mark.parametrize(("rules", "inches"), [({}, 2), ({"close_in_distance": 1}, 1)])
def test_d24_both_sides_close_in_by_up_to_two_inches(rules, inches):
    column = [0, 2.5, 5]
    ours, theirs = [(10 - x, 10) for x in column], [(11 + x, 10) for x in column]
    scene = Scene(A=unit(*ours), z=unit(*theirs), rules=rules).do(fight())
    assert scene.places("A")[2] == (5 + inches, 10)
    assert scene.places("z")[2] == (16 - inches, 10)


@pytest.mark.parametrize(
    ("gap", "rules", "attempts"), [(2, {}, 2), (2.01, {}, 1), (2.5, {"strike_range": 2.5}, 2)]
)
def test_d24_a_model_within_two_inches_strikes(gap, rules, attempts):
    rules = rules | {"close_in_distance": 0}
    scene = Scene(A=fighters((10, 10), (10 - gap, 10)), z=unit((11, 10)), rules=rules)
    assert strikes(scene)[0] == ("A", "z", attempts)


def test_d24_a_model_strikes_at_the_nearest_enemys_unit():
    ours = fighters((10, 10), (11, 10), (12, 10))
    scene = Scene(A=ours, y=unit((10.2, 11)), z=unit((12, 11)), rules={"close_in_distance": 0})
    assert strikes(scene)[:2] == [("A", "y", 2), ("A", "z", 1)]


def test_d24_a_unit_outside_the_combat_is_not_struck_or_drawn_in():
    scene = Scene(A=fighters((10, 10), (7.5, 10)), y=unit((5, 10)), z=unit((11, 10)))
    assert {target for _, target, _ in strikes(scene)} == {"z", "A"}


@pytest.mark.parametrize(
    ("skill", "rules", "value"),
    [
        (0, {}, 5),
        (3, {}, 2),
        (4, {}, 1),
        (-1, {}, 6),
        (-2, {}, NEVER),
        (0, {"melee_hit_value": 3}, 3),
    ],
)
def test_d24_a_strike_hits_on_five_less_melee_skill(skill, rules, value):
    assert brawl({"melee_skill": skill}, {}, **rules).needs(fight()) == value


def test_d24_cover_size_and_aim_do_not_bear_on_a_strike():
    ours, theirs = fighters((10, 10), aim=4), unit((11, 10), body="monster")
    assert Scene(A=ours, z=theirs, terrain=[box(5, 5, 15, 15, cover="good")]).needs(fight()) == 4


@pytest.mark.parametrize(("power", "face", "left"), [(3, 3, 9), (3, 4, 8), (6, 1, 7), (9, 1, 5)])
def test_d24_a_strike_wounds_as_a_shot_does(power, face, left):
    scene = brawl({"melee_power": power}, {"wounds": 9})
    assert scene.do(fight(), dice=f"6{face} 1").wounds("z") == [left]


@pytest.mark.parametrize(
    ("step", "reflex", "penalty", "fought"),
    [(charge, 2, 0, "AzAz"), (charge, 2, 1, "zAz"), (charge, 1, 1, "zAz"), (walk, 2, 1, "AzAz")],
)
def test_d24_as_a_variant_being_winded_lowers_reflex(step, reflex, penalty, fought):
    units = {"A": fighters((10, 10), reflex=reflex), "z": fighters((13, 10), reflex=2)}
    scene = Scene(**units, rules={"winded_reflex_penalty": penalty})
    assert strikers(scene.do(step("A", "z"))) == fought


@pytest.mark.parametrize(("rules", "phases"), [({}, 2), ({"phases_to_wind": 3}, 3)])
def test_d25_a_combat_that_outlasts_both_players_phases_winds_its_units(rules, phases):
    scene = facing(2, rules).do(walk("A", "z"))
    for name in "AzA"[:phases]:
        assert (scene.A.is_winded(), scene.z.is_winded()) == (False, False)
        scene.do(fight(name))
    assert (scene.A.rest_owed, scene.z.rest_owed) == (3, 3)


def test_d25_a_combat_won_in_its_second_phase_does_not():
    scene = brawl({}, {}).do(fight("A"), dice="1 1").do(fight("z"), dice="1 66")
    assert (scene.A.is_locked(), scene.A.is_winded()) == (False, False)
    assert scene.reach("A") == 6


def test_d25_each_unit_counts_its_own_phases():
    scene = Scene(A=unit((10, 10)), y=unit((7, 10)), z=unit((13, 10)))
    scene.do(walk("A", "z"))
    scene.do(move("y", 2, 0), walk("y", "A"), fight("z"))
    assert [scene[name].is_winded() for name in "Azy"] == [True, True, False]
    assert scene.do(fight("A")).y.is_winded()


def test_d25_the_count_starts_again_in_a_new_combat():
    scene = Scene(A=fighters((10, 10)), y=unit((7, 10)), z=unit((11, 10)))
    scene.do(fight("A"), dice="66").do(walk("y", "A"), fight("z"), dice="1")
    assert (scene.A.is_locked(), scene.A.is_winded()) == (True, False)


def test_d25_a_unit_leaves_already_winded_and_with_no_other_pace():
    scene = facing(0, speed=7, effects=[permit("hurry_up_and_shoot")])
    assert scene.refusal(move("A", -3.01, 0)) == "D9"
    assert [scene.refusal(move("A", -2, 0, gait)) for gait in (DOUBLE, HURRY)] == ["D25", "D25"]
    scene.do(move("A", -3, 0))
    assert (scene.A.rest_owed, scene.A.is_locked()) == (3, False)
    assert (scene.z.rest_owed, scene.z.is_locked()) == (0, False)


def test_d25_it_ends_over_an_inch_from_all_enemies():
    scene = Scene(A=unit((10, 10)), y=unit((5.5, 10)), z=unit((11, 10)))
    ways = [-1, -1.01, -2.49, -2.5]
    assert [scene.refusal(move("A", way, 0)) for way in ways] == ["D25", None, None, "D25"]


def test_d25_it_may_brush_past_enemies_but_not_go_through_them():
    assert facing(0, speed=8).refusal(move("A", 0, 4)) is None
    assert facing(0, speed=8).refusal(move("A", 4, 0)) == "D9"
    assert facing(0, speed=12).refusal(move("A", 4, 0)) is None


@pytest.mark.parametrize(("allowed", "refusal"), [(False, "D25"), (True, None)])
def test_d25_it_neither_shoots_nor_assaults_in_that_turn(allowed, refusal):
    scene = facing(0, {"act_after_leaving": allowed}).do(move("A", -2, 0))
    steps = fire("A", "z"), charge("A", "z")
    assert [scene.refusal(step) for step in steps] == [refusal] * 2
    scene.next_turn()
    assert [scene.refusal(step) for step in steps] == [None] * 2
