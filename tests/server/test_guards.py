import socket

import pytest
from server.harness import complaint
from websockets.exceptions import ConnectionClosed, InvalidStatus

JSON = {"content-type": "application/json"}
FOREIGN_HOSTS = ["other.example", "localhost.other.example", "127.0.0.1.other.example"]
FOREIGN_ORIGINS = ["http://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"]


def test_only_loopback_names_are_answered(site):
    for name in [*FOREIGN_HOSTS, "127.0.0.1", "localhost"]:
        host = f"{name}:{site.port}"
        headers = {"host": host, "origin": f"http://{host}"}
        response = site.http.get("/api/catalogue", headers=headers)
        assert response.status_code == (403 if name in FOREIGN_HOSTS else 200)


def test_another_page_cannot_open_a_table(site):
    body = {"scenario": "toy/race", "seats": ["person", "person"]}
    for origin in FOREIGN_ORIGINS:
        response = site.http.post("/api/tables", json=body, headers={"origin": origin})
        assert "own page" in complaint(response, 403)


def test_another_page_can_link_to_the_page_but_not_to_the_api(site):
    headers = {"sec-fetch-site": "cross-site"}
    assert "own page" in complaint(site.http.get("/api/catalogue", headers=headers), 403)
    assert site.http.get("/", headers=headers).text == site.http.get("/").text


def test_another_page_cannot_open_a_socket(site):
    table = site.open("person", "caller")
    for origin in FOREIGN_ORIGINS:
        with pytest.raises(InvalidStatus, match="403"):
            site.tab(table, origin=origin)


def test_a_rebound_name_cannot_open_a_socket(site):
    table = site.open("person", "caller")
    with (
        socket.create_connection(("127.0.0.1", site.port)) as line,
        pytest.raises(InvalidStatus, match="403"),
    ):
        site.tab(table, "other.example", sock=line, origin=f"http://other.example:{site.port}")


def test_every_answer_has_the_content_security_policy(site):
    for path in ["/", "/api/catalogue", "/nothing"]:
        policy = site.http.get(path).headers["content-security-policy"].split("; ")
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy)


def test_a_body_must_be_labelled_json(site):
    body = '{"scenario": "toy/race", "seats": ["person", "person"]}'
    for headers in [{}, {"content-type": "text/plain"}]:
        response = site.http.post("/api/tables", content=body, headers=headers)
        assert "application/json" in complaint(response, 415)
    assert site.http.post("/api/tables", content=body, headers=JSON).is_success


def test_a_body_is_limited_in_size_and_nesting(site):
    def post(content):
        return site.http.post("/api/tables", content=content, headers=JSON)

    assert "131,072 bytes" in complaint(post(b" " * 131_073), 413)
    assert "131,072 bytes" in complaint(post(iter([b" " * 70_000] * 2)), 413)
    assert "recursion limit" in complaint(post(b"[" * 100_000), 400)
    assert "Invalid JSON" in complaint(post(b"\xff"), 400)


def test_requests_at_once_are_limited(toy, start):
    site = start(requests=1)
    with socket.create_connection(("127.0.0.1", site.port)) as slow:
        slow.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b"100 Continue" in slow.recv(4096)
        assert "limit of 1" in complaint(site.http.get("/api/catalogue"), 503)
        slow.sendall(b"{}")
        assert b"400" in slow.recv(4096)
    assert site.http.get("/api/catalogue").is_success


def test_sockets_are_limited_and_a_closed_one_frees_its_place(toy, start):
    site = start(sockets=1)
    table = site.open("person", "caller")
    first, second = site.tab(table).settle(), site.tab(table)
    assert "limit" in second.receive().message
    with pytest.raises(ConnectionClosed, match="1013"):
        second.receive()
    first.socket.close()
    assert site.tab(table).receive().type == "update"


def test_at_the_limit_only_a_table_that_nobody_is_playing_makes_way(toy, start):
    site = start(tables=3)
    begun, finished, watched = (site.open("person", "caller") for _ in range(3))
    site.tab(watched).settle()
    tab = site.tab(begun).settle()
    tab.give({"kind": "go", "figure": 0})
    tab.socket.close()
    tab = site.tab(finished).settle()
    tab.give({"kind": "hold", "figure": 0})
    tab.settle()
    assert "3 games are being played" in complaint(site.post("person", "caller"), 503)
    tab.socket.close()
    site.open("person", "caller")
    assert site.tab(finished).receive().type == "refusal"
    assert site.tab(begun).settle().view.second == 2
