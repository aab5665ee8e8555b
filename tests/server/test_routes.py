import pytest
from server.harness import complaint

from dicewright.core.rulebook import Rulebook
from dicewright.server.messages import Catalogue


def titles(site):
    catalogue = Catalogue.model_validate_json(site.http.get("/api/catalogue").content)
    return {card.id: card.title for card in catalogue.games[0].scenarios}


@pytest.fixture
def own_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('game = "toy"\ntitle = "Mine"\n[rules]\nturns = 9\n')
    return path


def test_the_catalogue_offers_games_bots_and_scenarios(site):
    [game] = site.http.get("/api/catalogue").json()["games"]
    assert [bot["name"] for bot in game["bots"]] == ["caller", "broken"]
    assert game["scenarios"][0]["sides"][1] == {"name": "Even", "figures": 1, "icons": ["rat"]}
    assert titles(site) == {"toy/race": "Race"}


def test_a_named_file_is_offered_and_read_anew_for_each_table(toy, start, own_file):
    site = start(str(own_file))
    assert titles(site) == {"toy/from-file": "Mine", "toy/race": "Race"}
    before = site.open("person", "caller", scenario="toy/from-file")
    own_file.write_text('game = "toy"\ntitle = "Edited"\n')
    after = site.open("person", "caller", scenario="toy/from-file")
    assert [site.tab(table).settle().view.time_limit for table in (before, after)] == [9, 6]
    assert titles(site)["toy/from-file"] == "Edited"


def test_a_file_broken_while_serving_keeps_its_card_and_says_what_to_mend(toy, start, own_file):
    site = start(str(own_file))
    own_file.write_text('game = "toy"\ntitel = "Mine"\n')
    assert titles(site)["toy/from-file"] == "Mine"
    message = complaint(site.post("person", "caller", scenario="toy/from-file"), 400)
    assert "mine.toml, line 2" in message


def test_the_page_cannot_name_a_path(site, own_file):
    opened = site.post("person", "caller", scenario=str(own_file))
    read = site.http.get("/api/rulebook/toy", params={"scenario": str(own_file)})
    assert "Unknown scenario" in complaint(opened, 400)
    assert "Unknown scenario" in complaint(read, 400)


def test_a_faulty_request_for_a_table_names_the_nearest_choice(site):
    assert "'toy/race'" in complaint(site.post("person", "caller", scenario="toy/rac"), 400)
    assert "'caller'" in complaint(site.post("person", "calller"), 400)
    assert "'rules.turns'" in complaint(site.post("person", "caller", turn=3), 400)
    assert "seats" in complaint(site.post("person"), 400)


def test_the_rulebook_has_the_settings_of_a_table_or_a_scenario(toy, start, own_file):
    site = start(str(own_file))

    def introduction(**params):
        response = site.http.get("/api/rulebook/toy", params=params)
        return Rulebook.model_validate_json(response.content).introduction

    assert introduction() == "A game of 6 rolls."
    assert introduction(scenario="toy/from-file") == "A game of 9 rolls."
    assert introduction(table=site.open("person", "caller", turns=4)) == "A game of 4 rolls."
    assert "no such table" in complaint(site.http.get("/api/rulebook/toy?table=x"), 404)
    assert "'toy'" in complaint(site.http.get("/api/rulebook/toi"), 404)


def test_an_unbuilt_client_is_explained_and_served_once_built(site, tmp_path):
    response = site.http.get("/")
    assert (response.status_code, "has not been built" in response.text) == (503, True)
    (tmp_path / "static").mkdir()
    (tmp_path / "static/index.html").write_text("<p>Page")
    (tmp_path / "static/main.js").write_text("")
    assert site.http.get("/").text == "<p>Page"
    assert site.http.get("/main.js").headers["content-type"].startswith("text/javascript")
    assert complaint(site.http.get("/%2e%2e/toy/rulebook.toml"), 404)


def test_unknown_routes_and_documentation_pages_are_problems(site):
    for path in ["/docs", "/redoc", "/openapi.json", "/api/nothing", "/%00"]:
        assert complaint(site.http.get(path), 404)
    assert complaint(site.http.delete("/api/catalogue"), 405)


def test_a_fault_of_the_server_is_a_problem_without_details(site, monkeypatch):
    monkeypatch.setattr("table.toy.Toy.present", lambda *_: {}["private detail"])
    response = site.post("person", "caller")
    assert "private" not in complaint(response, 500)
    assert "content-security-policy" in response.headers
