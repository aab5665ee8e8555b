import socket

import pytest
from websockets.exceptions import ConnectionClosed

GO = {"kind": "go", "figure": 0}
ENDLESS = 10**9

MALFORMED = [
    ("", None),
    ("[]", None),
    (b"{}", None),
    ("[" * 100_000, None),
    (" " * 200_000, None),
    ('{"id": 3}', 3),
    ('{"type": "resign", "id": 4}', 4),
    ('{"type": "plans", "id": true, "plans": []}', None),
    ('{"type": "plans", "id": 5, "plans": [{"kind": "go", "figure": "0"}]}', 5),
    ('{"type": "plans", "id": 6, "plans": [{"kind": "go", "figure": 0}, null]}', 6),
    ('{"type": "plans", "id": 7, "plans": [], "' + "x" * 50_000 + '": 1}', 7),
    ('{"type": "preview", "id": 8, "query": {"figure": -1}}', 8),
    ('{"type": "\\ud800", "id": 9}', None),
]


def turns(tab):
    return [int(event.text.split()[0]) for event in tab.log]


def test_a_page_gets_the_start_and_then_the_bots_opening_to_animate(site):
    tab = site.tab(site.open("caller", "person"))
    first, second = tab.receive(), tab.receive()
    assert (first.fresh, first.events, first.viewer) == (True, [], 1)
    assert (first.table.title, first.table.seats) == ("Race", ("caller", "person"))
    assert (second.fresh, len(second.events), second.view.prompt.figure) == (False, 1, 1)


def test_a_preview_changes_nothing(site):
    table = site.open("person", "caller")
    tab = site.tab(table).settle()
    assert tab.preview(figure=0).preview.label == "Roll"
    assert site.tab(table).settle().view == tab.view


def test_tabs_stay_in_step_and_only_the_sender_gets_its_id(site):
    table = site.open("person", "caller")
    one, other = site.tab(table).settle(), site.tab(table).settle()
    for sender, watcher in [(one, other), (other, one)]:
        assert not sender.give(GO).fresh
        sender.settle()
        assert watcher.receive().id is None
        watcher.settle()
    late = site.tab(table).settle()
    assert late.update.fresh
    assert turns(one) == turns(other) == turns(late) == [0, 1, 2, 3]
    assert one.view == other.view == late.view


def test_two_people_on_one_screen_keep_their_animations_and_their_log(site):
    table = site.open("person", "person", turns=40, secrets="true")
    tab = site.tab(table).settle()
    for turn in range(40):
        assert tab.update.viewer == turn % 2
        assert not tab.give({"kind": "go", "figure": turn % 2}).fresh
        tab.settle()
    assert sorted(turns(tab)) == list(range(40))
    assert site.tab(table).settle().log == tab.log


def test_an_illegal_message_is_refused_with_its_rule(site):
    tab = site.tab(site.open("person", "caller")).settle()
    for refusal in tab.give(GO, {"kind": "go", "figure": 1}), tab.preview(figure=1):
        assert (refusal.message, refusal.rule) == ("That is not your die.", "T1")
    tab.give()
    assert tab.settle().view.second == 0


def test_a_malformed_message_is_refused_briefly_and_the_game_goes_on(site):
    tab = site.tab(site.open("person", "caller")).settle()
    for text, number in MALFORMED:
        tab.socket.send(text)
        refusal = tab.receive()
        assert (refusal.type, refusal.id) == ("refusal", number)
        assert len(refusal.message) < 600
    tab.give(GO)
    assert turns(tab.settle()) == [0, 1]


def test_a_message_too_big_to_read_costs_the_socket_but_not_the_game(toy, start):
    site = start(frame_bytes=1000)
    table = site.open("person", "caller")
    tab = site.tab(table).settle()
    tab.socket.send(" " * 1001)
    with pytest.raises(ConnectionClosed, match="1009"):
        tab.receive()
    assert site.tab(table).settle().give(GO).type == "update"


def test_an_unknown_table_is_explained(site):
    tab = site.tab("nothing")
    assert "no such table" in tab.receive().message
    with pytest.raises(ConnectionClosed, match="4404"):
        tab.receive()


def test_an_endless_game_arrives_in_parts_while_another_table_plays(site):
    endless = site.tab(site.open("caller", "caller", turns=ENDLESS))
    updates = [endless.receive() for _ in range(3)]
    assert [update.fresh for update in updates] == [True, False, False]
    assert turns(endless) == list(range(endless.view.second))
    tab = site.tab(site.open("person", "caller")).settle()
    tab.give({"kind": "hold", "figure": 0})
    assert tab.settle().view.result


def test_a_stalled_page_delays_nobody_and_misses_nothing(site):
    table = site.open("caller", "caller", turns=60_000)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    line.connect(("127.0.0.1", site.port))
    stalled = site.tab(table, sock=line, max_queue=0)
    reading = site.tab(table).settle()
    assert turns(stalled.settle()) == turns(reading) == list(range(60_000))


def test_a_bot_that_fails_is_reported_without_details_and_the_socket_stays_open(site):
    tab = site.tab(site.open("person", "broken")).settle()
    tab.give(GO)
    while (message := tab.receive()).type == "update":
        pass
    assert "fault" in message.message
    assert "private" not in message.message
    assert tab.preview(figure=0).type == "preview"
