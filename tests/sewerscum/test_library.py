"""Each shipped talent, and each weapon or spell with an effect, does what its text says."""

import pytest
from sewerscum.diagram import Scene, attack, go, treat
from sewerscum.sheets import DYING, fighter, library, melee, ranged, spell

TALENTS, WEAPONS = library()["talents"], library()["weapons"]
BRUISER = fighter(melee(damage=5))
TOUGH = fighter(wounds=99)
NO_GRIT_CHECKS = {"wounds_per_penalty": 99}


def cast(name, drawing="A . z"):
    """One hit, on a tie of no dice."""
    weapon = WEAPONS[name]
    rules = {"shot_ties_hit": True, "short_range_dice": 0, "long_range_dice": 0, **NO_GRIT_CHECKS}
    scene = Scene(drawing, A=fighter(weapon), z=TOUGH, rules=rules)
    scene.second(A=attack("z"))
    assert scene.z.damage == weapon["damage"]
    return scene


@pytest.mark.parametrize(
    ("kind", "damage", "ready_at"), [(melee, 4, 4), (melee, 5, 3), (ranged, 5, 4)]
)
def test_paid_by_the_head(kind, damage, ready_at):
    hunter = fighter(kind(cooldown=2, damage=0), TALENTS["paid_by_the_head"])
    scene = Scene("A z", A=hunter, z=fighter(damage=damage))
    scene.second(A=attack("z"))
    assert scene.A.ready_at == ready_at


def test_hold_the_line():
    scene = Scene(
        "A z \n B . \n 1 .", B=fighter(TALENTS["hold_the_line"]), rules={"gang_up_dice": 0}
    )
    assert scene.thrown(B=attack("z")) == 1
    assert scene.thrown(z=attack("A")) == 1
    assert scene.thrown(B=(go((1, 1), "n"), attack("z")), z=attack("A")) == 2  # just the flank


@pytest.mark.parametrize(("facing", "damage"), [("←", 1), ("↑", 3), ("→", 3)])
def test_gutter_cunning(facing, damage):
    scene = Scene(f"1 A z{facing}", A=fighter(TALENTS["gutter_cunning"]))
    scene.thrown(A=attack("z"))
    assert scene.z.damage == damage
    assert scene.refusal(A=go(1), z=attack("A")) == "S15"


def test_smelling_salts():
    scene = Scene("B A z", B=fighter(TALENTS["smelling_salts"]), z=BRUISER)
    scene.second(z=attack("A"), dice="16")
    assert scene.state("A") == "standing"


@pytest.mark.parametrize(
    ("damage", "place", "dice", "dealt"), [(0, None, "611", 2), (0, 1, "61", 2), (5, None, "61", 4)]
)
def test_old_grudges(damage, place, dice, dealt):
    witch = fighter(spell(), TALENTS["old_grudges"], willpower=2, damage=damage)
    scene = Scene("A 1 . z", A=witch)
    scene.second(A=(go(place), attack("z")), dice=dice)
    assert scene.z.damage == dealt


def test_medic():
    scene = Scene("B A z", A=fighter(TALENTS["medic"]), B=DYING)
    scene.second(A=treat("B"))
    scene.until(8)
    assert scene.state("B") == "stable"


@pytest.mark.parametrize(("facing", "dice"), [("←", 3), ("↑", 0), ("→", 0)])
def test_armoured_snout(facing, dice):
    scene = Scene(f"A . z{facing}", A=fighter(ranged()), z=fighter(TALENTS["armoured_snout"]))
    assert scene.thrown(A=attack("z")) == dice


def test_deathless():
    scene = Scene("A z", A=BRUISER, z=fighter(TALENTS["deathless"]))
    scene.second(A=attack("z"))
    assert scene.state("z") == "standing"


def test_naphtha_dart():
    scene = cast("naphtha_dart")
    assert scene.refusal(A=go((1, 0)), z=(go((2, 0)), attack("A"))) is None


def test_evil_eye():
    scene = cast("evil_eye")
    scene.until(3)
    assert scene.refusal(z=(go((1, 0)), attack("A"))) == "S16"
    scene.second()
    assert scene.refusal(z=(go((1, 0)), attack("A"))) is None


def test_divs_fist():
    scene = cast("divs_fist")
    assert (scene.state("z"), scene.refusal(A=go((1, 0)))) == ("prone", "S16")


@pytest.mark.parametrize(
    ("name", "lost"), [("evil_eye", 0), ("lye_flask", 0), ("naphtha_dart", 2), ("sling", 2)]
)
def test_evil_eye_and_lye_flask_ignore_cover(name, lost):
    sheet = fighter(WEAPONS[name], ballistic_skill=5, willpower=5)
    in_the_open, in_cover = (
        Scene(f"A {between} z", A=sheet).thrown(A=attack("z")) for between in ".o"
    )
    assert in_the_open - in_cover == lost


def test_crossbow():
    assert cast("crossbow").refusal(A=go((1, 0))) == "S16"


@pytest.mark.parametrize(("start", "state"), [("A . .", "prone"), (". A .", "standing")])
def test_jaws(start, state):
    scene = Scene(f"{start} 1 z", A=fighter(WEAPONS["jaws"]), z=TOUGH, rules=NO_GRIT_CHECKS)
    scene.thrown(A=(go(1), attack("z")))
    assert scene.state("z") == state


@pytest.mark.parametrize("name", ["halberd", "long_claws"])
def test_halberd_and_long_claws_are_long(name):
    assert Scene("A . z", A=fighter(WEAPONS[name])).refusal(A=attack("z")) is None


def test_everything_special_in_the_library_has_a_test_here():
    special = [
        name for name, spec in WEAPONS.items() if spec.get("effects") or spec["kind"] == "spell"
    ]
    tests = " ".join(name for name in globals() if name.startswith("test_"))
    assert [name for name in [*TALENTS, *special] if name not in tests] == []
