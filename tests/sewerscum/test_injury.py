"""Wounds, knock-outs, dying, Medic and standing up: S22 to S26."""

import pytest
from sewerscum.diagram import NOT_ASKED, Scene, attack, go, open_door, treat, turn
from sewerscum.sheets import (
    DYING,
    KILLER,
    MEDIC,
    fighter,
    melee,
    ranged,
    spell,
    talent,
)
from staging import effect, permit

BRUISER = fighter(melee(damage=5))
"""Knocks out a plain fighter, whose one die of Grit is lost to the penalty."""
TRIPPER = fighter(melee(damage=0, effects=[permit("knock_down")]))


def last_second(scene, letter, state):
    """Waits for the second at whose end the figure is no longer in that state."""
    while True:
        second = scene.now
        assert scene.state(letter) == state
        scene.second()
        if scene.state(letter) != state:
            return second


def ward(patient=DYING, z=BRUISER, **rules):
    """A is the medic. B can be reached from 1, and A from 2; C only keeps the fight going."""
    drawing = "C . A B 1 z \n . . . 2 . ."
    return Scene(drawing, A=fighter(MEDIC, grit=3), B=patient, z=z, rules=rules)


@pytest.mark.parametrize(
    ("damage", "rules", "lost"),
    [
        (4, {}, 0),
        (5, {}, 1),
        (9, {}, 1),
        (15, {}, 3),
        (9, {"wounds_per_penalty": 3}, 3),
        (10, {"penalty_dice": 2}, 4),
    ],
)
def test_s22_each_full_five_damage_is_one_die_off_every_pool_once(damage, rules, lost):
    def scene(drawing, *gear, **pool):
        return Scene(drawing, A=fighter(*gear, damage=damage, **pool), rules=rules)

    assert scene("A z", combat_skill=6).thrown(A=attack("z")) == 6 - lost
    assert scene("A . z", ranged(), ballistic_skill=6).thrown(A=attack("z")) == 6 - lost
    assert scene("A . z", spell(), willpower=6).thrown(A=attack("z")) == 6 - lost
    target = fighter(damage=damage, defense=6)
    assert Scene("A z", A=TRIPPER, z=target, rules=rules).thrown(A=attack("z")) == 6 - lost


def test_s22_it_applies_to_checks_too():
    scene = Scene("+ A z", A=fighter(brawn=4, damage=10), features=[{"at": [0, 0]}])
    assert scene.thrown(A=open_door((0, 0))) == 2


@pytest.mark.parametrize(
    ("dice", "rules", "state"),
    [
        ("14", {}, "knocked_out"),
        ("15", {}, "standing"),
        ("114", {"grit_check": "printed"}, "knocked_out"),
        ("115", {"grit_check": "printed"}, "standing"),
        ("15", {"grit_successes": 2}, "knocked_out"),
        ("65", {"grit_successes": 2}, "standing"),
    ],
)
def test_s23_a_new_penalty_calls_for_a_grit_check_with_that_penalty(dice, rules, state):
    scene = Scene("B A z", A=fighter(grit=3), z=BRUISER, rules=rules)
    scene.second(z=attack("A"), dice=dice)
    assert scene.state("A") == state


@pytest.mark.parametrize(("before", "dice"), [(3, 0), (4, 4), (5, 0), (9, 3), (19, 0)])
def test_s23_only_a_new_penalty_with_wounds_left_calls_for_it(before, dice):
    assert Scene("A z", z=fighter(grit=5, damage=before)).thrown(A=attack("z")) == dice


def test_s23_one_check_a_band_however_many_blows_and_steps():
    sheets = {"A": BRUISER, "B": fighter(melee(damage=10)), "z": fighter(grit=5)}
    scene = Scene("A z \n B .", rules={"gang_up_dice": 0}, **sheets)
    scene.second(A=attack("z"), B=attack("z"), dice="16")
    assert (scene.z.damage, scene.state("z")) == (15, "standing")


def test_s23_two_bands_call_for_two_checks():
    sheets = {"A": BRUISER, "B": fighter(melee(damage=10, reach=1)), "z": fighter(grit=5)}
    scene = Scene("A z y \n B . .", rules={"gang_up_dice": 0}, **sheets)
    scene.second(A=attack("z"), B=attack("z"), dice="1116 11")
    assert scene.state("z") == "knocked_out"


@pytest.mark.parametrize(
    ("monster", "rules", "state"),
    [
        (True, {}, "knocked_out"),
        (True, {"monsters_faint": False}, "standing"),
        (False, {"monsters_faint": False}, "knocked_out"),
    ],
)
def test_s23_monsters_faint_like_goblins_unless_switched_off(monster, rules, state):
    scene = Scene("A z y", A=BRUISER, z=fighter(monster=monster), rules=rules)
    scene.second(A=attack("z"))
    assert scene.state("z") == state


def test_s23_the_knocked_out_stay_down_and_roll_defense_but_no_more_grit():
    scene = Scene("A z y", A=BRUISER, z=fighter(defense=3, grit=4))
    scene.second(A=attack("z"), dice="111 111")
    scene.until(30)
    assert scene.second(A=attack("z"), dice="111 11") == "Ay"
    assert (scene.z.damage, scene.state("z")) == (10, "knocked_out")


@pytest.mark.parametrize(("wounds", "state"), [(2, "standing"), (1, "dying")])
def test_s24_at_no_wounds_a_fighter_is_dying(wounds, state):
    scene = Scene("A z y", z=fighter(wounds=wounds))
    scene.second(A=attack("z"))
    assert scene.state("z") == state


@pytest.mark.parametrize(("rules", "lasts"), [({}, 15), ({"dying_seconds_per_grit": 2}, 6)])
def test_s24_dropped_in_t_it_dies_as_t_plus_five_times_printed_grit_ends(rules, lasts):
    scene = Scene("B A z", A=fighter(grit=3), z=KILLER, rules=rules)
    scene.until(3)
    scene.second(z=attack("A"))
    assert last_second(scene, "A", "dying") == 3 + lasts
    assert scene.state("A") == "dead"


def test_s24_with_no_grit_it_dies_in_the_same_second():
    scene = Scene("B A z", A=fighter(grit=0), z=KILLER)
    scene.second(z=attack("A"))
    assert scene.state("A") == "dead"
    assert scene.refusal(z=attack("A")) == "S6"


def test_s24_more_damage_does_not_move_the_clock():
    scene = Scene("B A z", z=KILLER)
    scene.second(z=attack("A"))
    scene.second(z=attack("A"), dice="111")
    assert last_second(scene, "A", "dying") == 6


def test_s24_the_knocked_out_can_be_left_dying():
    scene = Scene("B A z", A=fighter(wounds=10), z=BRUISER)
    scene.second(z=attack("A"))
    scene.second(z=attack("A"), dice="111")
    assert last_second(scene, "A", "dying") == 7


def test_s24_damage_restarts_the_clock_of_the_stable():
    scene = ward(fighter(damage=20, grit=2))
    scene.second(A=treat("B"))
    scene.until(20)
    assert scene.state("B") == "stable"
    scene.second(z=(go(1), attack("B")), dice="111")
    assert last_second(scene, "B", "dying") == 30


@pytest.mark.parametrize(
    ("rules", "second"),
    [({}, 7), ({"medic_cooldown": 2}, 3), ({"cooldown": "inclusive"}, 6)],
)
def test_s25_begun_in_t_it_stabilises_as_t_plus_six_ends_and_heals_nothing(rules, second):
    scene = ward(**rules)
    scene.second(A=treat("B"))
    assert last_second(scene, "B", "dying") == second
    assert scene.refusal(A=go(2)) is None
    scene.until(60)
    assert (scene.state("B"), scene.B.damage) == ("stable", 20)


def test_s25_the_medic_neither_moves_turns_nor_acts_meanwhile():
    scene = ward()
    scene.second(A=treat("B"), z=go(1))
    scene.until(7)
    assert scene.refusal(A=turn("s")) == scene.refusal(A=treat("B")) == NOT_ASKED
    scene.second()
    assert scene.refusal(A=(go(2), attack("z"))) is None


@pytest.mark.parametrize(("begun", "state"), [(4, "stable"), (5, "dead")])
def test_s25_the_clock_runs_on_but_medic_beats_a_death_in_the_same_second(begun, state):
    scene = ward(fighter(damage=20, grit=2))
    scene.until(begun)
    scene.second(A=treat("B"))
    scene.until(12)
    assert scene.state("B") == state


def test_s25_a_knocked_out_patient_wakes_prone_and_unhealed():
    scene = ward(fighter())
    scene.second(z=(go(1), attack("B")))
    scene.second(A=treat("B"))
    assert last_second(scene, "B", "knocked_out") == 8
    assert (scene.state("B"), scene.B.damage) == ("prone", 5)


def test_s25_it_needs_the_fighters_one_cooldown():
    scene = Scene("B A z", A=fighter(melee(cooldown=1), MEDIC), B=DYING)
    scene.second(A=attack("z"))
    assert scene.refusal(A=treat("B")) == "S16"
    scene.second()
    assert scene.refusal(A=treat("B")) is None


@pytest.mark.parametrize(
    ("medic", "patient"), [("D", "C"), ("A", "C"), ("A", "D"), ("A", "y"), ("A", "A")]
)
def test_s25_it_needs_the_talent_and_a_fallen_friend_adjacent(medic, patient):
    scene = Scene("C D A y z", A=fighter(MEDIC), C=DYING, y=DYING)
    assert scene.refusal(**{medic: treat(patient)}) == "S25"


def test_s25_it_does_not_reach_through_the_joint_of_two_walls():
    assert Scene("B # . \n # A z", A=fighter(MEDIC), B=DYING).refusal(A=treat("B")) == "S25"


@pytest.mark.parametrize(
    ("foe", "grit", "state"),
    [
        (BRUISER, "61", "stable"),
        (BRUISER, "11", "dying"),
        (KILLER, "", "dying"),
        (TRIPPER, "", "dying"),
    ],
)
def test_s25_only_dropping_the_medic_interrupts_it(foe, grit, state):
    scene = ward(z=foe)
    scene.second(A=treat("B"))
    scene.until(7)
    scene.second(z=(go(2, "nw"), attack("A")), dice=grit)
    assert scene.state("B") == state


def test_s25_an_interrupted_medic_may_move_but_its_cooldown_runs_on():
    scene = ward(z=TRIPPER)
    scene.second(A=treat("B"))
    scene.second(z=(go(2, "nw"), attack("A")))
    scene.second()
    assert scene.refusal(A=go((1, 0))) is None
    assert scene.refusal(A=treat("B")) == "S16"


def test_s25_a_second_medic_does_not_wake_a_patient_who_has_left_and_fallen_again():
    medic = fighter(MEDIC)
    scene = Scene("A B z . \n C . 1 .", A=medic, C=medic, z=BRUISER)
    scene.second(z=attack("B"))
    scene.second(A=treat("B"))
    scene.until(6)
    scene.second(C=treat("B"))
    scene.until(10)
    scene.second(B=go(1, "n"), z=(turn("s"), attack("B")))
    scene.until(14)
    assert scene.state("B") == "knocked_out"


@pytest.mark.parametrize(("rules", "up_in"), [({}, 3), ({"stand_seconds": 3}, 5)])
def test_s26_standing_takes_a_second_in_place_of_move_and_action(rules, up_in):
    scene = Scene("A z", z=TRIPPER, rules=rules)
    scene.second(z=attack("A"))
    scene.until(up_in - 1)
    assert scene.refusal(A=turn("n")) == scene.refusal(A=attack("z")) == NOT_ASKED
    scene.second()
    assert scene.refusal(A=attack("z")) is None


def test_s26_standing_takes_effect_after_the_attacks():
    scene = Scene("A z", z=TRIPPER)
    assert [scene.thrown(z=attack("A")) for _ in range(3)] == [0, 3, 0]


def test_s26_the_woken_spend_the_next_second_standing():
    scene = ward(fighter())
    scene.second(z=(go(1), attack("B")))
    scene.second(A=treat("B"))
    scene.until(9)
    assert [scene.second() for _ in range(2)] == ["ACz", "ABCz"]


def test_s26_if_the_square_is_taken_it_stands_in_the_nearest_free_one():
    scene = Scene(". # B A z", z=TRIPPER)
    scene.second(z=attack("A"))
    scene.second(z=go("A"))
    assert (scene.state("A"), scene.at("A")) == ("standing", (4, 0))


@pytest.mark.parametrize(("helper", "helped"), ["AB", "BA"])
def test_s23_the_grit_checks_of_one_band_are_simultaneous(helper, helped):
    sheets = {helper: fighter(talent(effect("ally_grit_dice", 2))), helped: fighter()}
    biter = fighter(melee(damage=5))
    scene = Scene("A  y\nB  z", y=biter, z=biter, rules={"gang_up_dice": 0}, **sheets)
    scene.second(y=attack("A"), z=attack("B"), dice="15")
    assert (scene.state(helper), scene.state(helped)) == ("knocked_out", "standing")
