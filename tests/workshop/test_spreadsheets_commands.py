"""`dicewright sheet`."""

import json
from pathlib import Path

import pytest
from cli.test_commands import run  # noqa: F401 - a fixture
from workshop.spreadsheeting import SEWER

from dicewright import games

IMPORT = ("sheet", "import", "stats.csv")
COPY = Path("my-reference.toml")


@pytest.fixture
def sheet(run):  # noqa: F811
    Path("stats.csv").write_text("Name,Grit\nWitch,9\n", "utf-8")
    return run


def grit(path):
    return games.load(str(path)).scenario.spec.fighters["witch"].grit


def test_an_export_overwrites_nothing_unasked(sheet):
    export = ("sheet", "export", SEWER, "stats.csv")
    assert "holds one table" in sheet(*export, status=2).err
    assert "already exists" in sheet(*export, "--table", "weapons", status=2).err
    told = json.loads(sheet(*export, "--table", "weapons", "--overwrite", "--json").out)
    assert told["rows"] == {"weapons": len(Path("stats.csv").read_bytes().splitlines()) - 1}
    assert "nothing to change" in sheet(*IMPORT, SEWER).out


@pytest.mark.parametrize("scenario", [SEWER, str(games.find(SEWER))], ids=["id", "path"])
def test_a_shipped_scenario_is_previewed_and_then_copied(sheet, scenario):
    before = grit(SEWER)
    assert f"Row 2, Witch: Grit from {before} to 9" in sheet(*IMPORT, scenario).out
    assert not COPY.exists()
    sheet(*IMPORT, scenario, "--apply")
    assert (grit(COPY), grit(SEWER)) == (9, before)
    assert "already exists" in sheet(*IMPORT, scenario, "--apply", status=2).err


def test_ones_own_file_changes_only_as_previewed_and_only_whole(sheet):
    sheet("new", SEWER, str(COPY))
    revision = json.loads(sheet(*IMPORT, str(COPY), "--json").out)["revision"]
    COPY.write_text(text := COPY.read_text("utf-8") + "# Mine.\n", "utf-8")
    apply = (*IMPORT, str(COPY), "--apply")
    assert "changed elsewhere" in sheet(*apply, "--revision", revision, status=2).err
    Path("bad.csv").write_text("Name,Grit\nWitch,9\nMercenary,x\n", "utf-8")
    told = json.loads(sheet("sheet", "import", "bad.csv", *apply[3:], "--json", status=2).out)
    assert (told["applied"], told["problems"][0]["row"]) == (False, 3)
    assert COPY.read_text("utf-8") == text
    assert json.loads(sheet(*apply, "--json").out)["applied"]
    assert (grit(COPY), "# Mine." in COPY.read_text("utf-8")) == (9, True)
