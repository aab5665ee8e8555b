from server.harness import CELLAR, complaint

DICE = {"calculator": "melee", "values": {"attack": 1, "defense": 0, "damage": 2}}


def test_every_form_is_answered_as_it_starts(site):
    forms = site.http.get("/api/odds", params={"scenario": "doubletime/mirror"}).json()["forms"]
    assert [form["name"] for form in forms] == ["fire", "assault", "volleys", "volley"]
    for form in forms:
        values = {field["name"]: field["start"] for field in form["fields"]}
        asked = {"scenario": "doubletime/mirror", "calculator": form["name"], "values": values}
        assert site.http.post("/api/odds", json=asked).json()["sheet"]["blocks"]


def test_the_named_file_and_its_settings_are_used(site):
    asked = {"scenario": CELLAR, "settings": {"rules.success_on": "4"}, **DICE}
    assert "the mean damage is 2.50" in site.http.post("/api/odds", json=asked).text


def test_a_path_is_no_scenario(site, own_file):
    asked = {"scenario": str(own_file), **DICE}
    assert "Unknown scenario" in complaint(site.http.post("/api/odds", json=asked), 400)


def test_only_the_host_may_ask(shared):
    guest = shared.client("no key")
    assert guest.get("/api/odds", params={"scenario": CELLAR}).status_code == 403
    assert guest.post("/api/odds", json={"scenario": CELLAR, **DICE}).status_code == 403
