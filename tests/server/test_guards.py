import pytest
from server.harness import complaint
from websockets.exceptions import InvalidStatus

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
    body = {"scenario": "sewerscum/mirror", "seats": ["person", "person"]}
    for origin in FOREIGN_ORIGINS:
        response = site.http.post("/api/tables", json=body, headers={"origin": origin})
        assert "own page" in complaint(response, 403)


def test_another_page_can_link_to_the_page_but_not_to_the_api(site):
    headers = {"sec-fetch-site": "cross-site"}
    assert "own page" in complaint(site.http.get("/api/catalogue", headers=headers), 403)
    assert site.http.get("/", headers=headers).text == site.http.get("/").text


def test_another_page_cannot_open_a_socket(site):
    table = site.open("person", "scripted")
    for origin in FOREIGN_ORIGINS:
        with pytest.raises(InvalidStatus, match="403"):
            site.tab(table, origin=origin)


def test_a_rebound_name_cannot_open_a_socket(site):
    table = site.open("person", "scripted")
    with (
        site.line() as line,
        pytest.raises(InvalidStatus, match="403"),
    ):
        site.tab(table, host="other.example", sock=line, origin=f"http://other.example:{site.port}")


def test_every_answer_has_the_content_security_policy(site):
    for path in ["/", "/api/catalogue", "/nothing"]:
        policy = site.http.get(path).headers["content-security-policy"].split("; ")
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy)


def test_a_body_must_be_labelled_json(site):
    body = '{"scenario": "sewerscum/mirror", "seats": ["person", "person"]}'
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


def test_requests_at_once_are_limited(start):
    site = start(requests=1)
    with site.line() as slow:
        slow.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b"100 Continue" in slow.recv(4096)
        assert "limit of 1" in complaint(site.http.get("/api/catalogue"), 503)
        slow.sendall(b"{}")
        assert b"400" in slow.recv(4096)
    assert site.http.get("/api/catalogue").is_success


def test_a_shared_server_takes_a_tunnels_name_but_no_foreign_origin(shared):
    def status(origin):
        headers = {"host": "tunnel.example", "origin": origin}
        return shared.http.get("/api/tables", headers=headers).status_code

    assert status("https://tunnel.example") == status("http://tunnel.example") == 200
    table = shared.open("person", "scripted")
    for origin in [*FOREIGN_ORIGINS, "https://tunnel.example.other.example"]:
        assert status(origin) == 403
        with pytest.raises(InvalidStatus, match="403"):
            shared.tab(table, origin=origin)
