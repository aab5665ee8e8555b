"""Blows and shots: S18 to S21."""

import pytest
from sewerscum.diagram import Scene, attack, go, turn
from sewerscum.sheets import DYING, SPEAR, fighter, melee, ranged, shipped, spell
from staging import permit

ARCHER = fighter(ranged(ranges=[2, 4, 6]), ballistic_skill=10)
CASTER = fighter(spell(ranges=[2, 4, 6]), willpower=10)


@pytest.mark.parametrize(
    ("dice", "rules", "damage"),
    [
        ("566 11", {}, 7),
        ("561 51", {}, 5),
        ("561 56", {}, 4),
        ("511 56", {}, 0),
        ("111 11", {}, 4),
        ("111 11", {"melee_needs_success": True}, 0),
        ("511 51", {"melee_needs_success": True}, 4),
    ],
)
def test_s18_equal_or_more_successes_hit_for_base_damage_plus_the_margin(dice, rules, damage):
    sheets = {"A": fighter(melee(damage=4), combat_skill=3), "z": fighter(defense=2)}
    scene = Scene("A z", rules={"wounds_per_penalty": 99, **rules}, **sheets)
    scene.second(A=attack("z"), dice=dice)
    assert scene.z.damage == damage


def test_s18_the_drafts_example_the_mercenary_runs_at_a_rats_flank():
    mercenary, rat = shipped("mercenary"), shipped("giant_rat")
    drawing = "A" + " ." * (mercenary["movement"][1] - 1) + " 1 z↑"
    scene = Scene(drawing, "1" * (mercenary["agility"] + rat["agility"]), A=mercenary, z=rat)
    defense, grit = "5".ljust(rat["defense"], "1"), "6" * (rat["grit"] - 1)
    scene.second(A=(go(1), attack("z")), dice=f"5612344 {defense} {grit}")
    assert scene.z.damage == 6


@pytest.mark.parametrize(
    ("drawing", "setting", "default"),
    [
        ("A . . 1 z", "running_melee_dice", 1),
        ("A 1 z B", "gang_up_dice", 1),
        ("A 1 z↑", "flank_dice", 2),
        ("A 1 z→", "rear_dice", 3),
    ],
)
def test_s19_each_modifier_and_its_setting(drawing, setting, default):
    for rules, bonus in (({}, default), ({setting: -1}, -1)):
        scene = Scene(drawing, A=fighter(combat_skill=4), rules=rules)
        assert scene.thrown(A=(go(1), attack("z"))) == 4 + bonus


def test_s19_the_modifiers_add_up():
    assert Scene("A . . 1 z→ B").thrown(A=(go(1), attack("z"))) == 1 + 3 + 1


@pytest.mark.parametrize("facing", "←↑→")
@pytest.mark.parametrize(("rules", "bonus"), [({}, 3), ({"prone_target_dice": 5}, 5)])
def test_s19_a_prone_target_gives_three_dice_and_has_no_flank_or_rear(facing, rules, bonus):
    assert Scene(f"A y{facing} . z", y=DYING, rules=rules).thrown(A=attack("y")) == bonus


@pytest.mark.parametrize(
    ("rules", "bonus"), [({}, 4), ({"gang_up_limit": 9}, 6), ({"gang_up_dice": 3}, 4)]
)
def test_s19_ganging_up_gives_at_most_four_dice(rules, bonus):
    assert Scene("B C D \n A z E \n F G .", rules=rules).thrown(A=attack("z")) == bonus


@pytest.mark.parametrize(
    ("row", "ally", "bonus"),
    [
        ("B→ .", fighter(), 1),
        (". B", fighter(), 0),
        (". B", fighter(SPEAR), 1),
        ("y B", fighter(SPEAR), 0),
        ("B .", fighter(ranged()), 0),
        ("B .", DYING, 0),
        ("B .", fighter(arrives=5), 0),
    ],
)
def test_s19_an_ally_gangs_up_if_it_stands_with_the_target_in_melee_reach(row, ally, bonus):
    assert Scene(f"A z {row}", B=ally).thrown(A=attack("z")) == bonus


def test_s19_an_ally_gangs_up_only_once_it_has_started():
    scene = Scene("A z B", "6", A=fighter(agility=1))
    assert [scene.thrown(A=attack("z")) for _ in range(2)] == [0, 1]


def test_s19_an_ally_in_cooldown_still_gangs_up():
    scene = Scene("A z B←", B=fighter(melee(cooldown=5)))
    scene.thrown(B=attack("z"))
    assert scene.thrown(A=attack("z")) == 1


@pytest.mark.parametrize(
    ("weapon", "facing", "denies", "defense"),
    [
        (melee(), "e", False, 4),
        (melee(), "e", True, 0),
        (melee(), "n", True, 4),
        (ranged(), "e", True, 4),
    ],
)
def test_s19_the_variant_denies_defense_only_to_a_blow_from_the_rear(
    weapon, facing, denies, defense
):
    rules = {"rear_denies_defense": denies, "flank_dice": 0, "rear_dice": 0}
    scene = Scene("A z", A=fighter(weapon), z=fighter(defense=4), rules=rules)
    assert scene.thrown(A=attack("z"), z=turn(facing)) == defense


@pytest.mark.parametrize(
    ("dice", "rules", "damage"),
    [
        ("566 51", {}, 4),
        ("561 51", {}, 3),
        ("561 56", {}, 0),
        ("111 11", {}, 0),
        ("561 56", {"shot_ties_hit": True}, 2),
        ("511 56", {"shot_ties_hit": True}, 0),
    ],
)
def test_s20_a_shot_must_defeat_defense(dice, rules, damage):
    archer = fighter(ranged(damage=2), ballistic_skill=3, combat_skill=9)
    scene = Scene("A . z", A=archer, z=fighter(defense=2), rules=rules)
    scene.second(A=attack("z"), dice=dice)
    assert scene.z.damage == damage


@pytest.mark.parametrize("shooter", [ARCHER, CASTER])
@pytest.mark.parametrize(
    ("drawing", "setting", "default"),
    [
        ("A . . 1 . . z", "running_shot_dice", -2),
        ("y 1 A . z", "shooter_in_melee_dice", -3),
        ("A 1 . o z", "cover_dice", -2),
        ("A 1 . . z B", "target_in_melee_dice", -1),
        ("A 1 . z", "short_range_dice", 1),
        ("A 1 . . . . z", "long_range_dice", -1),
    ],
)
def test_s21_each_modifier_and_its_setting(shooter, drawing, setting, default):
    for rules, change in (({}, default), ({setting: 4}, 4)):
        scene = Scene(drawing, A=shooter, rules=rules)
        assert scene.thrown(A=(go(1), attack("z"))) == 10 + change


def test_s21_all_the_modifiers_stack():
    scene = Scene("A . . 1 y . . . z B", A=ARCHER)
    assert scene.thrown(A=(go(1), attack("z"))) == 10 - 2 - 3 - 2 - 1 - 1


def test_s21_the_range_bands_include_their_farthest_squares():
    def scene(distance):
        return Scene("A " + ". " * (distance - 1) + "z", A=ARCHER)

    pools = [scene(distance).thrown(A=attack("z")) for distance in range(1, 7)]
    assert pools == [11 - 3 - 1, 11, 10, 10, 9, 9]
    assert scene(7).refusal(A=attack("z")) == "S21"


def test_s21_in_melee_means_next_to_a_conscious_foe():
    assert Scene("y A . . z B", A=ARCHER, y=DYING, B=DYING).thrown(A=attack("z")) == 10
    assert Scene("B A . . z y", A=ARCHER).thrown(A=attack("z")) == 10
    assert Scene("y . A . . z", A=ARCHER, y=fighter(SPEAR)).thrown(A=attack("z")) == 10


def test_s21_a_prone_foe_that_is_conscious_still_keeps_a_shooter_in_melee():
    scene = Scene("B y A . . z", A=ARCHER, B=fighter(melee(effects=[permit("knock_down")])))
    scene.thrown(B=attack("y"))
    assert scene.state("y") == "prone"
    assert scene.thrown(A=attack("z")) == 7


def test_s21_a_shot_gains_nothing_from_rear_gang_or_a_prone_target():
    assert Scene("A . . z→ B", A=ARCHER).thrown(A=attack("z")) == 10 - 1
    assert Scene("A . . y z", A=ARCHER, y=DYING).thrown(A=attack("y")) == 10


@pytest.mark.parametrize("sheet", [fighter(), ARCHER, CASTER])
def test_s21_allies_are_never_targets(sheet):
    scene = Scene("A B z", A=sheet)
    assert scene.refusal(A=attack("B")) == scene.refusal(A=attack("A")) == "S21"
