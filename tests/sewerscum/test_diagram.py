"""The tests' own tools must be able to fail."""

import pytest
from sewerscum.diagram import Scene, attack, go
from sewerscum.sheets import fighter


def test_a_diagram_gives_places_facings_and_ground():
    scene = Scene("""
        A↘~ o  .
        .   1> z
    """)
    assert (scene.at("A"), scene.at(1), scene.at("z")) == ((0, 0), (1, 1), (2, 1))
    assert (scene.A.side, scene.A.facing, scene.z.side, scene.z.facing) == (0, 3, 1, 6)
    assert scene.loaded.document["map"] == "~o.\n.>."


@pytest.mark.parametrize(("dice", "fault"), [("5", "did not script"), ("555", "never rolled")])
def test_a_missing_or_unused_die_fails(dice, fault):
    scene = Scene("A z", A=fighter(combat_skill=2))
    with pytest.raises(AssertionError, match=fault):
        scene.second(A=attack("z"), dice=dice)


def test_an_order_that_is_never_asked_for_fails():
    with pytest.raises(AssertionError, match="never asked"):
        Scene("A . . . 1 z").second(A=(go(1), attack("z")))
