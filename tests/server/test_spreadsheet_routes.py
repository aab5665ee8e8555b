from server.test_workshop import Copy

SHEET = b"Name,Grit\nWitch,9\n"


def post(copy, step, sheet=SHEET, **query):
    headers = {"Content-Type": "application/octet-stream"}
    path = f"{copy.path}/spreadsheet/{step}"
    return copy.http.post(path, content=sheet, params=query, headers=headers)


def test_an_import_is_whole_and_only_against_the_revision_previewed(site):
    copy = Copy(site, "sewerscum/reference")
    stale = post(copy, "preview").json()["revision"]
    copy.set("title", to="Mine")
    assert post(copy, "import", revision=stale).status_code == 409
    fresh = post(copy, "preview").json()["revision"]
    assert post(copy, "import", SHEET + b"Mercenary,-1", revision=fresh).status_code == 400
    assert copy.http.get(copy.path).json() == copy.draft
    draft = post(copy, "import", revision=fresh).json()
    assert draft["own"]["fighters"] == {"witch": {"grit": 9}}
