import pytest
from table.toy import BOTS, File, Rules, Toy

from dicewright.core.dice import seeded
from dicewright.core.errors import BadInput, IllegalOrder
from dicewright.sewerscum.wire import Go, Hold, Query
from dicewright.table.table import Table

LONG_ENOUGH = 3600


def lay(*seats, seed=1, **rules):
    return Table(Toy(File(rules=Rules(**rules))), BOTS, seats, seed)


def play(table, *plans):
    if plans:
        table.give(plans)
    table.advance(LONG_ENOUGH)
    return table


def rolls(table):
    """The turn, face and call of each line of the log."""
    return [tuple(map(int, event.text.split())) for event in table.events()]


def faces(seed, count):
    dice = seeded(seed)
    return [dice.d6() for _ in range(count)]


def test_the_game_and_each_bot_have_their_own_stream_of_the_seed():
    table = play(lay("caller", "caller", seed=7))
    bots = seeded(7, 0, 1), seeded(7, 0, 2)
    assert rolls(table) == [(n, face, bots[n % 2].word()) for n, face in enumerate(faces(7, 6))]
    assert table.is_over
    assert table.viewer is None


def test_without_a_seed_every_game_differs_and_zero_is_a_seed():
    def game(seed):
        return rolls(play(lay("caller", "caller", seed=seed)))

    assert game(None) != game(None)
    assert game(0) == game(0)


def test_play_runs_until_the_person_must_be_asked():
    table = lay("caller", "person")
    assert table.view().prompt is None
    play(table)
    assert (table.view().second, table.view().prompt.figure) == (1, 1)
    assert not table.can_advance
    assert play(table, Go(figure=1)).view().second == 3


def test_one_person_keeps_their_own_view_to_the_end():
    table = play(lay("caller", "person", turns=99, secrets=True), Hold(figure=1))
    assert table.is_over
    assert table.viewer == 1
    seen = [n for n, face in enumerate(faces(1, 99)) if face != 1 or n % 2 == 1]
    assert [turn for turn, _, _ in rolls(table)] == seen
    assert len(seen) < 99


def test_a_slice_with_no_time_still_plays_one_order():
    table = lay("caller", "caller")
    table.advance(0)
    assert len(table.events()) == 1
    assert table.can_advance


def test_two_people_take_the_screen_in_turn():
    table = play(lay("person", "person"))
    viewers = []
    while not table.is_over:
        viewers.append(table.viewer)
        play(table, Go(figure=table.viewer))
    assert viewers == [0, 1, 0, 1, 0, 1]
    assert table.viewer == 1


def test_two_people_share_a_log_that_tells_each_event_once_and_first_to_one_who_saw_it():
    table = play(lay("person", "person", turns=60, secrets=True))
    told = []
    while not table.is_over:
        play(table, Go(figure=table.viewer))
        news = rolls(table)[len(told) :]
        assert all(turn % 2 == table.viewer for turn, face, _ in news if face == 1)
        told += news
    assert told == rolls(table)
    assert any(face == 1 for _, face, _ in told)
    assert sorted(turn for turn, _, _ in told) == list(range(60))


def test_an_illegal_plan_changes_nothing():
    table = play(lay("person", "caller"))
    before = table.view()
    with pytest.raises(IllegalOrder):
        table.give([Go(figure=0), Go(figure=1)])
    assert not table.has_taken_plans
    assert table.view() == before
    assert play(table).view() == before


def test_nobody_commands_two_bots_or_a_finished_game():
    finished = play(lay("person", "caller"), Hold(figure=0))
    for table, reason in [(lay("caller", "caller"), "Bots play both"), (finished, "is over")]:
        with pytest.raises(BadInput, match=reason):
            table.give([Go(figure=0)])
        with pytest.raises(BadInput, match=reason):
            table.preview(Query(figure=0))


def test_an_unknown_player_gets_the_nearest_name():
    with pytest.raises(BadInput, match=r"'persn'\. Did you mean 'person'"):
        lay("persn", "caller")
