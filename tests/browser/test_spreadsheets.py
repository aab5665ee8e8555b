"""Statistics go out to a spreadsheet, and come back changed."""

from pathlib import Path

from playwright.sync_api import expect


def test_a_table_goes_out_and_comes_back_as_one_step_of_undo(player):
    page, files = player.page, f"{player.origin}/api/workshop/files"
    draft = page.request.post(files, data={"copy_of": "sewerscum/reference"}).json()

    def saved():
        return page.request.get(f"{files}/{draft['name']}").json()

    def choose(text):
        file = {"name": "stats.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.get_by_label("Choose an xlsx or CSV file").set_input_files(file)

    page.goto(f"{player.origin}/#/workshop/{draft['name']}/spreadsheets")
    with page.expect_download() as download:
        page.get_by_role("button", name="Weapons as CSV").click()
    sheet = Path(download.value.path()).read_text("utf-8").replace("melee,5,2", "melee,8,2", 1)

    choose(sheet + ",<b>شمشیر</b>,,,melee,sharp,2\n")
    expect(page.get_by_role("alert")).to_contain_text("column F (Damage): 'sharp' is not a number")
    expect(page.get_by_role("button", name="Nothing to import")).to_be_disabled()

    choose(sheet + ",<b>شمشیر</b>,,,melee,6,2\n")
    changes = page.get_by_role("region", name="Changes to Weapons")
    for words in ("1 added, 1 changed", "Damage from 5 to 8", "<b>شمشیر</b>"):
        expect(changes).to_contain_text(words)
    assert saved()["text"] == draft["text"]

    page.get_by_role("button", name="Import 2 rows").click()
    expect(page.get_by_text("Imported 2 rows from stats.csv.")).to_be_visible()
    assert [weapon["damage"] for weapon in saved()["own"]["weapons"].values()] == [8, 6]
    with page.expect_response("**/changes"):
        page.get_by_role("button", name="Undo").click()
    assert saved()["text"] == draft["text"]
